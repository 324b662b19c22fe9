//! The sky's ground and hazards, and whether its stages can be crossed.

use bevy::math::{Rect, Vec2};
use serde_json::{Value, json};
use starfeather::bot::{Level, play};
use starfeather::content::ticks;
use starfeather::map::{HazardKind, cell_of};
use starfeather::profile::Outcome;
use starfeather::replay::Recording;
use starfeather::sim::{Body, Button, Chest, Command, Event, Hazard, Sim};

use crate::folder::{Folder, MONSTERS};
use crate::scene::{Data, STOCK, Scene, enter, rows};
use crate::stars::{laid, shielded, sky};

/// The room, with some of its plain floor turned into another letter.
fn room_with(letter: char, covers: impl Fn(i32, i32) -> bool) -> Data {
    let bare: Vec<String> = serde_json::from_value(rows(|_, _| false)).unwrap();
    let redrawn = bare.iter().zip((0..21).rev()).map(|(row, y)| {
        row.chars().zip(0..).map(|(old, x)| if old == '.' && covers(x, y) { letter } else { old }).collect::<String>()
    });
    laid(Data::dummies(1), "Walls", redrawn.collect())
}

/// The void begins at x = 11.
fn chasm(width: i32) -> Data {
    room_with('_', |x, _| (11..11 + width).contains(&x))
}

fn walk_right_until(sim: &mut Sim, done: impl Fn(&Sim) -> bool) {
    while !done(sim) {
        assert!(sim.steps() < ticks(10.0), "she never got there");
        sim.hold(Command::default().walking(Vec2::X), 1);
    }
}

/// Each is three tiles to her right.
fn among(kinds: &[&str]) -> Data {
    let hazards = kinds.iter().map(|kind| json!({ "Kind": kind, "Position": [11, 10] }));
    laid(Data::dummies(1), "Hazards", hazards.collect())
}

fn live(sim: &Sim, kind: HazardKind) -> Vec<Body> {
    sim.all::<Hazard>().filter(|hazard| hazard.live && hazard.kind == kind).map(|hazard| hazard.body).collect()
}

/// Just after the telegraph of a boss whose one attack has this key.
fn boss_using(key: &str, value: Value) -> Sim {
    let mut sim = Data::dummies(1)
        .set("patterns/Patterns/trick", json!({ "Id": "trick", "Telegraph": 0.5, "Recover": 0.5 }))
        .set(&format!("patterns/Patterns/trick/{key}"), value)
        .start();
    sim.summon_boss();
    let boss = sim.boss_slot();
    sim.monster_mut(boss).rest = 100_000.0;
    sim.begin_attack(boss, "trick");
    sim.wait(ticks(0.5));
    shielded(sim)
}

fn sky_stages() -> Vec<u32> {
    let numbers = STOCK.stock_stages().map(|stage| stage.number);
    numbers.filter(|&number| number > STOCK.content.town.dungeon_ends).collect()
}

#[test]
fn moving_ground_carries_her() {
    let ferry = json!({ "Position": [11, 9], "Size": [3, 3], "To": [15, 9], "Seconds": 2 });
    let mut sim = laid(chasm(7), "Ferries", json!([ferry])).start();
    sim.put_player(Vec2::new(12.5, 10.5));
    for x in [16.5, 12.5] {
        assert!(!sim.wait(ticks(2.0)).contains(&Event::Fell));
        assert!(sim.player().body.at.distance(Vec2::new(x, 10.5)) < 0.01, "{:?}", sim.player().body);
    }
}

#[test]
fn crumbling_ground_gives_way_after_she_steps_on_it_and_regrows() {
    let (mut sim, rules) = (room_with('c', |x, _| x == 13).start(), &sky().ground);
    let (start, at) = (sim.player().body.at, Vec2::new(13.5, 10.5));
    sim.put_player(at);
    assert!(sim.wait(1).contains(&Event::Cracked { at }));
    sim.put_player(start);
    let bears = [rules.crumbles - 1, 1, rules.regrows - 1, 1].map(|lasts| {
        sim.wait(lasts);
        sim.footing().bears(at, sim.setup())
    });
    assert_eq!(bears, [true, false, false, true]);
    sim.put_player(at);
    assert!(!sim.wait(rules.crumbles).contains(&Event::Fell));
    assert!(sim.wait(rules.grace + 1).contains(&Event::Fell));
}

#[test]
fn falling_costs_health_and_returns_her_to_safe_ground() {
    let mut sim = chasm(7).start();
    let hp = sim.player().hp;
    walk_right_until(&mut sim, |sim| sim.player().falling > 0);
    sim.wait(sky().ground.fall);
    let at = sim.player().body.at;
    assert!(at.x < 11.0 && sim.setup().layout.is_firm(cell_of(at)), "{at}");
    sim.wait(ticks(2.0));
    assert_eq!((sim.player().hp, sim.player().body.at), (hp - sky().ground.fall_damage, at));
}

