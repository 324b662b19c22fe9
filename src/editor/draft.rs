//! A stage's two files as they are being edited: undo, saving, and the autosave.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Source;
use crate::content::reader::{MOST_BYTES, Spelling, decode};
use crate::content::{Files, Role, is_pack, read_limited, template};
use crate::storage::{write_whole, write_within};
use crate::text::{Lang, Phrase};

const MOST_STEPS: usize = 1000;

/// The stage being edited: the text of its two files, and their undo history.
pub struct Draft {
    pub number: u32,
    pub folder: PathBuf,
    pub monsters: Source,
    pub map: Source,
    origins: [Origin; 2],
    /// As they were when the last gesture ended.
    settled: [Source; 2],
    undone: Vec<[Source; 2]>,
    done: Vec<[Source; 2]>,
    autosaved: Option<[Source; 2]>,
}

struct Origin {
    path: PathBuf,
    /// What was at `path` when it was last read or written.
    on_disk: Option<Vec<u8>>,
    /// What the game would load. `None` for a new stage.
    saved: Option<Source>,
}

/// Why a [`Draft`] could not be saved.
#[derive(Debug, PartialEq)]
pub enum NotSaved {
    ChangedOnDisk(PathBuf),
    Failed(Phrase),
}

#[derive(Serialize, Deserialize)]
struct Autosave {
    format: u32,
    /// Of each file, only if it was edited.
    texts: [Option<String>; 2],
    /// What was on disk then.
    bases: [Option<Vec<u8>>; 2],
}

fn autosave_path(folder: &Path, number: u32) -> PathBuf {
    folder.join(format!(".stage{number}.autosave"))
}

fn bytes_at(path: &Path) -> Option<Vec<u8>> {
    read_limited(path, MOST_BYTES).ok().map(Into::into)
}

impl Origin {
    fn read(files: &Files, role: Role, usual_path: PathBuf) -> Result<Self, Phrase> {
        let Some((path, bytes)) = files.read(role) else {
            return Ok(Self { path: usual_path, on_disk: None, saved: None });
        };
        let bytes = bytes?;
        let (text, fault) = decode(&bytes);
        fault.map_or(Ok(()), Err)?;
        let saved = Some(Source::new(text));
        Ok(if files.is_stock(role) {
            Self { path: usual_path, on_disk: None, saved }
        } else {
            Self { path, on_disk: Some(bytes.into()), saved }
        })
    }

    fn encode(&self, source: &Source) -> Vec<u8> {
        Spelling::of(self.on_disk.as_deref().unwrap_or_default()).encode(source.text())
    }

    fn has_moved_on(&self) -> bool {
        bytes_at(&self.path) != self.on_disk
    }
}

impl Draft {
    /// A file that the folder lacks is the stock one, and a number that has neither is a new stage.
    pub fn open(folder: &Path, number: u32, lang: Lang) -> Result<Self, Phrase> {
        let mut files = Self::files_beneath(folder);
        files.overlay(folder);
        let origin = |role, kind| {
            let path = folder.join(format!("stage{number}_{kind}.json"));
            Origin::read(&files, role, path.clone())
                .map_err(|cause| Phrase::new("in-file").with("file", path.display()).with("cause", lang.say(&cause)))
        };
        let mut origins = [origin(Role::Monsters(number), "monsters")?, origin(Role::Map(number), "map")?];
        if origins[0].saved.is_some() && origins[1].saved.is_none() {
            // This plays as no map file does, and is written only if it is changed.
            let usual = format!(
                "{{\n  \"Stage\": {number},\n  \"Layouts\": [\n    {}\n  ]\n}}\n",
                super::drawing::USUAL_GENERATOR
            );
            origins[1].saved = Some(Source::new(usual));
        }
        let mut fresh = template(number, lang);
        if !folder.join("schemas").is_dir() {
            fresh = fresh.map(|text| text.split_inclusive('\n').filter(|line| !line.contains("\"$schema\"")).collect());
        }
        let settled = [0, 1].map(|index| origins[index].saved.clone().unwrap_or_else(|| Source::new(&*fresh[index])));
        let [monsters, map] = settled.clone();
        Ok(Self {
            number,
            folder: folder.to_owned(),
            monsters,
            map,
            origins,
            settled,
            undone: Vec::new(),
            done: Vec::new(),
            autosaved: None,
        })
    }

    /// A pack's stage numbers are its own, so no stock stage lies beneath it.
    pub(super) fn files_beneath(folder: &Path) -> Files {
        if is_pack(folder) { Files::none() } else { Files::stock() }
    }

    /// The monster file, then the map file.
    pub fn sources(&self) -> [Source; 2] {
        [self.monsters.clone(), self.map.clone()]
    }

    /// Each file as saving would leave it.
    pub(super) fn bytes(&self) -> [Vec<u8>; 2] {
        [self.origins[0].encode(&self.monsters), self.origins[1].encode(&self.map)]
    }

