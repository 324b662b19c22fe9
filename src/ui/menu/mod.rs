//! What all menus share. A page is built from the game's state, and built again whenever a press changes that.

mod builder;
mod commands;
mod controls;
mod hangul;
mod keyboard;
mod looks;
mod modals;
mod navigate;
mod typing;

use bevy::prelude::*;
use bevy::ui_widgets::ImeSystems;

pub use builder::{MenuBuilder, Page, Side, centred};
pub use commands::{Choice, Flag, MenuCommand};
pub(super) use looks::Room;
pub use typing::Field;

use super::theme::Typeface;
use crate::game::{Game, Hero, Phase, Screen, Session};
use crate::input::Prompts;
use crate::profile::{Control, Device, Settings};
use crate::view::{Art, Renderer};

pub fn plugin(app: &mut App) {
    app.init_resource::<Menu>()
        .add_systems(
            Update,
            (navigate::navigate, modals::listen, typing::follow, rebuild, looks::animate, looks::scroll)
                .chain()
                .in_set(Phase::Ui)
                .in_set(Built),
        )
        .add_systems(PreUpdate, typing::mend_input.after(ImeSystems::ToggleWindowIMEInput))
        .add_systems(PostUpdate, looks::frost.after(bevy::ui::UiSystems::Layout));
}

/// After this, the page for this frame exists.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Built;

/// Something that takes all input until it is answered.
#[derive(Clone, Debug, PartialEq)]
pub enum Modal {
    DropDown(Choice),
    /// Waiting for the key or button to bind.
    Listening(Control, Device),
    Clash(Control, Device, String),
    ResetBindings,
    LeaveRun,
    GiveUp,
    SkipFirstSteps,
    Typing(Field),
    /// The on-screen keyboard, and whether it shows capitals.
    Keyboard(Field, bool),
    /// What can be done with a slot of the inventory; then, whether to drop it, or which skill to forget for it.
    Item(usize),
    Drop(usize),
    Forget(usize),
    /// A character, by its place in the roster.
    Delete(usize),
    /// Whether the bot that was asked for may play a character, likewise.
    BotPlays(usize),
    /// By its place in the library's list.
    RemovePack(usize),
}

#[derive(Clone)]
struct Item {
    press: MenuCommand,
    /// Up and down move between rows; left and right, along one.
    row: usize,
    in_modal: bool,
    /// It is reached by the second player's own cursor, and by nothing else.
    is_partners: bool,
    /// Its details show while it has the focus, so a finger's first tap only gives it that.
    has_details: bool,
}

/// The open page's items, and what outlasts its rebuilding: focus, tab, scroll and modal.
#[derive(Resource, Default)]
pub struct Menu {
    screen: Option<Screen>,
    is_fresh: bool,
    items: Vec<Item>,
    /// What Escape does.
    back: Option<MenuCommand>,
    focus: usize,
    /// Among the items that are hers.
    partner_focus: usize,
    /// The focus that each screen was left with.
    left_at: Vec<(Screen, usize)>,
    /// The open tab.
    pub tab: usize,
    modal: Option<Modal>,
    /// The focus to go back to when the modal closes.
    opener: usize,
    scroll: f32,
    /// The page's, while `scroll` is an open drop-down's.
    scroll_beneath: Option<f32>,
    /// The page has a list that is longer than its frame.
    scrolls: bool,
    /// The focus was moved by keys, and the list should show it.
    reveal: bool,
    /// Seconds since the screen opened, and since the last press.
    age: f32,
    since_press: f32,
    /// How lit each item is, from 0 to 1.
    lit: Vec<f32>,
    /// On a screen that a fight led to: the seconds for which the fight's controls must still rest before they answer it.
    guard: f32,
    /// A press that the page makes by itself.
    pending: Option<MenuCommand>,
    /// The item to give the focus to, once the game has changed and the page has been built again.
    seek: Option<MenuCommand>,
    /// The on-screen keyboard shows Hangul.
    pub(crate) types_hangul: bool,
}

impl Menu {
    /// What confirming would do now.
    pub fn focused(&self) -> Option<&MenuCommand> {
        self.items.get(self.focus).filter(|_| self.is_live(self.focus)).map(|item| &item.press)
    }

    pub fn modal(&self) -> Option<&Modal> {
        self.modal.as_ref()
    }

    pub fn open(&mut self, modal: Modal) {
        if matches!(modal, Modal::DropDown(_)) && self.scroll_beneath.is_none() {
            (self.scroll_beneath, self.reveal) = (Some(std::mem::take(&mut self.scroll)), true);
        }
        if self.modal.replace(modal).is_none() {
            self.opener = self.focus;
        }
        (self.is_fresh, self.since_press) = (false, 0.0);
        if self.is_covered() {
            self.focus = usize::MAX;
        }
    }

    fn close(&mut self) {
        self.scroll = self.scroll_beneath.take().unwrap_or(self.scroll);
        (self.modal, self.is_fresh, self.focus) = (None, false, self.opener);
    }

    pub(crate) fn press(&mut self, press: MenuCommand) {
        self.pending = Some(press);
    }

