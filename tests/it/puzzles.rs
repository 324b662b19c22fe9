//! What `check` makes of keys and switches, how the bots solve them, and drawn rooms in generated layouts.

use std::collections::BTreeSet;

use proptest::prelude::{any, proptest};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use starfeather::bench::allocations_in;
use starfeather::bot::{Bot, Level, play};
use starfeather::content::{Library, ticks};
use starfeather::map::{Dice, Distances, cell_of};
use starfeather::profile::Outcome;
use starfeather::replay::Recording;
use starfeather::sim::{Button, Command, Fixture};

use crate::folder::{Folder, in_checkout};
use crate::reader::seeded;
use crate::scene::{Data, ROOM, dummy, enter, species};
use crate::things::{door, halves, lever, opens, thing};

fn problems(things: Value, rules: Value) -> Vec<(&'static str, String)> {
    let folder = halves(Data::dummies(1), things, rules).folder();
    let text = String::from_utf8(folder.read("stage7_map.json")).unwrap();
    let lines = Vec::from_iter(text.lines());
    // A problem with a whole thing or rule points at its brace, so the next line says which it is.
    let words = |line: usize| lines[line - 1..=line].iter().map(|line| line.trim()).collect();
    folder.load().problems.iter().map(|problem| (problem.message.key, words(problem.line))).collect()
}

#[test]
fn check_follows_keys_and_switches_and_points_at_what_cannot_work() {
    let pressed = || json!([opens(json!({ "Pressed": "lever" }), "door")]);
    let key = |at| thing("Key", "key", at, json!({}));
    for (things, rules, fault, place) in [
        (json!([door("Gate")]), json!([]), "problem-gate-no-rule", "Gate"),
        (json!([door("Gate"), lever([20, 4])]), pressed(), "problem-gate-never-opens", "Gate"),
        (json!([door("Lock"), key([20, 4])]), json!([]), "problem-key-behind-lock", "Lock"),
        (json!([door("Lock")]), json!([]), "problem-lock-key", "Lock"),
        (json!([door("Gate")]), pressed(), "problem-no-such-thing", "lever"),
        (json!([door("Gate"), thing("Key", "lever", [4, 4], json!({}))]), pressed(), "problem-thing-kind", "lever"),
        (json!([door("Gate")]), json!([opens(json!({ "Dead": "rats" }), "door")]), "problem-no-such-group", "rats"),
        (json!([lever([13, 2])]), json!([]), "problem-thing-in-wall", "Switch"),
        (json!([thing("Barrel", "it", [8, 10], json!({}))]), json!([]), "problem-thing-on-place", "Barrel"),
        (json!([door("Prop")]), json!([]), "problem-place-blocked", "Walls"),
        (json!([]), json!([{ "When": {}, "Then": [{ "Do": "Win" }] }]), "problem-when", "When"),
    ] {
        let found = problems(things, rules);
        assert!(matches!(&found[..], [(key, words)] if *key == fault && words.contains(place)), "{fault}: {found:?}");
    }
    assert_eq!(problems(json!([door("Lock"), key([4, 4])]), json!([])), []);
}

#[test]
fn a_target_behind_its_gate_counts_only_if_it_can_be_seen() {
    let things = |at| json!([door("Gate"), thing("Switch", "lever", at, json!({ "By": "Shot" }))]);
    let found =
        [[11, 4], [15, 10]].map(|at| problems(things(at), json!([opens(json!({ "Pressed": "lever" }), "door")])));
    assert_eq!(found.map(|found| found.len()), [0, 1]);
}

#[test]
fn the_bots_work_out_each_way_through_a_wall() {
    let pressed = json!([opens(json!({ "Pressed": "lever" }), "door")]);
    let timed = json!([{ "When": { "Pressed": "lever" }, "Then": [{ "Do": "Open", "Thing": "door", "Seconds": 3 }] }]);
    let pad = thing("Teleporter", "pad", [3, 3], json!({ "To": [22, 15] }));
    let kegs = [9, 10, 11].map(|y| json!({ "Kind": "Barrel", "Position": [13, y] }));
    for (name, things, rules) in [
        ("a switch", json!([door("Gate"), lever([3, 17])]), pressed.clone()),
        ("a target", json!([door("Gate"), thing("Switch", "lever", [3, 17], json!({ "By": "Shot" }))]), pressed),
        ("a timed door", json!([door("Gate"), lever([6, 14])]), timed),
        ("a key", json!([door("Lock"), thing("Key", "key", [2, 2], json!({}))]), json!([])),
        ("a cracked wall", json!([door("CrackedWall")]), json!([])),
        ("barrels", json!(kegs), json!([])),
        ("a teleporter", json!([door("Prop"), pad]), json!([])),
        ("a guard", json!([door("Gate")]), json!([opens(json!({ "Dead": "guards" }), "door")])),
    ] {
        let guard = dummy(json!({ "Params": [20, 0, 1, 0, 5], "Position": [3, 10], "Count": 1, "Group": "guards" }));
        let data = Data::room(1, vec![guard]).set("stage7_map/Boss", json!("none")).set("stage7_map/Pieces", json!(0));
        let library = halves(data.set("stage7_map/Clock", json!(25)), things, rules).load();
        for level in [Level::Average, Level::Expert] {
            assert_eq!(play(enter(&library, ROOM, 1), level, |_, _| {}).outcome, Outcome::Cleared, "{name}");
        }
    }
}

