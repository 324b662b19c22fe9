//! The goal: every feather piece and every star, then the exit.

use bevy::prelude::{Res, ResMut, Resource, Vec2, World};

use super::event::Events;
use super::monsters::deaths::gain_xp;
use super::pool::{Pool, Slots};
use super::{Clock, Door, Event, Harm, Monster, Party, Players, Score, StageSetup};
use crate::content::{Detail, Ticks, seconds};
use crate::map::centre_of;
use crate::profile::Outcome;

const EXIT_RADIUS: f32 = 0.5;
/// A player who is so many tiles from the one at the exit needs no countdown.
const BESIDE: f32 = 2.0;

pub fn plugin(world: &mut World, setup: &StageSetup) {
    let monsters =
        world.resource::<Slots<Monster>>().entities.iter().filter_map(|&entity| world.get::<Monster>(entity));
    let first_monsters_left = monsters.filter(|monster| monster.can_be_hunted(world)).count() as u32;
    let (map, layout) = (&setup.stage.map, &setup.layout);
    let in_chests =
        setup.things().filter(|(_, thing, _)| matches!(thing.detail, Detail::Chest { has_piece: true, .. }));
    let rules = layout.fittings.sets.iter().flat_map(|set| &map.mechanisms.rules[set.rules.clone()]);
    let asks_nothing = map.pieces == 0 && layout.stars.is_empty() && setup.stage.wave.is_none();
    world.insert_resource(Quest {
        pieces: map.pieces,
        hidden: map.pieces_before_boss().saturating_sub(in_chests.count() as u32),
        is_without_boss: !map.has_boss && setup.stage.wave.is_none(),
        is_exit_held: map.mechanisms.hold_the_exit(rules, asks_nothing, &setup.content),
        kills_left: setup.stage.wave.map_or(0, |wave| wave.kills),
        first_monsters_left,
        stars: setup.layout.stars.len() as u32,
        ..Default::default()
    });
    let worth = setup.dungeon().score * Party::of(world).mean(|player| player.build.shares.score);
    world.insert_resource(Score::counting(worth));
}

/// Progress towards opening the exit: pieces, stars, kills and the boss.
#[derive(Resource, Debug, Default)]
pub struct Quest {
    pub pieces: u32,
    pub taken: u32,
    /// Pieces that have not dropped yet, apart from the boss's.
    pub hidden: u32,
    /// Counts down with each kill, from the number of monsters that the stage began with.
    pub first_monsters_left: u32,
    pub kills_without_time: u32,
    /// Of those that a wave of the arena asks for.
    pub kills_left: u32,
    pub boss_has_come: bool,
    pub boss_is_entering: bool,
    /// With all of its retinue that are vital.
    pub boss_is_beaten: bool,
    pub stars: u32,
    pub stars_drawn: u32,
    /// The cultists' gauge, from 0 to 1.
    pub supernova: f32,
    /// A rule of the layout keeps the exit shut, whatever else has been done.
    pub is_exit_held: bool,
    /// The last that a rule said, by its place among the stage's lines, and how long the clock had then run.
    pub last_line: Option<(usize, Ticks)>,
    /// For how long one player has stood at an open exit, waiting for the other.
    pub leaving: Ticks,
    /// A rule has won or lost the stage.
    pub(super) verdict: Option<Outcome>,
    is_without_boss: bool,
}

impl Quest {
    pub fn exit_is_open(&self) -> bool {
        self.taken >= self.pieces && self.stars_drawn >= self.stars && self.kills_left == 0 && !self.is_exit_held
    }

    /// Only its piece is missing. A wave with no boss has no pieces.
    pub(super) fn calls_for_boss(&self) -> bool {
        self.pieces > 0
            && !self.is_without_boss
            && self.taken + 1 >= self.pieces
            && self.stars_drawn >= self.stars
            && self.kills_left == 0
    }

    /// From now on, monsters give time and no XP, gold or score.
    pub(super) fn is_late(&self) -> bool {
        self.boss_has_come || self.exit_is_open() && !self.is_without_boss
    }
}

pub fn decide(
    setup: Res<StageSetup>,
    (mut quest, doors): (ResMut<Quest>, Pool<Door>),
    mut players: Players,
    mut clock: ResMut<Clock>,
    mut score: ResMut<Score>,
    mut events: ResMut<Events>,
) {
    let reach = EXIT_RADIUS + setup.rules().loot.reach;
    let door_at = |at: Vec2| doors.all().iter().find(|door| at.distance(door.at) < reach);
    let is_leaving = |at: &Vec2| door_at(*at).is_some() || at.distance(centre_of(setup.layout.exit)) < reach;
    let places = || players.party().up().map(|player| player.body.at);
    let leaver = places().find(is_leaving);
    let is_agreed = leaver.is_some_and(|leaver| places().all(|at| at.distance(leaver) < BESIDE));
    let is_out_of_time = clock.left == 0 && clock.sand == 0;
    let is_at_exit = leaver.is_some() && quest.exit_is_open();
    quest.leaving = if is_at_exit && !is_agreed { quest.leaving + 1 } else { 0 };
    // The countdown never costs them the stage.
    let leaves = is_at_exit && (is_agreed || is_out_of_time || quest.leaving >= setup.rules().co_op.exit_countdown);
    if quest.verdict == Some(Outcome::Died) {
        players.present_mut().for_each(|player| (player.hp, player.last_harm) = (0.0, Some(Harm::Rule)));
    }
    let outcome = if players.party().present().all(|player| player.hp <= 0.0) {
        Outcome::Died
    } else if leaves || quest.verdict.is_some() {
        let points = seconds(clock.left) * setup.rules().score.per_second_left as f32;
        score.tally.time_bonus = score.award(points as u32);
        (score.tally.left, score.tally.prize) = (clock.left, setup.stage.wave.map_or(0, |wave| wave.gold));
        let left = clock.left;
        let for_haste = |per_second: f32| (seconds(left) * per_second) as u32;
        score.tally.gold = score.tally.gold.saturating_add(for_haste(setup.rules().score.gold_per_second_left));
        gain_xp(for_haste(setup.rules().score.xp_per_second_left), &mut players, &setup, &mut events);
        score.tally.sand_banked += clock.bank(left, &setup);
        // A rule that wins the stage sends her through the first.
        if let Some(door) = leaver.and_then(door_at).or(doors.all().first()) {
            door.pass(&mut players, (&mut clock, &mut score), &setup, &mut events);
            score.tally.choices += u32::from(doors.all().len() > 1);
        }
        Outcome::Cleared
    } else if quest.supernova >= 1.0 {
        Outcome::Supernova
    } else if is_out_of_time {
        Outcome::TimedOut
    } else {
        return;
    };
    score.tally.outcome = Some(outcome);
    events.say(Event::Ended(outcome));
}
