//! The list of problems, going to the cause of one, and the files as plain text.

use std::path::Path;

use bevy::math::IVec2;
use bevy_egui::egui::text::{CCursor, CCursorRange};
use bevy_egui::egui::{self, Button, RichText, ScrollArea, TextEdit, Ui};

use super::{Editor, Source, Tab};
use crate::content::{Library, MANIFEST, Problem, Role};
use crate::text::Phrase;

pub const ERROR: egui::Color32 = egui::Color32::from_rgb(0xff, 0x8a, 0x80);

pub fn outside_stages(library: &Library) -> Vec<Problem> {
    let stage_of = |problem: &Problem| Role::of(Path::new(&problem.file).file_name()?.to_str()?)?.stage();
    library.problems.iter().filter(|problem| stage_of(problem).is_none()).cloned().collect()
}

impl Editor {
    pub(super) fn list_problems(&mut self, ui: &mut Ui) {
        let lang = self.lang;
        let mut problems = self.checked.problems.clone();
        // A layout's file is read for both.
        problems.extend(self.other_problems.iter().filter(|problem| !self.checked.problems.contains(problem)).cloned());
        let errors = problems.iter().filter(|problem| problem.is_error()).count();
        ui.strong(
            lang.say(&Phrase::new("check-total").with("errors", errors).with("warnings", problems.len() - errors)),
        );
        if problems.is_empty() {
            ui.label(lang.text("editor-no-problems"));
            return;
        }
        ScrollArea::vertical().id_salt("problems").min_scrolled_height(0.0).auto_shrink(false).show(ui, |ui| {
            for problem in &problems {
                let colour = if problem.is_error() { ERROR } else { ui.visuals().warn_fg_color };
                let file =
                    Path::new(&problem.file).strip_prefix(&self.draft.folder).unwrap_or(Path::new(&problem.file));
                let words =
                    RichText::new(format!("{}:{}  {}", file.display(), problem.line, lang.say(&problem.message)))
                        .color(colour);
                if ui.add(Button::new(words).frame_when_inactive(false).wrap()).clicked() {
                    self.go_to_cause(problem);
                }
            }
        });
    }

    fn go_to_cause(&mut self, problem: &Problem) {
        let Some(file) = self.draft.names().iter().position(|name| *name == problem.file) else {
            return self.go_to_other_file(problem);
        };
        let source = &self.draft.sources()[file];
        let offset = source.offset_of(problem.line, problem.column);
        let argument = |name| problem.message.argument(name)?.parse::<i32>().ok();
        let entry = source.entry_at(["Monsters", "Layouts"][file], offset);
        // What a form cannot mend is shown in the text.
        let is_typing_slip = problem.message.key.contains("-key") || file == 1 && argument("x").is_none();
        match entry.filter(|_| !is_typing_slip) {
            None => (self.tab, self.text_place) = (Tab::Text, (file, Some(offset))),
            Some(plan) if file == 1 => {
                (self.tab, self.plan) = (Tab::Map, plan);
                self.view.point_out = argument("x").zip(argument("y")).map(IVec2::from);
            }
            Some(entry) => {
                (self.tab, self.entry) = (Tab::Monsters, entry);
                if let (Some(layout), Some(crate::content::Place::Cell(cell))) =
                    (argument("layout"), self.checked.stage.monsters.entries.get(entry).map(|entry| &entry.place))
                {
                    (self.tab, self.plan, self.view.point_out) = (Tab::Map, layout as usize - 1, Some(*cell));
                }
            }
        }
    }

    /// One of the pack's, if it is data or text.
    fn go_to_other_file(&mut self, problem: &Problem) {
        let path = Path::new(&problem.file).strip_prefix(&self.draft.folder).ok().filter(|_| self.workshop.is_some());
        let Some(name) = path.map(|path| Vec::from_iter(path.iter().map(|part| part.to_string_lossy())).join("/"))
        else {
            return;
        };
        let name = match Role::of(name.rsplit('/').next().unwrap_or_default()) {
            Some(role) => role.file_name(),
            None if name.eq_ignore_ascii_case(MANIFEST) => MANIFEST.to_owned(),
            None if name.ends_with(".ftl") => name,
            None => return,
        };
        let source = self.draft.file(&name).clone();
        let offset = source.offset_of(problem.line, problem.column);
        if !self.visit_path(&name, &source.path_at(offset)) {
            (self.tab, self.text_place) = (Tab::Text, (self.draft.place_of(&name), Some(offset)));
        }
    }

    pub(super) fn text_tab(&mut self, ui: &mut Ui) {
        if self.tab != Tab::Text {
            (self.tab, self.text_place.0) = (Tab::Text, usize::from(self.draft.monsters.is_sound()));
        }
        if self.workshop.is_some() {
            let shared = self.shelved.roles.iter().filter(|role| role.stage().is_none()).map(|role| role.file_name());
            for name in
                Vec::from_iter([MANIFEST.to_owned()].into_iter().chain(shared).chain(self.shelved.texts.clone()))
            {
                self.draft.place_of(&name);
            }
        }
        self.text_place.0 = self.text_place.0.min(self.draft.origins.len() - 1);
        ui.horizontal_wrapped(|ui| {
            for (index, (origin, source)) in self.draft.origins.iter().zip(self.draft.all()).enumerate() {
                if index < 2 || index == self.text_place.0 || !source.text().is_empty() {
                    let name = self.draft.names().get(index).cloned().unwrap_or_else(|| origin.name.clone());
                    ui.selectable_value(&mut self.text_place.0, index, name);
                }
            }
        });
        let (file, offset) = (self.text_place.0, self.text_place.1.take());
        let number = self.draft.number;
        let Some(source) = self.draft.each_mut().nth(file) else { return };
        ScrollArea::both().id_salt(file).auto_shrink(false).show(ui, |ui| {
            let mut text = source.text().to_string();
            let mut shown = TextEdit::multiline(&mut text)
                .id_salt((file, number))
                .code_editor()
                .desired_width(f32::INFINITY)
                .show(ui);
            if let Some(before) = offset.and_then(|offset| text.get(..offset)) {
                let start = before.chars().count();
                let length = text[before.len()..].lines().next().map_or(0, |rest| rest.chars().count());
                shown
                    .state
                    .cursor
                    .set_char_range(Some(CCursorRange::two(CCursor::new(start + length), CCursor::new(start))));
                shown.state.store(ui.ctx(), shown.response.id);
                shown.response.request_focus();
                ui.scroll_to_rect(
                    shown.galley.pos_from_cursor(CCursor::new(start)).translate(shown.galley_pos.to_vec2()),
                    Some(egui::Align::Center),
                );
            }
            if shown.response.changed() {
                *source = Source::new(text);
            }
        });
    }
}
