//! The bullet pools, and the flight of every bullet.

use std::ops::Range;

use bevy::prelude::{Component, Res, ResMut, Resource, Vec2, World};

use super::effects::{Scene, Work};
use super::event::Events;
use super::hurt::Incoming;
use super::neighbours::Neighbours;
use super::pool::{self, Pool, Slots};
use super::{Arena, Body, Event, Monster, Player, Score};
use crate::content::{Moment, Shot, TICK_SECONDS};

/// The weapon's pool and the skills' come before the monsters'.
const FRIENDLY_POOLS: usize = 2;

pub fn plugin(world: &mut World, arena: &Arena) {
    let caps = &arena.rules().caps;
    let boss = world.resource::<Slots<Monster>>().entities.len() - 1;
    // In a full stage the boss's first emitter takes over the pool of the monster that flees.
    let first_emitter = FRIENDLY_POOLS + boss.min(caps.monsters as usize - 1);
    let emitters = first_emitter..first_emitter + caps.boss_emitters as usize;
    let size = caps.bullets as usize;
    pool::spawn(world, std::iter::repeat_n(Bullet::default(), emitters.end * size));
    let in_flight = vec![0; emitters.end];
    world.insert_resource(Pools {
        size,
        boss,
        emitters,
        in_flight,
        orders: Vec::with_capacity(64),
        clearing: Vec::with_capacity(8),
        launched: 0,
        peak: 0,
    });
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Owner {
    #[default]
    Weapon,
    Skill,
    Monster(usize),
}

#[derive(Component, Clone, Debug, Default)]
pub struct Bullet {
    pub live: bool,
    /// Counts the bullets of the stage, so that a reused slot is not taken for the same bullet.
    pub serial: u32,
    pub owner: Owner,
    pub shot: Shot,
    pub body: Body,
    pub heading: Vec2,
    pub flown: f32,
    power: f32,
    depth: u32,
    returning: bool,
    near_player: bool,
    /// The last monsters struck, each of which it passes through from then on.
    struck: [Option<u16>; 6],
    strikes: u32,
}

impl Bullet {
    pub fn is_hostile(&self) -> bool {
        matches!(self.owner, Owner::Monster(_))
    }

    /// Moves on by a tick. At a wall it stops there, and returns true.
    fn advance(&mut self, arena: &Arena) -> bool {
        if self.shot.curve_radians_per_s != 0.0 {
            self.heading = Vec2::from_angle(self.shot.curve_radians_per_s * TICK_SECONDS).rotate(self.heading);
        }
        let (from, step) = (self.body.at, self.shot.speed_tiles_per_s * TICK_SECONDS);
        let wall = if self.returning { None } else { arena.walls().cast(from, from + self.heading * step) };
        self.body.was = from;
        self.body.at += self.heading * wall.map_or(step, |(along, _)| (step * along - 0.02).max(0.0));
        self.flown += step;
        wall.is_some()
    }

    fn scene(&self, target: Option<usize>) -> Scene {
        Scene { at: self.body.at, towards: self.heading, target, power: self.power, depth: self.depth }
    }
}

/// One that returns may have to chase the player.
pub fn longest_flight(shot: &Shot) -> f32 {
    shot.range * if shot.returns { 3.0 } else { 1.0 }
}

pub struct Order {
    pub owner: Owner,
    pub shot: Shot,
    pub from: Vec2,
    pub aim: Vec2,
    pub power: f32,
    pub depth: u32,
}

/// Pool `n` is the `size` bullet slots from `n * size`.
#[derive(Resource)]
pub struct Pools {
    size: usize,
    boss: usize,
    emitters: Range<usize>,
    in_flight: Vec<u32>,
    orders: Vec<Order>,
    /// Circles to clear of hostile bullets.
    clearing: Vec<(Vec2, f32)>,
    launched: u32,
    pub peak: u32,
}

impl Pools {
    pub fn order(&mut self, order: Order) {
        self.orders.push(order);
    }

    pub fn clear_hostile(&mut self, centre: Vec2, radius: f32) {
        self.clearing.push((centre, radius));
    }

    pub fn clear_all_hostile(&mut self) {
        self.clear_hostile(Vec2::ZERO, f32::INFINITY);
    }

    fn slots(&self, pool: usize) -> Range<usize> {
        pool * self.size..(pool + 1) * self.size
    }

    /// Visits the live bullets of some pools. Those for which `fly` returns false are freed.
    fn retain(&mut self, pools: Range<usize>, bullets: &mut Pool<Bullet>, mut fly: impl FnMut(&mut Bullet) -> bool) {
        for pool in pools {
            let mut unseen = self.in_flight[pool];
            for slot in self.slots(pool) {
                if unseen == 0 {
                    break;
                }
                let bullet = bullets.get_mut(slot);
                if bullet.live {
                    unseen -= 1;
                    bullet.live = fly(bullet);
                    self.in_flight[pool] -= u32::from(!bullet.live);
                }
            }
        }
    }
}

/// A bullet in flight is never taken for reuse: a volley that finds no room is not fired.
pub fn launch(mut pools: ResMut<Pools>, mut bullets: Pool<Bullet>) {
    let mut orders = std::mem::take(&mut pools.orders);
    for Order { owner, shot, from, aim, power, depth } in orders.drain(..) {
        let mut own = match owner {
            Owner::Weapon => 0..1,
            Owner::Skill => 1..FRIENDLY_POOLS,
            Owner::Monster(slot) if slot == pools.boss => pools.emitters.clone(),
            Owner::Monster(slot) => FRIENDLY_POOLS + slot..FRIENDLY_POOLS + slot + 1,
        };
        let count = shot.count.min(pools.size as u32);
        let Some(pool) = own.find(|&pool| pools.in_flight[pool] + count <= pools.size as u32) else { continue };
        let mut slots = pools.slots(pool);
        for index in 0..count {
            let Some(slot) = slots.find(|&slot| !bullets.get(slot).live) else { break };
            pools.launched += 1;
            pools.in_flight[pool] += 1;
            let (body, heading) = (Body::new(from, shot.radius), Vec2::from_angle(shot.offset(index)).rotate(aim));
            *bullets.get_mut(slot) = Bullet {
                live: true,
                serial: pools.launched,
                owner,
                shot,
                body,
                heading,
                power,
                depth,
                ..Default::default()
            };
        }
        pools.peak = pools.peak.max(pools.in_flight[pool]);
    }
    pools.orders = orders;
}

pub fn fly_friendly(
    arena: Res<Arena>,
    player: Res<Player>,
    neighbours: Res<Neighbours>,
    monsters: Pool<Monster>,
    mut pools: ResMut<Pools>,
    mut bullets: Pool<Bullet>,
    mut work: ResMut<Work>,
    mut events: ResMut<Events>,
) {
    pools.retain(0..FRIENDLY_POOLS, &mut bullets, |bullet| {
        if bullet.returning {
            bullet.heading = (player.body.at - bullet.body.at).normalize_or(bullet.heading);
        }
        let on_wall = bullet.advance(&arena);
        let body = bullet.body;
        let victim = (neighbours.near(body.at, body.radius + body.at.distance(body.was)))
            .filter(|&slot| !bullet.struck.contains(&Some(slot as u16)))
            .map(|slot| (slot, monsters.get(slot)))
            .filter(|(_, monster)| body.passed_within(monster.body.at) < body.radius + monster.body.radius)
            .min_by(|a, b| a.1.body.at.distance(body.was).total_cmp(&b.1.body.at.distance(body.was)));

        let mut ends = on_wall || bullet.flown >= bullet.shot.range && !bullet.returning;
        if let Some((slot, monster)) = victim {
            let blocked = monster.is_guarding(&arena)
                && monster.facing.angle_to(-bullet.heading).abs() < arena.behaviour(monster).shield;
            if blocked {
                events.say(Event::Blocked { at: body.at, towards: -bullet.heading });
            } else {
                work.shoot(bullet.shot.damage, bullet.owner == Owner::Weapon, bullet.scene(Some(slot)));
            }
            bullet.struck.rotate_right(1);
            bullet.struck[0] = Some(slot as u16);
            bullet.strikes += 1;
            ends |= blocked || bullet.strikes > bullet.shot.pierce;
        } else if ends && !bullet.shot.returns {
            events.say(Event::BulletEnded { at: body.at, hostile: false, on_wall });
        }
        if bullet.returning {
            return bullet.flown < longest_flight(&bullet.shot) && body.passed_within(player.body.at) > body.radius;
        }
        if ends && let Some(actions) = bullet.shot.then {
            work.act(actions, bullet.scene(victim.map(|(slot, _)| slot)));
        }
        if ends && bullet.shot.returns {
            (bullet.returning, bullet.struck) = (true, Default::default());
        }
        !ends || bullet.returning
    });
}

pub fn fly_hostile(
    arena: Res<Arena>,
    mut player: ResMut<Player>,
    mut score: ResMut<Score>,
    mut pools: ResMut<Pools>,
    mut bullets: Pool<Bullet>,
    mut work: ResMut<Work>,
    mut events: ResMut<Events>,
) {
    let (rules, hostile) = (arena.rules(), FRIENDLY_POOLS..pools.emitters.end);
    let mut clearing = std::mem::take(&mut pools.clearing);
    pools.retain(hostile, &mut bullets, |bullet| {
        let on_wall = bullet.advance(&arena);
        let at = bullet.body.at;
        let cleared = clearing.iter().any(|(centre, radius)| centre.distance(at) < *radius);
        if on_wall || cleared || bullet.flown >= bullet.shot.range {
            events.say(Event::BulletEnded { at, hostile: true, on_wall });
            return false;
        }
        let gap = bullet.body.passed_within(player.body.at) - bullet.body.radius;
        if let Owner::Monster(monster) = bullet.owner
            && gap < rules.player.hurt_radius
            && player.can_be_hit()
        {
            player.blow =
                Some(Incoming { monster: Some(monster), multiplier: bullet.shot.damage, towards: bullet.heading });
            return false;
        }
        // A near miss counts as the bullet leaves, and only if nothing hit her meanwhile.
        let near = gap < rules.player.near_miss_radius && player.invulnerable == 0;
        if bullet.near_player && !near && player.invulnerable == 0 {
            score.tally.near_misses += 1;
            score.award(rules.score.near_miss, &arena);
            work.happened(Moment::NearMiss, at);
            events.say(Event::NearMiss { at });
        }
        bullet.near_player = near;
        true
    });
    clearing.clear();
    pools.clearing = clearing;
}
