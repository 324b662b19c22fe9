//! Monsters and bullets are made once and reused, within their caps.

use serde_json::{Value, json};
use starfeather::bot::{Level, play};
use starfeather::content::ticks;
use starfeather::sim::{Bullet, Button, Command, Event, Life, Owner, Sim};

use crate::scene::{Data, STOCK, Scene, count, dummy, enter};

fn is_arriving(sim: &Sim) -> bool {
    matches!(sim.monster(0).life, Life::Arriving { .. })
}

#[test]
fn at_most_10_monsters_live_at_once_so_in_a_full_stage_one_flees_the_boss() {
    for (monsters, fleeing) in [(9, 0), (10, 1)] {
        let mut sim = Data::dummies(monsters).start();
        let events = sim.summon_boss();
        assert_eq!(count(&events, |event| matches!(event, Event::Fled { .. })), fleeing);
        assert!(sim.all::<Bullet>().count() <= 360);
        for _ in 0..ticks(8.0) {
            sim.wait(1);
            assert_eq!(sim.live_monsters(), 10);
        }
    }
}

#[test]
fn a_dead_monster_does_not_return_to_a_stage_that_the_boss_has_filled() {
    let mut sim = Data::dummies(10).start();
    for slot in 0..10 {
        sim.kill(slot);
    }
    sim.summon_boss();
    sim.wait(ticks(8.0));
    assert_eq!(sim.live_monsters(), 10);
}

#[test]
fn a_dead_monster_returns_after_5_seconds_or_its_own_regen_time_and_after_a_warning() {
    for (keys, seconds) in [(json!({}), 5.0), (json!({ "RegenTime": 2 }), 2.0), (json!({ "RegenTime": 8 }), 8.0)] {
        let mut sim = Data::room(1, vec![dummy(keys)]).start();
        sim.kill(0);
        let died = sim.steps();
        sim.until(is_arriving);
        let (warned, at) = (sim.steps(), sim.monster(0).body.at);
        assert!(sim.until(|sim| sim.monster(0).is_alive()).contains(&Event::Arrived { at }));
        assert_eq!(sim.steps() - died, ticks(seconds));
        assert_eq!(sim.steps() - warned, sim.setup().rules().monsters.warning);
    }
}

#[test]
fn a_monster_returns_with_nothing_left_of_its_last_life() {
    let mut sim = Data::dummies(1).start();
    let monster = sim.monster_mut(0);
    let hp = monster.hp;
    (monster.burning, monster.slowed, monster.frozen) = (6000, 6000, 6000);
    sim.kill(0);
    sim.until(|sim| sim.monster(0).is_alive());
    let monster = sim.monster(0);
    assert_eq!((monster.hp, monster.burning, monster.slowed, monster.frozen), (hp, 0, 0, 0));
}

#[test]
fn a_monster_whose_regen_time_is_never_stays_dead() {
    let mut sim = Data::room(1, vec![dummy(json!({ "RegenTime": "never" }))]).start();
    sim.kill(0);
    sim.wait(ticks(60.0));
    assert!(matches!(sim.monster(0).life, Life::Dead { .. }));
}

#[test]
fn a_monster_never_returns_on_top_of_the_player() {
    let mut sim = Data::dummies(1).start();
    sim.kill(0);
    sim.until(is_arriving);
    for _ in 0..ticks(5.0) {
        sim.put_player(sim.monster(0).body.at);
        sim.wait(1);
        assert!(is_arriving(&sim));
    }
    sim.until(|sim| sim.monster(0).is_alive());
    assert!(sim.monster(0).body.at.distance(sim.player().body.at) > 1.5);
}

