//! One whole map: its layers and its named places.

use bevy::math::IVec2;
use rand::RngExt;

use super::{Dice, Ferry, Grid, Ground, HazardPlan, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoration {
    None,
    /// Bones or straw on a floor; a banner or grate on a wall's face.
    Detail,
    Torch,
}

/// A finished map, drawn or generated: its layers, and where things start.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub walls: Grid,
    /// Where the floor is of the theme's second material.
    pub patches: Grid<bool>,
    pub decoration: Grid<Decoration>,
    /// Where cobwebs or roots hang, above the actors.
    pub overhangs: Grid<bool>,
    pub start: IVec2,
    pub exit: IVec2,
    pub boss: IVec2,
    pub markers: Vec<(String, IVec2)>,
    pub ground: Grid<Ground>,
    /// Where stars are drawn, in their order.
    pub stars: Vec<IVec2>,
    pub ferries: Vec<Ferry>,
    pub hazards: Vec<HazardPlan>,
    /// Loops that monsters patrol. None is empty.
    pub paths: Vec<Vec<IVec2>>,
}

impl Layout {
    pub const BUILT_IN_MARKERS: [&str; 3] = ["start", "exit", "boss"];

    pub fn bare(walls: Grid, [start, exit, boss]: [IVec2; 3]) -> Self {
        let size = walls.size();
        Self {
            walls,
            patches: Grid::filled(size, false),
            decoration: Grid::filled(size, Decoration::None),
            overhangs: Grid::filled(size, false),
            start,
            exit,
            boss,
            markers: Vec::new(),
            ground: Grid::filled(size, Ground::Firm),
            stars: Vec::new(),
            ferries: Vec::new(),
            hazards: Vec::new(),
            paths: Vec::new(),
        }
    }

    /// The place of a marker, whose name is given in lower case.
    pub fn marker(&self, name: &str) -> Option<IVec2> {
        let built_in = Self::BUILT_IN_MARKERS.into_iter().zip([self.start, self.exit, self.boss]);
        let own = self.markers.iter().map(|(name, cell)| (name.as_str(), *cell));
        own.chain(built_in).find(|(known, _)| *known == name).map(|(_, cell)| cell)
    }

    /// A wall whose front the player sees.
    pub fn is_face(&self, cell: IVec2) -> bool {
        self.walls.is_wall(cell) && !self.walls.is_wall(cell - IVec2::Y)
    }

    /// Scatters details, and spaces torches along the walls.
    pub fn decorate(&mut self, dice: &mut Dice) {
        const TORCH_SPACING: i32 = 5;
        let mut torches: Vec<IVec2> = Vec::new();
        for cell in self.walls.cells() {
            let mut decoration = Decoration::None;
            if self.is_face(cell) {
                let crowded = torches.iter().any(|torch| (*torch - cell).abs().max_element() < TORCH_SPACING);
                if !crowded && self.is_face(cell - IVec2::X) && self.is_face(cell + IVec2::X) {
                    torches.push(cell);
                    decoration = Decoration::Torch;
                } else if dice.random_bool(0.2) {
                    decoration = Decoration::Detail;
                }
            } else if self.walls.is_floor(cell) && self.patches.get(cell) == Some(false) {
                let chance = if self.walls.is_open(cell) { 0.05 } else { 0.18 };
                if dice.random_bool(chance) {
                    decoration = Decoration::Detail;
                }
            }
            self.decoration.set(cell, decoration);
        }
    }

    pub fn scatter_overhangs(&mut self, dice: &mut Dice) {
        for cell in self.walls.cells() {
            let bare = self.is_face(cell) && self.decoration.get(cell) == Some(Decoration::None);
            self.overhangs.set(cell, bare && dice.random_bool(0.15));
        }
    }

    /// The walls and places as a designer would type them, top row first.
    pub fn rows(&self) -> Vec<String> {
        let letter = |cell: IVec2| match self.walls.get(cell) {
            _ if cell == self.start => 'S',
            _ if cell == self.exit => 'E',
            _ if cell == self.boss => 'B',
            Some(Tile::Floor) if self.is_void(cell) => '_',
            Some(Tile::Floor) => {
                if self.is_firm(cell) {
                    '.'
                } else {
                    'c'
                }
            }
            Some(Tile::Prop) => 'o',
            _ => '#',
        };
        let size = self.walls.size();
        (0..size.y).rev().map(|y| (0..size.x).map(|x| letter(IVec2::new(x, y))).collect()).collect()
    }
}
