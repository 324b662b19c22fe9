//! The bullet pools.

use std::ops::Range;

use bevy::prelude::{Component, ResMut, Resource, Vec2, World};

use super::effects::Scene;

use super::pool::{self, Pool, Slots};
use super::{Arena, Body, Monster};
use crate::content::Shot;

/// The weapon's pool, the skills' and the summon's come before the monsters'.
pub const FRIENDLY_POOLS: usize = 3;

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
    Summon,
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
    /// What fired it.
    pub(super) cause: Scene,
    /// How far it may fly, which a bounce adds to.
    pub(super) reach: f32,
    /// Which side of its line it swings to first.
    pub(super) side: f32,
    pub(super) returning: bool,
    pub(super) near_player: bool,
    /// The last monsters struck, each of which it passes through from then on.
    pub(super) struck: [Option<u16>; 6],
    pub(super) strikes: u32,
}

impl Bullet {
    pub fn is_hostile(&self) -> bool {
        matches!(self.owner, Owner::Monster(_))
    }
}

pub struct Order {
    pub owner: Owner,
    pub shot: Shot,
    /// From its place, along its `towards`, and through its target.
    pub cause: Scene,
}

/// Pool `n` is the `size` bullet slots from `n * size`.
#[derive(Resource)]
pub struct Pools {
    size: usize,
    boss: usize,
    pub(super) emitters: Range<usize>,
    in_flight: Vec<u32>,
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

    fn slots(&self, pool: usize) -> Range<usize> {
        pool * self.size..(pool + 1) * self.size
    }

    /// Visits the live bullets of some pools. Those for which `fly` returns false are freed.
    pub(super) fn retain(
        &mut self,
        pools: Range<usize>,
        bullets: &mut Pool<Bullet>,
        mut fly: impl FnMut(&mut Bullet) -> bool,
    ) {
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

/// A volley that finds no room is not fired. But what the player asks for always is: her oldest shots give way.
pub fn launch(mut pools: ResMut<Pools>, mut bullets: Pool<Bullet>) {
    let mut orders = std::mem::take(&mut pools.orders);
    for Order { owner, shot, cause } in orders.drain(..) {
        let mut own = match owner {
            Owner::Weapon => 0..1,
            Owner::Skill => 1..2,
            Owner::Summon => 2..FRIENDLY_POOLS,
            Owner::Monster(slot) if slot == pools.boss => pools.emitters.clone(),
            Owner::Monster(slot) => FRIENDLY_POOLS + slot..FRIENDLY_POOLS + slot + 1,
        };
        let count = shot.count.min(pools.size as u32);
        if matches!(owner, Owner::Weapon | Owner::Skill) && cause.depth == 0 {
            while pools.in_flight[own.start] + count > pools.size as u32 {
                let live = pools.slots(own.start).filter(|&slot| bullets.get(slot).live);
                let Some(oldest) = live.min_by_key(|&slot| bullets.get(slot).serial) else { break };
                bullets.get_mut(oldest).live = false;
                pools.in_flight[own.start] -= 1;
            }
        }
        let Some(pool) = own.find(|&pool| pools.in_flight[pool] + count <= pools.size as u32) else { continue };
        let mut slots = pools.slots(pool);
        for index in 0..count {
            let Some(slot) = slots.find(|&slot| !bullets.get(slot).live) else { break };
            pools.launched += 1;
            pools.in_flight[pool] += 1;
            let (body, heading) =
                (Body::new(cause.at, shot.radius), Vec2::from_angle(shot.offset(index)).rotate(cause.towards));
            let mut struck = [None; 6];
            struck[0] = cause.target.map(|slot| slot as u16);
            *bullets.get_mut(slot) = Bullet {
                live: true,
                serial: pools.launched,
                owner,
                shot,
                body,
                heading,
                cause,
                struck,
                reach: shot.range,
                side: if index % 2 == 0 { 1.0 } else { -1.0 },
                ..Default::default()
            };
        }
        pools.peak = pools.peak.max(pools.in_flight[pool]);
    }
    pools.orders = orders;
}
