//! The screens, and the loop that feeds commands to the rules. It needs no window.

mod best_scores;
mod boons;
mod cloud;
mod co_op;
mod coach;
mod crash;
mod daily;
mod flow;
mod hero;
mod latch;
mod mods;
mod partner;
mod quitting;
mod races;
mod range;
mod recordings;
mod reload;
mod screen;
mod session;
mod state;
mod story;
mod town_requests;
mod town_walk;
mod writing;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;

pub(crate) use best_scores::{campaign_key, co_op_key};
pub use boons::on_offer as boons_on_offer;
pub(crate) use boons::{between_stages, offer_to};
pub use cloud::{CloudRequest, Online};
pub use co_op::{CoOp, Controller, Joiner, PartnerRequest};
pub use coach::Coach;
pub use crash::report_crashes;
pub(crate) use crash::report_crashes_to;
pub use daily::{Daily, seed_of};
pub use flow::new_run;
pub(crate) use flow::practise;
pub use hero::Hero;
pub use latch::Latch;
pub use mods::{Mods, ModsRequest};
pub(crate) use quitting::{DRAWING_FAILED, exit_on_signals};
pub(crate) use races::begin as begin_race;
pub use races::{RaceRequest, Races, Racing};
pub use recordings::ReplayViewer;
pub use reload::{Reloader, carried_over};
pub use screen::Screen;
pub use session::{Driver, Session};
pub use state::Game;
pub(crate) use story::Chapter;
pub use town_requests::{Answered, TownRequest};
pub use town_walk::{TownWalk, Walker};

use crate::profile::Settings;
use crate::sim::{Choice, Event, with_seats};

/// Needs a [`Game`], and a [`Screen`] to start on.
pub fn plugin(app: &mut App) {
    app.init_resource::<Latch>()
        .init_resource::<Settings>()
        .init_resource::<Coach>()
        .add_message::<Request>()
        .add_message::<TownRequest>()
        .add_message::<CloudRequest>()
        .add_message::<ModsRequest>()
        .add_message::<PartnerRequest>()
        .add_message::<RaceRequest>()
        .add_message::<bevy::window::FileDragAndDrop>()
        .add_message::<Answered>()
        .add_message::<Happened>()
        .add_message::<StageChanged>()
        .configure_sets(Update, (Phase::Widgets, Phase::Input, Phase::Play, Phase::View, Phase::Ui).chain())
        .add_systems(
            Update,
            (
                (hero::greet_screen, co_op::hand_over_menu).chain().run_if(state_changed::<Screen>),
                cloud::run_requests,
                cloud::listen,
                writing::listen,
                town_requests::choose_character,
                (co_op::run_requests, town_requests::run_requests, range::enter_or_leave).chain(),
                (races::run_requests, races::finish_checking).chain(),
                (
                    mods::install_dropped,
                    mods::run_requests,
                    mods::follow_the_screen,
                    mods::replay_proofs.run_if(in_state(Screen::Mods)),
                )
                    .chain(),
                flow::answer_requests,
                reload::reload,
                session::play_ticks,
                flow::follow_the_stage,
                (boons::choose, boons::spend_sand).chain(),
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
        .add_systems(OnEnter(Screen::Join), town_requests::read_roster)
        .add_systems(OnTransition { exited: Screen::Title, entered: Screen::Mods }, mods::look_again)
        .add_systems(First, mods::follow_language.run_if(resource_changed::<Settings>))
        .add_systems(OnEnter(Screen::Recordings), recordings::list)
        .add_systems(OnEnter(Screen::Gate), best_scores::catch_up)
        .add_systems(OnEnter(Screen::Daily), best_scores::catch_up)
        .add_systems(OnEnter(Screen::Results), best_scores::catch_up)
        .add_systems(PostUpdate, (flow::pace_time, flow::save_settings))
        .add_plugins(quitting::plugin);
}

/// A frame's systems are many and small, and handing them between threads costs more than it saves. Rendering keeps a
/// thread of its own.
pub fn run_on_one_thread(app: &mut App) {
    let worlds = app.sub_apps_mut().iter_mut().map(SubApp::world_mut);
    for schedules in worlds.filter_map(World::get_resource_mut::<Schedules>) {
        for (_, schedule) in schedules.into_inner().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// The parts of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The HUD takes the presses that are on it.
    Widgets,
    Input,
    Play,
    View,
    Ui,
}

/// What a screen asks of the flow of stages.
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
    /// To the camp after a clear; otherwise the run ends, and the character goes home.
    Return,
    /// Home after a clear, without going on.
    Retire,
    /// To the title, or to the list that a recording was picked from.
    Leave,
    /// To the title, with the stock data in place of a designer's that has errors.
    WithoutMod,
    /// Like `NewRun`, from a stage of the pack at that place in the library's list.
    PackStage(usize, u32),
    /// The winning recording of such a stage.
    WatchProof(usize, u32),
    /// The first stage of the run that has been checked.
    Race,
}

/// An event of the rules, passed on to the view and the HUD.
#[derive(Message, Clone, Copy, Debug)]
pub struct Happened(pub Event);

impl Happened {
    /// The new ones, each with the seat of the player whom it concerns.
    pub(crate) fn read(reader: &mut MessageReader<Self>) -> impl Iterator<Item = (usize, Event)> {
        with_seats(reader.read().map(|happened| happened.0))
    }
}

/// The [`Session`] or the [`TownWalk`] has been replaced or removed.
#[derive(Message)]
pub struct StageChanged;

// Released names.
#[doc(hidden)]
pub use self::{CloudRequest as CloudErrand, ReplayViewer as Cinema, TownRequest as Errand, TownWalk as Stroll};
