//! Each kind of thing, and the rules that work them, in play.

use bevy::math::{IVec2, Vec2};
use serde_json::{Value, json};
use starfeather::content::ticks;
use starfeather::map::centre_of;
use starfeather::profile::Outcome;
use starfeather::sim::{Button, Command, Event, Fixture, Life, Sim};

use crate::scene::{Data, Scene, blows_on, count, dummy, rows};

/// The room, cut in two at x = 13 by a wall with a doorway from y = 9 to 11. The player is left of it.
pub fn halves(data: Data, things: Value, rules: Value) -> Data {
    data.set("stage7_map/Layouts/0/Walls", rows(|x, y| x == 13 && !(9..=11).contains(&y)))
        .set("stage7_map/Layouts/0/Things", things)
        .set("stage7_map/Layouts/0/Rules", rules)
}

pub fn thing(kind: &str, id: &str, at: [i32; 2], keys: Value) -> Value {
    let mut thing = json!({ "Kind": kind, "Id": id, "Position": at });
    thing.as_object_mut().unwrap().extend(keys.as_object().cloned().unwrap_or_default());
    thing
}

/// One that fills the doorway of [`halves`].
pub fn door(kind: &str) -> Value {
    thing(kind, "door", [13, 9], json!({ "Size": [1, 3] }))
}

pub fn lever(at: [i32; 2]) -> Value {
    thing("Switch", "lever", at, json!({}))
}

pub fn opens(when: Value, id: &str) -> Value {
    json!({ "When": when, "Then": [{ "Do": "Open", "Thing": id }] })
}

fn with(things: Value, rules: Value) -> Sim {
    halves(Data::dummies(1), things, rules).start()
}

fn step_on(sim: &mut Sim, x: i32, y: i32) -> Vec<Event> {
    sim.put_player(centre_of(IVec2::new(x, y)));
    sim.wait(3)
}

/// Whether she gets through the doorway, walking at it from the left.
fn passes(sim: &mut Sim) -> bool {
    step_on(sim, 11, 10);
    sim.hold(Command::default().walking(Vec2::X), ticks(0.8));
    sim.player().body.at.x > 14.0
}

fn fire(sim: &mut Sim, seconds: f32) -> Vec<Event> {
    sim.hold(Command::default().with(Button::Fire), ticks(seconds))
}

fn is_open(sim: &Sim, index: usize) -> bool {
    sim.all::<Fixture>().nth(index).unwrap().is_open
}

#[test]
fn a_gate_stops_her_and_her_shots_until_its_switch_is_pressed() {
    let mut sim = with(json!([door("Gate"), lever([4, 4])]), json!([opens(json!({ "Pressed": "lever" }), "door")]));
    for is_open in [false, true] {
        step_on(&mut sim, 10, 10);
        sim.put_ahead(0, 6.0);
        assert_eq!(!blows_on(0, &fire(&mut sim, 1.0)).is_empty(), is_open);
        assert_eq!(sim.walking_distances().to(IVec2::new(20, 10)).is_some(), is_open);
        assert_eq!(passes(&mut sim), is_open);
        step_on(&mut sim, 4, 4);
    }
}

#[test]
fn a_monster_finds_its_way_through_a_gate_once_that_opens() {
    let data = Data::room(1, vec![dummy(json!({ "Behaviour": "chase", "Position": [18, 14] }))]);
    let mut sim = halves(data, json!([door("Gate")]), json!([opens(json!({ "Time": 15 }), "door")])).start();
    sim.wait(ticks(14.0));
    assert!(sim.monster(0).body.at.x > 13.0);
    sim.until(|sim| sim.monster(0).body.at.x < 12.0);
}

#[test]
fn a_timed_door_shuts_again_and_can_be_tried_again() {
    let rule = json!({ "When": { "Pressed": "lever" }, "Then": [{ "Do": "Open", "Thing": "door", "Seconds": 2 }] });
    let mut sim = with(json!([door("Gate"), lever([4, 4])]), json!([rule]));
    for dawdles in [true, false] {
        step_on(&mut sim, 4, 4);
        step_on(&mut sim, 6, 6);
        sim.wait(ticks(if dawdles { 2.1 } else { 0.5 }));
        assert_eq!(passes(&mut sim), !dawdles);
    }
}

