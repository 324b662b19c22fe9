//! A run's way through the twelve stages: where it is, what its doors have given, and the loop after the ending.

use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};

use super::{Character, Journey, Learnt, Loadout, Report, Venture};
use crate::content::{Content, Counter, Destination, Id, LAST_RUN, Twist};
use crate::map::{Stream, dice};

/// Of the loop. No play comes near it, but a save can be edited.
pub(super) const MOST_LAPS: u32 = 99;

/// One stage of a run that takes the routes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Leg {
    pub place: Id<Destination>,
    pub twist: Option<Id<Twist>>,
    /// How often the run has been round already.
    pub lap: u32,
}

/// A [`Leg`] as a [`Journey`] keeps it, with what came before.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct RouteProgress {
    pub place: String,
    pub twist: Option<String>,
    pub lap: u32,
    /// In earlier laps.
    pub cleared_before: u32,
    /// The places of this lap that she has cleared, in order.
    pub behind: Vec<String>,
    /// Of this camp's stock, from which she may have one of each.
    pub has_bought_weapon: bool,
    pub has_bought_boon: bool,
    /// Her skills as the run ended, which the loop gives back.
    pub last_skills: Vec<Learnt>,
}

/// Each lap of a run has maps of its own.
fn seed_of_lap(seed: u64, lap: u32) -> u64 {
    seed ^ u64::from(lap) << 32
}

impl Leg {
    pub fn new(place: Id<Destination>, twist: Option<Id<Twist>>, lap: u32) -> Self {
        Self { place, twist, lap }
    }

    /// The seed picks among the first stages that are open. `None` if the rules have no routes.
    pub fn first(seed: u64, run: u32, lap: u32, content: &Content) -> Option<Self> {
        let dice = &mut dice(seed_of_lap(seed, lap), Stream::Routes);
        Some(Self::new(content.rules.routes.places_at(1, run).choose(dice)?, None, lap))
    }
}

impl RouteProgress {
    /// A place from a pack that is gone gives way to another of the same step.
    pub(super) fn leg(&self, step: u32, content: &Content) -> Option<Leg> {
        let routes = &content.rules.routes;
        let own = routes.places.find(&self.place).filter(|&place| routes.places[place].number == step);
        let twist = self.twist.as_ref().and_then(|name| content.rules.twists.find(name));
        Some(Leg::new(own.or_else(|| routes.places_at(step, LAST_RUN).next())?, twist, self.lap.min(MOST_LAPS)))
    }

    pub(super) fn follow(&mut self, leg: Leg, content: &Content) {
        let place = content.rules.routes.places.name(leg.place);
        if self.place != place {
            self.behind
                .extend(Some(std::mem::replace(&mut self.place, place.to_owned())).filter(|name| !name.is_empty()));
            (self.has_bought_weapon, self.has_bought_boon) = (false, false);
        }
        (self.twist, self.lap) = (leg.twist.map(|twist| content.rules.twists.name(twist).to_owned()), leg.lap);
    }
}

impl Loadout {
    /// For a run with no character.
    pub fn setting_out(self, seed: u64, content: &Content) -> Self {
        Self { leg: Leg::first(seed, self.run, 0, content), ..self }
    }

    pub(crate) fn seed_of_lap(&self, seed: u64) -> u64 {
        seed_of_lap(seed, self.leg.map_or(0, |leg| leg.lap))
    }
}

impl Journey {
    pub fn lap(&self) -> u32 {
        self.route.as_ref().map_or(0, |route| route.lap)
    }
}

impl Character {
    /// The number of the run that she is on, or will take next. What is open to her goes by it.
    pub fn run_number(&self, content: &Content) -> u32 {
        self.count(Counter::Runs, content).saturating_add(1).max(self.journal.opened_to_run).min(LAST_RUN)
    }

    /// Has the run that she has just departed on take the routes, if the rules have any.
    pub fn take_the_routes(&mut self, content: &Content) {
        self.begin_lap(0, content);
    }

    fn begin_lap(&mut self, lap: u32, content: &Content) {
        let number = self.run_number(content);
        if let Some(run) = &mut self.run
            && let Some(leg) = Leg::first(run.seed, number, lap, content)
        {
            run.route.insert(RouteProgress::default()).follow(leg, content);
        }
    }

    /// After the ending: the same build from the first stage again, with all that the run has won already safe.
    pub fn fly_on(&mut self, report: &Report, content: &Content) -> bool {
        let Some(last) = report.open_loop(content).filter(|_| self.run.is_none()) else { return false };
        let Some(route) = &last.route else { return false };
        self.skills.clone_from(&route.last_skills);
        self.depart(report.dungeon, last.seed, 1, content);
        self.run = self.run.take().map(|fresh| Journey {
            score: last.score,
            retries: last.retries,
            xp: last.xp,
            boons: last.boons.clone(),
            revived: last.revived,
            sand: last.sand,
            bought_boons: last.bought_boons,
            gifts: last.gifts,
            lent_weapon: last.lent_weapon.clone(),
            spare_weapon: last.spare_weapon.clone(),
            was_gentle: last.was_gentle,
            was_co_op: last.was_co_op,
            ..fresh
        });
        self.begin_lap(route.lap + 1, content);
        if let Some(next) = self.run.as_mut().and_then(|run| run.route.as_mut()) {
            next.cleared_before = route.cleared_before + last.times.len() as u32;
        }
        self.health = self.most_health(content);
        true
    }
}

impl Report {
    /// The run, if it reached the ending and may go round again.
    pub fn open_loop(&self, content: &Content) -> Option<&Journey> {
        let (Venture::Run { journey, .. }, routes) = (&self.venture, &content.rules.routes) else { return None };
        let is_at_end = !journey.entered
            && journey.times.len() as u32 >= journey.stage
            && routes.places_at(journey.stage + 1, LAST_RUN).next().is_none();
        (routes.has_loop && is_at_end && journey.route.as_ref()?.lap < MOST_LAPS).then_some(journey)
    }
}
