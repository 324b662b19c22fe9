//! Exporting a run, and racing it.

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;
use serde_json::{Value, json};
use starfeather::bot::{self, Bot, Level};
use starfeather::game::{Driver, RaceRequest, Request, Screen, Session};
use starfeather::profile::Outcome;
use starfeather::replay::{RaceFile, Recording};
use starfeather::storage::{Archive, RunKind, Runner};
use starfeather::text::Lang;
use starfeather::ui::MenuCommand;

use crate::folder::{Folder, files_under};
use crate::hands::Hand;
use crate::rig::Rig;
use crate::runs::{launch, see_results};
use crate::scene::{STOCK, enter};

const SEED: u64 = 4;

fn played(stage: u32, level: Level) -> Recording {
    let sim = enter(&STOCK, stage, SEED);
    let mut recording = Recording::begin(&sim);
    bot::play(sim, level, |command, sim| recording.add(command, sim));
    recording
}

/// A lost try at the first stage, and then two clears.
fn tries() -> Vec<Recording> {
    vec![played(1, Level::Idle), played(1, Level::Expert), played(2, Level::Expert)]
}

fn race_file() -> Vec<u8> {
    RaceFile::of("Sora", tries()).unwrap().to_bytes()
}

fn wait_for_check(rig: &mut Rig) {
    rig.frames(2);
    while rig.game_mut().races.is_checking() {
        std::thread::sleep(std::time::Duration::from_millis(10));
        rig.frames(1);
    }
    rig.frames(3);
}

fn drop_on(rig: &mut Rig, bytes: &[u8]) {
    let folder = Folder::empty().with("friend.SFRACE", bytes);
    rig.send(FileDragAndDrop::DroppedFile { window: rig.window, path_buf: folder.path().join("friend.SFRACE") });
    wait_for_check(rig);
}

/// The same bot plays as made the run, so it comes out level with its ghost.
fn match_the_ghost(rig: &mut Rig) {
    let session = rig.app.world_mut().resource_mut::<Session>().into_inner();
    let racing = session.racing.clone().unwrap();
    session.sim = racing.stage().begin();
    session.driver = Driver::Bot(Box::new(Bot::new(Level::Expert, &session.sim)));
    while session.over_for.is_none() {
        session.step(&mut default());
        let played = session.sim.clock().played;
        if let Some((ghost, _)) =
            racing.stage().ghost_at(played as f32).filter(|_| played.is_multiple_of(60) && played > 0)
        {
            assert!(ghost.distance(session.sim.player().body.at) < 0.1 || session.sim.quest().boss_is_entering);
        }
    }
    session.driver = Driver::Player;
    see_results(rig);
}

#[test]
fn a_run_is_exported_from_replays_dropped_on_another_game_and_raced_to_the_end() {
    let saves = Folder::empty();
    let runner = Runner { name: "Sora".to_owned(), seed: SEED, ..default() };
    for (index, recording) in tries().iter().enumerate() {
        Archive::new(saves.path()).add(&runner, index == 0, 10, recording).unwrap();
    }
    let mut rig = launch(&saves);
    rig.choose(Hand::Keys, MenuCommand::Go(Screen::Recordings));
    rig.choose(Hand::Keys, MenuCommand::Race(RaceRequest::Export(0)));
    let [(name, bytes)] = &files_under(&saves.path().join("races"))[..] else { panic!("one file") };
    assert!(name == "run-1-seed-4.sfrace" && rig.texts().iter().any(|text| text.contains(name)));

    let friends = Folder::empty();
    let mut rig = launch(&friends);
    drop_on(&mut rig, bytes);
    assert!(rig.screen() == Screen::Race && rig.shows("Race Sora"));
    rig.choose(Hand::Pad, MenuCommand::Ask(Request::Race));
    assert_eq!(
        (rig.sim().setup().seed, rig.sim().fingerprint().0),
        (SEED, {
            let mut same = enter(&STOCK, 1, SEED);
            (0..rig.sim().steps()).for_each(|_| same.step(default()));
            same.fingerprint().0
        })
    );
    match_the_ghost(&mut rig);
    let level = rig.texts().iter().filter(|text| *text == "+0.0 s").count() as u32;
    assert!(level == rig.sim().quest().pieces + 1 && rig.shows("Piece 1") && rig.shows("Exit"), "{:?}", rig.texts());
    rig.choose(Hand::Keys, MenuCommand::Ask(Request::NextStage));
    assert_eq!(rig.sim().setup().stage.number, 2);
    match_the_ghost(&mut rig);
    assert!(rig.shows("After 2 of 2: +0.0 s"));

    rig.choose(Hand::Keys, MenuCommand::Ask(Request::Leave));
    let kept = Archive::new(friends.path()).list();
    assert_eq!((kept.len(), kept[0].runner.kind, kept[0].tries.len()), (1, RunKind::Race, 2));
}

