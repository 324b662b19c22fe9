//! The text field while it is typed in. Bevy does the editing, and turns the input method on with the focus.

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};

use super::{Menu, Modal};
use crate::game::{Game, Screen};
use crate::input::Presses;
use crate::profile::Device;

pub fn follow(
    presses: Presses,
    mut menu: ResMut<Menu>,
    mut game: ResMut<Game>,
    mut focus: ResMut<InputFocus>,
    mut fields: Query<(Entity, &mut EditableText)>,
) {
    let Some((entity, mut field)) = fields.single_mut().ok().filter(|_| menu.modal == Some(Modal::Typing)) else {
        if focus.get().is_some() {
            focus.clear();
        }
        return;
    };
    if focus.get() != Some(entity) {
        field.queue_edit(TextEdit::TextEnd(false));
        return focus.set(entity, FocusCause::Navigated);
    }
    // With the syllable that is being composed, which a click elsewhere would otherwise lose.
    let typed = field.editor.raw_text().to_owned();
    let naming = menu.screen == Some(Screen::Naming);
    *if naming { &mut game.typed_name } else { &mut game.typed_seed } = typed;
    // While a syllable is being composed, Enter and Escape belong to the input method.
    let key = presses.on(Device::Desk).filter(|_| !field.is_composing());
    if matches!(key.as_deref(), Some("Enter" | "NumpadEnter" | "Escape" | "Tab")) || presses.on(Device::Pad).is_some() {
        menu.close();
        // With the name typed, one more press begins.
        menu.focus += usize::from(naming);
    }
}
