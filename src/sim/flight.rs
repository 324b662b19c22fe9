//! The flight of every bullet, and what it meets.

use bevy::math::ops;
use bevy::prelude::{Res, ResMut, Vec2};

use super::bullets::{FRIENDLY_POOLS, Pools};
use super::effects::{Scene, Work};
use super::event::Events;
use super::hurt::Incoming;
use super::neighbours::Neighbours;
use super::pool::Pool;
use super::{Arena, Bullet, Event, Gauge, Monster, Owner, Player, Score};
use crate::content::{Moment, Shot, TICK_SECONDS};

/// How far a homing or bouncing shot looks for a monster, and how far a bounce carries it at least.
const SEEKING_TILES: f32 = 6.0;
const WEAVE_RADIANS_PER_TILE: f32 = 1.3;
const TOP_TILES_PER_S: f32 = 60.0;

/// In tiles. One that returns may have to chase the player.
pub fn longest(shot: &Shot) -> f32 {
    shot.range * if shot.returns { 3.0 } else { 1.0 } + shot.bounces as f32 * SEEKING_TILES
}

impl Bullet {
    /// Moves on by a tick. At a wall it stops there, and returns the way that the wall faces.
    fn advance(&mut self, pace: f32, arena: &Arena) -> Option<Vec2> {
        let (shot, seconds) = (&mut self.shot, TICK_SECONDS * pace);
        if shot.curve_radians_per_s != 0.0 {
            self.heading = Vec2::from_angle(shot.curve_radians_per_s * seconds).rotate(self.heading);
        }
        if shot.speed_tiles_per_s < TOP_TILES_PER_S {
            shot.speed_tiles_per_s += shot.thrust_tiles_per_s2 * seconds;
        }
        let (from, tiles) = (self.body.at, shot.speed_tiles_per_s * seconds);
        let mut step = self.heading * tiles;
        if shot.weave > 0.0 {
            let swing = |flown: f32| ops::sin(flown * WEAVE_RADIANS_PER_TILE) * shot.weave * self.side;
            step += self.heading.perp() * (swing(self.flown + tiles) - swing(self.flown));
        }
        let wall = if self.returning { None } else { arena.walls().cast(from, from + step) };
        self.body.was = from;
        self.body.at += step * wall.map_or(1.0, |(along, _)| (along - 0.02 / tiles).max(0.0));
        self.flown += tiles;
        wall.map(|(_, face)| face)
    }

    fn scene(&self, target: Option<usize>) -> Scene {
        Scene { at: self.body.at, towards: self.heading, target, ..self.cause }
    }

    fn has_struck(&self, slot: usize) -> bool {
        self.struck.contains(&Some(slot as u16))
    }

    /// The way to the monster in sight that needs the least turning.
    fn seek(&self, neighbours: &Neighbours, monsters: &Pool<Monster>, arena: &Arena) -> Option<Vec2> {
        let at = self.body.at;
        (neighbours.near(at, SEEKING_TILES).filter(|&slot| !self.has_struck(slot)))
            .map(|slot| monsters.get(slot).body.at)
            .filter(|&other| other.distance(at) < SEEKING_TILES && arena.walls().sees(at, other))
            .map(|other| (other - at).normalize_or(self.heading))
            .max_by(|a, b| a.dot(self.heading).total_cmp(&b.dot(self.heading)))
    }

    fn bounce(&mut self, heading: Vec2) {
        self.shot.bounces -= 1;
        (self.heading, self.reach) = (heading, self.reach.max(self.flown + SEEKING_TILES));
    }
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
    let mut clearing = std::mem::take(&mut pools.clearing);
    pools.retain(0..FRIENDLY_POOLS, &mut bullets, |bullet| {
        let most_turn = bullet.shot.homing_radians_per_s * TICK_SECONDS;
        if bullet.returning {
            bullet.heading = (player.body.at - bullet.body.at).normalize_or(bullet.heading);
        } else if most_turn > 0.0
            && let Some(way) = bullet.seek(&neighbours, &monsters, &arena)
        {
            let turn = bullet.heading.angle_to(way).clamp(-most_turn, most_turn);
            bullet.heading = Vec2::from_angle(turn).rotate(bullet.heading);
        }
        let mut wall = bullet.advance(1.0, &arena);
        let body = bullet.body;
        clearing.extend(bullet.shot.parries.then_some((body.at, body.radius + 0.2)));
        let victim = (neighbours.near(body.at, body.radius + body.at.distance(body.was)))
            .filter(|&slot| !bullet.has_struck(slot))
            .map(|slot| (slot, monsters.get(slot)))
            .filter(|(_, monster)| body.passed_within(monster.body.at) < body.radius + monster.body.radius)
            .min_by(|a, b| a.1.body.at.distance(body.was).total_cmp(&b.1.body.at.distance(body.was)));
        if let Some(face) = wall.take_if(|_| bullet.shot.bounces > 0) {
            bullet.bounce(bullet.heading.reflect(face));
        }

        let mut ends = wall.is_some() || bullet.flown >= bullet.reach && !bullet.returning;
        let mut target = None;
        if let Some((slot, monster)) = victim {
            let blocked = monster.is_guarding(&arena)
                && monster.facing.angle_to(-bullet.heading).abs() < arena.behaviour(monster).shield;
            if blocked {
                events.say(Event::Blocked { at: body.at, towards: -bullet.heading });
            } else {
                work.shoot(bullet.shot.damage, bullet.owner == Owner::Weapon, bullet.scene(Some(slot)));
                target = Some(slot);
            }
            bullet.struck.rotate_right(1);
            bullet.struck[0] = Some(slot as u16);
            bullet.strikes += 1;
            let is_spent = blocked || bullet.strikes > bullet.shot.pierce;
            let next = (bullet.shot.bounces > 0 && !bullet.returning)
                .then(|| bullet.seek(&neighbours, &monsters, &arena))
                .flatten();
            match next {
                Some(way) => bullet.bounce(way),
                None => ends |= is_spent,
            }
        } else if ends && !bullet.shot.returns {
            events.say(Event::BulletEnded { at: body.at, hostile: false, on_wall: wall.is_some() });
        }

        if let Some(actions) = bullet.shot.then.filter(|_| target.is_some() || ends && !bullet.returning) {
            work.act(actions, bullet.scene(target));
        }
        if bullet.returning {
            let is_home = body.passed_within(player.body.at) < body.radius;
            return bullet.flown < bullet.reach + 2.0 * bullet.shot.range && !is_home;
        }
        if ends && bullet.shot.returns {
            (bullet.returning, bullet.struck) = (true, Default::default());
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
    pools.retain(hostile, &mut bullets, |bullet| {
        let on_wall = bullet.advance(pace, &arena).is_some();
        let at = bullet.body.at;
        let cleared = clearing.iter().any(|(centre, radius)| centre.distance(at) < *radius);
        if on_wall || cleared || bullet.flown >= bullet.reach {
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
