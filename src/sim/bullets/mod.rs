//! The bullet pools, and launching. The submodules fly bullets and find what they hit.

pub(super) mod clearance;
pub(super) mod flight;
pub(super) mod impacts;
pub(super) mod rays;
pub(super) mod volley_params;

use std::ops::Range;
use std::sync::Arc;

use bevy::prelude::{Component, IVec2, ResMut, Resource, Vec2, World};

use super::effects::EffectContext;
use super::pool::{self, Pool, Slots};
use super::{Body, Monster, Party, StageSetup};
use crate::content::{Shot, ThingKind};
use clearance::{Clearance, Glide};
use volley_params::{VolleyParams, VolleyParamsPool};

/// A weapon's pool, the skills' and a summon's. Each player's come before the monsters'.
const POOLS_A_PLAYER: usize = 3;
const SKILLS: usize = 1;
const SUMMON: usize = 2;
/// All the turrets share these, as a boss's volleys share its emitters.
const MOST_TRAP_POOLS: usize = 4;
/// Of volleys, of circles to clear, and of shots that strike things, each in one tick.
const MOST_ORDERS: usize = 256;
const MOST_RAYS: usize = 32;

pub fn plugin(world: &mut World, setup: &StageSetup) {
    let caps = &setup.rules().caps;
    let friendly = POOLS_A_PLAYER * Party::of(world).seats();
    let boss = world.resource::<Slots<Monster>>().entities.len() - 1;
    // In a full stage the boss's first emitter takes over the pool of the monster that flees.
    let first_emitter = friendly + boss.min(caps.monsters as usize - 1);
    let emitters = first_emitter..first_emitter + caps.boss_emitters as usize;
    let turrets = setup.things().filter(|(_, thing, _)| thing.kind == ThingKind::Turret).count();
    let traps = emitters.end..emitters.end + turrets.min(MOST_TRAP_POOLS);
    let mut end = 0;
    let new_pool = |pool| {
        let start = end;
        end += caps.skill_bullets.filter(|_| pool < friendly && pool % POOLS_A_PLAYER == SKILLS).unwrap_or(caps.bullets)
            as usize;
        BulletPool {
            slots: start..end,
            free: (start..end).rev().collect(),
            volley_params: VolleyParamsPool::for_slots(end - start),
        }
    };
    let each = (0..traps.end).map(new_pool).collect();
    pool::spawn(world, (0..end).map(|_| Bullet::default()));
    let room = setup.room_for(MOST_ORDERS);
    let (orders, clearing, knocks) =
        (Vec::with_capacity(room), Vec::with_capacity(2 * room), Vec::with_capacity(MOST_ORDERS));
    let most_orders = setup.most(MOST_ORDERS);
    world.insert_resource(BulletPools {
        each,
        friendly,
        boss,
        emitters,
        traps,
        orders,
        clearing,
        knocks,
        rays: Vec::with_capacity(MOST_RAYS),
        blocks: Vec::with_capacity(MOST_ORDERS),
        most_orders,
        launched: 0,
        peak: 0,
    });
}

/// Who fired a bullet, which decides its pool. A monster is named by its slot, and all turrets by the one past the boss's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Owner {
    #[default]
    Weapon,
    Skill,
    Summon,
    Monster(usize),
}

/// A slot of a bullet pool. It is kept small, since every tick reads thousands of them.
#[derive(Component, Clone, Debug, Default)]
pub struct Bullet {
    pub live: bool,
    /// Counts the bullets of the stage, so that a reused slot is not taken for the same bullet.
    pub serial: u32,
    pub body: Body,
    pub heading: Vec2,
    pub tiles_per_s: f32,
    pub flown: f32,
    pub load: Arc<VolleyParams>,
    /// How far it may fly, which a bounce adds to.
    pub(super) reach: f32,
    /// `No` unless it is live.
    glide: Glide,
    pub(super) returning: bool,
    pub(super) has_turned: bool,
    /// A bit for each seat.
    pub(super) near_players: u8,
    pub(super) swings_left_first: bool,
    /// The slots of the last monsters struck, each of which it passes through from then on.
    pub(super) struck: [u16; 6],
    pub(super) strikes: u8,
    pub(super) bounces_left: u8,
    /// What is left of its time circling the player.
    pub orbiting: u16,
}

impl Bullet {
    pub(super) const NOBODY: u16 = u16::MAX;

    pub fn is_hostile(&self) -> bool {
        matches!(self.load.owner, Owner::Monster(_))
    }

    /// As bullet `index` of a volley.
    fn set_off(&mut self, VolleyOrder { shot, cause, .. }: &VolleyOrder, index: u32) {
        self.struck = [Self::NOBODY; 6];
        self.struck[0] = cause.target.map_or(Self::NOBODY, |slot| slot as u16);
        (self.strikes, self.bounces_left) = (0, shot.bounces.try_into().unwrap_or(u8::MAX));
        self.body = Body::new(cause.at, shot.radius);
        self.heading = Vec2::from_angle(shot.offset(index)).rotate(cause.towards);
        (self.tiles_per_s, self.flown, self.reach) =
            (shot.speed_tiles_per_s, 0.0, shot.range + flight::lingering_tiles(shot));
        self.orbiting = shot.flight.orbit.map_or(0, |(_, lasts)| lasts as u16);
        (self.live, self.returning, self.has_turned, self.near_players) = (true, false, false, 0);
        self.swings_left_first = index.is_multiple_of(2);
    }
}

