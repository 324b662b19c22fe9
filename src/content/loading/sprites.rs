//! Sprite sheets as data: their pixels and rows. The rules carry only ids of these, and never look inside.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use bevy::math::{URect, UVec2};
use image::{ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use super::aseprite;
use super::files::{Files, StockSprites};
use super::sheet_checks::SheetChecks;
use super::strays::{self, ends_in};
use crate::content::reader::{Document, Fields, fold};
use crate::content::{DataSnapshot, Id, Problem, Table};
use crate::text::Phrase;

/// Follows the name of a pack's sheet that a later pack's has taken the place of.
pub const COVERED: char = '~';

pub const WIDEST: u32 = 2048;
pub const LONGEST_FRAME_MS: u32 = 65_535;
const STAND_IN_SIDE: u32 = 16;

/// A sprite sheet: a PNG of equal frames, with an [`Animation`] to a row.
#[derive(Clone, Debug)]
pub struct Sheet {
    pub size: UVec2,
    /// It is known to decode, or else is empty, for a stand-in. Most sheets are never looked into, so they stay packed.
    png: Arc<[u8]>,
    unpacked: Arc<OnceLock<RgbaImage>>,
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
    /// The seconds that each frame lasts, if they are not all alike. `fps` is then their mean.
    pub durations: Vec<f32>,
}

impl Animation {
    /// The frame that shows so long after it began. Past its end, one that does not loop stays on its last.
    pub fn frame_at(&self, seconds: f32) -> u32 {
        let whole = if self.durations.is_empty() { 0.0 } else { self.frames as f32 / self.fps };
        let mut left = if self.looped && whole > 0.0 { seconds % whole } else { seconds };
        let is_past = |lasts: &&f32| {
            left -= **lasts;
            left >= 0.0
        };
        match (self.durations.is_empty(), self.looped) {
            (true, true) => (seconds * self.fps) as u32 % self.frames,
            (true, false) => ((seconds * self.fps) as u32).min(self.frames - 1),
            _ => (self.durations.iter().take_while(is_past).count() as u32).min(self.frames - 1),
        }
    }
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

/// Every sheet, with a designer's own in a snapshot too, and what is wrong with those.
#[derive(Clone)]
pub struct Sprites {
    pub sheets: Table<Sheet>,
    pub snapshot: DataSnapshot,
    pub problems: Vec<Problem>,
}

impl Sprites {
    pub fn load(files: &Files) -> Self {
        let mut snapshot = DataSnapshot::default();
        let (sheets, problems) = load(files, &mut snapshot);
        Self { sheets, snapshot, problems }
    }
}

fn load(files: &Files, snapshot: &mut DataSnapshot) -> (Table<Sheet>, Vec<Problem>) {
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
        let (png, rows) = in_our_form(&path, png, rows, &mut problems);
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
            .and_then(|png| Ok((UVec2::from(decode(png.as_ref())?.dimensions()), png.as_ref().into())))
            .map_err(|fault| problems.push(Problem::of_file(file, fault)))
            .ok()?;
        let (frame, animations) = match &rows {
            Some(rows) => rows.root().object(|fields| read_rows(fields, size)),
            // With no list of rows, a sheet is one strip of square frames, or else a single picture.
            None if size.x % size.y == 0 => (UVec2::splat(size.y), one_row(size.x / size.y)),
            None => (size, one_row(1)),
        };
        let sheet = Self { size, png, unpacked: Arc::default(), frame, animations, own: false };
        let is_sound = !rows.as_ref().is_some_and(Document::has_errors)
            && check(&sheet, rows.as_ref()).map_err(|fault| problems.push(Problem::of_file(file, fault))).is_ok();
        problems.extend(rows.into_iter().flat_map(Document::into_problems));
        is_sound.then_some(sheet)
    }

    fn stand_in() -> Self {
        let size = UVec2::splat(STAND_IN_SIDE);
        Self { size, png: Arc::default(), unpacked: Arc::default(), frame: size, animations: one_row(1), own: true }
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
            node.object(|fields| {
                let row = fields.need("Row").whole(0..=size.y / frame.y - 1);
                let frames = fields.need("Frames").whole(1..=size.x / frame.x);
                let (fps, durations) = (fields.number_or("Fps", 0.0..=60.0, 8.0), read_durations(fields, frames));
                Animation {
                    name: name.to_owned(),
                    row,
                    frames,
                    fps: if durations.is_empty() { fps } else { frames as f32 / durations.iter().sum::<f32>() },
                    looped: fields.get("Loop").is_none_or(|node| node.flag()),
                    durations,
                }
            })
        })
        .collect();
    if animations.is_empty() {
        list.error(Phrase::new("problem-empty-list"));
    }
    (frame, animations)
}

fn read_durations(fields: &Fields, frames: u32) -> Vec<f32> {
    let Some(list) = fields.get("Durations") else { return Vec::new() };
    let all = Vec::from_iter(list.list().into_iter().map(|node| node.whole(1..=LONGEST_FRAME_MS) as f32 / 1000.0));
    if list.is_list() && all.len() != frames as usize {
        list.error(Phrase::new("problem-durations").with("frames", frames));
    }
    all
}

type Picture = Result<Cow<'static, [u8]>, Phrase>;

/// A picture and its list of rows as they are, or as those of Aseprite's come to.
fn in_our_form(
    path: &Path,
    png: Picture,
    rows: Option<Document>,
    problems: &mut Vec<Problem>,
) -> (Picture, Option<Document>) {
    let converted = match (&png, rows) {
        (Ok(bytes), _) if ends_in(path, &aseprite::ENDINGS) => aseprite::from_file(bytes),
        (Ok(bytes), Some(list)) if aseprite::is_export(&list) => {
            let converted = aseprite::from_export(bytes, &list);
            let converted = if list.has_errors() { Err(Phrase::new("problem-aseprite-list")) } else { converted };
            problems.extend(list.into_problems());
            converted
        }
        (_, rows) => return (png, rows),
    };
    match converted {
        Ok((png, rows)) => (Ok(png.into()), Some(Document::derived(&path.display().to_string(), rows))),
        Err(cause) => (Err(cause), None),
    }
}

fn one_row(frames: u32) -> Vec<Animation> {
    vec![Animation { name: "idle".to_owned(), row: 0, frames, fps: 8.0, looped: true, durations: Vec::new() }]
}

fn chequer(x: u32, y: u32) -> image::Rgba<u8> {
    image::Rgba(if (x / 4 + y / 4).is_multiple_of(2) { [0xe8, 0xe2, 0xdc, 0xff] } else { [0x44, 0x3a, 0x5e, 0xff] })
}

pub fn decode(png: &[u8]) -> Result<RgbaImage, Phrase> {
    let mut reader = ImageReader::with_format(Cursor::new(png), ImageFormat::Png);
    let mut limits = Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(WIDEST), Some(WIDEST));
    reader.limits(limits);
    reader.decode().map(|image| image.into_rgba8()).map_err(|error| match error {
        ImageError::Limits(_) => Phrase::new("problem-sprite-size").with("limit", WIDEST),
        _ => Phrase::new("problem-not-png"),
    })
}
