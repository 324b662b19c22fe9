//! The time that a hit knocks out of the clock, which lies on the floor for a moment to be snatched back.

use bevy::prelude::{Component, Res, ResMut, Vec2, World};

use crate::content::{Ticks, seconds};
use crate::sim::event::Events;
use crate::sim::pool::{self, Pool};
use crate::sim::{Body, Clock, Event, Footing, Players, Quest, StageSetup, with_seats};

/// From the way that the blow was going, in radians. They fall to its sides, since the player is knocked along it.
const DIRECTIONS: [f32; 4] = [1.0, -1.0, 1.9, -1.9];
const HITS_AT_ONCE: usize = 4;
const THROWN_TILES_PER_S: f32 = 19.0;
const SPEED_KEPT_EACH_TICK: f32 = 0.88;
const DRIFT_TILES_PER_S: f32 = 5.0;
/// They are seen to scatter before they can be taken.
const SETTLING: Ticks = 14;

pub fn plugin(world: &mut World, _: &StageSetup) {
    pool::spawn(world, std::iter::repeat_n(Grain::default(), DIRECTIONS.len() * HITS_AT_ONCE));
}

/// A slot for a part of the time that a hit took.
#[derive(Component, Clone, Debug, Default)]
#[non_exhaustive]
pub struct Grain {
    /// Zero while the slot is free.
    pub worth: Ticks,
    pub body: Body,
    pub age: Ticks,
    velocity: Vec2,
}

pub fn knock_out(
    (setup, players, quest): (Res<StageSetup>, Players, Res<Quest>),
    mut clock: ResMut<Clock>,
    mut grains: Pool<Grain>,
    mut events: ResMut<Events>,
) {
    let Some(rules) = setup.rules().grains.as_ref().filter(|_| !quest.boss_is_entering) else { return };
    for player in players.party().up() {
        // A fall costs time enough, and its grains would be out of reach.
        let blow = |(seat, event)| match event {
            Event::Hurt { towards, .. } if seat == player.seat && player.falling == 0 => Some(towards),
            _ => None,
        };
        let Some(towards) = with_seats(events.0.iter().copied()).find_map(blow) else { continue };
        let lost = clock.lose(rules.lost);
        if lost == 0 {
            continue;
        }
        events.say(Event::LostTime { seconds: seconds(lost), at: player.body.at });
        let free = grains.all_mut().iter_mut().filter(|grain| grain.worth == 0);
        for ((index, angle), grain) in (0..).zip(DIRECTIONS).zip(free) {
            *grain = Grain {
                worth: (lost + index) / DIRECTIONS.len() as u32,
                body: Body::new(player.body.at, 0.3),
                age: 0,
                velocity: Vec2::from_angle(angle).rotate(towards) * THROWN_TILES_PER_S,
            };
        }
    }
}

pub fn snatch(
    (setup, players, quest, footing): (Res<StageSetup>, Players, Res<Quest>, Res<Footing>),
    mut clock: ResMut<Clock>,
    mut grains: Pool<Grain>,
    mut events: ResMut<Events>,
) {
    let Some(rules) = &setup.rules().grains else { return };
    for grain in grains.all_mut().iter_mut().filter(|grain| grain.worth > 0) {
        grain.age += u32::from(!quest.boss_is_entering);
        grain.velocity *= SPEED_KEPT_EACH_TICK;
        grain.body.travel(setup.walls(), grain.velocity + footing.shores.drift(grain.body.at) * DRIFT_TILES_PER_S);
        let is_in_reach = players.party().present().any(|player| grain.body.at.distance(player.body.at) < rules.reach);
        if grain.age > SETTLING && is_in_reach {
            let regained = clock.give_back(std::mem::take(&mut grain.worth), &setup);
            events.say(Event::Snatched { seconds: seconds(regained), at: grain.body.at });
        } else if grain.age >= rules.lasts {
            grain.worth = 0;
        }
    }
}
