//! Packs laid over the game and over each other: merging, conflicts, faults, text, and their commands.

use std::time::Instant;

use serde_json::{Value, json};
use starfeather::content::Library;
use starfeather::storage::PackShelf;
use starfeather::text::{Lang, Phrase, choose_pack_language};

use crate::folder::{Folder, files_under, in_checkout};
use crate::scene::{STOCK, dummy};

pub const EXAMPLE: &str = "docs/clocktower";

/// A short walk with no boss, past a monster that does nothing.
pub fn stroll(number: u32) -> [(String, Value); 2] {
    let walls = ["##############", "#S..........E#", "#............#", "#............#", "##############"];
    let map = json!({ "Stage": number, "Name": format!("Walk {number}"), "Boss": "none", "Chests": 0, "Layouts": [{ "Walls": walls }] });
    let monster = dummy(json!({ "Id": 1, "Behaviour": null, "Pattern": null, "HoldsPost": true, "Position": [7, 1] }));
    let monsters = json!({ "Stage": number, "NumberOfMonsters": 1, "Monsters": [monster] });
    [(format!("stage{number}_map.json"), map), (format!("stage{number}_monsters.json"), monsters)]
}

pub fn boon(id: &str) -> Value {
    json!({ "Id": id, "Icon": "Boons/rapid", "Most": 1, "Effects": [{ "Stat": "WalkSpeed", "Times": 1.1 }] })
}

/// Folders that are save folders, with packs in them.
impl Folder {
    /// `more` are further keys of its `pack.json`.
    pub fn with_pack(self, id: &str, more: Value, files: impl IntoIterator<Item = (String, Value)>) -> Self {
        let mut manifest = json!({ "Id": id, "Name": format!("The {id} pack") });
        manifest.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
        let files = files.into_iter().chain([("pack.json".to_owned(), manifest)]);
        files.fold(self, |folder, (name, json)| folder.with(&format!("packs/{id}/{name}"), format!("{json:#}")))
    }

    pub fn with_patch(self, id: &str, file: &str, patch: Value) -> Self {
        self.with_pack(id, json!({}), [(file.to_owned(), patch)])
    }

    pub fn with_copy(self, name: &str, source: &str) -> Self {
        let files = files_under(&in_checkout(source)).into_iter();
        files.fold(self, |folder, (file, bytes)| folder.with(&format!("{name}/{file}"), bytes))
    }

    pub fn shelf(&self) -> PackShelf {
        PackShelf::new(Some(self.path().to_owned()), Vec::new())
    }

    pub fn load_packs(&self) -> Library {
        self.shelf().open(None)
    }
}

/// The keys of each pack's problems.
pub fn faults(library: &Library) -> Vec<Vec<&'static str>> {
    let keys = |loaded: &starfeather::content::LoadedPack| loaded.problems.iter().map(|it| it.message.key).collect();
    library.packs.iter().map(keys).collect()
}

fn most(library: &Library, id: &str) -> Option<u32> {
    let boons = &library.content.level_up.boons;
    Some(boons[boons.find(id)?].most)
}

#[test]
fn a_shared_file_holds_only_what_it_adds_changes_or_removes() {
    let boons = json!([boon("fleet"), { "Id": "RAPID", "Most": 5 }, { "Id": "thorns", "Remove": true }]);
    let library = (Folder::empty().with_patch("a", "levelup.json", json!({ "Boons": boons })))
        .with_patch("b", "rules.json", json!({ "Player": { "WalkSpeed": 9 }, "Grains": null }))
        .with_patch("c", "town.json", json!({ "Goods": [{ "Item": "mana_potion", "Price": 7 }] }))
        .load_packs();
    assert_eq!(faults(&library).concat(), [""; 0]);
    assert_eq!(["fleet", "rapid", "thorns", "burn"].map(|id| most(&library, id)), [Some(1), Some(5), None, Some(2)]);
    let (ours, stock) = (&library.content, &STOCK.content);
    assert_eq!(ours.level_up.boons.name(ours.level_up.boons.find("rapid").unwrap()), "rapid");
    assert!(ours.rules.player.walk_tiles_per_s == 9.0 && ours.rules.grains.is_none());
    assert_eq!(ours.rules.caps.monsters, stock.rules.caps.monsters);
    assert_eq!((ours.town.goods.len(), ours.town.goods[1].price), (stock.town.goods.len(), 7));
}

