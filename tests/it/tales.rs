//! What each stage, species and boss of the built-in pack asks for that no other does; and elites.

use bevy::math::{IVec2, Vec2};
use serde_json::{Value, json};
use starfeather::content::ticks;
use starfeather::map::centre_of;
use starfeather::sim::{Button, Command, Event, Fixture, Monster, Sim};

use crate::routes::at_place;
use crate::scene::{Data, STOCK, Scene, blows_on, count, dummy, species};
use crate::things::thing;

fn with_thing(kind: &str, at: [i32; 2], keys: Value) -> Data {
    Data::dummies(1).set("stage7_map/Layouts/0/Things", json!([thing(kind, "it", at, keys)]))
}

/// How far she is from where she was, after so many seconds of a command.
fn moved(sim: &mut Sim, command: Command, seconds: f32) -> Vec2 {
    let from = sim.player().body.at;
    sim.hold(command, ticks(seconds));
    sim.player().body.at - from
}

/// The damage of one shot at a monster that is held in front of her.
fn shoot(sim: &mut Sim, slot: usize) -> f32 {
    let tick = |age| {
        sim.put_ahead(slot, 2.2);
        sim.monster_mut(slot).rest = 100.0;
        blows_on(slot, &if age == 0 { sim.tap(Button::Fire) } else { sim.wait(1) })
    };
    (0..30).flat_map(tick).sum()
}

fn against(boss: &str, data: Data) -> Sim {
    let mut sim = data.set("stage7_map/Boss", json!(boss)).start();
    sim.player_mut().invulnerable = 100_000;
    sim.summon_boss();
    sim.wait(2);
    sim
}

fn followers(sim: &Sim) -> Vec<usize> {
    let lives = |(_, monster): &(usize, &Monster)| monster.is_alive() && monster.follower(sim.setup()).is_some();
    sim.all::<Monster>().enumerate().filter(lives).map(|(slot, _)| slot).collect()
}

#[test]
fn a_tide_turns_a_cog_carries_her_round_and_a_spring_throws_her() {
    let (rest, right) = (Command::default(), Command::default().walking(Vec2::X));
    let mut sim = with_thing("Conveyor", [1, 9], json!({ "Size": [28, 3], "Direction": "Right", "Every": 2 })).start();
    assert!(moved(&mut sim, rest, 2.0).x > 4.0 && moved(&mut sim, rest, 2.0).x < -4.0);
    for clockwise in [true, false] {
        let mut sim = with_thing("Cog", [10, 10], json!({ "Clockwise": clockwise })).start();
        assert_eq!(moved(&mut sim, rest, 0.3).y > 1.0, clockwise);
    }
    let mut sprung = with_thing("Spring", [10, 10], json!({})).start();
    assert!(moved(&mut sprung, right, 1.3).x > moved(&mut Data::dummies(1).start(), right, 1.3).x + 4.0);
}

#[test]
fn magpies_bear_her_only_while_she_runs_and_low_gravity_lengthens_a_flap() {
    let row = |middle: &str| format!("..{}..", middle.repeat(40));
    let walls = json!([row("_"), format!("S.{}EB", "c".repeat(40)), row("_")]);
    let bridge = Data::dummies(1)
        .set("stage7_map/Layouts", json!([{ "Walls": walls }]))
        .set("stage7_monsters/Monsters/0/Position", json!([43, 0]));
    let mut sim = bridge.set("stage7_map/Magpies", json!({ "Patience": 0.6, "Haste": 1.5 })).start();
    let events = sim.hold(Command::default().walking(Vec2::X), ticks(2.0));
    assert!(!events.contains(&Event::Fell) && sim.player().body.at.x > 17.0);
    assert!(sim.wait(ticks(1.5)).contains(&Event::Fell));

    let [usual, light] = [1.0, 0.5].map(|gravity| {
        let mut sim = Data::dummies(1).set("stage7_map/Gravity", json!(gravity)).start();
        sim.tap(Button::Flap);
        sim.until(|sim| !sim.player().is_aloft());
        sim.steps()
    });
    assert!(light > usual + 5, "{usual} and {light}");
}

