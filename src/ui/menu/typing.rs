//! The text field while it is typed in. Bevy does the editing, and turns the input method on with the focus.

use bevy::clipboard::Clipboard;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};
use bevy::window::PrimaryWindow;
use unicode_normalization::UnicodeNormalization;

use super::{Menu, MenuCommand, Modal, hangul};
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
        let last = text.pop();
        let tail = match letter {
            Some(letter) => hangul::typed(last, letter),
            None => last.and_then(hangul::rubbed).into_iter().collect(),
        };
        if text.chars().count() + tail.chars().count() <= self.longest() {
            text.push_str(&tail);
        } else {
            text.extend(last);
        }
    }
}

/// What is shown in place of a password.
#[derive(Component)]
pub struct Dots;

/// Where Bevy's editing is not what a field of one line needs.
pub fn mend_input(
    (menu, keys): (Res<Menu>, Res<ButtonInput<Key>>),
    mut typed: MessageReader<KeyboardInput>,
    mut clipboard: ResMut<Clipboard>,
    mut editors: Query<&mut EditableText>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
) {
    let (Ok(mut editor), Some(&Modal::Typing(field))) = (editors.single_mut(), menu.modal()) else {
        return typed.clear();
    };
    // Bevy takes any key with Alt for a shortcut, but Option, and Ctrl with Alt, are how many layouts type an @.
    let texts = typed.read().filter(|key| key.state.is_pressed()).filter_map(|key| key.text.clone());
    for text in texts.filter(|_| keys.pressed(Key::Alt) && !keys.pressed(Key::Super)) {
        if !text.contains(|letter: char| letter.is_ascii_alphanumeric() || letter.is_control()) {
            editor.queue_edit(TextEdit::Insert(text));
        }
    }
    if field == Field::Password {
        // An input method would show it in its own window, and remember it.
        window.reborrow().map_unchanged(|window| &mut window.ime_enabled).set_if_neq(false);
        editor.pending_edits.retain(|edit| !matches!(edit, TextEdit::Copy | TextEdit::Cut));
    }
    // Bevy would paste the line's end too, and nothing at all of a text that is too long.
    while let Some(place) = editor.pending_edits.iter().position(|edit| matches!(edit, TextEdit::Paste)) {
        let text = clipboard.fetch_text().poll_result().and_then(Result::ok).unwrap_or_default();
        let line = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        let letters = line.nfc().filter(|letter| !letter.is_control()).take(field.longest());
        let edits = letters.map(|letter| TextEdit::Insert(letter.to_string().into()));
        editor.pending_edits.splice(place..=place, edits);
    }
}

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
