//! What bots' play says about a stage: how the clock went, and where they were hurt.

use std::sync::Arc;

use bevy::math::Vec2;

use super::{Level, Style, Trial};
use crate::content::{Content, Entry, Plan, Stage, TICK_SECONDS, TICKS_PER_SECOND, seconds};
use crate::map::{Grid, Layout, cell_of};
use crate::profile::{Loadout, Outcome};
use crate::sim::{Event, Harm, Monster, Sim, StageSetup, with_seats};

/// With a monster in sight this near, a bot is counted as fighting.
const FIGHT_TILES: f32 = 9.0;

/// A stage and a loadout for bots to play over many seeds, to measure the clock and map the damage.
#[derive(Clone)]
pub struct Survey {
    pub content: Arc<Content>,
    pub stage: Arc<Stage>,
    pub loadout: Loadout,
    /// A generated layout differs with each seed, so its heat is measured on the one that this seed gives.
    pub sample_seed: u64,
}

/// The record of one bot's play of a surveyed stage: its result, its clock, and where it was hurt.
pub struct Account {
    pub level: Level,
    pub trial: Trial,
    /// The seconds left, after each second of play.
    pub clock: Vec<f32>,
    /// In seconds, by [`Spent`].
    pub(crate) spent: [f32; 6],
    pub(crate) culprits: Vec<Culprit>,
    plan: usize,
    wounds: Vec<(Vec2, f32)>,
    death: Option<Vec2>,
}

/// What a stage's seconds go on, and the last what gives them back.
#[derive(Clone, Copy)]
pub(crate) enum Spent {
    Walking,
    Fighting,
    Boss,
    Leaving,
    Lost,
    Gained,
}

impl Spent {
    pub const MESSAGES: [&str; 6] =
        ["spent-walking", "spent-fighting", "spent-boss", "spent-leaving", "spent-lost", "spent-gained"];

    fn now(sim: &Sim) -> Self {
        let at = sim.player().body.at;
        let is_met = |it: &Monster| {
            it.is_alive() && it.body.at.distance(at) < FIGHT_TILES && sim.setup().walls().sees(at, it.body.at)
        };
        match () {
            () if sim.is_boss_fight() => Self::Boss,
            () if sim.quest().boss_is_beaten => Self::Leaving,
            () if sim.all::<Monster>().any(is_met) => Self::Fighting,
            () => Self::Walking,
        }
    }
}

/// What did one hit's damage.
pub(crate) struct Culprit {
    pub harm: Harm,
    pub entry: Option<Entry>,
    pub damage: f32,
}

/// Of one layout.
pub struct Heat {
    pub layout: Layout,
    /// From 0 to 1, where the most damage was taken.
    pub damage: Grid<f32>,
    pub deaths: Vec<Vec2>,
}

impl Survey {
    pub fn account(&self, level: Level, seed: u64) -> Account {
        self.account_of(level.into(), seed)
    }

    pub(crate) fn account_of(&self, style: Style, seed: u64) -> Account {
        let plan = self.stage.plan_for(seed);
        let partners = Vec::from_iter(style.has_partner.then(|| self.loadout.clone()));
        let on = |layout_seed| {
            let content = self.content.clone();
            let stage = self.stage.clone();
            let loadout = self.loadout.clone();
            watch(
                Sim::on_with_partners(
                    StageSetup { layout: stage.lay_out(plan, layout_seed), content, stage, seed, loadout },
                    &partners,
                ),
                style,
                plan,
            )
        };
        let real = on(seed);
        if !matches!(self.stage.map.plans[plan], Plan::Drawn { .. }) {
            let Account { wounds, death, .. } = on(self.sample_seed);
            Account { wounds, death, ..real }
        } else {
            real
        }
    }

    /// For each of the stage's layouts.
    pub fn heat(&self, accounts: &[Account]) -> Vec<Heat> {
        let heat_of = |plan| {
            let layout = self.stage.lay_out(plan, self.sample_seed);
            let own = accounts.iter().filter(|account| account.plan == plan);
            let mut damage = layout.walls.map(|_| 0.0);
            let mut most = f32::MIN_POSITIVE;
            for &(at, amount) in own.clone().flat_map(|account| &account.wounds) {
                // Spread a little, so that a few dozen runs make a picture and not a speckle.
                for (cell, weight) in
                    Grid::AROUND.map(|step| (cell_of(at) + step, 0.4)).into_iter().chain([(cell_of(at), 1.0)])
                {
                    let sum =
                        damage.get(cell).unwrap_or(0.0) + amount * weight * f32::from(layout.walls.is_floor(cell));
                    damage.set(cell, sum);
                    most = most.max(sum);
                }
            }
            Heat {
                layout,
                damage: damage.map(|sum| sum / most),
                deaths: own.filter_map(|account| account.death).collect(),
            }
        };
        (0..self.stage.map.plans.len()).map(heat_of).collect()
    }
}

impl Heat {
    /// The colour that a cell is overlaid with: yellow for a little damage, through to red.
    pub fn colour(share: f32) -> [u8; 4] {
        [255, (225.0 * (1.0 - share)) as u8, 30, (230.0 * share) as u8]
    }
}

fn watch(sim: Sim, style: Style, plan: usize) -> Account {
    let mut clock = vec![seconds(sim.clock().left)];
    let mut wounds = Vec::new();
    let mut death = None;
    let (mut spent, mut culprits, mut played) = ([0.0; 6], Vec::new(), 0);
    let trial = style.play(sim, |_, sim| {
        let at = sim.players().centre();
        spent[Spent::now(sim) as usize] += TICK_SECONDS * f32::from(sim.clock().played > played);
        played = sim.clock().played;
        for (seat, event) in with_seats(sim.events().iter().copied()) {
            match (event, sim.players().seat(seat)) {
                (Event::Hurt { damage, .. }, player) => {
                    wounds.push((player.body.at, damage));
                    culprits.extend(player.last_harm.map(|harm| Culprit {
                        harm,
                        entry: sim.attacker(harm).cloned(),
                        damage,
                    }));
                }
                (Event::LostTime { seconds, .. }, _) => spent[Spent::Lost as usize] += seconds,
                (Event::GainedTime { seconds, .. } | Event::Snatched { seconds, .. }, _) => {
                    spent[Spent::Gained as usize] += seconds
                }
                _ => {}
            }
        }
        death = matches!(sim.outcome(), Some(Outcome::Died | Outcome::Supernova)).then_some(at);
        if sim.clock().played >= clock.len() as u32 * TICKS_PER_SECOND {
            clock.push(seconds(sim.clock().left));
        }
    });
    Account { level: style.level, trial, clock, spent, culprits, plan, wounds, death }
}
