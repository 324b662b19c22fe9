//! Making one of Tiled's maps safe for the `tiled` crate, which trusts a file: it would unpack without limit, follow
//! templates in a circle, panic at a short layer, and give up at a missing tile set.

use std::collections::HashMap;
use std::io::{self, Read};
use std::path::PathBuf;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::folder::{Opener, beside};
use super::source_map::{TILE_BYTES, damaged, too_large};
use super::tiled_json;
use super::xml::Element;
use crate::content::stages::layouts::WIDEST;
use crate::text::{Phrase, shortened};

pub const MAP: &str = "map";
const MOST_TILE_SETS: usize = 256;
/// In tiles, from an infinite map's origin.
const FURTHEST: i32 = 100_000;
/// The crate keeps any part of an infinite layer in whole blocks, of about this size each.
const CHUNK_BYTES: usize = 4 << 10;
const ELEMENT_BYTES: usize = 200;
/// Of a name or a path, and of all one tile's properties. These are copied for each use.
const LONGEST_NAME: usize = 300;
const MOST_INHERITED: usize = 2048;

/// The map under [`MAP`], with its tile sets inside it, and its templates under the names that it now has for them.
pub fn prepare(text: &str, file: &str, opener: &Opener) -> Result<HashMap<PathBuf, String>, Phrase> {
    let mut checker = Checker { opener, files: HashMap::new(), templates: HashMap::new(), is_infinite: false };
    let mut map = checker.parse(text, MAP)?;
    match map.get("orientation").unwrap_or("orthogonal") {
        "orthogonal" => map.set("orientation", "orthogonal"),
        "staggered" => return Err(Phrase::new("problem-map-orientation").with("kind", "isometric (staggered)")),
        other => return Err(Phrase::new("problem-map-orientation").with("kind", shortened(other, 40))),
    }
    map.set("version", 1);
    checker.is_infinite = map.get("infinite") == Some("1");
    if map.children.iter().filter(|child| child.name == "tileset").count() > MOST_TILE_SETS {
        return Err(Phrase::new("problem-too-many").with("limit", MOST_TILE_SETS));
    }
    // A tile that no set has is a tile all the same.
    map.children.insert(0, Element::new("tileset").with("firstgid", 1));
    map.children.sort_by_key(|child| child.name != "tileset");
    checker.mend(&mut map, file)?;
    checker.files.insert(MAP.into(), map.to_string());
    Ok(checker.files)
}

struct Checker<'a> {
    opener: &'a Opener<'a>,
    files: HashMap<PathBuf, String>,
    is_infinite: bool,
    /// By its path: its new name and its size, unless it could not be read.
    templates: HashMap<String, Option<(String, usize)>>,
}

/// What is kept inside an element. So a tile set has no objects, and can name no template.
fn parts_of(name: &str) -> &'static [&'static str] {
    match name {
        "map" => &["tileset", "layer", "objectgroup", "imagelayer", "group"],
        "group" => &["layer", "objectgroup", "imagelayer", "group"],
        "template" => &["tileset", "object"],
        "tileset" => &["image", "tile", "tileoffset"],
        "tile" => &["image", "properties"],
        "imagelayer" => &["image"],
        "layer" => &["data"],
        "objectgroup" => &["object"],
        "object" => &["properties", "point", "ellipse", "polygon", "polyline"],
        "properties" => &["property"],
        "property" => &["item"],
        _ => &[],
    }
}

