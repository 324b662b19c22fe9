//! The flight of every bullet, and what it meets.

use bevy::math::ops;
use bevy::prelude::{Res, ResMut, Vec2};

use super::bullets::{FRIENDLY_POOLS, Pools};
use super::clearance::Clearance;
use super::effects::{Scene, Work};
use super::event::Events;
use super::hurt::Incoming;
use super::neighbours::Neighbours;
use super::pool::Pool;
use super::{Arena, Body, Bullet, Event, Gauge, Monster, Owner, Player, Score};
use crate::content::{Moment, Shot, TICK_SECONDS};

/// How far a homing or bouncing shot looks for a monster, and how far a bounce carries it at least.
const SEEKING_TILES: f32 = 6.0;
const WEAVE_RADIANS_PER_TILE: f32 = 1.3;
const TOP_TILES_PER_S: f32 = 60.0;

/// In tiles. One that returns may have to chase the player.
pub fn longest(shot: &Shot) -> f32 {
    shot.range * if shot.returns { 3.0 } else { 1.0 } + shot.bounces as f32 * SEEKING_TILES
}

/// Of a step of so many tiles, which stops just short of a wall.
fn share_flown(wall: Option<(f32, Vec2)>, tiles: f32) -> f32 {
    wall.map_or(1.0, |(along, _)| (along - 0.02 / tiles).max(0.0))
}

impl Bullet {
    /// Moves on by a tick. At a wall it stops there, and returns the way that the wall faces.
    fn advance(&mut self, pace: f32, arena: &Arena) -> Option<Vec2> {
        let (shot, seconds) = (&self.load.shot, TICK_SECONDS * pace);
        if shot.curve_radians_per_s != 0.0 {
            self.heading = Vec2::from_angle(shot.curve_radians_per_s * seconds).rotate(self.heading);
        }
        if self.tiles_per_s < TOP_TILES_PER_S {
            self.tiles_per_s += shot.thrust_tiles_per_s2 * seconds;
        }
        let (from, tiles) = (self.body.at, self.tiles_per_s * seconds);
        let mut step = self.heading * tiles;
        if shot.weave > 0.0 {
            let swing = |flown: f32| ops::sin(flown * WEAVE_RADIANS_PER_TILE) * shot.weave * self.load.side;
            step += self.heading.perp() * (swing(self.flown + tiles) - swing(self.flown));
        }
        let wall = if self.returning { None } else { arena.walls().cast(from, from + step) };
        self.body.was = from;
        self.body.at += step * share_flown(wall, tiles);
        self.flown += tiles;
        wall.map(|(_, face)| face)
    }

    /// A whole tick of a plain shot that touches no monster, which never reads its load. Returns whether it flies on,
    /// or `None`, having done nothing, for any other.
    #[inline]
    fn glide(
        &mut self,
        clearance: &Clearance,
        neighbours: &Neighbours,
        arena: &Arena,
        events: &mut Events,
    ) -> Option<bool> {
        let (from, tiles) = (self.body.at, self.tiles_per_s * TICK_SECONDS);
        let mut step = Body { was: from, at: from + self.heading * tiles, ..self.body };
        let (near, mut wall) = (clearance.near(step), None);
        if !self.glides {
            return None;
        } else if !near.is_nothing() {
            if clearance.may_touch(step, near, || neighbours.near(step.at, step.radius + tiles)) {
                return None;
            }
            wall = near.is_wall().then(|| arena.walls().cast(from, step.at)).flatten();
            step.at = from + self.heading * tiles * share_flown(wall, tiles);
        }
        (self.body, self.flown) = (step, self.flown + tiles);
        let ends = wall.is_some() || self.flown >= self.reach;
        if ends {
            events.say(Event::BulletEnded { at: step.at, hostile: false, on_wall: wall.is_some() });
        }
        Some(!ends)
    }

    fn scene(&self, target: Option<usize>) -> Scene {
        Scene { at: self.body.at, towards: self.heading, target, ..self.load.cause }
    }

    fn has_struck(&self, slot: usize) -> bool {
        self.load.struck.contains(&Some(slot as u16))
    }

    /// The way to the monster in sight that needs the least turning.
    fn seek(&self, neighbours: &Neighbours, monsters: &[Monster], arena: &Arena) -> Option<Vec2> {
        let at = self.body.at;
        (neighbours.near(at, SEEKING_TILES).filter(|&slot| !self.has_struck(slot)))
            .map(|slot| monsters[slot].body.at)
            .filter(|&other| other.distance(at) < SEEKING_TILES && arena.walls().sees(at, other))
            .map(|other| (other - at).normalize_or(self.heading))
            .max_by(|a, b| a.dot(self.heading).total_cmp(&b.dot(self.heading)))
    }

    fn bounce(&mut self, heading: Vec2) {
        self.load.shot.bounces -= 1;
        (self.heading, self.reach) = (heading, self.reach.max(self.flown + SEEKING_TILES));
    }
}

