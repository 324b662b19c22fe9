//! The way to the sky in the whole game: the gallery, vows, the ending, and the controls that the sky adds.

use bevy::prelude::*;
use starfeather::content::{Id, Service, Upgrade};
use starfeather::game::{Latch, Request, Screen, TownRequest};
use starfeather::profile::{Answer, CharacterAction, Tally};
use starfeather::sim::{Event, Star};
use starfeather::text::{Lang, Phrase, grouped};
use starfeather::ui::{Choice, Flag, MenuCommand, Modal};
use starfeather::view::TILE;

use crate::hands::{Hand, Input};
use crate::rig::Rig;
use crate::runs::{clear_stage, find_gold, see_results, set_out};
use crate::scene::{Scene, count};
use crate::shop::stock;
use crate::town::{dungeon, with_each};

const RETRY: MenuCommand = MenuCommand::Ask(Request::Retry);
const SHIFT: Input = Input::Key(KeyCode::ShiftLeft);
const RIGHT_BUTTON: Input = Input::Mouse(MouseButton::Right);

fn upgrade(id: &str) -> Id<Upgrade> {
    stock().gallery.upgrades.find(id).unwrap()
}

#[track_caller]
fn pick(rig: &mut Rig, hand: Hand, choice: Choice, index: usize) {
    rig.choose(hand, MenuCommand::Open(Modal::DropDown(choice)));
    rig.choose(hand, MenuCommand::Pick(choice, index));
    assert_eq!((rig.screen(), rig.menu().modal()), (Screen::Gate, None), "by {hand:?}");
}

fn set_out_under(rig: &mut Rig, hand: Hand, vow: &str) {
    rig.her_mut().painter.vow = vow.to_owned();
    set_out(rig, hand);
}

#[track_caller]
fn run_out_of_time(rig: &mut Rig) {
    assert_eq!(rig.screen(), Screen::Playing);
    let clock = rig.sim_mut().clock_mut();
    (clock.started, clock.left) = (true, 1);
    see_results(rig);
}

/// From the results of a defeat that cannot be retried, to the village.
#[track_caller]
fn check_cast_out(rig: &mut Rig, hand: Hand, name: &str) {
    assert!(rig.widgets(&RETRY).is_empty(), "by {hand:?}");
    rig.choose(hand, MenuCommand::Ask(Request::Return));
    rig.check_says(Phrase::new("report-cast-out").with("name", name));
    rig.read_report(hand, "report-lost");
    assert_eq!(rig.her().title(), name);
}

/// The bare room, with one of the gallery's upgrades.
fn knowing(id: &str) -> Rig {
    let mut rig = Rig::on_title();
    rig.game_mut().loadout.upgrades[upgrade(id).index() as usize] = 1;
    rig.enter_room()
}

/// Waits out the cooldown afterwards.
fn dashes(rig: &mut Rig, play: impl FnOnce(&mut Rig)) -> bool {
    let before = rig.count(Event::Dashed);
    play(rig);
    rig.frames(stock().rules.sky.dash.cooldown + 10);
    rig.count(Event::Dashed) > before
}

fn tap_twice(rig: &mut Rig, keys: [KeyCode; 2], frames_between: u32) {
    rig.tap(Input::Key(keys[0]));
    rig.frames(frames_between);
    rig.tap(Input::Key(keys[1]));
}

fn warps(rig: &Rig) -> usize {
    count(rig.events(), |event| matches!(event, Event::Warped { .. }))
}

#[test]
fn the_gallery_teaches_refuses_and_resets_by_keys_alone_or_pad_alone() {
    with_each(&Hand::STEPPING, |rig, hand| {
        let [dash, warp, guardian] = ["dash", "warp", "guardian"].map(upgrade);
        let price = |id: Id<Upgrade>| stock().gallery.upgrades[id].costs[0];
        let levels = |rig: &Rig| [dash, warp, guardian].map(|id| rig.her().painter.level(id, stock()));
        rig.her_mut().painter.memories = price(dash) + price(guardian);
        rig.visit(hand, Service::Gallery);
        assert_eq!(rig.screen(), Screen::Gallery);
        for (id, answer) in [
            (dash, Answer::Improved),
            (dash, Answer::TopLevel),
            (guardian, Answer::Improved),
            (warp, Answer::NotEnoughMemories),
        ] {
            rig.choose(hand, MenuCommand::Run(TownRequest::Do(CharacterAction::Improve(id))));
            rig.check_says(Phrase::new(answer.message()).with("item", stock().gallery.upgrades.title(id, Lang::En)));
        }
        assert_eq!((levels(rig), rig.her().painter.memories), ([1, 0, 1], 0));
        rig.choose(hand, MenuCommand::Run(TownRequest::Do(CharacterAction::ResetGallery)));
        assert_eq!((levels(rig), rig.her().painter.memories), ([1, 0, 0], price(guardian)));
        rig.back(hand);
        assert_eq!(rig.screen(), Screen::Town);
    });
}

