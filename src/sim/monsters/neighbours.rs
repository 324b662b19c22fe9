//! A coarse grid of the living monsters, so that a bullet tests only those near it.

use bevy::prelude::{IVec2, ResMut, Resource, Vec2, World};

use crate::map::{about_cell_of, cell_of};
use crate::sim::pool::{Pool, Slots};
use crate::sim::{Monster, StageSetup};

const CELL_TILES: f32 = 2.0;

pub fn plugin(world: &mut World, setup: &StageSetup) {
    let slots = world.resource::<Slots<Monster>>().entities.len();
    let size = cell_of(setup.walls().size().as_vec2() / CELL_TILES) + 1;
    let starts = vec![0; size.element_product() as usize + 1];
    world.insert_resource(MonsterGrid {
        size,
        starts,
        slots: vec![0; slots],
        unsorted: Vec::with_capacity(slots),
        widest: 0.0,
    });
}

/// The slots are sorted by cell, row by row, so those of a stretch of a row are one slice.
#[derive(Resource)]
pub struct MonsterGrid {
    size: IVec2,
    /// Where each cell's slots begin, and then where the last cell's end.
    starts: Vec<u16>,
    slots: Vec<u16>,
    /// Each slot with its cell.
    unsorted: Vec<(u16, usize)>,
    widest: f32,
}

impl MonsterGrid {
    #[inline]
    fn cell(&self, at: Vec2) -> IVec2 {
        about_cell_of(at / CELL_TILES).clamp(IVec2::ZERO, self.size - 1)
    }

    #[inline]
    fn index(&self, cell: IVec2) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }

    /// The slots of all monsters that may overlap a circle, and perhaps a few more.
    #[inline]
    pub fn near(&self, at: Vec2, radius: f32) -> impl Iterator<Item = usize> {
        self.rows_near(at, radius).flatten().map(|&slot| usize::from(slot))
    }

    /// Like [`Self::near`], a row of cells at a time.
    #[inline]
    pub fn rows_near(&self, at: Vec2, radius: f32) -> impl Iterator<Item = &[u16]> {
        let (low, high) = (self.cell(at - (radius + self.widest)), self.cell(at + (radius + self.widest)));
        let start = move |x: i32, y: i32| usize::from(self.starts[self.index(IVec2::new(x, y))]);
        (low.y..high.y + 1).map(move |y| &self.slots[start(low.x, y)..start(high.x + 1, y)])
    }
}

/// A counting sort.
pub fn index(monsters: Pool<Monster>, neighbours: ResMut<MonsterGrid>) {
    let grid = neighbours.into_inner();
    grid.starts.fill(0);
    grid.unsorted.clear();
    for (slot, monster) in monsters.iter().filter(|(_, monster)| monster.is_exposed()) {
        let cell = grid.index(grid.cell(monster.body.at));
        grid.unsorted.push((slot as u16, cell));
        grid.starts[cell] += 1;
        grid.widest = grid.widest.max(monster.body.radius);
    }
    let mut total = 0;
    for count in &mut grid.starts {
        total += *count;
        *count = total;
    }
    for &(slot, cell) in &grid.unsorted {
        grid.starts[cell] -= 1;
        grid.slots[usize::from(grid.starts[cell])] = slot;
    }
}