impl Checker<'_> {
    fn parse(&self, text: &str, kind: &str) -> Result<Element, Phrase> {
        self.opener.spend(text.matches(['<', '{']).count() * ELEMENT_BYTES)?;
        let is_json = text.trim_start().starts_with('{');
        let root = if is_json { tiled_json::parse(text, kind)? } else { Element::parse(text)? };
        if root.name == kind { Ok(root) } else { Err(Phrase::new("problem-map-format")) }
    }

    fn open(&self, path: &str, kind: &str) -> Option<Element> {
        self.opener.optional(path, self.opener.text(path).and_then(|text| self.parse(&text, kind)))
    }

    /// `file` is the one that the element is in.
    fn mend(&mut self, element: &mut Element, file: &str) -> Result<(), Phrase> {
        let mut file = file.to_owned();
        // Tiled 1.9 wrote `class`, which the crate would let a template's `type` override.
        element.take("class").into_iter().for_each(|class| element.set_if_missing("type", class));
        for key in ["name", "type", "source", "template"] {
            if element.get(key).is_some_and(|text| text.len() > LONGEST_NAME) {
                return Err(Phrase::new("problem-text").with("key", key).with("limit", LONGEST_NAME));
            }
        }
        match &*element.name {
            "tileset" => {
                let first = element.take("firstgid").unwrap_or("1".to_owned());
                if let Some(source) = element.take("source") {
                    file = beside(&file, &source);
                    *element = self.open(&file, "tileset").unwrap_or(Element::new("tileset"));
                }
                element.set("firstgid", first);
                // The crate would make an entry for each.
                element.set("tilecount", 0);
                [("columns", 0), ("tilewidth", 16), ("tileheight", 16)]
                    .into_iter()
                    .for_each(|(key, usual)| element.set_if_missing(key, usual));
            }
            "image" => {
                element.set("source", beside(&file, element.get("source").unwrap_or_default()));
                // Tiled's JSON long left out the size of a layer's picture.
                if element.get("width").zip(element.get("height")).is_none() {
                    let picture = element.get("source").and_then(|name| self.opener.picture(name));
                    let (width, height) = picture.map_or((0, 0), |picture| picture.dimensions());
                    *element = std::mem::take(element).with("width", width).with("height", height);
                }
            }
            "tile" => {
                element.children.retain(|child| child.name != "properties" || child.to_string().len() <= MOST_INHERITED)
            }
            "object" => {
                self.opener.spend(if element.get("gid").is_some() { MOST_INHERITED } else { 0 })?;
                let template = element.take("template").map(|name| self.template(beside(&file, &name)));
                if let Some((name, size)) = template.transpose()?.flatten() {
                    self.opener.spend(size)?;
                    element.set("template", name);
                }
            }
            "property" | "item" => match element.get("type") {
                Some("int") => element.set("type", "float"),
                Some("bool" | "float" | "object" | "list") => {}
                _ => element.set("type", "string"),
            },
            "layer" => return self.check_layer(element),
            _ => {}
        }
        let parts = parts_of(&element.name);
        element.children.retain(|it| parts.contains(&&*it.name) && (it.name != "image" || it.get("source").is_some()));
        element.children.iter_mut().try_for_each(|child| self.mend(child, &file))
    }

    fn template(&mut self, path: String) -> Result<Option<(String, usize)>, Phrase> {
        if let Some(known) = self.templates.get(&path) {
            return Ok(known.clone());
        }
        let mut found = None;
        if let Some(mut template) = self.open(&path, "template") {
            template.children.iter_mut().for_each(|object| _ = object.take("template"));
            self.mend(&mut template, &path)?;
            let (name, xml) = (format!("template{}", self.files.len()), template.to_string());
            let objects = template.children.iter().filter(|child| child.name == "object");
            found = Some((name.clone(), objects.map(|object| object.to_string().len()).sum()));
            self.files.insert(name.into(), xml);
        }
        self.templates.insert(path, found.clone());
        Ok(found)
    }

    fn check_layer(&self, layer: &mut Element) -> Result<(), Phrase> {
        let (name, size) = (layer.get("name").unwrap_or_default().to_owned(), size_of(layer));
        layer.children.retain(|child| child.name == "data");
        for data in &mut layer.children {
            let packing = ["encoding", "compression"].map(|key| data.take(key).filter(|it| !it.is_empty()));
            data.set("encoding", packing[0].as_deref().unwrap_or("csv"));
            packing[1].iter().for_each(|compression| data.set("compression", compression));
            let check = |tiles: &mut Element, size: Result<usize, Phrase>| {
                let wanted = size?;
                self.opener.spend(wanted * TILE_BYTES + CHUNK_BYTES)?;
                match count_tiles(tiles, &packing, wanted).map_err(damaged)? {
                    found if found == wanted => Ok(()),
                    _ => Err(Phrase::new("problem-map-layer-size").with("name", shortened(&name, 60))),
                }
            };
            if data.children.iter().all(|child| child.name != "chunk") {
                // An infinite map's empty layer has no chunks.
                if !data.text.trim().is_empty() || !data.children.is_empty() {
                    check(data, size.clone())?;
                }
                continue;
            }
            data.text.clear();
            if !self.is_infinite {
                return Err(Phrase::new("problem-map-layer-size").with("name", shortened(&name, 60)));
            }
            data.children.retain(|child| child.name == "chunk");
            for chunk in &mut data.children {
                let is_near = |key| chunk.number(key).is_some_and(|at: i32| (-FURTHEST..FURTHEST).contains(&at));
                let size = if is_near("x") && is_near("y") { size_of(chunk) } else { Err(too_large()) };
                check(chunk, size)?;
            }
        }
        layer.children.retain(|data| !data.text.trim().is_empty() || !data.children.is_empty());
        Ok(())
    }
}

/// In tiles.
fn size_of(element: &Element) -> Result<usize, Phrase> {
    let side = |key| element.number(key).filter(|&side: &usize| side <= WIDEST).ok_or_else(too_large);
    Ok(side("width")? * side("height")?)
}

/// It unpacks no more than one past `wanted`. Tiles that are each an element become a list, which the crate can read.
fn count_tiles(tiles: &mut Element, [encoding, compression]: &[Option<String>; 2], wanted: usize) -> io::Result<usize> {
    let children = std::mem::take(&mut tiles.children);
    if encoding.is_none() {
        tiles.text = Vec::from_iter(children.iter().map(|tile| tile.get("gid").unwrap_or("0"))).join(",");
    }
    if encoding.as_deref() != Some("base64") {
        return Ok(tiles.text.split(',').count());
    }
    tiles.text.retain(|letter| !letter.is_whitespace());
    let packed = BASE64_STANDARD.decode(&tiles.text).map_err(io::Error::other)?;
    let unpacked: Box<dyn Read> = match compression.as_deref() {
        Some("zlib") => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
        Some("gzip") => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
        Some("zstd") => Box::new(zstd::Decoder::with_buffer(&packed[..])?),
        _ => Box::new(&packed[..]),
    };
    Ok(io::copy(&mut unpacked.take(4 * (wanted as u64 + 1)), &mut io::sink())? as usize / 4)
}
