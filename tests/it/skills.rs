//! Skills, their slots, levels and masteries; weapons; and triggers.

use serde_json::json;
use starfeather::content::ticks;
use starfeather::sim::{Blow, Bullet, Button, Choice, Command, Event, Sim};

use crate::scene::{Data, STOCK, Scene, blows_on, count, dummy};

/// A wounded player who knows one skill, with dummies in a row so far ahead of her.
fn caster(skill: &str, level: u32, distances: &[f32]) -> Sim {
    let loadout = json!({ "Skills": [{ "Name": skill, "Level": level }], "Health": 0.3 });
    let mut sim = Data::dummies(distances.len() as u32).start_with(loadout);
    line_up(&mut sim, distances);
    sim
}

fn line_up(sim: &mut Sim, distances: &[f32]) {
    for (slot, &tiles) in distances.iter().enumerate() {
        sim.put_ahead(slot, tiles);
    }
}

fn tap_and_watch(sim: &mut Sim, button: Button, seconds: f32) -> Vec<Event> {
    [sim.tap(button), sim.wait(ticks(seconds))].concat()
}

fn known(sim: &Sim) -> Vec<(&str, u32)> {
    let skills = &sim.setup().content.skills;
    sim.player().loadout.skills.iter().flatten().map(|known| (skills.name(known.skill), known.level)).collect()
}

fn burns(events: &[Event]) -> usize {
    count(events, |event| matches!(event, Event::Struck { blow: Blow::OverTime, .. }))
}

/// Whether pressing a button rids the air of a bullet that is about to hit.
fn clears_a_bullet(sim: &mut Sim, button: Button) -> bool {
    sim.begin_attack(0, "pellet");
    sim.until(|sim| sim.hostile_bullets().iter().any(|bullet| bullet.body.at.distance(sim.player().body.at) < 1.2));
    sim.tap(button);
    sim.wait(1);
    sim.hostile_bullets().is_empty() && sim.tally().hits_taken == 0
}

#[test]
fn fire_bursts_and_burns_over_time() {
    let mut sim = caster("fire", 1, &[4.0, 5.2, 15.0]);
    let burst = tap_and_watch(&mut sim, Button::Skill1, 0.5);
    assert_eq!([0, 1, 2].map(|slot| blows_on(slot, &burst).is_empty()), [false, false, true]);
    let hp = sim.monster(0).hp;
    assert!(burns(&sim.until(|sim| sim.monster(0).burning == 0)) >= 4);
    assert!(sim.monster(0).hp < hp);
    assert_eq!(burns(&sim.wait(ticks(3.0))), 0);
}

#[test]
fn ice_slows_then_freezes_then_wears_off() {
    let mut sim = Data::room(1, vec![dummy(json!({ "Behaviour": "chase" }))]).start_with(json!({ "Skills": ["ice"] }));
    let speed = |sim: &mut Sim| {
        sim.wait(1);
        sim.monster(0).body.tiles_per_s().length()
    };
    sim.put_ahead(0, 6.0);
    let usual = speed(&mut sim);
    sim.tap(Button::Skill1);
    sim.until(|sim| sim.monster(0).slowed > 0);
    let slowed = speed(&mut sim);
    assert!(0.0 < slowed && slowed < usual * 0.9, "{slowed} of {usual}");
    sim.until(|sim| sim.monster(0).is_frozen());
    assert_eq!(speed(&mut sim), 0.0);
    sim.until(|sim| !sim.monster(0).is_frozen());
    assert!((speed(&mut sim) - usual).abs() < 0.01);
}

#[test]
fn lightning_leaps_from_monster_to_monster() {
    let events = caster("lightning", 1, &[4.0, 8.0, 12.0]).tap(Button::Skill1);
    assert_eq!([0, 1, 2].map(|slot| blows_on(slot, &events).len()), [1, 1, 1]);
}

#[test]
fn nova_clears_bullets_and_strikes_those_near() {
    let mut sim = caster("nova", 1, &[15.0, -2.0]);
    assert!(clears_a_bullet(&mut sim, Button::Skill1));
    assert_eq!([0, 1].map(|slot| sim.monster(slot).hp < sim.monster(slot).most_hp), [false, true]);
}

