//! `starfeather simulate`.

use std::sync::Arc;

use serde_json::json;

use super::args::{Common, Simulate, Stages};
use super::{Failure, loadout, log_problems, print};
use crate::bot::{self, Trial};
use crate::content::{Library, Stage, TICKS_PER_SECOND};
use crate::profile::{Character, Outcome};
use crate::replay::Recording;
use crate::sim::Sim;
use crate::storage::write_whole;
use crate::text::Phrase;

pub fn run(simulate: &Simulate, common: &Common) -> Result<(), Failure> {
    if simulate.record.is_some() && (simulate.runs != 1 || simulate.stage == Stages::All) {
        return Err(Failure::Usage(Phrase::new("record-needs-one-run")));
    }
    let (library, lang) = (Library::open(common.data.as_deref()), common.lang());
    log_problems(&library.problems, lang);
    let stage = match simulate.stage {
        Stages::One(number) => {
            Some(library.stages.get(&number).ok_or(Phrase::new("no-such-stage").with("stage", number))?)
        }
        // With a stage left out, the rest would pass for a whole run.
        Stages::All if library.has_errors() => return Err(Failure::Reported),
        Stages::All => None,
    };
    let loadout =
        loadout(simulate.character.loadout.as_deref(), simulate.character.dungeon.as_deref(), &library, lang)?;
    let (content, level, seed_of) = (&library.content, simulate.bot, |run: u32| simulate.seed.wrapping_add(run.into()));
    let stage_for = |stage: &Arc<Stage>, run| Sim::new(content.clone(), stage.clone(), seed_of(run), &loadout);
    let whole_run = |run| {
        let mut character = Character::with_loadout(&loadout, seed_of(run) as u32, content);
        bot::play_run(&mut character, loadout.dungeon, seed_of(run), level, &library).map(|(trial, _)| trial)
    };

    let trials = match (stage, &simulate.record) {
        (Some(stage), Some(file)) => {
            let sim = stage_for(stage, 0);
            let mut recording = Recording::begin(&sim);
            let trial = bot::play(sim, level, |command, sim| recording.add(command, sim));
            write_whole(file, &recording.to_bytes())?;
            vec![trial]
        }
        (Some(stage), None) => bot::play_many(simulate.runs, level, |run| stage_for(stage, run)),
        (None, _) => bot::on_every_core(simulate.runs, whole_run).into_iter().flatten().collect(),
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
    let summary = stage
        .map_or(Phrase::new("simulate-runs-summary"), |stage| {
            Phrase::new("simulate-summary").with("stage", stage.number)
        })
        .with("runs", trials.len());
    print(lang.say(&summary.with("cleared", cleared).with("died", died).with("timed_out", timed_out)));
    let clear_ticks: usize = ending(Outcome::Cleared).map(|trial| trial.ticks as usize).sum();
    print(lang.say(&match clear_ticks.checked_div(cleared) {
        Some(ticks) => Phrase::new("simulate-cleared").with("seconds", ticks / TICKS_PER_SECOND as usize),
        None => Phrase::new("simulate-not-cleared"),
    }));
    print(lang.say(&Phrase::new("simulate-peaks").with("monsters", peak_monsters).with("bullets", peak_pool_bullets)));
    Ok(())
}
