//! Sprite sheets as textures, and a few shapes that are computed rather than drawn.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::math::FloatPow;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat, TextureUsages};

use super::Palette;
use crate::content::{Animation, Content, Id, Look, Sheet, Table};
use crate::game::{Game, Phase, Session, StageChanged};
use crate::profile::Settings;

pub fn plugin(app: &mut App) {
    let is_stale = |game: Res<Game>, session: Option<Res<Session>>, settings: Res<Settings>, art: Res<Art>| {
        !Arc::ptr_eq(content_shown(&game, session.as_deref()), &art.content) || art.palette != Palette::of(&settings)
    };
    app.init_resource::<Art>().add_systems(Update, renew.run_if(is_stale).after(Phase::Play).before(Phase::View));
    app.add_systems(Update, make_tints.after(Phase::Ui))
        .add_systems(Last, drop_unused_tints.run_if(on_message::<StageChanged>));
}

/// A replay is played by data of its own, whose sheets and ids are not today's.
fn content_shown<'a>(game: &'a Game, session: Option<&'a Session>) -> &'a Arc<Content> {
    session.map_or(&game.library.content, |session| &session.sim.setup().content)
}

/// A stage uses few of the sheets, and fewer in white or blue, so each texture is made on the frame that first shows it.
fn make_tints(art: Res<Art>, mut images: ResMut<Assets<Image>>) {
    let recolourings: [fn([u8; 4]) -> [u8; 4]; 4] =
        [|pixel| pixel, |[.., alpha]| [255, 255, 255, alpha], turn_blue, turn_amber];
    for (sheet, tints) in art.sheets().ids().zip(&art.tints) {
        for ((image, is_wanted), recolour) in tints.iter().zip(recolourings) {
            if is_wanted.load(Ordering::Relaxed) && !images.contains(image) {
                let shown = |pixel| recolour(art.palette.pixel(art.sheets().name(sheet), pixel));
                let _ = images.insert(image, recoloured(art.data(sheet), shown));
            }
        }
    }
}

/// The GPU keeps a texture for as long as any handle to it lives, so the handle itself is replaced.
fn drop_unused_tints(mut art: ResMut<Art>, images: Res<Assets<Image>>) {
    for (image, is_wanted) in art.tints.as_flattened_mut() {
        if *is_wanted.get_mut() && matches!(image, Handle::Strong(holders) if Arc::strong_count(holders) == 1) {
            (*image, *is_wanted.get_mut()) = (images.reserve_handle(), false);
        }
    }
}

fn recoloured(sheet: &Sheet, recolour: impl Fn([u8; 4]) -> [u8; 4]) -> Image {
    let pixels = sheet.unpack().pixels().flat_map(|pixel| recolour(pixel.0)).collect();
    let mut image = picture(sheet.size, pixels);
    // Its pixels move to the GPU, and so it cannot be changed later, as the tile map would do to add this usage.
    image.asset_usage = RenderAssetUsages::RENDER_WORLD;
    image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
    image
}

fn renew(world: &mut World) {
    let art = Art::from_world(world);
    world.insert_resource(art);
}

/// A recolouring of a whole sheet, which has a texture of its own.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tint {
    #[default]
    Plain,
    /// The flash of a hit.
    White,
    /// Invulnerable, or chilled.
    Blue,
}

/// One picture: a texture, and the rectangle of it to show.
#[derive(Clone)]
pub struct Frame {
    pub image: Handle<Image>,
    pub rect: Rect,
}

/// Gives the [`Frame`] for a look, making each sheet's texture when it is first asked for.
#[derive(Resource)]
pub struct Art {
    content: Arc<Content>,
    pub(super) palette: Palette,
    by_name: HashMap<String, Id<Sheet>>,
    /// By sheet, then by [`Tint`] and lastly the second player's, with whether it has been asked for.
    tints: Vec<[(Handle<Image>, AtomicBool); 4]>,
    pub pixel: Frame,
    pub glow: Frame,
    pub disc: Frame,
    /// A small one and a large one.
    rings: [Frame; 2],
    pub vignette: Frame,
}