    pub fn names(&self) -> [String; 2] {
        self.origins.each_ref().map(|origin| origin.path.file_name().unwrap_or_default().display().to_string())
    }

    pub fn is_unsaved(&self) -> bool {
        self.origins.iter().zip(self.sources()).any(|(origin, now)| origin.saved != Some(now))
    }

    /// Ends a gesture: all that changed since the last one is one step of undo.
    pub fn settle(&mut self) {
        if self.sources() == self.settled {
            return;
        }
        let now = self.sources();
        self.done.push(std::mem::replace(&mut self.settled, now));
        self.undone.clear();
        self.done.drain(..self.done.len().saturating_sub(MOST_STEPS));
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty() || self.sources() != self.settled
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.settle();
        if let Some(before) = self.done.pop() {
            self.undone.push(self.sources());
            self.go_to(before);
        }
    }

    pub fn redo(&mut self) {
        self.settle();
        if let Some(after) = self.undone.pop() {
            self.done.push(self.sources());
            self.go_to(after);
        }
    }

    fn go_to(&mut self, sources: [Source; 2]) {
        [self.monsters, self.map] = sources.clone();
        self.settled = sources;
    }

    /// Writes the files that were edited, in the encoding and line endings that they had.
    pub fn save(&mut self, overwrite: bool) -> Result<(), NotSaved> {
        let sources = self.sources();
        let edited: Vec<_> =
            self.origins.iter_mut().zip(sources).filter(|(origin, now)| origin.saved.as_ref() != Some(now)).collect();
        if let Some((origin, _)) = edited.iter().find(|(origin, _)| !overwrite && origin.has_moved_on()) {
            return Err(NotSaved::ChangedOnDisk(origin.path.clone()));
        }
        for (origin, now) in edited {
            let bytes = origin.encode(&now);
            write_within(&origin.path, &bytes, MOST_BYTES).map_err(NotSaved::Failed)?;
            (origin.on_disk, origin.saved) = (Some(bytes), Some(now));
        }
        self.forget_autosave();
        Ok(())
    }

    /// Takes up each file that was changed elsewhere and not here, or if `always` each that was changed elsewhere.
    /// It can be undone. Returns whether there was one.
    pub fn follow_disk(&mut self, always: bool, lang: Lang) -> bool {
        let is_due =
            |origin: &Origin, now: &Source| origin.has_moved_on() && (always || origin.saved.as_ref() == Some(now));
        let due = [is_due(&self.origins[0], &self.monsters), is_due(&self.origins[1], &self.map)];
        let Some(Ok(fresh)) = due.contains(&true).then(|| Self::open(&self.folder, self.number, lang)) else {
            return false;
        };
        self.settle();
        let own = self.origins.iter_mut().zip([&mut self.monsters, &mut self.map]);
        for (((origin, source), fresh), _) in own.zip(fresh.origins).zip(due).filter(|(_, due)| *due) {
            *source = fresh.saved.clone().unwrap_or_else(|| source.clone());
            *origin = fresh;
        }
        self.settle();
        true
    }

    pub fn autosave(&mut self) -> Result<(), Phrase> {
        if !self.is_unsaved() {
            if self.autosaved.is_some() {
                self.forget_autosave();
            }
            return Ok(());
        }
        if self.autosaved == Some(self.sources()) {
            return Ok(());
        }
        let (sources, bases) = (self.sources(), self.origins.each_ref().map(|origin| origin.on_disk.clone()));
        let edited = |index: usize| {
            (self.origins[index].saved.as_ref() != Some(&sources[index])).then(|| sources[index].text().to_string())
        };
        let autosave = Autosave { format: 1, texts: [0, 1].map(edited), bases };
        write_whole(&autosave_path(&self.folder, self.number), &serde_json::to_vec(&autosave).unwrap_or_default())?;
        self.autosaved = Some(sources);
        Ok(())
    }

    pub fn forget_autosave(&mut self) {
        self.autosaved = None;
        let _ = std::fs::remove_file(autosave_path(&self.folder, self.number));
    }

    fn read_autosave(&self) -> Option<Autosave> {
        serde_json::from_slice(&read_limited(&autosave_path(&self.folder, self.number), 16 * MOST_BYTES).ok()?).ok()
    }

    /// Work on this stage that an editor which did not close properly left behind.
    pub fn left_behind(&self) -> Option<[Source; 2]> {
        let (texts, now) = (self.read_autosave()?.texts, self.sources());
        Some([0, 1].map(|index| texts[index].as_deref().map_or_else(|| now[index].clone(), Source::new)))
            .filter(|sources| *sources != now)
    }

    /// Takes that work up. If a file has changed on disk since, saving it will ask first.
    pub fn recover(&mut self) {
        let Some((sources, autosave)) = self.left_behind().zip(self.read_autosave()) else { return };
        for ((origin, base), _) in
            self.origins.iter_mut().zip(autosave.bases).zip(autosave.texts).filter(|(_, text)| text.is_some())
        {
            origin.on_disk = base;
        }
        [self.monsters, self.map] = sources;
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
