//! Pad, mouse and touch in a stage, through the whole game.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use starfeather::game::Screen;
use starfeather::profile::{Control, Known};
use starfeather::sim::{Bullet, Event};
use starfeather::ui::MenuCommand;
use starfeather::view::TILE;

use crate::hands::{Hand, Input};
use crate::rig::{Rig, Setup};
use crate::scene::Scene;

const THUMB: u64 = 1;
const FOREFINGER: u64 = 2;

#[test]
fn a_half_pulled_trigger_does_not_repeat() {
    let mut rig = Rig::in_room();
    for (pull, flaps) in [(0.3, 0), (0.6, 1), (1.0, 1), (0.0, 1), (0.6, 2)] {
        rig.pull(GamepadButton::LeftTrigger2, pull);
        rig.frames(90);
        assert_eq!((rig.count(Event::Flapped), rig.count(Event::Refused)), (flaps, 0), "held at {pull}");
    }
}

/// She is walking and firing when something is lost.
#[track_caller]
fn check_that_it_pauses_and_lets_go(mut rig: Rig, lose: impl FnOnce(&mut Rig)) {
    assert!(rig.stride().x > 0.0 && rig.count(Event::Fired) > 0);
    lose(&mut rig);
    let (left, fired) = (rig.sim().clock().left, rig.count(Event::Fired));
    rig.frames(60);
    assert_eq!((rig.screen(), rig.sim().clock().left), (Screen::Paused, left));
    rig.choose(Hand::Keys, MenuCommand::Go(Screen::Playing));
    assert_eq!((rig.stride(), rig.count(Event::Fired)), (Vec2::ZERO, fired), "something is still held");
    assert!(rig.sim().clock().left < left);
}

#[test]
fn losing_focus_pauses_with_the_clock_unchanged_and_nothing_held() {
    let mut rig = Rig::in_room();
    let above = rig.across_window(0.5, 0.3);
    rig.move_mouse(above);
    rig.set_down(Input::Key(KeyCode::KeyD), true);
    rig.set_down(Input::Mouse(MouseButton::Left), true);
    check_that_it_pauses_and_lets_go(rig, |rig| {
        rig.set_focused(false);
        rig.set_focused(true);
    });
}

#[test]
fn losing_the_pad_pauses_with_the_clock_unchanged_and_nothing_held() {
    let mut rig = Rig::in_room();
    rig.push_left_stick(Vec2::X);
    rig.pull(GamepadButton::RightTrigger2, 1.0);
    check_that_it_pauses_and_lets_go(rig, |rig| rig.plug_pad(false));
}

#[test]
fn a_pad_plugged_in_again_works_and_so_does_another() {
    let mut rig = Rig::in_room();
    rig.tap(Input::Pad(GamepadButton::South));
    for (is_another, way) in [(false, Vec2::X), (true, Vec2::Y)] {
        rig.plug_pad(false);
        assert_eq!(rig.screen(), Screen::Paused);
        if is_another {
            rig.pad = rig.app.world_mut().spawn_empty().id();
        }
        rig.plug_pad(true);
        rig.choose(Hand::Pad, MenuCommand::Go(Screen::Playing));
        rig.push_left_stick(way);
        assert!(rig.stride().normalize_or_zero().abs_diff_eq(way, 0.01), "another pad: {is_another}");
    }
}

#[test]
fn the_dead_zone_is_round_and_bends_no_direction() {
    let mut rig = Rig::in_room();
    // A square zone would swallow the third, and flatten the fourth.
    for (x, y, walks) in [(0.19, 0.0, false), (0.13, 0.13, false), (0.18, 0.18, true), (0.9, 0.15, true)] {
        let push = Vec2::new(x, y);
        rig.push_left_stick(push);
        let (way, wanted) = (rig.stride().normalize_or_zero(), if walks { push.normalize() } else { Vec2::ZERO });
        assert!(way.abs_diff_eq(wanted, 0.02), "pushed to {push}, she went {way}");
    }
}

#[test]
fn a_click_within_one_frame_fires_one_shot() {
    let mut rig = Rig::in_room();
    let above = rig.across_window(0.5, 0.2);
    rig.move_mouse(above);
    for down in [true, false] {
        rig.set_down(Input::Mouse(MouseButton::Left), down);
    }
    rig.frames(30);
    assert_eq!(rig.count(Event::Fired), 1);
    assert!(rig.sim().player().aim.y > 0.5);
}

