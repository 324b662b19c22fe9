//! The inn.

use super::{gold, keeper_of, purse, speech};
use crate::content::Service;
use crate::game::Errand;
use crate::profile::Deed;
use crate::text::Phrase;
use crate::ui::menu::{Page, Press};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::{picture, row};

pub fn build(page: &mut Page) {
    let (Some(hero), lang) = (page.kit.hero, page.kit.lang) else { return };
    let town = &page.kit.game.library.content.town;
    let price = gold(town.inn_price, lang);
    page.panel(layer::INVENTORY, lang.text("place-inn"), theme::ACCENT, |panel, kit| {
        panel.spawn(picture(kit.art.gear("bed"), 9.0));
        purse(panel, kit, &hero.character);
        speech(panel, kit, keeper_of(Service::Inn, kit), 900.0, Phrase::new("inn-greeting").with("gold", &price));
        panel.spawn(kit.font.text(
            lang.say(&Phrase::new("inn-note").with("percent", (town.least_health * 100.0).round())),
            24.0,
            theme::FAINT,
        ));
        kit.line(panel, row(16.0), |buttons, kit| {
            kit.button(
                buttons,
                lang.say(&Phrase::new("inn-rest").with("gold", &price)),
                Press::Run(Errand::Do(Deed::Rest)),
            );
            kit.back_button(buttons);
        });
    });
}