#[test]
fn a_shot_lights_a_lamp_and_in_its_light_the_clock_is_slow_and_the_fire_dog_is_soft() {
    let lamp = || with_thing("Lamp", [11, 10], json!({}));
    let mut sim = lamp().start();
    let spent = |sim: &mut Sim| {
        let before = sim.clock().left;
        sim.wait(120);
        before - sim.clock().left
    };
    assert_eq!(spent(&mut sim), 120);
    let _ = [sim.tap(Button::Fire), sim.wait(20)];
    assert_eq!(spent(&mut sim), 60);

    let (mut lit, mut dark) = (against("Bulgae", lamp()), against("Bulgae", Data::dummies(1)));
    lit.put_player(centre_of(IVec2::new(11, 10)));
    let slot = lit.boss_slot();
    let [bright, dim] = [shoot(&mut lit, slot), shoot(&mut dark, slot)];
    assert!(dim > 0.0 && dim < bright / 2.0, "{dim} and {bright}");
    lit.begin_attack(slot, "bulgae_swallow");
    lit.wait(3);
    assert!(lit.all::<Fixture>().all(|lamp| !lamp.is_open));
}

#[test]
fn the_king_splits_and_the_piece_falls_with_the_last_flame() {
    let mut sim = against("DokkaebiKing", Data::dummies(1));
    assert!(followers(&sim).is_empty());
    let _ = [sim.kill(sim.boss_slot()), sim.wait(2)];
    let [one, other] = followers(&sim)[..] else { panic!("{:?}", followers(&sim)) };
    sim.kill(one);
    assert!(sim.is_boss_fight() && sim.pieces_lying().is_empty());
    sim.kill(other);
    assert!(!sim.is_boss_fight() && sim.pieces_lying().len() == 1);
}

#[test]
fn whichever_of_the_pair_is_left_fights_faster() {
    for cowherd_dies in [true, false] {
        let mut sim = against("Cowherd", Data::dummies(1));
        let (cowherd, weaver) = (sim.boss_slot(), followers(&sim)[0]);
        let (dead, left) = if cowherd_dies { (cowherd, weaver) } else { (weaver, cowherd) };
        assert_eq!(sim.monster(left).spur, 0.0);
        let _ = [sim.kill(dead), sim.wait(2)];
        assert!(sim.is_boss_fight() && sim.monster(left).spur > 0.5);
        sim.kill(left);
        assert!(!sim.is_boss_fight());
    }
}

#[test]
fn the_rabbit_is_warded_until_its_mortars_break_and_they_come_again_with_its_rage() {
    let mut sim = against("MoonRabbit", Data::dummies(1));
    assert!(followers(&sim).len() == 3 && sim.boss().spared > 0.8);
    for slot in followers(&sim) {
        sim.kill(slot);
    }
    sim.wait(2);
    assert!(sim.boss().spared == 0.0 && sim.is_boss_fight());
    let slot = sim.boss_slot();
    sim.monster_mut(slot).hp *= 0.4;
    sim.wait(3);
    assert_eq!(followers(&sim).len(), 3);
}

#[test]
fn emille_puts_back_the_clock_the_player_and_half_of_her_own_wounds() {
    let mut sim = against("Emille", Data::dummies(1));
    let (slot, most) = (sim.boss_slot(), sim.boss().hp);
    sim.begin_attack(slot, "emille_rewind");
    sim.until(|sim| sim.echo().is_some());
    let (here, left) = (sim.player().body.at, sim.clock().left);
    sim.put_player(here + Vec2::Y * 5.0);
    sim.monster_mut(slot).hp -= 100.0;
    sim.until(|sim| sim.echo().is_none());
    assert_eq!((sim.player().body.at, sim.boss().hp), (here, most - 50.0));
    assert!(sim.clock().left.abs_diff(left) <= 1);
}

#[test]
fn the_imugi_sets_more_of_its_lair_going_with_each_phase() {
    for seed in 1..=5 {
        let mut sim = at_place(&STOCK, "temple", json!({}), seed);
        sim.player_mut().invulnerable = 100_000;
        sim.summon_boss();
        let slot = sim.boss_slot();
        let working = [1.0, 0.6, 0.3].map(|share| {
            sim.monster_mut(slot).hp = sim.boss().most_hp * share;
            sim.wait(ticks(2.0));
            sim.all::<Fixture>().filter(|thing| thing.is_open).count()
        });
        assert!(working[0] < working[1] && working[1] < working[2], "{working:?}");
    }
}

