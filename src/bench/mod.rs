//! How fast the rules run, against baselines in the same process. docs/performance.md has the method.

mod allocations;
mod baselines;
mod swarm;

use std::time::Instant;

use serde::Serialize;

pub use allocations::{CountingAllocator, allocations_in};
pub use swarm::{Field, Swarm};

use crate::bot::{self, Bot, Level};
use crate::content::{Content, Id, Library, TICK_SECONDS, Table};
use crate::profile::{Leg, Loadout};
use crate::sim::Sim;

const SEEDS: u64 = 10;
const ROUNDS: usize = 15;
/// Long enough for the first bullets to have ended, and their ages to have mixed.
const WARM_UP_TICKS: u32 = 60;
/// Hostile and bouncing shots live longer.
const MIXED_WARM_UP_TICKS: u32 = 150;

/// What `bench` prints.
#[derive(Serialize)]
pub struct Figures {
    pub realtime_factor: f64,
    pub allocations_per_tick: f64,
    pub swarm_vs_naive: f64,
    pub swarm_vs_floor: f64,
    pub swarm_growth: f64,
    /// A tick of each, in microseconds: the best round.
    pub swarm_us: f64,
    pub naive_us: f64,
    pub floor_us: f64,
    pub tenth_us: f64,
    pub mixed_us: f64,
    pub mixed_vs_floor: f64,
    /// The same, of the median rounds.
    pub swarm_median_us: f64,
    pub naive_median_us: f64,
    pub floor_median_us: f64,
    pub tenth_median_us: f64,
    pub mixed_median_us: f64,
    pub swarm_vs_floor_median: f64,
    pub mixed_vs_floor_median: f64,
    /// With every boon, a soul and a summon.
    pub full_build_allocations_per_tick: f64,
}

