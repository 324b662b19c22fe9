//! Racing a run's ghost: checking its file, the stages in turn, and the splits.

use std::path::Path;
use std::sync::Arc;
use std::thread::JoinHandle;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;

use super::recordings::SharedRecording;
use super::{Driver, Game, Hero, Screen, Session};
use crate::content::seconds;
use crate::replay::{Race, RaceFile, RaceStage, Recording, Split};
use crate::storage::{export_race, open_race};
use crate::text::Phrase;

/// What the Replays screen asks for. A kept run is named by its place in the list.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum RaceRequest {
    Export(usize),
    Race(usize),
}

/// The run that is being checked, or that was last.
#[derive(Default)]
pub struct Races {
    pub ready: Option<Arc<Race>>,
    checking: Option<JoinHandle<Result<Race, Phrase>>>,
}

impl Races {
    pub fn is_checking(&self) -> bool {
        self.checking.is_some()
    }
}

/// What makes a [`Session`] a stage of a race.
#[derive(Clone)]
#[non_exhaustive]
pub struct Racing {
    pub race: Arc<Race>,
    pub index: usize,
    pub splits: Vec<Split>,
    /// The seconds lost to the friend in the stages before this. Below zero, they were gained.
    pub lost_before: f32,
}

impl Racing {
    pub fn stage(&self) -> &RaceStage {
        &self.race.stages[self.index]
    }

    /// In seconds. `None` if the friend never got so far.
    pub fn lost_at(&self, split: Split) -> Option<f32> {
        Some(seconds(split.played) - seconds(self.stage().time_at(split.piece)?))
    }

    /// Over all the stages that both have cleared.
    pub fn lost_in_all(&self) -> f32 {
        let at_exit = self.splits.last().filter(|split| split.piece.is_none());
        self.lost_before + at_exit.and_then(|&split| self.lost_at(split)).unwrap_or(0.0)
    }

    pub fn goes_on(&self) -> bool {
        self.index + 1 < self.race.stages.len()
    }

    /// Each stage begins as the friend's did, whatever was found in the one before, so only the play differs.
    fn session(self) -> Session {
        let sim = self.stage().begin();
        let recording = SharedRecording::new(Recording::begin(&sim));
        let mut session = Session::of(sim, Driver::Player);
        (session.recording_so_far, session.racing) = (Some(recording), Some(Self { splits: Vec::new(), ..self }));
        session
    }
}

pub(crate) fn begin(game: &Game) -> Option<Session> {
    Some(Racing { race: game.races.ready.clone()?, index: 0, splits: Vec::new(), lost_before: 0.0 }.session())
}

pub(super) fn retry(last: &Session) -> Option<Session> {
    let mut session = last.racing.clone()?.session();
    session.run = last.run.clone();
    session.run.retries = last.run.retries.saturating_add(1);
    Some(session)
}

pub(super) fn next_stage(last: &Session) -> Option<Session> {
    let racing = last.racing.clone().filter(Racing::goes_on)?;
    let mut session = Racing { index: racing.index + 1, lost_before: racing.lost_in_all(), ..racing }.session();
    (session.run.score, session.run.retries) = (last.score(), last.run.retries);
    session.run.played = last.run.played.saturating_add(last.sim.tally().played);
    Some(session)
}

pub(super) fn is_race(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(RaceFile::EXTENSION))
}

impl Game {
    /// On a thread of its own, since every stage is played again.
    fn check_race(&mut self, open: impl FnOnce() -> Result<RaceFile, Phrase> + Send + 'static) {
        let (library, lang) = (self.library.clone(), self.lang);
        self.races = Races { ready: None, checking: Some(std::thread::spawn(move || open()?.verify(&library, lang))) };
    }
}

pub fn run_requests(
    (mut requests, mut drops): (MessageReader<RaceRequest>, MessageReader<FileDragAndDrop>),
    mut game: ResMut<Game>,
    (session, hero): (Option<Res<Session>>, Option<Res<Hero>>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: file, .. } = drop.clone() else { continue };
        if !is_race(&file) || game.home == Screen::Editor {
            continue;
        }
        game.check_race(move || open_race(&file));
        if session.is_none() && hero.is_none() && *screen.get() != Screen::Problems {
            next.set(Screen::Race);
        } else {
            game.notices.push(Phrase::new("race-later"));
        }
    }
    for &request @ (RaceRequest::Export(index) | RaceRequest::Race(index)) in requests.read() {
        let Some(run) = game.cinema.runs.get(index).cloned() else { continue };
        let archive = game.cinema.archive.clone();
        if request == RaceRequest::Race(index) {
            game.check_race(move || archive.race_file(&run));
            next.set(Screen::Race);
            continue;
        }
        let told = match export_race(&archive, &run) {
            Ok(file) => Phrase::new("race-exported").with("file", file.display()),
            Err(cause) => Phrase::new("race-not-exported").with("cause", game.lang.say(&cause)),
        };
        game.notices.push(told);
    }
}

pub fn finish_checking(mut game: ResMut<Game>, screen: Res<State<Screen>>, mut next: ResMut<NextState<Screen>>) {
    if !game.races.checking.as_ref().is_some_and(JoinHandle::is_finished) {
        return;
    }
    match game.races.checking.take().and_then(|thread| thread.join().ok()) {
        Some(Ok(race)) => return game.races.ready = Some(Arc::new(race)),
        Some(Err(cause)) => {
            let cause = game.lang.say(&cause);
            game.complain(Phrase::new("race-refused").with("cause", cause));
        }
        None => {}
    }
    if *screen.get() == Screen::Race || matches!(*next, NextState::Pending(Screen::Race)) {
        next.set(Screen::Title);
    }
}
