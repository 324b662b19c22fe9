//! The pause menu, in a stage or in town.

use super::menu::{MenuCommand, Modal, Page};
use super::theme::{self, layer};
use crate::game::Screen;
use crate::text::Phrase;

pub fn build(page: &mut Page) {
    page.panel(layer::PAUSE, page.ui.lang.text("pause-heading"), theme::ACCENT, |panel, ui| {
        let lang = ui.lang;
        let resume = ui.way_back();
        if let Some(setup) = ui.session.map(|session| session.sim.setup()) {
            let place = Phrase::new(if setup.stage.wave.is_some() { "pause-wave" } else { "pause-where" })
                .with("stage", setup.stage.number)
                .with("name", setup.stage.title(lang));
            panel.spawn(ui.font.text(lang.say(&place.with("seed", setup.seed)), 26.0, theme::FAINT));
        }
        super::join::missing_pad(panel, ui);
        ui.button(panel, lang.text("menu-resume"), resume);
        if ui.session.is_some() {
            ui.retry_button(panel);
        }
        if ui.hero.is_some() && ui.session.is_none_or(|session| session.takes_choices()) {
            ui.button(panel, lang.text("menu-inventory"), MenuCommand::Go(Screen::Inventory));
        }
        ui.button(panel, lang.text("menu-settings"), MenuCommand::Go(Screen::Settings));
        ui.button(panel, lang.text("menu-help"), MenuCommand::Go(Screen::Help));
        if ui.hero.is_some_and(|hero| hero.character.guide.has_more(&ui.game.library.content)) {
            ui.button(panel, lang.text("skip-first-steps"), MenuCommand::Open(Modal::SkipFirstSteps));
        }
        if ui.hero.is_some() && ui.session.is_some() {
            ui.button(panel, lang.text("menu-to-town"), MenuCommand::Open(Modal::GiveUp));
        }
        super::join::seat_button(panel, ui);
        ui.leave_button(panel, ui.session.is_some());
        if let Some(session) = ui.session {
            super::boons::held(
                panel,
                ui,
                &session.sim.players().iter().nth(ui.seat).unwrap_or(session.sim.player()).loadout,
            );
        }
    });
}
