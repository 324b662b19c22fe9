//! When the story's panels are shown: each chapter once to a character.

use super::{Game, Hero, Screen};
use crate::content::Counter;

/// A few panels of the story.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Chapter {
    Opening,
    Sky,
    Ending,
}

impl Chapter {
    /// As a save and the captions name it.
    pub fn id(self) -> &'static str {
        ["opening", "sky", "ending"][self as usize]
    }
}

impl Hero {
    /// Begins the chapter that comes before the character's next stage, and returns whether there is one.
    pub(super) fn tell_before_stage(&mut self, game: &Game) -> bool {
        let (character, content) = (&self.character, &game.library.content);
        let Some(run) = character.run.as_ref().filter(|run| !run.arena && run.campaign.is_none() && !run.entered)
        else {
            return false;
        };
        if run.times.is_empty() && !character.guide.skipped && character.count(Counter::Runs, content) == 0 {
            self.tell(Chapter::Opening)
        } else {
            run.stage == content.town.dungeon_ends + 1 && self.tell(Chapter::Sky)
        }
    }

    /// The screen to show in place of this one.
    pub(super) fn tell_before(&mut self, screen: Screen) -> Screen {
        if screen == Screen::Ending && self.tell(Chapter::Ending) { Screen::Story } else { screen }
    }

    fn tell(&mut self, chapter: Chapter) -> bool {
        self.chapter = chapter;
        self.character.guide.told.insert(chapter.id().to_owned())
    }
}
