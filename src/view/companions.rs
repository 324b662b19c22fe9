//! What is with the player: the summon, dazed monsters, a rival's ghost, and the auras of surges and boosts.

use bevy::prelude::*;

use super::actors::Figure;
use super::art::{Art, Tint};
use super::canvas::Canvas;
use super::particles::{Burst, Particles};
use super::{TILE, hue, wave, z};
use crate::content::{Boosted, seconds};
use crate::game::Session;
use crate::sim::{Monster, Pole};

pub fn paint(
    time: Res<Time>,
    session: If<Res<Session>>,
    art: Res<Art>,
    mut canvas: ResMut<Canvas>,
    mut particles: ResMut<Particles>,
) {
    let sim = &session.sim;
    let now = time.elapsed_secs();
    let (setup, content) = (sim.setup(), &sim.setup().content);

    for monster in sim.all::<Monster>().filter(|monster| monster.dazed > 0) {
        let entry = setup.entry(monster);
        let at = monster.body.at * TILE;
        let figure = Figure::of(&art, entry);
        let left = monster.dazed as f32 / content.bestiary.daze_lasts as f32;
        let feet = figure.feet(at);
        canvas.shadow(&art, feet, 14.0);
        canvas.stamp(art.ring(44.0), feet, z::MARK).size(Vec2::new(2.0, 1.1) * (6.0 + 16.0 * left)).tint(hue::GOLD);
        canvas
            .stamp(art.frame(art.pose(entry.sheet, "hurt"), 0.0), figure.middle(at, 1.0), z::standing(feet.y))
            .scale(figure.facing(monster.facing))
            .point(Vec2::from_angle(0.16 * wave(now, 1.6)))
            .fade(0.85);
        canvas.stamp(art.frame(art.look("Effects", "dazed"), now), at + Vec2::Y * 13.0, z::EFFECT);
        canvas.light(at, 2.5 * TILE, hue::GOLD, 0.9);
    }

    for (player, summon) in sim.players().up().map(|player| (player, &player.summon)) {
        let Some(beast) = player.loadout.summon.filter(|_| summon.left > 0) else { continue };
        let sheet = content.enemies.species[content.bestiary.beasts[beast].species].sheet;
        let figure = Figure::new(&art, sheet, (24.0 / art.data(sheet).frame.y as f32).min(1.0));
        let at = session.place(&summon.body) * TILE;
        let struck = seconds(summon.since_attack);
        let (pose, age) = match summon.body.tiles_per_s().length() {
            _ if struck < 0.2 => ("attack", struck),
            0.0..0.4 => ("idle", now),
            _ => ("walk", now),
        };
        let feet = figure.feet(at);
        // It gives way to the player when the two would be seen as one.
        let apart = (summon.body.at.distance(player.body.at) - 1.5).clamp(0.3, 1.0);
        let fading = seconds(summon.left).min(apart);
        // Blue, and on a ring, so that it is never taken for a foe.
        canvas.stamp(art.ring(24.0), feet, z::MARK).size(Vec2::new(24.0, 12.0)).tint(hue::LEAF).fade(fading);
        for (tint, alpha) in [(Tint::Plain, fading), (Tint::Blue, 0.7 * fading)] {
            canvas
                .stamp(art.coated(art.pose(sheet, pose), age, tint), figure.middle(at, 1.0), z::standing(feet.y))
                .scale(figure.facing(summon.facing))
                .fade(alpha);
        }
        canvas.light(at, 3.0 * TILE, hue::CYAN, 0.3);
    }

    let (player, played) = (sim.player(), session.moment(sim.clock().played));
    let rival = session.daily.as_ref().and_then(|daily| daily.ghost_at(played));
    let rival = rival.or_else(|| session.racing.as_ref()?.stage().ghost_at(played));
    let rival = rival.map(|(at, way)| (at, way * f32::from(played > 0.0), 0.45));
    let alone = session.is_ghost().then(|| (session.place(&player.body), player.body.tiles_per_s(), 0.75));
    if let Some((at, way, alpha)) = rival.or(alone) {
        let sheet = content.classes[setup.loadout.class].sheet;
        let figure = Figure::new(&art, sheet, 1.0);
        let pose = if way.length() > 0.05 { "walk" } else { "idle" };
        // Herself, seen through and washed with frost.
        for (tint, share) in [(Tint::Plain, 1.0), (Tint::White, 0.04)] {
            canvas
                .stamp(art.coated(art.pose(sheet, pose), now, tint), figure.middle(at * TILE, 1.0), z::PLAYER - 2.0)
                .scale(figure.facing(way))
                .tint(Color::WHITE.mix(&hue::FROST, 0.6))
                .fade(alpha * share);
        }
        canvas.light(at * TILE, 5.0 * TILE, hue::FROST, alpha - 0.3);
    }

    for player in sim.players().up() {
        let her = session.place(&player.body) * TILE;
        let is_boosted =
            [Boosted::Attack, Boosted::FireRate, Boosted::WalkSpeed].into_iter().any(|what| player.boost(what) > 1.0);
        let aura = match sim.gauge().surge() {
            Some(Pole::Yang) => Some((hue::GOLD, 7.0)),
            Some(Pole::Yin) => Some((hue::YIN, 16.0)),
            None => is_boosted.then_some((hue::FLAME, 3.0)),
        };
        if let Some((colour, tiles)) = aura.filter(|_| sim.outcome().is_none()) {
            canvas.glow(&art, her, 26.0 + 3.0 * wave(now, 2.0), colour, z::GLOW).fade(0.6);
            canvas.light(her, tiles * TILE, colour, 1.1);
            if Particles::is_due(&time, 0.1, 0.0) {
                particles.add(Burst::motes(her, colour, 9.0));
            }
        }
    }
}
