//! Leaving by the gate and coming back: runs, expeditions, rewards and levels.

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::character::{MOST_COUNTED, easiest_from};
use super::{
    Answer, CampaignProgress, Character, ClockTrace, HostTerms, RouteProgress, Run, Seating, TOP_LEVEL, Tally,
};
use crate::content::{Boon, Content, Counter, Dungeon, Id, Ticks};
use crate::map::{Dice, Stream, dice};

/// A character's run, as it stands at a camp.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Journey {
    pub dungeon: String,
    pub seed: u64,
    /// The stage to play next.
    pub stage: u32,
    /// The character has gone into it, so going in again is a retry.
    pub entered: bool,
    pub retries: u32,
    pub score: u32,
    /// Picked up so far. It is already in the character's purse.
    pub gold: u32,
    /// Of each stage played.
    pub times: Vec<Ticks>,
    pub health_before: u32,
    pub gold_before: u32,
    pub level_before: Option<u32>,
    /// Paid when the dungeon was cleared. Nothing takes it back.
    pub reward: Option<u32>,
    /// Drawn so far.
    #[serde(default)]
    pub stars: u32,
    /// Its stages are the arena's waves.
    #[serde(default)]
    pub arena: bool,
    #[serde(default)]
    pub xp: u32,
    #[serde(default)]
    pub boons: Vec<String>,
    #[serde(default)]
    pub revived: u32,
    /// Earned so far. They are already the character's.
    #[serde(default)]
    pub shards: u32,
    /// The most that a try at this stage has paid, apart from those for new species.
    #[serde(default)]
    pub stage_shards: u32,
    #[serde(default)]
    pub sand: Ticks,
    #[serde(default)]
    pub bought_boons: u32,
    #[serde(default)]
    pub new_offers: u32,
    /// From a bargain. It is used in place of the character's own.
    #[serde(default)]
    pub lent_weapon: Option<String>,
    /// Of each stage played.
    #[serde(default)]
    pub clocks: Vec<ClockTrace>,
    #[serde(default)]
    pub was_gentle: bool,
    /// Of this run's gold, what went to pay an earlier defeat's debt.
    #[serde(default)]
    pub repaid: u32,
    /// If set, `stage` is a number of that campaign's pack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub campaign: Option<CampaignProgress>,
    /// Without it, a run takes the stock stages in order.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub route: Option<RouteProgress>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spare_weapon: Option<String>,
    /// A partner who has joined, and has yet to go into a stage.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_newcomer: bool,
    #[serde(default)]
    pub gifts: u32,
    /// The name of a [`Family`](crate::content::Family).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub promised: Option<String>,
    /// A stage of it was played by two, so its score is kept apart.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_co_op: bool,
    /// Who had the second seat when it was saved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partner: Option<Seating>,
    /// The guest or the bot who has been on it, and has no save of her own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guest: Option<Box<Character>>,
    /// Set if the run is another's, and she has joined it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub host_terms: Option<HostTerms>,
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

/// What a [`Report`] is about: a run that was played, or an expedition that dice settled.
#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "there is one at a time, and its shape is released")]
pub enum Venture {
    Run { journey: Journey, gold_lost: u32, cast_out: bool },
    Expedition,
}

impl Character {
    pub fn depart(&mut self, dungeon: Id<Dungeon>, seed: u64, stage: u32, content: &Content) {
        let dungeon = content.rules.dungeons.name(dungeon).to_owned();
        self.run = Some(Journey {
            dungeon,
            seed,
            stage,
            health_before: self.health_now(content),
            gold_before: self.gold,
            level_before: Some(self.level),
            ..Journey::default()
        });
        self.recover_to(content.town.least_health, content);
    }

    pub fn enter_arena(&mut self, seed: u64, wave: u32, content: &Content) {
        self.depart(Id::default(), seed, wave, content);
        self.run.iter_mut().for_each(|run| run.arena = true);
    }

    pub fn boons_on_offer(&self, content: &Content) -> Vec<Id<Boon>> {
        self.run
            .as_ref()
            .map(|run| self.loadout(content).boons_on_offer(run.seed_of_offers(), content))
            .unwrap_or_default()
    }

