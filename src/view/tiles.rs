//! The tile map's layers: floor, patches, decoration, wall faces, and the wall tops that overhang the actors.

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;

use super::art::{Art, Coat};
use super::ground::Ground;
use super::{TILE, scatter, z};
use crate::content::{Id, Sheet};
use crate::game::{Phase, StageChanged};
use crate::map::{Decoration, Layout};

pub fn plugin(app: &mut App) {
    if app.get_sub_app(bevy::render::RenderApp).is_some() {
        app.add_plugins(TilemapPlugin);
    }
    app.add_systems(Update, ripple.in_set(Phase::View));
}

#[derive(Component)]
pub struct MapPart;

/// A tile that steps through the rows of its sheet.
#[derive(Component)]
struct Ripples {
    first: u32,
    stride: u32,
    frames: u32,
}

/// A steady number from 0 to 1 for a cell, different for each `purpose`.
pub fn luck_of(cell: IVec2, purpose: u32) -> f32 {
    scatter((cell.x + 8) as u32 | ((cell.y + 8) as u32) << 10 | purpose << 20)
}

/// A face is a tile and a half tall where the wall is thick enough. There its top starts one cell further back.
fn has_tall_face(layout: &Layout, cell: IVec2) -> bool {
    layout.is_face(cell) && layout.walls.is_wall(cell + IVec2::Y)
}

pub fn lay(
    mut commands: Commands,
    mut changed: MessageReader<StageChanged>,
    ground: Ground,
    art: Res<Art>,
    old: Query<Entity, With<MapPart>>,
) {
    if changed.read().count() == 0 {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let Some((layout, theme)) = ground.get() else { return };
    let (walls, sheet) = (&layout.walls, art.sheet(theme));
    let mut layers = Layers { commands, art: &art, size: walls.size() };

    let columns = art.data(sheet).pixels.width() / TILE as u32;
    let tile = |row: &str, variant: u32| {
        let animation = art.animation(art.pose(sheet, row));
        animation.row * columns + variant % animation.frames
    };
    let any = |cell, purpose, among: u32| (luck_of(cell, purpose) * among as f32) as u32;
    let has = |cell, decoration| layout.decoration.get(cell) == Some(decoration);
    layers.whole(sheet, z::FLOOR, |cell| {
        (!walls.is_wall(cell)).then(|| tile("floor", any(cell, 0, 4) + if luck_of(cell, 1) < 0.12 { 4 } else { 0 }))
    });
    layers.whole(sheet, z::DECOR, |cell| {
        (walls.is_floor(cell) && has(cell, Decoration::Detail)).then(|| tile("decor", any(cell, 2, 120)))
    });
    layers.whole(sheet, z::FACE, |cell| {
        let high = has_tall_face(layout, cell - IVec2::Y);
        let foot = Some(cell - IVec2::Y * i32::from(high)).filter(|&foot| layout.is_face(foot))?;
        Some(match [IVec2::NEG_X, IVec2::X].iter().position(|&side| !walls.is_wall(foot + side)) {
            Some(end) => tile("face_end", end as u32 + 2 * u32::from(high)),
            None if high => tile("face_high", any(cell, 3, 4)),
            // The second variant is the plain one, which suits whatever hangs on it.
            None => tile("face_low", if has(cell, Decoration::None) { any(cell, 3, 4) } else { 1 }),
        })
    });
    layers.whole(sheet, z::WALL_DECOR, |cell| {
        (has_tall_face(layout, cell) && has(cell, Decoration::Detail)).then(|| tile("wall_decor", any(cell, 4, 120)))
    });

    layers
        .joined(art.sheet(&format!("{theme}Patch")), Vec3::Z * z::PATCH, |cell| layout.patches.get(cell) == Some(true));
    layers.joined(art.sheet(&format!("{theme}Top")), Vec3::new(0.0, TILE / 2.0, z::OVERHANG), |cell| {
        walls.is_wall(cell) && !has_tall_face(layout, cell)
    });
}

struct Layers<'a, 'w, 's> {
    commands: Commands<'w, 's>,
    art: &'a Art,
    size: IVec2,
}

impl Layers<'_, '_, '_> {
    fn whole(&mut self, sheet: Id<Sheet>, z: f32, index: impl Fn(IVec2) -> Option<u32>) {
        self.spawn(sheet, 1, Vec3::Z * z, 1, index);
    }

    /// Autotiling by quarters: each is cut from whichever of the five tiles suits its three neighbours.
    fn joined(&mut self, sheet: Id<Sheet>, offset: Vec3, filled: impl Fn(IVec2) -> bool) {
        let frames = self.art.data(sheet).animations.len() as u32;
        self.spawn(sheet, 2, offset, frames, |quarter| {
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
        });
    }

    fn spawn(&mut self, sheet: Id<Sheet>, split: i32, offset: Vec3, frames: u32, index: impl Fn(IVec2) -> Option<u32>) {
        let size = TilemapSize::from((self.size * split).as_uvec2());
        let tile_size = TilemapTileSize::from(Vec2::splat(TILE / split as f32));
        if self.art.data(sheet).frame != UVec2::splat(TILE as u32) {
            return;
        }
        let (map, mut storage) = (self.commands.spawn(MapPart).id(), TileStorage::empty(size));
        for position in (0..size.y).flat_map(|y| (0..size.x).map(move |x| TilePos { x, y })) {
            let Some(first) = index(UVec2::from(position).as_ivec2()) else { continue };
            let bundle = TileBundle {
                position,
                tilemap_id: TilemapId(map),
                texture_index: TileTextureIndex(first),
                ..default()
            };
            let mut tile = self.commands.spawn((bundle, MapPart));
            if frames > 1 {
                tile.insert(Ripples { first, stride: 20, frames });
            }
            storage.set(&position, tile.id());
        }
        self.commands.entity(map).insert(TilemapBundle {
            grid_size: tile_size.into(),
            size,
            storage,
            texture: TilemapTexture::Single(self.art.texture(sheet, Coat::Plain)),
            tile_size,
            anchor: TilemapAnchor::BottomLeft,
            transform: Transform::from_translation(offset),
            ..default()
        });
    }
}

fn ripple(time: Res<Time>, mut tiles: Query<(&Ripples, &mut TileTextureIndex)>) {
    let step = (time.elapsed_secs() * 4.0) as u32;
    for (ripples, mut index) in &mut tiles {
        let wanted = ripples.first + step % ripples.frames * ripples.stride;
        if index.0 != wanted {
            index.0 = wanted;
        }
    }
}
