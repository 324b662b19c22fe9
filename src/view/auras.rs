//! What shows of a monster's ways: an elite's badge, an aura's reach, a boss's wards, and the shots that it swallows.

use bevy::prelude::*;

use super::art::Art;
use super::canvas::Canvas;
use super::{TILE, hue, wave, z};
use crate::game::Session;
use crate::sim::Monster;

pub fn paint((time, art): (Res<Time>, Res<Art>), session: If<Res<Session>>, mut canvas: ResMut<Canvas>) {
    let (sim, setup, now) = (&session.sim, session.sim.setup(), time.elapsed_secs());
    let boss = session.place(&sim.boss().body) * TILE;
    for monster in sim.all::<Monster>().filter(|monster| monster.is_alive()) {
        let (at, radius) = (session.place(&monster.body) * TILE, monster.body.radius * TILE);
        let mut ring = |width: f32, colour: Color, alpha: f32| {
            canvas.stamp(art.ring(width), at, z::MARK).size(Vec2::splat(width)).tint(colour).fade(alpha);
        };
        if let Some(aura) = setup.behaviour(monster).aura.filter(|_| monster.awake) {
            let (colour, beat) = (if aura.heals > 0.0 { hue::LEAF } else { hue::FLAME }, (now * 0.9).fract());
            ring(2.0 * aura.radius * TILE * beat, colour, 0.45 * (1.0 - beat));
        }
        if monster.is_boss() && monster.spared > 0.0 {
            let colour = if setup.behaviour(monster).shadowed > 0.0 { hue::VIOLET } else { hue::SAFE };
            ring(2.0 * radius + 34.0 + wave(now, 2.0), colour, 0.9);
            canvas.glow(&art, at, radius + 26.0, colour, z::EFFECT - 3.0).fade(0.3);
        }
        if monster.is_swallowing(setup) {
            for index in 0..3 {
                let left = 1.0 - (now * 1.6 + index as f32 / 3.0).fract();
                let width = 2.0 * (radius + 30.0);
                canvas
                    .stamp(art.ring(width), at, z::EFFECT - 3.0)
                    .size(Vec2::splat(width * left))
                    .tint(hue::SAND)
                    .fade(1.0 - left);
            }
        }
        if monster.follower(setup).is_some_and(|follower| follower.wards > 0.0) && sim.boss().is_alive() {
            canvas.line(&art, at, boss, 2.0, z::MARK).tint(hue::SAFE).fade(0.5 + 0.2 * wave(now, 3.0));
        }
        if let Some(own) = monster.elite.map(|id| &setup.rules().elites.traits[id]).filter(|_| !monster.is_hidden) {
            canvas.light(at, 3.0 * TILE, hue::of(own.colour), 0.9);
            canvas.stamp(art.frame(own.icon, 0.0), at + Vec2::Y * (radius * 2.0 + 7.0), z::EFFECT - 1.0);
        }
    }
}
