//! Buying, selling, and handling the inventory.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use serde_json::{Value, json};
use starfeather::content::{Content, Ware};
use starfeather::map::{Dice, Stream, dice};
use starfeather::profile::{Answer, Character, CharacterAction, Order};
use starfeather::sim::{Bullet, Button, Command, Event};
use starfeather::text::Lang;

use crate::scene::{Data, STOCK, Scene, blows_on, count};

/// Each piece, with the attack and the defence that it adds.
pub const GEAR: [(&str, f32, f32); 6] = [
    ("trainee_armour", 0.0, 5.0),
    ("iron_armour", 0.0, 9.0),
    ("spartan_armour", 0.0, 15.0),
    ("old_sword", 2.0, 0.0),
    ("bronze_axe", 5.0, 0.0),
    ("spartan_spear", 7.0, 0.0),
];
/// An item that the stock data does not have.
pub const UNKNOWN: &str = "moon_cheese";

pub fn stock() -> &'static Content {
    &STOCK.content
}

pub fn fresh() -> Character {
    Character::new("은비", 0, stock())
}

/// A character to whom everything is on sale, with 10,000 G and a slot for each of these. She wears nothing.
pub fn owning(ids: &[&str]) -> Character {
    let stacks: Value = ids.iter().map(|id| json!({ "id": id, "count": 1 })).collect();
    let wins = BTreeMap::from([("hard".to_owned(), 10)]);
    Character { gold: 10_000, inventory: serde_json::from_value(stacks).unwrap(), wins, ..fresh() }
}

pub fn buy(her: &mut Character, id: &str) -> Answer {
    let index = stock().town.goods.iter().position(|good| good.ware.id(stock()) == id).unwrap();
    her.attempt(CharacterAction::Buy(index), stock())
}

pub fn handle(her: &mut Character, action: fn(usize) -> CharacterAction, id: &str) -> Answer {
    let slot = her.inventory.slot_of(id).unwrap();
    her.attempt(action(slot), stock())
}

pub fn worn(her: &Character) -> Vec<&str> {
    her.inventory.stacks().iter().filter(|stack| stack.worn).map(|stack| stack.id.as_str()).collect()
}

#[test]
fn gear_is_bought_once_for_its_whole_price_and_sells_for_85_percent() {
    let prices = [("trainee_armour", 1000, 850), ("spartan_armour", 3500, 2975)];
    for (id, price, offer) in prices.into_iter().chain([("old_sword", 600, 510), ("bronze_axe", 1500, 1275)]) {
        let mut her = Character { gold: price - 1, ..owning(&[]) };
        assert_eq!((buy(&mut her, id), her.gold), (Answer::NotEnoughGold, price - 1));
        her.gold += 1;
        assert_eq!((buy(&mut her, id), her.gold), (Answer::Bought, 0));
        assert_eq!((buy(&mut her, id), her.inventory.count(id)), (Answer::AlreadyOwned, 1));
        assert_eq!((handle(&mut her, CharacterAction::Sell, id), her.gold), (Answer::Sold(offer), offer));
    }
}

#[test]
fn what_selling_pays_is_rounded_down() {
    for (price, offer) in [(7, 5), (20, 17), (999, 849)] {
        let library = Data::stock().set("town/Goods", json!([{ "Item": "mana_potion", "Price": price }])).load();
        assert_eq!(owning(&["mana_potion"]).attempt(CharacterAction::Sell(0), &library.content), Answer::Sold(offer));
    }
}

#[test]
fn selling_unequips_gear_and_puts_it_back_on_sale() {
    let mut her = fresh();
    handle(&mut her, CharacterAction::Sell, "trainee_armour");
    assert_eq!(her.stats(stock()).defence, 5.0);
    assert_eq!(buy(&mut her, "trainee_armour"), Answer::Bought);
    assert_eq!(worn(&her), ["old_sword"]);
}

#[test]
fn gear_adds_its_bonus_only_while_it_is_worn() {
    for (id, attack, defence) in GEAR {
        let mut her = owning(&[id]);
        for (action, wanted) in
            [(CharacterAction::Equip(0), (10.0 + attack, 5.0 + defence)), (CharacterAction::Unequip(0), (10.0, 5.0))]
        {
            her.attempt(action, stock());
            assert_eq!((her.stats(stock()).attack, her.stats(stock()).defence), wanted, "{id}");
        }
    }
}

#[test]
fn equipping_swaps_so_that_one_weapon_and_one_armour_are_worn() {
    let mut her = owning(&GEAR.map(|gear| gear.0));
    for id in ["spartan_armour", "old_sword", "trainee_armour", "spartan_spear", "iron_armour", "bronze_axe"] {
        assert_eq!(handle(&mut her, CharacterAction::Equip, id), Answer::Equipped);
    }
    assert_eq!((worn(&her), her.inventory.stacks().len()), (vec!["iron_armour", "bronze_axe"], 6));
}

