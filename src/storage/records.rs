//! `records.json`: the best score of a run in each dungeon.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Kept;
use crate::text::Phrase;

const FORMAT: u32 = 1;

/// The stored high scores. They are not recordings.
#[derive(Clone, Debug, Default)]
pub struct Records {
    file: Kept,
    stored: Stored,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Stored {
    best_scores: BTreeMap<String, u32>,
}

/// What a best score is stored under: a dungeon's id or a date, marked if the run had the Gentle clock.
pub(crate) fn score_key(name: &str, is_gentle: bool) -> String {
    if is_gentle { format!("{name} gentle") } else { name.to_owned() }
}

impl Records {
    pub fn open(folder: &Path) -> (Self, Option<Phrase>) {
        let (file, stored, notice) = Kept::open(folder.join("records.json"), FORMAT);
        (Self { file, stored }, notice)
    }

    pub fn best(&self, dungeon: &str) -> u32 {
        self.stored.best_scores.get(dungeon).copied().unwrap_or(0)
    }

    /// Like [`Self::submit`], but only in memory.
    pub fn note(&mut self, dungeon: &str, score: u32) {
        let best = self.stored.best_scores.entry(dungeon.to_owned()).or_default();
        *best = score.max(*best);
    }

    /// Takes up the scores that another copy of the game has set.
    pub(crate) fn catch_up(&mut self) {
        for (dungeon, score) in self.file.peek::<Stored>().unwrap_or_default().best_scores {
            self.note(&dungeon, score);
        }
    }

    /// Keeps the score if it is the best so far.
    pub fn submit(&mut self, dungeon: &str, score: u32) -> Result<(), Phrase> {
        if score <= self.best(dungeon) {
            return Ok(());
        }
        let (file, on_disk, _) = self.file.reopen::<Stored>();
        for (dungeon, score) in on_disk.best_scores.into_iter().chain([(dungeon.to_owned(), score)]) {
            self.note(&dungeon, score);
        }
        file.save(&self.stored)
    }
}
