//! `starfeather race`.

use super::args::{Common, Race};
use super::{Failure, print, window};
use crate::content::seconds;
use crate::storage::open_race;
use crate::text::Phrase;

pub fn run(request: &Race, common: &Common) -> Result<(), Failure> {
    let lang = common.lang();
    let in_file = |cause| Phrase::new("in-file").with("file", request.file.display()).with("cause", lang.say(&cause));
    let file = open_race(&request.file).map_err(in_file)?;
    let race = file.verify(&common.library(!request.verify)?, lang).map_err(in_file)?;
    for own in &race.stages {
        let times = Vec::from_iter(own.splits.iter().map(|split| format!("{:.1}", seconds(split.played))));
        let line = Phrase::new(if own.time_at(None).is_some() { "race-line-cleared" } else { "race-line-lost" });
        print(lang.say(&line.with("stage", own.stage.key()).with("seed", own.seed).with("times", times.join(" "))));
    }
    print(lang.text("race-verified"));
    if request.verify { Ok(()) } else { window::race(race, common) }
}
