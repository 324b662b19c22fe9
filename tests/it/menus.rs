//! Entering, using and leaving each screen, with one device at a time.

use bevy::prelude::*;
use starfeather::game::{Request, Screen, Session};
use starfeather::profile::{Control, Device, Dial, Known, ScreenMode, Settings};
use starfeather::sim;
use starfeather::text::Lang;
use starfeather::ui::{Choice, Field, Flag, MenuCommand, Modal};

use crate::folder::Folder;
use crate::hands::{Hand, Input, SETTLE_FRAMES};
use crate::rig::{Rig, Setup};
use crate::scene::Scene;

/// Checks both the state and that the screen's menu was built.
#[track_caller]
fn check_on(rig: &Rig, hand: Hand, screen: Screen) {
    assert_eq!((rig.screen(), rig.menu().focused().is_some()), (screen, screen != Screen::Playing), "by {hand:?}");
}

#[track_caller]
fn go(rig: &mut Rig, hand: Hand, screen: Screen) {
    rig.choose(hand, MenuCommand::Go(screen));
    check_on(rig, hand, screen);
}

#[test]
fn a_stage_can_be_picked_by_keys_alone_or_pad_alone() {
    for hand in Hand::STEPPING {
        let mut rig = Rig::on_title();
        go(&mut rig, hand, Screen::Stages);
        rig.back(hand);
        check_on(&rig, hand, Screen::Title);
        go(&mut rig, hand, Screen::Stages);
        rig.choose(hand, MenuCommand::Ask(Request::NewRun(Some(2))));
        check_on(&rig, hand, Screen::Playing);
        assert_eq!(rig.session().run.stage, 2);
    }
}

#[test]
fn help_and_about_can_be_read_by_keys_alone_or_pad_alone() {
    for hand in Hand::STEPPING {
        let mut rig = Rig::on_title();
        go(&mut rig, hand, Screen::Help);
        assert!(rig.shows(&Lang::En.text("help-feathers")));
        rig.choose(hand, MenuCommand::Tab(1));
        let without_tooltip = rig.texts().len();
        rig.reach(hand, &MenuCommand::Nothing);
        assert!(rig.texts().len() > without_tooltip, "the guide describes nothing, by {hand:?}");
        rig.back(hand);

        go(&mut rig, hand, Screen::About);
        assert!(rig.shows(&Lang::En.text("credits-story")));
        go(&mut rig, hand, Screen::Title);
    }
}

#[test]
fn every_tab_of_the_settings_works_with_any_one_device() {
    for hand in Hand::ALL {
        let mut rig = Rig::on_title();
        let music = MenuCommand::Slide(Dial::Music);
        rig.find_setting(hand, &music);
        if hand.points() {
            rig.frames(SETTLE_FRAMES);
            let row = rig.area(rig.widget(&music));
            rig.drag(hand, row.center() + Vec2::X * row.width() * 0.1, row.center() + Vec2::X * row.width() * 0.5);
        } else {
            rig.turn(hand, Dial::Music, 100);
        }
        rig.choose_setting(hand, MenuCommand::Open(Modal::DropDown(Choice::ScreenMode)));
        rig.choose(hand, MenuCommand::Pick(Choice::ScreenMode, ScreenMode::Borderless as usize));
        for (flag, on) in [(Flag::ScreenShake, false), (Flag::AutoFire, true), (Flag::SwapSticks, true)] {
            rig.choose_setting(hand, MenuCommand::Set(flag, on));
        }
        go(&mut rig, hand, Screen::Title);

        let mut wanted = Settings { music: 100, screen_mode: ScreenMode::Borderless, ..default() };
        (wanted.screen_shake, wanted.auto_fire, wanted.bindings.swap_sticks) = (false, true, true);
        assert_eq!(*rig.settings(), wanted, "by {hand:?}");
    }
}

#[test]
fn dragging_a_list_scrolls_it_and_presses_nothing() {
    for hand in Hand::POINTING {
        let mut rig = Rig::on_title();
        let item = MenuCommand::Open(Modal::Listening(Control::Right, Device::KeyboardMouse));
        rig.find_setting(hand, &item);
        rig.frames(SETTLE_FRAMES);
        let from = rig.area(rig.widget(&item)).center();
        let to = from - Vec2::Y * 80.0;
        rig.drag(hand, from, to);
        assert!(rig.area(rig.widget(&item)).center().abs_diff_eq(to, 2.0), "by {hand:?}");
        assert_eq!(rig.menu().modal(), None);
    }
}

#[test]
fn the_pause_menu_works_by_keys_alone_or_pad_alone() {
    for hand in Hand::STEPPING {
        let mut rig = Rig::in_room();
        rig.pause(hand);
        for screen in [Screen::Settings, Screen::Help] {
            go(&mut rig, hand, screen);
            rig.back(hand);
            check_on(&rig, hand, Screen::Paused);
            assert_eq!(rig.menu().focused(), Some(&MenuCommand::Go(screen)), "the focus is where it was left");
        }
        rig.back(hand);
        check_on(&rig, hand, Screen::Playing);
        rig.pause(hand);
        rig.choose(hand, MenuCommand::Ask(Request::Retry));
        check_on(&rig, hand, Screen::Playing);
        assert_eq!(rig.session().run.retries, 1);
    }
}

