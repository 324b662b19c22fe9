//! The commands that open a window: `play`, a watched `replay`, and what `screenshot` builds on.

use std::sync::Arc;

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;

use super::args::{Common, Play};
use super::{Failure, loadout, log_problems};
use crate::content::Library;
use crate::game::{self, Game, Screen, Session, StageChanged};
use crate::profile::Loadout;
use crate::replay::Recording;
use crate::storage::{Records, save_folder};
use crate::text::Phrase;
use crate::{input, ui, view};

pub fn play(play: &Play, common: &Common) -> Result<(), Failure> {
    let (library, lang) = (Library::open(common.data.as_deref()), common.lang());
    log_problems(&library.problems, lang);
    let loadout = if library.stages.is_empty() {
        Loadout::fresh(&library.content)
    } else {
        loadout(play.character.loadout.as_deref(), play.character.dungeon.as_deref(), &library, lang)?
    };
    let mut game = Game::new(library, loadout, lang);
    (game.seed, game.bot, game.record_to) = (play.seed, play.bot, play.record.clone());
    if let Some(folder) = save_folder(common.save_dir.clone()).filter(|_| play.stage.is_none()) {
        let (records, notice) = Records::open(&folder);
        game.records = records;
        notice.into_iter().for_each(|notice| game.complain(notice));
    }
    let session = play.stage.and_then(|stage| game::new_run(&game, Some(stage)));
    let screen = match play.stage {
        _ if session.is_some() => Screen::Playing,
        _ if game.library.has_errors() => Screen::Problems,
        Some(stage) => return Err(Phrase::new("no-such-stage").with("stage", stage).into()),
        None => Screen::Title,
    };
    run(app(game, session, screen, Window::default())?)
}

pub fn watch(recording: Recording, library: Library, common: &Common) -> Result<(), Failure> {
    let (sim, loadout) = (recording.restage(&library)?, Loadout::fresh(&library.content));
    let session = Session::watching(Arc::new(recording), sim);
    run(app(Game::new(library, loadout, common.lang()), Some(session), Screen::Playing, Window::default())?)
}

pub fn app(game: Game, session: Option<Session>, screen: Screen, window: Window) -> Result<App, Failure> {
    let has = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux") && !has("DISPLAY") && !has("WAYLAND_DISPLAY") {
        return Err(Phrase::new("no-display").into());
    }
    let window = Window { title: "Starfeather".to_owned(), name: Some("starfeather".to_owned()), ..window };
    let mut app = App::new();
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(ImagePlugin::default_nearest())
            .set(LogPlugin { level: bevy::log::Level::WARN, ..default() })
            // Nothing is drawn half-made: the first frame waits for its shaders.
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() }),
    )
    .insert_resource(game)
    .insert_state(screen)
    .add_plugins((game::plugin, input::plugin, view::plugin, ui::plugin));
    if let Some(session) = session {
        app.insert_resource(session).world_mut().write_message(StageChanged);
    }
    Ok(app)
}

pub fn run(mut app: App) -> Result<(), Failure> {
    if app.run().is_success() { Ok(()) } else { Err(Failure::Reported) }
}
