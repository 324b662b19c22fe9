//! Saving, opening and quitting, and what is asked before any of them could lose work.

use std::path::PathBuf;

use bevy_egui::egui::{Id, Modal, Ui};

use super::{Checked, Draft, Editor, NotSaved, Wish};
use crate::text::Phrase;

/// What the designer asked for that would close the current draft.
#[derive(Clone, Copy)]
pub enum Leaving {
    Open(u32),
    Quit,
}

/// A dialog that the editor shows before work could be lost.
#[derive(Clone)]
pub enum Question {
    Unsaved(Leaving),
    ChangedOnDisk(PathBuf),
    Recover,
}

impl Editor {
    /// Returns whether it was saved.
    pub(super) fn save(&mut self, overwrite: bool) -> bool {
        let result = self.draft.save(overwrite);
        match &result {
            Ok(()) => self.status = Some(Phrase::new("editor-saved").with("folder", self.draft.folder.display())),
            Err(NotSaved::Failed(notice)) => self.status = Some(notice.clone()),
            Err(NotSaved::ChangedOnDisk(file)) => self.question = Some(Question::ChangedOnDisk(file.clone())),
        }
        result.is_ok()
    }

    pub fn ask_to_quit(&mut self) {
        if matches!(self.question, Some(Question::Recover)) {
            self.wish = Some(Wish::Quit)
        } else {
            self.leave(Leaving::Quit)
        }
    }

    pub(super) fn leave(&mut self, leaving: Leaving) {
        if self.draft.is_unsaved() { self.question = Some(Question::Unsaved(leaving)) } else { self.go(leaving) }
    }

    fn go(&mut self, leaving: Leaving) {
        let Leaving::Open(number) = leaving else {
            self.draft.forget_autosave();
            (self.wish, self.has_quit) = (Some(Wish::Quit), true);
            return;
        };
        match Draft::open(&self.draft.folder, number, self.lang) {
            Ok(draft) => {
                self.draft.forget_autosave();
                (self.checked, self.question) =
                    (Checked::of(&draft, &self.content()), draft.left_behind().map(|_| Question::Recover));
                (self.draft, self.plan, self.entry, self.status, self.trial) = (draft, 0, 0, None, None);
                (self.view, self.roster) = Default::default();
            }
            Err(notice) => self.status = Some(notice),
        }
    }

    pub(super) fn ask(&mut self, ui: &mut Ui) {
        let (Some(question), lang) = (self.question.clone(), self.lang) else { return };
        let (words, answers): (_, &[_]) = match &question {
            Question::Unsaved(_) => {
                (Phrase::new("editor-ask-unsaved"), &["editor-save-first", "editor-discard", "menu-cancel"])
            }
            Question::ChangedOnDisk(file) => (
                Phrase::new("editor-ask-changed").with("file", file.display()),
                &["editor-overwrite", "editor-load-theirs", "menu-cancel"],
            ),
            Question::Recover => (Phrase::new("editor-ask-recover"), &["editor-recover", "editor-discard"]),
        };
        let mut answer = None;
        let modal = Modal::new(Id::new("question")).show(ui.ctx(), |ui| {
            ui.set_width(440.0);
            ui.label(lang.say(&words.with("stage", self.draft.number)));
            ui.add_space(10.0);
            ui.horizontal(|ui| {
                for (index, key) in answers.iter().enumerate() {
                    if ui.button(lang.text(key)).clicked() {
                        answer = Some(index);
                    }
                }
            });
        });
        let Some(answer) = answer.or((modal.should_close() && answers.len() == 3).then_some(2)) else { return };
        self.question = None;
        match (question, answer) {
            (Question::Unsaved(leaving), 0) => {
                let is_saved = self.save(false);
                if is_saved {
                    self.go(leaving)
                }
            }
            (Question::Unsaved(leaving), 1) => self.go(leaving),
            (Question::ChangedOnDisk(_), 0) => {
                self.save(true);
            }
            (Question::ChangedOnDisk(_), 1) => {
                self.status = Some(Phrase::new(if self.draft.follow_disk(true, lang) {
                    "editor-reloaded"
                } else {
                    "editor-not-reloaded"
                }))
            }
            (Question::Recover, 0) => self.draft.recover(),
            (Question::Recover, _) => self.draft.forget_autosave(),
            _ => {}
        }
    }
}
