//! A small JSON file with a format number. Opening one never fails, and never loses it.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{parse, set_aside, write_within};
use crate::content::read_limited;
use crate::text::Phrase;

const MOST_BYTES: u64 = 1 << 20;

/// Where to write. The default writes nowhere, for a file that must be left alone.
#[derive(Clone, Debug, Default)]
pub struct Kept(Option<(PathBuf, u32)>);

#[derive(Serialize)]
struct Versioned<'a, T> {
    format: u32,
    #[serde(flatten)]
    contents: &'a T,
}

fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> (Option<u64>, Option<T>) {
    let json = parse(bytes);
    (json["format"].as_u64(), serde_json::from_value(json).ok())
}

impl Kept {
    /// A damaged file is set aside, and one from a newer version is left as it is. The phrase says which.
    pub fn open<T: DeserializeOwned + Default>(file: PathBuf, format: u32) -> (Self, T, Option<Phrase>) {
        Self::open_with(file, format, read_json)
    }

    /// `read` gives the file's format, and its contents if they are sound.
    pub(super) fn open_with<T: Default>(
        file: PathBuf,
        format: u32,
        read: impl FnOnce(&[u8]) -> (Option<u64>, Option<T>),
    ) -> (Self, T, Option<Phrase>) {
        let writable = Self(Some((file.clone(), format)));
        let about = |key, file: &Path| Some(Phrase::new(key).with("file", file.display()));
        let (found, contents) = match read_limited(&file, MOST_BYTES) {
            Ok(bytes) => read(&bytes),
            Err(cause) if cause.key == "problem-no-file" => return (writable, T::default(), None),
            // It may be whole, and only out of reach just now.
            Err(cause) if cause.key == "problem-unreadable" => {
                return (Self::default(), T::default(), about("kept-stuck", &file));
            }
            Err(_) => (None, None),
        };
        if found > Some(format.into()) {
            return (Self::default(), T::default(), about("kept-newer", &file));
        }
        if let Some(contents) = found.and(contents) {
            return (writable, contents, None);
        }
        match set_aside(&file) {
            Some(aside) => (writable, T::default(), about("kept-damaged", &aside)),
            None => (Self::default(), T::default(), about("kept-stuck", &file)),
        }
    }

    /// Reads it again, as another copy of the game may have left it.
    pub fn reopen<T: DeserializeOwned + Default>(&self) -> (Self, T, Option<Phrase>) {
        self.0.clone().map(|(file, format)| Self::open(file, format)).unwrap_or_default()
    }

    /// Like [`Self::reopen`], but it only looks: whatever is wrong with the file is left as it is.
    pub(super) fn peek<T: DeserializeOwned>(&self) -> Option<T> {
        let (file, format) = self.0.as_ref()?;
        let (found, contents) = read_json(&read_limited(file, MOST_BYTES).ok()?);
        contents.filter(|_| found == Some((*format).into()))
    }

    pub fn save(&self, contents: &impl Serialize) -> Result<(), Phrase> {
        let Some((file, format)) = &self.0 else { return Ok(()) };
        let bytes = serde_json::to_vec_pretty(&Versioned { format: *format, contents }).unwrap_or_default();
        write_within(file, &bytes, MOST_BYTES)
    }
}
