//! A message about a designer's folder names the real cause, once; and what `check` accepts can be played and won.

use serde_json::{Value, json};
use starfeather::content::{Library, Severity};
use starfeather::text::Lang;

use crate::folder::{Folder, MONSTER_FILE, MONSTERS, edited};
use crate::reader::{MAP_FILE, png};
use crate::scene::{Data, dummy, rows, species};

/// Checks that there is just one problem, which says all of `causes`.
#[track_caller]
fn only(severity: Severity, folder: Folder, causes: &[&str]) -> Library {
    let library = folder.load();
    let said = Vec::from_iter(library.problems.iter().map(|problem| problem.render(Lang::En)));
    assert!(said.len() == 1 && causes.iter().all(|cause| said[0].contains(cause)), "wanted {causes:?}, got {said:#?}");
    assert_eq!(library.problems[0].severity, severity);
    library
}

#[track_caller]
fn sound(folder: Folder) {
    let library = folder.load();
    assert!(library.problems.is_empty(), "{:#?}", library.problems);
}

fn blob() -> Folder {
    Folder::of(edited(&[("Goblin", "Blob")]))
}

fn with_map(keys: Value) -> Folder {
    let mut layout = json!({ "Walls": rows(|_, _| false) });
    keys.as_object().unwrap().iter().for_each(|(key, value)| layout[key] = value.clone());
    Folder::of(MONSTERS).with(MAP_FILE, format!("{:#}", json!({ "Stage": 7, "Layouts": [layout] })))
}

