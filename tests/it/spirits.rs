//! In a stage: XP, the yin-yang gauge, capture, the summon, rising again, and the arena's waves.

use serde_json::json;
use starfeather::content::{Counter, ticks};
use starfeather::profile::{Loadout, Outcome};
use starfeather::sim::{Button, Command, Event, Life, Pole, Sim};

use crate::scene::{Data, STOCK, Scene, blows_on, count, dummy, species};
use crate::variety::in_room;

/// Kills the first monster by a button, once it is back.
fn slay(sim: &mut Sim, button: Button) -> Vec<Event> {
    sim.until(|sim| sim.monster(0).is_alive());
    sim.put_ahead(0, 3.0);
    (sim.monster_mut(0).hp, sim.player_mut().mana, sim.player_mut().cooldowns) = (1.0, 50.0, [0; 3]);
    [sim.tap(button), sim.until(|sim| !sim.monster(0).is_alive())].concat()
}

fn surged(file: serde_json::Value, button: Button, kills: usize) -> Sim {
    let mut sim = Data::room(1, vec![dummy(json!({ "RegenTime": 1 }))]).start_with(file);
    for _ in 0..kills {
        assert_eq!(sim.gauge().surge(), None);
        slay(&mut sim, button);
    }
    sim
}

#[test]
fn weapon_kills_reach_yang_which_is_six_seconds_of_faster_fire() {
    let mut sim = surged(json!({}), Button::Fire, 8);
    assert_eq!(sim.gauge().surge(), Some(Pole::Yang));
    let mut shots =
        || count(&sim.hold(Command::default().with(Button::Fire), ticks(6.0)), |event| *event == Event::Fired);
    let (during, after) = (shots(), shots());
    assert!((45..=47).contains(&during) && (32..=34).contains(&after), "{during}, {after}");
    assert_eq!((sim.gauge().tilt, sim.tally().counts[Counter::Yang as usize]), (0.0, 1));
}

#[test]
fn skill_kills_reach_yin_which_slows_the_clock_and_hostile_bullets() {
    let mut sim = surged(json!({ "Skills": ["lightning"] }), Button::Skill1, 3);
    assert_eq!(sim.gauge().surge(), Some(Pole::Yin));
    sim.until(|sim| sim.monster(0).is_alive());
    sim.put_ahead(0, 15.0);
    sim.begin_attack(0, "pellet");
    sim.until(|sim| !sim.hostile_bullets().is_empty());
    let (left, flown) = (sim.clock().left, sim.hostile_bullets()[0].flown);
    sim.wait(60);
    assert_eq!((left - sim.clock().left, (sim.hostile_bullets()[0].flown - flown).round()), (30, 5.0));
}

#[test]
fn kills_give_xp_until_the_boss_is_in() {
    let mut sim = Data::dummies(2).start();
    sim.kill(0);
    assert_eq!(sim.player().loadout.xp, 10);
    sim.summon_boss();
    sim.kill(1);
    assert_eq!(sim.player().loadout.xp, 10);
    sim.kill(sim.boss_slot());
    assert_eq!(sim.carried().xp, 10 + STOCK.content.level_up.per_boss);
}

#[test]
fn a_new_species_is_always_dazed_for_two_seconds_and_shots_pass_through_it() {
    let mut sim = Data::dummies(2).start_with(json!({ "Caught": [] }));
    sim.put_ahead(0, 3.0);
    sim.put_ahead(1, 6.0);
    sim.kill(0);
    let events = sim.hold(Command::default().with(Button::Fire), ticks(2.0) - 1);
    assert!(sim.monster(0).dazed > 0 && blows_on(0, &events).is_empty() && !blows_on(1, &events).is_empty());
    sim.wait(1);
    sim.tap(Button::Interact);
    assert_eq!((sim.monster(0).dazed, sim.tally().captured.iter().sum::<u32>()), (0, 0));
}

