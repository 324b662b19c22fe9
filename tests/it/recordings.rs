//! Recording a stage, and checking the recording.

use starfeather::profile::Outcome;
use starfeather::replay::{FORMAT, Held, Recording};

use crate::folder::{Folder, MONSTER_FILE, MONSTERS, edited, in_checkout};

const VERIFY: &str = "replay run.json --verify --data .";

/// A folder with stage 7, and `run.json` recorded on it.
fn recorded(flags: &str) -> Folder {
    let folder = Folder::of(MONSTERS).with("gear.json", r#"{ "Weapon": "bronze_axe", "Skills": ["fire"] }"#);
    folder.run(&format!("simulate --data . --stage 7 --runs 1 --record run.json {flags}")).exits(0);
    folder
}

fn open(folder: &Folder) -> Recording {
    Recording::from_bytes(&folder.read("run.json")).unwrap()
}

/// An idle bot's recording, changed afterwards.
fn tampered(change: impl FnOnce(&mut Recording)) -> Folder {
    let folder = recorded("--bot idle");
    let mut recording = open(&folder);
    change(&mut recording);
    folder.with("run.json", recording.to_bytes())
}

#[test]
fn a_recording_verifies_and_ends_as_the_same_run_does_unrecorded() {
    let flags = "--bot expert --seed 5 --dungeon hard --loadout gear.json";
    let folder = recorded(flags);
    let report = folder.run(&format!("simulate --data . --stage 7 --runs 1 --json {flags}")).exits(0).json();
    let hash = report["results"][0]["hash"].as_str().unwrap();
    assert!(folder.run(VERIFY).exits(0).out.contains(hash));
}

#[test]
fn a_tampered_command_is_named_by_the_first_tick_that_differs() {
    let folder = tampered(|recording| {
        let still = |ticks| Held(ticks, [0, 0], 0, 0, None);
        recording.commands = vec![still(49), Held(1, [127, 0], 0, 0, None), still(recording.result.ticks - 50)];
    });
    folder.run(VERIFY).fails_with("differs at tick 50");
}

#[test]
fn a_tampered_score_does_not_verify() {
    tampered(|recording| recording.result.score += 1).run(VERIFY).fails_with("the recorded result does not");
}

#[test]
fn a_recording_survives_a_new_comment_in_the_data_but_not_a_new_value() {
    let folder = recorded("--bot idle").with(MONSTER_FILE, format!("// reviewed\n{MONSTERS}"));
    folder.run(VERIFY).exits(0);
    let output = folder.with(MONSTER_FILE, edited(&[("21", "22")])).run(VERIFY);
    assert!(output.out.contains("Stage 7, seed 1"), "its result is still shown: {output:?}");
    output.fails_with("other rules");
}

#[test]
fn a_newer_format_is_named_whatever_else_the_file_holds() {
    let folder = Folder::empty().with("run.json", format!(r#"{{ "format": {}, "frames": [] }}"#, FORMAT + 1));
    folder.run(VERIFY).fails_with("from a newer Starfeather");
}

#[test]
fn a_cut_off_recording_is_refused() {
    let whole = recorded("--bot idle").read("run.json");
    for length in [0, whole.len() / 2, whole.len() - 1] {
        Folder::empty().with("run.json", &whole[..length]).run(VERIFY).fails_with("not a whole recording");
    }
}

#[test]
fn a_recording_with_more_commands_than_checks_is_refused_unplayed() {
    tampered(|recording| recording.commands[0].0 = u32::MAX).run(VERIFY).fails_with("differ in length");
}

#[test]
fn a_format_1_recording_still_opens_with_its_result_and_track() {
    let recording = Recording::open(&in_checkout("tests/fixtures/recording-v1.json")).unwrap();
    let result = &recording.result;
    assert_eq!((recording.stage, recording.seed), (3, 1));
    assert_eq!((result.outcome, result.ticks, result.score), (Some(Outcome::TimedOut), 780, 15));
    assert_eq!((recording.track.len(), recording.track[0]), (130, [424, 72]));
    assert_eq!(recording.each_command().count(), 780);
}