#[test]
fn a_flap_or_a_dash_crosses_a_gap_that_a_walk_does_not() {
    let crossed = [Button::Interact, Button::Flap, Button::Dash].map(|button| {
        let (mut sim, walk) =
            (chasm(3).start_with(json!({ "Upgrades": ["dash"] })), Command::default().walking(Vec2::X));
        walk_right_until(&mut sim, |sim| sim.player().body.at.x > 10.8);
        sim.hold(walk.with(button), 1);
        !sim.hold(walk, 45).contains(&Event::Fell) && sim.player().body.at.x > 14.0
    });
    assert_eq!(crossed, [false, true, true]);
}

#[test]
fn a_piece_dropped_over_the_void_or_on_a_lost_island_drifts_to_ground_that_she_can_reach() {
    let is_land = |x: i32, y: i32| x < 10 || y <= 3 || (x == 20 && y <= 10) || (x, y) == (29, 19);
    for dropped_at in [Vec2::new(24.5, 15.5), Vec2::new(29.5, 19.5)] {
        let mut sim = room_with('_', |x, y| !is_land(x, y)).start();
        let landings = sim.setup().layout.landings(STOCK.content.rules.widest_gap());
        let in_reach = |sim: &Sim| landings.get(cell_of(sim.pieces_lying()[0])) == Some(true);
        sim.quest_mut().hidden = 1;
        sim.monster_mut(0).body.at = dropped_at;
        sim.kill(0);
        assert!(!in_reach(&sim));
        sim.wait(ticks(10.0));
        assert!(in_reach(&sim), "{:?}", sim.pieces_lying());
    }
}

#[test]
fn chests_stand_on_firm_ground() {
    let mut chests = 0;
    for (stage, seed) in sky_stages().into_iter().flat_map(|stage| (0..8).map(move |seed| (stage, seed))) {
        let sim = enter(&STOCK, stage, seed);
        for chest in sim.all::<Chest>() {
            assert!(sim.setup().layout.is_firm(cell_of(chest.at)), "stage {stage}, seed {seed}: {chest:?}");
            chests += 1;
        }
    }
    assert!(chests > 0);
}

#[test]
fn comets_come_from_the_top_at_varied_speeds_and_angles_and_come_round_again() {
    let (mut sim, rules) = (shielded(Data::dummies(1).set("stage7_map/Comets", json!(6)).start()), &sky().hazards);
    sim.wait(1);
    let (comets, her, speeds) = (live(&sim, HazardKind::Comet), sim.player().body.at, &rules.comet_tiles_per_s);
    let flights: Vec<(f32, f32)> =
        comets.iter().map(Body::tiles_per_s).map(|way| (way.length(), Vec2::NEG_Y.angle_to(way))).collect();
    assert!(comets.len() == 6 && comets.iter().all(|comet| comet.at.y > her.y + 10.0), "{comets:?}");
    for &(speed, angle) in &flights {
        assert!((speeds.start() - 0.01..speeds.end() + 0.01).contains(&speed), "{speed}");
        assert!(angle.abs() < rules.comet_radians + 0.01, "{angle}");
    }
    assert!(flights.iter().any(|flight| (flight.0 - flights[0].0).abs() > 0.1), "{flights:?}");
    assert!(flights.iter().any(|flight| (flight.1 - flights[0].1).abs() > 0.05), "{flights:?}");
    sim.until(|sim| live(sim, HazardKind::Comet)[0].at.y < her.y - 10.0);
    sim.until(|sim| live(sim, HazardKind::Comet)[0].at.y > her.y + 10.0);
}

#[test]
fn a_planet_is_fixed_and_its_satellite_goes_round_it() {
    let (mut sim, rules) = (shielded(among(&["Planet", "Satellite"]).start()), &sky().hazards);
    let (centre, mut turned) = (Vec2::new(11.5, 10.5), 0.0_f32);
    sim.wait(1);
    for _ in 0..rules.orbit {
        sim.wait(1);
        let (planet, satellite) = (live(&sim, HazardKind::Planet)[0], live(&sim, HazardKind::Satellite)[0]);
        assert!(planet.at == centre && (satellite.at.distance(centre) - rules.orbit_radius).abs() < 0.01);
        turned += (satellite.was - centre).angle_to(satellite.at - centre);
    }
    assert!((turned.abs() - std::f32::consts::TAU).abs() < 0.05, "{turned}");
}

#[test]
fn every_hazard_hurts_on_touch() {
    let in_room = |sim: &Sim| {
        let mut places = sim.all::<Hazard>().filter(|hazard| hazard.live).map(|hazard| hazard.body.at);
        places.find(|&at| Rect::new(2.0, 2.0, 22.0, 18.0).contains(at))
    };
    let comets = Data::dummies(1).set("stage7_map/Comets", json!(6));
    for (case, data) in [among(&["Planet"]), among(&["Satellite"]), among(&["BlackHole"]), comets].iter().enumerate() {
        let mut sim = shielded(data.start());
        sim.until(|sim| in_room(sim).is_some());
        let (at, hp) = (in_room(&sim).unwrap(), sim.player().hp);
        sim.put_player(at);
        sim.player_mut().invulnerable = 0;
        sim.wait(1);
        assert!(sim.tally().hits_taken == 1 && sim.player().hp < hp, "case {case}");
    }
}

