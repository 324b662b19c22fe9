//! Playing a [`Rig`], by the messages that a window and a pad driver send.

use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
    RawGamepadEvent,
};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey, NativeKeyCode};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::{TouchInput, TouchPhase};
use bevy::prelude::*;
use bevy::window::{CursorMoved, Ime, WindowFocused};
use starfeather::game::Screen;
use starfeather::profile::{Control, Dial};
use starfeather::ui::{CONTROLS_TAB, MenuCommand};

use crate::rig::Rig;

/// Enough for a press to become a request, the request a screen, and the screen a laid-out menu.
const ANSWER_FRAMES: u32 = 3;
/// Enough for a page to slide in.
const SLIDE_FRAMES: u32 = 20;
/// Enough for one that a fight has led to, to begin taking presses.
pub const SETTLE_FRAMES: u32 = 45;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Keys,
    Pad,
    Mouse,
    Finger,
}

impl Hand {
    pub const ALL: [Hand; 4] = [Hand::Keys, Hand::Pad, Hand::Mouse, Hand::Finger];
    pub const STEPPING: [Hand; 2] = [Hand::Keys, Hand::Pad];
    pub const POINTING: [Hand; 2] = [Hand::Mouse, Hand::Finger];

    pub fn points(self) -> bool {
        Self::POINTING.contains(&self)
    }
}

/// A key or a button.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(GamepadButton),
}

/// The devices.
impl Rig {
    /// Takes effect on the next frame, as do the other methods that only set a state.
    pub fn set_down(&mut self, input: Input, down: bool) {
        let (window, state) = (self.window, if down { ButtonState::Pressed } else { ButtonState::Released });
        match input {
            Input::Key(key_code) => self.send_key(key_code, None, state),
            Input::Mouse(button) => self.send(MouseButtonInput { button, state, window }),
            Input::Pad(button) => self.pull(button, f32::from(down)),
        }
    }

    pub fn tap(&mut self, input: Input) {
        self.set_down(input, true);
        self.frames(1);
        self.set_down(input, false);
        self.frames(ANSWER_FRAMES);
    }

    pub fn send_key(&mut self, key_code: KeyCode, text: Option<&str>, state: ButtonState) {
        let logical_key = text.map_or(Key::Unidentified(NativeKey::Unidentified), |text| Key::Character(text.into()));
        let (text, window) = (text.map(Into::into), self.window);
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window });
    }

    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars().map(String::from) {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                self.send_key(KeyCode::Unidentified(NativeKeyCode::Unidentified), Some(letter.as_str()), state);
                self.frames(1);
            }
        }
    }

    /// Types as an input method does: each syllable is shown while it is composed, and then committed.
    pub fn compose(&mut self, text: &str) {
        let window = self.window;
        for value in text.chars().map(String::from) {
            self.send(Ime::Preedit { window, value: value.clone(), cursor: Some((value.len(), value.len())) });
            self.frames(2);
            self.send(Ime::Preedit { window, value: String::new(), cursor: None });
            self.send(Ime::Commit { window, value });
            self.frames(2);
        }
    }

    pub fn move_mouse(&mut self, to: Vec2) {
        let (window, position) = (self.window, to / self.window().scale_factor());
        self.app.world_mut().get_mut::<Window>(window).unwrap().set_cursor_position(Some(position));
        self.send(CursorMoved { window, position, delta: None });
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, at: Vec2) {
        let (window, position) = (self.window, at / self.window().scale_factor());
        self.send(TouchInput { phase, position, window, force: None, id });
    }

    pub fn set_focused(&mut self, focused: bool) {
        let window = self.window;
        self.send(WindowFocused { window, focused });
        self.frames(ANSWER_FRAMES);
    }

    pub fn plug_pad(&mut self, plugged: bool) {
        self.plug_pad_of(None, plugged);
    }

    pub fn plug_pad_of(&mut self, vendor_id: Option<u16>, plugged: bool) {
        let connected = GamepadConnection::Connected { name: "Pad".to_owned(), vendor_id, product_id: None };
        let connection = if plugged { connected } else { GamepadConnection::Disconnected };
        let change = GamepadConnectionEvent { gamepad: self.pad, connection };
        self.send(RawGamepadEvent::Connection(change.clone()));
        self.send(change);
        self.frames(ANSWER_FRAMES);
    }

    pub fn pull(&mut self, button: GamepadButton, value: f32) {
        let gamepad = self.pad;
        self.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent { gamepad, button, value }));
    }

    pub fn push_left_stick(&mut self, to: Vec2) {
        let gamepad = self.pad;
        for (axis, value) in [(GamepadAxis::LeftStickX, to.x), (GamepadAxis::LeftStickY, to.y)] {
            self.send(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent { gamepad, axis, value }));
        }
    }

    /// Presses at one place and lets go at another, with the mouse or with finger 0.
    pub fn drag(&mut self, hand: Hand, from: Vec2, to: Vec2) {
        assert!(hand.points());
        for (phase, at) in [(TouchPhase::Started, from), (TouchPhase::Moved, to), (TouchPhase::Ended, to)] {
            if hand == Hand::Finger {
                self.touch(0, phase, at);
            } else {
                self.move_mouse(at);
                if phase != TouchPhase::Moved {
                    self.set_down(Input::Mouse(MouseButton::Left), phase == TouchPhase::Started);
                }
            }
            self.frames(1);
        }
        self.frames(ANSWER_FRAMES);
    }

    /// Readies the HUD's pad and buttons for a pointer: a finger brings them out, and the mouse needs its setting.
    pub fn take_up(&mut self, hand: Hand) {
        let world = self.app.world_mut();
        match hand {
            Hand::Finger => world.resource_mut::<starfeather::input::InUse>().touch = true,
            _ => world.resource_mut::<starfeather::profile::Settings>().mouse_on_hud = true,
        }
        self.frames(ANSWER_FRAMES);
    }

    pub fn click_at(&mut self, hand: Hand, at: Vec2) {
        self.drag(hand, at, at);
    }
}

