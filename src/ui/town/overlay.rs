//! What is shown while the character walks about: the numbered menu, the greeting, and a sign over each place.

use bevy::prelude::*;

use super::{is_newcomer, purse, site, speech, whereabouts};
use crate::content::{Content, Counter, Service};
use crate::game::{Screen, TownRequest, TownWalk};
use crate::map::centre_of;
use crate::profile::{Character, Control, Device};
use crate::text::{Lang, Phrase};
use crate::ui::join;
use crate::ui::menu::{MenuBuilder, MenuCommand, Page};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::{Parent, column, picture, pin, row, stack, well};
use crate::view::{Art, Frame, Lens, wave};

/// It points at what to do next.
#[derive(Component)]
pub struct GuideArrow;

/// Over a place. Its first child says how to use it.
#[derive(Component)]
pub struct Sign(usize);

pub fn build(page: &mut Page) {
    let (Some(hero), Some(site), lang) = (page.ui.hero, site(&page.ui), page.ui.lang) else { return };
    let character = &hero.character;
    let in_use = page.ui.prompts.in_use;
    let at_keyboard = in_use.device == Device::KeyboardMouse && !in_use.touch;
    page.open(layer::HUD, 0.0, |page, ui| {
        let content = &ui.game.library.content;
        let open = || site.spots.iter().enumerate().filter(|(_, spot)| character.guide.is_open(spot.service, content));
        let (greeting, beckons) = greeting(character, content);
        let mut keys = Vec::from_iter(ui.game.co_op.people().map(|seat| ui.prompts.seat(seat).of(Control::Interact)));
        keys.dedup();
        let talk_key = keys.join(" / ");
        for (index, spot) in open() {
            let prompt =
                Phrase::new(if spot.keeper.is_some() { "town-talk" } else { "town-go" }).with("key", &talk_key);
            let plate = |words: String, colour| ui.font.plate(words, 22.0, colour);
            let prompt = if in_use.touch { lang.text("town-tap") } else { lang.say(&prompt) };
            let said = spot.keeper.and(remark(spot.service, character, content, lang)).map(|words| {
                let bubble = Node { padding: UiRect::axes(px(14), px(8)), flex_shrink: 0.0, ..default() };
                (
                    well(bubble, theme::ACCENT),
                    children![ui.font.paragraph(words, 22.0, theme::TEXT, 400.0, Justify::Center)],
                )
            });
            let plates = children![
                (column(3.0), Children::spawn((SpawnIter(said.into_iter()), Spawn(plate(prompt, theme::ACCENT))))),
                plate(
                    lang.name("place", spot.service.id()),
                    if beckons == Some(spot.service) { theme::GOOD } else { theme::TEXT }
                )
            ];
            page.spawn((
                Sign(index),
                Node { left: px(0), top: px(34), row_gap: px(3), justify_content: JustifyContent::End, ..pin() },
                Visibility::Hidden,
                plates,
            ));
        }
        let corner = Node {
            position_type: PositionType::Absolute,
            left: px(24),
            top: px(20),
            padding: UiRect::all(px(10)),
            ..stack(380.0, if in_use.touch { 6.0 } else { 0.0 })
        };
        page.spawn(well(corner, theme::RIM)).with_children(|menu| {
            let name = whereabouts(character);
            menu.spawn(ui.font.text(lang.say(&name), 28.0, theme::ACCENT));
            purse(menu, ui, character);
            for partner in hero.partner.iter().map(|partner| &partner.character) {
                menu.spawn(row(8.0)).with_children(|line| join::badge(line, ui, 1, partner.class_id(content)));
                purse(menu, ui, partner);
            }
            ui.list(menu, Vec2::new(354.0, if hero.partner.is_some() { 470.0 } else { 560.0 }), |list, ui| {
                for (number, spot) in open().map(|(index, spot)| (index + 1, spot)) {
                    entry(
                        list,
                        ui,
                        if at_keyboard { number.to_string() } else { String::new() },
                        (place_icon(spot.service, ui.art), lang.name("place", spot.service.id())),
                        MenuCommand::Run(TownRequest::Visit(number)),
                        beckons == Some(spot.service),
                    );
                }
            });
            if let Some(place) = character
                .guide
                .next_to_open(content)
                .filter(|_| character.run.is_none() && !is_newcomer(character, content))
            {
                let next = Phrase::new("town-next").with("place", lang.name("place", place.id()));
                menu.spawn(ui.font.paragraph(lang.say(&next), 19.0, theme::FAINT, 344.0, Justify::Left));
            }
            for (control, key, icon, screen) in [
                (Control::Inventory, "menu-inventory", "chest", Screen::Inventory),
                (Control::Pause, "town-menu", "pause", Screen::Paused),
            ] {
                entry(
                    menu,
                    ui,
                    if in_use.touch { "" } else { ui.prompts.of(control) }.to_owned(),
                    (ui.art.icon(icon), lang.text(key)),
                    MenuCommand::Go(screen),
                    screen == Screen::Inventory && greeting == "town-greeting-new",
                );
            }
            let (key, press) = join::seat_choice(ui);
            entry(menu, ui, String::new(), (ui.art.icon("heart"), lang.text(key)), press, false);
        });
        let number = open().find(|(_, spot)| beckons == Some(spot.service)).map_or(0, |(index, _)| index + 1);
        let greeting = Phrase::new(greeting)
            .with("name", character.title())
            .with("key", ui.prompts.of(Control::Inventory))
            .with("number", number)
            .with("walk", ui.prompts.walk.replace(' ', "\u{a0}"));
        page.spawn(Node { position_type: PositionType::Absolute, bottom: px(20), ..column(8.0) }).with_children(
            |strip| {
                join::missing_pad(strip, ui);
                // In the village, the gate's own screen warns of it.
                if character.run.is_some() {
                    super::unread_scroll(strip, ui, character);
                }
                speech(strip, ui, None, 1100.0, greeting);
            },
        );
    });
}

