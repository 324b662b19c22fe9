//! The way out that is lit on the floor: it is really safe, and it is steady enough to follow.

use bevy::math::Vec2;
use starfeather::bot::{Observation, WayOut};
use starfeather::map::{cell_of, centre_of};
use starfeather::sim::{Bullet, Command, Event, Sim};

use crate::scene::{Data, STOCK, Scene, count, enter};

fn way_out(sim: &Sim, shown: Option<WayOut>) -> Option<WayOut> {
    let mut seen = Observation::default();
    seen.look(sim);
    WayOut::find(&seen, sim, shown)
}

#[test]
fn there_is_none_until_a_bullet_comes_and_then_it_leads_off_the_bullets_line() {
    let mut sim = Data::dummies(1).start();
    sim.put_ahead(0, 7.0);
    assert_eq!(way_out(&sim, None), None);
    sim.begin_attack(0, "pellet");
    sim.until(|sim| !sim.hostile_bullets().is_empty());
    let way = way_out(&sim, None).unwrap();
    assert_ne!(way.direction.y, 0.0);
    let events = sim.hold(Command::default().walking(way.direction), 60);
    assert_eq!(count(&events, |event| matches!(event, Event::Hurt { .. })), 0);
}

/// Ten seconds of each boss: the hits taken and the turns of the way out, for one who walks it times `heed`.
fn face_the_bosses(heed: f32, mut check: impl FnMut(&Sim, WayOut)) -> [usize; 2] {
    let [mut hits, mut turns] = [0; 2];
    for (stage, seed) in (1..=6).flat_map(|stage| (1..=4).map(move |seed| (stage, seed))) {
        let mut sim = enter(&STOCK, stage, seed);
        let lair = centre_of(sim.setup().layout.boss);
        sim.clock_mut().started = true;
        sim.summon_boss();
        sim.put_player(lair - Vec2::X * 3.0);
        let mut shown = None;
        for _ in 0..600 {
            (sim.player_mut().hp, sim.clock_mut().left) = (100.0, 600);
            let way = way_out(&sim, shown);
            if let Some(way) = way {
                check(&sim, way);
                let end = cell_of(sim.player().body.at + way.direction * (way.tiles - 0.5));
                assert!(sim.setup().walls().get(end).is_some(), "it leads off the map");
                turns += usize::from(shown.is_some_and(|shown| shown.direction != way.direction));
            }
            shown = way;
            let events = sim.hold(Command::default().walking(way.map_or(Vec2::ZERO, |way| way.direction * heed)), 1);
            hits += count(&events, |event| matches!(event, Event::Hurt { .. }));
        }
    }
    [hits, turns]
}

#[test]
fn walking_it_through_each_bosss_attacks_takes_far_fewer_hits_than_standing_or_going_against_it() {
    let [[heeding, turns], [standing, _], [contrary, _]] =
        [1.0, 0.0, -1.0].map(|heed| face_the_bosses(heed, |_, _| {}));
    println!("hits {heeding}, {standing}, {contrary}; {turns} turns in 240 s");
    assert!(heeding * 3 < standing.min(contrary), "{heeding} against {standing} and {contrary}");
    assert!(turns < 3 * 240, "{turns} turns in 240 s");
}

#[test]
fn one_that_would_end_under_something_bends_to_open_ground_and_its_ring_never_has_a_bullet_in_it() {
    let mut bends = 0;
    face_the_bosses(1.0, |sim, way| {
        let end = sim.player().body.at + way.direction * way.tiles + way.bend;
        let is_in_ring = |bullet: &Bullet| bullet.body.at.distance(end) < 0.5 + bullet.body.radius;
        assert!(!way.ends_clear || !sim.hostile_bullets().iter().any(is_in_ring));
        if way.bend != Vec2::ZERO {
            assert!(way.ends_clear && sim.setup().walls().is_floor(cell_of(end)));
            bends += 1;
        }
    });
    assert!(bends > 0);
}
