//! Running a pattern: the telegraph, the volleys, the pause.

use bevy::prelude::{Res, ResMut, Vec2};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::content::{Aim, Id, Pattern, TICK_SECONDS, Ticks};
use crate::map::{Dice, Distances, centre_of};
use crate::sim::bullets::{BulletPools, VolleyOrder};
use crate::sim::effects::EffectContext;
use crate::sim::event::Events;
use crate::sim::pool::Pool;
use crate::sim::setup::{FlowField, Rngs};
use crate::sim::{Body, Clock, Event, Monster, Owner, Player, Players, Quest, StageSetup};

/// An ordinary monster holds its fire while further above or below the player than this, and so off the screen.
const HALF_VIEW_HEIGHT: f32 = 7.5;

/// A monster's progress through the pattern that it is using.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack {
    pub pattern: Id<Pattern>,
    pub age: Ticks,
    pub aim: Vec2,
}

impl Attack {
    pub const BEAM_RADIUS: f32 = 0.2;
    const BEAM_TILES: f32 = 22.0;

    pub fn is_pulling(&self, pattern: &Pattern) -> bool {
        (pattern.telegraph..pattern.telegraph + pattern.pull).contains(&self.age)
    }

    /// Where each of its lasers ends, whether it is burning yet or not.
    pub fn beam_ends(self, from: Vec2, setup: &StageSetup) -> impl Iterator<Item = Vec2> {
        let count = setup.content.patterns[self.pattern].beam.map_or(0, |beam| beam.count);
        (0..count).map(move |index| {
            let end = from
                + Vec2::from_angle(std::f32::consts::TAU * index as f32 / count as f32).rotate(self.aim)
                    * Self::BEAM_TILES;
            from.lerp(end, setup.walls().cast(from, end).map_or(1.0, |(along, _)| along))
        })
    }

    /// The lasers that are burning: each one's end, and its damage.
    pub fn beams(self, from: Vec2, setup: &StageSetup) -> impl Iterator<Item = (Vec2, f32)> {
        let pattern = &setup.content.patterns[self.pattern];
        let burning =
            pattern.beam.filter(|beam| (pattern.telegraph..pattern.telegraph + beam.lasts).contains(&self.age));
        burning.into_iter().flat_map(move |beam| self.beam_ends(from, setup).map(move |end| (end, beam.damage)))
    }

    /// The damage of a laser that is on the player.
    pub(in crate::sim) fn burns(self, from: Vec2, player: Vec2, setup: &StageSetup) -> Option<f32> {
        let reach = Self::BEAM_RADIUS + setup.rules().player.hurt_radius;
        let burning = self
            .beams(from, setup)
            .find(|(end, _)| Body { was: from, at: *end, radius: 0.0 }.passed_within(player) < reach);
        burning.map(|(_, damage)| damage)
    }

    /// Goes on by a tick, firing from the place of `cause` whatever is due. Returns whether it is over.
    pub(in crate::sim) fn carry_on(
        &mut self,
        owner: Owner,
        cause: EffectContext,
        target: Vec2,
        setup: &StageSetup,
        pools: &mut BulletPools,
        events: &mut Events,
    ) -> bool {
        let pattern = &setup.content.patterns[self.pattern];
        let at_target = (target - cause.at).normalize_or(self.aim);
        self.age += 1;
        if f64::from(self.age) < f64::from(pattern.telegraph) * setup.rules().monsters.aim_locks_at {
            self.aim = at_target;
        }
        if let Some(beam) = pattern.beam.filter(|_| self.age > pattern.telegraph) {
            self.aim = Vec2::from_angle(beam.turn_radians_per_s * TICK_SECONDS).rotate(self.aim);
        }
        let Some(active) = self.age.checked_sub(pattern.telegraph) else { return false };
        let mut loosed = active == 0;
        for volley in &pattern.volleys {
            let due = active.checked_sub(volley.delay).filter(|since| since % volley.every == 0);
            let Some(repeat) = due.map(|since| since / volley.every).filter(|&repeat| repeat < volley.repeats) else {
                continue;
            };
            let aim = if volley.aim == Aim::Player { at_target } else { self.aim };
            let towards = Vec2::from_angle(volley.offset + volley.turn * repeat as f32).rotate(aim);
            pools.order(VolleyOrder { owner, shot: volley.shot, cause: EffectContext { towards, ..cause } });
            loosed |= pattern.dash == 0;
        }
        if loosed {
            events.say(Event::Attacked { pattern: self.pattern, at: cause.at });
        }
        active >= pattern.active() + pattern.recover
    }

