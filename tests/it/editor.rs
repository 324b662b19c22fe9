//! The stage editor, used as a designer uses it.

use bevy_egui::egui::{Key, Modifiers};
use proptest::prelude::{any, proptest};
use proptest::sample::{Index, select};
use serde_json::json;
use starfeather::editor::{Draft, Source, Tab, Wish};
use starfeather::text::Lang;

use crate::desk::{Desk, eventually};
use crate::drafts::{open, room};
use crate::folder::{Folder, MONSTER_FILE, MONSTERS, edited};
use crate::reader::{MAP, MAP_FILE, NOISE, mangle, seeded};
use crate::scene::STOCK;

const NAMES: [&str; 2] = ["똠방 문지기", "Pantry pest"];

fn in_room(monsters: &str) -> (Folder, Desk) {
    let folder = Folder::of(monsters).with(MAP_FILE, room());
    let desk = Desk::on(&folder);
    (folder, desk)
}

fn in_roster() -> (Folder, Desk) {
    let (folder, mut desk) = in_room(MONSTERS);
    desk.click("Monsters");
    (folder, desk)
}

/// With a third monster that is not saved.
fn with_unsaved_work() -> (Folder, Desk) {
    let (folder, mut desk) = in_roster();
    desk.click("Add a monster");
    (folder, desk)
}

fn saved_monsters(folder: &Folder) -> usize {
    open(folder).monsters.count("Monsters")
}

fn ask_to_quit(desk: &mut Desk) {
    desk.editor().ask_to_quit();
    desk.settle();
}

/// Checks that looking changes nothing.
fn look_at_each_tab(draft: Draft, lang: Lang) {
    let (before, plans) = (draft.sources(), draft.map.count("Layouts").max(1));
    let mut desk = Desk::new(draft, lang);
    for (tab, count) in [(Tab::Map, plans), (Tab::Monsters, before[0].count("Monsters").max(1)), (Tab::Text, 1)] {
        for index in 0..count {
            let editor = desk.editor();
            (editor.tab, editor.plan, editor.entry) = (tab, index, index);
            desk.0.run_steps(2);
        }
    }
    assert!(desk.shows(&lang.text("editor-play")));
    assert_eq!(desk.draft().sources(), before);
}

#[test]
fn one_drag_of_the_brush_is_one_step_of_undo() {
    let (_folder, mut desk) = in_room(MONSTERS);
    desk.click("Brush");
    desk.drag(&[(3, 15), (5, 15), (9, 15)]);
    let first = desk.draft().sources();
    desk.drag(&[(3, 17), (6, 17), (9, 17)]);
    assert!((3..=9).all(|x| desk.letter((x, 15)) == '#' && desk.letter((x, 17)) == '#'));
    assert_eq!([desk.letter((2, 15)), desk.letter((10, 15)), desk.letter((5, 16))], ['.'; 3]);

    desk.press(Modifiers::COMMAND, Key::Z);
    assert_eq!(desk.draft().sources(), first);
    desk.click("Undo");
    assert!(!desk.draft().is_unsaved() && !desk.draft().can_undo());
    desk.press(Modifiers::COMMAND, Key::Y);
    assert_eq!(desk.draft().sources(), first);
}

#[test]
fn a_monster_and_the_exit_go_where_they_are_dragged() {
    let (folder, mut desk) = in_room(&edited(&[("[0, 0]", "[12, 15]")]));
    desk.drag(&[(12, 15), (14, 16), (16, 17)]);
    desk.drag(&[(27, 3), (26, 9), (25, 16)]);
    assert_eq!([desk.letter((27, 3)), desk.letter((25, 16))], ['.', 'E']);
    desk.press(Modifiers::COMMAND, Key::S);
    assert_eq!(folder.read(MONSTER_FILE), edited(&[("[0, 0]", "[16, 17]")]).into_bytes());
    assert_eq!(open(&folder).map, desk.draft().map);
}

#[test]
fn a_walled_in_exit_is_listed_as_impossible_with_its_place_and_leads_to_the_map() {
    let (_folder, mut desk) = in_room(MONSTERS);
    assert!(desk.shows("Nothing is wrong."));
    desk.click("Box");
    desk.drag(&[(25, 1), (29, 5)]);
    desk.click("Monsters");
    assert_eq!(desk.editor().tab, Tab::Monsters);
    desk.click("impossible: the exit at [27, 3]");
    assert_eq!(desk.editor().tab, Tab::Map);
    desk.click("Undo");
    assert!(desk.shows("Nothing is wrong."));
}

