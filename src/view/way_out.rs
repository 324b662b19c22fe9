//! Green wind on the floor, along the [`WayOut`] while there is one, and a wing if it takes a flap.

use bevy::prelude::*;

use super::art::Art;
use super::canvas::Canvas;
use super::{Readiness, TILE, hue, z};
use crate::bot::{Observation, WayOut};
use crate::game::Session;
use crate::map::cell_of;
use crate::profile::{Control, Settings};
use crate::sim::Player;

/// In pixels of art: where the marks begin, the gap between them, and how fast they drift.
const FIRST: f32 = 12.0;
const GAP: f32 = 8.0;
const DRIFT_PER_S: f32 = 30.0;
/// The width of the ring where the way ends.
const HAVEN: f32 = 22.0;

/// The way on show. It changes with no fade, since two ways at once would mislead.
#[derive(Resource, Default)]
pub struct Wind {
    pub way: Option<WayOut>,
    /// The second player's.
    partners: Option<WayOut>,
    seen: Observation,
}

pub fn paint(
    (time, settings, art): (Res<Time>, Res<Settings>, Res<Art>),
    session: If<Res<Session>>,
    mut wind: ResMut<Wind>,
    mut canvas: ResMut<Canvas>,
) {
    let (sim, Wind { way, partners, seen }) = (&session.sim, &mut *wind);
    let is_on = settings.way_out && session.over_for.is_none() && !session.is_ghost();
    for (seat, way) in [way, partners].into_iter().enumerate() {
        let player =
            session.audience().find(|player| player.seat == seat && is_on && player.is_up() && !player.is_held());
        *way = player.and_then(|_| {
            seen.look_from(seat, sim);
            WayOut::find(seen, sim, *way)
        });
        if let Some((player, way)) = player.zip(*way) {
            light(way, player, &session, time.elapsed_secs(), &art, &mut canvas);
        }
    }
}

fn light(way: WayOut, player: &Player, session: &Session, now: f32, art: &Art, canvas: &mut Canvas) {
    let (sim, WayOut { direction, tiles, bend, ends_clear, needs_flap }) = (&session.sim, way);
    let last_leg = bend.normalize_or(direction);
    // The ring must not seem to lie in a wall.
    let ends_at_wall = sim.setup().walls().is_wall(cell_of(player.body.at + direction * tiles + bend + last_leg * 0.7));
    let length = (tiles + bend.length()) * TILE - f32::from(ends_at_wall) * HAVEN / 2.0;
    let from = (session.place(&player.body) * TILE).round();
    let place = |along: f32| from + direction * along.min(tiles * TILE) + last_leg * (along - tiles * TILE).max(0.0);
    let has_wing = needs_flap
        && player.airborne == 0
        && Readiness::of(Control::Flap, player, sim).is_some_and(|flap| flap.is_ready);
    let haven = place(length).round();
    // Pale, so that it shows on a green floor.
    let bright = hue::SAFE.mix(&Color::WHITE, 0.4);
    let lane = canvas.stamp(art.glow.clone(), from.lerp(haven, 0.6), z::MARK);
    lane.size(Vec2::new(length * 2.0, 56.0)).point(haven - from).tint(hue::SAFE).fade(0.4);
    // A ring promises an empty place.
    if ends_clear || has_wing {
        // Dark under the green, so that it shows on grass and water too.
        canvas.stamp(art.disc.clone(), haven, z::MARK).size(Vec2::splat(HAVEN + 6.0)).tint(hue::NIGHT).fade(0.8);
        let green = hue::NIGHT.mix(&hue::SAFE, 0.35);
        canvas.stamp(art.disc.clone(), haven, z::PLAYER - 3.0).size(Vec2::splat(HAVEN)).tint(green).fade(0.65);
        canvas.stamp(art.ring(HAVEN), haven, z::PLAYER - 3.0).size(Vec2::splat(HAVEN)).tint(bright);
    }
    if has_wing {
        canvas.stamp(art.icon("flap"), haven, z::PLAYER - 2.0);
    }
    // They run into the ring, unless the wing is there.
    let last = if has_wing { length - HAVEN / 2.0 } else { length + 4.0 };
    let drift = (now * DRIFT_PER_S) % GAP;
    for along in (0..).map(|mark| FIRST + drift + mark as f32 * GAP).take_while(|&along| along < last) {
        let ends = ((along - FIRST).min(last - along) / 4.0).min(1.0);
        let (tip, heading) = (place(along + 3.0).round(), if along < tiles * TILE { direction } else { last_leg });
        for (width, colour, height) in [(5.0, hue::NIGHT, z::PLAYER - 3.0), (2.0, bright, z::PLAYER - 2.5)] {
            for side in [heading.perp(), -heading.perp()] {
                canvas.line(art, tip, tip + side * 4.5 - heading * 6.0, width, height).tint(colour).fade(0.9 * ends);
            }
        }
    }
}
