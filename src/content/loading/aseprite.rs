//! Aseprite's sprites, from its own files or its exports, laid out as one of our sheets: a row for each tag.

use std::collections::HashSet;
use std::io::Cursor;

use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunk::Chunk;
use aseprite_loader::binary::chunks::layer::LayerType;
use aseprite_loader::binary::chunks::tags::AnimationDirection;
use aseprite_loader::binary::raw_file::parse_raw_file;
use aseprite_loader::loader::{AsepriteFile, LayerSelection};
use bevy::math::UVec2;
use image::{ImageFormat, RgbaImage, imageops};
use serde_json::{Map, json};

use super::sprites::{LONGEST_FRAME_MS, WIDEST, decode};
use crate::content::reader::{Document, Node, fold};
use crate::text::{Phrase, shortened};

pub const ENDINGS: [&str; 2] = ["aseprite", "ase"];
/// Of pixels that its frames and cels unpack to, which is 64 MiB.
const MOST_PIXELS: u64 = 16 << 20;
const MOST_CELS: usize = 100_000;
const DIRECTIONS: [(&str, Direction); 4] = [
    ("forward", (false, false)),
    ("reverse", (true, false)),
    ("pingpong", (false, true)),
    ("pingpong_reverse", (true, true)),
];

/// Whether it begins at its last frame, and whether it then goes back.
type Direction = (bool, bool);

/// A picture and its list of rows.
pub type Converted = (Vec<u8>, String);

struct Tag {
    name: String,
    frames: std::ops::RangeInclusive<usize>,
    direction: Direction,
    /// With none, it loops.
    passes: Option<usize>,
}

impl Tag {
    /// Its frames as they are shown.
    fn order(&self) -> Vec<usize> {
        let (backward, bounces) = self.direction;
        let mut pass = Vec::from_iter(self.frames.clone());
        let mut order = Vec::new();
        if backward {
            pass.reverse();
        }
        for _ in 0..self.passes.unwrap_or(1 + usize::from(bounces)) {
            // A frame at which it turns is shown once.
            order.extend(&pass[usize::from(bounces && !order.is_empty())..]);
            if bounces {
                pass.reverse();
            }
            if order.len() > WIDEST as usize {
                break;
            }
        }
        order.truncate((order.len() - usize::from(bounces && self.passes.is_none())).max(1));
        order
    }
}

fn too_large() -> Phrase {
    Phrase::new("problem-aseprite-size").with("limit", WIDEST)
}

fn area(width: impl Into<u64>, height: impl Into<u64>) -> u64 {
    width.into() * height.into()
}

/// `frames` are all of one size, each with its milliseconds.
fn lay_out(frames: &[(RgbaImage, u32)], mut tags: Vec<Tag>) -> Result<Converted, Phrase> {
    let size = UVec2::from(frames.first().ok_or(Phrase::new("problem-aseprite-empty"))?.0.dimensions());
    if tags.is_empty() {
        tags.push(Tag {
            name: "idle".to_owned(),
            frames: 0..=frames.len() - 1,
            direction: (false, false),
            passes: None,
        });
    }
    let mut names = HashSet::new();
    tags.retain(|tag| names.insert(fold(&tag.name)));
    if let Some(tag) = tags.iter().find(|tag| tag.frames.is_empty() || *tag.frames.end() >= frames.len()) {
        return Err(Phrase::new("problem-aseprite-tag").with("name", shortened(&tag.name, 60)));
    } else if area(size.y, tags.len() as u64) > WIDEST.into() || size.min_element() == 0 {
        return Err(too_large());
    }
    let orders = Vec::from_iter(tags.iter().map(Tag::order));
    let longest = orders.iter().map(Vec::len).max().unwrap_or(1) as u32;
    if area(size.x, longest) > WIDEST.into() {
        return Err(too_large());
    }
    let (mut sheet, mut rows) = (RgbaImage::new(size.x * longest, size.y * tags.len() as u32), Map::new());
    for ((row, tag), order) in (0..).zip(&tags).zip(&orders) {
        for (column, &frame) in (0..).zip(order) {
            imageops::replace(&mut sheet, &frames[frame].0, (column * size.x).into(), (row * size.y).into());
        }
        let name = fold(&tag.name);
        let times = Vec::from_iter(order.iter().map(|&frame| frames[frame].1.clamp(1, LONGEST_FRAME_MS)));
        let is_looped = tag.passes.is_none() && name != "die";
        rows.insert(name, json!({ "Row": row, "Frames": order.len(), "Durations": times, "Loop": is_looped }));
    }
    let mut png = Cursor::new(Vec::new());
    sheet.write_to(&mut png, ImageFormat::Png).map_err(|_| too_large())?;
    let rows = Vec::from_iter(rows.iter().map(|(name, row)| format!("{}: {row}", json!(name)))).join(",\n");
    Ok((png.into_inner(), format!("{{ \"FrameSize\": [{}, {}], \"Animations\": {{\n{rows}\n}} }}", size.x, size.y)))
}

