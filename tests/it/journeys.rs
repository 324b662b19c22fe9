//! A character in town and beyond the gate: levels, the inn, runs and expeditions.

use std::collections::{BTreeMap, BTreeSet};

use starfeather::bot::{Level, play_run, shop};
use starfeather::content::{Dungeon, Id};
use starfeather::profile::{Answer, Character, CharacterAction, Report, SkyProgress, Tally, Venture};
use starfeather::replay::Recording;
use starfeather::sim::{Button, Choice, Command, Sim};

use crate::folder::Folder;
use crate::scene::{STOCK, Scene, enter};
use crate::shop::{GEAR, UNKNOWN, buy, fresh, owning, stock, worn};

fn dungeon(id: &str) -> Id<Dungeon> {
    stock().rules.dungeons.find(id).unwrap()
}

/// At the first stage of a run on easy, with seed 7.
fn departed(mut her: Character) -> Character {
    her.depart(dungeon("easy"), 7, 1, stock());
    her
}

fn next_stage(her: &mut Character) -> Sim {
    let run = her.enter_stage(stock()).unwrap();
    Sim::new(STOCK.content.clone(), STOCK.stages[&run.stage].clone(), run.seed, &run.loadout)
}

fn found(gold: u32) -> Tally {
    Tally { gold, score: 1000, played: 600, ..Tally::default() }
}

fn win(her: &mut Character, id: &str) -> Report {
    her.depart(dungeon(id), 7, 1, stock());
    her.clear_stage(&found(0), None, stock()).unwrap()
}

/// The same expedition under 2,000 seeds.
fn expeditions(her: &Character, id: &str) -> Vec<Report> {
    let lucky = |luck| Character { luck, expeditions: BTreeMap::from([(id.to_owned(), 1)]), ..her.clone() };
    (0..2000).map(|luck| lucky(luck).send_expedition(dungeon(id), stock()).unwrap()).collect()
}

fn costs(reports: &[Report]) -> BTreeSet<u32> {
    reports.iter().filter(|report| report.cleared).map(|report| report.health[0] - report.health[1]).collect()
}

#[test]
fn a_new_character_is_a_level_1_warrior_with_1500_gold_and_two_items() {
    let her = fresh();
    assert_eq!((her.name.as_str(), her.class.as_str()), ("은비", "warrior"));
    assert_eq!((her.level, her.health, her.gold, her.inventory.stacks().len()), (1, 100, 1500, 2));
    assert_eq!(worn(&her), ["trainee_armour", "old_sword"]);
    assert_eq!(her.ratings(stock()), ["12 (+2)", "10 (+5)"]);
    assert_eq!(owning(&[]).ratings(stock()), ["10", "5"]);
}

#[test]
fn leaving_level_l_takes_l_clears_of_runs_or_expeditions() {
    let (mut her, mut levels) = (fresh(), Vec::new());
    for _ in 0..5 {
        levels.push(win(&mut her, "easy").level[1]);
        levels.push(her.send_expedition(dungeon("easy"), stock()).unwrap().level[1]);
    }
    assert_eq!(levels, [2, 2, 3, 3, 3, 4, 4, 4, 4, 5]);
}

#[test]
fn each_level_gives_half_a_point_of_attack_and_one_of_defence_in_a_stage_too() {
    let mut her = departed(Character { level: 4, ..fresh() });
    assert_eq!(her.ratings(stock()), ["13.5 (+2)", "13 (+5)"]);
    let stats = next_stage(&mut her).player().build.stats;
    assert_eq!((stats.attack, stats.defence), (13.5, 13.0));
}

#[test]
fn rest_costs_500_gold_for_full_health() {
    for (gold, health, wanted) in [
        (500, 1, (Answer::Rested, 0, 100)),
        (499, 1, (Answer::NotEnoughGold, 499, 1)),
        (500, 100, (Answer::FullHealth, 500, 100)),
    ] {
        let mut her = Character { gold, health, ..fresh() };
        assert_eq!((her.attempt(CharacterAction::Rest, stock()), her.gold, her.health), wanted);
    }
}

#[test]
fn health_carries_into_a_run_but_nobody_leaves_town_with_less_than_half() {
    for (health, wanted) in [(1, 50.0), (49, 50.0), (73, 73.0)] {
        assert_eq!(next_stage(&mut departed(Character { health, ..fresh() })).player().hp, wanted);
    }
}

#[test]
fn a_reward_grows_by_a_random_attack_to_twice_attack_percent() {
    for (id, level, least, most) in
        [("easy", 1, 1100, 1200), ("normal", 1, 1870, 2040), ("hard", 1, 2750, 3000), ("easy", 21, 1200, 1400)]
    {
        let reward = |luck| win(&mut Character { luck, level, ..owning(&[]) }, id).reward;
        let rewards: BTreeSet<u32> = (0..500).map(reward).collect();
        let (first, last) = (*rewards.first().unwrap(), *rewards.last().unwrap());
        assert!((least..least + 10).contains(&first) && (most - 10..=most).contains(&last), "{id}: {first}, {last}");
    }
}

