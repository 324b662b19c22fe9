//! Warnings on the floor: where an attack will go, and where a monster will appear.

use bevy::prelude::*;

use super::art::Art;
use super::canvas::Canvas;
use super::{TILE, ease_out, hue, wave, z};
use crate::content::{Mark, seconds};
use crate::game::Session;
use crate::sim::{Attack, Life, Monster};

pub fn paint(time: Res<Time>, session: If<Res<Session>>, art: Res<Art>, mut canvas: ResMut<Canvas>) {
    let setup = session.sim.setup();
    let now = time.elapsed_secs();
    for monster in session.sim.all::<Monster>() {
        let at = session.place(&monster.body) * TILE;
        let radius = monster.body.radius * TILE;
        if let Life::Arriving { left } = monster.life {
            let scale = if monster.is_boss() { 3.0 } else { 1.0 };
            if !monster.is_boss() || left > setup.rules().monsters.boss_lands() {
                canvas
                    .stamp(art.frame(art.look("Effects", "spawn"), now), at - Vec2::Y * 6.0 * scale, z::MARK)
                    .scale(Vec2::splat(scale));
                canvas.light(at, 30.0 * scale, hue::HOSTILE, 0.8);
            }
        }
        let Some(attack) = monster.attack else { continue };
        let pattern = &setup.content.patterns[attack.pattern];
        for (end, _) in attack.beams(at / TILE, setup) {
            let end = end * TILE;
            let width = 2.0 * Attack::BEAM_RADIUS * TILE + wave(now, 20.0);
            for (layer, (extra, colour)) in (0..).zip([(2.0, hue::NIGHT), (0.0, hue::HOSTILE), (-4.0, Color::WHITE)]) {
                canvas
                    .line(&art, at + (end - at).clamp_length_max(radius), end, width + extra, z::HOSTILE + layer as f32)
                    .tint(colour);
            }
        }
        if attack.is_pulling(pattern) {
            super::sky::suction(at, 9.0 * TILE, now * 2.5, &art, &mut canvas);
        }
        if attack.age >= pattern.telegraph {
            continue;
        }
        let progress = attack.age as f32 / pattern.telegraph as f32;
        let locked = f64::from(progress) >= setup.rules().monsters.aim_locks_at;
        let reach = |aim: Vec2, tiles: f32| {
            let along = setup.walls().cast(at / TILE, at / TILE + aim * tiles).map_or(1.0, |(along, _)| along);
            at + aim * tiles * along * TILE
        };
        let strength = if locked { 0.75 + 0.2 * wave(now, 12.0) } else { 0.3 };
        canvas.light(at, radius * 2.0 + 24.0, hue::HOSTILE, progress);
        match pattern.mark {
            Mark::None => {
                canvas.stamp(
                    art.frame(art.look("Effects", "alert"), now),
                    at + Vec2::Y * (radius * 2.0 + 6.0),
                    z::EFFECT,
                );
            }
            Mark::Line if pattern.beam.is_some() => {
                for end in attack.beam_ends(at / TILE, setup) {
                    canvas.line(&art, at, end * TILE, 1.0 + progress, z::MARK).tint(hue::HOSTILE).fade(strength);
                }
            }
            Mark::Line => {
                canvas.line(&art, at, reach(attack.aim, 20.0), 1.0, z::MARK).tint(hue::HOSTILE).fade(strength);
            }
            Mark::Lane => {
                let end = reach(attack.aim, pattern.dash_tiles_per_s * seconds(pattern.dash));
                let side = attack.aim.perp() * radius * 0.85;
                canvas
                    .line(&art, at, at.lerp(end, ease_out(progress * 1.2)), radius * 1.7, z::MARK)
                    .tint(hue::HOSTILE)
                    .fade(0.13 * strength);
                let tip = end + attack.aim * radius * 0.8;
                for (from, to) in
                    [(at + side, end + side), (at - side, end - side), (end + side, tip), (end - side, tip)]
                {
                    canvas.line(&art, from, to, 1.0, z::MARK).tint(hue::HOSTILE).fade(strength * 0.7);
                }
            }
            Mark::Fan => {
                for shot in pattern.volleys.first().map(|volley| volley.shot).iter() {
                    for aim in (0..shot.count).map(|index| Vec2::from_angle(shot.offset(index)).rotate(attack.aim)) {
                        let end = reach(aim, monster.body.radius * (1.0 + 3.5 * ease_out(progress)) + 0.6);
                        canvas.line(&art, at, end, 1.0, z::MARK).tint(hue::HOSTILE).fade(strength * 0.7);
                    }
                }
            }
            Mark::Ring => {
                let size = Vec2::splat(2.0 * (radius + 6.0 + 26.0 * (1.0 - progress)));
                canvas.stamp(art.ring(size.x), at, z::MARK).size(size).tint(hue::HOSTILE).fade(0.2 + 0.7 * progress);
            }
        }
    }
}
