//! One level of an LDtk project as a [`SourceMap`].

use std::collections::HashMap;
use std::rc::Rc;

use bevy::math::{Rect, URect, Vec2};
use ldtk2::{EntityInstance, LayerInstance, TileInstance};
use serde::Deserialize;
use serde_json::{Value, json};

use super::folder::{Opener, beside};
use super::source_map::{
    Layer, Object, SourceMap, Stamp, TILE_BYTES, corners, damaged, letter_of, list, listed, parse_json,
};
use super::{Link, NoteKind};
use crate::content::reader::fold;
use crate::text::Phrase;

pub fn is_project(json: &str) -> bool {
    json.contains("\"jsonVersion\"")
}

fn name_of(level: &Value) -> &str {
    level["identifier"].as_str().unwrap_or_default()
}

/// Only the level's layers go through the crate's types, since it refuses a project from any LDtk before 1.5.
pub(super) fn read(text: &str, link: &Link, opener: &Opener) -> Result<SourceMap, Phrase> {
    let project = parse_json(text)?;
    let mut level = pick_level(&project, link, opener)?.clone();
    if let Some(name) = level["externalRelPath"].as_str().filter(|_| level["layerInstances"].is_null()) {
        let path = beside(&link.file, name);
        let read = opener.optional(&path, opener.text(&path).and_then(|text| parse_json(&text)));
        level = read.ok_or(Phrase::new("problem-map-level-file").with("name", name))?;
    }
    let mut layers = Vec::new();
    for json in list(&level["layerInstances"]).iter().rev() {
        let own = LayerInstance::deserialize(brought_up_to_date(json)).map_err(damaged)?;
        opener
            .spend((own.int_grid_csv.len() + own.grid_tiles.len() + own.auto_layer_tiles.len()) * TILE_BYTES + 1024)?;
        layers.push(layer(&own, &project["defs"], &link.file));
    }
    let size = Vec2::from(["pxWid", "pxHei"].map(|key| level[key].as_f64().unwrap_or_default() as f32));
    Ok(SourceMap { area: Rect::from_corners(Vec2::ZERO, size), layers })
}

fn pick_level<'a>(project: &'a Value, link: &Link, opener: &Opener) -> Result<&'a Value, Phrase> {
    let in_worlds = list(&project["worlds"]).iter().flat_map(|world| list(&world["levels"]));
    // A level's own file is a project of one.
    let lone = project.get("layerInstances").map(|_| project);
    let levels = Vec::from_iter(list(&project["levels"]).iter().chain(in_worlds).chain(lone));
    let Some(wanted) = &link.level else {
        let (first, others) = levels.split_first().ok_or(Phrase::new("problem-map-format"))?;
        if !others.is_empty() {
            let note = Phrase::new("import-first-level").with("name", name_of(first));
            opener.note(NoteKind::Guessed, note.with("others", listed(others.iter().copied().map(name_of))));
        }
        return Ok(first);
    };
    let found = levels.iter().find(|level| fold(name_of(level)) == fold(wanted));
    let known = || listed(levels.iter().copied().map(name_of));
    found.copied().ok_or_else(|| Phrase::new("problem-map-no-level").with("name", wanted).with("known", known()))
}

/// With the keys that later versions of LDtk have added.
fn brought_up_to_date(layer: &Value) -> Value {
    fn fill(object: &mut Value, usual: &Value) {
        for (key, value) in usual.as_object().into_iter().flatten() {
            object.as_object_mut().into_iter().for_each(|own| _ = own.entry(key).or_insert_with(|| value.clone()));
        }
    }
    fn each<'a>(object: &'a mut Value, key: &str) -> impl Iterator<Item = &'a mut Value> + use<'a> {
        object.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten()
    }
    let mut layer = layer.clone();
    fill(&mut layer, &json!({ "iid": "", "intGridCsv": [], "optionalRules": [], "visible": true, "seed": 0 }));
    let tile = json!({ "a": 1, "t": 0, "d": [] });
    for key in ["gridTiles", "autoLayerTiles"] {
        each(&mut layer, key).for_each(|own| fill(own, &tile));
    }
    let entity = json!({ "iid": "", "__tags": [], "__smartColor": "", "__pivot": [0, 0], "width": 1, "height": 1 });
    for own in each(&mut layer, "entityInstances") {
        fill(own, &entity);
        own.as_object_mut().into_iter().for_each(|own| _ = own.remove("__tile"));
    }
    layer
}

