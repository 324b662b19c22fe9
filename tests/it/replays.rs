//! Kept runs, watching them from the menu, and the report of a crash.

use std::path::Path;
use std::process::Command;

use bevy::prelude::*;
use starfeather::content::Library;
use starfeather::game::{Controller, Driver, Request, Screen, Session, report_crashes};
use starfeather::replay::Recording;
use starfeather::storage::{Archive, KeptRun, RunKind, Runner};
use starfeather::text::Lang;
use starfeather::ui::MenuCommand;

use crate::folder::Folder;
use crate::hands::{Hand, Input};
use crate::rig::{Rig, Setup};
use crate::scene::{STOCK, Scene, enter};

const FOLDER_VARIABLE: &str = "STARFEATHER_TEST_CRASHES";

fn launch(folder: &Folder) -> Rig {
    Rig::launch(Setup { saves: Some(folder), ..Setup::default() })
}

fn walk(rig: &mut Rig, key: KeyCode, frames: u32) {
    rig.frames(4);
    rig.set_down(Input::Key(key), true);
    rig.frames(frames);
    rig.set_down(Input::Key(key), false);
}

/// A run of two tries, and the state that the first was left in.
fn with_a_run(folder: &Folder) -> (Rig, u64) {
    let mut rig = launch(folder);
    rig.send(Request::NewRun(Some(1)));
    walk(&mut rig, KeyCode::KeyD, 200);
    let first = rig.sim().fingerprint().0;
    rig.send(Request::Retry);
    walk(&mut rig, KeyCode::KeyA, 30);
    rig.send(Request::Leave);
    rig.frames(4);
    (rig, first)
}

fn ticks_in(rig: &mut Rig, frames: u32) -> u32 {
    let before = rig.session().ticks_shown();
    rig.frames(frames);
    rig.session().ticks_shown() - before
}

#[test]
fn a_run_is_kept_and_can_be_watched_paused_and_sped_up_with_any_one_device() {
    for hand in Hand::ALL {
        let folder = Folder::empty();
        let (mut rig, first) = with_a_run(&folder);
        rig.choose(hand, MenuCommand::Go(Screen::Recordings));
        rig.choose(hand, MenuCommand::Ask(Request::Watch(0, 0)));
        assert!((9..=11).contains(&ticks_in(&mut rig, 10)), "by {hand:?}");
        rig.choose(hand, MenuCommand::Hold);
        rig.choose(hand, MenuCommand::Speed);
        assert_eq!(ticks_in(&mut rig, 10), 0, "by {hand:?}");
        rig.choose(hand, MenuCommand::Hold);
        assert!((19..=21).contains(&ticks_in(&mut rig, 10)), "by {hand:?}");
        rig.wait_for(Screen::Results);
        assert_eq!(rig.sim().fingerprint().0, first);
        rig.frames(crate::hands::SETTLE_FRAMES);
        rig.choose(hand, MenuCommand::Ask(Request::Watch(0, 1)));
        rig.wait_for(Screen::Results);
        rig.frames(crate::hands::SETTLE_FRAMES);
        rig.choose(hand, MenuCommand::Ask(Request::Leave));
        assert_eq!(rig.screen(), Screen::Recordings);
        let runs = Archive::new(folder.path()).list();
        assert_eq!((runs.len(), runs[0].tries.len()), (1, 2), "watching records nothing");
    }
}

#[test]
fn a_characters_run_stays_one_run_across_a_restart_of_the_game() {
    let folder = Folder::empty();
    let mut rig = launch(&folder);
    rig.begin_as("은비");
    rig.her_mut().depart(Default::default(), 5, 1, &STOCK.content);
    for _ in 0..2 {
        rig.send(Request::NextStage);
        walk(&mut rig, KeyCode::KeyD, 20);
        rig.send(AppExit::Success);
        rig.frames(1);
        drop(rig);
        rig = launch(&folder);
        rig.choose(Hand::Keys, MenuCommand::Run(starfeather::game::TownRequest::Play(0)));
    }
    let runs = Archive::new(folder.path()).list();
    assert_eq!((runs.len(), runs[0].runner.name.as_str(), runs[0].tries.len()), (1, "은비", 2));
}

#[test]
fn a_run_that_turns_gentle_stays_one_run_and_is_not_the_best() {
    let folder = Folder::empty();
    let (archive, recording) = (Archive::new(folder.path()), Recording::begin(&enter(&STOCK, 1, 1)));
    archive.add(&Runner::default(), true, 100, &recording).unwrap();
    archive.add(&Runner { kind: RunKind::Gentle, ..default() }, false, 200, &recording).unwrap();
    let runs = archive.list();
    assert_eq!((runs.len(), runs[0].tries.len(), KeptRun::best_of(&runs)), (1, 2, None));
}

