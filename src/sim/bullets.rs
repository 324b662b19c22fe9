//! The bullet pools.

use std::ops::Range;

use bevy::prelude::{Component, ResMut, Resource, Vec2, World};

use super::clearance::Clearance;
use super::effects::Scene;
use super::pool::{self, Pool, Slots};
use super::{Arena, Body, Monster};
use crate::content::Shot;

/// The weapon's pool, the skills' and the summon's come before the monsters'.
pub const FRIENDLY_POOLS: usize = 3;
const SKILLS: usize = 1;

pub fn plugin(world: &mut World, arena: &Arena) {
    let caps = &arena.rules().caps;
    let boss = world.resource::<Slots<Monster>>().entities.len() - 1;
    // In a full stage the boss's first emitter takes over the pool of the monster that flees.
    let first_emitter = FRIENDLY_POOLS + boss.min(caps.monsters as usize - 1);
    let emitters = first_emitter..first_emitter + caps.boss_emitters as usize;
    let mut end = 0;
    let shelf = |pool| {
        let start = end;
        end += caps.skill_bullets.filter(|_| pool == SKILLS).unwrap_or(caps.bullets) as usize;
        Shelf { slots: start..end, free: (start..end).rev().collect() }
    };
    let each = (0..emitters.end).map(shelf).collect();
    pool::spawn(world, std::iter::repeat_n(Bullet::default(), end));
    let (orders, clearing) = (Vec::with_capacity(64), Vec::with_capacity(64));
    world.insert_resource(Pools { each, boss, emitters, orders, clearing, launched: 0, peak: 0 });
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Owner {
    #[default]
    Weapon,
    Skill,
    Summon,
    Monster(usize),
}

/// What every tick reads. It is kept small, so that thousands of them fit the processor's cache.
#[derive(Component, Clone, Debug, Default)]
pub struct Bullet {
    pub live: bool,
    /// Counts the bullets of the stage, so that a reused slot is not taken for the same bullet.
    pub serial: u32,
    pub body: Body,
    pub heading: Vec2,
    pub tiles_per_s: f32,
    pub flown: f32,
    pub load: Box<Load>,
    /// How far it may fly, which a bounce adds to.
    pub(super) reach: f32,
    /// It is hers, and does nothing but fly straight until it ends or meets a monster.
    pub(super) glides: bool,
    pub(super) returning: bool,
    pub(super) near_player: bool,
}

/// The rest of a bullet.
#[derive(Clone, Debug, Default)]
pub struct Load {
    pub owner: Owner,
    pub shot: Shot,
    /// What fired it.
    pub(super) cause: Scene,
    /// Which side of its line it swings to first.
    pub(super) side: f32,
    /// The last monsters struck, each of which it passes through from then on.
    pub(super) struck: [Option<u16>; 6],
    pub(super) strikes: u32,
}

impl Bullet {
    pub fn is_hostile(&self) -> bool {
        matches!(self.load.owner, Owner::Monster(_))
    }

    /// As bullet `index` of a volley. Its load is written in place, since a tick allocates nothing.
    fn set_off(&mut self, &Order { owner, shot, cause }: &Order, index: u32) {
        let mut struck = [None; 6];
        struck[0] = cause.target.map(|slot| slot as u16);
        let side = if index.is_multiple_of(2) { 1.0 } else { -1.0 };
        *self.load = Load { owner, shot, cause, struck, strikes: 0, side };
        self.body = Body::new(cause.at, shot.radius);
        self.heading = Vec2::from_angle(shot.offset(index)).rotate(cause.towards);
        (self.tiles_per_s, self.flown, self.reach) = (shot.speed_tiles_per_s, 0.0, shot.range);
        (self.live, self.returning, self.near_player) = (true, false, false);
    }
}

pub struct Order {
    pub owner: Owner,
    pub shot: Shot,
    /// From its place, along its `towards`, and through its target.
    pub cause: Scene,
}

/// One pool's share of the bullet slots.
pub struct Shelf {
    slots: Range<usize>,
    free: Vec<usize>,
}

impl Shelf {
    pub fn size(&self) -> u32 {
        self.slots.len() as u32
    }

    pub fn in_flight(&self) -> u32 {
        self.size() - self.free.len() as u32
    }
}

#[derive(Resource)]
pub struct Pools {
    pub(super) each: Vec<Shelf>,
    boss: usize,
    pub(super) emitters: Range<usize>,
    orders: Vec<Order>,
    /// Circles to clear of hostile bullets.
    pub(super) clearing: Vec<(Vec2, f32)>,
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

    /// Visits the live bullets of some pools. Those for which `fly` returns false are freed.
    pub(super) fn retain(
        &mut self,
        pools: Range<usize>,
        bullets: &mut [Bullet],
        mut fly: impl FnMut(&mut Bullet) -> bool,
    ) {
        for pool in self.each[pools].iter_mut().filter(|pool| pool.in_flight() > 0) {
            for (slot, bullet) in (pool.slots.start..).zip(&mut bullets[pool.slots.clone()]) {
                if bullet.live && !fly(bullet) {
                    bullet.live = false;
                    pool.free.push(slot);
                }
            }
        }
    }
}

/// A volley that finds no room is not fired. But what the player asks for always is: her oldest shots give way.
pub fn launch(mut pools: ResMut<Pools>, mut bullets: Pool<Bullet>, mut clearance: ResMut<Clearance>) {
    let (Pools { each, boss, emitters, orders, launched, peak, .. }, bullets) = (&mut *pools, bullets.all_mut());
    for order in orders.drain(..) {
        let own = &mut each[match order.owner {
            Owner::Weapon => 0..SKILLS,
            Owner::Skill => SKILLS..2,
            Owner::Summon => 2..FRIENDLY_POOLS,
            Owner::Monster(slot) if slot == *boss => emitters.clone(),
            Owner::Monster(slot) => FRIENDLY_POOLS + slot..FRIENDLY_POOLS + slot + 1,
        }];
        let count = order.shot.count.min(own[0].size());
        let has_room = |pool: &Shelf| pool.free.len() >= count as usize;
        while matches!(order.owner, Owner::Weapon | Owner::Skill) && order.cause.depth == 0 && !has_room(&own[0]) {
            let live = own[0].slots.clone().filter(|&slot| bullets[slot].live);
            let Some(oldest) = live.min_by_key(|&slot| bullets[slot].serial) else { break };
            bullets[oldest].live = false;
            own[0].free.push(oldest);
        }
        let Some(pool) = own.iter_mut().find(|pool| has_room(pool)) else { continue };
        let glides = !matches!(order.owner, Owner::Monster(_)) && clearance.admit(&order.shot);
        for index in 0..count {
            let Some(slot) = pool.free.pop() else { break };
            *launched += 1;
            bullets[slot].set_off(&order, index);
            (bullets[slot].serial, bullets[slot].glides) = (*launched, glides);
        }
        *peak = pool.in_flight().max(*peak);
    }
}
