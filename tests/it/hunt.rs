//! The hunt for pieces, and what the clock gains and loses on the way.

use bevy::math::Vec2;
use serde_json::{Value, json};
use starfeather::bot::{Level, play};
use starfeather::content::ticks;
use starfeather::map::{cell_of, centre_of};
use starfeather::profile::{LoadoutNames, Outcome};
use starfeather::sim::{Button, Chest, Command, Event, Grain, Life, Monster, Pickup, Prize, Sim};

use crate::scene::{Data, ROOM, STOCK, Scene, count, dummy, enter, species};

fn carriers(sim: &Sim) -> Vec<usize> {
    (0..sim.boss_slot()).filter(|&slot| sim.monster(slot).pieces > 0).collect()
}

fn gained(events: &[Event]) -> f32 {
    events.iter().map(|event| if let Event::GainedTime { seconds, .. } = event { *seconds } else { 0.0 }).sum()
}

/// Has monster 0 touch the player once, and then stand well away.
fn bump(sim: &mut Sim) -> Vec<Event> {
    sim.put_ahead(0, 0.1);
    let events = sim.wait(1);
    sim.put_ahead(0, 14.0);
    events
}

#[test]
fn every_stock_stage_gives_its_pieces_out_at_the_start_far_apart_and_within_reach() {
    let mut chests = 0;
    for (stage, seed) in (1..=6).flat_map(|stage| (1..=20).map(move |seed| (stage, seed))) {
        let sim = enter(&STOCK, stage, seed);
        let places: Vec<Vec2> = sim.known_pieces().collect();
        assert_eq!(
            (places.len() as u32 + 1, sim.quest().hidden),
            (sim.quest().pieces, 0),
            "stage {stage}, seed {seed}"
        );
        chests += sim.all::<Chest>().filter(|chest| chest.has_piece).count();
        for at in carriers(&sim).into_iter().map(|slot| sim.monster(slot).body.at) {
            let near = places.iter().filter(|other| other.distance(at) < 5.0 && sim.setup().walls().sees(at, **other));
            assert_eq!(near.count(), 1, "stage {stage}, seed {seed}");
            assert!(at.distance(sim.player().body.at) > 9.0 && sim.footing().shores.is_ashore(cell_of(at)));
        }
    }
    assert!((10..45).contains(&chests), "{chests} of 120 stages have a piece in a chest");
    let picks: Vec<_> = (1..=8).map(|seed| carriers(&enter(&STOCK, 2, seed))).collect();
    assert!(picks.iter().any(|slots| *slots != picks[0]), "the seed chooses them");
}

#[test]
fn a_carrier_is_tougher_keeps_its_post_and_drops_its_piece_once() {
    let hunter = dummy(json!({ "Behaviour": "chase", "Params": [100, 0, 10, 0, 5], "Position": [0, 0] }));
    let mut sim = Data::room(1, vec![hunter])
        .set("stage7_map/CarrierHealth", json!(3))
        .set("stage7_map/Pieces", json!(2))
        .start();
    let post = sim.monster(0).body.at;
    sim.wait(ticks(12.0));
    assert_eq!((sim.monster(0).hp, sim.monster(0).body.at), (300.0, post));
    sim.put_ahead(0, 7.0);
    sim.wait(2);
    assert!(sim.monster(0).awake);
    sim.kill(0);
    assert_eq!(sim.pieces_lying().len(), 1);
    sim.until(|sim| sim.monster(0).is_alive());
    assert_eq!((sim.monster(0).hp, sim.monster(0).pieces), (100.0, 0));
}

#[test]
fn with_more_pieces_than_monsters_the_stage_can_still_be_won() {
    let goblin = json!({ "Name": "Goblin", "Image": "Goblin", "Params": [0, 0, 0, 0, 0], "RegenTime": "never" });
    let data = Data::room(2, vec![goblin]).set("stage7_map/CarrierHealth", json!(1)).set("stage7_map/Pieces", json!(9));
    assert_eq!(play(enter(&data.load(), ROOM, 1), Level::Expert, |_, _| {}).outcome, Outcome::Cleared);
}

