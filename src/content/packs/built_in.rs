//! The pack that is part of the game: `data/packs/tales`. It lies under all others, and cannot be turned off.

use std::path::Path;
use std::sync::Arc;

use super::LoadedPack;
use super::loading::{read_stages, unloaded};
use super::pack::Pack;
use crate::content::loading::strays;
use crate::content::{Destination, Files, Id, Library, Stage};
use crate::text::Phrase;

pub const BUILT_IN: &str = "tales";

impl Library {
    /// With the built-in pack, unless that cannot be laid over these files.
    pub fn load(files: &Files, numbers: &[u32]) -> Self {
        let files = files.with_built_in_pack_if_wanted();
        let mut library = Self::read(&files, numbers);
        let Some(pack) = files.built_in_pack() else { return library };
        if !library.has_sound_content {
            let is_own = |file: &str| !Path::new(file).starts_with(&pack.path);
            if library.problems.iter().any(|problem| problem.is_error() && is_own(&problem.file)) {
                return library;
            }
            // A designer who has taken away something that it refers to still has her game.
            let mut plain = Self::read(&files.without_built_in_pack(), numbers);
            if let Some(error) =
                library.problems.iter().find(|problem| problem.is_error()).filter(|_| plain.has_sound_content)
            {
                let cause = Phrase::new("problem-built-in-left-out").with("file", &error.file).with("line", error.line);
                plain.problems.push(strays::warning(&pack.path, cause));
            }
            return plain;
        }
        let mut loaded = unloaded(pack.clone());
        // Whoever asks for only some stages has no use for these.
        if files.stages().iter().all(|number| numbers.contains(number)) {
            read_stages(&mut loaded, &library.content, |_, _| {});
        }
        // Under a designer's rules its stages may not stand, and she cannot mend them. A run then takes the stock ones.
        let problems = std::mem::take(&mut loaded.problems);
        let is_hers = !pack.path.starts_with(Pack::built_in_path());
        library.problems.extend(problems.into_iter().filter(|_| is_hers || files.is_all_stock()));
        Self { built_in: Some(loaded), ..library }
    }

    /// Where a place of the routes is. If its pack is gone, that is the stock stage of the same number.
    pub fn stage_at(&self, place: Id<Destination>) -> Option<&Arc<Stage>> {
        let Destination { pack, number, .. } = &self.content.rules.routes.places[place];
        self.stage(pack.as_deref(), *number).or(self.stages.get(number))
    }

    pub(crate) fn built_in_stages(&self) -> impl Iterator<Item = &Arc<Stage>> {
        self.built_in.iter().flat_map(|loaded: &LoadedPack| loaded.stages.values())
    }

    /// The stock stages and the built-in pack's, by their steps in a run.
    pub fn run_stages(&self) -> Vec<&Arc<Stage>> {
        let of_pack = self.pack(BUILT_IN).into_iter().flat_map(|loaded: &LoadedPack| loaded.stages.values());
        let mut stages = Vec::from_iter(self.stock_stages().chain(of_pack));
        stages.sort_by_key(|stage| stage.number);
        stages
    }
}
