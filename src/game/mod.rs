//! The screens, and the loop that feeds commands to the rules. It needs no window.

mod flow;
mod session;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

pub use flow::new_run;
pub use session::{Driver, Latch, Session};

use crate::bot::Level;
use crate::content::Library;
use crate::profile::{Loadout, Settings};
use crate::sim::{Choice, Event};
use crate::storage::{Kept, Records};
use crate::text::{Lang, Phrase};

/// Needs a [`Game`], and a [`Screen`] to start on.
pub fn plugin(app: &mut App) {
    app.init_resource::<Latch>()
        .init_resource::<Settings>()
        .add_message::<Request>()
        .add_message::<Happened>()
        .add_message::<StageChanged>()
        .configure_sets(Update, (Phase::Widgets, Phase::Input, Phase::Play, Phase::View, Phase::Ui).chain())
        .add_systems(
            Update,
            (flow::answer_requests, session::play_ticks, flow::follow_the_stage).chain().in_set(Phase::Play),
        )
        .add_systems(PostUpdate, (flow::pace_time, flow::save_settings))
        .add_systems(Last, flow::save_on_exit.after(bevy::window::ExitSystems));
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
    /// Victory or defeat.
    Results,
}

/// What lasts from launch to quit.
#[derive(Resource)]
pub struct Game {
    pub library: Arc<Library>,
    pub lang: Lang,
    /// What every new run begins with.
    pub loadout: Loadout,
    pub seed: Option<u64>,
    pub bot: Option<Level>,
    pub records: Records,
    pub record_to: Option<PathBuf>,
    pub settings_file: Kept,
    /// The seed for a stage that is picked: a number, or any word.
    pub typed_seed: String,
    /// Messages waiting to be shown.
    pub notices: Vec<Phrase>,
    recordings_made: u32,
}

impl Game {
    pub fn new(library: Library, loadout: Loadout, lang: Lang) -> Self {
        let (library, records) = (Arc::new(library), Records::default());
        Self {
            library,
            lang,
            loadout,
            seed: None,
            bot: None,
            records,
            record_to: None,
            settings_file: Kept::default(),
            typed_seed: String::new(),
            notices: Vec::new(),
            recordings_made: 0,
        }
    }

    pub fn dungeon(&self) -> &str {
        self.library.content.rules.dungeons.name(self.loadout.dungeon)
    }

    pub fn complain(&mut self, notice: Phrase) {
        eprintln!("{}", self.lang.say(&notice));
        self.notices.push(notice);
    }
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Request {
    /// From the first stage, or from the one named.
    NewRun(Option<u32>),
    /// The same stage, as it began.
    Retry,
    NextStage,
    Choose(Choice),
    Leave,
}

#[derive(Message, Clone, Copy, Debug)]
pub struct Happened(pub Event);

/// The [`Session`] has been replaced or removed.
#[derive(Message)]
pub struct StageChanged;
