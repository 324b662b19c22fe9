//! The game's side of the [`Scribe`](crate::storage::Scribe): telling the player what came of each write.

use bevy::prelude::*;

use super::Game;

impl Game {
    /// Waits until all that was saved is on disk.
    pub fn finish_writing(&mut self) {
        self.scribe.finish();
        self.hear_scribe();
    }

    fn hear_scribe(&mut self) {
        for written in self.scribe.news() {
            self.notices.extend(written.notices);
            written.failure.into_iter().for_each(|failure| self.complain(failure));
        }
    }
}

/// A notice needs no page to be built again.
pub fn listen(mut game: ResMut<Game>) {
    game.bypass_change_detection().hear_scribe();
}
