//! The editor's frame: the bar along the top, its keys, and where each panel goes.

use bevy_egui::egui::{self, Button, CentralPanel, Key, Modifiers, Panel, ScrollArea, Ui};

use super::catalog::Choice;
use super::questions::{Leaving, Question};
use super::shelved::Shelved;
use super::{Editor, Tab, picker};
use crate::content::{FIRST_OWN_STAGE, is_pack};
use crate::text::Phrase;

const AUTOSAVE_SECONDS: f64 = 2.0;

impl Editor {
    pub fn show(&mut self, ui: &mut Ui) {
        self.follow_disk();
        self.dragged_at = ui.input(|input| input.pointer.any_down().then_some(input.time));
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
        // The Pack tab has its own findings, and needs the room.
        let (id, height, parts) =
            if self.tab == Tab::Pack { ("pack's problems", 64.0, 1) } else { ("findings", 160.0, 2) };
        Panel::bottom(id).resizable(true).default_size(height).min_size(60.0).show(ui, |ui| {
            ui.add_space(4.0);
            ui.set_min_height(ui.available_height());
            ui.columns(parts, |parts| {
                self.list_problems(&mut parts[0]);
                parts.get_mut(1).into_iter().for_each(|ui| self.show_bots(ui));
            });
        });
        let side = |ui: &mut Ui, editor: &mut Self, fill: fn(&mut Self, &mut Ui)| {
            Panel::right("side")
                .resizable(true)
                .default_size(336.0)
                .size_range(300.0..=700.0)
                .show(ui, |ui| ScrollArea::vertical().auto_shrink(false).show(ui, |ui| fill(editor, ui)));
            editor.check();
        };
        match self.tab {
            Tab::Map if self.draft.map.is_sound() && self.draft.monsters.is_sound() => {
                side(ui, self, Self::stage_panel);
                Panel::left("tools")
                    .resizable(true)
                    .default_size(216.0)
                    .size_range(150.0..=360.0)
                    .show(ui, |ui| ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.toolbox(ui)));
                self.check();
                CentralPanel::no_frame().show(ui, |ui| self.canvas(ui));
            }
            Tab::Monsters if self.draft.monsters.is_sound() => {
                side(ui, self, Self::monster_panel);
                CentralPanel::default().show(ui, |ui| self.roster(ui));
            }
            Tab::Pack => self.pack_tab(ui),
            _ => {
                CentralPanel::default().show(ui, |ui| self.text_tab(ui));
            }
        }
        self.build_window(ui);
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
        if !self.skips_autosave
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
        if ui.button(lang.text("editor-new")).clicked() {
            self.shelved = Shelved::of(&self.draft.folder);
            let taken = Vec::from_iter(self.stage_titles().into_iter().map(|(number, _)| number));
            let free = (if is_pack(&self.draft.folder) { 1 } else { FIRST_OWN_STAGE }..)
                .find(|number| !taken.contains(number));
            self.leave(Leaving::Open(free.unwrap_or_default()));
        }
        let open = ui.button(lang.text("editor-open"));
        if open.clicked() {
            self.shelved = Shelved::of(&self.draft.folder);
        }
        let stage = |(number, title)| {
            let is_own = number == self.draft.number && self.draft.origins[0].saved.is_none()
                || self.shelved.roles.iter().any(|role| role.stage() == Some(number));
            let stage = Phrase::new(if is_own { "editor-stage" } else { "editor-stock-stage" }).with("stage", number);
            Choice::plain(number, format!("{}: {title}", lang.say(&stage)))
        };
        let stages = Vec::from_iter(self.stage_titles().into_iter().map(stage));
        if let Some(Ok(number)) =
            picker::menu(&open, &self.draft.number.to_string(), &[&stages], None).map(|it| it.parse())
        {
            self.leave(Leaving::Open(number));
        }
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
        for (tab, key) in [
            (Tab::Map, "editor-map"),
            (Tab::Monsters, "editor-monsters"),
            (Tab::Pack, "editor-pack"),
            (Tab::Text, "editor-text"),
        ] {
            ui.selectable_value(&mut self.tab, tab, lang.text(key));
        }
        ui.separator();
        if ui.button(lang.text("editor-play")).clicked() {
            self.play();
        }
        if ui.button(lang.text("editor-test")).clicked() {
            self.start_bots();
        }
        ui.toggle_value(&mut self.shows_build, lang.text("build-heading"));
        self.export_button(ui);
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
            ui.label(egui::RichText::new(lang.say(status)).color(
                if ["editor-saved", "pack-done", "workshop-renamed"].contains(&status.key) {
                    egui::Color32::LIGHT_GREEN
                } else {
                    ui.visuals().warn_fg_color
                },
            ));
        }
    }
}
