//! Rows that each edit one key. A key is written only when its widget is changed.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, DragValue, Response, Ui};
use serde_json::Value;

use super::catalog::Choice;
use super::pictures::Pictures;
use super::{Source, picker};
use crate::text::Lang;

/// Builds the egui rows that edit the keys of one object in a [`Source`].
pub struct Form<'a> {
    pub source: &'a mut Source,
    /// Of the object.
    pub path: String,
    /// What [`Lang::meaning`] knows the object by.
    pub within: &'static str,
    pub lang: Lang,
}

/// As a designer would type it: `5` and `0.35`.
pub fn typed(number: f64) -> String {
    ((number * 1000.0).round() / 1000.0).to_string()
}

pub fn list(numbers: &[f64]) -> String {
    format!("[{}]", numbers.iter().map(|&number| typed(number)).collect::<Vec<_>>().join(", "))
}

/// A value out of range is shown as it is, and left for the list of problems.
pub fn drag(number: &mut f64, range: RangeInclusive<f64>, decimals: usize) -> DragValue<'_> {
    DragValue::new(number).range(range).clamp_existing_to_range(false).max_decimals(decimals).speed(if decimals == 0 {
        0.1
    } else {
        0.05
    })
}

pub fn label_of(within: &str, key: &str, lang: Lang) -> String {
    lang.about(&format!("label-{within}"), key).unwrap_or_else(|| lang.name("label", key))
}

pub fn grid(ui: &mut Ui, id: &str, fill: impl FnOnce(&mut Ui)) {
    egui::Grid::new(id).num_columns(2).spacing([10.0, 5.0]).show(ui, fill);
}

/// Each option is its value in the file, and its name on screen. Returns the one that was picked.
pub fn pick(ui: &mut Ui, id: &str, current: &str, options: &[(String, String)]) -> Option<String> {
    let choices = Vec::from_iter(options.iter().map(|(value, name)| Choice::plain(value, name.clone())));
    picker::pick(ui, id, current, &[&choices], None)
}

