//! Where things stand, that all of them can be reached, and what a seed decides.

use std::collections::BTreeSet;

use bevy::math::{IVec2, Vec2};
use proptest::prelude::{ProptestConfig, Strategy, any};
use proptest::proptest;
use proptest::test_runner::RngSeed;
use serde_json::json;
use starfeather::bot::{Level, play};
use starfeather::content::{Plan, Ticks, ticks};
use starfeather::map::{Distances, Generator, Layout, Stream, Tile, cell_of, centre_of, dice};
use starfeather::sim::{Chest, Life, Monster, Sim};

use crate::scene::{Data, ROOM, STOCK, Scene, dummy, enter, rows, species};

fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() }
}

/// Any settings that a map file accepts, up to a size that is quick to make.
fn generators() -> impl Strategy<Value = Generator> {
    let size = (Generator::SMALLEST.x..=80, Generator::SMALLEST.y..=80);
    (size, 2..=24_u32, 0..=200_u32, 0..=100_u32, 0..=200_u32).prop_map(|(size, rooms, pillars, props, patches)| {
        Generator { size: IVec2::from(size), rooms, pillars, props, patches, markers: vec!["altar".to_owned()] }
    })
}

fn assert_connected(layout: &Layout) {
    // What can be opened or broken is no obstacle here; `check` follows the keys.
    let walls = &layout.walls.map(|tile| if tile == Tile::Barrier { Tile::Floor } else { tile });
    let picture = layout.rows().join("\n");
    let way = Distances::from(walls, layout.start);
    assert!(walls.cells().all(|cell| walls.is_floor(cell) == way.to(cell).is_some()), "\n{picture}");
    let mut places = [layout.exit, layout.boss].into_iter().chain(layout.markers.iter().map(|marker| marker.1));
    assert!(places.all(|cell| way.to(cell).is_some()) && layout.start != layout.exit, "\n{picture}");
}

/// Kills every monster and the boss, and checks where they stood and where their pieces came to rest.
fn assert_all_within_reach(mut sim: Sim) {
    let layout = sim.setup().layout.clone();
    assert_connected(&layout);
    let mut places: Vec<Vec2> =
        sim.all::<Chest>().filter(|chest| chest.thing.is_none()).map(|chest| chest.at).collect();
    assert!(sim.setup().stage.map.chests.contains(&(places.len() as u32)));
    // A thief has no place until it comes.
    for slot in Vec::from_iter((0..sim.boss_slot()).filter(|&slot| sim.monster(slot).is_alive())) {
        places.push(sim.monster(slot).body.at);
        sim.kill(slot);
    }
    sim.wait(60);
    sim.summon_boss();
    places.push(sim.boss().body.at);
    sim.kill(sim.boss_slot());
    sim.wait(60);
    places.extend(sim.pieces_lying());
    let way = Distances::from(&layout.walls, layout.start);
    for at in places {
        assert!(way.to(cell_of(at)).is_some(), "{at} in\n{}", layout.rows().join("\n"));
    }
}

proptest! {
    #![proptest_config(cases(120))]

    #[test]
    fn every_generated_layout_is_fully_connected(generator in generators(), seed in any::<u64>()) {
        assert_connected(&generator.generate(&mut dice(seed, Stream::Layout)));
    }

    #[test]
    fn in_a_stock_stage_everything_can_be_reached(stage in 1..=3_u32, seed in any::<u64>()) {
        assert_all_within_reach(enter(&STOCK, stage, seed));
    }
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn in_any_generated_stage_everything_can_be_reached(generator in generators(), seed in any::<u64>()) {
        let Generator { size, rooms, pillars, props, .. } = generator;
        let settings = json!({ "Size": size.to_array(), "Rooms": rooms, "Pillars": pillars, "Props": props });
        let library = Data::room(10, vec![dummy(json!({ "Position": [0, 0] })), dummy(json!({}))])
            .set("stage7_map/Layouts", json!([{ "Generate": settings }]))
            .set("stage7_map/Pieces", json!(9))
            .set("stage7_map/Chests", json!(12))
            .load();
        assert_all_within_reach(enter(&library, ROOM, seed));
    }
}

#[test]
fn nothing_is_placed_in_a_walled_off_part_of_a_drawn_layout() {
    let library = Data::room(6, vec![dummy(json!({ "Position": [2, 10] })), dummy(json!({ "Position": [0, 0] }))])
        .set("stage7_map/Layouts/0/Walls", rows(|x, _| x == 5))
        .set("stage7_map/Chests", json!(12))
        .load();
    for seed in 0..20 {
        let sim = enter(&library, ROOM, seed);
        assert!(sim.all::<Chest>().all(|chest| chest.at.x > 6.0));
        assert!((0..6).all(|slot| sim.monster(slot).body.at.x > 6.0));
    }
}

