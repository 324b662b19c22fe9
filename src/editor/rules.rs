//! A layout's rules as a form, and making one by drawing a line between two things.

use bevy_egui::egui::{CollapsingHeader, Frame, Ui};
use serde_json::{Value, json};

use super::Editor;
use super::form::{self, Form};
use super::tokens::Token;
use crate::content::{Condition, Thing, ThingKind};
use crate::map::Layout;
use crate::text::Phrase;

/// The keys of `When` that take a number: its first value, its least and most, and its decimals.
const MEASURES: [(&str, f64, f64, f64, usize); 4] = [
    ("Time", 20.0, 0.0, 600.0, 1),
    ("ClockBelow", 5.0, 0.5, 600.0, 1),
    ("Pieces", 1.0, 1.0, 9.0, 0),
    ("Phase", 2.0, 1.0, 9.0, 0),
];
/// The actions that the form offers, each with its keys. Any other is edited in the text.
const ACTIONS: [(&str, &[&str]); 10] = [
    ("Open", &["Thing", "Seconds"]),
    ("Shut", &["Thing", "Seconds"]),
    ("Spawn", &["Group"]),
    ("Say", &["Text"]),
    ("Play", &["Sound"]),
    ("Time", &["Seconds"]),
    ("Heal", &["Amount"]),
    ("Gold", &["Amount"]),
    ("Win", &[]),
    ("Lose", &[]),
];

type Options = Vec<(String, String)>;

/// What the rules of one layout can name.
struct Nameable {
    things: Vec<Thing>,
    groups: Vec<String>,
    sounds: Vec<String>,
}

fn as_options(names: impl Iterator<Item = String>) -> Options {
    names.map(|name| (name.clone(), name)).collect()
}

impl Nameable {
    fn things(&self, fits: impl Fn(ThingKind) -> bool) -> impl Iterator<Item = String> {
        self.things.iter().filter(move |thing| fits(thing.kind)).filter_map(|thing| thing.id.clone())
    }

    /// Each key of `When` that names something, with what it can name.
    fn conditions(&self) -> Vec<(&'static str, Options)> {
        let of_things =
            Condition::OF_THINGS.map(|(key, kinds)| (key, as_options(self.things(|kind| kinds.contains(&kind)))));
        of_things
            .into_iter()
            .chain([("Dead", as_options(self.groups.iter().cloned().chain(["boss".to_owned()])))])
            .collect()
    }

    fn targets(&self, verb: &str, key: &str) -> Options {
        match key {
            "Sound" => as_options(self.sounds.iter().cloned()),
            "Group" => as_options(self.groups.iter().cloned()),
            _ => as_options(
                self.things(if verb == "Open" { ThingKind::can_open } else { ThingKind::can_shut })
                    .chain(["exit".to_owned()]),
            ),
        }
    }

