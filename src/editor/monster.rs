//! The panel for the selected monster: all that the grid has no column for.

use bevy_egui::egui::Ui;
use serde_json::Value;

use super::catalog::{Catalog, Choice, Kind};
use super::form::{self, Form, drag, options_of, pick, typed};
use super::pictures::Pictures;
use super::{Editor, picker};
use crate::content::{Content, DeathEffect, Entry, Place, SpawnWhen, seconds};
use crate::map::Layout;
use crate::text::Lang;

fn options(keys: &[&'static str], lang: Lang) -> Vec<(String, String)> {
    keys.iter().map(|&key| (key.to_owned(), lang.text(key))).collect()
}

impl Editor {
    pub(super) fn monster_panel(&mut self, ui: &mut Ui) {
        let lang = self.lang;
        let content = self.content();
        let stage = self.checked.stage.clone();
        let layout = self.layout();
        let Some(entry) = stage.monsters.entries.get(self.entry) else { return };
        ui.add_space(4.0);
        self.rehearse(ui, self.act_of(entry.clone(), 8.0), super::preview::SMALL, None);
        let free = layout.as_ref().map(|layout| super::tokens::pair(self.free_cell(layout)));
        let mut form = Form {
            source: &mut self.draft.monsters,
            path: format!("Monsters/{}", self.entry),
            within: "Monsters",
            lang,
        };
        form::grid(ui, "monster", |ui| {
            ways(ui, &mut form, &content, (&self.catalog, &mut self.pictures));
            place(ui, &mut form, entry, layout.as_deref(), free);
            timing(ui, &mut form, entry, stage.map.pieces, content.rules.caps.monsters);
            form.row(ui, "DeathEffect", |ui, form, _| {
                let keys = ["editor-corpse", "editor-burst"];
                if let Some(key) =
                    pick(ui, "death", keys[usize::from(entry.death == DeathEffect::Burst)], &options(&keys, lang))
                {
                    form.source.set(&form.at("DeathEffect"), u8::from(key == keys[1]));
                }
            });
            form.flag(ui, "Boss", entry.boss);
            form.flag(ui, "HoldsPost", entry.holds_post);
            form.row(ui, "Group", |ui, form, label| {
                if form.text(ui, "Group", 140.0).labelled_by(label.id).changed()
                    && form.source.get(&form.at("Group")) == ""
                {
                    form.source.remove(&form.at("Group"));
                }
            });
            form.row(ui, "Id", |ui, form, _| {
                let mut id = f64::from(entry.id);
                if ui.add(drag(&mut id, 0.0..=1e9, 0)).changed() {
                    form.source.set(&form.at("Id"), typed(id));
                }
                if ui.button(lang.text("editor-usual-stats")).clicked() {
                    form.source.set(&form.at("Params"), "[0, 0, 0, 0, 0]");
                }
            });
        });
        ui.separator();
        ui.strong(lang.name("label", "Items")).on_hover_text(lang.meaning("Monsters", "Items").unwrap_or_default());
        let path = form.at("Items");
        for (index, &(item, chance)) in entry.items.iter().enumerate() {
            ui.horizontal(|ui| {
                let mut drop = Form { source: form.source, path: format!("{path}/{index}"), within: "Items", lang };
                self.pictures.show(ui, content.items.all[item].look, 24.0);
                let known = drop
                    .source
                    .get(&drop.at("Name"))
                    .as_str()
                    .filter(|name| content.items.all.aliases().iter().all(|(alias, _)| alias != name))
                    .unwrap_or(content.items.all.name(item))
                    .to_owned();
                if let Some(name) = pick(ui, &drop.path, &known, &options_of(&content.items.all, lang)) {
                    drop.source.set(&drop.at("Name"), Value::from(name));
                }
                drop.percent(ui, "Percentage", chance);
                if ui.small_button("×").on_hover_text(lang.text("delete-yes")).clicked() {
                    drop.source.remove(&drop.path);
                }
            });
        }
        if ui.button(lang.text("editor-add-drop")).clicked() {
            form.source.push(
                &path,
                &format!(
                    "{{ \"Name\": {}, \"Percentage\": 0.25 }}",
                    Value::from(content.items.all.name(content.items.potions[0]))
                ),
            );
        }
    }
}

/// How it moves and attacks.
fn ways(ui: &mut Ui, form: &mut Form, content: &Content, (catalog, pictures): (&Catalog, &mut Pictures)) {
    let lang = form.lang;
    let nothing = |key| [Choice::plain("", lang.text(key))];
    form.pictured_choice(
        ui,
        "Behaviour",
        "",
        &[&nothing("editor-as-species"), &catalog[Kind::Behaviour]],
        Some(pictures),
    );
    let traits = super::catalog::choices(&content.rules.elites.traits, lang, |_| None);
    form.pictured_choice(ui, "Elite", "", &[&nothing("editor-nothing"), &traits], None);
    let path = form.at("Pattern");
    let mut names: Vec<String> = (0..form.source.count(&path))
        .filter_map(|index| form.source.get(&format!("{path}/{index}")).as_str().map(str::to_owned))
        .collect();
    // A last, empty box adds one more; choosing the first option takes one away.
    for index in 0..=names.len() {
        let first = match (names.len(), index == names.len()) {
            (0, _) | (1, false) => "editor-as-species",
            (_, true) => "editor-then",
            _ => "editor-leave-out",
        };

        let mut picked = None;
        form.row(ui, if index == 0 { "Pattern" } else { "" }, |ui, _, _| {
            let (id, current) = (format!("{path}{index}"), names.get(index).map_or("", |name| name));
            picked = picker::pick(ui, &id, current, &[&nothing(first), &catalog[Kind::Pattern]], Some(pictures));
        });
        let Some(name) = picked else { continue };
        names.splice(index..(index + 1).min(names.len()), Some(name).filter(|name| !name.is_empty()));
        return if names.is_empty() {
            form.source.remove(&path)
        } else {
            form.source.set(&path, Value::from(names).to_string().replace("\",\"", "\", \""))
        };
    }
}

fn place(ui: &mut Ui, form: &mut Form, entry: &Entry, layout: Option<&Layout>, free: Option<String>) {
    let markers = Layout::BUILT_IN_MARKERS
        .into_iter()
        .chain(layout.iter().flat_map(|layout| &layout.markers).map(|(name, _)| &**name));
    let mut choices = options(&["editor-anywhere", "editor-at-tile"], form.lang);
    choices.extend(markers.map(|name| (name.to_owned(), name.to_owned())));
    form.row(ui, "Position", |ui, form, _| {
        let current = match &entry.place {
            Place::Anywhere => "editor-anywhere",
            Place::Cell(_) => "editor-at-tile",
            Place::Marker(name) => name,
        };
        let Some(picked) = pick(ui, "place", current, &choices) else { return };
        let json = match &*picked {
            "editor-anywhere" => "[0, 0]".to_owned(),
            "editor-at-tile" => free.unwrap_or_else(|| "[5, 5]".to_owned()),
            _ => Value::from(picked).to_string(),
        };
        form.source.set(&form.at("Position"), json);
    });
    if let Place::Cell(cell) = entry.place {
        form.row(ui, "", |ui, form, _| {
            form.numbers(ui, "Position", cell.to_array().map(f64::from), [0.0..=255.0, 0.0..=255.0], None)
        });
    }
}

/// How many there are, when they come, and when they return.
fn timing(ui: &mut Ui, form: &mut Form, entry: &Entry, pieces: u32, cap: u32) {
    let lang = form.lang;
    form.row(ui, "Count", |ui, form, _| {
        let mut in_turn = entry.count.is_none();
        let mut count = f64::from(entry.count.unwrap_or(1));
        let toggled = ui.checkbox(&mut in_turn, lang.text("editor-in-turn")).changed();
        if in_turn && toggled {
            form.source.remove(&form.at("Count"));
        } else if !in_turn && (ui.add(drag(&mut count, 0.0..=cap.into(), 0)).changed() || toggled) {
            form.source.set(&form.at("Count"), typed(count));
        }
    });
    form.row(ui, "RegenTime", |ui, form, _| {
        let mut never = entry.regen.is_none();
        let mut time = entry.regen.map_or(5.0, |ticks| f64::from(seconds(ticks)));
        if ui.checkbox(&mut never, lang.text("editor-never")).changed()
            | (!never && ui.add(drag(&mut time, 0.0..=3600.0, 1)).changed())
        {
            form.source.set(&form.at("RegenTime"), if never { "\"never\"".to_owned() } else { typed(time) });
        }
    });
    form.row(ui, "SpawnWhen", |ui, form, _| {
        let keys = ["editor-at-start", "editor-after-time", "editor-after-pieces", "editor-by-rule"];
        let (kind, mut amount) = match entry.when {
            SpawnWhen::Start => (0, 0.0),
            SpawnWhen::Time(ticks) => (1, f64::from(seconds(ticks))),
            SpawnWhen::Pieces(count) => (2, f64::from(count)),
            SpawnWhen::Rule => (3, 0.0),
        };
        let picked = pick(ui, "when", keys[kind], &options(&keys, lang))
            .and_then(|picked| keys.iter().position(|key| *key == picked));
        let is_changed = matches!(kind, 1 | 2)
            && ui
                .add(if kind == 1 {
                    drag(&mut amount, 0.1..=600.0, 1)
                } else {
                    drag(&mut amount, 1.0..=pieces.max(1).into(), 0)
                })
                .changed();
        match picked.map(|kind| (kind, [0.0, 10.0, 1.0, 0.0][kind])).or(is_changed.then_some((kind, amount))) {
            Some((0, _)) => form.source.remove(&form.at("SpawnWhen")),
            Some((3, _)) => form.source.set(&form.at("SpawnWhen"), "\"rule\""),
            Some((kind, amount)) => form.source.set(
                &form.at("SpawnWhen"),
                format!("{{ \"{}\": {} }}", if kind == 1 { "Time" } else { "Pieces" }, typed(amount)),
            ),
            None => {}
        }
    });
}