#[test]
fn only_the_last_try_at_each_stage_is_raced_and_its_splits_come_from_playing_it_again() {
    let mut file = RaceFile::from_bytes(&race_file()).unwrap();
    assert!(file.stages.len() == 2 && file.stages.iter().all(|it| it.result.outcome == Some(Outcome::Cleared)));
    file.stages[0].track.fill([0, 0]);
    let race = file.verify(&STOCK, Lang::En).unwrap();
    let first = &race.stages[0];
    assert_eq!(
        Vec::from_iter(first.splits.iter().map(|split| split.piece)),
        Vec::from_iter((1..=first.stage.map.pieces).map(Some).chain([None]))
    );
    assert!(first.splits.is_sorted_by_key(|split| split.played) && first.ghost_at(60.0).unwrap().0 != Vec2::ZERO);
}

#[test]
fn a_file_that_does_not_check_out_is_refused_with_its_cause() {
    let good: Value = serde_json::from_slice(&race_file()).unwrap();
    let with = |pointer: &str, value: Value| {
        let mut file = good.clone();
        *file.pointer_mut(pointer).unwrap() = value;
        file.to_string()
    };
    let folder = Folder::empty().with("good.sfrace", good.to_string());
    assert!(folder.run("race good.sfrace --verify").exits(0).out.contains("Stage 2, seed 4: cleared"));
    let bad = [
        (with("/stages/1/seed", json!(5)), "Stage 2 of it does not check out"),
        (with("/stages/0/result/score", json!(999_999)), "Stage 1 of it does not check out"),
        (with("/stages", json!([])), "from 1 to 60 stages"),
        (with("/race", json!(2)), "newer"),
        (good.to_string()[..5000].to_owned(), "bad.sfrace"),
        (String::new(), "bad.sfrace"),
    ];
    for (bytes, cause) in &bad {
        Folder::empty().with("bad.sfrace", bytes).run("race bad.sfrace").fails_with(cause);
    }
    folder.run("simulate --stage 1 --runs 1 --players 2 --record two.json").exits(0);
    folder.run("race two.json").fails_with("a race is for one");

    let mut rig = Rig::on_title();
    drop_on(&mut rig, bad[0].0.as_bytes());
    assert!(rig.screen() == Screen::Title && rig.texts().iter().any(|text| text.contains("cannot be raced")));
}

#[test]
fn a_file_that_is_dropped_during_play_waits_on_the_title() {
    let mut rig = Rig::in_room();
    drop_on(&mut rig, &race_file());
    assert_eq!(rig.screen(), Screen::Playing);
    rig.send(Request::Leave);
    rig.frames(3);
    rig.choose(Hand::Keys, MenuCommand::Go(Screen::Race));
    assert!(rig.shows("Race Sora"));
}

#[test]
fn a_clear_that_was_tried_again_gives_way_to_the_later_try() {
    let twice = [Level::Expert, Level::Idle].map(|level| played(1, level));
    let file = RaceFile::of("Sora", twice.to_vec()).unwrap();
    assert_eq!(Vec::from_iter(file.stages.iter().map(|it| &it.result)), [&twice[1].result]);
}