#[test]
fn a_monster_that_has_returned_gives_half_the_time_and_no_xp_gold_or_score_unless_the_key_is_absent() {
    let second_kill = |share: Value| {
        let data = (Data::dummies(1).set("rules/Monsters/ReturnedTime", share).set("rules/Loot/Coins", json!(2)))
            .set("stage7_map/GoldChance", json!(1))
            .set("stage7_map/TimeItemChance", json!(1));
        let mut sim = data.start();
        sim.kill(0);
        sim.until(|sim| sim.monster(0).is_alive());
        let (xp, score) = (sim.player().loadout.xp, sim.tally().score);
        let seconds = gained(&sim.kill(0));
        let items = &sim.setup().content.items;
        let fresh = sim.all::<Pickup>().filter(|pickup| pickup.age < 2).filter_map(|pickup| pickup.prize);
        let lying = fresh.map(|prize| {
            if let Prize::Item { item, power } = prize { sim.setup().content.seconds_in(item) * power } else { 0.0 }
        });
        (seconds + lying.sum::<f32>(), sim.player().loadout.xp - xp, sim.tally().score - score, sim.lying(items.coin))
    };
    assert_eq!(second_kill(json!("50%")), (2.5, 0, 0, 2));
    assert_eq!(second_kill(Value::Null), (5.0, 10, 100, 4));
}

#[test]
fn a_combo_earns_time_and_the_last_seconds_make_any_gain_larger() {
    let data = Data::dummies(7).set("rules/Clock/ComboTime", json!(0.5)).set("rules/Clock/LastSecondsGain", json!(1.5));
    let mut sim = data.start();
    assert_eq!(Vec::from_iter((0..7).map(|slot| gained(&sim.kill(slot)))), [0.0, 0.0, 0.0, 0.5, 0.5, 0.5, 1.0]);
    assert_eq!(gained(&sim.give("time")), 4.0);
    sim.clock_mut().left = ticks(4.0);
    assert_eq!(gained(&sim.give("time")), 6.0);
}

#[test]
fn a_hit_knocks_out_a_second_which_can_be_snatched_back_for_two() {
    let mut sim = Data::dummies(1).start();
    let lost = |sim: &Sim| sim.setup().stage.map.clock - sim.clock().played - sim.clock().left;
    assert!(bump(&mut sim).iter().any(|event| matches!(event, Event::LostTime { seconds: 1.0, .. })));
    sim.wait(ticks(0.7));
    let grains: Vec<Vec2> = sim.all::<Grain>().filter(|grain| grain.worth > 0).map(|grain| grain.body.at).collect();
    assert_eq!((grains.len(), lost(&sim)), (4, 60), "none comes back by itself");
    sim.put_player(grains[0]);
    sim.wait(1);
    assert_eq!(lost(&sim), 45);
    sim.wait(ticks(1.3));
    sim.put_player(grains[1]);
    sim.wait(1);
    assert_eq!(lost(&sim), 45, "the rest have faded");
}

#[test]
fn a_hit_spares_the_last_second_and_costs_nothing_without_the_key() {
    let mut sim = Data::dummies(1).start();
    sim.clock_mut().left = 80;
    bump(&mut sim);
    assert_eq!((sim.clock().left, sim.all::<Grain>().map(|grain| grain.worth).sum::<u32>()), (59, 20));
    let mut sim = Data::dummies(1).set("rules/Grains", Value::Null).start();
    bump(&mut sim);
    assert_eq!((sim.tally().hits_taken, sim.clock().left), (1, ticks(300.0) - 1));
}

#[test]
fn an_ambush_rings_the_player_with_monsters_that_were_dead_and_pays_in_coins() {
    let data = Data::dummies(6).set("stage7_map/Chests", json!(1)).set("stage7_map/AmbushChance", json!(1));
    let mut sim = data.start();
    (0..6).for_each(|slot| _ = sim.kill(slot));
    let chest = sim.all::<Chest>().next().unwrap().at;
    sim.put_player(chest);
    assert!(sim.wait(1).contains(&Event::Ambushed { at: chest }));
    assert_eq!(sim.lying(sim.setup().content.items.coin), 6);
    sim.wait(ticks(1.0));
    let near = sim.all::<Monster>().filter(|monster| monster.is_alive() && monster.body.at.distance(chest) < 7.0);
    assert!((3..=4).contains(&near.count()));
}

#[test]
fn an_ambush_does_not_heal_a_monster_by_calling_it() {
    let mut sim = Data::dummies(1).set("stage7_map/Chests", json!(1)).set("stage7_map/AmbushChance", json!(1)).start();
    let chest = sim.all::<Chest>().next().unwrap().at;
    let furthest = Vec2::new(if chest.x < 15.0 { 29.5 } else { 1.5 }, if chest.y < 10.0 { 19.5 } else { 1.5 });
    assert!(furthest.distance(chest) > 16.0);
    (sim.monster_mut(0).body.at, sim.monster_mut(0).hp) = (furthest, 1.0);
    sim.put_player(chest);
    assert!(sim.wait(2).contains(&Event::Ambushed { at: chest }));
    assert!(sim.monster(0).is_alive() && sim.monster(0).hp == 1.0);
}

