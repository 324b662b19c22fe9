//! The `recording-data` folder: the data files that kept runs were played by, each stored once and named by its hash.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{write_whole, write_within};
use crate::content::{DataSnapshot, Digest, read_limited, reader};
use crate::replay::{MOST_BYTES, Recording};
use crate::text::Phrase;

/// What a kept recording has in place of `data`.
#[derive(Default, Serialize, Deserialize)]
struct Manifest {
    /// Each file's hash, by its name.
    #[serde(default)]
    data_files: BTreeMap<String, String>,
}

#[derive(Serialize)]
struct KeptRecording<'a> {
    #[serde(flatten)]
    recording: Recording,
    #[serde(flatten)]
    manifest: &'a Manifest,
}

/// For a file in `recordings/N/`.
fn folder_for(recording: &Path) -> PathBuf {
    recording.with_file_name("../../recording-data")
}

fn hash_of(bytes: &[u8]) -> String {
    let mut digest = Digest::default();
    bytes.iter().for_each(|&byte| digest.add(byte));
    digest.hex()
}

/// `None` if it is missing or has been changed.
fn read_stored(folder: &Path, hash: &str) -> Option<Vec<u8>> {
    // A recording is a stranger's file, and must not name one outside the folder.
    let name = format!("{:016x}", u64::from_str_radix(hash, 16).ok()?);
    let bytes = read_limited(&folder.join(name), reader::MOST_BYTES).ok()?;
    (hash_of(&bytes) == hash).then(|| bytes.into_owned())
}

impl Manifest {
    fn of(recording: &[u8]) -> Self {
        serde_json::from_slice(recording).unwrap_or_default()
    }

    fn gather(&self, folder: &Path) -> Option<DataSnapshot> {
        let mut data = DataSnapshot::default();
        let mut room = DataSnapshot::MOST_BYTES;
        for (name, hash) in &self.data_files {
            let bytes = read_stored(folder, hash)?;
            room = room.checked_sub(bytes.len())?;
            data.insert(name, bytes);
        }
        Some(data)
    }
}

/// Opens any recording. One of a kept run gets its data back, if all of that is still in the save folder.
pub(crate) fn open_recording(file: &Path) -> Result<Recording, Phrase> {
    let bytes = read_limited(file, MOST_BYTES)?;
    let mut recording = Recording::from_bytes(&bytes)?;
    let manifest = Manifest::of(&bytes);
    if (1..=DataSnapshot::MOST_FILES).contains(&manifest.data_files.len()) {
        recording.data = manifest.gather(&folder_for(file));
    }
    Ok(recording)
}

/// Writes a recording of a kept run, and then those of its data files that the save folder lacks.
pub(super) fn write_kept(file: &Path, recording: &Recording) -> Result<(), Phrase> {
    let files = || recording.data.iter().flat_map(DataSnapshot::files);
    let manifest = Manifest { data_files: files().map(|(name, bytes)| (name.to_owned(), hash_of(bytes))).collect() };
    let kept = KeptRecording { recording: Recording { data: None, ..recording.clone() }, manifest: &manifest };
    kept.recording.to_readable_bytes()?;
    // In this order, another copy of the game that is removing unused files already sees that these are used.
    write_within(file, &serde_json::to_vec(&kept).unwrap_or_default(), MOST_BYTES)?;
    let folder = folder_for(file);
    for ((_, bytes), hash) in files().zip(manifest.data_files.values()) {
        if read_stored(&folder, hash).is_none() {
            write_whole(&folder.join(hash), bytes)?;
        }
    }
    Ok(())
}

/// The hashes that a kept recording names.
pub(super) fn hashes_in(file: &Path) -> impl Iterator<Item = String> + use<> {
    Manifest::of(&read_limited(file, MOST_BYTES).unwrap_or_default()).data_files.into_values()
}

/// Removes those of these data files that no file in the runs' folders mentions. It goes by their text, so that a run
/// which is damaged, or from a newer version, keeps its data too.
pub(super) fn remove_unused(mut hashes: BTreeSet<String>, runs: impl Iterator<Item = PathBuf>) {
    let mut folder = None;
    for entry in runs.filter_map(|run| fs::read_dir(run).ok()).flatten().flatten() {
        let (false, Ok(bytes)) = (hashes.is_empty(), read_limited(&entry.path(), MOST_BYTES)) else { return };
        let text = String::from_utf8_lossy(&bytes);
        hashes.retain(|hash| !text.contains(hash));
        folder = Some(folder_for(&entry.path()));
    }
    let Some(folder) = folder else { return };
    for hash in hashes.iter().filter(|hash| read_stored(&folder, hash).is_some()) {
        let _ = fs::remove_file(folder.join(hash));
    }
}