/// The menus.
impl Rig {
    pub fn tap_either(&mut self, hand: Hand, key: KeyCode, button: GamepadButton) {
        assert!(!hand.points());
        self.tap(if hand == Hand::Keys { Input::Key(key) } else { Input::Pad(button) });
    }

    pub fn pause(&mut self, hand: Hand) {
        if hand.points() && self.screen() == Screen::Town {
            self.choose(hand, MenuCommand::Go(Screen::Paused));
        } else if hand == Hand::Mouse && !self.settings().mouse_on_hud {
            self.tap(Input::Key(KeyCode::Escape));
        } else if hand.points() {
            self.take_up(hand);
            let button = self.hud_button(Control::Pause);
            self.click_at(hand, button);
        } else {
            self.tap_either(hand, KeyCode::Escape, GamepadButton::Start);
        }
    }

    pub fn back(&mut self, hand: Hand) {
        self.tap_either(hand, KeyCode::Escape, GamepadButton::East);
    }

    /// Moves the focus to an item by directions alone: down to its row, and then along it.
    #[track_caller]
    pub fn reach(&mut self, hand: Hand, press: &MenuCommand) {
        for _ in 0..60 {
            let Some(focused) = self.menu().focused().cloned() else { panic!("{:?} has no focus", self.screen()) };
            if focused == *press {
                return;
            }
            let wanted = self.widget(press);
            if self.widgets(&focused).into_iter().any(|node| self.share_a_row(node, wanted)) {
                self.tap_either(hand, KeyCode::ArrowRight, GamepadButton::DPadRight);
            } else {
                self.tap_either(hand, KeyCode::ArrowDown, GamepadButton::DPadDown);
            }
        }
        panic!("{hand:?} cannot reach {press:?} on {:?}", self.screen());
    }

    fn share_a_row(&self, one: EntityRef, other: EntityRef) -> bool {
        let apart = (self.area(one).center().y - self.area(other).center().y).abs();
        // The shop's rows run on from its goods into her inventory, and each of the gate's drop-downs has its own box.
        let rows_run_on = matches!(self.screen(), Screen::Shop | Screen::Gate) && self.menu().modal().is_none();
        (rows_run_on || one.get::<ChildOf>() == other.get::<ChildOf>()) && apart < self.area(one).half_size().y
    }

    /// Clicks or touches an item, or else reaches it and confirms.
    #[track_caller]
    pub fn choose(&mut self, hand: Hand, press: MenuCommand) {
        if hand.points() {
            let follows_a_fight = matches!(self.screen(), Screen::Results | Screen::Boons | Screen::Offer);
            self.frames(if follows_a_fight { SETTLE_FRAMES } else { SLIDE_FRAMES });
            let at = self.area(self.widget(&press)).center();
            self.click_at(hand, at);
        } else {
            self.reach(hand, &press);
            self.tap_either(hand, KeyCode::Enter, GamepadButton::South);
        }
    }

    /// Steps a slider to a value.
    #[track_caller]
    pub fn turn(&mut self, hand: Hand, dial: Dial, percent: u32) {
        self.reach(hand, &MenuCommand::Slide(dial));
        let from = self.settings().percent(dial);
        for _ in 0..from.abs_diff(percent) / Dial::STEP {
            if percent > from {
                self.tap_either(hand, KeyCode::ArrowRight, GamepadButton::DPadRight);
            } else {
                self.tap_either(hand, KeyCode::ArrowLeft, GamepadButton::DPadLeft);
            }
        }
        assert_eq!(self.settings().percent(dial), percent, "{dial:?} by {hand:?}");
    }

    /// Opens the settings, from the title or from a stage, on the tab that has an item.
    #[track_caller]
    pub fn find_setting(&mut self, hand: Hand, press: &MenuCommand) {
        if self.screen() == Screen::Playing {
            self.pause(hand);
        }
        if self.screen() != Screen::Settings {
            self.choose(hand, MenuCommand::Go(Screen::Settings));
        }
        for tab in 0..=CONTROLS_TAB {
            if self.widgets(press).is_empty() {
                self.choose(hand, MenuCommand::Tab(tab));
            }
        }
        assert!(!self.widgets(press).is_empty(), "no tab has {press:?}");
    }

    #[track_caller]
    pub fn choose_setting(&mut self, hand: Hand, press: MenuCommand) {
        self.find_setting(hand, &press);
        self.choose(hand, press);
    }

    /// Goes from the settings back to the stage.
    #[track_caller]
    pub fn resume(&mut self, hand: Hand) {
        self.choose(hand, MenuCommand::Go(Screen::Paused));
        self.choose(hand, MenuCommand::Go(Screen::Playing));
        assert_eq!(self.screen(), Screen::Playing);
    }
}
