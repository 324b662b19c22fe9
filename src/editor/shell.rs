//! The editor's frame: the bar along the top, its keys, and where each panel goes.

use bevy_egui::egui::{self, Button, CentralPanel, Key, Modifiers, Panel, ScrollArea, Ui};

use super::questions::{Leaving, Question};
use super::{Draft, Editor, Tab};
use crate::content::{FIRST_OWN_STAGE, Role, is_pack};
use crate::text::Phrase;

const AUTOSAVE_SECONDS: f64 = 2.0;

impl Editor {
    pub fn show(&mut self, ui: &mut Ui) {
        self.follow_disk();
        if self.question.is_none() {
            self.take_keys(ui);
        }
        self.check();
        Panel::top("bar").show(ui, |ui| {
            ui.add_space(3.0);
            ui.horizontal_wrapped(|ui| self.bar(ui));
            ui.add_space(2.0);
        });
        self.check();
        Panel::bottom("findings").resizable(true).default_size(150.0).min_size(90.0).show(ui, |ui| {
            ui.add_space(4.0);
            ui.set_min_height(ui.available_height());
            ui.columns(2, |halves| {
                self.list_problems(&mut halves[0]);
                self.show_bots(&mut halves[1]);
            });
        });
        let side = |ui: &mut Ui, editor: &mut Self, fill: fn(&mut Self, &mut Ui)| {
            Panel::right("side")
                .resizable(false)
                .exact_size(330.0)
                .show(ui, |ui| ScrollArea::vertical().auto_shrink(false).show(ui, |ui| fill(editor, ui)));
            editor.check();
        };
        match self.tab {
            Tab::Map if self.draft.map.is_sound() && self.draft.monsters.is_sound() => {
                side(ui, self, Self::stage_panel);
                Panel::left("tools")
                    .resizable(false)
                    .exact_size(170.0)
                    .show(ui, |ui| ScrollArea::vertical().show(ui, |ui| self.toolbox(ui)));
                self.check();
                CentralPanel::no_frame().show(ui, |ui| self.canvas(ui));
            }
            Tab::Monsters if self.draft.monsters.is_sound() => {
                side(ui, self, Self::monster_panel);
                CentralPanel::default().show(ui, |ui| self.roster(ui));
            }
            _ => {
                CentralPanel::default().show(ui, |ui| self.text_tab(ui));
            }
        }
        self.ask(ui);

        // A drag, or a spell of typing in one field, is one step of undo.
        if !ui.input(|input| input.pointer.any_down()) && !ui.ctx().text_edit_focused()
            || ui.input(|input| input.pointer.any_released())
        {
            self.draft.settle();
        }
        let now = ui.input(|input| input.time);
        if now - self.autosaved_at > AUTOSAVE_SECONDS {
            self.autosaved_at = now;
            self.autosave();
        }
    }

    pub(super) fn autosave(&mut self) {
        // Work that was left behind is not written over until the designer has answered for it.
        if !self.has_quit
            && !matches!(self.question, Some(Question::Recover))
            && let Err(notice) = self.draft.autosave()
        {
            self.status = Some(notice);
        }
    }

    fn take_keys(&mut self, ui: &mut Ui) {
        let command = Modifiers::COMMAND;
        let is_typing = ui.ctx().text_edit_focused();
        let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        if pressed(command, Key::S) {
            self.save(false);
        }
        if pressed(Modifiers::NONE, Key::F6) {
            self.start_bots();
        }
        if is_typing {
            return;
        }
        if pressed(command | Modifiers::SHIFT, Key::Z) || pressed(command, Key::Y) {
            self.draft.redo();
        } else if pressed(command, Key::Z) {
            self.draft.undo();
        }
    }

    fn bar(&mut self, ui: &mut Ui) {
        let lang = self.lang;
        let own_stages = |editor: &Self| {
            let mut files = Draft::files_beneath(&editor.draft.folder);
            let own: Vec<u32> = files.overlay(&editor.draft.folder).into_iter().filter_map(Role::stage).collect();
            (files.stages(), own)
        };
        if ui.button(lang.text("editor-new")).clicked() {
            let taken = own_stages(self).0;
            let free = (if is_pack(&self.draft.folder) { 1 } else { FIRST_OWN_STAGE }..)
                .find(|number| !taken.contains(number) && *number != self.draft.number);
            self.leave(Leaving::Open(free.unwrap_or_default()));
        }
        ui.menu_button(lang.text("editor-open"), |ui| {
            let (all, own) = own_stages(self);
            ScrollArea::vertical().show(ui, |ui| {
                for number in all {
                    let name = Phrase::new(if own.contains(&number) { "editor-stage" } else { "editor-stock-stage" })
                        .with("stage", number);
                    if ui.selectable_label(number == self.draft.number, lang.say(&name)).clicked() {
                        self.leave(Leaving::Open(number));
                    }
                }
            });
        });
        if ui.button(lang.text("editor-save")).on_hover_text("Ctrl+S").clicked() {
            self.save(false);
        }
        ui.separator();
        if ui
            .add_enabled(self.draft.can_undo(), Button::new(lang.text("editor-undo")))
            .on_hover_text("Ctrl+Z")
            .clicked()
        {
            self.draft.undo();
        }
        if ui
            .add_enabled(self.draft.can_redo(), Button::new(lang.text("editor-redo")))
            .on_hover_text("Ctrl+Y")
            .clicked()
        {
            self.draft.redo();
        }
        ui.separator();
        for (tab, key) in [(Tab::Map, "editor-map"), (Tab::Monsters, "editor-monsters"), (Tab::Text, "editor-text")] {
            ui.selectable_value(&mut self.tab, tab, lang.text(key));
        }
        ui.separator();
        if ui.button(lang.text("editor-play")).clicked() {
            self.play();
        }
        if ui.button(lang.text("editor-test")).clicked() {
            self.start_bots();
        }
        ui.separator();
        ui.strong(
            lang.say(
                &Phrase::new(if self.draft.is_unsaved() { "editor-stage-unsaved" } else { "editor-stage" })
                    .with("stage", self.draft.number),
            ),
        );
        // That it was saved stops being news once it is edited again.
        self.status.take_if(|status| status.key == "editor-saved" && self.draft.is_unsaved());
        if let Some(status) = &self.status {
            ui.label(egui::RichText::new(lang.say(status)).color(if status.key == "editor-saved" {
                egui::Color32::LIGHT_GREEN
            } else {
                ui.visuals().warn_fg_color
            }));
        }
    }
}
