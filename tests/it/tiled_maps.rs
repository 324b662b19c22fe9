//! Maps as Tiled writes them, made up here, and layouts that are such files.

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use starfeather::content::{Detail, Library, ThingKind};
use starfeather::text::Lang;

use crate::folder::{Folder, MONSTERS};
use crate::reader::MAP_FILE;

pub const WALLS: [&str; 7] =
    ["############", "#....#.....#", "#....#.....#", "#..........#", "#....#...#.#", "##...#.....#", "############"];
const FLIPPED: u32 = 0xE000_0000;
pub const PLACES: &str = r#"<object id="1" type="Start" x="24" y="24"><point/></object>
    <object id="2" name="exit" x="160" y="80" width="16" height="16"/><object id="3" class="BOSS" x="136" y="40"/>"#;

/// Some of them flipped.
fn gids() -> Vec<u32> {
    (0..)
        .zip(WALLS.concat().chars())
        .map(|(index, it)| if it == '#' { 2 | (FLIPPED * (index % 2)) } else { 0 })
        .collect()
}

pub fn packed(gids: &[u32], compression: &str) -> String {
    let bytes = Vec::from_iter(gids.iter().flat_map(|gid| gid.to_le_bytes()));
    let (mut zlib, mut gzip) = (
        flate2::write::ZlibEncoder::new(Vec::new(), Default::default()),
        flate2::write::GzEncoder::new(Vec::new(), Default::default()),
    );
    BASE64_STANDARD.encode(match compression {
        "zlib" => zlib.write_all(&bytes).and_then(|()| zlib.finish()).unwrap(),
        "gzip" => gzip.write_all(&bytes).and_then(|()| gzip.finish()).unwrap(),
        "zstd" => zstd::encode_all(&bytes[..], 0).unwrap(),
        _ => bytes,
    })
}

pub fn csv() -> String {
    format!("<data encoding=\"csv\">{}</data>", Vec::from_iter(gids().iter().map(u32::to_string)).join(","))
}

pub fn layer(name: &str, data: &str) -> String {
    format!(r#"<layer name="{name}" width="12" height="7">{data}</layer>"#)
}

/// Its tile set is `art/tiles.tsx`.
pub fn tmx(layers: &str, objects: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="12" height="7" tilewidth="16" tileheight="16" infinite="0">
<tileset firstgid="1" source="art/tiles.tsx"/>{layers}<objectgroup name="Things">{objects}</objectgroup></map>"#
    )
}

pub fn usual(objects: &str) -> String {
    tmx(&layer("walls", &csv()), &format!("{PLACES}{objects}"))
}

/// With these further keys in its layout.
pub fn stage_on(name: &str, map: impl AsRef<[u8]>, mut layout: Value) -> Folder {
    layout["File"] = json!(name);
    Folder::of(MONSTERS).with(MAP_FILE, json!({ "Stage": 7, "Layouts": [layout] }).to_string()).with(name, map)
}

pub fn said(library: &Library) -> String {
    Vec::from_iter(library.problems.iter().map(|problem| problem.render(Lang::En))).join("\n")
}

#[track_caller]
pub fn rows_of(folder: &Folder) -> Vec<String> {
    let library = folder.load();
    assert!(!library.has_errors(), "{}", said(&library));
    library.stages[&7].lay_out(0, 1).rows()
}

pub fn with_places() -> Vec<String> {
    let mut rows = WALLS.map(str::to_owned);
    [(1, 1, "S"), (10, 5, "E"), (8, 2, "B")].into_iter().for_each(|(x, y, it)| rows[y].replace_range(x..=x, it));
    rows.into()
}

pub fn without_places(rows: Vec<String>) -> Vec<String> {
    rows.into_iter().map(|row| row.replace(['S', 'E', 'B'], ".")).collect()
}

