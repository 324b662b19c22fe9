//! What a layout has in the sky: the void and what bridges it, hazards, and what can be reached by flapping.
//!
//! The void is not a wall. Bodies and bullets pass over it, and only the player falls.

use std::collections::VecDeque;

use bevy::math::{IVec2, Rect, Vec2};

use super::{Grid, Layout};

/// What a cell has underfoot, whether or not a wall stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Firm,
    Crumbling,
    Void,
}

/// Ground that goes to and fro.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ferry {
    /// Its bottom left cell at each end.
    pub ends: [IVec2; 2],
    pub size: IVec2,
    pub ticks_each_way: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HazardKind {
    Planet,
    Satellite,
    BlackHole,
    Comet,
}

/// Where a layout puts a hazard, from which a stage spawns the moving one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HazardPlan {
    pub kind: HazardKind,
    pub cell: IVec2,
    /// It is there only with hard planets.
    pub hard: bool,
}

impl Ferry {
    fn area(&self, along: f32) -> Rect {
        let corner = self.ends[0].as_vec2().lerp(self.ends[1].as_vec2(), along);
        Rect::from_corners(corner, corner + self.size.as_vec2())
    }

    /// It eases, and waits a moment at each end.
    pub fn area_at(&self, tick: f32) -> Rect {
        let phase = 1.0 - (tick / self.ticks_each_way as f32 % 2.0 - 1.0).abs();
        let moving = ((phase - 0.1) / 0.8).clamp(0.0, 1.0);
        self.area(moving * moving * (3.0 - 2.0 * moving))
    }
}

impl Layout {
    pub fn is_firm(&self, cell: IVec2) -> bool {
        self.walls.is_floor(cell) && self.ground.get(cell) == Some(Ground::Firm)
    }

    pub fn is_void(&self, cell: IVec2) -> bool {
        self.ground.get(cell) == Some(Ground::Void)
    }

    /// The firm cells that the player can get to from the start, crossing at most `gap` cells of void at a time.
    /// Gates and the like are taken to be open.
    pub fn landings(&self, gap: u32) -> Grid<bool> {
        let (flown, mut landings) = (self.flights(gap), self.walls.map(|_| false));
        self.walls.cells().for_each(|cell| landings.set(cell, self.is_firm(cell) && flown.get(cell) == Some(0)));
        landings
    }

    /// For each cell, the least void that the player has just crossed on getting there; `u32::MAX` if she cannot.
    pub(crate) fn flights(&self, gap: u32) -> Grid<u32> {
        let mut bears = self.ground.map(|ground| ground != Ground::Void);
        for ferry in &self.ferries {
            let steps = (ferry.ends[1] - ferry.ends[0]).abs().max_element().max(1);
            for corner in (0..=steps).map(|step| ferry.area(step as f32 / steps as f32).min.round().as_ivec2()) {
                Grid::filled(ferry.size, ()).cells().for_each(|cell| bears.set(corner + cell, true));
            }
        }
        let mut flown = self.walls.map(|_| u32::MAX);
        let mut next = VecDeque::from([(self.start, 0)]);
        while let Some((cell, run)) = next.pop_front() {
            if self.walls.is_passable(cell) && run <= gap && Some(run) < flown.get(cell) {
                flown.set(cell, run);
                next.extend(self.fittings.beyond(cell).map(|end| (end, 0)));
                next.extend(
                    Grid::AROUND[..4]
                        .iter()
                        .map(|&side| (cell + side, if bears.get(cell + side) == Some(true) { 0 } else { run + 1 })),
                );
            }
        }
        flown
    }
}

/// The way from any cell to the nearest one that the player can land on.
#[derive(Clone, Debug)]
pub struct Shores(Grid<Option<IVec2>>);

impl Shores {
    pub fn of(layout: &Layout, gap: u32) -> Self {
        let mut steps = layout.landings(gap).map(|is_landing| is_landing.then_some(IVec2::ZERO));
        let mut next: VecDeque<IVec2> = steps.cells().filter(|&cell| steps.get(cell).flatten().is_some()).collect();
        while let Some(cell) = next.pop_front() {
            for &side in &Grid::AROUND[..4] {
                if layout.walls.is_floor(cell + side) && steps.get(cell + side) == Some(None) {
                    steps.set(cell + side, Some(-side));
                    next.push_back(cell + side);
                }
            }
        }
        Self(steps)
    }

    pub fn is_ashore(&self, cell: IVec2) -> bool {
        self.0.get(cell) == Some(Some(IVec2::ZERO))
    }

    /// Zero for what is ashore.
    pub fn drift(&self, at: Vec2) -> Vec2 {
        let cell = super::cell_of(at);
        self.0
            .get(cell)
            .flatten()
            .filter(|&step| step != IVec2::ZERO)
            .map_or(Vec2::ZERO, |step| (super::centre_of(cell + step) - at).normalize_or_zero())
    }

    pub fn nearest(&self, mut cell: IVec2) -> IVec2 {
        while let Some(step) = self.0.get(cell).flatten().filter(|&step| step != IVec2::ZERO) {
            cell += step;
        }
        cell
    }
}
