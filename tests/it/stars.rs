//! Drawing stars, and the cultists who drain them.

use bevy::math::{IVec2, Vec2};
use serde_json::{Value, json};
use starfeather::content::{Mark, Sky, ticks};
use starfeather::map::centre_of;
use starfeather::profile::Outcome;
use starfeather::sim::{Button, Command, Event, Sim, Star};

use crate::scene::{Data, STOCK, Scene, species};

const CULTISTS: [&str; 3] = ["Acolyte", "Zealot", "Seer"];

pub fn sky() -> &'static Sky {
    &STOCK.content.rules.sky
}

/// Sets a key of the room's layout.
pub fn laid(data: Data, key: &str, value: Value) -> Data {
    data.set(&format!("stage7_map/Layouts/0/{key}"), value)
}

/// With two stars of one stroke each. She starts on the first.
pub fn starry(data: Data) -> Data {
    laid(data, "Stars", json!([[8, 10], [4, 4]])).set("stage7_map/TwoStrokesFrom", json!(3))
}

pub fn shielded(mut sim: Sim) -> Sim {
    sim.player_mut().invulnerable = ticks(300.0);
    sim
}

/// Stands her on a star, presses the key, and waits for the stroke if one began.
pub fn draw(sim: &mut Sim, slot: usize) -> Vec<Event> {
    let at = star(sim, slot).at;
    sim.put_player(at);
    [sim.tap(Button::Interact), sim.until(|sim| sim.player().drawing.is_none())].concat()
}

fn star(sim: &Sim, slot: usize) -> &Star {
    sim.all::<Star>().nth(slot).unwrap()
}

fn begin_drawing(sim: &mut Sim) {
    assert!(sim.tap(Button::Interact).contains(&Event::StrokeBegan));
    sim.wait(sky().stars.stroke / 4);
}

fn facing(image: &str, tiles: f32) -> Sim {
    let mut sim = starry(Data::room(1, vec![species(image)])).start();
    sim.put_ahead(0, tiles);
    sim
}

#[test]
fn the_exit_needs_the_pieces_and_every_star() {
    for (missing, stars, wanted) in [(0, 0, None), (0, 1, None), (1, 2, None), (0, 2, Some(Outcome::Cleared))] {
        let mut sim = starry(Data::dummies(1)).start();
        for slot in 0..stars {
            draw(&mut sim, slot);
        }
        let (pieces, exit) = (sim.quest().pieces, centre_of(sim.setup().layout.exit));
        sim.quest_mut().taken = pieces - missing;
        sim.put_player(exit);
        sim.wait(1);
        assert_eq!(sim.outcome(), wanted, "{missing} pieces missing and {stars} stars drawn");
    }
}

#[test]
fn stars_are_drawn_in_their_order_on_some_stages_and_freely_on_others() {
    for (in_order, wanted) in [(true, [0, 1, 2]), (false, [1, 2, 2])] {
        let mut sim = starry(Data::dummies(1)).set("stage7_map/StarsInOrder", json!(in_order)).start();
        let drawn = [1, 0, 1].map(|slot| {
            draw(&mut sim, slot);
            sim.quest().stars_drawn
        });
        assert_eq!(drawn, wanted);
    }
}

#[test]
fn she_cannot_move_or_fire_while_drawing_and_the_same_key_cancels() {
    let mut sim = starry(Data::dummies(1)).start();
    let moves_and_fires = |sim: &mut Sim| {
        let from = sim.player().body.at;
        let events = sim.hold(Command::default().walking(Vec2::Y).with(Button::Fire), 3);
        (sim.player().body.at != from, events.contains(&Event::Fired))
    };
    begin_drawing(&mut sim);
    assert_eq!(moves_and_fires(&mut sim), (false, false));
    sim.tap(Button::Interact);
    assert_eq!(moves_and_fires(&mut sim), (true, true));
}

