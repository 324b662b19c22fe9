//! `daily.json`: the best score of each day's run, and the ghost of the best on the last day played.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::Kept;
use crate::text::Phrase;

const FORMAT: u32 = 1;

/// A place in sixteenths of a tile, for every sixth tick that the clock ran.
pub type Track = Vec<[i32; 2]>;

/// The stored results of the daily runs.
#[derive(Clone, Debug, Default)]
pub struct Dailies {
    file: Kept,
    stored: Stored,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Stored {
    /// By date, as `2026-12-25`.
    best: BTreeMap<String, Best>,
    ghost_date: String,
    /// One for each stage, as text so that the file stays small: `x,y x,y ...`.
    ghost: Vec<String>,
}

/// The result of one day's best run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub score: u32,
    pub stages_cleared: u32,
}

impl Dailies {
    pub fn open(folder: &Path) -> (Self, Option<Phrase>) {
        let (file, stored, notice) = Kept::open(folder.join("daily.json"), FORMAT);
        (Self { file, stored }, notice)
    }

    pub fn best(&self, date: &str) -> Option<Best> {
        self.stored.best.get(date).copied()
    }

    pub fn latest(&self) -> impl Iterator<Item = (&String, &Best)> {
        self.stored.best.iter().rev()
    }

    pub fn ghost(&self, date: &str) -> Vec<Track> {
        let point = |text: &str| text.split_once(',').and_then(|(x, y)| Some([x.parse().ok()?, y.parse().ok()?]));
        let tracks = self.stored.ghost.iter().filter(|_| self.stored.ghost_date == date);
        tracks.map(|track| track.split(' ').filter_map(point).collect()).collect()
    }

    /// Keeps the run if it is that day's best so far.
    pub fn submit(&mut self, date: &str, result: Best, tracks: &[Track]) -> Result<(), Phrase> {
        // Another copy of the game may have written since.
        let (file, on_disk, _) = self.file.reopen();
        self.merge(on_disk);
        if self.note(date, result, tracks) { file.save(&self.stored) } else { Ok(()) }
    }

    /// Takes up the runs that another copy of the game has kept.
    pub(crate) fn catch_up(&mut self) {
        self.merge(self.file.peek().unwrap_or_default());
    }

    fn merge(&mut self, other: Stored) {
        let score = |stored: &Stored| stored.best.get(&other.ghost_date).map(|best| best.score);
        if score(&other) > score(&self.stored) {
            (self.stored.ghost_date, self.stored.ghost) = (other.ghost_date, other.ghost);
        }
        for (day, best) in other.best {
            if self.best(&day).is_none_or(|own| own.score < best.score) {
                self.stored.best.insert(day, best);
            }
        }
    }

    /// Like [`Self::submit`], but only in memory. Returns whether the run was kept. With no tracks, the ghost stays.
    pub fn note(&mut self, date: &str, result: Best, tracks: &[Track]) -> bool {
        if self.best(date).is_some_and(|best| best.score >= result.score) {
            return false;
        }
        let text = |track: &Track| track.iter().map(|[x, y]| format!("{x},{y}")).collect::<Vec<_>>().join(" ");
        self.stored.best.insert(date.to_owned(), result);
        if !tracks.is_empty() {
            (self.stored.ghost_date, self.stored.ghost) = (date.to_owned(), tracks.iter().map(text).collect());
        }
        true
    }
}
