//! Vows, being cast out, and the choice of home or the sky.

use serde_json::json;
use starfeather::content::Id;
use starfeather::profile::{Answer, Character, CharacterAction, SkyProgress, Tally, Venture};

use crate::saves::fixture;
use crate::scene::Data;
use crate::shop::{fresh, stock};
use crate::stars::{draw, sky, starry};

const VOWS: [&str; 3] = ["new", "true", "whole"];

fn swear(her: &mut Character, vow: &str) -> Answer {
    her.attempt(CharacterAction::Swear(stock().rules.vows.find(vow).unwrap()), stock())
}

/// At the first stage of a run.
fn sworn(vow: &str) -> Character {
    let mut her = Character::new("Eunbi", 0, stock());
    assert_eq!(swear(&mut her, vow), Answer::Chosen);
    her.depart(Id::default(), 7, 1, stock());
    her
}

/// Clears the stage that she is at, finding 100 gold in it.
fn clear(her: &mut Character) {
    let next = her.enter_stage(stock()).unwrap().stage + 1;
    assert_eq!(her.clear_stage(&Tally { gold: 100, ..Tally::default() }, Some(next), stock()), None);
}

/// At the camp after the dungeon, with the reward that it paid.
fn below_the_sky() -> (Character, u32) {
    let mut her = sworn("new");
    for _ in 0..3 {
        assert!(!her.may_retire() && her.runs_won() == 0);
        clear(&mut her);
    }
    let reward = her.run.as_ref().unwrap().reward.unwrap();
    assert!(reward > 0 && her.gold == fresh().gold + 300 + reward && her.runs_won() == 1);
    (her, reward)
}

#[test]
fn the_vows_allow_any_number_of_retries_three_or_none() {
    let tries = VOWS.map(|vow| {
        let mut her = sworn(vow);
        (0..20).filter(|_| her.enter_stage(stock()).is_some()).count()
    });
    assert_eq!(tries, [20, 4, 1]);
}

#[test]
fn a_vow_and_its_retries_hold_for_the_whole_run() {
    let mut her = sworn("true");
    her.enter_stage(stock()).unwrap();
    clear(&mut her);
    assert!(swear(&mut her, "new").is_refusal());
    assert_eq!((her.enter_stage(stock()).unwrap().stage, her.retries_left(stock())), (2, Some(2)));
}

#[test]
fn a_stricter_vow_earns_more_score_and_gold() {
    let vows = &stock().rules.vows;
    let bonuses = VOWS.map(|vow| vows[vows.find(vow).unwrap()].bonus);
    assert!(bonuses[0] < bonuses[1] && bonuses[1] < bonuses[2], "{bonuses:?}");
    for (vow, bonus) in VOWS.into_iter().zip(bonuses) {
        let (mut her, mut sim) = (sworn(vow), starry(Data::dummies(1)).start_with(json!({ "Vow": vow })));
        clear(&mut her);
        draw(&mut sim, 0);
        let wanted = [100, sky().stars.score].map(|plain: u32| (plain as f32 * bonus).round() as u32);
        assert_eq!([her.gold - fresh().gold, sim.tally().score], wanted, "{vow}");
    }
}

#[test]
fn out_of_retries_she_is_cast_out_and_her_name_counts_it() {
    for (vow, cast, titles) in [("whole", true, ["Eunbi 1", "Eunbi 2"]), ("true", false, ["Eunbi", "Eunbi"])] {
        let mut her = sworn(vow);
        for title in titles {
            her.enter_stage(stock()).unwrap();
            let report = her.give_up(Some(&Tally::default()), stock()).unwrap();
            assert!(matches!(report.venture, Venture::Run { cast_out, .. } if cast_out == cast), "{report:?}");
            assert_eq!(her.title(), title);
            her.depart(Id::default(), 7, 1, stock());
        }
    }
}

#[test]
fn the_reward_is_banked_at_stage_3_and_going_home_then_is_free() {
    let (mut her, reward) = below_the_sky();
    let gold = her.gold;
    let report = her.give_up(None, stock()).unwrap();
    assert_eq!((report.cleared, report.reward, her.gold, her.run.is_none()), (true, reward, gold, true));
}

#[test]
fn a_defeat_in_the_sky_costs_a_share_of_the_gold_found_and_keeps_the_reward() {
    let (mut her, reward) = below_the_sky();
    clear(&mut her);
    her.enter_stage(stock()).unwrap();
    let report = her.give_up(Some(&Tally::default()), stock()).unwrap();
    let kept = (400.0 * stock().town.defeat_keeps) as u32;
    assert_eq!((report.cleared, report.reward, her.runs_won()), (true, reward, 1));
    assert_eq!(her.gold, fresh().gold + kept + reward);
}

#[test]
fn a_save_from_before_the_sky_opens_with_the_new_fields_at_their_start() {
    let mut her = fixture();
    assert_eq!((&her.painter, her.title()), (&SkyProgress::default(), her.name.clone()));
    assert_eq!(her.run.as_ref().map(|run| (run.stars, run.reward)), Some((0, None)));
    assert_eq!(her.retries_left(stock()), None);
    let loadout = her.enter_stage(stock()).unwrap().loadout;
    assert!(!loadout.hard_planets && loadout.upgrades.iter().all(|&level| level == 0));
}
