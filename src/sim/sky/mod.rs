//! What the stages in the sky add: void and ferries, hazards, and stars to draw.

pub(super) mod footing;
pub(super) mod hazards;
pub(super) mod stars;
