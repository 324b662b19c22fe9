//! Colours, layers and the font.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy::text::FontSource;

pub const SCREEN: Vec2 = Vec2::new(1920.0, 1080.0);
/// Interface pixels to one pixel of art.
pub const ZOOM: f32 = 4.0;

pub const INK: Color = Color::srgb_u8(0x12, 0x0c, 0x1f);
pub const GLASS: Color = Color::srgba(0.07, 0.05, 0.14, 0.97);
pub const WELL: Color = Color::srgba(0.07, 0.047, 0.12, 0.88);
pub const RIM: Color = Color::srgb_u8(0x62, 0x5a, 0x7c);
pub const TEXT: Color = Color::srgb_u8(0xf4, 0xf0, 0xea);
pub const FAINT: Color = Color::srgb_u8(0xb9, 0xb4, 0xc6);
pub const ACCENT: Color = Color::srgb_u8(0xec, 0xab, 0x11);
pub const DANGER: Color = Color::srgb_u8(0xff, 0x45, 0x45);
pub const MANA: Color = Color::srgb_u8(0x3c, 0x90, 0xe6);
pub const BROWN: Color = Color::srgb_u8(0x6e, 0x3a, 0x1c);

pub mod layer {
    pub const HUD: i32 = 10;
    pub const NUMBERS: i32 = 15;
    pub const EVENT: i32 = 20;
    pub const PAUSE: i32 = 30;
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Typeface>();
}

#[derive(Resource)]
pub struct Typeface(FontSource);

impl FromWorld for Typeface {
    /// Nanum Gothic from beside the executable, or else from the system, which falls back to its own Korean font.
    fn from_world(world: &mut World) -> Self {
        let beside = std::env::current_exe().ok().and_then(|program| program.parent().map(PathBuf::from));
        let bytes = beside.and_then(|folder| std::fs::read(folder.join("NanumGothicBold.ttf")).ok());
        let own = bytes.map(|bytes| world.resource_mut::<Assets<Font>>().add(Font::from_bytes(bytes)));
        Self(own.map_or("NanumGothic".into(), FontSource::from))
    }
}

impl Typeface {
    pub fn sized(&self, pixels: f32) -> TextFont {
        TextFont { font: self.0.clone(), weight: FontWeight::BOLD, ..TextFont::from_font_size(pixels) }
    }
}
