//! Paints a map's [`Dressing`], the boss's lair, and the rims and undersides of islands. A theme may lack any of their sheets.

use bevy::prelude::*;

use super::art::{Art, Frame};
use super::camera::Lens;
use super::canvas::Canvas;
use super::dressing::{Dressing, LAIR, ROOM};
use super::ground::Ground;
use super::growth::Growth;
use super::tiling::{self, is_land, luck_of};
use super::{TILE, hue, tiles, wave, z};
use crate::content::{Id, Look, Sheet};
use crate::game::{Session, StageChanged};
use crate::map::{Layout, centre_of};

/// Each row of a `Fringe` sheet, and the side of the void's cell that the land is on.
pub const FRINGES: [(&str, IVec2); 8] = [
    ("north", IVec2::NEG_Y),
    ("south", IVec2::Y),
    ("west", IVec2::X),
    ("east", IVec2::NEG_X),
    ("north_west", IVec2::new(1, -1)),
    ("north_east", IVec2::NEG_ONE),
    ("south_west", IVec2::ONE),
    ("south_east", IVec2::new(-1, 1)),
];
/// The lair's rows and its light, as the boss's phases go by.
const MOODS: [(&str, Color); 3] = [("calm", Color::WHITE), ("roused", hue::FLAME), ("wild", hue::BLOOD)];
/// While the boss lives, all that is painted on the floor is this faint, so that none of it is taken for an attack.
const FLOOR_IN_FIGHT: f32 = 0.4;
const ROOM_LIGHTS: [Color; 3] = [Color::srgb(1.0, 0.8, 0.5), Color::srgb(0.6, 0.9, 1.0), Color::srgb(0.85, 1.0, 0.7)];

/// The pictures and pools of light that dress the map on show.
#[derive(Resource, Default)]
pub struct Places {
    /// Each with its middle and its height.
    decals: Vec<(Frame, Vec2, f32)>,
    pools: Vec<(Vec2, Color)>,
    lair: Option<Id<Sheet>>,
    pub fringe: Option<Id<Sheet>>,
    /// It rises from 0 to 1 as the boss's fight begins.
    hush: f32,
    /// The layout marks no place for one, so there is no seal and no lair.
    pub is_without_boss: bool,
}

impl Places {
    /// How strongly to paint what only dresses the floor.
    pub fn floor_alpha(&self) -> f32 {
        1.0.lerp(FLOOR_IN_FIGHT, self.hush)
    }
}

pub fn dress(
    mut commands: Commands,
    mut changed: MessageReader<StageChanged>,
    (ground, art): (Ground, Res<Art>),
    mut places: ResMut<Places>,
    mut growth: ResMut<Growth>,
) {
    if changed.read().count() == 0 {
        return;
    }
    (*places, *growth) = default();
    let Some((layout, theme)) = ground.get() else { return };
    let sheet = |part: &str| art.sheets().find(&format!("{theme}{part}"));
    let is_stage = ground.site().is_none();
    places.is_without_boss = is_stage && layout.boss == layout.exit;
    if ground.art().is_some() {
        return;
    }
    let dressing = Dressing::of(layout, is_stage);
    *growth = Growth::of(&dressing, sheet("Growth"), sheet("Patch"), &art);
    places.lair = sheet("Lair").filter(|_| is_stage && !places.is_without_boss);
    if let Some(layer) = sheet("Path").and_then(|sheet| tiling::path(sheet, art.sheets(), &dressing.paths)) {
        tiles::spawn(&mut commands, &art, layout.walls.size(), layer);
    }

    let mut lay = |sheet: Option<Id<Sheet>>, row: usize, variant: u32, corner: Vec2, z: f32| {
        let Some(sheet) = sheet else { return };
        let frame = art.variant(Look { sheet, animation: row % art.data(sheet).animations.len() }, variant);
        places.decals.push((frame.clone(), corner + frame.rect.half_size(), z));
    };
    for (variant, cell) in (0..).zip(&dressing.features) {
        lay(sheet("Features"), 0, variant, cell.as_vec2() * TILE, z::SEAL - 0.5);
    }
    for (purpose, cell) in dressing.rooms.iter().enumerate() {
        lay(sheet("Rooms"), purpose, 0, cell.as_vec2() * TILE, z::DECOR + 0.5);
    }
    for (variant, &(cell, purpose)) in (0..).zip(&dressing.furniture) {
        lay(sheet("Furniture"), purpose, variant, cell.as_vec2() * TILE - Vec2::Y * 7.0, z::WALL_DECOR + 0.5);
    }
    let middles = dressing.rooms.iter().map(|room| (room + ROOM / 2).as_vec2() * TILE);
    places.pools.extend(middles.zip(ROOM_LIGHTS.into_iter().cycle()));
    places.fringe = sheet("Fringe");
    let edges = places.fringe.map(|sheet| fringes(layout, sheet, &art));
    places.decals.extend(edges.unwrap_or_default());
    places.decals.extend(sheet("Under").map(|sheet| undersides(layout, sheet, &art)).unwrap_or_default());
}

