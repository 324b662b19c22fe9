//! The files that are being edited, which are a stage's two and any others of its pack: undo, and saving.

use std::path::{Path, PathBuf};

use super::Source;
use crate::content::reader::{MOST_BYTES, Spelling, decode};
use crate::content::{Files, Role, entries, is_pack, read_limited, template, without_schema};
use crate::storage::{cannot_write, write_within};
use crate::text::{Lang, Phrase};

const MOST_STEPS: usize = 1000;

/// The stage being edited: the text of its two files and of the pack's others, and their undo history.
pub struct Draft {
    pub number: u32,
    pub folder: PathBuf,
    pub monsters: Source,
    pub map: Source,
    /// Each is read when it is first asked for. One that is empty is not there.
    others: Vec<Source>,
    /// Of the monster file, the map file and then the others, as are the sources in each of the fields below.
    pub(super) origins: Vec<Origin>,
    /// As they were when the last gesture ended.
    settled: Vec<Source>,
    undone: Vec<Vec<Source>>,
    done: Vec<Vec<Source>>,
    pub(super) autosaved: Option<Vec<Source>>,
}

pub(super) struct Origin {
    /// Its usual path from the folder. On disk it may be spelt in another way.
    pub name: String,
    pub path: PathBuf,
    /// What was at `path` when it was last read or written.
    pub on_disk: Option<Vec<u8>>,
    /// What the game would load. `None` for a new stage.
    pub saved: Option<Source>,
}

/// Why a [`Draft`] could not be saved.
#[derive(Debug, PartialEq)]
pub enum NotSaved {
    ChangedOnDisk(PathBuf),
    Failed(Phrase),
}

fn bytes_at(path: &Path) -> Option<Vec<u8>> {
    read_limited(path, MOST_BYTES).ok().map(Into::into)
}

impl Origin {
    fn read(files: &Files, role: Role, folder: &Path) -> Result<Self, Phrase> {
        let (name, usual_path) = (role.file_name(), folder.join(role.file_name()));
        let Some((path, bytes)) = files.read(role) else {
            return Ok(Self { name, path: usual_path, on_disk: None, saved: None });
        };
        let bytes = bytes?;
        let (text, fault) = decode(&bytes);
        fault.map_or(Ok(()), Err)?;
        let saved = Some(Source::new(text));
        Ok(if files.is_stock(role) {
            Self { name, path: usual_path, on_disk: None, saved }
        } else {
            Self { name, path, on_disk: Some(bytes.into()), saved }
        })
    }

