//! The screens, and the loop that feeds commands to the rules. It needs no window.

mod boons;
mod cloud;
mod coach;
mod crash;
mod daily;
mod flow;
mod hero;
mod recordings;
mod reload;
mod session;
mod town_requests;
mod town_walk;
mod writing;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

pub use boons::on_offer as boons_on_offer;
pub use cloud::{CloudRequest, Online};
pub use coach::Coach;
pub use crash::report_crashes;
pub use daily::{Daily, seed_of};
pub use flow::new_run;
pub use hero::Hero;
pub use recordings::ReplayViewer;
pub use reload::{Reloader, carried_over};
pub use session::{Driver, Latch, Session};
pub use town_requests::{Answered, TownRequest};
pub use town_walk::{TownWalk, Walker};

use crate::bot::Level;
use crate::content::Library;
use crate::profile::{Loadout, News, Settings};
use crate::sim::{Choice, Event};
use crate::storage::{Dailies, FileWriter, Kept, Records, Save, Saves};
use crate::text::{Lang, Phrase};

/// Needs a [`Game`], and a [`Screen`] to start on.
pub fn plugin(app: &mut App) {
    app.init_resource::<Latch>()
        .init_resource::<Settings>()
        .init_resource::<Coach>()
        .add_message::<Request>()
        .add_message::<TownRequest>()
        .add_message::<CloudRequest>()
        .add_message::<Answered>()
        .add_message::<Happened>()
        .add_message::<StageChanged>()
        .configure_sets(Update, (Phase::Widgets, Phase::Input, Phase::Play, Phase::View, Phase::Ui).chain())
        .add_systems(
            Update,
            (
                hero::greet_screen.run_if(state_changed::<Screen>),
                cloud::run_requests,
                cloud::listen,
                writing::listen,
                town_requests::choose_character,
                town_requests::run_requests,
                flow::answer_requests,
                reload::reload,
                session::play_ticks,
                flow::follow_the_stage,
                boons::choose,
                coach::coach,
                town_walk::arrive,
                town_walk::walk,
                hero::count_time,
                cloud::sync_on_leaving.run_if(resource_removed::<Hero>),
            )
                .chain()
                .in_set(Phase::Play),
        )
        .add_systems(OnEnter(Screen::Title), town_requests::read_roster)
        .add_systems(OnEnter(Screen::Recordings), recordings::list)
        .add_systems(PostUpdate, (flow::pace_time, flow::save_settings))
        .add_systems(Last, (flow::save_on_exit, cloud::sync_on_exit).chain().after(bevy::window::ExitSystems));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The HUD takes the presses that are on it.
    Widgets,
    Input,
    Play,
    View,
    Ui,
}

#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Title,
    Stages,
    Help,
    About,
    Settings,
    Problems,
    Playing,
    Paused,
    /// Choosing which skill to drop.
    Offer,
    /// Choosing one of three, when a stage ends.
    Boons,
    Daily,
    /// The kept runs.
    Recordings,
    /// A stage's victory or defeat.
    Results,
    Characters,
    Naming,
    /// The account.
    Cloud,
    /// Choosing between two saves of one character.
    Conflict,
    /// Walking in the village or the camp.
    Town,
    Status,
    Inventory,
    Shop,
    Inn,
    Gate,
    Gallery,
    Smithy,
    Shrine,
    Gumiho,
    Souls,
    Bestiary,
    Classes,
    Achievements,
    Ending,
    Expedition,
    /// Asking whether to end the run at a camp.
    Homeward,
    /// What a run or an expedition came to.
    Report,
    Editor,
}

/// What lasts from launch to quit.
#[derive(Resource)]
pub struct Game {
    pub library: Arc<Library>,
    pub lang: Lang,
    /// What a stage that is picked from the title begins with.
    pub loadout: Loadout,
    pub seed: Option<u64>,
    pub bot: Option<Level>,
    pub records: Records,
    pub dailies: Dailies,
    /// Stands in for today's.
    pub date: Option<jiff::civil::Date>,
    pub record_to: Option<PathBuf>,
    pub cinema: ReplayViewer,
    pub settings_file: Kept,
    pub saves: Saves,
    pub online: Online,
    /// The saved characters, the last played first.
    pub roster: Vec<Save>,
    pub typed_name: String,
    /// Where leaving a stage leads: the title, or the editor.
    pub home: Screen,
    /// The designer's folder, whether or not it exists.
    pub stage_folder: Option<PathBuf>,
    /// A number, or any word.
    pub typed_seed: String,
    /// Messages waiting to be shown.
    pub notices: Vec<Phrase>,
    pub news: Vec<News>,
    /// What has been said of the save files, so that it is said once.
    told: Vec<Phrase>,
    has_recorded: bool,
    writer: FileWriter,
}

impl Game {
    pub fn new(library: Library, loadout: Loadout, lang: Lang) -> Self {
        let library = Arc::new(library);
        let records = Records::default();
        Self {
            library,
            lang,
            loadout,
            seed: None,
            bot: None,
            records,
            record_to: None,
            cinema: ReplayViewer::default(),
            settings_file: Kept::default(),
            typed_seed: String::new(),
            notices: Vec::new(),
            news: Vec::new(),
            dailies: Dailies::default(),
            date: None,
            saves: Saves::new(None),
            online: Online::default(),
            roster: Vec::new(),
            typed_name: String::new(),
            home: Screen::Title,
            stage_folder: None,
            told: Vec::new(),
            has_recorded: false,
            writer: FileWriter::default(),
        }
    }

    fn read_roster(&mut self) {
        self.finish_writing();
        let Some((roster, notices)) = self.saves.is_kept().then(|| self.saves.list()) else { return };
        self.roster = roster;
        for notice in notices {
            if !self.told.contains(&notice) {
                self.told.push(notice.clone());
                self.complain(notice);
            }
        }
    }

    pub fn complain(&mut self, notice: Phrase) {
        eprintln!("{}", self.lang.say(&notice));
        self.notices.push(notice);
    }
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Request {
    /// A run with no character: from the first stage, or from the one named.
    NewRun(Option<u32>),
    Daily,
    /// The same stage, as it began.
    Retry,
    NextStage,
    /// A kept run, by its place in the list, and one of its tries.
    Watch(usize, usize),
    Choose(Choice),
    /// To the camp after a clear; otherwise the run ends, and she goes home.
    Return,
    /// Home after a clear, without going on.
    Retire,
    /// To the title, or to the list that a recording was picked from.
    Leave,
}

#[derive(Message, Clone, Copy, Debug)]
pub struct Happened(pub Event);

/// The [`Session`] or the [`TownWalk`] has been replaced or removed.
#[derive(Message)]
pub struct StageChanged;

// Released names.
#[doc(hidden)]
pub use self::{CloudRequest as CloudErrand, ReplayViewer as Cinema, TownRequest as Errand, TownWalk as Stroll};