#[test]
fn iron_goes_on_sale_after_a_clear_on_easy_and_spartan_gear_after_one_on_normal() {
    let (no, yes) = (Answer::NotOnSale, Answer::Bought);
    for (dungeon, wins, wanted) in [("easy", 0, [no; 3]), ("easy", 10, [yes, no, no]), ("normal", 10, [yes; 3])] {
        let mut her = Character { gold: 100_000, wins: BTreeMap::from([(dungeon.to_owned(), wins)]), ..fresh() };
        assert_eq!(["iron_armour", "spartan_armour", "spartan_spear"].map(|id| buy(&mut her, id)), wanted);
    }
}

#[test]
fn the_inventory_sorts_five_ways_by_the_names_of_each_language() {
    let ids @ [potion, trainee, sword, iron, axe] =
        ["health_potion", "trainee_armour", "old_sword", "iron_armour", "bronze_axe"];
    let mut her = owning(&ids);
    handle(&mut her, CharacterAction::Equip, trainee);
    handle(&mut her, CharacterAction::Equip, sword);
    for (order, english, korean) in [
        (Order::Name, [axe, potion, iron, sword, trainee], [sword, iron, trainee, axe, potion]),
        (Order::NameLength, [trainee, potion, iron, axe, sword], [trainee, axe, potion, sword, iron]),
        (Order::Equipped, [sword, trainee, axe, potion, iron], [sword, trainee, iron, axe, potion]),
        (Order::Attack, [axe, sword, potion, iron, trainee], [axe, sword, iron, trainee, potion]),
        (Order::Defence, [iron, trainee, axe, potion, sword], [iron, trainee, sword, axe, potion]),
    ] {
        for (lang, wanted) in [(Lang::En, english), (Lang::Ko, korean)] {
            her.attempt(CharacterAction::Sort(order, lang), stock());
            let found: Vec<&str> = her.inventory.stacks().iter().map(|stack| stack.id.as_str()).collect();
            assert_eq!(found, wanted, "{order:?} in {lang:?}");
        }
    }
}

#[test]
fn a_full_inventory_refuses_what_needs_a_slot_and_loses_nothing() {
    let mut her = owning(&[UNKNOWN; 19]);
    assert_eq!(buy(&mut her, "health_potion"), Answer::Bought);
    let before = her.clone();
    assert_eq!(["mana_potion", "old_sword"].map(|id| buy(&mut her, id)), [Answer::NoRoom; 2]);
    assert_eq!(her, before);
    assert_eq!((buy(&mut her, "health_potion"), her.inventory.stacks()[19].count), (Answer::Bought, 2));
}

#[test]
fn a_potion_is_used_up_only_when_it_does_some_good() {
    let mut her = Character { health: 70, ..owning(&["health_potion"; 3]) };
    for wanted in [(Answer::Drank, 90, 2), (Answer::Drank, 100, 1), (Answer::FullHealth, 100, 1)] {
        let answer = handle(&mut her, CharacterAction::Use, "health_potion");
        assert_eq!((answer, her.health, her.inventory.count("health_potion")), wanted);
    }
    buy(&mut her, "mana_potion");
    assert_eq!(handle(&mut her, CharacterAction::Use, "mana_potion"), Answer::OnlyInAStage);
}

#[test]
fn a_scroll_teaches_or_raises_a_skill_and_with_three_known_one_must_go() {
    let mut her = owning(&["nova_scroll", "heal_scroll"]);
    for id in ["fire_scroll", "ice_scroll", "fire_scroll"] {
        assert_eq!((buy(&mut her, id), handle(&mut her, CharacterAction::Use, id)), (Answer::Bought, Answer::Learnt));
    }
    let deeds = [CharacterAction::Use(0), CharacterAction::Use(0), CharacterAction::Relearn { slot: 0, forget: 2 }];
    assert_eq!(deeds.map(|action| her.attempt(action, stock())), [Answer::Learnt, Answer::SkillsFull, Answer::Learnt]);
    let skills: Vec<_> = her.skills.iter().map(|learnt| (learnt.id.as_str(), learnt.level)).collect();
    assert_eq!(skills, [("fire", 2), ("ice", 1), ("heal", 1)]);
}

#[test]
fn the_goods_have_their_korean_names() {
    let armours = ["수련자 갑옷", "무쇠갑옷", "스파르타의 갑옷"];
    let names = GEAR.map(|gear| Lang::Ko.name("item", gear.0));
    assert_eq!(names.to_vec(), [armours, ["낡은 검", "청동 도끼", "스파르타의 창"]].concat());
    assert_eq!(["health_potion", "mana_potion"].map(|id| Lang::Ko.name("item", id)), ["체력 포션", "마나 포션"]);
}

#[derive(Debug)]
struct Shooting {
    speed: f32,
    blow: f32,
    pierces: bool,
    returns: bool,
    shots: usize,
}