    /// One that is no text reads as empty, and as changed on disk, so that it is not written over unasked.
    fn read_other(name: &str, folder: &Path) -> Self {
        let spelt = |above: PathBuf, part: &str| {
            let is_it = |own: &str| {
                own.eq_ignore_ascii_case(part) || Role::of(own).is_some_and(|it| Some(it) == Role::of(part))
            };
            let found =
                entries(&above).into_iter().find(|path| path.file_name().and_then(|it| it.to_str()).is_some_and(is_it));
            found.unwrap_or_else(|| above.join(part))
        };
        let path = name.split('/').fold(folder.to_owned(), spelt);
        let on_disk = bytes_at(&path).filter(|bytes| decode(bytes).1.is_none());
        let saved = Some(Source::new(decode(on_disk.as_deref().unwrap_or_default()).0));
        Self { name: name.to_owned(), path, on_disk, saved }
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
        let origin = |role: Role| {
            let in_file = Phrase::new("in-file").with("file", folder.join(role.file_name()).display());
            Origin::read(&files, role, folder).map_err(|cause| in_file.with("cause", lang.say(&cause)))
        };
        let mut origins = vec![origin(Role::Monsters(number))?, origin(Role::Map(number))?];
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
            fresh = fresh.map(|text| without_schema(&text));
        }
        let [monsters, map] =
            [0, 1].map(|index| origins[index].saved.clone().unwrap_or_else(|| Source::new(&*fresh[index])));
        Ok(Self {
            number,
            folder: folder.to_owned(),
            settled: vec![monsters.clone(), map.clone()],
            monsters,
            map,
            others: Vec::new(),
            origins,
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

    /// Those two, and then the others.
    pub(super) fn all(&self) -> Vec<Source> {
        self.sources().into_iter().chain(self.others.iter().cloned()).collect()
    }

    pub(super) fn each_mut(&mut self) -> impl Iterator<Item = &mut Source> {
        [&mut self.monsters, &mut self.map].into_iter().chain(&mut self.others)
    }

    /// A file's place among [`Self::all`].
    pub(super) fn place_of(&mut self, name: &str) -> usize {
        self.origins.iter().position(|origin| origin.name == name).unwrap_or_else(|| {
            let origin = Origin::read_other(name, &self.folder);
            let states =
                [&mut self.others, &mut self.settled].into_iter().chain(&mut self.done).chain(&mut self.undone);
            states.for_each(|sources| sources.extend(origin.saved.clone()));
            self.origins.push(origin);
            self.origins.len() - 1
        })
    }

    /// Any file of the folder, by its path from there. It is empty if there is none.
    pub fn file(&mut self, name: &str) -> &mut Source {
        match self.place_of(name) {
            0 => &mut self.monsters,
            1 => &mut self.map,
            place => &mut self.others[place - 2],
        }
    }

    /// Each file as saving would leave it, with its path from the folder as it is spelt on disk.
    pub(super) fn bytes(&self) -> Vec<(String, Vec<u8>)> {
        let file = |(origin, source): (&Origin, Source)| {
            let parts = origin.path.strip_prefix(&self.folder).unwrap_or(&origin.path).iter();
            (Vec::from_iter(parts.map(|part| part.to_string_lossy())).join("/"), origin.encode(&source))
        };
        self.origins.iter().zip(self.all()).map(file).collect()
    }

    pub fn names(&self) -> [String; 2] {
        [0, 1].map(|index| self.origins[index].path.file_name().unwrap_or_default().display().to_string())
    }

    pub fn is_unsaved(&self) -> bool {
        self.origins.iter().zip(self.all()).any(|(origin, now)| origin.saved != Some(now))
    }

    /// Ends a gesture: all that changed since the last one is one step of undo.
    pub fn settle(&mut self) {
        let now = self.all();
        if now == self.settled {
            return;
        }
        self.done.push(std::mem::replace(&mut self.settled, now));
        self.undone.clear();
        self.done.drain(..self.done.len().saturating_sub(MOST_STEPS));
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty() || self.all() != self.settled
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.settle();
        if let Some(before) = self.done.pop() {
            self.undone.push(self.all());
            self.go_to(before);
        }
    }

    pub fn redo(&mut self) {
        self.settle();
        if let Some(after) = self.undone.pop() {
            self.done.push(self.all());
            self.go_to(after);
        }
    }

    fn go_to(&mut self, sources: Vec<Source>) {
        self.each_mut().zip(&sources).for_each(|(own, source)| own.clone_from(source));
        self.settled = sources;
    }

    /// The files that were edited here, and have changed on disk too.
    pub(super) fn clashes(&self) -> Vec<PathBuf> {
        let edited = self.origins.iter().zip(self.all()).filter(|(origin, now)| origin.saved.as_ref() != Some(now));
        edited.filter(|(origin, _)| origin.has_moved_on()).map(|(origin, _)| origin.path.clone()).collect()
    }

    /// Writes the files that were edited, in the encoding and line endings that they had.
    pub fn save(&mut self, overwrite: bool) -> Result<(), NotSaved> {
        if let Some(file) = self.clashes().into_iter().next().filter(|_| !overwrite) {
            return Err(NotSaved::ChangedOnDisk(file));
        }
        let sources = self.all();
        let files = self.origins.iter_mut().zip(sources).enumerate();
        let edited = Vec::from_iter(files.filter(|(_, (origin, now))| origin.saved.as_ref() != Some(now)));

        for (place, (origin, now)) in edited {
            let bytes = Some(origin.encode(&now)).filter(|_| place < 2 || !now.text().is_empty());
            let written = match &bytes {
                Some(bytes) => write_within(&origin.path, bytes, MOST_BYTES),
                None if !origin.path.exists() => Ok(()),
                None => std::fs::remove_file(&origin.path).map_err(|error| cannot_write(&origin.path, error)),
            };
            written.map_err(NotSaved::Failed)?;
            (origin.on_disk, origin.saved) = (bytes, Some(now));
        }
        self.forget_autosave();
        Ok(())
    }

    /// Takes up each file that was changed elsewhere and not here, or if `always` each that was changed elsewhere.
    /// It can be undone. Returns whether there was one.
    pub fn follow_disk(&mut self, always: bool, lang: Lang) -> bool {
        let is_due = |(origin, now): (&Origin, Source)| origin.has_moved_on() && (always || origin.saved == Some(now));
        let due = Vec::from_iter(self.origins.iter().zip(self.all()).map(is_due));
        let Some(Ok(Self { origins: mut fresh, .. })) =
            due.contains(&true).then(|| Self::open(&self.folder, self.number, lang))
        else {
            return false;
        };
        self.settle();
        fresh.extend(self.origins[2..].iter().map(|old| Origin::read_other(&old.name, &self.folder)));
        let mut sources = self.all();
        for (((origin, source), fresh), _) in
            self.origins.iter_mut().zip(&mut sources).zip(fresh).zip(due).filter(|(_, due)| *due)
        {
            *source = fresh.saved.clone().unwrap_or_else(|| source.clone());
            *origin = fresh;
        }
        self.each_mut().zip(sources).for_each(|(own, source)| *own = source);
        self.settle();
        true
    }
}