#[test]
fn drawing_takes_a_moment_and_stamina_and_is_refused_without_it() {
    let (mut sim, rules) = (starry(Data::dummies(1)).start(), &sky().stars);
    let full = sim.player().stamina;
    sim.tap(Button::Interact);
    sim.wait(rules.stroke - 2);
    assert_eq!((sim.quest().stars_drawn, sim.player().stamina), (0, full - rules.cost));
    sim.wait(1);
    assert_eq!(sim.quest().stars_drawn, 1);
    sim.player_mut().stamina = rules.cost - 1.0;
    assert!(draw(&mut sim, 1).contains(&Event::Refused));
    assert_eq!(star(&sim, 1).drawn, 0.0);
}

#[test]
fn a_hit_interrupts_drawing_and_leaves_the_star_half_drawn() {
    let mut sim = starry(Data::dummies(1)).start();
    begin_drawing(&mut sim);
    sim.put_ahead(0, 0.0);
    sim.wait(2);
    assert_eq!((sim.tally().hits_taken, sim.player().drawing, star(&sim, 0).is_half_drawn), (1, None, true));
}

#[test]
fn a_cancelled_star_stays_half_drawn_and_is_finished_from_there() {
    let mut sim = starry(Data::dummies(1)).start();
    begin_drawing(&mut sim);
    let (at, drawn) = (star(&sim, 0).at, star(&sim, 0).drawn);
    assert!(sim.tap(Button::Interact).contains(&Event::StarLeftHalfDrawn { at }));
    sim.wait(ticks(10.0));
    assert_eq!((star(&sim, 0).drawn, star(&sim, 0).is_half_drawn), (drawn, true));
    let resumed = sim.steps();
    assert!(draw(&mut sim, 0).contains(&Event::StarDrawn { at }));
    assert!(sim.steps() - resumed < sky().stars.stroke && !star(&sim, 0).is_half_drawn);
}

#[test]
fn a_later_star_takes_two_strokes_with_a_wait_between_them() {
    let mut sim = starry(Data::dummies(1)).set("stage7_map/TwoStrokesFrom", json!(2)).start();
    draw(&mut sim, 0);
    draw(&mut sim, 1);
    assert_eq!((sim.quest().stars_drawn, star(&sim, 1).is_half_drawn), (1, true));
    sim.wait(sky().stars.dries - 1);
    assert!(draw(&mut sim, 1).contains(&Event::Refused));
    draw(&mut sim, 1);
    assert_eq!(sim.quest().stars_drawn, 2);
}

#[test]
fn finishing_a_star_clears_nearby_bullets_and_gives_time() {
    let rules = &sky().stars;
    let mut sim = starry(Data::dummies(2)).set("patterns/Patterns/pellet/Volleys/0/Speed", json!(1)).start();
    for (slot, tiles) in [(0, rules.clears_radius - 0.5), (1, rules.clears_radius + 5.0)] {
        sim.put_ahead(slot, tiles);
        sim.begin_attack(slot, "pellet");
    }
    sim.until(|sim| sim.hostile_bullets().len() == 2);
    let left = sim.clock().left;
    draw(&mut sim, 0);
    assert_eq!(sim.clock().left, left - rules.stroke + ticks(rules.gives_seconds));
    sim.wait(1);
    let bullets = sim.hostile_bullets();
    assert_eq!((bullets.len(), sim.tally().hits_taken), (1, 0));
    assert!(bullets[0].body.at.distance(star(&sim, 0).at) > rules.clears_radius);
}

#[test]
fn the_boss_waits_for_every_star() {
    let mut sim = starry(Data::dummies(1)).start();
    let pieces = sim.quest().pieces;
    sim.quest_mut().taken = pieces - 1;
    let comes = [0, 1].map(|slot| [draw(&mut sim, slot), sim.wait(60)].concat().contains(&Event::BossComing));
    assert_eq!(comes, [false, true]);
}

