//! Eunbi's own starlight: the stars that she draws, her guardians, and the mark of a warp.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::art::Art;
use super::canvas::Canvas;
use super::particles::{Burst, Particles};
use super::{TILE, hue, wave, z};
use crate::game::{Latch, Session};
use crate::sim::{Monster, Star};

pub fn paint(
    (time, art, latch): (Res<Time>, Res<Art>, Res<Latch>),
    session: If<Res<Session>>,
    mut canvas: ResMut<Canvas>,
    mut particles: ResMut<Particles>,
) {
    let sim = &session.sim;
    let now = time.elapsed_secs();
    let look = |name| art.look("Stars", name);

    let mut last: Option<&Star> = None;
    for (slot, star) in sim.all::<Star>().enumerate() {
        let (at, share) = (star.at * TILE, star.drawn / star.strokes as f32);
        let frame = if star.is_done() {
            art.frame(look("drawn"), now)
        } else if star.is_half_drawn {
            art.frame(look("half"), now)
        } else if share > 0.0 {
            art.variant(look("stroke"), (share * 6.0) as u32)
        } else {
            art.frame(look("mark"), now)
        };
        canvas.stamp(frame, at, z::GLOW + 0.5).fade(if star.is_due || star.is_done() { 1.0 } else { 0.35 });
        let colour = if star.drawn > 0.0 { hue::GOLD } else { hue::CYAN };
        if star.is_due || star.is_done() {
            canvas.light(at, 4.0 * TILE, colour, 1.4);
        }
        if star.is_due {
            // It shrinks to the star as the first stroke dries.
            let wait = star.wet as f32 / sim.setup().rules().sky.stars.dries.max(1) as f32;
            canvas
                .stamp(art.ring(3.0 * TILE), at, z::GLOW)
                .size(Vec2::splat(42.0 + 3.0 * wave(now, 1.2) + 50.0 * wait))
                .tint(colour)
                .fade(0.55);
            canvas.glow(&art, at + Vec2::Y * 26.0, 16.0, colour, z::EFFECT - 2.0).scale(Vec2::new(1.0, 3.6)).fade(0.3);
            if Particles::is_due(
                &time,
                if sim.players().up().any(|player| player.drawing == Some(slot)) { 0.04 } else { 0.2 },
                slot as f32 * 0.3,
            ) {
                particles.add(Burst::motes(at, colour, 14.0));
            }
        }
        if star.is_done()
            && let Some(last) = last.replace(star)
        {
            canvas.line(&art, last.at * TILE, at, 1.0, z::GLOW).tint(hue::GOLD).fade(0.25);
        }
    }
    for (monster, star) in sim
        .all::<Monster>()
        .filter(|monster| monster.is_draining())
        .filter_map(|monster| Some((monster, monster.prey?)))
    {
        let from = star * TILE;
        let to = session.place(&monster.body) * TILE;
        canvas.line(&art, from, to, 2.0 + wave(now, 9.0), z::EFFECT).tint(hue::VIOLET);
        canvas.glow(&art, from.lerp(to, (now * 2.5).fract()), 7.0, hue::GOLD, z::EFFECT + 1.0);
    }

    for player in sim.players().up() {
        let her = session.place(&player.body) * TILE;
        for guardian in (0..player.guardians).filter(|_| sim.outcome().is_none() && player.falling == 0) {
            let at = her + Vec2::from_angle(now * 2.6 + guardian as f32 * TAU / 2.0) * Vec2::new(17.0, 11.0);
            canvas.stamp(art.frame(look("guardian"), now), at, z::standing(at.y - 8.0));
        }
        if let Some(short) = latch.seat(player.seat).warp_short {
            let at = sim.warp_landing_from(&player.body, player.aim, short);
            let colour = if player.warp_cooldown > 0 {
                hue::STONE
            } else if sim.footing().bears(at, sim.setup()) {
                hue::CYAN
            } else {
                hue::FLAME
            };
            for dash in 0..10 {
                let rim = |part: f32| at * TILE + Vec2::from_angle(now + (dash as f32 + part) * TAU / 10.0) * 12.0;
                canvas.line(&art, rim(0.0), rim(0.55), 1.5, z::EFFECT).tint(colour);
            }
        }
    }
}
