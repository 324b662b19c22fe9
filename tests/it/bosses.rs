//! Every stage's boss: its entrance, phases, patterns, and the time that it sheds.

use std::collections::BTreeSet;

use serde_json::json;
use starfeather::content::{Mark, Ticks, ticks};
use starfeather::map::centre_of;
use starfeather::sim::{Bullet, Event, Life, Monster, Owner, Pickup, Prize, Sim};

use crate::scene::{Data, STOCK, Scene, dummy, enter};

#[test]
fn every_stage_has_a_boss_with_its_own_art() {
    let sheets: BTreeSet<u32> = STOCK.stages.values().map(|stage| stage.boss.sheet.index()).collect();
    assert_eq!(sheets.len(), STOCK.stages.len());
    for stage in STOCK.stages.values() {
        assert!(stage.monsters.entries.iter().all(|entry| entry.boss || !sheets.contains(&entry.sheet.index())));
    }
}

#[test]
fn the_boss_enters_when_only_its_piece_is_missing_and_the_stage_waits_for_it() {
    let places = |sim: &Sim| sim.all::<Monster>().map(|monster| monster.body.at).collect::<Vec<_>>();
    for &stage in STOCK.stages.keys() {
        let mut sim = enter(&STOCK, stage, 1);
        sim.clock_mut().started = true;
        sim.quest_mut().taken = sim.quest().pieces - 2;
        sim.wait(5);
        assert_eq!(sim.boss().life, Life::Waiting);

        sim.quest_mut().taken += 1;
        let stars = sim.quest().stars;
        if stars > 0 {
            sim.wait(5);
            assert_eq!(sim.boss().life, Life::Waiting, "in the sky it waits for the stars too");
            sim.quest_mut().stars_drawn = stars;
        }
        assert!(sim.wait(1).contains(&Event::BossComing));
        let (left, stood) = (sim.clock().left, places(&sim));
        assert!(sim.wait(STOCK.content.rules.monsters.boss_entrance - 1).contains(&Event::BossLanded));
        assert_eq!(sim.clock().left, left);
        // Neighbours may still make room for each other.
        assert!(places(&sim).iter().zip(stood).all(|(now, then)| now.distance(then) < 0.6));
        sim.wait(1);
        assert!(sim.boss().is_alive());
    }
}

/// Watches a boss for 40 seconds. Returns the patterns that loosed a bullet, a laser or a dash, all after their telegraphs.
fn patterns_fired(sim: &mut Sim) -> BTreeSet<u32> {
    let (content, owner) = (sim.setup().content.clone(), Owner::Monster(sim.boss_slot()));
    let newest =
        |sim: &Sim| sim.all::<Bullet>().filter(|bullet| bullet.load.owner == owner).map(|bullet| bullet.serial).max();
    let mut fired = BTreeSet::new();
    for _ in 0..ticks(40.0) {
        // Some bosses break the ground, and a fall must not end the watch.
        let her = sim.player_mut();
        (her.hp, her.invulnerable) = (her.build.stats.hp, Ticks::MAX);
        let (attack, before) = (sim.boss().attack, newest(sim));
        sim.wait(1);
        let shot = newest(sim) > before;
        let Some(attack) = attack else {
            assert!(!shot, "a bullet came with no warning");
            continue;
        };
        let (pattern, name) = (&content.patterns[attack.pattern], content.patterns.name(attack.pattern));
        let burns = attack.beams(sim.boss().body.at, sim.setup()).next().is_some();
        if shot || burns || (attack.is_dashing(pattern) && sim.boss().body.tiles_per_s().length() > 1.0) {
            assert!(pattern.mark != Mark::None && pattern.telegraph >= ticks(0.6), "{name} is not telegraphed");
            assert!(attack.age + 1 >= pattern.telegraph, "{name} fired during its telegraph");
            fired.insert(attack.pattern.index());
        }
    }
    fired
}

#[test]
fn every_boss_has_two_or_more_phases_and_fires_three_or_more_telegraphed_patterns() {
    for boss in STOCK.stages.values().map(|stage| &stage.boss) {
        let mut sim = Data::dummies(1).set("stage7_map/Boss", json!(boss.name)).start();
        sim.summon_boss();
        let (slot, mut all) = (sim.boss_slot(), BTreeSet::new());
        for (index, phase) in boss.phases.iter().enumerate() {
            sim.monster_mut(slot).hp = sim.boss().most_hp * phase.below;
            assert_eq!(sim.wait(1).contains(&Event::BossEnraged), index > 0);
            let fired = patterns_fired(&mut sim);
            let listed: BTreeSet<u32> = phase.patterns.iter().map(|pattern| pattern.index()).collect();
            assert_eq!(fired, listed, "{}, phase {index}", boss.name);
            all.extend(fired);
        }
        assert!(boss.phases.len() >= 2 && all.len() >= 3, "{}", boss.name);
    }
}

#[test]
fn the_boss_sheds_time_at_each_tenth_of_its_health_as_coins_in_stage_1() {
    let content = &STOCK.content;
    for (stage, wanted) in [(1, content.items.coin), (2, content.items.time), (3, content.items.time)] {
        let mut sim = enter(&STOCK, stage, 1);
        sim.summon_boss();
        let (slot, most_hp) = (sim.boss_slot(), sim.boss().most_hp);
        let mut seconds_shed_at = |hp: f32| {
            sim.monster_mut(slot).hp = hp;
            sim.wait(1);
            let mut seconds = 0.0_f32;
            for index in 0..sim.all::<Pickup>().count() {
                if let Some(Prize::Item { item, power }) = sim.slot_mut::<Pickup>(index).unwrap().prize.take() {
                    assert_eq!(item, wanted);
                    seconds += content.seconds_in(item) * power;
                }
            }
            seconds
        };
        for tenths_left in (1..=9_u8).rev() {
            let mark = most_hp * f32::from(tenths_left) / 10.0;
            assert_eq!(seconds_shed_at(mark + 1.0), 0.0);
            let shed = seconds_shed_at(mark - 1.0);
            assert!(shed > 0.0 && (shed - STOCK.stages[&stage].map.boss_seconds).abs() < 0.01, "stage {stage}: {shed}");
        }
    }
}

#[test]
fn the_bullets_in_the_air_die_with_the_boss() {
    let mut sim = Data::dummies(1).start();
    sim.summon_boss();
    sim.until(|sim| !sim.hostile_bullets().is_empty());
    sim.kill(sim.boss_slot());
    sim.wait(1);
    assert!(sim.hostile_bullets().is_empty());
}

#[test]
fn an_entry_marked_boss_is_the_boss_and_enters_at_its_own_position() {
    let king = dummy(json!({ "Boss": true, "Params": [77, 0, 5, 0, 5], "Position": "altar" }));
    let mut sim = Data::room(2, vec![king, dummy(json!({}))]).start();
    assert_eq!((sim.live_monsters(), sim.boss().life), (2, Life::Waiting));
    sim.summon_boss();
    let altar = centre_of(sim.setup().layout.marker("altar").unwrap());
    assert_eq!((sim.boss().hp, sim.boss().body.at), (77.0, altar));
    sim.kill(sim.boss_slot());
    sim.wait(ticks(10.0));
    assert_eq!((sim.pieces_lying().len(), sim.live_monsters()), (1, 2), "it drops its piece and does not return");
}