fn robbed() -> Sim {
    let mut sim = Data::room(1, vec![species("TimeThief")]).start();
    sim.put_ahead(0, 5.0);
    sim.until(|sim| sim.monster(0).is_fleeing());
    assert_eq!((sim.clock().played + sim.clock().left, sim.tally().hits_taken), (ticks(296.0), 0));
    sim
}

#[test]
fn a_thief_takes_seconds_and_no_health_runs_and_pays_back_more_when_caught() {
    let mut sim = robbed();
    sim.wait(ticks(1.5));
    assert!(sim.monster(0).body.at.distance(sim.player().body.at) > 4.0);
    assert_eq!(gained(&sim.kill(0)), 7.0);
}

#[test]
fn a_thief_that_is_not_caught_escapes_with_what_it_took_and_counts_as_no_kill() {
    let mut sim = robbed();
    let events = sim.wait(ticks(6.5));
    assert_eq!(count(&events, |event| matches!(event, Event::ThiefEscaped { .. })), 1);
    assert_eq!((gained(&events), sim.tally().kills, sim.live_monsters()), (0.0, 0, 0));
}

#[test]
fn a_maps_thief_comes_once_on_time_and_never_past_the_cap() {
    let with = |count| Data::dummies(count).set("stage7_map/ThiefAfter", json!(3)).start();
    let mut sim = with(9);
    sim.until(|sim| sim.live_monsters() == 10);
    assert!((178..=182).contains(&sim.clock().played) && sim.setup().entry(sim.monster(0)).image == "TimeThief");
    sim.kill(0);
    sim.wait(ticks(10.0));
    assert!(matches!(sim.monster(0).life, Life::Dead { .. }));
    assert_eq!(with(10).all::<Monster>().count(), 11, "ten and the boss");
}

#[test]
fn a_map_makes_its_boss_shorter_and_as_dangerous() {
    let fight = |health: f32, attack: f32| {
        let mut sim = Data::dummies(1)
            .set("stage7_map/BossHealth", json!(health))
            .set("stage7_map/BossAttack", json!(attack))
            .start();
        sim.summon_boss();
        sim.player_mut().invulnerable = 0;
        sim.put_player(sim.boss().body.at);
        sim.wait(1);
        (sim.boss().most_hp, 100.0 - sim.player().hp)
    };
    assert_eq!([fight(1.0, 1.0), fight(0.5, 1.5)], [(1000.0, 13.0), (500.0, 20.0)]);
}

#[test]
fn seconds_at_the_exit_pay_gold_and_xp() {
    let mut sim = Data::dummies(1)
        .set("rules/Score/SecondLeftGold", json!(3))
        .set("rules/Score/SecondLeftXP", json!(0.5))
        .start();
    (sim.quest_mut().taken, sim.clock_mut().left) = (3, ticks(20.0) + 1);
    sim.put_player(centre_of(sim.setup().layout.exit));
    sim.quest_mut().boss_has_come = true;
    let boss = sim.boss_slot();
    sim.monster_mut(boss).life = Life::Fled;
    sim.wait(1);
    assert_eq!((sim.outcome(), sim.tally().gold, sim.carried().xp), (Some(Outcome::Cleared), 60, 10));
}

#[test]
fn bots_dash_warp_and_ride_ferries_to_save_time() {
    let (mut dashes, mut warps, mut ridden) = (0, 0, 0);
    // The layouts that are drawn whole have the long ferries.
    let drawn = |stage: u32| (1..).filter(move |&seed| STOCK.stages[&stage].plan_for(seed) < 2).take(6).enumerate();
    for (stage, (index, seed)) in (4..=6).flat_map(|stage| drawn(stage).map(move |seed| (stage, seed))) {
        // One that can warp seldom waits for a ferry.
        let upgrades = if index < 3 { json!(["dash", "warp"]) } else { json!([]) };
        let names: LoadoutNames = serde_json::from_value(json!({ "Upgrades": upgrades })).unwrap();
        let sim = Sim::new(
            STOCK.content.clone(),
            STOCK.stages[&stage].clone(),
            seed,
            &names.resolve(&STOCK.content).unwrap(),
        );
        play(sim, Level::Expert, |command: Command, sim| {
            dashes += count(sim.events(), |event| *event == Event::Dashed);
            warps += usize::from(command.has(Button::Warp));
            let at = sim.player().body.at;
            let is_aboard = sim.footing().ferries(sim.setup()).any(|ferry| ferry.contains(at));
            ridden += usize::from(is_aboard && command.walk == [0, 0] && sim.setup().layout.is_void(cell_of(at)));
        });
    }
    assert!(dashes > 10 && warps > 10 && ridden > 60, "{dashes} dashes, {warps} warps, {ridden} ticks on a ferry");
}