#[test]
fn black_holes_pull_more_slowly_than_she_walks_even_several_at_once() {
    for holes in [1, 6] {
        let [standing, fleeing] = [Vec2::ZERO, Vec2::NEG_X].map(|way| {
            let mut sim = among(&vec!["BlackHole"; holes]).start();
            let from = sim.player().body.at.x;
            sim.hold(Command::default().walking(way), 20);
            sim.player().body.at.x - from
        });
        assert!(standing > 0.0 && fleeing < 0.0, "{holes} holes: {standing} and {fleeing}");
    }
}

#[test]
fn hard_planets_add_hazards() {
    let data = laid(among(&["Planet", "Satellite"]), "Hazards/1/Hard", json!(true))
        .set("stage7_map/Comets", json!(1))
        .set("stage7_map/HardComets", json!(2));
    let counts = ["easy", "hard"].map(|planets| {
        let sim = data.start_with(json!({ "Planets": planets }));
        [HazardKind::Planet, HazardKind::Satellite, HazardKind::Comet].map(|kind| live(&sim, kind).len())
    });
    assert_eq!(counts, [[1, 0, 1], [1, 1, 3]]);
}

#[test]
fn a_boss_s_shatter_breaks_firm_ground_under_her_after_a_warning() {
    let (mut sim, rules) = (boss_using("Shatter", json!(2)), &sky().ground);
    assert!(!sim.wait(rules.crumbles - 1).contains(&Event::Fell));
    assert!(sim.wait(rules.grace + 2).contains(&Event::Fell));
    sim.wait(rules.fall);
    assert!(!sim.wait(rules.regrows).contains(&Event::Fell));
}

#[test]
fn a_boss_s_pull_draws_her_in_while_it_lasts() {
    let mut sim = boss_using("Pull", json!(1));
    let [during, after] = [ticks(1.0), ticks(0.4)].map(|lasts| {
        let from = sim.player().body.at.x;
        sim.wait(lasts);
        sim.player().body.at.x - from
    });
    assert!(during > 0.0 && during < sim.player().build.walk_tiles_per_s && after == 0.0, "{during} and {after}");
}

#[test]
fn the_comets_that_a_boss_calls_pass_once() {
    let mut sim = boss_using("Comets", json!(5));
    assert_eq!(live(&sim, HazardKind::Comet).len(), 5);
    sim.until(|sim| live(sim, HazardKind::Comet).is_empty());
}

#[test]
fn check_names_a_star_or_an_exit_beyond_a_gap_too_wide_to_flap_and_accepts_it_with_a_ferry() {
    let widest = STOCK.content.rules.widest_gap() as usize;
    for (width, ferries, status) in [(widest, 0, 0), (widest + 1, 0, 1), (widest + 1, 1, 0)] {
        let (void, edge, far) = ("_".repeat(width), "#".repeat(width + 12), width + 8);
        let row = |near: &str, beyond: &str| format!("#{near}{void}{beyond}#");
        let walls = [edge.clone(), row(".....", "....."), row(".S.B.", "....."), row(".....", "..E.."), edge];
        let ferries = vec![json!({ "Position": [6, 1], "Size": [2, 2], "To": [width + 4, 1], "Seconds": 2 }); ferries];
        let map = json!({ "Stage": 7, "Layouts": [{ "Walls": walls, "Stars": [[far, 3]], "Ferries": ferries }] });
        let out = Folder::of(MONSTERS).with("stage7_map.json", format!("{map:#}")).run("check .").exits(status).out;
        for place in [format!("the star at [{far}, 3]"), format!("the exit at [{far}, 1]")] {
            assert_eq!(out.contains(&place), status == 1, "{place}: {out}");
        }
    }
}

#[test]
fn the_expert_clears_each_sky_stage_by_flapping_alone_within_the_caps_and_its_recording_verifies() {
    let caps = &STOCK.content.rules.caps;
    assert_eq!(sky_stages(), [4, 5, 6]);
    for stage in sky_stages() {
        let cleared = (1..=6).any(|seed| {
            let sim = enter(&STOCK, stage, seed);
            let (entities, mut recording) = (sim.entity_count(), Recording::begin(&sim));
            let trial = play(sim, Level::Expert, |command, sim| {
                assert!(!command.has(Button::Dash) && !command.has(Button::Warp));
                assert_eq!(sim.entity_count(), entities);
                recording.add(command, sim);
            });
            assert!(
                trial.peak_monsters as u32 <= caps.monsters && trial.peak_pool_bullets <= caps.bullets,
                "{trial:?}"
            );
            assert_eq!(recording.verify(&STOCK), Ok(()), "{trial:?}");
            trial.outcome == Outcome::Cleared
        });
        assert!(cleared, "stage {stage}");
    }
}
