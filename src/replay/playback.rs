//! Playing a recording again: finding the data that it was made with, and checking it tick by tick.

use std::path::PathBuf;

use super::{Ending, Recording};
use crate::content::{DataSnapshot, Files, Library, Problem, Stage};
use crate::profile::Loadout;
use crate::sim::{Life, Monster, Sim};
use crate::text::Phrase;

/// Raising this turns every recording ever made into a ghost, so it is only for correcting a wrong result.
/// A new rule is a data key whose absence plays as before.
const RULES_VERSION: u32 = 5;

/// Whose data a recording was made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesOrigin {
    Stock,
    /// The stock data of the release with this number, which has changed since.
    Release(u32),
    Custom,
}

pub(super) fn rules_hash(stage: &Stage) -> String {
    let mut digest = stage.digest;
    digest.add(RULES_VERSION);
    digest.hex()
}

impl Recording {
    /// Its one stage, from these files beneath a designer's.
    fn load(&self, mut files: Files, overlays: &[PathBuf]) -> Library {
        overlays.iter().for_each(|path| _ = files.overlay(path));
        files.is_for_replay = true;
        files.keep_only_wave(self.arena.then_some(self.stage));
        // The built-in pack's stages are read only along with all the others.
        let numbers =
            if self.pack.is_some() { files.stages() } else { Vec::from_iter((!self.arena).then_some(self.stage)) };
        Library::load(&files, &numbers)
    }

    fn was_made_with(&self, library: &Library) -> bool {
        self.stage_in(library).is_ok_and(|stage| rules_hash(stage) == self.rules)
    }

    fn begin_in(&self, library: &Library) -> Option<Sim> {
        let stage = self.stage_in(library).ok().filter(|_| self.was_made_with(library))?;
        let partners =
            Option::<Vec<_>>::from_iter(self.partners.iter().map(|part| part.loadout.resolve(&library.content)))?;
        let loadout = self.loadout.resolve(&library.content)?;
        Some(Sim::with_partners(library.content.clone(), stage.clone(), self.seed, &loadout, &partners))
    }

    /// What it carries is tried last, so that a file which claims the stock rules is played by the real ones.
    fn begin_in_stored_data(&self, overlays: &[PathBuf]) -> Option<Sim> {
        let mut stored = DataSnapshot::releases().map(|(_, data)| data).chain(self.data.clone());
        stored.find_map(|data| self.begin_in(&self.load(Files::of_snapshot(&data), overlays)))
    }

    /// `library` is today's. A designer's folder and any packs in it are passed over.
    pub fn rules_origin(&self, library: &Library) -> RulesOrigin {
        let is_stock = library.content.overlays.is_empty() && library.packs.is_empty();
        let stock = (!is_stock).then(|| self.load(Files::stock(), &[]));
        if self.was_made_with(stock.as_ref().unwrap_or(library)) {
            return RulesOrigin::Stock;
        }
        DataSnapshot::releases()
            .find(|(_, data)| self.was_made_with(&self.load(Files::of_snapshot(data), &[])))
            .map_or(RulesOrigin::Custom, |(number, _)| RulesOrigin::Release(number))
    }

    /// The errors that the reader finds in the data that it carries.
    pub(crate) fn data_errors(&self) -> Vec<Problem> {
        let problems = self.data.iter().flat_map(|data| self.load(Files::of_snapshot(data), &[]).problems);
        problems.filter(Problem::is_error).collect()
    }

    /// The stage as it began: by the library's data, or else by a release's or its own, beneath the library's designer's
    /// folder. So a folder that differs from the one that it was made with is an error.
    pub fn restage(&self, library: &Library) -> Result<Sim, Phrase> {
        // A pack's stage has nothing to do with the folder's of the same number.
        let overlays = if self.pack.is_some() { &[] } else { &library.content.overlays[..] };
        (self.begin_in(library).or_else(|| self.begin_in_stored_data(overlays)))
            .ok_or(Phrase::new("replay-other-rules"))
    }

    /// Like [`Self::restage`], but a designer's folder that does not fit is passed over.
    pub(crate) fn restage_to_watch(&self, library: &Library) -> Option<Sim> {
        let has_overlays = !library.content.overlays.is_empty();
        self.restage(library).ok().or_else(|| has_overlays.then(|| self.begin_in_stored_data(&[]))?)
    }

    /// Today's map for its stage and seed, with no one on it, for a ghost to walk its track.
    /// A release's map is taken if the track begins at its start, and not at today's.
    pub fn backdrop(&self, library: &Library) -> Result<Sim, Phrase> {
        let on = |library: &Library| {
            let loadout = self.loadout.resolve(&library.content).unwrap_or_else(|| Loadout::fresh(&library.content));
            Ok::<_, Phrase>(Sim::new(library.content.clone(), self.stage_in(library)?.clone(), self.seed, &loadout))
        };
        let fits = |sim: &Sim| self.place_at(0).is_none_or(|start| start.distance(sim.player().body.at) < 1.0);
        let mut sim = on(library)?;
        if !fits(&sim) && sim.setup().stage.stock {
            let released = DataSnapshot::releases().map(|(_, data)| self.load(Files::of_snapshot(&data), &[]));
            sim = released.filter_map(|library| on(&library).ok()).find(fits).unwrap_or(sim);
        }
        for slot in 0..sim.all::<Monster>().count() {
            sim.slot_mut::<Monster>(slot).into_iter().for_each(|monster| monster.life = Life::Waiting);
        }
        Ok(sim)
    }

    /// Plays the commands again, and names the first tick that comes out differently.
    pub fn verify(&self, library: &Library) -> Result<(), Phrase> {
        self.verify_watching(|| self.restage(library), |_| {})
    }

    /// `watch` sees the stage as it begins, and after each tick.
    pub(super) fn verify_watching(
        &self,
        restage: impl FnOnce() -> Result<Sim, Phrase>,
        mut watch: impl FnMut(&Sim),
    ) -> Result<(), Phrase> {
        // Today's data may stand in for it now, and will not after an update.
        let carried = self.data.as_ref().map(|data| self.load(Files::of_snapshot(data), &[]));
        if carried.is_some_and(|carried| carried.has_errors() || !self.was_made_with(&carried)) {
            return Err(Phrase::new("replay-data-changed"));
        }
        let mut sim = restage()?;
        watch(&sim);
        for (tick, (commands, &check)) in (1..).zip(self.each_tick().zip(&self.checks)) {
            sim.step_all(&commands);
            watch(&sim);
            if sim.fingerprint().0 as u32 != check || sim.steps() != tick {
                return Err(Phrase::new("replay-differs").with("tick", tick));
            }
        }
        if Ending::of(&sim, sim.fingerprint()) == self.result {
            Ok(())
        } else {
            Err(Phrase::new("replay-other-result"))
        }
    }
}
