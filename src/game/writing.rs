//! The game's side of the [`FileWriter`]: telling the player what came of each write.

use bevy::prelude::*;

use super::Game;
use crate::storage::FileWriter;
use crate::text::Phrase;

/// What has been written since launch, and said of it.
#[derive(Default)]
pub(super) struct FileOutput {
    pub writer: FileWriter,
    /// The file that `--record` names has been used.
    pub has_recorded: bool,
    told: Vec<Phrase>,
}

impl Game {
    /// For what is wrong with a file, which would otherwise be said each time that it is used.
    pub(super) fn complain_once(&mut self, notice: Phrase) {
        if !self.output.told.contains(&notice) {
            self.output.told.push(notice.clone());
            self.complain(notice);
        }
    }

    /// Off the main thread, in the place of any write of the same `file` that has not begun.
    pub(crate) fn rewrite_file(&mut self, file: &str, write: impl FnOnce() -> Result<(), Phrase> + Send + 'static) {
        self.output.writer.rewrite(file, |_| write());
    }

    /// Waits until all that was saved is on disk.
    pub fn finish_writing(&mut self) {
        self.output.writer.finish();
        self.hear_writer();
    }

    fn hear_writer(&mut self) {
        for written in self.output.writer.news() {
            self.notices.extend(written.notices);
            written.failure.into_iter().for_each(|failure| self.complain(failure));
        }
    }
}

/// A notice needs no page to be built again.
pub fn listen(mut game: ResMut<Game>) {
    game.bypass_change_detection().hear_writer();
}
