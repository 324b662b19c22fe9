//! Plain data about the player: what she takes into a stage, what she brings out, a run of stages, her settings.

mod bindings;
mod loadout;
mod run;
mod settings;

pub use bindings::{Bindings, Control, Device};
pub use loadout::{Known, Loadout, LoadoutNames, SKILL_SLOTS};
pub use run::{Outcome, Run, Tally};
pub use settings::{Dial, ScreenMode, Settings};
