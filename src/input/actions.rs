//! The actions and their bindings. Keys are physical, so they work under any layout or input method.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

use crate::sim::Button;

const DEAD_ZONE: f32 = 0.22;

#[derive(Actionlike, Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
pub enum Action {
    #[actionlike(DualAxis)]
    Move,
    #[actionlike(DualAxis)]
    Aim,
    #[actionlike(DualAxis)]
    AimAndFire,
    Fire,
    Flap,
    Skill1,
    Skill2,
    Skill3,
    HealthPotion,
    ManaPotion,
    Interact,
}

impl Action {
    pub const BUTTONS: [(Action, Button); 8] = [
        (Action::Fire, Button::Fire),
        (Action::Flap, Button::Flap),
        (Action::Skill1, Button::Skill1),
        (Action::Skill2, Button::Skill2),
        (Action::Skill3, Button::Skill3),
        (Action::HealthPotion, Button::HealthPotion),
        (Action::ManaPotion, Button::ManaPotion),
        (Action::Interact, Button::Interact),
    ];

    const KEYS: [(Action, KeyCode, GamepadButton); 7] = [
        (Action::Flap, KeyCode::Space, GamepadButton::LeftTrigger2),
        (Action::Skill1, KeyCode::Digit1, GamepadButton::West),
        (Action::Skill2, KeyCode::Digit2, GamepadButton::North),
        (Action::Skill3, KeyCode::Digit3, GamepadButton::East),
        (Action::HealthPotion, KeyCode::KeyR, GamepadButton::DPadUp),
        (Action::ManaPotion, KeyCode::KeyC, GamepadButton::DPadDown),
        (Action::Interact, KeyCode::KeyE, GamepadButton::South),
    ];

    pub fn bindings() -> InputMap<Self> {
        let map = InputMap::default()
            .with_dual_axis(Action::Move, VirtualDPad::wasd())
            .with_dual_axis(Action::Move, GamepadStick::LEFT.with_circle_deadzone(DEAD_ZONE))
            .with_dual_axis(Action::Aim, GamepadStick::RIGHT.with_circle_deadzone(DEAD_ZONE))
            .with_dual_axis(Action::AimAndFire, VirtualDPad::arrow_keys())
            .with(Action::Fire, MouseButton::Left)
            .with(Action::Fire, GamepadButton::RightTrigger2);
        Self::KEYS.into_iter().fold(map, |map, (action, key, pad)| map.with(action, key).with(action, pad))
    }

    /// The label on the key that presses a button.
    pub fn key_for(button: Button) -> String {
        let action = Self::BUTTONS.into_iter().find(|(_, pressed)| *pressed == button).map(|(action, _)| action);
        let key =
            Self::KEYS.into_iter().find(|(bound, ..)| Some(*bound) == action).map(|(_, key, _)| format!("{key:?}"));
        key.unwrap_or_default().trim_start_matches("Key").trim_start_matches("Digit").to_owned()
    }
}

#[derive(Actionlike, Clone, Copy, Debug, PartialEq, Eq, Hash, Reflect)]
pub enum MenuAction {
    Previous,
    Next,
    Confirm,
    Back,
    Pause,
    Retry,
    Fullscreen,
}

impl MenuAction {
    pub fn bindings() -> InputMap<Self> {
        use {GamepadButton as Pad, KeyCode as Key};
        InputMap::default()
            .with_one_to_many(Self::Previous, [Key::KeyW, Key::ArrowUp, Key::KeyA, Key::ArrowLeft])
            .with_one_to_many(Self::Previous, [Pad::DPadUp, Pad::DPadLeft])
            .with(Self::Previous, GamepadControlDirection::LEFT_UP.threshold(0.6))
            .with_one_to_many(Self::Next, [Key::KeyS, Key::ArrowDown, Key::KeyD, Key::ArrowRight, Key::Tab])
            .with_one_to_many(Self::Next, [Pad::DPadDown, Pad::DPadRight])
            .with(Self::Next, GamepadControlDirection::LEFT_DOWN.threshold(0.6))
            .with_one_to_many(Self::Confirm, [Key::Enter, Key::NumpadEnter, Key::Space])
            .with(Self::Confirm, Pad::South)
            .with(Self::Back, Key::Escape)
            .with_one_to_many(Self::Back, [Pad::East, Pad::Start])
            .with(Self::Pause, Key::Escape)
            .with(Self::Pause, Pad::Start)
            .with(Self::Retry, Key::KeyR)
            .with(Self::Fullscreen, Key::F11)
    }
}
