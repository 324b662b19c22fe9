//! `starfeather edit`.

use std::path::PathBuf;

use super::args::{Common, Edit};
use super::init::stages_in;

use super::{Failure, loadout, log_problems, window};
use crate::content::{FIRST_OWN_STAGE, Pack, is_pack};
use crate::editor::{self, Draft, Editor};
use crate::game::{Game, Screen};
use crate::storage::{PackShelf, Watcher};
use crate::text::Phrase;

pub fn run(edit: &Edit, common: &Common) -> Result<(), Failure> {
    let is_begun = |folder: &PathBuf| is_pack(folder) || !stages_in(folder).is_empty();
    let nearby = || [".", "data"].map(PathBuf::from).into_iter().find(is_begun);
    let wanted = edit.stage.as_ref().and_then(|key| key.pack.as_ref());
    let mut packs = common.packs.clone();
    let is_wanted = |path: &PathBuf| wanted.map_or(common.data.is_none(), |id| Pack::read(path).is_called(id));
    let named = packs.iter().rposition(is_wanted).map(|index| packs.remove(index));
    if let Some(id) = wanted.filter(|_| named.is_none()) {
        return Err(Phrase::new("no-such-pack").with("id", id).into());
    }
    if let Some(zip) = named.as_ref().filter(|path| path.is_file()) {
        return Err(Failure::Usage(Phrase::new("edit-needs-unzipped").with("file", zip.display())));
    }
    let folder = named.or(common.data.clone()).or_else(nearby);
    let folder = folder.filter(|folder| folder.exists()).ok_or(Failure::Usage(Phrase::new("edit-needs-folder")))?;
    let edited = is_pack(&folder).then(|| folder.clone());
    packs.extend(edited.clone());
    let shelf = PackShelf::new(common.save_dir.clone(), packs);
    let (shelf, data) = if edited.is_some() { (shelf.for_editing(), None) } else { (shelf, Some(&*folder)) };
    let watcher = Watcher::with_packs(data, shelf.clone());
    let library = shelf.open(data);
    let lang = common.lang();
    log_problems(&library.problems, lang);
    // A broken stage or pack is what the editor is for; with a folder's shared file broken, there is nothing to check against.
    if !library.has_sound_content || edited.is_none() && !library.can_be_edited() {
        return Err(Failure::Reported);
    }
    let loadout = loadout(edit.character.loadout.as_deref(), edit.character.dungeon.as_deref(), &library, lang)?;
    let number = edit
        .stage
        .as_ref()
        .map(|key| key.number)
        .or_else(|| Draft::unsaved_stage(&folder))
        .or_else(|| stages_in(&folder).into_iter().max())
        .unwrap_or(if edited.is_some() { 1 } else { FIRST_OWN_STAGE });
    let mut game = Game::new(library, loadout, lang);
    (game.home, game.mods.edited) = (Screen::Editor, edited);
    let editor = Editor::new(Draft::open(&folder, number, lang)?, &game).watching(watcher);
    let mut app = window::with_settings(game, None, Screen::Editor, common)?;
    app.insert_resource(editor).add_plugins(editor::plugin);
    window::run(app)
}
