//! The bestiary: what the character has met and caught, the rewards for that, and which species she summons.

use bevy::prelude::*;

use super::cards::SHARD;
use super::{keeper_of, speech};
use crate::content::{Beast, Id, Look, Reward, Service};
use crate::game::TownRequest;
use crate::profile::{Character, CharacterAction, Control};
use crate::text::Phrase;
use crate::ui::menu::{MenuBuilder, MenuCommand, Page, centred};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::{Parent, column, moving_picture, picture, row, silhouette, stack, well};
use crate::view::hue;

const COLUMNS: usize = 4;
const CELL: Vec2 = Vec2::new(200.0, 150.0);
const PANE_WIDTH: f32 = 540.0;
const ALL_WIDTH: f32 = 1440.0;

pub fn build(page: &mut Page) {
    let (Some(hero), lang) = (page.ui.hero, page.ui.lang) else { return };
    let character = &hero.character;
    let content = &page.ui.game.library.content;
    let beasts = Vec::from_iter(content.bestiary.beasts.ids());
    let caught = character.journal.caught(content).len();
    let rewards = &content.bestiary.rewards;
    let fits_below = rewards.len() <= 4;
    let heading = Phrase::new("bestiary-heading").with("caught", caught).with("all", beasts.len());
    page.panel(layer::INVENTORY, lang.say(&heading), theme::ACCENT, |panel, ui| {
        let greeting = Phrase::new(if caught == 0 { "bestiary-greeting-new" } else { "bestiary-greeting" });
        let greeting =
            greeting.with("capture", ui.prompts.of(Control::Interact)).with("summon", ui.prompts.of(Control::Summon));
        speech(panel, ui, keeper_of(Service::Bestiary, ui), ALL_WIDTH, greeting);
        panel.spawn(Node { align_items: AlignItems::Stretch, ..row(22.0) }).with_children(|halves| {
            let first = ui.next_index();
            ui.list(
                halves,
                Vec2::new(COLUMNS as f32 * (CELL.x + 6.0) + 8.0, 3.0 * (CELL.y + 4.0) + 8.0),
                |list, ui| {
                    for across in beasts.chunks(COLUMNS) {
                        ui.line(list, Node { flex_shrink: 0.0, ..row(6.0) }, |line, ui| {
                            across.iter().for_each(|&beast| cell(line, ui, beast, character))
                        });
                    }
                    for own in rewards.iter().filter(|_| !fits_below) {
                        ui.item(list, centred(12.0), MenuCommand::Nothing, |item, ui| {
                            item.spawn(reward(own, caught, COLUMNS as f32 * CELL.x, ui));
                        });
                    }
                },
            );
            halves.spawn(well(Node { width: px(PANE_WIDTH + 46.0), ..default() }, theme::RIM)).with_children(|frame| {
                for (item, &beast) in (first..).zip(&beasts) {
                    ui.details(
                        frame,
                        item,
                        Node { left: px(20), top: px(16), ..stack(PANE_WIDTH, 8.0) },
                        |pane, ui| describe(pane, ui, beast, character),
                    );
                }
            });
        });
        if fits_below {
            let width = (ALL_WIDTH + 12.0) / rewards.len().max(1) as f32 - 12.0;
            panel.spawn(row(12.0)).with_children(|strip| {
                rewards.iter().for_each(|own| _ = strip.spawn(reward(own, caught, width, ui)));
            });
        }
        ui.back_button(panel);
    });
}

fn reward(reward: &Reward, caught: usize, width: f32, ui: &MenuBuilder) -> impl Bundle {
    let colour = if caught as u32 >= reward.caught { theme::GOOD } else { theme::RIM };
    let terms = Phrase::new("bestiary-reward").with("caught", reward.caught).with("shards", reward.shards);
    let about = ui.lang.about("bestiary-reward", &reward.caught.to_string()).unwrap_or_default();
    let lines = children![ui.font.text(ui.lang.say(&terms), 22.0, SHARD), ui.font.text(about, 20.0, theme::TEXT)];
    (well(Node { width: px(width), padding: UiRect::all(px(6)), ..column(0.0) }, colour), lines)
}

