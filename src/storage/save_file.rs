//! One character's files: the save, the one before it, and the draft of the next.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::write::{check_size, destination, patiently};
use super::{parse, set_aside};
use crate::content::read_limited;
use crate::profile::Character;
use crate::text::Phrase;

pub const FORMAT: u32 = 1;
pub(super) const MOST_BYTES: u64 = 1 << 20;

/// What a save file holds: a character, with the ownership and revision that syncing needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    pub format: u32,
    pub id: String,
    /// The account that it belongs to; `None` for a local character.
    pub owner: Option<String>,
    pub revision: u64,
    /// New for each write, so that two saves of one revision can be told apart.
    pub write_id: String,
    /// In seconds since 1970.
    pub saved_at: u64,
    /// `None` is the record of a deletion. The key itself must be there.
    #[serde(deserialize_with = "Option::deserialize")]
    pub character: Option<Character>,
}

/// Why some bytes could not be read as a [`Save`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    Newer,
    Damaged,
}

impl Save {
    pub fn date(&self) -> String {
        super::date_of(self.saved_at)
    }

    pub(super) fn read(bytes: &[u8]) -> Result<Self, Flaw> {
        let json = parse(bytes);
        if json["format"].as_u64() > Some(FORMAT.into()) {
            return Err(Flaw::Newer);
        }
        let save = serde_json::from_value::<Self>(json).ok();
        save.filter(|save| save.character.as_ref().is_none_or(Character::is_sound)).ok_or(Flaw::Damaged)
    }
}

/// What a draft is written through. Tests pass one that fails.
pub type Pen = fn(File) -> Box<dyn Write>;

enum Found {
    Good(Box<Save>),
    Missing,
    Damaged {
        empty: bool,
    },
    /// From a newer version, or unreadable just now. It must be left as it is.
    Untouchable(Phrase),
}

fn look(file: &Path) -> Found {
    let about = |key| Phrase::new(key).with("file", file.display());
    let bytes = match read_limited(file, MOST_BYTES) {
        Ok(bytes) => bytes,
        Err(cause) if cause.key == "problem-no-file" => return Found::Missing,
        Err(_) => return Found::Untouchable(about("save-unreadable")),
    };
    match Save::read(&bytes) {
        Ok(save) => Found::Good(Box::new(save)),
        Err(Flaw::Newer) => Found::Untouchable(about("save-newer")),
        Err(Flaw::Damaged) => Found::Damaged { empty: bytes.is_empty() },
    }
}

/// The paths of a character's save and of the one before it.
pub struct SaveFile {
    current: PathBuf,
    previous: PathBuf,
}

impl SaveFile {
    pub fn new(folder: &Path, id: &str) -> Self {
        Self { current: folder.join(format!("{id}.json")), previous: folder.join(format!("{id}.previous.json")) }
    }

    pub fn lock_path(&self) -> PathBuf {
        self.current.with_extension("lock")
    }

    /// The last good save. Damaged files are set aside, and `notices` says so. An error means: write nothing here.
    pub fn load(&self, notices: &mut Vec<Phrase>) -> Result<Option<Save>, Phrase> {
        let mut was_damaged = false;
        for file in [&self.current, &self.previous] {
            match look(file) {
                Found::Good(save) => {
                    self.forget_if_deleted(&save);
                    notices.extend(was_damaged.then(|| Phrase::new("save-restored")));
                    return Ok(Some(*save));
                }
                Found::Untouchable(notice) => return Err(notice),
                // A write that was cut short between its two renames leaves only the previous save.
                Found::Missing => {}
                Found::Damaged { empty } => {
                    was_damaged = true;
                    let aside = set_aside(file).unwrap_or_else(|| file.clone());
                    notices.push(
                        Phrase::new(if empty { "save-empty" } else { "save-damaged" }).with("file", aside.display()),
                    );
                }
            }
        }
        Ok(None)
    }

    /// Or damage to the record of a deletion would bring the character back.
    fn forget_if_deleted(&self, save: &Save) {
        if save.character.is_none() && self.current.exists() {
            let _ = fs::remove_file(&self.previous);
        }
    }

    /// At every moment, the old save or the new one is on disk whole. Returns it as it will be read back.
    pub fn store(&self, save: &Save, pen: Pen) -> Result<Save, Phrase> {
        let bytes = serde_json::to_vec_pretty(save).unwrap_or_default();
        check_size(&self.current, &bytes, MOST_BYTES)?;
        let stored =
            Save::read(&bytes).map_err(|_| Phrase::new("save-past-limits").with("file", self.current.display()))?;
        // Either may be a link, even to another disk.
        let real = Self { current: destination(&self.current)?, previous: destination(&self.previous)? };
        let draft = real.current.with_extension("draft");
        real.replace(&draft, &bytes, pen).map_err(|error| {
            let _ = fs::remove_file(&draft);
            Phrase::new("save-failed").with("file", self.current.display()).with("cause", error)
        })?;
        self.forget_if_deleted(save);
        Ok(stored)
    }

    fn replace(&self, draft: &Path, bytes: &[u8], pen: Pen) -> io::Result<()> {
        let file = File::create(draft)?;
        // Not every disk has modes.
        let _ = fs::metadata(&self.current).map(|old| file.set_permissions(old.permissions()));
        let mut writer = pen(file.try_clone()?);
        writer.write_all(bytes)?;
        writer.flush()?;
        file.sync_all()?;
        drop((writer, file));
        if fs::read(draft)? != bytes {
            return Err(io::ErrorKind::WriteZero.into());
        }
        match look(&self.current) {
            Found::Missing => {}
            Found::Good(_) if self.current.parent() == self.previous.parent() => {
                patiently(|| fs::rename(&self.current, &self.previous))?
            }
            Found::Good(_) => _ = fs::copy(&self.current, &self.previous)?,
            _ => return Err(io::ErrorKind::AlreadyExists.into()),
        }
        patiently(|| fs::rename(draft, &self.current))?;
        // Not every system can flush a folder, and the renames are done either way.
        let _ = draft.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }
}
