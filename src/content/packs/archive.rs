//! Reading a stranger's folder or zip into memory, within limits, and writing a zip.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{Cursor, Read, Write};
use std::path::Path;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::MANIFEST;
use crate::content::loading::files::unreadable;
use crate::content::reader::decode;
use crate::content::{Role, is_hidden};
use crate::text::{Phrase, shortened};

pub const MOST_FILES: usize = 1000;
/// Of all its files together, unpacked.
pub const MOST_BYTES: u64 = 64 << 20;
/// Of entries of any kind, with the folders and the hidden ones.
const MOST_ENTRIES: usize = 4 * MOST_FILES;

/// A pack's files by their paths from its top, with `/` between the parts.
pub type PackFiles = BTreeMap<String, Arc<[u8]>>;

#[derive(Default)]
struct Unpacked {
    files: PackFiles,
    bytes: u64,
}

fn too_many_files() -> Phrase {
    Phrase::new("problem-pack-files").with("limit", MOST_FILES)
}

fn too_large() -> Phrase {
    Phrase::new("problem-pack-size").with("limit", MOST_BYTES >> 20)
}

fn about(key: &'static str, name: &str) -> Phrase {
    Phrase::new(key).with("name", shortened(name, 80))
}

impl Unpacked {
    /// `stated` is the size that the file claims, which a zip may lie about.
    fn add(&mut self, name: &str, stated: u64, file: impl Read) -> Result<(), Phrase> {
        let room = MOST_BYTES - self.bytes;
        if self.files.len() >= MOST_FILES {
            return Err(too_many_files());
        }
        let mut bytes = Vec::new();
        if stated <= room {
            file.take(room + 1).read_to_end(&mut bytes).map_err(|error| unreadable(&error))?;
        }
        if stated.max(bytes.len() as u64) > room {
            return Err(too_large());
        }
        self.bytes += bytes.len() as u64;
        // macOS writes Hangul letter by letter.
        match self.files.insert(name.nfc().collect(), bytes.into()) {
            Some(_) => Err(about("problem-pack-twice", name)),
            None => Ok(()),
        }
    }

    fn add_folder(&mut self, folder: &Path) -> Result<(), Phrase> {
        let walk = WalkDir::new(folder).min_depth(1).into_iter().filter_entry(|entry| !is_hidden(entry.path()));
        for (count, entry) in walk.enumerate() {
            let entry = entry.map_err(|error| unreadable(&error.into()))?;
            let parts = entry.path().strip_prefix(folder).unwrap_or(entry.path()).iter();
            let name = Vec::from_iter(parts.map(|part| decode(part.as_encoded_bytes()).0)).join("/");
            if count >= MOST_ENTRIES {
                return Err(too_many_files());
            } else if entry.file_type().is_file() {
                let file = File::open(entry.path()).map_err(|error| unreadable(&error))?;
                self.add(&name, file.metadata().map_or(0, |metadata| metadata.len()), file)?;
            } else if !entry.file_type().is_dir() {
                return Err(about("problem-pack-link", &name));
            }
        }
        Ok(())
    }

    fn add_zip(&mut self, path: &Path) -> Result<(), Phrase> {
        let damaged = |error| Phrase::new("problem-pack-not-zip").with("cause", error);
        let mut zip = ZipArchive::new(File::open(path).map_err(|error| unreadable(&error))?).map_err(damaged)?;
        if zip.len() > MOST_ENTRIES {
            return Err(too_many_files());
        }
        for index in 0..zip.len() {
            let entry = zip.by_index(index).map_err(damaged)?;
            // Korean Windows writes names in its own code page, and some programs there write backslashes.
            let name = decode(entry.name_raw()).0.replace('\\', "/");
            let parts = Vec::from_iter(name.split('/').filter(|part| !matches!(*part, "" | ".")));
            if name.starts_with('/') || parts.contains(&"..") || parts.first().is_some_and(|top| top.ends_with(':')) {
                return Err(about("problem-pack-outside", &name));
            } else if entry.is_symlink() {
                return Err(about("problem-pack-link", &name));
            } else if !name.ends_with('/') && !parts.iter().any(|part| is_hidden(Path::new(part))) {
                self.add(&parts.join("/"), entry.size(), entry)?;
            }
        }
        Ok(())
    }
}

/// The folder that zipping has put round a pack, with its slash. Read-me files may lie beside it.
fn wrapper(files: &PackFiles) -> Option<&str> {
    let is_top = |name: &str| name.eq_ignore_ascii_case(MANIFEST) || Role::of(name).is_some();
    let is_own = |folder: &str| ["sprites/", "sounds/", "text/", "waves/"].contains(&&*folder.to_lowercase());
    let mut folders = files.keys().filter_map(|name| Some(&name[..=name.find('/')?]));
    let first = folders.next().filter(|first| !is_own(first) && !files.keys().any(|name| is_top(name)))?;
    folders.all(|folder| folder == first).then_some(first)
}

/// The files, and the folder in the pack that they were in, if there was one round them.
pub fn unpack(path: &Path) -> Result<(PackFiles, String), Phrase> {
    let mut unpacked = Unpacked::default();
    match fs::metadata(path).map_err(|error| unreadable(&error))? {
        found if found.is_dir() => unpacked.add_folder(path)?,
        // A pipe or a device could block.
        found if !found.is_file() => return Err(Phrase::new("problem-not-a-file")),
        found if found.len() > 2 * MOST_BYTES => return Err(too_large()),
        _ => unpacked.add_zip(path)?,
    }
    let Some(folder) = wrapper(&unpacked.files).map(str::to_owned) else { return Ok((unpacked.files, String::new())) };
    let inner =
        unpacked.files.iter().filter_map(|(name, bytes)| Some((name.strip_prefix(&folder)?.to_owned(), bytes.clone())));
    Ok((inner.collect(), folder))
}

/// The same files always give the same bytes.
pub fn zip(files: &PackFiles) -> Result<Vec<u8>, Phrase> {
    if files.len() > MOST_FILES {
        return Err(too_many_files());
    } else if files.values().map(|bytes| bytes.len() as u64).sum::<u64>() > MOST_BYTES {
        return Err(too_large());
    }
    let write = || -> std::io::Result<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            zip.start_file(name, SimpleFileOptions::default().last_modified_time(zip::DateTime::DEFAULT))?;
            zip.write_all(bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().map_err(|error| unreadable(&error))
}
