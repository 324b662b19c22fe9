//! The queue of hits, actions and triggers. `resolve` carries it out.

pub(super) mod resolve;

use std::collections::VecDeque;

use bevy::prelude::{Resource, Vec2, World};

use super::event::Events;
use super::{Blow, Event, Party, StageSetup};
use crate::content::{Actions, Moment, StageAction, Ticks, seconds};

/// Areas nested in areas multiply. Past this many jobs in a tick, the rest are dropped.
const MOST_JOBS: usize = 2048;
const MOST_ON_THE_STAGE: usize = 512;

pub fn plugin(world: &mut World, setup: &StageSetup) {
    world.insert_resource(EffectQueue {
        jobs: VecDeque::with_capacity(setup.room_for(MOST_JOBS)),
        on_the_stage: Vec::with_capacity(MOST_ON_THE_STAGE),
    });
}

/// Where, and on whom, an action works.
#[derive(Clone, Copy, Debug, Default)]
pub struct EffectContext {
    pub at: Vec2,
    pub towards: Vec2,
    pub target: Option<usize>,
    /// Multiplies damage, healing and time.
    pub power: f32,
    /// How many triggers led here.
    pub depth: u32,
    pub source: Source,
    /// The player whose build it goes by, and whom it heals.
    pub seat: usize,
}

/// What a kill is put down to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Source {
    #[default]
    Other,
    Weapon,
    Skill,
    Soul,
    Summon,
}

impl EffectContext {
    pub fn at(at: Vec2) -> Self {
        Self { at, towards: Vec2::ZERO, target: None, power: 1.0, depth: 0, source: Source::Other, seat: 0 }
    }
}

/// A hit, a list of actions or a trigger's moment, waiting in the [`EffectQueue`].
pub enum EffectJob {
    Act(Actions),
    Strike { multiplier: f32, blow: Blow },
    WeaponHit { multiplier: f32 },
    Trigger(Moment),
}

/// The jobs that systems have queued on this tick, to be resolved in order.
#[derive(Resource)]
pub struct EffectQueue {
    jobs: VecDeque<(EffectJob, EffectContext)>,
    /// What those have asked of gates, groups and the like.
    pub(super) on_the_stage: Vec<StageAction>,
}

impl EffectQueue {
    fn push(&mut self, job: (EffectJob, EffectContext)) {
        if self.jobs.len() < MOST_JOBS {
            self.jobs.push_back(job);
        }
    }

    fn ask_of_the_stage(&mut self, action: StageAction) {
        if self.on_the_stage.len() < MOST_ON_THE_STAGE {
            self.on_the_stage.push(action);
        }
    }

    pub fn act(&mut self, actions: Actions, context: EffectContext) {
        self.push((EffectJob::Act(actions), context));
    }

    pub fn strike(&mut self, multiplier: f32, blow: Blow, context: EffectContext) {
        self.push((EffectJob::Strike { multiplier, blow }, context));
    }

    pub fn shoot(&mut self, multiplier: f32, by_weapon: bool, context: EffectContext) {
        self.push((
            if by_weapon {
                EffectJob::WeaponHit { multiplier }
            } else {
                EffectJob::Strike { multiplier, blow: Blow::Plain }
            },
            context,
        ));
    }

    pub fn trigger(&mut self, moment: Moment, context: EffectContext) {
        self.push((EffectJob::Trigger(moment), context));
    }

    /// Reports time that was gained outside the queue. The job is left out if no trigger waits for it.
    pub fn gained_time(&mut self, gained: Ticks, at: Vec2, party: Party, events: &mut Events) {
        if gained == 0 {
            return;
        }
        events.say(Event::GainedTime { seconds: seconds(gained), at });
        for player in
            party.up().filter(|it| it.build.triggers.iter().any(|(trigger, _)| trigger.on == Moment::GainTime))
        {
            self.trigger(Moment::GainTime, player.context());
        }
    }

    /// For a moment that comes to all the players at once.
    pub fn happened(&mut self, moment: Moment, party: Party) {
        party.up().for_each(|player| self.trigger(moment, player.context()));
    }
}
