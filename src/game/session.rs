//! The stage being played, and the turning of frames into ticks.

use std::sync::Arc;

use bevy::prelude::*;

use super::range::Range;
use super::recordings::SharedRecording;
use super::{Controller, Daily, Game, Happened, Latch, Racing, Screen};
use crate::bot::Bot;
use crate::content::{Library, Stage, TICK_SECONDS, Ticks};
use crate::profile::{ClockTrace, Loadout, Outcome, Run};
use crate::replay::{Recording, Split};
use crate::sim::{Body, Command, Event, MOST_PLAYERS, Player, Sim};
use crate::text::Phrase;

/// Where the commands of a [`Session`] come from.
pub enum Driver {
    Player,
    Bot(Box<Bot>),
    Replay(Arc<Recording>, Box<dyn Iterator<Item = Command> + Send + Sync>),
    /// One from other rules, and the ticks shown. The rules stand still, and the player is only moved along its track.
    Ghost(Arc<Recording>, Ticks),
}

/// A [`Sim`] being played or watched in the window, with its run, its driver and its frame timing.
#[derive(Resource)]
pub struct Session {
    pub sim: Sim,
    pub run: Run,
    pub driver: Driver,
    /// The second player's.
    pub partner: Option<Driver>,
    /// The stage that the run was started at, if the player picked one.
    pub picked: Option<u32>,
    pub is_new_best: bool,
    pub daily: Option<Daily>,
    pub racing: Option<Racing>,
    /// By seat: in a run with no character, once a boon has been picked or sand spent after a clear.
    pub(super) carried_on: [Option<Loadout>; MOST_PLAYERS],
    pub(crate) clock: ClockTrace,
    pub(crate) range: Option<Range>,
    /// Seconds since the stage, or its recording, ended.
    pub over_for: Option<f32>,
    pub(super) recording_so_far: Option<SharedRecording>,
    /// The character's id and name.
    pub(super) character: Option<(String, String)>,
    /// It is a recording that was picked on the Mods screen.
    pub(super) is_proof: bool,
    owed_seconds: f32,
    /// Ticks of hit-stop still to sit out. The rules know nothing of them.
    stopped: Ticks,
    between: f32,
}

impl Session {
    pub fn new(game: &Game, stage: &Arc<Stage>, mut run: Run, picked: Option<u32>) -> Self {
        let usual = if picked.is_some() { game.loadout.gentle_clock } else { 100 };
        run.loadout.gentle_clock = if game.is_gentle() { game.gentle_clock } else { usual };
        run.was_gentle |= run.loadout.gentle_clock < 100;
        let second = game.co_op.second.filter(|_| !run.is_for_one);
        // With no loadout of her own, she is a guest who has the same.
        run.partner = second.map(|_| run.partner.take().unwrap_or_else(|| run.loadout.clone()));
        run.was_co_op |= second.is_some();
        let sim = Sim::with_partners(
            game.library.content.clone(),
            stage.clone(),
            run.seed,
            &run.loadout,
            run.partner.as_slice(),
        );
        let partner = second.map(|controller| match controller {
            Controller::Person => Driver::Player,
            Controller::Bot => Driver::Bot(Box::new(Bot::in_seat(1, game.partner_style(), &sim))),
        });
        let driver = game.bot.map_or(Driver::Player, |level| Driver::Bot(Box::new(Bot::new(level, &sim))));
        Self {
            run,
            partner,
            picked,
            recording_so_far: Some(SharedRecording::new(Recording::begin(&sim))),
            ..Self::of(sim, driver)
        }
    }

    /// `sim` is the recording's stage as it began.
    pub fn watching(recording: Arc<Recording>, sim: Sim) -> Self {
        let driver = |seat| Driver::Replay(recording.clone(), Box::new(recording.commands_of(seat)));
        Self { partner: (sim.players().seats() > 1).then(|| driver(1)), ..Self::of(sim, driver(0)) }
    }

    /// The recording played again, or its ghost if its data is nowhere to be found.
    pub fn showing(recording: Arc<Recording>, library: &Library) -> Result<Self, Phrase> {
        if let Some(sim) = recording.restage_to_watch(library) {
            return Ok(Self::watching(recording, sim));
        }
        Ok(Self::of(recording.backdrop(library)?, Driver::Ghost(recording, 0)))
    }

