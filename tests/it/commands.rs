//! `check` and `simulate`, run as a designer runs them.

use serde_json::{Value, json};

use crate::folder::{Folder, MONSTER_FILE, MONSTERS, edited, template};

fn keys(object: &Value) -> Vec<&str> {
    object.as_object().unwrap().keys().map(String::as_str).collect()
}

/// The final state of one run of stage 7.
fn hash(folder: &Folder, flags: &str) -> Value {
    let report = folder.run(&format!("simulate --data . --stage 7 --runs 1 --json {flags}")).exits(0).json();
    report["results"][0]["hash"].clone()
}

#[test]
fn the_stock_data_has_no_problems() {
    let report = Folder::empty().run("check --json").exits(0).json();
    assert_eq!(report["problems"], json!([]));
    assert_eq!(report["stages"][0]["Stage"], 1);
}

#[test]
fn check_exits_with_0_for_warnings_and_1_for_errors() {
    let warned = Folder::of(edited(&[("RegenTime", "RegenTme")])).run("check .").exits(0);
    assert!(warned.out.contains(":9:7: warning"), "{warned:?}");
    let failed = Folder::of(edited(&[("0.35", "35")])).run("check .").exits(1);
    assert!(failed.out.contains(":13:50: error") && failed.out.contains("\"Percentage\": 35"), "{failed:?}");
}

#[test]
fn checking_a_path_with_no_data_in_it_is_an_error() {
    let folder = Folder::empty().with("notes.txt", "");
    for path in [".", "notes.txt", "missing"] {
        folder.run(&format!("check {path}")).exits(1);
    }
}

#[test]
fn wrong_usage_exits_with_2_and_prints_no_result() {
    let folder = Folder::empty();
    for args in [
        "dance",
        "check --quietly",
        "simulate",
        "simulate --stage 1 --runs 0",
        "simulate --stage 1 --bot wizard",
        "simulate --stage 1 --dungeon nightmare",
        "simulate --stage 1 --runs 2 --record run.json",
        "replay",
    ] {
        let output = folder.run(args).exits(2);
        assert!(output.out.is_empty() && !output.err.is_empty(), "{args}: {output:?}");
    }
}

#[test]
fn check_json_lists_only_the_named_stages_as_they_were_understood() {
    let folder = Folder::of(edited(&[("[3, 6]", "\"4\""), ("Goblin", "goblin")]));
    let report = folder.run(&format!("check {MONSTER_FILE} --json")).exits(0).json();
    assert_eq!(keys(&report), ["stages", "problems", "counts"]);
    let [stage] = report["stages"].as_array().unwrap().as_slice() else { panic!("{report:#}") };
    assert_eq!(keys(stage), ["Stage", "NumberOfMonsters", "Monsters"]);
    assert_eq!(stage["NumberOfMonsters"], json!([4, 4]));
    let first = json!({
        "Name": "똠방 문지기", "Id": 1, "Params": [21, 4, 6, 1, 3], "RegenTime": 7, "Image": "Goblin",
        "Items": [{ "Name": "health_potion", "Percentage": 0.35 }],
    });
    let defaults = json!({ "Position": [0, 0], "DeathEffect": 0, "Items": [], "Boss": false });
    for (index, wanted) in [first, defaults].iter().enumerate() {
        for key in keys(wanted) {
            assert_eq!(stage["Monsters"][index][key], wanted[key], "{key}");
        }
    }
}

#[test]
fn check_json_places_a_problem_in_characters_and_leaves_its_stage_out() {
    let report = Folder::of(edited(&[("0.35", "35")])).run(&format!("check {MONSTER_FILE} --json")).exits(1).json();
    let message = "Percentage must be from 0 to 1; write 0.35 for 35%";
    let problem = json!({ "severity": "error", "file": MONSTER_FILE, "line": 13, "column": 50, "message": message });
    assert_eq!([&report["stages"], &report["problems"]], [&json!([]), &json!([problem])]);
}

#[test]
fn check_map_prints_a_layout_as_it_was_drawn() {
    let map = r#"{ "Stage": 7, "Layouts": [{ "Walls": ["S..o....", ".#...B.E"] }] }"#;
    let output = Folder::of(MONSTERS).with("stage7_map.json", map).run("check . --map").exits(0);
    assert!(output.out.contains("\nS..o....\n.#...B.E\n"), "{output:?}");
}