#[test]
fn heal_restores_health_up_to_the_most() {
    let mut sim = caster("heal", 1, &[4.0]);
    let most = sim.player().build.stats.hp;
    sim.player_mut().hp = most - 1.0;
    assert!(sim.tap(Button::Skill1).contains(&Event::Healed { amount: 1.0 }));
    assert_eq!(sim.player().hp, most);
}

#[test]
fn every_skill_costs_mp_and_has_a_cooldown() {
    let skills = &STOCK.content.skills;
    assert!(skills.ids().len() >= 5);
    for id in skills.ids() {
        let (skill, mut sim) = (&skills[id], caster(skills.name(id), 1, &[4.0]));
        let most = sim.player().mana;
        assert!(sim.tap(Button::Skill1).contains(&Event::Cast { skill: id }));
        assert!(skill.mana > 0.0 && sim.player().mana == most - skill.mana);
        sim.player_mut().mana = most;
        assert!(tap_and_watch(&mut sim, Button::Skill1, 0.5).contains(&Event::Refused), "it is cooling down");
        sim.wait(skill.cooldown);
        sim.player_mut().mana = 0.0;
        assert!(tap_and_watch(&mut sim, Button::Skill1, 0.5).contains(&Event::Refused), "there is no MP");
        sim.player_mut().mana = most;
        assert!(sim.tap(Button::Skill1).contains(&Event::Cast { skill: id }));
    }
}

#[test]
fn scrolls_fill_three_slots_each_with_its_own_button() {
    let mut sim = Data::dummies(1).start();
    for scroll in ["fire_scroll", "ice_scroll", "heal_scroll"] {
        sim.give(scroll);
    }
    assert_eq!(known(&sim), [("fire", 1), ("ice", 1), ("heal", 1)]);
    assert_eq!(sim.carried().skills, sim.player().loadout.skills, "they last for the run");
    for (button, name) in Button::SKILLS.into_iter().zip(["fire", "ice", "heal"]) {
        let skill = sim.setup().content.skills.find(name).unwrap();
        (sim.player_mut().hp, sim.player_mut().mana) = (50.0, sim.player().build.stats.mp);
        assert!(sim.tap(button).contains(&Event::Cast { skill }));
    }
}

#[test]
fn a_second_copy_raises_the_level_and_the_power_up_to_the_top() {
    let [first, second] = [0, 1].map(|copies: u32| {
        let mut sim = caster("lightning", 1, &[4.0]);
        for _ in 0..copies {
            sim.give("lightning_scroll");
        }
        assert_eq!(known(&sim), [("lightning", 1 + copies)]);
        blows_on(0, &sim.tap(Button::Skill1))[0]
    });
    assert!(first < second);

    let mut sim = caster("fire", top_level("fire"), &[4.0]);
    sim.give("fire_scroll");
    assert_eq!(known(&sim), [("fire", top_level("fire"))]);
}

#[test]
fn with_three_skills_known_the_player_chooses_what_to_drop() {
    for (choice, middle) in [(Choice::Replace(1), "nova"), (Choice::Decline, "ice")] {
        let mut sim = Data::dummies(1).start_with(json!({ "Skills": ["fire", "ice", "heal"] }));
        sim.give("nova_scroll");
        assert_eq!(sim.player().offer, sim.setup().content.skills.find("nova"));
        sim.step(Command { choice: Some(choice), ..Command::default() });
        assert_eq!(sim.player().offer, None);
        assert_eq!(known(&sim), [("fire", 1), (middle, 1), ("heal", 1)]);
    }
}

fn top_level(skill: &str) -> u32 {
    let skills = &STOCK.content.skills;
    skills[skills.find(skill).unwrap()].top_level()
}

#[track_caller]
fn assert_only_when_mastered(skill: &str, happens: impl Fn(&mut Sim) -> bool) {
    let levels = [top_level(skill) - 1, top_level(skill)];
    assert_eq!(levels.map(|level| happens(&mut caster(skill, level, &[4.0, 6.0]))), [false, true]);
}

fn shoot_dead(sim: &mut Sim) -> Vec<Event> {
    sim.monster_mut(0).hp = 1.0;
    tap_and_watch(sim, Button::Fire, 1.0)
}

