//! What this computer last agreed with the cloud about one character, and so which way she must go.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::firestore::Remote;
use crate::content::{Digest, read_limited};
use crate::profile::Character;
use crate::storage::{Save, parse, write_whole};
use crate::text::Phrase;

const FORMAT: u32 = 1;
const MOST_SENT: usize = 64;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Mark {
    write_id: String,
    revision: u64,
    progress: u64,
}

/// Leaves out the time played, so that merely opening a character is not moving on.
fn progress(save: &Save) -> u64 {
    let character = save.character.clone().map(|character| Character { seconds_played: 0, ..character });
    let mut digest = Digest::default();
    digest.add_text(&serde_json::to_string(&character).unwrap_or_default());
    digest.0
}

impl Mark {
    fn of(save: &Save) -> Self {
        Self { write_id: save.write_id.clone(), revision: save.revision, progress: progress(save) }
    }

    fn fits(&self, save: &Save) -> bool {
        self.write_id == save.write_id || self.progress == progress(save)
    }
}

/// The direction in which a sync must copy a character's save.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Neither,
    Up,
    Down,
    /// Both sides have moved on.
    Ask,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Entries {
    format: u32,
    agreed: Option<Mark>,
    /// Uploads since then. With no reply, one may have gone through all the same.
    sent: Vec<Mark>,
}

/// A character's `.sync` file: the save that both sides last had, and the uploads since.
pub struct Ledger {
    file: PathBuf,
    entries: Entries,
}

impl Ledger {
    /// Losing this file loses no progress: at worst the player is asked to choose.
    pub fn open(characters: &Path, id: &str) -> Self {
        let file = characters.join(format!("{id}.sync"));
        let entries = serde_json::from_value::<Entries>(parse(&read_limited(&file, 1 << 20).unwrap_or_default()));
        Self { file, entries: entries.ok().filter(|entries| entries.format == FORMAT).unwrap_or_default() }
    }

    fn write(&mut self, agreed: Option<Mark>, sent: Vec<Mark>) -> Result<(), Phrase> {
        let entries = Entries { format: FORMAT, agreed, sent };
        if entries != self.entries {
            write_whole(&self.file, &serde_json::to_vec_pretty(&entries).unwrap_or_default())?;
            self.entries = entries;
        }
        Ok(())
    }

    pub fn agree_on(&mut self, save: &Save) -> Result<(), Phrase> {
        self.write(Some(Mark::of(save)), Vec::new())
    }

    /// Takes the cloud's save as seen, so that any later one from here may replace it.
    pub fn pass_over(&mut self, remote: &Save) -> Result<(), Phrase> {
        self.write(Some(Mark { revision: 0, ..Mark::of(remote) }), Vec::new())
    }

    pub fn note_sending(&mut self, save: &Save) -> Result<(), Phrase> {
        let earlier = self.entries.sent.iter().filter(|mark| mark.write_id != save.write_id).cloned();
        self.write(self.entries.agreed.clone(), [Mark::of(save)].into_iter().chain(earlier).take(MOST_SENT).collect())
    }

    pub fn is_agreed(&self, save: &Save) -> bool {
        self.entries.agreed.as_ref().is_some_and(|agreed| agreed.fits(save))
    }

    pub fn way(&self, local: &Save, remote: &Remote) -> Way {
        let theirs = &remote.save;
        let (here, there) = match (&local.character, &theirs.character) {
            (None, None) => return Way::Neither,
            (None, Some(_)) => return Way::Up,
            (Some(_), None) => return Way::Down,
            (Some(here), Some(there)) => (here, there),
        };
        if local.write_id == theirs.write_id && here == there {
            return Way::Neither;
        }
        if progress(local) == progress(theirs) {
            return if here.seconds_played > there.seconds_played { Way::Up } else { Way::Down };
        }
        let arrived = |mark: &&Mark| mark.write_id == theirs.write_id || remote.ancestors.contains(&mark.write_id);
        let base = self.entries.sent.iter().find(arrived).or(self.entries.agreed.as_ref());
        match base {
            // Edited by hand: the write id is the same, and the character is not.
            Some(base) if local.write_id == theirs.write_id && base.progress == progress(theirs) => Way::Up,
            Some(base) if base.fits(local) => Way::Down,
            _ if remote.ancestors.contains(&local.write_id) => Way::Down,
            // With no higher revision, the save here has gone back: to the previous one, say, after damage.
            Some(base) if base.fits(theirs) && local.revision > base.revision => Way::Up,
            _ => Way::Ask,
        }
    }
}

pub fn have_same_progress(one: &Save, other: &Save) -> bool {
    progress(one) == progress(other)
}
