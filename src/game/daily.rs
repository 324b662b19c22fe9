//! The daily run: the date is its seed, and the day's best run is there to race as a ghost.

use bevy::math::Vec2;
use jiff::civil::Date;

use super::{Game, Session};
use crate::profile::Loadout;
use crate::replay::{TRACK_EVERY, along_track, track_point};
use crate::sim::Sim;
use crate::storage::{Best, Track, score_key};

/// A daily run in progress: the path taken so far, and the ghost that it races.
#[derive(Clone)]
pub struct Daily {
    pub date: Date,
    /// One for each stage so far.
    tracks: Vec<Track>,
    ghost: Vec<Track>,
}

/// Such as 20261225.
pub fn seed_of(date: Date) -> u64 {
    u64::from(date.year().unsigned_abs()) * 10_000 + date.month() as u64 * 100 + date.day() as u64
}

impl Game {
    /// In UTC, so that everyone has the same run at once.
    pub fn today(&self) -> Date {
        self.date.unwrap_or_else(|| jiff::tz::Offset::UTC.to_datetime(jiff::Timestamp::now()).date())
    }
}

pub fn begin(game: &Game) -> Option<Session> {
    let date = game.today();
    let mut session =
        super::flow::set_out(game, seed_of(date), Loadout::daily(seed_of(date), &game.library.content), true)?;
    // Only one ghost is kept, so at most one of these is there.
    let ghost = [false, true].map(|is_gentle| game.dailies.ghost(&score_key(&date.to_string(), is_gentle))).concat();
    session.daily = Some(Daily { date, tracks: vec![Track::new()], ghost });
    Some(session)
}

impl Daily {
    pub(super) fn in_next_stage(&self) -> Self {
        let mut daily = self.clone();
        daily.tracks.push(Track::new());
        daily
    }

    pub(super) fn trace(&mut self, sim: &Sim) {
        if let Some(track) =
            self.tracks.last_mut().filter(|track| track.len() as u32 * TRACK_EVERY <= sim.clock().played)
        {
            track.push(track_point(sim));
        }
    }

    /// Where the ghost was when the clock had run so many ticks, and the way that it was going. `None` once it has left.
    pub fn ghost_at(&self, played: f32) -> Option<(Vec2, Vec2)> {
        along_track(self.ghost.get(self.tracks.len() - 1)?, played)
    }
}

/// At the end of each stage, so that a run which is left early still counts.
pub fn submit(game: &mut Game, session: &mut Session) {
    let Some(daily) = &session.daily else { return };
    let day = daily.date.to_string();
    let date = score_key(&day, session.run.was_gentle);
    let score = session.score();
    session.is_new_best = game.dailies.best(&date).is_some_and(|best| score > best.score);
    let stages_cleared = daily.tracks.len() as u32 - u32::from(!session.is_cleared());
    let mut before = game.dailies.clone();
    let result = Best { score, stages_cleared };
    // A gentle run never takes the place of the day's ordinary ghost.
    let tracks =
        if session.run.was_gentle && game.dailies.best(&day).is_some() { Vec::new() } else { daily.tracks.clone() };
    if game.dailies.note(&date, result, &tracks) {
        game.output.writer.write(move || before.submit(&date, result, &tracks));
    }
}
