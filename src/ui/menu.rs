//! What all menus share: the page, its buttons, the focus, and what a press does.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::CursorMoved;
use leafwing_input_manager::prelude::ActionState;

use super::theme::{self, Typeface};
use super::widgets::{Parent, column, cover, glow};
use crate::game::{Game, Phase, Request, Screen, Session};
use crate::input::MenuAction;
use crate::text::Lang;
use crate::view::{Art, Mix, Sounds, ease_out};

const OPENING_SECONDS: f32 = 0.25;
/// A menu that opens in mid-fight ignores the keys and clicks that were meant for the fight.
const DEAF_SECONDS: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Menu>()
        .add_systems(Update, (navigate, show_focus).chain().in_set(Phase::Ui).after(rebuild_when_stale));
}

#[derive(Clone, Copy, PartialEq)]
pub enum Press {
    Ask(Request),
    Go(Screen),
    NextDungeon,
    NextLanguage,
    NextMix,
    NextSheet,
    Quit,
}

#[derive(Resource, Default)]
pub struct Menu {
    /// What the page on show was built for; `None` has it built again.
    built: Option<Screen>,
    shown: Option<Screen>,
    presses: Vec<Press>,
    /// What Escape does.
    back: Option<Press>,
    focus: usize,
    sheet: usize,
    age: f32,
}

#[derive(Component)]
pub struct Root;

#[derive(Component)]
struct Slides;

#[derive(Component)]
struct Item(usize);

/// What a screen builds itself from.
pub struct Page<'a, 'w, 's> {
    pub kit: Kit<'a>,
    pub commands: Commands<'w, 's>,
}

pub struct Kit<'a> {
    pub game: &'a Game,
    pub session: Option<&'a Session>,
    pub art: &'a Art,
    pub font: &'a Typeface,
    pub lang: Lang,
    pub mix: Mix,
    menu: &'a mut Menu,
}

impl Page<'_, '_, '_> {
    /// The whole screen, for a page that lays itself out.
    pub fn open(&mut self, layer: i32, veil: f32, fill: impl FnOnce(&mut Parent, &mut Kit)) {
        let root = (Root, cover(), GlobalZIndex(layer), BackgroundColor(theme::INK.with_alpha(veil)));
        self.commands.spawn(root).with_children(|root| {
            root.spawn((Slides, cover())).with_children(|page| fill(page, &mut self.kit));
        });
    }

    /// A glass panel in the middle, under a heading.
    pub fn panel(&mut self, layer: i32, heading: String, colour: Color, fill: impl FnOnce(&mut Parent, &mut Kit)) {
        self.open(layer, 0.72, |page, kit| {
            let node = Node {
                padding: UiRect::axes(px(64), px(40)),
                border: UiRect::all(px(3)),
                border_radius: BorderRadius::all(px(24)),
                max_width: px(1700),
                ..column(14.0)
            };
            let look = (BackgroundColor(theme::GLASS), BorderColor::all(colour), glow(colour.with_alpha(0.45), 12.0));
            page.spawn((node, look)).with_children(|panel| {
                panel
                    .spawn((kit.font.text(heading, 60.0, colour), Node { margin: UiRect::bottom(px(6)), ..default() }));
                fill(panel, kit);
                kit.notice(panel);
            });
        });
    }
}

impl Kit<'_> {
    /// The first button of a page has the focus.
    pub fn button(&mut self, parent: &mut Parent, words: String, press: Press) {
        self.button_with(parent, press, |button, font| {
            button.spawn(font.text(words, 32.0, theme::TEXT));
        });
    }

    pub fn button_with(&mut self, parent: &mut Parent, press: Press, fill: impl FnOnce(&mut Parent, &Typeface)) {
        let node = Node {
            min_width: px(400),
            min_height: px(66),
            padding: UiRect::axes(px(24), px(6)),
            border: UiRect::all(px(3)),
            border_radius: BorderRadius::all(px(12)),
            justify_content: JustifyContent::Center,
            ..column(4.0)
        };
        let item = (Item(self.menu.presses.len()), Button, BoxShadow::default());
        parent.spawn((node, item)).with_children(|button| fill(button, self.font));
        self.menu.presses.push(press);
    }

    pub fn on_back(&mut self, press: Press) {
        self.menu.back = Some(press);
    }

    /// How many times [`Press::NextSheet`] has been pressed on this screen.
    pub fn sheet(&self) -> usize {
        self.menu.sheet
    }

    pub fn sound_button(&mut self, parent: &mut Parent) {
        let key = match self.mix {
            Mix::All => "menu-sound-all",
            Mix::Effects => "menu-sound-effects",
            Mix::Off => "menu-sound-off",
        };
        self.button(parent, self.lang.text(key), Press::NextMix);
    }

    pub fn notice(&self, parent: &mut Parent) {
        if let Some(notice) = &self.game.notice {
            parent.spawn((
                self.font.text(self.lang.say(notice), 24.0, theme::DANGER),
                Node { max_width: px(1000), ..default() },
            ));
        }
    }
}

