//! Stats, moving, flapping, being hit, and what each species does.

use bevy::math::Vec2;
use serde_json::json;
use starfeather::bot::{Level, play};
use starfeather::content::{Ticks, ticks};
use starfeather::profile::Outcome;
use starfeather::sim::{Blow, Bullet, Button, Command, Event, Sim};

use crate::scene::{Data, STOCK, Scene, blows_on, count, dummy, enter, species};

/// A player with these stats and no gear, whose shots do 1.5 times her attack, facing a dummy with an attack of 10.
fn duel(stats: [u32; 5], defence: u32, critical_per_agility: f64) -> Sim {
    let mut sim = Data::room(1, vec![dummy(json!({ "Params": [100_000, 0, 10, defence, 0] }))])
        .set("rules/Player/Params", json!(stats))
        .set("rules/Combat/DefenceWeight", json!(5))
        .set("rules/Combat/CriticalPerAgility", json!(critical_per_agility))
        .set("weapons/Weapons/star_brush/Shot/Damage", json!(1.5))
        .start_with(json!({ "Weapon": "none", "Armour": "none", "Skills": ["heal"] }));
    sim.put_ahead(0, 4.0);
    sim
}

fn touch(sim: &mut Sim) -> bool {
    sim.put_ahead(0, 0.0);
    count(&sim.wait(1), |event| matches!(event, Event::Hurt { .. })) > 0
}

fn walked(sim: &mut Sim, direction: [i8; 2]) -> f32 {
    let from = sim.player().body.at;
    sim.hold(Command { walk: direction, ..Command::default() }, 30);
    sim.player().body.at.distance(from)
}

#[test]
fn damage_is_attack_times_the_multiplier_less_defence_and_at_least_1() {
    for (attack, defence, damage) in [(40, 0, 60.0), (40, 4, 50.0), (40, 20, 30.0), (20, 20, 15.0), (1, 1000, 1.0)] {
        let mut sim = duel([100, 50, attack, 5, 5], defence, 0.0);
        sim.tap(Button::Fire);
        assert_eq!(blows_on(0, &sim.wait(60)), [damage]);
        assert_eq!(sim.monster(0).most_hp - sim.monster(0).hp, damage);
    }
}

#[test]
fn hp_and_defence_decide_how_many_bullets_kill() {
    for (hp, defence, hits) in [(60, 0, 3), (120, 0, 6), (60, 20, 6)] {
        let mut sim = duel([hp, 50, 10, defence, 5], 0, 0.0);
        for _ in 0..10 {
            sim.begin_attack(0, "pellet");
            sim.wait(60);
            sim.until(|sim| sim.player().invulnerable == 0 || sim.outcome().is_some());
        }
        assert_eq!((sim.outcome(), sim.tally().hits_taken), (Some(Outcome::Died), hits));
    }
}

#[test]
fn mp_pays_for_skills_and_for_a_monster_s_special_attack() {
    let casts = [0, 1000].map(|mp| {
        let mut sim = duel([100, mp, 10, 5, 5], 0, 0.0);
        sim.player_mut().hp = 50.0;
        let events = sim.tap(Button::Skill1);
        count(&events, |event| matches!(event, Event::Cast { .. }))
    });
    let specials = [0, 1000].map(|mp| {
        let entry = dummy(json!({ "Params": [30, mp, 1, 0, 5], "Pattern": "pellet" }));
        let mut sim = Data::room(1, vec![entry]).set("patterns/Patterns/pellet/Mana", json!(900)).start();
        sim.put_ahead(0, 4.0);
        count(&sim.wait(ticks(6.0)), |event| matches!(event, Event::Attacked { .. }))
    });
    assert_eq!((casts, specials), ([0, 1], [0, 1]));
}

#[test]
fn agility_raises_speed_rate_of_fire_and_the_chance_of_a_critical_hit() {
    let [slow, quick] = [2, 30].map(|agility| {
        let mut sim = duel([100, 50, 10, 5, agility], 0, 0.02);
        let events = sim.hold(Command::default().with(Button::Fire), ticks(20.0));
        let shots = count(&events, |event| *event == Event::Fired) as f32;
        let criticals = count(&events, |event| matches!(event, Event::Struck { blow: Blow::Critical, .. })) as f32;
        [walked(&mut sim, [0, 127]), shots, criticals / shots]
    });
    assert!(slow.iter().zip(&quick).all(|(slow, quick)| slow < quick), "{slow:?} and {quick:?}");
}

