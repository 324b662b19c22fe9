//! One whole map: its layers and its named places.

use bevy::math::IVec2;
use rand::RngExt;

use super::{Dice, Ferry, Fittings, Grid, Ground, HazardPlan, Stream, Tile, dice};

const TORCH_SPACING: i32 = 5;

fn roll_at(cell: IVec2, seed: u64, chance: f64) -> bool {
    dice(seed ^ ((cell.x as u64) << 16 | cell.y as u64), Stream::Layout).random_bool(chance)
}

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
    pub fittings: Fittings,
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
            fittings: Fittings::default(),
        }
    }

    /// With its bottom left at a cell.
    pub(super) fn paste(&mut self, part: &Self, at: IVec2) {
        self.walls.paste(&part.walls, at);
        self.patches.paste(&part.patches, at);
        self.ground.paste(&part.ground, at);
        self.markers.extend(part.markers.iter().map(|(name, cell)| (name.clone(), cell + at)));
        self.stars.extend(part.stars.iter().map(|star| star + at));
        self.ferries.extend(part.ferries.iter().map(|&ferry| Ferry { ends: ferry.ends.map(|end| end + at), ..ferry }));
        self.hazards.extend(part.hazards.iter().map(|&hazard| HazardPlan { cell: hazard.cell + at, ..hazard }));
        self.paths.extend(part.paths.iter().map(|path| path.iter().map(|cell| cell + at).collect()));
        self.fittings.add(&part.fittings, at);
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
        let mut torches: Vec<IVec2> = Vec::new();
        self.scatter_decoration(
            |layout, cell| {
                let crowded = torches.iter().any(|torch| (*torch - cell).abs().max_element() < TORCH_SPACING);
                let fits = !crowded && layout.holds_torch(cell);
                torches.extend(fits.then_some(cell));
                fits
            },
            |_, chance| dice.random_bool(chance),
        );
    }

    /// Like [`Self::decorate`], but a cell goes by its place and its neighbours alone, so that an edit changes nothing far off.
    pub(crate) fn decorate_by_place(&mut self, seed: u64) {
        let is_on_beat = |cell: IVec2| (cell.x + 2 * cell.y) % TORCH_SPACING == 0;
        let has_torch = |layout: &Self, cell: IVec2| {
            let run = (0..TORCH_SPACING).map(|x| cell + IVec2::X * x).take_while(|&cell| layout.holds_torch(cell));
            // A wall that is too short to meet the beat has one at its start.
            let begins_short_wall = !layout.holds_torch(cell - IVec2::X) && !run.clone().any(is_on_beat);
            layout.holds_torch(cell) && (is_on_beat(cell) || begins_short_wall)
        };
        self.scatter_decoration(has_torch, |cell, chance| roll_at(cell, seed, chance));
    }

    fn holds_torch(&self, cell: IVec2) -> bool {
        (-1..=1).all(|x| self.is_face(cell + IVec2::X * x))
    }

    fn scatter_decoration(
        &mut self,
        mut has_torch: impl FnMut(&Self, IVec2) -> bool,
        mut roll: impl FnMut(IVec2, f64) -> bool,
    ) {
        for cell in self.walls.cells() {
            let is_bare_floor = self.walls.is_floor(cell) && self.patches.get(cell) == Some(false);
            let decoration = match self.is_face(cell) {
                true if has_torch(self, cell) => Decoration::Torch,
                true if roll(cell, 0.2) => Decoration::Detail,
                false if is_bare_floor && roll(cell, if self.walls.is_open(cell) { 0.05 } else { 0.18 }) => {
                    Decoration::Detail
                }
                _ => Decoration::None,
            };
            self.decoration.set(cell, decoration);
        }
    }

    pub fn scatter_overhangs(&mut self, dice: &mut Dice) {
        self.hang(|_, chance| dice.random_bool(chance));
    }

    pub(crate) fn hang_by_place(&mut self, seed: u64) {
        self.hang(|cell, chance| roll_at(cell, !seed, chance));
    }

    fn hang(&mut self, mut roll: impl FnMut(IVec2, f64) -> bool) {
        for cell in self.walls.cells() {
            let bare = self.is_face(cell) && self.decoration.get(cell) == Some(Decoration::None);
            self.overhangs.set(cell, bare && roll(cell, 0.15));
        }
    }

    /// The walls and places as a designer would type them, top row first.
    pub fn rows(&self) -> Vec<String> {
        let letter = |cell: IVec2| match self.walls.get(cell) {
            _ if cell == self.start => 'S',
            _ if cell == self.exit => 'E',
            _ if cell == self.boss => 'B',
            Some(Tile::Floor | Tile::Barrier) if self.is_void(cell) => '_',
            Some(Tile::Floor | Tile::Barrier) => {
                if self.ground.get(cell) == Some(Ground::Firm) {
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
