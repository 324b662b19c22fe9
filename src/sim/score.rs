//! Points, the combo that multiplies them, and the counts for her journal.

use bevy::prelude::{Res, ResMut, Resource};

use super::event::Events;
use super::{Arena, Blow, Event, Pole, Quest};
use crate::content::{Counter, Ticks};
use crate::profile::Tally;

#[derive(Resource, Debug, Default)]
pub struct Score {
    pub tally: Tally,
    /// Kills in a row.
    pub combo: u32,
    pub combo_left: Ticks,
    /// What the dungeon, her vow and her curses multiply points by.
    worth: f32,
}

impl Score {
    pub(super) fn counting(worth: f32) -> Self {
        Self { worth, ..Self::default() }
    }

    pub fn multiplier(&self, arena: &Arena) -> u32 {
        let rules = &arena.rules().score;
        (1 + self.combo / rules.kills_per_step).min(rules.top_multiplier)
    }

    /// Returns the points as they are counted.
    pub(super) fn award(&mut self, points: u32) -> u32 {
        let points = (points as f32 * self.worth).round() as u32;
        self.tally.score = self.tally.score.saturating_add(points);
        points
    }

    pub(super) fn count_kill(&mut self, points: u32, arena: &Arena, events: &mut Events) {
        let before = self.multiplier(arena);
        self.award(points * before);
        self.combo += 1;
        self.tally.best_combo = self.tally.best_combo.max(self.combo);
        self.keep_combo(arena);
        if self.multiplier(arena) > before {
            events.say(Event::ComboRose { multiplier: self.multiplier(arena) });
        }
    }

    pub(super) fn keep_combo(&mut self, arena: &Arena) {
        self.combo_left = arena.rules().score.combo_lasts;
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
            _ => continue,
        };
        score.tally.counts[counter as usize] += 1;
    }
}
