//! The one integration test binary: each further one would link Bevy again.

mod desk;
mod first_minutes;
mod folder;
mod guidance;
mod hands;
mod rig;
mod scene;

mod ascent;
mod awkward_text;
mod bargains;
mod bindings;
mod bosses;
mod career;
mod carried_data;
mod causes;
mod clearance;
mod clock;
mod cloud;
mod commands;
#[cfg(unix)]
mod crashes;
mod designing;
mod devices;
mod drafts;
mod editor;
mod editor_hand;
mod editor_sky;
mod extremes;
mod fighting;
mod frames;
mod gallery;
mod ground;
mod hourglass;
mod hud;
mod hunt;
mod imports;
mod journeys;
mod layouts;
mod long_game;
mod looks;
mod loot;
mod menus;
mod messages;
mod pools;
mod reader;
mod recordings;
mod records;
mod release_1;
mod released_names;
mod reloading;
mod replays;
mod runs;
mod saves;
mod settings;
mod settings_slips;
mod shop;
mod skills;
mod speed;
mod spirits;
mod stars;
mod time_boons;
mod town;
mod truth;
mod user_files;
mod variety;
mod vows;
mod way_out;
mod window;
mod writing;

use starfeather::bench::CountingAllocator;

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator::NEW;
