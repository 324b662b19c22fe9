//! A form that is made from a schema: a row for each key that is there, and a list of those that could be.

mod fields;

use bevy_egui::egui::{self, Button, Color32, Frame, Label, RichText, Ui};
use serde_json::Value;

use super::schema::{self, has_keys, is_list, is_number, is_tuple, property, shape};
use super::values::{example, first_value, spelt};
use crate::content::Problem;
use crate::editor::catalog::{Catalog, Choice, Kind};
use crate::editor::form::label_of;
use crate::editor::pictures::Pictures;
use crate::editor::{Source, picker};
use crate::text::Lang;

const LABEL_WIDTH: f32 = 124.0;

/// What a form asks of the editor.
pub enum Errand {
    /// To show an entry that it names.
    Visit(Kind, String),
    /// To make an entry, and name it at this path.
    Make(Kind, String),
}

pub struct SchemaForm<'a> {
    pub source: &'a mut Source,
    pub lang: Lang,
    pub catalog: &'a Catalog,
    pub pictures: &'a mut Pictures,
    /// A stock file of the same kind, from which a new key takes its first value.
    pub examples: &'a Value,
    /// Each with the path that it is about.
    pub problems: &'a [(String, Problem)],
    /// What a number that is a stage's can be.
    pub stages: &'a [Choice],
    pub errand: Option<Errand>,
}

/// One value of the file, as it was when the frame began.
#[derive(Clone, Copy)]
pub struct Spot<'a> {
    pub path: &'a str,
    /// The key that holds it, and the one that holds that.
    pub key: &'a str,
    pub within: &'a str,
    pub value: &'a Value,
    pub schema: &'a Value,
}

/// In a column of its own.
pub fn label(ui: &mut Ui, name: String) -> egui::Response {
    cell(ui, LABEL_WIDTH, name)
}

pub fn cell(ui: &mut Ui, width: f32, name: String) -> egui::Response {
    let size = egui::vec2(width, ui.spacing().interact_size.y);
    let cell = ui.allocate_ui_with_layout(size, egui::Layout::left_to_right(egui::Align::Center), |ui| {
        ui.set_min_size(size);
        ui.add(Label::new(name).truncate().show_tooltip_when_elided(false))
    });
    cell.inner
}

