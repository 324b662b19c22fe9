//! Points, and the combo that multiplies them.

use bevy::prelude::{Res, ResMut, Resource};

use super::event::Events;
use super::{Arena, Event, Quest};
use crate::content::Ticks;
use crate::profile::Tally;

#[derive(Resource, Debug, Default)]
pub struct Score {
    pub tally: Tally,
    /// Kills in a row.
    pub combo: u32,
    pub combo_left: Ticks,
}

impl Score {
    pub fn multiplier(&self, arena: &Arena) -> u32 {
        let rules = &arena.rules().score;
        (1 + self.combo / rules.kills_per_step).min(rules.top_multiplier)
    }

    /// Returns the points as the dungeon and her vow count them.
    pub(super) fn award(&mut self, points: u32, arena: &Arena) -> u32 {
        let points =
            (points as f32 * arena.dungeon().score * arena.rules().vows[arena.loadout.vow].bonus).round() as u32;
        self.tally.score = self.tally.score.saturating_add(points);
        points
    }

    pub(super) fn count_kill(&mut self, points: u32, arena: &Arena, events: &mut Events) {
        let before = self.multiplier(arena);
        self.award(points * before, arena);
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
