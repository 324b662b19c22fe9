//! Plain data about the player: her character and its run, what she takes into a stage, and her settings.

mod bindings;
mod character;
mod deeds;
mod guide;
mod inventory;
mod journal;
mod journey;
mod loadout;
mod loadout_file;
mod painter;
mod run;
mod settings;
mod spirit;

pub use bindings::{Bindings, Control, Device};
pub use character::{Character, LONGEST_NAME, Learnt};
pub use deeds::{Answer, Deed};
pub use guide::Guide;
pub use inventory::{Inventory, Order, Stack};
pub use journal::{Journal, News, Sightings};
pub use journey::{Journey, Report, Venture};
pub use loadout::{Known, Loadout, MOST_XP, SKILL_SLOTS, TOP_LEVEL};
pub use loadout_file::LoadoutNames;
pub use painter::Painter;
pub use run::{Outcome, Run, Tally};
pub use settings::{Dial, ScreenMode, Settings};
pub use spirit::Spirit;
