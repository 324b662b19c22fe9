//! `starfeather replay`.

use super::args::{Common, Replay};
use super::{Failure, log_problems, print, window};
use crate::content::Library;
use crate::replay::Recording;
use crate::text::Phrase;

pub fn run(replay: &Replay, common: &Common) -> Result<(), Failure> {
    let lang = common.lang();
    let in_file =
        |cause: Phrase| Phrase::new("in-file").with("file", replay.file.display()).with("cause", lang.say(&cause));
    let recording = Recording::open(&replay.file).map_err(in_file)?;
    let outcome = lang.text(recording.result.key());
    let summary = Phrase::new("replay-summary")
        .with("stage", recording.stage)
        .with("seed", recording.seed)
        .with("outcome", outcome);
    print(lang.say(&summary.with("ticks", recording.result.ticks).with("score", recording.result.score)));

    let library = Library::open(common.data.as_deref());
    log_problems(&library.problems, lang);
    if !replay.verify {
        return window::watch(recording, library, common);
    }
    recording.verify(&library)?;
    print(lang.say(&Phrase::new("replay-verified").with("hash", &recording.result.hash)));
    Ok(())
}
