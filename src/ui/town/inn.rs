//! The inn.

use super::{gold, keeper_of, purse, speech};
use crate::content::Service;
use crate::game::TownRequest;
use crate::profile::CharacterAction;
use crate::text::{Phrase, percentage};
use crate::ui::menu::{MenuCommand, Page};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::{picture, row};

pub fn build(page: &mut Page) {
    let (Some(hero), lang) = (page.ui.hero, page.ui.lang) else { return };
    let town = &page.ui.game.library.content.town;
    let price = gold(town.inn_price, lang);
    page.panel(layer::INVENTORY, lang.text("place-inn"), theme::ACCENT, |panel, ui| {
        panel.spawn(picture(ui.art.gear("bed"), 9.0));
        purse(panel, ui, &hero.character);
        speech(panel, ui, keeper_of(Service::Inn, ui), 900.0, Phrase::new("inn-greeting").with("gold", &price));
        panel.spawn(ui.font.text(
            lang.say(&Phrase::new("inn-note").with("percent", percentage(town.least_health))),
            24.0,
            theme::FAINT,
        ));
        ui.line(panel, row(16.0), |buttons, ui| {
            ui.button(
                buttons,
                lang.say(&Phrase::new("inn-rest").with("gold", &price)),
                MenuCommand::Run(TownRequest::Do(CharacterAction::Rest)),
            );
            ui.back_button(buttons);
        });
    });
}
