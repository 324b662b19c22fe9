//! Effects that go by the clock, the sand and what has been paid.

use serde_json::{Value, json};
use starfeather::content::{Family, ticks};
use starfeather::profile::Loadout;
use starfeather::sim::{Button, Event, Sim};

use crate::scene::{Data, STOCK, Scene, count};

fn with_effects(effects: Value, loadout: Value) -> Sim {
    Data::dummies(1).set("rules/Player/Traits", effects).start_with(loadout)
}

fn attack_with(sim: &mut Sim, seconds: f32) -> f32 {
    sim.clock_mut().left = ticks(seconds);
    sim.wait(1);
    sim.player().build.stats.attack
}

#[test]
fn a_stat_grows_with_each_second_under_ten_and_falls_again() {
    let mut sim = with_effects(json!([{ "Stat": "Attack", "Add": 2, "Per": "Urgency" }]), json!({}));
    assert_eq!(
        [20.0, 9.5, 9.0, 2.5, 12.0].map(|seconds| attack_with(&mut sim, seconds)),
        [12.0, 12.0, 14.0, 26.0, 12.0]
    );
}

#[test]
fn a_stat_grows_with_the_sand_held_and_a_trigger_with_none_does_not_go_off() {
    let effects = json!([
        { "Stat": "Attack", "Times": 1.25, "Per": "Sand" },
        { "On": "Flap", "Per": "Sand", "Then": [{ "Do": "Heal", "Amount": 3 }] },
    ]);
    for (sand, attack, healed) in [(4, 12.0, 0.0), (21, 24.0, 12.0)] {
        let mut sim = with_effects(effects.clone(), json!({ "Sand": sand, "Health": 0.5 }));
        sim.tap(Button::Flap);
        assert_eq!((sim.player().build.stats.attack, sim.player().hp - 50.0), (attack, healed));
    }
}

#[test]
fn a_moving_scale_does_not_reset_a_triggers_count() {
    let effects = json!([
        { "Stat": "Attack", "Add": 1, "Per": "Urgency" },
        { "On": "Second", "Nth": 3, "Then": [{ "Do": "Gold", "Amount": 1 }] },
    ]);
    let mut sim = with_effects(effects, json!({}));
    sim.clock_mut().left = ticks(9.0);
    sim.wait(ticks(6.5));
    assert_eq!(sim.tally().gold, 2);
}

#[test]
fn spend_takes_time_sets_off_pay_and_does_nothing_if_it_cannot_pay() {
    let effects = json!([
        { "On": "Flap", "Then": [{ "Do": "Spend", "Seconds": 5, "Then": [{ "Do": "Gold", "Amount": 7 }] }] },
        { "On": "Pay", "Then": [{ "Do": "Sand", "Seconds": 2 }] },
        { "Stat": "Attack", "Add": 3, "Per": "Paid" },
    ]);
    let mut sim = with_effects(effects, json!({}));
    sim.clock_mut().left = ticks(10.0);
    for _ in 0..2 {
        sim.tap(Button::Flap);
        sim.wait(29);
        assert_eq!((sim.tally().gold, sim.clock().sand, sim.player().build.stats.attack), (7, ticks(2.0), 15.0));
    }
    assert_eq!(sim.clock().left, ticks(4.0));
}

#[test]
fn time_that_gives_time_ends() {
    let mut sim = with_effects(json!([{ "On": "GainTime", "Then": [{ "Do": "Time", "Seconds": 1 }] }]), json!({}));
    let mut events = sim.give("time");
    events.extend(sim.wait(30));
    assert_eq!(count(&events, |event| matches!(event, Event::GainedTime { .. })), 3);
}

#[test]
fn sand_that_gives_sand_cannot_keep_a_stage_going_for_ever() {
    let mut sim = with_effects(json!([{ "On": "Second", "Then": [{ "Do": "Sand", "Seconds": 5 }] }]), json!({}));
    sim.clock_mut().left = ticks(5.0);
    sim.wait(ticks(240.0));
    assert!(sim.outcome().is_some());
}

#[test]
fn each_family_has_four_boons_or_more_and_every_offer_has_one_of_the_players() {
    let content = &STOCK.content;
    let boons = &content.level_up.boons;
    for &(_, family) in Family::NAMES {
        let own: Vec<_> = boons.ids().filter(|&boon| boons[boon].family == Some(family)).collect();
        assert!(own.len() >= 4, "{family:?}");
        let loadout = Loadout { boons: vec![own[0]], xp: 500, ..Loadout::fresh(content) };
        for seed in 0..50 {
            let offer = loadout.boons_on_offer(seed, content);
            assert!(offer.iter().any(|boon| own.contains(boon)));
            assert!(offer.len() == 3 && offer[0] != offer[1] && offer[1] != offer[2] && offer[0] != offer[2]);
        }
    }
}
