//! Noticing that data files have changed, and loading them again off the main thread.
//!
//! It polls: the folders are small, and polling also works on network drives and however an editor saves.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use walkdir::{DirEntry, WalkDir};

use super::PackShelf;
use crate::content::{Files, Library, Role, entries, is_hidden, is_named};

const MOST_WATCHED: usize = 4000;
const PAUSE: Duration = Duration::from_millis(120);

/// Its thread ends when this is dropped.
pub struct Watcher(Arc<Mutex<Option<Library>>>);

type Stamps = BTreeSet<(PathBuf, u64, Option<SystemTime>)>;

/// `linked` are the files that the layouts in those folders refer to.
fn stamps(folders: &[PathBuf], linked: &[PathBuf], packs: &[PathBuf]) -> Stamps {
    let is_read = |path: &PathBuf| is_named(path, "sprites") || is_named(path, "waves");
    let inner = folders.iter().flat_map(|folder| entries(folder)).filter(is_read);
    let paths = folders.iter().cloned().chain(inner).flat_map(|folder| entries(&folder));
    let is_data = |path: &PathBuf| {
        Role::of(&path.file_name().unwrap_or_default().to_string_lossy()).is_some()
            || !is_hidden(path) && path.parent().is_some_and(|folder| is_named(folder, "sprites"))
    };
    // A proof is written after a win from the editor, which is no reason to begin again.
    let is_watched =
        |entry: &DirEntry| entry.depth() == 0 || !is_hidden(entry.path()) && !is_named(entry.path(), "proofs");
    let in_packs = packs
        .iter()
        .flat_map(|pack| WalkDir::new(pack).max_depth(8).into_iter().filter_entry(is_watched).take(MOST_WATCHED));
    paths
        .filter(is_data)
        .chain(linked.iter().cloned())
        .chain(in_packs.flatten().filter(|entry| !entry.file_type().is_dir()).map(DirEntry::into_path))
        .filter_map(|path| std::fs::metadata(&path).ok().map(|file| (path, file.len(), file.modified().ok())))
        .collect()
}

impl Watcher {
    /// Watches a designer's folder, and in a development build the checkout's data and sprites too.
    pub fn start(folder: Option<&Path>) -> Self {
        Self::with_packs(folder, PackShelf::default())
    }

    /// Like [`Self::start`]. It loads all the packs, and watches those that were named.
    pub fn with_packs(folder: Option<&Path>, shelf: PackShelf) -> Self {
        let folder = folder.map(Path::to_owned);
        let fresh = Arc::new(Mutex::new(None));
        let mut folders = Vec::from_iter(folder.clone());
        if cfg!(debug_assertions) {
            folders.extend(["data", "assets/sprites"].map(|part| Path::new(env!("CARGO_MANIFEST_DIR")).join(part)));
        }
        let linked_in = |folder: &Option<PathBuf>| folder.as_deref().map(Files::linked_in).unwrap_or_default();
        let mut linked = linked_in(&folder);
        let mut loaded = stamps(&folders, &linked, shelf.named());
        let mailbox = Arc::downgrade(&fresh);
        std::thread::spawn(move || {
            let mut last = loaded.clone();
            while let Some(mailbox) = mailbox.upgrade() {
                std::thread::sleep(PAUSE);
                let mut now = stamps(&folders, &linked, shelf.named());
                // A file that is still growing is given time to finish.
                if now == last && now != loaded {
                    linked = linked_in(&folder);
                    now = stamps(&folders, &linked, shelf.named());
                    let library = shelf.open(folder.as_deref().filter(|folder| folder.exists()));
                    loaded = now.clone();
                    if let Ok(mut mailbox) = mailbox.lock() {
                        *mailbox = Some(library);
                    }
                }
                last = now;
            }
        });
        Self(fresh)
    }

    /// The data as it now is, if it has changed since the last call.
    pub fn take(&self) -> Option<Library> {
        self.0.lock().ok()?.take()
    }
}
