//! The blacksmith, who sells the later weapons and forges any.

use bevy::prelude::*;

use super::cards::{Card, Money, cards, counter, gain};
use crate::content::{Service, Ware};
use crate::game::Screen;
use crate::profile::CharacterAction;
use crate::text::Phrase;
use crate::ui::menu::{MenuCommand, Page};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::row;

pub fn build(page: &mut Page) {
    let (Some(hero), lang, art) = (page.ui.hero, page.ui.lang, page.ui.art) else { return };
    let character = &hero.character;
    let content = &page.ui.game.library.content;
    let weapons = &content.weapons;
    let about = |id| weapons.all.about(id, lang);
    let for_sale = content.town.arms.iter().enumerate().filter_map(|(index, good)| {
        let Ware::Weapon(id) = good.ware else { return None };
        let [shot, second] = super::range::damage(id, &page.ui);
        Some(Card {
            icon: art.frame(weapons.all[id].icon, 0.0),
            title: weapons.all.title(id, lang),
            pips: (0, 0),
            about: about(id),
            gain: lang.say(&Phrase::new("smithy-damage").with("shot", shot).with("second", second)),
            price: if character.has_weapon(id, content) {
                Err("shop-purchased")
            } else if !character.has_unlocked(good, content) {
                return None;
            } else {
                Ok((Money::Gold, good.price))
            },
            action: CharacterAction::BuyArms(index),
        })
    });
    let for_sale = Vec::from_iter(for_sale);
    let hers = weapons.all.ids().filter(|&id| character.has_weapon(id, content)).map(|id| {
        let level = character.spirit.forging(id, content);
        Card {
            icon: art.frame(weapons.all[id].icon, 0.0),
            title: character.title_of(weapons.all.name(id), lang, content),
            pips: (level, weapons.forge_prices.len()),
            about: about(id),
            gain: gain(&weapons.forge_effects, content),
            price: weapons.forge_prices.get(level as usize).map(|&price| (Money::Gold, price)).ok_or("gallery-done"),
            action: CharacterAction::Forge(id),
        }
    });
    page.panel(layer::INVENTORY, lang.text("place-smithy"), theme::ACCENT, |panel, ui| {
        let is_forging = ui.tab() % 2 == 1;
        let greeting = Phrase::new(if is_forging { "smithy-forge-greeting" } else { "smithy-greeting" });
        counter(panel, ui, Service::Smithy, greeting, Money::Gold);
        ui.tabs(panel, &["smithy-buy", "smithy-forge"], 300.0);
        let shown: Vec<Card> = if is_forging { hers.collect() } else { for_sale };
        // One height for both tabs, so that they stay under the pointer.
        panel
            .spawn(Node { height: px(432), align_items: AlignItems::Start, ..default() })
            .with_children(|frame| cards(frame, ui, 4, &shown));
        ui.line(panel, row(16.0), |buttons, ui| {
            ui.back_button(buttons);
            ui.button(buttons, lang.text("menu-inventory"), MenuCommand::Go(Screen::Inventory));
            super::range::button(buttons, ui);
        });
    });
}
