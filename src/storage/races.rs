//! The files that runs are raced from. Exported ones go in the `races` folder.

use std::path::{Path, PathBuf};

use super::{Archive, KeptRun, write_within};
use crate::content::read_limited;
use crate::replay::RaceFile;
use crate::text::Phrase;

pub fn open_race(file: &Path) -> Result<RaceFile, Phrase> {
    RaceFile::from_bytes(&read_limited(file, RaceFile::MOST_BYTES)?)
}

impl Archive {
    pub fn race_file(&self, run: &KeptRun) -> Result<RaceFile, Phrase> {
        let tries = (0..run.tries.len()).map(|index| self.open(run.number, index));
        RaceFile::of(&run.runner.name, tries.collect::<Result<_, _>>()?)
    }
}

/// Returns the file. Its name is made of numbers alone, since a character's name is never a path.
pub fn export_race(archive: &Archive, run: &KeptRun) -> Result<PathBuf, Phrase> {
    let file =
        archive.races_folder().join(format!("run-{}-seed-{}.{}", run.number, run.runner.seed, RaceFile::EXTENSION));
    write_within(&file, &archive.race_file(run)?.to_bytes(), RaceFile::MOST_BYTES).map(|()| file)
}
