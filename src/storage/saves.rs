//! The `characters` folder. Files are named by a random id, so a character's name is never a path.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::save_file::{FORMAT, Pen, Save, SaveFile};
use super::save_pair::{self, Pending};
use crate::profile::Character;
use crate::text::Phrase;

/// A handle on the folder of characters, shared by play and the cloud's thread.
#[derive(Clone)]
pub struct Saves {
    /// With none, nothing is kept.
    folder: Option<PathBuf>,
    pub pen: Pen,
    /// Held while files are read or written, since the cloud's thread has a clone.
    shared: Arc<Mutex<Shared>>,
}

#[derive(Default)]
struct Shared {
    /// The account that a character with none joins when she is saved.
    owner: Option<String>,
    writes: u64,
}

/// A character that is being played. While this lives, no other copy of the game can open it.
pub struct Slot {
    saves: Saves,
    id: String,
    /// What this copy last read or wrote.
    last: Option<Save>,
    /// The write before that, which is what is left if the last is damaged.
    before_last: Option<String>,
    lock: Option<Lock>,
}

pub(super) struct Lock(File);

fn new_id() -> String {
    format!("{:032x}", rand::random::<u128>())
}

pub(super) fn is_id(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

impl Saves {
    pub fn new(save_folder: Option<&Path>) -> Self {
        Self { folder: save_folder.map(Self::folder_in), pen: |file| Box::new(file), shared: Arc::default() }
    }

    pub(super) fn folder_in(save_folder: &Path) -> PathBuf {
        save_folder.join("characters")
    }

    fn turn(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn set_owner(&self, owner: Option<String>) {
        self.turn().owner = owner;
    }

    /// How many times play has saved.
    pub(super) fn writes(&self) -> u64 {
        self.turn().writes
    }

    pub fn is_kept(&self) -> bool {
        self.folder.is_some()
    }

    /// Why the characters cannot be listed, if they cannot. A link to a disk that is not there is one reason.
    pub(crate) fn obstacle(&self) -> Option<Phrase> {
        let folder = self.folder.as_ref()?;
        // The dot asks for the right to enter it, as well as to list it.
        let error = fs::read_dir(folder.join(".")).err()?;
        let is_broken_link = |path: &Path| path.is_symlink() && !path.exists();
        (error.kind() != std::io::ErrorKind::NotFound || folder.ancestors().any(is_broken_link))
            .then(|| Phrase::new("saves-out-of-reach").with("folder", folder.display()).with("cause", error))
    }

    /// The characters, the last played first, and what the player should be told of the files.
    pub fn list(&self) -> (Vec<Save>, Vec<Phrase>) {
        let (mut saves, notices) = self.list_with_deleted();
        saves.retain(|save| save.character.is_some());
        (saves, notices)
    }

    pub(super) fn list_with_deleted(&self) -> (Vec<Save>, Vec<Phrase>) {
        let (mut saves, mut notices) = (Vec::new(), Vec::from_iter(self.obstacle()));
        let Some(folder) = &self.folder else { return (saves, notices) };
        self.keep_promises(&mut notices);
        let names = fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| entry.file_name().into_string().ok());
        let ids: BTreeSet<String> =
            names.filter_map(|name| Some(name.split_once('.')?.0.to_owned())).filter(|id| is_id(id)).collect();
        for id in ids {
            let _turn = self.turn();
            match SaveFile::new(folder, &id).load(&mut notices) {
                Ok(save) => saves.extend(save.map(|save| Save { id, ..save })),
                Err(notice) => notices.push(notice),
            }
        }
        // A partner is saved just after her host, whose run it is to continue.
        let is_partner =
            |save: &Save| save.character.iter().flat_map(|her| &her.run).any(|run| run.host_terms.is_some());
        saves.sort_by_key(|save| std::cmp::Reverse(save.saved_at.saturating_sub(2 * u64::from(is_partner(save)))));
        (saves, notices)
    }

    fn keep_promises(&self, notices: &mut Vec<Phrase>) {
        let _turn = self.turn();
        self.folder.iter().for_each(|folder| save_pair::keep_promises(folder, self.pen, notices));
    }

    /// For a new character. Nothing is on disk until it is written.
    pub fn create(&self) -> Slot {
        Slot { saves: self.clone(), id: new_id(), last: None, before_last: None, lock: None }
    }

    pub fn open(&self, id: &str, notices: &mut Vec<Phrase>) -> Result<(Slot, Character), Phrase> {
        let gone = || Phrase::new("save-gone");
        let file = SaveFile::new(self.folder.as_ref().filter(|_| is_id(id)).ok_or_else(gone)?, id);
        self.keep_promises(notices);
        let _turn = self.turn();
        let lock = lock(&file)?;
        let save = file.load(notices)?.ok_or_else(gone)?;
        let character = save.character.clone().ok_or_else(gone)?;
        Ok((Slot { saves: self.clone(), id: id.to_owned(), last: Some(save), before_last: None, lock }, character))
    }

    /// Puts a save from elsewhere in the place of `old`.
    /// It declines if the character is being played, or is no longer `old`.
    pub(super) fn replace(&self, old: Option<&Save>, new: &Save) -> Result<bool, Phrase> {
        let Some(folder) = &self.folder else { return Ok(false) };
        let _ = fs::create_dir_all(folder);
        let file = SaveFile::new(folder, &new.id);
        let _turn = self.turn();
        let Ok(_held) = lock(&file) else { return Ok(false) };
        let is_unchanged =
            file.load(&mut Vec::new())?.map(|save| save.write_id).as_ref() == old.map(|old| &old.write_id);
        if is_unchanged {
            file.store(new, self.pen)?;
        }
        Ok(is_unchanged)
    }

    /// Leaves a record in the character's place.
    pub fn delete(&self, id: &str, notices: &mut Vec<Phrase>) -> Result<(), Phrase> {
        self.open(id, notices)?.0.store(None, notices)
    }
}

/// The system lets go of the lock when the process ends, however it ends. `None` where there can be no lock.
pub(super) fn lock(file: &SaveFile) -> Result<Option<Lock>, Phrase> {
    // Windows will not lock a file that is open only for appending.
    let opened = File::options().create(true).write(true).truncate(false).open(file.lock_path());
    let Ok(lock) = opened else { return Ok(None) };
    match lock.try_lock() {
        Ok(()) => Ok(Some(Lock(lock))),
        Err(TryLockError::WouldBlock) => Err(Phrase::new("save-in-use")),
        Err(TryLockError::Error(_)) => Ok(None),
    }
}

impl Drop for Lock {
    /// Closing is not enough: a process that is just being started shares the lock.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

impl Slot {
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn write(&mut self, character: &Character, notices: &mut Vec<Phrase>) -> Result<(), Phrase> {
        self.store(Some(character.clone()), notices)
    }

    /// Like [`Self::write`], for two who are on one run. However the game is stopped, both are saved or neither is.
    pub fn write_both(
        [(one, first), (other, second)]: [(&mut Self, &Character); 2],
        notices: &mut Vec<Phrase>,
    ) -> Result<(), Phrase> {
        let saves = one.saves.clone();
        let Some(folder) = &saves.folder else { return Ok(()) };
        let mut shared = saves.turn();
        let first = one.prepare(folder, Some(first.clone()), &shared, notices)?;
        let second = other.prepare(folder, Some(second.clone()), &shared, notices)?;
        let promise = save_pair::promise(folder, [first.clone(), second.clone()])?;
        one.commit(folder, first.save, &mut shared).and(other.commit(folder, second.save, &mut shared))?;
        // If it stays, it is found to have been kept.
        let _ = fs::remove_file(promise);
        Ok(())
    }

    fn store(&mut self, character: Option<Character>, notices: &mut Vec<Phrase>) -> Result<(), Phrase> {
        let saves = self.saves.clone();
        let Some(folder) = &saves.folder else { return Ok(()) };
        let mut shared = saves.turn();
        let pending = self.prepare(folder, character, &shared, notices)?;
        self.commit(folder, pending.save, &mut shared)
    }

    fn prepare(
        &mut self,
        folder: &Path,
        character: Option<Character>,
        shared: &Shared,
        notices: &mut Vec<Phrase>,
    ) -> Result<Pending, Phrase> {
        // If this fails, so does the write, which says why.
        let _ = fs::create_dir_all(folder);
        let known = notices.len();
        let mut on_disk = SaveFile::new(folder, &self.id).load(notices)?;
        let fell_back = notices.len() > known
            || on_disk.as_ref().is_none_or(|save| Some(&save.write_id) == self.before_last.as_ref());
        let owner = self.last.as_ref().and_then(|last| last.owner.clone()).or_else(|| shared.owner.clone());
        // A lock does not reach across a synchronised folder. Where both have moved on, both are kept.
        if !fell_back && on_disk != self.last {
            (*self, on_disk) = (self.saves.create(), None);
            notices.push(Phrase::new("save-forked"));
        }
        if self.lock.is_none() {
            self.lock = lock(&SaveFile::new(folder, &self.id))?;
        }
        let save = Save {
            format: FORMAT,
            id: self.id.clone(),
            owner,
            revision: self.last.as_ref().map_or(1, |last| last.revision.saturating_add(1)),
            write_id: new_id(),
            saved_at: super::now(),
            character,
        };
        Ok(Pending { replaces: on_disk.map(|save| save.write_id), save })
    }

    fn commit(&mut self, folder: &Path, save: Save, shared: &mut Shared) -> Result<(), Phrase> {
        let save = SaveFile::new(folder, &self.id).store(&save, self.saves.pen)?;
        shared.writes += 1;
        self.before_last = self.last.replace(save).map(|old| old.write_id);
        Ok(())
    }
}
