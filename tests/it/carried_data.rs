//! A recording carries the data that it needs, and kept runs share one copy.

use std::fs;

use bevy::prelude::*;
use serde_json::{Value, json};
use starfeather::content::Library;
use starfeather::game::{Request, Screen};
use starfeather::replay::{Recording, RulesOrigin};
use starfeather::storage::{Archive, Runner};
use starfeather::ui::MenuCommand;
use starfeather::view::Art;

use crate::folder::{Folder, files_under, in_checkout};
use crate::hands::{Hand, Input};
use crate::release_1::{fixture, load, updated};
use crate::rig::{Rig, Setup};
use crate::scene::{Data, STOCK, enter};

const VERIFY: &str = "replay run.json --verify";

/// A folder with only `run.json`, which was recorded under the clock tower mod.
fn modded() -> Folder {
    let folder = Folder::copy_of(&fixture("clocktower"));
    folder.run("simulate --data . --stage 9 --runs 1 --bot idle --record run.json").exits(0);
    Folder::empty().with("run.json", folder.read("run.json"))
}

fn changed(folder: &Folder, change: impl FnOnce(&mut Value)) -> Folder {
    let mut recording = serde_json::from_slice(&folder.read("run.json")).unwrap();
    change(&mut recording);
    Folder::empty().with("run.json", recording.to_string())
}

fn stored(saves: &Folder) -> Vec<Vec<u8>> {
    files_under(&saves.path().join("recording-data")).into_iter().map(|(_, bytes)| bytes).collect()
}

#[test]
fn a_recording_under_a_mod_verifies_where_the_mod_never_was_and_is_called_custom() {
    let output = modded().run(VERIFY).exits(0);
    assert!(output.out.contains("Rules: custom. The recording carries") && output.err.is_empty(), "{output:?}");
}

#[test]
fn a_recording_of_todays_rules_says_so_and_outlives_an_update() {
    let folder = Folder::empty();
    folder.run("simulate --stage 1 --runs 1 --record run.json").exits(0);
    assert!(folder.run(VERIFY).exits(0).out.contains("Rules: today's stock ones."));
    let recording = Recording::open(&folder.path().join("run.json")).unwrap();
    let (files, _folder) = updated();
    assert_eq!(recording.verify(&load(&files)), Ok(()));
    assert_ne!(recording.rules_origin(&load(&files)), RulesOrigin::Stock);
}

#[test]
fn a_stored_recording_with_its_data_and_a_stored_kept_run_still_verify() {
    let folder = Folder::copy_of(&in_checkout("tests/fixtures/carried-data-v1"));
    for file in ["run.json", "recordings/1/1.json"] {
        assert!(folder.run(&format!("replay {file} --verify")).exits(0).out.contains("carries their data"));
    }
}

#[test]
fn a_changed_command_a_changed_value_and_a_data_folder_that_differs_all_fail() {
    let folder = modded();
    changed(&folder, |recording| recording["commands"][0][1] = json!([127, 0])).run(VERIFY).fails_with("at tick 1");
    let stronger = |recording: &mut Value| {
        let text = &mut recording["data"]["weapons.json"];
        *text = json!(text.as_str().unwrap().replacen("\"Rate\": 5", "\"Rate\": 9", 1));
    };
    changed(&folder, stronger).run(VERIFY).fails_with("is not what it was played by");

    let other = Data::stock().set("rules/Player/WalkSpeed", json!(8)).folder();
    let with = |data: &std::path::Path| folder.run(&format!("{VERIFY} --data {}", data.display()));
    with(other.path()).fails_with("other rules");
    with(&other.path().join("missing")).fails_with("other rules");
    with(&fixture("clocktower")).exits(0);
}

#[test]
fn carried_data_goes_through_the_ordinary_reader_and_its_limits() {
    let folder = modded();
    let with = |name: &str, text: Value| changed(&folder, |recording| recording["data"][name] = text).run(VERIFY);
    with("stage9_monsters.json", json!("{\n  \"Stage\": 9,\n")).fails_with("run.json/stage9_monsters.json:2:");
    with("rules.json", json!("[".repeat(100) + &"]".repeat(100))).fails_with("64");
    with("sprites/Cogling.png", json!("AAAA")).fails_with("run.json/sprites/Cogling.png");
    with("sprites/Cogling.png", json!("not base 64")).fails_with("Cogling.png");
    with("rules.json", json!(" ".repeat(5 << 20))).fails_with("passes the limits");
    with("rules.json", json!(7)).fails_with("not a whole recording");
    let escaped = with("sprites/\u{1b}[2J.png", json!("AAAA"));
    assert!(escaped.err.contains("[2J.png") && !escaped.err.contains('\u{1b}'), "{escaped:?}");

    let crowd = |recording: &mut Value| (0..1000).for_each(|number| recording["data"][number.to_string()] = json!(""));
    changed(&folder, crowd).run(VERIFY).fails_with("1000 files");
}

