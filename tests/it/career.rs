//! The long game: boons, shards and what they buy, classes, the arena, achievements, and the town's opening.

use starfeather::bot::{self, Bot, Level};
use starfeather::content::{Counter, Id, Need, Service, Ware, ticks};
use starfeather::profile::{Answer, Character, CharacterAction, News, Outcome, Tally, Venture};
use starfeather::sim::{Command, Sim};

use crate::saves::fixture;
use crate::scene::STOCK;
use crate::shop::{fresh, stock};
use crate::town::dungeon;

fn with_shards(shards: u32) -> Character {
    let mut her = fresh();
    her.spirit.shards = shards;
    her
}

fn at_camp_with_xp(xp: u32, seed: u64) -> Character {
    let mut her = fresh();
    her.depart(Id::default(), seed, 2, stock());
    her.run.as_mut().unwrap().xp = xp;
    her
}

fn bosses(count: u32) -> Tally {
    let mut tally = Tally::default();
    tally.counts[Counter::Bosses as usize] = count;
    tally
}

#[test]
fn each_xp_level_is_one_pick_of_three_and_boons_end_with_the_run() {
    let mut her = at_camp_with_xp(70 + 85 + 99, 7);
    for _ in 0..2 {
        let offer = her.boons_on_offer(stock());
        assert_eq!((offer.len(), her.attempt(CharacterAction::TakeBoon(3), stock())), (3, Answer::CannotDoThat));
        assert_eq!(her.attempt(CharacterAction::TakeBoon(2), stock()), Answer::Blessed);
        assert_eq!(her.loadout(stock()).boons.last(), offer.last());
    }
    assert_eq!(her.attempt(CharacterAction::TakeBoon(0), stock()), Answer::CannotDoThat);
    her.give_up(None, stock());
    assert!(her.loadout(stock()).boons.is_empty());
}

#[test]
fn the_seed_decides_the_offer_and_no_boon_is_offered_past_its_most() {
    assert_ne!(at_camp_with_xp(70, 1).boons_on_offer(stock()), at_camp_with_xp(70, 2).boons_on_offer(stock()));
    let (mut her, boons) = (at_camp_with_xp(1_000_000, 1), &stock().level_up.boons);
    while her.attempt(CharacterAction::TakeBoon(0), stock()) == Answer::Blessed {}
    // She is on her first run, with no skill and one weapon.
    let taken = her.loadout(stock());
    let is_for_her =
        |id: Id<_>| boons[id].first_run == 1 && !matches!(boons[id].needs, Some(Need::Skill | Need::SecondWeapon));
    assert!(boons.ids().all(|id| taken.times_taken(id) == boons[id].most * u32::from(is_for_her(id))));
}

#[test]
fn the_blacksmith_sells_each_weapon_once_and_forges_hers_to_plus_five_at_rising_prices() {
    let mut her = Character { gold: 100_000, ..fresh() };
    let (Ware::Weapon(weapon), price) = (stock().town.arms[0].ware, stock().town.arms[0].price) else { panic!() };
    let answers = [CharacterAction::Forge(weapon), CharacterAction::BuyArms(0), CharacterAction::BuyArms(0)]
        .map(|action| her.attempt(action, stock()));
    assert_eq!((answers, her.gold), ([Answer::NotHers, Answer::Bought, Answer::AlreadyOwned], 100_000 - price));
    let mut paid = Vec::new();
    while let (before, Answer::Forged) = (her.gold, her.attempt(CharacterAction::Forge(weapon), stock())) {
        paid.push(before - her.gold);
    }
    assert!(paid.len() == 5 && paid.is_sorted_by(|a, b| a < b), "{paid:?}");
    assert_eq!(her.loadout(stock()).forged[weapon.index() as usize], 5);
}

#[test]
fn what_she_cannot_pay_for_is_refused_and_changes_nothing() {
    let content = stock();
    let deeds = [
        CharacterAction::Offer(Id::default()),
        CharacterAction::BuySoul(Id::default()),
        CharacterAction::BuyCharm(Id::default()),
        CharacterAction::RaiseSoul(Id::default()),
        CharacterAction::TakeSoul(Some(Id::default())),
        CharacterAction::Summon(Id::default()),
        CharacterAction::BuyArms(0),
        CharacterAction::Forge(content.weapons.usual),
        CharacterAction::Become(content.classes.find("archer").unwrap()),
    ];
    let poor = Character { gold: 0, ..with_shards(3) };
    for action in deeds {
        let mut her = poor.clone();
        assert!(her.attempt(action, content).is_refusal() && her == poor, "{action:?}");
    }
}

