//! The character's souls: which goes with her, and raising them.

use bevy::prelude::*;

use super::cards::{Money, counter, pips};
use crate::content::{Id, Service, Soul};
use crate::game::TownRequest;
use crate::profile::{Character, CharacterAction, Control};
use crate::text::Phrase;
use crate::ui::menu::{MenuBuilder, MenuCommand, Page, centred};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::{Parent, picture, row, silhouette};
use crate::view::hue;

const ALL_WIDTH: f32 = 1440.0;

pub fn build(page: &mut Page) {
    let (Some(hero), lang) = (page.ui.hero, page.ui.lang) else { return };
    let character = &hero.character;
    let content = &page.ui.game.library.content;
    page.panel(layer::INVENTORY, lang.text("menu-souls"), theme::ACCENT, |panel, ui| {
        counter(panel, ui, Service::Shrine, Phrase::new("souls-greeting"), Money::Shards);
        let width = choice(panel, ui, character, ALL_WIDTH);
        ui.line(panel, row(12.0), |buttons, ui| {
            for id in content.souls.ids() {
                let node = Node {
                    width: px(width),
                    height: px(64),
                    flex_direction: FlexDirection::Row,
                    column_gap: px(14),
                    ..centred(12.0)
                };
                ui.item(
                    buttons,
                    node,
                    MenuCommand::Run(TownRequest::Do(CharacterAction::RaiseSoul(id))),
                    |button, ui| {
                        let cost = character
                            .spirit
                            .soul_level(id, content)
                            .checked_sub(1)
                            .map(|raised| content.souls[id].costs.get(raised as usize));
                        let (key, colour) = match cost {
                            None => ("souls-not-hers", theme::FAINT),
                            Some(None) => ("gallery-done", theme::GOOD),
                            Some(Some(_)) => ("souls-raise", theme::TEXT),
                        };
                        button.spawn(ui.font.text(lang.text(key), 24.0, colour));
                        if let Some(&cost) = cost.flatten() {
                            button.spawn(Money::Shards.tag(cost, ui));
                        }
                    },
                );
            }
        });
        ui.back_button(panel);
    });
}

/// A card for each soul, to take it or leave it. Returns a card's width.
pub fn choice(panel: &mut Parent, ui: &mut MenuBuilder, character: &Character, all_width: f32) -> f32 {
    let souls = &ui.game.library.content.souls;
    let width = (all_width + 12.0) / souls.ids().len().max(1) as f32 - 12.0;
    ui.line(panel, Node { align_items: AlignItems::Stretch, ..row(12.0) }, |line, ui| {
        souls.ids().for_each(|id| card(line, ui, id, character, width))
    });
    width
}

fn card(line: &mut Parent, ui: &mut MenuBuilder, id: Id<Soul>, character: &Character, width: f32) {
    let lang = ui.lang;
    let content = &ui.game.library.content;
    let souls = &content.souls;
    let level = character.spirit.soul_level(id, content);
    let is_taken = character.loadout(content).soul.is_some_and(|(taken, _)| taken == id);
    let node = Node {
        width: px(width),
        padding: UiRect::all(px(14)),
        justify_content: JustifyContent::Start,
        ..centred(12.0)
    };
    ui.item(
        line,
        node,
        MenuCommand::Run(TownRequest::Do(CharacterAction::TakeSoul((!is_taken).then_some(id)))),
        |card, ui| {
            let icon = ui.art.frame(souls[id].icon, 0.0);
            card.spawn(if level > 0 { picture(icon, 6.0) } else { silhouette(ui.art, souls[id].icon, 6.0) });
            card.spawn(ui.font.text(souls.title(id, lang), 30.0, hue::of(souls[id].colour)));
            card.spawn(ui.font.text(pips(level, souls[id].top_level() as usize), 24.0, hue::GOLD));
            let skill = Phrase::new("souls-skill")
                .with("key", ui.prompts.of(Control::Soul))
                .with("about", souls.about(id, lang));
            let passive =
                lang.about("passive", souls.name(id)).map(|about| Phrase::new("souls-passive").with("about", about));
            for (words, colour) in [(Some(skill), theme::TEXT), (passive, theme::FAINT)] {
                card.spawn(ui.font.paragraph(
                    words.map(|words| lang.say(&words)).unwrap_or_default(),
                    21.0,
                    colour,
                    width - 34.0,
                    Justify::Center,
                ));
            }
            let (key, colour) = match level {
                0 => ("souls-for-sale", theme::FAINT),
                _ if is_taken => ("souls-taken", theme::GOOD),
                _ => ("souls-take", theme::ACCENT),
            };
            card.spawn((
                ui.font.text(lang.text(key), 24.0, colour),
                Node { margin: UiRect::top(Val::Auto), ..default() },
            ));
        },
    );
}
