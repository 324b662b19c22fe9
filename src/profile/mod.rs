//! Plain data about the player: her character and its run, what she takes into a stage, and her settings.

mod bindings;
mod character;
mod deeds;
mod inventory;
mod journey;
mod loadout;
mod painter;
mod run;
mod settings;

pub use bindings::{Bindings, Control, Device};
pub use character::{Character, LONGEST_NAME, Learnt};
pub use deeds::{Answer, Deed};
pub use inventory::{Inventory, Order, Stack};
pub use journey::{Journey, Report, Venture};
pub use loadout::{Known, Loadout, LoadoutNames, SKILL_SLOTS, TOP_LEVEL};
pub use painter::Painter;
pub use run::{Outcome, Run, Tally};
pub use settings::{Dial, ScreenMode, Settings};