fn fringes(layout: &Layout, sheet: Id<Sheet>, art: &Art) -> Vec<(Frame, Vec2, f32)> {
    let mut decals = Vec::new();
    for cell in layout.walls.cells().filter(|&cell| !is_land(layout, cell)) {
        let land = |side: IVec2| is_land(layout, cell + side);
        let is_hidden = |side: IVec2| side.abs() == IVec2::ONE && (land(side.with_x(0)) || land(side.with_y(0)));
        for (row, _) in FRINGES.into_iter().filter(|&(_, side)| land(side) && !is_hidden(side)) {
            let frame = art.variant(art.pose(sheet, row), (luck_of(cell, 14) * 120.0) as u32);
            decals.push((frame, centre_of(cell) * TILE, z::EDGE));
        }
    }
    decals
}

/// The rock hangs deepest from the middle of an edge.
fn undersides(layout: &Layout, sheet: Id<Sheet>, art: &Art) -> Vec<(Frame, Vec2, f32)> {
    let hang = |cell: IVec2| {
        let inland = (1..=2).take_while(|&x| [-x, x].iter().all(|&x| is_land(layout, cell + IVec2::X * x))).count();
        let frame = art.variant(art.pose(sheet, "rock"), 2 * inland as u32 + u32::from(luck_of(cell, 15) < 0.5));
        let middle = centre_of(cell) * TILE - Vec2::Y * (TILE + frame.rect.height()) / 2.0;
        // What is further south is in front, and so is the deeper rock.
        (frame, middle, z::CLIFF - 1.0 - cell.y as f32 * 0.01 + inland as f32 * 0.003)
    };
    layout.walls.cells().filter(|&cell| is_land(layout, cell) && !is_land(layout, cell - IVec2::Y)).map(hang).collect()
}

pub fn paint(
    (time, art, lens): (Res<Time>, Res<Art>, Res<Lens>),
    session: Option<Res<Session>>,
    mut places: ResMut<Places>,
    mut canvas: ResMut<Canvas>,
) {
    let is_fought = session.as_ref().is_some_and(|session| session.sim.is_boss_fight());
    places.hush.smooth_nudge(&f32::from(is_fought), 6.0, time.delta_secs());
    for (frame, at, z) in places.decals.iter().filter(|(frame, at, _)| lens.sees(*at, frame.rect.width() + 2.0)) {
        let is_on_floor = (z::FLOOR..z::WALL_SHADOW).contains(z);
        canvas.stamp(frame.clone(), *at, *z).fade(if is_on_floor { places.floor_alpha() } else { 1.0 });
    }
    for &(at, colour) in places.pools.iter().filter(|(at, _)| lens.sees(*at, 6.0 * TILE)) {
        canvas.lamp(at, 6.0 * TILE, colour, 0.7);
    }
    let Some((sheet, session)) = places.lair.zip(session) else { return };
    let (setup, boss) = (session.sim.setup(), session.sim.boss());
    let mood = (boss.phase * (MOODS.len() - 1) / (setup.stage.boss.phases.len().max(2) - 1)).min(MOODS.len() - 1);
    let (row, colour) = MOODS[mood];
    if mood > 0 && boss.is_alive() {
        let strength = 0.14 + 0.05 * wave(time.elapsed_secs(), 0.4 * mood as f32);
        canvas.light(centre_of(setup.layout.boss) * TILE, 13.0 * TILE, colour, strength);
    }
    // A strip for each stretch of land in each row, so that none of it hangs over the void.
    let whole = art.frame(art.pose(sheet, row), 0.0);
    let corner = setup.layout.boss - LAIR / 2;
    let columns: [i32; LAIR.x as usize] = std::array::from_fn(|x| x as i32);
    for y in 0..LAIR.y {
        let land = |x: i32| is_land(&setup.layout, corner + IVec2::new(x, y));
        for stretch in columns.chunk_by(|&a, &b| land(a) == land(b)).filter(|stretch| land(stretch[0])) {
            let size = Vec2::new(stretch.len() as f32, 1.0) * TILE;
            let from = whole.rect.min + IVec2::new(stretch[0], LAIR.y - 1 - y).as_vec2() * TILE;
            let strip = Frame { rect: Rect::from_corners(from, from + size), ..whole.clone() };
            let middle = (corner + IVec2::new(stretch[0], y)).as_vec2() * TILE + size / 2.0;
            canvas.stamp(strip, middle, z::SEAL - 0.2).fade(places.floor_alpha());
        }
    }
}
