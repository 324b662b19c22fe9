//! What a character gains: gear, skills, boons, souls, upgrades, captures, goals and lessons.

pub(super) mod bestiary;
pub(super) mod first_steps;
pub(super) mod gallery;
pub(super) mod goals;
pub(super) mod items;
mod novelties;
pub(super) mod spirits;
pub(super) mod synergies;
pub(super) mod variety;
