//! Characters on disk.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use serde_json::Value;
use starfeather::profile::{Character, CharacterAction, Order, SkyProgress};
use starfeather::storage::{Pen, Save, Saves, Slot};
use starfeather::text::{Lang, Phrase};

use crate::folder::Folder;
use crate::shop::{UNKNOWN, buy, fresh, stock, worn};

pub const FIXTURE: &str = include_str!("../fixtures/save-v1.json");
pub const ID: &str = "0123456789abcdef0123456789abcdef";
pub const FILE: &str = "characters/0123456789abcdef0123456789abcdef.json";

pub fn fixture() -> Character {
    serde_json::from_str::<Save>(FIXTURE).unwrap().character.unwrap()
}

pub fn with_fixture() -> Folder {
    Folder::empty().with(FILE, FIXTURE)
}

fn saves(folder: &Folder) -> Saves {
    Saves::new(Some(folder.path()))
}

fn keys(notices: &[Phrase]) -> Vec<&'static str> {
    notices.iter().map(|notice| notice.key).collect()
}

/// The characters from the poorest, and the keys of what the player is told.
pub fn listed(folder: &Folder) -> (Vec<Character>, Vec<&'static str>) {
    let (found, notices) = saves(folder).list();
    let mut characters: Vec<Character> = found.into_iter().filter_map(|save| save.character).collect();
    characters.sort_by_key(|character| character.gold);
    (characters, keys(&notices))
}

/// A process that another test is starting shares this one's locks for a moment, even those just let go.
pub fn once_free<T>(attempt: impl Fn(&mut Vec<Phrase>) -> Result<T, Phrase>) -> Result<T, &'static str> {
    for _ in 0..500 {
        match attempt(&mut Vec::new()).map_err(|notice| notice.key) {
            Err("save-in-use") => std::thread::sleep(Duration::from_millis(10)),
            done => return done,
        }
    }
    Err("save-in-use")
}

fn open(saves: &Saves, id: &str) -> Result<(Slot, Character), &'static str> {
    once_free(|notices| saves.open(id, notices))
}

fn delete(folder: &Folder) -> Result<(), &'static str> {
    once_free(|notices| saves(folder).delete(ID, notices))
}

fn write(slot: &mut Slot, character: &Character) -> Result<Vec<&'static str>, &'static str> {
    let mut notices = Vec::new();
    slot.write(character, &mut notices).map_err(|notice| notice.key)?;
    Ok(keys(&notices))
}

fn with_gold(gold: u32) -> Character {
    Character { gold, ..fixture() }
}

/// A folder where the fixture is the previous save, and the slot that wrote the next.
fn saved_again() -> (Folder, Slot) {
    let folder = with_fixture();
    let (mut slot, _) = open(&saves(&folder), ID).unwrap();
    write(&mut slot, &with_gold(1)).unwrap();
    (folder, slot)
}

fn on_disk(folder: &Folder) -> Save {
    serde_json::from_slice(&folder.read(FILE)).unwrap()
}

fn file_names(folder: &Path) -> Vec<String> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

/// Checks that all that was written is still there. Keys that were added since may stand beside it.
fn check_kept(written: &Value, now: &Value, path: &str) {
    let Some(members) = written.as_object() else { return assert_eq!(now, written, "{path}") };
    for (key, value) in members {
        check_kept(value, &now[key.as_str()], &format!("{path}/{key}"));
    }
}

#[test]
fn a_format_1_save_still_opens_and_resumes_at_its_camp() {
    let (_, mut her) = open(&saves(&with_fixture()), ID).unwrap();
    let written: Value = serde_json::from_str(FIXTURE).unwrap();
    check_kept(&written["character"], &serde_json::to_value(&her).unwrap(), "character");
    assert_eq!((&her.painter, her.run.as_ref().unwrap().reward), (&SkyProgress::default(), None));
    assert_eq!((her.name.as_str(), worn(&her)), ("은비", vec!["iron_armour", "bronze_axe"]));
    let run = her.enter_stage(stock()).unwrap();
    assert_eq!((run.stage, run.seed, run.score, run.retries, run.loadout.potions), (2, 4711, 5600, 1, [3, 0]));
    assert_eq!(stock().rules.dungeons.name(run.loadout.dungeon), "normal");
}

#[test]
fn each_character_comes_back_with_her_own_inventory_gold_and_progress() {
    let (folder, mut shopper) = (Folder::empty(), fresh());
    buy(&mut shopper, "bronze_axe");
    let characters = vec![shopper, fresh(), fixture()];
    for character in &characters {
        assert_eq!(write(&mut saves(&folder).create(), character), Ok(vec![]));
    }
    assert_eq!(listed(&folder), (characters, vec![]));
}

#[test]
fn each_write_has_the_next_revision_and_an_id_of_its_own() {
    let (folder, mut slot) = saved_again();
    let first = on_disk(&folder);
    write(&mut slot, &with_gold(1)).unwrap();
    let second = on_disk(&folder);
    assert_eq!((first.revision, second.revision), (42, 43));
    assert!(first.write_id != second.write_id && !FIXTURE.contains(first.write_id.as_str()));
    assert_eq!((second.format, second.id.as_str(), second.owner.as_deref()), (1, ID, Some("account-7")));
}

#[test]
fn a_name_is_never_a_path() {
    for name in ["../../x", "CON", "a/b\\c:*?", "."] {
        let (folder, her) = (Folder::empty(), Character::new(name, 0, stock()));
        let saves = Saves::new(Some(folder.path().join("deep").as_path()));
        let mut slot = saves.create();
        write(&mut slot, &her).unwrap();
        assert_eq!(file_names(folder.path()), ["deep"]);
        assert_eq!(file_names(&folder.path().join("deep")), ["characters"]);
        assert!(file_names(&folder.path().join("deep/characters")).iter().all(|file| file.starts_with(slot.id())));
        assert_eq!(saves.list().0[0].character.as_ref().unwrap().name, name);
        assert_eq!(open(&saves, name).err(), Some("save-gone"));
    }
}

