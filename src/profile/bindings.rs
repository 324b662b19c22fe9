//! Which key or button does what. Inputs are kept by name, so that nothing here knows of devices.
//!
//! Menus have keys of their own that cannot be changed, and Escape and Start always pause: nobody can be locked out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Something that the player can bind a key or a button to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    Fire,
    Flap,
    Dash,
    Warp,
    Skill1,
    Skill2,
    Skill3,
    HealthPotion,
    ManaPotion,
    Summon,
    Soul,
    Interact,
    Draw,
    Inventory,
    Pause,
    AimUp,
    AimDown,
    AimLeft,
    AimRight,
    Swap,
}

/// A kind of input device, each with bindings of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// Keyboard and mouse.
    #[default]
    KeyboardMouse,
    Pad,
}

/// Each control's message, and its usual key and pad button. On a pad, directions are the sticks.
const USUAL: [(Control, &str, &str, Option<&str>); 24] = [
    (Control::Up, "bind-up", "KeyW", None),
    (Control::Down, "bind-down", "KeyS", None),
    (Control::Left, "bind-left", "KeyA", None),
    (Control::Right, "bind-right", "KeyD", None),
    (Control::Fire, "bind-fire", "MouseLeft", Some("RightTrigger2")),
    (Control::Flap, "control-flap", "Space", Some("LeftTrigger2")),
    (Control::Dash, "upgrade-dash", "ShiftLeft", Some("LeftTrigger")),
    (Control::Warp, "upgrade-warp", "MouseRight", Some("RightTrigger")),
    (Control::Skill1, "bind-skill-1", "Digit1", Some("West")),
    (Control::Skill2, "bind-skill-2", "Digit2", Some("North")),
    (Control::Skill3, "bind-skill-3", "Digit3", Some("East")),
    (Control::HealthPotion, "item-health_potion", "KeyR", Some("DPadUp")),
    (Control::ManaPotion, "item-mana_potion", "KeyC", Some("DPadDown")),
    (Control::Summon, "control-summon", "KeyQ", Some("DPadLeft")),
    (Control::Soul, "control-soul", "KeyF", Some("DPadRight")),
    (Control::Interact, "control-open", "KeyE", Some("South")),
    (Control::Draw, "control-draw", "KeyZ", Some("LeftThumb")),
    (Control::Inventory, "menu-inventory", "KeyI", Some("Select")),
    (Control::Pause, "control-pause", "Escape", Some("Start")),
    (Control::AimUp, "bind-aim-up", "ArrowUp", None),
    (Control::AimDown, "bind-aim-down", "ArrowDown", None),
    (Control::AimLeft, "bind-aim-left", "ArrowLeft", None),
    (Control::AimRight, "bind-aim-right", "ArrowRight", None),
    (Control::Swap, "control-swap", "KeyX", Some("RightThumb")),
];

impl Control {
    pub const WALK: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
    pub const AIM: [Self; 4] = [Self::AimUp, Self::AimDown, Self::AimLeft, Self::AimRight];
    pub const SKILLS: [Self; 3] = [Self::Skill1, Self::Skill2, Self::Skill3];
    pub const POTIONS: [Self; 2] = [Self::HealthPotion, Self::ManaPotion];

    pub(crate) fn every() -> [Self; USUAL.len()] {
        USUAL.map(|(control, ..)| control)
    }

    /// Those of the first release.
    pub fn all() -> [Self; 23] {
        std::array::from_fn(|index| Self::every()[index + usize::from(index >= Self::Swap as usize)])
    }

    pub fn message(self) -> &'static str {
        USUAL[self as usize].1
    }

    pub fn usual(self, device: Device) -> Option<&'static str> {
        let (_, _, key, button) = USUAL[self as usize];
        if device == Device::KeyboardMouse { Some(key) } else { button }
    }
}

/// Only what differs from the usual is kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    pub(super) keyboard: BTreeMap<Control, String>,
    pub(super) pad: BTreeMap<Control, String>,
    /// The right stick walks, and the left aims.
    pub swap_sticks: bool,
}

impl Bindings {
    pub(super) fn is_usual(&self) -> bool {
        *self == Self::default()
    }

    pub fn input(&self, control: Control, device: Device) -> Option<&str> {
        let changed = if device == Device::KeyboardMouse { &self.keyboard } else { &self.pad };
        changed.get(&control).map(String::as_str).or(control.usual(device))
    }

    /// Settings from before there was a swap may have given its input away. It then takes one that they left free.
    pub(super) fn make_room_for_swap(&mut self) {
        for device in [Device::KeyboardMouse, Device::Pad] {
            let is_free = |input: &&str| self.clash(Control::Swap, device, input).is_none();
            if self.input(Control::Swap, device).is_some_and(|input| is_free(&input)) {
                continue;
            }
            let usual = Control::every().into_iter().filter(|&control| control != Control::Pause);
            let free = usual.filter_map(|control| control.usual(device)).find(is_free);
            let changed = if device == Device::KeyboardMouse { &mut self.keyboard } else { &mut self.pad };
            changed.extend(free.map(|input| (Control::Swap, input.to_owned())));
        }
    }

    /// The other control that already has this input.
    pub fn clash(&self, control: Control, device: Device, input: &str) -> Option<Control> {
        Control::every().into_iter().find(|&other| other != control && self.input(other, device) == Some(input))
    }

    /// False if it would give a reserved input to something else, directly or by a swap.
    pub fn allows(&self, control: Control, device: Device, input: &str) -> bool {
        let suits = |control, input| {
            !matches!(input, Some("F3" | "F11")) && (control == Control::Pause || input != Control::Pause.usual(device))
        };
        let swapped = self.clash(control, device, input);
        suits(control, Some(input)) && swapped.is_none_or(|other| suits(other, self.input(control, device)))
    }

    /// Binds an input if that is allowed. A control that had it takes this one's old input.
    pub fn bind(&mut self, control: Control, device: Device, input: &str) {
        let Some(old) = self.input(control, device).filter(|_| self.allows(control, device, input)) else { return };
        let swapped = self.clash(control, device, input).map(|other| (other, old.to_owned()));
        let changed = if device == Device::KeyboardMouse { &mut self.keyboard } else { &mut self.pad };
        changed.extend(swapped.into_iter().chain([(control, input.to_owned())]));
        changed.retain(|control, input| control.usual(device) != Some(input));
    }
}