#[test]
fn every_encoding_of_a_layer_gives_the_same_cells_in_xml_and_in_json() {
    let elements =
        String::from_iter(gids().iter().map(|gid| format!("<tile gid=\"{gid}\"/>").replace(" gid=\"0\"", "")));
    let objects = json!([
        { "id": 1, "class": "start", "x": 24, "y": 24, "point": true },
        { "id": 2, "name": "Exit", "type": "", "gid": 1, "x": 160, "y": 96, "width": 16, "height": 16 },
        { "id": 3, "type": "boss", "x": 128, "y": 32, "width": 16, "height": 16, "ellipse": true },
    ]);
    let as_json = |mut walls: Value| {
        [("type", json!("tilelayer")), ("name", json!("WALLS")), ("width", json!(12)), ("height", json!(7))]
            .into_iter()
            .for_each(|(key, value)| walls[key] = value);
        let layers = json!([{ "type": "group", "layers": [walls, { "type": "objectgroup", "objects": objects }] }]);
        let sets = json!([{ "firstgid": 1, "name": "own", "tilewidth": 16, "tileheight": 16, "image": "gone.png" }]);
        let map = json!({ "orientation": "orthogonal", "width": 12, "height": 7, "tilewidth": 16, "tileheight": 16, "layers": layers, "tilesets": sets });
        ("tower.tmj", map.to_string())
    };
    let as_xml = |data: String| ("tower.tmx", tmx(&format!("<group>{}</group>", layer("Collisions", &data)), PLACES));
    let mut maps = vec![as_xml(csv()), as_xml(format!("<data>{elements}</data>")), as_json(json!({ "data": gids() }))];
    let (name, of_script) = as_json(json!({ "data": Vec::from_iter(gids().into_iter().map(f64::from)) }));
    maps.push((name, of_script.replace("\"width\":12", "\"width\":12.0")));
    for compression in ["", "zlib", "gzip", "zstd"] {
        let data = packed(&gids(), compression);
        maps.push(as_xml(format!("<data encoding=\"base64\" compression=\"{compression}\">\n {data}\n</data>")));
        maps.push(as_json(json!({ "encoding": "base64", "compression": compression, "data": data })));
    }
    for (name, map) in maps {
        let folder = stage_on(name, &map, json!({}));
        assert_eq!((rows_of(&folder), said(&folder.load())), (with_places(), String::new()), "{map}");
    }
}