#[test]
fn a_hud_button_acts_and_fires_no_shot() {
    for hand in Hand::POINTING {
        let mut rig = Rig::in_room();
        rig.take_up(hand);
        let flap = rig.hud_button(Control::Flap);
        rig.click_at(hand, flap);
        rig.pause(hand);
        assert_eq!(rig.screen(), Screen::Paused, "{hand:?}");
        rig.choose(hand, MenuCommand::Go(Screen::Playing));
        rig.frames(20);
        let seen = (rig.screen(), rig.count(Event::Flapped), rig.count(Event::Fired));
        assert_eq!(seen, (Screen::Playing, 1, 0), "{hand:?}");
    }
}

fn walking_by_thumb() -> Rig {
    let mut rig = Rig::in_room();
    rig.take_up(Hand::Finger);
    let right = rig.right_of_pad();
    rig.touch(THUMB, TouchPhase::Started, right);
    rig.frames(1);
    rig
}

#[test]
fn one_finger_walks_while_another_presses_buttons() {
    let mut rig = walking_by_thumb();
    let skill = rig.sim().setup().content.skills.find("nova").unwrap();
    rig.sim_mut().player_mut().loadout.skills[0] = Some(Known { skill, level: 1 });
    for (control, event) in [(Control::Skill1, Event::Cast { skill }), (Control::Flap, Event::Flapped)] {
        let button = rig.hud_button(control);
        rig.click_at(Hand::Finger, button);
        assert!(rig.stride().x > 0.0, "{control:?} stopped her");
        assert_eq!((rig.count(event), rig.count(Event::Fired)), (1, 0), "{control:?}");
    }
}

#[test]
fn one_finger_walks_while_another_aims_and_fires() {
    let mut rig = walking_by_thumb();
    let (right, above) = (rig.right_of_pad(), rig.across_window(0.5, 0.2));
    rig.touch(FOREFINGER, TouchPhase::Started, above);
    assert!(rig.stride().x > 0.0);
    assert!(rig.count(Event::Fired) > 1 && rig.sim().player().aim.y > 0.5);

    let fired = rig.count(Event::Fired);
    rig.touch(FOREFINGER, TouchPhase::Ended, above);
    assert!(rig.stride().x > 0.0);
    assert_eq!(rig.count(Event::Fired), fired);
    rig.touch(THUMB, TouchPhase::Ended, right);
    assert_eq!(rig.stride(), Vec2::ZERO);
}

/// Clicks, and returns how far the shot's line is from the cursor in physical pixels, by Bevy's own projection.
fn miss_at(rig: &mut Rig, cursor: Vec2) -> f32 {
    rig.move_mouse(cursor);
    // The camera leads the aim, and has to come to rest.
    rig.frames(90);
    let eye = *rig.the::<IsDefaultUiCamera>().get::<GlobalTransform>().unwrap();
    rig.tap(Input::Mouse(MouseButton::Left));

    let camera = rig.the::<IsDefaultUiCamera>().get::<Camera>().unwrap();
    let on_screen =
        |tiles: Vec2| camera.world_to_viewport(&eye, (tiles * TILE).extend(0.0)).unwrap() * rig.window().scale_factor();
    let shot = rig.sim().all::<Bullet>().find(|bullet| bullet.live).expect("the click fired nothing");
    let from = on_screen(shot.body.at);
    let way = (on_screen(shot.body.at + shot.heading * 8.0) - from).normalize();
    assert!(way.dot(cursor - from) > 0.0, "the shot flies away from the cursor");
    way.perp_dot(cursor - from).abs()
}

#[test]
fn a_shot_passes_within_a_pixel_of_the_cursor_at_any_window_shape_and_display_scale() {
    for pixels in [(1280, 960), (1920, 1080), (2520, 1080)] {
        for scale in [1.0, 1.5, 2.0] {
            let mut rig = Rig::launch(Setup { pixels, scale, ..Setup::default() }).enter_room();
            for cursor in [rig.across_window(0.75, 0.3), rig.across_window(0.3, 0.75)] {
                let miss = miss_at(&mut rig, cursor);
                assert!(miss < 1.0, "{miss} pixels from {cursor}, in {pixels:?} at scale {scale}");
            }
        }
    }
}