    pub fn is_dashing(&self, pattern: &Pattern) -> bool {
        (pattern.telegraph..pattern.telegraph + pattern.dash).contains(&self.age)
    }
}

pub fn begin(
    setup: Res<StageSetup>,
    clock: Res<Clock>,
    quest: Res<Quest>,
    players: Players,
    flow: Res<FlowField>,
    mut monsters: Pool<Monster>,
    mut rngs: ResMut<Rngs>,
    mut events: ResMut<Events>,
) {
    if !clock.started || quest.boss_is_entering {
        return;
    }
    monsters.for_each(|slot, monster| {
        if !monster.is_alive()
            || !monster.awake
            || monster.attack.is_some()
            || monster.roaring > 0
            || monster.is_frozen()
            || monster.is_cowering
        {
            return;
        }
        let upstaged = quest.boss_has_come && !monster.is_vital(&setup);
        monster.rest -= monster.pace(&setup) / if upstaged { setup.rules().monsters.boss_rest_factor } else { 1.0 };
        if monster.rest > 0.0 || monster.prey.is_some() || monster.is_fleeing() {
            return;
        }
        let turns = &setup.entry(monster).phases[monster.phase].patterns;
        let id = turns[monster.next_pattern % turns.len()];
        let pattern = &setup.content.patterns[id];
        if pattern.mana > monster.mana {
            monster.next_pattern += 1;
            return;
        }
        let player = &players[monster.target];
        let gap = player.body.at - monster.body.at;
        let in_view = gap.y.abs() < HALF_VIEW_HEIGHT || monster.is_vital(&setup);
        if gap.length() > pattern.reach
            || pattern.blink.is_none() && !(in_view && setup.walls().sees(monster.body.at, player.body.at))
        {
            return;
        }
        if let Some(to) = pattern
            .blink
            .filter(|_| !setup.entry(monster).holds_post)
            .and_then(|distance| blink(distance, &setup, &flow.0, player, &mut rngs.monsters))
        {
            events.say(Event::Blinked { from: monster.body.at, to });
            monster.body = Body::new(to, monster.body.radius);
        }
        monster.next_pattern += 1;
        (monster.mana, monster.swallowed) = (monster.mana - pattern.mana, 0);
        monster.rest = rngs.monsters.random_range(setup.behaviour(monster).rest.clone()) as f32
            * setup.dungeon().rest
            * players.party().scaled(setup.rules().co_op.monster_rest);
        monster.attack =
            Some(Attack { pattern: id, age: 0, aim: (player.body.at - monster.body.at).normalize_or(Vec2::X) });
        events.say(Event::WoundUp { monster: slot });
    });
}

/// An open place in the player's sight, about so far from her.
fn blink(distance: f32, setup: &StageSetup, flow: &Distances, player: &Player, dice: &mut Dice) -> Option<Vec2> {
    let band = flow.band(distance as u32, (distance * 1.5) as u32);
    let open = (0..30).filter_map(|_| band.choose(dice)).filter(|&&cell| setup.walls().is_open(cell));
    open.map(|&cell| centre_of(cell))
        .find(|&at| (at.distance(player.body.at) - distance).abs() < 1.0 && setup.walls().sees(at, player.body.at))
}

pub fn carry_on(
    setup: Res<StageSetup>,
    players: Players,
    mut monsters: Pool<Monster>,
    mut pools: ResMut<BulletPools>,
    mut events: ResMut<Events>,
) {
    monsters.for_each(|slot, monster| {
        let Some(mut attack) = monster.attack else { return };
        let player = &players[monster.target];
        let cause = player.context_at(monster.body.at);
        let ordered = pools.ordered();
        let is_over = attack.carry_on(Owner::Monster(slot), cause, player.body.at, &setup, &mut pools, &mut events);
        pools.add_to_order(ordered, monster.swallowed, setup.rules().caps.bullets);
        (monster.facing, monster.attack) = (attack.aim, (!is_over).then_some(attack));
        let pattern = &setup.content.patterns[attack.pattern];
        if pattern.fatal && attack.age >= pattern.telegraph {
            (monster.hp, monster.spent) = (0.0, true);
        }
    });
}
