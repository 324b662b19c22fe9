//! Sand: where it comes from, what it buys, and overtime. And the gentle clock, and two loopholes that are closed.

use serde_json::{Value, json};
use starfeather::content::{Counter, Ticks, ticks};
use starfeather::game::{Request, Screen, TownRequest};
use starfeather::map::centre_of;
use starfeather::profile::{Answer, Character, CharacterAction, Dial, Outcome, Purchase, Settings, Tally};
use starfeather::replay::Recording;
use starfeather::sim::{Event, Life, Sim};
use starfeather::ui::MenuCommand;

use crate::folder::Folder;
use crate::hands::Hand;
use crate::rig::{Rig, Setup};
use crate::scene::{Data, STOCK, Scene, count};

/// Puts the player in an open exit, with so long on the clock.
fn arrive(sim: &mut Sim, left: Ticks) {
    let boss = sim.boss_slot();
    sim.monster_mut(boss).life = Life::Fled;
    let quest = sim.quest_mut();
    quest.taken = quest.pieces;
    (sim.clock_mut().started, sim.clock_mut().left) = (true, left + 1);
    sim.put_player(centre_of(sim.setup().layout.exit));
}

fn at_camp(sand: f32) -> Character {
    let mut her = Character::new("Eunbi", 1, &STOCK.content);
    her.depart(Default::default(), 5, 2, &STOCK.content);
    her.run.as_mut().unwrap().sand = ticks(sand);
    her
}

fn buy(her: &mut Character, purchase: Purchase) -> (Answer, u32) {
    (her.attempt(CharacterAction::BuyWithSand(purchase), &STOCK.content), her.run.as_ref().unwrap().sand / 60)
}

/// A new character on the results of stage 1, with 30 s of sand and half her health.
fn cleared(saves: &Folder, gentle_clock: u32) -> Rig {
    let data = Data::stock().set("rules/Score/SecondLeftXP", json!(0)).folder();
    let mut rig = Rig::launch(Setup { saves: Some(saves), data: Some(&data), ..Setup::default() });
    rig.app.world_mut().resource_mut::<Settings>().turn(Dial::GentleClock, gentle_clock);
    rig.begin_as("Eunbi");
    rig.send(TownRequest::Depart(Default::default()));
    rig.frames(4);
    rig.sim_mut().player_mut().hp = 50.0;
    arrive(rig.sim_mut(), ticks(30.0));
    crate::runs::see_results(&mut rig);
    rig
}

#[test]
fn the_seconds_at_the_exit_become_sand_up_to_the_most_and_without_the_key_none() {
    for (data, before, after) in [
        (Data::dummies(1), 10, 35.0),
        (Data::dummies(1), 50, 60.0),
        (Data::dummies(1).set("rules/Hourglass", Value::Null), 10, 0.0),
    ] {
        let mut sim = data.start_with(json!({ "Sand": before }));
        arrive(&mut sim, ticks(25.0));
        sim.wait(1);
        assert_eq!((sim.outcome(), sim.carried().sand), (Some(Outcome::Cleared), ticks(after)));
    }
}

#[test]
fn at_zero_sand_keeps_the_clock_going_at_double_the_price_and_gains_go_to_the_clock() {
    let mut sim = Data::dummies(1).set("rules/Clock/LastSecondsGain", json!(1)).start_with(json!({ "Sand": 10 }));
    sim.clock_mut().left = ticks(1.0);
    let events = sim.wait(ticks(3.0));
    assert_eq!((count(&events, |event| *event == Event::Overtime), sim.clock().sand), (1, ticks(6.0)));
    sim.give("time");
    assert_eq!((sim.clock().is_in_overtime(), sim.clock().sand), (false, ticks(6.0)));
    sim.until(|sim| sim.outcome().is_some());
    assert_eq!((sim.outcome(), sim.clock().played), (Some(Outcome::TimedOut), ticks(1.0 + 4.0 + 5.0)));
    assert_eq!(sim.tally().sand_burnt, ticks(10.0));
}

#[test]
fn a_coin_in_overtime_spares_sand_and_does_not_begin_overtime_again() {
    let mut sim = Data::dummies(1).start_with(json!({ "Sand": 10 }));
    sim.clock_mut().left = 1;
    let mut events = sim.wait(ticks(1.0));
    events.extend(sim.give("gold"));
    let sand = sim.clock().sand;
    events.extend(sim.wait(10));
    assert!(sim.clock().is_in_overtime() && sim.clock().left > 0 && sim.clock().sand == sand);
    events.extend(sim.wait(ticks(2.0)));
    assert!(sim.clock().sand < sand);
    assert_eq!(count(&events, |event| *event == Event::Overtime), 1);
}

