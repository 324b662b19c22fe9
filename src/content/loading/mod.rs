//! Finding the files, and what every kind of data is read with. None of it knows the rules of the game.

mod aseprite;
pub(super) mod causes;
pub(super) mod digest;
pub(super) mod files;
pub(super) mod pack_files;
pub(super) mod problem;
pub(super) mod roles;
pub(super) mod schemas;
pub(super) mod sheet_checks;
pub(super) mod snapshot;
pub(super) mod sprites;
pub(super) mod strays;
pub(super) mod table;
pub(super) mod templates;
