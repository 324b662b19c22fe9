//! `account.json`: who is logged in. It holds the refresh token, so only its owner may read it.

use std::io;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize};

use super::Project;
use super::project::is_plain;
use crate::content::read_limited;
use crate::storage::write::write_with;
use crate::storage::{cannot_write, parse};
use crate::text::Phrase;

const FORMAT: u32 = 1;

/// It has no `Debug`, so that it cannot end up in a log.
#[derive(Clone, Serialize, Deserialize)]
pub struct Account {
    format: u32,
    project: String,
    pub uid: String,
    pub email: String,
    pub(super) refresh_token: String,
}

fn file_in(save_folder: &Path) -> PathBuf {
    save_folder.join("account.json")
}

impl Account {
    /// `None` if the id could not be part of a path.
    pub(super) fn new(project: &Project, uid: String, email: String, refresh_token: String) -> Option<Self> {
        is_plain(&uid, "-_").then(|| Self { format: FORMAT, project: project.realm(), uid, email, refresh_token })
    }

    /// A damaged file, or another project's, is as good as none: logging in again replaces it.
    pub fn read(save_folder: &Path, project: &Project) -> Option<Self> {
        let account: Self = serde_json::from_value(parse(&read_limited(&file_in(save_folder), 1 << 20).ok()?)).ok()?;
        (account.format == FORMAT && account.project == project.realm() && is_plain(&account.uid, "-_"))
            .then_some(account)
    }

    pub(super) fn write(&self, save_folder: &Path) -> Result<(), Phrase> {
        #[cfg_attr(not(unix), expect(unused_mut, reason = "only Unix has modes"))]
        let mut options = AtomicWriteFile::options();
        // Elsewhere, the user's data folder is already private.
        #[cfg(unix)]
        {
            use atomic_write_file::unix::OpenOptionsExt as _;
            use std::os::unix::fs::OpenOptionsExt as _;
            options.preserve_mode(false).mode(0o600);
        }
        write_with(&options, &file_in(save_folder), &serde_json::to_vec_pretty(self).unwrap_or_default())
    }

    pub(super) fn remove(save_folder: &Path) -> Result<(), Phrase> {
        let path = file_in(save_folder);
        match std::fs::remove_file(&path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(cannot_write(&path, error)),
            _ => Ok(()),
        }
    }
}
