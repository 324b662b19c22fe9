//! Where a map's dressing goes: rooms with a purpose, the paths between them, large features, grass and pots.
//!
//! It is worked out from the layout alone and blocks nothing, so a designer's map gets it too, and the rules never see it.

use bevy::prelude::*;

use super::tiling::luck_of;
use crate::map::{Decoration, Distances, Grid, Layout, cell_of, centre_of};

/// In cells.
pub const LAIR: IVec2 = IVec2::new(13, 9);
pub const ROOM: IVec2 = IVec2::new(6, 4);
const FEATURE: IVec2 = IVec2::splat(3);
const CLEARING: i32 = 9;
const ROOMS_APART: i32 = 11;
const FEATURES_APART: i32 = 5;
/// How far north of a room's centrepiece a wall may be, and still be that room's.
const FURNITURE_REACH: i32 = 5;

/// What is laid over a map's tiles. Each place is the bottom left cell of what stands there.
#[non_exhaustive]
pub struct Dressing {
    /// The centrepieces. A room's purpose is its place in this list.
    pub rooms: Vec<IVec2>,
    /// Two cells of a wall's face, with the room that they belong to.
    pub furniture: Vec<(IVec2, usize)>,
    pub paths: Grid<bool>,
    pub features: Vec<IVec2>,
    pub grass: Vec<IVec2>,
    pub pots: Vec<IVec2>,
}

fn cells(corner: IVec2, size: IVec2) -> impl Iterator<Item = IVec2> {
    Grid::filled(size, ()).cells().map(move |step| corner + step)
}

impl Dressing {
    /// A site has scenery of its own, so only a stage gets rooms and paths.
    pub fn of(layout: &Layout, is_stage: bool) -> Self {
        let mut free = layout.patches.map(|is_patch| !is_patch);
        layout
            .walls
            .cells()
            .filter(|&cell| !layout.is_firm(cell) || layout.fittings.is_crowded(cell))
            .for_each(|cell| free.set(cell, false));
        let marked = [layout.exit].into_iter().chain(layout.stars.iter().copied()).map(|cell| (cell - 1, FEATURE));
        for (corner, size) in marked.chain([(layout.boss - LAIR / 2, LAIR)]) {
            cells(corner, size).for_each(|cell| free.set(cell, false));
        }

        let roominess = |corner: IVec2| cells(corner - 2, ROOM + 4).filter(|&cell| layout.is_firm(cell)).count() as f32;
        let rooms = if is_stage { claim(&mut free, ROOM, ROOMS_APART, roominess) } else { Vec::new() };
        let paths = paths(layout, rooms.iter().map(|&room| room + ROOM / 2).chain(is_stage.then_some(layout.exit)));
        paths.cells().filter(|&cell| paths.get(cell) == Some(true)).for_each(|cell| free.set(cell, false));
        let features = claim(&mut free.clone(), FEATURE, FEATURES_APART, |corner| luck_of(corner, 10));

        let furniture = rooms.iter().enumerate().flat_map(|(purpose, &room)| {
            (-2..ROOM.x + 2)
                .step_by(2)
                .filter_map(move |x| Some((wall_north_of(room + ROOM.with_x(x), layout)?, purpose)))
        });
        let firm_beside = |cell: IVec2| Grid::AROUND.iter().filter(|&&side| layout.is_firm(cell + side)).count();
        let has_pot = |cell: IVec2| match firm_beside(cell) {
            ..=3 => luck_of(cell, 11) < 0.5,
            4 | 5 => luck_of(cell, 11) < 0.07,
            _ => false,
        };
        let has_grass = |cell: IVec2| {
            let is_lush = luck_of(cell / 3, 12) < 0.3;
            luck_of(cell, 13) < [[0.01, 0.22], [0.14, 0.7]][usize::from(firm_beside(cell) < 8)][usize::from(is_lush)]
        };
        let bare = || layout.walls.cells().filter(|&cell| free.get(cell) == Some(true));
        let pots = bare().filter(|&cell| has_pot(cell)).collect();
        // The boss's bullets are read against bare floor.
        let is_clear = |cell: IVec2| is_stage && cell.distance_squared(layout.boss) < CLEARING * CLEARING;
        let grass = bare().filter(|&cell| has_grass(cell) && !has_pot(cell) && !is_clear(cell)).collect();
        Self { furniture: furniture.collect(), rooms, paths, features, grass, pots }
    }
}

/// Takes areas of this size out of what is free, the best first, and none too near another.
fn claim(free: &mut Grid<bool>, size: IVec2, apart: i32, merit: impl Fn(IVec2) -> f32) -> Vec<IVec2> {
    let fits = |&corner: &IVec2| cells(corner, size).all(|cell| free.get(cell) == Some(true));
    let mut sites = Vec::from_iter(free.cells().filter(fits).map(|corner| (corner, merit(corner))));
    sites.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut claimed: Vec<IVec2> = Vec::new();
    for (corner, _) in sites {
        if claimed.iter().all(|other| (other - corner).abs().max_element() >= apart) {
            claimed.push(corner);
            cells(corner, size).for_each(|cell| free.set(cell, false));
        }
    }
    claimed
}

/// Two cells wide, from each of these places to the boss's lair.
fn paths(layout: &Layout, from: impl Iterator<Item = IVec2>) -> Grid<bool> {
    let to_boss = Distances::from(&layout.walls, layout.boss);
    let mut paths = layout.walls.map(|_| false);
    for mut cell in from {
        for _ in 0..to_boss.to(cell).unwrap_or(0) {
            for cell in cells(cell - 1, IVec2::splat(2)).filter(|&cell| layout.is_firm(cell)) {
                paths.set(cell, layout.patches.get(cell) == Some(false));
            }
            cell = cell_of(centre_of(cell) + to_boss.downhill(centre_of(cell)));
        }
    }
    paths
}

fn wall_north_of(from: IVec2, layout: &Layout) -> Option<IVec2> {
    let face = (0..=FURNITURE_REACH).map(|y| from + IVec2::Y * y).find(|&cell| !layout.is_firm(cell))?;
    let is_bare = |cell| {
        layout.is_face(cell)
            && layout.walls.is_wall(cell + IVec2::Y)
            && layout.is_firm(cell - IVec2::Y)
            && layout.decoration.get(cell) != Some(Decoration::Torch)
    };
    (is_bare(face) && is_bare(face + IVec2::X)).then_some(face)
}
