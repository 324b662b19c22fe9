//! The shrine, where spirit shards buy permanent upgrades.

use super::cards::{Card, Money, cards, counter, gain};
use crate::content::Service;
use crate::game::Screen;
use crate::profile::CharacterAction;
use crate::text::Phrase;
use crate::ui::menu::{MenuCommand, Page};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::row;

pub fn build(page: &mut Page) {
    let (Some(hero), lang, art) = (page.ui.hero, page.ui.lang, page.ui.art) else { return };
    let spirit = &hero.character.spirit;
    let content = &page.ui.game.library.content;
    let upgrades = &content.shrine.upgrades;
    let card = |id| {
        let level = spirit.offering(id, content);
        let costs = &upgrades[id].costs;
        Card {
            icon: art.frame(upgrades[id].icon, 0.0),
            title: upgrades.title(id, lang),
            pips: (level, costs.len()),
            about: upgrades.about(id, lang),
            gain: gain(&upgrades[id].effects, content),
            price: costs.get(level as usize).map(|&cost| (Money::Shards, cost)).ok_or("gallery-done"),
            action: CharacterAction::Offer(id),
        }
    };
    page.panel(layer::INVENTORY, lang.text("place-shrine"), theme::ACCENT, |panel, ui| {
        counter(panel, ui, Service::Shrine, Phrase::new("shrine-greeting"), Money::Shards);
        cards(panel, ui, 6, &Vec::from_iter(upgrades.ids().map(card)));
        ui.line(panel, row(16.0), |buttons, ui| {
            ui.back_button(buttons);
            if hero.character.guide.is_open(Service::Gumiho, content) {
                ui.button(buttons, lang.text("menu-souls"), MenuCommand::Go(Screen::Souls));
            }
        });
    });
}