impl FromWorld for Art {
    fn from_world(world: &mut World) -> Self {
        let content = content_shown(world.resource(), world.get_resource()).clone();
        let palette = world.get_resource().map_or(Palette::Usual, Palette::of);
        let sheets = &content.vocabulary.sheets;
        let mut images = world.resource_mut::<Assets<Image>>();
        let tints = sheets.ids().map(|_| std::array::from_fn(|_| (images.reserve_handle(), AtomicBool::new(false))));
        let tints = tints.collect();
        let mut shape = |side: u32, smooth: bool, alpha: fn(f32) -> f32| {
            let from_centre =
                |index: u32| (UVec2::new(index % side, index / side).as_vec2() + 0.5) / side as f32 * 2.0 - 1.0;
            let pixels =
                (0..side * side).flat_map(|index| [255, 255, 255, (alpha(from_centre(index).length()) * 255.0) as u8]);
            let mut image = picture(UVec2::splat(side), pixels.collect());
            if smooth {
                image.sampler = ImageSampler::linear();
            }
            Frame { image: images.add(image), rect: Rect::new(0.0, 0.0, side as f32, side as f32) }
        };
        Self {
            by_name: sheets.ids().map(|id| (sheets.name(id).to_owned(), id)).collect(),
            tints,
            palette,
            pixel: shape(1, false, |_| 1.0),
            glow: shape(64, true, |radius| (1.0 - radius).max(0.0).cubed()),
            disc: shape(16, false, |radius| f32::from(radius < 1.0)),
            rings: [shape(64, false, |radius| ring(radius, 0.05)), shape(224, false, |radius| ring(radius, 0.025))],
            vignette: shape(128, true, |radius| ((radius - 0.7) / 0.7).clamp(0.0, 1.0).squared()),
            content,
        }
    }
}

fn ring(radius: f32, rim: f32) -> f32 {
    if radius > 1.0 {
        0.0
    } else if radius > 1.0 - rim {
        1.0
    } else {
        0.12 * radius
    }
}

