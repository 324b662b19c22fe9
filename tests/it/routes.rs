//! A run's routes: doors, trophies, twists, stalls, camps, the loop, and what each of the first runs brings.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use starfeather::bot::{Level, play, play_run};
use starfeather::content::{Ingredient, LAST_RUN, Library, ticks};
use starfeather::map::{Distances, cell_of};
use starfeather::profile::{Answer, Character, CharacterAction, Loadout, Outcome};
use starfeather::replay::Recording;
use starfeather::sim::{Bargain, Button, Command, Door, DoorReward, Event, Goods, Sim};

use crate::folder::Folder;
use crate::scene::{Data, STOCK, Scene};
use crate::things::thing;
use crate::variety::loadout;

/// A stage of a route, for a loadout file.
pub fn at_place(library: &Library, place: &str, mut file: Value, seed: u64) -> Sim {
    file["Route"]["Place"] = json!(place);
    let stage = library.stage_at(library.content.rules.routes.places.find(place).unwrap()).unwrap();
    Sim::new(library.content.clone(), stage.clone(), seed, &loadout(file, library))
}

fn doors(sim: &Sim) -> Vec<Door> {
    sim.all::<Door>().copied().collect()
}

fn beat_boss(sim: &mut Sim) {
    sim.player_mut().invulnerable = 100_000;
    sim.summon_boss();
    sim.kill(sim.boss_slot());
    sim.wait(2);
}

fn leave_by(sim: &mut Sim, door: Door) {
    sim.quest_mut().taken = sim.quest().pieces;
    sim.wait(2);
    sim.put_player(door.at);
    sim.wait(3);
    assert_eq!(sim.outcome(), Some(Outcome::Cleared));
}

#[test]
fn each_step_has_two_stages_and_the_first_three_have_40_30_and_10_seconds_on_every_route() {
    let routes = &STOCK.content.rules.routes;
    for (step, clock) in (1..=6).zip([Some(40.0), Some(30.0), Some(10.0), None, None, None]) {
        let stages = Vec::from_iter(routes.places_at(step, LAST_RUN).map(|place| STOCK.stage_at(place).unwrap()));
        assert_eq!(stages.len(), 2);
        assert!(stages[0].map.theme != stages[1].map.theme && stages[0].boss.image != stages[1].boss.image);
        assert!(stages.iter().all(|stage| clock.is_none_or(|clock| stage.map.clock == ticks(clock))));
    }
    for seed in 1..=6 {
        play(at_place(&STOCK, "market", json!({}), seed), Level::Expert, |_, sim| {
            assert_eq!(sim.lying(STOCK.content.items.time), 0);
        });
    }
}

#[test]
fn check_counts_what_there_is() {
    let report: Value = serde_json::from_str(&Folder::empty().run("check --json").exits(0).out).unwrap();
    let counts =
        json!({ "stages": 12, "bosses": 12, "species": 25, "weapons": 18, "boons": 60, "synergies": 15, "twists": 10 });
    assert_eq!(report["counts"], counts);
}

#[test]
fn two_doors_lead_to_the_two_next_stages_and_the_better_is_further() {
    let routes = &STOCK.content.rules.routes;
    for (place, seed) in routes.places.ids().flat_map(|place| (1..=8).map(move |seed| (place, seed))) {
        let (name, step) = (routes.places.name(place), routes.places[place].number);
        let sim = at_place(&STOCK, name, json!({}), seed);
        if step == 6 {
            assert_eq!((doors(&sim).len(), sim.exits().count()), (0, 1));
            continue;
        }
        let [near, far] = doors(&sim)[..] else { panic!("{name}, seed {seed}") };
        let layout = &sim.setup().layout;
        let from_boss = Distances::from(&layout.walls, layout.boss);
        assert!(from_boss.to(cell_of(near.at)).unwrap() <= from_boss.to(cell_of(far.at)).unwrap());
        assert!([near, far].iter().all(|door| layout.is_firm(cell_of(door.at))));
        assert!(near.leads_to.place != far.leads_to.place && routes.places[far.leads_to.place].number == step + 1);
        assert!(matches!(near.reward, Some(DoorReward::Sand(_) | DoorReward::Gold(_) | DoorReward::Skill(_))));
        assert!(matches!(far.reward, Some(DoorReward::Boons(..) | DoorReward::Weapon(_))));
        assert_eq!(near.leads_to.twist, None);
    }
}

