//! The stage as the player sees and hears it. It reads the rules' state and events, and never writes back.
//!
//! The world's unit is one pixel of art. Sprites are painted anew each frame, onto pooled entities.

mod actors;
mod alarms;
mod art;
mod auras;
mod camera;
mod canvas;
mod companions;
mod dressing;
mod exits;
mod flourishes;
mod ground;
mod growth;
mod last_moments;
mod light;
mod loot;
mod map_art;
mod mixer;
mod music;
mod palette;
mod particles;
mod partners;
mod pixels;
mod places;
mod player;
mod post_process;
mod reactions;
mod readiness;
mod scenery;
mod shots;
mod sky;
mod sound;
mod sound_cues;
mod speakers;
mod stars;
mod telegraphs;
mod things;
mod tiles;
mod tiling;
mod time;
mod title;
mod town;
mod warm_up;
mod way_out;
mod weather;
mod window_pass;

use bevy::prelude::*;

pub use actors::presence;
pub(crate) use alarms::{clock_pulse, heart_pulse};
pub use art::{Art, Frame, Tint, picture};
pub use camera::{Lens, VIEW};
pub use dressing::Dressing;
pub(crate) use exits::{DOOR_COLOURS, family_icon, reward_icon};
pub(crate) use last_moments::LastMoments;
pub use palette::Palette;
pub(crate) use pixels::WORLD;
pub use pixels::WorldCamera;
pub use post_process::{Glass, Renderer};
pub(crate) use readiness::Readiness;
pub use sound::Sounds;
pub(crate) use speakers::connect_speakers;
pub use tiling::{TileSprite, scraps};
pub(crate) use time::{bargain_kind, goods_icon};
pub use way_out::Wind;

use crate::game::{Phase, Screen};

pub const TILE: f32 = 16.0;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        art::plugin,
        canvas::plugin,
        camera::plugin,
        pixels::plugin,
        tiles::plugin,
        light::plugin,
        post_process::plugin,
        particles::plugin,
        warm_up::plugin,
    ))
    .init_resource::<actors::Poses>()
    .init_resource::<flourishes::Flourishes>()
    .init_resource::<scenery::Scenery>()
    .init_resource::<places::Places>()
    .init_resource::<growth::Growth>()
    .init_resource::<Sounds>()
    .init_resource::<Wind>()
    .init_resource::<LastMoments>()
    .add_systems(
        Update,
        (
            (tiles::lay, scenery::place, places::dress, flourishes::forget).chain(),
            (reactions::react, growth::disturb, sound_cues::hear, sound_cues::hear_town, camera::follow).chain(),
            (
                scenery::paint,
                places::paint,
                growth::paint,
                sky::paint,
                things::paint,
                stars::paint,
                exits::paint,
                loot::paint,
                time::paint,
            )
                .chain(),
            (
                telegraphs::paint,
                actors::paint_monsters,
                auras::paint,
                weather::paint,
                player::paint,
                partners::paint,
                readiness::paint,
                companions::paint,
            )
                .chain(),
            (way_out::paint, shots::paint, flourishes::paint, title::paint.run_if(not(in_state(Screen::Editor))))
                .chain(),
            (town::paint_landmarks, town::paint, alarms::paint, last_moments::keep_or_show).chain(),
            (pixels::place_cameras, light::shine, canvas::flush, particles::emit).chain(),
            (sound::play, music::choose_music).chain(),
        )
            .chain()
            .in_set(Phase::View),
    );
}

/// Only the tile map and one particle effect: what a frame's cost is held against.
pub fn bare_plugin(app: &mut App) {
    let sparkle = |lens: Res<Lens>, mut particles: ResMut<particles::Particles>| {
        particles.add(particles::Burst::sparks(lens.centre, hue::GOLD));
    };
    app.add_plugins((art::plugin, camera::plugin, pixels::plugin, tiles::plugin, particles::plugin))
        .add_systems(Update, (tiles::lay, camera::follow, pixels::place_cameras, sparkle, particles::emit).chain());
}

