//! What each setting does when it is changed in the menu, and the file that keeps them.

use bevy::input::touch::TouchPhase;
use bevy::post_process::bloom::Bloom;
use bevy::prelude::*;
use bevy::window::{Monitor, PresentMode, WindowMode};
use serde_json::Value;
use starfeather::game::Screen;
use starfeather::profile::{Dial, ScreenMode, Settings};
use starfeather::sim::Event;
use starfeather::storage::open_settings;
use starfeather::text::{Lang, Phrase};
use starfeather::ui::{Choice, Flag, MenuCommand, Modal, OnScreenPad};

use crate::folder::{Folder, in_checkout};
use crate::hands::{Hand, Input};
use crate::rig::{Rig, Setup, is_shown};
use crate::scene::{Scene, blows_on};
use crate::sound::{Listener, peak};

const FILE: &str = "settings.json";
const FIRE_RIGHT: Input = Input::Key(KeyCode::ArrowRight);

/// Pauses, sets a switch, and plays on.
fn switch(rig: &mut Rig, flag: Flag, on: bool) {
    rig.choose_setting(Hand::Keys, MenuCommand::Set(flag, on));
    rig.resume(Hand::Keys);
}

/// Like [`switch`], for a slider.
fn slide(rig: &mut Rig, dial: Dial, percent: u32) {
    rig.find_setting(Hand::Keys, &MenuCommand::Slide(dial));
    rig.turn(Hand::Keys, dial, percent);
    rig.resume(Hand::Keys);
}

fn pick(rig: &mut Rig, choice: Choice, index: usize) {
    rig.choose_setting(Hand::Keys, MenuCommand::Open(Modal::DropDown(choice)));
    rig.choose(Hand::Keys, MenuCommand::Pick(choice, index));
}

/// Checks that something is seen to begin with, is not seen with a switch the other way, and then is again.
#[track_caller]
fn check_switch(flag: Flag, usually: bool, is_seen: impl Fn(&mut Rig) -> bool) {
    let mut rig = Rig::in_room();
    assert!(is_seen(&mut rig), "{flag:?} as it begins");
    for on in [!usually, usually] {
        switch(&mut rig, flag, on);
        assert_eq!(is_seen(&mut rig), on == usually, "{flag:?} set to {on}");
    }
}

#[test]
fn game_speed_slows_the_clock() {
    let mut rig = Rig::in_room();
    for percent in [100, 70] {
        slide(&mut rig, Dial::GameSpeed, percent);
        let before = rig.sim().clock().left;
        rig.frames(100);
        let ticks = before - rig.sim().clock().left;
        assert!(ticks.abs_diff(percent) <= 1, "{ticks} ticks in 100 frames at {percent}%");
    }
}

#[test]
fn automatic_fire_shoots_with_nothing_held() {
    check_switch(Flag::AutoFire, false, |rig| {
        let before = rig.count(Event::Fired);
        rig.frames(30);
        rig.count(Event::Fired) == before
    });
}

#[test]
fn a_wider_dead_zone_ignores_a_push_that_walked() {
    let mut rig = Rig::in_room();
    rig.push_left_stick(Vec2::X * 0.4);
    assert!(rig.stride().x > 0.0);
    slide(&mut rig, Dial::DeadZone, 45);
    assert_eq!(rig.stride(), Vec2::ZERO);
}

#[test]
fn damage_numbers_can_be_turned_off() {
    check_switch(Flag::DamageNumbers, true, |rig| {
        // The last number has to fade first.
        rig.frames(60);
        let earlier = rig.events().len();
        rig.sim_mut().put_ahead(0, 3.0);
        rig.tap(FIRE_RIGHT);
        rig.frames(20);
        let blows = blows_on(0, &rig.events()[earlier..]);
        rig.shows(&blows.first().expect("the shot missed").to_string())
    });
}