#[test]
fn the_manuals_examples_of_things_have_no_problems_and_are_cleared() {
    let manual = std::fs::read_to_string(in_checkout("docs/things.md")).unwrap();
    let files = manual.split("```jsonc\n// ").skip(1).map(|block| block.split("```").next().unwrap());
    let folder =
        files.filter_map(|file| file.split_once('\n')).fold(Folder::empty(), |it, (name, text)| it.with(name, text));
    let library = folder.load();
    assert!(library.problems.is_empty(), "{:#?}", library.problems);
    for stage in [10, 11] {
        let wins = |seed| play(enter(&library, stage, seed), Level::Expert, |_, _| {}).outcome == Outcome::Cleared;
        assert!((1..4).any(wins), "stage {stage}");
    }
}

#[test]
fn drawn_rooms_are_joined_on_whole_and_what_they_lock_stays_locked() {
    let vault = |walls: Value, lock: [i32; 2], key: [i32; 2], inside: [i32; 2]| {
        let things = json!([{ "Kind": "Lock", "Position": lock }, { "Kind": "Key", "Position": key }]);
        json!({ "Walls": walls, "Things": things, "Markers": { "inside": inside } })
    };
    let rooms = [
        vault(json!(["#####", "#...#", "##.##", "#...#", "##.##"]), [2, 2], [1, 1], [2, 3]),
        vault(json!(["######", "#.#..#", "#.....", "#.#..#", "######"]), [2, 2], [3, 1], [1, 1]),
        vault(json!(["##.##", "#...#", "##.##", "#...#", "#####"]), [2, 2], [1, 3], [2, 1]),
    ];
    let plan = json!([{ "Generate": { "Size": [30, 24], "Take": [1, 3], "DrawnRooms": rooms } }]);
    let library = Data::room(1, vec![species("Goblin")]).set("stage7_map/Layouts", plan).load();
    let mut counts = BTreeSet::new();
    for seed in 0..40 {
        let sim = enter(&library, ROOM, seed);
        let layout = &sim.setup().layout;
        let reach = Distances::from(&layout.walls, layout.start);
        assert!(reach.to(layout.exit).is_some() && reach.to(layout.boss).is_some(), "seed {seed}");
        assert!(sim.all::<Fixture>().all(|it| it.is_solid != reach.to(it.area.min).is_some()), "seed {seed}");
        assert!(layout.markers.iter().all(|(_, inside)| reach.to(*inside).is_none()), "seed {seed}");
        counts.insert(sim.all::<Fixture>().count());
    }
    assert_eq!(counts, BTreeSet::from([2, 4, 6]));
}

fn random_thing(index: usize, dice: &mut Dice) -> Value {
    let cell = |dice: &mut Dice| [dice.random_range(1..30), dice.random_range(1..20)];
    let size = [dice.random_range(1..6), dice.random_range(1..6)];
    let way = *["Up", "Down", "Left", "Right"].choose(dice).unwrap();
    let pattern = *["pellet", "toll", "embers", "throw"].choose(dice).unwrap();
    let kinds = [
        ("Gate", json!({ "Size": size, "Open": true })),
        ("Switch", json!({ "By": if dice.random() { "Step" } else { "Shot" }, "Seconds": dice.random_range(0..2) })),
        ("Key", json!({})),
        ("Lock", json!({ "Size": size, "Key": "t0" })),
        ("Spikes", json!({ "Size": size, "Every": 0.5, "Seconds": dice.random_range(0.1..1.0), "Attack": 2 })),
        ("Turret", json!({ "Pattern": pattern, "Every": 0.1, "Attack": 1 })),
        ("Barrel", json!({ "Hits": 1, "Seconds": 0.1, "Radius": 8, "Attack": 2 })),
        ("CrackedWall", json!({ "Size": size })),
        ("Conveyor", json!({ "Size": size, "Direction": way, "Speed": 12 })),
        ("Teleporter", json!({ "To": cell(dice) })),
        ("Sign", json!({ "Text": "Hello" })),
        ("Chest", json!({ "Items": vec!["gold"; 12] })),
        ("Bargain", json!({ "Boon": "split", "Price": 0 })),
        ("Prop", json!({ "Size": size })),
        ("Zone", json!({ "Size": [size[0] * 4, size[1] * 4] })),
    ];
    let (kind, keys) = if index == 0 { &kinds[2] } else { kinds.choose(dice).unwrap() };
    thing(kind, &format!("t{index}"), cell(dice), keys.clone())
}