#[test]
fn of_two_packs_that_change_one_value_the_later_wins_and_check_names_both() {
    let patch = |most: u32| json!({ "Boons": [{ "Id": "rapid", "Most": most }] });
    let folder =
        Folder::empty().with_patch("ant", "levelup.json", patch(4)).with_patch("bee", "levelup.json", patch(6));
    let library = folder.load_packs();
    assert_eq!(most(&library, "rapid"), Some(6));
    folder.shelf().shift(&library.packs[0].pack, 1).unwrap();
    assert_eq!(most(&folder.load_packs(), "rapid"), Some(4));
    let report = folder.run("check --pack packs/ant --pack packs/bee --json").exits(0).json();
    let [problem] = &report["problems"].as_array().unwrap()[..] else { panic!("{report:#}") };
    assert_eq!((&problem["file"], &problem["line"]), (&json!("packs/bee/levelup.json"), &json!(5)));
    assert!(problem["message"].as_str().unwrap().contains("ant and bee both set Boons/rapid/Most"), "{problem}");
}

#[test]
fn a_broken_pack_is_left_out_with_its_own_file_and_line_and_the_rest_load() {
    let folder = (Folder::empty().with_patch("a", "levelup.json", json!({ "Boons": [boon("first")] })))
        .with_patch("b", "levelup.json", json!({ "Boons": [boon("second"), { "Id": "rapid", "Most": -1 }] }))
        .with_pack("c", json!({ "Requires": ["b"] }), [])
        .with_patch("d", "enemies.json", json!({ "Species": [{ "Id": "Goblin", "Remove": true }] }))
        .with_pack("e", json!({ "Requires": "f" }), stroll(1))
        .with_patch("f", "levelup.json", json!({ "Boons": [boon("last")] }))
        .with("packs/g.zip", "not a zip");
    let library = folder.load_packs();
    assert!(!library.has_errors() && library.stages.len() == 6, "{:#?}", library.problems);
    assert_eq!(Vec::from_iter(library.packs_in_use().map(|loaded| &*loaded.pack.id)), ["a", "e", "f"]);
    assert_eq!(["first", "second", "last"].map(|id| most(&library, id).is_some()), [true, false, true]);
    let firsts = Vec::from_iter(faults(&library).iter().map(|keys| keys.first().copied().unwrap_or_default()));
    assert_eq!(
        [firsts[2], firsts[3], firsts[6]],
        ["problem-pack-requires-unused", "problem-pack-breaks", "problem-pack-not-zip"]
    );
    let (error, text) = (&library.packs[1].problems[0], folder.read("packs/b/levelup.json"));
    assert!(error.file.ends_with("packs/b/levelup.json"), "{error:?}");
    assert!(String::from_utf8(text).unwrap().lines().nth(error.line - 1).unwrap().contains("-1"), "{error:?}");
    folder.run("simulate --pack packs/b --stage 1 --runs 1").fails_with("packs/b/levelup.json:");
}

#[test]
fn a_sheet_of_the_same_name_in_a_later_pack_leaves_the_earlier_its_rows() {
    let folder = Folder::empty().with_copy("packs/a", EXAMPLE).with_pack("b", json!({}), []);
    let folder =
        folder.with("packs/b/sprites/CLOCKWORK.png", std::fs::read(in_checkout("docs/images/Slime.png")).unwrap());
    assert_eq!(faults(&folder.load_packs()), [vec![], vec!["problem-pack-conflict"]]);
    folder.run("simulate --save-dir . --stage clocktower/3 --runs 1 --record run.json").exits(0);
    folder.run("replay run.json --verify").exits(0);
}

