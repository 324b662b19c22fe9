//! Which device the player is using, and what happens when she or it goes away.

use bevy::ecs::system::SystemParam;
use bevy::input::gamepad::GamepadConnectionEvent;
use bevy::input::keyboard::KeyboardInput;
use bevy::input::mouse::AccumulatedMouseScroll;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::actions::{WHEEL_DOWN, WHEEL_UP};
use super::{Controls, MenuAction, PartnerPad};
use crate::game::{Game, Screen, Session};
use crate::profile::{Control, Device};
use crate::sim::MOST_PLAYERS;

/// The input device that the first player used last.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct InUse {
    pub device: Device,
    /// The last press was of a finger.
    pub touch: bool,
    /// The pad last used, of however many are plugged in.
    pub pad: Option<Entity>,
}

/// What was pressed on this frame, whatever it is bound to.
#[derive(SystemParam)]
pub struct Presses<'w, 's> {
    keys: Res<'w, ButtonInput<KeyCode>>,
    mouse: Res<'w, ButtonInput<MouseButton>>,
    wheel: Res<'w, AccumulatedMouseScroll>,
    pads: Query<'w, 's, (Entity, &'static Gamepad)>,
}

impl Presses<'_, '_> {
    /// By the name that the settings know it by.
    pub fn on(&self, device: Device) -> Option<String> {
        let keys = self.keys.get_just_pressed().map(|key| format!("{key:?}"));
        let turned = self.wheel.delta.y;
        let wheel = (turned.abs() > 0.5).then(|| if turned > 0.0 { WHEEL_UP } else { WHEEL_DOWN }.to_owned());
        let mut desk = keys.chain(self.mouse.get_just_pressed().map(|button| format!("Mouse{button:?}"))).chain(wheel);
        let mut pad = self.pads.iter().flat_map(|(_, pad)| pad.get_just_pressed()).map(|button| format!("{button:?}"));
        // One that is known only by a number could not be read back.
        let names: &mut dyn Iterator<Item = String> =
            if device == Device::KeyboardMouse { &mut desk } else { &mut pad };
        names.filter(|name| !name.contains('(')).min()
    }
}

/// Alt with Enter stands for F11, and is no Enter to anything else.
pub fn take_alt_enter(
    mut typed: MessageReader<KeyboardInput>,
    mut keys: ResMut<ButtonInput<KeyCode>>,
    mut stood_in: Local<bool>,
) {
    if std::mem::take(&mut *stood_in) {
        keys.release(KeyCode::F11);
    }
    let is_enter = |key: &&KeyboardInput| matches!(key.key_code, KeyCode::Enter | KeyCode::NumpadEnter);
    for enter in typed.read().filter(is_enter).filter(|enter| enter.state.is_pressed()) {
        if keys.any_pressed([KeyCode::AltLeft, KeyCode::AltRight]) {
            keys.reset(enter.key_code);
            *stood_in |= !enter.repeat;
        }
    }
    if *stood_in {
        keys.press(KeyCode::F11);
    }
}

pub fn notice_use(presses: Presses, (touches, partner): (Res<Touches>, Res<PartnerPad>), mut in_use: ResMut<InUse>) {
    let moved = |pad: &Gamepad| pad.left_stick().length().max(pad.right_stick().length()) > 0.5;
    let pad = in_use.pad.filter(|&pad| presses.pads.contains(pad) && partner.pad != Some(pad));
    let mut hers = presses.pads.iter().filter(|(pad, _)| partner.pad != Some(*pad));
    let fresh = match hers.find(|(_, pad)| pad.get_just_pressed().next().is_some() || moved(pad)) {
        Some((pad, _)) => InUse { device: Device::Pad, touch: false, pad: Some(pad) },
        None if touches.any_just_pressed() => InUse { device: Device::KeyboardMouse, touch: true, pad },
        None if presses.on(Device::KeyboardMouse).is_some() => {
            InUse { device: Device::KeyboardMouse, touch: false, pad }
        }
        None => InUse { pad, ..*in_use },
    };
    in_use.set_if_neq(fresh);
}

pub fn pause_when_asked_or_away(
    (controls, game, partner): (Controls, Res<Game>, Res<PartnerPad>),
    session: Option<Res<Session>>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
    mut focus: MessageReader<WindowFocused>,
    in_use: Res<InUse>,
    mut pads: MessageReader<GamepadConnectionEvent>,
    (mut keys, mut mouse): (ResMut<ButtonInput<KeyCode>>, ResMut<ButtonInput<MouseButton>>),
    mut was_down: Local<[bool; MOST_PLAYERS]>,
) {
    let unfocused = focus.read().last().is_some_and(|change| !change.focused);
    let unplugged = pads.read().filter(|change| change.disconnected()).count() > 0 && in_use.device == Device::Pad;
    if unfocused {
        // Their release will go to another window.
        keys.release_all();
        mouse.release_all();
    }
    let down = std::array::from_fn(|seat| {
        let (play, menu) = controls.of(seat);
        play.button_value(&Control::Pause.into()) > 0.5 || menu.pressed(&MenuAction::Pause)
    });
    let asked = std::mem::replace(&mut *was_down, down).into_iter().zip(down).any(|(was, is)| is && !was);
    if asked && *screen.get() == Screen::Town {
        next.set(Screen::Paused);
    }
    let Some(session) = session.filter(|session| session.over_for.is_none() && *screen.get() == Screen::Playing) else {
        return;
    };
    let lacks_pad = partner.is_missing(&game) && session.is_person(1);
    if asked || lacks_pad || (unfocused || unplugged) && session.is_played_by_hand() {
        next.set(Screen::Paused);
    }
}
