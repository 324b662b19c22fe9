//! `records.json`: the best score of a run in each dungeon.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::write_whole;
use crate::content::read_limited;
use crate::text::Phrase;

const FORMAT: u32 = 1;
const MOST_BYTES: u64 = 1 << 20;

#[derive(Debug, Default)]
pub struct Records {
    /// `None` keeps them in memory only.
    file: Option<PathBuf>,
    best: BTreeMap<String, u32>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    best_scores: BTreeMap<String, u32>,
}

impl Records {
    /// Never fails, and never loses a file: a damaged one is set aside, a newer one is left alone. Says which.
    pub fn open(folder: &Path) -> (Self, Option<Phrase>) {
        let file = folder.join("records.json");
        let mut records = Self { file: Some(file.clone()), best: BTreeMap::new() };
        if !file.exists() {
            return (records, None);
        }
        let json = read_limited(&file, MOST_BYTES)
            .ok()
            .and_then(|bytes| serde_json::from_slice::<serde_json::Value>(&bytes).ok());
        if json.as_ref().and_then(|json| json["format"].as_u64()) > Some(FORMAT.into()) {
            return (Self::default(), Some(Phrase::new("records-newer").with("file", file.display())));
        }
        if let Some(stored) = json.and_then(|json| serde_json::from_value::<Stored>(json).ok()) {
            records.best = stored.best_scores;
            return (records, None);
        }
        let mut names = (1..).map(|copy| folder.join(format!("records.damaged-{copy}.json")));
        match names.find(|aside| !aside.exists()).filter(|aside| std::fs::rename(&file, aside).is_ok()) {
            Some(aside) => (records, Some(Phrase::new("records-damaged").with("file", aside.display()))),
            None => (Self::default(), Some(Phrase::new("records-stuck").with("file", file.display()))),
        }
    }

    pub fn best(&self, dungeon: &str) -> u32 {
        self.best.get(dungeon).copied().unwrap_or(0)
    }

    /// Keeps the score if it is the best so far.
    pub fn submit(&mut self, dungeon: &str, score: u32) -> Result<(), Phrase> {
        if score <= self.best(dungeon) {
            return Ok(());
        }
        self.best.insert(dungeon.to_owned(), score);
        // Another copy of the game may have set a record since this one looked.
        let (on_disk, _) = self.file.as_deref().and_then(Path::parent).map(Self::open).unwrap_or_default();
        for (dungeon, score) in on_disk.best {
            let best = self.best.entry(dungeon).or_default();
            *best = score.max(*best);
        }
        let Some(file) = on_disk.file else { return Ok(()) };
        write_whole(
            &file,
            &serde_json::to_vec_pretty(&Stored { format: FORMAT, best_scores: self.best.clone() }).unwrap_or_default(),
        )
    }
}