#[test]
fn clicking_a_problem_selects_its_monster_or_else_opens_the_text() {
    let (_folder, mut desk) = in_room(&edited(&[("Cockroach", "Cokroach"), ("RegenTime", "RegenTme")]));
    desk.click("did you mean Cockroach?");
    assert_eq!((desk.editor().tab, desk.editor().entry), (Tab::Monsters, 1));
    desk.click("did you mean RegenTime?");
    assert_eq!(desk.editor().tab, Tab::Text);
}

#[test]
fn what_is_copied_in_one_stage_can_be_pasted_into_another() {
    let (_folder, mut desk) = in_room(MONSTERS);
    desk.click("Select");
    desk.drag(&[(11, 2), (13, 3)]);
    for button in ["Copy", "New", "Paste"] {
        desk.click(button);
    }
    let cells = [(10, 9), (11, 9), (12, 9), (12, 10), (12, 11)];
    assert_eq!((desk.draft().number, cells.map(|cell| desk.letter(cell))), (8, ['.'; 5]));
    desk.drag(&cells[..1]);
    assert_eq!(cells.map(|cell| desk.letter(cell)), ['.', '#', '#', '#', '.']);
}

#[test]
fn monsters_are_duplicated_added_and_deleted_and_each_has_its_own_id() {
    let (_folder, mut desk) = in_roster();
    desk.click("Duplicate");
    desk.click("Add a monster");
    assert_eq!(desk.names(), [NAMES[0], NAMES[1], NAMES[0], "Goblin"]);
    assert!(desk.editor().problems().is_empty(), "{:#?}", desk.editor().problems());
    desk.fields()[1].click();
    desk.settle();
    desk.click("Delete");
    assert_eq!(desk.names(), [NAMES[0], NAMES[0], "Goblin"]);
    let ids = [0, 1, 2].map(|index| desk.draft().monsters.number(&format!("Monsters/{index}/Id")));
    assert_eq!(ids, [1.0, 3.0, 4.0].map(Some));
}

#[test]
fn sorting_changes_the_grid_and_not_the_file() {
    let (_folder, mut desk) = in_roster();
    desk.click("HP");
    assert_eq!(desk.names(), [NAMES[1], NAMES[0]]);
    desk.click("HP ↑");
    assert_eq!(desk.names(), NAMES);
    assert!(!desk.draft().is_unsaved());
}

#[test]
fn a_name_typed_in_hangul_is_saved_as_typed_and_is_one_step_of_undo() {
    let (folder, mut desk) = in_roster();
    desk.fields()[1].click();
    desk.press(Modifiers::COMMAND, Key::A);
    for syllable in ["바", "퀴", "벌", "레"] {
        desk.fields()[1].type_text(syllable);
    }
    desk.click("Save");
    assert_eq!(folder.read(MONSTER_FILE), edited(&[(NAMES[1], "바퀴벌레")]).into_bytes());
    desk.click("Undo");
    assert_eq!(desk.names(), NAMES);
}

#[test]
fn a_drop_can_be_added_whether_or_not_the_monster_has_any() {
    let (folder, mut desk) = in_roster();
    for index in 0..2 {
        desk.fields()[index].click();
        desk.settle();
        desk.reveal("Add a drop");
        desk.click("Add a drop");
    }
    desk.click("Save");
    let library = folder.load();
    let drops: Vec<usize> = library.stages[&7].monsters.entries.iter().map(|entry| entry.items.len()).collect();
    assert_eq!(drops, [2, 1]);
}

#[test]
fn closing_unsaved_work_asks_first() {
    for (answer, wish, saved) in
        [("Cancel", None, 2), ("Discard", Some(Wish::Quit), 2), ("Save them", Some(Wish::Quit), 3)]
    {
        let (folder, mut desk) = with_unsaved_work();
        ask_to_quit(&mut desk);
        assert!(desk.shows("changes that are not saved") && desk.editor().wish.is_none());
        desk.click(answer);
        assert_eq!((desk.editor().wish, saved_monsters(&folder)), (wish, saved), "{answer}");
    }
    let (_folder, mut desk) = in_roster();
    ask_to_quit(&mut desk);
    assert_eq!(desk.editor().wish, Some(Wish::Quit));
}

#[test]
fn overwriting_a_file_that_changed_on_disk_asks_first() {
    for (answer, shown, saved) in [("Cancel", 3, 2), ("Overwrite it", 3, 3), ("Load it instead", 2, 2)] {
        let (folder, mut desk) = with_unsaved_work();
        let folder = folder.with(MONSTER_FILE, edited(&[(NAMES[1], "Theirs")]));
        desk.click("Save");
        assert!(desk.shows("was changed by something else"));
        desk.click(answer);
        assert_eq!((desk.names().len(), saved_monsters(&folder)), (shown, saved), "{answer}");
        assert_eq!(desk.names()[1] == "Theirs", answer == "Load it instead");
    }
}

