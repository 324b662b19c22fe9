//! Walking distances from one cell to all others: reachability, and the way round walls.

use bevy::math::{IVec2, Vec2};

use super::{Grid, Tile, cell_of, centre_of};

/// These two are more than any count of steps.
const UNREACHED: u32 = 1 << 28;
const BLOCKED: u32 = UNREACHED + 1;

/// A distance field: the steps round walls from one cell to every other.
#[derive(Clone, Debug)]
pub struct Distances {
    /// With a blocked border, so that every cell has its neighbours.
    steps: Grid<u32>,
    /// Every reachable cell, nearest first.
    reached: Vec<IVec2>,
    /// How many of those it was measured from.
    origins: usize,
}

impl Distances {
    pub fn from(grid: &Grid, origin: IVec2) -> Self {
        let reached = Vec::with_capacity(grid.size().element_product() as usize);
        let mut distances = Self { steps: Grid::filled(grid.size() + 2, BLOCKED), reached, origins: 0 };
        distances.move_origin(grid, origin);
        distances
    }

    /// Measures again from another cell, in the same memory.
    pub fn move_origin(&mut self, grid: &Grid, origin: IVec2) {
        self.move_origins(grid, std::iter::once(origin));
    }

    /// Like [`Self::move_origin`], for the steps to the nearest of several cells.
    pub(crate) fn move_origins(&mut self, grid: &Grid, origins: impl Iterator<Item = IVec2> + Clone) {
        if self.origins().iter().copied().eq(origins.clone()) {
            return;
        }
        let (stride, steps) = (self.steps.size().x, self.steps.as_mut_slice());
        for (row, tiles) in steps.chunks_mut(stride as usize).skip(1).zip(grid.rows()) {
            for (steps, &tile) in row[1..].iter_mut().zip(tiles) {
                *steps = if tile == Tile::Floor { UNREACHED } else { BLOCKED };
            }
        }
        self.reached.clear();
        self.reached.extend(origins);
        self.origins = self.reached.len();
        if self.origins().iter().all(|&origin| grid.get(origin).is_some()) {
            self.spread(0, 0);
        }
    }

    pub(crate) fn origins(&self) -> &[IVec2] {
        &self.reached[..self.origins]
    }

    /// Like [`Self::move_origin`], for when the walls have changed.
    pub(crate) fn remeasure(&mut self, grid: &Grid, origin: IVec2) {
        self.remeasure_from(grid, std::iter::once(origin));
    }

    pub(crate) fn remeasure_from(&mut self, grid: &Grid, origins: impl Iterator<Item = IVec2> + Clone) {
        self.origins = 0;
        self.move_origins(grid, origins);
    }

    /// Goes on through teleporters. What lies beyond one comes after all that does not, however near it is.
    pub(crate) fn through(mut self, links: &[[IVec2; 2]]) -> Self {
        let ways = || links.iter().flat_map(|&[one, other]| [(one, other), (other, one)]);
        let is_new = |own: &Self, cell: IVec2| own.steps.get(cell + 1) == Some(UNREACHED);
        while let Some((steps, end)) =
            ways().find_map(|(from, to)| Some((self.to(from)?, to)).filter(|_| is_new(&self, to)))
        {
            self.reached.push(end);
            self.spread(self.reached.len() - 1, steps + 1);
        }
        self
    }

    /// From the cells at the end of `reached`, beginning at `next`.
    #[inline]
    fn spread(&mut self, mut next: usize, steps_so_far: u32) {
        let (stride, steps) = (self.steps.size().x, self.steps.as_mut_slice());
        let index_of = |cell: IVec2| ((cell.y + 1) * stride + cell.x + 1) as usize;
        self.reached[next..].iter().for_each(|&origin| steps[index_of(origin)] = steps_so_far);
        while let Some(&cell) = self.reached.get(next) {
            next += 1;
            let further = steps[index_of(cell)] + 1;
            for &side in &Grid::AROUND[..4] {
                let beside = &mut steps[index_of(cell + side)];
                if *beside == UNREACHED {
                    *beside = further;
                    self.reached.push(cell + side);
                }
            }
        }
    }

    #[inline]
    pub fn to(&self, cell: IVec2) -> Option<u32> {
        self.steps.get(cell.wrapping_add(IVec2::ONE)).filter(|&steps| steps < UNREACHED)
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
    #[inline]
    pub fn downhill(&self, from: Vec2) -> Vec2 {
        let cell = cell_of(from);
        let Some(block) = self.steps.block(cell + 1) else { return Vec2::ZERO };
        let beside = |side: IVec2| block[(side.y + 1) as usize][(side.x + 1) as usize];
        // The steps, and then the side, as one number, so that the least is found without branching.
        let rank = |order: usize| {
            let side = Grid::AROUND[order];
            let cuts_corner = (beside(side.with_x(0)) | beside(side.with_y(0))) & UNREACHED;
            (beside(side) | cuts_corner) << 3 | order as u32
        };
        let best = (0..8).map(rank).fold(u32::MAX, u32::min);
        let here = beside(IVec2::ZERO);
        if here >= UNREACHED || best >> 3 >= here {
            return Vec2::ZERO;
        }
        (centre_of(cell + Grid::AROUND[best as usize % 8]) - from).normalize_or_zero()
    }
}
