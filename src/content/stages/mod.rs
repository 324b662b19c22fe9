//! A stage's own files: its map, its layouts and its monsters.

pub(super) mod layouts;
pub(super) mod monsters;
pub(super) mod stage;
mod understood;
pub(super) mod winnable;