#[test]
fn work_lost_in_a_crash_is_offered_back() {
    for (answer, count) in [("Recover it", 3), ("Discard", 2)] {
        let (folder, mut crashed) = with_unsaved_work();
        // Three seconds of the editor's own time.
        crashed.0.run_steps(60);
        drop(crashed);
        let mut desk = Desk::on(&folder);
        assert!(desk.shows("did not close properly"));
        desk.click(answer);
        assert_eq!((desk.draft().monsters.count("Monsters"), saved_monsters(&folder)), (count, 2));
        assert_eq!(Draft::unsaved_stage(folder.path()).is_some(), answer == "Recover it");
    }
}

#[test]
fn a_stage_is_played_only_once_it_has_no_errors() {
    let (_folder, mut desk) = in_room(&edited(&[("0.35", "35")]));
    desk.click("Play (F5)");
    desk.press(Modifiers::NONE, Key::F6);
    assert!(desk.shows("Fix the errors first") && desk.editor().wish.is_none() && !desk.editor().bots_are_playing());
    desk.editor().draft.monsters.set("Monsters/0/Items/0/Percentage", 0.35);
    desk.settle();
    desk.click("Play (F5)");
    assert!(matches!(desk.editor().wish, Some(Wish::Play { bot: None, .. })));
}

#[test]
fn the_bots_report_their_clear_rates_and_offer_a_win_to_watch() {
    let weakling = |id: u32| json!({ "Name": "Weakling", "Id": id, "Image": "Goblin", "Params": [1, 0, 0, 0, 0], "Boss": id == 2 });
    let monsters = json!({ "Stage": 7, "NumberOfMonsters": 1, "Monsters": [weakling(1), weakling(2)] });
    let open_floor = "..............";
    let walls = [open_floor, open_floor, open_floor, "..S....B...E..", open_floor, open_floor, open_floor];
    let map = json!({ "Stage": 7, "Clock": 20, "Pieces": 1, "Chests": 0, "Layouts": [{ "Walls": walls }] });
    let folder = Folder::of(monsters.to_string()).with(MAP_FILE, map.to_string());
    let mut desk = Desk::on(&folder);
    desk.press(Modifiers::NONE, Key::F6);
    eventually(|| {
        desk.settle();
        !desk.editor().bots_are_playing()
    });
    desk.settle();
    let rates: Vec<u32> = desk.labels().iter().filter_map(|label| label.strip_suffix('%')?.parse().ok()).collect();
    assert!(rates.len() == 3 && rates[2] > 50 && desk.shows("It can be beaten."), "{:?}", desk.labels());
    desk.click("Watch a win");
    assert!(matches!(desk.editor().wish, Some(Wish::Play { bot: Some(_), .. })));

    desk.editor().draft.map.set("Clock", 5);
    desk.settle();
    assert!(desk.shows("Edited since"));
}

#[test]
fn each_tab_shows_each_stock_stage_in_both_languages_and_changes_nothing() {
    let folder = Folder::empty();
    for &number in STOCK.stages.keys() {
        for lang in Lang::ALL {
            look_at_each_tab(Draft::open(folder.path(), number, lang).unwrap(), lang);
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn each_tab_shows_half_typed_files_and_changes_nothing(
        slip in (0..2_usize, 0..8_u8, any::<Index>(), select(NOISE.to_vec())),
        path in select(vec![
            "Monsters", "Monsters/0", "Monsters/0/Params", "Monsters/0/Position", "Monsters/0/Items", "Monsters/0/Image",
            "Monsters/1/Pattern", "NumberOfMonsters", "Layouts", "Layouts/0", "Layouts/0/Walls", "Layouts/0/Markers",
            "Layouts/1/Generate", "Layouts/1/Generate/Size", "Layouts/0/Floor", "Pieces", "Theme",
        ]),
        odd in select(vec!["null", "0", "-1", "1e30", "\"\"", "\"x\"", "[]", "[[]]", "[300, 2]", "{}"]),
        lang in select(Lang::ALL.to_vec()),
    ) {
        let mut files = [MONSTERS, MAP].map(Source::new);
        files[usize::from(!path.contains("Monsters"))].set(path, odd);
        let mut bytes = files.map(|source| source.text().as_bytes().to_vec());
        mangle(&mut bytes[slip.0], slip.1, slip.2, slip.3);
        let folder = Folder::empty();
        let mut draft = open(&folder);
        [draft.monsters, draft.map] = bytes.map(|bytes| Source::new(String::from_utf8_lossy(&bytes).into_owned()));
        look_at_each_tab(draft, lang);
    }
}
