//! How every bullet moves, and what the hostile ones meet.

use bevy::math::ops;
use bevy::prelude::{Res, ResMut, Vec2};

use super::BulletPools;
use super::clearance::{BATCH, Clearance, Glide};
use crate::content::{Moment, Shot, TICK_SECONDS, ThingKind, seconds};
use crate::map::Grid;
use crate::sim::effects::{EffectContext, EffectQueue};
use crate::sim::event::Events;
use crate::sim::player::hurt::{Harm, IncomingHit};
use crate::sim::pool::Pool;
use crate::sim::{Bullet, Event, Gauge, Owner, Player, Players, Score, StageSetup, VolleyParams};

/// How far a homing or bouncing shot looks for a monster, and how far a bounce carries it at least.
pub const SEEKING_TILES: f32 = 6.0;
const WEAVE_RADIANS_PER_TILE: f32 = 1.3;
const TOP_TILES_PER_S: f32 = 60.0;

/// In tiles. One that returns may have to chase the player.
pub fn longest(shot: &Shot) -> f32 {
    shot.range * if shot.returns { 3.0 } else { 1.0 }
        + shot.bounces as f32 * SEEKING_TILES
        + lingering_tiles(shot)
        + shot.flight.orbit.map_or(0.0, |(_, lasts)| seconds(lasts) * shot.speed_tiles_per_s)
}

/// One that lies still goes on counting the tiles that it would have flown.
pub fn lingering_tiles(shot: &Shot) -> f32 {
    seconds(shot.flight.lingers) * shot.speed_tiles_per_s
}

/// Of a step of so many tiles, which stops just short of a wall.
fn share_flown(wall: Option<(f32, Vec2)>, tiles: f32) -> f32 {
    wall.map_or(1.0, |(along, _)| (along - 0.02 / tiles).max(0.0))
}

impl Bullet {
    /// Moves on by a tick. At a wall it stops there, and returns the way that the wall faces.
    pub(in crate::sim) fn advance(&mut self, pace: f32, setup: &StageSetup) -> Option<Vec2> {
        let shot = &self.load.shot;
        let seconds = TICK_SECONDS * pace;
        if shot.flight.lingers > 0 && self.flown >= self.reach - lingering_tiles(shot) || self.is_lying() {
            (self.body.was, self.body.radius) = (self.body.at, shot.radius * shot.flight.armed_size);
            (self.tiles_per_s, self.flown) = (0.0, self.flown + shot.speed_tiles_per_s * seconds);
            return None;
        }
        if shot.curve_radians_per_s != 0.0 {
            self.heading = Vec2::from_angle(shot.curve_radians_per_s * seconds).rotate(self.heading);
        }
        if self.tiles_per_s < TOP_TILES_PER_S {
            self.tiles_per_s += shot.thrust_tiles_per_s2 * seconds;
        }
        let (from, tiles) = (self.body.at, self.tiles_per_s * seconds);
        let mut step = self.heading * tiles;
        if shot.weave > 0.0 {
            let side = if self.swings_left_first { 1.0 } else { -1.0 };
            let swing = |flown: f32| ops::sin(flown * WEAVE_RADIANS_PER_TILE) * shot.weave * side;
            step += self.heading.perp() * (swing(self.flown + tiles) - swing(self.flown));
        }
        let wall = if self.returning { None } else { setup.walls().cast(from, from + step) };
        self.body.was = from;
        self.body.at += step * share_flown(wall, tiles);
        self.flown += tiles;
        if wall.is_some() && shot.flight.lingers > 0 && self.bounces_left == 0 {
            (self.tiles_per_s, self.reach) = (0.0, self.flown + lingering_tiles(shot));
            return None;
        }
        wall.map(|(_, face)| face)
    }

    /// It has come to rest, and waits there.
    pub fn is_lying(&self) -> bool {
        self.tiles_per_s == 0.0
    }

    /// Has it fly back the way that it came, as far as it has come.
    pub(in crate::sim) fn turn_back(&mut self) {
        (self.heading, self.reach) = (-self.heading, 2.0 * self.flown);
    }

    /// A tick of circling the player, after the last of which it sets off for where she aims.
    pub(in crate::sim) fn circle(&mut self, player: &Player, walls: &Grid) {
        let (radius, centre) = (self.load.shot.flight.orbit.map_or(1.0, |(radius, _)| radius), player.body.at);
        let out = (self.body.at - player.body.was).length().min(radius);
        self.heading = Vec2::from_angle(self.tiles_per_s * TICK_SECONDS / radius).rotate(self.heading);
        (self.body.was, self.body.at) = (self.body.at, centre + self.heading * (out + 0.25).min(radius));
        self.orbiting -= 1;
        if self.orbiting == 0 {
            self.body.at = if walls.sees(centre, self.body.at) { self.body.at } else { centre };
            self.heading =
                (centre + player.aim * 0.8 * self.reach.max(SEEKING_TILES) - self.body.at).normalize_or(player.aim);
            self.struck = [Self::NOBODY; 6];
        }
    }

    /// Like the end of [`Self::advance`], for one that has already glided on.
    pub(in crate::sim) fn back_out_of_wall(&mut self, pace: f32, setup: &StageSetup) -> Option<Vec2> {
        let wall = setup.walls().cast(self.body.was, self.body.at);
        let tiles = self.tiles_per_s * (TICK_SECONDS * pace);
        self.body.at = self.body.was + self.heading * tiles * share_flown(wall, tiles);
        wall.map(|(_, face)| face)
    }

