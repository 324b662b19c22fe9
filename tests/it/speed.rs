//! What the benchmark rests on. Nothing here is timed.

use bevy::prelude::*;
use starfeather::bench::{Field, Swarm, allocations_in, boss_fight_allocations, full_build_allocations};
use starfeather::game::Request;
use starfeather::sim::{Bullet, Event, Monster};

use crate::hands::Input;
use crate::rig::Rig;
use crate::scene::{ROOM, STOCK};

#[test]
fn a_boss_fight_allocates_nothing() {
    assert_eq!(allocations_in(|| drop(std::hint::black_box(vec![1u8; 9]))), 1, "the counter counts");
    let (allocations, ticks) = boss_fight_allocations(&STOCK, 4);
    assert!(allocations == 0 && ticks > 5000, "{allocations} in {ticks} ticks");
}

#[test]
fn a_stage_with_every_boon_a_soul_and_a_summon_allocates_nothing() {
    let (allocations, ticks) = full_build_allocations(&STOCK, 4);
    assert!(allocations == 0 && ticks > 5000, "{allocations} in {ticks} ticks");
}

#[test]
fn the_mixed_swarm_is_half_hostile_and_a_quarter_of_the_rest_homes_or_bounces() {
    let field = Field::mixed(0.1).unwrap();
    let mut swarm = Swarm::on(&field);
    (0..200).for_each(|_| swarm.tick());
    let count =
        |is_it: fn(&Bullet) -> bool| swarm.sim.all::<Bullet>().filter(|bullet| bullet.live && is_it(bullet)).count();
    let hostile = count(Bullet::is_hostile);
    let friendly = count(|bullet| !bullet.is_hostile());
    let homing = count(|bullet| bullet.load.shot.homing_radians_per_s > 0.0);
    let bouncing = count(|bullet| bullet.load.shot.bounces > 0);
    assert!([hostile, friendly].iter().all(|count| (880..=1020).contains(count)), "{hostile} and {friendly}");
    assert!(homing > 90 && bouncing > 90 && (220..=290).contains(&(homing + bouncing)), "{homing} and {bouncing}");
}

#[test]
fn the_swarm_keeps_its_numbers_and_no_bullet_passes_a_wall_or_a_monster_unnoticed() {
    let field = Field::new(0.1).unwrap();
    let (mut swarm, mut hits) = (Swarm::on(&field), 0);
    for _ in 0..60 {
        swarm.tick();
        let sim = &swarm.sim;
        let hers: Vec<&Bullet> = sim.all::<Bullet>().filter(|bullet| bullet.live && !bullet.is_hostile()).collect();
        assert!(hers.len() > 1750 && sim.live_monsters() == 50, "{} bullets", hers.len());
        for body in hers.iter().map(|bullet| bullet.body) {
            assert!(field.walls.sees(body.was, body.at));
            let touches =
                |monster: &Monster| body.passed_within(monster.body.at) < body.radius + monster.body.radius - 0.1;
            assert!(!sim.all::<Monster>().any(|monster| monster.is_alive() && touches(monster)));
        }
        hits += sim.events().iter().filter(|event| matches!(event, Event::Struck { .. })).count();
    }
    assert!(hits > 300, "{hits} hits");
}

#[test]
fn f3_shows_and_hides_the_frame_time_and_the_pools() {
    let mut rig = Rig::in_room();
    let meter = |rig: &Rig| rig.texts().into_iter().find(|text| text.starts_with("Frame"));
    rig.tap(Input::Key(KeyCode::F3));
    let shown = meter(&rig).unwrap();
    assert!(shown.contains("Frame 16.7 ms") && shown.contains("Monsters 1 / 10\nWeapon 0 / 20"), "{shown}");
    rig.tap(Input::Key(KeyCode::F3));
    assert_eq!(meter(&rig), None);
}

#[test]
fn restarting_and_resizing_leave_no_images_behind() {
    let mut rig = Rig::in_room();
    let mut images_after = |rounds: u32| {
        for round in (0..rounds).rev() {
            rig.app
                .world_mut()
                .get_mut::<Window>(rig.window)
                .unwrap()
                .resolution
                .set_physical_resolution(1280, 720 - round / 3);
            rig.send(Request::NewRun(Some(ROOM)));
            rig.frames(8);
        }
        rig.app.world().resource::<Assets<Image>>().len()
    };
    let (early, late) = (images_after(4), images_after(18));
    assert!(late <= early, "{early} images became {late}");
}