impl SchemaForm<'_> {
    /// The rows of an object, but for its `hidden` keys.
    pub fn object(&mut self, ui: &mut Ui, spot: Spot, hidden: &[&str]) {
        let keys = spot.value.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
        let is_hidden = |key: &str| key == "$schema" || hidden.iter().any(|own| own.eq_ignore_ascii_case(key));
        let known = shape(spot.schema, has_keys).unwrap_or(&Value::Null);
        for (typed, value) in keys.clone().filter(|(key, _)| !is_hidden(key) && !key.contains('/')) {
            let (key, schema) = property(spot.schema, typed).unwrap_or((typed, &Value::Null));
            let is_needed = known["required"].as_array().is_some_and(|needed| needed.iter().any(|own| own == key));
            let path = format!("{}/{typed}", spot.path);
            ui.push_id(typed, |ui| {
                self.field(ui, Spot { path: &path, key, within: spot.key, value, schema }, is_needed)
            });
        }
        let mut added = self.report(ui, spot);
        let is_absent = |key: &&String| !is_hidden(key) && keys.clone().all(|(own, _)| !own.eq_ignore_ascii_case(key));
        let absent = known["properties"].as_object().into_iter().flat_map(|all| all.keys()).filter(is_absent);
        let choice = |key: &String| Choice {
            note: self.lang.meaning(spot.key, key).unwrap_or_default(),
            ..Choice::plain(key, label_of(spot.key, key, self.lang))
        };
        let absent = Vec::from_iter(absent.map(choice));
        if !absent.is_empty() {
            let more =
                ui.add(Button::new(RichText::new(self.lang.text("form-more")).weak()).frame_when_inactive(false));
            added = added.or(picker::menu(&more, "", &[&absent], None));
        }
        if let Some(key) = added {
            let schema = property(spot.schema, &key).map_or(&Value::Null, |(_, schema)| schema);
            let value = example(self.examples, "wave", spot.key, &key).cloned();
            let value = value.unwrap_or_else(|| first_value(schema, self.catalog));
            self.source.set(&format!("{}/{key}", spot.path), spelt(&value));
        }
    }

    /// Shows what is wrong with a value. Returns a key that it lacks, once that is asked for.
    fn report(&self, ui: &mut Ui, spot: Spot) -> Option<String> {
        let mut wanted = None;
        for (_, problem) in self.problems.iter().filter(|(path, _)| path == spot.path.trim_start_matches('/')) {
            let colour = if problem.is_error() { crate::editor::problems::ERROR } else { ui.visuals().warn_fg_color };
            let Some(key) = problem.message.argument("missing") else {
                ui.add(Label::new(RichText::new(self.lang.say(&problem.message)).color(colour)).wrap());
                continue;
            };
            let needs = crate::text::Phrase::new("form-needs").with("name", label_of(spot.key, key, self.lang));
            if ui.button(RichText::new(self.lang.say(&needs)).color(colour)).clicked() {
                wanted = Some(key.to_owned());
            }
        }
        wanted
    }

    fn heading(&self, ui: &mut Ui, spot: Spot) -> egui::Response {
        let name = label_of(spot.within, spot.key, self.lang);
        let meaning = self.lang.meaning(spot.within, spot.key).unwrap_or_default();
        label(ui, name.clone()).on_hover_text(format!("{name} ({})\n{meaning}", spot.key))
    }

    fn remover(&mut self, ui: &mut Ui, path: &str) {
        if small(ui, "×", self.lang.text("editor-leave-out"), true) {
            self.source.remove(path);
        }
    }

    fn is_stage(&self, spot: Spot) -> bool {
        !self.stages.is_empty() && matches!(spot.key, "Stages" | "Stage")
    }

    fn field(&mut self, ui: &mut Ui, spot: Spot, is_needed: bool) {
        let list = shape(spot.schema, is_list).filter(|list| spot.value.is_array() || list["minItems"] == 1);
        let is_span =
            list.is_some_and(|list| list["minItems"] == 1 && is_number(&list["items"])) && !self.is_stage(spot);
        let is_tuple = spot.value.is_array() && shape(spot.schema, is_tuple).is_some();
        let is_list = list.is_some() && !is_span && !is_tuple;
        let is_nested = spot.value.is_object() && shape(spot.schema, has_keys).is_some();
        // A wave's layouts are many rows of letters.
        let folded = ui.id().with("folded");
        let mut is_folded =
            (is_list || is_nested) && ui.data(|data| data.get_temp(folded)).unwrap_or(spot.key == "Layouts");
        ui.horizontal(|ui| {
            let label = self.heading(ui, spot);
            match () {
                () if is_list || is_nested => {
                    is_folded ^= small(ui, if is_folded { "⏵" } else { "⏷" }, self.lang.text("form-fold"), true);
                    ui.data_mut(|data| data.insert_temp(folded, is_folded));
                }
                () if is_span => self.span(ui, spot),
                () => self.plain(ui, spot, label.id),
            }
            if !is_list && !is_span {
                self.other_shapes(ui, spot);
            }
            if !is_needed {
                self.remover(ui, spot.path);
            }
        });
        match () {
            () if is_folded => {}
            () if is_list => _ = ui.indent("list", |ui| self.list(ui, spot)),
            () if is_nested => _ = ui.indent("object", |ui| self.object(ui, spot, &[])),
            () => _ = self.report(ui, spot),
        }
    }

    fn list(&mut self, ui: &mut Ui, spot: Spot) {
        let all = spot.value.as_array().map_or(std::slice::from_ref(spot.value), Vec::as_slice);
        let path_of = |index: usize| format!("{}/{index}", spot.path);
        let schema = schema::items(spot.schema);
        for (index, value) in all.iter().enumerate() {
            // A lone value's problems are at the list's own path.
            let path = if spot.value.is_array() { path_of(index) } else { spot.path.to_owned() };
            let item = Spot { path: &path, value, schema, ..spot };
            let is_nested = value.is_object() && shape(schema, has_keys).is_some();
            let row = |ui: &mut Ui| {
                ui.horizontal(|ui| {
                    let number = ui.strong((index + 1).to_string());
                    if !is_nested {
                        self.plain(ui, item, number.id);
                    }
                    self.other_shapes(ui, item);
                    for (sign, key, other) in
                        [("⏶", "form-earlier", index.wrapping_sub(1)), ("⏷", "form-later", index + 1)]
                    {
                        if all.len() > 1 && small(ui, sign, self.lang.text(key), other < all.len()) {
                            self.source.swap(&path, &path_of(other));
                        }
                    }
                    if all.len() > 1 {
                        self.remover(ui, &path);
                    }
                });
                if is_nested { self.object(ui, item, &[]) } else { _ = self.report(ui, item) }
            };
            ui.push_id(index, |ui| match is_nested {
                true => _ = Frame::group(ui.style()).fill(Color32::from_black_alpha(40)).inner_margin(4).show(ui, row),
                false => _ = ui.scope(row),
            });
        }
        if spot.value.is_array() {
            self.report(ui, spot);
        }
        if ui.add(Button::new(self.lang.text("form-add")).small()).clicked() {
            let last = all.len().checked_sub(1).and_then(|last| self.source.copy(&path_of(last)));
            self.source.push(spot.path, &last.unwrap_or_else(|| spelt(&first_value(schema, self.catalog))));
            self.tell_apart(&path_of(all.len()), all);
        }
    }

    /// A copy may not have the `Id` of another in its list.
    fn tell_apart(&mut self, copy: &str, others: &[Value]) {
        let path = format!("{copy}/Id");
        let fresh = |number: usize| match self.source.get(&path) {
            Value::String(id) => Some(Value::from(format!("{id}{number}"))),
            Value::Number(_) => Some(Value::from(number)),
            _ => None,
        };
        if let Some(id) = (2..).map_while(fresh).find(|id| others.iter().all(|other| other["Id"] != *id)) {
            self.source.set(&path, id);
        }
    }
}

/// A button of one sign, which is known by its words. Returns whether it was clicked.
fn small(ui: &mut Ui, sign: &str, words: String, is_enabled: bool) -> bool {
    let response = ui.add_enabled(is_enabled, Button::new(sign).small().frame_when_inactive(false));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, is_enabled, &words));
    response.on_hover_text(words).clicked()
}
