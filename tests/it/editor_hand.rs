//! The editor does what the hand meant, and no more.

use bevy_egui::egui::{Key, Modifiers};
use serde_json::json;
use starfeather::editor::{Drawing, Paint, Source};
use starfeather::map::Decoration;

use crate::desk::Desk;
use crate::drafts::room;
use crate::folder::{Folder, MONSTERS, edited};
use crate::reader::MAP_FILE;
use crate::scene::{Data, rows};

fn in_room() -> (Folder, Desk) {
    let folder = Folder::of(MONSTERS).with(MAP_FILE, room());
    let desk = Desk::on(&folder);
    (folder, desk)
}

#[test]
fn dragging_a_marker_that_a_monster_stands_on_moves_both_and_keeps_them_linked() {
    let map = json!({ "Stage": 7, "Layouts": [{ "Walls": rows(|_, _| false), "Markers": { "post": [15, 15] } }] });
    for (name, from) in [("post", (15, 15)), ("exit", (27, 3))] {
        let monsters = edited(&[("[0, 0]", &format!("\"{name}\""))]);
        let folder = Folder::of(&monsters).with(MAP_FILE, map.to_string());
        let mut desk = Desk::on(&folder);
        desk.drag(&[from, (22, 16)]);
        assert_eq!(**desk.draft().monsters.text(), monsters);
        let marker_is_there = *desk.draft().map.get("Layouts/0/Markers/post") == json!([22, 16]);
        assert_eq!((marker_is_there, desk.letter((22, 16)) == 'E'), (name == "post", name == "exit"));
    }
}

#[test]
fn painting_one_wall_changes_no_decoration_far_from_it() {
    let [before, after] = [None, Some((4, 5))].map(|painted| {
        let walls = rows(|x, y| y == 12 && x > 12 || Some((x, y)) == painted);
        Data::dummies(1).set("stage7_map/Layouts/0/Walls", walls).load().stages[&7].lay_out(0, 1)
    });
    let far = || before.walls.cells().filter(|cell| cell.distance_squared((4, 5).into()) > 2);
    assert!(far().filter(|&cell| before.decoration.get(cell) == Some(Decoration::Torch)).count() > 5);
    for cell in far() {
        let dressing = [&before, &after].map(|layout| (layout.decoration.get(cell), layout.overhangs.get(cell)));
        assert_eq!(dressing[0], dressing[1], "{cell}");
    }
}

#[test]
fn a_paste_or_a_delete_leaves_to_chance_the_layers_that_were() {
    let (_folder, mut desk) = in_room();
    desk.click("Select");
    desk.drag(&[(1, 1), (14, 8)]);
    desk.click("Copy");
    desk.press(Modifiers::NONE, Key::Delete);
    desk.click("Paste");
    desk.drag(&[(10, 11)]);
    assert_eq!([(12, 2), (21, 12)].map(|cell| desk.letter(cell)), ['.', '#']);
    assert_eq!(Vec::from_iter(desk.draft().map.get("Layouts/0").as_object().unwrap().keys()), ["Walls"]);
}

#[test]
fn a_layer_that_is_added_is_indented_as_the_walls_are() {
    let layout = Folder::of(MONSTERS).with(MAP_FILE, room()).load().stages[&7].lay_out(0, 1);
    let on_one_line = room().replace("    {\n      \"Walls\": [", "    { \"Walls\": [").replace("]\n    }", "] }");
    for text in [room(), room().replace("  ", "\t"), room().replace("  ", "    "), on_one_line] {
        let mut source = Source::new(text);
        let before = Drawing::of(&layout, &source, "Layouts/0");
        let mut after = before.clone();
        after.paint(Paint(1, '~'), (5, 5).into());
        after.write(&before, &mut source, "Layouts/0");
        let rows = source.text().lines().filter(|line| line.contains("....") || line.contains("####"));
        let indents = Vec::from_iter(rows.map(|line| line.split('"').next().unwrap()));
        assert!(indents.len() == 42 && indents.iter().all(|indent| *indent == indents[0]), "{}", source.text());
    }
}

#[test]
fn a_new_stage_points_at_schemas_only_if_they_are_there() {
    let folder = Folder::empty();
    for has_schemas in [false, true] {
        let draft = starfeather::editor::Draft::open(folder.path(), 8, Default::default()).unwrap();
        for source in draft.sources() {
            assert!(source.is_sound());
            assert_eq!(
                source.get("$schema").as_str().map(|file| folder.path().join(file).is_file()),
                has_schemas.then_some(true)
            );
        }
        folder.run("init .").exits(0);
    }
}

#[test]
fn the_word_to_fix_the_errors_first_goes_with_the_errors() {
    let (_folder, mut desk) = in_room();
    desk.click("Box");
    desk.drag(&[(25, 1), (29, 5)]);
    desk.editor().play();
    desk.settle();
    assert!(desk.shows("Fix the errors first"));
    desk.click("Undo");
    assert!(!desk.shows("Fix the errors first"));
}
