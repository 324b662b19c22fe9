//! What to call each control on screen: its current binding, on the device last used.

use bevy::prelude::*;

use super::keycaps::Keycaps;
use super::{InUse, PartnerPad};
use crate::game::Game;
use crate::profile::{Bindings, Control, Device, Settings};
use crate::text::Lang;

/// By USB vendor id.
const PAD_MAKERS: [(u16, &str); 2] = [(0x054c, "input-playstation"), (0x057e, "input-nintendo")];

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
    keycaps: Keycaps,
    /// Of the messages for her pad's buttons, unless they are an Xbox pad's.
    pad_prefix: Option<&'static str>,
}

impl Prompts {
    pub fn seat(&self, seat: usize) -> &Self {
        self.partner.as_deref().filter(|_| seat > 0).unwrap_or(self)
    }

    pub fn partner_has_pad(&self) -> bool {
        self.partner.is_some()
    }

    fn on(in_use: InUse, keycaps: &Keycaps, pad: Option<&Gamepad>, bindings: &Bindings, lang: Lang) -> Self {
        let maker = PAD_MAKERS.into_iter().find(|&(vendor, _)| pad.and_then(Gamepad::vendor_id) == Some(vendor));
        let blank = Self { in_use, keycaps: keycaps.clone(), pad_prefix: maker.map(|(_, prefix)| prefix), ..default() };
        let label = |control| blank.label(control, in_use.device, bindings, lang);
        let (walk, aim) = match in_use.device {
            Device::Pad => (label(Control::Up), label(Control::AimUp)),
            Device::KeyboardMouse => (
                [Control::Up, Control::Left, Control::Down, Control::Right].map(label).join(" "),
                lang.text("key-mouse"),
            ),
        };
        Self { labels: Control::every().map(label).to_vec(), walk, aim, ..blank }
    }

    /// As it is printed on her own keyboard or pad.
    pub(crate) fn label(&self, control: Control, device: Device, bindings: &Bindings, lang: Lang) -> String {
        let printed = bindings.input(control, device).and_then(|input| match device {
            Device::KeyboardMouse => self.keycaps.of(input).map(String::from),
            Device::Pad => lang.about(self.pad_prefix?, input),
        });
        printed.unwrap_or_else(|| label_of(control, device, bindings, lang))
    }

    pub(crate) fn retry_key(&self) -> char {
        self.keycaps.of("KeyR").unwrap_or('R')
    }

    pub fn of(&self, control: Control) -> &str {
        self.labels.get(control as usize).map_or("", String::as_str)
    }
}

/// As it is printed on a US keyboard or an Xbox pad.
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
    (keycaps, pads): (Res<Keycaps>, Query<(Entity, Ref<Gamepad>)>),
    mut prompts: ResMut<Prompts>,
) {
    let has_new_device = keycaps.is_changed() || pads.iter().any(|(_, pad)| pad.is_added());
    if !settings.is_changed() && !in_use.is_changed() && !game.is_changed() && !partner.is_changed() && !has_new_device
    {
        return;
    }
    let pad = |id: Option<Entity>| Some(pads.get(id?).ok()?.1.into_inner());
    // The settings name a pad's buttons before any has been pressed.
    let hers = in_use.pad.or(pads.iter().map(|(id, _)| id).find(|&id| partner.pad != Some(id)));
    let on_pad = InUse { device: Device::Pad, touch: false, pad: partner.pad };
    let partner = partner
        .pad
        .map(|_| Box::new(Prompts::on(on_pad, &keycaps, pad(partner.pad), &settings.partner_bindings, game.lang)));
    prompts.set_if_neq(Prompts { partner, ..Prompts::on(*in_use, &keycaps, pad(hers), &settings.bindings, game.lang) });
}