    pub(in crate::sim) fn context(&self, target: Option<usize>) -> EffectContext {
        let VolleyParams { power, depth, source, seat, .. } = *self.load;
        let power = if self.is_lying() { power * self.load.shot.flight.armed_power } else { power };
        EffectContext { at: self.body.at, towards: self.heading, target, power, depth, source, seat }
    }

    /// A hostile one turns towards the player.
    fn chase(&mut self, player: Vec2, pace: f32) {
        let most = self.load.shot.flight.chases * TICK_SECONDS * pace;
        if most > 0.0
            && let Some(way) = (player - self.body.at).try_normalize()
        {
            self.heading = Vec2::from_angle(self.heading.angle_to(way).clamp(-most, most)).rotate(self.heading);
        }
    }

    pub(in crate::sim) fn has_struck(&self, slot: usize) -> bool {
        self.struck.contains(&(slot as u16))
    }

    pub(in crate::sim) fn bounce(&mut self, heading: Vec2) {
        self.bounces_left -= 1;
        (self.heading, self.reach) = (heading, self.reach.max(self.flown + SEEKING_TILES));
    }
}

pub fn fly_hostile(
    setup: Res<StageSetup>,
    gauge: Res<Gauge>,
    clearance: Res<Clearance>,
    mut players: Players,
    mut score: ResMut<Score>,
    mut pools: ResMut<BulletPools>,
    mut bullets: Pool<Bullet>,
    mut queue: ResMut<EffectQueue>,
    mut events: ResMut<Events>,
) {
    let traps = pools.trap_owner();
    let (BulletPools { each, friendly, clearing, .. }, bullets) = (&mut *pools, bullets.all_mut());
    let rules = setup.rules();
    let pace = gauge.pace(&setup) * players.party().mean(|player| player.build.shares.bullet_speed);
    // While bullets are being cleared, any of them may end.
    let widest = rules.player.hurt_radius.max(rules.player.near_miss_radius);
    let centre = players.party().centre();
    let spread = players.party().up().map(|player| player.body.at.distance(centre)).fold(0.0, f32::max);
    let watched = (centre, if clearing.is_empty() { widest + spread } else { f32::INFINITY });
    let mut flies_on = |bullet: &mut Bullet, by_wall: bool| {
        let on_wall = match bullet.glide {
            Glide::No => {
                bullet.chase(players.party().nearest(bullet.body.at).body.at, pace);
                bullet.advance(pace, &setup).is_some()
            }
            _ => by_wall && bullet.back_out_of_wall(pace, &setup).is_some(),
        };
        let at = bullet.body.at;
        let cleared = clearing.iter().any(|(centre, radius)| centre.distance(at) < *radius);
        let flight = bullet.load.shot.flight;
        if flight.turns_back
            && (on_wall || bullet.flown >= bullet.reach)
            && !cleared
            && !std::mem::replace(&mut bullet.has_turned, true)
        {
            bullet.turn_back();
        } else if on_wall || cleared || bullet.flown >= bullet.reach {
            if let (Some(bursts), Owner::Monster(slot), false) = (flight.bursts, bullet.load.owner, on_wall || cleared)
            {
                queue.act(bursts, bullet.context(Some(slot)));
            }
            events.say(Event::BulletEnded { at, hostile: true, on_wall });
            return false;
        }
        let were_near = std::mem::take(&mut bullet.near_players);
        for player in players.up_mut() {
            let gap = bullet.body.passed_within(player.body.at) - bullet.body.radius;
            if let Owner::Monster(monster) = bullet.load.owner
                && gap < rules.player.hurt_radius
                && player.can_be_hit()
            {
                // A turret's attack comes with its bullets.
                let (from, attack) = if bullet.load.owner == traps {
                    (Harm::Thing(ThingKind::Turret), bullet.load.power)
                } else {
                    (Harm::Monster(monster), 1.0)
                };
                player.blow =
                    Some(IncomingHit { from, multiplier: bullet.load.shot.damage * attack, towards: bullet.heading });
                return false;
            }
            // A near miss counts as the bullet leaves, and only if nothing hit the player meanwhile.
            let near = gap < rules.player.near_miss_radius && player.invulnerable == 0;
            if were_near >> player.seat & 1 == 1 && !near && player.invulnerable == 0 {
                score.tally.near_misses += 1;
                score.award(rules.score.near_miss);
                queue.trigger(Moment::NearMiss, player.context_at(at));
                events.say_of(player.seat, Event::NearMiss { at });
            }
            bullet.near_players |= u8::from(near) << player.seat;
        }
        true
    };
    // These pools are all of one size, and small, so a batch runs across them.
    let pools = &mut each[*friendly..];
    let (first, size) = (pools[0].slots.start, pools[0].slots.len());
    if !clearance.holds_at(pace) {
        bullets[first..].iter_mut().for_each(|bullet| bullet.glide = Glide::No);
    }
    for (start, batch) in (0..).step_by(BATCH).zip(bullets[first..].chunks_mut(BATCH)) {
        if pools[start / size..=(start + batch.len() - 1) / size].iter().all(|pool| pool.in_flight() == 0) {
            continue;
        }
        clearance.sift_hostile(batch, pace, watched, |index, bullet, by_wall| {
            if !flies_on(bullet, by_wall) {
                pools[(start + index) / size].release(first + start + index, bullet);
            }
        });
    }
    clearing.clear();
}
