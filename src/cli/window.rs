//! The commands that open a window: `play`, a watched `replay`, and what `screenshot` builds on.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::mesh::allocator::MeshAllocatorSettings;
use bevy::render::settings::{MemoryHints, WgpuSettings};
use bevy::render::{RenderApp, RenderPlugin};

use super::args::{Common, Play};
use super::{Failure, loadout, log_error, log_problems, terminal};
use crate::content::Library;
use crate::game::{self, Controller, Game, Reloader, Screen, Session, StageChanged};
use crate::profile::{Dial, Loadout, Settings};
use crate::replay::{Race, Recording};
use crate::storage::cloud::Timeouts;
use crate::storage::{self, Archive, Dailies, Records, Saves, Watcher, save_folder};
use crate::text::{Lang, Phrase, choose_pack_language};
use crate::{input, ui, view};

pub fn play(play: &Play, common: &Common) -> Result<(), Failure> {
    open(play, None, common)
}

/// The whole game, as `play` opens it, on the race's screen.
pub fn race(race: Race, common: &Common) -> Result<(), Failure> {
    open(&Play::default(), Some(race), common)
}

fn open(play: &Play, race: Option<Race>, common: &Common) -> Result<(), Failure> {
    let stage_folder = common.data.clone().or_else(|| Some(save_folder(common.save_dir.clone())?.join("stages")));
    // The player's own `stages` folder need not exist; one that is named must.
    let data = stage_folder.as_deref().filter(|folder| common.data.is_some() || folder.is_dir());
    let shelf = common.shelf(true);
    let watcher = Watcher::with_packs(stage_folder.as_deref(), shelf.clone());
    let notice = shelf.notice();
    let library = shelf.open(data);
    let lang = common.lang();
    log_problems(&library.problems, lang);
    let loadout = if library.stages.is_empty() {
        Loadout::fresh(&library.content)
    } else {
        loadout(play.character.loadout.as_deref(), play.character.dungeon.as_deref(), &library, lang)?
    };
    let mut game = Game::new(library, loadout, lang);
    (game.seed, game.bot, game.record_to) = (play.seed, play.bot, play.record.clone());
    if let Some(folder) = save_folder(common.save_dir.clone()) {
        let (records, notice) = Records::open(&folder);
        (game.records, game.saves) = (records, Saves::new(Some(&folder)));
        let (dailies, other) = Dailies::open(&folder);
        (game.dailies, game.cinema.archive) = (dailies, Archive::new(&folder));
        game.connect(&folder, |name| std::env::var(name).ok(), Timeouts::default());
        notice.into_iter().chain(other).for_each(|notice| game.complain(notice));
    }
    (game.stage_folder, game.mods.shelf) = (stage_folder, shelf);
    (game.co_op.second, game.races.ready) = (play.bot_partner.then_some(Controller::Bot), race.map(Arc::new));
    notice.into_iter().for_each(|notice| game.complain(notice));
    let unread = game.library.problems.iter().filter(|problem| problem.is_of_unread_mod());
    game.notices.extend(unread.map(|problem| problem.message.clone()));
    let settings = read_settings(&mut game, common);
    game.tell_of_broken_packs();
    let stage = play.stage.as_ref().map(|key| key.find(&game.library));
    let session = stage.iter().flatten().next().map(|stage| game::practise(&game, stage));
    let screen = match stage {
        _ if session.is_some() => Screen::Playing,
        _ if game.library.has_errors() => Screen::Problems,
        Some(Err(cause)) => return Err(cause.into()),
        _ if game.races.ready.is_some() => Screen::Race,
        _ => Screen::Title,
    };
    let mut app = launch(game, settings, session, screen, common)?;
    app.insert_resource(Reloader::new(watcher));
    run(app)
}

pub fn watch(recording: Recording, library: Library, common: &Common) -> Result<(), Failure> {
    let session = Session::showing(Arc::new(recording), &library)?;
    let loadout = Loadout::fresh(&library.content);
    run(with_settings(Game::new(library, loadout, common.lang()), Some(session), Screen::Playing, common)?)
}

pub fn with_settings(
    mut game: Game,
    session: Option<Session>,
    screen: Screen,
    common: &Common,
) -> Result<App, Failure> {
    let settings = read_settings(&mut game, common);
    launch(game, settings, session, screen, common)
}