/// A species five tiles ahead of her, and a dummy beside it.
fn meeting(image: &str) -> Sim {
    let mut sim = Data::room(2, vec![species(image), dummy(json!({}))]).start();
    sim.put_ahead(0, 5.0);
    sim.monster_mut(1).body.at = sim.monster(0).body.at + Vec2::Y * 2.0;
    sim.monster_mut(0).awake = true;
    sim
}

#[test]
fn a_marked_blow_hurts_one_who_stays_and_misses_one_who_leaves() {
    for stays in [true, false] {
        let mut sim = meeting("Firecracker");
        sim.until(|sim| !sim.strikes().is_empty());
        sim.put_player(sim.player().body.at - Vec2::Y * if stays { 0.0 } else { 3.0 });
        let events = sim.until(|sim| sim.strikes().is_empty());
        assert_eq!(
            count(&[events, sim.wait(1)].concat(), |event| matches!(event, Event::Hurt { .. })),
            usize::from(stays)
        );
    }
}

#[test]
fn one_species_hides_one_mends_one_spurs_one_is_shy_and_one_eats_shots() {
    let mut sim = meeting("Mulgwisin");
    assert_eq!(shoot(&mut sim, 0), 0.0);
    sim.until(|sim| !sim.monster(0).is_hidden);
    assert!(shoot(&mut sim, 0) > 0.0);

    let mut sim = meeting("WoodenFish");
    sim.monster_mut(1).hp = 10.0;
    sim.wait(10);
    assert!(sim.monster(1).hp > 100.0);

    let mut sim = meeting("DrumHare");
    sim.wait(2);
    assert!(sim.monster(1).spur > 0.0 && sim.monster(0).spur == 0.0);

    let [watched, unwatched] = [Vec2::X, Vec2::NEG_X].map(|aim| {
        let mut sim = meeting("Eodukssini");
        sim.monster_mut(0).rest = 100.0;
        sim.hold(Command::default().aiming(aim), 30);
        sim.monster(0).body.at.distance(sim.player().body.at)
    });
    assert!(watched > 4.5 && unwatched < 3.5, "{watched} and {unwatched}");

    let mut sim = meeting("Bulgasari");
    sim.monster_mut(0).hp = 10.0;
    sim.begin_attack(0, "gobble");
    assert!(shoot(&mut sim, 0) == 0.0 && sim.monster(0).hp > 10.0);
}

#[test]
fn any_species_can_be_an_elite_and_each_trait_shows_in_play() {
    let elite = |own: Option<&str>| {
        let mut sim = Data::room(1, vec![dummy(json!({ "Elite": own }))]).start();
        sim.wait(3);
        sim
    };
    let mut plain = elite(None);
    assert!(shoot(&mut elite(Some("armoured")), 0) < shoot(&mut plain, 0) / 2.0);
    assert!(elite(Some("hasty")).monster(0).spur > 0.0);
    assert!(elite(Some("giant")).monster(0).body.radius > plain.monster(0).body.radius);
    let mut sim = elite(Some("mending"));
    sim.monster_mut(0).hp = 10.0;
    sim.wait(10);
    assert!(sim.monster(0).hp > 100.0);
    let mut sim = elite(Some("vengeful"));
    let _ = [sim.kill(0), sim.wait(3), plain.kill(0), plain.wait(3)];
    assert!(sim.hostile_bullets().len() == 12 && plain.hostile_bullets().is_empty());
    assert!(sim.tally().gold > plain.tally().gold);

    let beasts = &STOCK.content.bestiary.beasts;
    let entries = beasts.ids().map(|id| {
        let mut entry = species(beasts.name(id));
        entry["Elite"] = json!("giant");
        entry
    });
    for some in Vec::from_iter(entries).chunks(8) {
        let mut sim = Data::room(some.len() as u32, some.to_vec()).start();
        sim.wait(3);
        assert_eq!(sim.all::<Monster>().filter(|monster| monster.elite.is_some()).count(), some.len());
    }
}