/// Heights, from the floor up. The player's shots and blasts are beneath whoever stands; then come she, and hostile bullets.
mod z {
    pub const CLIFF: f32 = -1.0;
    pub const FLOOR: f32 = 0.0;
    pub const PATCH: f32 = 1.0;
    pub const SEAL: f32 = 2.0;
    pub const DECOR: f32 = 3.0;
    pub const WALL_SHADOW: f32 = 4.0;
    pub const FACE: f32 = 5.0;
    pub const WALL_DECOR: f32 = 6.0;
    pub const GROWTH: f32 = 7.0;
    pub const PIT: f32 = 8.0;
    pub const LIGHT: f32 = 10.0;
    /// Of the sky's islands. It is unlit, so that it shows where the ground ends.
    pub const EDGE: f32 = 10.5;
    pub const GROUND: f32 = 11.0;
    pub const GLOW: f32 = 12.0;
    pub const MARK: f32 = 13.0;
    pub const SHADOW: f32 = 14.0;
    pub const FRIENDLY: f32 = 17.0;
    pub const WARNING: f32 = 20.0;
    pub const OVERHANG: f32 = 40.0;
    pub const EFFECT: f32 = 50.0;
    pub const PARTICLES: f32 = 55.0;
    pub const VEIL: f32 = 58.0;
    pub const PLAYER: f32 = 62.0;
    pub const HOSTILE: f32 = 70.0;

    /// What stands further south is in front.
    pub fn standing(feet_y: f32) -> f32 {
        30.0 - feet_y / 512.0
    }
}

/// Colours from the art's palette.
pub mod hue {
    use bevy::color::Color;

    pub const NIGHT: Color = Color::srgb_u8(0x12, 0x0c, 0x1f);
    pub const GOLD: Color = Color::srgb_u8(0xff, 0xd8, 0x4a);
    pub const SAND: Color = Color::srgb_u8(0xff, 0xb0, 0x3a);
    pub const FLAME: Color = Color::srgb_u8(0xf5, 0x7a, 0x2c);
    pub const CYAN: Color = Color::srgb_u8(0x5f, 0xdc, 0xf2);
    pub const FROST: Color = Color::srgb_u8(0xc4, 0xfb, 0xff);
    pub const HOSTILE: Color = Color::srgb_u8(0xff, 0x2d, 0x95);
    pub const BLOOD: Color = Color::srgb_u8(0xdc, 0x3b, 0x34);
    pub const LEAF: Color = Color::srgb_u8(0xb0, 0xd8, 0x52);
    pub(crate) const SAFE: Color = Color::srgb_u8(0x7d, 0xff, 0xa8);
    pub const VIOLET: Color = Color::srgb_u8(0xa5, 0x5b, 0xd0);
    pub const STONE: Color = Color::srgb_u8(0x8a, 0x84, 0xa0);
    pub const YIN: Color = Color::srgb_u8(0x6c, 0x8c, 0xff);

    pub(crate) const AMBER: Color = Color::srgb_u8(0xff, 0x9a, 0x3c);

    /// A player's own, on her outline, aim, shots and HUD. The two differ for every kind of colour blindness.
    pub(crate) fn of_seat(seat: usize) -> Color {
        if seat == 0 { CYAN } else { AMBER }
    }

    pub fn of([red, green, blue]: [u8; 3]) -> Color {
        Color::srgb_u8(red, green, blue)
    }
}

/// From -1 to 1, so many times a second.
pub fn wave(seconds: f32, hertz: f32) -> f32 {
    ops::sin(seconds * hertz * std::f32::consts::TAU)
}

pub fn ease_out(progress: f32) -> f32 {
    EaseFunction::CubicOut.sample_clamped(progress)
}

/// A steady number from 0 to 1 for each `index`, for scattering things without keeping state.
pub fn scatter(index: u32) -> f32 {
    let mut digest = crate::content::Digest::default();
    digest.add(index);
    digest.add(index);
    (digest.0 >> 40) as f32 / (1 << 24) as f32
}

// Released names.
#[doc(hidden)]
pub use self::{TileSprite as Scrap, Tint as Coat};
