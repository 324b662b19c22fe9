//! `starfeather import`, LDtk's projects, and what becomes of a linked map in play, in a recording and in a pack.

use std::io::Cursor;

use bevy::prelude::*;
use image::{Rgba, RgbaImage};
use serde_json::{Value, json};

use crate::folder::{Folder, files_under};
use crate::reloading::{play_until, playing};
use crate::tiled_maps::{PLACES, WALLS, csv, layer, rows_of, said, stage_on, tmx, usual, with_places, without_places};

const TILE_SET: &str = r#"<tileset name="t" tilewidth="16" tileheight="16" tilecount="2" columns="2"><image source="tiles.png" width="32" height="16"/></tileset>"#;

pub fn png(picture: &RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn with_art(folder: Folder, within: &str) -> Folder {
    let tiles = png(&RgbaImage::from_pixel(32, 16, Rgba([200, 30, 30, 255])));
    folder.with(&format!("{within}art/tiles.tsx"), TILE_SET).with(&format!("{within}art/tiles.png"), tiles)
}

/// As LDtk 0.9 wrote one, without the keys of later versions.
fn level(name: &str, entities: Value) -> Value {
    let cells = Vec::from_iter(WALLS.concat().chars().map(|letter| u8::from(letter == '#') * 2));
    let layer = |name: &str, kind: &str, cells: Value, entities: Value| {
        json!({
            "__identifier": name, "__type": kind, "__cWid": 12, "__cHei": 7, "__gridSize": 8, "__opacity": 1,
            "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0, "levelId": 1, "layerDefUid": 1, "pxOffsetX": 0, "pxOffsetY": 0,
            "intGridCsv": cells, "autoLayerTiles": [], "gridTiles": [], "entityInstances": entities,
        })
    };
    let layers =
        [layer("Entities", "Entities", json!([]), entities), layer("Collisions", "IntGrid", json!(cells), json!([]))];
    json!({ "identifier": name, "pxWid": 96, "pxHei": 56, "layerInstances": layers })
}

/// Twice as tall as a cell, with its pivot at its feet.
fn entity(name: &str, [x, y]: [i32; 2], fields: Value) -> Value {
    json!({ "__identifier": name, "__grid": [x, y], "__pivot": [0.5, 1], "px": [x * 8 + 4, y * 8 + 8], "width": 8, "height": 16, "defUid": 1, "fieldInstances": fields })
}

fn project() -> Value {
    let places =
        [("Player", [1, 1]), ("Goal", [10, 5]), ("Boss", [8, 2])].map(|(name, at)| entity(name, at, json!([])));
    let apart = json!({ "identifier": "Attic", "layerInstances": null, "externalRelPath": "world/Attic.ldtkl" });
    json!({ "jsonVersion": "0.9.3", "defs": {}, "levels": [level("Hall", json!([])), level("Cellar", json!(places)), apart] })
}

#[test]
fn a_level_of_an_ldtk_project_is_picked_by_name_and_may_be_a_file_of_its_own() {
    let on = |name: &str| stage_on("world.ldtk", project().to_string(), json!({ "Level": name }));
    assert_eq!(rows_of(&on("cellar")), with_places());
    assert!(said(&on("Loft").load()).contains("the levels are \"Hall\", \"Cellar\", \"Attic\""));
    assert!(said(&on("Attic").load()).contains("world/Attic.ldtkl"));
    let attic = on("Attic").with("world/Attic.ldtkl", project()["levels"][1].to_string());
    assert_eq!(rows_of(&attic), with_places());
}

#[test]
fn import_copies_a_map_in_with_its_art_says_what_it_did_and_overwrites_nothing() {
    let strangers = r#"<object id="5" type="Tree" x="40" y="40"/><object id="6" type="Teleporter" x="56" y="56"/><object id="7" type="Barrel" x="72" y="24"/>"#;
    let map = tmx(&layer("Rock", &csv()), &PLACES.replace("BOSS", "Tree"))
        .replace("</objectgroup>", &format!("{strangers}</objectgroup>"));
    let folder = with_art(Folder::empty().with("theirs/tower.tmx", &map).with("theirs/diary.txt", "no"), "theirs/");
    folder.run("import theirs/tower.tmx --data mine --stage 7").fails_with("--walls");
    folder.run("import theirs/gone.tmx --data mine --stage 7").fails_with("gone.tmx");
    assert!(!folder.path().join("mine").exists());

    let out = folder.run("import theirs/tower.tmx --data mine --stage 7 --walls Rock").exits(0).out;
    let [used, guessed, ignored] = ["Used:", "Guessed:", "Ignored:"].map(|heading| out.split(heading).nth(1).unwrap());
    assert!(
        used.contains("12 x 7, with 40 walls") && used.contains("its own tile art") && used.contains("things: 1"),
        "{out}"
    );
    assert!(
        guessed.contains("the boss, at") && ignored.contains("\"Tree\"") && ignored.contains("each Teleporter"),
        "{out}"
    );
    let files = files_under(&folder.path().join("mine"));
    let copies = [
        "maps/stage7/art/tiles.png",
        "maps/stage7/art/tiles.tsx",
        "maps/stage7/tower.tmx",
        "stage7_map.json",
        "stage7_monsters.json",
    ];
    assert_eq!(Vec::from_iter(files.iter().map(|(name, _)| name)), copies);
    let report = folder.run("check mine --map --json").exits(0).json();
    let rows = serde_json::from_value(report["stages"][0]["Layouts"][0].clone()).unwrap();
    assert_eq!((&report["problems"], without_places(rows)), (&json!([]), without_places(with_places())));
    assert_ne!(folder.run("simulate --data mine --stage 7 --bot expert --runs 3 --json").exits(0).json()["cleared"], 0);

    folder.run("import theirs/tower.tmx --data mine --stage 7 --walls Rock").fails_with("there already");
    assert_eq!(files_under(&folder.path().join("mine")), files);
}

#[test]
fn a_map_that_is_in_the_folder_already_stays_where_it_is_and_the_other_levels_are_named() {
    let folder = Folder::empty().with("world.ldtk", project().to_string());
    let out = folder.run("import world.ldtk --data .").exits(0).out;
    assert!(out.contains("\"Hall\"; --level picks another: \"Cellar\", \"Attic\""), "{out}");
    folder.run("import world.ldtk --data . --level Cellar").exits(0);
    assert_eq!((files_under(folder.path()).len(), folder.load().stages[&8].lay_out(0, 1).rows()), (5, with_places()));
}

#[test]
fn a_recording_verifies_without_the_map_and_a_zipped_pack_plays_with_it() {
    let folder = Folder::empty().with("tower.tmx", usual(""));
    folder.run("init tower --pack").exits(0);
    assert!(folder.run("import tower.tmx --pack tower").exits(0).out.contains("--stage tower/2"));
    folder.run("pack tower --out tower.zip").exits(0);
    std::fs::remove_dir_all(folder.path().join("tower")).unwrap();
    folder.run("simulate --pack tower.zip --stage tower/2 --runs 1 --record run.json").exits(0);
    Folder::empty().with("run.json", folder.read("run.json")).run("replay run.json --verify").exits(0);
}

#[test]
fn saving_the_map_or_adding_its_pictures_restarts_the_stage_and_its_own_art_is_drawn_if_it_is_there() {
    let folder = stage_on("maps/tower.tmx", usual(""), json!({}));
    let mut rig = playing(&folder);
    let shows_art = |rig: &crate::rig::Rig| {
        let images = rig.app.world().resource::<Assets<Image>>();
        let is_map =
            |sprite: &Sprite| images.get(&sprite.image).is_some_and(|image| image.size() == UVec2::new(192, 112));
        rig.each::<Sprite>().iter().any(|entity| entity.get::<Sprite>().is_some_and(is_map))
    };
    assert!(!shows_art(&rig));
    let folder = folder.with("maps/tower.tmx", usual("").replace("x=\"24\" y=\"24\"", "x=\"56.0\" y=\"56\""));
    play_until(&mut rig, |rig| rig.sim().setup().layout.start == IVec2::new(3, 3));
    let _folder = with_art(folder, "maps/");
    play_until(&mut rig, shows_art);
}
