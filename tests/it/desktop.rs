//! The habits of a PC game, by the events that a desktop sends.

use bevy::input::ButtonState;
use bevy::input::gamepad::GamepadRumbleRequest;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler};
use bevy::window::{CursorGrabMode, CursorOptions, Monitor, OnMonitor, WindowMode, WindowMoved};
use bevy::winit::{UpdateMode, WinitSettings};
use starfeather::game::{Happened, Screen};
use starfeather::input::Prompts;
use starfeather::profile::{Control, Device, Dial, ScreenMode, Settings};
use starfeather::sim::Event;
use starfeather::storage::Saves;
use starfeather::ui::{Choice, Flag, HudPane, MenuCommand, Modal, Widget};

use crate::folder::Folder;
use crate::hands::{Hand, Input};
use crate::rig::{Rig, Setup};

impl Rig {
    fn plug_monitor(&mut self, left: i32, (physical_width, physical_height): (u32, u32), scale_factor: f64) -> Entity {
        let monitor = Monitor {
            name: None,
            physical_width,
            physical_height,
            physical_position: IVec2::new(left, 0),
            refresh_rate_millihertz: Some(60_000),
            scale_factor,
            video_modes: Vec::new(),
        };
        self.app.world_mut().spawn(monitor).id()
    }

    fn pick_setting(&mut self, choice: Choice, option: usize) {
        self.choose_setting(Hand::Keys, MenuCommand::Open(Modal::DropDown(choice)));
        self.choose(Hand::Keys, MenuCommand::Pick(choice, option));
    }

    fn turn_wheel(&mut self, y: f32) {
        self.send(MouseWheel { unit: MouseScrollUnit::Line, x: 0.0, y, window: self.window, phase: TouchPhase::Moved });
        self.frames(3);
    }

    fn prompts(&self) -> &Prompts {
        self.app.world().resource()
    }
}

#[test]
fn unplugging_the_window_s_monitor_moves_full_screen_to_another_and_the_game_goes_on() {
    let mut rig = Rig::on_title();
    let [other, own] = [0, 1920].map(|left| rig.plug_monitor(left, (1920, 1080), 1.0));
    rig.app.world_mut().entity_mut(rig.window).insert(OnMonitor(own));
    rig.app.world_mut().resource_mut::<Settings>().screen_mode = ScreenMode::Fullscreen;
    for (monitor, mode) in [(own, Some(other)), (other, None)] {
        rig.frames(2);
        rig.app.world_mut().despawn(monitor);
        rig.frames(2);
        let exclusive =
            |monitor| WindowMode::Fullscreen(MonitorSelection::Entity(monitor), VideoModeSelection::Current);
        assert_eq!(
            rig.window().mode,
            mode.map_or(WindowMode::BorderlessFullscreen(MonitorSelection::Current), exclusive)
        );
        assert_eq!(rig.app.should_exit(), None);
    }
}

#[test]
fn the_first_window_fits_a_small_laptop_and_one_at_150_percent() {
    for (screen, scale, size) in
        [((1366, 768), 1.0, (1161, 653)), ((1920, 1080), 1.5, (1632, 918)), ((1920, 1080), 1.0, (1280, 720))]
    {
        let mut app =
            Rig::unplugged(Setup { pixels: ((1280.0 * scale) as u32, (720.0 * scale) as u32), scale, ..default() });
        app.plug_monitor(0, screen, scale.into());
        app.frames(2);
        assert_eq!(app.window().physical_size(), UVec2::from(size), "on {screen:?} at {scale}");
    }
}

