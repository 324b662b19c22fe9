//! One of Tiled's maps as a [`SourceMap`].

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Cursor};
use std::path::Path;
use std::rc::Rc;

use bevy::math::{IVec2, Rect, URect, UVec2, Vec2};
use serde_json::{Value, json};
use tiled::{
    ChunkData, LayerTile, LayerType, Loader, ObjectAlignment, ObjectShape, PropertyValue, TileLayer, TileRenderSize,
    Tileset,
};

use super::folder::Opener;
use super::source_map::{Layer, Object, SourceMap, Stamp, corners, damaged, letter_of};
use super::tiled_checks::{MAP, prepare};
use super::{Link, NoteKind};
use crate::text::Phrase;

/// In pixels. It keeps the sums of a tile set's figures from overflowing.
const LONGEST: u32 = 1 << 14;
const ELLIPSE_CORNERS: u32 = 16;

pub(super) fn read(text: &str, link: &Link, opener: &Opener) -> Result<SourceMap, Phrase> {
    let files = prepare(text, &link.file, opener)?;
    let reader =
        |path: &Path| files.get(path).cloned().map(Cursor::new).ok_or(io::Error::from(io::ErrorKind::NotFound));
    let map = Loader::with_reader(reader).load_tmx_map(MAP).map_err(damaged)?;
    if link.level.is_some() {
        opener.warn(NoteKind::Ignored, Phrase::new("problem-map-no-levels"));
    }
    let grid = UVec2::new(map.tile_width, map.tile_height).max(UVec2::ONE).as_vec2();
    let mut layers = Vec::new();
    gather(map.layers(), &Layer { grid, opacity: 1.0, ..Layer::default() }, Vec2::ZERO, &mut layers);
    let cells = layers.iter().flat_map(|layer| &layer.cells).map(|&(middle, _)| Rect::from_center_size(middle, grid));
    let area = match map.infinite() {
        true => cells.reduce(|all, cell| all.union(cell)).unwrap_or_default(),
        false => Rect::from_corners(Vec2::ZERO, UVec2::new(map.width, map.height).as_vec2() * grid),
    };
    Ok(SourceMap { area, layers })
}

/// `group` has what its layers inherit.
fn gather<'a>(all: impl Iterator<Item = tiled::Layer<'a>>, group: &Layer, offset: Vec2, found: &mut Vec<Layer>) {
    for own in all {
        let (grid, offset) = (group.grid, offset + Vec2::new(own.offset_x, own.offset_y));
        let opacity = group.opacity * own.opacity * f32::from(own.visible);
        let mut layer =
            Layer { name: own.name.clone(), groups: group.groups.clone(), grid, opacity, ..Layer::default() };
        match own.layer_type() {
            LayerType::Group(inner) => {
                Rc::make_mut(&mut layer.groups).push(own.name.clone());
                gather(inner.layers(), &layer, offset, found);
                continue;
            }
            LayerType::Tiles(tiles) => {
                layer.has_cells = true;
                let mut pictures = HashSet::<Rc<str>>::new();
                for (cell, tile) in tiles_of(&tiles) {
                    let letter = tile.get_tile().map_or('#', |tile| letter_of(&tile.user_type));
                    layer.cells.push(((cell.as_vec2() + (offset / grid).round() + 0.5) * grid, letter));
                    let foot = (cell + IVec2::Y).as_vec2() * grid + offset;
                    let mut stamp = tile_stamp(&tile, foot, grid);
                    stamp.picture = pictures.get(&stamp.picture).cloned().unwrap_or(stamp.picture);
                    pictures.insert(stamp.picture.clone());
                    layer.stamps.push(stamp);
                }
            }
            LayerType::Objects(objects) => layer.objects.extend(objects.objects().map(|it| object(&it, offset))),
            LayerType::Image(picture) => layer.objects.extend(picture.image.as_ref().map(|image| {
                let stamp = whole(image);
                let to = Rect::from_corners(offset, offset + stamp.from.size().as_vec2());
                Object { stamp: Some(Stamp { to, ..stamp }), ..Object::default() }
            })),
        }
        found.push(layer);
    }
}

/// Row by row.
fn tiles_of<'a>(layer: &TileLayer<'a>) -> Vec<(IVec2, LayerTile<'a>)> {
    let chunk = UVec2::new(ChunkData::WIDTH, ChunkData::HEIGHT).as_ivec2();
    let areas = match layer {
        TileLayer::Finite(all) => vec![(IVec2::ZERO, UVec2::new(all.width(), all.height()).as_ivec2())],
        TileLayer::Infinite(all) => all.chunks().map(|(place, _)| (IVec2::from(place) * chunk, chunk)).collect(),
    };
    let cells_in = |(corner, size): (IVec2, IVec2)| {
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| corner + IVec2::new(x, y)))
    };
    let cells = areas.into_iter().flat_map(cells_in);
    let mut tiles = Vec::from_iter(cells.filter_map(|cell| Some((cell, layer.get_tile(cell.x, cell.y)?))));
    tiles.sort_by_key(|(cell, _)| (cell.y, cell.x));
    tiles
}

fn whole(image: &tiled::Image) -> Stamp {
    Stamp {
        picture: image.source.to_string_lossy().into(),
        from: URect::from_corners(UVec2::ZERO, IVec2::new(image.width, image.height).max(IVec2::ZERO).as_uvec2()),
        to: Rect::default(),
        flips: [false; 3],
        clear: image.transparent_colour.map(|colour| [colour.red, colour.green, colour.blue]),
    }
}

