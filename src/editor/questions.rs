//! Saving, opening and quitting, and what is asked before any of them could lose work.

use std::path::PathBuf;

use bevy_egui::egui::{Id, Modal, Ui};

use super::shelved::Shelved;
use super::{Checked, Draft, Editor, NotSaved, Wish};
use crate::content::MANIFEST;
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
    ChangedOnDisk(Vec<PathBuf>),
    Recover,
}

impl Editor {
    /// Returns whether it was saved.
    pub(super) fn save(&mut self, overwrite: bool) -> bool {
        let result = self.draft.save(overwrite);
        self.shelved = Shelved::of(&self.draft.folder);
        match &result {
            Ok(()) => self.status = Some(Phrase::new("editor-saved").with("folder", self.draft.folder.display())),
            Err(NotSaved::Failed(notice)) => self.status = Some(notice.clone()),
            Err(NotSaved::ChangedOnDisk(_)) => self.question = Some(Question::ChangedOnDisk(self.draft.clashes())),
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
            (self.wish, self.skips_autosave) = (Some(Wish::Quit), true);
            return;
        };
        match Draft::open(&self.draft.folder, number, self.lang) {
            Ok(draft) => {
                self.draft.forget_autosave();
                (self.checked, self.question) =
                    (Checked::of(&draft, &self.content()), draft.left_behind().map(|_| Question::Recover));
                (self.draft, self.plan, self.entry, self.status, self.trial) = (draft, 0, 0, None, None);
                (self.view, self.roster, self.text_place) = Default::default();
                self.shelved = Shelved::of(&self.draft.folder);
                self.workshop.iter_mut().for_each(|workshop| workshop.read_again(&self.draft.folder));
                self.join_campaign();
            }
            Err(notice) => self.status = Some(notice),
        }
    }

    /// A pack's new stage goes at the end of its first campaign.
    fn join_campaign(&mut self) {
        if self.workshop.is_some() && self.draft.origins[0].saved.is_none() && self.question.is_none() {
            let (number, manifest) = (self.draft.number, self.draft.file(MANIFEST));
            let mut steps = manifest.get("Campaigns/0/Stages").as_array().into_iter().flatten();
            if steps.clone().next().is_some() && steps.all(|step| *step != number) {
                manifest.push("Campaigns/0/Stages", &number.to_string());
            }
        }
    }

    pub(super) fn ask(&mut self, ui: &mut Ui) {
        let (Some(question), lang) = (self.question.clone(), self.lang) else { return };
        let (words, answers): (_, &[_]) = match &question {
            Question::Unsaved(_) => {
                (Phrase::new("editor-ask-unsaved"), &["editor-save-first", "editor-discard", "menu-cancel"])
            }
            Question::ChangedOnDisk(files) => (
                Phrase::new("editor-ask-changed")
                    .with("file", Vec::from_iter(files.iter().map(|it| it.display().to_string())).join(", ")),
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
