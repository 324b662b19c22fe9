//! What the swarm is held against. Each returns its tick.

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

use super::Field;
use crate::content::TICK_SECONDS;

const MONSTER_RADIUS: f32 = 0.4;
const MONSTER_TILES_PER_S: f32 = 3.0;

#[derive(Component)]
struct Velocity(Vec2);

#[derive(Component)]
struct Range(f32);

#[derive(Component)]
struct Health(f32);

#[derive(Resource)]
struct Setting {
    walls: crate::map::Grid,
    shot: crate::content::Shot,
    muzzles: std::iter::Cycle<std::vec::IntoIter<(Vec2, Vec2)>>,
    bullets: usize,
    player: Vec2,
}

fn ticker(mut world: World, mut schedule: Schedule) -> impl FnMut() {
    schedule.set_executor(SingleThreadedExecutor::new());
    move || schedule.run(&mut world)
}

fn body(at: Vec2, velocity: Vec2) -> (Transform, Velocity) {
    (Transform::from_translation(at.extend(0.0)), Velocity(velocity))
}

fn travel(mut bodies: Query<(&mut Transform, &Velocity)>) {
    for (mut transform, velocity) in &mut bodies {
        transform.translation += (velocity.0 * TICK_SECONDS).extend(0.0);
    }
}

/// A query that only moves as many entities as the swarm has.
pub fn floor(field: &Field) -> impl FnMut() + use<> {
    let mut world = World::new();
    let mut schedule = Schedule::default();
    let count = (field.bullets + field.monsters) as usize;
    world.spawn_batch(field.muzzles.iter().take(count).map(|&(at, way)| body(at, way)));
    schedule.add_systems(travel);
    ticker(world, schedule)
}

/// Plain Bevy: bullets are spawned and despawned, and each is tested against every monster.
pub fn naive(field: &Field) -> impl FnMut() + use<> {
    let mut world = World::new();
    let mut schedule = Schedule::default();
    let places = field.muzzles.iter().rev().take(field.monsters as usize);
    world.spawn_batch(places.map(|&(at, way)| (body(at, way), Health(1e6))));
    world.insert_resource(Setting {
        walls: field.walls.clone(),
        shot: field.shot,
        muzzles: field.muzzles.clone().into_iter().cycle(),
        bullets: field.bullets as usize,
        player: field.middle(),
    });
    schedule.add_systems((refill, chase, travel, collide).chain());
    ticker(world, schedule)
}

fn refill(mut commands: Commands, mut setting: ResMut<Setting>, bullets: Query<(), With<Range>>) {
    let (shot, missing) = (setting.shot, setting.bullets - bullets.iter().len());
    for (at, way) in setting.muzzles.by_ref().take(missing) {
        commands.spawn((body(at, way * shot.speed_tiles_per_s), Range(shot.range)));
    }
}

fn chase(setting: Res<Setting>, mut monsters: Query<(&Transform, &mut Velocity), With<Health>>) {
    for (transform, mut velocity) in &mut monsters {
        velocity.0 = (setting.player - transform.translation.xy()).normalize_or_zero() * MONSTER_TILES_PER_S;
    }
}

fn collide(
    mut commands: Commands,
    setting: Res<Setting>,
    mut bullets: Query<(Entity, &Transform, &mut Range)>,
    mut monsters: Query<(&Transform, &mut Health)>,
) {
    for (entity, transform, mut range) in &mut bullets {
        let at = transform.translation.xy();
        range.0 -= setting.shot.speed_tiles_per_s * TICK_SECONDS;
        let mut ends = range.0 <= 0.0 || !setting.walls.is_floor(at.as_ivec2());
        for (monster, mut health) in &mut monsters {
            if monster.translation.xy().distance(at) < setting.shot.radius + MONSTER_RADIUS {
                (health.0, ends) = (health.0 - setting.shot.damage, true);
            }
        }
        if ends {
            commands.entity(entity).despawn();
        }
    }
}