#[test]
fn through_a_whole_stage_the_caps_hold_and_nothing_is_spawned_or_taken_in_flight() {
    for (stage, seed) in (1..=3).flat_map(|stage| (0..3).map(move |seed| (stage, seed))) {
        let sim = enter(&STOCK, stage, seed);
        let (entities, boss) = (sim.entity_count(), sim.boss_slot());
        let mut flying: Vec<Option<u32>> = vec![None; sim.all::<Bullet>().count()];
        let trial = play(sim, Level::Expert, |_, sim| {
            assert_eq!(sim.entity_count(), entities);
            let mut owned = vec![0; boss + 3];
            for (bullet, before) in sim.all::<Bullet>().zip(&mut flying) {
                assert!(before.is_none_or(|serial| serial == bullet.serial), "stage {stage}, seed {seed}");
                *before = bullet.live.then_some(bullet.serial);
                let owner = match bullet.load.owner {
                    Owner::Weapon => 0,
                    Owner::Skill | Owner::Summon => 1,
                    Owner::Monster(slot) => slot + 2,
                };
                owned[owner] += u32::from(bullet.live);
            }
            assert!(owned[..boss + 2].iter().all(|&bullets| bullets <= 20) && owned[boss + 2] <= 6 * 20, "{owned:?}");
        });
        assert!(trial.peak_monsters <= 10 && (1..=20).contains(&trial.peak_pool_bullets), "{trial:?}");
    }
}

#[test]
fn a_shooter_with_a_full_pool_holds_its_fire() {
    let flood = json!({
        "Look": "Shots/stone", "Count": 5, "Arc": 90, "Repeats": 30, "Every": 0.1, "Speed": 1, "Range": 30, "Damage": 1,
    });
    let mut sim = Data::dummies(1).set("patterns/Patterns/pellet/Volleys", json!([flood])).start();
    sim.put_ahead(0, 12.0);
    sim.begin_attack(0, "pellet");
    sim.until(|sim| sim.monster(0).attack.is_none());
    let serials: Vec<u32> = sim.hostile_bullets().iter().map(|bullet| bullet.serial).collect();
    assert_eq!(serials, Vec::from_iter(1..=20_u32));
}

#[derive(Debug, Default)]
struct Barrage {
    damage: f32,
    radius: f32,
    furthest: f32,
}

/// Ten seconds of fire from a weapon that keeps five bullets aloft before its upgrades.
fn barrage(upgrades: Value) -> Barrage {
    let shot = json!({ "Look": "Shots/spark", "Speed": 10, "Range": 10, "Size": 0.1, "Damage": 1 });
    let mut sim = Data::dummies(1)
        .set("weapons/Weapons/star_brush/Shot", shot)
        .set("weapons/Weapons/star_brush/Rate", json!(5))
        .set("rules/Player/Traits", upgrades)
        .start_with(json!({ "Weapon": "star_brush" }));
    let (mut barrage, mut newest) = (Barrage::default(), 0);
    for _ in 0..ticks(10.0) {
        let pulled = sim.hold(Command::default().with(Button::Fire), 1).contains(&Event::Fired);
        let before = newest;
        for bullet in sim.all::<Bullet>() {
            barrage.furthest = barrage.furthest.max(bullet.flown);
            if bullet.serial > before {
                barrage.damage += bullet.load.shot.damage;
                barrage.radius = bullet.body.radius;
                newest = newest.max(bullet.serial);
            }
        }
        assert_eq!(newest > before, pulled, "every pull of the trigger fires");
        assert!(sim.all::<Bullet>().filter(|bullet| bullet.live).count() <= 20);
    }
    barrage
}

#[test]
fn upgrades_past_the_pool_become_damage_and_size_and_the_range_is_kept() {
    let plain = barrage(json!([]));
    for (shots, rate) in [(6_u8, 1_u8), (1, 8), (6, 4)] {
        let upgraded = barrage(json!([{ "Shot": "Count", "Times": shots }, { "Stat": "FireRate", "Times": rate }]));
        let share_kept = upgraded.damage / plain.damage / f32::from(shots * rate);
        assert!((share_kept - 1.0).abs() < 0.05, "{plain:?} and {upgraded:?}");
        assert!(upgraded.radius > plain.radius);
        assert_eq!(upgraded.furthest, plain.furthest);
    }
}