#[test]
fn an_expedition_fails_40_percent_of_the_time_below_a_defence_of_5_11_or_17_and_never_at_it() {
    assert_eq!(["easy", "normal", "hard"].map(|id| stock().rules.dungeons[dungeon(id)].defence), [5.0, 11.0, 17.0]);
    // With no armour, her defence is her level and 4.
    for (id, level, wanted) in
        [("normal", 6, 720..880), ("normal", 7, 0..1), ("hard", 12, 720..880), ("hard", 13, 0..1)]
    {
        let reports = expeditions(&Character { level, ..owning(&[]) }, id);
        let failures = reports.iter().filter(|report| !report.cleared).count();
        assert!(wanted.contains(&failures), "{failures} of 2,000 on {id} at level {level}");
    }
}

#[test]
fn a_failed_expedition_halves_health_and_only_a_clear_pays() {
    for report in expeditions(&Character { health: 80, ..fresh() }, "hard") {
        assert_eq!(report.gold, [1500, 1500 + report.reward]);
        if report.cleared {
            assert!((2800..=3100).contains(&report.reward), "{report:?}");
        } else {
            assert_eq!((report.reward, report.health, report.level), (0, [80, 40], [1, 1]));
        }
    }
}

#[test]
fn an_expedition_costs_20_to_35_health_less_the_defence_over_the_recommended_and_never_heals() {
    for (id, level, wanted) in [("easy", 1, 20..=35), ("easy", 6, 15..=30), ("normal", 1, 26..=41), ("easy", 31, 0..=5)]
    {
        let reports = expeditions(&Character { level, health: 80, ..owning(&[]) }, id);
        assert_eq!(costs(&reports), wanted.collect::<BTreeSet<u32>>(), "{id} at level {level}");
    }
}

#[test]
fn an_expedition_leaves_at_least_1_health() {
    assert!(expeditions(&Character { health: 1, ..fresh() }, "hard").iter().all(|report| report.health == [1, 1]));
}

#[test]
fn each_win_earns_one_expedition_there_or_somewhere_easier() {
    let goes = |her: &mut Character, id: &str| her.send_expedition(dungeon(id), stock()).is_some();
    let mut her = fresh();
    assert!(!goes(&mut her, "easy"));
    assert_eq!(her, fresh());
    for id in ["normal", "easy", "normal"] {
        win(&mut her, id);
    }
    let tried = ["hard", "easy", "normal", "easy", "easy"].map(|id| goes(&mut her, id));
    assert_eq!(tried, [false, true, true, true, false]);
}

#[test]
fn a_defeat_keeps_gear_items_memories_and_half_the_gold_found() {
    let mut her = departed(fresh());
    assert_eq!((her.clear_stage(&found(200), Some(2), stock()), her.gold), (None, 1700));
    let report = her.give_up(Some(&found(100)), stock()).unwrap();
    assert_eq!((report.cleared, report.reward, report.gold), (false, 0, [1500, 1650]));
    let painter = SkyProgress { memories: stock().gallery.memories_for(1), ..SkyProgress::default() };
    let (journal, guide) = (her.journal.clone(), her.guide.clone());
    assert_eq!(her, Character { gold: 1650, painter, journal, guide, ..fresh() });
}

#[test]
fn results_show_health_and_gold_before_and_after_with_the_score_times_and_seed() {
    let mut her = departed(Character { health: 90, ..fresh() });
    her.clear_stage(&found(200), Some(2), stock());
    her.health = 35;
    let report = her.clear_stage(&found(100), None, stock()).unwrap();
    assert_eq!((report.health, report.gold, report.level), ([90, 35], [1500, 1800 + report.reward], [1, 2]));
    assert_eq!((her.gold, her.run), (report.gold[1], None));
    let Venture::Run { journey, gold_lost, cast_out } = report.venture else { panic!("it was a run") };
    assert!(!cast_out);
    assert_eq!((journey.score, journey.times, journey.seed, gold_lost), (2000, vec![600, 600], 7, 0));
}

#[test]
fn leaving_in_the_middle_of_a_stage_counts_a_retry_and_leaving_at_a_camp_does_not() {
    let mut her = departed(fresh());
    assert_eq!([(); 3].map(|()| her.enter_stage(stock()).unwrap().retries), [0, 1, 2]);
    her.clear_stage(&found(0), Some(2), stock());
    assert_eq!(her.enter_stage(stock()).map(|run| (run.stage, run.retries)), Some((2, 2)));
}

#[test]
fn three_potions_of_a_kind_go_into_a_stage_and_those_found_come_out_even_to_a_full_inventory() {
    let ids = [vec!["health_potion"; 5], vec![UNKNOWN; 15]].concat();
    let mut her = departed(Character { health: 60, ..owning(&ids) });
    let mut sim = next_stage(&mut her);
    assert_eq!(sim.carried().potions, [3, 0]);
    sim.tap(Button::HealthPotion);
    sim.give("mana_potion");
    let mut sober = her.clone();
    her.follow([3, 0], &sim.carried(), stock());
    assert_eq!((her.health, ["health_potion", "mana_potion"].map(|id| her.inventory.count(id))), (80, [4, 1]));
    // With no potion drunk, no slot comes free.
    sober.follow([2, 0], &sim.carried(), stock());
    assert_eq!(["health_potion", "mana_potion", UNKNOWN].map(|id| sober.inventory.count(id)), [5, 1, 15]);
}