/// Its picture, and the zoom that makes that about so large.
fn portrait(ui: &MenuBuilder, beast: Id<Beast>, side: f32) -> (Look, f32) {
    let content = &ui.game.library.content;
    let sheet = content.enemies.species[content.bestiary.beasts[beast].species].sheet;
    (ui.art.pose(sheet, "idle"), side / ui.art.data(sheet).frame.max_element() as f32)
}

fn name(ui: &MenuBuilder, beast: Id<Beast>, character: &Character) -> String {
    let content = &ui.game.library.content;
    match character.journal.sightings(beast, content).kills {
        0 => "???".to_owned(),
        _ => content.enemies.species.title(content.bestiary.beasts[beast].species, ui.lang),
    }
}

fn cell(line: &mut Parent, ui: &mut MenuBuilder, beast: Id<Beast>, character: &Character) {
    let content = &ui.game.library.content;
    let (seen, (look, zoom)) = (character.journal.sightings(beast, content), portrait(ui, beast, 96.0));
    let is_summon = character.loadout(content).summon == Some(beast);
    let node = Node { width: px(CELL.x), height: px(CELL.y), overflow: Overflow::clip(), ..centred(12.0) };
    ui.item(line, node, MenuCommand::Run(TownRequest::Do(CharacterAction::Summon(beast))), |cell, ui| {
        cell.spawn(if seen.kills == 0 {
            silhouette(ui.art, look, zoom)
        } else {
            picture(ui.art.frame(look, 0.0), zoom)
        });
        cell.spawn((
            ui.font.text(name(ui, beast, character), 21.0, if is_summon { theme::GOOD } else { theme::TEXT }),
            TextLayout::no_wrap(),
        ));
        if seen.captures > 0 {
            let (node, image) = picture(ui.art.spirit(if is_summon { "summon" } else { "capture" }), 2.5);
            cell.spawn((Node { position_type: PositionType::Absolute, right: px(4), top: px(4), ..node }, image));
        }
    });
}

fn describe(pane: &mut Parent, ui: &MenuBuilder, beast: Id<Beast>, character: &Character) {
    let lang = ui.lang;
    let content = &ui.game.library.content;
    let (beasts, seen, (look, zoom)) =
        (&content.bestiary.beasts, character.journal.sightings(beast, content), portrait(ui, beast, 120.0));
    pane.spawn(row(20.0)).with_children(|head| {
        if seen.kills == 0 {
            head.spawn(silhouette(ui.art, look, zoom));
        } else {
            head.spawn(moving_picture(ui.art, look, zoom));
        }
        let figure = |key, count: u32| ui.font.figure(lang.text(key), count.to_string(), 24.0, theme::TEXT);
        let name = ui.font.text(name(ui, beast, character), 32.0, theme::ACCENT);
        head.spawn((
            stack(PANE_WIDTH - 140.0, 2.0),
            children![name, figure("result-kills", seen.kills), figure("bestiary-captures", seen.captures)],
        ));
    });
    let summon = lang.say(&Phrase::new("bestiary-as-summon").with("about", beasts.about(beast, lang)));
    let lines = match (seen.kills, seen.captures) {
        (0, _) => vec![(lang.text("bestiary-unmet"), theme::FAINT)],
        (_, 0) => vec![(lang.text("bestiary-uncaught"), theme::FAINT)],
        _ if character.loadout(content).summon == Some(beast) => {
            vec![(summon, hue::CYAN), (lang.text("bestiary-chosen"), theme::GOOD)]
        }
        _ => vec![(summon, hue::CYAN), (lang.text("bestiary-choose"), theme::ACCENT)],
    };
    let lore = lang.about("lore", beasts.name(beast)).filter(|_| seen.kills > 0).map(|lore| (lore, theme::TEXT));
    for (words, colour) in lore.into_iter().chain(lines) {
        pane.spawn(ui.font.paragraph(words, 23.0, colour, PANE_WIDTH, Justify::Left));
    }
}
