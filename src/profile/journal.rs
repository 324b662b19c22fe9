//! A character's record over all her runs: the counts, the bestiary, and the achievements and classes that they earn.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Answer, Character, Loadout, Tally};
use crate::content::{Achievement, Beast, Class, Content, Counter, Goal, Id, Service, Synergy, ticks};

/// A character's lifetime counts, bestiary and unlocks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Journal {
    /// By the name of a [`Counter`].
    pub counts: BTreeMap<String, u32>,
    pub beasts: BTreeMap<String, Sightings>,
    pub summon: Option<String>,
    /// The bestiary's rewards have been paid for so many species.
    pub species_paid: u32,
    pub achievements: BTreeSet<String>,
    /// Those that the character has unlocked.
    pub classes: BTreeSet<String>,
    /// The codex: the synergies that she has made, and the places of the routes that she has cleared.
    pub synergies: BTreeSet<String>,
    pub places: BTreeSet<String>,
    /// She has all that her so-manieth run would, however few she has made. Only a loadout file sets it.
    #[serde(skip)]
    pub opened_to_run: u32,
}

/// A character's record against one species.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sightings {
    pub kills: u32,
    pub captures: u32,
}

/// Something that the character has just earned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    Achievement(Id<Achievement>),
    Class(Id<Class>),
    /// By its place among the bestiary's rewards.
    Reward(usize),
    Synergy(Id<Synergy>),
}

impl Journal {
    pub fn sightings(&self, beast: Id<Beast>, content: &Content) -> Sightings {
        self.beasts.get(content.bestiary.beasts.name(beast)).copied().unwrap_or_default()
    }

    pub fn caught(&self, content: &Content) -> Vec<Id<Beast>> {
        content.bestiary.beasts.ids().filter(|&beast| self.sightings(beast, content).captures > 0).collect()
    }

    pub(super) fn add(&mut self, counter: Counter, amount: u32) {
        self.raise(counter, self.stored(counter).saturating_add(amount));
    }

    pub(super) fn raise(&mut self, counter: Counter, to: u32) {
        if to > self.stored(counter) {
            self.counts.insert(counter.name().to_owned(), to);
        }
    }

    fn stored(&self, counter: Counter) -> u32 {
        self.counts.get(counter.name()).copied().unwrap_or(0)
    }

    pub(super) fn of(loadout: &Loadout, content: &Content) -> Self {
        let name = |&beast: &Id<Beast>| content.bestiary.beasts.name(beast).to_owned();
        let caught = loadout.caught.iter().flatten().chain(&loadout.summon);
        let beasts = caught.map(|beast| (name(beast), Sightings { kills: 1, captures: 1 })).collect();
        Self { beasts, summon: loadout.summon.as_ref().map(name), opened_to_run: loadout.run, ..Self::default() }
    }

    pub(super) fn choose_summon(&mut self, beast: Id<Beast>, content: &Content) -> Answer {
        if self.sightings(beast, content).captures == 0 {
            return Answer::NotCaught;
        }
        self.summon = Some(content.bestiary.beasts.name(beast).to_owned());
        Answer::Befriended
    }
}

impl Character {
    pub fn count(&self, counter: Counter, content: &Content) -> u32 {
        let spirit = &self.spirit;
        let dungeons = &content.rules.dungeons;
        let weapons = || content.weapons.all.ids();
        let souls = || content.souls.ids().map(|soul| spirit.soul_level(soul, content));
        match counter {
            Counter::Wins => self.runs_won(),
            Counter::Runs => self.journal.stored(counter).max(self.runs_won()),
            Counter::HardestWins => {
                dungeons.ids().last().and_then(|id| self.wins.get(dungeons.name(id))).copied().unwrap_or(0)
            }
            Counter::Level => self.level,
            Counter::Species => self.journal.caught(content).len() as u32,
            Counter::Weapons => weapons().filter(|&weapon| self.has_weapon(weapon, content)).count() as u32,
            Counter::BestForging => weapons().map(|weapon| spirit.forging(weapon, content)).max().unwrap_or(0),
            Counter::Souls => souls().filter(|&level| level > 0).count() as u32,
            Counter::BestSoul => souls().max().unwrap_or(0),
            Counter::Offerings => content.shrine.upgrades.ids().map(|id| spirit.offering(id, content)).sum(),
            Counter::Classes => {
                content.classes.ids().filter(|&class| self.lock_on(class, content).is_none()).count() as u32
            }
            Counter::Synergies => self.journal.synergies.len() as u32,
            Counter::Places => self.journal.places.len() as u32,
            _ => self.journal.stored(counter),
        }
    }

    pub fn has_met(&self, goal: Goal, content: &Content) -> bool {
        self.count(goal.counter, content) >= goal.at_least
    }

