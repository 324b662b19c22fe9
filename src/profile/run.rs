//! A run: stages in order, with skills, boons, potions, health and score carried from each to the next.

use serde::{Deserialize, Serialize};

use super::{ClockTrace, Loadout};
use crate::content::{Content, Counter, Id, MOST_BEASTS, Synergy, Ticks};

/// How a stage ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Cleared,
    Died,
    TimedOut,
    /// The cultists filled their gauge.
    Supernova,
}

/// What a stage has given so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub outcome: Option<Outcome>,
    /// While the clock ran.
    pub played: Ticks,
    pub score: u32,
    /// The part of the score that is for the seconds left at the exit.
    pub time_bonus: u32,
    pub gold: u32,
    pub kills: u32,
    pub best_combo: u32,
    pub near_misses: u32,
    pub hits_taken: u32,
    pub stars: u32,
    /// The gold that a wave of the arena pays, once it is cleared.
    pub prize: u32,
    /// On the clock at the exit.
    pub left: Ticks,
    /// By [`Counter`].
    pub counts: [u32; Counter::IN_A_STAGE],
    /// By their places in the bestiary.
    pub slain: [u32; MOST_BEASTS],
    pub captured: [u32; MOST_BEASTS],
    /// Of `played`: until the boss came, and from then to its death.
    pub hunt: Ticks,
    pub boss_fight: Ticks,
    /// What the hourglass gained, and what it lost to keep the clock going.
    pub sand_banked: Ticks,
    pub sand_burnt: Ticks,
    pub bargains: u32,
    pub rescues: u32,
    pub elites: u32,
    /// Of a fallen player.
    pub raises: u32,
    /// The decisions between different things that the stage has offered: doors, and a boss's trophies.
    pub choices: u32,
    /// A bit for each that she has had, by its place.
    pub synergies: u128,
}

impl Tally {
    pub fn synergies_made(&self, content: &Content) -> impl Iterator<Item = Id<Synergy>> + use<> {
        let made = self.synergies;
        content.level_up.synergies.ids().filter(move |id| made >> id.index() & 1 == 1)
    }
}

/// A run as it is being played, with or without a character. A save keeps a `Journey` instead.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub seed: u64,
    pub stage: u32,
    /// As the current stage began, which is also how a retry begins.
    pub loadout: Loadout,
    /// The sums of the stages already cleared.
    pub score: u32,
    pub gold: u32,
    pub played: Ticks,
    pub retries: u32,
    /// Of the stages already cleared.
    pub clocks: Vec<ClockTrace>,
    /// Some of it was played with the Gentle clock, so its score is kept apart.
    pub was_gentle: bool,
    /// The `pack/campaign` that it is a run through.
    pub campaign: Option<String>,
    /// The second player's, like `loadout`.
    pub partner: Option<Loadout>,
    /// Some of it was played by two, so its score is kept apart.
    pub was_co_op: bool,
    /// A second player sits it out.
    pub is_for_one: bool,
}

impl Run {
    pub fn new(seed: u64, stage: u32, loadout: Loadout) -> Self {
        Self {
            seed,
            stage,
            loadout,
            score: 0,
            gold: 0,
            played: 0,
            retries: 0,
            clocks: Vec::new(),
            was_gentle: false,
            campaign: None,
            partner: None,
            was_co_op: false,
            is_for_one: false,
        }
    }

    /// Banks a cleared stage, and moves on to the next with what the player left it with.
    pub fn advance(&mut self, next_stage: u32, tally: &Tally, carried: Loadout, content: &Content) {
        self.score = self.score.saturating_add(tally.score);
        self.gold = self.gold.saturating_add(tally.gold);
        self.played = self.played.saturating_add(tally.played);
        self.stage = next_stage;
        self.loadout = carried.after_a_clear(content);
    }
}

impl Loadout {
    pub(crate) fn after_a_clear(self, content: &Content) -> Self {
        Self { cleared: self.cleared + 1, health: self.health.max(content.rules.player.least_starting_health), ..self }
    }
}