#[test]
fn screen_shake_can_be_turned_off() {
    check_switch(Flag::ScreenShake, true, |rig| {
        let eye = |rig: &Rig| rig.the::<IsDefaultUiCamera>().get::<Transform>().unwrap().translation;
        rig.frames(60);
        let (at_rest, fired, mut moved) = (eye(rig), rig.count(Event::Fired), false);
        for frame in 0..10 {
            rig.set_down(FIRE_RIGHT, frame < 2);
            rig.frames(1);
            moved |= eye(rig) != at_rest;
        }
        assert_eq!(rig.count(Event::Fired), fired + 1);
        moved
    });
}

#[test]
fn a_hidden_on_screen_pad_takes_no_touch() {
    check_switch(Flag::OnScreenPad, true, |rig| {
        let right = rig.right_of_pad();
        rig.touch(0, TouchPhase::Started, right);
        let walks = rig.stride().x > 0.0;
        rig.touch(0, TouchPhase::Ended, right);
        rig.frames(1);
        assert_eq!(is_shown(rig.the::<OnScreenPad>()), walks);
        walks
    });
}

#[test]
fn the_way_out_can_be_turned_off() {
    check_switch(Flag::WayOut, true, |rig| {
        rig.sim_mut().put_ahead(0, 7.0);
        rig.sim_mut().begin_attack(0, "pellet");
        rig.frames(20);
        rig.app.world().resource::<starfeather::view::Wind>().way.is_some()
    });
}

#[test]
fn low_graphics_takes_away_bloom() {
    check_switch(Flag::LowGraphics, false, |rig| rig.the::<starfeather::view::WorldCamera>().contains::<Bloom>());
}

#[test]
fn vsync_is_passed_to_the_window() {
    check_switch(Flag::Vsync, true, |rig| rig.window().present_mode == PresentMode::AutoVsync);
}

#[test]
fn the_screen_mode_is_passed_to_the_window() {
    let mut rig = Rig::on_title();
    let borderless = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    pick(&mut rig, Choice::ScreenMode, ScreenMode::Fullscreen as usize);
    assert_eq!(rig.window().mode, borderless, "until a monitor is found");

    let monitor = Monitor {
        name: None,
        physical_width: 1920,
        physical_height: 1080,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: Some(60_000),
        scale_factor: 1.0,
        video_modes: Vec::new(),
    };
    let monitor = MonitorSelection::Entity(rig.app.world_mut().spawn(monitor).id());
    for (mode, wanted) in [
        (ScreenMode::Borderless, borderless),
        (ScreenMode::Fullscreen, WindowMode::Fullscreen(monitor, VideoModeSelection::Current)),
        (ScreenMode::Windowed, WindowMode::Windowed),
    ] {
        pick(&mut rig, Choice::ScreenMode, mode as usize);
        assert_eq!(rig.window().mode, wanted);
    }
    for wanted in [borderless, WindowMode::Windowed] {
        rig.tap(Input::Key(KeyCode::F11));
        assert_eq!(rig.window().mode, wanted);
    }
}

#[test]
fn the_language_changes_at_once() {
    let mut rig = Rig::on_title();
    for lang in [Lang::Ko, Lang::En] {
        pick(&mut rig, Choice::Language, lang as usize);
        for other in Lang::ALL {
            assert_eq!(rig.shows(&other.text("menu-settings")), other == lang, "{:?}", rig.texts());
        }
    }
}

#[test]
fn the_effects_slider_sets_how_loud_a_shot_is() {
    let mut listener = Listener::at(Rig::in_room(), 0, 80);
    let [loud, soft, silent] = [100, 50, 0].map(|percent| {
        slide(&mut listener.rig, Dial::Effects, percent);
        // The menu's own sounds have to end first.
        listener.hear(250);
        listener.rig.tap(FIRE_RIGHT);
        peak(&listener.hear(10))
    });
    assert!(loud > 2.0 * soft && soft > 0.0 && silent == 0.0, "{loud}, {soft}, {silent}");
}

