//! The picture that `simulate --heatmap` saves: the stage's layouts, two abreast, in the game's own tiles.

use bevy::math::{IRect, IVec2, UVec2, Vec2};
use image::imageops::{crop_imm, overlay};
use image::{Rgba, RgbaImage};

use crate::bot::{Heat, Survey};
use crate::view::{TILE, TileSprite, scraps};

const BACKGROUND: Rgba<u8> = Rgba([0x12, 0x0c, 0x1f, 0xff]);
/// So that a stage of very many layouts does not ask for a picture of gigabytes.
const MOST_LAYOUTS: usize = 6;

pub fn draw(survey: &Survey, heats: &[Heat]) -> RgbaImage {
    let panels: Vec<RgbaImage> = heats.iter().take(MOST_LAYOUTS).map(|heat| panel(survey, heat)).collect();
    let size = panels.iter().fold(UVec2::ONE, |size, panel| size.max(panel.dimensions().into()));
    let mut picture = RgbaImage::from_pixel(
        size.x * panels.len().min(2) as u32,
        size.y * panels.len().div_ceil(2) as u32,
        BACKGROUND,
    );
    for (index, panel) in (0..).zip(&panels) {
        overlay(&mut picture, panel, (index % 2 * size.x).into(), (index / 2 * size.y).into());
    }
    picture
}

fn panel(survey: &Survey, heat: &Heat) -> RgbaImage {
    let sheets = &survey.content.vocabulary.sheets;
    let layout = &heat.layout;
    let tile = TILE as u32;
    let size = layout.walls.size().as_uvec2() * tile;
    let mut picture = RgbaImage::from_pixel(size.x, size.y, BACKGROUND);
    let mut put = |part: &RgbaImage, at: Vec2| {
        overlay(&mut picture, part, at.x as i64, i64::from(size.y) - at.y as i64 - i64::from(part.height()))
    };
    let cut = |scrap: &TileSprite| {
        crop_imm(
            sheets[scrap.sheet].pixels(),
            scrap.area.min.x,
            scrap.area.min.y,
            scrap.area.width(),
            scrap.area.height(),
        )
        .to_image()
    };
    scraps(layout, &survey.stage.map.theme, sheets, IRect::from_corners(IVec2::ZERO, layout.walls.size()))
        .iter()
        .for_each(|scrap| put(&cut(scrap), scrap.at));
    for cell in heat.damage.cells() {
        put(
            &RgbaImage::from_pixel(tile, tile, Rgba(Heat::colour(heat.damage.get(cell).unwrap_or(0.0)))),
            cell.as_vec2() * TILE,
        );
    }
    let sheet = sheets.find("Icons").unwrap_or_default();
    let places = [("flap", layout.start), ("exit", layout.exit)].map(|(icon, cell)| (icon, cell.as_vec2()));
    for (icon, at) in places.into_iter().chain(heat.deaths.iter().map(|&at| ("skull", at - 0.5))) {
        put(
            &cut(&TileSprite { sheet, area: sheets[sheet].area(sheets[sheet].find(icon).unwrap_or(0), 0), at }),
            at * TILE,
        );
    }
    picture
}
