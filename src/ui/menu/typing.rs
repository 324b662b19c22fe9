//! The text field while it is typed in. Bevy does the editing, and turns the input method on with the focus.

use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};

use super::{Menu, MenuCommand, Modal};
use crate::game::Game;
use crate::input::Presses;
use crate::profile::{Device, LONGEST_NAME};
use crate::ui::widgets::row;

/// Which text field is meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Name,
    Seed,
    Email,
    Password,
}

impl Field {
    pub(super) fn text(self, game: &Game) -> &str {
        [&game.typed_name, &game.typed_seed, &game.online.typed_email, &game.online.typed_password][self as usize]
    }

    fn text_mut(self, game: &mut Game) -> &mut String {
        match self {
            Field::Name => &mut game.typed_name,
            Field::Seed => &mut game.typed_seed,
            Field::Email => &mut game.online.typed_email,
            Field::Password => &mut game.online.typed_password,
        }
    }

    pub(super) fn shown(self, game: &Game) -> String {
        if self == Field::Password { "•".repeat(self.text(game).chars().count()) } else { self.text(game).to_owned() }
    }

    pub(super) fn longest(self) -> usize {
        if matches!(self, Field::Name | Field::Seed) { LONGEST_NAME } else { 254 }
    }

    pub(super) fn frame(self) -> Node {
        let width = px(if matches!(self, Field::Name | Field::Seed) { 440 } else { 660 });
        Node { width, height: px(42), padding: UiRect::horizontal(px(12)), overflow: Overflow::clip(), ..row(0.0) }
    }

    /// Adds a letter, or with none rubs out the last.
    pub(super) fn press(self, letter: Option<char>, game: &mut Game) {
        let text = self.text_mut(game);
        match letter {
            Some(letter) => text.extend((text.chars().count() < self.longest()).then_some(letter)),
            None => _ = text.pop(),
        }
    }
}

/// What is shown in place of a password.
#[derive(Component)]
pub struct Dots;

pub fn follow(
    presses: Presses,
    mut menu: ResMut<Menu>,
    mut game: ResMut<Game>,
    mut focus: ResMut<InputFocus>,
    mut editors: Query<(Entity, &mut EditableText)>,
    mut dots: Query<&mut Text, With<Dots>>,
    mut last_key: Local<Option<String>>,
) {
    let (Ok((entity, mut editor)), Some(Modal::Typing(field)), true) =
        (editors.single_mut(), menu.modal.clone(), menu.is_fresh)
    else {
        if focus.get().is_some() {
            focus.clear();
        }
        *last_key = None;
        return;
    };
    if focus.get() != Some(entity) {
        editor.queue_edit(TextEdit::TextEnd(false));
        return focus.set(entity, FocusCause::Navigated);
    }
    // With the syllable that is being composed, which a click elsewhere would otherwise lose.
    *field.text_mut(&mut game) = editor.editor.raw_text().to_owned();
    dots.iter_mut().for_each(|mut dots| dots.0 = field.shown(&game) + "|");
    // While a syllable is being composed, Enter and Escape belong to the input method.
    let key = presses.on(Device::KeyboardMouse).filter(|_| !editor.is_composing());
    let key = key.filter(|key| matches!(key.as_str(), "Enter" | "NumpadEnter" | "Escape" | "Tab"));
    *last_key = last_key.take().or(key).or(presses.on(Device::Pad));
    // Letters that came in the same frame as Enter have yet to reach the text.
    let Some(key) = last_key.take_if(|_| editor.pending_edits.is_empty()) else { return };
    menu.close();
    // On to the next field, or to the button that one more press takes.
    if field == Field::Name || field != Field::Seed && key != "Escape" {
        menu.focus += 1;
        if let Some(MenuCommand::Open(next @ Modal::Typing(_))) = menu.focused().cloned() {
            menu.open(next);
        }
    }
}
