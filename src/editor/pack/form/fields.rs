//! The widget for each kind of plain value.

use bevy_egui::egui::{self, Id, TextEdit, Ui};
use serde_json::{Value, json};

use super::{Errand, SchemaForm, Spot, small};
use crate::editor::catalog::Choice;
use crate::editor::form::{drag, list, typed};
use crate::editor::pack::Section;
use crate::editor::pack::schema::{has_keys, is_list, is_number, is_tuple, items, shape, shapes, tables};
use crate::editor::pack::values::{first_value, spelt};
use crate::editor::picker;
use crate::editor::roster::STATS;

/// Within the range that its shape gives.
fn number_field(ui: &mut Ui, number: &mut f64, shape: &Value) -> egui::Response {
    let [least, most] = ["minimum", "maximum"].map(|end| shape[end].as_f64().unwrap_or_default());
    let is_whole = shape["type"] == "integer" || most >= 100_000.0;
    // A drag changes it by about its own size in a hundred points.
    let speed = (number.abs().max((most - least).min(100.0) / 10.0) / 100.0).max(if is_whole { 0.05 } else { 0.005 });
    ui.add(drag(number, least..=most, if is_whole { 0 } else { 2 }).speed(speed))
}

impl SchemaForm<'_> {
    pub(super) fn plain(&mut self, ui: &mut Ui, spot: Spot, label: Id) {
        let has = |is_it: fn(&Value) -> bool| shape(spot.schema, is_it);
        let number = self.source.number(spot.path).filter(|_| !spot.value.is_array());
        match (spot.value, number.zip(has(is_number)), has(is_tuple)) {
            (Value::Number(stage), ..) if self.is_stage(spot) => {
                let picked = picker::pick(ui, "stage", &stage.to_string(), &[self.stages], None);
                picked.into_iter().for_each(|number| self.source.set(spot.path, number));
            }
            (_, Some((share, _)), _) if has(|shape| shape["pattern"] == "%$").is_some() => {
                let mut percent = share * 100.0;
                if ui.add(drag(&mut percent, 0.0..=100.0, 1).speed(0.4).suffix("%")).labelled_by(label).changed() {
                    self.source.set(spot.path, typed(percent / 100.0));
                }
            }
            (_, Some((mut number, shape)), _) => {
                if number_field(ui, &mut number, shape).labelled_by(label).changed() {
                    self.source.set(spot.path, typed(number));
                }
            }
            (Value::Array(parts), _, Some(tuple)) => self.tuple(ui, spot, parts.len(), tuple),
            (&Value::Bool(mut is_on), ..) => {
                if ui.checkbox(&mut is_on, "").labelled_by(label).changed() {
                    self.source.set(spot.path, is_on);
                }
            }
            (Value::String(text), ..) => self.words(ui, spot, text, label),
            _ => self.json(ui, spot),
        }
    }

    fn tuple(&mut self, ui: &mut Ui, spot: Spot, count: usize, tuple: &Value) {
        let are_stats = spot.key == "Params";
        egui::Grid::new("tuple").min_col_width(0.0).spacing([4.0, 2.0]).show(ui, |ui| {
            for (index, shape) in tuple["items"].as_array().into_iter().flatten().take(count).enumerate() {
                let name = STATS.get(index).filter(|_| are_stats).map(|(key, ..)| ui.weak(self.lang.text(key)));
                let path = format!("{}/{index}", spot.path);
                let mut number = self.source.number(&path).unwrap_or_default();
                let field = number_field(ui, &mut number, shape);
                if name.map_or(field.clone(), |name| field.labelled_by(name.id)).changed() {
                    self.source.set(&path, typed(number));
                }
                if are_stats && index % 2 == 1 {
                    ui.end_row();
                }
            }
        });
    }

    /// The least and the most, or one number for both.
    pub(super) fn span(&mut self, ui: &mut Ui, spot: Spot) {
        let least = self.source.number(&format!("{}/0", spot.path)).unwrap_or_default();
        let [mut least, mut most] = [least, self.source.number(&format!("{}/1", spot.path)).unwrap_or(least)];
        let is_lowered = number_field(ui, &mut least, items(spot.schema)).changed();
        ui.label("–");
        if number_field(ui, &mut most, items(spot.schema)).changed() {
            self.source.set(spot.path, list(&[least.min(most), most]));
        } else if is_lowered {
            self.source.set(spot.path, list(&[least, most.max(least)]));
        }
    }

    fn words(&mut self, ui: &mut Ui, spot: Spot, text: &str, label: Id) {
        let (kinds, lang) = (tables(spot.schema), self.lang);
        let fixed = shapes(spot.schema)
            .into_iter()
            .flat_map(|it| it["enum"].as_array().into_iter().flatten().chain(it.get("const")));
        let mut words: Vec<Choice> = Vec::new();
        for word in fixed.filter_map(Value::as_str).filter(|word| word.is_ascii()) {
            if words.iter().all(|known| !known.is(word)) {
                words.push(Choice::plain(word, lang.name("word", word)));
            }
        }
        if words.is_empty() && kinds.is_empty() {
            let mut text = text.to_owned();
            let field = TextEdit::singleline(&mut text).desired_width((ui.available_width() - 70.0).clamp(90.0, 420.0));
            let field = if spot.key == "Walls" { field.font(egui::TextStyle::Monospace) } else { field };
            if ui.add(field).labelled_by(label).changed() {
                self.source.set(spot.path, json!(text));
            }
            return;
        }
        let lists = Vec::from_iter([&*words].into_iter().chain(kinds.iter().map(|&kind| &self.catalog[kind])));
        picker::pick(ui, "name", text, &lists, Some(self.pictures))
            .into_iter()
            .for_each(|name| self.source.set(spot.path, json!(name)));
        let own = kinds.first().and_then(|&kind| Some((kind, Section::of(kind)?.shelf()?.templates.last()?.0)));
        if let Some((kind, _)) = own.filter(|(_, key)| small(ui, "✚", lang.text(key), true)) {
            self.errand = Some(Errand::Make(kind, spot.path.to_owned()));
        }
        let named = own.and_then(|(kind, _)| Some((kind, self.catalog[kind].iter().find(|choice| choice.is(text))?)));
        if let Some((kind, choice)) = named.filter(|_| small(ui, "➡", lang.text("form-visit"), true)) {
            self.errand = Some(Errand::Visit(kind, choice.value.clone()));
        }
    }

    /// A value that the schema has no widget for. It is written whenever it is sound.
    fn json(&mut self, ui: &mut Ui, spot: Spot) {
        let id = ui.id().with("json");
        let mut text = ui.data(|data| data.get_temp(id)).unwrap_or_else(|| spot.value.to_string());
        let field = ui
            .add(TextEdit::singleline(&mut text).code_editor().desired_width((ui.available_width() - 70.0).max(90.0)));
        if let Some(value) = text.parse::<Value>().ok().filter(|_| field.changed()) {
            self.source.set(spot.path, spelt(&value));
        }
        let has_focus = field.has_focus();
        ui.data_mut(|data| if has_focus { _ = data.insert_temp(id, text) } else { data.remove::<String>(id) });
    }

    /// Offers the other forms that a value can take, such as a word in place of a number.
    pub(super) fn other_shapes(&mut self, ui: &mut Ui, spot: Spot) {
        let is_name = |shape: &Value| shape.get("enum").or(shape.get("const")).is_some();
        let is_word = spot.value.is_string() && self.source.number(spot.path).is_none();
        let forms: [(&'static str, bool, &dyn Fn(&Value) -> bool); 4] = [
            ("form-as-number", !is_word && (spot.value.is_number() || spot.value.is_string()), &is_number),
            ("form-as-name", is_word, &is_name),
            ("form-as-numbers", spot.value.is_array(), &|shape| is_tuple(shape) || is_list(shape)),
            ("form-as-keys", spot.value.is_object(), &has_keys),
        ];
        let others = forms
            .into_iter()
            .filter_map(|(key, is_now, is_it)| Some((key, shape(spot.schema, is_it).filter(|_| !is_now)?)));
        let others = Vec::from_iter(others);
        if others.is_empty() {
            return;
        }
        let choices = Vec::from_iter(others.iter().map(|(key, _)| Choice::plain(key, self.lang.text(key))));
        let opener = ui
            .add(egui::Button::new("…").small().frame_when_inactive(false))
            .on_hover_text(self.lang.text("form-other-shape"));
        let picked = picker::menu(&opener, "", &[&choices], None);
        let Some((_, shape)) = others.into_iter().find(|(key, _)| picked.as_deref() == Some(key)) else { return };
        let mut value = first_value(shape, self.catalog);
        // A campaign's step keeps its stage as it gains a text.
        if let Some(first) = value.as_object_mut().and_then(|keys| keys.values_mut().next()).filter(|it| it.is_number())
        {
            *first = Some(spot.value).filter(|old| !old.is_string()).unwrap_or(first).clone();
        }
        self.source.set(spot.path, spelt(&value));
    }
}
