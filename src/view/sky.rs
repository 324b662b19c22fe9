//! The sky: the ground that moves or crumbles, and the hazards.

use bevy::prelude::*;

use super::art::{Art, Frame};
use super::camera::Lens;
use super::canvas::Canvas;
use super::particles::{Burst, Particles};
use super::places::{FRINGES, Places};
use super::tiling::{backdrop_of, luck_of};
use super::{TILE, VIEW, hue, scatter, wave, z};
use crate::content::{Magpies, seconds};
use crate::game::Session;
use crate::map::{Grid, Ground, HazardKind, cell_of, centre_of};
use crate::sim::{Hazard, Sim};

/// In tiles from the player.
const GATHERS_WITHIN: f32 = 5.0;

pub fn paint(
    (time, art, lens, places): (Res<Time>, Res<Art>, Res<Lens>, Res<Places>),
    session: If<Res<Session>>,
    mut canvas: ResMut<Canvas>,
    mut particles: ResMut<Particles>,
) {
    let sim = &session.sim;
    let now = time.elapsed_secs();
    crumbling(sim, &art, &lens, &places, &mut canvas, now);
    ferries(sim, session.moment(sim.footing().tick), &art, &mut canvas);

    for (slot, hazard) in (0..).zip(sim.all::<Hazard>()).filter(|(_, hazard)| hazard.live) {
        let at = session.place(&hazard.body) * TILE;
        let own = sim.setup().stage.map.hazard_looks[hazard.kind as usize];
        let look = |name| own.unwrap_or_else(|| art.look("Hazards", name));
        // What stands still is dim until she nears it, so that it does not outshine what is coming at her.
        let far = f32::inverse_lerp(3.0, 7.0, hazard.body.at.distance(sim.players().nearest(hazard.body.at).body.at))
            .clamp(0.0, 1.0);
        let dim = Color::WHITE.mix(&Color::srgb(0.5, 0.48, 0.56), far);
        match hazard.kind {
            HazardKind::Planet => {
                canvas.stamp(art.variant(look("planet"), slot), at, z::standing(at.y - TILE)).tint(dim);
            }
            HazardKind::Satellite => {
                let width = 2.0 * sim.setup().rules().sky.hazards.orbit_radius * TILE;
                canvas
                    .stamp(art.ring(width), hazard.centre * TILE, z::MARK)
                    .size(Vec2::splat(width))
                    .tint(hue::HOSTILE)
                    .fade(0.07);
                canvas.stamp(art.frame(look("satellite"), now), at, z::HOSTILE - 2.0);
            }
            HazardKind::Comet => {
                canvas.glow(&art, at, 16.0, hue::HOSTILE, z::HOSTILE - 3.0).fade(0.4);
                canvas
                    .stamp(art.frame(look("comet"), now), at, z::HOSTILE - 2.0)
                    .point(hazard.body.tiles_per_s().normalize_or(Vec2::NEG_Y));
            }
            HazardKind::BlackHole => {
                let reach = sim.setup().rules().sky.hazards.pull_radius * TILE;
                canvas.stamp(art.frame(look("black_hole"), now), at, z::SHADOW).tint(dim);
                suction(at, reach, now, &art, &mut canvas);
                if lens.sees(at, reach) && Particles::is_due(&time, 0.1, slot as f32 * 0.3) {
                    let way = Vec2::from_angle(scatter(now.to_bits()) * std::f32::consts::TAU);
                    particles.add(Burst {
                        push: (way.perp() * 0.3 - way) * reach * 2.0,
                        ..Burst::motes(at + way * reach * 0.7, hue::VIOLET, 8.0)
                    });
                }
            }
        }
    }
}

/// Rings that shrink to a point, from as far as its pull reaches.
pub fn suction(at: Vec2, reach: f32, now: f32, art: &Art, canvas: &mut Canvas) {
    for ring in 0..2 {
        let left = 1.0 - (now * 0.45 + ring as f32 / 2.0).fract();
        canvas
            .stamp(art.ring(2.0 * reach), at, z::MARK)
            .size(Vec2::splat(2.0 * reach * left))
            .tint(hue::VIOLET)
            .fade(0.2 * wave(left, 0.5));
    }
}

fn crumbling(sim: &Sim, art: &Art, lens: &Lens, places: &Places, canvas: &mut Canvas, now: f32) {
    let layout = &sim.setup().layout;
    let rules = &sim.setup().rules().sky.ground;
    let cracks = &sim.footing().cracks;
    let whole = |cell| art.variant(art.look("Footing", "crumbling"), (luck_of(cell, 6) * 3.0) as u32);
    let corner = ((lens.centre - lens.view() / 2.0) / TILE).as_ivec2() - 1;
    for cell in Grid::filled((lens.view() / TILE).as_ivec2() + 4, ()).cells().map(|step| corner + step) {
        if layout.ground.get(cell) == Some(Ground::Crumbling) && cracks.iter().all(|(own, _)| *own != cell) {
            match sim.setup().stage.map.magpies {
                Some(rules) => magpie(cell, rules, sim, art, canvas, now),
                None => _ = canvas.stamp(whole(cell), centre_of(cell) * TILE, z::GROUND),
            }
        }
    }
    for &(cell, age) in cracks {
        let at = centre_of(cell) * TILE;
        let Some(gone) = age.checked_sub(rules.crumbles) else {
            let shake = Vec2::X * wave(now + luck_of(cell, 8), 14.0) * age as f32 / rules.crumbles as f32;
            canvas.stamp(art.variant(art.look("Footing", "breaking"), age * 4 / rules.crumbles), at + shake, z::GROUND);
            continue;
        };
        // Firm ground is part of the tile map, so a hole in it is painted over it.
        if layout.is_firm(cell) {
            pit(cell, sim, art, places, canvas);
        }
        let falling = art.look("Footing", "falling");
        if seconds(gone) < art.seconds(falling) {
            canvas.stamp(art.frame(falling, seconds(gone)), at, z::GROUND);
        }
        canvas.stamp(whole(cell), at, z::GROUND).fade(0.4 - seconds(rules.regrows.saturating_sub(gone)) * 0.6);
    }
}

