//! Best scores on disk.

use starfeather::storage::Records;

use crate::folder::{Folder, in_checkout};

const FILE: &str = "records.json";

/// The records, and the key of what the player is told about them.
fn open(folder: &Folder) -> (Records, Option<&'static str>) {
    let (records, notice) = Records::open(folder.path());
    (records, notice.map(|notice| notice.key))
}

#[test]
fn the_best_score_of_each_dungeon_is_kept_between_plays() {
    let folder = Folder::empty();
    let saves = folder.path().join("not/made/yet");
    let (mut records, notice) = Records::open(&saves);
    assert_eq!(notice, None);
    for (dungeon, score) in [("easy", 300), ("easy", 900), ("easy", 500), ("hard", 40)] {
        records.submit(dungeon, score).unwrap();
    }
    let (records, notice) = Records::open(&saves);
    assert_eq!((["easy", "normal", "hard"].map(|dungeon| records.best(dungeon)), notice), ([900, 0, 40], None));
}

#[test]
fn a_damaged_file_is_set_aside_and_never_over_an_earlier_one() {
    let damaged = [r#"{ "format": 1, "best_sc"#, "", r#"{ "format": 1, "best_scores": { "easy": -1 } }"#];
    let mut folder = Folder::empty();
    for text in damaged {
        folder = folder.with(FILE, text);
        let (mut records, notice) = open(&folder);
        assert_eq!((records.best("easy"), notice), (0, Some("kept-damaged")));
        records.submit("easy", 70).unwrap();
        assert_eq!(open(&folder).0.best("easy"), 70);
    }
    for (index, text) in damaged.iter().enumerate() {
        assert_eq!(folder.read(&format!("records.damaged-{}.json", index + 1)), text.as_bytes());
    }
}

#[test]
fn a_newer_file_is_left_alone_even_if_it_appears_during_play() {
    let newer = r#"{ "format": 999, "ladders": [] }"#;
    let folder = Folder::empty();
    let (opened_before, _) = open(&folder);
    let folder = folder.with(FILE, newer);
    let (opened_after, notice) = open(&folder);
    assert_eq!(notice, Some("kept-newer"));
    for mut records in [opened_before, opened_after] {
        records.submit("easy", 70).unwrap();
        assert_eq!(records.best("easy"), 70);
        assert_eq!(folder.read(FILE), newer.as_bytes());
    }
}

#[test]
fn two_copies_of_the_game_keep_each_others_records() {
    let folder = Folder::empty();
    let (mut first, mut second) = (open(&folder).0, open(&folder).0);
    first.submit("easy", 900).unwrap();
    second.submit("easy", 200).unwrap();
    second.submit("hard", 40).unwrap();
    first.submit("normal", 5).unwrap();
    let (records, _) = open(&folder);
    assert_eq!(["easy", "normal", "hard"].map(|dungeon| records.best(dungeon)), [900, 5, 40]);
}

#[test]
fn a_format_1_file_still_opens() {
    let folder = Folder::empty().with(FILE, std::fs::read(in_checkout("tests/fixtures/records-v1.json")).unwrap());
    let (records, notice) = open(&folder);
    assert_eq!((records.best("easy"), records.best("hard"), notice), (12_340, 560, None));
}
