//! Blows on the ground, each marked before it falls; and the leaps that end in one.

use bevy::prelude::{Res, ResMut, Resource, Vec2, World};

use crate::content::{Strikes, Ticks, seconds};
use crate::sim::event::Events;
use crate::sim::player::hurt::{Harm, IncomingHit};
use crate::sim::pool::Pool;
use crate::sim::{Event, Monster, Players, Quest, StageSetup};

const MOST: usize = 48;

pub fn plugin(world: &mut World, _: &StageSetup) {
    world.insert_resource(PendingStrikes(Vec::with_capacity(MOST)));
}

#[derive(Resource)]
pub struct PendingStrikes(pub Vec<Strike>);

/// A blow that is about to fall.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Strike {
    pub at: Vec2,
    /// Where whoever aimed it stood, and that one's slot.
    pub from: Vec2,
    pub monster: usize,
    pub left: Ticks,
    pub kind: Strikes,
}

pub fn fall(
    (setup, quest): (Res<StageSetup>, Res<Quest>),
    (mut monsters, mut players): (Pool<Monster>, Players),
    mut pending: ResMut<PendingStrikes>,
    mut events: ResMut<Events>,
) {
    let is_over = quest.boss_is_entering;
    monsters.for_each(|slot, monster| {
        monster.leap =
            monster.leap.and_then(|(to, left)| Some((to, left.checked_sub(1).filter(|&left| left > 0 && !is_over)?)));
        let Some((age, pattern)) = monster.attack.map(|it| (it.age, &setup.content.patterns[it.pattern])) else {
            return;
        };
        let (Some(kind), Some(active)) = (pattern.strikes, age.checked_sub(pattern.telegraph)) else { return };
        if active % kind.every == 0 && active / kind.every < kind.count && pending.0.len() < MOST {
            let body = players[monster.target].body;
            let here = body.at;
            let ahead = here + body.tiles_per_s().clamp_length_max(10.0) * seconds(kind.warning) * kind.lead;
            let at = here.lerp(ahead, setup.walls().cast(here, ahead).map_or(1.0, |(along, _)| along * 0.9));
            pending.0.push(Strike { at, from: monster.body.at, monster: slot, left: kind.warning, kind });
            monster.leap = kind.leaps.then_some((at, kind.warning));
        }
    });
    pending.0.retain_mut(|Strike { at, monster, left, kind, .. }| {
        *left -= 1;
        if *left == 0 {
            events.say(Event::Burst { at: *at, radius: kind.radius, look: Some(kind.look), sound: kind.sound });
            for player in players.up_mut().filter(|it| at.distance(it.body.at) < kind.radius && it.can_be_hit()) {
                let towards = (player.body.at - *at).normalize_or(Vec2::X);
                player.blow = Some(IncomingHit { from: Harm::Monster(*monster), multiplier: kind.damage, towards });
            }
        }
        *left > 0 && !is_over
    });
}