pub fn fly_friendly(
    arena: Res<Arena>,
    player: Res<Player>,
    neighbours: Res<Neighbours>,
    clearance: Res<Clearance>,
    monsters: Pool<Monster>,
    mut pools: ResMut<Pools>,
    mut bullets: Pool<Bullet>,
    mut work: ResMut<Work>,
    mut events: ResMut<Events>,
) {
    let (mut clearing, monsters) = (std::mem::take(&mut pools.clearing), monsters.all());
    let (arena, neighbours, clearance, events) = (&*arena, &*neighbours, &*clearance, &mut *events);
    pools.retain(0..FRIENDLY_POOLS, bullets.all_mut(), |bullet| {
        if let Some(flies_on) = bullet.glide(clearance, neighbours, arena, events) {
            return flies_on;
        }
        let most_turn = bullet.load.shot.homing_radians_per_s * TICK_SECONDS;
        if bullet.returning {
            bullet.heading = (player.body.at - bullet.body.at).normalize_or(bullet.heading);
        } else if most_turn > 0.0
            && let Some(way) = bullet.seek(neighbours, monsters, arena)
        {
            let turn = bullet.heading.angle_to(way).clamp(-most_turn, most_turn);
            bullet.heading = Vec2::from_angle(turn).rotate(bullet.heading);
        }
        let mut wall = bullet.advance(1.0, arena);
        let body = bullet.body;
        clearing.extend(bullet.load.shot.parries.then_some((body.at, body.radius + 0.2)));
        let victim = (neighbours.near(body.at, body.radius + body.at.distance(body.was)))
            .map(|slot| (slot, &monsters[slot]))
            .filter(|(_, monster)| body.passed_within(monster.body.at) < body.radius + monster.body.radius)
            .filter(|&(slot, _)| !bullet.has_struck(slot))
            .min_by(|a, b| a.1.body.at.distance(body.was).total_cmp(&b.1.body.at.distance(body.was)));
        if let Some(face) = wall.take_if(|_| bullet.load.shot.bounces > 0) {
            bullet.bounce(bullet.heading.reflect(face));
        }

        let mut ends = wall.is_some() || bullet.flown >= bullet.reach && !bullet.returning;
        let mut target = None;
        if let Some((slot, monster)) = victim {
            let blocked = monster.is_guarding(arena)
                && monster.facing.angle_to(-bullet.heading).abs() < arena.behaviour(monster).shield;
            if blocked {
                events.say(Event::Blocked { at: body.at, towards: -bullet.heading });
            } else {
                work.shoot(bullet.load.shot.damage, bullet.load.owner == Owner::Weapon, bullet.scene(Some(slot)));
                target = Some(slot);
            }
            bullet.load.struck.rotate_right(1);
            bullet.load.struck[0] = Some(slot as u16);
            bullet.load.strikes += 1;
            let is_spent = blocked || bullet.load.strikes > bullet.load.shot.pierce;
            let next = (bullet.load.shot.bounces > 0 && !bullet.returning)
                .then(|| bullet.seek(neighbours, monsters, arena))
                .flatten();
            match next {
                Some(way) => bullet.bounce(way),
                None => ends |= is_spent,
            }
        } else if ends && !bullet.load.shot.returns {
            events.say(Event::BulletEnded { at: body.at, hostile: false, on_wall: wall.is_some() });
        }

        if let Some(actions) = bullet.load.shot.then.filter(|_| target.is_some() || ends && !bullet.returning) {
            work.act(actions, bullet.scene(target));
        }
        if bullet.returning {
            let is_home = body.passed_within(player.body.at) < body.radius;
            return bullet.flown < bullet.reach + 2.0 * bullet.load.shot.range && !is_home;
        }
        if ends && bullet.load.shot.returns {
            (bullet.returning, bullet.load.struck) = (true, Default::default());
        }
        !ends || bullet.returning
    });
    pools.clearing = clearing;
}

pub fn fly_hostile(
    arena: Res<Arena>,
    gauge: Res<Gauge>,
    mut player: ResMut<Player>,
    mut score: ResMut<Score>,
    mut pools: ResMut<Pools>,
    mut bullets: Pool<Bullet>,
    mut work: ResMut<Work>,
    mut events: ResMut<Events>,
) {
    let (rules, hostile) = (arena.rules(), FRIENDLY_POOLS..pools.emitters.end);
    let (mut clearing, pace) =
        (std::mem::take(&mut pools.clearing), gauge.pace(&arena) * player.build.shares.bullet_speed);
    pools.retain(hostile, bullets.all_mut(), |bullet| {
        let on_wall = bullet.advance(pace, &arena).is_some();
        let at = bullet.body.at;
        let cleared = clearing.iter().any(|(centre, radius)| centre.distance(at) < *radius);
        if on_wall || cleared || bullet.flown >= bullet.reach {
            events.say(Event::BulletEnded { at, hostile: true, on_wall });
            return false;
        }
        let gap = bullet.body.passed_within(player.body.at) - bullet.body.radius;
        if let Owner::Monster(monster) = bullet.load.owner
            && gap < rules.player.hurt_radius
            && player.can_be_hit()
        {
            player.blow =
                Some(Incoming { monster: Some(monster), multiplier: bullet.load.shot.damage, towards: bullet.heading });
            return false;
        }
        // A near miss counts as the bullet leaves, and only if nothing hit her meanwhile.
        let near = gap < rules.player.near_miss_radius && player.invulnerable == 0;
        if bullet.near_player && !near && player.invulnerable == 0 {
            score.tally.near_misses += 1;
            score.award(rules.score.near_miss);
            work.happened(Moment::NearMiss, at);
            events.say(Event::NearMiss { at });
        }
        bullet.near_player = near;
        true
    });
    clearing.clear();
    pools.clearing = clearing;
}
