//! What a stage or its twist does to the air: the dark that hides monsters, and the wind.

use bevy::prelude::*;

use super::art::Art;
use super::camera::Lens;
use super::canvas::Canvas;
use super::{TILE, hue, scatter, z};
use crate::game::Session;
use crate::sim::{Bullet, Fixture, Monster, Sim, wind};

/// In tiles: how far the player and each of her shots show a monster.
const SEEN_FROM: [f32; 2] = [4.5, 3.5];
const STREAKS: u32 = 26;

/// How well a monster is seen, from 0 to 1. One that attacks always is, so that nothing comes unannounced.
pub fn visibility(monster: &Monster, sim: &Sim) -> f32 {
    let (at, darkness) = (monster.body.at, sim.darkness());
    if darkness == 0.0 || monster.attack.is_some() || !monster.is_alive() {
        return 1.0;
    }
    let glow = |from: Vec2, reach: f32| (reach + monster.body.radius - from.distance(at)) / 1.5;
    let shots = sim.all::<Bullet>().filter(|bullet| bullet.live && !bullet.is_hostile());
    let lamp = f32::from(sim.all::<Fixture>().any(|lamp| lamp.shines_on(monster.body, sim.setup())));
    let light = shots
        .map(|shot| glow(shot.body.at, SEEN_FROM[1]))
        .fold(glow(sim.players().nearest(at).body.at, SEEN_FROM[0]), f32::max);
    1.0 - darkness * (1.0 - light.max(lamp).clamp(0.0, 1.0))
}

pub fn paint(
    (time, art, lens): (Res<Time>, Res<Art>, Res<Lens>),
    session: If<Res<Session>>,
    mut canvas: ResMut<Canvas>,
) {
    let sim = &session.sim;
    let way = wind(sim.clock().played) * sim.player().build.wind_tiles_per_s * TILE;
    for streak in (0..STREAKS).filter(|_| way != Vec2::ZERO) {
        let age = time.elapsed_secs() * 1.1 + scatter(streak);
        let place = |salt: u32| scatter(streak * 97 + age as u32 * 7919 + salt);
        let corner = lens.centre - lens.view() / 2.0;
        let from = corner
            + (Vec2::new(place(1), place(2)) * lens.view() - corner).rem_euclid(lens.view())
            + way * 3.0 * age.fract();
        let alpha = 0.5 * (1.0 - (2.0 * age.fract() - 1.0).abs());
        canvas.line(&art, from, from + way * 0.7, 1.0, z::OVERHANG).tint(hue::FROST).fade(alpha);
    }
}
