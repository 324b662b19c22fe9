//! Walls and floor: what blocks a body, a bullet and a line of sight.

use bevy::math::{IVec2, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    /// Solid like a wall, drawn as a barrel or a tomb.
    Prop,
    /// A thing stands there and is solid for now, such as a shut gate.
    Barrier,
}

/// A rectangle of cells. With the default [`Tile`], it is the map that things collide with.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T = Tile> {
    size: IVec2,
    cells: Vec<T>,
}

pub fn cell_of(point: Vec2) -> IVec2 {
    // `f32::floor` is a library call on baseline x86-64, and this runs for every bullet on every tick.
    let truncated = point.as_ivec2();
    truncated - IVec2::from(point.cmplt(truncated.as_vec2()))
}

/// Like [`cell_of`], in additions that can be done for several points at once. But a point on an edge may go to either side.
#[inline]
pub fn about_cell_of(point: Vec2) -> IVec2 {
    // Floats of this size are whole numbers, so the sum is rounded, and its low bits count from it.
    const WHOLE: f32 = 12_582_912.0;
    let sum = point - 0.5 + WHOLE;
    IVec2::new(sum.x.to_bits() as i32, sum.y.to_bits() as i32).wrapping_sub(IVec2::splat(WHOLE.to_bits() as i32))
}

/// The cell that a wall's face belongs to, from a point on that face or just before it.
pub(crate) fn cell_behind(point: Vec2, face: Vec2) -> IVec2 {
    cell_of(point - face * 0.1)
}

pub fn centre_of(cell: IVec2) -> Vec2 {
    cell.as_vec2() + 0.5
}

impl<T: Copy> Grid<T> {
    pub fn filled(size: IVec2, value: T) -> Self {
        Self { size, cells: vec![value; (size.x * size.y) as usize] }
    }

    pub fn size(&self) -> IVec2 {
        self.size
    }

    #[inline]
    fn index(&self, cell: IVec2) -> Option<usize> {
        let inside = cell.as_uvec2().cmplt(self.size.as_uvec2()).all();
        if inside { Some((cell.y * self.size.x + cell.x) as usize) } else { None }
    }

    #[inline]
    pub fn get(&self, cell: IVec2) -> Option<T> {
        self.index(cell).map(|index| self.cells[index])
    }

    /// Like [`Self::get`] with one test fewer: a cell beside the grid is taken for one at its other side.
    #[inline]
    pub fn get_wrapping(&self, cell: IVec2) -> Option<T> {
        self.cells.get(cell.y.wrapping_mul(self.size.x).wrapping_add(cell.x) as u32 as usize).copied()
    }

    /// A cell and the eight round it, row by row, if all are in the grid.
    #[inline]
    pub fn block(&self, cell: IVec2) -> Option<[[T; 3]; 3]> {
        let first = self.index(cell - 1)?;
        let _ = self.index(cell + 1)?;
        let width = self.size.x as usize;
        let row = |row: usize| self.cells.get(first + row * width..)?.first_chunk().copied();
        Some([row(0)?, row(1)?, row(2)?])
    }

    /// Does nothing outside the grid.
    #[inline]
    pub fn set(&mut self, cell: IVec2, value: T) {
        if let Some(index) = self.index(cell) {
            self.cells[index] = value;
        }
    }

    pub fn map<U>(&self, convert: impl Fn(T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().copied().map(convert).collect() }
    }

    /// With its bottom left at a cell.
    pub(crate) fn paste(&mut self, part: &Self, at: IVec2) {
        part.cells().zip(&part.cells).for_each(|(cell, &value)| self.set(cell + at, value));
    }

    pub fn fill(&mut self, value: T) {
        self.cells.fill(value);
    }

    /// Row by row.
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.cells
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks(self.size.x.max(1) as usize)
    }

    /// Every cell from one corner to the other, both included, that is in the grid.
    pub fn change_all(&mut self, low: IVec2, high: IVec2, change: impl Fn(T) -> T) {
        let low = low.clamp(IVec2::ZERO, self.size);
        let end = (high + 1).clamp(IVec2::ZERO, self.size);
        for row in (low.y..end.y).map(|y| y * self.size.x) {
            let cells = &mut self.cells[(row + low.x) as usize..(row + end.x.max(low.x)) as usize];
            cells.iter_mut().for_each(|cell| *cell = change(*cell));
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = IVec2> + use<T> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
    }
}

impl Grid {
    /// The four sides come before the four corners.
    pub const AROUND: [IVec2; 8] = [
        IVec2::X,
        IVec2::NEG_X,
        IVec2::Y,
        IVec2::NEG_Y,
        IVec2::ONE,
        IVec2::NEG_ONE,
        IVec2::new(1, -1),
        IVec2::new(-1, 1),
    ];
    /// No body is wider than this against walls, so all of them fit through a gap of one tile.
    pub const WIDEST_RADIUS: f32 = 0.45;