#[test]
fn the_window_opens_where_it_was_left_unless_that_monitor_has_gone() {
    let saves = Folder::empty();
    let open = |monitors: &[i32]| {
        let mut rig = Rig::unplugged(Setup { saves: Some(&saves), ..default() });
        monitors.iter().for_each(|&left| _ = rig.plug_monitor(left, (1920, 1080), 1.0));
        rig.frames(2);
        rig
    };
    let (mut rig, position) = (open(&[0, 1920]), IVec2::new(2000, 50));
    let mut window = rig.app.world_mut().get_mut::<Window>(rig.window).unwrap();
    window.resolution.set(1600.0, 1000.0);
    window.position.set(position);
    rig.send(WindowMoved { window: rig.window, position });
    rig.frames(40);
    drop(rig);
    let written = std::fs::read_to_string(saves.path().join("window.json")).unwrap();
    let [written, fixture] =
        [&written, include_str!("../fixtures/window-v1.json")].map(serde_json::from_str::<serde_json::Value>);
    assert_eq!(written.unwrap(), fixture.unwrap());
    for (monitors, corner) in [(&[0, 1920][..], position), (&[0], IVec2::new(160, 40))] {
        let rig = open(monitors);
        assert_eq!(
            (rig.window().size(), rig.window().position),
            (Vec2::new(1600.0, 1000.0), WindowPosition::At(corner))
        );
    }
}

#[test]
fn alt_and_enter_switch_the_screen_and_press_nothing() {
    let mut rig = Rig::on_title();
    rig.set_down(Input::Key(KeyCode::AltLeft), true);
    for mode in [ScreenMode::Borderless, ScreenMode::Windowed] {
        rig.tap(Input::Key(KeyCode::Enter));
        assert_eq!((rig.settings().screen_mode, rig.screen()), (mode, Screen::Title));
    }
}

#[test]
fn the_pointer_is_kept_in_the_window_only_in_a_fight_and_only_if_she_wants() {
    let mut rig = Rig::in_room();
    let is_kept =
        |rig: &Rig| rig.the::<CursorOptions>().get::<CursorOptions>().unwrap().grab_mode == CursorGrabMode::Confined;
    rig.frames(2);
    assert_eq!(is_kept(&rig), !cfg!(target_os = "macos"));
    rig.choose_setting(Hand::Keys, MenuCommand::Set(Flag::ConfinePointer, false));
    assert!(!is_kept(&rig));
    rig.resume(Hand::Keys);
    assert!(!is_kept(&rig));
}

#[test]
fn the_frame_rate_has_the_limit_that_is_chosen_and_a_lower_one_in_the_background() {
    let mut rig = Rig::on_title();
    let limits = |rig: &Rig| {
        [true, false].map(|is_in_front| match rig.app.world().resource::<WinitSettings>().update_mode(is_in_front) {
            UpdateMode::Reactive { wait, .. } => Some((1.0 / wait.as_secs_f32()).round()),
            UpdateMode::Continuous => None,
        })
    };
    assert_eq!(limits(&rig), [None, Some(20.0)]);
    rig.pick_setting(Choice::FrameCap, 2);
    assert_eq!(limits(&rig), [Some(60.0), Some(20.0)]);
}

#[test]
fn the_hud_takes_the_size_that_is_chosen_and_it_and_the_menus_stay_on_screen() {
    let mut rig = Rig::in_room();
    let screen = Rect::from_corners(Vec2::ZERO, rig.window().size()).inflate(1.0);
    let tallest_pane =
        |rig: &Rig| rig.each::<HudPane>().into_iter().map(|pane| rig.area(pane).height()).fold(0.0, f32::max);
    rig.frames(3);
    let usual = tallest_pane(&rig);
    for (option, percent) in Settings::INTERFACE_SCALES.into_iter().enumerate() {
        rig.pick_setting(Choice::InterfaceScale, option);
        rig.frames(30);
        let on_screen = |rig: &Rig, node: EntityRef| screen.union(rig.area(node)) == screen;
        assert!(rig.each::<Widget>().into_iter().all(|widget| on_screen(&rig, widget)), "at {percent}%");
        rig.resume(Hand::Keys);
        rig.frames(3);
        assert!((tallest_pane(&rig) / usual - percent as f32 / 100.0).abs() < 0.05, "at {percent}%");
        let mut shown =
            rig.each::<HudPane>().into_iter().filter(|pane| !pane.get::<HudPane>().unwrap().area().is_empty());
        assert!(shown.all(|pane| on_screen(&rig, pane)), "at {percent}%");
    }
}