#[test]
fn a_soul_is_hers_for_good_and_a_charm_for_one_run() {
    let (mut her, soul) = (with_shards(46), stock().souls.find("tiger").unwrap());
    for action in
        [CharacterAction::BuySoul(soul), CharacterAction::RaiseSoul(soul), CharacterAction::BuyCharm(Id::default())]
    {
        assert!(!her.attempt(action, stock()).is_refusal(), "{action:?}");
    }
    her.depart(Id::default(), 1, 1, stock());
    let loadout = her.enter_stage(stock()).unwrap().loadout;
    assert_eq!((her.spirit.shards, loadout.soul, loadout.charms.len()), (0, Some((soul, 2)), 1));
    assert_eq!(her.attempt(CharacterAction::TakeSoul(None), stock()), Answer::CannotDoThat);
    her.give_up(None, stock());
    assert_eq!((her.loadout(stock()).soul, her.loadout(stock()).charms.len()), (Some((soul, 2)), 0));
}

#[test]
fn bosses_and_captures_pay_shards_which_vows_and_curses_multiply_and_a_defeat_keeps() {
    let mut tally = bosses(1);
    tally.captured[0] = 2;
    let shards = |deeds: &[CharacterAction]| {
        let mut her = fresh();
        deeds.iter().for_each(|&action| assert!(!her.attempt(action, stock()).is_refusal()));
        her.depart(Id::default(), 1, 1, stock());
        her.give_up(Some(&tally), stock());
        her.spirit.shards
    };
    let (vow, curse) = (
        CharacterAction::Swear(stock().rules.vows.find("whole").unwrap()),
        CharacterAction::Bear(stock().curses.find("glass").unwrap(), true),
    );
    assert_eq!([shards(&[]), shards(&[vow]), shards(&[vow, curse])], [7, 11, 14]);
}

#[test]
fn a_class_opens_when_its_condition_is_met_and_changing_class_never_heals() {
    let (mut her, ogre) = (Character { health: 60, ..fresh() }, stock().classes.find("dokkaebi").unwrap());
    her.write_up(&bosses(her.lock_on(ogre, stock()).unwrap().at_least), stock());
    assert!(her.collect_dues(stock()).contains(&News::Class(ogre)) && her.collect_dues(stock()).is_empty());
    her.attempt(CharacterAction::Become(ogre), stock());
    assert_eq!((her.most_health(stock()), her.loadout(stock()).class), (125, ogre));
    her.health = 10;
    for class in [Id::default(), ogre, Id::default(), ogre] {
        her.attempt(CharacterAction::Become(class), stock());
    }
    assert!(her.health <= 10);
}

#[test]
fn the_arena_pays_for_each_wave_and_may_be_left_at_any_camp_but_is_no_dungeon_clear() {
    let mut her = fresh();
    her.enter_arena(1, 1, stock());
    for next in 2..=4 {
        her.enter_stage(stock());
        her.clear_stage(&Tally { prize: 100, gold: 10, ..Tally::default() }, Some(next), stock());
    }
    let report = her.give_up(None, stock()).unwrap();
    assert_eq!((report.gold, report.level, her.runs_won(), her.painter.memories), ([1500, 1830], [1, 1], 0, 0));
    assert_eq!(her.count(Counter::BestWave, stock()), 3);
}

#[test]
fn one_place_opens_after_each_run_and_skipping_opens_them_all() {
    let (mut her, places) = (fresh(), &stock().first_steps.places);
    let open = |her: &Character| places.iter().filter(|(place, _)| her.guide.is_open(*place, stock())).count();
    for (runs, (place, _)) in places.iter().enumerate() {
        assert_eq!((open(&her), her.loadout(stock()).caught.is_some()), (runs, runs >= 2));
        her.depart(Id::default(), 1, 1, stock());
        her.give_up(None, stock());
        assert_eq!(her.guide.newest(stock()), Some(*place));
    }
    let mut hasty = fresh();
    hasty.guide.skip();
    assert_eq!((open(&hasty), hasty.guide.has_more(stock())), (places.len(), false));
}