#[test]
fn the_acolyte_patrols_its_path_in_order() {
    let path = [[18, 4], [26, 4], [26, 16], [18, 16]];
    let mut sim = shielded(laid(Data::room(1, vec![species("Acolyte")]), "Paths", json!([path])).start());
    sim.monster_mut(0).awake = true;
    let mut visits: Vec<usize> = Vec::new();
    for _ in 0..ticks(30.0) {
        sim.wait(1);
        let at = sim.monster(0).body.at;
        visits.extend(path.iter().position(|&point| centre_of(IVec2::from(point)).distance(at) < 1.0));
    }
    visits.dedup();
    assert!(visits.len() > 4 && visits.windows(2).all(|pair| pair[1] == (pair[0] + 1) % 4), "{visits:?}");
}

#[test]
fn the_zealot_bounces_off_a_wall() {
    let mut sim = shielded(facing("Zealot", 3.0));
    sim.until(|sim| sim.monster(0).body.tiles_per_s().x < -0.1);
    sim.until(|sim| sim.monster(0).body.tiles_per_s().x > 0.1);
    let body = sim.monster(0).body;
    assert!(body.at.x < 2.0 && (body.tiles_per_s().x - body.tiles_per_s().y.abs()).abs() < 0.1, "{body:?}");
}

#[test]
fn the_seer_s_laser_is_telegraphed_and_then_hurts_unless_she_has_stepped_aside() {
    for (aside, hits) in [(0.0, 1), (2.0, 0)] {
        let mut sim = facing("Seer", 7.0);
        sim.until(|sim| sim.monster(0).attack.is_some());
        let (attack, content) = (sim.monster(0).attack.unwrap(), sim.setup().content.clone());
        let (pattern, at) = (&content.patterns[attack.pattern], sim.player().body.at);
        sim.wait(pattern.telegraph - attack.age - 1);
        assert_eq!((pattern.mark, sim.tally().hits_taken), (Mark::Line, 0));
        sim.put_player(at + attack.aim.perp() * aside);
        sim.wait(pattern.beam.unwrap().lasts.min(content.rules.player.invulnerable));
        assert_eq!((sim.tally().hits_taken, sim.peak_pool_bullets()), (hits, 0));
    }
}

#[test]
fn every_cultist_hurts_on_touch() {
    for image in CULTISTS {
        let mut sim = facing(image, 0.0);
        sim.wait(1);
        assert!(sim.player().hp < sim.player().build.stats.hp, "{image}");
    }
}

#[test]
fn every_cultist_drains_a_half_drawn_star_and_a_full_gauge_loses_the_stage() {
    for image in CULTISTS {
        let mut sim = shielded(facing(image, 10.0));
        begin_drawing(&mut sim);
        assert_eq!((sim.monster(0).prey, sim.quest().supernova), (None, 0.0), "{image}");
        sim.tap(Button::Interact);
        sim.put_player(Vec2::new(26.5, 17.5));
        sim.until(|sim| sim.quest().supernova > 0.0);
        let began = sim.steps();
        assert!(sim.monster(0).body.at.distance(star(&sim, 0).at) < 2.0, "{image}");
        assert!(sim.until(|sim| sim.outcome().is_some()).contains(&Event::Drained), "{image}");
        assert_eq!((sim.outcome(), sim.quest().supernova), (Some(Outcome::Supernova), 1.0), "{image}");
        assert!((sim.steps() - began).abs_diff(sky().stars.drained_in) <= 2, "{image}");
    }
}

#[test]
fn other_monsters_leave_a_half_drawn_star_alone() {
    let mut sim = shielded(facing("Cockroach", 1.0));
    begin_drawing(&mut sim);
    sim.tap(Button::Interact);
    sim.wait(ticks(5.0));
    assert_eq!((star(&sim, 0).is_half_drawn, sim.quest().supernova), (true, 0.0));
}
