//! What is kept between plays, on disk and in the cloud.

mod archive;
pub mod cloud;
mod dailies;
mod file_writer;
mod kept;
mod packs;
mod races;
mod recording_data;
mod records;
mod save_file;
mod save_pair;
mod saves;
mod watcher;
mod write;

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rodio::decoder::DecoderBuilder;

pub use archive::{Archive, KeptRun, RunKind, Runner, Try};
pub use dailies::{Best, Dailies, Track};
pub use file_writer::{FileWriter, Written};
pub use kept::Kept;
pub use packs::PackShelf;
pub(crate) use packs::read_pack;
pub use races::{export_race, open_race};
pub(crate) use recording_data::open_recording;
pub use records::Records;
pub(crate) use records::score_key;
pub use save_file::{Pen, Save};
pub use saves::{Saves, Slot};
pub use watcher::Watcher;
pub use write::{cannot_write, write_whole};
pub(crate) use write::{write_within, zip_name};

use crate::content::Problem;
use crate::content::reader::{Document, Node};
use crate::profile::{IsInput, Settings};
use crate::text::{Lang, Phrase};

const SETTINGS_FORMAT: u32 = 1;
const MOST_SLIPS_TOLD: usize = 10;

/// Like [`read_settings`], taking any name for a key, and with only the first thing to tell the player.
pub fn open_settings(folder: &Path) -> (Kept, Settings, Option<Phrase>) {
    let (file, settings, notices) = read_settings(folder, None, |_, _| true);
    (file, settings, notices.into_iter().next())
}

/// All that is sound in `settings.json`, and what to tell the player of the rest: in `lang`, or else in the file's.
pub fn read_settings(folder: &Path, lang: Option<Lang>, is_input: IsInput) -> (Kept, Settings, Vec<Phrase>) {
    let (path, mut problems) = (folder.join("settings.json"), Vec::new());
    let (file, settings, notice) = Kept::open_with(path.clone(), SETTINGS_FORMAT, |bytes| {
        let document = Document::parse(&path.display().to_string(), Ok::<_, Phrase>(bytes)).salvaged();
        let root = document.root();
        let format = root.peek("format").and_then(Node::as_whole).unwrap_or(SETTINGS_FORMAT);
        let settings = (root.is_object() && format <= SETTINGS_FORMAT).then(|| {
            root.object(|fields| {
                fields.get("format");
                Settings::read(fields, is_input)
            })
        });
        problems.extend(document.into_problems().into_iter().filter(|_| settings.is_some()));
        (Some(format.into()), settings)
    });
    let lang = lang.or(settings.language).unwrap_or_else(Lang::of_system);
    let slip = |problem: &Problem| {
        Phrase::new("settings-slip")
            .with("file", &problem.file)
            .with("line", problem.line)
            .with("cause", lang.say(&problem.message))
    };
    (file, settings, notice.into_iter().chain(problems.iter().take(MOST_SLIPS_TOLD).map(slip)).collect())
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

// Released names.
#[doc(hidden)]
pub use self::FileWriter as Scribe;

/// For a sound file, so that a pack's sounds are checked just as they are played.
pub(crate) fn sound_decoder(file: Arc<[u8]>) -> DecoderBuilder<Cursor<Arc<[u8]>>> {
    DecoderBuilder::new().with_byte_len(file.len() as u64).with_data(Cursor::new(file))
}