#[test]
fn nobody_and_nothing_is_shut_inside_a_gate() {
    let gate = thing("Gate", "door", [13, 9], json!({ "Size": [1, 3], "Open": true }));
    let rule = json!({ "When": { "Time": 1 }, "Then": [{ "Do": "Shut", "Thing": "door", "Seconds": 30 }] });
    let mut sim = with(json!([gate]), json!([rule]));
    sim.wait(ticks(0.9));
    step_on(&mut sim, 13, 9);
    sim.monster_mut(0).body.at = centre_of(IVec2::new(13, 11));
    sim.wait(ticks(0.3));
    assert!(!is_open(&sim, 0) && !sim.setup().walls().is_floor(IVec2::new(13, 10)));
    for at in [sim.player().body.at, sim.monster(0).body.at] {
        assert!(sim.setup().walls().is_floor(at.floor().as_ivec2()) && (at.x - 13.5).abs() < 2.0, "{at}");
    }
}

#[test]
fn a_switch_that_is_shot_takes_no_notice_of_feet() {
    let target = thing("Switch", "lever", [11, 10], json!({ "By": "Shot" }));
    let mut sim = with(json!([door("Gate"), target]), json!([opens(json!({ "Pressed": "lever" }), "door")]));
    sim.hold(Command::default().walking(Vec2::X), ticks(1.0));
    assert!(!is_open(&sim, 0));
    step_on(&mut sim, 8, 10);
    fire(&mut sim, 0.6);
    assert!(is_open(&sim, 0));
}

#[test]
fn a_lock_opens_only_to_its_own_key() {
    let lock = thing("Lock", "door", [13, 9], json!({ "Size": [1, 3], "Key": "brass" }));
    let keys = [("iron", [3, 3]), ("brass", [3, 16])].map(|(id, at)| thing("Key", id, at, json!({})));
    let mut sim = with(json!([lock, keys[0], keys[1]]), json!([]));
    let tries = [(5, 5), (3, 3), (3, 16)].map(|(x, y)| {
        step_on(&mut sim, x, y);
        passes(&mut sim)
    });
    assert_eq!(tries, [false, false, true]);
}

#[test]
fn spikes_hurt_her_and_monsters_only_while_they_are_up() {
    let spikes = thing("Spikes", "it", [7, 9], json!({ "Size": [5, 3], "Every": 3, "Seconds": 0.5, "Attack": 30 }));
    let mut sim = with(json!([spikes]), json!([]));
    sim.put_ahead(0, 3.0);
    sim.monster_mut(0).awake = true;
    let full = sim.player().hp;
    assert!(blows_on(0, &sim.wait(ticks(2.4))).is_empty() && sim.player().hp == full);
    assert_eq!(blows_on(0, &sim.wait(ticks(0.5))).len(), 1);
    assert!(sim.player().hp < full - 15.0);
}

#[test]
fn a_turret_fires_its_pattern_until_a_rule_shuts_it() {
    let turret = thing("Turret", "eye", [2, 10], json!({ "Pattern": "pellet", "Every": 0.5, "Attack": 5 }));
    let rule = json!({ "When": { "Pressed": "lever" }, "Then": [{ "Do": "Shut", "Thing": "eye" }] });
    let mut sim = with(json!([turret, lever([4, 4])]), json!([rule]));
    sim.until(|sim| sim.tally().hits_taken == 2);
    step_on(&mut sim, 4, 4);
    sim.wait(ticks(4.0));
    for _ in 0..ticks(2.0) {
        sim.wait(1);
        assert!(sim.hostile_bullets().is_empty());
    }
}

#[test]
fn a_barrel_that_is_shot_sets_off_the_next_and_hurts_whoever_is_near() {
    let barrels = [[10, 10], [11, 12]].map(|at| json!({ "Kind": "Barrel", "Position": at }));
    let mut sim = with(json!(barrels), json!([]));
    step_on(&mut sim, 4, 10);
    sim.monster_mut(0).body.at = centre_of(IVec2::new(11, 14));
    let full = sim.player().hp;
    let events = [fire(&mut sim, 0.7), sim.wait(ticks(2.0))].concat();
    assert_eq!(count(&events, |event| matches!(event, Event::FuseLit { .. })), 2);
    assert_eq!((blows_on(0, &events).len(), sim.player().hp), (1, full));
    assert!(sim.setup().walls().is_floor(IVec2::new(10, 10)));
}

