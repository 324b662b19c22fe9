//! Bullets. Hostile ones are the brightest thing on screen, and nothing hides them. The player's are dimmed.

use bevy::prelude::*;

use super::art::Art;
use super::canvas::Canvas;
use super::particles::{Burst, Particles};
use super::{Palette, TILE, hue, z};
use crate::game::Session;
use crate::sim::{Bullet, Owner};

const TAIL_SECONDS: f32 = 0.24;
/// Long tails would hide the gaps in a large volley whose bullets are closer than this.
const DENSE_RADIANS: f32 = 0.2;

pub fn paint(
    time: Res<Time>,
    session: If<Res<Session>>,
    art: Res<Art>,
    mut canvas: ResMut<Canvas>,
    mut particles: ResMut<Particles>,
) {
    let (darts, boss) = (art.sheet("Darts"), session.sim.boss());
    let fading = 1.0 - session.over_for.unwrap_or(0.0) * 2.0;
    for bullet in session.sim.all::<Bullet>().filter(|bullet| bullet.live && fading > 0.0) {
        let at = session.place(&bullet.body) * TILE;
        let (shot, seat) = (&bullet.load.shot, bullet.load.seat);
        let frame = art.frame(shot.look, bullet.flown / shot.speed_tiles_per_s);
        if bullet.is_hostile() {
            // It grows as it leaves the shooter, so that a whole ring does not hide its face. By the player it is whole.
            let clear_of_boss =
                if boss.is_alive() { bullet.body.at.distance(boss.body.at) - boss.body.radius * 1.2 } else { 1.0 };
            let by_player = 2.5 - bullet.body.at.distance(session.sim.players().nearest(bullet.body.at).body.at);
            let clear = bullet.flown.min(clear_of_boss.max(by_player)).clamp(0.0, 1.0);
            let grown = 0.35 + clear * 0.65;
            canvas
                .glow(&art, at, 7.0 + bullet.body.radius * 22.0, hue::HOSTILE, z::PLAYER - 2.0)
                .fade(0.45 * fading * clear);
            canvas.light(at, 1.6 * TILE, hue::HOSTILE, 0.12);
            // A tail says which way it flies, and how fast.
            let is_dense = shot.count > 14 && shot.arc / (shot.count as f32) < DENSE_RADIANS;
            let longest = if bullet.is_lying() {
                0.0
            } else if is_dense {
                0.4
            } else {
                1.6
            };
            let tail =
                bullet.heading * (bullet.tiles_per_s * TAIL_SECONDS).max(0.9).min(longest).min(bullet.flown) * TILE;
            for (length, width) in [(1.0, 1.0), (0.65, 3.0)] {
                let line = canvas.line(&art, at - tail * length, at, width, z::PLAYER - 1.5);
                line.tint(hue::HOSTILE).fade(0.4 * fading * clear);
            }
            let stamp = canvas
                .stamp(frame, at, z::HOSTILE)
                .scale(Vec2::splat(grown))
                .fade(fading)
                .scale(Vec2::splat((bullet.body.radius / 0.35).max(1.0)));
            // Turning a round bullet would only blur its pixels.
            let look = bullet.load.shot.look;
            if look.sheet == darts || matches!(art.animation(look).name.as_str(), "arrow" | "shard") {
                stamp.point(bullet.heading);
            }
            continue;
        }
        // It is fired from the player's middle, and shows once it is clear of her.
        if bullet.flown < 0.7 && bullet.body.at.distance(session.sim.players().seat(seat).body.at) < 1.0 {
            continue;
        }
        let colour = art.colour(bullet.load.shot.look);
        let darkness = session.sim.darkness();
        canvas.light(
            at,
            (2.0 + 2.5 * darkness) * TILE,
            colour.mix(&Color::WHITE, 0.6 * darkness),
            0.4 + 0.6 * darkness,
        );
        if bullet.is_lying() {
            let width = 2.0 * bullet.body.radius * TILE;
            canvas.stamp(art.ring(width), at, z::MARK).size(Vec2::splat(width)).tint(hue::CYAN).fade(0.3 * fading);
        }
        if session.sim.players().is_co_op() {
            let tail = bullet.heading * bullet.tiles_per_s.min(bullet.flown * 10.0).min(14.0);
            canvas.line(&art, at - tail, at, 2.0, z::FRIENDLY - 0.5).tint(hue::of_seat(seat)).fade(0.6 * fading);
        }
        // To the colour blind, amber is too near the yellow of danger.
        let frame = if art.palette == Palette::Usual {
            art.of_seat(seat, shot.look, bullet.flown / shot.speed_tiles_per_s)
        } else {
            frame
        };
        // What is thrown or circles stays upright, and nothing flies upside down.
        let is_upright = shot.flight.lingers > 0 || bullet.orbiting > 0;
        let flip = Vec2::new(1.0, if bullet.heading.x < 0.0 && !is_upright { -1.0 } else { 1.0 });
        canvas
            .stamp(frame, at, z::FRIENDLY)
            .point(if is_upright { Vec2::X } else { bullet.heading })
            .tint(Color::srgb(0.84, 0.86, 0.92))
            .fade(0.95 * fading)
            .scale(flip * (shot.radius / 0.45).max(1.0));
        if bullet.load.owner == Owner::Skill && Particles::is_due(&time, 0.04, bullet.serial as f32 * 0.37) {
            particles.add(Burst { count: 3, speed: 30.0, spread: 3.0, ..Burst::sparks(at, colour) });
        }
    }
}
