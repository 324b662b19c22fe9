//! The gallery, where star memories buy upgrades.

use super::cards::{Card, Money, cards, counter, gain};
use crate::content::Service;
use crate::game::Errand;
use crate::profile::Deed;
use crate::text::Phrase;
use crate::ui::menu::{Page, Press};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::row;

pub fn build(page: &mut Page) {
    let (Some(hero), lang, art) = (page.kit.hero, page.kit.lang, page.kit.art) else { return };
    let (painter, content) = (&hero.character.painter, &page.kit.game.library.content);
    let upgrades = &content.gallery.upgrades;
    let card = |id| Card {
        icon: art.frame(upgrades[id].icon, 0.0),
        title: upgrades.title(id, lang),
        pips: (painter.level(id, content), upgrades[id].costs.len()),
        about: upgrades.about(id, lang),
        gain: gain(&upgrades[id].effects, content),
        price: painter.cost(id, content).map(|cost| (Money::Memories, cost)).ok_or("gallery-done"),
        deed: Deed::Improve(id),
    };
    page.panel(layer::INVENTORY, lang.text("place-gallery"), theme::ACCENT, |panel, kit| {
        counter(panel, kit, Service::Gallery, Phrase::new("gallery-greeting"), Money::Memories);
        cards(panel, kit, 5, &Vec::from_iter(upgrades.ids().map(card)));
        kit.line(panel, row(16.0), |buttons, kit| {
            kit.back_button(buttons);
            kit.button(
                buttons,
                lang.say(&Phrase::new("gallery-reset").with("count", painter.refund(content))),
                Press::Run(Errand::Do(Deed::ResetGallery)),
            );
        });
    });
}
