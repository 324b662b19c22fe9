//! Walking distances from one cell to all others: reachability, and the way round walls.

use bevy::math::{IVec2, Vec2};

use super::{Grid, cell_of, centre_of};

const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Debug)]
pub struct Distances {
    steps: Grid<u32>,
    /// Every reachable cell, nearest first.
    reached: Vec<IVec2>,
}

impl Distances {
    pub fn from(grid: &Grid, origin: IVec2) -> Self {
        let mut distances = Self { steps: Grid::filled(grid.size(), UNREACHED), reached: Vec::new() };
        distances.move_origin(grid, origin);
        distances
    }

    /// Measures again from another cell, in the same memory.
    pub fn move_origin(&mut self, grid: &Grid, origin: IVec2) {
        if self.reached.first() == Some(&origin) {
            return;
        }
        self.steps.fill(UNREACHED);
        self.steps.set(origin, 0);
        self.reached.clear();
        self.reached.push(origin);
        let mut next = 0;
        while let Some(&cell) = self.reached.get(next) {
            next += 1;
            let steps = self.to(cell).unwrap_or(0) + 1;
            for &side in &Grid::AROUND[..4] {
                if self.steps.get(cell + side) == Some(UNREACHED) && grid.is_floor(cell + side) {
                    self.steps.set(cell + side, steps);
                    self.reached.push(cell + side);
                }
            }
        }
    }

    #[inline]
    pub fn to(&self, cell: IVec2) -> Option<u32> {
        self.steps.get(cell).filter(|&steps| steps != UNREACHED)
    }

    pub fn reached(&self) -> &[IVec2] {
        &self.reached
    }

    /// The reachable cells that are from `near` to `far` steps away.
    pub fn band(&self, near: u32, far: u32) -> &[IVec2] {
        let first = |steps: u32| self.reached.partition_point(|&cell| self.to(cell) < Some(steps));
        &self.reached[first(near)..first(far.max(near) + 1)]
    }

    pub fn nearest_reachable(&self, cell: IVec2) -> IVec2 {
        self.reached.iter().copied().min_by_key(|other| other.distance_squared(cell)).unwrap_or(cell)
    }

    /// The direction to walk from a point towards the origin; zero in the origin's cell, or with no way there.
    pub fn downhill(&self, from: Vec2) -> Vec2 {
        let cell = cell_of(from);
        let around: [u32; 8] = std::array::from_fn(|side| self.to(cell + Grid::AROUND[side]).unwrap_or(UNREACHED));
        let is_reached = |side: i32, first: usize| side == 0 || around[first + usize::from(side < 0)] != UNREACHED;
        let (mut least, mut best) = (self.to(cell).unwrap_or(0), None);
        for (step, steps) in Grid::AROUND.into_iter().zip(around) {
            // It cuts no corner.
            if steps < least && is_reached(step.x, 0) && is_reached(step.y, 2) {
                (least, best) = (steps, Some(step));
            }
        }
        best.map_or(Vec2::ZERO, |step| (centre_of(cell + step) - from).normalize_or_zero())
    }
}
