//! The sky in the stage editor: void and stars.

use bevy::math::IVec2;
use bevy_egui::egui::{Key, Modifiers};
use serde_json::json;
use starfeather::map::Layout;

use crate::desk::Desk;
use crate::drafts::room;
use crate::folder::{Folder, MONSTERS};
use crate::reader::MAP_FILE;
use crate::scene::{ROOM, enter};

const STARS: &str = "Layouts/0/Stars";

fn in_room() -> (Folder, Desk) {
    let folder = Folder::of(MONSTERS).with(MAP_FILE, room());
    let desk = Desk::on(&folder);
    (folder, desk)
}

/// From (20, 15) to (24, 15). Escape then puts the brush down.
fn paint_void(desk: &mut Desk) {
    desk.click("Void");
    desk.drag(&[(20, 15), (22, 15), (24, 15)]);
    desk.press(Modifiers::NONE, Key::Escape);
}

/// Returns the cell where it is put.
fn add_star(desk: &mut Desk) -> (usize, usize) {
    for label in ["Stars and hazards", "+ Star"] {
        desk.reveal(label);
        desk.click(label);
    }
    let [star]: [(usize, usize); 1] = serde_json::from_value(desk.draft().map.get(STARS).clone()).unwrap();
    star
}

/// Saves, and returns the layout as the game finds it.
fn as_played(desk: &mut Desk, folder: &Folder) -> Layout {
    desk.press(Modifiers::COMMAND, Key::S);
    enter(&folder.load(), ROOM, 1).setup().layout.clone()
}

#[test]
fn void_is_painted_with_the_brush_and_is_void_in_the_game() {
    let (folder, mut desk) = in_room();
    paint_void(&mut desk);
    assert_eq!((19..=25).map(|x| desk.letter((x, 15))).collect::<String>(), "._____.");
    assert!(desk.shows("Nothing is wrong."));
    let layout = as_played(&mut desk, &folder);
    assert_eq!([19, 20, 24, 25].map(|x| layout.is_void(IVec2::new(x, 15))), [false, true, true, false]);
}

#[test]
fn a_star_is_added_on_free_ground_and_goes_where_it_is_dragged() {
    let (folder, mut desk) = in_room();
    let star = add_star(&mut desk);
    assert!(desk.letter(star) == '.' && desk.shows("Nothing is wrong."));
    desk.drag(&[star, (10, 14), (6, 16)]);
    assert_eq!(desk.draft().map.get(STARS), &json!([[6, 16]]));
    assert_eq!(as_played(&mut desk, &folder).stars, [IVec2::new(6, 16)]);
}

#[test]
fn a_star_dropped_in_the_void_is_listed_as_impossible_until_it_is_dragged_out() {
    let (_folder, mut desk) = in_room();
    paint_void(&mut desk);
    let star = add_star(&mut desk);
    desk.drag(&[star, (18, 13), (22, 15)]);
    assert!(desk.shows("impossible: the star at [22, 15]"), "{:#?}", desk.editor().problems());
    desk.drag(&[(22, 15), (22, 16), (22, 18)]);
    assert!(desk.shows("Nothing is wrong."), "{:#?}", desk.editor().problems());
}
