//! The monsters in a grid. Sorting it changes only what is shown, since the order in the file decides who appears.

use bevy_egui::egui::{self, Button, Ui};
use egui_extras::{Column, TableBuilder};

use serde_json::Value;

use super::catalog::{Choice, Kind};
use super::form::{self, Form, drag, list};
use super::{Editor, picker};
use crate::content::Entry;

/// Each stat's message, and its range.
pub const STATS: [(&str, f64, f64); 5] = [
    ("stat-hp", 1.0, 100_000.0),
    ("stat-mana", 0.0, 10_000.0),
    ("stat-attack", 0.0, 1000.0),
    ("stat-defence", 0.0, 1000.0),
    ("stat-agility", 0.0, 100.0),
];

/// The sort order of the editor's table of monsters.
#[derive(Default)]
pub struct Roster {
    /// The column that it is sorted by, and whether backwards.
    sorted: Option<(usize, bool)>,
    /// It is not sorted again as values change, or a row would move from under the pointer.
    order: Vec<usize>,
}

impl Editor {
    pub(super) fn roster(&mut self, ui: &mut Ui) {
        let (lang, stage) = (self.lang, self.checked.stage.clone());
        let entries =
            &stage.monsters.entries[..self.draft.monsters.count("Monsters").min(stage.monsters.entries.len())];
        ui.horizontal(|ui| self.roster_buttons(ui, entries));
        ui.separator();
        if self.checked.sources != self.draft.sources() {
            return;
        }
        if self.roster.order.len() != entries.len() {
            self.sort_roster(entries);
        }
        let headings = ["Id", "Name", "Image"]
            .map(|key| lang.name("label", key))
            .into_iter()
            .chain(STATS.map(|(key, ..)| lang.text(key)));
        let height = (ui.available_height() - 24.0).max(60.0);
        let table = TableBuilder::new(ui)
            .striped(true)
            .sense(egui::Sense::click())
            .max_scroll_height(height)
            .cell_layout(egui::Layout::left_to_right(egui::Align::Center));
        let table = table
            .column(Column::exact(44.0))
            .column(Column::exact(48.0))
            .column(Column::remainder().at_least(110.0).clip(true))
            .column(Column::exact(160.0))
            .columns(Column::exact(74.0), STATS.len());
        table
            .header(26.0, |mut header| {
                header.col(|_| {});
                for (column, heading) in headings.enumerate() {
                    header.col(|ui| {
                        let backwards =
                            self.roster.sorted.filter(|(sorted, _)| *sorted == column).map(|(_, backwards)| backwards);
                        let arrow = backwards.map_or("", |backwards| if backwards { " ↓" } else { " ↑" });
                        if ui.add(Button::new(egui::RichText::new(heading + arrow).strong()).frame(false)).clicked() {
                            self.roster.sorted = Some((column, backwards == Some(false)));
                            self.sort_roster(entries);
                        }
                    });
                }
            })
            .body(|body| {
                body.rows(44.0, entries.len(), |mut row| {
                    let index = self.roster.order[row.index()];
                    let entry = &entries[index];
                    let images = self.images();
                    let mut form = Form {
                        source: &mut self.draft.monsters,
                        path: format!("Monsters/{index}"),
                        within: "Monsters",
                        lang,
                    };
                    let mut is_touched = false;
                    row.set_selected(index == self.entry);
                    row.col(|ui| self.pictures.show(ui, self.pictures.pose(entry.sheet, "idle"), 40.0));
                    row.col(|ui| {
                        ui.add(egui::Label::new(entry.id.to_string()).selectable(false));
                    });
                    row.col(|ui| is_touched |= form.text(ui, "Name", f32::INFINITY).has_focus());
                    row.col(|ui| {
                        let is_named_after =
                            |it: &Choice| it.value == entry.image && [&it.value, &it.name].contains(&&entry.name);
                        let Some(image) = picker::pick(
                            ui,
                            &form.at("Image"),
                            form.source
                                .get(&form.at("Image"))
                                .as_str()
                                .filter(|typed| !entry.is_pictured_as(typed, &self.pictures.content))
                                .unwrap_or(&entry.image),
                            &[&images],
                            Some(&mut self.pictures),
                        ) else {
                            return;
                        };
                        // A name that was only its species' follows the picture.
                        if let Some(Choice { name, .. }) =
                            images.iter().find(|it| it.value == image && images.iter().any(is_named_after))
                        {
                            form.source.set(&form.at("Name"), Value::from(&**name));
                        }
                        form.source.set(&form.at("Image"), Value::from(image));
                        is_touched = true;
                    });
                    let mut stats = entry.stats.as_array().map(f64::from);
                    for (stat, (_, least, most)) in STATS.into_iter().enumerate() {
                        row.col(|ui| {
                            if ui.add(drag(&mut stats[stat], least..=most, 0)).changed() {
                                form.source.set(&form.at("Params"), list(&stats));
                                is_touched = true;
                            }
                        });
                    }
                    if is_touched || row.response().clicked() {
                        self.entry = index;
                    }
                })
            });
    }

    fn roster_buttons(&mut self, ui: &mut Ui, entries: &[Entry]) {
        let lang = self.lang;
        let content = self.content();
        let path = format!("Monsters/{}", self.entry);
        let source = &mut self.draft.monsters;
        let id = entries.iter().map(|entry| entry.id).max().unwrap_or(0) + 1;
        let mut added = None;
        if ui.button(lang.text("editor-add-monster")).clicked() {
            let (species, usual) = (&content.enemies.species, content.enemies.usual_species);
            let [name, image] = [species.title(usual, lang), species.name(usual).to_owned()].map(Value::from);
            added = Some(format!(
                "{{\n  \"Name\": {name},\n  \"Id\": 0,\n  \"Image\": {image},\n  \"Params\": [0, 0, 0, 0, 0],\n  \"Position\": [0, 0]\n}}"
            ));
        }
        if ui.button(lang.text("editor-duplicate")).clicked() {
            added = source.copy(&path);
        }
        if ui.add_enabled(entries.len() > 1, Button::new(lang.text("delete-yes"))).clicked() {
            source.remove(&path);
        }
        if let Some(json) = added {
            source.push("Monsters", &json);
            source.set(&format!("Monsters/{}/Id", entries.len()), id);
            self.entry = entries.len();
        }
        ui.separator();
        let mut form = Form { source, path: String::new(), within: "monsters", lang };
        let count = &self.checked.stage.monsters.count;
        form::grid(ui, "count", |ui| {
            form.span(ui, "NumberOfMonsters", count, 1.0..=content.rules.caps.monsters.into())
        });
    }

    fn sort_roster(&mut self, entries: &[Entry]) {
        self.roster.order = (0..entries.len()).collect();
        let Some((column, backwards)) = self.roster.sorted else { return };

        self.roster.order.sort_by_cached_key(|&index| match column {
            0 => (u64::from(entries[index].id), String::new()),
            1 => (0, entries[index].name.to_lowercase()),
            2 => (0, entries[index].image.to_lowercase()),
            _ => ((entries[index].stats.as_array()[column - 3] * 100.0) as u64, String::new()),
        });
        if backwards {
            self.roster.order.reverse();
        }
    }

    /// The species, then the designer's own sprites.
    pub(super) fn images(&self) -> Vec<Choice> {
        let sheets = &self.pictures.content.vocabulary.sheets;
        let own = self.catalog[Kind::Sheet].iter().filter(|it| it.look.is_some_and(|look| sheets[look.sheet].own));
        self.catalog[Kind::Species].iter().chain(own).cloned().collect()
    }
}
