//! Having a bot play whole stages, with no window.

use std::sync::Mutex;

use serde::Serialize;

use super::{Bot, Level};
use crate::content::seconds;
use crate::profile::Outcome;
use crate::sim::{Command, Sim};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Trial {
    pub seed: u64,
    pub outcome: Outcome,
    pub ticks: u32,
    pub score: u32,
    pub clock_start: f64,
    pub hash: String,
    #[serde(skip)]
    pub peak_monsters: usize,
    #[serde(skip)]
    pub peak_pool_bullets: u32,
}

/// Plays a stage to its end, which the clock guarantees. `watch` sees each tick after it is played.
pub fn play(mut sim: Sim, level: Level, mut watch: impl FnMut(Command, &Sim)) -> Trial {
    let mut bot = Bot::new(level, &sim);
    let mut peak_monsters = sim.live_monsters();
    let outcome = loop {
        let command = bot.command(&sim);
        sim.step(command);
        watch(command, &sim);
        peak_monsters = peak_monsters.max(sim.live_monsters());
        if let Some(outcome) = sim.outcome() {
            break outcome;
        }
    };
    Trial {
        seed: sim.arena().seed,
        outcome,
        ticks: sim.steps(),
        score: sim.tally().score,
        clock_start: (f64::from(seconds(sim.arena().stage.map.clock)) * 1000.0).round() / 1000.0,
        hash: sim.fingerprint().hex(),
        peak_monsters,
        peak_pool_bullets: sim.peak_pool_bullets(),
    }
}

/// Plays `runs` stages on every core. The results are in order, whichever finishes first.
pub fn play_many(runs: u32, level: Level, stage_for: impl Fn(u32) -> Sim + Sync) -> Vec<Trial> {
    let (waiting, done) = (Mutex::new(0..runs), Mutex::new(Vec::new()));
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(run) = waiting.lock().ok().and_then(|mut waiting| waiting.next()) {
                    let trial = play(stage_for(run), level, |_, _| {});
                    done.lock().into_iter().for_each(|mut done| done.push((run, trial.clone())));
                }
            });
        }
    });
    let mut done = done.into_inner().unwrap_or_default();
    done.sort_by_key(|(run, _)| *run);
    done.into_iter().map(|(_, trial)| trial).collect()
}
