//! A map as another tool has it, whichever that is. Places are in its own pixels, with y downward.

use std::rc::Rc;

use bevy::math::{Rect, URect, Vec2};
use serde_json::Value;

use crate::content::reader::fold;
use crate::text::{Phrase, shortened};

/// About what one tile takes in memory, on its way to a layout.
pub const TILE_BYTES: usize = 64;

pub struct SourceMap {
    pub area: Rect,
    /// From the lowest up.
    pub layers: Vec<Layer>,
}

#[derive(Default)]
pub struct Layer {
    pub name: String,
    pub groups: Rc<Vec<String>>,
    /// The size of its cells.
    pub grid: Vec2,
    /// 0 if it is hidden.
    pub opacity: f32,
    /// It is of tiles or an IntGrid, though it may be empty.
    pub has_cells: bool,
    /// Its tiles are there to be seen, whatever it is called.
    pub is_art: bool,
    /// The middle of each cell that is not empty, and its letter if this layer is the walls.
    pub cells: Vec<(Vec2, char)>,
    pub objects: Vec<Object>,
    pub stamps: Vec<Stamp>,
}

/// An object of Tiled's, or an entity of LDtk's.
#[derive(Default)]
pub struct Object {
    /// What the tool's own references know it by.
    pub id: String,
    pub name: String,
    pub class: String,
    pub area: Rect,
    /// Where it stands.
    pub point: Vec2,
    /// The corners of its shape, if that has an inside.
    pub outline: Vec<Vec2>,
    /// A reference to another is `{ "object": id }`, and a place is `{ "point": [x, y] }`.
    pub properties: Vec<(String, Value)>,
    pub stamp: Option<Stamp>,
}

/// A part of a picture, and where it is drawn.
#[derive(Clone)]
pub struct Stamp {
    pub picture: Rc<str>,
    pub from: URect,
    pub to: Rect,
    /// Across its diagonal, then left to right, then top to bottom.
    pub flips: [bool; 3],
    /// The colour that is not drawn.
    pub clear: Option<[u8; 3]>,
}

/// Without letter case, spaces or underscores, so that `Cracked wall` is `CrackedWall`.
pub fn squashed(name: &str) -> String {
    fold(name).chars().filter(|letter| letter.is_alphanumeric()).collect()
}

/// What a tile of this class, or an IntGrid value of this name, is among the walls.
pub fn letter_of(class: &str) -> char {
    match &*squashed(class) {
        "floor" => '.',
        "prop" => 'o',
        "void" => '_',
        "crumbling" => 'c',
        _ => '#',
    }
}

pub fn parse_json(text: &str) -> Result<Value, Phrase> {
    serde_json::from_str(text)
        .map_err(|error| if error.is_eof() { Phrase::new("problem-cut-off") } else { damaged(error) })
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn corners(area: Rect) -> Vec<Vec2> {
    vec![area.min, area.min.with_x(area.max.x), area.max, area.max.with_x(area.min.x)]
}

/// For a message: each once, and no more than can be read.
pub fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    const MOST: usize = 40;
    let mut all: Vec<String> = Vec::new();
    for name in names.into_iter().map(|name| format!("\"{}\"", shortened(name, 60))) {
        if all.len() == MOST {
            return all.join(", ") + ", …";
        } else if !all.contains(&name) {
            all.push(name);
        }
    }
    all.join(", ")
}

pub fn damaged(cause: impl ToString) -> Phrase {
    Phrase::new("problem-map-damaged").with("cause", shortened(&cause.to_string(), 200))
}

pub fn too_large() -> Phrase {
    Phrase::new("problem-map-size").with("limit", crate::content::stages::layouts::WIDEST)
}
