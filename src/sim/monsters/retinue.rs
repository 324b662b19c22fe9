//! Those who fight with a boss: its partner, the parts that ward it, and what it splits into.

use std::f32::consts::TAU;

use bevy::prelude::{Res, ResMut, Vec2};

use crate::content::{Comes, Follower, TICK_SECONDS};
use crate::sim::event::Events;
use crate::sim::pool::Pool;
use crate::sim::{Body, Clock, Event, Life, Monster, Players, Quest, StageSetup};

const ORBIT_RADIANS_PER_S: f32 = 1.1;
/// How far beyond the boss's edge one that walks enters.
const ENTERS_BEYOND: f32 = 1.6;
const FIRST_REST_TICKS: f32 = 50.0;

impl Monster {
    pub fn follower(&self, setup: &StageSetup) -> Option<Follower> {
        setup.entry(self).follower
    }

    /// The boss's fight is not won while it lives.
    pub fn is_vital(&self, setup: &StageSetup) -> bool {
        self.is_boss() || self.follower(setup).is_some_and(|follower| follower.is_vital)
    }

    /// Vital, and either alive or still to come.
    pub(super) fn holds_out(&self, setup: &StageSetup) -> bool {
        self.is_vital(setup) && !matches!(self.life, Life::Dead { .. })
    }
}

/// Of the boss and all that are vital with it: what they have, and the most.
pub fn health(monsters: &[Monster], setup: &StageSetup) -> (f32, f32) {
    // The retinue's slots are just before the boss's.
    let vital = monsters.iter().rev().take(setup.stage.retinue.len() + 1).filter(|monster| monster.is_vital(setup));
    vital.fold((0.0, 0.0), |(hp, most), monster| (hp + monster.hp, most + monster.most_hp))
}

pub fn has_retinue(setup: Res<StageSetup>) -> bool {
    !setup.stage.retinue.is_empty()
}

pub fn follow(
    (setup, clock, quest, players): (Res<StageSetup>, Res<Clock>, Res<Quest>, Players),
    mut monsters: Pool<Monster>,
    mut events: ResMut<Events>,
) {
    let Some((boss, others)) = monsters.all_mut().split_last_mut() else { return };
    let count = setup.stage.retinue.len();
    let has_landed = events.0.contains(&Event::BossLanded);
    let is_enraged = events.0.contains(&Event::BossEnraged);
    for (index, monster) in others.iter_mut().rev().take(count).enumerate() {
        let Some(follower) = monster.follower(&setup) else { continue };
        let is_due = match follower.comes {
            Comes::Entrance => has_landed,
            Comes::Phases => has_landed || is_enraged && !monster.is_alive(),
            Comes::Death => matches!(boss.life, Life::Dead { .. }) && monster.life == Life::Waiting,
        };
        let turned = if follower.orbit > 0.0 { clock.played as f32 * TICK_SECONDS * ORBIT_RADIANS_PER_S } else { 0.0 };
        let way = Vec2::from_angle(TAU * index as f32 / count as f32 + turned);
        let out = if follower.orbit > 0.0 { follower.orbit } else { boss.body.radius + ENTERS_BEYOND };
        // It keeps to the boss's side of any wall.
        let along = setup.walls().cast(boss.body.at, boss.body.at + way * out).map_or(1.0, |(along, _)| along * 0.8);
        let place = boss.body.at + way * out * along;
        if is_due {
            monster.reset(Life::Alive, place, players.party(), &setup);
            (monster.awake, monster.has_returned) = (true, false);
            monster.rest = FIRST_REST_TICKS * (1.0 + index as f32 / 2.0);
            events.say(Event::Arrived { at: place });
        } else if monster.is_alive() && quest.boss_is_beaten {
            (monster.hp, monster.spent) = (0.0, true);
        } else if monster.is_alive() && follower.orbit > 0.0 && boss.is_alive() {
            monster.body = Body { was: monster.body.was, ..Body::new(place, monster.body.radius) };
        }
    }
}