#[test]
fn a_diagonal_walk_is_no_faster_than_a_straight_one() {
    let [straight, diagonal] = [[127, 0], [127, 127]].map(|way| walked(&mut Data::dummies(1).start(), way));
    assert!(straight > 1.0 && (straight - diagonal).abs() < 0.01, "{straight} and {diagonal}");
}

#[test]
fn a_flap_hops_over_a_bullet() {
    let hits = [Button::Interact, Button::Flap].map(|button| {
        let mut sim = Data::dummies(1).start();
        sim.put_ahead(0, 5.0);
        sim.begin_attack(0, "pellet");
        sim.until(|sim| sim.hostile_bullets().iter().any(|bullet| bullet.body.at.distance(sim.player().body.at) < 0.9));
        sim.tap(button);
        sim.wait(60);
        sim.tally().hits_taken
    });
    assert_eq!(hits, [1, 0]);
}

#[test]
fn a_flap_costs_stamina_can_be_repeated_in_the_air_and_leaves_her_free_to_fire() {
    let (mut sim, flap) = (Data::dummies(1).start(), &STOCK.content.rules.flap);
    assert!(sim.tap(Button::Flap).contains(&Event::Flapped));
    assert_eq!(sim.player().stamina, flap.stamina - flap.cost);
    sim.wait(flap.lasts / 2);
    assert!(sim.tap(Button::Fire).contains(&Event::Fired));
    assert!(sim.tap(Button::Flap).contains(&Event::Flapped));
    assert_eq!(sim.player().stamina, flap.stamina - flap.cost - flap.air_cost);
    assert!(!sim.wait(flap.lasts - 1).contains(&Event::Landed));
    assert!(sim.wait(1).contains(&Event::Landed));
}

#[test]
fn stamina_refills_only_after_a_moment_on_the_ground() {
    let (mut sim, flap) = (Data::dummies(1).set("rules/Flap/Seconds", json!(2)).start(), &STOCK.content.rules.flap);
    sim.tap(Button::Flap);
    sim.player_mut().stamina = 0.0;
    sim.wait(ticks(2.0) + flap.refill_delay);
    assert_eq!(sim.player().stamina, 0.0);
    sim.wait(ticks(1.0));
    assert!((sim.player().stamina - flap.refill_per_s).abs() < 0.01);
    sim.wait(ticks(30.0));
    assert_eq!(sim.player().stamina, flap.stamina);
}

#[test]
fn a_flap_without_the_stamina_waits_for_the_input_buffer_and_is_then_refused() {
    let rules = &STOCK.content.rules;
    for (late, in_time) in [(rules.player.input_buffer - 1, true), (rules.player.input_buffer, false)] {
        let mut sim = Data::dummies(1).set("rules/Flap/Refill", json!(0)).start();
        sim.player_mut().stamina = rules.flap.cost - 1.0;
        let early = [sim.tap(Button::Flap), sim.wait(late)].concat();
        assert_eq!((early.contains(&Event::Flapped), early.contains(&Event::Refused)), (false, !in_time));
        sim.player_mut().stamina = rules.flap.cost;
        assert_eq!(sim.wait(1).contains(&Event::Flapped), in_time);
    }
}

#[test]
fn touching_a_monster_hurts_and_a_hit_leaves_her_invulnerable_for_a_moment() {
    let (mut sim, safe) = (Data::dummies(1).start(), STOCK.content.rules.player.invulnerable);
    let hurt_at: Vec<Ticks> = (0..=2 * safe).filter(|_| touch(&mut sim)).collect();
    assert_eq!(hurt_at, [0, safe, 2 * safe]);
    assert!(sim.player().hp < sim.player().build.stats.hp);
}

#[test]
fn about_eight_hits_kill_a_fresh_character() {
    let mut hits: Vec<u32> = Vec::new();
    for seed in 0..12 {
        play(enter(&STOCK, 1, seed), Level::Idle, |_, sim| {
            hits.extend((sim.outcome() == Some(Outcome::Died)).then_some(sim.tally().hits_taken));
        });
    }
    assert!(hits.len() >= 6 && hits.iter().all(|hits| (6..=10).contains(hits)), "{hits:?}");
}

