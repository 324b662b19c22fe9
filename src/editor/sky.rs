//! Editing what a layout has in the sky: stars, hazards, ferries and patrols.

use bevy::math::IRect;
use bevy_egui::egui::{CollapsingHeader, Color32, Painter, Stroke, Ui};

use super::Editor;
use super::canvas::Lens;
use super::form::{self, Form};
use super::tokens::{Placed, Token, pair};
use crate::content::{Sky, seconds};
use crate::map::{HazardKind, Layout, centre_of};
use crate::text::{Lang, Phrase};

const KINDS: [(HazardKind, &str, &str); 3] = [
    (HazardKind::Planet, "Planet", "planet"),
    (HazardKind::Satellite, "Satellite", "satellite"),
    (HazardKind::BlackHole, "BlackHole", "black_hole"),
];

fn numbered(key: &'static str, index: usize, lang: Lang) -> String {
    lang.say(&Phrase::new(key).with("number", index + 1))
}

/// Where each ferry, hazard and patrol goes, or how far it pulls.
pub fn draw_routes(painter: &Painter, lens: Lens, layout: &Layout, sky: &Sky) {
    for hazard in &layout.hazards {
        let (centre, danger) = (lens.on_screen(centre_of(hazard.cell)), Color32::from_rgb(0xff, 0x4a, 0xd0));
        match hazard.kind {
            HazardKind::Satellite => {
                _ = painter.circle_stroke(
                    centre,
                    sky.hazards.orbit_radius * lens.zoom,
                    (2.0, danger.gamma_multiply(0.7)),
                )
            }
            HazardKind::BlackHole => {
                painter.circle(
                    centre,
                    sky.hazards.pull_radius * lens.zoom,
                    danger.gamma_multiply(0.08),
                    (1.0, danger.gamma_multiply(0.5)),
                );
            }
            _ => _ = painter.circle_stroke(centre, lens.zoom, (1.0, danger.gamma_multiply(0.7))),
        }
    }
    for ferry in &layout.ferries {
        let areas = ferry.ends.map(|end| IRect::from_corners(end, end + ferry.size));
        areas.into_iter().for_each(|area| lens.outline(painter, area, Color32::LIGHT_BLUE));
        painter.line_segment(areas.map(|area| lens.area(area).center()), Stroke::new(1.0, Color32::LIGHT_BLUE));
    }
    for path in &layout.paths {
        painter.line(
            path.iter().chain(path.first()).map(|&cell| lens.on_screen(centre_of(cell))).collect(),
            Stroke::new(1.0, Color32::from_rgb(0xa5, 0x5b, 0xd0)),
        );
    }
}

impl Editor {
    pub(super) fn sky_tokens(&self, layout: &Layout) -> Vec<Placed> {
        let lang = self.lang;
        let mut tokens = Vec::new();
        let mut put = |path: String, cell, (sheet, row), size, name| {
            tokens.push(Placed { token: Token::Point(path), cell, look: self.pictures.look(sheet, row), size, name })
        };
        for (index, ferry) in layout.ferries.iter().enumerate() {
            for (key, end) in ["Position", "To"].into_iter().zip(ferry.ends) {
                put(format!("Ferries/{index}/{key}"), end, ("Footing", "ferry"), 1.0, String::new());
            }
        }
        for (index, path) in layout.paths.iter().enumerate() {
            for (point, &cell) in path.iter().enumerate() {
                put(format!("Paths/{index}/{point}"), cell, ("Gallery", "walk"), 0.8, String::new());
            }
        }
        for (index, hazard) in layout.hazards.iter().enumerate() {
            let row = KINDS.into_iter().find(|(kind, ..)| *kind == hazard.kind).map_or("", |(.., row)| row);
            put(
                format!("Hazards/{index}/Position"),
                hazard.cell,
                ("Hazards", row),
                3.0,
                if hazard.hard { lang.text("dungeon-hard") } else { String::new() },
            );
        }
        for (index, &star) in layout.stars.iter().enumerate() {
            put(format!("Stars/{index}"), star, ("Stars", "drawn"), 2.0, (index + 1).to_string());
        }
        tokens
    }