#[test]
fn what_is_learnt_in_the_camps_gallery_goes_into_the_next_stage() {
    with_each(&Hand::STEPPING, |rig, hand| {
        rig.her_mut().painter.memories = 100;
        rig.camp_before(2);
        rig.visit(hand, Service::Gallery);
        rig.choose(hand, MenuCommand::Run(TownRequest::Do(CharacterAction::Improve(upgrade("warp")))));
        rig.choose(hand, MenuCommand::Go(Screen::Town));
        set_out(rig, hand);
        assert_eq!((rig.session().run.stage, rig.sim().player().build.can_warp), (2, true));
    });
}

#[test]
fn the_vow_and_the_planets_are_chosen_at_the_gate_by_keys_alone_or_pad_alone() {
    with_each(&Hand::STEPPING, |rig, hand| {
        let vow = stock().rules.vows.find("true").unwrap();
        rig.visit(hand, Service::Gate);
        pick(rig, hand, Choice::Vow, vow.index() as usize);
        pick(rig, hand, Choice::Planets, 1);
        rig.check_says(Phrase::new("vow-true"));
        rig.check_says(Phrase::new("planets-terms-hard"));
        rig.choose(hand, MenuCommand::Run(TownRequest::Depart(dungeon("easy"))));
        let loadout = &rig.session().run.loadout;
        assert_eq!((loadout.vow, loadout.hard_planets), (vow, true));
    });
}

#[test]
fn after_stage_3_she_ascends_or_goes_home_with_the_reward_and_all_her_gold() {
    for ascends in [true, false] {
        with_each(&Hand::STEPPING, |rig, hand| {
            rig.camp_before(3);
            set_out(rig, hand);
            find_gold(rig);
            clear_stage(rig);
            let reward = rig.her().run.as_ref().unwrap().reward.unwrap();
            let gold = 1500 + rig.sim().tally().gold + reward;
            rig.check_says(Phrase::new("victory-banked").with("gold", grouped(reward, 1)));
            rig.check_says(Phrase::new("menu-ascend"));
            if ascends {
                rig.choose(hand, MenuCommand::Ask(Request::NextStage));
                rig.skip_story();
                assert_eq!((rig.screen(), rig.session().run.stage), (Screen::Playing, 4));
            } else {
                rig.choose(hand, MenuCommand::Ask(Request::Retire));
                rig.read_report(hand, "report-won");
            }
            assert_eq!((rig.her().gold, rig.her().runs_won(), rig.her().run.is_some()), (gold, 1, ascends));
        });
    }
}

#[test]
fn under_the_strictest_vow_a_defeat_offers_no_retry_and_her_name_counts_it() {
    with_each(&Hand::STEPPING, |rig, hand| {
        for name in ["Nari 1", "Nari 2"] {
            set_out_under(rig, hand, "whole");
            rig.pause(hand);
            assert!(rig.screen() == Screen::Paused && rig.widgets(&RETRY).is_empty());
            rig.back(hand);
            run_out_of_time(rig);
            check_cast_out(rig, hand, name);
        }
    });
}

#[test]
fn with_three_retries_the_fourth_is_not_offered() {
    with_each(&[Hand::Pad], |rig, hand| {
        set_out_under(rig, hand, "true");
        for left in [3_u32, 2, 1] {
            run_out_of_time(rig);
            rig.check_says(Phrase::new("menu-retry-left").with("count", left));
            rig.choose(hand, RETRY);
        }
        assert_eq!((rig.session().run.retries, rig.her().title().as_str()), (3, "Nari"));
        run_out_of_time(rig);
        check_cast_out(rig, hand, "Nari 1");
    });
}

