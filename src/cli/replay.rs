//! `starfeather replay`.

use super::args::{Common, Replay};
use super::{Failure, log_problems, print, window};
use crate::content::Problem;
use crate::replay::RulesOrigin;
use crate::storage::open_recording;
use crate::text::Phrase;

pub fn run(replay: &Replay, common: &Common) -> Result<(), Failure> {
    let lang = common.lang();
    let in_file =
        |cause: Phrase| Phrase::new("in-file").with("file", replay.file.display()).with("cause", lang.say(&cause));
    let recording = open_recording(&replay.file).map_err(in_file)?;
    let outcome = lang.text(recording.result.key());
    let summary = Phrase::new("replay-summary")
        .with(
            "stage",
            recording.pack.iter().map(|pack| format!("{pack}/")).collect::<String>() + &recording.stage.to_string(),
        )
        .with("seed", recording.seed)
        .with("outcome", outcome);
    print(lang.say(&summary.with("ticks", recording.result.ticks).with("score", recording.result.score)));

    let library = common.library(!replay.verify)?;
    print(lang.say(&match recording.rules_origin(&library) {
        RulesOrigin::Stock => Phrase::new("replay-rules-stock"),
        RulesOrigin::Release(number) => Phrase::new("replay-rules-release").with("release", number),
        RulesOrigin::Custom if recording.data.is_some() => Phrase::new("replay-rules-custom"),
        RulesOrigin::Custom => Phrase::new("replay-rules-absent"),
    }));
    let in_recording = |error: Problem| Problem { file: format!("{}/{}", replay.file.display(), error.file), ..error };
    log_problems(&Vec::from_iter(recording.data_errors().into_iter().map(in_recording)), lang);
    if !replay.verify {
        return window::watch(recording, library, common);
    }
    recording.verify(&library)?;
    print(lang.say(&Phrase::new("replay-verified").with("hash", &recording.result.hash)));
    Ok(())
}
