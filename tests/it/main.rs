//! The one integration test binary: each further one would link Bevy again.

mod folder;
mod scene;

mod bosses;
mod clock;
mod commands;
mod fighting;
mod frames;
mod imports;
mod layouts;
mod loot;
mod messages;
mod pools;
mod reader;
mod recordings;
mod records;
mod skills;
mod window;