    pub(super) fn sky_panel(&mut self, ui: &mut Ui, layout: &Layout) {
        let lang = self.lang;
        let stage = self.checked.stage.clone();
        let path = self.plan_path();
        let free = self.free_cell(layout);
        ui.separator();
        CollapsingHeader::new(lang.text("editor-sky")).default_open(!layout.stars.is_empty()).show_unindented(
            ui,
            |ui| {
                let (map, mut form) =
                    (&stage.map, Form { source: &mut self.draft.map, path: String::new(), within: "map", lang });
                form::grid(ui, "sky", |ui| {
                    form.flag(ui, "StarsInOrder", map.stars_in_order);
                    form.number(ui, "TwoStrokesFrom", map.two_strokes_from.into(), 1.0..=99.0, 0);
                    for (key, count) in ["Comets", "HardComets"].into_iter().zip(map.comets) {
                        form.number(ui, key, count.into(), 0.0..=12.0, 0);
                    }
                });
                let (here, near) = (pair(free), pair((free + 3).min(layout.walls.size() - 1)));
                let additions = [
                    ("editor-add-star", "Stars", here.clone()),
                    ("editor-add-hazard", "Hazards", format!(r#"{{ "Kind": "Planet", "Position": {here} }}"#)),
                    (
                        "editor-add-ferry",
                        "Ferries",
                        format!(r#"{{ "Position": {here}, "Size": [3, 3], "To": {near}, "Seconds": 3 }}"#),
                    ),
                    ("editor-add-path", "Paths", format!("[{here}, {near}]")),
                ];
                ui.horizontal_wrapped(|ui| {
                    for (name, key, json) in additions {
                        if ui.button(lang.text(name)).clicked() {
                            form.source.push(&format!("{path}/{key}"), &json);
                        }
                    }
                });

                let mut entry = |ui: &mut Ui, key: &'static str, index: usize, fill: &dyn Fn(&mut Ui, &mut Form)| {
                    ui.horizontal(|ui| {
                        let mut form =
                            Form { source: form.source, path: format!("{path}/{key}/{index}"), within: key, lang };
                        if ui.small_button("×").on_hover_text(lang.text("delete-yes")).clicked() {
                            form.source.remove(&form.path)
                        } else {
                            fill(ui, &mut form)
                        }
                    });
                };
                for (index, &star) in layout.stars.iter().enumerate() {
                    entry(ui, "Stars", index, &|ui, _| {
                        _ = ui.label(format!("{}  {}", numbered("editor-star", index, lang), pair(star)))
                    });
                }
                for (index, hazard) in layout.hazards.iter().enumerate() {
                    entry(ui, "Hazards", index, &|ui, form| {
                        let kinds = KINDS.map(|(_, id, _)| (id.to_owned(), lang.name("hazard", id)));
                        let mut hard = hazard.hard;
                        if let Some(kind) = form::pick(
                            ui,
                            &form.path,
                            form.source.get(&form.at("Kind")).as_str().unwrap_or_default(),
                            &kinds,
                        ) {
                            form.source.set(&form.at("Kind"), format!("{kind:?}"));
                        }
                        if ui.checkbox(&mut hard, lang.text("dungeon-hard")).changed() {
                            form.source.set(&form.at("Hard"), hard);
                        }
                        ui.weak(pair(hazard.cell));
                    });
                }
                for (index, ferry) in layout.ferries.iter().enumerate() {
                    entry(ui, "Ferries", index, &|ui, form| {
                        let mut time = f64::from(seconds(ferry.ticks_each_way));
                        ui.label(numbered("editor-ferry", index, lang));
                        form.numbers(
                            ui,
                            "Size",
                            ferry.size.to_array().map(f64::from),
                            [2.0..=8.0, 2.0..=8.0],
                            Some("×"),
                        );
                        if ui.add(form::drag(&mut time, 0.5..=60.0, 1).suffix(" s")).changed() {
                            form.source.set(&form.at("Seconds"), form::typed(time));
                        }
                    });
                }
                for (index, points) in layout.paths.iter().enumerate() {
                    entry(ui, "Paths", index, &|ui, form| {
                        ui.label(numbered("editor-path", index, lang));
                        if ui.button(lang.text("editor-add-point")).clicked() {
                            form.source.push(&form.path, &here);
                        }
                        if points.len() > 1 && ui.button(lang.text("editor-drop-point")).clicked() {
                            form.source.remove(&form.at(&(points.len() - 1).to_string()));
                        }
                    });
                }
            },
        );
    }
}
