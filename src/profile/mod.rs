//! Plain data about the player: the character and its run, what is taken into a stage, and the settings.

mod actions;
mod bindings;
mod boons;
mod camp;
mod campaign;
mod character;
mod co_op;
mod guide;
mod hourglass;
mod inventory;
mod journal;
mod journey;
mod loadout;
mod loadout_file;
mod route;
mod run;
mod settings;
mod settings_file;
mod sky_progress;
mod spirit;

pub use actions::{Answer, CharacterAction};
pub use bindings::{Bindings, Control, Device};
pub use camp::CampGood;
pub use campaign::CampaignProgress;
pub use character::{Character, LONGEST_NAME, Learnt};
pub(crate) use co_op::seed_of_seat;
pub use co_op::{HostTerms, Seating};
pub use guide::Guide;
pub(crate) use hourglass::MOST_BOUGHT;
pub use hourglass::{ClockTrace, Purchase};
pub use inventory::{Inventory, Order, Stack};
pub use journal::{Journal, News, Sightings};
pub use journey::{Journey, Report, Venture};
pub use loadout::{Known, Loadout, MOST_XP, SKILL_SLOTS, TOP_LEVEL};
pub use loadout_file::LoadoutNames;
pub use route::{Leg, RouteProgress};
pub use run::{Outcome, Run, Tally};
pub use settings::{Dial, ScreenMode, Settings};
pub use settings_file::IsInput;
pub use sky_progress::SkyProgress;
pub use spirit::Spirit;

// Released names.
#[doc(hidden)]
pub use self::{CharacterAction as Deed, SkyProgress as Painter};

#[doc(hidden)]
#[expect(non_upper_case_globals, reason = "it stands in for a variant")]
impl Device {
    pub const Desk: Self = Self::KeyboardMouse;
}
