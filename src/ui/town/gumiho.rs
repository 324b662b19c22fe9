//! The gumiho's shop: souls, and charms for one run.

use super::cards::{Card, Money, cards, counter, gain};
use crate::content::{Id, Service, Soul};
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
    let (souls, charms) = (&content.souls, &content.gumiho.charms);
    let soul = |&(id, price): &(Id<Soul>, u32)| Card {
        icon: art.frame(souls[id].icon, 0.0),
        title: lang.say(&Phrase::new("gumiho-soul").with("name", souls.title(id, lang))),
        pips: (0, 0),
        about: souls.about(id, lang),
        gain: String::new(),
        price: if spirit.soul_level(id, content) > 0 { Err("shop-purchased") } else { Ok((Money::Shards, price)) },
        action: CharacterAction::BuySoul(id),
    };
    let charm = |id| Card {
        icon: art.frame(charms[id].icon, 0.0),
        title: lang.say(&Phrase::new("gumiho-charm").with("name", charms.title(id, lang))),
        pips: (0, 0),
        about: charms.about(id, lang),
        gain: gain(&charms[id].effects, content),
        price: if spirit.charms.contains(charms.name(id)) {
            Err("gumiho-carried")
        } else {
            Ok((Money::Shards, charms[id].price))
        },
        action: CharacterAction::BuyCharm(id),
    };
    page.panel(layer::INVENTORY, lang.text("place-gumiho"), theme::ACCENT, |panel, ui| {
        counter(panel, ui, Service::Gumiho, Phrase::new("gumiho-greeting"), Money::Shards);
        cards(panel, ui, 5, &Vec::from_iter(content.gumiho.souls.iter().map(soul).chain(charms.ids().map(charm))));
        ui.line(panel, row(16.0), |buttons, ui| {
            ui.back_button(buttons);
            ui.button(buttons, lang.text("menu-souls"), MenuCommand::Go(Screen::Souls));
        });
    });
}
