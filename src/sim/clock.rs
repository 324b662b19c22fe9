//! The race against time.

use bevy::prelude::{Res, ResMut, Resource, World};

use super::effects::EffectQueue;
use super::event::Events;
use super::{Button, Command, Event, Gauge, Player, Quest, Score, StageSetup};
use crate::content::{Moment, TICKS_PER_SECOND, Ticks, ticks};

pub fn plugin(world: &mut World, setup: &StageSetup) {
    world.insert_resource(Clock { now: 0, started: false, played: 0, left: setup.stage.map.clock, owed: 0.0 });
}

/// The stage's tick count, and its countdown.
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
    pub(super) fn gain(&mut self, seconds: f32, setup: &StageSetup) -> Ticks {
        let rules = &setup.rules().clock;
        let shrinking_for = rules.gains_end.saturating_sub(rules.gains_shrink).max(1);
        let worth = (rules.gains_end.saturating_sub(self.played) as f32 / shrinking_for as f32).min(1.0);
        let room = (setup.stage.map.clock + rules.most_extra).saturating_sub(self.left);
        let gained = ticks(seconds * worth).min(room);
        self.left += gained;
        gained
    }
}

pub fn start(
    setup: Res<StageSetup>,
    command: Res<Command>,
    player: Res<Player>,
    mut clock: ResMut<Clock>,
    mut queue: ResMut<EffectQueue>,
    mut events: ResMut<Events>,
) {
    clock.now += 1;
    let attacks = [Button::Fire, Button::Flap, Button::Dash, Button::Warp, Button::Summon, Button::Soul]
        .into_iter()
        .chain(Button::SKILLS)
        .any(|button| command.has(button));
    if !clock.started && (attacks || command.walk != [0, 0] || clock.now > setup.rules().clock.starts_after) {
        clock.started = true;
        queue.happened(Moment::Start, player.body.at);
        events.say(Event::Started);
    }
}

pub fn count_down(
    setup: Res<StageSetup>,
    (quest, player, gauge): (Res<Quest>, Res<Player>, Res<Gauge>),
    mut queue: ResMut<EffectQueue>,
    mut clock: ResMut<Clock>,
    mut score: ResMut<Score>,
) {
    if clock.started && !quest.boss_is_entering {
        clock.played += 1;
        clock.owed += player.build.shares.clock_rate * gauge.pace(&setup);
        (clock.left, clock.owed) = (clock.left.saturating_sub(clock.owed as Ticks), clock.owed.fract());
        if clock.played.is_multiple_of(TICKS_PER_SECOND) {
            queue.happened(Moment::Second, player.body.at);
        }
        score.tally.played = clock.played;
    }
}
