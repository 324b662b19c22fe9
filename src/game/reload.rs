//! Taking up data files that were saved during play.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Game, Hero, Latch, Screen, Session, StageChanged};
use crate::content::{Content, Library, Problem};
use crate::profile::{Loadout, Run};
use crate::storage::Watcher;
use crate::text::{Lang, Phrase, log};

/// Hot reloading of the data files: their watcher, and the errors that held back the last change.
#[derive(Resource)]
pub struct Reloader {
    watcher: Watcher,
    /// Why the files on disk are not the ones in play; or, if they are all sprites', why those have stand-ins.
    pub errors: Vec<Problem>,
}

impl Reloader {
    pub fn new(watcher: Watcher) -> Self {
        Self { watcher, errors: Vec::new() }
    }

    fn tell_of<'a>(&mut self, errors: impl Iterator<Item = &'a Problem>, lang: Lang) {
        self.errors = errors.cloned().collect();
        self.errors.iter().for_each(|error| log(format_args!("{}\n", error.render(lang))));
    }
}

impl Game {
    pub fn replace_library(&mut self, library: Library) {
        let is_sound = self.library.has_sound_content && library.has_sound_content;
        self.loadout = if is_sound {
            carried_over(&self.loadout, &self.library.content, &library.content)
        } else {
            Loadout::fresh(&library.content)
        };
        library.text.put_in_use();
        self.mods.forget_library();
        self.library = Arc::new(library);
        // These name things by their places in the old data.
        self.news.clear();
    }
}

pub fn carried_over(loadout: &Loadout, old: &Content, new: &Content) -> Loadout {
    loadout.names(old).resolve(new).unwrap_or_else(|| Loadout::fresh(new))
}

pub fn reload(
    mut commands: Commands,
    mut reloader: If<ResMut<Reloader>>,
    mut game: ResMut<Game>,
    (session, hero): (Option<ResMut<Session>>, Option<ResMut<Hero>>),
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    mut latch: ResMut<Latch>,
    mut changed: MessageWriter<StageChanged>,
) {
    // A report names things by their places in the old data, so it is seen first. A trial of a weapon, or a race,
    // is no stage to begin again.
    let is_apart = session.as_ref().is_some_and(|session| session.range.is_some() || session.racing.is_some());
    if is_apart || hero.as_ref().is_some_and(|hero| hero.report.is_some()) {
        return;
    }
    let Some(library) = reloader.watcher.take() else { return };
    let was_broken =
        |problem: &Problem| game.library.problems.iter().any(|old| old.is_error() && old.file == problem.file);
    let errors = library.problems.iter().filter(|problem| problem.is_error());
    let played = session.as_ref().map(|session| &session.sim.setup().stage);
    let stage = played.and_then(|stage| library.course_of(stage)?.get(&stage.number)).cloned();
    let loses_the_stage = played.is_some() && stage.is_none();
    if *screen.get() != Screen::Problems
        && (loses_the_stage
            || library.stages.is_empty()
            || !errors.clone().all(|error| error.is_of_sprite() || was_broken(error)))
    {
        return reloader.tell_of(errors, game.lang);
    }
    // The problems' own screen shows them all.
    reloader.tell_of(errors.filter(|error| error.is_of_sprite() && *screen.get() != Screen::Problems), game.lang);
    if *screen.get() == Screen::Problems && !library.has_errors() {
        next.set(Screen::Title);
    }
    game.replace_library(library);
    let Some((mut session, stage)) = session.zip(stage) else { return game.notices.push(Phrase::new("reloaded")) };

    super::recordings::keep(&mut game, &mut session);
    game.cinema.showing = None;
    // The character steps out, so a stage that was changed under her earns her nothing.
    game.notices.push(Phrase::new(if hero.is_some() { "reloaded-as-practice" } else { "reloaded" }));
    if let Some(mut hero) = hero {
        hero.save(&mut game);
        commands.remove_resource::<Hero>();
    }
    let loadout = carried_over(&session.run.loadout, &session.sim.setup().content, &game.library.content);
    *session = Session::new(&game, &stage, Run::new(session.run.seed, stage.number, loadout), Some(stage.number));
    *latch = Latch::default();
    if matches!(screen.get(), Screen::Results | Screen::Boons | Screen::Offer | Screen::Inventory) {
        next.set(Screen::Playing);
    }
    changed.write(StageChanged);
}
