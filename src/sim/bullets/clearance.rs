//! What a straight shot can meet in each half tile on this tick, so that most need one look-up and no test.
//!
//! Which shots are near something is as good as random, and a processor that guesses a branch wrongly loses more time
//! than a test takes. So the shots are sifted without branching, and only the few that are left meet the full rules.

use bevy::prelude::{IVec2, ResMut, Resource, Vec2, World};

use crate::content::{Flight, Shot, TICK_SECONDS};
use crate::map::{Grid, about_cell_of};
use crate::sim::pool::{Pool, Slots};
use crate::sim::{Body, Bullet, Monster, StageSetup};

/// A cell's top bits say that it is in a wall, and that one is near. The rest is [`NONE`], [`SEVERAL`], or
/// [`FIRST`] plus a monster's slot.
const SOLID: u16 = 1 << 15;
const WALL: u16 = 1 << 14;
const MONSTER: u16 = WALL - 1;
const NONE: u16 = 0;
const SEVERAL: u16 = 1;
const FIRST: u16 = 2;
const CELLS_PER_TILE: i32 = 2;
/// A tile of wall round the map, which no step from the floor can cross.
const BORDER: i32 = CELLS_PER_TILE;
/// A step whose middle is further than a cell from every wall passes none.
const LONGEST_STEP: f32 = 1.9 / CELLS_PER_TILE as f32;
const LANES: usize = 8;
/// In tiles, for rounding.
const SLACK: f32 = 0.01;
/// The most bullets that are sifted at once.
pub const BATCH: usize = u64::BITS as usize;

pub fn plugin(world: &mut World, setup: &StageSetup) {
    let size = setup.walls().size();
    let slots = world.resource::<Slots<Monster>>().entities.len();
    let cells = Grid::filled(size * CELLS_PER_TILE + 2 * BORDER, NONE);
    let mut circles = vec![(Vec2::ZERO, 0.0); usize::from(FIRST) + slots];
    circles[usize::from(SEVERAL)].1 = f32::INFINITY;
    let mut clearance = Clearance { cells, circles, sweep: 0.0, longest_hostile_step: 0.0, is_off: false };
    clearance.mark_walls(setup.walls());
    world.insert_resource(clearance);
}

#[inline]
fn half_tile(point: Vec2) -> IVec2 {
    about_cell_of(point * CELLS_PER_TILE as f32) + BORDER
}

/// A map of half tiles that says where nothing is near.
#[derive(Resource)]
pub struct Clearance {
    cells: Grid<u16>,
    /// Centres and radii, by what a cell says. Everything touches [`SEVERAL`]'s.
    circles: Vec<(Vec2, f32)>,
    /// The furthest from the middle of its step that any admitted shot of the player's can touch.
    sweep: f32,
    /// In tiles, at the usual pace.
    longest_hostile_step: f32,
    /// It admits nothing.
    pub is_off: bool,
}

/// How a bullet goes by the map.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Glide {
    /// It meets the full rules on every tick.
    #[default]
    No,
    Straight,
    /// It bounces, or sets off actions. The map only rules monsters out for it, and the grid finds the one that it
    /// strikes; nor does it widen the sweep. The two can differ at the very rim of a monster that has just been shoved,
    /// and recordings depend on which kind of shot asks which.
    Tricky,
    /// Like `Tricky`, and it turns before each step.
    Homing,
}

/// A batch after its step. Each number has a bit for each bullet.
struct Glided {
    cells: [u16; BATCH],
    gliding: u64,
    by_wall: u64,
    due: u64,
}

/// What a step may have met.
#[derive(Clone, Copy)]
pub struct Near(u16);

impl Near {
    const ANYTHING: Self = Self(WALL | SEVERAL);

    pub fn is_wall(self) -> bool {
        self.0 & WALL != 0
    }

    pub fn is_crowd(self) -> bool {
        self.0 & MONSTER == SEVERAL
    }

    pub fn lone_monster(self) -> Option<usize> {
        (self.0 & MONSTER).checked_sub(FIRST).map(usize::from)
    }
}

impl Clearance {
    pub fn mark_walls(&mut self, walls: &Grid) {
        let (size, cells) = (walls.size(), &mut self.cells);
        cells.fill(NONE);
        let with_border = (-1..=size.y).flat_map(|y| (-1..=size.x).map(move |x| IVec2::new(x, y)));
        for tile in with_border.filter(|&tile| !walls.is_floor(tile)) {
            let low = tile * CELLS_PER_TILE + BORDER;
            let end = (tile + 1) * CELLS_PER_TILE + BORDER;
            cells.change_all(low - 1, end, |cell| cell | WALL);
            cells.change_all(low, end - 1, |cell| cell | SOLID);
        }
    }

