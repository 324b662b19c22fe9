//! The `recordings` folder: the latest runs and the best, each a numbered folder of recordings.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{cannot_write, date_of, now, parse, recording_data, write_within};
use crate::content::read_limited;
use crate::replay::{Ending, Recording};
use crate::text::Phrase;

const FORMAT: u32 = 1;
const LATEST_KEPT: usize = 20;
const INDEX: &str = "run.json";
const MOST_INDEX_BYTES: u64 = 1 << 20;

/// Who played a run, and how: what tells one run from another.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Runner {
    /// The character's id and name; both empty for a run with none.
    pub character: String,
    pub name: String,
    pub seed: u64,
    pub arena: bool,
    pub kind: RunKind,
}

impl Runner {
    /// A run may turn gentle, or be joined, part of the way through, and is still the same run.
    fn goes_on_from(&self, earlier: &Self) -> bool {
        let has_turned = matches!(self.kind, RunKind::Gentle | RunKind::CoOp)
            && matches!(earlier.kind, RunKind::Run | RunKind::Daily | RunKind::Modded | RunKind::Gentle);
        Self { kind: if has_turned { earlier.kind } else { self.kind }, ..self.clone() } == *earlier
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RunKind {
    #[default]
    Run,
    Daily,
    /// The rest are never the best.
    Practice,
    Bot,
    Gentle,
    /// A campaign, or a run that packs have changed.
    Modded,
    CoOp,
    Race,
}

/// A run's `run.json`, which lists its recordings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct KeptRun {
    /// Its folder's name.
    #[serde(skip)]
    pub number: u32,
    format: u32,
    #[serde(flatten)]
    pub runner: Runner,
    pub saved_at: u64,
    /// The highest that it reached.
    pub score: u32,
    pub tries: Vec<Try>,
    /// The one whose stages they are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack: Option<String>,
}

/// One recording of a kept run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Try {
    pub stage: u32,
    pub result: Ending,
}

impl KeptRun {
    pub fn date(&self) -> String {
        date_of(self.saved_at)
    }

    pub fn best_of(runs: &[Self]) -> Option<u32> {
        let ranked =
            runs.iter().filter(|run| matches!(run.runner.kind, RunKind::Run | RunKind::Daily) && run.score > 0);
        ranked.max_by_key(|run| run.score).map(|run| run.number)
    }
}

/// The kept runs on disk. The default keeps nothing.
#[derive(Clone, Default)]
pub struct Archive(Option<PathBuf>);

impl Archive {
    pub fn new(save_folder: &Path) -> Self {
        Self(Some(save_folder.join("recordings")))
    }

    pub fn is_kept(&self) -> bool {
        self.0.is_some()
    }

    /// Where exported runs go.
    pub(super) fn races_folder(&self) -> PathBuf {
        self.0.clone().unwrap_or_default().with_file_name("races")
    }

    fn folder(&self, number: u32) -> PathBuf {
        self.0.clone().unwrap_or_default().join(number.to_string())
    }

    fn file(&self, number: u32, index: usize) -> PathBuf {
        self.folder(number).join(format!("{}.json", index + 1))
    }

    fn numbers(&self) -> impl Iterator<Item = u32> {
        let entries = self.0.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
        entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
    }

    /// The latest first. One that is damaged, or from a newer version, is neither listed nor ever removed.
    pub fn list(&self) -> Vec<KeptRun> {
        let read = |number| {
            let bytes = read_limited(&self.folder(number).join(INDEX), MOST_INDEX_BYTES).ok()?;
            let run = KeptRun { number, ..serde_json::from_value(parse(&bytes)).ok()? };
            (run.format == FORMAT && !run.tries.is_empty()).then_some(run)
        };
        let mut runs: Vec<KeptRun> = self.numbers().filter_map(read).collect();
        runs.sort_by_key(|run| std::cmp::Reverse((run.saved_at, run.number)));
        runs
    }

    pub fn open(&self, number: u32, index: usize) -> Result<Recording, Phrase> {
        recording_data::open_recording(&self.file(number, index))
    }

    /// Adds a try to the runner's latest run, or if it `is_first` to a new one.
    pub fn add(&self, runner: &Runner, is_first: bool, score: u32, recording: &Recording) -> Result<(), Phrase> {
        if !self.is_kept() {
            return Ok(());
        }
        let mut runs = self.list();
        let mut run = match runs.iter().position(|run| !is_first && runner.goes_on_from(&run.runner)) {
            Some(index) => runs.remove(index),
            None => {
                KeptRun { number: self.claim_number()?, format: FORMAT, runner: runner.clone(), ..KeptRun::default() }
            }
        };
        recording_data::write_kept(&self.file(run.number, run.tries.len()), recording)?;
        run.tries.push(Try { stage: recording.stage, result: recording.result.clone() });
        (run.runner.kind, run.pack) = (runner.kind, recording.pack.clone());
        (run.saved_at, run.score) = (now(), run.score.max(score));
        let index = serde_json::to_vec_pretty(&run).unwrap_or_default();
        write_within(&self.folder(run.number).join(INDEX), &index, MOST_INDEX_BYTES)?;
        runs.insert(0, run);
        self.prune(&runs);
        Ok(())
    }

    /// Making the folder is what claims it, so two copies of the game never share one.
    fn claim_number(&self) -> Result<u32, Phrase> {
        let _ = self.0.as_ref().map(fs::create_dir_all);
        let mut number = self.numbers().max().unwrap_or(0);
        loop {
            number = number.wrapping_add(1);
            match fs::create_dir(self.folder(number)) {
                Ok(()) => return Ok(number),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => return Err(cannot_write(&self.folder(number), error)),
            }
        }
    }

    /// Removes only what the game wrote.
    fn prune(&self, runs: &[KeptRun]) {
        let best = KeptRun::best_of(runs);
        let mut data = BTreeSet::new();
        for run in runs.iter().skip(LATEST_KEPT).filter(|run| Some(run.number) != best) {
            let recordings = (0..run.tries.len()).map(|index| self.file(run.number, index));
            data.extend(recordings.clone().flat_map(|file| recording_data::hashes_in(&file)));
            recordings.chain([self.folder(run.number).join(INDEX)]).for_each(|file| _ = fs::remove_file(file));
            let _ = fs::remove_dir(self.folder(run.number));
        }
        recording_data::remove_unused(data, self.numbers().map(|number| self.folder(number)));
    }
}
