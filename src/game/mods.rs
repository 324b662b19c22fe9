//! The packs while the game runs: installing them, turning them on and off, and setting them aside for the daily run.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::JoinHandle;

use bevy::prelude::*;
use bevy::window::FileDragAndDrop;

use super::{Game, Hero, Screen, Session};
use crate::content::{Library, Pack, Part};
use crate::profile::{Loadout, Settings};
use crate::replay::{Proof, ProvingGround};
use crate::storage::{PackShelf, write_whole};
use crate::text::{Phrase, choose_pack_language};

/// What the Mods screen asks for. A pack is named by its place in the library's list.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum ModsRequest {
    Switch(usize, bool),
    /// So many places later in the order.
    Shift(usize, isize),
    Remove(usize),
}

/// The winning recordings of each pack, by its path.
type Proofs = BTreeMap<PathBuf, Vec<Proof>>;

/// Where the packs come from, and what is known of them besides what the library has.
#[derive(Default)]
pub struct Mods {
    pub shelf: PackShelf,
    /// The pack that is open in the editor, where a win is kept as its stage's proof.
    pub(crate) edited: Option<PathBuf>,
    /// `None` until they have been played again for the library as it now is.
    pub(crate) proofs: Option<Proofs>,
    proving: Option<JoinHandle<Proofs>>,
    /// The shelf has changed, and is read again once no character or stage is open.
    is_stale: bool,
    /// The library with the packs and its loadout, during the daily run.
    set_aside: Option<(Arc<Library>, Loadout)>,
}

impl Mods {
    pub(super) fn forget_library(&mut self) {
        (self.proofs, self.proving, self.set_aside) = (None, None, None);
    }

    pub fn is_proving(&self) -> bool {
        self.proving.is_some()
    }

    pub fn proof(&self, pack: &Pack, stage: u32) -> Option<&Proof> {
        self.proofs.as_ref()?.get(&pack.path)?.iter().find(|proof| proof.stage == stage)
    }
}

impl Game {
    /// The designer's folder that the library was loaded with.
    fn data_folder(&self) -> Option<&Path> {
        self.library.content.overlays.first().map(PathBuf::as_path)
    }

    /// Names each of the player's packs that is on and could not be used.
    pub(crate) fn tell_of_broken_packs(&mut self) {
        let library = self.library.clone();
        for loaded in library.packs.iter().filter(|loaded| loaded.is_left_out()) {
            self.complain(Phrase::new("mods-left-out").with("name", loaded.pack.title(self.lang)));
        }
    }

    /// The daily run is the same for everyone, whatever they have installed.
    pub(super) fn set_packs_aside(&mut self) {
        if self.library.packs_in_use().next().is_some() {
            let with_packs = (self.library.clone(), self.loadout.clone());
            let plain = Some(Library::open(self.data_folder())).filter(|plain| !plain.has_errors());
            self.replace_library(Library {
                text: self.library.text.clone(),
                ..plain.unwrap_or_else(|| Library::open(None))
            });
            self.mods.set_aside = Some(with_packs);
        }
    }

    /// After a stage that was played from the editor.
    pub(super) fn keep_proof(&mut self, recording: &crate::replay::Recording) {
        let Some(folder) = &self.mods.edited else { return };
        let (file, bytes) = (folder.join(Pack::proof_name(recording.stage)), Proof::bytes_of(recording));
        self.output.writer.write(move || write_whole(&file, &bytes));
        self.notices.push(Phrase::new("mods-proof-kept"));
    }
}

pub fn install_dropped(
    mut drops: MessageReader<FileDragAndDrop>,
    mut game: ResMut<Game>,
    screen: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    for drop in drops.read().filter(|_| game.home != Screen::Editor).collect::<Vec<_>>() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop else { continue };
        if super::races::is_race(path) {
            continue;
        }
        let is_at_hand = matches!(screen.get(), Screen::Title | Screen::Mods);
        match game.mods.shelf.install(path) {
            Ok(pack) => {
                let notice = Phrase::new(if is_at_hand { "mods-installed" } else { "mods-installed-later" });
                let notice = notice.with("name", pack.title(game.lang));
                game.notices.push(notice);
                game.mods.is_stale = true;
                if *screen.get() == Screen::Title {
                    next.set(Screen::Mods);
                }
            }
            Err(error) => {
                let file = Path::new(&error.file).file_name().unwrap_or_default().display();
                let cause = game.lang.say(&error.message);
                game.complain(Phrase::new("mods-not-installed").with("file", file).with("cause", cause));
            }
        }
    }
}

pub fn run_requests(mut requests: MessageReader<ModsRequest>, mut game: ResMut<Game>) {
    let Some(&request) = requests.read().last() else { return };
    let (ModsRequest::Switch(index, _) | ModsRequest::Shift(index, _) | ModsRequest::Remove(index)) = request;
    let Some(pack) = game.library.packs.get(index).map(|loaded| loaded.pack.clone()).filter(|pack| !pack.is_named)
    else {
        return;
    };
    let shelf = game.mods.shelf.clone();
    let done = match request {
        ModsRequest::Switch(_, is_on) => shelf.switch(&pack, is_on),
        ModsRequest::Shift(_, places) => shelf.shift(&pack, places),
        ModsRequest::Remove(_) => shelf
            .remove(&pack.path)
            .map(|aside| game.notices.push(Phrase::new("mods-removed").with("file", aside.display()))),
    };
    done.unwrap_or_else(|cause| game.complain(cause));
    game.mods.is_stale = true;
}

/// On going from the title to the Mods screen, whatever has been put in the folder meanwhile is found.
pub fn look_again(mut game: ResMut<Game>) {
    game.mods.is_stale |= game.mods.shelf.folder().is_some();
}

/// Keeps the library as the screen needs it.
pub fn follow_the_screen(
    mut game: ResMut<Game>,
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    session: Option<Res<Session>>,
    hero: Option<Res<Hero>>,
) {
    let is_free = session.is_none() && hero.is_none() && matches!(screen.get(), Screen::Title | Screen::Mods);
    if *screen.get() == Screen::Daily && game.mods.set_aside.is_none() && !game.library.packs.is_empty() {
        game.set_packs_aside();
    } else if is_free && game.mods.is_stale {
        let library = game.mods.shelf.open(game.data_folder());
        // A designer's folder, or a pack from the command line, has been broken since it was last read.
        if library.has_errors() {
            next.set(Screen::Problems);
        }
        game.replace_library(library);
        game.mods.is_stale = false;
    } else if is_free && game.mods.set_aside.is_some() {
        let game = &mut *game;
        game.mods.set_aside.take().into_iter().for_each(|kept| (game.library, game.loadout) = kept);
    }
}

/// On a thread of its own, while the Mods screen is open.
pub fn replay_proofs(mut game: ResMut<Game>) {
    if game.mods.proofs.is_none() && game.mods.proving.is_none() {
        let library = game.library.clone();
        game.mods.proving = Some(std::thread::spawn(move || {
            let packs = library.packs_in_use().map(|loaded| &loaded.pack);
            let with_proofs = packs.filter(|pack| pack.parts().any(|(part, ..)| matches!(part, Part::Proof(_))));
            with_proofs.map(|pack| (pack.path.clone(), ProvingGround::of(pack, &library).verify())).collect()
        }));
    } else if game.mods.proving.as_ref().is_some_and(JoinHandle::is_finished) {
        game.mods.proofs = game.mods.proving.take().map(|thread| thread.join().unwrap_or_default());
    }
}

pub fn follow_language(settings: Res<Settings>) {
    choose_pack_language(settings.pack_language.as_deref());
}
