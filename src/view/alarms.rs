//! What is felt more than read: the edges of the view in the last seconds and near death, and where a blow came from.

use bevy::prelude::*;

use super::actors::{Poses, since};
use super::art::Art;
use super::camera::Lens;
use super::canvas::Canvas;
use super::{TILE, ease_out, hue, wave, z};
use crate::content::seconds;
use crate::game::Session;
use crate::profile::Settings;
use crate::sim::{Player, Sim};

const WOUND: Color = Color::srgb(0.75, 0.04, 0.1);
const POINTS_SECONDS: f32 = 0.8;

/// From 1 as each second of the clock begins, quickly down to 0.
pub fn clock_pulse(sim: &Sim) -> f32 {
    ((seconds(sim.clock().shown(sim.setup())).fract() - 0.65) / 0.35).max(0.0)
}

/// From 0.2 to 1 near death, and otherwise 0.
pub fn heart_pulse(player: &Player, sim: &Sim, settings: &Settings, now: f32) -> f32 {
    let is_dying = player.is_up() && player.is_near_death() && sim.outcome().is_none();
    if is_dying { 0.6 + 0.4 * wave(now, 1.5) * f32::from(settings.flashing) } else { 0.0 }
}

pub fn paint(
    (time, settings, art, lens, poses): (Res<Time>, Res<Settings>, Res<Art>, Res<Lens>, Res<Poses>),
    session: If<Res<Session>>,
    mut canvas: ResMut<Canvas>,
) {
    let (sim, clock) = (&session.sim, session.sim.clock());
    let now = time.elapsed_secs();
    let throb = clock_pulse(sim) * f32::from(settings.flashing);
    let haste = match clock {
        _ if sim.outcome().is_some() || !clock.started => Color::NONE,
        _ if clock.is_in_overtime() => hue::SAND.with_alpha(0.6 + 0.3 * throb),
        _ if clock.is_in_last_seconds() => {
            hue::NIGHT.mix(&hue::VIOLET, 0.45 + 0.4 * throb).with_alpha(1.0 - 0.08 * seconds(clock.left))
        }
        _ => Color::NONE,
    };
    // The edges cannot say whose health is low, so they wait until everyone's is.
    let wound = WOUND.with_alpha(
        0.4 * sim.players().up().map(|player| heart_pulse(player, sim, &settings, now)).fold(1.0, f32::min),
    );
    for colour in [haste, wound].into_iter().filter(|colour| colour.alpha() > 0.0) {
        canvas.stamp(art.vignette.clone(), lens.centre.round(), z::VEIL).size(lens.view() + 2.0).tint(colour);
    }

    for (player, poses) in sim.players().iter().zip(&poses.players) {
        let progress = since(poses.hurt, now) / POINTS_SECONDS;
        let Some(from) = poses.hurt_from.filter(|_| progress < 1.0) else { continue };
        let her = session.place(&player.body) * TILE;
        if settings.flashing {
            let edge = lens.centre + from * (lens.view() / 2.0 / from.abs()).min_element();
            canvas.glow(&art, edge, 240.0, WOUND, z::VEIL).fade(0.9 * (1.0 - ease_out(progress)));
        }
        // An arrowhead beside her, which points at what struck her.
        let tip = her + from * (24.0 + 6.0 * ease_out(progress));
        for (width, colour) in [(4.0, hue::NIGHT), (2.0, hue::BLOOD.lighter(0.08))] {
            for side in [-1.0, 1.0] {
                let barb = tip - from * 7.0 + from.perp() * 8.0 * side;
                canvas.line(&art, tip, barb, width, z::PLAYER + 2.0).tint(colour).fade(3.0 * (1.0 - progress));
            }
        }
    }
}