#[test]
fn a_missing_picture_is_named_and_so_is_one_in_the_wrong_place() {
    only(Severity::Error, blob(), &["there is no sprites/Blob.png"]);
    for astray in ["art/Blob.png", "Blob.png", "sprites/blob.jpg", "sprites/new/Blob.png"] {
        only(Severity::Error, blob().with(astray, png(16, 16)), &["there is no sprites/Blob.png", astray]);
    }
    sound(blob().with("Sprites/Blob.png", png(16, 16)));

    let horologist = json!({
        "Id": "Horologist", "Params": [9, 0, 1, 0, 5], "Size": 0.4, "Score": 1, "Behaviour": "still", "Pattern": "pellet",
    });
    let library = only(
        Severity::Error,
        Data::dummies(1).set("enemies/Species/Horologist", horologist).folder(),
        &["sprites/Horologist.png"],
    );
    assert!(!library.problems[0].render(Lang::En).contains("Horizon"));
    let look = Data::dummies(1).set("patterns/Patterns/pellet/Volleys/0/Look", json!("Wheels/spin"));
    only(Severity::Error, look.folder(), &["there is no sprites/Wheels.png"]);
    let half_a_theme = Folder::of(MONSTERS).with(MAP_FILE, r#"{ "Stage": 7, "Theme": "Attic" }"#);
    let half_a_theme = ["", "Seal", "Props", "Top"]
        .iter()
        .fold(half_a_theme, |folder, part| folder.with(&format!("sprites/Attic{part}.png"), png(80, 16)));
    only(Severity::Error, half_a_theme, &["there is no sprites/AtticPatch.png"]);
}

#[test]
fn a_broken_picture_is_one_error_and_what_uses_it_still_loads() {
    let library = only(Severity::Error, blob().with("sprites/Blob.png", "half a"), &["Blob.png", "not a whole PNG"]);
    assert!(library.stages.contains_key(&7));
}

#[test]
fn a_mod_that_is_too_deep_or_still_zipped_is_named_with_what_to_do() {
    for (file, causes) in [
        ("mymod/stage7_monsters.json", ["mymod is not read", "Move stage7_monsters.json"]),
        ("mymod/data/rules.json", ["data is not read", "Move rules.json"]),
        ("mymod.ZIP", ["mymod.ZIP is not read", "Unpack"]),
    ] {
        let folder = || Folder::empty().with(file, MONSTERS);
        only(Severity::Warning, folder(), &causes);
        let checked = folder().run("check .").exits(1).out;
        assert!(checked.contains(causes[1]) && checked.contains("Errors: 1. Warnings: 0."), "{checked}");
    }
}

#[test]
fn a_shared_file_with_only_the_designers_entries_is_one_error_that_says_it_replaces_ours() {
    for (file, text) in [
        ("patterns.json", r#"{ "Patterns": [{ "Id": "mine", "Telegraph": 1 }] }"#),
        ("rules.json", r#"{ "Player": { "WalkSpeed": 9 } }"#),
        ("characters.json", r#"{ "Classes": [{ "Id": "mine", "Image": "Eunbi" }] }"#),
    ] {
        only(Severity::Error, Folder::of(MONSTERS).with(file, text), &[&format!("replaces the game's {file} whole")]);
    }
}

#[test]
fn a_file_that_is_not_utf_8_loads_as_korean_with_a_warning_at_its_first_such_letter() {
    use encoding_rs::{EUC_KR, WINDOWS_1251, WINDOWS_1252};
    let plain = MONSTERS.replace("똠방 문지기", "NAME").replace("체력 포션", "gold");
    for (encoding, name, place) in
        [(WINDOWS_1252, "Cook’s rat", ":6:20:"), (WINDOWS_1251, "Гоблин", ":6:16:"), (EUC_KR, "똠방", ":6:16:")]
    {
        let folder = Folder::of(encoding.encode(&plain.replace("NAME", name)).0);
        assert!(crate::desk::Desk::on(&folder).shows("save it as UTF-8"));
        let library = only(Severity::Warning, folder, &[place, "not UTF-8", "Korean", "save it as UTF-8"]);
        assert_eq!(library.stages[&7].monsters.entries[0].name == name, encoding == EUC_KR);
    }
}

#[test]
fn a_value_that_is_accepted_and_then_ignored_is_warned_of() {
    let warns = |folder, cause: &str| _ = only(Severity::Warning, folder, &[cause]);
    warns(with_map(json!({ "Hazards": [{ "Kind": "Planet", "Position": [40, 5] }] })), "[40, 5] is off the map");
    warns(with_map(json!({ "Paths": [[[3, 3], [3, 21]]] })), "[3, 21] is off the map");
    for (key, value) in [("Homing", json!(90)), ("Pierce", json!(2)), ("Returns", json!(true))] {
        let volley = Data::dummies(1).set(&format!("patterns/Patterns/pellet/Volleys/0/{key}"), value);
        warns(volley.folder(), &format!("{key} is ignored here"));
    }
    let two_bosses = Data::room(1, vec![dummy(json!({})), species("RoachQueen")]);
    warns(two_bosses.set("stage7_map/Boss", json!("GoblinChief")).folder(), "Boss is ignored, since the monster");
    warns(Data::dummies(10).set("stage7_map/ThiefAfter", json!(5)).folder(), "fill the cap of 10");
    warns(Folder::of(MONSTERS).with("sprites/Blob.json", "{}"), "Blob.png beside it");

    let rows = r#"{ "FrameSize": [16, 16], "Animations": { "idle": { "Row": 0, "Frames": 1 }, "wlak": { "Row": 1, "Frames": 1 } } }"#;
    let with_rows = |folder: Folder| folder.with("sprites/Blob.png", png(16, 32)).with("sprites/Blob.json", rows);
    warns(with_rows(blob()), "Blob/wlak; did you mean walk?");
    sound(with_rows(Data::dummies(1).set("patterns/Patterns/pellet/Volleys/0/Look", json!("Blob/wlak")).folder()));
}

#[test]
fn an_unknown_key_lists_each_known_one_once() {
    let library =
        only(Severity::Warning, Folder::of(edited(&[("\"Id\": 1,", "\"Id\": 1, \"MyNote\": 1,")])), &["MyNote"]);
    assert_eq!(library.problems[0].render(Lang::En).matches("SpawnWhen").count(), 1);
}

#[test]
fn a_tile_sheet_with_more_tiles_than_a_graphics_device_takes_is_refused() {
    for (name, fits, too_large, limit) in
        [("Cellar", (1024, 512), (1024, 528), "2048"), ("CellarTop", (512, 256), (512, 272), "512")]
    {
        let rows = r#"{ "FrameSize": [16, 16], "Animations": { "floor": { "Row": 0, "Frames": 1 } } }"#;
        let sheet = |(width, height)| {
            Folder::empty()
                .with(&format!("sprites/{name}.png"), png(width, height))
                .with(&format!("sprites/{name}.json"), rows)
        };
        sheet(fits).run("check .").exits(0);
        let library = only(Severity::Error, sheet(too_large), &[&format!("takes {limit} at most")]);
        let sheets = &library.content.vocabulary.sheets;
        assert!(sheets[sheets.find(name).unwrap()].size.x < 512, "the stock sheet is drawn");
    }
}

fn wave(kills: u32, count: Value, monsters: &[Value]) -> Folder {
    let numbered = monsters.iter().zip(1..).map(|(keys, id)| {
        let mut entry =
            json!({ "Name": "m", "Id": id, "Image": "Goblin", "Params": [0, 0, 0, 0, 0], "RegenTime": "never" });
        keys.as_object().unwrap().iter().for_each(|(key, value)| entry[key] = value.clone());
        entry
    });
    let file = json!({ "Kills": kills, "NumberOfMonsters": count, "Monsters": Vec::from_iter(numbered) });
    Folder::empty().with("waves/wave_01.json", format!("{file:#}"))
}

#[test]
fn a_wave_must_be_sure_to_offer_its_kills() {
    let once = json!({});
    for (count, monsters, most) in [
        (json!(1), vec![once.clone()], 1),
        (json!([2, 6]), vec![once.clone()], 2),
        (json!(3), vec![json!({ "RegenTime": 3600 })], 3),
        (json!(2), vec![once.clone(), json!({ "RegenTime": 1, "SpawnWhen": { "Pieces": 1 } })], 1),
        (json!(1), vec![once.clone(), json!({ "RegenTime": 1 })], 1),
    ] {
        sound(wave(most, count.clone(), &monsters));
        only(Severity::Error, wave(most + 1, count, &monsters), &["wave_01.json:2:12", &format!("only {most} kill")]);
    }
    sound(wave(40, json!(1), &[json!({ "RegenTime": 1 })]));
}

#[test]
fn a_star_under_a_planet_or_a_black_hole_is_refused() {
    let sky = |kind, x| with_map(json!({ "Stars": [[15, 15]], "Hazards": [{ "Kind": kind, "Position": [x, 15] }] }));
    for kind in ["Planet", "BlackHole"] {
        only(Severity::Error, sky(kind, 15), &["the star at [15, 15] is under"]);
        sound(sky(kind, 17));
    }
    sound(sky("Satellite", 15));
    only(Severity::Warning, Data::stock().set("rules/Sky/Stars/Cost", json!(101)).folder(), &["never draw a star"]);
}

#[test]
fn a_recording_of_a_stage_that_is_now_refused_as_unwinnable_still_verifies() {
    use starfeather::content::Stage;
    use starfeather::content::reader::Document;
    use starfeather::replay::Recording;
    use starfeather::sim::{Command, Sim};
    let folder = with_map(json!({ "Stars": [[15, 15]], "Hazards": [{ "Kind": "Planet", "Position": [15, 15] }] }));
    let [monsters, map] = [MONSTER_FILE, MAP_FILE].map(|name| Document::parse(name, Ok(folder.read(name))));
    let stock = Library::open(None);
    let stage = Stage::from_documents(7, &monsters, Some(&map), &stock.content);
    let loadout = starfeather::profile::Loadout::fresh(&stock.content);
    let mut sim = Sim::new(stock.content.clone(), stage.into(), 1, &loadout);
    let mut recording = Recording::begin(&sim);
    for _ in 0..30 {
        sim.step(Command::default());
        recording.add(Command::default(), &sim);
    }
    assert_eq!([&stock, &folder.load()].map(|library| recording.verify(library)), [Ok(()), Ok(())]);
}

#[test]
#[ignore = "a benchmark"]
fn reader_growth_with_names() {
    let seconds = |count: usize| {
        let markers = serde_json::Map::from_iter((0..count).map(|index| (format!("m{index}"), json!([5, 5]))));
        let entries =
            (0..count).map(|index| dummy(json!({ "Position": format!("m{index}"), "Pattern": format!("p{index}") })));
        let data = Data::room(5, entries.collect()).set("stage7_map/Layouts/0/Markers", markers.into());
        let pattern = |index| json!({ "Id": format!("p{index}"), "Telegraph": 1, "Volleys": [{ "Look": "Shots/stone", "Speed": 9, "Damage": 1 }] });
        let folder = (0..count)
            .fold(data, |data, index| data.set(&format!("patterns/Patterns/p{index}"), pattern(index)))
            .folder();
        let began = std::time::Instant::now();
        assert!(!folder.load().has_errors());
        began.elapsed().as_secs_f64()
    };
    println!("reader growth with names: {:.1}", seconds(900) / seconds(90));
}