#[test]
fn a_pack_that_is_off_still_has_its_name_in_each_language() {
    let folder = Folder::empty().with_pack("a", json!({ "Name": "line-name" }), []);
    let folder =
        folder.with("packs/a/text/en/a.ftl", "line-name = Tower").with("packs/a/text/ko/a.ftl", "line-name = 탑");
    let library = folder.with("packs.json", r#"{ "format": 1, "off": ["a"] }"#).load_packs();
    assert_eq!(Lang::ALL.map(|lang| library.packs[0].pack.title(lang)), ["Tower", "탑"]);
}

#[test]
fn stage_numbers_belong_to_their_pack() {
    let mut long = stroll(1);
    long[0].1["Clock"] = json!(77);
    let folder = Folder::empty().with_pack("a", json!({}), stroll(1)).with_pack("b", json!({}), long);
    let first =
        |args: &str| folder.run(&format!("simulate --runs 1 --json {args}")).exits(0).json()["results"][0].clone();
    let both = "--pack packs/a --pack packs/b --stage";
    assert_eq!(first(&format!("{both} 1")), first("--stage 1"));
    assert_eq!(["a/1", "B/1"].map(|key| first(&format!("{both} {key}"))["clock_start"].clone()), [40.0, 77.0]);
    folder.run(&format!("simulate {both} a/2")).fails_with("a/2");
    folder.run(&format!("simulate {both} c/1")).fails_with("no pack called c");
}

#[test]
fn replays_verify_under_packs_that_add_and_a_packs_own_verify_without_it() {
    let folder = Folder::empty().with_copy("tower", EXAMPLE);
    folder.run("simulate --stage 1 --runs 1 --record stock.json").exits(0);
    folder.run("replay stock.json --verify --pack tower").exits(0);
    folder.run("simulate --pack tower --stage clocktower/3 --runs 1 --record own.json").exits(0);
    folder.run("replay own.json --verify --pack tower").exits(0);
    folder.run("replay own.json --verify").exits(0);
}

#[test]
fn a_folder_made_for_data_is_a_pack_that_changes_only_what_its_author_did() {
    let released = String::from_utf8(std::fs::read(in_checkout("assets/releases/1/levelup.json")).unwrap()).unwrap();
    let edited = released.replacen("\"Boons\": [", &format!("\"Boons\": [{},", boon("fleet")), 1);
    let files = [stroll(7), stroll(8)].into_iter().flatten();
    let folder =
        files.fold(Folder::empty(), |it, (name, json)| it.with(&format!("packs/old/{name}"), json.to_string()));
    let library = folder.with("packs/old/levelup.json", edited).load_packs();
    assert_eq!(faults(&library), [[""; 0]]);
    assert_eq!(library.content.level_up.boons.ids().len(), STOCK.content.level_up.boons.ids().len() + 1);
    assert_eq!(library.campaign("old/main").unwrap().steps.len(), 2);
    assert!(library.stage(Some("old"), 7).is_some() && library.stage(None, 7).is_none());
}

#[test]
fn a_pack_of_text_adds_a_language_with_its_plurals_and_english_behind_it() {
    let polish = "language-name = Polski\nmenu-mods = Mody\ncheck-waves = { $count ->\n [one] fala\n [few] fale\n *[many] fal\n}\n";
    let folder =
        Folder::empty().with("packs/pl/text/pl/game.ftl", polish).with("packs/slip/text/es/a.ftl", "ok = 1\n{ oops");
    let library = folder.load_packs();
    assert_eq!(library.text.languages(), [("pl".to_owned(), "Polski".to_owned())]);
    assert_eq!((library.packs[1].problems[0].line, library.packs[1].is_broken()), (2, true));
    library.text.put_in_use();
    assert_eq!(Lang::En.text("menu-mods"), "Mods");
    choose_pack_language(Some("pl"));
    assert_eq!(["menu-mods", "mods-remove"].map(|key| Lang::En.text(key)), ["Mody", "Remove"]);
    assert_eq!(
        [1, 3, 5].map(|count| Lang::En.say(&Phrase::new("check-waves").with("count", count))),
        ["fala", "fale", "fal"]
    );
    choose_pack_language(None);
    STOCK.text.put_in_use();
}

#[test]
fn slips_in_a_packs_text_are_warned_of_at_their_lines() {
    let mut stage = stroll(1);
    stage[0].1["Name"] = json!("line-missing");
    let files = stage.into_iter().chain([("levelup.json".to_owned(), json!({ "Boons": [boon("fleet")] }))]);
    let text = "boon-fleet = Fleet\nboon-feelt = Fleet\nmenu-qiut = Go\ncheck-waves = { $waves }\n-term = a\nline-a = { -term }\n";
    let library = Folder::empty().with_pack("a", json!({}), files).with("packs/a/text/en/a.ftl", text).load_packs();
    let (unused, variable) = ("problem-message-unused", "problem-message-variable");
    assert_eq!(faults(&library), [["problem-no-line", unused, unused, variable]]);
    assert_eq!(Vec::from_iter(library.packs[0].problems[1..].iter().map(|problem| problem.line)), [2, 3, 4]);
    assert!(library.packs[0].is_in_use());
    let latin = Folder::empty().with("packs/es/text/es/a.ftl", b"language-name = Espa\xf1\xf3l\n");
    assert!(faults(&latin.load_packs())[0].contains(&"problem-code-page"));
}

#[test]
fn init_begins_a_pack_that_checks_plays_and_zips() {
    let folder = Folder::empty();
    folder.run("init tower --pack").exits(0);
    assert_eq!(folder.run("check tower --json").exits(0).json()["problems"], json!([]));
    assert!(folder.run("pack tower --out t.zip").exits(0).out.contains("1 of 1"));
    let played = folder.run("simulate --pack t.zip --campaign tower/main --bot expert --runs 3 --json").exits(0).json();
    assert_ne!(played["cleared"], 0);
}

#[test]
fn the_manuals_examples_of_a_pack_have_no_problems() {
    let manual = std::fs::read_to_string(in_checkout("docs/packs.md")).unwrap();
    let files = manual.split("```jsonc\n// ").skip(1).filter_map(|block| block.split("```").next()?.split_once('\n'));
    let folder = Folder::empty().with_pack("tower", json!({}), (1..=4).flat_map(stroll));
    let library = files.fold(folder, |it, (name, text)| it.with(&format!("packs/tower/{name}"), text)).load_packs();
    assert_eq!(faults(&library), [[""; 0]]);
    assert!(most(&library, "tower_haste").is_some() && library.campaign("tower/main").is_some());
}

#[test]
fn the_example_pack_has_no_problems_and_a_bot_plays_its_campaign_to_the_end() {
    let folder = Folder::empty().with_copy("tower", EXAMPLE);
    assert_eq!(folder.run("check tower --json").exits(0).json()["problems"], json!([]));
    let report =
        folder.run("simulate --pack tower --campaign clocktower/main --bot expert --runs 4 --json").exits(0).json();
    let results = report["results"].as_array().unwrap();
    assert!(
        results.iter().any(|run| run["outcome"] == "cleared" && run["stage"] == 3 && run["boons"] != json!([])),
        "{report:#}"
    );
}

/// The time that 50 copies of the example add to loading, against 5. Each has its own names, so nothing is shared.
#[test]
#[ignore = "a benchmark"]
fn reader_growth_with_packs() {
    let seconds = |count: usize| {
        let copy = |folder: Folder, index| {
            let names = ["clocktower", "Clockwork", "Cogling", "Horologist", "chime"];
            let renamed = |text: &str| {
                names.iter().fold(text.to_owned(), |text, name| text.replace(name, &format!("{name}{index}")))
            };
            files_under(&in_checkout(EXAMPLE)).into_iter().fold(folder, |folder, (name, bytes)| {
                let bytes = str::from_utf8(&bytes).map(renamed).map_or(bytes.clone(), String::into_bytes);
                folder.with(&format!("packs/{index}/{}", renamed(&name)), bytes)
            })
        };
        let folder = (0..count).fold(Folder::empty(), copy);
        let load = |_| {
            let began = Instant::now();
            assert_eq!(folder.load_packs().packs_in_use().count(), count);
            began.elapsed().as_secs_f64()
        };
        (0..5).map(load).fold(f64::INFINITY, f64::min)
    };
    let [none, few, many] = [0, 5, 50].map(seconds);
    println!("{none:.3} s with no packs, {few:.3} s with 5 and {many:.3} s with 50");
    println!("reader growth with packs: {:.1}", (many - none) / (few - none));
}
