//! `starfeather simulate`.

use std::collections::BTreeMap;
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressFinish};
use serde_json::json;

use super::args::{Common, Simulate};
use super::stage_key::Stages;
use super::{Failure, heatmap, loadout, log_warning, print, write_png};
use crate::bot::{self, Style, Survey, Trial};
use crate::content::{Campaign, Library, Stage, TICKS_PER_SECOND};
use crate::profile::{Character, Outcome};
use crate::replay::Recording;
use crate::sim::Sim;
use crate::storage::write_whole;
use crate::text::{Lang, Phrase};

pub fn run(simulate: &Simulate, common: &Common) -> Result<(), Failure> {
    let is_whole = !matches!(simulate.stage, Some(Stages::One(_)));
    if simulate.record.is_some() && (simulate.runs != 1 || is_whole) {
        return Err(Failure::Usage(Phrase::new("record-needs-one-run")));
    }
    if simulate.heatmap.is_some() && is_whole {
        return Err(Failure::Usage(Phrase::new("heatmap-needs-one-stage")));
    }
    let names_pack =
        simulate.campaign.is_some() || matches!(&simulate.stage, Some(Stages::One(key)) if key.pack.is_some());
    // A pack that is asked for and not given is looked for among the player's own.
    let (library, lang) = (common.library(names_pack && common.packs.is_empty())?, common.lang());
    let stage = match &simulate.stage {
        Some(Stages::One(key)) => Some(key.find(&library)?),
        // With a stage left out, the rest would pass for a whole run.
        _ if library.has_errors() => return Err(Failure::Reported),
        _ => None,
    };
    let campaign = simulate.campaign.as_deref().map(|key| find_campaign(key, &library)).transpose()?;
    let loadout =
        loadout(simulate.character.loadout.as_deref(), simulate.character.dungeon.as_deref(), &library, lang)?;
    let content = &library.content;
    let mut unused = if is_whole { loadout.keys_of_a_run_begun() } else { Vec::new() };
    let names_dungeon = simulate.character.dungeon.is_none() && loadout.dungeon != Default::default();
    unused.extend((simulate.stage == Some(Stages::Arena) && names_dungeon).then_some("Dungeon"));
    if !unused.is_empty() {
        log_warning(&Phrase::new("loadout-keys-ignored").with("keys", unused.join(", ")), lang);
    }
    let style = Style {
        level: simulate.bot,
        policy: simulate.policy,
        family: simulate.family,
        has_partner: simulate.players > 1,
    };
    let partners = Vec::from_iter(style.has_partner.then(|| loadout.clone()));
    let seed_of = |run: u32| simulate.seed.wrapping_add(run.into());
    let stage_for =
        |stage: &Arc<Stage>, run| Sim::with_partners(content.clone(), stage.clone(), seed_of(run), &loadout, &partners);
    let whole_run = |run| {
        let mut character = Character::with_loadout(&loadout, seed_of(run) as u32, content);
        match (campaign, &simulate.stage) {
            (Some(campaign), _) => {
                style.play_campaign(&mut character, campaign, loadout.dungeon, seed_of(run), &library)
            }
            (_, Some(Stages::Arena)) => style.play_arena(&mut character, seed_of(run), &library),
            _ => style.play_run(&mut character, loadout.dungeon, seed_of(run), &library),
        }
        .map(|(trial, _)| trial)
    };
    if let Some((stage, file)) = stage.zip(simulate.record.as_ref()) {
        let sim = stage_for(stage, 0);
        let mut recording = Recording::begin(&sim);
        style.play(sim, |command, sim| recording.add(command, sim));
        write_whole(file, &recording.to_readable_bytes()?)?;
        recording.warning().iter().for_each(|warning| log_warning(warning, lang));
    }

    let trials = match (stage, &simulate.heatmap) {
        (Some(stage), Some(file)) => {
            let survey = Survey {
                content: content.clone(),
                stage: stage.clone(),
                loadout: loadout.clone(),
                sample_seed: simulate.seed,
            };
            let accounts = with_progress(simulate.runs, |run| survey.account_of(style, seed_of(run)));
            write_png(file, heatmap::draw(&survey, &survey.heat(&accounts)).into())?;
            accounts.into_iter().map(|account| account.trial).collect()
        }
        (Some(stage), None) => with_progress(simulate.runs, |run| style.play(stage_for(stage, run), |_, _| {})),
        (None, _) => with_progress(simulate.runs, whole_run).into_iter().flatten().collect(),
    };
    report(&trials, stage.map(|stage| stage.key()), simulate.json, lang);
    Ok(())
}

