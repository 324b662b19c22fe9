//! The bestiary: what she has met and caught, the rewards for that, and which species she summons.

use bevy::prelude::*;

use super::cards::SHARD;
use super::{keeper_of, speech};
use crate::content::{Beast, Id, Look, Service};
use crate::game::Errand;
use crate::profile::{Character, Control, Deed};
use crate::text::Phrase;
use crate::ui::menu::{Kit, Page, Press, centred};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::{Parent, column, moving_picture, picture, row, silhouette, stack, well};
use crate::view::hue;

const COLUMNS: usize = 4;
const CELL: Vec2 = Vec2::new(200.0, 150.0);
const PANE_WIDTH: f32 = 540.0;
const ALL_WIDTH: f32 = 1440.0;

pub fn build(page: &mut Page) {
    let (Some(hero), lang) = (page.kit.hero, page.kit.lang) else { return };
    let (character, content) = (&hero.character, &page.kit.game.library.content);
    let (beasts, caught) = (Vec::from_iter(content.bestiary.beasts.ids()), character.journal.caught(content).len());
    let heading = Phrase::new("bestiary-heading").with("caught", caught).with("all", beasts.len());
    page.panel(layer::INVENTORY, lang.say(&heading), theme::ACCENT, |panel, kit| {
        let greeting = Phrase::new(if caught == 0 { "bestiary-greeting-new" } else { "bestiary-greeting" });
        let greeting =
            greeting.with("capture", kit.prompts.of(Control::Interact)).with("summon", kit.prompts.of(Control::Summon));
        speech(panel, kit, keeper_of(Service::Bestiary, kit), ALL_WIDTH, greeting);
        panel.spawn(Node { align_items: AlignItems::Stretch, ..row(22.0) }).with_children(|halves| {
            let first = kit.next_index();
            kit.list(
                halves,
                Vec2::new(COLUMNS as f32 * (CELL.x + 6.0) + 8.0, 3.0 * (CELL.y + 4.0) + 8.0),
                |list, kit| {
                    for across in beasts.chunks(COLUMNS) {
                        kit.line(list, Node { flex_shrink: 0.0, ..row(6.0) }, |line, kit| {
                            across.iter().for_each(|&beast| cell(line, kit, beast, character))
                        });
                    }
                },
            );
            halves.spawn(well(Node { width: px(PANE_WIDTH + 46.0), ..default() }, theme::RIM)).with_children(|frame| {
                for (item, &beast) in (first..).zip(&beasts) {
                    kit.details(
                        frame,
                        item,
                        Node { left: px(20), top: px(16), ..stack(PANE_WIDTH, 8.0) },
                        |pane, kit| describe(pane, kit, beast, character),
                    );
                }
            });
        });
        panel.spawn(row(12.0)).with_children(|rewards| {
            let width = (ALL_WIDTH + 12.0) / content.bestiary.rewards.len().max(1) as f32 - 12.0;
            for reward in &content.bestiary.rewards {
                let colour = if caught as u32 >= reward.caught { theme::GOOD } else { theme::RIM };
                let terms = Phrase::new("bestiary-reward").with("caught", reward.caught).with("shards", reward.shards);
                let about = lang.about("bestiary-reward", &reward.caught.to_string()).unwrap_or_default();
                let lines =
                    children![kit.font.text(lang.say(&terms), 22.0, SHARD), kit.font.text(about, 20.0, theme::TEXT)];
                rewards.spawn((
                    well(Node { width: px(width), padding: UiRect::all(px(6)), ..column(0.0) }, colour),
                    lines,
                ));
            }
        });
        kit.back_button(panel);
    });
}

/// Its picture, and the zoom that makes that about so large.
fn portrait(kit: &Kit, beast: Id<Beast>, side: f32) -> (Look, f32) {
    let content = &kit.game.library.content;
    let sheet = content.enemies.species[content.bestiary.beasts[beast].species].sheet;
    (kit.art.pose(sheet, "idle"), side / kit.art.data(sheet).frame.max_element() as f32)
}

fn name(kit: &Kit, beast: Id<Beast>, character: &Character) -> String {
    let content = &kit.game.library.content;
    match character.journal.sightings(beast, content).kills {
        0 => "???".to_owned(),
        _ => content.enemies.species.title(content.bestiary.beasts[beast].species, kit.lang),
    }
}

fn cell(line: &mut Parent, kit: &mut Kit, beast: Id<Beast>, character: &Character) {
    let content = &kit.game.library.content;
    let (seen, (look, zoom)) = (character.journal.sightings(beast, content), portrait(kit, beast, 96.0));
    let is_summon = character.loadout(content).summon == Some(beast);
    let node = Node { width: px(CELL.x), height: px(CELL.y), ..centred(12.0) };
    kit.item(line, node, Press::Run(Errand::Do(Deed::Summon(beast))), |cell, kit| {
        cell.spawn(if seen.kills == 0 {
            silhouette(kit.art, look, zoom)
        } else {
            picture(kit.art.frame(look, 0.0), zoom)
        });
        cell.spawn((
            kit.font.text(name(kit, beast, character), 21.0, if is_summon { theme::GOOD } else { theme::TEXT }),
            TextLayout::no_wrap(),
        ));
        if seen.captures > 0 {
            let (node, image) = picture(kit.art.spirit(if is_summon { "summon" } else { "capture" }), 2.5);
            cell.spawn((Node { position_type: PositionType::Absolute, right: px(4), top: px(4), ..node }, image));
        }
    });
}

fn describe(pane: &mut Parent, kit: &Kit, beast: Id<Beast>, character: &Character) {
    let (lang, content) = (kit.lang, &kit.game.library.content);
    let (beasts, seen, (look, zoom)) =
        (&content.bestiary.beasts, character.journal.sightings(beast, content), portrait(kit, beast, 120.0));
    pane.spawn(row(20.0)).with_children(|head| {
        if seen.kills == 0 {
            head.spawn(silhouette(kit.art, look, zoom));
        } else {
            head.spawn(moving_picture(kit.art, look, zoom));
        }
        let figure = |key, count: u32| kit.font.figure(lang.text(key), count.to_string(), 24.0, theme::TEXT);
        let name = kit.font.text(name(kit, beast, character), 32.0, theme::ACCENT);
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
        pane.spawn(kit.font.paragraph(words, 23.0, colour, PANE_WIDTH, Justify::Left));
    }
}
