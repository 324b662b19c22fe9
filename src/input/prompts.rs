//! What to call each control on screen: its current binding, on the device last used.

use bevy::prelude::*;

use super::{InUse, PartnerPad};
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
    /// The second player's, while she has a pad.
    partner: Option<Box<Prompts>>,
}

impl Prompts {
    pub fn seat(&self, seat: usize) -> &Self {
        self.partner.as_deref().filter(|_| seat > 0).unwrap_or(self)
    }

    pub fn partner_has_pad(&self) -> bool {
        self.partner.is_some()
    }

    fn on(in_use: InUse, bindings: &Bindings, lang: Lang) -> Self {
        let label = |control| label_of(control, in_use.device, bindings, lang);
        let (walk, aim) = match in_use.device {
            Device::Pad => (label(Control::Up), label(Control::AimUp)),
            Device::KeyboardMouse => (
                [Control::Up, Control::Left, Control::Down, Control::Right].map(label).join(" "),
                lang.text("key-mouse"),
            ),
        };
        Self { labels: Control::every().map(label).to_vec(), walk, aim, in_use, partner: None }
    }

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

pub fn relabel(
    (settings, game): (Res<Settings>, Res<Game>),
    (in_use, partner): (Res<InUse>, Res<PartnerPad>),
    mut prompts: ResMut<Prompts>,
) {
    if !settings.is_changed() && !in_use.is_changed() && !game.is_changed() && !partner.is_changed() {
        return;
    }
    let on_pad = InUse { device: Device::Pad, touch: false, pad: partner.pad };
    let partner = partner.pad.map(|_| Box::new(Prompts::on(on_pad, &settings.partner_bindings, game.lang)));
    prompts.set_if_neq(Prompts { partner, ..Prompts::on(*in_use, &settings.bindings, game.lang) });
}
