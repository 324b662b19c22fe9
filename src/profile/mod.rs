//! Plain data about the player: what she takes into a stage, what she brings out, and a run of stages.

mod loadout;
mod run;

pub use loadout::{Known, Loadout, LoadoutNames, SKILL_SLOTS};
pub use run::{Outcome, Run, Tally};
