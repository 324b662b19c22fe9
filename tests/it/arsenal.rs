//! Carrying two weapons, the ways of shooting, the offers of boons, and synergies.

use serde_json::{Value, json};
use starfeather::content::{Ingredient, Rarity, ticks};
use starfeather::sim::{Bullet, Button, Command, Event, Sim};

use crate::scene::{Data, STOCK, Scene, blows_on, count};
use crate::things::thing;
use crate::variety::loadout;

fn holding(weapon: &str, monsters: u32) -> Sim {
    Data::dummies(monsters).start_with(json!({ "Weapon": weapon }))
}

fn fire(sim: &mut Sim, lasts: u32) -> Vec<Event> {
    sim.hold(Command::default().with(Button::Fire), lasts)
}

fn dealt(events: &[Event]) -> f32 {
    blows_on(0, events).into_iter().sum()
}

#[test]
fn the_swap_key_changes_hands_and_with_one_weapon_is_refused() {
    let mut sim = Data::dummies(1).start_with(json!({ "Weapon": "sling", "SecondWeapon": "mirror" }));
    let (first, second) = (sim.player().loadout.weapon, sim.player().loadout.spare.unwrap());
    assert!(sim.tap(Button::Swap).contains(&Event::Swapped));
    assert_eq!((sim.player().loadout.weapon, sim.player().loadout.spare), (second, Some(first)));
    assert!(fire(&mut sim, 30).iter().any(|event| matches!(event, Event::Ray { .. })));
    assert!(!holding("sling", 1).tap(Button::Swap).contains(&Event::Swapped));
}

#[test]
fn the_bow_hits_hardest_when_let_go_just_at_full_draw() {
    let [tapped, timed, held] = [1, 48, 70].map(|lasts| {
        let mut sim = holding("horn_bow", 1);
        sim.put_ahead(0, 6.0);
        blows_on(0, &[fire(&mut sim, lasts), sim.wait(40)].concat())[0]
    });
    assert!(tapped < held / 3.0 && (timed / held - 1.4).abs() < 0.05, "{tapped}, {timed}, {held}");
}

#[test]
fn the_mirror_strikes_all_along_its_line_at_once_with_no_bullet() {
    let mut sim = holding("mirror", 2);
    sim.put_ahead(0, 3.0);
    sim.put_ahead(1, 9.0);
    let events = fire(&mut sim, 2);
    assert_eq!([0, 1].map(|slot| blows_on(slot, &events).len()), [1, 1]);
    assert!(sim.all::<Bullet>().all(|bullet| !bullet.live));
}

#[test]
fn beads_circle_her_and_so_strike_what_is_behind() {
    let behind = |weapon| {
        let mut sim = holding(weapon, 1);
        sim.put_ahead(0, -1.8);
        dealt(&fire(&mut sim, 60))
    };
    assert!(behind("beads") > 0.0 && behind("old_sword") == 0.0);
}

#[test]
fn a_bomb_that_meets_nobody_lies_in_wait() {
    let mut sim = holding("thunder_bomb", 1);
    assert_eq!(dealt(&[fire(&mut sim, 1), sim.wait(ticks(2.0))].concat()), 0.0);
    sim.put_ahead(0, 7.0);
    assert!(dealt(&sim.wait(5)) > 0.0);
}

#[test]
fn the_tiger_sword_sends_a_bullet_back() {
    let mut sim = holding("tiger_sword", 1);
    sim.put_ahead(0, 11.0);
    sim.begin_attack(0, "pellet");
    let here = sim.player().body.at;
    sim.until(|sim| sim.hostile_bullets().iter().any(|bullet| bullet.body.at.distance(here) < 2.0));
    let events = [fire(&mut sim, 1), sim.wait(60)].concat();
    assert!(dealt(&events) > 0.0, "its own slash falls short");
    assert_eq!(count(&events, |event| matches!(event, Event::Hurt { .. })), 0);
}

#[test]
fn the_water_clock_fires_seconds_but_never_the_last() {
    let [(paid, strong), (unpaid, weak)] = [100.0, 3.5].map(|left| {
        let mut sim = holding("water_clock", 1);
        sim.clock_mut().left = ticks(left);
        sim.put_ahead(0, 4.0);
        let damage = dealt(&[fire(&mut sim, 1), sim.wait(30)].concat());
        (sim.clock().paid, damage)
    });
    assert!(paid > 0 && unpaid == 0 && weak > 0.0 && weak < strong / 2.0);
}

fn offers(mut file: Value) -> Vec<&'static str> {
    file["Gifts"] = json!(9);
    let (content, loadout) = (&STOCK.content, loadout(file, &STOCK));
    let offered = (1..=400).flat_map(|seed| loadout.boons_on_offer(seed, content));
    offered.map(|boon| content.level_up.boons.name(boon)).collect()
}

#[test]
fn no_card_is_offered_that_her_build_cannot_use_or_that_is_not_open_yet() {
    let plain = offers(json!({}));
    for (boon, file) in [
        ("wildfire", json!({ "Boons": ["burn"] })),
        ("shatter", json!({ "Skills": ["ice"] })),
        ("spell_echo", json!({ "Skills": ["fire"] })),
        ("quick_draw", json!({ "SecondWeapon": "sling" })),
    ] {
        assert!(!plain.contains(&boon) && offers(file).contains(&boon), "{boon}");
    }
    assert!(plain.contains(&"homing") && !offers(json!({ "Weapon": "mirror" })).contains(&"homing"));
    assert!(plain.contains(&"sunray") && !offers(json!({ "Run": 1 })).contains(&"sunray"));
}

#[test]
fn rarer_boons_are_offered_less() {
    let (offered, boons) = (offers(json!({})), &STOCK.content.level_up.boons);
    let each = [Rarity::Common, Rarity::Rare, Rarity::Legendary].map(|rarity| {
        let own = Vec::from_iter(boons.ids().filter(|&id| boons[id].rarity == rarity).map(|id| boons.name(id)));
        offered.iter().filter(|name| own.contains(name)).count() as f32 / own.len() as f32
    });
    assert!(each[0] > each[1] && each[1] > each[2] && each[2] > 0.0, "{each:?}");
}

#[test]
fn a_card_knows_what_it_would_complete_and_a_stage_notes_the_synergy_once() {
    let content = &STOCK.content;
    let frost = Ingredient::Boon(content.level_up.boons.find("frost").unwrap());
    let steam = content.level_up.synergies.find("steam_bath");
    let hint = |boons: Value| loadout(json!({ "Boons": boons }), &STOCK).would_complete(frost, content);
    assert_eq!([hint(json!([])), hint(json!(["burn"])), hint(json!(["burn", "frost"]))], [None, steam, None]);
    let altar = thing("Bargain", "altar", [9, 10], json!({ "Boon": "frost", "Price": 1 }));
    let mut sim =
        Data::dummies(1).set("stage7_map/Layouts/0/Things", json!([altar])).start_with(json!({ "Boons": ["burn"] }));
    let events = [sim.tap(Button::Interact), sim.wait(30)].concat();
    assert_eq!(count(&events, |event| matches!(event, Event::MadeSynergy(_))), 1);
    assert_eq!(sim.tally().synergies_made(content).next(), steam);
}
