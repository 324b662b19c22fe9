//! What the player's bullets meet: walls, shields and monsters.

use bevy::prelude::{IVec2, Res, ResMut, Vec2};

use super::clearance::{BATCH, Clearance, Glide, Near};
use super::flight::SEEKING_TILES;
use super::{BulletPools, MOST_ORDERS};
use crate::content::TICK_SECONDS;
use crate::map::{Grid, Tile, cell_behind};
use crate::sim::effects::EffectQueue;
use crate::sim::event::Events;
use crate::sim::monsters::neighbours::MonsterGrid;
use crate::sim::pool::Pool;
use crate::sim::{Bullet, Event, Monster, Owner, Party, Players, StageSetup};

/// What a homing or bouncing shot sees.
#[derive(Clone, Copy)]
struct Targets<'a> {
    walls: &'a Grid,
    neighbours: &'a MonsterGrid,
    clearance: &'a Clearance,
    monsters: &'a [Monster],
}

/// What the player's bullets fly among, and where they report.
struct Surroundings<'a> {
    setup: &'a StageSetup,
    party: Party<'a>,
    targets: Targets<'a>,
    clearing: &'a mut Vec<(Vec2, f32)>,
    knocks: &'a mut Vec<IVec2>,
    blocks: &'a mut Vec<usize>,
    queue: &'a mut EffectQueue,
    events: &'a mut Events,
}

pub fn fly_friendly(
    (setup, players, neighbours, clearance): (Res<StageSetup>, Players, Res<MonsterGrid>, Res<Clearance>),
    monsters: Pool<Monster>,
    mut pools: ResMut<BulletPools>,
    mut bullets: Pool<Bullet>,
    mut queue: ResMut<EffectQueue>,
    mut events: ResMut<Events>,
) {
    let BulletPools { each, friendly, clearing, knocks, blocks, .. } = &mut *pools;
    let bullets = bullets.all_mut();
    let targets =
        Targets { walls: setup.walls(), neighbours: &neighbours, clearance: &clearance, monsters: monsters.all() };
    let mut around = Surroundings {
        setup: &setup,
        party: players.party(),
        targets,
        clearing,
        knocks,
        blocks,
        queue: &mut queue,
        events: &mut events,
    };
    for pool in each[..*friendly].iter_mut().filter(|pool| pool.in_flight() > 0) {
        for (first, batch) in pool.slots.clone().step_by(BATCH).zip(bullets[pool.slots.clone()].chunks_mut(BATCH)) {
            let visit = |index, bullet: &mut Bullet, near: Near| {
                let wall = match bullet.glide {
                    Glide::No => around.steer_and_advance(bullet),
                    _ => near.is_wall().then(|| bullet.back_out_of_wall(1.0, around.setup)).flatten(),
                };
                if !around.meet(bullet, wall, near) {
                    pool.release(first + index, bullet);
                }
            };
            clearance.sift(batch, |bullet| targets.home(bullet), visit);
        }
    }
}

impl Targets<'_> {
    /// The way to the monster in sight that needs the least turning.
    fn seek(&self, bullet: &Bullet) -> Option<Vec2> {
        // Looking for walls costs most, and the best of all is usually in sight.
        let is_seen = |other| self.walls.sees(bullet.body.at, other);
        let (way, other) = self.most_ahead(bullet, |_| true)?;
        if is_seen(other) { Some(way) } else { self.most_ahead(bullet, is_seen).map(|(way, _)| way) }
    }

    /// The way to it, and its place. Of equals, the last.
    #[inline]
    fn most_ahead(&self, bullet: &Bullet, is_allowed: impl Fn(Vec2) -> bool) -> Option<(Vec2, Vec2)> {
        let (at, heading) = (bullet.body.at, bullet.heading);
        let signed_square = |number: f32| number * number.abs();
        let (mut best, mut best_cosine, mut bar) = (None, f32::NEG_INFINITY, -2.0);
        for row in self.neighbours.rows_near(at, SEEKING_TILES) {
            for slot in row.iter().map(|&slot| usize::from(slot)) {
                let other = self.clearance.place_of(slot);
                let gap = other - at;
                // A generous test with no root or division, which few pass.
                let is_near = gap.length_squared() < (SEEKING_TILES + 0.01) * (SEEKING_TILES + 0.01);
                if !(is_near & (signed_square(gap.dot(heading)) >= bar * gap.length_squared())) {
                    continue;
                }
                let way = gap.normalize_or(heading);
                let is_better = way.dot(heading).total_cmp(&best_cosine).is_ge();
                if is_better && gap.length() < SEEKING_TILES && !bullet.has_struck(slot) && is_allowed(other) {
                    (best, best_cosine) = (Some((way, other)), way.dot(heading));
                    bar = signed_square(best_cosine) - 0.001;
                }
            }
        }
        best
    }

    #[inline(never)]
    fn home(&self, bullet: &mut Bullet) {
        let most_turn = bullet.load.shot.homing_radians_per_s * TICK_SECONDS;
        if most_turn > 0.0
            && let Some(way) = self.seek(bullet)
        {
            let turn = bullet.heading.angle_to(way).clamp(-most_turn, most_turn);
            bullet.heading = Vec2::from_angle(turn).rotate(bullet.heading);
        }
    }
}