#[test]
fn a_cracked_wall_falls_to_its_number_of_shots() {
    let mut sim = with(json!([thing("CrackedWall", "door", [13, 9], json!({ "Size": [1, 3], "Hits": 3 }))]), json!([]));
    let tries = [(); 3].map(|()| {
        step_on(&mut sim, 10, 10);
        sim.tap(Button::Fire);
        sim.wait(ticks(0.6));
        passes(&mut sim)
    });
    assert_eq!(tries, [false, false, true]);
}

#[test]
fn a_conveyor_carries_her_at_its_speed() {
    let belt = thing("Conveyor", "it", [8, 4], json!({ "Size": [1, 14], "Direction": "Up", "Speed": 3 }));
    let mut sim = with(json!([belt]), json!([]));
    let from = sim.player().body.at;
    sim.wait(ticks(1.0));
    assert!(sim.player().body.at.distance(from + Vec2::Y * 3.0) < 0.1, "{}", sim.player().body.at);
}

#[test]
fn a_teleporter_leads_both_ways_and_waits_for_her_to_step_off() {
    let mut sim = with(json!([thing("Teleporter", "it", [3, 3], json!({ "To": [25, 5] }))]), json!([]));
    step_on(&mut sim, 3, 3);
    sim.wait(ticks(1.0));
    assert_eq!(sim.player().body.at, centre_of(IVec2::new(25, 5)));
    step_on(&mut sim, 24, 5);
    step_on(&mut sim, 25, 5);
    assert_eq!(sim.player().body.at, centre_of(IVec2::new(3, 3)));
}

#[test]
fn placed_chests_and_bargains_hold_what_was_chosen() {
    let things = json!([
        thing("Chest", "a", [3, 3], json!({ "Items": ["health_potion", "health_potion"] })),
        thing("Chest", "b", [3, 16], json!({ "Weapon": "spartan_spear" })),
        thing("Bargain", "c", [10, 16], json!({ "Boon": "thorns", "Price": 7 })),
    ]);
    let mut sim = with(things, json!([]));
    let content = sim.setup().content.clone();
    let paid = [(3, 4), (3, 15), (10, 15)].map(|(x, y)| {
        step_on(&mut sim, x, y);
        let before = sim.clock().left;
        sim.tap(Button::Interact);
        let paid = (before - sim.clock().left) / ticks(1.0);
        sim.wait(ticks(2.0));
        paid
    });
    let carried = sim.carried();
    assert_eq!((paid, content.weapons.all.name(carried.weapon)), ([0, 0, 7], "spartan_spear"));
    assert_eq!(carried.boons, [content.level_up.boons.find("thorns").unwrap()]);
    assert_eq!(carried.potions[0] as usize + sim.lying(content.items.potions[0]), 2);
}

#[test]
fn an_ambush_shuts_her_in_until_its_group_is_dead() {
    let guards = dummy(json!({ "Count": 2, "Group": "Guards", "SpawnWhen": "rule" }));
    let things = json!([
        thing("Gate", "door", [13, 9], json!({ "Size": [1, 3], "Open": true })),
        thing("Zone", "hall", [16, 1], json!({ "Size": [4, 19] })),
    ]);
    let spring = json!([{ "Do": "Shut", "Thing": "door" }, { "Do": "Spawn", "Group": "guards" }]);
    let rules = json!([{ "When": { "Entered": "hall" }, "Then": spring }, opens(json!({ "Dead": "guards" }), "door")]);
    let mut sim = halves(Data::room(2, vec![guards]), things, rules).start();
    sim.wait(ticks(10.0));
    assert!(sim.live_monsters() == 0 && is_open(&sim, 0));
    step_on(&mut sim, 17, 10);
    sim.until(|sim| sim.monster(0).is_alive() && sim.monster(1).is_alive());
    let after_each = [0, 1].map(|slot| {
        sim.kill(slot);
        sim.wait(3);
        is_open(&sim, 0)
    });
    assert_eq!(after_each, [false, true]);
    sim.wait(ticks(10.0));
    assert!(matches!(sim.monster(0).life, Life::Dead { .. }), "one that a rule called does not return by itself");
}

