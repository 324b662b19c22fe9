//! Which tile goes where: floor, patches, decoration, wall faces, and the wall tops that overhang the actors.

use bevy::prelude::*;

use super::{TILE, scatter, z};
use crate::content::{Id, Sheet, Table};
use crate::map::{Decoration, Grid, Ground, Layout, Tile};

/// One layer of the drawn map: its sheet, and a function that gives the tile at each place.
pub struct TileLayer<'a> {
    pub sheet: Id<Sheet>,
    /// How many of its tiles span a cell.
    pub split: i32,
    pub offset: Vec3,
    pub frames: u32,
    pub index: Box<dyn Fn(IVec2) -> Option<u32> + 'a>,
}

/// A steady number from 0 to 1 for a cell, different for each `purpose`.
pub fn luck_of(cell: IVec2, purpose: u32) -> f32 {
    scatter((cell.x + 8) as u32 | ((cell.y + 8) as u32) << 10 | purpose << 20)
}

/// A face is a tile and a half tall where the wall is thick enough. There its top starts one cell further back.
fn has_tall_face(layout: &Layout, cell: IVec2) -> bool {
    layout.is_face(cell) && layout.walls.is_wall(cell + IVec2::Y)
}

pub fn is_land(layout: &Layout, cell: IVec2) -> bool {
    layout.ground.get(cell) == Some(Ground::Firm)
}

pub fn is_sky(theme: &str, sheets: &Table<Sheet>) -> bool {
    sheets.find(&format!("{theme}Isle")).is_some()
}

/// What shows through the void. A dungeon that has any borrows a sky, so that a pit is never taken for a wall's top.
pub fn backdrop_of(layout: &Layout, theme: &str, sheets: &Table<Sheet>) -> Option<Id<Sheet>> {
    let has_pits = || layout.ground.rows().flatten().any(|&ground| ground != Ground::Firm);
    let own = sheets.find(&format!("{theme}Sky")).filter(|_| is_sky(theme, sheets));
    own.or_else(|| sheets.find("DuskSky").filter(|_| has_pits()))
}

/// The sky has no walls to draw, so there a wall is shown as a prop.
pub fn has_prop(layout: &Layout, cell: IVec2, is_sky: bool) -> bool {
    layout.walls.get(cell).is_some_and(|tile| tile == Tile::Prop || is_sky && tile == Tile::Wall)
}

/// From the lowest up.
pub fn layers<'a>(layout: &'a Layout, theme: &str, sheets: &'a Table<Sheet>) -> Vec<TileLayer<'a>> {
    let named = |part: &str| sheets.find(&format!("{theme}{part}")).unwrap_or_default();
    let walls = &layout.walls;
    let sheet = named("");
    let tile = move |row: &str, variant: u32| {
        let (data, columns) = (&sheets[sheet], sheets[sheet].size.x / TILE as u32);
        let animation = &data.animations[data.find(row).unwrap_or(0)];
        animation.row * columns + variant % animation.frames
    };
    let any = |cell, purpose, among: u32| (luck_of(cell, purpose) * among as f32) as u32;
    let has = move |cell, decoration| layout.decoration.get(cell) == Some(decoration);
    let face = move |cell| {
        let high = has_tall_face(layout, cell - IVec2::Y);
        let foot = Some(cell - IVec2::Y * i32::from(high)).filter(|&foot| layout.is_face(foot))?;
        Some(match [IVec2::NEG_X, IVec2::X].iter().position(|&side| !walls.is_wall(foot + side)) {
            Some(end) => tile("face_end", end as u32 + 2 * u32::from(high)),
            None if high => tile("face_high", any(cell, 3, 4)),
            // The second variant is the plain one, which suits whatever hangs on it.
            None => tile("face_low", if has(cell, Decoration::None) { any(cell, 3, 4) } else { 1 }),
        })
    };
    let floor = move |cell| {
        (!walls.is_wall(cell) && is_land(layout, cell))
            .then(|| tile("floor", any(cell, 0, 4) + if luck_of(cell, 1) < 0.12 { 4 } else { 0 }))
    };
    let decor =
        move |cell| (layout.is_firm(cell) && has(cell, Decoration::Detail)).then(|| tile("decor", any(cell, 2, 120)));
    let cliff =
        move |cell| (layout.is_void(cell) && is_land(layout, cell + IVec2::Y)).then(|| tile("cliff", any(cell, 3, 4)));
    let mut layers = if is_sky(theme, sheets) {
        let ground = move |cell| is_land(layout, cell).then(|| floor(cell).unwrap_or_else(|| tile("floor", 0)));
        vec![
            whole(sheet, z::CLIFF, cliff),
            whole(sheet, z::FLOOR, ground),
            joined(named("Isle"), sheets, Vec3::Z * z::PATCH, |cell| is_land(layout, cell)),
            whole(sheet, z::DECOR, decor),
        ]
    } else {
        vec![
            whole(sheet, z::FLOOR, floor),
            joined(named("Patch"), sheets, Vec3::Z * z::PATCH, |cell| layout.patches.get(cell) == Some(true)),
            whole(sheet, z::DECOR, decor),
            whole(sheet, z::FACE, face),
            whole(sheet, z::WALL_DECOR, move |cell| {
                (has_tall_face(layout, cell) && has(cell, Decoration::Detail))
                    .then(|| tile("wall_decor", any(cell, 4, 120)))
            }),
            joined(named("Top"), sheets, Vec3::new(0.0, TILE / 2.0, z::OVERHANG), |cell| {
                walls.is_wall(cell) && !has_tall_face(layout, cell)
            }),
        ]
    };
    layers.retain(|layer| sheets[layer.sheet].frame == UVec2::splat(TILE as u32));
    layers
}