#[test]
fn clearing_the_last_stage_leads_through_the_ending_to_the_report_and_the_village() {
    with_each(&Hand::STEPPING, |rig, hand| {
        rig.camp_before(1);
        for next in 2..=6 {
            let tally = Tally { stars: if next > 4 { 3 } else { 0 }, played: 600, ..Tally::default() };
            rig.her_mut().clear_stage(&tally, Some(next), stock());
        }
        rig.frames(4);
        set_out(rig, hand);
        assert_eq!(rig.session().run.stage, 6);
        clear_stage(rig);
        rig.check_says(Phrase::new("victory-sky-heading"));
        assert!(rig.widgets(&MenuCommand::Ask(Request::NextStage)).is_empty());
        rig.choose(hand, MenuCommand::Ask(Request::Return));
        assert_eq!(rig.screen(), Screen::Story);
        rig.back(hand);
        assert_eq!(rig.screen(), Screen::Ending);
        rig.check_says(Phrase::new("ending-heading"));
        rig.choose(hand, MenuCommand::Go(Screen::Report));
        rig.read_report(hand, "report-won");
        assert_eq!((rig.her().runs_won(), rig.her().run.is_none()), (1, true));
    });
}

#[test]
fn shift_and_the_left_bumper_dash_once_it_is_learnt() {
    for (id, wanted) in [("warp", false), ("dash", true)] {
        let mut rig = knowing(id);
        for input in [SHIFT, Input::Pad(GamepadButton::LeftTrigger)] {
            assert_eq!(dashes(&mut rig, |rig| rig.tap(input)), wanted, "{input:?}, knowing {id}");
        }
    }
}

#[test]
fn a_quick_double_tap_of_one_direction_dashes_unless_the_setting_is_off() {
    let (mut rig, right) = (knowing("dash"), KeyCode::KeyD);
    assert!(!dashes(&mut rig, |rig| tap_twice(rig, [right; 2], 20)), "slow taps");
    assert!(!dashes(&mut rig, |rig| tap_twice(rig, [KeyCode::KeyA, right], 0)), "two directions");
    assert!(dashes(&mut rig, |rig| tap_twice(rig, [right; 2], 0)));

    rig.choose_setting(Hand::Keys, MenuCommand::Set(Flag::DoubleTapDash, false));
    rig.resume(Hand::Keys);
    assert!(!dashes(&mut rig, |rig| tap_twice(rig, [right; 2], 0)));
    assert!(dashes(&mut rig, |rig| rig.tap(SHIFT)), "its own key still works");
}

#[test]
fn holding_the_right_button_marks_a_place_and_letting_go_warps_to_the_cursor() {
    let is_marked = |rig: &Rig| rig.app.world().resource::<Latch>().warp_short.is_some();
    let mut rig = knowing("warp");
    let (from, cursor) = (rig.sim().player().body.at, rig.across_window(0.58, 0.42));
    rig.move_mouse(cursor);
    rig.set_down(RIGHT_BUTTON, true);
    // The camera leads the aim, and has to come to rest.
    rig.frames(90);
    assert_eq!((is_marked(&rig), warps(&rig), rig.sim().player().body.at), (true, 0, from));

    let eye = *rig.the::<IsDefaultUiCamera>().get::<GlobalTransform>().unwrap();
    rig.set_down(RIGHT_BUTTON, false);
    rig.frames(3);
    assert_eq!((is_marked(&rig), warps(&rig)), (false, 1));
    let (camera, to) = (rig.the::<IsDefaultUiCamera>().get::<Camera>().unwrap(), rig.sim().player().body.at);
    let on_screen = |tiles: Vec2| camera.world_to_viewport(&eye, (tiles * TILE).extend(0.0)).unwrap();
    let tiles_off = on_screen(to).distance(cursor) / on_screen(to).distance(on_screen(to + Vec2::X));
    assert!(tiles_off < 0.25 && to.distance(from) > 1.0, "from {from} to {to}, {tiles_off} tiles from the cursor");
}

#[test]
fn z_and_e_and_their_pad_buttons_all_begin_a_star_and_cancel_it() {
    let mut rig = Rig::on_title();
    rig.send(Request::NewRun(Some(4)));
    rig.frames(4);
    rig.sim_mut().player_mut().invulnerable = 10_000;
    let star = rig.sim().all::<Star>().find(|star| star.is_due).unwrap().at;
    let keys = [KeyCode::KeyZ, KeyCode::KeyE].map(Input::Key);
    for input in keys.into_iter().chain([GamepadButton::LeftThumb, GamepadButton::South].map(Input::Pad)) {
        rig.sim_mut().put_player(star);
        for draws in [true, false] {
            rig.tap(input);
            assert_eq!(rig.sim().player().drawing.is_some(), draws, "{input:?}");
        }
    }
    assert_eq!(rig.count(Event::StrokeBegan), 4);
}