#[test]
fn the_last_twenty_runs_and_the_best_are_kept_and_nothing_else_is_removed() {
    let folder =
        Folder::empty().with("recordings/1/run.json", r#"{ "format": 2 }"#).with("recordings/notes.txt", "mine");
    let (archive, recording) = (Archive::new(folder.path()), Recording::begin(&enter(&STOCK, 1, 1)));
    for seed in 1..=25 {
        let (kind, score) = match seed {
            2 => (RunKind::Run, 900),
            3 => (RunKind::Bot, 9000),
            _ => (RunKind::Run, 100),
        };
        archive.add(&Runner { seed, kind, ..default() }, true, score, &recording).unwrap();
    }
    let runs = archive.list();
    let seeds: Vec<u64> = runs.iter().map(|run| run.runner.seed).collect();
    assert_eq!(seeds, Vec::from_iter((6..=25).rev().chain([2])));
    assert_eq!(archive.open(KeptRun::best_of(&runs).unwrap(), 0), Ok(recording));
    assert_eq!(std::fs::read_dir(folder.path().join("recordings")).unwrap().count(), 21 + 2);
}

fn with_an_old_run() -> Folder {
    (Folder::empty().with("recordings/4/run.json", include_str!("../fixtures/run-v1.json")))
        .with("recordings/4/1.json", include_str!("../fixtures/recording-v1.json"))
}

#[test]
fn a_format_1_run_from_older_rules_opens_with_its_result_and_ghost_and_says_why() {
    let folder = with_an_old_run();
    let mut rig = launch(&folder);
    rig.choose(Hand::Keys, MenuCommand::Go(Screen::Recordings));
    assert!(rig.shows("은비") && rig.shows("15"));
    rig.choose(Hand::Keys, MenuCommand::Ask(Request::Watch(0, 0)));
    assert!(
        rig.shows("Stage 3: timed out after 13 s, with a score of 15") && rig.shows(&Lang::En.text("recordings-ghost"))
    );
    assert_eq!((rig.sim().player().body.at, rig.sim().live_monsters()), (Vec2::new(26.5, 4.5), 0));
    rig.frames(850);
    let last = *rig.session().watched().unwrap().track.last().unwrap();
    assert!(
        rig.session().over_for.is_some()
            && rig.sim().player().body.at.distance(IVec2::from(last).as_vec2() / 16.0) < 0.3
    );
    rig.choose(Hand::Keys, MenuCommand::Ask(Request::Leave));
    assert_eq!(rig.screen(), Screen::Recordings);
}

#[test]
fn a_damaged_recording_in_a_kept_run_gets_a_message() {
    let folder = with_an_old_run().with("recordings/4/1.json", "{");
    let mut rig = launch(&folder);
    rig.choose(Hand::Keys, MenuCommand::Go(Screen::Recordings));
    rig.choose(Hand::Keys, MenuCommand::Ask(Request::Watch(0, 0)));
    assert!(
        rig.screen() == Screen::Recordings && rig.texts().iter().any(|text| text.contains("not a whole recording"))
    );
}

const WITH_PARTNER: &str = "STARFEATHER_TEST_PARTNER";

#[test]
#[ignore = "the next test runs it in a process of its own"]
fn crasher() {
    let Some(folder) = std::env::var_os(FOLDER_VARIABLE) else { return };
    let mut rig = Rig::on_title();
    rig.game_mut().library = Library::open(None).into();
    report_crashes(&mut rig.app, Path::new(&folder));
    rig.game_mut().co_op.second = std::env::var_os(WITH_PARTNER).map(|_| Controller::Bot);
    println!("told: {:?}", rig.game_mut().notices);
    rig.send(Request::NewRun(Some(1)));
    walk(&mut rig, KeyCode::KeyD, 40);
    // A bot would look at the monsters, and so panic before the tick.
    if let Some(driver) = &mut rig.app.world_mut().resource_mut::<Session>().partner {
        *driver = Driver::Player;
    }
    // A phase that does not exist makes the rules panic in the middle of a tick.
    (0..rig.sim().boss_slot()).for_each(|slot| rig.sim_mut().monster_mut(slot).phase = 99);
    rig.frames(600);
}

#[test]
fn a_panic_leaves_a_report_with_the_seed_and_the_recording_and_says_where() {
    let folder = Folder::empty();
    let crash = |variable: &str| {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command
            .args(["replays::crasher", "--exact", "--ignored", "--nocapture"])
            .env(FOLDER_VARIABLE, folder.path())
            .env(variable, folder.path());
        crate::folder::Output::from(command.output().unwrap()).exits(101)
    };
    let first = crash(FOLDER_VARIABLE);
    let file = first.err.lines().find_map(|line| line.split_once("A report is in ")).unwrap().1;
    let (report, recording) = (std::fs::read(file).unwrap(), Recording::open(Path::new(file)).unwrap());
    let report: serde_json::Value = serde_json::from_slice(&report).unwrap();
    assert!(report["crash"]["message"].as_str().unwrap().contains("99") && report["crash"]["command"].is_array());
    assert!(
        recording.seed == 3
            && recording.result.ticks >= 40
            && recording.each_command().any(|command| command.walk[0] > 0)
    );

    let of_two = crash(WITH_PARTNER);
    assert!(first.out.contains("told: []") && of_two.out.contains("crashed-last-time"));
    let file = of_two.err.lines().find_map(|line| line.split_once("A report is in ")).unwrap().1;
    let report: serde_json::Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    assert!(
        report["crash"]["partner_command"].is_array() && Recording::open(Path::new(file)).unwrap().partners.len() == 1
    );
}