impl Form<'_> {
    pub fn at(&self, key: &str) -> String {
        format!("{}/{key}", self.path)
    }

    pub fn chance(&mut self, ui: &mut Ui, key: &str, usual: f64) {
        self.row(ui, key, |ui, form, label| _ = form.percent(ui, key, usual).labelled_by(label.id));
    }

    pub fn row(&mut self, ui: &mut Ui, key: &str, fill: impl FnOnce(&mut Ui, &mut Self, Response)) {
        let name = label_of(self.within, key, self.lang);
        let label =
            ui.label(name).on_hover_text(format!("{key}: {}", self.lang.meaning(self.within, key).unwrap_or_default()));
        ui.horizontal(|ui| fill(ui, self, label));
        ui.end_row();
    }

    pub fn number(&mut self, ui: &mut Ui, key: &str, usual: f64, range: RangeInclusive<f64>, decimals: usize) {
        self.row(ui, key, |ui, form, label| _ = form.drag(ui, key, usual, range, decimals).labelled_by(label.id));
    }

    /// A number with no row of its own.
    pub fn drag(
        &mut self,
        ui: &mut Ui,
        key: &str,
        usual: f64,
        range: RangeInclusive<f64>,
        decimals: usize,
    ) -> Response {
        let mut number = self.source.number(&self.at(key)).unwrap_or(usual);
        let response = ui.add(drag(&mut number, range, decimals));
        if response.changed() {
            self.source.set(&self.at(key), typed(number));
        }
        response
    }

    pub fn flag(&mut self, ui: &mut Ui, key: &str, mut is_on: bool) {
        self.row(ui, key, |ui, form, label| {
            if ui.checkbox(&mut is_on, "").labelled_by(label.id).changed() {
                form.source.set(&form.at(key), is_on);
            }
        });
    }

    /// A drop-down for the key's name, or for each in its list. An option whose value is empty takes that one away.
    pub fn pick_each(&mut self, ui: &mut Ui, key: &str, options: &[(String, String)]) {
        let (list, count) = (self.at(key), self.source.count(&self.at(key)));
        for path in (0..count).map(|index| format!("{list}/{index}")) {
            match pick(ui, &path, self.source.get(&path).as_str().unwrap_or_default(), options) {
                Some(value) if value.is_empty() => self.source.remove(if count == 1 { &list } else { &path }),
                Some(value) => self.source.set(&path, Value::from(value)),
                None => {}
            }
        }
    }

    /// A list of names, which can be added to and taken from.
    pub fn choices(&mut self, ui: &mut Ui, key: &str, options: &[(String, String)]) {
        self.row(ui, key, |ui, form, _| {
            ui.vertical(|ui| {
                form.pick_each(ui, key, &[&[(String::new(), form.lang.text("editor-nothing"))], options].concat());
                if let Some(name) = pick(ui, &form.at(key), "+", options) {
                    form.source.push(&form.at(key), &Value::from(name).to_string());
                }
            });
        });
    }

    /// A chance, shown in percent.
    pub fn percent(&mut self, ui: &mut Ui, key: &str, usual: f64) -> Response {
        let mut percent = self.source.number(&self.at(key)).unwrap_or(usual) * 100.0;
        let response = ui.add(drag(&mut percent, 0.0..=100.0, 0).speed(0.4).suffix("%"));
        if response.changed() {
            self.source.set(&self.at(key), typed(percent / 100.0));
        }
        response
    }

    /// Whole numbers side by side.
    pub fn numbers<const N: usize>(
        &mut self,
        ui: &mut Ui,
        key: &str,
        mut numbers: [f64; N],
        ranges: [RangeInclusive<f64>; N],
        between: Option<&str>,
    ) {
        let mut changed = false;
        for (index, (number, range)) in numbers.iter_mut().zip(ranges).enumerate() {
            between.filter(|_| index > 0).into_iter().for_each(|sign| _ = ui.label(sign));
            changed |= ui.add(drag(number, range, 0)).changed();
        }
        if changed {
            self.source.set(&self.at(key), list(&numbers));
        }
    }

    /// `[least, most]`, which is kept in order.
    pub fn span(&mut self, ui: &mut Ui, key: &str, now: &RangeInclusive<u32>, range: RangeInclusive<f64>) {
        let [least, most] = [*now.start(), *now.end()].map(f64::from);
        self.row(ui, key, |ui, form, _| {
            form.numbers(
                ui,
                key,
                [least, most],
                [*range.start()..=most.max(*range.start()), least.min(*range.end())..=*range.end()],
                Some("–"),
            )
        });
    }

    pub fn text(&mut self, ui: &mut Ui, key: &str, width: f32) -> Response {
        let mut text = self.source.get(&self.at(key)).as_str().unwrap_or_default().to_owned();
        let response = ui.add(egui::TextEdit::singleline(&mut text).desired_width(width));
        if response.changed() {
            self.source.set(&self.at(key), Value::from(text));
        }
        response
    }

    /// An option whose value is empty takes the key away.
    pub fn choice(&mut self, ui: &mut Ui, key: &str, usual: &str, options: &[(String, String)]) {
        let choices = Vec::from_iter(options.iter().map(|(value, name)| Choice::plain(value, name.clone())));
        self.pictured_choice(ui, key, usual, &[&choices], None);
    }

    pub fn pictured_choice(
        &mut self,
        ui: &mut Ui,
        key: &str,
        usual: &str,
        choices: &[&[Choice]],
        pictures: Option<&mut Pictures>,
    ) {
        let path = self.at(key);
        self.row(ui, key, |ui, Form { source, .. }, _| {
            match picker::pick(ui, &path, source.get(&path).as_str().unwrap_or(usual), choices, pictures) {
                Some(value) if value.is_empty() => source.remove(&path),
                Some(value) => source.set(&path, Value::from(value)),
                None => {}
            }
        });
    }
}

pub fn options_of<T>(table: &crate::content::Table<T>, lang: Lang) -> Vec<(String, String)> {
    table.ids().map(|id| (table.name(id).to_owned(), table.title(id, lang))).collect()
}