#[test]
fn the_seed_picks_among_drawn_and_generated_layouts() {
    for (&number, stage) in &STOCK.stages {
        let layouts: BTreeSet<Vec<String>> =
            (0..40).map(|seed| enter(&STOCK, number, seed).setup().layout.rows()).collect();
        let plans = &stage.map.plans;
        assert!(
            matches!(plans[..], [Plan::Drawn { .. }, Plan::Drawn { .. }, .., Plan::Assembled(_)]),
            "stage {number}"
        );
        assert!((20..40).contains(&layouts.len()), "stage {number}: {}", layouts.len());
    }
}

#[test]
fn the_same_seed_gives_the_same_stage_at_every_tick_and_another_seed_does_not() {
    for &stage in STOCK.stages.keys() {
        let [first, again, other] = [5, 5, 6].map(|seed| {
            let mut states = Vec::new();
            play(enter(&STOCK, stage, seed), Level::Average, |_, sim| states.push(sim.fingerprint().0));
            states
        });
        assert!(first == again && first.last() != other.last(), "stage {stage}");
    }
}

#[test]
fn count_fixes_an_entry_s_number_and_the_others_take_turns() {
    let sim = Data::room(7, vec![dummy(json!({})), dummy(json!({ "Count": 1 })), dummy(json!({}))]).start();
    let of_entry = |entry| sim.all::<Monster>().filter(|monster| monster.entry == Some(entry)).count();
    assert_eq!([0, 1, 2].map(of_entry), [3, 1, 3]);
}

#[test]
fn position_names_a_cell_or_a_marker_where_a_monster_starts_and_returns() {
    let entries = vec![dummy(json!({ "Position": [22, 6] })), dummy(json!({ "Position": "altar" }))];
    let mut sim = Data::room(2, entries).start();
    for (slot, cell) in [IVec2::new(22, 6), IVec2::new(15, 4)].into_iter().enumerate() {
        assert_eq!(sim.monster(slot).body.at, centre_of(cell));
        sim.put_ahead(slot, 5.0);
        sim.kill(slot);
        sim.until(|sim| sim.monster(slot).is_alive());
        assert_eq!(sim.monster(slot).body.at, centre_of(cell));
    }
}

#[test]
fn spawn_when_holds_a_monster_back_until_its_time_or_its_pieces() {
    let late = [json!({ "Time": 3 }), json!({ "Pieces": 1 })].map(|when| dummy(json!({ "SpawnWhen": when })));
    let mut sim = Data::room(3, [dummy(json!({}))].into_iter().chain(late).collect()).start();
    assert_eq!(sim.live_monsters(), 1);
    sim.until(|sim| sim.monster(1).is_alive());
    assert!(sim.clock().played.abs_diff(ticks(3.0)) <= 1);
    sim.wait(ticks(10.0));
    assert_eq!(sim.monster(2).life, Life::Waiting);
    sim.quest_mut().taken = 1;
    sim.wait(sim.setup().rules().monsters.warning + 1);
    assert!(sim.monster(2).is_alive());
}

#[test]
fn every_species_finds_its_way_round_a_wall() {
    for image in ["Goblin", "Cockroach", "Puffcap", "RatGuard", "BoneArcher", "BellWraith"] {
        let walls = rows(|x, y| x == 12 && (4..=16).contains(&y));
        let mut sim = Data::room(1, vec![species(image)]).set("stage7_map/Layouts/0/Walls", walls).start();
        sim.put_ahead(0, 6.0);
        sim.until(|sim| {
            let (walls, at) = (sim.setup().walls(), sim.monster(0).body.at);
            assert!(walls.is_floor(cell_of(at)), "{image} is in the wall");
            walls.sees(at, sim.player().body.at)
        });
        assert!(sim.steps() < ticks(12.0), "{image}");
    }
}

#[test]
fn monsters_do_not_stack() {
    let mut sim = Data::room(8, vec![dummy(json!({ "Behaviour": "chase" }))]).start();
    sim.player_mut().invulnerable = Ticks::MAX;
    for slot in 0..8 {
        sim.put_ahead(slot, 4.0);
    }
    sim.wait(ticks(6.0));
    for (first, second) in (0..8).flat_map(|first| (0..first).map(move |second| (first, second))) {
        let (first, second) = (sim.monster(first).body, sim.monster(second).body);
        assert!(first.at.distance(second.at) > first.radius, "{first:?} and {second:?}");
    }
}

#[test]
fn what_a_seed_generates_changes_only_on_purpose() {
    use starfeather::map::{Generator, Stream, dice};
    let generator = Generator {
        size: bevy::math::IVec2::new(42, 30),
        rooms: 4,
        pillars: 6,
        props: 14,
        patches: 5,
        markers: Vec::new(),
    };
    let maps = [1, 2, 3].map(|seed| generator.generate(&mut dice(seed, Stream::Layout)).rows().join("\n"));
    insta::assert_snapshot!("generated_layouts", maps.join("\n\n"));
}
