//! Editing a stage's files: what changes, what is left as it was typed, and what is never lost.

use std::fs;

use bevy::math::IVec2;
use proptest::prelude::{any, proptest};
use proptest::sample::{Index, select};
use serde_json::{Value, json};
use starfeather::content::Stage;
use starfeather::content::reader::Document;
use starfeather::editor::{Draft, Drawing, NotSaved, Paint, Source, span};
use starfeather::text::{Lang, Phrase};

use crate::folder::{Folder, MONSTER_FILE, MONSTERS, edited};
use crate::reader::{MAP, MAP_FILE, seeded};
use crate::scene::{STOCK, rows};

const LAYOUT: &str = "Layouts/0";
const LAYERS: [&str; 4] = ["Walls", "Floor", "Decoration", "Overhangs"];

pub fn open(folder: &Folder) -> Draft {
    Draft::open(folder.path(), 7, Lang::En).unwrap()
}

/// A map file with one layout: the room of [`rows`], with a pillar from (12, 2) to (13, 3).
pub fn room() -> String {
    let walls = rows(|x, y| (12..=13).contains(&x) && (2..=3).contains(&y));
    format!("// The room\n{:#}\n", json!({ "Stage": 7, "Layouts": [{ "Walls": walls }] }))
}

fn commented() -> String {
    edited(&[
        ("{", "// 7번\n{ /* draft */"),
        ("\"Id\": 1,", "\"Id\": 1, // the first\n      \"Mood\": \"sour\","),
        ("0.35 }]", "0.35 }] // rare"),
        ("\"Cockroach\" }", "\"Cockroach\" /* quick */ }, // the last"),
    ])
}

fn spellings(text: &str) -> [Vec<u8>; 5] {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        text.as_bytes().to_vec(),
        marked.as_bytes().to_vec(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::EUC_KR.encode(text).0.into_owned(),
    ]
}

fn count_files(folder: &Folder) -> usize {
    fs::read_dir(folder.path()).unwrap().count()
}

/// The lines from the first that differs to the last, in whichever text has more of them.
fn lines_changed(before: &str, after: &str) -> usize {
    let head = before.lines().zip(after.lines()).take_while(|(old, new)| old == new).count();
    let [before, after] = [before, after].map(|text| text.lines().skip(head).collect::<Vec<_>>());
    let tail = before.iter().rev().zip(after.iter().rev()).take_while(|(old, new)| old == new).count();
    before.len().max(after.len()) - tail
}

fn drawing_of(map: &Source) -> Drawing {
    let [monsters, document] = [MONSTERS, &**map.text()].map(|text| Document::parse("", Ok::<_, Phrase>(text)));
    let stage = Stage::from_documents(7, &monsters, Some(&document), &STOCK.content);
    Drawing::of(&stage.lay_out(0, 1), map, LAYOUT)
}

/// Returns the drawing before and after.
fn redraw(map: &mut Source, change: impl FnOnce(&mut Drawing)) -> [Drawing; 2] {
    let before = drawing_of(map);
    let mut after = before.clone();
    change(&mut after);
    after.write(&before, map, LAYOUT);
    [before, after]
}

#[track_caller]
fn has_each_place_once(drawing: &Drawing) {
    let rows = drawing.rows(0);
    assert_eq!(['S', 'E', 'B'].map(|letter| rows.concat().matches(letter).count()), [1; 3], "{rows:#?}");
}

#[test]
fn saving_with_no_edit_leaves_the_bytes_unchanged_and_makes_no_file() {
    for bytes in spellings(&commented()) {
        let folder = Folder::of(&bytes);
        assert_eq!(open(&folder).save(false), Ok(()));
        assert_eq!((folder.read(MONSTER_FILE), count_files(&folder)), (bytes, 1));
    }
    let folder = Folder::empty();
    let mut stock = Draft::open(folder.path(), 1, Lang::En).unwrap();
    assert_eq!((stock.save(false), count_files(&folder)), (Ok(()), 0));
}