#[test]
fn sand_buys_a_boon_for_15_s_a_new_offer_for_4_and_health_for_8() {
    let content = &STOCK.content;
    let mut her = at_camp(40.0);
    assert_eq!(buy(&mut her, Purchase::NewOffer), (Answer::CannotDoThat, 40));
    assert_eq!(buy(&mut her, Purchase::Health), (Answer::FullHealth, 40));
    assert_eq!(buy(&mut her, Purchase::Boon), (Answer::Poured, 25));
    let first = her.boons_on_offer(content);
    assert_eq!(buy(&mut her, Purchase::NewOffer), (Answer::Poured, 21));
    let second = her.boons_on_offer(content);
    assert!(first.len() == 3 && second.iter().filter(|boon| first.contains(boon)).count() <= 1);
    assert_eq!(her.attempt(CharacterAction::TakeBoon(1), content), Answer::Blessed);
    assert_eq!((her.loadout(content).boons, her.boons_on_offer(content)), (vec![second[1]], vec![]));
    her.health = 30;
    assert_eq!((buy(&mut her, Purchase::Health), her.health), ((Answer::Poured, 13), 70));
    assert_eq!(buy(&mut her, Purchase::Boon), (Answer::NotEnoughSand, 13));
    assert_eq!(Purchase::Boon.price(&her.loadout(content), content), Some(ticks(23.0)));
}

#[test]
fn the_results_sell_with_any_one_device_and_what_is_left_goes_into_the_next_stage() {
    for hand in Hand::ALL {
        let saves = Folder::empty();
        let mut rig = cleared(&saves, 100);
        assert!(rig.shows("Sand: 30 s") && rig.shows("Next clock: 30 s, and 15 s of overtime"), "{:?}", rig.texts());
        assert_eq!(rig.menu().focused(), Some(&MenuCommand::Ask(Request::NextStage)), "a hasty press spends nothing");
        rig.choose(hand, MenuCommand::Run(TownRequest::SpendSand(Purchase::Health)));
        rig.choose(hand, MenuCommand::Run(TownRequest::SpendSand(Purchase::Boon)));
        rig.wait_for(Screen::Boons);
        rig.frames(30);
        rig.choose(hand, MenuCommand::Run(TownRequest::SpendSand(Purchase::NewOffer)));
        rig.choose(hand, MenuCommand::Run(TownRequest::TakeBoon(0)));
        rig.wait_for(Screen::Results);
        rig.frames(30);
        rig.choose(hand, MenuCommand::Ask(Request::NextStage));
        rig.frames(2);
        let player = rig.sim().player();
        assert_eq!(
            (rig.sim().clock().sand, player.loadout.boons.len(), player.hp),
            (ticks(3.0), 1, player.build.stats.hp),
            "by {hand:?}"
        );
    }
}

#[test]
fn sand_outlasts_a_quit_is_spent_at_the_camp_and_comes_back_with_a_retry() {
    let saves = Folder::empty();
    drop(cleared(&saves, 100));
    let mut rig = Rig::launch(Setup { saves: Some(&saves), ..Setup::default() });
    rig.frames(2);
    rig.send(TownRequest::Play(0));
    rig.frames(30);
    assert_eq!(rig.her().run.as_ref().unwrap().clocks[0].0.last(), Some(&300));
    rig.choose(Hand::Mouse, MenuCommand::Run(TownRequest::Visit(5)));
    rig.wait_for(Screen::Hourglass);
    rig.frames(30);
    rig.choose(Hand::Mouse, MenuCommand::Run(TownRequest::SpendSand(Purchase::Health)));
    rig.send(Request::NextStage);
    rig.frames(4);
    (rig.sim_mut().clock_mut().started, rig.sim_mut().clock_mut().left) = (true, 1);
    rig.frames(60);
    assert!(rig.shows("Overtime!") && rig.sim().clock().sand < ticks(21.0));
    rig.send(Request::Retry);
    rig.frames(4);
    assert_eq!(rig.sim().clock().sand, ticks(22.0));
}

#[test]
fn a_run_with_no_character_spends_sand_too() {
    let mut rig = Rig::on_title();
    rig.send(Request::Daily);
    rig.frames(4);
    arrive(rig.sim_mut(), ticks(20.0));
    rig.wait_for(Screen::Results);
    // The door may have added some.
    let left = rig.sim().clock().sand - ticks(15.0);
    rig.send(TownRequest::SpendSand(Purchase::Boon));
    rig.wait_for(Screen::Boons);
    rig.send(TownRequest::TakeBoon(0));
    rig.wait_for(Screen::Results);
    rig.send(Request::NextStage);
    rig.frames(4);
    assert_eq!((rig.sim().clock().sand, rig.sim().player().loadout.boons.len()), (left, 1));
}