fn find_campaign<'a>(key: &str, library: &'a Library) -> Result<&'a Campaign, Phrase> {
    let known = Vec::from_iter(library.campaigns().map(|campaign| &*campaign.key)).join(", ");
    let missing = Phrase::new(if known.is_empty() { "no-campaigns" } else { "no-such-campaign" });
    library.campaign(key).ok_or(missing.with("id", key).with("known", known))
}

/// The bar shows only if standard error is a terminal.
pub fn with_progress<T: Send>(runs: u32, work: impl Fn(u32) -> T + Sync) -> Vec<T> {
    let bar = ProgressBar::new(runs.into()).with_finish(ProgressFinish::AndClear);
    bot::on_every_core(runs, |run| {
        let result = work(run);
        bar.inc(1);
        result
    })
}

fn report(trials: &[Trial], stage: Option<String>, as_json: bool, lang: Lang) {
    let ending = |outcome| trials.iter().filter(move |trial: &&Trial| trial.outcome == outcome);
    let [cleared, died, timed_out] =
        [Outcome::Cleared, Outcome::Died, Outcome::TimedOut].map(|outcome| ending(outcome).count());
    let died = died + ending(Outcome::Supernova).count();
    let peak_monsters = trials.iter().map(|trial| trial.peak_monsters).max().unwrap_or(0);
    let peak_pool_bullets = trials.iter().map(|trial| trial.peak_pool_bullets).max().unwrap_or(0);
    if as_json {
        let report = json!({
            "runs": trials.len(),
            "players": trials.iter().map(|trial| trial.players).max(),
            "cleared": cleared,
            "died": died,
            "timed_out": timed_out,
            "ticks": trials.iter().map(|trial| u64::from(trial.ticks)).sum::<u64>(),
            "peak_monsters": peak_monsters,
            "peak_pool_bullets": peak_pool_bullets,
            "results": trials,
        });
        print(format_args!("{report:#}"));
        return;
    }
    let is_whole = stage.is_none();
    let summary = stage
        .map_or(Phrase::new("simulate-runs-summary"), |stage| Phrase::new("simulate-summary").with("stage", stage))
        .with("runs", trials.len());
    print(lang.say(&summary.with("cleared", cleared).with("died", died).with("timed_out", timed_out)));
    let clear_ticks: usize = ending(Outcome::Cleared).map(|trial| trial.ticks as usize).sum();
    print(
        lang.say(&match clear_ticks.checked_div(cleared) {
            Some(ticks) => Phrase::new(if is_whole { "simulate-runs-cleared" } else { "simulate-cleared" })
                .with("seconds", ticks / TICKS_PER_SECOND as usize),
            None => Phrase::new("simulate-not-cleared"),
        }),
    );
    let mut losses = BTreeMap::<u32, u32>::new();
    for trial in trials.iter().filter(|trial| is_whole && trial.outcome != Outcome::Cleared) {
        *losses.entry(trial.stage).or_default() += 1;
    }
    for (stage, count) in losses {
        print(lang.say(&Phrase::new("simulate-lost-in").with("stage", stage).with("count", count)));
    }
    print(lang.say(&Phrase::new("simulate-peaks").with("monsters", peak_monsters).with("bullets", peak_pool_bullets)));
}
