//! What the player does to things by standing on them, walking into them and shooting them.

use bevy::prelude::{Res, ResMut};

use super::Fixture;
use crate::content::{Detail, ThingKind, Ticks};
use crate::map::covers;
use crate::sim::bullets::BulletPools;
use crate::sim::event::Events;
use crate::sim::pool::Pool;
use crate::sim::{Bargain, Chest, Clock, Event, Players, StageSetup};

/// In tiles from its edge. A switch is pressed from a little way off, so that a step across its corner counts.
const PRESSES_WITHIN: f32 = 0.2;
const TAKES_WITHIN: f32 = 0.6;
const UNLOCKS_WITHIN: f32 = 0.8;

impl Fixture {
    /// Sets it open or not, for so long or with no time for good, and reports any change.
    pub(super) fn work(&mut self, opens: bool, lasts: Ticks, clock: &Clock, events: &mut Events) {
        self.left = lasts;
        if std::mem::replace(&mut self.is_open, opens) != opens {
            (self.changed, self.attack) = (Some(clock.played), None);
            events.say(Event::Worked { thing: self.index, at: self.centre(), opens });
        }
    }

    /// Lights a barrel, breaks a wall or presses a switch, with no more hits needed.
    pub(super) fn set_off(&mut self, setup: &StageSetup, clock: &Clock, events: &mut Events) {
        let thing = self.thing(setup);
        match thing.kind {
            ThingKind::Barrel if self.is_open || self.left > 0 => {}
            ThingKind::Barrel => {
                self.left = thing.tuning.lasts;
                events.say(Event::FuseLit { at: self.centre() });
            }
            _ => self.work(true, thing.tuning.lasts, clock, events),
        }
    }
}

pub fn touch(
    (setup, players, clock): (Res<StageSetup>, Players, Res<Clock>),
    (chests, bargains): (Pool<Chest>, Pool<Bargain>),
    mut fixtures: Pool<Fixture>,
    mut events: ResMut<Events>,
) {
    let (up, fixtures) = (players.party().up(), fixtures.all_mut());
    for slot in 0..fixtures.len() {
        let (fixture, thing) = (&fixtures[slot], fixtures[slot].thing(&setup));
        let away = |at| fixture.nearest_to(at).distance(at);
        let is_within = |tiles: f32| up.clone().any(|player| away(player.body.at) < tiles);
        let holds = |key: usize| fixtures.iter().any(|other| other.index == key && other.is_open);
        let is_touched = match (thing.kind, &thing.detail) {
            (ThingKind::Zone, _) => up.clone().any(|player| fixture.covers(player.body.at)),
            (ThingKind::Switch, Detail::None) => {
                up.clone().any(|it| away(it.body.at) < PRESSES_WITHIN && it.falling == 0)
            }
            (ThingKind::Key, _) => is_within(TAKES_WITHIN),
            (_, Detail::Lock(key)) => is_within(UNLOCKS_WITHIN) && holds(*key),
            (_, Detail::Chest { .. }) => {
                chests.all().iter().any(|it| it.opened.is_some() && it.thing == Some(fixture.index))
            }
            (_, Detail::Bargain(..)) => bargains.all().iter().any(|it| it.taken.is_some() && fixture.covers(it.at)),
            _ => continue,
        };
        if is_touched || thing.kind == ThingKind::Zone {
            fixtures[slot].work(is_touched, thing.tuning.lasts, &clock, &mut events);
        }
    }
}

/// By the player's shots, and by any blast.
pub fn take_hits(
    (setup, clock): (Res<StageSetup>, Res<Clock>),
    mut pools: ResMut<BulletPools>,
    mut fixtures: Pool<Fixture>,
    mut events: ResMut<Events>,
) {
    for fixture in
        fixtures.all_mut().iter_mut().filter(|fixture| fixture.is_solid && fixture.thing(&setup).can_be_shot())
    {
        let hits = pools.knocks.iter().filter(|&&cell| covers(fixture.area, cell)).count() as u32;
        let reaches = |event: &Event| matches!(*event, Event::Burst { at, radius, .. } if fixture.nearest_to(at).distance(at) < radius);
        let is_blasted = events.0.iter().any(reaches);
        fixture.hits = fixture.hits.saturating_add(hits);
        if is_blasted || hits > 0 && fixture.hits >= fixture.thing(&setup).tuning.hits {
            fixture.set_off(&setup, &clock, &mut events);
        }
    }
    pools.knocks.clear();
}
