//! Generated layouts: a hall for the boss, with a ring of rooms round it.
//!
//! Rooms are carved in blocks of 2 x 2 tiles, so every wall is thick enough to show its face and no gap is a squeeze.
//! Every room is joined to the hall, and an obstacle never closes a way, so a layout is always connected.

use std::f32::consts::TAU;

use bevy::math::{IRect, IVec2, Vec2};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Dice, Distances, Grid, Layout, Tile};

/// The settings that a layout is generated from: `Generate` in a map file.
#[derive(Clone, Debug, PartialEq)]
pub struct Generator {
    pub size: IVec2,
    pub rooms: u32,
    pub pillars: u32,
    pub props: u32,
    pub patches: u32,
    pub markers: Vec<String>,
}

impl Generator {
    pub const SMALLEST: IVec2 = IVec2::new(28, 22);

    pub fn generate(&self, dice: &mut Dice) -> Layout {
        let mut blocks = Grid::filled(self.size / 2, Tile::Wall);
        let hall = blocks.size() / 2;
        let rooms = self.carve_rooms(&mut blocks, hall, dice);
        self.raise_pillars(&mut blocks, hall, &rooms, dice);

        let mut walls = Grid::filled(blocks.size() * 2, Tile::Wall);
        for cell in walls.cells() {
            walls.set(cell, blocks.get(cell / 2).unwrap_or(Tile::Wall));
        }
        let room = |index: usize| rooms[index % rooms.len()] * 2;
        let mut layout = Layout::bare(walls, [room(0), room(rooms.len() / 2), hall * 2]);
        layout.markers = self.markers.iter().enumerate().map(|(index, name)| (name.clone(), room(index + 1))).collect();
        self.place_props(&mut layout, dice);
        self.lay_patches(&mut layout, dice);
        layout.decorate(dice);
        layout.scatter_overhangs(dice);
        layout
    }

    /// Returns the rooms' centres, in order round the hall.
    fn carve_rooms(&self, blocks: &mut Grid, hall: IVec2, dice: &mut Dice) -> Vec<IVec2> {
        carve(blocks, IRect::from_center_half_size(hall, IVec2::new(4, 2)));
        carve(blocks, IRect::from_center_half_size(hall, IVec2::new(3, 3)));
        let low = IVec2::splat(2);
        let high = blocks.size() - 3;
        let turn = dice.random_range(0.0..TAU);
        let mut rooms = Vec::new();
        for index in 0..self.rooms {
            let way = Vec2::from_angle(turn + TAU * index as f32 / self.rooms as f32);
            let reach = (hall.as_vec2() - 2.5) * way / way.abs().max_element();
            let room = (hall + reach.round().as_ivec2()).clamp(low, high);
            let mut half = || IVec2::new(dice.random_range(2..=3), dice.random_range(1..=2));
            carve(blocks, IRect::from_corners(room - half(), room + half()));
            rooms.push(room);
        }
        for (index, &room) in rooms.iter().enumerate() {
            join(blocks, room, hall, dice.random());
            if dice.random_bool(0.5) {
                join(blocks, room, rooms[(index + 1) % rooms.len()], dice.random());
            }
        }
        rooms
    }

    fn raise_pillars(&self, blocks: &mut Grid, hall: IVec2, rooms: &[IVec2], dice: &mut Dice) {
        let mut sites: Vec<IVec2> = blocks.cells().filter(|&block| blocks.is_open(block)).collect();
        sites.retain(|&block| (block - hall).abs().max_element() > 2);
        sites.retain(|&block| rooms.iter().all(|&room| (block - room).abs().max_element() > 1));
        for _ in 0..self.pillars {
            let Some(&pillar) = sites.choose(dice) else { return };
            blocks.set(pillar, Tile::Wall);
            sites.retain(|&block| (block - pillar).abs().max_element() > 2);
        }
    }

    fn place_props(&self, layout: &mut Layout, dice: &mut Dice) {
        let walls = &mut layout.walls;
        // A prop has its back to a wall, and two clear rows before it: a way round that nothing later can close.
        let fits = |walls: &Grid, cell: IVec2| {
            let backed = |back: IVec2| walls.is_wall(cell + back) && walls.is_floor(cell - back * 2);
            let roomy = |back: IVec2| {
                (-1..=1).all(|side| {
                    let beside = cell + back.perp() * side;
                    walls.is_wall(beside + back) && (walls.is_wall(beside) || walls.is_floor(beside - back))
                })
            };
            walls.is_floor(cell)
                && [IVec2::Y, IVec2::X, IVec2::NEG_X].into_iter().any(|back| backed(back) && roomy(back))
        };
        let mut kept_clear = vec![layout.start, layout.exit, layout.boss];
        kept_clear.extend(layout.markers.iter().map(|(_, cell)| *cell));
        let mut sites: Vec<IVec2> = walls.cells().filter(|&cell| fits(walls, cell)).collect();
        sites.retain(|cell| kept_clear.iter().all(|place| place.distance_squared(*cell) > 4));
        let mut floor = Distances::from(walls, layout.start).reached().len();
        for _ in 0..self.props {
            let Some(&cell) = sites.choose(dice) else { return };
            if fits(walls, cell) {
                walls.set(cell, Tile::Prop);
                if Distances::from(walls, layout.start).reached().len() + 1 == floor {
                    floor -= 1;
                } else {
                    walls.set(cell, Tile::Floor);
                }
            }
        }
    }

    fn lay_patches(&self, layout: &mut Layout, dice: &mut Dice) {
        let mut sites: Vec<IVec2> = layout.walls.cells().filter(|&cell| layout.walls.is_open(cell)).collect();
        sites.retain(|cell| cell.distance_squared(layout.boss) > 50);
        for _ in 0..self.patches {
            let Some(&centre) = sites.choose(dice) else { return };
            let area =
                IRect::from_center_half_size(centre, IVec2::new(dice.random_range(1..=3), dice.random_range(1..=2)));
            for cell in cells_in(area) {
                layout.patches.set(cell, !layout.walls.is_wall(cell));
            }
            sites.retain(|cell| cell.distance_squared(centre) > 16);
        }
    }
}

fn cells_in(area: IRect) -> impl Iterator<Item = IVec2> {
    (area.min.y..=area.max.y).flat_map(move |y| (area.min.x..=area.max.x).map(move |x| IVec2::new(x, y)))
}

/// Clears an area, but never the outer wall.
fn carve(blocks: &mut Grid, area: IRect) {
    let inside = IRect::from_corners(IVec2::ONE, blocks.size() - 2);
    cells_in(area.intersect(inside)).for_each(|block| blocks.set(block, Tile::Floor));
}

/// An L-shaped corridor, two blocks wide.
fn join(blocks: &mut Grid, from: IVec2, to: IVec2, across_first: bool) {
    let bend = if across_first { IVec2::new(to.x, from.y) } else { IVec2::new(from.x, to.y) };
    for end in [from, to] {
        carve(blocks, IRect::from_corners(end.min(bend) - 1, end.max(bend)));
    }
}
