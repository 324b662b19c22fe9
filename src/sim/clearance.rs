//! What a straight shot can meet in each half tile on this tick, so that most need one look-up and no test.

use bevy::prelude::{IVec2, ResMut, Resource, Vec2, World};

use super::pool::{Pool, Slots};
use super::{Arena, Body, Monster};
use crate::content::{Shot, TICK_SECONDS};
use crate::map::{Grid, about_cell_of};

/// A cell's top bit says that a wall is near. The rest is 0, or one more than a monster's slot, or [`SEVERAL`].
const WALL: u16 = 1 << 15;
const SEVERAL: u16 = WALL - 1;
const CELLS_PER_TILE: i32 = 2;
/// A step whose middle is further than a cell from every wall passes none.
const LONGEST_STEP: f32 = 1.9 / CELLS_PER_TILE as f32;

pub fn plugin(world: &mut World, arena: &Arena) {
    let (size, slots) = (arena.walls().size(), world.resource::<Slots<Monster>>().entities.len());
    let mut cells = Grid::filled(size * CELLS_PER_TILE, 0);
    let with_border = (-1..=size.y).flat_map(|y| (-1..=size.x).map(move |x| IVec2::new(x, y)));
    for tile in with_border.filter(|&tile| !arena.walls().is_floor(tile)) {
        cells.change_all(tile * CELLS_PER_TILE - 1, (tile + 1) * CELLS_PER_TILE, |_| WALL);
    }
    world.insert_resource(Clearance { cells, circles: vec![(Vec2::ZERO, 0.0); slots], sweep: 0.0 });
}

#[derive(Resource)]
pub struct Clearance {
    cells: Grid<u16>,
    /// Each monster's centre and radius, side by side.
    circles: Vec<(Vec2, f32)>,
    /// The furthest from the middle of its step that any admitted shot can touch.
    sweep: f32,
}

/// What is near a step.
#[derive(Clone, Copy)]
pub struct Near(u16);

impl Near {
    pub fn is_nothing(self) -> bool {
        self.0 == 0
    }

    pub fn is_wall(self) -> bool {
        self.0 & WALL != 0
    }
}

impl Clearance {
    /// Returns whether this shot may go by the map, and if so makes the map hold for it.
    pub fn admit(&mut self, shot: &Shot) -> bool {
        let step = shot.speed_tiles_per_s * TICK_SECONDS;
        let changes = [shot.curve_radians_per_s, shot.homing_radians_per_s, shot.thrust_tiles_per_s2, shot.weave];
        let has_tricks = shot.parries || shot.returns || shot.bounces > 0 || shot.then.is_some();
        let is_plain = changes == [0.0; 4] && !has_tricks && step <= LONGEST_STEP;
        if is_plain {
            self.sweep = self.sweep.max(shot.radius + step / 2.0 + 0.01);
        }
        is_plain
    }

    #[inline]
    pub fn near(&self, step: Body) -> Near {
        Near(self.cells.get(about_cell_of(step.was.midpoint(step.at) * CELLS_PER_TILE as f32)).unwrap_or(u16::MAX))
    }

    /// False only if the step touches no monster. `others` is called where several are near, and gives their slots.
    #[inline]
    pub fn may_touch<I: Iterator<Item = usize>>(&self, step: Body, near: Near, others: impl FnOnce() -> I) -> bool {
        let is_within_sweep = |slot: usize| {
            let (centre, radius) = self.circles[slot];
            centre.distance_squared(step.was.midpoint(step.at)) < (radius + self.sweep) * (radius + self.sweep)
                && step.passed_within(centre) < step.radius + radius
        };
        match near.0 & SEVERAL {
            0 => false,
            SEVERAL => others().any(is_within_sweep),
            one => is_within_sweep(usize::from(one - 1)),
        }
    }
}

pub fn mark(monsters: Pool<Monster>, mut clearance: ResMut<Clearance>) {
    let Clearance { cells, circles, sweep } = &mut *clearance;
    cells.change_all(IVec2::ZERO, cells.size(), |cell| cell & WALL);
    for (slot, Monster { body, .. }) in monsters.iter().filter(|(_, monster)| monster.is_alive()) {
        circles[slot] = (body.at, body.radius);
        let corner = |side: f32| about_cell_of((body.at + side * (body.radius + *sweep)) * CELLS_PER_TILE as f32);
        let mark = |cell| cell | if cell & SEVERAL == 0 { slot as u16 + 1 } else { SEVERAL };
        cells.change_all(corner(-1.0), corner(1.0), mark);
    }
}
