//! What the benchmark rests on. Nothing here is timed.

use bevy::prelude::KeyCode;
use starfeather::bench::{Field, Swarm, allocations_in, boss_fight_allocations};
use starfeather::sim::{Bullet, Event, Monster};

use crate::hands::Input;
use crate::rig::Rig;
use crate::scene::STOCK;

#[test]
fn a_boss_fight_allocates_nothing() {
    assert_eq!(allocations_in(|| drop(std::hint::black_box(vec![1u8; 9]))), 1, "the counter counts");
    let (allocations, ticks) = boss_fight_allocations(&STOCK, 4);
    assert!(allocations == 0 && ticks > 5000, "{allocations} in {ticks} ticks");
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
