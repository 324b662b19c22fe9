//! The things that work by themselves: conveyors, cogs, teleporters, turrets, spikes, fuses and timers.

use bevy::prelude::{Res, ResMut, Vec2};

use super::{Fixture, SpikePhase};
use crate::content::{Detail, TICK_SECONDS, ThingKind};
use crate::map::{Grid, cell_of, centre_of};
use crate::sim::bullets::BulletPools;
use crate::sim::effects::{EffectContext, EffectQueue};
use crate::sim::event::Events;
use crate::sim::player::hurt::{Harm, IncomingHit};
use crate::sim::pool::Pool;
use crate::sim::{Attack, Blow, Body, Clock, Event, Monster, Pickup, Players, Quest, StageSetup};

/// A turret holds its fire while it is further from the player than this, and so off the screen.
const HALF_VIEW: Vec2 = Vec2::new(14.5, 7.5);

pub fn carry(
    (setup, clock, quest): (Res<StageSetup>, Res<Clock>, Res<Quest>),
    (mut players, mut events): (Players, ResMut<Events>),
    (mut fixtures, mut monsters, mut pickups): (Pool<Fixture>, Pool<Monster>, Pool<Pickup>),
) {
    if !clock.started || quest.boss_is_entering {
        return;
    }
    // Where two conveyors overlap, the first has it.
    let drift = |at: Vec2| fixtures.all().iter().find_map(|it| it.drift(at, clock.played, &setup));
    let convey = |body: &mut Body| {
        if let Some(tiles_per_s) = drift(body.at) {
            body.at = setup.walls().slide(body.at, body.radius, tiles_per_s * TICK_SECONDS);
        }
    };
    players.up_mut().filter(|it| !it.is_aloft() && !it.is_held()).for_each(|player| convey(&mut player.body));
    // One that is attacking stays where its telegraph was drawn.
    let is_loose = |it: &&mut Monster| {
        it.is_alive()
            && it.awake
            && !setup.entry(it).is_of_boss_fight()
            && it.attack.is_none()
            && !setup.entry(it).holds_post
    };
    monsters.all_mut().iter_mut().filter(is_loose).for_each(|monster| convey(&mut monster.body));
    pickups.all_mut().iter_mut().filter(|it| it.prize.is_some()).for_each(|pickup| convey(&mut pickup.body));

    for fixture in fixtures.all_mut().iter_mut().filter(|it| it.thing(&setup).kind == ThingKind::Teleporter) {
        let were_on_pads = std::mem::take(&mut fixture.rest);
        for player in players.up_mut() {
            let here = cell_of(player.body.at);
            let is_on_pad = fixture.pads(&setup).any(|pad| pad == here);
            let has_just_come = were_on_pads >> player.seat & 1 == 0;
            fixture.rest |= u32::from(is_on_pad) << player.seat;
            let other = fixture.pads(&setup).find(|&pad| pad != here);
            if let Some(pad) = other.filter(|_| is_on_pad && has_just_come && fixture.is_open && player.falling == 0) {
                events.say_of(player.seat, Event::Teleported { from: player.body.at, to: centre_of(pad) });
                (player.body, player.drawing) = (Body::new(centre_of(pad), player.body.radius), None);
                Grid::AROUND.iter().find(|&&side| player.stand_at(pad + side, &setup));
            }
        }
    }
}

pub fn fire_turrets(
    (setup, clock, quest, players): (Res<StageSetup>, Res<Clock>, Res<Quest>, Players),
    mut fixtures: Pool<Fixture>,
    mut pools: ResMut<BulletPools>,
    mut events: ResMut<Events>,
) {
    for fixture in fixtures.all_mut().iter_mut().filter(|fixture| fixture.is_open && clock.started) {
        let (thing, from) = (fixture.thing(&setup), fixture.centre());
        let Detail::Turret(pattern, direction) = thing.detail else { continue };
        let player = players.party().nearest(from);
        let gap = player.body.at - from;
        let can_aim =
            || gap.length() <= setup.content.patterns[pattern].reach && setup.walls().sees(from, player.body.at);
        if quest.boss_is_entering {
            fixture.attack = None;
        } else if let Some(attack) = &mut fixture.attack {
            let (owner, cause) =
                (pools.trap_owner(), EffectContext { power: thing.tuning.attack, ..EffectContext::at(from) });
            let target = direction.map_or(player.body.at, |way| from + way);
            if attack.carry_on(owner, cause, target, &setup, &mut pools, &mut events) {
                (fixture.attack, fixture.rest) = (None, thing.tuning.every);
            }
        } else if fixture.rest > 0 {
            fixture.rest -= 1;
        } else if gap.abs().cmplt(HALF_VIEW).all() && (direction.is_some() || can_aim()) {
            fixture.attack = Some(Attack { pattern, age: 0, aim: direction.unwrap_or(gap.normalize_or(Vec2::X)) });
        }
    }
}

/// Spikes, a turret's beams and barrels; and the timers, since a fuse is one.
pub fn do_harm(
    (setup, clock, quest): (Res<StageSetup>, Res<Clock>, Res<Quest>),
    (mut fixtures, monsters): (Pool<Fixture>, Pool<Monster>),
    (mut players, mut queue, mut events): (Players, ResMut<EffectQueue>, ResMut<Events>),
) {
    let is_running = clock.started && !quest.boss_is_entering;
    for fixture in fixtures.all_mut().iter_mut().filter(|_| is_running) {
        let (thing, centre) = (fixture.thing(&setup), fixture.centre());
        let is_due = fixture.left == 1;
        fixture.left = fixture.left.saturating_sub(1);
        if is_due {
            fixture.work(!fixture.is_open, 0, &clock, &mut events);
        }
        let bursts = is_due && thing.kind == ThingKind::Barrel;
        let phase = fixture.spike_phase(clock.played, &setup);
        if bursts {
            events.say(Event::Burst { at: centre, radius: thing.tuning.radius, look: None, sound: None });
        } else if phase == Some(SpikePhase::Up(0)) {
            events.say(Event::SpikesRose { at: fixture.nearest_to(players.party().nearest(centre).body.at) });
        }
        let reaches = |body: Body| match phase {
            Some(SpikePhase::Up(_)) => fixture.covers(body.at) && !setup.layout.is_void(cell_of(body.at)),
            // A wall shelters whoever is behind it.
            _ => {
                bursts
                    && body.at.distance(centre) < thing.tuning.radius
                    && setup.walls().first_hit(body.at, centre).is_none_or(|hit| !setup.walls().is_wall(hit))
            }
        };
        if thing.tuning.damage > 0.0 && (bursts || phase == Some(SpikePhase::Up(0))) {
            for (slot, monster) in
                monsters.iter().filter(|(_, it)| it.is_alive() && (bursts || it.awake) && reaches(it.body))
            {
                let towards = (monster.body.at - centre).normalize_or_zero();
                queue.strike(
                    thing.tuning.damage,
                    Blow::Plain,
                    EffectContext { target: Some(slot), towards, ..EffectContext::at(monster.body.at) },
                );
            }
        }
        for player in players.up_mut() {
            let at = player.body.at;
            let burn = fixture.attack.and_then(|attack| attack.burns(centre, at, &setup));
            let share = burn
                .or(reaches(player.body).then_some(1.0))
                .filter(|_| thing.tuning.attack > 0.0 && player.can_be_hit());
            if let Some(share) = share {
                let towards = (at - centre).normalize_or(Vec2::X);
                player.blow = Some(IncomingHit {
                    from: Harm::Thing(thing.kind),
                    multiplier: thing.tuning.attack * share,
                    towards,
                });
            }
        }
    }
}
