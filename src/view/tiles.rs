//! The tile map: an entity for each tile of each layer.

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;

use super::art::{Art, Tint};
use super::ground::Ground;
use super::tiling::{self, TileLayer};
use super::{TILE, z};
use crate::game::{Phase, StageChanged};

pub fn plugin(app: &mut App) {
    if app.get_sub_app(bevy::render::RenderApp).is_some() {
        app.add_plugins(TilemapPlugin);
    }
    app.add_systems(Update, ripple.in_set(Phase::View));
}

/// Marks an entity of the tile map, so that it is despawned with the map.
#[derive(Component)]
pub struct MapPart;

/// A tile that steps through the rows of its sheet.
#[derive(Component)]
struct Ripples {
    first: u32,
    stride: u32,
    frames: u32,
}

pub fn lay(
    mut commands: Commands,
    mut changed: MessageReader<StageChanged>,
    ground: Ground,
    art: Res<Art>,
    old: Query<Entity, With<MapPart>>,
    mut images: ResMut<Assets<Image>>,
) {
    if changed.read().count() == 0 {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let Some((layout, theme)) = ground.get() else { return };
    ground.art().into_iter().for_each(|own| super::map_art::spawn(&mut commands, own, &mut images));
    let is_shown = |layer: &TileLayer| ground.art().is_none() || layer.offset.z <= z::FLOOR;
    for layer in tiling::layers(layout, theme, art.sheets()).into_iter().filter(is_shown) {
        spawn(&mut commands, &art, layout.walls.size(), layer);
    }
}

pub fn spawn(commands: &mut Commands, art: &Art, size: IVec2, layer: TileLayer) {
    let size = TilemapSize::from((size * layer.split).as_uvec2());
    let tile_size = TilemapTileSize::from(Vec2::splat(TILE / layer.split as f32));
    let map = commands.spawn(MapPart).id();
    let mut storage = TileStorage::empty(size);
    for position in (0..size.y).flat_map(|y| (0..size.x).map(move |x| TilePos { x, y })) {
        let Some(first) = (layer.index)(UVec2::from(position).as_ivec2()) else { continue };
        let bundle =
            TileBundle { position, tilemap_id: TilemapId(map), texture_index: TileTextureIndex(first), ..default() };
        let mut tile = commands.spawn((bundle, MapPart));
        if layer.frames > 1 {
            tile.insert(Ripples { first, stride: 20, frames: layer.frames });
        }
        storage.set(&position, tile.id());
    }
    commands.entity(map).insert(TilemapBundle {
        grid_size: tile_size.into(),
        size,
        storage,
        texture: TilemapTexture::Single(art.texture(layer.sheet, Tint::Plain)),
        tile_size,
        anchor: TilemapAnchor::BottomLeft,
        transform: Transform::from_translation(layer.offset),
        ..default()
    });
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
