//! Bringing the save folder and an account into step. Every call here waits for the network; [`super::Link`] does not.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::auth::Auth;
use super::firestore::{self, Copies, Remote};
use super::ledger::{Ledger, Way, have_same_progress};
use super::{Account, CloudError, Project, Timeouts};
use crate::storage::save_file::Flaw;
use crate::storage::{Save, Saves, write_whole};
use crate::text::Phrase;

/// How often the cloud is read again when another computer's upload gets in first.
const ROUNDS: usize = 3;

/// A character's two saves, when both sides have moved on and the player must choose.
#[derive(Clone, Debug, PartialEq)]
pub struct Conflict {
    pub local: Save,
    pub remote: Save,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Keep {
    Local,
    Cloud,
}

/// What a sync did.
#[derive(Debug, Default, PartialEq)]
pub struct Synced {
    pub uploaded: u32,
    pub downloaded: u32,
    pub conflicts: Vec<Conflict>,
    /// Why characters were left as they are.
    pub skipped: Vec<Phrase>,
    pub notices: Vec<Phrase>,
}

/// How a local save stands with the cloud.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Synced,
    Waiting,
    /// In no account yet.
    Local,
    OtherAccount,
}

/// The blocking client that syncs one save folder with the account that is logged in.
pub struct Cloud {
    auth: Auth,
    pub(super) saves: Saves,
    characters: PathBuf,
    copies: Copies,
}

fn name_in(save: &Save) -> String {
    save.character.as_ref().map_or_else(|| save.id.clone(), |character| character.title())
}

impl Cloud {
    /// `saves` is that of `save_folder`, and shared with whatever plays from it.
    pub fn new(project: Project, save_folder: &Path, saves: Saves, patience: Timeouts) -> Self {
        let auth = Auth::new(project, save_folder.to_owned(), patience);
        let cloud = Self { auth, characters: Saves::folder_in(save_folder), copies: Copies::new(save_folder), saves };
        cloud.account();
        cloud
    }

    /// Who is logged in. New characters belong to that account from then on.
    pub fn account(&self) -> Option<Account> {
        let account = self.auth.account();
        self.saves.set_owner(account.as_ref().map(|account| account.uid.clone()));
        account
    }

    pub fn log_in(&mut self, email: &str, password: &str) -> Result<(), CloudError> {
        self.auth.log_in(email, password, false).map(|()| _ = self.account())
    }

    pub fn register(&mut self, email: &str, password: &str) -> Result<(), CloudError> {
        self.auth.log_in(email, password, true).map(|()| _ = self.account())
    }

    pub fn reset_password(&self, email: &str) -> Result<(), CloudError> {
        self.auth.reset_password(email)
    }

    pub fn log_out(&mut self) -> Result<(), CloudError> {
        self.copies.forget();
        self.auth.log_out().map(|()| _ = self.account())
    }

    /// Each character here, as of the last sync. It makes no request.
    pub fn standings(&self) -> Vec<(Save, Standing)> {
        let uid = self.account().map(|account| account.uid);
        let standing = |save: &Save| match &save.owner {
            None => Standing::Local,
            Some(_) if uid.is_some() && save.owner != uid => Standing::OtherAccount,
            Some(_) if Ledger::open(&self.characters, &save.id).is_agreed(save) => Standing::Synced,
            Some(_) => Standing::Waiting,
        };
        self.saves.list().0.into_iter().map(|save| (save.clone(), standing(&save))).collect()
    }

    /// `done` holds what was done even if it then fails.
    pub fn sync(&mut self, done: &mut Synced) -> Result<(), CloudError> {
        let uid = self.account().ok_or(CloudError::LoggedOut)?.uid;
        for _ in 0..ROUNDS {
            if self.round(&uid, done)? {
                return Ok(());
            }
        }
        Err(CloudError::Overloaded)
    }

    /// Returns false if an upload was beaten to it.
    fn round(&mut self, uid: &str, done: &mut Synced) -> Result<bool, CloudError> {
        let mut remotes = firestore::list(&mut self.auth, uid, &self.copies)?;
        let (locals, notices) = self.saves.list_with_deleted();
        // Reading sets a damaged file aside, so this may be the only time that it can be told.
        done.notices
            .extend(notices.into_iter().filter(|notice| !matches!(notice.key, "save-newer" | "save-unreadable")));
        let mut locals: BTreeMap<String, Save> = locals.into_iter().map(|save| (save.id.clone(), save)).collect();
        (done.conflicts, done.skipped) = Default::default();
        let mut is_settled = true;
        for id in locals.keys().chain(remotes.keys()).cloned().collect::<BTreeSet<_>>() {
            let local = locals.remove(&id);
            let settled = match remotes.remove(&id).transpose() {
                Ok(remote) => self.settle(uid, local, remote, done),
                Err(flaw) => {
                    let key = if flaw == Flaw::Newer { "cloud-save-newer" } else { "cloud-save-damaged" };
                    Err(Phrase::new(key).with("name", local.as_ref().map_or(id, name_in)).into())
                }
            };
            match settled {
                Err(CloudError::Local(notice)) => done.skipped.push(notice),
                settled => is_settled &= settled?,
            }
        }
        Ok(is_settled)
    }

