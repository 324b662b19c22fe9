//! The right of the Pack tab: one entry's form, and making, copying and deleting entries.

use bevy_egui::egui::{self, TextEdit, Ui};
use serde_json::{Map, Value, json};

use super::form::{Errand, SchemaForm, Spot, label};
use super::list::ids_in;
use super::schema::{items, of_file, property};
use super::sections::{Section, Shelf};
use super::values::spelt;
use crate::content::{MANIFEST, Role};
use crate::editor::catalog::{Choice, Kind};
use crate::editor::{Editor, Source};
use crate::text::Phrase;

impl Editor {
    /// It begins with the pack's id, since all packs share their ids.
    fn free_entry_id(&mut self, shelf: Shelf, stem: &str) -> String {
        let pack = self
            .draft
            .file(MANIFEST)
            .get("Id")
            .as_str()
            .unwrap_or_default()
            .replace(|it: char| !it.is_ascii_alphanumeric(), "");
        let stem = stem.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let stem = if stem.starts_with(&format!("{pack}_")) || pack.is_empty() {
            stem.to_owned()
        } else {
            format!("{pack}_{stem}")
        };
        (1..10_000).map(|number| format!("{stem}{number}")).find(|id| !self.is_taken(shelf, id)).unwrap_or(stem)
    }

    pub(super) fn is_taken(&mut self, shelf: Shelf, id: &str) -> bool {
        let stock = ids_in(&self.beneath(shelf.role())[shelf.list]);
        self.own_ids(shelf).iter().chain(&stock).any(|known| known.eq_ignore_ascii_case(id))
    }