pub fn rebuild_when_stale(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    (game, session, art, font, mix): (Res<Game>, Option<Res<Session>>, Res<Art>, Res<Typeface>, Res<Mix>),
    mut menu: ResMut<Menu>,
    old: Query<Entity, With<Root>>,
) {
    let screen = *screen.get();
    if menu.built == Some(screen) {
        return;
    }
    old.iter().for_each(|root| commands.entity(root).despawn());
    if menu.shown != Some(screen) {
        *menu = Menu::default();
    }
    (menu.built, menu.shown) = (Some(screen), Some(screen));
    menu.presses.clear();
    let kit = Kit {
        game: &game,
        session: session.as_deref(),
        art: &art,
        font: &font,
        lang: game.lang,
        mix: *mix,
        menu: &mut menu,
    };
    super::build(screen, &mut Page { kit, commands });
}

#[derive(SystemParam)]
struct Levers<'w> {
    game: ResMut<'w, Game>,
    mix: ResMut<'w, Mix>,
    screen: ResMut<'w, NextState<Screen>>,
    requests: MessageWriter<'w, Request>,
    exit: MessageWriter<'w, AppExit>,
}

impl Levers<'_> {
    fn pull(&mut self, press: Press, menu: &mut Menu) {
        match press {
            Press::Ask(request) => {
                self.requests.write(request);
            }
            Press::Go(screen) => self.screen.set(screen),
            Press::Quit => {
                self.exit.write(AppExit::Success);
            }
            Press::NextLanguage => self.game.lang = self.game.lang.other(),
            Press::NextSheet => (menu.sheet, menu.focus) = (menu.sheet + 1, 0),
            Press::NextDungeon => {
                let (current, dungeons) = (self.game.loadout.dungeon, self.game.library.content.rules.dungeons.ids());
                self.game.loadout.dungeon = dungeons.skip_while(|&id| id != current).nth(1).unwrap_or_default();
            }
            Press::NextMix => {
                *self.mix = match *self.mix {
                    Mix::All => Mix::Effects,
                    Mix::Effects => Mix::Off,
                    Mix::Off => Mix::All,
                }
            }
        }
        if !matches!(press, Press::Ask(_) | Press::Go(_) | Press::Quit) {
            menu.built = None;
        }
    }
}

fn navigate(
    time: Res<Time<Real>>,
    actions: Single<&ActionState<MenuAction>>,
    items: Query<(&Item, Ref<Interaction>)>,
    mut moves: MessageReader<CursorMoved>,
    mut menu: ResMut<Menu>,
    mut sounds: ResMut<Sounds>,
    mut levers: Levers,
) {
    let (count, focus, mouse_moved) = (menu.presses.len(), menu.focus, moves.read().count() > 0);
    let interrupts = matches!(menu.shown, Some(Screen::Offer | Screen::Results));
    let deaf = menu.age == 0.0 || interrupts && menu.age < DEAF_SECONDS;
    menu.age += time.delta_secs().max(1e-6);
    let retry = Press::Ask(Request::Retry);
    if actions.just_pressed(&MenuAction::Retry) && menu.presses.contains(&retry) {
        return levers.pull(retry, &mut menu);
    }
    if count == 0 || deaf {
        return;
    }
    let step = usize::from(actions.just_pressed(&MenuAction::Next))
        + (count - 1) * usize::from(actions.just_pressed(&MenuAction::Previous));
    menu.focus = (focus + step) % count;
    let mut confirmed = actions.just_pressed(&MenuAction::Confirm);
    for (item, interaction) in &items {
        let clicked = *interaction == Interaction::Pressed && interaction.is_changed();
        if item.0 < count && (clicked || mouse_moved && *interaction == Interaction::Hovered) {
            (menu.focus, confirmed) = (item.0, confirmed || clicked);
        }
    }
    if confirmed {
        sounds.play("ui_click");
        levers.pull(menu.presses[menu.focus], &mut menu);
    } else if let Some(back) = menu.back.filter(|_| actions.just_pressed(&MenuAction::Back)) {
        sounds.play("ui_back");
        levers.pull(back, &mut menu);
    } else if menu.focus != focus {
        sounds.play("ui_hover");
    }
}

fn show_focus(
    menu: Res<Menu>,
    mut items: Query<(&Item, &mut BackgroundColor, &mut BorderColor, &mut BoxShadow)>,
    mut pages: Query<&mut UiTransform, With<Slides>>,
) {
    for (item, mut background, mut border, mut shadow) in &mut items {
        let focused = item.0 == menu.focus;
        background.0 = if focused { Color::srgb(0.3, 0.19, 0.13) } else { Color::srgba(0.12, 0.09, 0.2, 0.94) };
        *border = BorderColor::all(if focused { theme::ACCENT } else { theme::RIM.with_alpha(0.5) });
        *shadow = if focused { glow(theme::ACCENT.with_alpha(0.5), 8.0) } else { BoxShadow::default() };
    }
    for mut transform in &mut pages {
        transform.translation = Val2::px(0.0, 40.0 * (1.0 - ease_out(menu.age / OPENING_SECONDS)));
    }
}