pub fn is_export(list: &Document) -> bool {
    list.root().peek("frames").is_some() && list.root().peek("Animations").is_none()
}

/// What is wrong with the list is reported there too.
pub fn from_export(png: &[u8], list: &Document) -> Result<Converted, Phrase> {
    let packed = decode(png)?;
    let all = list.root().peek("frames");
    let nodes =
        all.map(|all| if all.is_list() { all.list() } else { all.members().into_iter().map(|it| it.1).collect() });
    let pair = |node: Option<Node>, keys: [&'static str; 2]| {
        let [x, y] = keys.map(|key| Some(node?.peek(key)?.whole(0..=WIDEST)));
        Some(UVec2::new(x?, y?))
    };
    let size_of = |node: Node| pair(node.peek("sourceSize"), ["w", "h"]).or(pair(node.peek("frame"), ["w", "h"]));
    let nodes = nodes.unwrap_or_default();
    let size = nodes.iter().filter_map(|&node| size_of(node)).fold(UVec2::ZERO, UVec2::max);
    if area(size.x, size.y) * nodes.len() as u64 > MOST_PIXELS {
        return Err(too_large());
    }
    let mut frames = Vec::new();
    for node in nodes {
        let place = pair(node.peek("frame"), ["x", "y"]).zip(pair(node.peek("frame"), ["w", "h"]));
        let is_turned = node.peek("rotated").is_some_and(Node::flag);
        let place = place.map(|(corner, cut)| (corner, if is_turned { UVec2::new(cut.y, cut.x) } else { cut }));
        let Some((corner, cut)) = place.filter(|(corner, cut)| (corner + cut).cmple(packed.dimensions().into()).all())
        else {
            node.error(Phrase::new("problem-aseprite-frame"));
            continue;
        };
        let cut = cut.min(if is_turned { UVec2::new(size.y, size.x) } else { size });
        let cut = imageops::crop_imm(&packed, corner.x, corner.y, cut.x, cut.y).to_image();
        let trimmed = pair(node.peek("spriteSourceSize"), ["x", "y"]).unwrap_or_default();
        let mut frame = RgbaImage::new(size.x, size.y);
        let cut = if is_turned { imageops::rotate270(&cut) } else { cut };
        imageops::replace(&mut frame, &cut, trimmed.x.into(), trimmed.y.into());
        frames.push((frame, node.peek("duration").map_or(100, |node| node.whole(0..=LONGEST_FRAME_MS))));
    }
    let tag = |node: Node| {
        let [from, to] = ["from", "to"].map(|key| node.peek(key).map_or(0, |node| node.whole(0..=100_000) as usize));
        Tag {
            name: node.peek("name").map(Node::text).unwrap_or_default(),
            frames: from..=to,
            direction: node.peek("direction").map_or((false, false), |node| node.choice(&DIRECTIONS)),
            passes: node.peek("repeat").map(|node| node.whole(0..=65_535) as usize).filter(|&passes| passes > 0),
        }
    };
    let tags = list.root().peek("meta").and_then(|meta| meta.peek("frameTags")).map(Node::list).unwrap_or_default();
    lay_out(&frames, tags.into_iter().map(tag).collect())
}

fn damaged(cause: impl ToString) -> Phrase {
    Phrase::new("problem-aseprite-damaged").with("cause", shortened(&cause.to_string(), 80))
}

/// Without the chunks that we have no use for and that the crate can choke on: user data, which it reads to any
/// depth, and the palette of a sprite that is not indexed, which it refuses past 256 colours.
fn without_extras(bytes: &[u8]) -> Vec<u8> {
    const HEADER: usize = 128;
    const FRAME_HEADER: usize = 16;
    const USER_DATA: [u8; 2] = 0x2020_u16.to_le_bytes();
    const PALETTE: [u8; 2] = 0x2019_u16.to_le_bytes();
    let (mut copy, is_indexed) = (bytes.to_vec(), bytes.get(12) == Some(&8));
    // Each frame and each chunk begins with its size.
    let blocks = |start: usize, end: usize| {
        let next = move |&at: &usize| Some(at + (u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize).max(4));
        std::iter::successors(Some(start), next)
            .take_while(move |&at| at + 6 <= end)
            .filter_map(move |at| Some((at, next(&at)?)))
    };
    for (frame, end) in blocks(HEADER, bytes.len()) {
        for (chunk, _) in blocks(frame + FRAME_HEADER, end.min(bytes.len())) {
            let kind = &mut copy[chunk + 4..chunk + 6];
            if *kind == USER_DATA || *kind == PALETTE && !is_indexed {
                kind.fill(0xff);
            }
        }
    }
    copy
}