#[test]
fn a_caught_species_is_dazed_now_and_then_and_none_is_before_she_has_learnt_to_capture() {
    let library = Data::room(1, vec![dummy(json!({ "RegenTime": 0 }))]).load();
    let dazes = |file| {
        let mut sim = in_room(&library, file);
        let kill = |_| {
            sim.until(|sim| sim.monster(0).is_alive());
            count(&sim.kill(0), |event| matches!(event, Event::Dazed { .. }))
        };
        (0..150).map(kill).sum::<usize>()
    };
    assert!((8..30).contains(&dazes(json!({ "Caught": ["Goblin"] }))));
    assert_eq!(dazes(json!({})), 0);
}

#[test]
fn capturing_needs_her_near_and_spares_her_the_burst_that_a_monster_dies_with() {
    for (tiles, captured) in [(4.0, true), (6.0, false)] {
        let mut sim = Data::room(1, vec![species("Puffcap")]).start_with(json!({ "Caught": [] }));
        sim.put_ahead(0, tiles);
        sim.kill(0);
        let events = [sim.tap(Button::Interact), sim.wait(ticks(3.0))].concat();
        assert_eq!(
            count(&events, |event| matches!(event, Event::Captured { is_new: true, .. })),
            usize::from(captured)
        );
        assert_eq!(count(&events, |event| matches!(event, Event::Attacked { .. })), usize::from(!captured));
        assert_eq!(sim.carried().summon.is_some(), captured);
    }
}

#[test]
fn every_summon_fights_for_a_while_and_then_must_rest() {
    let library = Data::dummies(1).load();
    let rules = &library.content.bestiary;
    for name in rules.beasts.ids().map(|id| rules.beasts.name(id)) {
        let mut sim = in_room(&library, json!({ "Summon": name }));
        sim.put_ahead(0, 7.0);
        let damage: f32 = blows_on(0, &[sim.tap(Button::Summon), sim.wait(rules.summon_lasts)].concat()).iter().sum();
        assert!(damage > 60.0, "{name} dealt {damage}");
        sim.wait(ticks(4.0));
        let events = [sim.tap(Button::Summon), sim.wait(ticks(3.0))].concat();
        assert!(events.contains(&Event::Refused) && blows_on(0, &events).is_empty(), "{name}");
    }
}

#[test]
fn the_shrines_rebirth_works_once_in_a_run() {
    let library = Data::dummies(1).load();
    let mut sim = in_room(&library, json!({ "Shrine": ["rebirth"] }));
    sim.player_mut().hp = 0.0;
    assert!(sim.wait(1).contains(&Event::Revived));
    assert_eq!((sim.outcome(), sim.player().hp), (None, 40.0));
    let mut next = Sim::new(library.content.clone(), sim.setup().stage.clone(), 1, &sim.carried());
    next.player_mut().hp = 0.0;
    next.wait(1);
    assert_eq!(next.outcome(), Some(Outcome::Died));
}

#[test]
fn each_curse_adds_its_share_to_the_score() {
    let library = Data::dummies(1).load();
    let score = |curses| {
        let mut sim = in_room(&library, json!({ "Curses": curses }));
        sim.kill(0);
        sim.tally().score
    };
    assert_eq!([score(json!([])), score(json!(["glass"])), score(json!(["glass", "haste"]))], [100, 130, 150]);
}

#[test]
fn a_wave_opens_its_exit_after_its_kills_and_its_boss_if_it_has_one() {
    for stage in STOCK.waves.values() {
        let mut sim = Sim::new(STOCK.content.clone(), stage.clone(), 1, &Loadout::fresh(&STOCK.content));
        (sim.clock_mut().started, sim.clock_mut().left, sim.player_mut().invulnerable) = (true, ticks(600.0), u32::MAX);
        for _ in 0..stage.wave.unwrap().kills {
            assert!(!sim.quest().exit_is_open() && sim.boss().life == Life::Waiting);
            sim.until(|sim| sim.monster(0).is_alive());
            sim.kill(0);
        }
        sim.wait(ticks(3.0));
        assert_eq!((sim.boss().is_alive(), sim.quest().exit_is_open()), (stage.map.pieces > 0, stage.map.pieces == 0));
    }
}