fn turn_blue([red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let light = (u32::from(red) * 3 + u32::from(green) * 6 + u32::from(blue)) / 10;
    [(light * light / 420) as u8, (20 + light * 4 / 5) as u8, (80 + light * 3 / 2).min(255) as u8, alpha]
}

/// Greys and blues turn to ginger and brown. Skin, gold and the outline stay.
fn turn_amber(pixel @ [red, green, blue, alpha]: [u8; 4]) -> [u8; 4] {
    let light = (u32::from(red) * 3 + u32::from(green) * 6 + u32::from(blue)) / 10;
    if red.saturating_sub(blue) > 24 || light < 30 {
        return pixel;
    }
    let [red, green, blue] = match light {
        0..60 => [0x5c, 0x1c, 0x1c],
        60..110 => [0x8a, 0x32, 0x1e],
        110..160 => [0xb0, 0x48, 0x1e],
        160..205 => [0xd8, 0x62, 0x22],
        205..240 => [0xf5, 0x8a, 0x2c],
        _ => [0xff, 0xc4, 0x6a],
    };
    [red, green, blue, alpha]
}

pub fn picture(size: UVec2, rgba: Vec<u8>) -> Image {
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    Image::new(extent, TextureDimension::D2, rgba, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default())
}

impl Art {
    /// A sheet that is missing stands in as the first, so a designer's half-made theme shows wrongly and harmlessly.
    pub fn sheet(&self, name: &str) -> Id<Sheet> {
        self.by_name.get(name).copied().unwrap_or_default()
    }

    /// An animation that the sheet lacks falls back to its first.
    pub fn pose(&self, sheet: Id<Sheet>, animation: &str) -> Look {
        Look { sheet, animation: self.data(sheet).find(animation).unwrap_or(0) }
    }

    pub fn look(&self, sheet: &str, animation: &str) -> Look {
        self.pose(self.sheet(sheet), animation)
    }

    /// The data whose looks it can draw.
    pub(crate) fn content(&self) -> &Content {
        &self.content
    }

    pub fn sheets(&self) -> &Table<Sheet> {
        &self.content.vocabulary.sheets
    }

    pub fn data(&self, sheet: Id<Sheet>) -> &Sheet {
        &self.content.vocabulary.sheets[sheet]
    }

    pub fn animation(&self, look: Look) -> &Animation {
        &self.data(look.sheet).animations[look.animation]
    }

    pub fn seconds(&self, look: Look) -> f32 {
        let animation = self.animation(look);
        animation.frames as f32 / if animation.durations.is_empty() { animation.fps.max(1.0) } else { animation.fps }
    }

    pub fn texture(&self, sheet: Id<Sheet>, tint: Tint) -> Handle<Image> {
        self.recolouring(sheet, tint as usize)
    }

    fn recolouring(&self, sheet: Id<Sheet>, index: usize) -> Handle<Image> {
        let (image, is_wanted) = &self.tints[sheet.index() as usize][index];
        is_wanted.store(true, Ordering::Relaxed);
        image.clone()
    }

    pub fn variant(&self, look: Look, index: u32) -> Frame {
        Frame {
            image: self.texture(look.sheet, Tint::Plain),
            rect: self.data(look.sheet).area(look.animation, index).as_rect(),
        }
    }

    pub fn frame(&self, look: Look, seconds: f32) -> Frame {
        self.variant(look, self.animation(look).frame_at(seconds))
    }

    pub fn coated(&self, look: Look, seconds: f32, tint: Tint) -> Frame {
        Frame { image: self.texture(look.sheet, tint), ..self.frame(look, seconds) }
    }

    /// Like [`Self::frame`], in a player's own colours.
    pub(crate) fn of_seat(&self, seat: usize, look: Look, seconds: f32) -> Frame {
        let frame = self.frame(look, seconds);
        if seat == 0 { frame } else { Frame { image: self.recolouring(look.sheet, 3), ..frame } }
    }

    /// The one whose pixels are nearest the art's size when it is this wide.
    pub fn ring(&self, width: f32) -> Frame {
        self.rings[usize::from(width > 110.0)].clone()
    }

    pub fn icon(&self, name: &str) -> Frame {
        self.variant(self.look("Icons", name), 0)
    }

    pub fn spirit(&self, name: &str) -> Frame {
        self.variant(self.look("Spirits", name), 0)
    }

    /// An icon of the clock's: sand, bargains, the thief and the families of boons.
    pub(crate) fn time(&self, name: &str) -> Frame {
        self.variant(self.look("Time", name), 0)
    }

    pub fn gear(&self, name: &str) -> Frame {
        self.variant(self.look("Gear", name), 0)
    }

    /// The main colour of an animation, for the light and sparks that go with it.
    pub fn colour(&self, look: Look) -> Color {
        let area = self.variant(look, self.animation(look).frames / 3).rect.as_urect();
        let pixels = self.data(look.sheet).pixels();
        let mut sum = Vec3::ZERO;
        for (x, y) in
            (area.min.y..area.max.y).step_by(2).flat_map(|y| (area.min.x..area.max.x).step_by(2).map(move |x| (x, y)))
        {
            let pixel = self.palette.pixel(self.sheets().name(look.sheet), pixels.get_pixel(x, y).0);
            let [red, green, blue, alpha] = pixel.map(f32::from);
            let colour = Vec3::new(red, green, blue);
            // Vivid pixels count for most; outlines and white cores for nothing.
            sum += colour * alpha * (colour.max_element() - colour.min_element()).squared();
        }
        if sum == Vec3::ZERO { Color::WHITE } else { Srgba::from_vec3(sum / sum.max_element()).into() }
    }
}
