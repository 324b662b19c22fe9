//! What tells two players apart in a fight: each one's ring, aim and health. And the ghost of one who has fallen.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::actors::Figure;
use super::art::{Art, Tint};
use super::canvas::Canvas;
use super::{TILE, hue, wave, z};
use crate::game::Session;
use crate::profile::Settings;
use crate::sim::{Player, Sim};

/// In pixels of art.
const BAR: Vec2 = Vec2::new(20.0, 3.0);
const BAR_HEIGHT: f32 = 20.0;
const AIM_REACH: f32 = 30.0;
const DIAL_RADIUS: f32 = 17.0;
const DIAL_STEPS: u32 = 24;

pub fn paint(
    (time, art, settings): (Res<Time>, Res<Art>, Res<Settings>),
    session: If<Res<Session>>,
    mut canvas: ResMut<Canvas>,
) {
    let (sim, now) = (&session.sim, time.elapsed_secs());
    for player in sim.players().present().filter(|_| sim.players().is_co_op()) {
        let (at, colour) = ((session.place(&player.body) * TILE).round(), hue::of_seat(player.seat));
        if !player.is_up() {
            ghost(player, at, sim, now, &art, &mut canvas);
        } else if sim.outcome().is_none() {
            canvas.stamp(art.ring(26.0), at - Vec2::Y * 6.0, z::MARK).size(Vec2::new(26.0, 13.0)).tint(colour);
            aim(at + player.aim * AIM_REACH, player.aim, colour, &art, &mut canvas);
            health(player, at, wave(now, 2.0) * f32::from(settings.flashing), &art, &mut canvas);
        }
    }
}

fn aim(tip: Vec2, way: Vec2, colour: Color, art: &Art, canvas: &mut Canvas) {
    for (width, colour) in [(3.0, hue::NIGHT), (1.5, colour)] {
        for side in [way.perp(), -way.perp()] {
            canvas.line(art, tip, tip + side * 3.0 - way * 4.0, width, z::PLAYER - 2.0).tint(colour);
        }
    }
}

/// Over her head, in her own colour until it is low.
fn health(player: &Player, at: Vec2, throb: f32, art: &Art, canvas: &mut Canvas) {
    let (corner, is_low) = (at + Vec2::new(-BAR.x / 2.0, BAR_HEIGHT), player.is_near_death());
    let mut fill = |corner: Vec2, size: Vec2, colour: Color| {
        canvas.stamp(art.pixel.clone(), corner + size / 2.0, z::PLAYER + 1.0).size(size).tint(colour);
    };
    let alarm = Color::srgb(1.0, 0.16, 0.16);
    if is_low {
        fill(corner - 2.0, BAR + 4.0, alarm.mix(&Color::WHITE, throb.max(0.0) * 0.7));
    }
    fill(corner - 1.0, BAR + 2.0, hue::NIGHT);
    let width = (BAR.x * player.hp / player.build.stats.hp).ceil();
    fill(corner, BAR.with_x(width), if is_low { alarm } else { hue::of_seat(player.seat) });
    if is_low {
        canvas.glow(art, at, 34.0, alarm, z::GLOW).fade(0.75 + 0.2 * throb);
    }
}

/// Inside a dial that fills as she is raised.
fn ghost(player: &Player, at: Vec2, sim: &Sim, now: f32, art: &Art, canvas: &mut Canvas) {
    let (setup, colour) = (sim.setup(), hue::of_seat(player.seat));
    let sheet = setup.content.classes[player.loadout.class].sheet;
    let figure = Figure::new(art, sheet, 1.0);
    let middle = figure.middle(at, 1.0) + Vec2::Y * (6.0 + 2.0 * wave(now, 0.8));
    let (look, scale) = (art.pose(sheet, "flap"), figure.facing(player.velocity));
    canvas.stamp(art.coated(look, now * 0.4, Tint::White), middle, z::PLAYER - 2.0).scale(scale).tint(colour).fade(0.3);
    canvas.stamp(art.of_seat(player.seat, look, now * 0.4), middle, z::PLAYER - 2.0).scale(scale).fade(0.25);
    canvas.stamp(art.ring(12.0), middle + Vec2::Y * 14.0, z::PLAYER - 2.0).size(Vec2::new(12.0, 4.0)).tint(hue::GOLD);
    canvas.light(at, 3.0 * TILE, colour, 0.6);

    let raised = player.raising as f32 / setup.rules().co_op.raise_lasts as f32;
    let rim = |step: f32| middle + Vec2::from_angle(-TAU * step / DIAL_STEPS as f32).rotate(Vec2::Y) * DIAL_RADIUS;
    for step in (0..DIAL_STEPS).map(|step| step as f32).filter(|_| sim.outcome().is_none()) {
        let (length, width, colour) =
            if step < raised * DIAL_STEPS as f32 { (1.0, 3.0, hue::GOLD) } else { (0.5, 1.0, colour) };
        canvas.line(art, rim(step), rim(step + length), width, z::PLAYER - 2.0).tint(colour);
    }
}
