//! Each player: her pose, her weapon's recoil, her marker and her hit box. Only hostile bullets are drawn over her,
//! and nothing over her hit box.

use std::f32::consts::PI;

use bevy::math::FloatPow;
use bevy::prelude::*;

use super::actors::{FLASH_SECONDS, Figure, PlayerPose, Poses, presence, since, squashed};
use super::art::{Art, Tint};
use super::canvas::Canvas;
use super::{TILE, hue, wave, z};
use crate::content::seconds;
use crate::game::{Latch, Session};
use crate::profile::{Outcome, Settings};
use crate::sim::{Bullet, Monster, Player, Sim};

/// In tiles: the hit box fades in as a hostile bullet comes from the first of these to the second.
const HIT_BOX_SHOWS: [f32; 2] = [3.5, 2.5];
/// The marker shows while something hostile is within so many tiles, and for so long after, so that it does not blink.
const MARKER_TILES: f32 = 5.0;
const MARKER_SECONDS: f32 = 2.0;
/// In pixels of art. Each row is two wider than the one beneath.
const MARKER_ROWS: u32 = 8;

pub fn paint(
    (settings, time, latch): (Res<Settings>, Res<Time>, Res<Latch>),
    session: If<Res<Session>>,
    art: Res<Art>,
    mut poses: ResMut<Poses>,
    mut canvas: ResMut<Canvas>,
) {
    let mut players = Vec::from_iter(session.sim.players().up().filter(|_| !session.is_ghost()));
    players.sort_by(|a, b| b.body.at.y.total_cmp(&a.body.at.y));
    for player in players {
        let pointer = latch.seat(player.seat).aim_at;
        paint_one((player, pointer), &mut poses.players[player.seat], (&session, &settings, &time), &art, &mut canvas);
    }
}

fn paint_one(
    (player, pointer): (&Player, Option<Vec2>),
    poses: &mut PlayerPose,
    (session, settings, time): (&Session, &Settings, &Time),
    art: &Art,
    canvas: &mut Canvas,
) {
    let (sim, now) = (&session.sim, time.elapsed_secs());
    let sheet = sim.setup().content.classes[player.loadout.class].sheet;
    let figure = Figure::new(art, sheet, 1.0);
    let body = (session.place(&player.body) * TILE).round();
    // Her head is large, so she is raised until the hit box is on her dress and not on her face.
    let at = body + Vec2::Y * 4.0;
    // While the stage waits for her, the rules do not hear where she points.
    let pointed = pointer.filter(|_| session.is_waiting()).and_then(|to| (to - player.body.at).try_normalize());
    let aim = pointed.unwrap_or(player.aim);
    let flap = (player.airborne as f32 / player.flight as f32).min(1.0);
    let aloft = player.airborne > 0 && sim.outcome().is_none();
    poses.height.smooth_nudge(
        &if aloft { 4.0 + 22.0 * seconds(player.flight).min(1.0) * ops::sin(flap * PI) } else { 0.0 },
        30.0,
        time.delta_secs(),
    );

    let (pose, age, squash) = pose_of(player, session, poses, flap, now);
    let look = art.pose(sheet, pose);
    let shape = squashed(squash + (0.2 - since(poses.landed, now) * 1.4).max(0.0));
    let frame = match sim.outcome() {
        None if since(poses.hurt, now) < FLASH_SECONDS && settings.flashing => art.coated(look, age, Tint::White),
        // In blue, two could not be told apart.
        None if player.invulnerable > 0 && !sim.players().is_co_op() => art.coated(look, age, Tint::Blue),
        _ => art.of_seat(player.seat, look, age),
    };
    let solidity = if player.invulnerable > 0 && sim.players().is_co_op() && sim.outcome().is_none() {
        0.55
    } else {
        presence(session.run.retries)
    };
    let lift = Vec2::Y * poses.height;
    let has_ground = sim.footing().bears(player.body.at, sim.setup());
    if has_ground {
        canvas.shadow(art, figure.feet(at), 14.0 - poses.height * 0.35);
    }
    for image in (1..=4).filter(|_| player.dashing > 0) {
        let ticks = image.min(sim.setup().rules().sky.dash.lasts - player.dashing);
        let behind = at - player.velocity * TILE * 0.018 * ticks as f32;
        canvas
            .stamp(art.coated(look, age, Tint::Blue), figure.middle(behind, 1.0), z::SHADOW + 2.0)
            .scale(figure.facing(aim))
            .fade(0.6 / image as f32);
    }
    canvas.lamp(at, (7.0 - 2.0 * sim.darkness()) * TILE, Color::srgb(1.0, 0.95, 0.85), 0.55);
    let (middle, scale) = (figure.middle(at, shape.y) + lift, shape * figure.facing(aim));
    // Nothing else of her size has such a rim, so the eye finds her in a crowd.
    if sim.outcome().is_none() {
        canvas.glow(art, middle, 38.0, hue::NIGHT, z::GROUND + 0.5).fade(0.9);
        let silhouette = art.coated(look, age, Tint::White);
        // The dark line parts her from whatever she touches.
        for (reach, colour) in [(3, hue::NIGHT), (2, hue::of_seat(player.seat))] {
            canvas.wide_rim(&silhouette, middle, scale, z::PLAYER - 1.0, colour, reach);
        }
        // In co-op, her tag and her health are there.
        if !sim.players().is_co_op() && is_beset(player, sim) {
            poses.beset = Some(now);
        }
        let tip = body + lift.round() + Vec2::Y * (22.0 + wave(now, 1.2).round());
        marker(tip, (MARKER_SECONDS - since(poses.beset, now)) * 3.0, art, canvas);
    }
    canvas.stamp(frame.clone(), middle, z::PLAYER).scale(scale).fade(solidity);
    // She shows through a bullet that passes over her, and it through her.
    let is_over_her =
        |bullet: &Bullet| bullet.live && bullet.is_hostile() && (bullet.body.at * TILE).distance(middle) < 1.5 * TILE;
    if solidity == 1.0 && sim.all::<Bullet>().any(is_over_her) {
        canvas.stamp(frame, middle, z::HOSTILE + 1.0).scale(scale).fade(0.6);
    }

    if sim.outcome().is_none() && !player.is_held() {
        let firing = &sim.setup().content.weapons.all[player.loadout.weapon].kind;
        let recoil = (1.0 - since(poses.fired, now) / firing.feel.recoil_seconds).max(0.0).squared();
        let mirror = figure.facing(aim).x;
        let hand = at + lift + Vec2::new(0.0, -3.0) + aim * (4.0 + firing.feel.thrust * recoil);
        let blade = Vec2::from_angle(firing.feel.swing * recoil * mirror).rotate(aim);
        canvas
            .stamp(art.frame(firing.held, now), hand + blade * 8.0, z::PLAYER + if aim.y > 0.35 { -0.5 } else { 0.5 })
            .point(blade)
            .scale(Vec2::new(1.0, mirror));
    }
    charge(player, sim, at + lift, aim, art, canvas);
    hit_box(player, sim, body, art, canvas);
}

