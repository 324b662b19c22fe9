//! Dialogs, and listening for a new binding.

use bevy::prelude::*;

use super::{Menu, MenuCommand, Modal, Page};
use crate::game::{Game, Request, TownRequest};
use crate::input::Presses;
use crate::profile::{Character, Control, Device, Settings};
use crate::text::Phrase;

use crate::view::Sounds;

/// So that someone with no such device at hand is never stuck.
const LISTENING_SECONDS: f32 = 6.0;

pub fn build(page: &mut Page) {
    let (lang, bindings) = (page.ui.lang, page.ui.settings.bindings_of(page.ui.seat));
    let (heading, words, yes) = match page.ui.menu.modal.clone() {
        Some(Modal::Listening(control, device)) => {
            let prompt = Phrase::new(if device == Device::KeyboardMouse { "listen-key" } else { "listen-button" });
            (lang.text(control.message()), prompt.with("seconds", LISTENING_SECONDS), None)
        }
        Some(Modal::Clash(control, device, input)) => {
            let other = bindings.clash(control, device, &input).unwrap_or(control);
            let [key, old] = [other, control].map(|control| page.ui.prompts.label(control, device, bindings, lang));
            let words =
                Phrase::new("clash-words").with("key", key).with("old", old).with("other", lang.text(other.message()));
            (lang.text("clash-heading"), words, Some(("clash-swap", MenuCommand::Bind(control, device, input))))
        }
        Some(Modal::ResetBindings) => {
            (lang.text("bind-reset"), Phrase::new("reset-words"), Some(("reset-yes", MenuCommand::ResetBindings)))
        }
        Some(Modal::LeaveRun) => (
            lang.text("leave-heading"),
            Phrase::new(if page.ui.hero.is_some() { "leave-saved-words" } else { "leave-words" }),
            Some(("leave-yes", MenuCommand::Ask(Request::Leave))),
        ),
        Some(Modal::GiveUp) => (
            lang.text("give-up-heading"),
            crate::ui::town::cost_of_defeat(&page.ui),
            Some(("give-up-yes", MenuCommand::Ask(Request::Return))),
        ),
        Some(Modal::SkipFirstSteps) => (
            lang.text("skip-first-steps"),
            Phrase::new("skip-words"),
            Some(("skip-yes", MenuCommand::Run(TownRequest::SkipFirstSteps))),
        ),
        Some(Modal::BotPlays(index)) => {
            let character = page.ui.game.roster.get(index).and_then(|save| save.character.as_ref());
            let words =
                Phrase::new("bot-plays-words").with("name", character.map(Character::title).unwrap_or_default());
            (lang.text("bot-plays-heading"), words, Some(("bot-plays-yes", MenuCommand::Run(TownRequest::Play(index)))))
        }
        Some(Modal::Keyboard(field, capitals)) => return super::keyboard::build(page, field, capitals),
        // The rest are drawn by the page that opens them.
        _ => return,
    };
    page.ask(heading, words, yes);
}

pub fn listen(
    presses: Presses,
    mut menu: ResMut<Menu>,
    mut settings: ResMut<Settings>,
    mut game: ResMut<Game>,
    mut sounds: ResMut<Sounds>,
) {
    // On its first frame, what was pressed is the press that opened it.
    let (Some(Modal::Listening(control, device)), true) = (menu.modal.clone(), menu.is_fresh) else { return };
    let cancels = |device| presses.on(device).as_deref() == Control::Pause.usual(device);
    let binds_pause = control == Control::Pause && cancels(device);
    if menu.since_press > LISTENING_SECONDS || (cancels(Device::KeyboardMouse) || cancels(Device::Pad)) && !binds_pause
    {
        sounds.play("ui_back");
        return menu.close();
    }
    let Some(input) = presses.on(device) else { return };
    let seat = game.co_op.in_menu;
    if !settings.bindings_of(seat).allows(control, device, &input) {
        game.notices.push(Phrase::new("bind-reserved"));
        sounds.play("denied");
        menu.close();
    } else if settings.bindings_of(seat).clash(control, device, &input).is_some() {
        menu.open(Modal::Clash(control, device, input));
    } else {
        settings.bindings_mut(seat).bind(control, device, &input);
        sounds.play("ui_click");
        menu.close();
    }
}