#[test]
fn a_mod_too_large_to_carry_gets_a_warning_and_its_recording_verifies_beside_it() {
    let padded = |name: &str| {
        format!("/* {} */{}", " ".repeat(3 << 20), fs::read_to_string(in_checkout("data").join(name)).unwrap())
    };
    let folder = ["skills.json", "items.json", "souls.json"]
        .into_iter()
        .fold(Folder::empty(), |folder, name| folder.with(name, padded(name)));
    let output = folder.run("simulate --data . --stage 3 --runs 1 --bot idle --record run.json").exits(0);
    assert!(output.err.contains("too large for a recording") && folder.read("run.json").len() < 1 << 20);
    folder.run(&format!("{VERIFY} --data .")).exits(0);
}

#[test]
fn a_run_kept_under_a_mod_plays_with_its_own_sprites_after_the_mod_is_deleted() {
    let saves = Folder::empty();
    let data = Folder::copy_of(&fixture("clocktower"));
    let mut rig = Rig::launch(Setup { saves: Some(&saves), data: Some(&data), ..Setup::default() });
    rig.send(Request::NewRun(Some(9)));
    rig.frames(4);
    rig.set_down(Input::Key(KeyCode::KeyD), true);
    rig.frames(120);
    let state = rig.sim().fingerprint();
    rig.send(Request::Leave);
    rig.frames(4);
    drop((rig, data));

    let mut rig = Rig::launch(Setup { saves: Some(&saves), data: Some(&Folder::empty()), ..Setup::default() });
    let has_cogling = |rig: &Rig| rig.app.world().resource::<Art>().sheets().find("Cogling").is_some();
    rig.choose(Hand::Keys, MenuCommand::Go(Screen::Recordings));
    rig.choose(Hand::Keys, MenuCommand::Ask(Request::Watch(0, 0)));
    rig.wait_for(Screen::Results);
    assert!(!rig.session().is_ghost() && rig.sim().fingerprint() == state && has_cogling(&rig));
    rig.send(Request::Leave);
    rig.frames(4);
    assert!(rig.screen() == Screen::Recordings && !has_cogling(&rig));
    saves.run("replay recordings/1/1.json --verify").exits(0);
}

#[test]
fn kept_runs_store_each_file_once_and_it_goes_with_the_last_run_that_needs_it() {
    let saves = Folder::empty();
    let archive = Archive::new(saves.path());
    let keep = |library: &Library, stage, seed| {
        let recording = Recording::begin(&enter(library, stage, seed));
        archive.add(&Runner { seed, ..default() }, true, 0, &recording).unwrap();
    };
    let modded = Data::stock().set("weapons/Weapons/fan/Rate", json!(2.125)).load();
    let copies = || stored(&saves).iter().filter(|bytes| String::from_utf8_lossy(bytes).contains("2.125")).count();
    keep(&modded, 1, 1);
    let one_stage = stored(&saves).len();
    keep(&modded, 2, 2);
    assert_eq!((copies(), stored(&saves).len()), (1, one_stage + 2));
    (3..=21).for_each(|seed| keep(&STOCK, 1, seed));
    assert_eq!((copies(), archive.list().len()), (1, 20));
    keep(&STOCK, 1, 22);
    assert_eq!((copies(), stored(&saves).len()), (0, one_stage));
    assert!(archive.list().iter().all(|run| archive.open(run.number, 0).unwrap().data.is_some()));
}

#[test]
fn a_run_from_a_newer_version_keeps_its_data_and_a_damaged_data_file_is_written_again() {
    let saves = Folder::empty();
    let archive = Archive::new(saves.path());
    let keep = |stage, seed| {
        archive.add(&Runner { seed, ..default() }, true, 0, &Recording::begin(&enter(&STOCK, stage, seed))).unwrap()
    };
    (1..=2).for_each(|seed| keep(2, seed));
    fs::write(saves.path().join("recordings/1/run.json"), r#"{ "format": 9 }"#).unwrap();
    (3..=22).for_each(|seed| keep(1, seed));
    assert!(archive.open(2, 0).is_err() && archive.open(1, 0).unwrap().data.is_some());

    for (name, _) in files_under(&saves.path().join("recording-data")) {
        fs::write(saves.path().join("recording-data").join(name), "{").unwrap();
    }
    let bare = archive.open(22, 0).unwrap();
    assert!(bare.data.is_none() && bare.verify(&STOCK).is_ok(), "today's data stands in");
    keep(1, 23);
    assert!(archive.open(22, 0).unwrap().data.is_some());
}
