//! `settings.json`, read as the data files are. Players edit it by hand, so a slip costs only the setting that it is in.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{Bindings, Control, Device, Dial, ScreenMode, Settings};
use crate::content::reader::{Fields, Node};
use crate::text::{Lang, Phrase};

const MOST_FRAME_CAP: u32 = 1000;

/// Whether a device has a key or a button of this name.
pub type IsInput = fn(&str, Device) -> bool;

/// Each with the name that it is saved under.
fn by_name<T: Serialize>(all: impl IntoIterator<Item = T>) -> Vec<(String, T)> {
    let name = |value: &T| serde_json::json!(value).as_str().unwrap_or_default().to_owned();
    all.into_iter().map(|value| (name(&value), value)).collect()
}

/// The nearest whole number that is allowed.
fn within(node: Node, allowed: RangeInclusive<u32>) -> Option<u32> {
    let (least, most) = allowed.into_inner();
    let typed = node.as_number();
    if !typed.is_some_and(|typed| (least.into()..=most.into()).contains(&typed)) {
        node.warn(Phrase::new("problem-number").with("least", least).with("most", most));
    }
    Some((typed?.round() as u32).clamp(least, most))
}

impl Settings {
    pub(crate) fn read(fields: &Fields, is_input: IsInput) -> Self {
        let usual = Self::default();
        let number = |key, allowed| fields.get(key).and_then(|node| within(node, allowed));
        let dial = |key, dial: Dial| number(key, dial.range()).unwrap_or(usual.percent(dial));
        let ([smallest, .., largest], [_, slowest, ..]) = (Self::INTERFACE_SCALES, Self::FRAME_CAPS);
        let frame_cap = fields.get("frame_cap").filter(|node| node.as_number() != Some(0.0));
        let flag = |key| fields.get(key).and_then(Node::checked_flag);
        let screen_mode = fields.get("screen_mode").and_then(|node| node.one_of(&by_name(ScreenMode::ALL)));
        let bindings = |key| fields.get(key).map(|node| node.object(|fields| Bindings::read(fields, is_input)));
        Self {
            language: fields.get("language").and_then(|node| node.one_of(&by_name(Lang::ALL))),
            pack_language: fields.get("pack_language").map(Node::text).filter(|code| !code.is_empty()),
            screen_mode: screen_mode.unwrap_or(usual.screen_mode),
            music: dial("music", Dial::Music),
            effects: dial("effects", Dial::Effects),
            game_speed: dial("game_speed", Dial::GameSpeed),
            dead_zone: dial("dead_zone", Dial::DeadZone),
            gentle_clock: dial("gentle_clock", Dial::GentleClock),
            screen_shake: flag("screen_shake").unwrap_or(usual.screen_shake),
            damage_numbers: flag("damage_numbers").unwrap_or(usual.damage_numbers),
            flashing: flag("flashing").unwrap_or(usual.flashing),
            vsync: flag("vsync").unwrap_or(usual.vsync),
            low_graphics: flag("low_graphics"),
            particles: flag("particles").unwrap_or(usual.particles),
            auto_fire: flag("auto_fire").unwrap_or(usual.auto_fire),
            double_tap_dash: flag("double_tap_dash").unwrap_or(usual.double_tap_dash),
            on_screen_pad: flag("on_screen_pad").unwrap_or(usual.on_screen_pad),
            mouse_on_hud: flag("mouse_on_hud").unwrap_or(usual.mouse_on_hud),
            colour_blind: flag("colour_blind").unwrap_or(usual.colour_blind),
            way_out: flag("way_out").unwrap_or(usual.way_out),
            interface_scale: number("interface_scale", smallest..=largest).unwrap_or(usual.interface_scale),
            frame_cap: frame_cap.and_then(|node| within(node, slowest..=MOST_FRAME_CAP)).unwrap_or(usual.frame_cap),
            confine_pointer: flag("confine_pointer").unwrap_or(usual.confine_pointer),
            rumble: dial("rumble", Dial::Rumble),
            bindings: bindings("bindings").unwrap_or_default(),
            partner_bindings: bindings("partner_bindings").unwrap_or_default(),
        }
    }
}

impl Bindings {
    fn read(fields: &Fields, is_input: IsInput) -> Self {
        let controls = by_name(Control::every());
        let names = Vec::from_iter(controls.iter().map(|(name, _)| name.clone()));
        let bound = |(key, node): (&str, Node), device| {
            let Some(&(_, control)) = controls.iter().find(|(name, _)| name.eq_ignore_ascii_case(key.trim())) else {
                node.called("action").error(Node::unknown(key, &names).with("typed", key));
                return None;
            };
            let input = Some(node.text()).filter(|input| !input.is_empty())?;
            if !is_input(&input, device) {
                let example = Control::Flap.usual(device).unwrap_or_default();
                node.error(Phrase::new("problem-unknown-input").with("typed", &input).with("example", example));
                return None;
            }
            Some((control, input))
        };
        let [keyboard, pad] = [("keyboard", Device::KeyboardMouse), ("pad", Device::Pad)].map(|(key, device)| {
            let members = fields.get(key).map(Node::members).unwrap_or_default();
            members.into_iter().filter_map(|member| bound(member, device)).collect()
        });
        let mut bindings = Self { keyboard, pad, swap_sticks: fields.flag("swap_sticks") };
        bindings.make_room_for_swap();
        bindings
    }
}
