//! What is kept between plays, on disk and in the cloud.

mod archive;
pub mod cloud;
mod dailies;
mod file_writer;
mod kept;
mod recording_data;
mod records;
mod save_file;
mod saves;
mod watcher;

use std::io::Write;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

pub use archive::{Archive, KeptRun, RunKind, Runner, Try};
pub use dailies::{Best, Dailies, Track};
pub use file_writer::{FileWriter, Written};
pub use kept::Kept;
pub(crate) use recording_data::open_recording;
pub use records::Records;
pub(crate) use records::score_key;
pub use save_file::{Pen, Save};
pub use saves::{Saves, Slot};
pub use watcher::Watcher;

use crate::profile::Settings;
use crate::text::Phrase;

const SETTINGS_FORMAT: u32 = 1;

pub fn open_settings(folder: &Path) -> (Kept, Settings, Option<Phrase>) {
    Kept::open(folder.join("settings.json"), SETTINGS_FORMAT)
}

/// Renames a damaged file to a name that is free, and returns that.
fn set_aside(file: &Path) -> Option<PathBuf> {
    let mut names = (1..).map(|copy| file.with_extension(format!("damaged-{copy}.json")));
    names.find(|aside| !aside.exists()).filter(|aside| std::fs::rename(file, aside).is_ok())
}

/// Seconds since 1970.
pub fn now() -> u64 {
    jiff::Timestamp::now().as_second().try_into().unwrap_or(0)
}

/// In this computer's time zone.
fn date_of(seconds: u64) -> String {
    let moment = i64::try_from(seconds).ok().and_then(|second| jiff::Timestamp::from_second(second).ok());
    jiff::tz::TimeZone::system().to_datetime(moment.unwrap_or_default()).strftime("%Y-%m-%d %H:%M").to_string()
}

/// `Null` if it is not JSON.
fn parse(bytes: &[u8]) -> serde_json::Value {
    // Notepad may have added a byte order mark.
    serde_json::from_slice(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes)).unwrap_or_default()
}

/// The platform's data folder, unless the player named another.
pub fn save_folder(named: Option<PathBuf>) -> Option<PathBuf> {
    named.or_else(|| Some(directories::ProjectDirs::from("", "", "starfeather")?.data_dir().to_owned()))
}

/// Writes all of a file or none of it, making its folder if need be.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Phrase> {
    let write = || {
        // Replacing by rename would turn a device or a pipe into a file.
        if std::fs::metadata(path).is_ok_and(|existing| !existing.is_file()) {
            return Err(std::io::Error::other("not a regular file"));
        }
        std::fs::create_dir_all(path.parent().unwrap_or(path))?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(|error| cannot_write(path, error))
}

pub fn cannot_write(path: &Path, error: std::io::Error) -> Phrase {
    Phrase::new("cannot-write").with("file", path.display()).with("cause", error)
}

// Released names.
#[doc(hidden)]
pub use self::FileWriter as Scribe;