/// The crate panics at a cel that is on no layer or does not unpack, and at an unknown blend, so those are looked for first.
fn open(bytes: &[u8]) -> Result<AsepriteFile<'_>, Phrase> {
    let raw = parse_raw_file(bytes).map_err(|_| Phrase::new("problem-not-aseprite"))?;
    let chunks = raw.frames.iter().flat_map(|frame| &frame.chunks);
    let layers = Vec::from_iter(chunks.filter_map(|it| if let Chunk::Layer(layer) = it { Some(layer) } else { None }));
    let is_astray =
        raw.frames.iter().flat_map(|frame| frame.cels()).any(|cel| usize::from(cel.layer_index) >= layers.len());
    if layers.iter().any(|layer| !matches!(layer.layer_type, LayerType::Normal | LayerType::Group)) {
        return Err(Phrase::new("problem-aseprite-tilemap"));
    } else if is_astray || layers.iter().any(|layer| matches!(layer.blend_mode, BlendMode::Unknown(_))) {
        return Err(Phrase::new("problem-not-aseprite"));
    } else if layers.len() * raw.frames.len() > MOST_CELS {
        return Err(too_large());
    }
    let file = AsepriteFile::load(bytes).map_err(damaged)?;
    let (width, height) = file.size();
    let cels = file.frames.iter().flat_map(|frame| &frame.cels).map(|cel| area(cel.size.0, cel.size.1));
    if cels.sum::<u64>().max(area(width, height) * file.frames.len() as u64) > MOST_PIXELS {
        return Err(too_large());
    }
    let depth = file.file.header.color_depth.pixel_size().unwrap_or(0);
    for (index, image) in file.images.iter().enumerate() {
        let pixels = area(image.width, image.height) as usize;
        if !image.compressed && image.data.len() != pixels * depth {
            return Err(Phrase::new("problem-not-aseprite"));
        }
        file.load_image(index, &mut vec![0; pixels * 4]).map_err(damaged)?;
    }
    Ok(file)
}

/// Its visible layers, flattened.
pub fn from_file(bytes: &[u8]) -> Result<Converted, Phrase> {
    let bytes = without_extras(bytes);
    let mut file = open(&bytes)?;
    // A layer is hidden with its group, which the crate does not see to.
    let mut shown: Vec<bool> = Vec::new();
    let is_shown = file.file.layers.iter().map(|layer| {
        const VISIBLE: u16 = 1;
        const REFERENCE: u16 = 64;
        shown.truncate(layer.child_level.into());
        shown.push(layer.flags.bits() & (VISIBLE | REFERENCE) == VISIBLE && shown.last() != Some(&false));
        shown.last() == Some(&true)
    });
    let (layers, (width, height)) = (LayerSelection::Mask(is_shown.collect()), file.size());
    let mut frames = Vec::new();
    for index in 0..file.frames.len() {
        // Nor does it see to a cel's own opacity.
        for ((layer, own), cel) in file.layers.iter_mut().zip(&file.file.layers).zip(&file.file.frames[index].cels) {
            layer.opacity = (u32::from(own.opacity) * cel.as_ref().map_or(0, |cel| u32::from(cel.opacity)) / 255) as u8;
        }
        let mut frame = RgbaImage::new(width.into(), height.into());
        file.render_frame(index, &mut frame, &layers).map_err(damaged)?;
        frames.push((frame, file.frames[index].duration.into()));
    }
    let tags = file.tags.iter().map(|tag| Tag {
        name: tag.name.clone(),
        frames: usize::from(*tag.range.start())..=usize::from(*tag.range.end()),
        direction: (
            matches!(tag.direction, AnimationDirection::Reverse | AnimationDirection::PingPongReverse),
            matches!(tag.direction, AnimationDirection::PingPong | AnimationDirection::PingPongReverse),
        ),
        passes: tag.repeat.map(usize::from),
    });
    lay_out(&frames, tags.collect())
}