#[test]
fn mastering_fire_makes_the_weapon_burn() {
    assert_only_when_mastered("fire", |sim| burns(&sim.hold(Command::default().with(Button::Fire), ticks(20.0))) > 0);
}

#[test]
fn mastering_ice_makes_the_weapon_pierce() {
    assert_only_when_mastered("ice", |sim| !blows_on(1, &tap_and_watch(sim, Button::Fire, 1.0)).is_empty());
}

#[test]
fn mastering_lightning_makes_a_kill_strike_a_neighbour() {
    assert_only_when_mastered("lightning", |sim| !blows_on(1, &shoot_dead(sim)).is_empty());
}

#[test]
fn mastering_nova_makes_a_flap_clear_bullets() {
    assert_only_when_mastered("nova", |sim| clears_a_bullet(sim, Button::Flap));
}

#[test]
fn mastering_heal_makes_a_kill_heal() {
    assert_only_when_mastered("heal", |sim| count(&shoot_dead(sim), |event| matches!(event, Event::Healed { .. })) > 0);
}

#[derive(Debug)]
struct Handling {
    attack: f32,
    speed: f32,
    damage: f32,
    /// How often one shot struck the nearer and the further of two monsters in a row.
    blows: [usize; 2],
    shots: usize,
}

fn handling(weapon: &str) -> Handling {
    let mut sim = Data::dummies(2).start_with(json!({ "Weapon": weapon }));
    line_up(&mut sim, &[3.0, 5.0]);
    sim.tap(Button::Fire);
    let speed = sim.all::<Bullet>().find(|bullet| bullet.live).unwrap().body.tiles_per_s().length();
    let events = sim.wait(ticks(3.0));
    let held = sim.hold(Command::default().with(Button::Fire), ticks(10.0));
    Handling {
        attack: sim.player().build.stats.attack,
        speed,
        damage: blows_on(0, &events)[0],
        blows: [0, 1].map(|slot| blows_on(slot, &events).len()),
        shots: count(&held, |event| *event == Event::Fired),
    }
}

#[test]
fn each_weapon_adds_its_attack_and_shoots_in_its_own_way() {
    let [bare, sword, axe, spear] = ["none", "old_sword", "bronze_axe", "spartan_spear"].map(handling);
    assert_eq!([&sword, &axe, &spear].map(|weapon| weapon.attack - bare.attack), [2.0, 5.0, 7.0]);
    assert_eq!([bare.blows, sword.blows, spear.blows, axe.blows], [[1, 0], [1, 0], [1, 1], [2, 2]]);
    assert!([&bare, &axe, &spear].iter().all(|other| sword.shots > other.shots), "the sword is quick: {sword:?}");
    assert!([&bare, &sword, &axe].iter().all(|other| spear.speed > other.speed), "the spear is fast: {spear:?}");
    let slower_and_heavier = |other: &Handling| axe.shots < other.shots && axe.damage > other.damage;
    assert!([&bare, &sword, &spear].into_iter().all(slower_and_heavier), "{axe:?}");
}

#[test]
fn triggers_set_each_other_off_only_so_deep() {
    let leap = json!({ "Do": "Chain", "Jumps": 1, "Radius": 3, "Then": [{ "Do": "Damage", "Amount": 1 }] });
    for depth in 1..=3_u32 {
        let mut sim = Data::room(6, vec![dummy(json!({ "Params": [1, 0, 1, 0, 5] }))])
            .set("rules/Player/Traits", json!([{ "On": "Kill", "Then": [leap] }]))
            .set("rules/Caps/TriggerDepth", json!(depth))
            .start();
        line_up(&mut sim, &[3.0, 5.0, 7.0, 9.0, 11.0, 13.0]);
        tap_and_watch(&mut sim, Button::Fire, 1.0);
        assert_eq!(sim.tally().kills, 1 + depth);
    }
}

#[test]
fn healing_at_full_health_is_refused_and_costs_nothing() {
    let mut sim = Data::dummies(1).start_with(json!({ "Skills": ["heal"] }));
    sim.tap(Button::Skill1);
    assert!(sim.wait(10).contains(&Event::Refused));
    assert_eq!((sim.player().mana, sim.player().cooldowns[0]), (sim.player().build.stats.mp, 0));
}