#[test]
fn leaving_a_run_asks_first() {
    for hand in Hand::ALL {
        let mut rig = Rig::in_room();
        rig.pause(hand);
        for (answer, stays) in [(MenuCommand::Close, true), (MenuCommand::Ask(Request::Leave), false)] {
            rig.choose(hand, MenuCommand::Open(Modal::LeaveRun));
            assert!(rig.shows(&Lang::En.text("leave-heading")), "by {hand:?}");
            assert_eq!(rig.menu().focused(), Some(&MenuCommand::Close), "a second press must not leave");
            rig.choose(hand, answer);
            check_on(&rig, hand, if stays { Screen::Paused } else { Screen::Title });
            assert_eq!(rig.app.world().contains_resource::<Session>(), stays);
        }
    }
}

#[test]
fn an_offered_skill_can_be_declined_or_taken_by_keys_alone_or_pad_alone() {
    for hand in Hand::STEPPING {
        let mut rig = Rig::in_room();
        let skills: Vec<_> = rig.sim().setup().content.skills.ids().collect();
        let known = |indices: [usize; 3]| indices.map(|index| Some(Known { skill: skills[index], level: 1 }));
        rig.sim_mut().player_mut().loadout.skills = known([0, 1, 2]);
        for (takes, after) in [(false, [0, 1, 2]), (true, [0, 3, 2])] {
            rig.sim_mut().player_mut().offer = Some(skills[3]);
            rig.frames(5 + SETTLE_FRAMES);
            check_on(&rig, hand, Screen::Offer);
            if takes {
                rig.choose(hand, MenuCommand::Ask(Request::Choose(sim::Choice::Replace(1))));
            } else {
                rig.back(hand);
            }
            rig.frames(5);
            check_on(&rig, hand, Screen::Playing);
            assert_eq!((rig.sim().player().loadout.skills, rig.sim().player().offer), (known(after), None));
        }
    }
}

#[test]
fn a_defeat_can_be_retried_or_left_by_keys_alone_or_pad_alone() {
    for hand in Hand::STEPPING {
        let mut rig = Rig::in_room();
        for (request, screen) in [(Request::Retry, Screen::Playing), (Request::Leave, Screen::Title)] {
            let clock = rig.sim_mut().clock_mut();
            (clock.started, clock.left) = (true, 1);
            rig.frames(70 + SETTLE_FRAMES);
            check_on(&rig, hand, Screen::Results);
            assert!(rig.shows(&Lang::En.text("defeat-timed-out")));
            rig.choose(hand, MenuCommand::Ask(request));
            check_on(&rig, hand, screen);
        }
    }
}

#[test]
fn problems_can_be_paged_through_and_left_by_keys_alone_or_pad_alone() {
    let data =
        (11..=14).fold(Folder::empty(), |folder, stage| folder.with(&format!("stage{stage}_monsters.json"), "{"));
    let names = |rig: &Rig, file: &str| rig.texts().iter().any(|text| text.contains(file));
    for hand in Hand::STEPPING {
        let mut rig = Rig::launch(Setup { data: Some(&data), ..Setup::default() });
        check_on(&rig, hand, Screen::Problems);
        assert!(names(&rig, "stage11_monsters.json") && !names(&rig, "stage14_monsters.json"));
        rig.choose(hand, MenuCommand::Tab(1));
        assert!(!names(&rig, "stage11_monsters.json") && names(&rig, "_monsters.json"), "by {hand:?}");
        go(&mut rig, hand, Screen::Title);
    }
}

/// The seed of a stage that is picked after typing in the seed field.
fn seed_after(typing: fn(&mut Rig, &str), words: &str) -> u64 {
    let mut rig = Rig::on_title();
    go(&mut rig, Hand::Keys, Screen::Stages);
    rig.choose(Hand::Keys, MenuCommand::Open(Modal::Typing(Field::Seed)));
    assert!(rig.window().ime_enabled);
    typing(&mut rig, words);
    rig.tap(Input::Key(KeyCode::Enter));
    assert!(rig.shows(words), "{:?}", rig.texts());
    assert!(!rig.window().ime_enabled, "an input method would swallow the keys of play");
    rig.choose(Hand::Keys, MenuCommand::Ask(Request::NewRun(Some(1))));
    rig.session().run.seed
}

#[test]
fn a_typed_number_is_the_seed() {
    assert_eq!(seed_after(Rig::type_text, "4071"), 4071);
}

#[test]
fn the_same_hangul_word_gives_the_same_seed() {
    let [first, again, other] = ["별빛", "별빛", "달빛"].map(|word| seed_after(Rig::compose, word));
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn the_whole_field_guide_is_above_its_back_button() {
    let mut rig = Rig::on_title();
    go(&mut rig, Hand::Mouse, Screen::Help);
    rig.choose(Hand::Mouse, MenuCommand::Tab(1));
    let cells = Vec::from_iter(rig.widgets(&MenuCommand::Nothing).into_iter().map(|cell| rig.area(cell)));
    let back = rig.area(rig.widget(&MenuCommand::Go(Screen::Title)));
    assert!(cells.len() > 40 && cells.iter().all(|cell| cell.max.y <= back.min.y), "{cells:?} against {back:?}");
}