#[test]
fn an_earlier_save_keeps_its_gallery_and_has_the_new_systems_at_their_start() {
    let her = fixture();
    assert_eq!((&her.spirit, &her.journal), (&fresh().spirit, &fresh().journal));
    assert!(her.guide.is_open(Service::Gallery, stock()) && !her.guide.is_open(Service::Shrine, stock()));
    let loadout = her.loadout(stock());
    assert_eq!((loadout.boons.len(), loadout.xp, loadout.soul, loadout.class), (0, 0, None, Id::default()));
}

/// Tries everything that the village offers, the dearest goals first.
fn spend(her: &mut Character) {
    let content = stock();
    let souls = content.souls.ids().map(CharacterAction::BuySoul).chain([CharacterAction::RaiseSoul(Id::default())]);
    let arms = (0..content.town.arms.len())
        .map(CharacterAction::BuyArms)
        .chain([CharacterAction::Forge(content.weapons.usual)]);
    let offerings = content.shrine.upgrades.ids().map(CharacterAction::Offer);
    bot::shop(her, content);
    for action in souls.chain(arms).chain(offerings).chain([CharacterAction::Rest]) {
        her.attempt(action, content);
    }
}

/// Clears the first stage, but waits beside the open exit until the clock is nearly out.
fn dawdle(her: &mut Character, seed: u64) {
    her.depart(Id::default(), seed, 1, stock());
    let run = her.enter_stage(stock()).unwrap();
    let mut sim = Sim::new(STOCK.content.clone(), STOCK.stages[&1].clone(), run.seed, &run.loadout);
    let mut bot = Bot::new(Level::Expert, &sim);
    while sim.outcome().is_none() {
        let (command, exit) = (bot.command(&sim), starfeather::map::centre_of(sim.setup().layout.exit));
        let waits =
            sim.quest().exit_is_open() && exit.distance(sim.player().body.at) < 3.0 && sim.clock().left > ticks(2.5);
        sim.step(if waits { Command { walk: [0, 0], ..command } } else { command });
    }
    assert_eq!(sim.outcome(), Some(Outcome::Cleared));
    her.clear_stage(sim.tally(), Some(2), stock());
    her.give_up(None, stock());
}

#[test]
fn a_bot_that_plays_and_shops_earns_every_achievement_once() {
    let (mut her, content, mut earned) = (fresh(), stock(), Vec::new());
    for seed in 1..=50 {
        match seed {
            // A blow, or a boss that dies on the exit, can end the wait early.
            12 => (1..=4).for_each(|seed| dawdle(&mut her, seed)),
            13 => content
                .curses
                .ids()
                .take(3)
                .for_each(|curse| _ = her.attempt(CharacterAction::Bear(curse, true), content)),
            // The bot keeps to its best weapon, so it never makes the synergies of the cheaper ones.
            30 => [("beads", "vigour"), ("horn_bow", "longshot")].into_iter().for_each(|pair| {
                her.depart(Id::default(), seed, 1, content);
                let run = her.run.as_mut().unwrap();
                (run.lent_weapon, run.boons) = (Some(pair.0.to_owned()), vec![pair.1.to_owned()]);
                earned
                    .extend(her.collect_dues(content).into_iter().filter(|news| matches!(news, News::Achievement(_))));
                her.give_up(None, content);
            }),
            _ => {}
        }
        let report = match seed % 8 {
            0 => bot::play_arena(&mut her, seed, Level::Expert, &STOCK),
            _ => bot::play_run(&mut her, dungeon(if seed > 6 { "hard" } else { "easy" }), seed, Level::Expert, &STOCK),
        };
        let (_, report) = report.unwrap();
        assert!(matches!(report.venture, Venture::Run { .. }));
        if her.count(Counter::Laps, content) == 0 && her.fly_on(&report, content) {
            bot::play_on(&mut her, Level::Expert.into(), &STOCK);
        }
        her.send_expedition(Id::default(), content);
        spend(&mut her);
        earned.extend(her.collect_dues(content).into_iter().filter(|news| matches!(news, News::Achievement(_))));
        if earned.len() == content.achievements.ids().len() {
            break;
        }
    }
    let missing = content.achievements.ids().filter(|&id| !earned.contains(&News::Achievement(id)));
    let missing = Vec::from_iter(
        missing.map(|id| (content.achievements.name(id), her.count(content.achievements[id].goal.counter, content))),
    );
    assert_eq!((missing, earned.len()), (Vec::new(), 48));
}