    #[inline]
    pub fn is_floor(&self, cell: IVec2) -> bool {
        matches!(self.get(cell), Some(Tile::Floor))
    }

    /// Floor now, or once the thing that stands there has given way.
    pub fn is_passable(&self, cell: IVec2) -> bool {
        matches!(self.get(cell), Some(Tile::Floor | Tile::Barrier))
    }

    /// Beyond the grid, all is wall.
    pub fn is_wall(&self, cell: IVec2) -> bool {
        matches!(self.get(cell), Some(Tile::Wall) | None)
    }

    /// Floor with floor all round it.
    #[inline]
    pub fn is_open(&self, cell: IVec2) -> bool {
        self.block(cell)
            .is_some_and(|rows| rows.as_flattened().iter().fold(true, |all, &tile| all & (tile == Tile::Floor)))
    }

    /// Where a round body ends up after a step, sliding along whatever it meets.
    pub fn slide(&self, mut at: Vec2, radius: f32, step: Vec2) -> Vec2 {
        let radius = radius.clamp(0.25, Self::WIDEST_RADIUS);
        // Parts shorter than the radius keep the centre out of every wall.
        let parts = if step.length_squared() < 0.19 * 0.19 { 1 } else { (step.length() / 0.2) as u32 + 1 };
        let part = if parts == 1 { step } else { step / parts as f32 };
        for _ in 0..parts {
            at += part;
            let cell = cell_of(at);
            if self.is_open(cell) {
                continue;
            }
            for side in Self::AROUND {
                if self.is_floor(cell + side) {
                    continue;
                }
                let corner = (cell + side).as_vec2();
                let away = at - at.clamp(corner, corner + 1.0);
                let distance = away.length();
                if distance < radius && distance > 0.0 {
                    at += away * (radius / distance - 1.0);
                }
            }
        }
        at
    }

    /// The first wall on a straight line: how far along it is, from 0 to 1, and the way its face points.
    pub fn cast(&self, from: Vec2, to: Vec2) -> Option<(f32, Vec2)> {
        let mut cell = cell_of(from);
        let last = cell_of(to);
        let line = to - from;
        if !self.is_floor(cell) {
            return Some((0.0, -line.normalize_or_zero()));
        }
        // How far along the line it leaves a column or a row.
        let leaving = |axis: usize, place: i32| {
            if place == last[axis] {
                return f32::INFINITY;
            }
            ((place + i32::from(line[axis] > 0.0)) as f32 - from[axis]) / line[axis]
        };
        let way = (last - cell).signum();
        let mut x = leaving(0, cell.x);
        let mut y = leaving(1, cell.y);
        while cell != last {
            let (along, step) = if x <= y { (x, way.with_y(0)) } else { (y, way.with_x(0)) };
            cell += step;
            if !self.is_floor(cell) {
                return Some((along, -step.as_vec2()));
            }
            if x <= y { x = leaving(0, cell.x) } else { y = leaving(1, cell.y) }
        }
        None
    }

    /// The cell that a shot from one point at another is stopped by.
    pub(crate) fn first_hit(&self, from: Vec2, to: Vec2) -> Option<IVec2> {
        self.cast(from, to).map(|(along, face)| cell_behind(from.lerp(to, along), face))
    }

    pub fn sees(&self, from: Vec2, to: Vec2) -> bool {
        self.cast(from, to).is_none()
    }

    /// Whether a body can walk straight there.
    pub fn clear_path(&self, from: Vec2, to: Vec2) -> bool {
        let side = (to - from).normalize_or_zero().perp() * 0.24;
        self.sees(from + side, to + side) && self.sees(from - side, to - side)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn room_with_a_wall_at_x_5() -> Grid {
        let mut grid = Grid::filled(IVec2::splat(10), Tile::Floor);
        (0..10).for_each(|y| grid.set(IVec2::new(5, y), Tile::Wall));
        grid
    }

    #[test]
    fn the_quick_cell_is_the_true_one_away_from_edges() {
        for point in (-300..3000).map(|step| Vec2::new(step as f32 * 0.25 + 0.01, step as f32 * -0.5 - 0.01)) {
            assert_eq!(about_cell_of(point), cell_of(point), "{point}");
        }
    }

    #[test]
    fn a_body_slides_along_a_wall_and_never_passes_it() {
        let end = room_with_a_wall_at_x_5().slide(Vec2::new(4.0, 2.0), 0.4, Vec2::new(4.0, 3.0));
        assert!(end.abs_diff_eq(Vec2::new(4.6, 5.0), 1e-3), "{end}");
    }

    #[test]
    fn a_line_stops_at_the_first_wall_however_long_it_is() {
        let grid = room_with_a_wall_at_x_5();
        assert_eq!(grid.cast(Vec2::new(1.0, 1.5), Vec2::new(9.0, 3.5)), Some((0.5, Vec2::NEG_X)));
        assert_eq!(grid.cast(Vec2::new(1.0, 1.5), Vec2::new(4.9, 8.5)), None);
    }
}
