//! Two characters on one run. The host leads it. Her partner has a [`Journey`] of her own that keeps step with the
//! host's, so her gains come by the same rules as when she is alone.

use serde::{Deserialize, Serialize};

use super::{CampaignProgress, Character, Journey, Loadout};
use crate::content::{Content, Counter, Id, Vow};

/// Who has the second seat, as the host's run remembers it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Seating {
    Guest,
    Bot,
    /// By the id of her save.
    Character(String),
}

/// What the host chose at the gate. It holds for her partner too, in place of the partner's own choices.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HostTerms {
    pub vow: String,
    pub hard_planets: bool,
    pub curses: Vec<String>,
}

impl HostTerms {
    fn of(loadout: &Loadout, content: &Content) -> Self {
        Self {
            vow: content.rules.vows.name(loadout.vow).to_owned(),
            hard_planets: loadout.hard_planets,
            curses: loadout.curses.iter().map(|&curse| content.curses.name(curse).to_owned()).collect(),
        }
    }

    pub(super) fn impose(&self, loadout: &mut Loadout, content: &Content) {
        let is_borne = |&curse: &_| self.curses.iter().any(|name| name == content.curses.name(curse));
        loadout.curses = content.curses.ids().filter(is_borne).collect();
        (loadout.vow, loadout.hard_planets) =
            (content.rules.vows.find(&self.vow).unwrap_or_default(), self.hard_planets);
    }
}

/// Two who have taken the same number of boons are still offered different ones.
pub(crate) fn seed_of_seat(seed: u64, seat: usize) -> u64 {
    seed ^ (seat as u64) << 52
}

impl Loadout {
    /// As a partner's: all that is of the run, and not of the player, is the host's.
    pub fn beside(&self, host: &Self) -> Self {
        let Self { dungeon, vow, hard_planets, leg, cleared, sand, gentle_clock, .. } = *host;
        Self {
            dungeon,
            vow,
            hard_planets,
            leg,
            cleared,
            sand,
            gentle_clock,
            curses: host.curses.clone(),
            ..self.clone()
        }
    }
}

impl Journey {
    pub fn seed_of_offers(&self) -> u64 {
        seed_of_seat(self.seed, self.host_terms.is_some().into())
    }
}

impl Character {
    /// The one that she is bound by now.
    pub fn vow(&self, content: &Content) -> Id<Vow> {
        match self.run.as_ref().and_then(|run| run.host_terms.as_ref()) {
            Some(terms) => content.rules.vows.find(&terms.vow).unwrap_or_default(),
            None => self.painter.vow(content),
        }
    }

    /// A partner with no save of her own, who has the same class, gear and upgrades.
    pub fn guest(&self, name: &str, content: &Content) -> Self {
        let loadout = Loadout { health: 1.0, ..self.loadout(content) };
        let mut guest = Self::with_loadout(&loadout, self.luck.rotate_left(16), content);
        // The same things are open to her.
        (guest.name, guest.guide, guest.wins) = (name.to_owned(), self.guide.clone(), self.wins.clone());
        guest.journal.raise(Counter::Runs, self.count(Counter::Runs, content));
        guest.journal.opened_to_run = 0;
        guest
    }

    /// She is in the village, or was already the host's partner and has not gone on without her.
    pub fn is_free_to_join(&self, host: &Self) -> bool {
        let place = |run: &Journey| (run.seed, run.stage, run.arena, run.lap(), run.campaign.clone().map(|it| it.key));
        self.run.as_ref().is_none_or(|own| own.host_terms.is_some() && Some(place(own)) == host.run.as_ref().map(place))
    }

    /// Brings her to where the host is, between stages.
    pub fn keep_up_with(&mut self, host: &Self, content: &Content) {
        let Some(led) = &host.run else { return self.part_from_run() };
        let loadout = host.loadout(content);
        let has_missed_stages = self.run.as_ref().is_none_or(|own| own.stage != led.stage);
        if self.run.is_none() {
            self.fall_in(led, &loadout, content);
        }
        let Some(own) = &mut self.run else { return };
        if has_missed_stages {
            // She gets the picks that she has missed, and nothing that has already been paid.
            (own.xp, own.stage_shards) = (own.xp.max(led.xp), led.stage_shards);
            own.reward = own.reward.or(led.reward.map(|_| 0));
        }
        (own.stage, own.entered, own.retries, own.sand) = (led.stage, led.entered, led.retries, led.sand);
        (own.times, own.was_gentle, own.was_co_op) = (led.times.clone(), led.was_gentle, true);
        own.host_terms = Some(HostTerms::of(&loadout, content));
        if let Some((led, leg)) = led.route.as_ref().zip(loadout.leg) {
            let route = own.route.get_or_insert_default();
            route.follow(leg, content);
            route.cleared_before = led.cleared_before;
        }
        own.campaign.iter_mut().zip(&led.campaign).for_each(|(own, led)| own.has_chosen = led.has_chosen);
    }

    fn fall_in(&mut self, led: &Journey, loadout: &Loadout, content: &Content) {
        self.depart(loadout.dungeon, led.seed, led.stage, content);
        self.run.iter_mut().for_each(|own| (own.arena, own.is_newcomer) = (led.arena, true));
        if let Some(progress) = &led.campaign {
            let kit = progress.kit.as_ref().and_then(|kit| kit.resolve(content));
            self.take_up_campaign(CampaignProgress { own_skills: Vec::new(), ..progress.clone() }, kit, content);
        }
    }

    /// A partner goes home alone, with all that she has banked. It is no defeat, and counts as no run.
    pub fn part_from_run(&mut self) {
        let has_fought = |run: &Journey| run.entered && !run.is_newcomer || !run.clocks.is_empty();
        let has_kit = |run: &Journey| run.campaign.as_ref().is_some_and(|progress| progress.kit.is_some());
        if let Some(run) = self.run.take().filter(|run| has_fought(run) || has_kit(run)) {
            self.hand_in(&run);
        }
    }
}
