//! Packs: additions that live beside each other and beside the game's own data. docs/packs.md has the format.

mod archive;
mod built_in;
pub(super) mod campaigns;
pub(super) mod editing;
mod loading;
pub(super) mod pack;
mod text;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

pub use built_in::BUILT_IN;
use campaigns::Campaign;
use pack::Pack;

use super::reader::fold;
use super::{Library, Problem, Stage, entries, is_named};

pub const MANIFEST: &str = "pack.json";

/// Whether a folder has a `pack.json`.
pub fn is_pack(folder: &Path) -> bool {
    entries(folder).iter().any(|path| is_named(path, MANIFEST))
}

/// A pack in a [`Library`]: what it has brought, or why it has not.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LoadedPack {
    pub pack: Arc<Pack>,
    /// These two are empty unless it is in use.
    pub stages: BTreeMap<u32, Arc<Stage>>,
    pub campaigns: Vec<Campaign>,
    pub problems: Vec<Problem>,
}

impl LoadedPack {
    pub fn is_broken(&self) -> bool {
        self.problems.iter().any(Problem::is_error)
    }

    /// It is one of the player's own and is on, and cannot be used.
    pub fn is_left_out(&self) -> bool {
        self.is_broken() && !self.pack.is_off && !self.pack.is_named
    }

    pub fn is_in_use(&self) -> bool {
        !self.pack.is_off && !self.is_broken()
    }
}

impl Library {
    pub fn packs_in_use(&self) -> impl Iterator<Item = &LoadedPack> {
        self.packs.iter().filter(|loaded| loaded.is_in_use())
    }

    /// It has all the shared data that a stage in the editor is checked against.
    pub(crate) fn can_be_edited(&self) -> bool {
        self.has_sound_content && !self.packs.iter().any(|loaded| loaded.pack.is_named && loaded.is_broken())
    }

    /// If it is in use.
    pub fn pack(&self, id: &str) -> Option<&LoadedPack> {
        self.packs_in_use().chain(&self.built_in).find(|loaded| loaded.pack.is_called(id))
    }

    pub fn campaigns(&self) -> impl Iterator<Item = &Campaign> {
        self.packs_in_use().flat_map(|loaded| &loaded.campaigns)
    }

    /// By its `pack/campaign`.
    pub fn campaign(&self, key: &str) -> Option<&Campaign> {
        self.campaigns().find(|campaign| fold(&campaign.key) == fold(key))
    }

    /// A pack's stage, or with no pack one of the game's or of a designer's folder.
    pub fn stage(&self, pack: Option<&str>, number: u32) -> Option<&Arc<Stage>> {
        pack.map_or(Some(&self.stages), |id| Some(&self.pack(id)?.stages))?.get(&number)
    }

    /// The stages that are numbered together with one, which may be of another library.
    pub(crate) fn course_of(&self, stage: &Stage) -> Option<&BTreeMap<u32, Arc<Stage>>> {
        stage.pack.as_ref().map_or(Some(self.course(stage.wave.is_some())), |id| Some(&self.pack(id)?.stages))
    }
}

/// The schema's sample of a `pack.json`, read as a real one is.
pub(super) fn trace_manifest(document: &super::reader::Document, content: &super::Content) {
    let check_loadout = |_: super::reader::Node, _: &super::Content| {};
    let reader = campaigns::CampaignReader { pack: "", numbers: &[], stages: &BTreeMap::new(), content, check_loadout };
    document.root().object(|fields| {
        Pack::default().read_manifest(fields);
        reader.read_all(fields.get("Campaigns"));
    });
}
