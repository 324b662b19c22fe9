//! `init`, the schemas, heat maps and `edit`, as a designer meets them.

use std::fs;
use std::sync::LazyLock;
use std::time::Instant;

use serde_json::{Value, json};
use starfeather::content::reader::Document;
use starfeather::content::{Stage, schemas};
use starfeather::editor::Source;
use starfeather::text::{Lang, Phrase};

use crate::folder::{Folder, MONSTER_FILE, MONSTERS, in_checkout};
use crate::reader::MAP_FILE;
use crate::scene::{STOCK, species};

static SCHEMAS: LazyLock<Vec<(&'static str, Value)>> = LazyLock::new(|| schemas(Lang::En));

#[derive(Clone, Debug)]
pub struct StockFile {
    /// Its path in a designer's folder.
    pub name: String,
    pub text: String,
}

/// Every file of `data/`, and one sprite's list of rows.
pub fn stock_files() -> Vec<StockFile> {
    let sprite = files_in("assets/sprites", "sprites/").filter(|file| file.name == "sprites/Goblin.json");
    files_in("data", "").chain(sprite).collect()
}

fn files_in(folder: &'static str, prefix: &'static str) -> impl Iterator<Item = StockFile> {
    let mut paths: Vec<_> = fs::read_dir(in_checkout(folder)).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths.into_iter().filter(|path| path.extension().is_some_and(|end| end == "json")).map(move |path| StockFile {
        name: format!("{prefix}{}", path.file_name().unwrap().display()),
        text: fs::read_to_string(&path).unwrap(),
    })
}

/// The alternatives that a schema allows.
fn shapes(schema: &Value) -> Vec<&Value> {
    match schema["anyOf"].as_array() {
        Some(choices) => choices.iter().flat_map(shapes).collect(),
        None if schema.is_null() => Vec::new(),
        None => vec![schema],
    }
}

/// A value's path, and the shapes that its schema allows there.
type Place = (String, Vec<&'static Value>);

fn walk(value: &Value, place: Place, found: &mut Vec<Place>) {
    let (path, allowed) = &place;
    for (key, inner) in value.as_object().into_iter().flatten() {
        let inside = allowed.iter().flat_map(|&shape| [&shape["properties"][key], &shape["additionalProperties"]]);
        walk(inner, (format!("{path}/{key}"), inside.flat_map(shapes).collect()), found);
    }
    for (index, inner) in value.as_array().into_iter().flatten().enumerate() {
        let inside = allowed.iter().map(|&shape| shape["items"].get(index).unwrap_or(&shape["items"]));
        walk(inner, (format!("{path}/{index}"), inside.flat_map(shapes).collect()), found);
    }
    found.push(place);
}

impl StockFile {
    /// A folder in which these bytes stand in for the file.
    pub fn alone(&self, bytes: impl AsRef<[u8]>) -> Folder {
        let folder = Folder::empty().with(&self.name, bytes);
        if !self.name.starts_with("sprites/") {
            return folder;
        }
        let picture = self.name.replace(".json", ".png");
        folder.with(&picture, fs::read(in_checkout("assets").join(&picture)).unwrap())
    }

    fn places(&self) -> Vec<Place> {
        let stem = self.name.trim_end_matches(".json");
        let wanted = if stem.starts_with("sprites/") { "sprite" } else { stem.rsplit('_').next().unwrap() };
        let (_, schema) = SCHEMAS.iter().find(|(kind, _)| *kind == wanted).expect("a schema for each kind of file");
        let (source, mut found) = (Source::new(self.text.as_str()), Vec::new());
        assert!(source.is_sound(), "{}", self.name);
        walk(source.get(""), (String::new(), vec![schema]), &mut found);
        found
    }

    /// The path of each number, once with the least and once with the most that it may be.
    pub fn ends_of_ranges(&self) -> Vec<(String, String)> {
        let mut ends = Vec::new();
        for (path, allowed) in self.places() {
            let limits = allowed.into_iter().flat_map(|shape| [&shape["minimum"], &shape["maximum"]]);
            ends.extend(limits.filter(|limit| limit.is_number()).map(|limit| (path.clone(), limit.to_string())));
        }
        ends
    }
}

/// Adds the path of each property that an editor could not explain or complete.
fn find_vague(schema: &Value, path: &str, vague: &mut Vec<String>) {
    for (key, property) in schema["properties"].as_object().into_iter().flatten() {
        let path = format!("{path}/{key}");
        if key != "$schema" && property["description"].as_str().is_none_or(str::is_empty) {
            vague.push(format!("{path}: no description"));
        }
        if ["type", "enum", "const", "anyOf"].into_iter().all(|word| property.get(word).is_none()) {
            vague.push(format!("{path}: no type"));
        }
        find_vague(property, &path, vague);
    }
    for inner in ["anyOf", "items", "additionalProperties"].into_iter().filter_map(|word| schema.get(word)) {
        for inner in inner.as_array().map_or(std::slice::from_ref(inner), Vec::as_slice) {
            find_vague(inner, path, vague);
        }
    }
}

#[test]
fn init_makes_a_stage_that_has_no_warnings_and_that_the_expert_clears() {
    for lang in Lang::ALL {
        let folder = Folder::empty();
        folder.run_in(lang.code(), "init mine").exits(0);
        let report = folder.run("check mine --json").exits(0).json();
        assert_eq!((&report["problems"], &report["stages"][0]["Stage"]), (&json!([]), &json!(7)));
        let played = folder.run("simulate --data mine --stage 7 --bot expert --runs 3 --json");
        assert_ne!(played.exits(0).json()["cleared"], 0);

        for name in [MONSTER_FILE, MAP_FILE] {
            let text = String::from_utf8(folder.read(&format!("mine/{name}"))).unwrap();
            assert!(text.contains("// ") && !text.contains("// @") && !text.contains("// \n"), "{text}");
            assert_eq!(text.chars().any(|letter| ('가'..='힣').contains(&letter)), lang == Lang::Ko);
            let source = Source::new(text);
            let schema = folder.read(&format!("mine/{}", source.get("$schema").as_str().unwrap()));
            assert!(serde_json::from_slice::<Value>(&schema).unwrap()["properties"]["Stage"].is_object());
        }
    }
}

#[test]
fn init_adds_schemas_to_a_folder_in_use_and_overwrites_nothing_of_the_designers() {
    let folder = Folder::of(MONSTERS).with(".vscode/settings.json", "{}");
    folder.run("init .").exits(0);
    assert_eq!(folder.read(MONSTER_FILE), MONSTERS.as_bytes());
    assert_eq!(folder.read(".vscode/settings.json"), b"{}");
    assert!(!folder.path().join(MAP_FILE).exists());
    assert!(folder.path().join("schemas/monsters.schema.json").is_file());
}

#[test]
fn every_property_of_every_schema_has_a_type_and_a_description_in_both_languages() {
    let mut vague = Vec::new();
    for lang in Lang::ALL {
        for (kind, schema) in schemas(lang) {
            assert!(schema["properties"].as_object().unwrap().len() > 1, "{kind}");
            find_vague(&schema, &format!("{}: {kind}", lang.code()), &mut vague);
        }
    }
    assert!(vague.is_empty(), "{vague:#?}");
}

#[test]
fn the_schemas_cover_each_key_of_the_stock_files() {
    for file in files_in("data", "").chain(files_in("assets/sprites", "sprites/")) {
        let unknown: Vec<_> = file.places().into_iter().filter(|(_, allowed)| allowed.is_empty()).collect();
        assert!(unknown.is_empty(), "{}: {unknown:?}", file.name);
    }
}

#[test]
fn a_heat_map_shows_where_the_bot_was_hurt_and_leaves_the_results_alone() {
    let (folder, args) = (Folder::empty(), "simulate --stage 1 --bot novice --runs 6 --json");
    assert_eq!(folder.run(&format!("{args} --heatmap heat.png")).exits(0).out, folder.run(args).exits(0).out);
    let picture = image::load_from_memory(&folder.read("heat.png")).unwrap().into_rgba8();
    // The cell with the most damage is nearly pure red, and no tile has a streak of that.
    let is_hot = |pixel: &[u8]| pixel[0] >= 205 && pixel[1] <= 50 && pixel[2] <= 75;
    assert!(picture.as_raw().chunks(4 * 8).any(|streak| streak.chunks(4).all(is_hot)));
}

#[test]
fn edit_with_no_folder_says_how_to_make_one() {
    let output = Folder::empty().run("edit").exits(2);
    assert!(output.out.is_empty() && output.err.contains("init") && output.err.contains("--data"), "{output:?}");
}

#[test]
#[ignore = "a benchmark"]
fn reader_growth() {
    let best_seconds = |count: u32| {
        let entry = |id: u32| {
            let mut entry = species("Goblin");
            entry["Id"] = json!(id);
            entry
        };
        let entries: Vec<Value> = (0..count).map(entry).collect();
        let text = format!("{:#}", json!({ "Stage": 7, "NumberOfMonsters": 5, "Monsters": entries }));
        let content = &STOCK.content;
        let read = |_| {
            let began = Instant::now();
            let document = Document::parse(MONSTER_FILE, Ok::<_, Phrase>(text.as_str()));
            let stage = Stage::from_documents(7, &document, None, content);
            let took = began.elapsed().as_secs_f64();
            assert!(!document.has_errors() && stage.monsters.entries.len() == count as usize);
            took
        };
        (0..15).map(read).fold(f64::INFINITY, f64::min)
    };
    println!("reader growth: {:.1}", best_seconds(1000) / best_seconds(100));
}
