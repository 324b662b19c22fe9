//! The clock, and what takes seconds from it: hits, bargains and thieves.

pub(super) mod bargains;
pub(super) mod clock;
pub(super) mod grains;
pub(super) mod thieves;
