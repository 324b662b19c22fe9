//! Keeping the recording of each stage played, and watching kept ones.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::ResMut;

use super::{Game, Session};
use crate::replay::Recording;
use crate::sim::{Command, MOST_PLAYERS};
use crate::storage::{Archive, KeptRun, RunKind, Runner, write_whole};
use crate::text::Phrase;

const SPEEDS: [f32; 5] = [1.0, 2.0, 4.0, 0.25, 0.5];

/// A recording that is being made. A crash report can reach it.
#[derive(Clone)]
pub struct SharedRecording(pub(super) Arc<Mutex<RecordingInProgress>>);

pub struct RecordingInProgress {
    pub recording: Recording,
    /// The commands of a tick that has begun and not ended.
    pub playing: Option<[Command; MOST_PLAYERS]>,
}

impl SharedRecording {
    pub fn new(recording: Recording) -> Self {
        Self(Arc::new(Mutex::new(RecordingInProgress { recording, playing: None })))
    }

    pub fn lock(&self) -> MutexGuard<'_, RecordingInProgress> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The list of kept runs, and the controls over the one being watched.
#[derive(Default)]
pub struct ReplayViewer {
    pub archive: Archive,
    /// As of when their screen was last opened.
    pub runs: Vec<KeptRun>,
    /// The place in `runs` of the one being watched, and of the try in it.
    pub showing: Option<(usize, usize)>,
    pub is_held: bool,
    speed: usize,
}

impl ReplayViewer {
    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    /// The try so many after the one being watched, if there is one.
    pub fn beside(&self, step: isize) -> Option<(usize, usize)> {
        let (run, index) = self.showing?;
        Some((run, index.checked_add_signed(step).filter(|&index| index < self.runs[run].tries.len())?))
    }
}

pub fn list(mut game: ResMut<Game>) {
    game.finish_writing();
    let cinema = &mut game.cinema;
    (cinema.showing, cinema.speed) = (None, 0);
    if cinema.archive.is_kept() {
        cinema.runs = cinema.archive.list();
    }
}

pub fn watch(game: &mut Game, run: usize, index: usize) -> Option<Session> {
    let recording = game.cinema.archive.open(game.cinema.runs.get(run)?.number, index);
    match recording.and_then(|recording| Session::showing(Arc::new(recording), &game.library)) {
        Ok(session) => {
            (game.cinema.showing, game.cinema.is_held) = (Some((run, index)), false);
            Some(session)
        }
        Err(cause) => {
            game.complain(Phrase::new("recordings-unplayable").with("cause", game.lang.say(&cause)));
            None
        }
    }
}

/// Once for each stage, when it ends or is left.
pub fn keep(game: &mut Game, session: &mut Session) {
    let Some(recording_so_far) = session.recording_so_far.take() else { return };
    let recording = Arc::new(recording_so_far.lock().recording.clone());
    recording.warning().into_iter().for_each(|warning| game.complain_once(warning));
    if let Some(file) = game.record_to.clone() {
        let recording = recording.clone();
        let is_later = std::mem::replace(&mut game.output.has_recorded, true);
        game.output.writer.write(move || record(&recording, &if is_later { next_beside(&file) } else { file }));
    }
    if session.is_cleared() && session.is_played_by_hand() && session.partner.is_none() {
        game.keep_proof(&recording);
    }
    if !session.sim.clock().started {
        return;
    }
    let kind = match (session.is_played_by_hand(), &session.daily, session.picked) {
        (false, ..) => RunKind::Bot,
        _ if session.racing.is_some() => RunKind::Race,
        _ if session.run.was_co_op => RunKind::CoOp,
        (.., None) if session.run.was_gentle => RunKind::Gentle,
        (_, Some(_), _) => RunKind::Daily,
        (.., Some(_)) => RunKind::Practice,
        _ if session.run.campaign.is_some() || session.is_altered_by_packs() => RunKind::Modded,
        _ => RunKind::Run,
    };
    let (character, name) = session.character.clone().unwrap_or_default();
    let runner = Runner { character, name, seed: recording.seed, arena: recording.arena, kind };
    let is_first = session.run.retries == 0 && session.run.played == 0;
    let archive = game.cinema.archive.clone();
    let score = session.score();
    game.output.writer.write(move || archive.add(&runner, is_first, score, &recording));
}

/// A try cannot be played again, so if the file is read-only it is kept beside it.
fn record(recording: &Recording, file: &Path) -> Result<(), Phrase> {
    let bytes = recording.to_readable_bytes()?;
    match write_whole(file, &bytes) {
        Err(refusal) if refusal.key == "cannot-write-read-only" => {
            let beside = next_beside(file);
            write_whole(&beside, &bytes)?;
            Err(Phrase::new("recorded-beside").with("file", file.display()).with("beside", beside.display()))
        }
        written => written,
    }
}

/// For `--record`: the first of `name-2`, `name-3` and so on that is free. Only the file that was named is replaced.
fn next_beside(file: &Path) -> PathBuf {
    let stem = file.file_stem().unwrap_or_default().display();
    let ending = file.extension().map(|ending| format!(".{}", ending.display())).unwrap_or_default();
    let mut names = (2..u32::MAX).map(|count| file.with_file_name(format!("{stem}-{count}{ending}")));
    names.find(|name| !name.exists()).unwrap_or_default()
}
