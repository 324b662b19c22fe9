//! What is printed on the keys. Bindings are to places, so that on an AZERTY keyboard `KeyW` is the Z.

use std::collections::BTreeMap;

use bevy::ecs::system::NonSendMarker;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowFocused;
use winit::keyboard::PhysicalKey;
use winit::platform::scancode::PhysicalKeyExtScancode;

/// The keys beside the letters that layouts move about. Digits are not, since every layout prints them in one place.
const SIGNS: &str =
    "Backquote Backslash BracketLeft BracketRight Comma Equal IntlBackslash Minus Period Quote Semicolon Slash";
const LAST_LATIN: char = '\u{24f}';

/// By the key's name in the settings.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct Keycaps(BTreeMap<String, char>);

impl Keycaps {
    pub(super) fn of(&self, key: &str) -> Option<char> {
        self.0.get(key).copied()
    }

    /// A keyboard for another script has the Latin letters printed on it too, in their usual places.
    fn note(&mut self, key: String, types: char) {
        if !('!'..=LAST_LATIN).contains(&types) {
            self.0.remove(&key);
        } else if key.starts_with("Key") || SIGNS.split(' ').any(|sign| sign == key) {
            let mut capitals = types.to_uppercase();
            self.0.insert(key, if capitals.len() == 1 { capitals.next().unwrap_or(types) } else { types });
        }
    }
}

/// This works on every desktop, and follows a change of layout at once.
pub fn learn(mut typed: MessageReader<KeyboardInput>, held: Res<ButtonInput<Key>>, mut keycaps: ResMut<Keycaps>) {
    let modifiers = [Key::Shift, Key::Control, Key::Alt, Key::AltGraph, Key::Super];
    let is_plain = !held.any_pressed(modifiers.clone()) && !held.any_just_released(modifiers);
    for key in typed.read().filter(|key| key.state.is_pressed() && is_plain) {
        if let Key::Character(text) = &key.logical_key {
            let mut known = keycaps.clone();
            text.parse().into_iter().for_each(|types| known.note(format!("{:?}", key.key_code), types));
            keycaps.set_if_neq(known);
        }
    }
}

/// Where the system tells its layout, the labels are right before any key is pressed.
pub fn follow_keyboard_layout(app: &mut App) {
    let gained_focus = |mut focus: MessageReader<WindowFocused>| focus.read().last().is_some_and(|last| last.focused);
    app.add_systems(First, ask_the_system.run_if(run_once.or_eager(gained_focus)));
}

fn ask_the_system(mut keycaps: ResMut<Keycaps>, _: NonSendMarker) {
    let mut known = keycaps.clone();
    for (scancode, types) in layout().unwrap_or_default() {
        if let PhysicalKey::Code(key) = PhysicalKey::from_scancode(scancode) {
            known.note(format!("{key:?}"), types);
        }
    }
    keycaps.set_if_neq(known);
}

/// What each scancode types by itself.
#[cfg(target_os = "linux")]
fn layout() -> Option<Vec<(u32, char)>> {
    use x11rb::protocol::xproto::ConnectionExt;

    // X11 numbers its keys from 8, and its symbols for Latin-1 are those characters.
    let keys = x11rb::connect(None).ok()?.0.get_keyboard_mapping(8, 88).ok()?.reply().ok()?;
    let symbols = (0..).zip(keys.keysyms.chunks(usize::from(keys.keysyms_per_keycode).max(1)));
    Some(symbols.filter_map(|(scancode, symbols)| Some((scancode, u8::try_from(symbols[0]).ok()?.into()))).collect())
}

#[cfg(windows)]
fn layout() -> Option<Vec<(u32, char)>> {
    use winsafe::MapVirtualKey;
    use winsafe::co::MAPVK;

    // The high bits mark a dead key.
    let types = |scancode| MapVirtualKey(MapVirtualKey(scancode, MAPVK::VSC_TO_VK), MAPVK::VK_TO_CHAR) & 0xffff;
    Some((1..88).filter_map(|scancode| Some((scancode, char::from_u32(types(scancode))?))).collect())
}

#[cfg(not(any(target_os = "linux", windows)))]
fn layout() -> Option<Vec<(u32, char)>> {
    None
}
