//! Loading the game's data with packs over it, and leaving out those that are broken.
//!
//! All are loaded at once, so that the cost goes by their size. Only a fault costs another load.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::Arc;

use super::LoadedPack;
use super::campaigns::{Campaign, CampaignReader, LoadoutCheck};
use super::pack::Pack;
use super::text::{UNUSED, read_text};
use crate::content::reader::fold;
use crate::content::{Allowance, Content, Files, Library, Stage};
use crate::text::Phrase;

struct Loader<'a> {
    files: &'a Files,
    numbers: &'a [u32],
    check_loadout: LoadoutCheck,
}

impl Library {
    /// Like [`Self::load`], with packs over the files, the later over the earlier.
    pub fn load_with_packs(files: &Files, numbers: &[u32], packs: Vec<Pack>, check_loadout: LoadoutCheck) -> Self {
        let loader = Loader { files, numbers, check_loadout };
        let mut packs = Vec::from_iter(packs.into_iter().map(|pack| unloaded(Arc::new(pack))));
        refuse_namesakes(&mut packs);
        let mut plain = None;
        let mut library = loop {
            let order = put_in_order(&mut packs);
            let in_order = Vec::from_iter(order.iter().map(|&index| packs[index].pack.clone()));
            let mut library = loader.load(&in_order);
            let is_blamed = library.packs.iter().any(LoadedPack::is_broken);
            if !is_blamed && library.has_errors() && !order.is_empty() {
                let plain: &Library = plain.get_or_insert_with(|| loader.load(&[]));
                loader.blame(&mut library, &in_order, plain);
            }
            let is_sound = !library.packs.iter().any(LoadedPack::is_broken);
            for (&index, loaded) in order.iter().zip(std::mem::take(&mut library.packs)) {
                if is_sound {
                    packs[index] = loaded;
                } else if loaded.is_broken() {
                    packs[index].problems = loaded.problems;
                }
            }
            if is_sound {
                break library;
            }
        };
        let named = packs.iter().filter(|loaded| loaded.pack.is_named);
        library.problems.extend(named.flat_map(|loaded| loaded.problems.iter().cloned()));
        Self { packs, ..library }
    }
}

pub(super) fn unloaded(pack: Arc<Pack>) -> LoadedPack {
    LoadedPack { problems: pack.problems.clone(), pack, stages: BTreeMap::new(), campaigns: Vec::new() }
}

fn refuse(loaded: &mut LoadedPack, cause: Phrase) {
    loaded.problems.push(loaded.pack.fault(cause));
}

/// Of two with one id, the later is used. So a designer's `--pack` stands in for the copy that she has installed.
fn refuse_namesakes(packs: &mut [LoadedPack]) {
    let mut later = HashMap::new();
    for loaded in packs.iter_mut().rev().filter(|loaded| loaded.is_in_use()) {
        let own = loaded.pack.clone();
        let used = later.entry(fold(&own.id)).or_insert_with(|| own.clone());
        if !Arc::ptr_eq(used, &own) {
            refuse(loaded, Phrase::new("problem-pack-namesake").with("id", &own.id).with("other", used.path.display()));
        }
    }
}

/// The places of the packs to load: as they are listed, but each after those that it requires. The rest are refused.
fn put_in_order(packs: &mut [LoadedPack]) -> Vec<usize> {
    let mut waiting = Vec::from_iter((0..packs.len()).filter(|&index| packs[index].is_in_use()));
    let (mut order, mut loaded) = (Vec::new(), Vec::new());
    let lack = |pack: &Pack, loaded: &[String]| pack.requires.iter().find(|id| !loaded.contains(&fold(id))).cloned();
    while let Some(next) = waiting.iter().position(|&index| lack(&packs[index].pack, &loaded).is_none()) {
        loaded.push(fold(&packs[waiting[next]].pack.id));
        order.push(waiting.remove(next));
    }
    for index in waiting {
        let id = lack(&packs[index].pack, &loaded).unwrap_or_default();
        let is_installed = packs.iter().any(|other| other.pack.is_called(&id));
        let key = if is_installed { "problem-pack-requires-unused" } else { "problem-pack-requires" };
        refuse(&mut packs[index], Phrase::new(key).with("id", id));
    }
    order
}

