//! A pack that is open in the editor, read again and again with its unsaved files.

use std::sync::Arc;

use super::LoadedPack;
use super::campaigns::LoadoutCheck;
use super::loading::{read_campaigns, unloaded};
use super::pack::Pack;
use super::text::{UNUSED, read_text};
use crate::content::loading::sprites::Sprites;
use crate::content::{Files, Library, Role};

/// What an edit cannot change is read once: all that lies beneath the pack, and the sprites, which are slow.
pub struct OpenPack {
    pack: Pack,
    /// Those that it is laid over.
    pub others: Vec<Arc<Pack>>,
    beneath: Files,
    sprites: Sprites,
}

impl OpenPack {
    pub fn new(pack: Pack, library: &Library) -> Self {
        let in_use = library.packs_in_use().map(|loaded| loaded.pack.clone());
        let others = Vec::from_iter(in_use.filter(|other| other.path != pack.path && !other.is_called(&pack.id)));
        let mut beneath = Files::stock();
        others.iter().for_each(|other| _ = beneath.add_pack(other));
        let mut whole = beneath.clone();
        whole.add_pack(&Arc::new(pack.clone()));
        Self { pack, others, beneath, sprites: Sprites::load(&whole) }
    }

    /// With the pack as it has since been saved. Its sprites are taken to be the same.
    pub fn replace(&mut self, pack: Pack) {
        self.pack = pack;
    }

    /// The JSON of a shared file or a wave, as it is without this pack.
    pub fn beneath(&self, role: Role) -> Option<String> {
        Some(self.beneath.open(role)?.root().to_json())
    }

    pub fn waves_beneath(&self) -> Vec<u32> {
        self.beneath.waves()
    }

    /// With these files in place of its own; an empty one is taken away. It reads no stage.
    pub fn load(&self, edited: Vec<(String, Vec<u8>)>, check_loadout: LoadoutCheck) -> Library {
        let (pack, mut files) = (Arc::new(self.pack.edited(edited)), self.beneath.clone());
        let conflicts = files.add_pack(&pack);
        let mut packs = Vec::from_iter(self.others.iter().chain([&pack]).cloned().map(unloaded));
        let text = Arc::new(read_text(&mut packs));
        let mut library = Library::read_with(&files, &[], self.sprites.clone());
        let mut own: LoadedPack = packs.pop().unwrap_or_else(|| unloaded(pack.clone()));
        read_campaigns(&mut own, &Files::stages_of(&pack).stages(), &library.content, check_loadout);
        // A pack with such a sound is not loaded for play either.
        library.has_sound_content &= own.problems.iter().all(|problem| problem.message.key != "problem-not-a-sound");
        own.problems.retain(|problem| library.has_sound_content || problem.message.key != UNUSED);
        library.problems.extend(own.problems.into_iter().chain(conflicts));
        Library { text, ..library }
    }
}
