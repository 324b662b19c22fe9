//! The one integration test binary: each further one would link Bevy again.

mod folder;
mod hands;
mod rig;
mod scene;

mod bindings;
mod bosses;
mod clock;
mod commands;
mod devices;
mod fighting;
mod frames;
mod imports;
mod layouts;
mod loot;
mod menus;
mod messages;
mod pools;
mod reader;
mod recordings;
mod records;
mod settings;
mod skills;
mod window;