impl Loader<'_> {
    /// Each pack gets the problems that are in its own files.
    fn load(&self, packs: &[Arc<Pack>]) -> Library {
        let mut files = self.files.clone();
        let mut loaded = Vec::from_iter(packs.iter().cloned().map(unloaded));
        for loaded in &mut loaded {
            loaded.problems.extend(files.add_pack(&loaded.pack));
        }
        let text = read_text(&mut loaded);
        let mut library = Library::load(&files, self.numbers);
        for problem in std::mem::take(&mut library.problems) {
            let is_in = |loaded: &&mut LoadedPack| Path::new(&problem.file).starts_with(&loaded.pack.path);
            let owner = loaded.iter_mut().filter(is_in).max_by_key(|loaded| loaded.pack.path.as_os_str().len());
            owner.map_or(&mut library.problems, |owner| &mut owner.problems).push(problem);
        }
        for loaded in loaded.iter_mut().filter(|loaded| library.has_sound_content && !loaded.pack.is_being_edited) {
            read_stages(loaded, &library.content, self.check_loadout);
        }
        for loaded in loaded.iter_mut().filter(|loaded| loaded.is_broken()) {
            loaded.problems.retain(|problem| problem.message.key != UNUSED);
        }
        Library { packs: loaded, text: Arc::new(text), ..library }
    }

    /// For errors in files that are no pack's, as when one removes a species that a stock stage has. They go to the
    /// first pack with which they appear. `plain` has no packs, and its own errors are nobody's.
    fn blame(&self, library: &mut Library, packs: &[Arc<Pack>], plain: &Library) {
        let new_errors = |library: &Library| {
            let errors = library.problems.iter().filter(|problem| problem.is_error());
            Vec::from_iter(
                errors.filter(|error| plain.problems.iter().all(|old| old.place() != error.place())).cloned(),
            )
        };
        if new_errors(library).is_empty() {
            return;
        }
        let counts = Vec::from_iter(1..packs.len());
        let culprit = counts.partition_point(|&count| new_errors(&self.load(&packs[..count])).is_empty());
        let errors = new_errors(&self.load(&packs[..=culprit]));
        refuse(&mut library.packs[culprit], Phrase::new("problem-pack-breaks").with("count", errors.len()));
        library.packs[culprit].problems.extend(errors);
    }
}

pub(super) fn read_stages(loaded: &mut LoadedPack, content: &Content, check_loadout: LoadoutCheck) {
    let pack = &*loaded.pack;
    let files = Files::stages_of(pack);
    let (numbers, allowance) = (files.stages(), Allowance::default());
    for &number in &numbers {
        let (stage, problems) = Stage::read(number, &files, content, &allowance);
        let own = |stage| (number, Arc::new(Stage { pack: Some(pack.id.clone()), ..stage }));
        loaded.stages.extend(stage.map(own));
        loaded.problems.extend(problems);
    }
    read_campaigns(loaded, &numbers, content, check_loadout);
}

/// `numbers` are those of the pack's stage files, sound or not.
pub(super) fn read_campaigns(loaded: &mut LoadedPack, numbers: &[u32], content: &Content, check_loadout: LoadoutCheck) {
    let pack = &*loaded.pack;
    let Some(manifest) = pack.manifest() else {
        return loaded.campaigns.extend(Campaign::of_all(pack, &loaded.stages));
    };
    let stages = &loaded.stages;
    let reader = CampaignReader { pack: &pack.id, numbers, stages, content, check_loadout };
    loaded.campaigns = reader.read_all(manifest.root().peek("Campaigns"));
    loaded.problems.extend(manifest.into_problems().into_iter().filter(|problem| !pack.problems.contains(problem)));
}
