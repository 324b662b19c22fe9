//! A map's own tile art. The rules never look at it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use bevy::math::{IVec2, URect, UVec2};
use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};

use super::NoteKind;
use super::drawn::Scale;
use super::folder::Opener;
use super::objects::Meaning;
use super::source_map::{Layer, Stamp};
use crate::map::Grid;
use crate::text::Phrase;

/// Our tiles' side, in pixels.
const TILE: i32 = 16;
/// Of pixels that are cut out and painted for one picture: about three full layers of the largest map.
const MOST_PAINTED: u64 = 56 << 20;
/// Shows a wall that the art leaves bare.
const BARE_WALL: Rgba<u8> = Rgba([0x12, 0x0c, 0x1f, 0xff]);

/// What it takes to draw a layout's picture. That may be large, so it is drawn only when it is shown.
pub struct MapArt {
    solid: Grid<bool>,
    pictures: Vec<Arc<RgbaImage>>,
    /// From the lowest up, each with its top left.
    tiles: Vec<(Cut, IVec2)>,
}

/// A tile as it is painted.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Cut {
    picture: usize,
    from: URect,
    size: UVec2,
    flips: [bool; 3],
    clear: Option<[u8; 3]>,
    opacity: u8,
}

impl std::fmt::Debug for MapArt {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{} tiles", self.tiles.len())
    }
}

impl MapArt {
    /// `None` if there are no tiles, or the picture of any is not to be had. Objects can do without theirs.
    pub(super) fn of(
        layers: &[&Layer],
        ignored: &[String],
        letters: &Grid<char>,
        scale: Scale,
        opener: &Opener,
    ) -> Option<Self> {
        layers.iter().find(|layer| !layer.stamps.is_empty())?;
        let mut art =
            Self { solid: letters.map(|it| matches!(it, '#' | 'o')), pictures: Vec::new(), tiles: Vec::new() };
        let (mut known, mut is_whole) = (HashMap::new(), true);
        for layer in layers {
            let scenery = layer.objects.iter().filter(|object| Meaning::of(object, ignored).is_none());
            let stamps = layer.stamps.iter().map(|stamp| (stamp, true));
            for (stamp, is_needed) in stamps.chain(scenery.filter_map(|it| Some((it.stamp.as_ref()?, false)))) {
                let open = || {
                    art.pictures.push(opener.picture(Some(&*stamp.picture).filter(|name| !name.is_empty())?)?);
                    Some(art.pictures.len() - 1)
                };
                match *known.entry(&stamp.picture).or_insert_with(open) {
                    Some(picture) => art.add(stamp, picture, layer.opacity, scale),
                    None => is_whole &= !is_needed,
                }
            }
        }
        let area = |size: UVec2| u64::from(size.x) * u64::from(size.y);
        let cuts = HashSet::<Cut>::from_iter(art.tiles.iter().map(|(cut, _)| *cut));
        let painted =
            art.tiles.iter().map(|(cut, _)| area(cut.size)).chain(cuts.iter().map(|cut| area(cut.from.size())));
        if is_whole && painted.sum::<u64>() > MOST_PAINTED {
            opener.warn(NoteKind::Ignored, Phrase::new("problem-map-heavy-art"));
            return None;
        }
        is_whole.then_some(art)
    }

    fn add(&mut self, stamp: &Stamp, picture: usize, opacity: f32, scale: Scale) {
        let [low, high] = [stamp.to.min, stamp.to.max].map(|at| (scale.across(at) * TILE as f32).round().as_ivec2());
        let from = stamp.from.intersect(URect::from_corners(UVec2::ZERO, self.pictures[picture].dimensions().into()));
        if !from.is_empty() && low.cmplt(high).all() {
            let (size, opacity) = ((high - low).as_uvec2(), (opacity * 255.0) as u8);
            self.tiles.push((Cut { picture, from, size, flips: stamp.flips, clear: stamp.clear, opacity }, low));
        }
    }

    /// The whole map, at our 16 pixels to a cell.
    pub fn draw(&self) -> RgbaImage {
        let size = (self.solid.size() * TILE).as_uvec2();
        let mut whole = RgbaImage::new(size.x, size.y);
        let mut cuts = HashMap::new();
        for (cut, at) in &self.tiles {
            imageops::overlay(&mut whole, cuts.entry(cut).or_insert_with(|| self.cut(cut)), at.x.into(), at.y.into());
        }
        let block = RgbaImage::from_pixel(TILE as u32, TILE as u32, BARE_WALL);
        for cell in self.solid.cells().filter(|&cell| self.solid.get(cell) == Some(true)) {
            let corner = (cell.with_y(self.solid.size().y - 1 - cell.y) * TILE).as_uvec2();
            let is_bare = block.enumerate_pixels().all(|(x, y, _)| whole.get_pixel(corner.x + x, corner.y + y)[3] == 0);
            if is_bare {
                imageops::replace(&mut whole, &block, corner.x.into(), corner.y.into());
            }
        }
        whole
    }

    fn cut(&self, &Cut { picture, from, size, flips: [across, sideways, down], clear, opacity }: &Cut) -> RgbaImage {
        let mut tile =
            imageops::crop_imm(&*self.pictures[picture], from.min.x, from.min.y, from.width(), from.height())
                .to_image();
        for Rgba([red, green, blue, alpha]) in tile.pixels_mut() {
            let is_clear = clear == Some([*red, *green, *blue]);
            *alpha = if is_clear { 0 } else { (u32::from(*alpha) * u32::from(opacity) / 255) as u8 };
        }
        if across {
            tile = imageops::flip_horizontal(&imageops::rotate90(&tile));
        }
        if sideways {
            imageops::flip_horizontal_in_place(&mut tile);
        }
        if down {
            imageops::flip_vertical_in_place(&mut tile);
        }
        let is_plain = size.x >= tile.width() || tile.pixels().any(|pixel| pixel[3] != opacity);
        imageops::resize(&tile, size.x, size.y, if is_plain { FilterType::Nearest } else { FilterType::Triangle })
    }
}