#[test]
fn a_combo_multiplies_the_score_and_a_hit_breaks_it() {
    let mut sim = Data::dummies(5).set("rules/Score/KillsPerStep", json!(1)).start();
    let points_for = |slot: usize, sim: &mut Sim| {
        let before = sim.tally().score;
        sim.kill(slot);
        sim.tally().score - before
    };
    let (first, second) = (points_for(1, &mut sim), points_for(2, &mut sim));
    assert!(first > 0 && touch(&mut sim));
    assert_eq!([second, points_for(3, &mut sim)], [2 * first, first]);
}

#[test]
fn potions_have_a_cooldown() {
    let mut sim = Data::dummies(1).start_with(json!({ "HealthPotions": 2, "Health": 0.1 }));
    let heals = |sim: &mut Sim| count(&sim.tap(Button::HealthPotion), |event| matches!(event, Event::Healed { .. }));
    assert_eq!(heals(&mut sim), 1);
    sim.wait(STOCK.content.rules.player.potion_cooldown - 2);
    assert_eq!([heals(&mut sim), heals(&mut sim)], [0, 1]);
    assert_eq!(sim.player().loadout.potions, [0, 0]);
}

fn meet(image: &str, tiles: f32) -> Sim {
    let mut sim = Data::room(1, vec![species(image)]).start();
    sim.put_ahead(0, tiles);
    sim
}

fn next_volley(sim: &mut Sim) -> Vec<Bullet> {
    sim.until(|sim| !sim.hostile_bullets().is_empty());
    sim.hostile_bullets()
}

fn is_ring(volley: &[Bullet]) -> bool {
    volley.len() >= 5 && volley.iter().map(|bullet| bullet.heading).sum::<Vec2>().length() < 0.1
}

#[test]
fn the_goblin_keeps_its_distance_and_throws() {
    let mut sim = meet("Goblin", 2.0);
    assert!(next_volley(&mut sim).len() < 5);
    sim.until(|sim| sim.tally().hits_taken > 0);
    sim.until(|sim| sim.monster(0).body.at.distance(sim.player().body.at) > 3.5);
}

#[test]
fn the_cockroach_lunges_and_never_shoots() {
    let mut sim = meet("Cockroach", 8.0);
    let walking = sim.setup().behaviour(sim.monster(0)).speed_tiles_per_s;
    sim.until(|sim| sim.monster(0).body.tiles_per_s().length() > 2.0 * walking);
    sim.until(|sim| sim.tally().hits_taken > 0);
    assert_eq!(sim.peak_pool_bullets(), 0);
}

#[test]
fn the_puffcap_bursts_into_a_ring_when_it_is_killed_or_comes_close() {
    for killed in [true, false] {
        let mut sim = meet("Puffcap", 8.0);
        if killed {
            sim.kill(0);
        }
        assert!(is_ring(&next_volley(&mut sim)) && !sim.monster(0).is_alive());
    }
}

#[test]
fn the_rat_guard_blocks_shots_from_the_front_only() {
    let blocks_and_blows = [Vec2::NEG_X, Vec2::X].map(|facing| {
        let mut sim = meet("RatGuard", 3.0);
        (sim.monster_mut(0).facing, sim.monster_mut(0).rest) = (facing, 600.0);
        let events = [sim.tap(Button::Fire), sim.wait(30)].concat();
        (count(&events, |event| matches!(event, Event::Blocked { .. })), blows_on(0, &events).len())
    });
    assert_eq!(blocks_and_blows, [(1, 0), (0, 1)]);
}

#[test]
fn the_bone_archer_snipes_from_further_off_and_with_a_faster_shot_than_the_goblin() {
    let [archer, goblin] = ["BoneArcher", "Goblin"].map(|image| {
        let mut sim = meet(image, 11.5);
        sim.monster_mut(0).rest = 0.0;
        let bullet = next_volley(&mut sim).remove(0);
        (bullet.body.at.distance(sim.player().body.at), bullet.tiles_per_s)
    });
    assert!(archer.0 > goblin.0 && archer.1 > goblin.1, "{archer:?} and {goblin:?}");
}

#[test]
fn the_bell_wraith_fires_rings() {
    let mut sim = meet("BellWraith", 6.0);
    assert!(is_ring(&next_volley(&mut sim)) && sim.monster(0).is_alive());
}
