//! A breath of wind on the floor, along the [`WayOut`] while there is one.

use bevy::prelude::*;

use super::art::Art;
use super::canvas::Canvas;
use super::{TILE, hue, z};
use crate::bot::{Observation, WayOut};
use crate::game::Session;
use crate::map::Grid;
use crate::profile::Settings;

/// In pixels of art: where the marks begin, the gap between them, and how fast they drift.
const FIRST: f32 = 17.0;
const GAP: f32 = 11.0;
const DRIFT_PER_S: f32 = 30.0;
const FADES_PER_S: f32 = 9.0;

/// The way on show, and how bright and how long each of the eight is as it fades in or out.
#[derive(Resource, Default)]
pub struct Wind {
    pub way: Option<WayOut>,
    gusts: [(f32, f32); 8],
    seen: Observation,
}

pub fn paint(
    (time, settings, art): (Res<Time>, Res<Settings>, Res<Art>),
    session: If<Res<Session>>,
    mut wind: ResMut<Wind>,
    mut canvas: ResMut<Canvas>,
) {
    let (sim, Wind { way, gusts, seen }) = (&session.sim, &mut *wind);
    if !settings.way_out || session.over_for.is_some() || session.is_ghost() || sim.player().is_held() {
        (*way, *gusts) = default();
        return;
    }
    seen.look(sim);
    *way = WayOut::find(seen, sim, *way);
    let from = (session.place(&sim.player().body) * TILE).round();
    for (step, (strength, length)) in Grid::AROUND.into_iter().zip(gusts) {
        let direction = step.as_vec2().normalize();
        let own = way.filter(|way| way.direction == direction);
        let change = time.delta_secs() * if own.is_some() { FADES_PER_S } else { -2.0 * FADES_PER_S };
        (*strength, *length) = ((*strength + change).clamp(0.0, 1.0), own.map_or(*length, |way| way.tiles * TILE));
        if *strength == 0.0 {
            continue;
        }
        let lane = canvas.stamp(art.glow.clone(), from + direction * *length * 0.6, z::MARK);
        lane.size(Vec2::new(*length * 2.0, 56.0)).point(direction).tint(hue::CYAN).fade(0.4 * *strength);
        let drift = (time.elapsed_secs() * DRIFT_PER_S) % GAP;
        for along in (0..).map(|mark| FIRST + drift + mark as f32 * GAP).take_while(|along| along < length) {
            let ends = ((along - FIRST).min(*length - along) / 4.0).min(1.0);
            let tip = (from + direction * (along + 3.0)).round();
            for (width, colour, height) in [(4.0, hue::NIGHT, z::SHADOW + 1.0), (2.0, hue::CYAN, z::SHADOW + 1.5)] {
                for side in [direction.perp(), -direction.perp()] {
                    let wing = canvas.line(&art, tip, tip + (side - direction) * 5.0, width, height);
                    wing.tint(colour).fade(0.9 * ends * *strength);
                }
            }
        }
    }
}
