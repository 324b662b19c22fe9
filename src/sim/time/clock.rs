//! The race against time: the clock, and the sand that keeps it going at zero.

use bevy::prelude::{Res, ResMut, Resource, World};

use crate::content::{Counter, Moment, Scale, TICKS_PER_SECOND, Ticks, ticks};
use crate::sim::effects::EffectQueue;
use crate::sim::event::Events;
use crate::sim::{Button, Event, Gauge, Player, Players, Quest, Score, StageSetup};

/// Nothing that takes time away takes the last second, so only waiting ends a stage.
const SPARED: Ticks = TICKS_PER_SECOND;
const LOW: Ticks = 10 * TICKS_PER_SECOND;
/// Overtime lasts until the clock has so much again, so that a coin does not end it for a moment.
const RECOVERED: Ticks = 2 * TICKS_PER_SECOND;
/// Of sand held or of time paid, for one step of a [`Scale`].
const STEP: Ticks = 5 * TICKS_PER_SECOND;

pub fn plugin(world: &mut World, setup: &StageSetup) {
    let left = setup.stage.map.clock;
    let sand = setup.loadout.sand.min(most_sand(setup));
    world.insert_resource(Clock {
        now: 0,
        started: false,
        played: 0,
        left,
        sand,
        lowest: left,
        paid: 0,
        gain_share: 1.0,
        owed: 0.0,
        reversed: 0,
        held: 0,
        shelter: 1.0,
        has_run_out: false,
    });
}

fn most_sand(setup: &StageSetup) -> Ticks {
    setup.rules().hourglass.as_ref().map_or(0, |hourglass| hourglass.most)
}

/// The stage's countdown, and the run's hourglass.
#[derive(Resource, Debug)]
pub struct Clock {
    /// Ticks since the stage was made.
    pub now: Ticks,
    pub started: bool,
    /// Ticks for which the clock has run.
    pub played: Ticks,
    pub left: Ticks,
    pub sand: Ticks,
    /// The least that `left` has been.
    pub lowest: Ticks,
    /// For bargains and by `Spend`, in this stage.
    pub paid: Ticks,
    /// How much longer it runs backward, and stands still.
    pub reversed: Ticks,
    pub held: Ticks,
    /// Its pace in the light that the player stands in.
    pub shelter: f32,
    /// The players' `TimeGain`.
    pub(in crate::sim) gain_share: f32,
    /// The part of a tick that it has run and not yet counted.
    owed: f32,
    has_run_out: bool,
}

impl Clock {
    pub fn is_low(&self) -> bool {
        self.left < LOW
    }

    pub fn is_in_last_seconds(&self) -> bool {
        self.left < LOW / 2
    }

    /// It has run out, and sand is keeping the stage going. Sand burns only while it is at zero.
    pub fn is_in_overtime(&self) -> bool {
        self.has_run_out && self.left < RECOVERED && self.sand > 0
    }

    /// What the player is told that she has: the clock, and in overtime what her sand will buy too.
    pub(crate) fn shown(&self, setup: &StageSetup) -> Ticks {
        let price = setup.rules().hourglass.as_ref().filter(|_| self.is_in_overtime()).map(|it| it.overtime_price);
        self.left + price.map_or(0, |price| self.sand / price)
    }

    pub fn can_pay(&self, price: Ticks) -> bool {
        self.left >= price + SPARED
    }

    /// By [`Scale`].
    pub(crate) fn steps(&self) -> [u32; Scale::NAMES.len()] {
        [LOW.saturating_sub(self.left) / TICKS_PER_SECOND, self.sand / STEP, self.paid / STEP]
    }

    /// Adds time, more of it in the last seconds, less late in a stage and none past the ceiling. Returns how much was added.
    pub(in crate::sim) fn gain(&mut self, seconds: f32, setup: &StageSetup) -> Ticks {
        let mercy = if self.is_in_last_seconds() { setup.rules().clock.last_seconds_gain } else { 1.0 };
        self.give_back(ticks(seconds * self.worth_of_gains(setup) * mercy * self.gain_share), setup)
    }

    /// It shrinks as gains do, or it could keep a stage going for ever.
    pub(in crate::sim) fn reverse(&mut self, lasts: Ticks, setup: &StageSetup) {
        self.reversed = self.reversed.max((lasts as f32 * self.worth_of_gains(setup)) as Ticks);
    }

    /// What multiplies its pace. Late in a stage nothing shelters it.
    fn pace(&mut self, setup: &StageSetup) -> f32 {
        if self.held > 0 {
            self.held -= 1;
        } else if self.reversed > 0 {
            self.reversed -= 1;
            self.give_back(1, setup);
        } else {
            return if self.worth_of_gains(setup) > 0.0 { self.shelter } else { 1.0 };
        }
        0.0
    }

