//! The player's shots that are no bullets, and strike all along a line at once.

use bevy::prelude::{Res, ResMut, Vec2};

use super::{BulletPools, MOST_ORDERS, VolleyOrder};
use crate::map::{Tile, cell_behind};
use crate::sim::effects::{EffectContext, EffectQueue};
use crate::sim::event::Events;
use crate::sim::pool::Pool;
use crate::sim::{Body, Event, Monster, Owner, StageSetup};

/// Of one order.
const MOST_LINES: u32 = 12;

pub fn cast(
    setup: Res<StageSetup>,
    monsters: Pool<Monster>,
    mut pools: ResMut<BulletPools>,
    mut queue: ResMut<EffectQueue>,
    mut events: ResMut<Events>,
) {
    let (BulletPools { rays, knocks, blocks, .. }, walls) = (&mut *pools, setup.walls());
    for VolleyOrder { owner, shot, cause } in rays.drain(..) {
        for index in 0..shot.count.min(MOST_LINES) {
            let (mut from, mut way) = (cause.at, Vec2::from_angle(shot.offset(index)).rotate(cause.towards));
            let mut strikes_left = shot.pierce + 1;
            for _ in 0..=shot.bounces {
                let wall = walls.cast(from, from + way * shot.range);
                let mut to = from + way * (wall.map_or(1.0, |(along, _)| along) * shot.range - 0.02).max(0.0);
                let line = Body { was: from, at: to, radius: shot.radius };
                // In order along the line, with no list to sort.
                let place = |(slot, monster): (usize, &Monster)| ((monster.body.at - from).dot(way), slot);
                let is_on_line = |(slot, monster): &(usize, &Monster)| {
                    monster.is_exposed()
                        && cause.target != Some(*slot)
                        && line.passed_within(monster.body.at) < shot.radius + monster.body.radius
                };
                let mut passed = (f32::NEG_INFINITY, 0);
                while strikes_left > 0
                    && let Some((along, slot)) = (monsters.iter().filter(is_on_line).map(place))
                        .filter(|&next| next > passed)
                        .min_by(|a, b| a.0.total_cmp(&b.0))
                {
                    let (monster, at) = (monsters.get(slot), from + way * along.max(0.0));
                    let context = EffectContext { at, towards: way, target: Some(slot), ..cause };
                    (passed, strikes_left) = ((along, slot), strikes_left - 1);
                    if monster.blocks(way, &setup) {
                        blocks.extend((blocks.len() < MOST_ORDERS).then_some(slot));
                        events.say(Event::Blocked { at, towards: -way });
                        strikes_left = 0;
                    } else {
                        queue.shoot(shot.damage, owner == Owner::Weapon, context);
                        shot.then.into_iter().for_each(|then| queue.act(then, context));
                    }
                    to = if strikes_left == 0 { at } else { to };
                }
                events.say_of(cause.seat, Event::Ray { from, to, radius: shot.radius, look: shot.look });
                let Some((_, face)) = wall.filter(|_| strikes_left > 0) else { break };
                let cell = cell_behind(to, face);
                knocks.extend((walls.get(cell) == Some(Tile::Barrier) && knocks.len() < MOST_ORDERS).then_some(cell));
                (from, way) = (to, way.reflect(face));
            }
        }
    }
}
