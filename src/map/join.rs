//! Drawn rooms, joined on to a generated layout.
//!
//! They stand in rows round it, each with a door towards it. Corridors are cut only between those rows, so no room is
//! ever broken into, and whatever its gates keep shut stays shut.

use std::ops::RangeInclusive;

use bevy::math::{IRect, IVec2};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::fittings::cells_of;
use super::{Dice, Generator, Grid, Layout, Tile};

/// Of wall round everything, and between two rooms.
const BORDER: i32 = 2;
/// Between the generated part and a row of rooms, for the corridors.
const LANE: i32 = 2;

/// A layout to generate, and the drawn rooms that it takes some of.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Joiner {
    pub generator: Generator,
    pub rooms: Vec<Room>,
    pub take: RangeInclusive<u32>,
}

/// A drawn room. Floor at its edge is a door.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Room {
    pub layout: Layout,
    /// If it has these, the layout's move into it.
    pub exit: Option<IVec2>,
    pub boss: Option<IVec2>,
}

impl Room {
    /// The cells of its doors that face one way.
    pub fn doors(&self, facing: IVec2) -> Vec<IVec2> {
        let walls = &self.layout.walls;
        let is_door =
            |&cell: &IVec2| walls.get(cell + facing).is_none() && walls.is_passable(cell) && !self.layout.is_void(cell);
        walls.cells().filter(is_door).collect()
    }

    /// The ways that its doors face.
    pub fn facings(&self) -> Vec<IVec2> {
        Grid::AROUND[..4].iter().copied().filter(|&facing| !self.doors(facing).is_empty()).collect()
    }

    fn size(&self) -> IVec2 {
        self.layout.walls.size()
    }
}

impl Joiner {
    pub fn generate(&self, dice: &mut Dice) -> Layout {
        let core = self.generator.generate(dice);
        let mut rooms = Vec::from_iter(&self.rooms);
        rooms.shuffle(dice);
        rooms.truncate(dice.random_range(self.take.clone()) as usize);
        // Each with the side of the core that it is on.
        let rooms = Vec::from_iter(rooms.into_iter().filter_map(|room| Some((room, -*room.facings().choose(dice)?))));
        let row = |side: IVec2| rooms.iter().filter(move |(_, own)| *own == side).map(|(room, _)| *room);
        let depth = |side: IVec2| row(side).map(|room| room.size() * side.abs()).fold(IVec2::ZERO, IVec2::max);
        let length = |side: IVec2| row(side).map(|room| (room.size() + BORDER) * side.perp().abs()).sum::<IVec2>();
        let sides = &Grid::AROUND[..4];

        let middle = sides.iter().map(|&side| length(side)).fold(core.walls.size(), IVec2::max) + 2 * LANE;
        let low = depth(IVec2::NEG_X) + depth(IVec2::NEG_Y) + BORDER;
        let middle = IRect::from_corners(low, low + middle);
        let size = middle.max + depth(IVec2::X) + depth(IVec2::Y) + BORDER;
        let corner = low + (middle.size() - core.walls.size()) / 2;
        let mut layout =
            Layout::bare(Grid::filled(size, Tile::Wall), [core.start, core.exit, core.boss].map(|it| it + corner));
        layout.paste(&core, corner);
        let floor =
            Vec::from_iter(core.walls.cells().filter(|&cell| core.walls.is_open(cell)).map(|cell| cell + corner));

        for &side in sides {
            let along = side.perp().abs();
            let mut next = (low + (middle.size() - length(side)) / 2) * along;
            for room in row(side) {
                let at = next + side.max(IVec2::ZERO) * middle.max - side.min(IVec2::ZERO) * (low - room.size());
                next += (room.size() + BORDER) * along;
                layout.paste(&room.layout, at);
                layout.exit = room.exit.map_or(layout.exit, |exit| exit + at);
                layout.boss = room.boss.map_or(layout.boss, |boss| boss + at);
                let doors = Vec::from_iter(room.doors(-side).into_iter().map(|door| door + at));
                layout.cut_corridor(&doors, -side, &floor, middle);
            }
        }
        let seed = dice.random();
        layout.decorate_by_place(seed);
        layout.hang_by_place(seed);
        layout
    }
}

impl Layout {
    /// Two cells wide: across the doors, along the lane, and in to the nearest of `floor`.
    fn cut_corridor(&mut self, doors: &[IVec2], inward: IVec2, floor: &[IVec2], within: IRect) {
        let (Some(&first), Some(&last)) = (doors.first(), doors.last()) else { return };
        let Some(&goal) = floor.iter().min_by_key(|cell| cell.distance_squared(first)) else { return };
        let along = inward.perp().abs();
        let bend = goal * along + (first + inward) * inward.abs();
        for (from, to) in [(first + inward, last + inward * LANE), (first + inward * LANE, bend), (bend, goal + along)]
        {
            let stretch = IRect::from_corners(from.min(to), from.max(to) + 1);
            cells_of(stretch.intersect(within)).for_each(|cell| self.walls.set(cell, Tile::Floor));
        }
    }
}
