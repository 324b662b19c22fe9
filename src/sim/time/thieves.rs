//! Monsters whose touch takes seconds. They run with them, and pay back more if they are caught.

use bevy::prelude::{Res, ResMut};

use crate::content::{Theft, seconds};
use crate::sim::event::Events;
use crate::sim::pool::Pool;
use crate::sim::{Clock, Event, Monster, Player, Players, Quest, StageSetup};

/// Beyond its own size. A thief reaches further than a bite, since it does no harm.
const REACH: f32 = 0.45;

impl Monster {
    /// A boss that could run off would end its own fight, so it never steals.
    pub(in crate::sim) fn theft(&self, setup: &StageSetup) -> Option<Theft> {
        setup.behaviour(self).theft.filter(|_| !self.is_boss())
    }

    pub(crate) fn is_thief(&self, setup: &StageSetup) -> bool {
        self.is_alive() && self.theft(setup).is_some()
    }

    pub fn is_fleeing(&self) -> bool {
        self.is_alive() && self.stolen > 0
    }
}

pub fn steal(
    (setup, players, quest): (Res<StageSetup>, Players, Res<Quest>),
    mut clock: ResMut<Clock>,
    mut monsters: Pool<Monster>,
    mut events: ResMut<Events>,
) {
    if !setup.has_thieves() || !clock.started || quest.boss_is_entering {
        return;
    }
    for monster in monsters.all_mut().iter_mut().filter(|monster| monster.is_alive() && !monster.is_frozen()) {
        let Some(theft) = monster.theft(&setup) else { continue };
        let reaches = |player: &Player| {
            player.can_be_hit() && monster.body.passed_within(player.body.at) < monster.body.radius + REACH
        };
        if monster.stolen > 0 {
            monster.fled_for += 1;
            if monster.fled_for >= theft.escapes_after && monster.hp > 0.0 {
                (monster.hp, monster.spent) = (0.0, true);
            }
        } else if players.party().up().any(reaches) {
            monster.stolen = clock.lose(theft.takes);
            if monster.stolen > 0 {
                monster.attack = None;
                events.say(Event::LostTime { seconds: seconds(monster.stolen), at: monster.body.at });
                events.say(Event::Robbed { at: monster.body.at });
            }
        }
    }
}
