//! What lasts from launch to quit.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::Resource;

use super::writing::FileOutput;
use super::{CoOp, Mods, Online, Races, ReplayViewer, Screen};
use crate::bot::Level;
use crate::content::Library;
use crate::profile::{Loadout, News};
use crate::storage::{Dailies, Kept, Records, Save, Saves};
use crate::text::{Lang, Phrase, log};

/// What lasts from launch to quit. Its public fields were released, so they stay; new state gets a resource of its own.
#[derive(Resource)]
pub struct Game {
    // The data, which a reload replaces.
    pub library: Arc<Library>,
    /// What a stage that is picked from the title begins with.
    pub loadout: Loadout,

    // Set at launch, or by the editor.
    pub seed: Option<u64>,
    pub bot: Option<Level>,
    /// Stands in for today's.
    pub date: Option<jiff::civil::Date>,
    pub record_to: Option<PathBuf>,
    /// The designer's folder, whether or not it exists.
    pub stage_folder: Option<PathBuf>,
    /// Where leaving a stage leads: the title, or the editor.
    pub home: Screen,

    /// A copy of the setting, for the stages that are begun from now on.
    pub(crate) gentle_clock: u32,

    // The save folder.
    pub settings_file: Kept,
    pub records: Records,
    pub dailies: Dailies,
    pub saves: Saves,
    /// The saved characters, the last played first.
    pub roster: Vec<Save>,
    /// Why there may be more than those.
    pub(crate) roster_obstacle: Option<Phrase>,
    pub cinema: ReplayViewer,
    pub online: Online,
    pub mods: Mods,
    pub races: Races,
    pub(super) output: FileOutput,

    // What the menus take in and show.
    pub co_op: CoOp,
    pub lang: Lang,
    pub typed_name: String,
    /// A number, or any word.
    pub typed_seed: String,
    /// Messages waiting to be shown.
    pub notices: Vec<Phrase>,
    pub news: Vec<News>,
}

impl Game {
    pub fn new(library: Library, loadout: Loadout, lang: Lang) -> Self {
        library.text.put_in_use();
        Self {
            library: Arc::new(library),
            loadout,
            seed: None,
            bot: None,
            date: None,
            record_to: None,
            stage_folder: None,
            home: Screen::Title,
            gentle_clock: 100,
            settings_file: Kept::default(),
            records: Records::default(),
            dailies: Dailies::default(),
            saves: Saves::new(None),
            roster: Vec::new(),
            roster_obstacle: None,
            cinema: ReplayViewer::default(),
            online: Online::default(),
            mods: Mods::default(),
            races: Races::default(),
            co_op: CoOp::default(),
            output: FileOutput::default(),
            lang,
            typed_name: String::new(),
            typed_seed: String::new(),
            notices: Vec::new(),
            news: Vec::new(),
        }
    }

    /// Whether a stage that began now would have a slowed clock. A bot's never has.
    pub(crate) fn is_gentle(&self) -> bool {
        self.gentle_clock < 100 && self.bot.is_none()
    }

    pub(super) fn read_roster(&mut self) {
        self.finish_writing();
        let Some((roster, notices)) = self.saves.is_kept().then(|| self.saves.list()) else { return };
        (self.roster, self.roster_obstacle) = (roster, self.saves.obstacle());
        notices.into_iter().for_each(|notice| self.complain_once(notice));
    }

    /// Shows a message, and logs it.
    pub fn complain(&mut self, notice: Phrase) {
        log(self.lang.say(&notice));
        self.notices.push(notice);
    }
}
