//! The `packs` folder, and `packs.json`, which says in what order they are laid and which are off.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Kept, cannot_write, sound_decoder, write_whole, zip_name};
use crate::content::{Files, Library, Pack, Part, Problem, entries, is_hidden};
use crate::profile::Loadout;
use crate::text::Phrase;

const FORMAT: u32 = 1;

/// Where packs come from: the player's own, and over them those that were named on the command line.
#[derive(Clone, Debug, Default)]
pub struct PackShelf {
    save_folder: Option<PathBuf>,
    named: Vec<PathBuf>,
    /// The last of those is open in the editor.
    is_editing: bool,
}

/// Packs go by their file names here, since a broken one has no id.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Choices {
    order: Vec<String>,
    off: BTreeSet<String>,
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// With an error for each sound that cannot be played.
pub(crate) fn read_pack(path: &Path) -> Pack {
    let mut pack = Pack::read(path);
    let unplayable = pack.parts().filter_map(|(part, path, bytes)| {
        let Part::Sound(_) = part else { return None };
        let decoder = sound_decoder(bytes.clone());
        let is_playable =
            std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| decoder.build().is_ok())).unwrap_or(false);
        (!is_playable).then(|| Problem::of_file(&path.display().to_string(), Phrase::new("problem-not-a-sound")))
    });
    let errors = Vec::from_iter(unplayable);
    pack.problems.extend(errors);
    pack
}

impl PackShelf {
    pub fn new(save_folder: Option<PathBuf>, named: Vec<PathBuf>) -> Self {
        Self { save_folder, named, is_editing: false }
    }

    pub(crate) fn for_editing(self) -> Self {
        Self { is_editing: true, ..self }
    }

    pub(crate) fn named(&self) -> &[PathBuf] {
        &self.named
    }

    /// Whether or not it exists.
    pub fn folder(&self) -> Option<PathBuf> {
        Some(self.save_folder.as_ref()?.join("packs"))
    }

    /// With what to tell the player, if the file was damaged.
    fn choices(&self) -> (Kept, Choices, Option<Phrase>) {
        self.save_folder.as_ref().map(|folder| Kept::open(folder.join("packs.json"), FORMAT)).unwrap_or_default()
    }

    pub(crate) fn notice(&self) -> Option<Phrase> {
        self.choices().2
    }

    /// In the player's order, and then any that are new by name.
    fn installed(&self, choices: &Choices) -> Vec<PathBuf> {
        let is_zip = |path: &PathBuf| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
        let mut paths = self.folder().map(|folder| entries(&folder)).unwrap_or_default();
        paths.retain(|path| !is_hidden(path) && (path.is_dir() || is_zip(path)));
        paths.sort_by_cached_key(|path| {
            choices.order.iter().position(|name| *name == name_of(path)).unwrap_or(usize::MAX)
        });
        paths
    }

    fn read(&self) -> Vec<Pack> {
        let (_, choices, _) = self.choices();
        let mut packs = Vec::new();
        for path in self.installed(&choices) {
            packs.push_mut(read_pack(&path)).is_off = choices.off.contains(&name_of(&path));
        }
        self.named.iter().for_each(|path| packs.push_mut(read_pack(path)).is_named = true);
        let edited = packs.pop_if(|pack| self.is_editing && pack.is_named).map(Pack::being_edited);
        packs.into_iter().chain(edited).collect()
    }

    /// Like [`Library::load`], with the packs.
    pub fn load(&self, files: &Files, numbers: &[u32]) -> Library {
        Library::load_with_packs(files, numbers, self.read(), Loadout::check_fixed)
    }

    /// Like [`Library::open`], with the packs.
    pub fn open(&self, folder: Option<&Path>) -> Library {
        let mut files = Files::stock();
        folder.into_iter().for_each(|folder| _ = files.overlay(folder));
        self.load(&files, &files.stages())
    }

    fn choose(&self, change: impl FnOnce(&mut Choices)) -> Result<(), Phrase> {
        let (file, mut choices, _) = self.choices();
        choices.order = self.installed(&choices).iter().map(|path| name_of(path)).collect();
        change(&mut choices);
        file.save(&choices)
    }

    pub fn switch(&self, pack: &Pack, is_on: bool) -> Result<(), Phrase> {
        let name = name_of(&pack.path);
        self.choose(|Choices { off, .. }| _ = if is_on { off.remove(&name) } else { off.insert(name) })
    }

    /// Moves it so many places later in the order, if it can go so far.
    pub fn shift(&self, pack: &Pack, places: isize) -> Result<(), Phrase> {
        self.choose(|Choices { order, .. }| {
            if let Some(from) = order.iter().position(|name| *name == name_of(&pack.path))
                && let Some(to) = from.checked_add_signed(places).filter(|&to| to < order.len())
            {
                order.swap(from, to);
            }
        })
    }

    /// It may be a designer's only copy, so it is moved to `packs-removed`. Returns where it now is.
    pub fn remove(&self, path: &Path) -> Result<PathBuf, Phrase> {
        let folder = self.save_folder.as_ref().ok_or(Phrase::new("mods-no-folder"))?.join("packs-removed");
        let names = (1..u32::MAX)
            .map(|copy| folder.join(if copy == 1 { name_of(path) } else { format!("{copy}-{}", name_of(path)) }));
        let aside = { names }.find(|aside| aside.symlink_metadata().is_err()).unwrap_or_default();
        fs::create_dir_all(&folder)
            .and_then(|()| fs::rename(path, &aside))
            .map_err(|error| cannot_write(&aside, error))?;
        Ok(aside)
    }

    /// Copies a zip or a folder in, in the place of any with the same id. One that cannot be read is refused with its first error.
    pub fn install(&self, source: &Path) -> Result<Pack, Box<Problem>> {
        let pack = read_pack(source);
        if let Some(error) = pack.problems.iter().find(|problem| problem.is_error()) {
            return Err(error.clone().into());
        }
        let copy_in = || {
            let target = self.folder().ok_or(Phrase::new("mods-no-folder"))?.join(zip_name(&pack.id));
            let (bytes, choices) = (pack.to_zip()?, self.choices().1);
            let installed = self.installed(&choices);
            let is_older = |path: &&PathBuf| **path == target || Pack::read(path).is_called(&pack.id);
            let older = Vec::from_iter(installed.iter().filter(is_older));
            let place = installed.iter().position(|path| older.contains(&path));
            older.into_iter().try_for_each(|path| self.remove(path).map(drop))?;
            write_whole(&target, &bytes)?;
            let name = name_of(&target);
            self.choose(|Choices { order, off }| {
                off.remove(&name);
                order.retain(|other| *other != name);
                order.insert(place.unwrap_or(usize::MAX).min(order.len()), name);
            })
        };
        copy_in().map_err(|cause| Problem::of_file(&source.display().to_string(), cause))?;
        Ok(pack)
    }
}
