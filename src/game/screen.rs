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
}
