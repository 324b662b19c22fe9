//! The panel beside the map: the stage's settings, its layouts, and the selected one's size, generator and markers.

use bevy::math::IVec2;
use bevy_egui::egui::{self, Button, DragValue, Ui};
use serde_json::Value;

use super::catalog::{Choice, Kind};
use super::drawing::{LAYERS, USUAL_GENERATOR};
use super::form::{self, Form, drag, options_of};
use super::tokens::pair;
use super::{Drawing, Editor};
use crate::content::reader::fold;
use crate::content::{Plan, seconds};
use crate::map::{Generator, Layout};

impl Editor {
    pub(super) fn stage_panel(&mut self, ui: &mut Ui) {
        let lang = self.lang;
        let content = self.content();
        let stage = self.checked.stage.clone();
        let (map, mut form) =
            (&stage.map, Form { source: &mut self.draft.map, path: String::new(), within: "map", lang });
        ui.add_space(4.0);
        form::grid(ui, "stage", |ui| {
            form.row(ui, "Name", |ui, form, _| _ = form.text(ui, "Name", 170.0));
            form.choice(
                ui,
                "Theme",
                &map.theme,
                &content
                    .vocabulary
                    .themes()
                    .map(|theme| (theme.to_owned(), lang.name("theme", theme)))
                    .collect::<Vec<_>>(),
            );
            form.number(ui, "Clock", seconds(map.clock).into(), 1.0..=600.0, 1);
            form.number(ui, "Pieces", map.pieces.into(), f64::from(u8::from(map.has_boss))..=9.0, 0);
            form.span(ui, "Chests", &map.chests, 0.0..=12.0);
            let (usual, none) = (
                content.enemies.species.name(content.enemies.usual_boss),
                [Choice::plain("none", lang.text("boss-none"))],
            );
            form.pictured_choice(ui, "Boss", usual, &[&none, &self.catalog[Kind::Species]], Some(&mut self.pictures));
            let tunes =
                options_of(&content.vocabulary.sounds, lang).into_iter().filter(|(name, _)| name.starts_with("music_"));
            let tunes = Vec::from_iter([(String::new(), lang.text("editor-usual-look"))].into_iter().chain(tunes));
            form.number(ui, "BossTime", map.boss_seconds.into(), 0.0..=10.0, 1);
            form.chance(ui, "GoldChance", map.gold_chance);
            form.chance(ui, "TimeItemChance", map.time_chance);
            form.choice(ui, "Music", "", &tunes);
        });
        // Closed at first, so that the layouts are in view in a small window.
        egui::CollapsingHeader::new(lang.text("editor-race")).show_unindented(ui, |ui| {
            form::grid(ui, "race", |ui| {
                form.number(ui, "BossHealth", map.boss_health.into(), 0.1..=10.0, 2);
                form.number(ui, "BossAttack", map.boss_attack.into(), 0.1..=10.0, 2);
                form.number(ui, "CarrierHealth", map.carrier_health.unwrap_or(0.0).into(), 0.0..=20.0, 1);
                form.chance(ui, "AmbushChance", map.ambush_chance);
                form.span(ui, "Bargains", &map.bargains, 0.0..=3.0);
                form.number(ui, "BargainPrices", map.bargain_prices.into(), 0.1..=10.0, 2);
                form.number(ui, "Gravity", map.gravity.into(), 0.25..=1.0, 2);
                form.chance(ui, "Darkness", map.darkness.into());
                form.number(ui, "ThiefAfter", seconds(map.thief_after.unwrap_or(0)).into(), 0.0..=600.0, 0);
            });
        });
        ui.separator();
        self.layout_list(ui);
        self.check();
        if self.linked_file().is_some() {
            self.linked_form(ui);
            return self.layout().into_iter().for_each(|layout| self.rules_panel(ui, &layout));
        }
        let Some(layout) = self.layout() else { return };
        match &self.checked.stage.clone().map.plans[self.plan] {
            Plan::Generated(generator) => self.generator_form(ui, generator, &layout),
            Plan::Joined(joiner) => self.generator_form(ui, &joiner.generator, &layout),
            Plan::Assembled(_) => {
                form::grid(ui, "assembler", |ui| self.seed_row(ui));
                ui.label(lang.text("editor-assembled"));
            }
            Plan::Drawn { .. } => self.drawn_form(ui, &layout),
        }
        self.marker_list(ui, &layout);
        if self.is_drawn() {
            self.things_panel(ui, &layout);
            self.rules_panel(ui, &layout);
            self.sky_panel(ui, &layout);
        }
    }

