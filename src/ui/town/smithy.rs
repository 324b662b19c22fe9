//! The blacksmith, who sells the later weapons and forges any.

use bevy::prelude::*;

use super::cards::{Card, Money, cards, counter, gain};
use crate::content::{Service, Stat, Ware};
use crate::game::Screen;
use crate::profile::Deed;
use crate::text::Phrase;
use crate::ui::menu::{Page, Press};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::row;

pub fn build(page: &mut Page) {
    let (Some(hero), lang, art) = (page.kit.hero, page.kit.lang, page.kit.art) else { return };
    let (character, content) = (&hero.character, &page.kit.game.library.content);
    let weapons = &content.weapons;
    let about = |id| weapons.all.about(id, lang);
    let for_sale = content.town.arms.iter().enumerate().filter_map(|(index, good)| {
        let Ware::Weapon(id) = good.ware else { return None };
        let title = Phrase::new("smithy-weapon").with("name", weapons.all.title(id, lang));
        Some(Card {
            icon: art.frame(weapons.all[id].icon, 0.0),
            title: lang.say(&title.with("attack", good.ware.bonus(Stat::Attack, content))),
            pips: (0, 0),
            about: about(id),
            gain: String::new(),
            price: if character.has_weapon(id, content) {
                Err("shop-purchased")
            } else {
                Ok((Money::Gold, good.price))
            },
            deed: Deed::BuyArms(index),
        })
    });
    let hers = weapons.all.ids().filter(|&id| character.has_weapon(id, content)).map(|id| {
        let level = character.spirit.forging(id, content);
        Card {
            icon: art.frame(weapons.all[id].icon, 0.0),
            title: character.title_of(weapons.all.name(id), lang, content),
            pips: (level, weapons.forge_prices.len()),
            about: about(id),
            gain: gain(&weapons.forge_effects, content),
            price: weapons.forge_prices.get(level as usize).map(|&price| (Money::Gold, price)).ok_or("gallery-done"),
            deed: Deed::Forge(id),
        }
    });
    page.panel(layer::INVENTORY, lang.text("place-smithy"), theme::ACCENT, |panel, kit| {
        let is_forging = kit.tab() % 2 == 1;
        let greeting = Phrase::new(if is_forging { "smithy-forge-greeting" } else { "smithy-greeting" });
        counter(panel, kit, Service::Smithy, greeting, Money::Gold);
        kit.tabs(panel, &["smithy-buy", "smithy-forge"], 300.0);
        let shown: Vec<Card> = if is_forging { hers.collect() } else { for_sale.collect() };
        // One height for both tabs, so that they stay under the pointer.
        panel
            .spawn(Node { height: px(432), align_items: AlignItems::Start, ..default() })
            .with_children(|frame| cards(frame, kit, 4, &shown));
        kit.line(panel, row(16.0), |buttons, kit| {
            kit.back_button(buttons);
            kit.button(buttons, lang.text("menu-inventory"), Press::Go(Screen::Inventory));
        });
    });
}
