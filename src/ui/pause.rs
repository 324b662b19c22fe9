//! The pause menu.

use super::menu::{Modal, Page, Press};
use super::theme::{self, layer};
use crate::game::Screen;
use crate::text::Phrase;

pub fn build(page: &mut Page) {
    page.panel(layer::PAUSE, page.kit.lang.text("pause-heading"), theme::ACCENT, |panel, kit| {
        let (Some(session), lang) = (kit.session, kit.lang) else { return };
        let arena = session.sim.arena();
        let place = Phrase::new("pause-where").with("stage", arena.stage.number).with("name", arena.stage.title(lang));
        panel.spawn(kit.font.text(lang.say(&place.with("seed", arena.seed)), 26.0, theme::FAINT));
        kit.button(panel, lang.text("menu-resume"), Press::Go(Screen::Playing));
        kit.retry_button(panel);
        kit.button(panel, lang.text("menu-settings"), Press::Go(Screen::Settings));
        kit.button(panel, lang.text("menu-help"), Press::Go(Screen::Help));
        kit.button(panel, lang.text("menu-title"), Press::Open(Modal::LeaveRun));
        kit.on_back(Press::Go(Screen::Playing));
    });
}