    fn layout_list(&mut self, ui: &mut Ui) {
        let lang = self.lang;
        let path = self.plan_path();
        let count = self.checked.stage.map.plans.len();
        if self.draft.map.get("Layouts").is_null() {
            if ui.button(lang.text("editor-own-layout")).clicked() {
                self.draft.map.push("Layouts", USUAL_GENERATOR);
            }
            return;
        }
        ui.horizontal_wrapped(|ui| {
            ui.strong(lang.name("label", "Layouts"));
            for plan in 0..count {
                if ui.selectable_value(&mut self.plan, plan, (plan + 1).to_string()).clicked() {
                    (self.view, self.thing) = Default::default();
                }
            }
        });
        ui.horizontal_wrapped(|ui| {
            let mut added = None;
            if ui.button(lang.text("editor-add-drawn")).clicked() {
                added = Some(drawn_json(&Drawing::room(IVec2::new(32, 22)), 1, &[]));
            }
            if ui.button(lang.text("editor-add-generated")).clicked() {
                added = Some(USUAL_GENERATOR.to_owned());
            }
            ui.end_row();
            if ui.button(lang.text("editor-duplicate")).clicked() {
                added = self.draft.map.copy(&path);
            }
            if ui.add_enabled(count > 1, Button::new(lang.text("delete-yes"))).clicked() {
                self.draft.map.remove(&path);
            }
            if let Some(json) = added {
                self.draft.map.push("Layouts", &json);
                (self.plan, self.view) = (count, Default::default());
            }
        });
    }

    fn linked_form(&mut self, ui: &mut Ui) {
        let (path, lang) = (self.plan_path(), self.lang);
        let wants_theme_art = self.draft.map.get(&format!("{path}/ThemeArt")) == true;
        let mut form = Form { source: &mut self.draft.map, path, within: "Layouts", lang };
        form::grid(ui, "linked", |ui| {
            for key in ["File", "Level", "WallLayer"] {
                form.row(ui, key, |ui, form, label| {
                    let is_changed = form.text(ui, key, 170.0).labelled_by(label.id).changed();
                    if is_changed && key != "File" && form.source.get(&form.at(key)) == "" {
                        form.source.remove(&form.at(key));
                    }
                });
            }
            form.flag(ui, "ThemeArt", wants_theme_art);
        });
    }

    fn seed_row(&mut self, ui: &mut Ui) {
        let label = ui.label(self.lang.text("gate-seed"));
        ui.horizontal(|ui| {
            ui.add(DragValue::new(&mut self.seed).range(0..=999_999).speed(0.1)).labelled_by(label.id);
            if ui.button(self.lang.text("editor-next-seed")).clicked() {
                self.seed += 1;
            }
        });
        ui.end_row();
    }

    fn generator_form(&mut self, ui: &mut Ui, generator: &Generator, layout: &Layout) {
        let (lang, path) = (self.lang, self.plan_path());
        form::grid(ui, "generator", |ui| {
            self.seed_row(ui);
            if self.draft.map.get("Layouts").is_null() {
                return;
            }
            let mut form =
                Form { source: &mut self.draft.map, path: format!("{path}/Generate"), within: "Generate", lang };
            form.row(ui, "Size", |ui, form, _| {
                form.numbers(
                    ui,
                    "Size",
                    generator.size.to_array().map(f64::from),
                    Generator::SMALLEST.to_array().map(|least| f64::from(least)..=256.0),
                    Some("×"),
                )
            });
            for (key, usual, range) in [
                ("Rooms", generator.rooms, 2.0..=24.0),
                ("Pillars", generator.pillars, 0.0..=200.0),
                ("Props", generator.props, 0.0..=100.0),
                ("Patches", generator.patches, 0.0..=200.0),
            ] {
                form.number(ui, key, usual.into(), range, 0);
            }
        });
        if ui
            .add_enabled(
                !self.draft.map.get(&path).is_null() && layout.fittings.is_empty(),
                Button::new(lang.text("editor-freeze")),
            )
            .clicked()
        {
            let json = drawn_json(&Drawing::of(layout, &self.draft.map, &path), LAYERS.len(), &layout.markers);
            self.draft.map.set(&path, json);
        }
    }

