//! Things and rules in the stage editor.

use bevy_egui::egui::{Key, Modifiers};
use serde_json::{Value, json};

use crate::desk::Desk;
use crate::folder::Folder;
use crate::scene::{Data, species};
use crate::things::{door, halves};

const THINGS: &str = "Layouts/0/Things";
const RULES: &str = "Layouts/0/Rules";

fn with(things: Value) -> (Folder, Desk) {
    let folder = halves(Data::room(1, vec![species("Goblin")]), things, json!([])).folder();
    let desk = Desk::on(&folder);
    (folder, desk)
}

fn press(desk: &mut Desk, label: &str) {
    desk.reveal(label);
    desk.click(label);
}

#[test]
fn a_thing_is_added_dragged_and_removed() {
    let (_folder, mut desk) = with(json!([{ "Kind": "Key", "Position": [3, 3] }]));
    press(&mut desk, "Add a thing");
    desk.click("Powder keg");
    let [x, y]: [usize; 2] =
        serde_json::from_value(desk.draft().map.get("Layouts/0/Things/1/Position").clone()).unwrap();
    desk.drag(&[(x, y), (10, 14), (6, 16)]);
    assert_eq!(desk.draft().map.get(THINGS)[1], json!({ "Kind": "Barrel", "Id": "barrel1", "Position": [6, 16] }));
    assert!(desk.shows("Nothing is wrong."), "{:#?}", desk.editor().problems());
    press(&mut desk, "Remove it");
    assert_eq!(desk.draft().map.count(THINGS), 1);
}

#[test]
fn a_line_from_a_switch_to_a_gate_writes_the_rule_that_mends_the_stage() {
    let (folder, mut desk) = with(json!([door("Gate"), { "Kind": "Switch", "Position": [4, 4] }]));
    assert!(desk.shows("can never open"));
    desk.click("Wire");
    desk.drag(&[(4, 4), (8, 6), (13, 9)]);
    let rule = json!({ "When": { "Pressed": "switch1" }, "Then": [{ "Do": "Open", "Thing": "door" }] });
    assert_eq!(desk.draft().map.get(RULES), &json!([rule]));
    desk.press(Modifiers::COMMAND, Key::S);
    assert!(folder.load().problems.is_empty());
}

#[test]
fn a_rule_is_built_in_the_form() {
    let (_folder, mut desk) = with(json!([]));
    for label in ["Rules", "Add a rule", "And then…"] {
        press(&mut desk, label);
    }
    desk.click("Win the stage");
    press(&mut desk, "And when…");
    desk.click("At feathers");
    let rule = &desk.draft().map.get(RULES)[0];
    assert_eq!((&rule["When"], &rule["Then"][1]), (&json!({ "Time": 5, "Pieces": 1 }), &json!({ "Do": "Win" })));
    assert!(desk.shows("Nothing is wrong."), "{:#?}", desk.editor().problems());
}