    pub(super) fn of(sim: Sim, driver: Driver) -> Self {
        let setup = sim.setup();
        let run = Run::new(setup.seed, setup.stage.number, setup.loadout.clone());
        let picked = Some(setup.stage.number);
        let mut clock = ClockTrace::default();
        clock.note(0, sim.clock().left, sim.clock().sand);
        Self {
            sim,
            run,
            driver,
            picked,
            is_new_best: false,
            partner: None,
            daily: None,
            racing: None,
            carried_on: default(),
            clock,
            range: None,
            over_for: None,
            recording_so_far: None,
            character: None,
            is_proof: false,
            owed_seconds: 0.0,
            stopped: 0,
            between: 1.0,
        }
    }

    /// Where to draw a body: between its last two ticks.
    pub fn place(&self, body: &Body) -> Vec2 {
        body.was.lerp(body.at, self.between)
    }

    /// A count of ticks, as it stands between the last two.
    pub fn moment(&self, tick: Ticks) -> f32 {
        let is_still = tick == 0 || self.sim.quest().boss_is_entering;
        tick as f32 - if is_still { 0.0 } else { 1.0 - self.between }
    }

    /// Found on this run, as the player's vow counts it.
    pub fn gold(&self) -> u32 {
        let setup = self.sim.setup();
        self.run
            .gold
            .saturating_add((self.sim.tally().gold as f32 * setup.rules().vows[setup.loadout.vow].bonus).round() as u32)
    }

    pub fn score(&self) -> u32 {
        self.run.score.saturating_add(self.sim.tally().score)
    }

    /// The stage that a clear leads to. A race has its own order.
    pub fn stage_after<'a>(&self, library: &'a Library) -> Option<&'a Arc<Stage>> {
        let stage = Some(&self.sim.setup().stage).filter(|_| self.racing.is_none())?;
        let beyond_door = self.sim.player().loadout.leg.and_then(|leg| library.stage_at(leg.place));
        beyond_door.filter(|next| next.number > stage.number).or_else(|| self.run.stage_after(stage, library))
    }

    /// It is a run of the game's own stages or waves, which packs have changed.
    pub(crate) fn is_altered_by_packs(&self) -> bool {
        self.run.campaign.is_none() && self.sim.setup().content.is_altered_by_packs
    }

    pub fn is_cleared(&self) -> bool {
        self.sim.outcome() == Some(Outcome::Cleared)
    }

    /// Whether the inventory can be opened.
    pub fn takes_choices(&self) -> bool {
        self.is_played_by_hand() && self.over_for.is_none() && self.chooser().is_none()
    }

    /// The person who must say which skill to drop before the stage goes on.
    pub fn chooser(&self) -> Option<&Player> {
        self.sim.players().iter().find(|player| player.offer.is_some() && self.is_person(player.seat))
    }

    pub(super) fn waits_for_choice(&self, latch: &Latch) -> bool {
        self.chooser().is_some_and(|player| latch.seat(player.seat).choices.is_empty())
    }

    pub fn is_person(&self, seat: usize) -> bool {
        matches!(if seat == 0 { Some(&self.driver) } else { self.partner.as_ref() }, Some(Driver::Player))
    }

    /// Those whom the screen speaks to: the first player, and a second who is a person.
    pub fn audience(&self) -> impl Iterator<Item = &Player> {
        self.sim.players().present().filter(|player| player.seat == 0 || self.is_person(player.seat))
    }

    pub fn carried(&self) -> Loadout {
        self.carried_on[0].clone().unwrap_or_else(|| self.sim.carried())
    }

    /// One who was not in the stage has the same as the first player.
    pub fn carried_by(&self, seat: usize) -> Loadout {
        let played = self.sim.players().present().find(|player| player.seat == seat).map_or(0, |player| player.seat);
        self.carried_on[seat].clone().unwrap_or_else(|| self.sim.carried_by(played)).beside(&self.carried())
    }

    pub fn watched(&self) -> Option<&Arc<Recording>> {
        match &self.driver {
            Driver::Replay(recording, _) | Driver::Ghost(recording, _) => Some(recording),
            _ => None,
        }
    }

    pub fn is_watched(&self) -> bool {
        self.watched().is_some()
    }

    pub fn is_ghost(&self) -> bool {
        matches!(self.driver, Driver::Ghost(..))
    }

    pub fn ticks_shown(&self) -> Ticks {
        if let Driver::Ghost(_, ticks) = self.driver { ticks } else { self.sim.steps() }
    }

    pub fn is_played_by_hand(&self) -> bool {
        matches!(self.driver, Driver::Player)
    }

    /// The rules would start the clock on their next tick whatever the player did. A person is waited for.
    pub(crate) fn is_waiting(&self) -> bool {
        let clock = self.sim.clock();
        self.is_played_by_hand() && !clock.started && clock.now >= self.sim.setup().rules().clock.starts_after
    }

    /// Plays one tick, unless the driver has nothing to say.
    pub fn step(&mut self, latch: &mut Latch) -> bool {
        if self.is_waiting() && latch.is_idle() || self.waits_for_choice(latch) {
            return false;
        }
        let command = match &mut self.driver {
            Driver::Player => Some(latch.take(self.sim.player().body.at)),
            Driver::Bot(bot) => Some(bot.command(&self.sim)),
            Driver::Replay(_, commands) => commands.next(),
            Driver::Ghost(recording, ticks) => {
                *ticks += 1;
                let place = recording.place_at(*ticks);
                let size = self.sim.setup().walls().size().as_vec2();
                let body = &mut self.sim.world_mut().resource_mut::<Player>().into_inner().body;
                (body.was, body.at) = (body.at, place.unwrap_or(body.at).clamp(Vec2::ZERO, size));
                self.over_for = place.is_none().then_some(0.0);
                return false;
            }
        };
        if let Some(command) = command {
            let commands = [command, self.partners_command(latch)];
            self.recording_so_far.iter().for_each(|recording_so_far| recording_so_far.lock().playing = Some(commands));
            self.sim.step_all(&commands);
            self.racing.iter_mut().for_each(|racing| Split::note(&mut racing.splits, &self.sim));
            self.range.iter_mut().for_each(|range| range.reset(&mut self.sim));
            let clock = self.sim.clock();
            self.clock.note(clock.played, clock.left, clock.sand);
            self.daily.iter_mut().for_each(|daily| daily.trace(&self.sim));
            if let Some(mut in_progress) = self.recording_so_far.as_ref().map(SharedRecording::lock) {
                in_progress.playing = None;
                in_progress.recording.add(command, &self.sim);
            }
        }
        if command.is_none() || self.sim.outcome().is_some() {
            self.over_for = Some(0.0);
        }
        command.is_some()
    }

    fn partners_command(&mut self, latch: &mut Latch) -> Command {
        // A bot must not start the clock on a person.
        let is_held_back = self.is_played_by_hand() && !self.sim.clock().started;
        match &mut self.partner {
            Some(Driver::Player) => latch.of_seat(1).take(self.sim.players().seat(1).body.at),
            Some(Driver::Bot(bot)) if !is_held_back => bot.command(&self.sim),
            Some(Driver::Replay(_, commands)) => commands.next().unwrap_or_default(),
            _ => Command::default(),
        }
    }
}