#[test]
fn a_door_gives_what_it_shows() {
    let (content, mut kinds) = (&STOCK.content, BTreeSet::new());
    for (seed, side) in (1..=14).flat_map(|seed| [(seed, 0), (seed, 1)]) {
        let mut sim = at_place(&STOCK, "cellar", json!({}), seed);
        beat_boss(&mut sim);
        let (door, gold) = (doors(&sim)[side], sim.tally().gold);
        leave_by(&mut sim, door);
        let now = &sim.player().loadout;
        assert_eq!(now.leg, Some(door.leads_to));
        let (kind, is_given) = match door.reward.unwrap() {
            DoorReward::Boons(family, count) => {
                let offer = now.boons_on_offer(seed, content);
                let is_of_family = offer.iter().all(|&boon| content.level_up.boons[boon].family == family);
                ("boons", now.boons_owed(content) >= count && !offer.is_empty() && is_of_family)
            }
            DoorReward::Weapon(weapon) => {
                ("weapon", now.weapon == weapon && now.spare == Some(sim.setup().loadout.weapon))
            }
            DoorReward::Sand(sand) => ("sand", sim.clock().sand >= sim.clock().left + sand),
            DoorReward::Gold(more) => ("gold", sim.tally().gold >= gold + more),
            DoorReward::Skill(skill) => ("skill", now.skills.iter().flatten().any(|known| known.skill == skill)),
            other => panic!("{other:?}"),
        };
        assert!(is_given, "{door:?}");
        kinds.insert(kind);
    }
    assert_eq!(kinds.len(), 5);
}

#[test]
fn a_boss_drops_two_trophies_and_stops_the_clock_and_only_one_can_be_taken() {
    let mut sim = at_place(&STOCK, "cellar", json!({}), 1);
    let trophies = |sim: &Sim| {
        Vec::from_iter(sim.all::<Bargain>().filter(|it| it.is_trophy && it.is_on_sale()).map(|it| (it.at, it.goods)))
    };
    assert_eq!(trophies(&sim), []);
    beat_boss(&mut sim);
    let [(at, Goods::Boon(boon)), (_, Goods::Weapon(_))] = trophies(&sim)[..] else { panic!("{:?}", trophies(&sim)) };
    let left = sim.clock().left;
    sim.wait(ticks(2.0));
    sim.put_player(at);
    sim.tap(Button::Interact);
    assert!(sim.clock().left >= left);
    assert_eq!((&sim.player().loadout.boons[..], trophies(&sim)), (&[boon][..], vec![]));
}

#[test]
fn every_twist_changes_a_stage() {
    let (twists, routes) = (&STOCK.content.rules.twists, &STOCK.content.rules.routes);
    for id in twists.ids() {
        let place = routes.places_at((*twists[id].steps.start()).max(2), 1).next().unwrap();
        let [plain, twisted] = [None, Some(twists.name(id))].map(|twist| {
            Vec::from_iter((1..=2).map(|seed| {
                let sim = at_place(&STOCK, routes.places.name(place), json!({ "Route": { "Twist": twist } }), seed);
                let darkness = sim.darkness();
                let trial = play(sim, Level::Average, |_, _| {});
                (darkness, trial.ticks, trial.score, trial.seconds_left)
            }))
        });
        assert_ne!(plain, twisted, "{}", twists.name(id));
    }
}

#[test]
fn under_the_backward_twist_a_kill_winds_the_clock_back_and_when_grounded_she_cannot_flap() {
    let under = |twist: &str| Data::dummies(1).start_with(json!({ "Route": { "Place": "sewer", "Twist": twist } }));
    let mut sim = under("backward");
    sim.wait(ticks(5.0));
    assert!(sim.clock().left < ticks(292.0));
    sim.monster_mut(0).hp = 1.0;
    sim.put_ahead(0, 3.0);
    sim.tap(Button::Fire);
    sim.until(|sim| !sim.monster(0).is_alive());
    let left = sim.clock().left;
    sim.wait(20);
    assert_eq!(sim.clock().left, left + 20);
    assert!(sim.tap(Button::Flap).contains(&Event::Flapped));
    let mut sim = under("grounded");
    assert!(![sim.tap(Button::Flap), sim.wait(10)].concat().contains(&Event::Flapped));
}

fn at_stall(name: &str) -> Sim {
    let stall = thing("Bargain", "stall", [9, 10], json!({ "Stall": name }));
    Data::dummies(1).set("stage7_map/Layouts/0/Things", json!([stall])).start()
}

#[test]
fn the_market_sells_seconds_for_gold_and_the_scales_a_boon_for_health_but_never_the_last() {
    let mut sim = at_stall("seconds");
    assert!(sim.tap(Button::Interact).contains(&Event::Refused));
    while sim.tally().gold < 30 {
        sim.give("gold");
    }
    sim.wait(ticks(30.0));
    let (gold, left) = (sim.tally().gold, sim.clock().left);
    sim.tap(Button::Interact);
    assert_eq!(sim.tally().gold, gold - 30);
    assert!(sim.clock().left > left + ticks(5.0));

    let mut sim = at_stall("scales");
    let most = sim.player().hp;
    sim.player_mut().hp = 0.3 * most;
    assert!(sim.tap(Button::Interact).contains(&Event::Refused));
    sim.player_mut().hp = most;
    sim.tap(Button::Interact);
    assert_eq!((sim.player().hp, sim.player().loadout.gifts), (most - (0.35 * most).round(), 1));
}

