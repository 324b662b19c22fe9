//! A coarse grid of the living monsters, so that a bullet tests only those near it.

use bevy::prelude::{IVec2, ResMut, Resource, Vec2, World};

use super::pool::{Pool, Slots};
use super::{Arena, Monster};
use crate::map::{Grid, cell_of};

const CELL_TILES: f32 = 4.0;

pub fn plugin(world: &mut World, arena: &Arena) {
    let slots = world.resource::<Slots<Monster>>().entities.len();
    let first = Grid::filled(cell_of(arena.walls().size().as_vec2() / CELL_TILES) + 1, None);
    world.insert_resource(Neighbours { first, next: vec![None; slots], widest: 0.0 });
}

/// Each cell's monsters form a linked list, by slot.
#[derive(Resource)]
pub struct Neighbours {
    first: Grid<Option<usize>>,
    next: Vec<Option<usize>>,
    widest: f32,
}

impl Neighbours {
    /// The slots of all monsters that may overlap a circle, and perhaps a few more.
    pub fn near(&self, at: Vec2, radius: f32) -> impl Iterator<Item = usize> {
        let reach = radius + self.widest;
        let (low, high) = (cell_of((at - reach) / CELL_TILES), cell_of((at + reach) / CELL_TILES));
        let cells = (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| IVec2::new(x, y)));
        cells.flat_map(|cell| std::iter::successors(self.first.get(cell).flatten(), |&slot| self.next[slot]))
    }
}

pub fn index(monsters: Pool<Monster>, mut neighbours: ResMut<Neighbours>) {
    neighbours.first.fill(None);
    for (slot, monster) in monsters.iter().filter(|(_, monster)| monster.is_alive()) {
        let cell = cell_of(monster.body.at / CELL_TILES);
        neighbours.next[slot] = neighbours.first.get(cell).flatten();
        neighbours.first.set(cell, Some(slot));
        neighbours.widest = neighbours.widest.max(monster.body.radius);
    }
}
