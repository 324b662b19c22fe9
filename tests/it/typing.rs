//! Text fields, under other layouts and with the on-screen keyboard. Pasting needs a desktop, and is in `window`.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use starfeather::game::Screen;
use starfeather::ui::{Field, MenuCommand, Modal};

use crate::folder::Folder;
use crate::hands::{Hand, Input};
use crate::rig::{Rig, Setup};

fn naming(hand: Hand, saves: &Folder) -> Rig {
    let mut rig = Rig::launch(Setup { saves: Some(saves), ..default() });
    rig.tap_either(hand, KeyCode::Enter, GamepadButton::South);
    rig.wait_for(Screen::Naming);
    rig.frames(3);
    rig.game_mut().typed_name.clear();
    rig
}

#[test]
fn a_sign_that_is_typed_with_altgr_or_option_arrives_once_and_a_shortcut_types_nothing() {
    let (control, alt) = ((KeyCode::ControlLeft, Key::Control), (KeyCode::AltLeft, Key::Alt));
    for held in [vec![(KeyCode::AltRight, Key::AltGraph)], vec![alt.clone()], vec![control, alt]] {
        let saves = Folder::empty();
        let mut rig = naming(Hand::Keys, &saves);
        let is_altgr = held[0].1 == Key::AltGraph;
        for (key_code, logical_key) in held {
            let (state, window) = (ButtonState::Pressed, rig.window);
            rig.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window });
        }
        rig.type_text(if is_altgr { "@ł" } else { "@fł" });
        rig.frames(2);
        assert_eq!(rig.game_mut().typed_name, "@ł");
    }
}

#[test]
fn a_pad_types_a_name_in_hangul_and_rubs_it_out_a_letter_at_a_time() {
    let saves = Folder::empty();
    let mut rig = naming(Hand::Pad, &saves);
    rig.choose(Hand::Pad, MenuCommand::Open(Modal::Typing(Field::Name)));
    rig.choose(Hand::Pad, MenuCommand::Alphabet);
    assert_eq!(rig.menu().focused(), Some(&MenuCommand::Alphabet));
    rig.choose(Hand::Pad, MenuCommand::Shift);
    for letter in "ㄲㅗㅊㅂㅕㄹ".chars() {
        rig.choose(Hand::Pad, MenuCommand::Key(Field::Name, Some(letter)));
    }
    assert_eq!(rig.game_mut().typed_name, "꽃별");
    rig.choose(Hand::Pad, MenuCommand::Key(Field::Name, None));
    assert_eq!(rig.game_mut().typed_name, "꽃벼");
    rig.tap(Input::Pad(GamepadButton::East));
    assert_eq!(rig.menu().modal(), None);
}
