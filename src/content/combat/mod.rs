//! The vocabulary of a fight: stats, effects, actions and shots, and the species and patterns made of them.

pub(super) mod actions;
pub(super) mod effects;
pub(super) mod enemies;
pub(super) mod figures;
pub(super) mod patterns;
pub(super) mod shots;
pub(super) mod stats;
pub(super) mod vocabulary;
