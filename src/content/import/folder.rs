//! Opening the files that a layout refers to: only inside its own folder or pack, and only so much in all.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use image::RgbaImage;
use unicode_normalization::UnicodeNormalization;

use crate::content::loading::files::{unreadable, within};
use crate::content::loading::sprites;
use crate::content::read_limited;
use crate::content::reader::{MOST_BYTES, decode};
use crate::text::{Phrase, shortened};

/// Of what one folder's or pack's maps unpack to; and as much again for their pictures.
const MOST_UNPACKED: u64 = 64 << 20;
const MOST_NOTES: usize = 100;

/// Where a map file is, which is all that its layouts may read.
#[derive(Clone, Debug)]
pub enum Folder {
    Disk(PathBuf),
    /// What a pack's files' names follow in messages, and the files.
    Packed(PathBuf, Arc<BTreeMap<String, Arc<[u8]>>>),
}

fn outside(name: &str) -> Phrase {
    Phrase::new("problem-map-outside").with("name", shortened(name, 80))
}

fn is_absolute(name: &str) -> bool {
    name.starts_with(['/', '\\']) || name.split(['/', '\\']).next().is_some_and(|top| top.ends_with(':'))
}

/// A path from the folder's top, with no `..` left in it.
pub fn inside(name: &str) -> Result<String, Phrase> {
    let mut parts = Vec::new();
    for part in name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")) {
        if part != ".." {
            parts.push(part);
        } else if parts.pop().is_none() {
            return Err(outside(name));
        }
    }
    if is_absolute(name) { Err(outside(name)) } else { Ok(parts.join("/")) }
}

/// The path of something that `file` names.
pub fn beside(file: &str, name: &str) -> String {
    let folder = file.rfind(['/', '\\']).filter(|_| !is_absolute(name)).map_or("", |end| &file[..=end]);
    format!("{folder}{name}")
}

impl Folder {
    pub fn path_of(&self, name: &str) -> PathBuf {
        let (Self::Disk(top) | Self::Packed(top, _)) = self;
        top.join(name)
    }

    /// `name` is one that [`inside`] gave.
    pub fn read(&self, name: &str) -> Result<Vec<u8>, Phrase> {
        let bytes = match self {
            Self::Packed(_, files) => {
                let found = files.get(&String::from_iter(name.nfc())).ok_or(Phrase::new("problem-no-file"))?;
                within(MOST_BYTES, found.to_vec())
            }
            Self::Disk(top) => {
                let real = |path: PathBuf| path.canonicalize().map_err(|error| unreadable(&error));
                let path = real(top.join(name))?;
                // A link may lead anywhere.
                if !path.starts_with(real(top.join("."))?) {
                    return Err(outside(name));
                }
                read_limited(&path, MOST_BYTES)
            }
        };
        bytes.map(Into::into)
    }
}

/// How much the maps of one folder or pack have unpacked to, and their pictures.
#[derive(Default)]
pub struct Allowance {
    spent: Cell<u64>,
    spent_on_pictures: Cell<u64>,
    pictures: RefCell<HashMap<PathBuf, Result<Arc<RgbaImage>, Phrase>>>,
}

fn spend(spent: &Cell<u64>, bytes: usize) -> Result<(), Phrase> {
    spent.update(|before| before.saturating_add(bytes as u64));
    let too_much = || Phrase::new("problem-map-unpacked").with("limit", MOST_UNPACKED >> 20);
    if spent.get() > MOST_UNPACKED { Err(too_much()) } else { Ok(()) }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoteKind {
    Used,
    Guessed,
    Ignored,
}

/// Something that `import` says of a map.
#[derive(Debug, PartialEq)]
pub struct Note {
    pub kind: NoteKind,
    /// What it is about, if that is not the map.
    pub file: Option<String>,
    pub message: Phrase,
    /// It is a warning too, at each load.
    pub warns: bool,
}

/// What came of reading one layout's file.
#[derive(Debug, Default)]
pub struct Outcome {
    pub notes: Vec<Note>,
    /// The files that it refers to; and those of them that turned out to be what they should.
    pub tried: BTreeSet<String>,
    pub used: BTreeSet<String>,
}

/// Reads the files of one layout, and keeps its [`Outcome`].
pub struct Opener<'a> {
    folder: &'a Folder,
    allowance: &'a Allowance,
    outcome: RefCell<Outcome>,
}

impl<'a> Opener<'a> {
    pub fn new(folder: &'a Folder, allowance: &'a Allowance) -> Self {
        Self { folder, allowance, outcome: RefCell::default() }
    }

    pub fn finish(self) -> Outcome {
        self.outcome.into_inner()
    }

    /// Counts what something is about to take.
    pub fn spend(&self, bytes: usize) -> Result<(), Phrase> {
        spend(&self.allowance.spent, bytes)
    }

    fn try_for(&self, name: &str) -> Result<String, Phrase> {
        inside(name).inspect(|name| _ = self.outcome.borrow_mut().tried.insert(name.clone()))
    }

    pub fn text(&self, name: &str) -> Result<String, Phrase> {
        self.spend(1024)?;
        let bytes = self.folder.read(&self.try_for(name)?)?;
        self.spend(bytes.len())?;
        let (text, fault) = decode(&bytes);
        fault.map_or(Ok(text), Err)
    }

    pub fn mark_used(&self, name: &str) {
        self.outcome.borrow_mut().used.extend(inside(name));
    }

    /// What is made of a file that the map can do without. If that fails, it is noted.
    pub fn optional<T>(&self, name: &str, read: Result<T, Phrase>) -> Option<T> {
        let note = |message: Phrase| {
            let warns = message.key != "problem-no-file";
            self.add(Note { kind: NoteKind::Ignored, file: inside(name).ok(), message, warns });
        };
        read.inspect(|_| self.mark_used(name)).map_err(note).ok()
    }

    pub fn picture(&self, name: &str) -> Option<Arc<RgbaImage>> {
        let spent = &self.allowance.spent_on_pictures;
        let read = |name: String| {
            let unpack = || {
                spend(spent, 1024)?;
                let png = self.folder.read(&name)?;
                spend(spent, png.len())?;
                let picture = sprites::decode(&png)?;
                spend(spent, picture.len()).map(|()| Arc::new(picture))
            };
            self.allowance.pictures.borrow_mut().entry(self.folder.path_of(&name)).or_insert_with(unpack).clone()
        };
        self.optional(name, self.try_for(name).and_then(read))
    }

    fn add(&self, note: Note) {
        let notes = &mut self.outcome.borrow_mut().notes;
        if notes.len() < MOST_NOTES && !notes.contains(&note) {
            notes.push(note);
        }
    }

    pub fn note(&self, kind: NoteKind, message: Phrase) {
        self.add(Note { kind, file: None, message, warns: false });
    }

    pub fn warn(&self, kind: NoteKind, message: Phrase) {
        self.add(Note { kind, file: None, message, warns: true });
    }
}
