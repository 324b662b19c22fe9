//! What stands on the tile map and never moves: props, torches, cobwebs, the boss's seal and the walls' shadows.

use bevy::prelude::*;

use super::art::Art;
use super::camera::Lens;
use super::canvas::Canvas;
use super::ground::Ground;
use super::particles::{Burst, Particles};
use super::tiling::{has_prop, is_sky, luck_of};
use super::{TILE, hue, wave, z};
use crate::content::{Id, Sheet};
use crate::game::StageChanged;
use crate::map::{Decoration, centre_of};

/// The fixed sprites of the map on show, and the sheets that draw them.
#[derive(Resource, Default)]
pub struct Scenery {
    fixtures: Vec<(Fixture, IVec2)>,
    props: Id<Sheet>,
    seal: Id<Sheet>,
    torchlight: Color,
    pub is_sky: bool,
    /// The map has tile art of its own, and none of these.
    pub is_painted: bool,
}

enum Fixture {
    Prop,
    Torch,
    Overhang,
    /// Cast on this cell by the wall to its north, or to its west.
    Shadow(Rect),
}

pub fn place(mut changed: MessageReader<StageChanged>, ground: Ground, art: Res<Art>, mut scenery: ResMut<Scenery>) {
    if changed.read().count() == 0 {
        return;
    }
    let Some((layout, theme)) = ground.get() else { return };
    let props = art.sheet(&format!("{theme}Props"));
    let mut fixtures = Vec::new();
    let in_sky = is_sky(theme, art.sheets());
    let is_painted = ground.art().is_some();
    for cell in layout.walls.cells().filter(|_| !is_painted) {
        let open = !in_sky && !layout.walls.is_wall(cell);
        let is_prop = has_prop(layout, cell, in_sky);
        let is_lit = in_sky && luck_of(cell, 7) < 0.4;
        let north = open && layout.walls.is_wall(cell + IVec2::Y);
        let west = open && layout.walls.is_wall(cell - IVec2::X);
        let here = [
            (is_prop && !is_lit, Fixture::Prop),
            (is_prop && is_lit || layout.decoration.get(cell) == Some(Decoration::Torch), Fixture::Torch),
            (layout.overhangs.get(cell) == Some(true), Fixture::Overhang),
            (north, Fixture::Shadow(Rect::new(-8.0, 2.0, 8.0, 8.0))),
            (west, Fixture::Shadow(Rect::new(-8.0, -8.0, -4.0, if north { 2.0 } else { 8.0 }))),
        ];
        fixtures.extend(here.into_iter().filter(|(present, _)| *present).map(|(_, fixture)| (fixture, cell)));
    }
    *scenery = Scenery {
        fixtures,
        props,
        is_sky: in_sky,
        is_painted,
        seal: art.sheet(&format!("{theme}Seal")),
        torchlight: art.colour(art.pose(props, "torch")).mix(&Color::srgb(1.0, 0.95, 0.75), 0.35),
    };
}

pub fn paint(
    time: Res<Time>,
    places: Res<super::places::Places>,
    ground: Ground,
    art: Res<Art>,
    lens: Res<Lens>,
    scenery: Res<Scenery>,
    mut canvas: ResMut<Canvas>,
    mut particles: ResMut<Particles>,
) {
    let Some((layout, _)) = ground.get() else { return };
    let arena_centre = centre_of(layout.boss) * TILE;
    if !places.is_without_boss {
        canvas.stamp(art.frame(art.pose(scenery.seal, "idle"), 0.0), arena_centre, z::SEAL).fade(places.floor_alpha());
    }
    canvas.light(arena_centre, 9.0 * TILE, scenery.torchlight.mix(&Color::WHITE, 0.5), 0.22);
    // Beyond the map, the dark of the wall tops goes on, and is as unlit as they are.
    let map = layout.walls.size().as_vec2() * TILE;
    let (far, overhang) = (2000.0, if scenery.is_painted { 0.0 } else { TILE / 2.0 });
    let beyond = [
        Rect::new(-far, -far, 0.0, far + map.y),
        Rect::new(map.x, -far, map.x + far, far + map.y),
        Rect::new(0.0, -far, map.x, overhang),
        Rect::new(0.0, map.y + overhang, map.x, far + map.y),
    ];
    for area in beyond.into_iter().filter(|_| !scenery.is_sky) {
        canvas.stamp(art.pixel.clone(), area.center(), z::OVERHANG - 1.0).size(area.size()).tint(hue::NIGHT);
    }
    for (fixture, cell) in &scenery.fixtures {
        let at = centre_of(*cell) * TILE;
        let luck = luck_of(*cell, 5);
        if !lens.sees(at, if matches!(fixture, Fixture::Torch) { 8.0 * TILE } else { TILE * 1.5 }) {
            continue;
        }
        let upright = at + Vec2::Y * 4.0;
        let now = time.elapsed_secs() + luck * 9.0;
        let variant = |row| art.variant(art.pose(scenery.props, row), (luck * 120.0) as u32);
        match fixture {
            Fixture::Prop => {
                canvas.shadow(&art, at + Vec2::new(1.0, -6.0), 18.0);
                canvas.stamp(variant("prop"), upright, z::standing(at.y - 6.0)).tint(Color::srgb(0.88, 0.86, 0.92));
            }
            Fixture::Overhang => {
                canvas.stamp(variant("hang"), upright, z::OVERHANG + 1.0).tint(Color::srgb(0.8, 0.8, 0.85));
            }
            Fixture::Shadow(area) => {
                canvas
                    .stamp(art.pixel.clone(), at + area.center(), z::WALL_SHADOW)
                    .size(area.size())
                    .tint(hue::NIGHT)
                    .fade(0.55);
            }
            Fixture::Torch => {
                let flame = at + Vec2::Y * 6.0;
                let flicker = 1.0 + 0.06 * wave(now, 2.3) + 0.05 * wave(now, 7.1);
                canvas.stamp(art.frame(art.pose(scenery.props, "torch"), now), upright, z::GROUND);
                canvas.glow(&art, flame, 30.0 * flicker, scenery.torchlight, z::GLOW).fade(0.22);
                canvas.lamp(at - Vec2::Y * 10.0, 7.0 * TILE * flicker, scenery.torchlight, 1.45 * flicker);
                if Particles::is_due(&time, 1.4, luck) {
                    particles.add(Burst {
                        count: 2,
                        speed: 12.0,
                        push: Vec2::Y * 26.0,
                        seconds: 1.1,
                        ..Burst::sparks(flame, scenery.torchlight)
                    });
                }
            }
        }
    }
}
