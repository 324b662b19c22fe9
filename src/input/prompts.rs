//! What to call each control on screen: its current binding, on the device last used.

use bevy::prelude::*;

use super::InUse;
use crate::game::Game;
use crate::profile::{Bindings, Control, Device, Settings};
use crate::text::Lang;

/// The on-screen name of each control, for the device in use.
#[derive(Resource, Default, PartialEq)]
pub struct Prompts {
    /// By [`Control`].
    labels: Vec<String>,
    pub walk: String,
    pub aim: String,
    pub in_use: InUse,
}

impl Prompts {
    pub fn of(&self, control: Control) -> &str {
        self.labels.get(control as usize).map_or("", String::as_str)
    }
}

pub fn label_of(control: Control, device: Device, bindings: &Bindings, lang: Lang) -> String {
    let Some(input) = bindings.input(control, device) else {
        return lang.text(if Control::WALK.contains(&control) != bindings.swap_sticks {
            "input-left-stick"
        } else {
            "input-right-stick"
        });
    };
    let bare = input.strip_prefix("Key").or(input.strip_prefix("Digit")).unwrap_or(input);
    lang.about("input", input).unwrap_or_else(|| bare.replace("Numpad", "Num ").chars().take(14).collect())
}

pub fn relabel(settings: Res<Settings>, in_use: Res<InUse>, game: Res<Game>, mut prompts: ResMut<Prompts>) {
    if !settings.is_changed() && !in_use.is_changed() && !game.is_changed() {
        return;
    }
    let label = |control| label_of(control, in_use.device, &settings.bindings, game.lang);
    let (walk, aim) = match in_use.device {
        Device::Pad => (label(Control::Up), label(Control::AimUp)),
        Device::KeyboardMouse => (
            [Control::Up, Control::Left, Control::Down, Control::Right].map(label).join(" "),
            game.lang.text("key-mouse"),
        ),
    };
    prompts.set_if_neq(Prompts { labels: Control::every().map(label).to_vec(), walk, aim, in_use: *in_use });
}