#[test]
fn the_gentle_clock_slows_only_the_clock_is_recorded_and_has_its_own_best_score() {
    let saves = Folder::empty();
    let mut rig = cleared(&saves, 50);
    assert_eq!(rig.her().count(Counter::Stages, &STOCK.content), 1, "it locks nothing");
    rig.send(Request::NextStage);
    rig.frames(4);
    let recording = Recording::begin(rig.sim());
    let mut sim = recording.restage(&starfeather::content::Library::open(None)).unwrap();
    (sim.clock_mut().started, sim.player_mut().invulnerable) = (true, 1000);
    sim.wait(120);
    assert_eq!((sim.clock().played, sim.clock().left), (120, ticks(29.0)));

    // Turning it off again does not make the run an ordinary one.
    rig.app.world_mut().resource_mut::<Settings>().turn(Dial::GentleClock, 100);
    rig.frames(1);
    rig.send(Request::Retry);
    rig.frames(4);
    assert_eq!(rig.sim().setup().loadout.gentle_clock, 100);
    rig.sim_mut().player_mut().hp = 0.0;
    rig.wait_for(Screen::Results);
    let score = rig.session().score();
    let records = &rig.game_mut().records;
    assert!(score > 0 && (records.best("easy"), records.best("easy gentle")) == (0, score));
}

#[test]
fn retrying_a_stage_pays_its_shards_only_once() {
    let mut boss_killed = Tally::default();
    boss_killed.counts[Counter::Bosses as usize] = 1;
    let as_released = Data::stock().set("town/ShardsOnceAStage", Value::Null).load();
    for (content, shards) in [(&STOCK.content, [3, 6]), (&as_released.content, [15, 18])] {
        let mut her = at_camp(0.0);
        (0..4).for_each(|_| her.write_up(&boss_killed, content));
        her.clear_stage(&boss_killed, Some(3), content);
        let first = her.spirit.shards;
        her.write_up(&boss_killed, content);
        assert_eq!([first, her.spirit.shards], shards);
    }
}

#[test]
fn gold_spent_at_camp_does_not_dodge_a_defeats_loss() {
    let content = &STOCK.content;
    let found = |gold| Tally { gold, ..Tally::default() };
    let mut her = at_camp(0.0);
    her.clear_stage(&found(600), Some(2), content);
    her.gold = 100;
    her.give_up(None, content);
    assert_eq!((her.gold, her.debt), (0, 200));
    her.gold = 1000;
    her.depart(Default::default(), 6, 1, content);
    her.clear_stage(&found(150), Some(2), content);
    assert_eq!((her.gold, her.debt), (1000, 50), "only what a run earns repays it");
    her.clear_stage(&found(150), Some(3), content);
    assert_eq!((her.gold, her.debt), (1100, 0));
}

#[test]
fn simulate_reports_the_clock_and_each_policy_spends_in_its_own_way() {
    let results = |policy: &str| {
        let flags = format!("simulate --stage all --runs 2 --bot expert --json --policy {policy}");
        Folder::empty().run(&flags).exits(0).json()["results"].as_array().unwrap().clone()
    };
    let sum = |results: &[Value], key: &str| results.iter().map(|result| result[key].as_f64().unwrap()).sum::<f64>();
    let [thrifty, greedy] = ["thrifty", "greedy"].map(results);
    assert!(sum(&thrifty, "bargains") == 0.0 && sum(&greedy, "bargains") >= 6.0);
    assert!(
        sum(&greedy, "sand_spent") > sum(&thrifty, "sand_spent")
            && sum(&greedy, "sand_banked") >= sum(&greedy, "sand_spent")
    );
    for result in thrifty.iter().chain(&greedy) {
        let figure = |key: &str| result[key].as_f64().unwrap();
        let fought = figure("hunt_seconds") + figure("boss_seconds");
        assert!(
            figure("lowest_clock") <= figure("seconds_left") && (0.7..1.0).contains(&(fought * 60.0 / figure("ticks")))
        );
        assert!(
            result["boons"].as_array().unwrap().iter().all(|id| STOCK
                .content
                .level_up
                .boons
                .find(id.as_str().unwrap())
                .is_some())
        );
    }
}
