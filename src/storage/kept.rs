//! A small JSON file with a format number. Opening one never fails, and never loses it.

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{parse, set_aside, write_whole};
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

impl Kept {
    /// A damaged file is set aside, and one from a newer version is left as it is. The phrase says which.
    pub fn open<T: DeserializeOwned + Default>(file: PathBuf, format: u32) -> (Self, T, Option<Phrase>) {
        let writable = Self(Some((file.clone(), format)));
        if !file.exists() {
            return (writable, T::default(), None);
        }
        let json = parse(&read_limited(&file, MOST_BYTES).unwrap_or_default());
        let about = |key, file: &Path| Some(Phrase::new(key).with("file", file.display()));
        let found = json["format"].as_u64();
        if found > Some(format.into()) {
            return (Self::default(), T::default(), about("kept-newer", &file));
        }
        if let Some(contents) = found.and_then(|_| serde_json::from_value(json).ok()) {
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

    pub fn save(&self, contents: &impl Serialize) -> Result<(), Phrase> {
        let Some((file, format)) = &self.0 else { return Ok(()) };
        write_whole(file, &serde_json::to_vec_pretty(&Versioned { format: *format, contents }).unwrap_or_default())
    }
}
