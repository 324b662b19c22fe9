//! Colours, layers and the font.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use bevy::prelude::*;
use bevy::text::{FontAtlasSet, FontCx, FontSource, TextLayoutInfo};
use bevy::ui::UiSystems;

use crate::game::{Game, Screen};
use crate::text::{Lang, Phrase};

/// Interface pixels to one pixel of art.
pub const ZOOM: f32 = 4.0;

pub const INK: Color = Color::srgb_u8(0x12, 0x0c, 0x1f);
pub const GLASS: Color = Color::srgba(0.07, 0.05, 0.14, 0.72);
pub const WELL: Color = Color::srgba(0.07, 0.047, 0.12, 0.96);
pub const RIM: Color = Color::srgb_u8(0x62, 0x5a, 0x7c);
pub const TEXT: Color = Color::srgb_u8(0xf4, 0xf0, 0xea);
pub const FAINT: Color = Color::srgb_u8(0xb9, 0xb4, 0xc6);
pub const ACCENT: Color = Color::srgb_u8(0xec, 0xab, 0x11);
pub const DANGER: Color = Color::srgb_u8(0xff, 0x45, 0x45);
pub const GOOD: Color = Color::srgb_u8(0xb0, 0xd8, 0x52);
pub const MANA: Color = Color::srgb_u8(0x3c, 0x90, 0xe6);
pub const BROWN: Color = Color::srgb_u8(0x6e, 0x3a, 0x1c);

pub mod layer {
    pub const HUD: i32 = 10;
    pub const NUMBERS: i32 = 15;
    pub const EVENT: i32 = 20;
    pub const INVENTORY: i32 = 25;
    pub const PAUSE: i32 = 30;
    pub const DIALOG: i32 = 40;
}

/// Nanum Gothic, then the Korean fonts that systems come with.
const FAMILIES: [&str; 10] = [
    "NanumGothic",
    "Nanum Gothic",
    "Malgun Gothic",
    "Apple SD Gothic Neo",
    "Noto Sans CJK KR",
    "Noto Sans KR",
    "Source Han Sans KR",
    "UnDotum",
    "Baekmuk Gulim",
    "WenQuanYi Micro Hei",
];

pub fn plugin(app: &mut App) {
    app.init_resource::<Typeface>()
        .add_systems(Last, drop_unused_atlases.run_if(state_changed::<Screen>))
        .add_systems(PreUpdate, keep_to_english.run_if(|font: Res<Typeface>| !font.has_hangul));

    // Bevy unloads a system font that two frames have not used, and on loading it again makes new glyph atlases while
    // keeping the old: megabytes for each number that changes. So what it unloads in `Last` is put back.
    let kept = Arc::new(Mutex::new(app.world().resource::<FontCx>().source_cache.clone()));
    let same = kept.clone();
    let keep =
        move |fonts: Res<FontCx>| kept.lock().into_iter().for_each(|mut kept| kept.clone_from(&fonts.source_cache));
    let restore =
        move |mut fonts: ResMut<FontCx>| same.lock().iter().for_each(|kept| fonts.source_cache.clone_from(kept));
    app.add_systems(PostUpdate, keep.after(UiSystems::PostLayout)).add_systems(First, restore);
}

/// Each size of text takes a megabyte or more, and as much again on the GPU, which Bevy never gives back.
fn drop_unused_atlases(texts: Query<&TextLayoutInfo>, mut atlases: ResMut<FontAtlasSet>) {
    let used: HashSet<_> = texts.iter().flat_map(|text| &text.glyphs).map(|glyph| glyph.atlas_info.texture).collect();
    atlases.retain(|_, pages| pages.iter().any(|page| used.contains(&page.texture.id())));
}

/// The interface's font, and whether it can show Korean.
#[derive(Resource)]
pub struct Typeface {
    source: FontSource,
    pub has_hangul: bool,
}

fn font_beside_the_program() -> Option<Vec<u8>> {
    std::fs::read(std::env::current_exe().ok()?.with_file_name("NanumGothicBold.ttf")).ok()
}

/// The font's file and its index in that, for a toolkit that draws its own text.
pub fn korean_font(fonts: &mut FontCx) -> Option<(Vec<u8>, u32)> {
    let installed = || {
        let family = FAMILIES.into_iter().find_map(|name| fonts.collection.family_by_name(name))?;
        let font = family.default_font()?;
        Some((font.load(None)?.data().to_vec(), font.index()))
    };
    font_beside_the_program().map(|bytes| (bytes, 0)).or_else(installed)
}

impl FromWorld for Typeface {
    fn from_world(world: &mut World) -> Self {
        let own = font_beside_the_program()
            .map(|bytes| FontSource::from(world.resource_mut::<Assets<Font>>().add(Font::from_bytes(bytes))));
        let installed = &mut world.resource_mut::<FontCx>().collection;
        let korean = own.or_else(|| {
            FAMILIES.into_iter().find(|family| installed.family_id(family).is_some()).map(FontSource::from)
        });
        // With no fonts installed at all, there is still the one built into Bevy.
        let latin =
            if installed.family_names().next().is_some() { FontSource::SansSerif } else { FontSource::default() };
        Self { has_hangul: korean.is_some(), source: korean.unwrap_or(latin) }
    }
}

/// Without a Korean font, Korean would be a screen of empty boxes.
fn keep_to_english(mut game: ResMut<Game>) {
    if game.lang == Lang::Ko {
        game.lang = Lang::En;
        game.complain(Phrase::new("no-korean-font"));
    }
}

impl Typeface {
    pub fn sized(&self, pixels: f32) -> TextFont {
        TextFont { font: self.source.clone(), weight: FontWeight::BOLD, ..TextFont::from_font_size(pixels) }
    }
}