/// With no place yet. A tile whose set is missing has a picture with no name.
fn picture_of(set: &Tileset, id: u32) -> Stamp {
    let nothing = tiled::Image { source: Default::default(), width: 0, height: 0, transparent_colour: None };
    let Some(image) = &set.image else {
        let tile = set.get_tile(id);
        let stamp = whole(tile.as_ref().and_then(|tile| tile.image.as_ref()).unwrap_or(&nothing));
        let part = tile.and_then(|tile| tile.image_rect).map(|it| {
            let [x, y, width, height] = [it.x, it.y, it.width, it.height].map(|side| (side as u32).min(LONGEST));
            URect::new(x, y, x + width, y + height)
        });
        return Stamp { from: part.filter(|part| !part.is_empty()).unwrap_or(stamp.from), ..stamp };
    };
    let [width, height, margin, spacing, across] =
        [set.tile_width, set.tile_height, set.margin, set.spacing, image.width as u32].map(|it| it.min(LONGEST));
    let columns =
        if set.columns > 0 { set.columns } else { (across + spacing).saturating_sub(margin) / (width + spacing) };
    let (size, place) = (UVec2::new(width, height), UVec2::new(id % columns.max(1), id / columns.max(1)));
    let corner = place.min(UVec2::splat(LONGEST)) * (size + spacing) + margin;
    Stamp { from: URect::from_corners(corner, corner + size), ..whole(image) }
}

/// A tile that is larger than the grid rises from its cell's bottom left.
fn tile_stamp(tile: &LayerTile, foot: Vec2, grid: Vec2) -> Stamp {
    let set = tile.get_tileset();
    let stamp = picture_of(set, tile.id());
    let size = if set.tile_render_size == TileRenderSize::Grid { grid } else { stamp.from.size().as_vec2() };
    let size = if tile.flip_d { Vec2::new(size.y, size.x) } else { size };
    let foot = foot + IVec2::new(set.offset_x, set.offset_y).as_vec2();
    let to = Rect::from_corners(foot, foot + size * Vec2::new(1.0, -1.0));
    Stamp { to, flips: [tile.flip_d, tile.flip_h, tile.flip_v], ..stamp }
}

/// Where a tile object's own point is in it, from its top left.
fn anchor(alignment: ObjectAlignment) -> Vec2 {
    use ObjectAlignment::*;
    let [x, y] = match alignment {
        TopLeft => [0, 0],
        Top => [1, 0],
        TopRight => [2, 0],
        Left => [0, 1],
        Center => [1, 1],
        Right => [2, 1],
        BottomLeft | Unspecified => [0, 2],
        Bottom => [1, 2],
        BottomRight => [2, 2],
    };
    IVec2::new(x, y).as_vec2() / 2.0
}

fn object(own: &tiled::Object, offset: Vec2) -> Object {
    let tile = own.get_tile();
    let picture = tile.map(|tile| picture_of(tile.get_tileset(), tile.id()));
    let shape = match &own.shape {
        &ObjectShape::Rect { width, height } => {
            let size = Some(Vec2::new(width, height)).filter(|&size| size != Vec2::ZERO);
            let size = size.or(picture.as_ref().map(|it| it.from.size().as_vec2())).unwrap_or_default();
            let corner = tile.map_or(Vec2::ZERO, |tile| -anchor(tile.get_tileset().object_alignment) * size);
            corners(Rect::from_corners(corner, corner + size))
        }
        &ObjectShape::Ellipse { width, height } => (0..ELLIPSE_CORNERS)
            .map(|corner| Vec2::from_angle(std::f32::consts::TAU * corner as f32 / ELLIPSE_CORNERS as f32))
            .map(|way| (way + 1.0) * Vec2::new(width, height) / 2.0)
            .collect(),
        ObjectShape::Polygon { points } => points.iter().map(|&point| point.into()).collect(),
        _ => Vec::new(),
    };
    let (origin, turn) = (Vec2::new(own.x, own.y) + offset, Vec2::from_angle(own.rotation.to_radians()));
    let outline = Vec::from_iter(shape.into_iter().map(|corner| origin + turn.rotate(corner)));
    let first = outline.first().copied().unwrap_or(origin);
    let area = outline.iter().fold(Rect::from_corners(first, first), |area, &corner| area.union_point(corner));
    let own_tile = tile.and_then(|tile| tile.get_tile());
    let all = own_tile.iter().flat_map(|tile| &tile.properties).chain(&own.properties);
    let properties = BTreeMap::from_iter(all.map(|(key, value)| (key.clone(), property(value)))).into_iter().collect();
    let class_of_tile = || Some(own_tile.as_ref()?.user_type.clone());
    let flips = tile.map(|tile| [tile.flip_d, tile.flip_h, tile.flip_v]).unwrap_or_default();
    Object {
        id: own.id().to_string(),
        name: own.name.clone(),
        class: Some(own.user_type.clone()).filter(|class| !class.is_empty()).or_else(class_of_tile).unwrap_or_default(),
        area,
        point: area.center(),
        outline,
        properties,
        stamp: picture.filter(|_| own.visible).map(|stamp| Stamp { to: area, flips, ..stamp }),
    }
}

fn property(value: &PropertyValue) -> Value {
    match value {
        PropertyValue::BoolValue(is_on) => json!(is_on),
        // By way of its text, which keeps 0.1 from becoming 0.10000000149.
        PropertyValue::FloatValue(number) => number.to_string().parse().unwrap_or_default(),
        PropertyValue::StringValue(text) => json!(text),
        PropertyValue::ObjectValue(id @ 1..) => json!({ "object": id.to_string() }),
        PropertyValue::ListValue(items) => items.iter().map(property).collect(),
        _ => Value::Null,
    }
}
