//! Walls and floor: what blocks a body, a bullet and a line of sight.

use bevy::math::{IVec2, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    /// Solid like a wall, drawn as a barrel or a tomb.
    Prop,
}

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

/// Like [`cell_of`] and several times as quick, but a point on an edge may go to either side.
#[inline]
pub fn about_cell_of(point: Vec2) -> IVec2 {
    // Floats of this size are whole numbers, so the sum is rounded, and its low bits count from it.
    const WHOLE: f32 = 12_582_912.0;
    let sum = point - 0.5 + WHOLE;
    IVec2::new(sum.x.to_bits() as i32, sum.y.to_bits() as i32).wrapping_sub(IVec2::splat(WHOLE.to_bits() as i32))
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

    pub fn fill(&mut self, value: T) {
        self.cells.fill(value);
    }

    /// Every cell from one corner to the other, both included, that is in the grid.
    pub fn change_all(&mut self, low: IVec2, high: IVec2, change: impl Fn(T) -> T) {
        let (low, end) = (low.clamp(IVec2::ZERO, self.size), (high + 1).clamp(IVec2::ZERO, self.size));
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

    /// Beyond the grid, all is wall.
    pub fn is_wall(&self, cell: IVec2) -> bool {
        matches!(self.get(cell), Some(Tile::Wall) | None)
    }

    /// Floor with floor all round it.
    pub fn is_open(&self, cell: IVec2) -> bool {
        self.is_floor(cell) && Self::AROUND.iter().all(|&step| self.is_floor(cell + step))
    }

    /// Where a round body ends up after a step, sliding along whatever it meets.
    pub fn slide(&self, mut at: Vec2, radius: f32, step: Vec2) -> Vec2 {
        let radius = radius.clamp(0.25, Self::WIDEST_RADIUS);
        // Parts shorter than the radius keep the centre out of every wall.
        let parts = (step.length() / 0.2) as u32 + 1;
        for _ in 0..parts {
            at += step / parts as f32;
            let cell = cell_of(at);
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
        let (mut cell, last, line) = (cell_of(from), cell_of(to), to - from);
        if !self.is_floor(cell) {
            return Some((0.0, -line.normalize_or_zero()));
        }
        while cell != last {
            let leaving = |axis: usize| {
                if cell[axis] == last[axis] {
                    return f32::INFINITY;
                }
                ((cell[axis] + i32::from(line[axis] > 0.0)) as f32 - from[axis]) / line[axis]
            };
            let (x, y) = (leaving(0), leaving(1));
            let step = if x <= y { IVec2::X } else { IVec2::Y } * (last - cell).signum();
            cell += step;
            if !self.is_floor(cell) {
                return Some((x.min(y), -step.as_vec2()));
            }
        }
        None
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