    pub fn focus_on(&mut self, item: usize) {
        self.focus = item;
    }

    /// Opens a screen's menu on a tab, as if it had been chosen.
    pub fn at(screen: Screen, tab: usize) -> Self {
        Self { screen: Some(screen), tab, focus: if screen == Screen::Town { usize::MAX } else { tab }, ..default() }
    }

    fn is_live(&self, index: usize) -> bool {
        self.items.get(index).is_some_and(|item| item.in_modal == self.is_covered() && !item.is_partners)
    }

    fn partners_items(&self) -> Vec<usize> {
        (0..self.items.len()).filter(|&index| self.items[index].is_partners).collect()
    }

    fn partners_item(&self) -> Option<usize> {
        let items = self.partners_items();
        items.get(self.partner_focus).or(items.last()).copied()
    }

    /// What the second player's confirming would do now, on a page where she has a cursor of her own.
    pub fn partner_focused(&self) -> Option<&MenuCommand> {
        self.partners_item().map(|index| &self.items[index].press)
    }

    fn is_covered(&self) -> bool {
        self.modal.is_some() && !self.is_typing()
    }

    fn is_typing(&self) -> bool {
        matches!(self.modal, Some(Modal::Typing(_)))
    }

    /// In town the keys walk, and the menu is for pointing at.
    fn takes_keys(&self) -> bool {
        self.screen != Some(Screen::Town) && !self.is_typing()
    }

    pub fn age(&self) -> f32 {
        self.age
    }
}

/// A node that is one of the menu's items.
#[derive(Component)]
pub struct Widget {
    index: usize,
    pub press: MenuCommand,
}

#[derive(Component)]
struct Root;

fn rebuild(
    mut commands: Commands,
    (screen, next): (Res<State<Screen>>, Res<NextState<Screen>>),
    (game, settings, session, prompts): (Res<Game>, Res<Settings>, Option<Res<Session>>, Res<Prompts>),
    hero: Option<Res<Hero>>,
    (art, font, renderer): (Res<Art>, Res<Typeface>, Res<Renderer>),
    mut menu: ResMut<Menu>,
    old: Query<Entity, With<Root>>,
) {
    // The game's state is already the next screen's, and this one built from it would be false.
    if !matches!(*next, NextState::Unchanged) {
        menu.is_fresh = false;
        return;
    }
    let screen = *screen.get();
    if menu.screen != Some(screen) {
        let mut left_at = std::mem::take(&mut menu.left_at);
        left_at.extend(menu.screen.map(|left| (left, menu.focus)));
        // Coming back from a screen that it opened, a menu has the focus where it was.
        let returning =
            left_at.iter().position(|(left, _)| *left == screen && matches!(screen, Screen::Title | Screen::Paused));
        // The cloud may have brought characters, and with them a title that begins with Continue.
        let kept = returning.filter(|_| !matches!(menu.screen, Some(Screen::Cloud | Screen::Conflict)));
        let focus = kept.map_or(Menu::at(screen, 0).focus, |index| left_at[index].1);
        left_at.truncate(if screen == Screen::Playing { 0 } else { returning.unwrap_or(usize::MAX) });
        let is_sprung = menu.screen == Some(Screen::Playing) && navigate::UNASKED.contains(&screen);
        let guard = if is_sprung { navigate::GUARD_SECONDS } else { 0.0 };
        *menu = Menu { left_at, focus, guard, ..Menu::at(screen, 0) };
        if screen == Screen::Naming && prompts.in_use.device == Device::KeyboardMouse {
            menu.open(Modal::Typing(Field::Name));
        }
    }
    if menu.is_fresh
        && !(prompts.is_changed()
            || settings.is_changed()
            || game.is_changed()
            || hero.as_ref().is_some_and(Res::is_changed))
        || menu.is_fresh && menu.is_typing()
    {
        return;
    }
    old.iter().for_each(|root| commands.entity(root).despawn());
    menu.items.clear();
    menu.is_fresh = true;
    let session = session.as_deref();
    let low_graphics = renderer.is_low(&settings);
    let ui = MenuBuilder {
        game: &game,
        settings: &settings,
        session,
        hero: hero.as_deref().map(|hero| hero.seat(game.co_op.served(screen))),
        seat: game.co_op.in_menu,
        is_partners: false,
        partner_has_pad: prompts.partner_has_pad(),
        prompts: prompts.seat(game.co_op.in_menu),
        art: &art,
        font: &font,
        lang: game.lang,
        low_graphics,
        menu: &mut menu,
        row: None,
        in_modal: false,
    };
    let mut page = Page { ui, commands };
    super::build(screen, &mut page);
    modals::build(&mut page);
    super::join::say_whose(screen, &mut page);
    if let Some(sought) = menu.seek.take_if(|_| game.is_changed())
        && let Some(index) = menu.items.iter().position(|item| item.press == sought)
    {
        (menu.focus, menu.reveal) = (index, true);
    }
    if !menu.is_live(menu.focus) && screen != Screen::Town {
        menu.focus = (0..menu.items.len()).find(|&index| menu.is_live(index)).unwrap_or(0);
    }
}