#[test]
fn the_wheel_can_be_bound_and_each_way_is_its_own_input() {
    let saves = Folder::empty();
    let mut rig = Rig::launch(Setup { saves: Some(&saves), ..default() });
    rig.choose_setting(Hand::Keys, MenuCommand::Open(Modal::Listening(Control::Flap, Device::KeyboardMouse)));
    rig.turn_wheel(-1.0);
    assert!(rig.shows("Wheel ↓"));
    drop(rig);
    let mut rig = Rig::launch(Setup { saves: Some(&saves), ..default() }).enter_room();
    for (turn, flaps) in [(1.0, 0), (-1.0, 1)] {
        rig.turn_wheel(turn);
        assert_eq!(rig.count(Event::Flapped), flaps);
    }
}

#[test]
fn keys_are_named_by_what_they_type_unless_that_is_another_script() {
    let mut rig = Rig::on_title();
    for (up, left, walk) in [("z", "q", "Z Q S D"), ("ц", "ф", "W A S D")] {
        for (key, types) in [(KeyCode::KeyW, up), (KeyCode::KeyA, left), (KeyCode::Digit1, "&")] {
            [ButtonState::Pressed, ButtonState::Released]
                .into_iter()
                .for_each(|state| rig.send_key(key, Some(types), state));
        }
        rig.frames(2);
        assert_eq!((&*rig.prompts().walk, rig.prompts().of(Control::Skill1)), (walk, "1"));
    }
}

#[test]
fn a_pad_s_buttons_are_named_as_its_maker_names_them() {
    for (vendor, names) in [(0x045e, ["A", "RT"]), (0x054c, ["×", "R2"]), (0x057e, ["B", "ZR"]), (1, ["A", "RT"])] {
        let mut rig = Rig::unplugged(Setup::default());
        rig.plug_pad_of(Some(vendor), true);
        rig.tap(Input::Pad(GamepadButton::DPadDown));
        assert_eq!([Control::Interact, Control::Fire].map(|control| rig.prompts().of(control)), names);
    }
}

#[test]
fn a_hit_shakes_the_pad_in_use_as_hard_as_the_setting_says() {
    let mut rig = Rig::in_room();
    let shake = |rig: &mut Rig| {
        rig.send(Happened(Event::BossLanded));
        rig.frames(1);
        rig.app.world_mut().resource_mut::<Messages<GamepadRumbleRequest>>().drain().find_map(|request| match request {
            GamepadRumbleRequest::Add { intensity, .. } => Some((intensity.strong_motor * 100.0).round()),
            GamepadRumbleRequest::Stop { .. } => None,
        })
    };
    assert_eq!(shake(&mut rig), None, "the pad lies on the desk");
    for (percent, felt) in [(100, Some(80.0)), (50, Some(40.0)), (0, None)] {
        rig.find_setting(Hand::Pad, &MenuCommand::Slide(Dial::Rumble));
        rig.turn(Hand::Pad, Dial::Rumble, percent);
        rig.resume(Hand::Pad);
        assert_eq!(shake(&mut rig), felt);
    }
}

#[test]
fn a_lost_graphics_device_the_command_key_and_leaving_the_window_all_save() {
    let lose_device = |rig: &mut Rig| {
        let error = RenderError { ty: ErrorType::DeviceLost, description: String::new(), source: None };
        rig.app.world().resource::<RenderErrorHandler>().0(&error, rig.app.world_mut(), &mut World::new());
        rig.frames(1);
        assert_eq!(rig.app.should_exit(), Some(AppExit::from_code(2)));
    };
    let endings: [fn(&mut Rig); 3] =
        [lose_device, |rig| rig.tap(Input::Key(KeyCode::SuperLeft)), |rig| rig.set_focused(false)];
    for (case, end) in endings.into_iter().enumerate() {
        let saves = Folder::empty();
        let mut rig = Rig::launch(Setup { saves: Some(&saves), ..default() });
        rig.begin_as("Byeol");
        rig.her_mut().gold = 4321;
        end(&mut rig);
        drop(rig);
        let saved = Saves::new(Some(saves.path())).list().0;
        assert_eq!(saved[0].character.as_ref().unwrap().gold, 4321, "case {case}");
    }
}