#[test]
fn an_unknown_item_is_kept_through_play() {
    let folder = with_fixture();
    let (mut slot, mut her) = open(&saves(&folder), ID).unwrap();
    her.attempt(CharacterAction::Sort(Order::Attack, Lang::Ko), stock());
    her.give_up(None, stock()).unwrap();
    write(&mut slot, &her).unwrap();
    assert_eq!(on_disk(&folder).character.unwrap().inventory.count(UNKNOWN), 2);
}

#[test]
fn a_deleted_character_leaves_a_record_and_does_not_come_back_even_if_that_is_damaged() {
    let (folder, slot) = saved_again();
    drop(slot);
    delete(&folder).unwrap();
    let record = on_disk(&folder);
    assert_eq!((record.id.as_str(), record.revision, record.character), (ID, 43, None));
    assert_eq!(listed(&folder), (vec![], vec![]));
    assert_eq!(open(&saves(&folder), ID).err(), Some("save-gone"));
    assert_eq!(listed(&folder.with(FILE, "{")), (vec![], vec!["save-damaged"]));
}

#[test]
fn a_damaged_save_is_set_aside_with_its_message_and_the_last_good_one_loads() {
    let impossible = FIXTURE.replace("\"count\": 4", "\"count\": 0");
    for (bytes, message) in [
        (&FIXTURE.as_bytes()[..0], "save-empty"),
        (&FIXTURE.as_bytes()[..FIXTURE.len() / 2], "save-damaged"),
        (impossible.as_bytes(), "save-damaged"),
    ] {
        let folder = saved_again().0.with(FILE, bytes);
        assert_eq!(listed(&folder), (vec![fixture()], vec![message, "save-restored"]));
        write(&mut open(&saves(&folder), ID).unwrap().0, &with_gold(2)).unwrap();
        assert_eq!(listed(&folder), (vec![with_gold(2)], vec![]));
        assert_eq!(folder.read(&format!("characters/{ID}.damaged-1.json")), bytes);
    }
}

#[test]
fn a_newer_save_is_refused_and_left_as_it_is_even_if_it_appears_during_play() {
    let newer = r#"{ "format": 999, "heroes": [] }"#;
    let (folder, mut slot) = saved_again();
    let folder = folder.with(FILE, newer);
    assert_eq!(write(&mut slot, &with_gold(2)), Err("save-newer"));
    drop(slot);
    assert_eq!(listed(&folder), (vec![], vec!["save-newer"]));
    assert_eq!((open(&saves(&folder), ID).err(), delete(&folder)), (Some("save-newer"), Err("save-newer")));
    assert_eq!(folder.read(FILE), newer.as_bytes());
}

#[test]
fn a_second_copy_of_the_game_can_neither_open_nor_delete_a_character_in_play() {
    let (folder, slot) = saved_again();
    let (second, mut notices) = (saves(&folder), Vec::new());
    assert_eq!(second.open(ID, &mut notices).err().unwrap().key, "save-in-use");
    assert_eq!(second.delete(ID, &mut notices).unwrap_err().key, "save-in-use");
    drop(slot);
    assert_eq!(open(&second, ID).unwrap().1, with_gold(1));
}

#[test]
fn a_save_changed_behind_the_lock_forks_and_both_are_kept() {
    for revision in [42, 50] {
        let (folder, mut slot) = saved_again();
        let theirs = Save { revision, write_id: "0".repeat(32), character: Some(with_gold(7)), ..on_disk(&folder) };
        let folder = folder.with(FILE, serde_json::to_vec(&theirs).unwrap());
        assert_eq!(write(&mut slot, &with_gold(2)), Ok(vec!["save-forked"]));
        assert_eq!(write(&mut slot, &with_gold(3)), Ok(vec![]));
        assert_eq!(listed(&folder), (vec![with_gold(3), with_gold(7)], vec![]));
        assert_eq!(on_disk(&folder), theirs);
    }
}

enum Fault {
    Fails,
    Stalls,
    Lies,
    CannotFlush,
}

/// Unless its fault is in flushing, it writes half of what it is given.
struct Faulty(File, Fault);

impl Write for Faulty {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let share = if matches!(self.1, Fault::CannotFlush) { bytes.len() } else { bytes.len() / 2 };
        self.0.write_all(&bytes[..share])?;
        match self.1 {
            Fault::Fails => Err(io::ErrorKind::StorageFull.into()),
            Fault::Stalls => Ok(0),
            Fault::Lies | Fault::CannotFlush => Ok(bytes.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        if matches!(self.1, Fault::CannotFlush) { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}

#[test]
fn a_failed_or_short_write_or_a_failed_flush_leaves_the_old_save_whole_and_says_so() {
    let pens: [Pen; 4] = [
        |file| Box::new(Faulty(file, Fault::Fails)),
        |file| Box::new(Faulty(file, Fault::Stalls)),
        |file| Box::new(Faulty(file, Fault::Lies)),
        |file| Box::new(Faulty(file, Fault::CannotFlush)),
    ];
    for (index, pen) in pens.into_iter().enumerate() {
        let folder = with_fixture();
        let mut faulty = saves(&folder);
        faulty.pen = pen;
        assert_eq!(write(&mut open(&faulty, ID).unwrap().0, &with_gold(1)), Err("save-failed"), "pen {index}");
        assert_eq!(folder.read(FILE), FIXTURE.as_bytes());
        assert_eq!(listed(&folder), (vec![fixture()], vec![]));
    }
}