#[test]
fn a_rule_wins_or_loses_a_stage_that_has_no_boss() {
    for (verb, outcome) in [("Win", Outcome::Cleared), ("Lose", Outcome::Died)] {
        let data = Data::dummies(1).set("stage7_map/Boss", json!("none")).set("stage7_map/Pieces", json!(0));
        let mut sim = halves(data, json!([]), json!([{ "When": { "Time": 20 }, "Then": [{ "Do": verb }] }])).start();
        assert_eq!(sim.quest().exit_is_open(), verb == "Lose");
        sim.until(|sim| sim.outcome().is_some());
        assert_eq!((sim.outcome(), sim.clock().played / ticks(1.0)), (Some(outcome), 20));
        assert!(!sim.quest().boss_has_come);
    }
}

#[test]
fn rules_take_the_usual_actions_and_wait_for_all_of_their_conditions() {
    let rule = |when, seconds| json!({ "When": when, "Then": [{ "Do": "Gold", "Amount": seconds }] });
    let rules = json!([
        rule(json!({ "Pressed": "lever", "ClockBelow": 295 }), 1),
        rule(json!({ "Pieces": 2 }), 10),
        rule(json!({ "Phase": 2 }), 100),
        rule(json!({ "Dead": "boss" }), 1000),
    ]);
    let mut sim = with(json!([lever([4, 4])]), rules);
    step_on(&mut sim, 4, 4);
    assert_eq!(sim.tally().gold, 0);
    sim.wait(ticks(6.0));
    assert_eq!(sim.tally().gold, 1);
    sim.player_mut().invulnerable = 10_000;
    sim.summon_boss();
    sim.wait(3);
    assert_eq!((sim.tally().gold, sim.waiting_rules().count()), (11, 2));
    let boss = sim.boss_slot();
    sim.monster_mut(boss).hp *= 0.3;
    sim.until(|sim| sim.waiting_rules().count() == 1);
    sim.kill(boss);
    sim.wait(3);
    assert!(sim.tally().gold >= 1111);
}

#[test]
fn a_monster_that_holds_its_post_does_not_chase() {
    for holds in [true, false] {
        let mut sim = Data::room(1, vec![dummy(json!({ "Behaviour": "chase", "HoldsPost": holds }))]).start();
        let post = sim.monster(0).body.at;
        sim.wait(ticks(12.0));
        assert_eq!(sim.monster(0).body.at == post, holds);
    }
}

#[test]
fn one_action_works_several_things_and_a_rule_can_play_a_sound() {
    let then = json!([{ "Do": "Open", "Thing": ["door", "keg"] }, { "Do": "Play", "Sound": "boss_warning" }]);
    let mut sim = with(
        json!([door("Gate"), thing("Barrel", "keg", [3, 3], json!({}))]),
        json!([{ "When": { "Time": 1 }, "Then": then }]),
    );
    let sound = sim.setup().content.vocabulary.sounds.find("boss_warning").unwrap();
    assert!(sim.wait(ticks(2.0)).contains(&Event::Played { sound }));
    assert!(is_open(&sim, 0) && is_open(&sim, 1));
}

#[test]
fn with_no_boss_a_kill_pays_though_the_exit_is_open() {
    let mut sim = Data::dummies(1).set("stage7_map/Boss", json!("none")).set("stage7_map/Pieces", json!(0)).start();
    sim.kill(0);
    assert!(sim.quest().exit_is_open() && sim.carried().xp > 0);
}

#[test]
fn spikes_that_one_rule_starts_keep_their_delays() {
    let row =
        |id, x, delay| thing("Spikes", id, [x, 2], json!({ "Every": 4, "Seconds": 1, "Delay": delay, "Open": false }));
    let rule = json!({ "When": { "Time": 10 }, "Then": [{ "Do": "Open", "Thing": ["a", "b"] }] });
    let mut sim = with(json!([row("a", 2, 0), row("b", 3, 1)]), json!([rule]));
    let rises = [(); 2].map(|()| {
        sim.wait(1);
        sim.until(|sim| sim.events().iter().any(|event| matches!(event, Event::SpikesRose { .. })));
        sim.clock().played / ticks(1.0)
    });
    assert_eq!(rises, [13, 14]);
}
