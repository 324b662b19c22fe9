//! Points, the combo that multiplies them, and the counts for the character's journal.

use bevy::prelude::{Res, ResMut, Resource};

use super::event::Events;
use super::{Blow, Event, Pole, Quest, StageSetup};
use crate::content::{Counter, Ticks};
use crate::profile::Tally;

#[derive(Resource, Debug, Default)]
pub struct Score {
    pub tally: Tally,
    /// Kills in a row.
    pub combo: u32,
    pub combo_left: Ticks,
    /// What the dungeon, the player's vow and her curses multiply points by.
    worth: f32,
}

impl Score {
    pub(super) fn counting(worth: f32) -> Self {
        Self { worth, ..Self::default() }
    }

    pub fn multiplier(&self, setup: &StageSetup) -> u32 {
        let rules = &setup.rules().score;
        (1 + self.combo / rules.kills_per_step).min(rules.top_multiplier)
    }

    /// Returns the points as they are counted.
    pub(super) fn award(&mut self, points: u32) -> u32 {
        let points = (points as f32 * self.worth).round() as u32;
        self.tally.score = self.tally.score.saturating_add(points);
        points
    }

    pub(super) fn count_kill(&mut self, points: u32, setup: &StageSetup, events: &mut Events) {
        let before = self.multiplier(setup);
        self.award(points * before);
        self.combo += 1;
        self.tally.best_combo = self.tally.best_combo.max(self.combo);
        self.keep_combo(setup);
        if self.multiplier(setup) > before {
            events.say(Event::ComboRose { multiplier: self.multiplier(setup) });
        }
    }

    pub(super) fn keep_combo(&mut self, setup: &StageSetup) {
        self.combo_left = setup.rules().score.combo_lasts;
    }
}

pub fn fade_combo(quest: Res<Quest>, mut score: ResMut<Score>) {
    if !quest.boss_is_entering {
        score.combo_left = score.combo_left.saturating_sub(1);
    }
    if score.combo_left == 0 {
        score.combo = 0;
    }
}

pub fn keep_counts(events: Res<Events>, mut score: ResMut<Score>) {
    for event in &events.0 {
        let counter = match event {
            Event::Struck { blow: Blow::Critical, .. } => Counter::Criticals,
            Event::Flapped => Counter::Flaps,
            Event::ChestOpened { .. } => Counter::Chests,
            Event::PieceTaken { .. } => Counter::Pieces,
            Event::Cast { .. } => Counter::Casts,
            Event::SoulCast => Counter::SoulCasts,
            Event::Summoned { .. } => Counter::Summons,
            Event::Captured { .. } => Counter::Captures,
            Event::Surged(Pole::Yang) => Counter::Yang,
            Event::Surged(Pole::Yin) => Counter::Yin,
            Event::Raised => {
                score.tally.raises += 1;
                continue;
            }
            _ => continue,
        };
        score.tally.counts[counter as usize] += 1;
    }
}