#[test]
fn an_edited_file_keeps_its_encoding_and_line_endings() {
    let renamed = commented().replace("Pantry pest", "바퀴");
    for (before, after) in spellings(&commented()).into_iter().zip(spellings(&renamed)) {
        let folder = Folder::of(before);
        let mut draft = open(&folder);
        draft.monsters.set("Monsters/1/Name", json!("바퀴"));
        assert_eq!((draft.save(false), folder.read(MONSTER_FILE)), (Ok(()), after));
    }
}

#[test]
fn moving_a_monster_changes_one_line_and_keeps_comments_and_unknown_keys() {
    // The first entry has one key to a line, and the second is all on one line.
    let swapped = commented()
        .replace("      \"Position\": [0, 0],\n", "")
        .replace("\"Id\": 2,", "\"Id\": 2, \"position\": [3, 3],");
    for text in [commented(), swapped] {
        for path in ["Monsters/0/Position", "Monsters/1/Position"] {
            let mut source = Source::new(text.as_str());
            source.set(path, "[12, 7]");
            let after: &str = source.text();
            assert_eq!((source.get(path), lines_changed(&text, after)), (&json!([12, 7]), 1), "{after}");
            for kept in ["// 7번", "/* draft */", "// the first", "// rare", "/* quick */", "// the last", "\"sour\""]
            {
                assert!(after.contains(kept), "{kept} is not in {after}");
            }
        }
    }
}

#[test]
fn painting_one_cell_changes_one_line() {
    for text in [room(), MAP.to_owned()] {
        let mut map = Source::new(text.as_str());
        let [before, after] = redraw(&mut map, |drawing| drawing.paint(Paint(0, '#'), IVec2::new(3, 1)));
        assert_ne!(before, after);
        assert_eq!((drawing_of(&map).rows(0), lines_changed(&text, map.text())), (after.rows(0), 1));
    }
}

#[test]
fn fill_paste_and_resize_keep_exactly_one_start_exit_and_boss() {
    let room = drawing_of(&Source::new(room()));
    let (mut filled, mut pasted) = (room.clone(), room.clone());
    filled.fill(Paint(0, '#'), IVec2::new(8, 10));
    assert!(!filled.rows(0).concat().contains('.'));
    pasted.paste(&room, IVec2::new(-4, 7));
    for drawing in [&filled, &pasted] {
        assert_ne!(*drawing, room);
        has_each_place_once(drawing);
        for size in [IVec2::new(5, 5), IVec2::new(9, 40), IVec2::new(60, 6)] {
            let resized = drawing.resized(size);
            assert_eq!(resized.size(), size);
            has_each_place_once(&resized);
        }
    }
}

#[test]
fn a_file_that_changed_on_disk_is_overwritten_only_with_consent() {
    let folder = Folder::of(MONSTERS);
    let mut draft = open(&folder);
    draft.monsters.set("NumberOfMonsters", 4);
    let folder = folder.with(MONSTER_FILE, commented());
    assert!(!draft.follow_disk(false, Lang::En));
    assert_eq!(draft.save(false), Err(NotSaved::ChangedOnDisk(folder.path().join(MONSTER_FILE))));
    assert_eq!(folder.read(MONSTER_FILE), commented().into_bytes());
    assert_eq!(draft.save(true), Ok(()));
    assert_eq!(folder.read(MONSTER_FILE), edited(&[("[3, 6]", "4")]).into_bytes());
}

#[test]
fn an_autosave_outlives_the_draft_until_the_work_is_saved() {
    let folder = Folder::of(MONSTERS);
    let mut draft = open(&folder);
    assert_eq!((draft.autosave(), count_files(&folder)), (Ok(()), 1));
    draft.monsters.set("Monsters/0/Name", json!("파수꾼"));
    draft.autosave().unwrap();
    assert_eq!(folder.read(MONSTER_FILE), MONSTERS.as_bytes());
    assert_eq!((Draft::unsaved_stage(folder.path()), open(&folder).left_behind()), (Some(7), Some(draft.sources())));
    assert!(folder.load().problems.is_empty());

    draft.save(false).unwrap();
    assert_eq!((Draft::unsaved_stage(folder.path()), open(&folder).left_behind()), (None, None));
}