/// Far from the player a few flutter where the bridge can be. They gather as she nears, and scatter if she stands still.
fn magpie(cell: IVec2, rules: Magpies, sim: &Sim, art: &Art, canvas: &mut Canvas, now: f32) {
    let (player, luck) = (sim.players().nearest(centre_of(cell)), luck_of(cell, 6));
    let near = ((GATHERS_WITHIN + luck - centre_of(cell).distance(player.body.at)) / 1.5).clamp(0.0, 1.0);
    let is_on_them = sim.setup().layout.ground.get(cell_of(player.body.at)) == Some(Ground::Crumbling);
    let restless = (player.stood as f32 / rules.patience as f32).min(1.0) * f32::from(is_on_them);
    let gathered = if sim.footing().birds_have_left && is_on_them { 0.0 } else { near };
    let flutter = Vec2::new(wave(now + luck * 9.0, 0.5 + 5.0 * restless), wave(now + luck * 5.0, 0.8));
    let at = centre_of(cell) * TILE + flutter * (4.0 * (1.0 - gathered) + 3.0 * restless);
    // A lane of starlight shows from afar where they will bear her.
    canvas
        .stamp(art.pixel.clone(), centre_of(cell) * TILE, z::EDGE - 0.1)
        .size(Vec2::splat(TILE))
        .tint(hue::FROST)
        .fade(0.045 + 0.02 * wave(now + (cell.x + cell.y) as f32 * 0.12, 0.5) + 0.1 * gathered);
    if gathered < 1.0 {
        canvas.stamp(art.frame(art.look("Magpies", "waiting"), now + luck), at, z::GROUND).fade(1.0 - gathered);
    }
    if gathered > 0.0 {
        canvas
            .stamp(art.frame(art.look("Magpies", "bridge"), now + luck), at, z::GROUND)
            .fade(gathered * 2.0)
            .scale(Vec2::splat(0.5 + 0.5 * gathered));
    }
}

/// A piece of the sky, with the theme's ragged edge, or else a lip, wherever the ground beside it still stands.
fn pit(cell: IVec2, sim: &Sim, art: &Art, places: &Places, canvas: &mut Canvas) {
    let (setup, cracks, at) = (sim.setup(), &sim.footing().cracks, centre_of(cell) * TILE);
    let sky = backdrop_of(&setup.layout, &setup.stage.map.theme, art.sheets()).unwrap_or_else(|| art.sheet("DuskSky"));
    let whole = art.frame(art.pose(sky, "far"), 0.0);
    let from = whole.rect.min + (at * Vec2::new(1.0, -1.0)).rem_euclid(VIEW - TILE);
    let piece = Frame { rect: Rect::from_corners(from, from + TILE), ..whole };
    canvas.stamp(piece, at, z::PIT).tint(Color::srgb(0.55, 0.55, 0.6));
    let crumbles = setup.rules().sky.ground.crumbles;
    let stands = |side: IVec2| !cracks.iter().any(|&(other, age)| other == cell + side && age >= crumbles);
    let theme = &setup.stage.map.theme;
    if let Some(fringe) = places.fringe {
        let variant = |look| art.variant(look, (luck_of(cell, 14) * 120.0) as u32);
        if stands(IVec2::Y) {
            canvas.stamp(variant(art.pose(art.sheet(theme), "cliff")), at, z::PIT);
        }
        for (row, _) in FRINGES[..4].iter().filter(|(_, side)| stands(*side)) {
            canvas.stamp(variant(art.pose(fringe, row)), at, z::EDGE);
        }
        return;
    }
    for &side in Grid::AROUND[..4].iter().filter(|&&side| stands(side)) {
        let (depth, way) = (if side == IVec2::Y { 5.0 } else { 1.0 }, side.as_vec2());
        let size = way.abs() * depth + way.perp().abs() * TILE;
        let lip = canvas.stamp(art.pixel.clone(), at + way * (TILE - depth) / 2.0, z::PIT);
        lip.size(size).tint(hue::STONE.darker(if side == IVec2::Y { 0.19 } else { 0.0 }));
    }
}

fn ferries(sim: &Sim, tick: f32, art: &Art, canvas: &mut Canvas) {
    for ferry in &sim.setup().layout.ferries {
        let [from, to] = ferry.ends.map(|end| (end.as_vec2() + ferry.size.as_vec2() / 2.0) * TILE);
        let dots = (from.distance(to) / 8.0) as u32;
        for dot in 0..=dots {
            canvas
                .stamp(art.pixel.clone(), from.lerp(to, dot as f32 / dots.max(1) as f32), z::CLIFF)
                .tint(hue::CYAN)
                .fade(0.5);
        }
        for cell in Grid::filled(ferry.size, ()).cells() {
            let at = (ferry.area_at(tick).min + centre_of(cell)) * TILE;
            let third = (cell.min(IVec2::ONE) + IVec2::from(cell.cmpeq(ferry.size - 1))).as_uvec2();
            canvas.stamp(art.variant(art.look("Footing", "ferry"), (2 - third.y) * 3 + third.x), at, z::GROUND);
            if cell.y == 0 {
                canvas.stamp(art.variant(art.look("Footing", "ferry_under"), third.x), at - Vec2::Y * TILE, z::CLIFF);
            }
        }
    }
}
