//! Having a bot play whole stages, with no window.

use std::sync::Mutex;

use serde::Serialize;

use super::{Bot, Level, shop};
use crate::content::{Dungeon, Id, Library, seconds};
use crate::profile::{Character, Outcome, Report};
use crate::sim::{Command, Sim};

/// The result of a bot's play of one stage or one run, from one seed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Trial {
    pub seed: u64,
    /// The stage that it ended in.
    pub stage: u32,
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
        seed: sim.setup().seed,
        stage: sim.setup().stage.number,
        outcome,
        ticks: sim.steps(),
        score: sim.tally().score,
        clock_start: (f64::from(seconds(sim.setup().stage.map.clock)) * 1000.0).round() / 1000.0,
        hash: sim.fingerprint().hex(),
        peak_monsters,
        peak_pool_bullets: sim.peak_pool_bullets(),
    }
}

/// Plays a character through the stock stages, shopping at each camp, with no retry. `None` if there are no stages.
pub fn play_run(
    character: &mut Character,
    dungeon: Id<Dungeon>,
    seed: u64,
    level: Level,
    library: &Library,
) -> Option<(Trial, Report)> {
    character.depart(dungeon, seed, library.stock_stages().next()?.number, &library.content);
    play_on(character, level, library)
}

/// Like [`play_run`], through the arena's waves.
pub fn play_arena(character: &mut Character, seed: u64, level: Level, library: &Library) -> Option<(Trial, Report)> {
    character.enter_arena(seed, *library.waves.keys().next()?, &library.content);
    play_on(character, level, library)
}

fn play_on(character: &mut Character, level: Level, library: &Library) -> Option<(Trial, Report)> {
    let content = &library.content;
    let mut whole = None::<Trial>;
    let mut report = None;
    let (seed, course) = character.run.as_ref().map(|run| (run.seed, library.course(run.arena)))?;
    while let Some(run) = character.enter_stage(content) {
        let stage = course.get(&run.stage)?;
        let trial = play(Sim::new(content.clone(), stage.clone(), seed, &run.loadout), level, |_, sim| {
            let Some(outcome) = sim.outcome() else { return };
            character.follow(run.loadout.potions, &sim.carried(), content);
            report = match outcome {
                Outcome::Cleared => {
                    character.clear_stage(sim.tally(), library.after(stage).map(|next| next.number), content)
                }
                _ => character.give_up(Some(sim.tally()), content),
            };
        });
        whole = Some(match whole {
            Some(before) => before.followed_by(trial),
            None => trial,
        });
        if character.run.is_some() {
            shop(character, content);
        }
    }
    whole.zip(report)
}

impl Trial {
    fn followed_by(self, next: Self) -> Self {
        Self {
            ticks: self.ticks + next.ticks,
            score: self.score.saturating_add(next.score),
            clock_start: self.clock_start,
            peak_monsters: self.peak_monsters.max(next.peak_monsters),
            peak_pool_bullets: self.peak_pool_bullets.max(next.peak_pool_bullets),
            ..next
        }
    }
}

/// The results are in order, whichever finishes first.
pub fn on_every_core<T: Send>(runs: u32, work: impl Fn(u32) -> T + Sync) -> Vec<T> {
    let (waiting, done) = (Mutex::new(0..runs), Mutex::new(Vec::new()));
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(run) = waiting.lock().ok().and_then(|mut waiting| waiting.next()) {
                    let result = work(run);
                    if let Ok(mut done) = done.lock() {
                        done.push((run, result));
                    }
                }
            });
        }
    });
    let mut done = done.into_inner().unwrap_or_default();
    done.sort_by_key(|(run, _)| *run);
    done.into_iter().map(|(_, result)| result).collect()
}