    pub(super) fn take_boon(&mut self, index: usize, content: &Content) -> Answer {
        let (offer, most) = (self.boons_on_offer(content), self.most_health(content));
        let Some((&boon, run)) = offer.get(index).zip(self.run.as_mut()) else { return Answer::CannotDoThat };
        run.boons.push(content.level_up.boons.name(boon).to_owned());
        (run.new_offers, run.promised) = (0, None);
        self.journal.raise(Counter::MostBoons, run.boons.len() as u32);
        self.health = self.health.saturating_add(self.most_health(content).saturating_sub(most));
        Answer::Blessed
    }

    fn recover_to(&mut self, share: f64, content: &Content) {
        self.health = self.health.max((f64::from(self.most_health(content)) * share).round() as u32);
    }

    /// The character has gone into a stage, and her vow allows no further try at it.
    pub fn is_out_of_retries(&self, content: &Content) -> bool {
        self.run.as_ref().is_some_and(|run| run.entered) && self.retries_left(content) == Some(0)
    }

    /// `None` if the character is not on a run, or is out of retries.
    pub fn enter_stage(&mut self, content: &Content) -> Option<Run> {
        let loadout = self.loadout(content);
        let may = !self.is_out_of_retries(content);
        let journey = self.run.as_mut().filter(|_| may)?;
        journey.retries = journey.retries.saturating_add(std::mem::replace(&mut journey.entered, true).into());
        let Journey { seed, stage, score, gold, retries, was_gentle, was_co_op, .. } = *journey;
        Some(Run {
            seed,
            stage,
            loadout,
            score,
            gold,
            retries,
            played: journey.times.iter().fold(0, |sum, &time| time.saturating_add(sum)),
            clocks: journey.clocks.clone(),
            was_gentle,
            was_co_op,
            partner: None,
            is_for_one: false,
            campaign: journey.campaign.as_ref().map(|progress| progress.key.clone()),
        })
    }

    /// Banks a cleared stage, and the reward if it ends the dungeon. If no stage is next, the run is over.
    pub fn clear_stage(&mut self, tally: &Tally, next: Option<u32>, content: &Content) -> Option<Report> {
        self.bank(tally, content);
        self.write_up_clear(tally);
        let mut journey = self.run.clone()?;
        if let Some(progress) = &mut journey.campaign {
            progress.has_chosen = false;
            if next.is_none() {
                let dungeon = content.rules.dungeons.find(&journey.dungeon).unwrap_or_default();
                journey.reward = Some(self.reward(dungeon, self.bonus(content), content));
            }
        } else {
            self.bank_progress(&mut journey, tally, next, content);
        }
        self.run = Some(Journey { stage: next.unwrap_or(journey.stage), entered: false, stage_shards: 0, ..journey });
        self.repay_debt();
        if next.is_none() {
            return self.give_up(None, content);
        }
        self.recover_to(content.rules.player.least_starting_health, content);
        self.open_a_place(content);
        None
    }

    /// What only the game's own stages and waves count towards: records, memories, wins and expeditions.
    fn bank_progress(&mut self, journey: &mut Journey, tally: &Tally, next: Option<u32>, content: &Content) {
        if let Some(route) = &mut journey.route {
            route.behind.extend(next.is_none().then(|| route.place.clone()));
            self.journal.places.extend(route.behind.iter().cloned());
            self.journal.raise(Counter::Laps, if next.is_none() { route.lap } else { 0 });
        }
        self.journal.raise(if journey.arena { Counter::BestWave } else { Counter::BestStage }, journey.stage);
        if journey.arena {
            let prize = (f64::from(tally.prize) * self.bonus(content)).round() as u32;
            (self.gold, journey.reward) =
                (self.gold.saturating_add(prize), Some(journey.reward.unwrap_or(0).saturating_add(prize)));
        } else {
            self.painter.memories = self.painter.memories.saturating_add(content.gallery.memories_for(journey.stage));
        }
        if journey.reward.is_none() && (next.is_none() || journey.stage >= content.town.dungeon_ends) {
            self.journal.raise(Counter::MostCurses, self.loadout(content).curses.len() as u32);
            let dungeon = content.rules.dungeons.find(&journey.dungeon).unwrap_or_default();
            journey.reward = Some(self.reward(dungeon, self.bonus(content), content));
            for counts in [&mut self.wins, &mut self.expeditions] {
                let count = counts.entry(content.rules.dungeons.name(dungeon).to_owned()).or_default();
                *count = (*count + 1).min(MOST_COUNTED);
            }
        }
    }

    fn bonus(&self, content: &Content) -> f64 {
        content.rules.vows[self.vow(content)].bonus.into()
    }