/// The message to greet the character with, and the place that it sends her to.
fn greeting(character: &Character, content: &Content) -> (&'static str, Option<Service>) {
    let newest = character.guide.newest(content).filter(|&place| character.run.is_none() || place == Service::Gallery);
    let is_unarmed = character.loadout(content).weapon == content.weapons.unarmed
        && character.inventory.stacks().iter().any(|stack| content.weapons.all.find(&stack.id).is_some());
    match (&character.run, newest) {
        (Some(_), _) if character.is_out_of_retries(content) => ("camp-greeting-spent", Some(Service::Home)),
        (Some(run), _) if run.entered => ("camp-greeting-again", None),
        (_, Some(Service::Gallery)) => ("opened-gallery", newest),
        (_, Some(Service::Bestiary)) => ("opened-bestiary", newest),
        (_, Some(Service::Shrine)) => ("opened-shrine", newest),
        (_, Some(Service::Smithy)) => ("opened-smithy", newest),
        (_, Some(Service::Gumiho)) => ("opened-gumiho", newest),
        (_, Some(Service::Arena)) => ("opened-arena", Some(Service::Gate)),
        (_, Some(Service::Curses)) => ("opened-curses", Some(Service::Gate)),
        (_, Some(_)) => ("opened-place", newest),
        (Some(run), _) if run.arena => ("camp-greeting-arena", None),
        (Some(_), _) => ("camp-greeting", None),
        _ if is_unarmed && character.runs_won() == 0 => ("town-greeting-new", None),
        _ if is_newcomer(character, content) => ("town-greeting-gate", Some(Service::Gate)),
        _ if character.expeditions.values().any(|&count| count > 0) => ("town-greeting-expedition", None),
        _ => ("town-greeting", None),
    }
}

/// What a keeper in the village has heard of her deeds: the message `remark-place-deed`. It changes from run to run.
fn remark(place: Service, character: &Character, content: &Content, lang: Lang) -> Option<String> {
    let counted = [Counter::Rescues, Counter::Elites, Counter::Synergies, Counter::Laps];
    let counted = counted.into_iter().filter(|&counter| character.count(counter, content) > 0).map(Counter::name);
    let deeds = character.journal.places.iter().map(String::as_str).chain(counted.map(|name| -> &str { name }));
    let mut remarks = Vec::from_iter(deeds.filter_map(|deed| lang.about(&format!("remark-{}", place.id()), deed)));
    let turn = (character.count(Counter::Runs, content) as usize).checked_rem(remarks.len())?;
    character.run.is_none().then(|| remarks.swap_remove(turn))
}

fn place_icon(place: Service, art: &Art) -> Frame {
    match place {
        Service::Status => art.icon("heart"),
        Service::Shop => art.icon("coin"),
        Service::Inn => art.icon("heal"),
        Service::Home => art.icon("flap"),
        Service::Gallery => art.icon("star"),
        Service::Hourglass => art.time("hourglass"),
        Service::Bestiary => art.spirit("capture"),
        Service::Shrine => art.spirit("shard"),
        Service::Smithy => art.spirit("hammer"),
        Service::Gumiho => art.spirit("fox_fire"),
        _ => art.icon("exit"),
    }
}

fn entry(
    menu: &mut Parent,
    ui: &mut MenuBuilder,
    key: String,
    (icon, name): (Frame, String),
    press: MenuCommand,
    beckons: bool,
) {
    let node = Node {
        height: px(if ui.prompts.in_use.touch { 46 } else { 38 }),
        padding: UiRect::horizontal(px(8)),
        border_radius: BorderRadius::all(px(8)),
        ..row(8.0)
    };
    ui.item(menu, node, press, |line, ui| {
        line.spawn((
            ui.font.text(key, 20.0, theme::ACCENT),
            TextLayout::no_wrap(),
            Node { min_width: px(34), ..default() },
        ));
        line.spawn(picture(icon, 2.0));
        line.spawn((ui.font.text(name, 24.0, if beckons { theme::GOOD } else { theme::TEXT }), TextLayout::no_wrap()));
        if beckons {
            line.spawn((GuideArrow, ui.font.text("◀", 24.0, theme::GOOD)));
        }
    });
}

pub fn place_signs(
    (time, lens, town_walk): (Res<Time>, Res<Lens>, If<Res<TownWalk>>),
    mut signs: Query<(&Sign, &mut UiTransform, &mut Visibility, &Children)>,
    mut prompts: Query<&mut Visibility, Without<Sign>>,
    mut pointers: Query<&mut UiTransform, (With<GuideArrow>, Without<Sign>)>,
) {
    for mut pointer in &mut pointers {
        pointer.translation = Val2::px(5.0 + 5.0 * wave(time.elapsed_secs(), 1.5), 0.0);
    }
    for (Sign(index), mut transform, mut visibility, children) in &mut signs {
        let (Some(spot), is_near) =
            (town_walk.site().spots.get(*index), [0, 1].into_iter().any(|seat| town_walk.near(seat) == Some(*index)))
        else {
            continue;
        };
        let at = lens.on_interface(centre_of(spot.cell) + Vec2::Y * 1.5);
        transform.translation = Val2::px(at.x, at.y - f32::from(is_near) * 3.0 * wave(time.elapsed_secs(), 1.2));
        visibility.set_if_neq(Visibility::Inherited);
        if let Ok(mut prompt) = prompts.get_mut(children[0]) {
            prompt.set_if_neq(if is_near { Visibility::Inherited } else { Visibility::Hidden });
        }
    }
}
