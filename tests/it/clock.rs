//! The race against time.

use bevy::math::Vec2;
use serde_json::json;
use starfeather::bot::{Level, on_every_core, play};
use starfeather::content::{Library, Ticks, ticks};
use starfeather::profile::Outcome;
use starfeather::sim::{Button, Choice, Command, Event, Sim};

use crate::scene::{Data, ROOM, STOCK, Scene, count, enter};

/// What picking up an item adds to the clock, apart from the tick that it takes.
fn gain_from(item: &str, sim: &mut Sim) -> Ticks {
    let before = sim.clock().left;
    sim.give(item);
    sim.clock().left + 1 - before
}

fn announces_time(events: &[Event]) -> bool {
    count(events, |event| matches!(event, Event::GainedTime { .. })) > 0
}

#[test]
fn the_three_stages_give_40_30_and_10_seconds() {
    assert_eq!([1, 2, 3].map(|stage| enter(&STOCK, stage, 1).clock().left), [40.0, 30.0, 10.0].map(ticks));
}

#[test]
fn a_clock_at_zero_is_a_defeat() {
    let mut sim = Data::dummies(1).set("stage7_map/Clock", json!(2)).start();
    let events = sim.until(|sim| sim.outcome().is_some());
    assert_eq!(events.last(), Some(&Event::Ended(Outcome::TimedOut)));
    assert_eq!(sim.steps(), ticks(2.0));
}

#[test]
fn the_clock_starts_at_the_first_move_or_shot() {
    let library = Data::dummies(1).load();
    for command in [Command::default().walking(Vec2::Y), Command::default().with(Button::Fire)] {
        let mut sim = enter(&library, ROOM, 1);
        let full = sim.clock().left;
        sim.hold(Command::default().aiming(Vec2::Y), 10);
        assert_eq!(sim.clock().left, full, "aiming alone starts nothing");
        assert!(sim.hold(command, 1).contains(&Event::Started));
        sim.wait(9);
        assert_eq!(sim.clock().left, full - 10);
    }
}

#[test]
fn the_clock_starts_by_itself_after_a_short_wait() {
    let mut sim = enter(&STOCK, 1, 1);
    let full = sim.clock().left;
    sim.wait(STOCK.content.rules.clock.starts_after);
    assert_eq!(sim.clock().left, full);
    assert!(sim.wait(1).contains(&Event::Started));
    assert_eq!(sim.clock().left, full - 1);
}

#[test]
fn everything_stands_still_while_a_skill_is_offered() {
    let mut sim = Data::dummies(1).start_with(json!({ "Skills": ["fire", "ice", "heal"] }));
    sim.give("nova_scroll");
    let (left, state) = (sim.clock().left, sim.fingerprint().hex());
    sim.hold(Command::default().walking(Vec2::X).with(Button::Fire), 120);
    assert_eq!((sim.clock().left, sim.fingerprint().hex()), (left, state));
    sim.step(Command { choice: Some(Choice::Decline), ..Command::default() });
    sim.wait(10);
    assert_eq!(sim.clock().left, left - 10);
}

#[test]
fn time_items_drop_in_stages_2_and_3_and_never_in_stage_1() {
    let from_monsters_and_boss = [1, 2, 3].map(|stage| {
        let mut seen = [false; 2];
        for seed in 0..5 {
            play(enter(&STOCK, stage, seed), Level::Expert, |_, sim| {
                seen[usize::from(sim.quest().boss_has_come)] |= sim.lying(STOCK.content.items.time) > 0;
            });
        }
        seen
    });
    assert_eq!(from_monsters_and_boss, [[false; 2], [true; 2], [true; 2]]);
}

#[test]
fn however_bad_the_luck_time_drops_every_few_kills() {
    let mut sim = Data::dummies(9)
        .set("stage7_map/TimeItemChance", json!(0.0001))
        .set("rules/Loot/TimeAtLeastEvery", json!(4))
        .start();
    for slot in 0..9 {
        sim.kill(slot);
        assert_eq!(sim.lying(sim.setup().content.items.time), (slot + 1) / 4);
    }
}

#[test]
fn a_time_item_adds_time_and_gold_adds_a_little() {
    let mut sim = Data::dummies(1).start();
    let content = sim.setup().content.clone();
    let (time, coin) = (gain_from("time", &mut sim), gain_from("gold", &mut sim));
    assert!(announces_time(sim.events()));
    assert_eq!([time, coin], [content.items.time, content.items.coin].map(|item| ticks(content.seconds_in(item))));
    assert!(0 < coin && coin < time);
    assert!(sim.tally().gold > 0);
}

#[test]
fn the_clock_holds_only_so_much_more_than_it_started_with() {
    let mut sim = Data::dummies(1).start();
    let ceiling = sim.clock().left + sim.setup().rules().clock.most_extra;
    for _ in 0..40 {
        sim.give("time");
    }
    assert_eq!(sim.clock().left, ceiling - 1);
}

#[test]
fn gains_shrink_to_nothing_late_in_a_stage() {
    let mut sim = Data::dummies(1).set("items/Items/time/Then", json!([{ "Do": "Time", "Seconds": 4 }])).start();
    let (shrink, end) = (sim.setup().rules().clock.gains_shrink, sim.setup().rules().clock.gains_end);
    let gains = [0, shrink, shrink.midpoint(end), end, end + 600].map(|played| {
        (sim.clock_mut().played, sim.clock_mut().left) = (played, ticks(10.0));
        gain_from("time", &mut sim)
    });
    assert_eq!(gains, [4.0, 4.0, 2.0, 0.0, 0.0].map(ticks));
}

#[test]
fn once_the_boss_is_in_other_monsters_give_time_but_no_gold_or_score() {
    let mut sim =
        Data::dummies(2).set("stage7_map/GoldChance", json!(1)).set("stage7_map/TimeItemChance", json!(1)).start();
    let (coin, time) = (sim.setup().content.items.coin, sim.setup().content.items.time);
    sim.kill(0);
    let (coins, score) = (sim.lying(coin), sim.tally().score);
    assert!(coins > 0 && score > 0);

    sim.summon_boss();
    let left = sim.clock().left;
    assert!(announces_time(&sim.kill(1)));
    assert!(sim.clock().left > left);
    assert_eq!((sim.lying(time), sim.lying(coin), sim.tally().score, sim.tally().gold), (2, coins, score, 0));
}

#[test]
fn stage_3_cannot_be_cleared_without_gaining_time() {
    let clears = |library: &Library| {
        let trials = on_every_core(20, |run| play(enter(library, 3, u64::from(run)), Level::Expert, |_, _| {}));
        trials.iter().filter(|trial| trial.outcome == Outcome::Cleared).count()
    };
    let timeless = Data::stock()
        .set("items/Items/time/Then", json!([{ "Do": "Time", "Seconds": 0 }]))
        .set("items/Items/gold/Then", json!([{ "Do": "Gold", "Amount": 10 }]))
        .set("rules/Clock/ComboTime", json!(0));
    assert_eq!(clears(&timeless.load()), 0);
    assert!(clears(&STOCK) > 0);
}
