//! The tile grid, its generation, and what can be reached on it. Lengths are in tiles, from the bottom left.

mod assemble;
mod fittings;
mod generate;
mod grid;
mod join;
mod layout;
mod reach;
mod sky;

use rand::SeedableRng;

pub use assemble::{Assembler, Link, Piece};
pub use fittings::{Fitting, Fittings};
pub(crate) use fittings::{cells_of, covers, shifted};
pub use generate::Generator;
pub(crate) use grid::cell_behind;
pub use grid::{Grid, Tile, about_cell_of, cell_of, centre_of};
pub use join::{Joiner, Room};
pub use layout::{Decoration, Layout};
pub use reach::Distances;
pub use sky::{Ferry, Ground, HazardKind, HazardPlan, Shores};

/// A generator that gives the same numbers on every platform.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

/// Each purpose has its own stream, so that one more roll for one never changes another's.
#[derive(Clone, Copy)]
pub enum Stream {
    Layout = 1,
    Cast,
    Monsters,
    Combat,
    Loot,
    Chests,
    Bot,
    Cosmetic,
    Town,
    Hazards,
    Boons,
    Captures,
    Daily,
    Hunt,
    Bargains,
    Ambushes,
    Elites,
    Routes,
    Trophies,
    Stalls,
    PartnerBot,
}

pub fn dice(seed: u64, stream: Stream) -> Dice {
    Dice::seed_from_u64(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ ((stream as u64) << 56))
}