    /// With these keys and this name. `None` if its file is too broken to add to.
    fn add_entry(&mut self, shelf: Shelf, stem: &str, keys: &Value, name: &str) -> Option<String> {
        let id = self.free_entry_id(shelf, stem);
        let mut entry = Map::from_iter([("Id".to_owned(), json!(id))]);
        let own = keys
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(key, _)| !["id", "fromrun"].contains(&&*key.to_lowercase()));
        entry.extend(own.map(|(key, value)| (key.clone(), value.clone())));
        // With none, its picture would be the one named as it is.
        if shelf.kind == Kind::Species && !entry.keys().any(|key| key.eq_ignore_ascii_case("Image")) {
            entry.insert("Image".to_owned(), json!(stem));
        }
        let source = self.draft.file(&shelf.file());
        if source.text().trim().is_empty() {
            *source = Source::new(format!("{{\n  \"{}\": []\n}}\n", shelf.list));
        } else if !source.is_sound() {
            self.status = Some(Phrase::new("editor-fix-first"));
            return None;
        }
        source.push_on_its_own_line(shelf.list, &spelt(&entry.into()));
        self.set_name(&format!("{}-{id}", shelf.messages[0]), name);
        Some(id)
    }

    /// From one of the section's templates, or for a wave as a copy of the last. Returns its id.
    pub(super) fn make_entry(&mut self, section: Section, template: usize) -> Option<String> {
        let Some(shelf) = section.shelf() else {
            let last = self.workshop.as_ref()?.open.waves_beneath().into_iter().chain(self.own_waves()).max()?;
            self.copy_wave(last, last + 1);
            return Some((last + 1).to_string());
        };
        let (key, keys) = shelf.templates[template];
        let stem = key.trim_start_matches("new-");
        let number = self.free_entry_id(shelf, stem).rsplit(stem).next().unwrap_or_default().to_owned();
        let name = format!("{} {number}", self.lang.text(key));
        self.add_entry(shelf, stem, &keys.parse().ok()?, &name)
    }

    fn copy_wave(&mut self, from: u32, to: u32) {
        let (own, stock) = (self.draft.file(&Role::Wave(from).file_name()).clone(), self.beneath(Role::Wave(from)));
        *self.draft.file(&Role::Wave(to).file_name()) =
            if own.text().is_empty() { Source::new(spelt(&stock) + "\n") } else { own };
    }

    pub(super) fn entry_form(&mut self, ui: &mut Ui) {
        let (lang, section, id) = (self.lang, self.browsing.section, self.browsing.entry.clone());
        ui.add_space(4.0);
        if let Some((section, entry)) = self.browsing.back.clone() {
            let name = section
                .shelf()
                .map_or_else(|| lang.text(section.message()), |shelf| lang.name(shelf.messages[0], &entry));
            if ui.button(lang.say(&Phrase::new("workshop-back").with("name", name))).clicked() {
                return self.visit(section, &entry);
            }
        }
        let Some(shelf) = section.shelf() else { return self.wave_form(ui) };
        let stock = self.beneath(shelf.role());
        let place_in = |ids: Vec<String>| ids.iter().position(|own| own.eq_ignore_ascii_case(&id));
        let (own, beneath) = (place_in(self.own_ids(shelf)), place_in(ids_in(&stock[shelf.list])));
        let path = format!("{}/{}", shelf.list, own.unwrap_or(0));
        let keys = match (own, beneath) {
            (Some(_), _) => self.draft.file(&shelf.file()).get(&path).clone(),
            (_, Some(place)) => stock[shelf.list][place].clone(),
            _ => return,
        };
        let name = lang.name(shelf.messages[0], &id);
        let (mut is_copied, mut is_deleted) = (false, false);
        ui.horizontal(|ui| {
            is_copied =
                ui.button(lang.text(if own.is_some() { "editor-duplicate" } else { "workshop-copy" })).clicked();
            is_deleted = own.is_some() && ui.button(lang.text("delete-yes")).clicked();
            if own.is_none() {
                ui.weak(lang.text("workshop-read-only"));
            }
        });
        if is_copied {
            // One of the pack's that only changes a stock entry is copied with what it leaves alone.
            let mut whole = beneath.map_or(json!({}), |place| stock[shelf.list][place].clone());
            keys.as_object().into_iter().flatten().for_each(|(key, value)| whole[key] = value.clone());
            let copy =
                self.add_entry(shelf, &id, &whole, &lang.say(&Phrase::new("workshop-copy-of").with("name", name)));
            return copy.into_iter().for_each(|copy| self.visit(section, &copy));
        } else if is_deleted {
            return self.delete_entry(shelf, &path, &id, beneath.is_none());
        }
        ui.separator();
        if own.is_some() && beneath.is_none() {
            self.name_rows(ui, shelf, &id);
            self.id_row(ui, shelf, &id);
        }
        let schema = property(of_file(Some(shelf.role())), shelf.list).map_or(&Value::Null, |(_, list)| items(list));
        let spot = Spot { path: &path, key: shelf.list, within: "", value: &keys, schema };
        self.show_form(ui, own.map(|_| shelf.file()), spot, &stock, &["Id"]);
    }

    fn delete_entry(&mut self, shelf: Shelf, path: &str, id: &str, has_own_text: bool) {
        self.draft.file(&shelf.file()).remove(path);
        for prefix in shelf.messages.iter().filter(|_| has_own_text) {
            self.rename_message(&format!("{prefix}-{id}"), None);
        }
    }

    /// The id changes when the typing ends, and with it all that names it.
    fn id_row(&mut self, ui: &mut Ui, shelf: Shelf, id: &str) {
        ui.horizontal(|ui| {
            let label = label(ui, self.lang.name("label", "Id")).on_hover_text(self.lang.text("workshop-id"));
            let mut typed = self.browsing.new_id.take().unwrap_or_else(|| id.to_owned());
            let field =
                ui.add(TextEdit::singleline(&mut typed).char_limit(60).desired_width(200.0)).labelled_by(label.id);
            if field.has_focus() {
                self.browsing.new_id = Some(typed);
            } else if typed.trim() != id && !ui.input(|input| input.key_pressed(egui::Key::Escape)) {
                self.rename(shelf, id, typed.trim());
            }
        });
    }

    fn wave_form(&mut self, ui: &mut Ui) {
        let (lang, Ok(number)) = (self.lang, self.browsing.entry.parse()) else { return };
        let name = Role::Wave(number).file_name();
        let (own, stock) = (self.draft.file(&name).clone(), self.beneath(Role::Wave(number)));
        let is_own = !own.text().is_empty();
        let key = match (is_own, stock.is_null()) {
            (false, _) => "workshop-change",
            (_, false) => "workshop-restore",
            _ => "delete-yes",
        };
        if ui.button(lang.text(key)).clicked() {
            return if is_own { *self.draft.file(&name) = Source::new("") } else { self.copy_wave(number, number) };
        }
        ui.separator();
        let last = self.workshop.as_ref().and_then(|workshop| workshop.open.waves_beneath().pop()).unwrap_or(1);
        let (value, examples) = (if is_own { own.get("") } else { &*stock }, self.beneath(Role::Wave(last)));
        let spot = Spot { path: "", key: "wave", within: "", value, schema: of_file(Some(Role::Wave(number))) };
        self.show_form(ui, is_own.then_some(name), spot, &examples, &[]);
    }

    pub(super) fn manifest_form(&mut self, ui: &mut Ui) {
        let own = self.draft.file(MANIFEST).clone();
        let spot = Spot { path: "", key: "pack", within: "", value: own.get(""), schema: of_file(None) };
        self.show_form(ui, Some(MANIFEST.to_owned()), spot, &Value::Null, &[]);
    }

    /// With no file, it is a stock entry's, and can only be looked at.
    fn show_form(&mut self, ui: &mut Ui, file: Option<String>, spot: Spot, examples: &Value, hidden: &[&str]) {
        let is_manifest = file.as_deref() == Some(MANIFEST);
        let stages = if is_manifest { self.stage_titles() } else { Vec::new() };
        let stages = Vec::from_iter(
            stages.into_iter().map(|(number, title)| Choice::plain(number, format!("{number}. {title}"))),
        );
        let problems = file.as_ref().map(|name| self.problems_in(name)).unwrap_or_default();
        let mut unkept;
        let source = match &file {
            Some(name) => self.draft.file(name),
            None => {
                let entry = spot.value.to_string();
                unkept = Source::new(if spot.path.is_empty() {
                    entry
                } else {
                    format!("{{ \"{}\": [{entry}] }}", spot.key)
                });
                &mut unkept
            }
        };
        if !source.is_sound() {
            ui.label(self.lang.text("workshop-broken"));
            return;
        }
        let (lang, catalog, pictures) = (self.lang, &*self.catalog, &mut self.pictures);
        let mut form = SchemaForm {
            source,
            lang,
            catalog,
            pictures,
            examples,
            problems: &problems,
            stages: &stages,
            errand: None,
        };
        ui.visuals_mut().disabled_alpha = 0.8;
        ui.add_enabled_ui(file.is_some(), |ui| form.object(ui, spot, hidden));
        let here = Some((self.browsing.section, self.browsing.entry.clone()));
        let (kind, id) = match (form.errand, file) {
            (Some(Errand::Visit(kind, id)), _) => (kind, Some(id)),
            (Some(Errand::Make(kind, path)), Some(file)) => {
                let id = Section::of(kind)
                    .and_then(|section| self.make_entry(section, section.shelf()?.templates.len() - 1));
                id.iter().for_each(|id| self.draft.file(&file).set(&path, json!(id)));
                (kind, id)
            }
            _ => return,
        };
        if let Some((section, id)) = Section::of(kind).zip(id) {
            self.visit(section, &id);
            self.browsing.back = here;
        }
    }
}
