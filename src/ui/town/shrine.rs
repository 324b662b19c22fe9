//! The shrine, where spirit shards buy permanent upgrades.

use super::cards::{Card, Money, cards, counter, gain};
use crate::content::Service;
use crate::game::Screen;
use crate::profile::Deed;
use crate::text::Phrase;
use crate::ui::menu::{Page, Press};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::row;

pub fn build(page: &mut Page) {
    let (Some(hero), lang, art) = (page.kit.hero, page.kit.lang, page.kit.art) else { return };
    let (spirit, content) = (&hero.character.spirit, &page.kit.game.library.content);
    let upgrades = &content.shrine.upgrades;
    let card = |id| {
        let (level, costs) = (spirit.offering(id, content), &upgrades[id].costs);
        Card {
            icon: art.frame(upgrades[id].icon, 0.0),
            title: upgrades.title(id, lang),
            pips: (level, costs.len()),
            about: upgrades.about(id, lang),
            gain: gain(&upgrades[id].effects, content),
            price: costs.get(level as usize).map(|&cost| (Money::Shards, cost)).ok_or("gallery-done"),
            deed: Deed::Offer(id),
        }
    };
    page.panel(layer::INVENTORY, lang.text("place-shrine"), theme::ACCENT, |panel, kit| {
        counter(panel, kit, Service::Shrine, Phrase::new("shrine-greeting"), Money::Shards);
        cards(panel, kit, 6, &Vec::from_iter(upgrades.ids().map(card)));
        kit.line(panel, row(16.0), |buttons, kit| {
            kit.back_button(buttons);
            if hero.character.guide.is_open(Service::Gumiho, content) {
                kit.button(buttons, lang.text("menu-souls"), Press::Go(Screen::Souls));
            }
        });
    });
}