#[test]
fn the_music_stops_at_zero_and_comes_back() {
    let mut listener = Listener::at(Rig::in_room(), 70, 0);
    for (percent, plays) in [(70, true), (0, false), (5, true)] {
        slide(&mut listener.rig, Dial::Music, percent);
        listener.hear(30);
        assert_eq!(peak(&listener.hear(30)) > 0.0, plays, "at {percent}%");
    }
}

fn launch(saves: &Folder) -> Rig {
    Rig::launch(Setup { saves: Some(saves), ..Setup::default() })
}

fn turn_off_shake(rig: &mut Rig) {
    rig.choose_setting(Hand::Keys, MenuCommand::Set(Flag::ScreenShake, false));
    assert!(!rig.settings().screen_shake);
}

fn tells_of(rig: &Rig, key: &'static str, saves: &Folder, file: &str) -> bool {
    rig.shows(&Lang::En.say(&Phrase::new(key).with("file", saves.path().join(file).display())))
}

#[test]
fn a_change_is_saved_at_once_and_is_there_after_a_restart() {
    let saves = Folder::empty();
    let mut rig = launch(&saves);
    assert!(!saves.path().join(FILE).exists(), "nothing has been changed yet");
    turn_off_shake(&mut rig);
    assert_eq!(open_settings(saves.path()).1, *rig.settings());
    pick(&mut rig, Choice::Language, Lang::Ko as usize);

    let restarted = launch(&saves);
    assert_eq!(restarted.settings(), rig.settings());
    assert!(restarted.shows(&Lang::Ko.text("menu-settings")));
}

#[test]
fn a_damaged_file_is_set_aside_with_a_message_and_the_game_starts() {
    let (damaged, aside) = (r#"{ "format": 1, "music": "lou"#, "settings.damaged-1.json");
    let saves = Folder::empty().with(FILE, damaged);
    let mut rig = launch(&saves);
    assert!(tells_of(&rig, "kept-damaged", &saves, aside), "{:?}", rig.texts());
    assert_eq!(*rig.settings(), Settings::default());
    turn_off_shake(&mut rig);
    assert_eq!(open_settings(saves.path()).1, *rig.settings());
    assert_eq!(saves.read(aside), damaged.as_bytes());
}

#[test]
fn a_newer_file_is_left_alone_with_a_message() {
    let newer = r#"{ "format": 999, "music": { "town": 3 } }"#;
    let saves = Folder::empty().with(FILE, newer);
    let mut rig = launch(&saves);
    assert!(tells_of(&rig, "kept-newer", &saves, FILE), "{:?}", rig.texts());
    turn_off_shake(&mut rig);
    assert_eq!(saves.read(FILE), newer.as_bytes());
}

#[test]
fn a_format_1_file_still_opens_whole() {
    let bytes = std::fs::read(in_checkout("tests/fixtures/settings-v1.json")).unwrap();
    let saves = Folder::empty().with(FILE, &bytes);
    let (_, settings, notice) = open_settings(saves.path());
    assert_eq!(notice, None);
    let [opened, usual] = [settings, Settings::default()].map(|settings| serde_json::to_value(settings).unwrap());
    let written: Value = serde_json::from_slice(&bytes).unwrap();
    for (key, value) in written.as_object().unwrap().iter().filter(|(key, _)| key.as_str() != "format") {
        assert_eq!(opened[key.as_str()], *value, "{key}");
        assert_ne!(usual[key.as_str()], *value, "{key} would pass without being read");
    }
}

#[test]
fn no_setting_is_hidden_below_the_end_of_its_tab() {
    let mut rig = Rig::on_title();
    rig.choose(Hand::Keys, MenuCommand::Go(Screen::Settings));
    for tab in 0..starfeather::ui::CONTROLS_TAB {
        rig.choose(Hand::Mouse, MenuCommand::Tab(tab));
        rig.frames(20);
        let close = rig.area(rig.widget(&MenuCommand::Go(Screen::Title)));
        let rows = rig.each::<starfeather::ui::Widget>().into_iter().map(|row| rig.area(row));
        assert_eq!(rows.filter(|row| row.max.y > close.min.y).count(), 1, "tab {tab}");
    }
}
