//! The pause menu, in a stage or in town.

use super::menu::{Modal, Page, Press};
use super::theme::{self, layer};
use crate::game::Screen;
use crate::text::Phrase;

pub fn build(page: &mut Page) {
    page.panel(layer::PAUSE, page.kit.lang.text("pause-heading"), theme::ACCENT, |panel, kit| {
        let (lang, resume) = (kit.lang, kit.way_back());
        if let Some(arena) = kit.session.map(|session| session.sim.arena()) {
            let place = Phrase::new(if arena.stage.wave.is_some() { "pause-wave" } else { "pause-where" })
                .with("stage", arena.stage.number)
                .with("name", arena.stage.title(lang));
            panel.spawn(kit.font.text(lang.say(&place.with("seed", arena.seed)), 26.0, theme::FAINT));
        }
        kit.button(panel, lang.text("menu-resume"), resume);
        if kit.session.is_some() {
            kit.retry_button(panel);
        }
        if kit.hero.is_some() && kit.session.is_none_or(|session| session.takes_choices()) {
            kit.button(panel, lang.text("menu-inventory"), Press::Go(Screen::Inventory));
        }
        kit.button(panel, lang.text("menu-settings"), Press::Go(Screen::Settings));
        kit.button(panel, lang.text("menu-help"), Press::Go(Screen::Help));
        if kit.hero.is_some_and(|hero| hero.character.guide.has_more(&kit.game.library.content)) {
            kit.button(panel, lang.text("skip-first-steps"), Press::Open(Modal::SkipFirstSteps));
        }
        if kit.hero.is_some() && kit.session.is_some() {
            kit.button(panel, lang.text("menu-to-town"), Press::Open(Modal::GiveUp));
        }
        kit.leave_button(panel, kit.session.is_some());
        if let Some(session) = kit.session {
            super::boons::held(panel, kit, &session.sim.player().loadout);
        }
    });
}
