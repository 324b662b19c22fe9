//! The achievements, by category, with their progress and rewards.

use bevy::prelude::*;

use super::cards::SHARD;
use super::gold;
use crate::content::{Achievement, Category, Id};
use crate::profile::Character;
use crate::text::Phrase;
use crate::ui::menu::{MenuBuilder, MenuCommand, Page};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::{Parent, column, picture, progress, row, stack};
use crate::view::hue;

const CARD: Vec2 = Vec2::new(720.0, 116.0);

pub fn build(page: &mut Page) {
    let (Some(hero), lang, all) = (page.ui.hero, page.ui.lang, &page.ui.game.library.content.achievements) else {
        return;
    };
    let earned = all.ids().filter(|&id| hero.character.journal.achievements.contains(all.name(id))).count();
    let heading = Phrase::new("achievements-heading").with("earned", earned).with("all", all.ids().len());
    page.panel(layer::INVENTORY, lang.say(&heading), theme::ACCENT, |panel, ui| {
        let tab =
            ui.tabs(panel, &["category-Combat", "category-Journey", "category-Collection", "category-Mastery"], 300.0);
        let shown: Vec<_> = all.ids().filter(|&id| all[id].category == Category::NAMES[tab].1).collect();
        ui.list(panel, Vec2::new(2.0 * CARD.x + 16.0, 5.0 * (CARD.y + 4.0) + 8.0), |list, ui| {
            for pair in shown.chunks(2) {
                ui.line(list, Node { flex_shrink: 0.0, ..row(8.0) }, |line, ui| {
                    pair.iter().for_each(|&id| card(line, ui, id, &hero.character))
                });
            }
        });
        ui.back_button(panel);
    });
}

fn card(line: &mut Parent, ui: &mut MenuBuilder, id: Id<Achievement>, character: &Character) {
    let lang = ui.lang;
    let content = &ui.game.library.content;
    let (all, goal) = (&content.achievements, content.achievements[id].goal);
    let is_earned = character.journal.achievements.contains(all.name(id));
    let node = Node {
        width: px(CARD.x),
        height: px(CARD.y),
        padding: UiRect::horizontal(px(14)),
        border_radius: BorderRadius::all(px(12)),
        ..row(16.0)
    };
    ui.item(line, node, MenuCommand::Nothing, |card, ui| {
        let icon = ui.art.frame(all[id].icon, 0.0);
        let (node, image) = picture(icon.clone(), 80.0 / icon.rect.size().max_element());
        card.spawn((node, image.with_color(if is_earned { Color::WHITE } else { Color::srgb(0.5, 0.47, 0.6) })));
        card.spawn(Node { flex_grow: 1.0, ..stack(460.0, 0.0) }).with_children(|words| {
            words.spawn(ui.font.text(all.title(id, lang), 27.0, if is_earned { hue::GOLD } else { theme::TEXT }));
            words.spawn(ui.font.text(goal.words(lang), 21.0, theme::FAINT));
            if is_earned {
                words.spawn(ui.font.text(lang.text("achievements-earned"), 20.0, theme::GOOD));
            } else {
                words.spawn(progress(ui.font, character.count(goal.counter, content), goal.at_least, 240.0));
            }
        });
        card.spawn(column(0.0)).with_children(|rewards| {
            if all[id].shards > 0 {
                rewards.spawn((
                    row(6.0),
                    children![
                        picture(ui.art.spirit("shard"), 2.5),
                        ui.font.text(all[id].shards.to_string(), 26.0, SHARD)
                    ],
                ));
            }
            if all[id].gold > 0 {
                rewards.spawn((ui.font.text(gold(all[id].gold, lang), 22.0, hue::GOLD), TextLayout::no_wrap()));
            }
        });
    });
}
