//! The character's souls: which goes with her, and raising them.

use bevy::prelude::*;

use super::cards::{Money, counter, pips};
use crate::content::{Id, Service, Soul};
use crate::game::TownRequest;
use crate::profile::{Character, CharacterAction, Control};
use crate::text::Phrase;
use crate::ui::menu::{MenuBuilder, MenuCommand, Page, centred};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::{Parent, picture, silhouette};
use crate::view::hue;

const ALL_WIDTH: f32 = 1440.0;

pub fn build(page: &mut Page) {
    let (Some(hero), lang) = (page.ui.hero, page.ui.lang) else { return };
    let character = &hero.character;
    page.panel(layer::INVENTORY, lang.text("menu-souls"), theme::ACCENT, |panel, ui| {
        counter(panel, ui, Service::Shrine, Phrase::new("souls-greeting"), Money::Shards);
        choice(panel, ui, character, Vec2::new(ALL_WIDTH, 620.0), true);
        ui.back_button(panel);
    });
}

/// A card for each soul, to take it or leave it; and under each, if `raises`, a button that raises it.
pub fn choice(panel: &mut Parent, ui: &mut MenuBuilder, character: &Character, size: Vec2, raises: bool) {
    let souls = Vec::from_iter(ui.game.library.content.souls.ids());
    ui.card_rows(panel, size, (&souls, 4), |list, ui, some, width| {
        ui.card_row(list, |line, ui| some.iter().for_each(|&id| card(line, ui, id, character, width)));
        if raises {
            ui.card_row(list, |line, ui| some.iter().for_each(|&id| raise_button(line, ui, id, character, width)));
        }
    });
}

fn raise_button(line: &mut Parent, ui: &mut MenuBuilder, id: Id<Soul>, character: &Character, width: f32) {
    let content = &ui.game.library.content;
    let node = Node {
        width: px(width),
        height: px(64),
        flex_direction: FlexDirection::Row,
        column_gap: px(14),
        ..centred(12.0)
    };
    ui.item(line, node, MenuCommand::Run(TownRequest::Do(CharacterAction::RaiseSoul(id))), |button, ui| {
        let raised = character.spirit.soul_level(id, content).checked_sub(1);
        let cost = raised.map(|raised| content.souls[id].costs.get(raised as usize));
        let (key, colour) = match cost {
            None => ("souls-not-hers", theme::FAINT),
            Some(None) => ("gallery-done", theme::GOOD),
            Some(Some(_)) => ("souls-raise", theme::TEXT),
        };
        button.spawn(ui.font.text(ui.lang.text(key), 24.0, colour));
        if let Some(&cost) = cost.flatten() {
            button.spawn(Money::Shards.tag(cost, ui));
        }
    });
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
            card.spawn(ui.font.paragraph(
                souls.title(id, lang),
                30.0,
                hue::of(souls[id].colour),
                width - 34.0,
                Justify::Center,
            ));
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
