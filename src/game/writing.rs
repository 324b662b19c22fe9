//! The game's side of the [`FileWriter`](crate::storage::Scribe): telling the player what came of each write.

use bevy::prelude::*;

use super::Game;

impl Game {
    /// Waits until all that was saved is on disk.
    pub fn finish_writing(&mut self) {
        self.writer.finish();
        self.hear_writer();
    }

    fn hear_writer(&mut self) {
        for written in self.writer.news() {
            self.notices.extend(written.notices);
            written.failure.into_iter().for_each(|failure| self.complain(failure));
        }
    }
}

/// A notice needs no page to be built again.
pub fn listen(mut game: ResMut<Game>) {
    game.bypass_change_detection().hear_writer();
}