/// One shot at two monsters in a row, and then five seconds of fire.
fn shooting(weapon: &str) -> Shooting {
    let mut sim = Data::dummies(2).start_with(json!({ "Weapon": weapon }));
    sim.put_ahead(0, 3.0);
    sim.put_ahead(1, 6.0);
    let (mut events, mut speed, mut returns) = (sim.tap(Button::Fire), 0.0_f32, false);
    for _ in 0..120 {
        events.extend(sim.wait(1));
        for bullet in sim.all::<Bullet>().filter(|bullet| bullet.live) {
            speed = speed.max(bullet.body.at.x - bullet.body.was.x);
            returns |= bullet.body.at.x < bullet.body.was.x;
        }
    }
    let shots = count(&sim.hold(Command::default().with(Button::Fire), 300), |event| *event == Event::Fired);
    Shooting { speed, blow: blows_on(0, &events)[0], pierces: !blows_on(1, &events).is_empty(), returns, shots }
}

#[test]
fn the_sword_is_quick_the_axe_slow_heavy_and_returning_and_the_spear_fast_and_piercing() {
    let all = ["none", "old_sword", "bronze_axe", "spartan_spear"].map(shooting);
    let [sparks, sword, axe, spear] = &all;
    assert_eq!(all.each_ref().map(|weapon| weapon.returns), [false, false, true, false]);
    assert_eq!([sparks.pierces, sword.pierces, spear.pierces], [false, false, true]);
    assert!(sword.shots > sparks.shots && axe.shots < sparks.shots, "{all:#?}");
    assert!(axe.speed < sword.speed && sword.speed < spear.speed, "{all:#?}");
    assert!([sparks, sword, spear].iter().all(|other| axe.blow > other.blow), "{all:#?}");
}

/// Some of its numbers are past the last slot, good or skill.
fn any_deed(her: &Character, dice: &mut Dice) -> CharacterAction {
    let slot = if dice.random_bool(0.03) { usize::MAX } else { dice.random_range(0..=her.inventory.stacks().len()) };
    match dice.random_range(0..12_u32) {
        0 | 1 => CharacterAction::Sell(slot),
        2 => CharacterAction::Equip(slot),
        3 => CharacterAction::Unequip(slot),
        4 => CharacterAction::Use(slot),
        5 => CharacterAction::Relearn { slot, forget: dice.random_range(0..5_usize) },
        6 => CharacterAction::Drop(slot),
        7 => CharacterAction::Sort(Order::ALL[dice.random_range(0..5_usize)], Lang::ALL[dice.random_range(0..2_usize)]),
        8 => CharacterAction::Rest,
        _ => CharacterAction::Buy(dice.random_range(0..=stock().town.goods.len())),
    }
}

/// What an answer says has changed hands: the gold, and an item with its number.
fn promised(action: CharacterAction, answer: Answer, before: &Character) -> (i64, Option<(String, i64)>) {
    let goods = &stock().town.goods;
    let held = || before.inventory.stacks()[action.slot().unwrap()].id.clone();
    match (action, answer) {
        (CharacterAction::Buy(index), Answer::Bought) => {
            (-i64::from(goods[index].price), Some((goods[index].ware.id(stock()).to_owned(), 1)))
        }
        (_, Answer::Sold(_)) => {
            let good = goods.iter().find(|good| good.ware.id(stock()) == held()).unwrap();
            (i64::from(good.price) * 85 / 100, Some((held(), -1)))
        }
        (_, Answer::Drank | Answer::Learnt | Answer::Dropped) => (0, Some((held(), -1))),
        (_, Answer::Rested) => (-500, None),
        _ => (0, None),
    }
}

fn holdings(her: &Character) -> BTreeMap<String, i64> {
    her.inventory.stacks().iter().map(|stack| (stack.id.clone(), i64::from(her.inventory.count(&stack.id)))).collect()
}

#[test]
fn no_sequence_of_deeds_makes_gold_negative_or_loses_or_copies_an_item() {
    let mut answers = BTreeSet::new();
    for seed in 0..100 {
        let mut dice = dice(seed, Stream::Town);
        let ids = [vec!["nova_scroll", "heal_scroll"], vec![UNKNOWN; dice.random_range(0..=18_usize)]].concat();
        let mut her = Character { gold: dice.random_range(0..30_000_u32), health: 10, ..owning(&ids) };
        let (mut purse, mut ledger) = (i64::from(her.gold), holdings(&her));
        for _ in 0..100 {
            let (before, action) = (her.clone(), any_deed(&her, &mut dice));
            let answer = her.attempt(action, stock());
            let (gold, item) = promised(action, answer, &before);
            purse += gold;
            if let Some((id, number)) = item {
                *ledger.entry(id).or_default() += number;
            }
            ledger.retain(|_, number| *number != 0);
            let about = format!("seed {seed}: {action:?} was answered {answer:?}");
            assert_eq!((i64::from(her.gold), &holdings(&her)), (purse, &ledger), "{about}");
            assert!(!answer.is_refusal() || her == before, "{about}");
            assert!(her.is_sound() && her.inventory.stacks().len() <= 20, "{about}");
            assert!(GEAR.iter().all(|gear| her.inventory.count(gear.0) <= 1), "{about}");
            let weapons = her.inventory.worn(stock()).iter().filter(|ware| matches!(ware, Ware::Weapon(_))).count();
            assert!(weapons <= 1 && worn(&her).len() <= weapons + 1, "{about}");
            answers.insert(answer.message());
        }
    }
    assert!(answers.len() >= 15, "too few rules were reached: {answers:?}");
}
