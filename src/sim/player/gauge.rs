//! The yin-yang gauge.

use bevy::prelude::{Res, ResMut, Resource, World};

use crate::content::Ticks;
use crate::sim::effects::Source;
use crate::sim::event::Events;
use crate::sim::{Event, Quest, StageSetup};

pub fn plugin(world: &mut World, _: &StageSetup) {
    world.init_resource::<Gauge>();
}

/// The yin-yang gauge, which kills tip until it surges at one end.
#[derive(Resource, Debug, Default)]
pub struct Gauge {
    /// From -1, yin, to 1, yang.
    pub tilt: f32,
    /// What is left of its time at an end.
    pub surging: Ticks,
}

/// An end of the [`Gauge`]. Yin slows hostile bullets and the clock; yang speeds the player's fire.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pole {
    Yin,
    Yang,
}

impl Gauge {
    pub fn surge(&self) -> Option<Pole> {
        (self.surging > 0).then_some(if self.tilt < 0.0 { Pole::Yin } else { Pole::Yang })
    }

    /// What multiplies the speed of hostile bullets and of the clock.
    pub fn pace(&self, setup: &StageSetup) -> f32 {
        if self.surge() == Some(Pole::Yin) { setup.rules().yin_yang.yin_pace } else { 1.0 }
    }

    pub(in crate::sim) fn fire_rate(&self, setup: &StageSetup) -> f32 {
        if self.surge() == Some(Pole::Yang) { setup.rules().yin_yang.yang_fire_rate } else { 1.0 }
    }

    pub(in crate::sim) fn count_kill(&mut self, source: Source, share: f32, setup: &StageSetup, events: &mut Events) {
        let rules = &setup.rules().yin_yang;
        let push = match source {
            _ if self.surging > 0 => return,
            Source::Other => return,
            Source::Weapon => rules.weapon_kill,
            Source::Skill | Source::Soul | Source::Summon => -rules.skill_kill,
        };
        self.tilt = (self.tilt + push * share).clamp(-1.0, 1.0);
        if self.tilt.abs() > 0.999 {
            self.surging = rules.lasts;
            self.surge().into_iter().for_each(|pole| events.say(Event::Surged(pole)));
        }
    }
}

pub fn ebb(quest: Res<Quest>, mut gauge: ResMut<Gauge>) {
    if gauge.surging > 0 && !quest.boss_is_entering {
        gauge.surging -= 1;
        if gauge.surging == 0 {
            gauge.tilt = 0.0;
        }
    }
}
