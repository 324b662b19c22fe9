//! The race against time.

use bevy::prelude::{Res, ResMut, Resource, World};

use super::effects::Work;
use super::event::Events;
use super::{Arena, Button, Command, Event, Gauge, Player, Quest, Score};
use crate::content::{Moment, TICKS_PER_SECOND, Ticks, ticks};

pub fn plugin(world: &mut World, arena: &Arena) {
    world.insert_resource(Clock { now: 0, started: false, played: 0, left: arena.stage.map.clock, owed: 0.0 });
}

#[derive(Resource, Debug)]
pub struct Clock {
    /// Ticks since the stage was made.
    pub now: Ticks,
    pub started: bool,
    /// Ticks for which the clock has run.
    pub played: Ticks,
    pub left: Ticks,
    /// The part of a tick that it has run and not yet counted.
    owed: f32,
}

impl Clock {
    pub fn is_low(&self) -> bool {
        self.left < ticks(10.0)
    }

    /// Adds time, less of it late in a stage and none past the ceiling. Returns how much was added.
    pub(super) fn gain(&mut self, seconds: f32, arena: &Arena) -> Ticks {
        let rules = &arena.rules().clock;
        let shrinking_for = rules.gains_end.saturating_sub(rules.gains_shrink).max(1);
        let worth = (rules.gains_end.saturating_sub(self.played) as f32 / shrinking_for as f32).min(1.0);
        let room = (arena.stage.map.clock + rules.most_extra).saturating_sub(self.left);
        let gained = ticks(seconds * worth).min(room);
        self.left += gained;
        gained
    }
}

pub fn start(
    arena: Res<Arena>,
    command: Res<Command>,
    player: Res<Player>,
    mut clock: ResMut<Clock>,
    mut work: ResMut<Work>,
    mut events: ResMut<Events>,
) {
    clock.now += 1;
    let attacks = [Button::Fire, Button::Flap, Button::Dash, Button::Warp, Button::Summon, Button::Soul]
        .into_iter()
        .chain(Button::SKILLS)
        .any(|button| command.has(button));
    if !clock.started && (attacks || command.walk != [0, 0] || clock.now > arena.rules().clock.starts_after) {
        clock.started = true;
        work.happened(Moment::Start, player.body.at);
        events.say(Event::Started);
    }
}

pub fn count_down(
    arena: Res<Arena>,
    (quest, player, gauge): (Res<Quest>, Res<Player>, Res<Gauge>),
    mut work: ResMut<Work>,
    mut clock: ResMut<Clock>,
    mut score: ResMut<Score>,
) {
    if clock.started && !quest.boss_is_entering {
        clock.played += 1;
        clock.owed += player.build.shares.clock_rate * gauge.pace(&arena);
        (clock.left, clock.owed) = (clock.left.saturating_sub(clock.owed as Ticks), clock.owed.fract());
        if clock.played.is_multiple_of(TICKS_PER_SECOND) {
            work.happened(Moment::Second, player.body.at);
        }
        score.tally.played = clock.played;
    }
}