#[test]
fn simulate_json_has_one_result_for_each_seed_and_their_totals() {
    let folder = Folder::of(MONSTERS).with("stage7_map.json", r#"{ "Stage": 7, "Clock": 12.5 }"#);
    let report = folder.run("simulate --data . --stage 7 --runs 3 --seed 40 --json").exits(0).json();
    assert_eq!(
        keys(&report),
        ["runs", "players", "cleared", "died", "timed_out", "ticks", "peak_monsters", "peak_pool_bullets", "results"]
    );
    let results = report["results"].as_array().unwrap();
    assert_eq!(report["runs"], 3);
    assert_eq!(results.len(), 3);
    for (result, seed) in results.iter().zip(40_u64..) {
        assert_eq!(
            keys(result).join(" "),
            "seed stage outcome ticks score clock_start hash seconds_left lowest_clock hunt_seconds boss_seconds \
             sand_banked sand_spent bargains boons gold xp route bosses weapons synergies choices players raises"
        );
        assert_eq!(result["seed"], seed);
        assert_eq!(result["clock_start"], 12.5);
        assert!(u64::from_str_radix(result["hash"].as_str().unwrap(), 16).is_ok());
    }
    for outcome in ["cleared", "died", "timed_out"] {
        assert_eq!(report[outcome], results.iter().filter(|result| result["outcome"] == outcome).count());
    }
    assert_eq!(report["ticks"], results.iter().map(|result| result["ticks"].as_u64().unwrap()).sum::<u64>());
}

#[test]
fn the_same_arguments_print_the_same_bytes() {
    let folder = Folder::empty();
    for args in ["simulate --stage 2 --runs 4 --json", "check --map"] {
        assert_eq!(folder.run(args).exits(0), folder.run(args));
    }
}

#[test]
fn a_designers_stage_exists_only_under_data_and_only_without_errors() {
    Folder::of(MONSTERS).run("simulate --stage 7 --runs 1").fails_with("stage 7");
    Folder::of(edited(&[("Goblin", "Golbin")])).run("simulate --data . --stage 7").fails_with("did you mean Goblin?");
}

#[test]
fn a_loadout_file_changes_the_character() {
    let folder = Folder::of(MONSTERS)
        .with("fresh.json", "{}")
        .with("armed.json", r#"{ "Weapon": "Spartan Spear", "Skills": ["ice", { "Name": "fire", "Level": 2 }] }"#)
        .with("slip.json", r#"{ "Weapon": "spartan_speer" }"#);
    let usual = hash(&folder, "");
    assert_eq!(hash(&folder, "--loadout fresh.json"), usual);
    assert_ne!(hash(&folder, "--loadout armed.json"), usual);
    folder.run("simulate --stage 1 --loadout slip.json").fails_with("slip.json:1:13: error");
}

#[test]
fn the_dungeon_is_easy_unless_a_loadout_or_above_that_the_flag_names_another() {
    let folder = Folder::of(MONSTERS).with("hard.json", r#"{ "Dungeon": "hard" }"#);
    let (easy, hard) = (hash(&folder, ""), hash(&folder, "--dungeon hard"));
    assert_ne!(easy, hard);
    assert_eq!(hash(&folder, "--loadout hard.json"), hard);
    assert_eq!(hash(&folder, "--loadout hard.json --dungeon easy"), easy);
}

#[test]
fn lang_ko_translates_messages_and_leaves_the_json_keys_alone() {
    let report = Folder::of(edited(&[("0.35", "35")])).run_in("ko", "check . --json").exits(1).json();
    let message = report["problems"][0]["message"].as_str().unwrap();
    assert!(message.contains(|letter: char| ('가'..='힣').contains(&letter)) && message.contains("0.35"), "{message}");
    assert_eq!(report["problems"][0]["severity"], "error");
}

#[test]
fn the_expert_clears_a_stage_made_from_a_template() {
    let output = Folder::of(template()).run("simulate --data . --stage 7 --bot expert --runs 5 --json");
    assert_ne!(output.exits(0).json()["cleared"], 0);
}

#[test]
fn the_expert_clears_stage_1_with_its_monsters_replaced_by_slow_returning_ones() {
    let monsters = template()
        .replace("\"Stage\": 7", "\"Stage\": 1")
        .replace("\"RegenTime\": 7", "\"RegenTime\": 40")
        .replace("\"RegenTime\": 9", "\"RegenTime\": 30");
    let folder = Folder::empty().with("state1_monsters.json", monsters);
    assert_eq!(folder.run("check --data . --json").exits(0).json()["stages"][0]["Monsters"][1]["Name"], "Pantry pest");
    let output = folder.run("simulate --data . --stage 1 --bot expert --runs 5 --json");
    assert_ne!(output.exits(0).json()["cleared"], 0);
}