#[test]
fn an_infinite_map_is_as_large_as_its_tiles_reach_and_its_objects_move_with_it() {
    let chunk = format!(r#"<chunk x="-20" y="-3" width="12" height="7">{}</chunk>"#, packed(&gids(), "zlib"));
    let walls = layer("Walls", &format!(r#"<data encoding="base64" compression="zlib">{chunk}</data>"#));
    let map = tmx(&format!("{walls}{}", layer("Empty", "<data encoding=\"csv\"/>")), PLACES)
        .replace("infinite=\"0\"", "infinite=\"1\"");
    let map = map.replace("name=\"Things\"", r#"name="Things" offsetx="-320" offsety="-48""#);
    assert_eq!(rows_of(&stage_on("a.tmx", map, json!({}))), with_places());
}

#[test]
fn walls_may_be_a_named_layer_or_shapes_and_tiles_may_be_classed() {
    let named = stage_on("a.tmx", tmx(&layer("Rock", &csv()), PLACES), json!({ "WallLayer": "rock" }));
    assert_eq!(rows_of(&named), with_places());
    let set = r#"<tileset name="t" tilewidth="16" tileheight="16" tilecount="2" columns="2"><tile id="1" class="Prop"/></tileset>"#;
    assert_eq!(rows_of(&named.with("art/tiles.tsx", set))[3], "o..........o");

    let shapes = r#"<objectgroup name="collisions"><object x="32" y="0" width="32" height="16"/>
        <object x="0" y="64"><polygon points="0,0 0,48 50,48"/></object><object x="100" y="100"><point/></object></objectgroup>"#;
    let rows = without_places(rows_of(&stage_on("a.tmx", tmx(shapes, PLACES), json!({}))));
    assert_eq!([0, 4, 5, 6].map(|y| &rows[y][..5]), ["..##.", "#....", "##...", "###.."]);
}

#[test]
fn objects_become_things_and_markers_with_their_properties_and_opens_becomes_a_rule() {
    let objects = r#"<object id="4" name="door" type="gate" x="80" y="48" width="16" height="16"/>
        <object id="5" template="art/lever.tx" x="40" y="72"><properties><property name="Opens" type="object" value="4"/></properties></object>
        <object id="6" type="Spikes" x="97" y="15" width="31" height="33"><properties><property name="Every" type="float" value="1.5"/>
            <property name="Look" value=""/></properties></object>
        <object id="7" name="larder" type="marker" x="72" y="24"/>
        <object id="8" name="Cracked wall" x="160" y="16" width="16" height="16"/>
        <object id="9" type="Teleporter" x="56" y="24"><properties><property name="To" type="object" value="10"/></properties></object>
        <object id="10" type="Teleporter" x="56" y="88"/>
        <object id="11" type="Chest" x="24" y="56"><properties><property name="Items" value="time, gold"/></properties></object>"#;
    let typed = json!({ "Rules": [{ "When": { "Time": 9 }, "Then": [{ "Do": "Open", "Thing": "door" }] }] });
    let folder = stage_on("a.tmx", usual(objects), typed)
        .with("art/lever.tx", r#"<template><object type="Switch" template="lever.tx"/></template>"#);
    let library = folder.load();
    assert_eq!(said(&library), "");
    let (stage, layout) = (&library.stages[&7], library.stages[&7].lay_out(0, 1));
    let things = &stage.map.mechanisms.things;
    let found =
        Vec::from_iter(things.iter().map(|it| (it.kind.name(), it.area.min.to_array(), it.area.size().to_array())));
    let wanted = [
        ("Gate", [5, 3], [1, 1]),
        ("Switch", [2, 2], [1, 1]),
        ("Spikes", [6, 4], [2, 2]),
        ("CrackedWall", [10, 5], [1, 1]),
        ("Teleporter", [3, 5], [1, 1]),
        ("Chest", [1, 3], [1, 1]),
    ];
    assert_eq!(found, wanted);
    assert!(matches!(things[4].detail, Detail::Teleporter(end) if end == (3, 1).into()));
    assert!(matches!(&things[5].detail, Detail::Chest { items, .. } if items.len() == 2));
    assert_eq!(
        (things[2].tuning.every, layout.marker("larder"), stage.map.mechanisms.rules.len()),
        (90, Some((4, 5).into()), 2)
    );

    let wrong = stage_on("a.tmx", usual(&objects.replace("1.5", "99")), json!({ "Ignore": ["gate"] })).load();
    assert!(
        said(&wrong).contains("a.tmx:1:1: error: Every must be") && said(&wrong).contains("\"Every\":99"),
        "{}",
        said(&wrong)
    );
}

#[test]
fn a_place_that_is_lacking_or_walled_off_is_put_on_floor_that_can_be_reached() {
    let lacking = stage_on("a.tmx", tmx(&layer("Walls", &csv()), ""), json!({}));
    assert_eq!(
        (without_places(rows_of(&lacking)), said(&lacking.load())),
        (Vec::from(WALLS.map(str::to_owned)), String::new())
    );
    for (old, new, place) in
        [("x=\"24\" y=\"24\"", "x=\"-500\" y=\"1e30\"", "start"), ("x=\"160\" y=\"80\"", "x=\"144\" y=\"64\"", "exit")]
    {
        let folder = stage_on("a.tmx", usual("").replace(old, new), json!({}));
        let rows = rows_of(&folder);
        assert!(['S', 'E', 'B'].iter().all(|&it| rows.concat().matches(it).count() == 1) && rows[2].contains('B'));
        assert!(said(&folder.load()).contains(&format!("warning: the {place},")), "{}", said(&folder.load()));
    }
}

#[test]
fn a_damaged_or_hostile_map_gets_its_cause() {
    let base64 =
        |gids: &[u32]| format!("<data encoding=\"base64\" compression=\"zlib\">{}</data>", packed(gids, "zlib"));
    let large = layer("Walls", &base64(&[1; 256 * 256])).replace("\"12\"", "\"256\"").replace("\"7\"", "\"256\"");
    let far = r#"<data encoding="csv"><chunk x="2147483640" y="0" width="16" height="1">1</chunk></data>"#;
    let cases = [
        (usual("").replace("orthogonal", "isometric"), "isometric"),
        (usual("").replace("orthogonal", "hexagonal"), "hexagonal"),
        (usual("")[..300].to_owned(), "cut off"),
        (String::new(), "not a map"),
        ("{ \"a\": 1 }".to_owned(), "not a map"),
        (tmx(&layer("Walls", &base64(&[1; 5])), ""), "as many tiles"),
        (tmx(&layer("Walls", &base64(&vec![0; 3_000_000])), ""), "as many tiles"),
        (tmx(&layer("Walls", "<data encoding=\"base64\">!!</data>"), ""), "damaged"),
        (tmx(&large.repeat(20), ""), "64 MiB"),
        (usual("").replace("width=\"12\" height=\"7\" tile", "width=\"4000000000\" height=\"7\" tile"), "256"),
        (tmx(&layer("Walls", far), "").replace("infinite=\"0\"", "infinite=\"1\""), "256"),
        (tmx(&"<group>".repeat(100_000), ""), "64"),
        (
            tmx(
                &layer("Walls", r#"<data encoding="csv"><chunk x="0" y="0" width="1" height="1">1</chunk></data>"#),
                "",
            ),
            "as many tiles",
        ),
        (tmx(&layer(&"a".repeat(400), &csv()), ""), "300"),
        (tmx(&layer("Walls", &base64(&[1; 84])), ""), "no floor is left"),
        (tmx(&(layer("Ground", &csv()) + &layer("Trees", &csv())), ""), "\"Ground\", \"Trees\""),
    ];
    for (map, cause) in cases {
        let library = stage_on("a.tmx", &map, json!({})).load();
        assert!(
            !library.stages.contains_key(&7) && library.problems.len() == 1 && said(&library).contains(cause),
            "{cause}: {}",
            said(&library)
        );
    }
    let prefixed = usual("").replace("name=\"walls\"", "name=\"walls\" a:width=\"99\"");
    assert_eq!(rows_of(&stage_on("a.tmx", prefixed, json!({}))), with_places());
    let huge_set = r#"<tileset tilewidth="16" tileheight="16" tilecount="4000000000"><image source="a.png" width="-1" height="9"/></tileset>"#;
    assert_eq!(rows_of(&stage_on("a.tmx", usual(""), json!({})).with("art/tiles.tsx", huge_set)), with_places());
}

#[test]
fn nothing_outside_the_folder_is_read() {
    let other = Folder::empty().with("a.tmx", usual(""));
    let outside = other.path().join("a.tmx");
    let by_dots = format!("../{}/a.tmx", other.path().file_name().unwrap().display());
    for name in [outside.to_str().unwrap(), &by_dots, "C:\\maps\\a.tmx", "link.tmx"] {
        let folder =
            Folder::of(MONSTERS).with(MAP_FILE, json!({ "Stage": 7, "Layouts": { "File": name } }).to_string());
        #[cfg(unix)]
        std::os::unix::fs::symlink(&outside, folder.path().join("link.tmx")).unwrap();
        let library = folder.load();
        assert!(
            !library.stages.contains_key(&7) && said(&library).contains("outside the folder"),
            "{}",
            said(&library)
        );
    }
    let folder = stage_on("a.tmx", usual("").replace("art/tiles.tsx", &by_dots), json!({}));
    assert!(rows_of(&folder) == with_places() && said(&folder.load()).contains("warning: ../"));
}

proptest::proptest! {
    #![proptest_config(crate::reader::seeded(60))]

    #[test]
    fn any_number_in_a_map_may_be_absurd(which: proptest::sample::Index, absurd in proptest::sample::select(&["0", "-1", "NaN", "inf", "1e38", "4294967295", "x", ""][..])) {
        let map = usual(r#"<object id="4" type="Zone" x="16" y="16" width="32" height="32" rotation="0"/>"#);
        let mut parts = Vec::from_iter(map.split('"'));
        let numbers = Vec::from_iter((0..parts.len()).filter(|&index| parts[index].parse::<u32>().is_ok()));
        parts[*which.get(&numbers)] = absurd;
        let mut files = starfeather::content::Files::stock();
        let folder = stage_on("a.tmx", parts.join("\""), json!({}));
        files.overlay(folder.path());
        let library = Library::load(&files, &[7]);
        assert_ne!(library.stages.contains_key(&7), library.has_errors());
    }
}

#[test]
fn the_starters_define_every_kind_of_thing() {
    let folder = Folder::empty();
    folder.run("init . --tiled --ldtk").exits(0);
    let project: Value = serde_json::from_slice(&folder.read("maps/starfeather.tiled-project")).unwrap();
    let world = ldtk2::Ldtk::from_path(folder.path().join("maps/starter.ldtk")).unwrap();
    for (name, _) in ThingKind::NAMES {
        assert!(project["propertyTypes"].as_array().unwrap().iter().any(|class| class["name"] == *name), "{name}");
        assert!(world.defs.entities.iter().any(|entity| entity.identifier == *name), "{name}");
    }
    let report = folder.run("check . --map --json").exits(0).json();
    assert_eq!((&report["problems"], &report["stages"][0]["Layouts"]), (&json!([]), &report["stages"][1]["Layouts"]));
    for stage in [7, 8] {
        let played = folder.run(&format!("simulate --data . --stage {stage} --bot expert --runs 3 --json"));
        assert_ne!(played.exits(0).json()["cleared"], 0);
    }
    let folder = folder.with("maps/starter.tmx", usual(""));
    assert!(folder.run("init . --tiled").exits(0).out.contains("left as it was") && rows_of(&folder) == with_places());
}