    fn drawn_form(&mut self, ui: &mut Ui, layout: &Layout) {
        form::grid(ui, "drawn", |ui| {
            self.seed_row(ui);
            ui.label(self.lang.name("label", "Size"));
            // It is applied when the drag or the typing ends, so that passing through a small size cuts nothing off.
            let id = ui.id().with(("size", self.draft.number, self.plan));
            let now = layout.walls.size().to_array().map(f64::from);
            let mut size = ui.data(|data| data.get_temp(id)).unwrap_or(now);
            let fields = ui.horizontal(|ui| size.each_mut().map(|side| ui.add(drag(side, 5.0..=256.0, 0)))).inner;
            if fields.iter().any(|field| field.dragged() || field.has_focus()) {
                ui.data_mut(|data| data.insert_temp(id, size));
            } else {
                ui.data_mut(|data| data.remove::<[f64; 2]>(id));
                if size != now {
                    self.redraw(layout, |drawing| {
                        *drawing = drawing.resized(IVec2::from(size.map(|side| side as i32)))
                    });
                }
            }
            ui.end_row();
        });
    }

    fn marker_list(&mut self, ui: &mut Ui, layout: &Layout) {
        let (lang, is_drawn) = (self.lang, self.is_drawn());
        let path = self.plan_path() + if is_drawn { "/Markers" } else { "/Generate/Markers" };
        ui.separator();
        ui.strong(lang.name("label", "Markers")).on_hover_text(lang.meaning("Layouts", "Markers").unwrap_or_default());
        for (index, (name, cell)) in layout.markers.iter().enumerate() {
            ui.horizontal(|ui| {
                ui.label(format!("{name}  {}", pair(*cell)));
                if !name.is_empty()
                    && !name.contains('/')
                    && ui.small_button("×").on_hover_text(lang.text("delete-yes")).clicked()
                {
                    self.draft
                        .map
                        .remove(&format!("{path}/{}", if is_drawn { name.clone() } else { index.to_string() }));
                }
            });
        }
        ui.horizontal(|ui| {
            let field = ui.add(
                egui::TextEdit::singleline(&mut self.new_marker)
                    .char_limit(40)
                    .desired_width(150.0)
                    .hint_text(lang.text("editor-marker-name")),
            );
            let name = fold(&self.new_marker).replace('/', "-");
            let is_new = name.contains(char::is_alphabetic) && layout.marker(&name).is_none();
            let is_entered = is_new && field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
            if ui.add_enabled(is_new, Button::new(lang.text("editor-add-marker"))).clicked() || is_entered {
                let cell = pair(self.free_cell(layout));
                if !is_drawn {
                    self.draft.map.push(&path, &Value::from(name).to_string());
                } else if self.draft.map.get(&path).is_object() {
                    self.draft.map.set(&format!("{path}/{name}"), cell);
                } else {
                    self.draft.map.set(&path, format!("{{ {}: {cell} }}", Value::from(name)));
                }
                self.new_marker.clear();
            }
        });
    }
}

/// A drawn layout with the first so many of its layers.
fn drawn_json(drawing: &Drawing, layers: usize, markers: &[(String, IVec2)]) -> String {
    let mut keys: Vec<String> =
        (0..layers).map(|layer| format!("\"{}\": {}", LAYERS[layer], drawing.json(layer))).collect();
    let markers: Vec<String> =
        markers.iter().map(|(name, cell)| format!("{}: {}", Value::from(&**name), pair(*cell))).collect();
    keys.extend((!markers.is_empty()).then(|| format!("\"Markers\": {{ {} }}", markers.join(", "))));
    format!("{{\n  {}\n}}", keys.join(",\n").replace('\n', "\n  "))
}
