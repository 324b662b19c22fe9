//! Sprite sheets as data: their pixels and rows. The rules carry only ids of these, and never look inside.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::sync::OnceLock;

use bevy::math::{URect, UVec2};
use image::{ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use super::files::{Files, StockSprites};
use super::sheet_checks::SheetChecks;
use super::strays;
use crate::content::reader::{Document, Fields, fold};
use crate::content::{DataSnapshot, Id, Problem, Table};
use crate::text::Phrase;

/// Follows the name of a pack's sheet that a later pack's has taken the place of.
pub const COVERED: char = '~';

pub const WIDEST: u32 = 2048;
const STAND_IN_SIDE: u32 = 16;

/// A sprite sheet: a PNG of equal frames, with an [`Animation`] to a row.
#[derive(Debug)]
pub struct Sheet {
    pub size: UVec2,
    /// It is known to decode, or else is empty, for a stand-in. Most sheets are never looked into, so they stay packed.
    png: Vec<u8>,
    unpacked: OnceLock<RgbaImage>,
    pub frame: UVec2,
    /// Never empty.
    pub animations: Vec<Animation>,
    /// A designer's, not the game's.
    pub own: bool,
}

/// One named row of a [`Sheet`], and how it is played.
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

/// A designer's sheets are also put in `snapshot`.
pub fn load(files: &Files, snapshot: &mut DataSnapshot) -> (Table<Sheet>, Vec<Problem>) {
    let mut sheets: BTreeMap<String, (String, Sheet)> = BTreeMap::new();
    let mut problems = Vec::new();
    for file in StockSprites::iter() {
        let Some(name) = file.strip_suffix(".png") else { continue };
        let bytes = |file: &str| StockSprites::get(file).map(|file| file.data).ok_or(Phrase::new("problem-no-file"));
        let rows = format!("{name}.json");
        let sheet =
            Sheet::read(&file, bytes(&file), Some(Document::parse(&rows, bytes(&rows))), &mut problems, |_, _| Ok(()));
        sheets.extend(sheet.map(|sheet| (fold(name), (name.to_owned(), sheet))));
    }
    let own = files.own_sprite_names();
    let checks = SheetChecks::new(sheets.values().map(|(name, sheet)| (name.as_str(), sheet)), own);
    for (name, (path, png), rows) in files.open_own_sprites() {
        let rows_text = rows.as_ref().map(|rows| rows.text().to_owned());
        let has_rows = rows.is_some();
        let check = |sheet: &Sheet, rows: Option<&Document>| checks.check(&name, sheet, rows);
        let was_stand_in = files.is_for_replay && png.as_ref().is_ok_and(|png| png.is_empty());
        let read = || Sheet::read(&path.display().to_string(), png, rows, &mut problems, check);
        let Some(sheet) = (!was_stand_in).then(read).flatten() else {
            // Whatever names it still loads, here and from a recording. A stock sheet stays as it was.
            snapshot.insert(format!("sprites/{name}.png"), []);
            sheets.entry(fold(&name)).or_insert_with(|| (name, Sheet::stand_in()));
            continue;
        };
        snapshot.insert(format!("sprites/{name}.png"), &sheet.png);
        rows_text.into_iter().for_each(|text| snapshot.insert(format!("sprites/{name}.json"), text));
        match sheets.get_mut(&fold(&name)) {
            None => {
                sheets.insert(fold(&name), (name, Sheet { own: true, ..sheet }));
            }
            // A stock sheet that was painted over keeps its rows.
            Some((_, stock)) if !has_rows && stock.size == sheet.size => stock.png = sheet.png,
            Some((_, stock)) => *stock = sheet,
        }
    }
    for rows in files.rows_without_picture() {
        let message = Phrase::new("problem-rows-alone").with("picture", rows.with_extension("png").display());
        problems.push(strays::warning(&rows, message));
    }
    let mut table = Table::new("species");
    for (name, sheet) in sheets.into_values() {
        table.push(name, sheet);
    }
    (table, problems)
}

impl Sheet {
    fn read(
        file: &str,
        png: Result<impl AsRef<[u8]>, Phrase>,
        rows: Option<Document>,
        problems: &mut Vec<Problem>,
        check: impl FnOnce(&Self, Option<&Document>) -> Result<(), Phrase>,
    ) -> Option<Self> {
        let (size, png) = png
            .and_then(|png| Ok((UVec2::from(decode(png.as_ref())?.dimensions()), png.as_ref().to_vec())))
            .map_err(|fault| problems.push(Problem::of_file(file, fault)))
            .ok()?;
        let (frame, animations) = match &rows {
            Some(rows) => rows.root().object(|fields| read_rows(fields, size)),
            // With no list of rows, a sheet is one strip of square frames, or else a single picture.
            None if size.x % size.y == 0 => (UVec2::splat(size.y), one_row(size.x / size.y)),
            None => (size, one_row(1)),
        };
        let sheet = Self { size, png, unpacked: OnceLock::new(), frame, animations, own: false };
        let is_sound = !rows.as_ref().is_some_and(Document::has_errors)
            && check(&sheet, rows.as_ref()).map_err(|fault| problems.push(Problem::of_file(file, fault))).is_ok();
        problems.extend(rows.into_iter().flat_map(Document::into_problems));
        is_sound.then_some(sheet)
    }

    fn stand_in() -> Self {
        let size = UVec2::splat(STAND_IN_SIDE);
        Self { size, png: Vec::new(), unpacked: OnceLock::new(), frame: size, animations: one_row(1), own: true }
    }

    /// It is a chequer, in the place of a designer's sprite that has errors.
    pub(in crate::content) fn is_stand_in(&self) -> bool {
        self.png.is_empty()
    }

    /// For using once.
    pub fn unpack(&self) -> RgbaImage {
        decode(&self.png).unwrap_or_else(|_| RgbaImage::from_fn(self.size.x, self.size.y, chequer))
    }

    /// For using again and again.
    pub fn pixels(&self) -> &RgbaImage {
        self.unpacked.get_or_init(|| self.unpack())
    }

    /// Where a frame is in the picture. The frames go round.
    pub fn area(&self, animation: usize, frame: u32) -> URect {
        let animation = &self.animations[animation];
        let corner = UVec2::new(frame % animation.frames, animation.row) * self.frame;
        URect::from_corners(corner, corner + self.frame)
    }

    pub fn find(&self, animation: &str) -> Option<usize> {
        self.animations.iter().position(|known| known.name == animation)
    }
}

pub fn read_rows(fields: &Fields, size: UVec2) -> (UVec2, Vec<Animation>) {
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

fn one_row(frames: u32) -> Vec<Animation> {
    vec![Animation { name: "idle".to_owned(), row: 0, frames, fps: 8.0, looped: true }]
}

fn chequer(x: u32, y: u32) -> image::Rgba<u8> {
    image::Rgba(if (x / 4 + y / 4).is_multiple_of(2) { [0xe8, 0xe2, 0xdc, 0xff] } else { [0x44, 0x3a, 0x5e, 0xff] })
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