/// `None` if the stock data does not load.
pub fn measure() -> Option<Figures> {
    let library = Library::open(None);
    let whole = Field::new(1.0)?;
    let tenth = Field::new(0.1)?;
    let mixed_field = Field::mixed(1.0)?;
    // In turns, so that a busy moment of the machine's falls on all alike.
    let round = |_| {
        let (mut swarm, mut small) = (Swarm::on(&whole), Swarm::on(&tenth));
        let mut mixed = Swarm::on(&mixed_field);
        [
            microseconds(WARM_UP_TICKS, 120, || swarm.tick()),
            microseconds(WARM_UP_TICKS, 1000, baselines::floor(&whole)),
            microseconds(WARM_UP_TICKS, 120, || small.tick()),
            microseconds(3, 10, baselines::naive(&whole)),
            microseconds(MIXED_WARM_UP_TICKS, 120, || mixed.tick()),
        ]
    };
    let rounds: [_; ROUNDS] = std::array::from_fn(round);
    // Other work on the machine only ever adds time, so each scene's best round is the truest.
    let best = |scene: usize| rounds.iter().map(|round| round[scene]).fold(f64::INFINITY, f64::min);
    let [swarm_us, floor_us, tenth_us, naive_us, mixed_us] = std::array::from_fn(best);
    let [swarm_median_us, floor_median_us, tenth_median_us, naive_median_us, mixed_median_us] =
        std::array::from_fn(|scene| median(rounds.iter().map(|round| round[scene])));
    let per_tick = |(allocations, ticks): (u64, u64)| allocations as f64 / ticks as f64;
    Some(Figures {
        realtime_factor: realtime_factor(&library),
        allocations_per_tick: per_tick(boss_fight_allocations(&library, SEEDS)),
        swarm_vs_naive: naive_us / swarm_us,
        swarm_vs_floor: swarm_us / floor_us,
        swarm_growth: swarm_us / tenth_us,
        swarm_us,
        naive_us,
        floor_us,
        tenth_us,
        mixed_us,
        mixed_vs_floor: mixed_us / floor_us,
        swarm_median_us,
        naive_median_us,
        floor_median_us,
        tenth_median_us,
        mixed_median_us,
        swarm_vs_floor_median: swarm_median_us / floor_median_us,
        mixed_vs_floor_median: mixed_median_us / floor_median_us,
        full_build_allocations_per_tick: per_tick(full_build_allocations(&library, SEEDS)),
    })
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

fn microseconds(warm_up: u32, ticks: u32, mut tick: impl FnMut()) -> f64 {
    (0..warm_up).for_each(|_| tick());
    let start = Instant::now();
    (0..ticks).for_each(|_| tick());
    start.elapsed().as_secs_f64() * 1e6 / f64::from(ticks)
}

fn stock_sims(library: &Library, seeds: u64, loadout: fn(&Content, u64) -> Loadout) -> impl Iterator<Item = Sim> {
    let plays = library.run_stages().into_iter().flat_map(move |stage| (1..=seeds).map(move |seed| (stage, seed)));
    plays.zip(1..).map(move |((stage, seed), turn)| {
        Sim::new(library.content.clone(), stage.clone(), seed, &loadout(&library.content, turn))
    })
}

fn fresh(content: &Content, _: u64) -> Loadout {
    Loadout::fresh(content)
}

/// Every boon as often as it can be taken, and every beast caught. The weapons, soul, summon and twist go round with `turn`.
pub(crate) fn full_build(content: &Content, turn: u64) -> Loadout {
    fn in_turn<T>(table: &Table<T>, turn: u64) -> Option<Id<T>> {
        table.ids().nth((turn as usize).checked_rem(table.ids().len())?)
    }
    let boons = &content.level_up.boons;
    Loadout {
        boons: boons.ids().flat_map(|boon| std::iter::repeat_n(boon, boons[boon].most as usize)).collect(),
        weapon: in_turn(&content.weapons.all, turn).unwrap_or_default(),
        spare: in_turn(&content.weapons.all, turn + 7),
        leg: in_turn(&content.rules.routes.places, turn)
            .map(|place| Leg::new(place, in_turn(&content.rules.twists, turn), 1)),
        soul: in_turn(&content.souls, turn).map(|soul| (soul, content.souls[soul].top_level())),
        caught: Some(content.bestiary.beasts.ids().collect()),
        summon: in_turn(&content.bestiary.beasts, turn),
        ..Loadout::fresh(content)
    }
}

/// Making each stage, and the bot's thinking, are counted.
fn realtime_factor(library: &Library) -> f64 {
    let start = Instant::now();
    let ticks: u32 = stock_sims(library, SEEDS, fresh).map(|sim| bot::play(sim, Level::Average, |_, _| {}).ticks).sum();
    f64::from(ticks) * f64::from(TICK_SECONDS) / start.elapsed().as_secs_f64()
}

/// The allocations of `Sim::step` while a stock boss lives, and the ticks that they were counted over.
pub fn boss_fight_allocations(library: &Library, seeds: u64) -> (u64, u64) {
    count_allocations(stock_sims(library, seeds, fresh), |sim| sim.boss().is_alive())
}

/// Like [`boss_fight_allocations`], with every boon, a soul and a summon, and over every tick but a stage's first.
pub fn full_build_allocations(library: &Library, seeds: u64) -> (u64, u64) {
    count_allocations(stock_sims(library, seeds, full_build), |sim| sim.steps() > 0)
}

fn count_allocations(sims: impl Iterator<Item = Sim>, is_counted: fn(&Sim) -> bool) -> (u64, u64) {
    let (mut allocations, mut ticks) = (0, 0);
    for mut sim in sims {
        let mut bot = Bot::new(Level::Average, &sim);
        while sim.outcome().is_none() {
            let command = bot.command(&sim);
            let counts = u64::from(is_counted(&sim));
            allocations += counts * allocations_in(|| sim.step(command));
            ticks += counts;
        }
    }
    (allocations, ticks)
}
