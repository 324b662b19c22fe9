//! Placing a layout's things, and editing the one that is selected.

use bevy::math::{IRect, IVec2, Vec2};
use bevy_egui::egui::{Align, Button, CollapsingHeader, Color32, Painter, Stroke, Ui};
use serde_json::Value;

use super::Editor;
use super::canvas::{GOLD, Lens};
use super::form::{self, Form, options_of};
use super::tokens::{Placed, Token, pair};
use crate::content::{Condition, Content, Detail, Look, Offer, StageAction, Thing, ThingKind, seconds};
use crate::map::{Layout, cells_of, centre_of, shifted};
use crate::text::Lang;

const WIRE: Color32 = Color32::from_rgb(0x7d, 0xff, 0xa8);

fn plain_options(kind: &str, values: &[&str], lang: Lang) -> Vec<(String, String)> {
    values.iter().map(|&value| (value.to_owned(), lang.name(kind, value))).collect()
}

/// What a new one has besides its kind, id and place.
fn first_keys(kind: ThingKind, cell: IVec2, layout: &Layout, content: &Content, lang: Lang) -> String {
    match kind {
        ThingKind::Gate | ThingKind::Lock => r#", "Size": [1, 1]"#.to_owned(),
        ThingKind::Spikes | ThingKind::Zone => r#", "Size": [2, 2]"#.to_owned(),
        ThingKind::Conveyor => r#", "Size": [3, 1], "Direction": "Right""#.to_owned(),
        ThingKind::Teleporter => {
            let others = layout
                .walls
                .cells()
                .filter(|&other| layout.is_firm(other) && !layout.fittings.is_taken(other) && other != cell);
            format!(
                r#", "To": {}"#,
                pair(others.min_by_key(|other| other.distance_squared(cell + IVec2::X * 4)).unwrap_or(cell))
            )
        }
        ThingKind::Sign => format!(r#", "Text": {}"#, Value::from(lang.text("editor-new-text"))),
        ThingKind::Turret => format!(r#", "Pattern": {}"#, Value::from(content.patterns.name(Default::default()))),
        ThingKind::Bargain => r#", "Heals": 0.5"#.to_owned(),
        _ => String::new(),
    }
}

impl Editor {
    /// Those of the layout on show, as the reader understood them, each with how far its room has been moved.
    pub(super) fn things_in(&self, layout: &Layout) -> Vec<(Thing, IVec2)> {
        let all = &self.checked.stage.map.mechanisms.things;
        let sets = layout.fittings.sets.iter();
        sets.flat_map(|set| all[set.things.clone()].iter().map(|thing| (thing.clone(), set.offset))).collect()
    }

    fn look_of(&self, kind: ThingKind, own: Look) -> Look {
        match kind {
            ThingKind::Chest => self.pictures.look("Chest", "idle"),
            ThingKind::Bargain => self.pictures.look("Bargains", "altar"),
            _ => own,
        }
    }

    pub(super) fn thing_tokens(&self, layout: &Layout) -> Vec<Placed> {
        let mut tokens = Vec::new();
        for (index, (thing, offset)) in self.things_in(layout).into_iter().enumerate() {
            for (key, area) in ["Position", "To"].into_iter().zip(thing.areas()) {
                let (look, name) = (self.look_of(thing.kind, thing.tuning.look), thing.id.clone().unwrap_or_default());
                tokens.push(Placed { token: Token::Thing(index, key), cell: area.min + offset, look, size: 1.5, name });
            }
        }
        tokens
    }

    /// Each thing's area, and a line from whatever works it.
    pub(super) fn draw_things(&mut self, painter: &Painter, lens: Lens, layout: &Layout) {
        let (stage, content) = (self.checked.stage.clone(), self.content());
        let mechanisms = &stage.map.mechanisms;
        for (index, (thing, offset)) in self.things_in(layout).into_iter().enumerate() {
            let area = shifted(thing.area, offset);
            let way = if let Detail::Conveyor(way) = thing.detail { way } else { Vec2::X };
            // A gate that begins open is faint, and so is a machine that begins at rest.
            let is_faint = thing.kind.can_shut() && thing.is_open == (thing.kind == ThingKind::Gate);
            let (look, tint) = (
                self.look_of(thing.kind, thing.tuning.look),
                Color32::from_white_alpha(if is_faint { 110 } else { 255 }),
            );
            let cells = Vec::from_iter(thing.areas().flat_map(|area| cells_of(shifted(area, offset))));
            for cell in cells.into_iter().take(if thing.kind == ThingKind::Zone { 1 } else { usize::MAX }).rev() {
                self.pictures.stand(painter, look, (lens.on_screen(centre_of(cell)), lens.zoom), way, tint);
            }
            if Some(index) == self.thing || area.size() != IVec2::ONE {
                lens.outline(
                    painter,
                    area,
                    if Some(index) == self.thing { GOLD } else { Color32::from_white_alpha(70) },
                );
            }
        }
        for set in &layout.fittings.sets {
            let middle = |area: IRect| lens.area(shifted(area, set.offset)).center();
            let of = |thing: usize| mechanisms.things.get(thing).map(|thing| middle(thing.area));
            let mut wires = Vec::new();
            for thing in &mechanisms.things[set.things.clone()] {
                match thing.detail {
                    Detail::Lock(key) => wires.extend(of(key).map(|key| (key, middle(thing.area), GOLD))),
                    Detail::Teleporter(end) => wires.push((
                        middle(thing.area),
                        lens.on_screen(centre_of(end + set.offset)),
                        Color32::LIGHT_BLUE,
                    )),
                    _ => {}
                }
            }
            for rule in &mechanisms.rules[set.rules.clone()] {
                let causes =
                    rule.when.iter().filter_map(|it| if let Condition::Thing(thing) = it { of(*thing) } else { None });
                for action in mechanisms.stage_actions(rule.then, &content) {
                    let (to, opens) = match action {
                        StageAction::Work { thing, opens, .. } => (of(thing), opens),
                        StageAction::Exit { opens } => (Some(lens.on_screen(centre_of(layout.exit))), opens),
                        _ => continue,
                    };
                    wires.extend(
                        causes
                            .clone()
                            .filter_map(|from| Some((from, to?, if opens { WIRE } else { Color32::LIGHT_RED }))),
                    );
                }
            }
            for (from, to, colour) in wires {
                painter.line_segment([from, to], Stroke::new(2.0, colour));
                painter.circle_filled(to, 4.0, colour);
            }
        }
    }

    /// Its id. One that has none is given one.
    pub(super) fn name_thing(&mut self, index: usize, kind: ThingKind) -> String {
        let path = format!("{}/Things/{index}/Id", self.plan_path());
        let known = self.draft.map.get(&path).as_str().map(str::to_owned);
        known.unwrap_or_else(|| {
            let id = self.free_id(kind);
            self.draft.map.set(&path, Value::from(&*id));
            id
        })
    }

    fn free_id(&self, kind: ThingKind) -> String {
        let (list, source) = (format!("{}/Things", self.plan_path()), &self.draft.map);
        let taken = Vec::from_iter(
            (0..source.count(&list)).filter_map(|index| source.get(&format!("{list}/{index}/Id")).as_str()),
        );
        let mut ids = (1..=taken.len() + 1).map(|number| format!("{}{number}", kind.name().to_lowercase()));
        ids.find(|id| !taken.iter().any(|other| other.eq_ignore_ascii_case(id))).unwrap_or_default()
    }

    pub(super) fn thing_menu(&mut self, ui: &mut Ui, layout: &Layout) {
        let (lang, content, list) = (self.lang, self.content(), format!("{}/Things", self.plan_path()));
        ui.menu_button(lang.text("editor-add-thing"), |ui| {
            for &(name, kind) in ThingKind::NAMES {
                let look = self.look_of(kind, content.rules.things[kind as usize].look);
                let button =
                    Button::image_and_text(self.pictures.image(ui.ctx(), look, 18.0), lang.name("thing", name));
                if ui.add(button).on_hover_text(lang.name("about-thing", name)).clicked() {
                    let (id, cell) = (self.free_id(kind), self.free_cell(layout));
                    let more = first_keys(kind, cell, layout, &content, lang);
                    (self.thing, self.reveals_thing) = (Some(self.draft.map.count(&list)), true);
                    self.draft.map.push(
                        &list,
                        &format!(r#"{{ "Kind": "{name}", "Id": "{id}", "Position": {}{more} }}"#, pair(cell)),
                    );
                    self.tools.pick_move();
                }
            }
        });
    }

    pub(super) fn things_panel(&mut self, ui: &mut Ui, layout: &Layout) {
        let (lang, content, things) = (self.lang, self.content(), self.things_in(layout));
        let list = format!("{}/Things", self.plan_path());
        ui.separator();
        let reveals = std::mem::take(&mut self.reveals_thing);
        let header = CollapsingHeader::new(lang.name("label", "Things")).default_open(!things.is_empty());
        header.open(reveals.then_some(true)).show_unindented(ui, |ui| {
            let Some((index, (thing, _))) = self.thing.and_then(|index| Some((index, things.get(index)?))) else {
                ui.weak(lang.text("editor-pick-thing"));
                return;
            };
            let heading = ui.horizontal(|ui| {
                self.pictures.show(ui, self.look_of(thing.kind, thing.tuning.look), 24.0);
                ui.strong(lang.name("thing", thing.kind.name()))
                    .on_hover_text(lang.name("about-thing", thing.kind.name()));
                ui.button(lang.text("editor-remove-thing")).clicked()
            });
            if reveals {
                heading.response.scroll_to_me(Some(Align::Min));
            }
            if heading.inner {
                self.thing = None;
                return self.draft.map.remove(&format!("{list}/{index}"));
            }
            let keys = Vec::from_iter(
                things.iter().filter(|(it, _)| it.kind == ThingKind::Key).filter_map(|(it, _)| it.id.as_deref()),
            );
            let mut form =
                Form { source: &mut self.draft.map, path: format!("{list}/{index}"), within: "Things", lang };
            form::grid(ui, "thing", |ui| {
                common_rows(ui, &mut form, thing);
                own_rows(ui, &mut form, thing, &keys, &content);
            });
        });
    }
}

fn common_rows(ui: &mut Ui, form: &mut Form, thing: &Thing) {
    form.row(ui, "Id", |ui, form, label| _ = form.text(ui, "Id", 140.0).labelled_by(label.id));
    if thing.kind.has_size() {
        let size = thing.area.size().to_array().map(f64::from);
        form.row(ui, "Size", |ui, form, _| form.numbers(ui, "Size", size, [1.0..=64.0, 1.0..=64.0], Some("×")));
    }
    if thing.kind.can_shut() {
        form.flag(ui, "Open", thing.is_open);
    }
    for &(key, least, most) in thing.kind.tuning_keys() {
        form.number(
            ui,
            key,
            thing.tuning.typed(key).into(),
            least.into()..=most.into(),
            if key == "Hits" { 0 } else { 1 },
        );
    }
}

fn own_rows(ui: &mut Ui, form: &mut Form, thing: &Thing, keys: &[&str], content: &Content) {
    let lang = form.lang;
    let directions = plain_options("direction", &ThingKind::DIRECTIONS.map(|(name, _)| name), lang);
    let or_none = |key, options: Vec<(String, String)>| [vec![(String::new(), lang.text(key))], options].concat();
    let weapons = || or_none("editor-nothing", options_of(&content.weapons.all, lang));
    match thing.kind {
        ThingKind::Switch => form.choice(ui, "By", "Step", &plain_options("switch-by", &["Step", "Shot"], lang)),
        ThingKind::Lock => form.choice(
            ui,
            "Key",
            keys.first().unwrap_or(&""),
            &Vec::from_iter(keys.iter().map(|&id| (id.to_owned(), id.to_owned()))),
        ),
        ThingKind::Turret => {
            form.choice(ui, "Pattern", content.patterns.name(Default::default()), &options_of(&content.patterns, lang));
            form.choice(ui, "Direction", "", &or_none("editor-at-player", directions));
        }
        ThingKind::Conveyor => form.choice(ui, "Direction", "Right", &directions),
        ThingKind::Sign => {
            form.row(ui, "Text", |ui, form, label| _ = form.text(ui, "Text", 190.0).labelled_by(label.id))
        }
        ThingKind::Cog => form.flag(ui, "Clockwise", matches!(thing.detail, Detail::Cog(..0.0))),
        ThingKind::Prop => form.flag(ui, "Solid", thing.is_solid(false)),
        ThingKind::Chest => {
            form.choices(ui, "Items", &options_of(&content.items.all, lang));
            form.flag(ui, "Piece", matches!(thing.detail, Detail::Chest { has_piece: true, .. }));
            form.choice(ui, "Weapon", "", &weapons());
        }
        ThingKind::Bargain => {
            let before = form.source.clone();
            form.choice(ui, "Boon", "", &or_none("editor-nothing", options_of(&content.level_up.boons, lang)));
            form.choice(ui, "Weapon", "", &weapons());
            form.choice(ui, "Stall", "", &or_none("editor-nothing", options_of(&content.rules.stalls, lang)));
            form.chance(
                ui,
                "Heals",
                if let Detail::Bargain(Offer::Health(share), _) = thing.detail { share.into() } else { 0.0 },
            );
            // It sells one thing, so the one just chosen takes the place of the others.
            let paths = ["Boon", "Weapon", "Stall", "Heals"].map(|key| form.at(key));
            if let Some(chosen) = paths.iter().find(|path| form.source.get(path) != before.get(path)) {
                paths.iter().filter(|path| *path != chosen).for_each(|path| form.source.remove(path));
            }
            let price = if let Detail::Bargain(_, price) = thing.detail { price } else { 0 };
            form.number(ui, "Price", seconds(price).into(), 0.0..=60.0, 1);
        }
        _ => {}
    }
    if thing.kind.has_look() {
        let sheets = &content.vocabulary.sheets;
        let is_offered = |&sheet: &_| {
            sheets[sheet].own || sheets.name(sheet).ends_with("Things") || sheets.name(sheet).ends_with("Props")
        };
        let rows =
            |sheet| sheets[sheet].animations.iter().map(move |row| format!("{}/{}", sheets.name(sheet), row.name));
        let looks = sheets.ids().filter(is_offered).flat_map(rows).map(|look| (look.clone(), look));
        form.choice(ui, "Look", "", &or_none("editor-usual-look", looks.collect()));
    }
}
