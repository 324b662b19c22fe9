//! The gumiho's shop: souls, and charms for one run.

use super::cards::{Card, Money, cards, counter, gain};
use crate::content::{Id, Service, Soul};
use crate::game::Screen;
use crate::profile::Deed;
use crate::text::Phrase;
use crate::ui::menu::{Page, Press};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::row;

pub fn build(page: &mut Page) {
    let (Some(hero), lang, art) = (page.kit.hero, page.kit.lang, page.kit.art) else { return };
    let (spirit, content) = (&hero.character.spirit, &page.kit.game.library.content);
    let (souls, charms) = (&content.souls, &content.gumiho.charms);
    let soul = |&(id, price): &(Id<Soul>, u32)| Card {
        icon: art.frame(souls[id].icon, 0.0),
        title: lang.say(&Phrase::new("gumiho-soul").with("name", souls.title(id, lang))),
        pips: (0, 0),
        about: souls.about(id, lang),
        gain: String::new(),
        price: if spirit.soul_level(id, content) > 0 { Err("shop-purchased") } else { Ok((Money::Shards, price)) },
        deed: Deed::BuySoul(id),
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
        deed: Deed::BuyCharm(id),
    };
    page.panel(layer::INVENTORY, lang.text("place-gumiho"), theme::ACCENT, |panel, kit| {
        counter(panel, kit, Service::Gumiho, Phrase::new("gumiho-greeting"), Money::Shards);
        cards(panel, kit, 5, &Vec::from_iter(content.gumiho.souls.iter().map(soul).chain(charms.ids().map(charm))));
        kit.line(panel, row(16.0), |buttons, kit| {
            kit.back_button(buttons);
            kit.button(buttons, lang.text("menu-souls"), Press::Go(Screen::Souls));
        });
    });
}
