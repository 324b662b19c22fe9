//! A stage's own files: its map, its layouts and its monsters.

mod assembly;
pub(super) mod layouts;
pub(super) mod map_file;
pub(super) mod monsters;
mod rooms;
pub(super) mod stage;
mod understood;
pub(super) mod winnable;
