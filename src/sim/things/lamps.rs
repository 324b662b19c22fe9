//! Lamps, which a shot or a touch lights, and in whose light the clock runs slowly; and springs, which throw the player.

use bevy::prelude::{Res, ResMut};

use super::Fixture;
use crate::content::ThingKind;
use crate::sim::event::Events;
use crate::sim::pool::Pool;
use crate::sim::{Body, Bullet, Clock, Event, Monster, Players, StageSetup};

/// In tiles, for a shot and for the player.
const LIGHTS_WITHIN: f32 = 1.0;
const SPRINGS_WITHIN: f32 = 0.75;

impl Fixture {
    pub fn shines_on(&self, body: Body, setup: &StageSetup) -> bool {
        let thing = self.thing(setup);
        thing.kind == ThingKind::Lamp
            && self.is_open
            && self.centre().distance(body.at) < thing.tuning.radius + body.radius
    }
}

pub fn light(
    (setup, players): (Res<StageSetup>, Players),
    (mut fixtures, bullets, monsters): (Pool<Fixture>, Pool<Bullet>, Pool<Monster>),
    mut clock: ResMut<Clock>,
    mut events: ResMut<Events>,
) {
    let snuffs = |monster: &Monster| {
        monster.attack.is_some_and(|attack| {
            let pattern = &setup.content.patterns[attack.pattern];
            pattern.snuffs && attack.age <= pattern.telegraph
        })
    };
    let (is_snuffed, mut shelter) = (monsters.all().iter().any(snuffs), 1.0_f32);
    for lamp in fixtures.all_mut().iter_mut().filter(|it| it.thing(&setup).kind == ThingKind::Lamp) {
        let tuning = lamp.thing(&setup).tuning;
        let shots = bullets.all().iter().filter(|bullet| bullet.live && !bullet.is_hostile()).map(|bullet| bullet.body);
        let ray = |event: &Event| match *event {
            Event::Ray { from, to, radius, .. } => Some(Body { was: from, at: to, radius }),
            _ => None,
        };
        let mut flames =
            shots.chain(events.0.iter().filter_map(ray)).chain(players.party().up().map(|player| player.body));
        let is_touched = flames.any(|body| body.passed_within(lamp.centre()) < LIGHTS_WITHIN);
        if is_snuffed {
            lamp.work(false, 0, &clock, &mut events);
        } else if is_touched {
            lamp.work(true, tuning.lasts, &clock, &mut events);
        }
        if players.party().up().any(|player| lamp.shines_on(player.body, &setup)) {
            shelter = shelter.min(tuning.pace);
        }
    }
    clock.shelter = shelter;
}

pub fn spring(
    (setup, clock): (Res<StageSetup>, Res<Clock>),
    mut fixtures: Pool<Fixture>,
    mut players: Players,
    mut events: ResMut<Events>,
) {
    for player in players.up_mut() {
        let is_underfoot = |it: &&mut Fixture| {
            it.thing(&setup).kind == ThingKind::Spring && it.centre().distance(player.body.at) < SPRINGS_WITHIN
        };
        // Only a run-up works one, so that standing on it is no shelter.
        let Some(spring) = fixtures.all_mut().iter_mut().find(is_underfoot) else { continue };
        if player.is_aloft() || player.is_held() || !player.is_running() || player.grounded < 2 {
            continue;
        }
        let tuning = spring.thing(&setup).tuning;
        (player.airborne, player.flight, player.thrown, player.grounded) =
            (tuning.lasts, tuning.lasts, tuning.tiles_per_s, 0);
        spring.changed = Some(clock.played);
        events.say_of(player.seat, Event::Sprang { at: spring.centre() });
    }
}
