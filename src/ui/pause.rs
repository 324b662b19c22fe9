//! The pause menu.

use super::menu::{Page, Press};
use super::theme::{self, layer};
use crate::game::{Request, Screen};
use crate::text::Phrase;

pub fn build(page: &mut Page) {
    page.panel(layer::PAUSE, page.kit.lang.text("pause-heading"), theme::ACCENT, |panel, kit| {
        let (Some(session), lang) = (kit.session, kit.lang) else { return };
        let arena = session.sim.arena();
        let place = Phrase::new("pause-where").with("stage", arena.stage.number).with("name", arena.stage.title(lang));
        panel.spawn(kit.font.text(lang.say(&place.with("seed", arena.seed)), 26.0, theme::FAINT));
        kit.button(panel, lang.text("menu-resume"), Press::Go(Screen::Playing));
        kit.button(panel, format!("{}  [R]", lang.text("menu-retry")), Press::Ask(Request::Retry));
        kit.button(panel, lang.text("menu-help"), Press::Go(Screen::Help));
        kit.sound_button(panel);
        kit.button(panel, lang.text("menu-language"), Press::NextLanguage);
        kit.button(panel, lang.text("menu-title"), Press::Ask(Request::Leave));
        kit.on_back(Press::Go(Screen::Playing));
    });
}