    /// One that is sound as it stands, if there is anything for it to name.
    fn new_action(&self, verb: &str, keys: &[&str], text: String) -> String {
        let first = |key: &str| self.targets(verb, key).first().map(|(name, _)| name.clone()).unwrap_or_default();
        let value = |key: &str| match key {
            "Thing" | "Group" | "Sound" => Some(json!(first(key))),
            "Text" => Some(json!(text)),
            "Amount" => Some(json!(20)),
            _ => (verb == "Time").then(|| json!(5)),
        };
        let more = String::from_iter(keys.iter().filter_map(|key| Some(format!(r#", "{key}": {}"#, value(key)?))));
        format!(r#"{{ "Do": "{verb}"{more} }}"#)
    }
}

impl Editor {
    /// After a drag from one thing to another, or to the exit: the first now opens the second, or shuts it if it starts open.
    pub(super) fn wire(&mut self, from: &Token, to: &Token, layout: &Layout) {
        let things = self.things_in(layout);
        let thing_of = |token: &Token| {
            if let Token::Thing(index, _) = token { Some((*index, &things.get(*index)?.0)) } else { None }
        };
        let cause = thing_of(from).and_then(|(index, thing)| {
            let (key, _) = Condition::OF_THINGS.into_iter().find(|(_, kinds)| kinds.contains(&thing.kind))?;
            Some((index, thing.kind, key))
        });
        let target = thing_of(to).filter(|(_, thing)| thing.kind.can_open());
        let Some((index, kind, key)) = cause.filter(|_| from != to && (target.is_some() || *to == Token::Place('E')))
        else {
            return self.status = Some(Phrase::new("editor-cannot-wire"));
        };
        let (path, cause) = (self.plan_path(), Value::from(self.name_thing(index, kind)));
        self.status = None;
        if let Some((lock, _)) = target.filter(|(_, thing)| kind == ThingKind::Key && thing.kind == ThingKind::Lock) {
            return self.draft.map.set(&format!("{path}/Things/{lock}/Key"), cause);
        }
        let verb = if target.is_some_and(|(_, thing)| thing.is_open) { "Shut" } else { "Open" };
        let target =
            Value::from(target.map_or_else(|| "exit".to_owned(), |(index, thing)| self.name_thing(index, thing.kind)));
        let rule =
            format!(r#"{{ "When": {{ "{key}": {cause} }}, "Then": [{{ "Do": "{verb}", "Thing": {target} }}] }}"#);
        self.draft.map.push(&format!("{path}/Rules"), &rule);
    }

    pub(super) fn rules_panel(&mut self, ui: &mut Ui, layout: &Layout) {
        let (lang, list) = (self.lang, format!("{}/Rules", self.plan_path()));
        let mut groups =
            Vec::from_iter(self.checked.stage.monsters.entries.iter().filter_map(|entry| entry.group.clone()));
        groups.sort();
        groups.dedup();
        let content = self.content();
        let sounds = content.vocabulary.sounds.ids().map(|id| content.vocabulary.sounds.name(id).to_owned());
        let sounds = sounds.filter(|name| !name.starts_with("music_")).collect();
        let names =
            Nameable { sounds, things: self.things_in(layout).into_iter().map(|(thing, _)| thing).collect(), groups };
        let source = &mut self.draft.map;
        ui.separator();
        CollapsingHeader::new(lang.name("label", "Rules")).default_open(source.count(&list) > 0).show_unindented(
            ui,
            |ui| {
                for index in 0..source.count(&list) {
                    let mut form = Form { source, path: format!("{list}/{index}"), within: "Rules", lang };
                    ui.push_id(index, |ui| Frame::group(ui.style()).show(ui, |ui| rule(ui, &mut form, &names)));
                }
                if ui.button(lang.text("editor-add-rule")).clicked() {
                    let say = names.new_action("Say", &["Text"], lang.text("editor-new-text"));
                    source.push(&list, &format!(r#"{{ "When": {{ "Time": 5 }}, "Then": [{say}] }}"#));
                }
            },
        );
    }
}

fn rule(ui: &mut Ui, form: &mut Form, names: &Nameable) {
    let lang = form.lang;
    ui.set_width(ui.available_width());
    conditions(ui, &mut Form { source: form.source, path: format!("{}/When", form.path), within: "When", lang }, names);
    let list = form.at("Then");
    let count = form.source.count(&list);
    for index in 0..count {
        let mut action = Form { source: form.source, path: format!("{list}/{index}"), within: "Then", lang };
        ui.push_id(index, |ui| ui.horizontal(|ui| self::action(ui, &mut action, names, count > 1)));
    }
    ui.horizontal(|ui| {
        ui.menu_button(lang.text("editor-add-action"), |ui| {
            for (verb, keys) in ACTIONS.into_iter().filter(|(verb, _)| *verb != "Spawn" || !names.groups.is_empty()) {
                if ui.button(lang.name("verb", verb)).clicked() {
                    form.source.push(&list, &names.new_action(verb, keys, lang.text("editor-new-text")));
                }
            }
        });
        let is_timed = (0..count).map(|index| format!("{list}/{index}")).any(|action| {
            !form.source.get(&format!("{action}/Thing")).is_null()
                && form.source.number(&format!("{action}/Seconds")) > Some(0.0)
        });
        let mut repeats = form.source.get(&form.at("Repeats")).as_bool().unwrap_or(is_timed);
        if ui.checkbox(&mut repeats, lang.name("label", "Repeats")).changed() {
            form.source.set(&form.at("Repeats"), repeats);
        }
        if ui.button(lang.text("editor-remove-rule")).clicked() {
            form.source.remove(&form.path);
        }
    });
}

fn conditions(ui: &mut Ui, form: &mut Form, names: &Nameable) {
    let (lang, named) = (form.lang, names.conditions());
    let keys = named.iter().map(|(key, _)| *key).chain(MEASURES.map(|(key, ..)| key));
    let (used, unused): (Vec<_>, Vec<_>) = keys.partition(|key| !form.source.get(&form.at(key)).is_null());
    form::grid(ui, "when", |ui| {
        for &key in &used {
            form.row(ui, key, |ui, form, label| {
                if let Some(&(_, first, least, most, decimals)) = MEASURES.iter().find(|(own, ..)| *own == key) {
                    form.drag(ui, key, first, least..=most, decimals).labelled_by(label.id);
                } else if let Some((_, options)) = named.iter().find(|(own, _)| *own == key) {
                    ui.vertical(|ui| form.pick_each(ui, key, options));
                }
                if used.len() > 1 && ui.small_button("×").clicked() {
                    form.source.remove(&form.at(key));
                }
            });
        }
    });
    ui.menu_button(lang.text("editor-add-condition"), |ui| {
        let first_names = named.iter().filter_map(|(key, options)| Some((*key, json!(options.first()?.0).to_string())));
        for (key, first) in first_names.chain(MEASURES.map(|(key, first, ..)| (key, form::typed(first)))) {
            if unused.contains(&key) && ui.button(lang.name("label-When", key)).clicked() {
                form.source.set(&form.at(key), first);
            }
        }
    });
}

fn action(ui: &mut Ui, form: &mut Form, names: &Nameable, can_go: bool) {
    let typed = form.source.get(&form.at("Do")).as_str().unwrap_or_default().to_owned();
    let (verb, keys) = ACTIONS.into_iter().find(|(verb, _)| verb.eq_ignore_ascii_case(&typed)).unwrap_or((&typed, &[]));
    ui.strong(form.lang.name("verb", verb));
    for &key in keys {
        match key {
            "Thing" | "Group" | "Sound" => _ = ui.vertical(|ui| form.pick_each(ui, key, &names.targets(verb, key))),
            "Text" => _ = form.text(ui, key, 190.0),
            "Amount" => _ = form.drag(ui, key, 0.0, 0.0..=10_000.0, 0),
            _ => {
                form.drag(ui, key, 0.0, 0.0..=60.0, 1)
                    .on_hover_text(form.lang.meaning("Then", key).unwrap_or_default());
                let stays = verb != "Time" && form.source.number(&form.at(key)).is_none_or(|seconds| seconds == 0.0);
                ui.weak(form.lang.text(if stays { "editor-stays" } else { "editor-seconds" }));
            }
        }
    }
    if can_go && ui.small_button("×").clicked() {
        form.source.remove(&form.path);
    }
}
