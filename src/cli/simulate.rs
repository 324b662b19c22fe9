//! `starfeather simulate`.

use serde_json::json;

use super::args::{Common, Simulate};
use super::{Failure, loadout, log_problems, print};
use crate::bot::{self, Trial};
use crate::content::{Library, TICKS_PER_SECOND};
use crate::profile::Outcome;
use crate::replay::Recording;
use crate::sim::Sim;
use crate::storage::write_whole;
use crate::text::Phrase;

pub fn run(simulate: &Simulate, common: &Common) -> Result<(), Failure> {
    if simulate.record.is_some() && simulate.runs != 1 {
        return Err(Failure::Usage(Phrase::new("record-needs-one-run")));
    }
    let (library, lang) = (Library::open(common.data.as_deref()), common.lang());
    log_problems(&library.problems, lang);
    let stage =
        library.stages.get(&simulate.stage).ok_or(Phrase::new("no-such-stage").with("stage", simulate.stage))?;
    let loadout =
        loadout(simulate.character.loadout.as_deref(), simulate.character.dungeon.as_deref(), &library, lang)?;
    let stage_for =
        |run: u32| Sim::new(library.content.clone(), stage.clone(), simulate.seed.wrapping_add(run.into()), &loadout);

    let trials = if let Some(file) = &simulate.record {
        let sim = stage_for(0);
        let mut recording = Recording::begin(&sim);
        let trial = bot::play(sim, simulate.bot, |command, sim| recording.add(command, sim));
        write_whole(file, &recording.to_bytes())?;
        vec![trial]
    } else {
        bot::play_many(simulate.runs, simulate.bot, stage_for)
    };

    let ending = |outcome| trials.iter().filter(move |trial: &&Trial| trial.outcome == outcome);
    let [cleared, died, timed_out] =
        [Outcome::Cleared, Outcome::Died, Outcome::TimedOut].map(|outcome| ending(outcome).count());
    let peak_monsters = trials.iter().map(|trial| trial.peak_monsters).max().unwrap_or(0);
    let peak_pool_bullets = trials.iter().map(|trial| trial.peak_pool_bullets).max().unwrap_or(0);
    if simulate.json {
        let report = json!({
            "runs": trials.len(),
            "cleared": cleared,
            "died": died,
            "timed_out": timed_out,
            "ticks": trials.iter().map(|trial| u64::from(trial.ticks)).sum::<u64>(),
            "peak_monsters": peak_monsters,
            "peak_pool_bullets": peak_pool_bullets,
            "results": trials,
        });
        print(format_args!("{report:#}"));
        return Ok(());
    }
    let summary = Phrase::new("simulate-summary").with("stage", stage.number).with("runs", trials.len());
    print(lang.say(&summary.with("cleared", cleared).with("died", died).with("timed_out", timed_out)));
    let clear_ticks: usize = ending(Outcome::Cleared).map(|trial| trial.ticks as usize).sum();
    print(lang.say(&match clear_ticks.checked_div(cleared) {
        Some(ticks) => Phrase::new("simulate-cleared").with("seconds", ticks / TICKS_PER_SECOND as usize),
        None => Phrase::new("simulate-not-cleared"),
    }));
    print(lang.say(&Phrase::new("simulate-peaks").with("monsters", peak_monsters).with("bullets", peak_pool_bullets)));
    Ok(())
}