fn random_rule(things: &[Value], dice: &mut Dice) -> Value {
    let named = |kinds: &[&str], dice: &mut Dice| {
        let fitting = Vec::from_iter(things.iter().filter(|thing| kinds.iter().any(|kind| thing["Kind"] == *kind)));
        fitting.choose(dice).map(|thing| thing["Id"].clone())
    };
    let conditions = [
        ("Pressed", named(&["Switch"], dice)),
        ("Entered", named(&["Zone"], dice)),
        ("Holds", named(&["Key"], dice)),
        ("Opened", named(&["Gate", "Lock", "Chest"], dice)),
        ("Broken", named(&["Barrel", "CrackedWall"], dice)),
        ("Dead", Some(json!("pack"))),
        ("Time", Some(json!(dice.random_range(0..8)))),
        ("Pieces", Some(json!(1))),
    ];
    let conditions = Vec::from_iter(conditions.into_iter().filter_map(|(key, value)| Some(json!({ key: value? }))));
    let action = |dice: &mut Dice| {
        let seconds = *[0.0, 0.02, 1.0].choose(dice).unwrap();
        let machine = named(&["Gate", "Spikes", "Turret", "Conveyor", "Teleporter"], dice).unwrap_or(json!("exit"));
        let actions = [
            json!({ "Do": "Open", "Thing": machine, "Seconds": seconds }),
            json!({ "Do": "Shut", "Thing": machine, "Seconds": seconds }),
            json!({ "Do": "Open", "Thing": named(&["Barrel", "CrackedWall", "Lock"], dice).unwrap_or(machine) }),
            json!({ "Do": "Spawn", "Group": "pack" }),
            json!({ "Do": "Say", "Text": "Boo" }),
            json!({ "Do": "Time", "Seconds": 1 }),
            json!({ "Do": "Area", "Radius": 30, "Then": [{ "Do": "Damage", "Amount": 100 }, { "Do": "Spawn", "Group": "pack" }] }),
            json!({ "Do": "Shoot", "Look": "Shots/spark", "Count": 9, "Arc": 360, "Speed": 20, "Damage": 1 }),
        ];
        actions.choose(dice).cloned()
    };
    let then = Vec::from_iter((0..dice.random_range(1..6)).map(|_| action(dice)));
    json!({ "When": conditions.choose(dice), "Then": then, "Repeats": dice.random::<bool>() })
}

/// Tries layouts until `check` accepts one.
fn random_stage(dice: &mut Dice) -> Library {
    let accepted = (0..200).find_map(|_| {
        let things = Vec::from_iter((0..dice.random_range(4..16)).map(|index| random_thing(index, dice)));
        let rules = Vec::from_iter((0..dice.random_range(1..14)).map(|_| random_rule(&things, dice)));
        let mut pack = species("Cockroach");
        (pack["Group"], pack["Count"], pack["Position"]) = (json!("pack"), json!(6), json!([0, 0]));
        let data = halves(Data::room(10, vec![pack, species("Goblin")]), json!(things), json!(rules));
        Some(data.folder().load()).filter(|library| !library.has_errors())
    });
    accepted.expect("some layout is sound")
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn whatever_check_accepts_plays_within_its_caps_the_same_each_time_and_allocates_nothing(seed in any::<u64>()) {
        let dice = &mut Dice::seed_from_u64(seed);
        let library = random_stage(dice);
        let mut sim = enter(&library, ROOM, seed);
        let (mut bot, mut recording, entities) = (Bot::new(Level::Expert, &sim), Recording::begin(&sim), sim.entity_count());
        let mut wander = Command::default();
        for tick in 0..ticks(25.0) {
            if tick % 40 == 0 {
                wander = Command { walk: dice.random(), aim: dice.random(), ..Command::default() }.with(Button::Fire);
            }
            let command = if tick / 200 % 2 == 0 { wander } else { bot.command(&sim) };
            let allocations = allocations_in(|| sim.step(command));
            // The first tick builds the schedule.
            assert!(allocations == 0 || tick == 0, "{allocations} allocations on tick {tick}");
            assert!(sim.live_monsters() <= 10 && sim.peak_pool_bullets() <= 20 && sim.entity_count() == entities);
            assert!(sim.setup().walls().is_floor(cell_of(sim.player().body.at)), "she is in a wall on tick {tick}");
            recording.add(command, &sim);
            if sim.outcome().is_some() {
                break;
            }
        }
        assert_eq!(recording.verify(&library), Ok(()));
    }
}
