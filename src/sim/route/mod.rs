//! What a stage has when it is one leg of a route: two doors, and trophies from its boss.

pub(super) mod doors;
pub(super) mod trophies;
