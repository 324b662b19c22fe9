//! What lies about to be picked up or opened.

pub(super) mod chests;
pub(super) mod pickups;