#[test]
fn owning_all_six_pieces_of_gear_takes_at_least_six_won_runs_even_with_expeditions() {
    let mut her = fresh();
    let wins = (1..=20_u32).find(|_| {
        her.gold += 1000;
        win(&mut her, "hard");
        her.send_expedition(dungeon("hard"), stock()).unwrap();
        GEAR.map(|gear| buy(&mut her, gear.0))
            .iter()
            .all(|answer| matches!(answer, Answer::Bought | Answer::AlreadyOwned))
    });
    assert!(wins.is_some_and(|wins| wins >= 6), "{wins:?}");
}

#[test]
fn gear_changed_and_a_scroll_read_in_a_stage_take_no_time_and_are_recorded() {
    let (axe, iron) =
        (stock().weapons.all.find("bronze_axe").unwrap(), stock().items.armours.find("iron_armour").unwrap());
    let ice = stock().skills.find("ice").unwrap();
    let wield = Choice::Wield(axe.index() as u16);
    let mut sim = enter(&STOCK, 1, 1);
    let mut recording = Recording::begin(&sim);
    let mut play = |sim: &mut Sim, choice: Option<Choice>, ticks: u32| {
        let command = Command { choice, ..Command::default() }.with(Button::Fire);
        for _ in 0..ticks {
            sim.step(command);
            recording.add(command, sim);
        }
        (sim.clock().left, sim.player().build.stats.attack, sim.player().build.stats.defence)
    };
    let (left, ..) = play(&mut sim, None, 20);
    assert_eq!(play(&mut sim, Some(wield), 1), (left, 15.0, 10.0));
    assert_eq!(play(&mut sim, Some(Choice::Wear(None)), 1), (left, 15.0, 5.0));
    assert_eq!(play(&mut sim, Some(Choice::Wear(Some(iron.index() as u16))), 1), (left, 15.0, 14.0));
    assert_eq!(play(&mut sim, Some(Choice::Read(ice.index() as u16)), 1), (left, 15.0, 14.0));
    assert_eq!(sim.carried().skills[0].map(|known| (known.skill, known.level)), Some((ice, 1)));
    assert_ne!(play(&mut sim, None, 40).0, left);

    let mut reopened = Recording::from_bytes(&recording.to_bytes()).unwrap();
    assert_eq!((&reopened, reopened.verify(&STOCK)), (&recording, Ok(())));
    reopened.commands.iter_mut().find(|held| held.4 == Some(wield)).unwrap().4 = Some(Choice::Decline);
    assert_eq!(reopened.verify(&STOCK).unwrap_err().key, "replay-differs");
}

#[test]
fn a_bot_buys_and_wears_better_gear_then_potions_and_a_scroll() {
    let mut her = Character { gold: 3000, ..fresh() };
    shop(&mut her, stock());
    assert_eq!(worn(&her), ["trainee_armour", "bronze_axe"]);
    assert_eq!((her.inventory.count("health_potion"), her.skills.len()), (3, 1));
}

#[test]
fn a_bot_shops_once_it_reaches_a_camp() {
    let played = |level: Level, seed: u64| {
        let mut her = fresh();
        let (trial, _) = play_run(&mut her, dungeon("easy"), seed, level, &STOCK).unwrap();
        (trial.stage > 1, worn(&her).contains(&"bronze_axe"))
    };
    assert_eq!(played(Level::Idle, 1), (false, false));
    assert_eq!((1..=5).map(|seed| played(Level::Expert, seed)).find(|run| run.0), Some((true, true)));
}

#[test]
fn simulating_all_stages_plays_whole_runs_of_the_named_dungeon_the_same_way_each_time() {
    let folder = Folder::empty();
    let run = |flags: &str| folder.run(&format!("simulate --stage all --bot expert --runs 3 --json {flags}")).exits(0);
    let (easy, hard) = (run(""), run("--dungeon hard"));
    assert_eq!(easy, run("--dungeon easy"));
    assert_ne!(easy.json()["results"][0]["hash"], hard.json()["results"][0]["hash"]);
    let report = easy.json();
    let results = report["results"].as_array().unwrap();
    assert_eq!(results.len(), 3);
    assert!(results.iter().any(|result| result["stage"] != 1), "{report:#}");
    assert!(results.iter().all(|result| result["outcome"] != "cleared" || result["stage"] == 6), "{report:#}");
}

#[test]
fn a_simulation_of_all_stages_cannot_be_recorded() {
    let folder = Folder::empty();
    folder.run("simulate --stage all --runs 1 --record run.json").exits(2);
    assert!(!folder.path().join("run.json").exists());
}
