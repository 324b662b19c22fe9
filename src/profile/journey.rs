//! Leaving by the gate and coming back: runs, expeditions, rewards and levels.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::character::easiest_from;
use super::{Character, Run, TOP_LEVEL, Tally};
use crate::content::{Content, Dungeon, Id, Ticks};
use crate::map::{Dice, Stream, dice};

/// A character's run, as it stands at a camp.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Journey {
    pub dungeon: String,
    pub seed: u64,
    /// The stage to play next.
    pub stage: u32,
    /// She has gone into it, so going in again is a retry.
    pub entered: bool,
    pub retries: u32,
    pub score: u32,
    /// Picked up so far. It is already in her purse.
    pub gold: u32,
    /// Of each stage played.
    pub times: Vec<Ticks>,
    pub health_before: u32,
    pub gold_before: u32,
}

/// What a run or an expedition came to. Each pair is before, and after.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub venture: Venture,
    pub dungeon: Id<Dungeon>,
    pub cleared: bool,
    pub reward: u32,
    pub health: [u32; 2],
    pub gold: [u32; 2],
    pub level: [u32; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub enum Venture {
    Run { journey: Journey, gold_lost: u32 },
    Expedition,
}

impl Character {
    pub fn depart(&mut self, dungeon: Id<Dungeon>, seed: u64, stage: u32, content: &Content) {
        let dungeon = content.rules.dungeons.name(dungeon).to_owned();
        self.run = Some(Journey {
            dungeon,
            seed,
            stage,
            health_before: self.health,
            gold_before: self.gold,
            ..Journey::default()
        });
        self.recover_to(content.town.least_health, content);
    }

    fn recover_to(&mut self, share: f64, content: &Content) {
        self.health = self.health.max((f64::from(self.most_health(content)) * share).round() as u32);
    }

    /// `None` if she is not on a run.
    pub fn enter_stage(&mut self, content: &Content) -> Option<Run> {
        let loadout = self.loadout(content);
        let journey = self.run.as_mut()?;
        journey.retries = journey.retries.saturating_add(std::mem::replace(&mut journey.entered, true).into());
        let Journey { seed, stage, score, gold, retries, .. } = *journey;
        Some(Run { seed, stage, loadout, score, gold, retries, played: journey.times.iter().sum() })
    }

    /// Banks a cleared stage. If no stage is next, the run is won and over.
    pub fn clear_stage(&mut self, tally: &Tally, next: Option<u32>, content: &Content) -> Option<Report> {
        self.bank(tally);
        let Some(stage) = next else { return self.end_run(true, content) };
        let journey = self.run.as_mut()?;
        (journey.stage, journey.entered) = (stage, false);
        self.recover_to(content.rules.player.least_starting_health, content);
        None
    }

    /// Ends the run as a defeat: in a stage, with its tally, or from a camp.
    pub fn give_up(&mut self, tally: Option<&Tally>, content: &Content) -> Option<Report> {
        tally.into_iter().for_each(|tally| self.bank(tally));
        self.end_run(false, content)
    }

    fn bank(&mut self, tally: &Tally) {
        let Some(journey) = &mut self.run else { return };
        journey.score = journey.score.saturating_add(tally.score);
        journey.gold = journey.gold.saturating_add(tally.gold);
        journey.times.push(tally.played);
        self.gold = self.gold.saturating_add(tally.gold);
    }

    fn end_run(&mut self, cleared: bool, content: &Content) -> Option<Report> {
        let (journey, level) = (self.run.take()?, self.level);
        let dungeon = content.rules.dungeons.find(&journey.dungeon).unwrap_or_default();
        let kept = if cleared { journey.gold } else { (f64::from(journey.gold) * content.town.defeat_keeps) as u32 };
        let gold_lost = (journey.gold - kept).min(self.gold);
        self.gold -= gold_lost;
        self.skills.clear();
        let reward = if cleared { self.reward(dungeon, content) } else { 0 };
        for counts in [&mut self.wins, &mut self.expeditions].into_iter().filter(|_| cleared) {
            *counts.entry(content.rules.dungeons.name(dungeon).to_owned()).or_default() += 1;
        }
        let (health, gold) = ([journey.health_before, self.health], [journey.gold_before, self.gold]);
        Some(Report {
            venture: Venture::Run { journey, gold_lost },
            dungeon,
            cleared,
            reward,
            health,
            gold,
            level: [level, self.level],
        })
    }

    /// `None` if she has earned no expedition that goes so deep.
    pub fn send_expedition(&mut self, dungeon: Id<Dungeon>, content: &Content) -> Option<Report> {
        *self.expeditions.get_mut(easiest_from(&self.expeditions, dungeon, content)?)? -= 1;
        let (health, gold, level, mut dice) = (self.health, self.gold, self.level, self.roll());
        let margin = self.stats(content).defence - content.rules.dungeons[dungeon].defence;
        let cleared = margin >= 0.0 || !dice.random_bool(content.town.expedition_fails);
        let cost = (dice.random_range(content.town.expedition_cost.clone()) as f32 - margin).round() as u32;
        self.health = if cleared { health.saturating_sub(cost) } else { health / 2 }.max(1);
        let reward = if cleared { self.reward(dungeon, content) } else { 0 };
        Some(Report {
            venture: Venture::Expedition,
            dungeon,
            cleared,
            reward,
            health: [health, self.health],
            gold: [gold, self.gold],
            level: [level, self.level],
        })
    }

    /// Pays for a dungeon clear, and counts it towards the next level.
    fn reward(&mut self, dungeon: Id<Dungeon>, content: &Content) -> u32 {
        let attack = f64::from(self.stats(content).attack);
        let percent = 100.0 + self.roll().random_range(attack..=2.0 * attack);
        let reward = (f64::from(content.rules.dungeons[dungeon].reward) * percent / 100.0).round() as u32;
        self.gold = self.gold.saturating_add(reward);
        self.clears += 1;
        if self.clears >= self.level && self.level < TOP_LEVEL {
            (self.level, self.clears) = (self.level + 1, 0);
        }
        reward
    }

    fn roll(&mut self) -> Dice {
        self.luck = self.luck.wrapping_add(1);
        dice(self.luck.into(), Stream::Town)
    }
}
