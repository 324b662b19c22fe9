//! `starfeather edit`.

use std::path::{Path, PathBuf};

use super::args::{Common, Edit};

use super::{Failure, loadout, log_problems, window};
use crate::content::{FIRST_OWN_STAGE, Files, Library, Role};
use crate::editor::{self, Draft, Editor};
use crate::game::{Game, Screen};
use crate::storage::Watcher;
use crate::text::Phrase;

fn stages_in(folder: &Path) -> impl Iterator<Item = u32> + use<> {
    Files::stock().overlay(folder).into_iter().filter_map(Role::stage)
}

pub fn run(edit: &Edit, common: &Common) -> Result<(), Failure> {
    let nearby = || [".", "data"].map(PathBuf::from).into_iter().find(|folder| stages_in(folder).next().is_some());
    let folder = common
        .data
        .clone()
        .or_else(nearby)
        .filter(|folder| folder.exists())
        .ok_or(Failure::Usage(Phrase::new("edit-needs-folder")))?;
    let watcher = Watcher::start(Some(&folder));
    let library = Library::open(Some(&folder));
    let lang = common.lang();
    log_problems(&library.problems, lang);
    // A broken stage is what the editor is for; with a shared file broken, there is nothing to check it against.
    if !library.has_sound_content {
        return Err(Failure::Reported);
    }
    let loadout = loadout(edit.character.loadout.as_deref(), edit.character.dungeon.as_deref(), &library, lang)?;
    let number = edit
        .stage
        .or_else(|| Draft::unsaved_stage(&folder))
        .or_else(|| stages_in(&folder).max())
        .unwrap_or(FIRST_OWN_STAGE);
    let mut game = Game::new(library, loadout, lang);
    game.home = Screen::Editor;
    let editor = Editor::new(Draft::open(&folder, number, lang)?, &game).watching(watcher);
    let mut app = window::with_settings(game, None, Screen::Editor, common)?;
    app.insert_resource(editor).add_plugins(editor::plugin);
    window::run(app)
}