fn edit_monsters(source: &mut Source, model: &mut Value, kind: u8, entry: Index, key: &str, to: IVec2) {
    let entries = model["Monsters"].as_array_mut().unwrap();
    let index = entry.index(entries.len());
    let path = format!("Monsters/{index}");
    match kind {
        0 | 1 => {
            let value = if kind == 0 { json!([to.x, to.y]) } else { json!(format!("\"{}\" // 번\\", to.x)) };
            source.set(&format!("{path}/{key}"), &value);
            entries[index][key] = value;
        }
        2 => {
            let item = json!({ "Name": "gold", "Percentage": to.x });
            source.push(&format!("{path}/Items"), &format!("{item:#}"));
            entries[index]
                .as_object_mut()
                .unwrap()
                .entry("Items")
                .or_insert(json!([]))
                .as_array_mut()
                .unwrap()
                .push(item);
        }
        3 => {
            source.remove(&format!("{path}/{key}"));
            entries[index].as_object_mut().unwrap().remove(key);
        }
        4 if entries.len() > 1 => {
            source.remove(&path);
            entries.remove(index);
        }
        _ => {
            let copy = source.copy(&path).unwrap();
            source.push("Monsters", &copy);
            entries.push(entries[index].clone());
        }
    }
}

fn edit_map(source: &mut Source, model: &mut Value, kind: u8, paint: Paint, at: IVec2) {
    let [before, after] = redraw(source, |drawing| match kind {
        0 => drawing.paint(paint, at),
        1 => drawing.fill(paint, at),
        2 => {
            let part = drawing.copy(span(IVec2::ZERO, at));
            drawing.paste(&part, IVec2::new(at.y, 2));
        }
        _ => *drawing = drawing.resized(at + 5),
    });
    has_each_place_once(&after);
    for (layer, key) in LAYERS.into_iter().enumerate() {
        // A layer that is left to chance is written down only once it is painted on.
        let is_painted = after.size() == before.size() && after.rows(layer) != before.rows(layer);
        if is_painted || model["Layouts"][0].get(key).is_some() {
            model["Layouts"][0][key] = json!(after.rows(layer));
        }
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn random_edits_agree_with_a_model_and_can_all_be_undone_and_redone(
        edits in proptest::collection::vec(
            (
                0..10_u8,
                any::<Index>(),
                select(vec!["Name", "Position", "Image", "Count"]),
                select(vec![Paint(0, '#'), Paint(0, '.'), Paint(0, 'o'), Paint(1, '~'), Paint(2, 't'), Paint(3, 'v')]),
                (0..30_i32, 0..20_i32),
            ),
            1..16,
        ),
        bytes in select(spellings(&commented()).to_vec()),
    ) {
        let folder = Folder::of(&bytes).with(MAP_FILE, room());
        let mut draft = open(&folder);
        let mut models = draft.sources().map(|source| source.get("").clone());
        for (kind, entry, key, paint, at) in edits {
            match kind.checked_sub(6) {
                None => edit_monsters(&mut draft.monsters, &mut models[0], kind, entry, key, at.into()),
                Some(kind) => edit_map(&mut draft.map, &mut models[1], kind, paint, at.into()),
            }
            draft.settle();
            for (source, model) in draft.sources().iter().zip(&models) {
                assert_eq!(source.get(""), model, "{}", source.text());
            }
        }
        let end = draft.sources();
        draft.save(false).unwrap();
        while draft.can_undo() {
            draft.undo();
        }
        draft.save(false).unwrap();
        assert_eq!([folder.read(MONSTER_FILE), folder.read(MAP_FILE)], [bytes, room().into_bytes()]);
        while draft.can_redo() {
            draft.redo();
        }
        assert_eq!(draft.sources(), end);
    }
}