/// A volley that `launch` will fire, if its pool has room.
pub struct VolleyOrder {
    pub owner: Owner,
    pub shot: Shot,
    /// From its place, along its `towards`, and through its target.
    pub cause: EffectContext,
}

/// One pool's share of the bullet slots.
pub struct BulletPool {
    pub(super) slots: Range<usize>,
    free: Vec<usize>,
    volley_params: VolleyParamsPool,
}

impl BulletPool {
    pub fn size(&self) -> u32 {
        self.slots.len() as u32
    }

    pub fn in_flight(&self) -> u32 {
        self.size() - self.free.len() as u32
    }

    pub(super) fn release(&mut self, slot: usize, bullet: &mut Bullet) {
        (bullet.live, bullet.glide) = (false, Glide::No);
        self.free.push(slot);
    }
}

#[derive(Resource)]
pub struct BulletPools {
    pub(super) each: Vec<BulletPool>,
    /// How many of those are the players'.
    friendly: usize,
    boss: usize,
    emitters: Range<usize>,
    traps: Range<usize>,
    orders: Vec<VolleyOrder>,
    /// Circles to clear of hostile bullets.
    pub(super) clearing: Vec<(Vec2, f32)>,
    /// The cells of the things that the player's shots have struck on this tick.
    pub(super) knocks: Vec<IVec2>,
    /// The slots of the monsters that have stopped a shot on this tick.
    pub(super) blocks: Vec<usize>,
    rays: Vec<VolleyOrder>,
    most_orders: usize,
    launched: u32,
    pub peak: u32,
}

impl BulletPools {
    pub fn order(&mut self, order: VolleyOrder) {
        if order.shot.flight.is_ray && !matches!(order.owner, Owner::Monster(_)) {
            self.rays.extend((self.rays.len() < MOST_RAYS).then_some(order));
        } else if self.orders.len() < self.most_orders {
            self.orders.push(order);
        }
    }

    /// How many volleys have been ordered on this tick.
    pub fn ordered(&self) -> usize {
        self.orders.len()
    }

    pub fn add_to_order(&mut self, order: usize, bullets: u32, cap: u32) {
        if let Some(order) = self.orders.get_mut(order).filter(|_| bullets > 0) {
            order.shot.count = (order.shot.count + bullets).min(cap);
        }
    }

    pub fn trap_owner(&self) -> Owner {
        Owner::Monster(self.boss + 1)
    }

    pub fn clear_hostile(&mut self, centre: Vec2, radius: f32) {
        if self.clearing.len() < self.most_orders {
            self.clearing.push((centre, radius));
        }
    }

    pub fn clear_all_hostile(&mut self) {
        self.clear_hostile(Vec2::ZERO, f32::INFINITY);
    }
}

/// A volley that finds no room is not fired. But what the player asks for always is: the oldest shots give way.
pub fn launch(mut pools: ResMut<BulletPools>, mut bullets: Pool<Bullet>, mut clearance: ResMut<Clearance>) {
    let (BulletPools { each, friendly, boss, emitters, traps, orders, launched, peak, .. }, bullets) =
        (&mut *pools, bullets.all_mut());
    let clearance = &mut *clearance;
    for order in orders.iter() {
        let (only, hers) = (|pool: usize| pool..pool + 1, order.cause.seat * POOLS_A_PLAYER);
        let own = &mut each[match order.owner {
            Owner::Weapon => only(hers),
            Owner::Skill => only(hers + SKILLS),
            Owner::Summon => only(hers + SUMMON),
            Owner::Monster(slot) if slot == *boss => emitters.clone(),
            Owner::Monster(slot) if slot > *boss => traps.clone(),
            Owner::Monster(slot) => only(*friendly + slot),
        }];
        let count = order.shot.count.min(own[0].size());
        let has_room = |pool: &BulletPool| pool.free.len() >= count as usize;
        while matches!(order.owner, Owner::Weapon | Owner::Skill) && order.cause.depth == 0 && !has_room(&own[0]) {
            let live = own[0].slots.clone().filter(|&slot| bullets[slot].live);
            let Some(oldest) = live.min_by_key(|&slot| bullets[slot].serial) else { break };
            own[0].release(oldest, &mut bullets[oldest]);
        }
        let Some(pool) = own.iter_mut().find(|pool| has_room(pool)) else { continue };
        let glide = clearance.admit(&order.shot, order.cause.at, matches!(order.owner, Owner::Monster(_)));
        let EffectContext { power, depth, source, seat, .. } = order.cause;
        pool.volley_params.prepare(VolleyParams { owner: order.owner, shot: order.shot, power, depth, source, seat });
        for index in 0..count {
            let Some(slot) = pool.free.pop() else { break };
            *launched += 1;
            let bullet = &mut bullets[slot];
            bullet.set_off(order, index);
            pool.volley_params.give(&mut bullet.load);
            (bullet.serial, bullet.glide) = (*launched, glide);
        }
        *peak = pool.in_flight().max(*peak);
    }
    orders.clear();
}