    /// Whether a shot from this place may go by the map. If so, it makes the map hold for it.
    pub fn admit(&mut self, shot: &Shot, from: Vec2, is_hostile: bool) -> Glide {
        let step = shot.speed_tiles_per_s * TICK_SECONDS;
        let is_on_map = (half_tile(from) - BORDER).as_uvec2().cmplt((self.cells.size() - 2 * BORDER).as_uvec2()).all();
        let is_steady = [shot.curve_radians_per_s, shot.thrust_tiles_per_s2, shot.weave] == [0.0; 3]
            && shot.flight == Flight::default();
        if self.is_off || !is_on_map || !is_steady || step > LONGEST_STEP || shot.parries || shot.returns {
            return Glide::No;
        }
        let sweep = shot.radius + step / 2.0 + SLACK;
        if is_hostile {
            self.longest_hostile_step = self.longest_hostile_step.max(step);
            Glide::Straight
        } else if shot.homing_radians_per_s == 0.0 && shot.bounces == 0 && shot.then.is_none() {
            self.sweep = self.sweep.max(sweep);
            Glide::Straight
        } else if sweep > self.sweep {
            Glide::No
        } else if shot.homing_radians_per_s > 0.0 {
            Glide::Homing
        } else {
            Glide::Tricky
        }
    }

    /// Of a living monster. These lie close together, which the monsters themselves do not.
    #[inline]
    pub fn place_of(&self, slot: usize) -> Vec2 {
        self.circles[usize::from(FIRST) + slot].0
    }

    #[inline]
    fn at(&self, cell: IVec2) -> u16 {
        self.cells.get_wrapping(cell).unwrap_or(SOLID | Near::ANYTHING.0)
    }

    /// Moves on the bullets that glide, through walls and all. `is_due` sees each with the middle of its step.
    #[inline]
    fn glide(
        &self,
        batch: &mut [Bullet],
        seconds: f32,
        steer: impl Fn(&mut Bullet),
        is_due: impl Fn(&Bullet, Vec2) -> bool,
    ) -> Glided {
        // Short loops, whose lists are the bits of a number, let the processor work on many bullets at once.
        let mut middles = [Vec2::ZERO; BATCH];
        let mut due = [false; BATCH];
        let mut gliding = u64::MAX >> (BATCH - batch.len());
        for (index, bullet) in batch.iter_mut().enumerate().take(BATCH) {
            match bullet.glide {
                Glide::Straight | Glide::Tricky => {}
                Glide::Homing => steer(bullet),
                Glide::No => {
                    (gliding, due[index]) = (gliding ^ 1 << index, bullet.live);
                    continue;
                }
            }
            let (from, tiles) = (bullet.body.at, bullet.tiles_per_s * seconds);
            (bullet.body.was, bullet.body.at) = (from, from + bullet.heading * tiles);
            (bullet.flown, middles[index]) = (bullet.flown + tiles, from.midpoint(bullet.body.at));
            due[index] = (bullet.flown >= bullet.reach) | is_due(bullet, middles[index]);
        }
        let places = middles.map(half_tile);
        let mut cells = [NONE; BATCH];
        cells.iter_mut().zip(&places).for_each(|(cell, &place)| *cell = self.at(place));
        let mut by_wall = gliding & bits(cells.map(|cell| cell & WALL != 0));
        for index in ones(by_wall) {
            by_wall ^= u64::from(!self.may_touch_wall(batch[index].body)) << index;
        }
        Glided { cells, gliding, by_wall, due: bits(due) }
    }

    /// Moves on the player's bullets that glide, after `steer` has turned those that home. Then visits those that may
    /// have met something or ended, and the live ones that do not glide, each with its place in the batch.
    #[inline]
    pub fn sift(
        &self,
        batch: &mut [Bullet],
        steer: impl Fn(&mut Bullet),
        mut visit: impl FnMut(usize, &mut Bullet, Near),
    ) {
        let Glided { cells, gliding, by_wall, due } = self.glide(batch, TICK_SECONDS, steer, |_, _| false);
        let mut by_monster = gliding & bits(cells.map(|cell| cell & MONSTER != NONE));
        for index in ones(by_monster) {
            by_monster ^= u64::from(!self.may_touch_monster(&batch[index], cells[index])) << index;
        }
        for index in ones(due | by_wall | by_monster) {
            let flag = |bits: u64| (bits >> index) as u16 & 1;
            let monster = if batch[index].glide == Glide::Straight { cells[index] & MONSTER } else { SEVERAL };
            let near = (flag(by_wall) * WALL) | (flag(by_monster) * monster);
            visit(index, &mut batch[index], if flag(gliding) == 1 { Near(near) } else { Near::ANYTHING });
        }
    }

