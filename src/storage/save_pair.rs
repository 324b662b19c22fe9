//! Saving two characters as one. Both saves go first into one file, which is written whole or not at all. If the game
//! is stopped before each is in its own place, whoever next looks in the folder puts them there.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::save_file::{FORMAT, MOST_BYTES, Pen, Save, SaveFile};
use super::saves::{is_id, lock};
use super::write_within;
use crate::content::read_limited;
use crate::text::Phrase;

const ENDING: &str = ".pair.json";

/// A save that is about to be stored.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Pending {
    /// The `write_id` of the save that it follows. It is never put over any other.
    pub replaces: Option<String>,
    pub save: Save,
}

#[derive(Serialize, Deserialize)]
struct PairFile {
    format: u32,
    saves: [Pending; 2],
}

/// From here on, both count as saved. Returns the file to remove once both are stored.
pub(super) fn promise(folder: &Path, saves: [Pending; 2]) -> Result<PathBuf, Phrase> {
    let file = folder.join(format!("{}{ENDING}", saves[0].save.id));
    let bytes = serde_json::to_vec(&PairFile { format: FORMAT, saves }).unwrap_or_default();
    write_within(&file, &bytes, 2 * MOST_BYTES).map(|()| file)
}

/// Stores what was promised and not stored. A file that cannot be finished now is left for the next look.
pub(super) fn keep_promises(folder: &Path, pen: Pen, notices: &mut Vec<Phrase>) {
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    for file in files.filter(|file| file.to_string_lossy().ends_with(ENDING)) {
        let pair = read_limited(&file, 2 * MOST_BYTES).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let Some(PairFile { format: FORMAT, saves }) = pair else { continue };
        if saves.map(|pending| finish(folder, &pending, pen, notices)) == [Some(()); 2] {
            let _ = fs::remove_file(file);
        }
    }
}

/// `None` if it failed, or if the character is open in a copy of the game, which is then still writing.
fn finish(folder: &Path, Pending { replaces, save }: &Pending, pen: Pen, notices: &mut Vec<Phrase>) -> Option<()> {
    let file = SaveFile::new(folder, Some(&save.id).filter(|id| is_id(id))?);
    let _held = lock(&file).ok()?;
    if file.load(notices).ok()?.map(|on_disk| on_disk.write_id) == *replaces {
        file.store(save, pen).map_err(|failure| notices.push(failure)).ok()?;
    }
    Some(())
}