    fn worth_of_gains(&self, setup: &StageSetup) -> f32 {
        let rules = &setup.rules().clock;
        let shrinking_for = rules.gains_end.saturating_sub(rules.gains_shrink).max(1);
        (rules.gains_end.saturating_sub(self.played) as f32 / shrinking_for as f32).min(1.0)
    }

    /// Like [`Self::gain`], for time that was the player's, and so is never worth less.
    pub(in crate::sim) fn give_back(&mut self, time: Ticks, setup: &StageSetup) -> Ticks {
        let room = (setup.stage.map.clock + setup.rules().clock.most_extra).saturating_sub(self.left);
        self.left += time.min(room);
        time.min(room)
    }

    /// Like [`Self::give_back`], for what can be given back over and over, and so must shrink as gains do.
    pub(in crate::sim) fn regain(&mut self, time: Ticks, setup: &StageSetup) -> Ticks {
        self.give_back((time as f32 * self.worth_of_gains(setup)) as Ticks, setup)
    }

    /// Takes as much of this as there is to take, and returns that.
    pub(in crate::sim) fn lose(&mut self, time: Ticks) -> Ticks {
        let lost = time.min(self.left.saturating_sub(SPARED));
        self.left -= lost;
        lost
    }

    /// Takes all of a price or none, and returns which.
    pub(in crate::sim) fn pay(&mut self, price: Ticks) -> bool {
        let can = self.can_pay(price);
        if can {
            self.paid += self.lose(price);
        }
        can
    }

    /// Adds to the hourglass as much of this as it holds, and returns that.
    pub(in crate::sim) fn bank(&mut self, time: Ticks, setup: &StageSetup) -> Ticks {
        let banked = time.min(most_sand(setup).saturating_sub(self.sand));
        self.sand += banked;
        banked
    }

    /// Sand that a boon gives shrinks as time does, or it could keep a stage going for ever.
    pub(in crate::sim) fn gain_sand(&mut self, seconds: f32, setup: &StageSetup) -> Ticks {
        self.bank(ticks(seconds * self.worth_of_gains(setup)), setup)
    }
}

pub fn start(
    setup: Res<StageSetup>,
    players: Players,
    mut clock: ResMut<Clock>,
    mut queue: ResMut<EffectQueue>,
    mut events: ResMut<Events>,
) {
    clock.now += 1;
    let acts = |player: &Player| {
        let attacks = [Button::Fire, Button::Flap, Button::Dash, Button::Warp, Button::Summon, Button::Soul];
        player.command.walk != [0, 0]
            || attacks.into_iter().chain(Button::SKILLS).any(|button| player.command.has(button))
    };
    if !clock.started && (players.party().iter().any(acts) || clock.now > setup.rules().clock.starts_after) {
        clock.started = true;
        queue.happened(Moment::Start, players.party());
        events.say(Event::Started);
    }
}

pub fn count_down(
    setup: Res<StageSetup>,
    (quest, players, gauge): (Res<Quest>, Players, Res<Gauge>),
    mut queue: ResMut<EffectQueue>,
    mut clock: ResMut<Clock>,
    mut score: ResMut<Score>,
    mut events: ResMut<Events>,
) {
    if !clock.started || quest.boss_is_entering {
        return;
    }
    clock.played += 1;
    let pace = players.party().mean(|player| player.build.shares.clock_rate) * gauge.pace(&setup) * clock.pace(&setup);
    clock.owed += pace;
    let was_in_overtime = clock.is_in_overtime();
    let (due, before) = (clock.owed as Ticks, clock.left);
    (clock.left, clock.owed) = (before.saturating_sub(due), clock.owed.fract());
    clock.lowest = clock.lowest.min(clock.left);
    let price = setup.rules().hourglass.as_ref().map_or(0, |hourglass| hourglass.overtime_price);
    let burnt = (due.saturating_sub(before) * price).min(clock.sand);
    clock.sand -= burnt;
    clock.has_run_out = was_in_overtime || clock.left == 0;
    if !was_in_overtime && clock.is_in_overtime() {
        queue.happened(Moment::Overtime, players.party());
        events.say(Event::Overtime);
    }
    if clock.played.is_multiple_of(TICKS_PER_SECOND) {
        queue.happened(Moment::Second, players.party());
    }
    let tally = &mut score.tally;
    tally.played = clock.played;
    tally.sand_burnt += burnt;
    tally.hunt += u32::from(!quest.boss_has_come);
    tally.boss_fight += u32::from(quest.boss_has_come && tally.counts[Counter::Bosses as usize] == 0);
}