    fn bank(&mut self, tally: &Tally, content: &Content) {
        self.write_up(tally, content);
        let gold = (f64::from(tally.gold) * self.bonus(content)).round() as u32;
        let Some(journey) = &mut self.run else { return };
        journey.score = journey.score.saturating_add(tally.score);
        journey.gold = journey.gold.saturating_add(gold);
        journey.stars = journey.stars.saturating_add(tally.stars);
        journey.times.push(tally.played);
        self.journal.add(Counter::GoldFound, gold);
        self.journal.raise(
            Counter::BestScore,
            if journey.campaign.is_none() && !journey.was_co_op { journey.score } else { 0 },
        );
        self.gold = self.gold.saturating_add(gold);
    }

    /// Only from what this run has earned, so that selling gear or coming home never makes gold vanish.
    fn repay_debt(&mut self) {
        let Some(run) = &mut self.run else { return };
        let earned = run.gold.saturating_add(run.reward.unwrap_or(0)).saturating_sub(run.repaid);
        let paid = self.debt.min(earned).min(self.gold);
        self.debt -= paid;
        self.gold -= paid;
        run.repaid += paid;
    }

    /// Whether ending the run now would be free: the character is at a camp, with the dungeon or a wave behind her.
    pub fn may_retire(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.reward.is_some() && !run.entered)
    }

    /// Ends the run: in a stage, with its tally, or from a camp. Unless the character may retire, that is a defeat.
    pub fn give_up(&mut self, tally: Option<&Tally>, content: &Content) -> Option<Report> {
        tally.into_iter().for_each(|tally| self.bank(tally, content));
        let keeps = if self.may_retire() { 1.0 } else { content.town.defeat_keeps };
        let cast_out = self.is_out_of_retries(content);
        self.repay_debt();
        let mut journey = self.run.take()?;
        journey.route.iter_mut().for_each(|route| route.last_skills.clone_from(&self.skills));
        let forfeit = journey.gold - (f64::from(journey.gold) * keeps) as u32;
        let gold_lost = forfeit.min(self.gold);
        self.gold -= gold_lost;
        if content.town.defeat_leaves_debt {
            self.debt = self.debt.saturating_add(forfeit - gold_lost);
        }
        self.hand_in(&journey);
        self.health = self.health_now(content);
        self.journal.add(Counter::Runs, 1);
        self.open_a_place(content);
        self.painter.times_cast_out = self.painter.times_cast_out.saturating_add(cast_out.into());
        Some(Report {
            dungeon: content.rules.dungeons.find(&journey.dungeon).unwrap_or_default(),
            cleared: journey.reward.is_some() && !(journey.arena && journey.entered),
            reward: journey.reward.unwrap_or(0),
            health: [journey.health_before, self.health],
            gold: [journey.gold_before, self.gold],
            level: [journey.level_before.unwrap_or(self.level), self.level],
            venture: Venture::Run { journey, gold_lost, cast_out },
        })
    }

    /// `None` if the character has earned no expedition that goes so deep.
    pub fn send_expedition(&mut self, dungeon: Id<Dungeon>, content: &Content) -> Option<Report> {
        *self.expeditions.get_mut(easiest_from(&self.expeditions, dungeon, content)?)? -= 1;
        let health = self.health_now(content);
        let gold = self.gold;
        let level = self.level;
        let mut dice = self.roll();
        self.journal.add(Counter::Expeditions, 1);
        let margin = self.stats(content).defence - content.rules.dungeons[dungeon].defence;
        let cleared = margin >= 0.0 || !dice.random_bool(content.town.expedition_fails);
        let cost = (dice.random_range(content.town.expedition_cost.clone()) as f32 - margin).round() as u32;
        self.health = if cleared { health.saturating_sub(cost) } else { health / 2 }.max(1);
        let reward = if cleared { self.reward(dungeon, 1.0, content) } else { 0 };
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
    fn reward(&mut self, dungeon: Id<Dungeon>, bonus: f64, content: &Content) -> u32 {
        let attack = f64::from(self.stats(content).attack);
        let percent = 100.0 + self.roll().random_range(attack..=2.0 * attack);
        let reward = (f64::from(content.rules.dungeons[dungeon].reward) * bonus * percent / 100.0).round() as u32;
        self.gold = self.gold.saturating_add(reward);
        self.clears = (self.clears + 1).min(MOST_COUNTED);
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