    fn settle(
        &mut self,
        uid: &str,
        local: Option<Save>,
        remote: Option<Remote>,
        done: &mut Synced,
    ) -> Result<bool, CloudError> {
        let Some(mut local) = local else {
            if let Some(remote) = remote.filter(|remote| remote.save.character.is_some()) {
                self.download(None, &remote.save, done)?;
            }
            return Ok(true);
        };
        match local.owner.as_deref() {
            Some(owner) if owner != uid => return Ok(true),
            None if local.character.is_none() && remote.is_none() => return Ok(true),
            // The owner is on disk before anything is sent, so that no second account can ever claim the character.
            None => {
                let claimed = Save { owner: Some(uid.to_owned()), ..local.clone() };
                if !self.saves.replace(Some(&local), &claimed)? {
                    return Ok(true);
                }
                local = claimed;
            }
            Some(_) => {}
        }
        let mut ledger = Ledger::open(&self.characters, &local.id);
        match (remote.as_ref().map_or(Way::Up, |remote| ledger.way(&local, remote)), remote) {
            (Way::Down, Some(remote)) => self.download(Some(&local), &remote.save, done)?,
            (Way::Ask, Some(remote)) => done.conflicts.push(Conflict { local, remote: remote.save }),
            (Way::Up, remote) => {
                let unseen =
                    remote.iter().filter(|remote| local.character.is_none() && !ledger.is_agreed(&remote.save));
                for remote in unseen {
                    self.back_up(&remote.save)?;
                }
                ledger.note_sending(&local)?;
                if !firestore::put(&mut self.auth, uid, &local, remote.as_ref(), &self.copies)? {
                    return Ok(false);
                }
                done.uploaded += 1;
                ledger.agree_on(&local)?;
            }
            _ => ledger.agree_on(&local)?,
        }
        Ok(true)
    }

    fn download(&self, local: Option<&Save>, remote: &Save, done: &mut Synced) -> Result<(), Phrase> {
        let mut ledger = Ledger::open(&self.characters, &remote.id);
        let doomed = local.filter(|_| remote.character.is_none());
        let backup = doomed.map(|local| self.back_up(local)).transpose()?;
        if self.saves.replace(local, remote)? {
            done.downloaded += 1;
            done.notices.extend(doomed.zip(backup).map(|(local, file)| {
                Phrase::new("cloud-deleted-elsewhere").with("name", name_in(local)).with("file", file.display())
            }));
            ledger.agree_on(remote)
        } else if local.is_some_and(|local| have_same_progress(local, remote)) {
            ledger.pass_over(remote)
        } else {
            Err(Phrase::new("cloud-in-play").with("name", name_in(local.unwrap_or(remote))))
        }
    }

    /// Its name is an id, so moved up a folder it is a character of its own.
    fn back_up(&self, save: &Save) -> Result<PathBuf, Phrase> {
        let name: String = save.write_id.chars().filter(char::is_ascii_hexdigit).take(32).collect();
        let file = self.characters.join("backups").join(format!("{name:0>32}.json"));
        write_whole(&file, &serde_json::to_vec_pretty(save).unwrap_or_default()).map(|()| file)
    }

    /// Backs up the other side, and returns where. It makes no request: the next sync uploads what is kept.
    pub fn resolve(&self, conflict: &Conflict, keep: Keep) -> Result<PathBuf, Phrase> {
        let remote = &conflict.remote;
        let mut ledger = Ledger::open(&self.characters, &conflict.remote.id);
        if keep == Keep::Local {
            let backup = self.back_up(remote)?;
            return ledger.pass_over(remote).map(|()| backup);
        }
        // The character may have been played since the conflict was found.
        let local =
            self.saves.list().0.into_iter().find(|save| save.id == remote.id).ok_or(Phrase::new("save-gone"))?;
        let backup = self.back_up(&local)?;
        if !self.saves.replace(Some(&local), remote)? {
            return Err(Phrase::new("save-in-use"));
        }
        ledger.agree_on(remote).map(|()| backup)
    }
}