fn read_settings(game: &mut Game, common: &Common) -> Settings {
    let read = |folder: PathBuf| storage::read_settings(&folder, common.lang, input::is_input);
    let (file, mut settings, notices) = save_folder(common.save_dir.clone()).map(read).unwrap_or_default();
    (game.settings_file, game.lang) = (file, common.lang.or(settings.language).unwrap_or(game.lang));
    notices.into_iter().for_each(|notice| game.complain(notice));
    settings.pack_language.take_if(|_| common.lang.is_some());
    choose_pack_language(settings.pack_language.as_deref());
    game.gentle_clock = settings.percent(Dial::GentleClock);
    settings
}

fn launch(
    game: Game,
    settings: Settings,
    session: Option<Session>,
    screen: Screen,
    common: &Common,
) -> Result<App, Failure> {
    let mut app = app(game, session, screen, Window::default())?;
    app.insert_resource(settings);
    game::exit_on_signals(&mut app);
    let folder = save_folder(common.save_dir.clone());
    ui::on_desktop(&mut app, folder.as_deref());
    input::follow_keyboard_layout(&mut app);
    game::report_crashes_to(&mut app, &folder.unwrap_or_else(std::env::temp_dir), terminal::alert_if_unseen);
    Ok(app)
}

/// Bevy panics when it finds no display or no graphics adapter. This turns those panics into a sentence,
/// and ends the process before a crash report is written.
fn explain_missing_hardware(lang: Lang) {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        let causes = [
            ("Failed to build event loop", "no-display"),
            ("Unable to find a GPU", "no-adapter"),
            ("Failed to create wgpu surface", "no-adapter"),
            ("RequestDeviceError", "no-adapter"),
        ];
        let Some((_, key)) = causes.into_iter().find(|(cause, _)| message.contains(cause)) else { return usual(panic) };
        log_error(&Phrase::new(key).with("system", std::env::consts::OS), lang);
        std::process::exit(1);
    }));
}

/// Bevy, with nothing of the game.
pub fn engine(lang: Lang, screen: Screen, window: Window) -> App {
    explain_missing_hardware(lang);
    let window = Window { title: "Starfeather".to_owned(), name: Some("starfeather".to_owned()), ..window };
    // Otherwise wgpu takes the GPU's memory in blocks of 128 MB, several times what all the art needs.
    let memory_hints = MemoryHints::Manual { suballocated_device_memory_block_size: 4 << 20..4 << 20 };
    let mut app = App::new();
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin {
                primary_window: Some(window),
                // The editor asks first, if there is unsaved work.
                close_when_requested: screen != Screen::Editor,
                ..default()
            })
            .disable::<bevy::audio::AudioPlugin>()
            .set(ImagePlugin::default_nearest())
            .set(LogPlugin {
                level: bevy::log::Level::WARN,
                filter: format!("{},winit=error", bevy::log::DEFAULT_FILTER),
                ..default()
            })
            .set(RenderPlugin {
                // Nothing is drawn half-made: the first frame waits for its shaders.
                synchronous_pipeline_compilation: true,
                render_creation: WgpuSettings { memory_hints, ..default() }.into(),
                ..default()
            }),
    );
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        // A slab's bookkeeping takes 4 MB, and is not worth that for the game's few meshes.
        render_app.world_mut().resource_mut::<MeshAllocatorSettings>().slab_allocator_settings.large_threshold = 0;
    }
    app
}

pub fn app(game: Game, session: Option<Session>, screen: Screen, window: Window) -> Result<App, Failure> {
    let mut app = engine(game.lang, screen, window);
    app.insert_resource(game).insert_state(screen).add_plugins((game::plugin, input::plugin, view::plugin, ui::plugin));
    view::connect_speakers(&mut app);
    if let Some(session) = session {
        app.insert_resource(session).world_mut().write_message(StageChanged);
    }
    Ok(app)
}

pub fn run(mut app: App) -> Result<(), Failure> {
    game::run_on_one_thread(&mut app);
    match app.run() {
        game::DRAWING_FAILED => Err(Phrase::new("drawing-failed").into()),
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(Failure::Reported),
    }
}