pub fn path<'a>(sheet: Id<Sheet>, sheets: &Table<Sheet>, cells: &'a Grid<bool>) -> Option<TileLayer<'a>> {
    let layer = joined(sheet, sheets, Vec3::Z * (z::FLOOR + 0.5), |cell| cells.get(cell) == Some(true));
    (sheets[sheet].frame == UVec2::splat(TILE as u32)).then_some(layer)
}

fn whole<'a>(sheet: Id<Sheet>, z: f32, index: impl Fn(IVec2) -> Option<u32> + 'a) -> TileLayer<'a> {
    TileLayer { sheet, split: 1, offset: Vec3::Z * z, frames: 1, index: Box::new(index) }
}

/// Autotiling by quarters: each is cut from whichever of the five tiles suits its three neighbours.
fn joined<'a>(
    sheet: Id<Sheet>,
    sheets: &Table<Sheet>,
    offset: Vec3,
    filled: impl Fn(IVec2) -> bool + 'a,
) -> TileLayer<'a> {
    let index = move |quarter: IVec2| {
        let (cell, part) = (quarter / 2, quarter % 2);
        let side = part * 2 - 1;
        let tile = match [side.with_y(0), side.with_x(0), side].map(|step| filled(cell + step)) {
            [false, false, _] => 0,
            [true, false, _] => 1,
            [false, true, _] => 2,
            [true, true, false] => 3,
            [true, true, true] => 4,
        };
        filled(cell).then_some(((1 - part.y) * 10 + tile * 2 + part.x) as u32)
    };
    TileLayer { sheet, split: 2, offset, frames: sheets[sheet].animations.len() as u32, index: Box::new(index) }
}

/// Part of a sheet, and where its bottom left goes on the map, in pixels of art.
pub struct TileSprite {
    pub sheet: Id<Sheet>,
    pub area: URect,
    pub at: Vec2,
}

/// The map as a still picture, for the editor and the heat map: all that lies in these cells, from the lowest up.
pub fn scraps(layout: &Layout, theme: &str, sheets: &Table<Sheet>, cells: IRect) -> Vec<TileSprite> {
    let within = |split: i32| {
        (cells.min.y * split..cells.max.y * split)
            .flat_map(move |y| (cells.min.x * split..cells.max.x * split).map(move |x| IVec2::new(x, y)))
    };
    let mut scraps = Vec::new();
    for layer in layers(layout, theme, sheets) {
        let side = TILE as u32 / layer.split as u32;
        let columns = sheets[layer.sheet].size.x / side;
        scraps.extend(within(layer.split).filter_map(|place| {
            let corner = (layer.index)(place).map(|index| UVec2::new(index % columns, index / columns) * side)?;
            Some(TileSprite {
                sheet: layer.sheet,
                area: URect::from_corners(corner, corner + side),
                at: place.as_vec2() * side as f32 + layer.offset.truncate(),
            })
        }));
    }
    let footing = sheets.find("Footing").unwrap_or_default();
    let in_sky = is_sky(theme, sheets);
    let crumbling = within(1).filter(|&cell| layout.ground.get(cell) == Some(Ground::Crumbling));
    scraps.extend(crumbling.map(|cell| TileSprite {
        sheet: footing,
        area: sheets[footing].area(0, (luck_of(cell, 6) * 3.0) as u32),
        at: cell.as_vec2() * TILE,
    }));
    let sheet = sheets.find(&format!("{theme}Props")).unwrap_or_default();
    for cell in within(1).collect::<Vec<_>>().into_iter().rev() {
        let here = [
            ("prop", has_prop(layout, cell, in_sky)),
            ("torch", layout.decoration.get(cell) == Some(Decoration::Torch)),
            ("hang", layout.overhangs.get(cell) == Some(true)),
        ];
        let scrap = |(row, _)| TileSprite {
            sheet,
            area: sheets[sheet].area(sheets[sheet].find(row).unwrap_or(0), (luck_of(cell, 5) * 120.0) as u32),
            at: cell.as_vec2() * TILE,
        };
        scraps.extend(here.into_iter().filter(|(_, is_here)| *is_here).map(scrap));
    }
    scraps
}