/// The animation, how far into it, and how squashed.
fn pose_of(player: &Player, session: &Session, poses: &PlayerPose, flap: f32, now: f32) -> (&'static str, f32, f32) {
    let sim = &session.sim;
    let over_for = session.over_for.unwrap_or(0.0);
    let (hurt, cast) = (since(poses.hurt, now), since(poses.cast, now));
    match sim.outcome() {
        Some(Outcome::Cleared) => ("cheer", now, 0.0),
        _ if player.falling > 0 => {
            ("fall", seconds(sim.setup().rules().sky.ground.fall - player.falling) + over_for, 0.0)
        }
        Some(_) => ("die", over_for, 0.0),
        None if player.drawing.is_some() => ("draw", now, 0.0),
        None if player.dashing > 0 => ("flap", now, 0.15),
        None if player.airborne > 0 => ("flap", now * 1.5, -0.16 * flap.squared()),
        None if hurt < 0.22 => ("hurt", hurt, 0.0),
        None if cast < 0.25 => ("attack", cast, 0.0),
        None if player.velocity.length() > 1.0 => ("walk", now, 0.0),
        None => ("idle", now, 0.0),
    }
}

/// A weapon that is being drawn: two lines that close on her aim, and turn gold at full.
fn charge(player: &Player, sim: &Sim, at: Vec2, aim: Vec2, art: &Art, canvas: &mut Canvas) {
    let drawn = player.charge;
    let colour = if drawn >= 1.0 { hue::GOLD } else { hue::of_seat(player.seat) };
    for side in [-1.0, 1.0].into_iter().filter(|_| drawn > 0.0 && sim.outcome().is_none()) {
        let way = Vec2::from_angle(side * 0.5 * (1.0 - drawn)).rotate(aim);
        let width = if drawn >= 1.0 { 2.0 } else { 1.0 };
        canvas
            .line(art, at + way * 16.0, at + way * (26.0 + 40.0 * drawn), width, z::FRIENDLY)
            .tint(colour)
            .fade(0.3 + 0.5 * drawn);
    }
}

fn is_beset(player: &Player, sim: &Sim) -> bool {
    let monsters = sim.all::<Monster>().filter(|monster| monster.is_alive()).map(|monster| &monster.body);
    let bullets = sim.all::<Bullet>().filter(|bullet| bullet.live && bullet.is_hostile()).map(|bullet| &bullet.body);
    monsters.chain(bullets).any(|body| body.at.distance(player.body.at) < MARKER_TILES + body.radius)
}

/// A triangle that points down at her from `tip`.
fn marker(tip: Vec2, alpha: f32, art: &Art, canvas: &mut Canvas) {
    for (colour, margin, rows) in
        [(hue::NIGHT, 2.0, 0..MARKER_ROWS), (hue::CYAN, 0.0, 0..MARKER_ROWS), (Color::WHITE, -4.0, 2..MARKER_ROWS - 1)]
    {
        for row in rows.map(|row| row as f32).filter(|_| alpha > 0.0) {
            let size = Vec2::new(2.0 * row + 2.0 + margin, 1.0 + f32::max(margin, 0.0));
            canvas
                .stamp(art.pixel.clone(), tip + Vec2::Y * (row + 0.5), z::PLAYER + 1.0)
                .size(size)
                .tint(colour)
                .fade(alpha);
        }
    }
}

/// The little of her that a bullet must touch.
fn hit_box(player: &Player, sim: &Sim, at: Vec2, art: &Art, canvas: &mut Canvas) {
    let hostile = sim.all::<Bullet>().filter(|bullet| bullet.live && bullet.is_hostile());
    let nearest = hostile.map(|bullet| bullet.body.at.distance(at / TILE)).fold(f32::INFINITY, f32::min);
    let alpha = f32::inverse_lerp(HIT_BOX_SHOWS[0], HIT_BOX_SHOWS[1], nearest);
    if alpha > 0.0 && player.airborne == 0 && sim.outcome().is_none() {
        let width = (sim.setup().rules().player.hurt_radius * TILE).round().max(2.0) * 2.0;
        for (width, colour) in [(width + 2.0, hue::NIGHT), (width, Color::WHITE)] {
            canvas.stamp(art.disc.clone(), at, z::HOSTILE + 2.0).size(Vec2::splat(width)).tint(colour).fade(alpha);
        }
    }
}
