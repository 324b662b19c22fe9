//! The actions, and the input maps that the settings make for them.
//! Keys are physical, so they work under any layout or input method.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;
use serde::de::DeserializeOwned;

use super::seats::Seat;
use super::{InUse, PartnerPad};
use crate::profile::{Control, Device, Dial, Settings};
use crate::sim::Button;

pub const WHEEL_UP: &str = "WheelUp";
pub const WHEEL_DOWN: &str = "WheelDown";

/// An input as leafwing tracks it. It has nothing to do with the data's `Action`.
#[derive(Actionlike, Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
pub enum Action {
    #[actionlike(DualAxis)]
    WalkStick,
    #[actionlike(DualAxis)]
    AimStick,
    /// A [`Control`], by its number.
    Bound(u8),
}

impl From<Control> for Action {
    fn from(control: Control) -> Self {
        Action::Bound(control as u8)
    }
}

/// The button of a command that a control presses.
pub fn button_of(control: Control) -> Option<Button> {
    Some(match control {
        Control::Fire => Button::Fire,
        Control::Flap => Button::Flap,
        Control::Skill1 => Button::Skill1,
        Control::Skill2 => Button::Skill2,
        Control::Skill3 => Button::Skill3,
        Control::HealthPotion => Button::HealthPotion,
        Control::ManaPotion => Button::ManaPotion,
        Control::Interact | Control::Draw => Button::Interact,
        Control::Dash => Button::Dash,
        Control::Summon => Button::Summon,
        Control::Soul => Button::Soul,
        Control::Swap => Button::Swap,
        Control::Warp => Button::Warp,
        _ => return None,
    })
}

/// These cannot be rebound.
#[derive(Actionlike, Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
pub enum MenuAction {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Pause,
    Retry,
    Fullscreen,
    Meter,
}

pub fn rebind(
    (settings, in_use, partner): (Res<Settings>, Res<InUse>, Res<PartnerPad>),
    mut seats: Query<(
        &Seat,
        &mut InputMap<Action>,
        &mut InputMap<MenuAction>,
        &mut ActionState<Action>,
        &mut ActionState<MenuAction>,
    )>,
) {
    if !settings.is_changed() && !in_use.is_changed() && !partner.is_changed() {
        return;
    }
    for (&Seat(seat), mut play, mut menu, mut playing, mut choosing) in &mut seats {
        let pad = if seat == 0 { in_use.pad } else { partner.pad.filter(|_| partner.is_armed) };
        // A map that names no pad would listen to any, and so to the other player's.
        let has_device = |device| match device {
            Device::KeyboardMouse => seat == 0,
            Device::Pad => pad.is_some() || seat == 0 && partner.pad.is_none(),
        };
        (*play, *menu) = (play_map(&settings, seat, has_device), menu_map(has_device));
        if let Some(pad) = pad {
            play.set_gamepad(pad);
            menu.set_gamepad(pad);
        } else if partner.is_changed() {
            // What a map has lost would otherwise stay as it last was.
            (*playing, *choosing) = default();
        }
    }
}

/// An input by its name in the settings, which is its variant's name.
fn named<T: DeserializeOwned>(name: &str) -> Option<T> {
    serde_json::from_value(name.into()).ok()
}

fn parse(name: &str, device: Device) -> Option<Box<dyn Buttonlike>> {
    Some(match (device, name.strip_prefix("Mouse")) {
        (Device::Pad, _) => Box::new(named::<GamepadButton>(name)?),
        _ if name == WHEEL_UP => Box::new(MouseScrollDirection::UP),
        _ if name == WHEEL_DOWN => Box::new(MouseScrollDirection::DOWN),
        (_, Some(button)) => Box::new(named::<MouseButton>(button)?),
        (_, None) => Box::new(named::<KeyCode>(name)?),
    })
}

/// Whether a device has a key or a button of this name.
pub fn is_input(name: &str, device: Device) -> bool {
    parse(name, device).is_some()
}

fn play_map(settings: &Settings, seat: usize, has_device: impl Fn(Device) -> bool) -> InputMap<Action> {
    let (bindings, dead_zone) = (settings.bindings_of(seat), settings.share(Dial::DeadZone));
    let (walk, aim) = if bindings.swap_sticks {
        (GamepadStick::RIGHT, GamepadStick::LEFT)
    } else {
        (GamepadStick::LEFT, GamepadStick::RIGHT)
    };
    let mut map = InputMap::default();
    for (action, stick) in
        [(Action::WalkStick, walk), (Action::AimStick, aim)].into_iter().filter(|_| has_device(Device::Pad))
    {
        map.insert_dual_axis(action, stick.with_circle_deadzone(dead_zone));
    }
    let inputs =
        Control::every().into_iter().flat_map(|control| [(control, Device::KeyboardMouse), (control, Device::Pad)]);
    for (control, device) in inputs.filter(|&(_, device)| has_device(device)) {
        // A control that is newer than the settings leaves its usual input to whatever was bound to that.
        if bindings.input(control, device).is_some_and(|input| {
            Some(input) == control.usual(device) && bindings.clash(control, device, input).is_some()
        }) {
            continue;
        }
        // A name that means nothing, from an edited file, gives way to the usual input.
        let mut names = [bindings.input(control, device), control.usual(device)].into_iter().flatten();
        if let Some(input) = names.find_map(|name| parse(name, device)) {
            map.insert_boxed(control.into(), input);
        }
    }
    map
}

fn menu_map(has_device: impl Fn(Device) -> bool) -> InputMap<MenuAction> {
    use {GamepadButton as Pad, GamepadControlDirection as Stick, KeyCode as Key};
    let directions = [
        (MenuAction::Up, [Key::KeyW, Key::ArrowUp], Pad::DPadUp, Stick::LEFT_UP),
        (MenuAction::Down, [Key::KeyS, Key::ArrowDown], Pad::DPadDown, Stick::LEFT_DOWN),
        (MenuAction::Left, [Key::KeyA, Key::ArrowLeft], Pad::DPadLeft, Stick::LEFT_LEFT),
        (MenuAction::Right, [Key::KeyD, Key::ArrowRight], Pad::DPadRight, Stick::LEFT_RIGHT),
    ];
    let mut map = InputMap::default();
    if has_device(Device::KeyboardMouse) {
        map.insert_one_to_many(MenuAction::Confirm, [Key::Enter, Key::NumpadEnter, Key::Space]).insert_multiple([
            (MenuAction::Down, Key::Tab),
            (MenuAction::Back, Key::Escape),
            (MenuAction::Pause, Key::Escape),
            (MenuAction::Retry, Key::KeyR),
            (MenuAction::Meter, Key::F3),
            (MenuAction::Fullscreen, Key::F11),
        ]);
        directions.iter().for_each(|&(action, keys, ..)| _ = map.insert_one_to_many(action, keys));
    }
    if has_device(Device::Pad) {
        map.insert_multiple([
            (MenuAction::Confirm, Pad::South),
            (MenuAction::Back, Pad::East),
            (MenuAction::Back, Pad::Start),
            (MenuAction::Pause, Pad::Start),
        ]);
        for (action, _, button, stick) in directions {
            map.insert(action, button).insert(action, stick.threshold(0.65));
        }
    }
    map
}