fn pair(numbers: &[i64]) -> Vec2 {
    Vec2::from([0, 1].map(|index| numbers.get(index).copied().unwrap_or(0) as f32))
}

fn layer(own: &LayerInstance, definitions: &Value, file: &str) -> Layer {
    let defined = |key: &str, uid| list(&definitions[key]).iter().find(|it| it["uid"].as_i64() == uid);
    let (side, offset) = (own.grid_size.max(1) as f32, pair(&[own.px_total_offset_x, own.px_total_offset_y]));
    let values = defined("layers", Some(own.layer_def_uid)).map_or(&[][..], |layer| list(&layer["intGridValues"]));
    let letters: HashMap<_, _> = values.iter().map(|it| (it["value"].as_i64(), letter_of(name_of(it)))).collect();
    let middle = |cell: Vec2| (cell + (offset / side).round() + 0.5) * side;
    let width = own.c_wid.max(1);
    let filled = (0..).zip(&own.int_grid_csv).filter(|(_, value)| **value != 0).map(|(index, &value)| {
        (middle(pair(&[index % width, index / width])), letters.get(&Some(value)).copied().unwrap_or('#'))
    });
    let tiles = own.grid_tiles.iter().chain(&own.auto_layer_tiles);
    let is_int_grid = own.layer_instance_type == "IntGrid";
    let picture: Rc<str> = own.tileset_rel_path.as_ref().map(|name| beside(file, name)).unwrap_or_default().into();
    let cut = defined("tilesets", own.tileset_def_uid).and_then(|set| set["tileGridSize"].as_f64());
    let stamp = |tile: &TileInstance| {
        let (from, to, size) = (pair(&tile.src), pair(&tile.px) + offset, cut.map_or(side, |side| side as f32));
        Stamp {
            picture: picture.clone(),
            from: URect::from_corners(from.as_uvec2(), (from + size).as_uvec2()),
            to: Rect::from_corners(to, to + size),
            flips: [false, tile.f & 1 != 0, tile.f & 2 != 0],
            clear: None,
        }
    };
    Layer {
        name: own.identifier.clone(),
        groups: Rc::default(),
        is_art: is_int_grid || own.layer_instance_type == "AutoLayer",
        grid: Vec2::splat(side),
        opacity: own.opacity as f32 * f32::from(own.visible),
        has_cells: own.layer_instance_type != "Entities",
        cells: match is_int_grid {
            true => filled.collect(),
            false => tiles.clone().map(|tile| (middle((pair(&tile.px) / side).floor()), '#')).collect(),
        },
        objects: own.entity_instances.iter().map(|it| entity(it, offset, side)).collect(),
        stamps: tiles.map(stamp).collect(),
    }
}

fn entity(own: &EntityInstance, offset: Vec2, side: f32) -> Object {
    let (at, size) = (pair(&own.px) + offset, pair(&[own.width, own.height]).max(Vec2::ONE));
    let pivot = Vec2::from([0, 1].map(|index| own.pivot.get(index).copied().unwrap_or(0.0) as f32));
    let area = Rect::from_corners(at - pivot * size, at + (1.0 - pivot) * size);
    let fields = own.field_instances.iter().filter_map(|it| Some((it.identifier.clone(), it.value.as_ref()?)));
    let (names, others): (Vec<_>, Vec<_>) = fields.partition(|(key, _)| matches!(&*fold(key), "id" | "name"));
    Object {
        id: own.iid.clone(),
        name: names.iter().find_map(|(_, name)| name.as_str()).unwrap_or_default().to_owned(),
        class: own.identifier.clone(),
        area,
        // Just inside it, since a pivot at its feet is on the line between two cells.
        point: at + (0.5 - pivot),
        outline: corners(area),
        properties: others.into_iter().map(|(key, value)| (key, property(value, offset, side))).collect(),
        stamp: None,
    }
}

fn property(value: &Value, offset: Vec2, side: f32) -> Value {
    match (value, value["cx"].as_i64().zip(value["cy"].as_i64())) {
        (Value::Array(items), _) => items.iter().map(|item| property(item, offset, side)).collect(),
        (_, Some((x, y))) => json!({ "point": ((pair(&[x, y]) + 0.5) * side + offset).to_array() }),
        (Value::Object(keys), _) => keys.get("entityIid").map_or(Value::Null, |id| json!({ "object": id })),
        _ => value.clone(),
    }
}
