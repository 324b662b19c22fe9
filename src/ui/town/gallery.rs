//! The gallery, where star memories buy upgrades.

use super::cards::{Card, Money, cards, counter, gain};
use crate::content::Service;
use crate::game::TownRequest;
use crate::profile::CharacterAction;
use crate::text::Phrase;
use crate::ui::menu::{MenuCommand, Page};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::row;

pub fn build(page: &mut Page) {
    let (Some(hero), lang, art) = (page.ui.hero, page.ui.lang, page.ui.art) else { return };
    let painter = &hero.character.painter;
    let content = &page.ui.game.library.content;
    let upgrades = &content.gallery.upgrades;
    let card = |id| Card {
        icon: art.frame(upgrades[id].icon, 0.0),
        title: upgrades.title(id, lang),
        pips: (painter.level(id, content), upgrades[id].costs.len()),
        about: upgrades.about(id, lang),
        gain: gain(&upgrades[id].effects, content),
        price: painter.cost(id, content).map(|cost| (Money::Memories, cost)).ok_or("gallery-done"),
        action: CharacterAction::Improve(id),
    };
    page.panel(layer::INVENTORY, lang.text("place-gallery"), theme::ACCENT, |panel, ui| {
        counter(panel, ui, Service::Gallery, Phrase::new("gallery-greeting"), Money::Memories);
        cards(panel, ui, 5, &Vec::from_iter(upgrades.ids().map(card)));
        ui.line(panel, row(16.0), |buttons, ui| {
            ui.back_button(buttons);
            ui.button(
                buttons,
                lang.say(&Phrase::new("gallery-reset").with("count", painter.refund(content))),
                MenuCommand::Run(TownRequest::Do(CharacterAction::ResetGallery)),
            );
        });
    });
}
