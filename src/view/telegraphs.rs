//! Warnings on the floor: where an attack will go, and where a monster will appear.

use bevy::prelude::*;

use super::art::{Art, Tint};
use super::canvas::Canvas;
use super::{TILE, ease_out, hue, wave, z};
use crate::content::{Mark, Pattern, seconds};
use crate::game::Session;
use crate::map::Grid;
use crate::sim::{Attack, Body, Echo, Fixture, Life, Monster, Player, StageSetup};

/// In tiles: between the dots of a bullet's path, and how far they go for one bullet and for many.
const DOT_GAP: f32 = 0.45;
const PATH_SHOWN: [f32; 2] = [5.0, 2.7];

pub fn paint(time: Res<Time>, session: If<Res<Session>>, art: Res<Art>, mut canvas: ResMut<Canvas>) {
    let setup = session.sim.setup();
    let now = time.elapsed_secs();
    for monster in session.sim.all::<Monster>().filter(|_| session.range.is_none()) {
        let at = session.place(&monster.body) * TILE;
        if let Life::Arriving { left } = monster.life {
            let scale = if monster.is_boss() { 3.0 } else { 1.0 };
            if !monster.is_boss() || left > setup.rules().monsters.boss_lands() {
                let feet = at - Vec2::Y * 6.0 * scale;
                canvas.stamp(art.frame(art.look("Effects", "spawn"), now), feet, z::WARNING);
                for ring in (0..2).filter(|_| monster.is_boss()) {
                    let size = Vec2::new(90.0, 50.0) * (1.0 - 0.6 * (now * 1.2 + ring as f32 / 2.0).fract());
                    canvas.stamp(art.ring(90.0), feet, z::WARNING).size(size).tint(hue::HOSTILE);
                }
                canvas.light(at, 30.0 * scale, hue::HOSTILE, 0.8);
            }
        }
        if let Some(attack) = monster.attack {
            paint_attack(attack, at, monster.body, setup, now, &art, &mut canvas);
        }
    }
    for strike in session.sim.strikes() {
        let (at, width) = (strike.at * TILE, 2.0 * strike.kind.radius * TILE);
        let progress = 1.0 - strike.left as f32 / strike.kind.warning as f32;
        canvas.stamp(art.ring(width), at, z::WARNING).size(Vec2::splat(width)).tint(hue::HOSTILE).fade(0.9);
        canvas.stamp(art.disc.clone(), at, z::MARK).size(Vec2::splat(width * progress)).tint(hue::HOSTILE).fade(0.3);
        canvas.light(at, width / 2.0, hue::HOSTILE, 0.6 * progress);
    }
    if let Some(echo) = session.sim.echo() {
        session.sim.players().up().for_each(|player| paint_echo(echo, player, &session, &art, &mut canvas));
    }
    for (turret, attack) in session.sim.all::<Fixture>().filter_map(|it| Some((it.centre(), it.attack?))) {
        paint_attack(attack, turret * TILE, Body::new(turret, 0.4), setup, now, &art, &mut canvas);
    }
}

/// Where the player is about to be put back: her shade, on a dial whose hand runs backward.
fn paint_echo(echo: Echo, player: &Player, session: &Session, art: &Art, canvas: &mut Canvas) {
    let (setup, at) = (session.sim.setup(), player.rewinds_to * TILE);
    let her = art.pose(setup.content.classes[player.loadout.class].sheet, "idle");
    canvas.line(art, at, session.place(&player.body) * TILE, 1.0, z::MARK).tint(hue::SAND).fade(0.5);
    canvas.stamp(art.ring(34.0), at, z::WARNING).size(Vec2::splat(34.0)).tint(hue::SAND);
    let hand = Vec2::from_angle(-echo.left * std::f32::consts::TAU).rotate(Vec2::Y) * 16.0;
    canvas.line(art, at, at + hand, 2.0, z::WARNING).tint(hue::SAND);
    canvas
        .stamp(art.coated(her, 0.0, Tint::White), at + Vec2::Y * 5.0, z::WARNING)
        .tint(hue::SAND)
        .fade(0.75 - 0.45 * echo.left);
    canvas.light(at, 3.0 * TILE, hue::SAND, 1.0);
}