    /// What the character must do to play a class, if it is locked.
    pub fn lock_on(&self, class: Id<Class>, content: &Content) -> Option<Goal> {
        let goal = content.unlocks.iter().find(|(own, _)| *own == class).map(|(_, goal)| *goal);
        goal.filter(|_| !self.journal.classes.contains(content.classes.name(class)))
    }

    /// Writes up a try at a stage, won or lost, and pays its shards. A retry does not take these back.
    pub fn write_up(&mut self, tally: &Tally, content: &Content) {
        let bestiary = &content.bestiary;
        let bonus = self.loadout(content).bonus(content);
        let journal = &mut self.journal;
        let in_a_stage = Counter::NAMES.iter().map(|(_, counter)| *counter).zip(tally.counts);
        let others = [
            (Counter::Kills, tally.kills),
            (Counter::NearMisses, tally.near_misses),
            (Counter::Stars, tally.stars),
            (Counter::Rescues, tally.rescues),
            (Counter::Elites, tally.elites),
        ];
        in_a_stage.chain(others).for_each(|(counter, amount)| journal.add(counter, amount));
        journal.raise(Counter::BestCombo, tally.best_combo);

        let synergies = &content.level_up.synergies;
        journal.synergies.extend(tally.synergies_made(content).map(|id| synergies.name(id).to_owned()));
        let mut for_new_species = 0;
        let mut shards = tally.counts[Counter::Bosses as usize] * content.shrine.boss_shards;
        for (beast, (kills, captures)) in bestiary.beasts.ids().zip(tally.slain.into_iter().zip(tally.captured)) {
            if kills + captures == 0 {
                continue;
            }
            let name = bestiary.beasts.name(beast);
            let seen = journal.beasts.entry(name.to_owned()).or_default();
            let new = u32::from(seen.captures == 0 && captures > 0);
            for_new_species += new * bestiary.capture_shards[0];
            shards += (captures - new) * bestiary.capture_shards[1];
            *seen =
                Sightings { kills: seen.kills.saturating_add(kills), captures: seen.captures.saturating_add(captures) };
            if captures > 0 {
                journal.summon.get_or_insert_with(|| name.to_owned());
            }
        }
        if let Some(run) = self.run.as_mut().filter(|_| content.town.shards_once_a_stage) {
            shards = shards.saturating_sub(run.stage_shards);
            run.stage_shards += shards;
        }
        self.gain_shards(((shards + for_new_species) as f32 * bonus).round() as u32);
    }

    pub(super) fn write_up_clear(&mut self, tally: &Tally) {
        self.journal.add(Counter::Stages, 1);
        self.journal.add(Counter::Flawless, (tally.hits_taken == 0).into());
        self.journal.add(Counter::CloseCalls, (tally.left < ticks(3.0)).into());
    }

    fn gain_shards(&mut self, shards: u32) {
        self.spirit.shards = self.spirit.shards.saturating_add(shards);
        self.run.iter_mut().for_each(|run| run.shards = run.shards.saturating_add(shards));
    }

    /// Grants all that the character has earned and not yet had.
    pub fn collect_dues(&mut self, content: &Content) -> Vec<News> {
        let mut news = Vec::new();
        for &(class, goal) in &content.unlocks {
            if self.has_met(goal, content) && self.journal.classes.insert(content.classes.name(class).to_owned()) {
                news.push(News::Class(class));
            }
        }
        for id in self.loadout(content).synergies(content) {
            let is_new = self.journal.synergies.insert(content.level_up.synergies.name(id).to_owned());
            news.extend(is_new.then_some(News::Synergy(id)));
        }
        let (paid, caught) = (self.journal.species_paid, self.count(Counter::Species, content));
        for (index, reward) in content.bestiary.rewards.iter().enumerate() {
            if reward.caught > paid && reward.caught <= caught {
                self.gain_shards(reward.shards);
                news.push(News::Reward(index));
            }
        }
        self.journal.species_paid = paid.max(caught);
        for id in content.achievements.ids() {
            let achievement = &content.achievements[id];
            if self.has_met(achievement.goal, content)
                && self.journal.achievements.insert(content.achievements.name(id).to_owned())
            {
                self.gain_shards(achievement.shards);
                self.gold = self.gold.saturating_add(achievement.gold);
                news.push(News::Achievement(id));
            }
        }
        news
    }

    pub(super) fn bring_beasts(&self, loadout: &mut Loadout, content: &Content) {
        let caught = self.journal.caught(content);
        let chosen = self.journal.summon.as_ref().and_then(|name| content.bestiary.beasts.find(name));
        loadout.summon = chosen.filter(|beast| caught.contains(beast));
        loadout.caught = self.guide.is_open(Service::Bestiary, content).then_some(caught);
    }
}
