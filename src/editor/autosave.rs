//! Keeping a [`Draft`]'s unsaved work, and taking it up again after a crash.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Draft, Source};

use crate::content::reader::MOST_BYTES;
use crate::content::{MANIFEST, Role, read_limited};
use crate::storage::write_whole;
use crate::text::Phrase;

#[derive(Serialize, Deserialize)]
struct Autosave {
    format: u32,
    /// Of each of the stage's files, only if it was edited.
    texts: [Option<String>; 2],
    /// What was on disk then.
    bases: [Option<Vec<u8>>; 2],
    /// The text and the base of each other file that was edited.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    others: BTreeMap<String, (String, Option<Vec<u8>>)>,
}

fn autosave_path(folder: &Path, number: u32) -> PathBuf {
    folder.join(format!(".stage{number}.autosave"))
}

/// Whether the editor could have written a file of this name.
fn is_of_pack(name: &str) -> bool {
    match Vec::from_iter(name.split(['/', '\\']))[..] {
        ["text", code, file] => !code.contains('.') && file.ends_with(".ftl"),
        [.., file] => name == MANIFEST || Role::of(file).is_some_and(|role| role.file_name() == name),
        [] => false,
    }
}

impl Draft {
    pub fn autosave(&mut self) -> Result<(), Phrase> {
        if !self.is_unsaved() {
            if self.autosaved.is_some() {
                self.forget_autosave();
            }
            return Ok(());
        }
        let sources = self.all();
        if self.autosaved.as_ref() == Some(&sources) {
            return Ok(());
        }
        let edited = |index: usize| {
            (self.origins[index].saved.as_ref() != Some(&sources[index])).then(|| sources[index].text().to_string())
        };
        let base = |index: usize| self.origins[index].on_disk.clone();
        let other = |index: usize| Some((self.origins[index].name.clone(), (edited(index)?, base(index))));
        let others = (2..sources.len()).filter_map(other).collect();
        let autosave = Autosave { format: 1, texts: [0, 1].map(edited), bases: [0, 1].map(base), others };
        write_whole(&autosave_path(&self.folder, self.number), &serde_json::to_vec(&autosave).unwrap_or_default())?;
        self.autosaved = Some(sources);
        Ok(())
    }

    pub fn forget_autosave(&mut self) {
        self.autosaved = None;
        let _ = std::fs::remove_file(autosave_path(&self.folder, self.number));
    }

    fn read_autosave(&self) -> Option<Autosave> {
        let bytes = read_limited(&autosave_path(&self.folder, self.number), 16 * MOST_BYTES).ok()?;
        let mut autosave: Autosave = serde_json::from_slice(&bytes).ok()?;
        // It may have come with a stranger's folder.
        autosave.others.retain(|name, _| is_of_pack(name));
        Some(autosave)
    }

    /// Work on this stage or its pack that an editor which did not close properly left behind: the stage's part of it.
    pub fn left_behind(&self) -> Option<[Source; 2]> {
        let (Autosave { texts, others, .. }, now) = (self.read_autosave()?, self.sources());
        Some([0, 1].map(|index| texts[index].as_deref().map_or_else(|| now[index].clone(), Source::new)))
            .filter(|sources| *sources != now || !others.is_empty())
    }

    /// Takes that work up. If a file has changed on disk since, saving it will ask first.
    pub fn recover(&mut self) {
        let Some(Autosave { texts, bases, others, .. }) = self.left_behind().and_then(|_| self.read_autosave()) else {
            return;
        };
        let names = [0, 1].map(|index| self.origins[index].name.clone());
        let own =
            names.into_iter().zip(texts).zip(bases).filter_map(|((name, text), base)| Some((name, (text?, base))));
        for (name, (text, base)) in own.chain(others) {
            let place = self.place_of(&name);
            self.origins[place].on_disk = base;
            *self.file(&name) = Source::new(text);
        }
    }

    /// A stage in a folder that has such work.
    pub fn unsaved_stage(folder: &Path) -> Option<u32> {
        let number = |name: String| name.strip_prefix(".stage")?.strip_suffix(".autosave")?.parse().ok();
        std::fs::read_dir(folder)
            .ok()?
            .flatten()
            .filter_map(|entry| number(entry.file_name().into_string().ok()?))
            .max()
    }
}