pub(super) fn play_ticks(
    time: Res<Time>,
    screen: Res<State<Screen>>,
    mut session: If<ResMut<Session>>,
    mut latch: ResMut<Latch>,
    mut happened: MessageWriter<Happened>,
) {
    let session = &mut **session;
    if let Some(seconds) = &mut session.over_for {
        *seconds += time.delta_secs();
        session.between = 1.0;
        return;
    }
    if *screen.get() != Screen::Playing {
        return;
    }
    session.owed_seconds += time.delta_secs();
    while session.owed_seconds >= TICK_SECONDS && session.over_for.is_none() {
        session.owed_seconds -= TICK_SECONDS;
        if session.stopped > 0 {
            session.stopped -= 1;
        } else if session.step(&mut latch) {
            let events = session.sim.events();
            session.stopped = events.iter().map(|event| hit_stop(event, &session.sim)).max().unwrap_or(0);
            happened.write_batch(events.iter().copied().map(Happened));
        }
    }
    let is_still = session.stopped > 0 || session.is_waiting();
    session.between = if is_still { 1.0 } else { (session.owed_seconds / TICK_SECONDS).min(1.0) };
}

fn hit_stop(event: &Event, sim: &Sim) -> Ticks {
    match *event {
        Event::BossBeaten { .. } => 22,
        Event::Killed { monster, .. } if sim.is_boss(monster) => 10,
        Event::BossEnraged | Event::Revived | Event::Rewound { .. } => 8,
        Event::Overtime | Event::Downed => 12,
        Event::Hurt { .. } | Event::Robbed { .. } => 5,
        Event::Killed { .. } => 3,
        _ => 0,
    }
}