/// `at` is where the attacker is drawn, in pixels of art.
fn paint_attack(
    attack: Attack,
    at: Vec2,
    attacker: Body,
    setup: &StageSetup,
    now: f32,
    art: &Art,
    canvas: &mut Canvas,
) {
    let radius = attacker.radius * TILE;
    let pattern = &setup.content.patterns[attack.pattern];
    for (end, _) in attack.beams(at / TILE, setup) {
        let end = end * TILE;
        let width = 2.0 * Attack::BEAM_RADIUS * TILE + wave(now, 20.0);
        for (layer, (extra, colour)) in (0..).zip([(2.0, hue::NIGHT), (0.0, hue::HOSTILE), (-4.0, Color::WHITE)]) {
            canvas
                .line(art, at + (end - at).clamp_length_max(radius), end, width + extra, z::HOSTILE + layer as f32)
                .tint(colour);
        }
    }
    if attack.is_pulling(pattern) {
        super::sky::suction(at, 9.0 * TILE, now * 2.5, art, canvas);
    }
    if attack.age >= pattern.telegraph {
        return;
    }
    let progress = attack.age as f32 / pattern.telegraph as f32;
    let locked = f64::from(progress) >= setup.rules().monsters.aim_locks_at;
    let reach = |aim: Vec2, tiles: f32| {
        let along = setup.walls().cast(at / TILE, at / TILE + aim * tiles).map_or(1.0, |(along, _)| along);
        at + aim * tiles * along * TILE
    };
    let strength = if locked { 0.75 + 0.2 * wave(now, 12.0) } else { 0.45 };
    canvas.light(at, radius * 2.0 + 24.0, hue::HOSTILE, progress);
    if pattern.mark != Mark::Lane {
        for dot in paths(pattern, attack.aim, attacker, ease_out(progress), setup.walls()) {
            let colour = hue::HOSTILE.with_alpha(0.25 + 0.6 * strength);
            canvas.stamp(art.pixel.clone(), at + dot * TILE, z::WARNING).size(Vec2::splat(2.0)).tint(colour);
        }
    }
    match pattern.mark {
        Mark::None => {
            canvas.stamp(art.frame(art.look("Effects", "alert"), now), at + Vec2::Y * (radius * 2.0 + 6.0), z::EFFECT);
        }
        Mark::Line if pattern.beam.is_some() => {
            for end in attack.beam_ends(at / TILE, setup) {
                canvas.line(art, at, end * TILE, 1.0 + progress, z::WARNING).tint(hue::HOSTILE).fade(strength);
            }
        }
        Mark::Line => {
            canvas.line(art, at, reach(attack.aim, 20.0), 1.0, z::WARNING).tint(hue::HOSTILE).fade(strength);
        }
        Mark::Lane => {
            let end = reach(attack.aim, pattern.dash_tiles_per_s * seconds(pattern.dash));
            let side = attack.aim.perp() * radius * 0.85;
            canvas
                .line(art, at, at.lerp(end, ease_out(progress * 1.2)), radius * 1.7, z::WARNING)
                .tint(hue::HOSTILE)
                .fade(0.13 * strength);
            let tip = end + attack.aim * radius * 0.8;
            for (from, to) in [(at + side, end + side), (at - side, end - side), (end + side, tip), (end - side, tip)] {
                canvas.line(art, from, to, 1.0, z::WARNING).tint(hue::HOSTILE).fade(strength * 0.7);
            }
        }
        Mark::Fan => {}
        Mark::Ring => {
            let size = Vec2::splat(2.0 * (radius + 6.0 + 26.0 * (1.0 - progress)));
            canvas.stamp(art.ring(size.x), at, z::WARNING).size(size).tint(hue::HOSTILE).fade(0.2 + 0.7 * progress);
        }
    }
}

/// Dots along the way that each of a pattern's first bullets will fly, from the shooter. They reach out as `grown` nears 1.
fn paths(pattern: &Pattern, aim: Vec2, shooter: Body, grown: f32, walls: &Grid) -> Vec<Vec2> {
    let first = pattern.volleys.iter().map(|volley| volley.delay).min();
    let mut dots = Vec::new();
    for volley in pattern.volleys.iter().filter(|volley| Some(volley.delay) == first) {
        let shot = volley.shot;
        let length = (shooter.radius + PATH_SHOWN[usize::from(shot.count > 7)] * grown).min(shot.range);
        let bend = Vec2::from_angle(shot.curve_radians_per_s * DOT_GAP / shot.speed_tiles_per_s);
        for index in 0..shot.count {
            let mut step = Vec2::from_angle(volley.offset + shot.offset(index)).rotate(aim) * DOT_GAP;
            let mut dot = Vec2::ZERO;
            for _ in 0..(length / DOT_GAP) as u32 {
                (dot, step) = (dot + step, bend.rotate(step));
                if !walls.is_floor(crate::map::cell_of(shooter.at + dot)) {
                    break;
                }
                dots.extend((dot.length() > shooter.radius).then_some(dot));
            }
        }
    }
    dots
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Library;
    use crate::map::Tile;

    #[test]
    fn every_stock_attack_shows_where_it_will_land() {
        let (library, walls) = (Library::open(None), Grid::filled(IVec2::splat(40), Tile::Floor));
        let patterns = &library.content.patterns;
        let dots = |id| paths(&patterns[id], Vec2::X, Body::new(Vec2::splat(20.0), 0.5), 1.0, &walls);
        for id in patterns.ids() {
            let pattern = &patterns[id];
            assert!(!dots(id).is_empty() || pattern.mark != Mark::None && pattern.volleys.is_empty(), "{pattern:?}");
        }
        // A moth's pair set out to either side, and bend back to its aim.
        let pincer = dots(patterns.find("pincer").unwrap());
        let (widest, last) = (pincer.iter().map(|dot| dot.y.abs()).fold(0.0, f32::max), pincer[pincer.len() - 1]);
        assert!(widest > 0.7 && last.y.abs() < widest * 0.7 && last.x > 4.0, "{pincer:?}");
    }
}