impl Surroundings<'_> {
    fn steer_and_advance(&mut self, bullet: &mut Bullet) -> Option<Vec2> {
        if bullet.orbiting > 0 {
            bullet.circle(self.party.seat(bullet.load.seat), self.targets.walls);
            return None;
        } else if bullet.returning {
            bullet.heading = (self.party.seat(bullet.load.seat).body.at - bullet.body.at).normalize_or(bullet.heading);
        } else {
            self.targets.home(bullet);
        }
        let wall = bullet.advance(1.0, self.setup);
        self.clearing.extend(bullet.load.shot.parries.then_some((bullet.body.at, bullet.body.radius + 0.2)));
        wall
    }

    /// The slot of the first monster that its last step touched.
    fn victim(&self, bullet: &Bullet, near: Near) -> Option<usize> {
        let body = bullet.body;
        let other = |slot: usize| self.targets.monsters[slot].body;
        let is_struck = |&slot: &usize| {
            body.passed_within(other(slot).at) < body.radius + other(slot).radius && !bullet.has_struck(slot)
        };
        if !near.is_crowd() {
            return near.lone_monster().filter(is_struck);
        }
        (self.targets.neighbours.near(body.at, body.radius + body.at.distance(body.was)).filter(is_struck))
            .min_by(|&a, &b| other(a).at.distance(body.was).total_cmp(&other(b).at.distance(body.was)))
    }

    /// Deals with the wall and the monster that a bullet's last step met. Returns whether it flies on.
    fn meet(&mut self, bullet: &mut Bullet, mut wall: Option<Vec2>, near: Near) -> bool {
        let body = bullet.body;
        let victim = self.victim(bullet, near);
        if let Some(cell) = wall.map(|face| cell_behind(body.at, face))
            && self.targets.walls.get(cell) == Some(Tile::Barrier)
            && self.knocks.len() < MOST_ORDERS
        {
            self.knocks.push(cell);
        }
        if let Some(face) = wall.take_if(|_| bullet.bounces_left > 0) {
            bullet.bounce(bullet.heading.reflect(face));
        }
        let mut ends = wall.is_some() || bullet.flown >= bullet.reach && !bullet.returning;
        let mut target = None;
        if let Some(slot) = victim {
            target = self.strike(bullet, slot).then_some(slot);
            let is_spent = target.is_none() || u32::from(bullet.strikes) > bullet.load.shot.pierce;
            match (bullet.bounces_left > 0 && !bullet.returning).then(|| self.targets.seek(bullet)).flatten() {
                Some(way) => bullet.bounce(way),
                None => ends |= is_spent,
            }
        } else if ends && !bullet.load.shot.returns {
            self.events.say(Event::BulletEnded { at: body.at, hostile: false, on_wall: wall.is_some() });
        }

        if let Some(actions) = bullet.load.shot.then.filter(|_| target.is_some() || ends && !bullet.returning) {
            self.queue.act(actions, bullet.context(target));
        }
        if bullet.returning {
            let is_home = body.passed_within(self.party.seat(bullet.load.seat).body.at) < body.radius;
            return bullet.flown < bullet.reach + 2.0 * bullet.load.shot.range && !is_home;
        }
        if bullet.load.shot.returns && ends {
            (bullet.returning, bullet.struck) = (true, [Bullet::NOBODY; 6]);
        }
        !ends || bullet.returning
    }

    /// Returns whether it got past the monster's shield.
    fn strike(&mut self, bullet: &mut Bullet, slot: usize) -> bool {
        let monster = &self.targets.monsters[slot];
        let load = &bullet.load;
        let blocked = monster.blocks(bullet.heading, self.setup);
        if blocked {
            self.blocks.extend((self.blocks.len() < MOST_ORDERS).then_some(slot));
            self.events.say(Event::Blocked { at: bullet.body.at, towards: -bullet.heading });
        } else {
            self.queue.shoot(load.shot.damage, load.owner == Owner::Weapon, bullet.context(Some(slot)));
        }
        bullet.struck.copy_within(..5, 1);
        (bullet.struck[0], bullet.strikes) = (slot as u16, bullet.strikes.saturating_add(1));
        !blocked
    }
}
