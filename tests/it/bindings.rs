//! Rebinding through the menu.

use bevy::prelude::*;
use starfeather::game::Screen;
use starfeather::profile::{Bindings, Control, Device};
use starfeather::sim::Event;
use starfeather::text::Lang;
use starfeather::ui::{Flag, MenuCommand, Modal};

use crate::folder::Folder;
use crate::hands::{Hand, Input};
use crate::rig::{Rig, Setup};

const SPACE: Input = Input::Key(KeyCode::Space);
const TRIGGER: Input = Input::Pad(GamepadButton::LeftTrigger2);
const ESCAPE: Input = Input::Key(KeyCode::Escape);
const START: Input = Input::Pad(GamepadButton::Start);
/// Bound to nothing.
const SPARE_KEY: Input = Input::Key(KeyCode::KeyT);
const SPARE_BUTTON: Input = Input::Pad(GamepadButton::C);

/// Presses an input while the menu listens for a control. Returns the hand that worked the menu.
fn offer(rig: &mut Rig, control: Control, input: Input) -> Hand {
    let (hand, device) =
        if matches!(input, Input::Pad(_)) { (Hand::Pad, Device::Pad) } else { (Hand::Keys, Device::KeyboardMouse) };
    rig.choose_setting(hand, MenuCommand::Open(Modal::Listening(control, device)));
    assert_eq!(rig.menu().modal(), Some(&Modal::Listening(control, device)));
    rig.tap(input);
    hand
}

fn flaps(rig: &mut Rig, input: Input) -> bool {
    let before = rig.count(Event::Flapped);
    rig.tap(input);
    rig.frames(60);
    rig.count(Event::Flapped) > before
}

#[test]
fn a_new_key_mouse_button_or_pad_button_takes_the_place_of_the_old() {
    for (new, old) in [(SPARE_KEY, SPACE), (Input::Mouse(MouseButton::Middle), SPACE), (SPARE_BUTTON, TRIGGER)] {
        let mut rig = Rig::in_room();
        let hand = offer(&mut rig, Control::Flap, new);
        rig.resume(hand);
        assert_eq!([old, new].map(|input| flaps(&mut rig, input)), [false, true], "{new:?}");
    }
}

#[test]
fn settings_that_gave_the_swaps_inputs_to_other_actions_keep_them_and_the_swap_takes_what_they_left() {
    let file = r#"{ "format": 1, "bindings": { "keyboard": { "flap": "KeyX" }, "pad": { "flap": "RightThumb" } } }"#;
    let saves = Folder::empty().with("settings.json", file);
    let rig = Rig::launch(Setup { saves: Some(&saves), ..Setup::default() });
    for (device, taken) in [(Device::KeyboardMouse, "KeyX"), (Device::Pad, "RightThumb")] {
        let inputs = [Control::Flap, Control::Swap].map(|control| rig.settings().bindings.input(control, device));
        assert_eq!(inputs, [Some(taken), Control::Flap.usual(device)]);
    }
}

#[test]
fn a_clash_offers_a_swap() {
    let (mut rig, right) = (Rig::in_room(), Input::Key(KeyCode::KeyD));
    for (answer, swapped) in
        [(MenuCommand::Close, false), (MenuCommand::Bind(Control::Flap, Device::KeyboardMouse, "KeyD".into()), true)]
    {
        let hand = offer(&mut rig, Control::Flap, right);
        assert!(rig.shows(&Lang::En.text("clash-heading")));
        rig.choose(hand, answer);
        rig.resume(hand);
        assert_eq!([SPACE, right].map(|input| flaps(&mut rig, input)), [!swapped, swapped]);
    }
    rig.set_down(SPACE, true);
    assert!(rig.stride().x > 0.0, "walking right has flap's old key");
}

#[test]
fn a_reset_asks_first_and_then_puts_everything_back() {
    let mut rig = Rig::in_room();
    offer(&mut rig, Control::Flap, SPARE_KEY);
    offer(&mut rig, Control::Flap, SPARE_BUTTON);
    rig.choose_setting(Hand::Keys, MenuCommand::Set(Flag::SwapSticks, true));
    let changed = rig.settings().bindings.clone();
    for (answer, wanted) in [(MenuCommand::Close, changed), (MenuCommand::ResetBindings, Bindings::default())] {
        rig.choose(Hand::Keys, MenuCommand::Open(Modal::ResetBindings));
        rig.choose(Hand::Keys, answer);
        assert_eq!(rig.settings().bindings, wanted);
    }
    rig.resume(Hand::Keys);
    assert_eq!([SPARE_KEY, SPARE_BUTTON, SPACE].map(|input| flaps(&mut rig, input)), [false, false, true]);
}

#[test]
fn escape_and_start_cannot_be_given_away_even_by_a_swap() {
    for (reserved, flap) in [(ESCAPE, SPACE), (START, TRIGGER)] {
        let mut rig = Rig::in_room();
        for (control, input) in [(Control::Flap, reserved), (Control::Pause, flap)] {
            offer(&mut rig, control, input);
            assert_eq!((rig.screen(), rig.menu().modal()), (Screen::Settings, None), "{input:?}");
            assert_eq!(rig.settings().bindings, Bindings::default());
        }
        assert!(rig.shows(&Lang::En.text("bind-reserved")));
    }
}

#[test]
fn escape_and_start_still_pause_when_pause_is_bound_to_something_else() {
    for (reserved, new) in [(ESCAPE, SPARE_KEY), (START, SPARE_BUTTON)] {
        let mut rig = Rig::in_room();
        let hand = offer(&mut rig, Control::Pause, new);
        rig.resume(hand);
        for input in [new, reserved] {
            rig.tap(input);
            assert_eq!(rig.screen(), Screen::Paused, "{input:?}");
            rig.back(hand);
            assert_eq!(rig.screen(), Screen::Playing);
        }
    }
}

#[test]
fn waiting_for_a_device_that_is_not_at_hand_ends_by_itself() {
    let mut rig = Rig::on_title();
    rig.choose_setting(Hand::Finger, MenuCommand::Open(Modal::Listening(Control::Up, Device::KeyboardMouse)));
    assert!(rig.menu().modal().is_some());
    rig.frames(7 * 60);
    assert_eq!((rig.menu().modal(), &rig.settings().bindings), (None, &Bindings::default()));
}
