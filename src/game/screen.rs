//! The screens. `ui/mod.rs` says what is built for each.

use bevy::prelude::States;

/// The state of the app: the one screen that has the input.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Title,
    Stages,
    Help,
    About,
    Settings,
    Problems,
    Playing,
    Paused,
    /// Choosing which skill to drop.
    Offer,
    /// Choosing one of three, when a stage ends.
    Boons,
    Daily,
    /// The kept runs.
    Recordings,
    /// A stage's victory or defeat.
    Results,
    Characters,
    Naming,
    /// The account.
    Cloud,
    /// Choosing between two saves of one character.
    Conflict,
    /// Walking in the village or the camp.
    Town,
    Status,
    Inventory,
    Shop,
    Inn,
    Gate,
    Gallery,
    Smithy,
    Shrine,
    Gumiho,
    Souls,
    Bestiary,
    Classes,
    Achievements,
    Ending,
    Expedition,
    /// Asking whether to end the run at a camp.
    Homeward,
    /// What a run or an expedition came to.
    Report,
    Editor,
    /// What sand buys, at a camp.
    Hourglass,
    /// A chapter's panels.
    Story,
    /// Choosing a weapon to try on the dummies.
    Range,
    /// The packs.
    Mods,
    /// Before a stage of a campaign: its text, and the stages to choose among.
    Crossroads,
    /// The synergies and the places that a character knows.
    Codex,
    /// Who takes the second seat.
    Join,
    /// Before a race: whose run it is, and her times.
    Race,
}

impl Screen {
    /// It is about one player's character or controls, and only her device works it.
    pub fn is_personal(self) -> bool {
        use Screen::*;
        matches!(
            self,
            Settings
                | Offer
                | Status
                | Inventory
                | Shop
                | Inn
                | Gallery
                | Smithy
                | Shrine
                | Gumiho
                | Souls
                | Bestiary
                | Classes
                | Achievements
                | Hourglass
                | Range
                | Codex
        )
    }

    /// Each player walks, or has a cursor, for herself.
    pub fn is_for_both_at_once(self) -> bool {
        matches!(self, Self::Town | Self::Playing | Self::Boons)
    }

    /// Start on another pad opens [`Self::Join`].
    pub fn takes_a_partner(self) -> bool {
        matches!(
            self,
            Self::Title | Self::Town | Self::Boons | Self::Results | Self::Stages | Self::Gate | Self::Crossroads
        )
    }
}