#[test]
fn a_captive_costs_seconds_and_counts_as_freed_and_a_gamble_goes_both_ways() {
    let mut sim = at_stall("captive");
    sim.tap(Button::Interact);
    assert_eq!((sim.tally().rescues, sim.clock().paid), (1, ticks(4.0)));
    let gambler = Goods::Stall(STOCK.content.rules.stalls.find("gambler").unwrap());
    let outcomes = BTreeSet::from_iter((1..=60).filter_map(|seed| {
        let mut sim = at_place(&STOCK, "cellar", json!({}), seed);
        let at = sim.all::<Bargain>().find(|it| it.goods == gambler)?.at;
        sim.put_player(at);
        let events = sim.tap(Button::Interact);
        Some((sim.player().loadout.gifts, events.contains(&Event::AmbushCalled)))
    }));
    assert_eq!(outcomes, BTreeSet::from([(0, true), (1, false)]));
}

#[test]
fn a_first_run_has_the_stock_stages_and_one_exit_and_each_of_the_next_nine_brings_something() {
    let content = &STOCK.content;
    let mut newcomer = Character::new("Nari", 1, content);
    let (trial, _) = play_run(&mut newcomer, Default::default(), 2, Level::Expert, &STOCK).unwrap();
    assert_eq!(trial.route, ["1", "2", "3", "4", "5", "6"]);
    assert_eq!(doors(&at_place(&STOCK, "cellar", json!({ "Run": 1 }), 1)).len(), 1);
    assert_eq!(newcomer.run_number(content), 2);
    assert!((2..=10).all(|run| !STOCK.novelties(run, starfeather::text::Lang::En).is_empty()));
}

#[test]
fn after_the_ending_the_same_build_goes_round_again_against_a_harder_world() {
    let content = &STOCK.content;
    let (mut her, trial, report) = (1..)
        .find_map(|seed| {
            let mut her = Character::with_loadout(&Loadout::fresh(content), 1, content);
            let (trial, report) = play_run(&mut her, Default::default(), seed, Level::Expert, &STOCK)?;
            (trial.outcome == Outcome::Cleared).then_some((her, trial, report))
        })
        .unwrap();
    assert!(trial.route.len() == 6 && trial.bosses.len() == 6 && trial.choices >= 12, "{trial:?}");
    assert!(her.fly_on(&report, content) && !her.fly_on(&report, content));
    let again = her.loadout(content);
    assert_eq!((again.boons.len(), again.leg.unwrap().lap, again.cleared), (trial.boons.len(), 1, 6));
    let boss = |loadout: &Loadout| {
        let mut sim = Sim::new(content.clone(), STOCK.stages[&1].clone(), 1, loadout);
        sim.summon_boss();
        sim.boss().most_hp
    };
    assert!(boss(&again) > 2.0 * boss(&Loadout::fresh(content)));
}

#[test]
fn each_camp_has_other_goods_and_sells_one_boon() {
    let content = &STOCK.content;
    let at_camp = |stage| {
        let mut her = Character::with_loadout(&Loadout::fresh(content), 1, content);
        her.depart(Default::default(), 5, stage, content);
        her.take_the_routes(content);
        her
    };
    let stocks = [2, 3, 4].map(|stage| at_camp(stage).camp_stock(content));
    assert!(stocks[0] != stocks[1] && stocks[1] != stocks[2] && stocks.iter().all(|stock| stock.len() == 4));
    let (mut her, good) = (at_camp(2), stocks[0][3]);
    her.gold = good.price - 1;
    assert_eq!(her.attempt(CharacterAction::BuyAtCamp(3), content), Answer::NotEnoughGold);
    her.gold = good.price;
    assert_eq!(her.attempt(CharacterAction::BuyAtCamp(3), content), Answer::Bought);
    assert!(her.gold == 0 && her.loadout(content).has(good.what) && her.loadout(content).boons_owed(content) == 0);
    assert!(her.camp_stock(content).iter().all(|good| matches!(good.what, Ingredient::Weapon(_))));
}

#[test]
fn a_recording_of_any_stage_of_a_route_verifies() {
    let places = &STOCK.content.rules.routes.places;
    for place in places.ids() {
        let file = json!({ "SecondWeapon": "mirror", "Cleared": 1, "Route": { "Twist": "elites" } });
        let sim = at_place(&STOCK, places.name(place), file, 3);
        let mut recording = Recording::begin(&sim);
        play(sim, Level::Expert, |command: Command, sim| recording.add(command, sim));
        assert_eq!(Recording::from_bytes(&recording.to_bytes()).unwrap().verify(&STOCK), Ok(()));
    }
}

#[test]
fn a_whole_file_that_does_not_ask_for_the_built_in_pack_plays_without_it() {
    let boons = |library: Library| (library.content.level_up.boons.ids().len(), library.built_in.is_some());
    assert_eq!(boons(Data::stock().set("levelup/Choices", json!(2)).load()), (60, true));
    assert_eq!(boons(Data::stock().set("levelup/WithBuiltInPack", json!(false)).load()), (38, false));
}