    /// Whether the map still holds for the hostile bullets that were admitted, when they fly at this pace.
    pub fn holds_at(&self, pace: f32) -> bool {
        self.longest_hostile_step * pace <= LONGEST_STEP
    }

    /// Like [`Self::sift`] for hostile bullets, of which those that come within `reach` of the players' `centre` are visited too.
    /// `visit` is told whether a wall may be near.
    #[inline]
    pub fn sift_hostile(
        &self,
        batch: &mut [Bullet],
        pace: f32,
        (centre, reach): (Vec2, f32),
        mut visit: impl FnMut(usize, &mut Bullet, bool),
    ) {
        let reach = reach + LONGEST_STEP / 2.0 + SLACK;
        let is_near = |bullet: &Bullet, middle: Vec2| {
            let reach = reach + bullet.body.radius;
            (bullet.near_players != 0) | (middle.distance_squared(centre) < reach * reach)
        };
        let Glided { by_wall, due, .. } = self.glide(batch, TICK_SECONDS * pace, |_| {}, is_near);
        ones(due | by_wall).for_each(|index| visit(index, &mut batch[index], by_wall >> index & 1 == 1));
    }

    /// The box round a step is narrower than a tile, so a wall in it is at one of its corners.
    #[inline]
    fn may_touch_wall(&self, step: Body) -> bool {
        let (low, high) = (half_tile(step.was.min(step.at) - SLACK), half_tile(step.was.max(step.at) + SLACK));
        (self.at(low) | self.at(high) | self.at(low.with_x(high.x)) | self.at(high.with_x(low.x))) & SOLID != 0
    }

    #[inline]
    fn may_touch_monster(&self, Bullet { body, tiles_per_s, .. }: &Bullet, cell: u16) -> bool {
        let (centre, radius) = self.circles[usize::from(cell & MONSTER)];
        let reach = radius + body.radius + tiles_per_s * (TICK_SECONDS / 2.0) + SLACK;
        centre.distance_squared(body.was.midpoint(body.at)) < reach * reach
    }
}

/// The first flag is the lowest bit.
#[inline]
fn bits(flags: [bool; BATCH]) -> u64 {
    // The product gathers the low bit of each byte in its top byte.
    let gather = |eight: &[bool; 8]| u64::from_le_bytes(eight.map(u8::from)).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |bits, eight| bits << 8 | gather(eight))
}

/// The places of a number's set bits, from the lowest.
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

pub fn mark(monsters: Pool<Monster>, mut clearance: ResMut<Clearance>) {
    let Clearance { cells, circles, sweep, .. } = &mut *clearance;
    let (size, cells) = (cells.size(), cells.as_mut_slice());
    cells.iter_mut().for_each(|cell| *cell &= !MONSTER);
    for (slot, Monster { body, .. }) in monsters.iter().filter(|(_, monster)| monster.is_exposed()) {
        let name = FIRST + slot as u16;
        circles[usize::from(name)] = (body.at, body.radius);
        let corner = |side: f32| half_tile(body.at + side * (body.radius + *sweep));
        let (low, high) = (corner(-1.0).max(IVec2::ZERO), corner(1.0).min(size - 1));
        // Eight cells at a time, with those past its side masked out, is one vector's work.
        for left in (low.x..high.x + 1).step_by(LANES) {
            let width = (high.x + 1 - left) as i16;
            let masks: [u16; LANES] = std::array::from_fn(|lane| MONSTER * u16::from((lane as i16) < width));
            for y in low.y..high.y + 1 {
                // Only the end of the border's outer row has no room, and no step reaches that.
                let Some(row) = cells[(y * size.x + left) as usize..].first_chunk_mut::<LANES>() else { continue };
                for (cell, mask) in row.iter_mut().zip(masks) {
                    *cell = *cell & !mask | mask & if *cell & MONSTER == NONE { name } else { SEVERAL };
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flags_become_bits_and_bits_become_places() {
        for every in 1..=BATCH {
            let flags: [bool; BATCH] = std::array::from_fn(|place| (place + 1) % every == 0);
            assert!(ones(bits(flags)).eq((every - 1..BATCH).step_by(every)), "every {every}");
        }
    }
}
