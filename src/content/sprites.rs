//! Sprite sheets as data: their pixels and rows. The rules carry only ids of these, and never look inside.

use std::collections::BTreeMap;
use std::io::Cursor;

use bevy::math::UVec2;
use image::{ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use super::files::{Files, StockSprites, open_document, read_limited};
use super::reader::{Document, Fields, MOST_BYTES};
use super::{Id, Problem, Table};
use crate::text::Phrase;

const WIDEST: u32 = 2048;

#[derive(Debug)]
pub struct Sheet {
    pub pixels: RgbaImage,
    pub frame: UVec2,
    /// Never empty.
    pub animations: Vec<Animation>,
    /// A designer's, not the game's.
    pub own: bool,
}

#[derive(Clone, Debug)]
pub struct Animation {
    pub name: String,
    pub row: u32,
    pub frames: u32,
    pub fps: f32,
    pub looped: bool,
}

/// One animation of one sheet, typed in data as `Sheet/animation`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    pub sheet: Id<Sheet>,
    pub animation: usize,
}

/// A sound, of which data knows only the name.
#[derive(Debug)]
pub struct Sound;

pub fn load(files: &Files) -> (Table<Sheet>, Vec<Problem>) {
    let mut sheets = BTreeMap::new();
    let mut problems = Vec::new();
    let mut keep = |name: &str, loaded: Result<Sheet, Vec<Problem>>| match loaded {
        Ok(sheet) => {
            sheets.insert(name.to_owned(), sheet);
        }
        Err(found) => problems.extend(found),
    };
    for file in StockSprites::iter() {
        let Some(name) = file.strip_suffix(".png") else { continue };
        let bytes = |file: &str| StockSprites::get(file).map(|file| file.data).ok_or(Phrase::new("problem-no-file"));
        let rows = format!("{name}.json");
        keep(name, Sheet::read(&file, bytes(&file), Some(Document::parse(&rows, bytes(&rows)))));
    }
    for (name, path) in files.own_sprites() {
        let rows = Some(path.with_extension("json")).filter(|rows| rows.exists());
        let stock_rows =
            || StockSprites::get(&format!("{name}.json")).map(|file| Document::parse(&name, Ok(file.data)));
        let rows = rows.as_deref().map(open_document).or_else(stock_rows);
        let sheet = Sheet::read(&path.display().to_string(), read_limited(&path, MOST_BYTES), rows);
        keep(&name, sheet.map(|sheet| Sheet { own: true, ..sheet }));
    }
    let mut table = Table::new("species");
    for (name, sheet) in sheets {
        table.push(name, sheet);
    }
    (table, problems)
}

impl Sheet {
    fn read(file: &str, png: Result<impl AsRef<[u8]>, Phrase>, rows: Option<Document>) -> Result<Self, Vec<Problem>> {
        let pixels = png.and_then(|png| decode(png.as_ref())).map_err(|fault| vec![Problem::of_file(file, fault)])?;
        let size = UVec2::from(pixels.dimensions());
        let Some(rows) = rows else {
            // With no list of rows, a sheet is one strip of square frames, or else a single picture.
            let frame = if size.x % size.y == 0 { UVec2::splat(size.y) } else { size };
            let idle = Animation { name: "idle".to_owned(), row: 0, frames: size.x / frame.x, fps: 8.0, looped: true };
            return Ok(Self { pixels, frame, animations: vec![idle], own: false });
        };
        let (frame, animations) = rows.root().object(|fields| read_rows(fields, size));
        if rows.has_errors() { Err(rows.into_problems()) } else { Ok(Self { pixels, frame, animations, own: false }) }
    }

    pub fn find(&self, animation: &str) -> Option<usize> {
        self.animations.iter().position(|known| known.name == animation)
    }
}

fn read_rows(fields: &Fields, size: UVec2) -> (UVec2, Vec<Animation>) {
    let [width, height] = fields.need("FrameSize").exactly("problem-pair");
    let frame = UVec2::new(width.whole(1..=size.x), height.whole(1..=size.y));
    let list = fields.need("Animations");
    let animations: Vec<_> = (list.members().into_iter())
        .map(|(name, node)| {
            node.object(|fields| Animation {
                name: name.to_owned(),
                row: fields.need("Row").whole(0..=size.y / frame.y - 1),
                frames: fields.need("Frames").whole(1..=size.x / frame.x),
                fps: fields.number_or("Fps", 0.0..=60.0, 8.0),
                looped: fields.get("Loop").is_none_or(|node| node.flag()),
            })
        })
        .collect();
    if animations.is_empty() {
        list.error(Phrase::new("problem-empty-list"));
    }
    (frame, animations)
}

fn decode(png: &[u8]) -> Result<RgbaImage, Phrase> {
    let mut reader = ImageReader::with_format(Cursor::new(png), ImageFormat::Png);
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(WIDEST), Some(WIDEST));
    reader.limits(limits);
    reader.decode().map(|image| image.into_rgba8()).map_err(|error| match error {
        ImageError::Limits(_) => Phrase::new("problem-sprite-size").with("limit", WIDEST),
        _ => Phrase::new("problem-not-png"),
    })
}
