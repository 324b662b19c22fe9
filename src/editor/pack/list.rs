//! The left of the Pack tab: the sections, and the entries of one, the pack's own first.

use bevy_egui::egui::{Button, ScrollArea, TextEdit, Ui, vec2};
use serde_json::Value;

use super::sections::{Section, Shelf};
use crate::content::Role;
use crate::editor::catalog::Choice;
use crate::editor::{Editor, picker};
use crate::text::Phrase;

/// Of a list's entries, in their order. One that has none is an empty text.
pub fn ids_in(list: &Value) -> Vec<String> {
    let id = |entry: &Value| {
        let own = entry.as_object().and_then(|keys| keys.iter().find(|(key, _)| key.eq_ignore_ascii_case("Id")));
        own.and_then(|(_, id)| id.as_str()).unwrap_or_default().to_owned()
    };
    list.as_array()
        .map_or_else(|| Vec::from_iter(list.is_object().then(|| id(list))), |all| all.iter().map(id).collect())
}

impl Editor {
    pub(super) fn own_ids(&mut self, shelf: Shelf) -> Vec<String> {
        ids_in(self.draft.file(&shelf.file()).get(shelf.list))
    }

    pub(super) fn own_waves(&mut self) -> Vec<u32> {
        let mut numbers = Vec::from_iter(
            self.roles().into_iter().filter_map(|role| if let Role::Wave(it) = role { Some(it) } else { None }),
        );
        numbers.retain(|&number| !self.draft.file(&Role::Wave(number).file_name()).text().is_empty());
        numbers
    }

    /// The pack's own, and the rest.
    fn entries(&mut self) -> [Vec<Choice>; 2] {
        let (lang, catalog) = (self.lang, self.catalog.clone());
        let Some(shelf) = self.browsing.section.shelf() else {
            let own = self.own_waves();
            let Some(workshop) = &self.workshop else { return Default::default() };
            let choice = |number: &u32| Choice {
                look: workshop.waves.get(number).map(|wave| self.pictures.pose(wave.figurehead().sheet, "idle")),
                ..Choice::plain(number, lang.say(&Phrase::new("workshop-wave").with("number", number)))
            };
            let stock = workshop.open.waves_beneath();
            return [
                own.iter().map(choice).collect(),
                stock.iter().filter(|it| !own.contains(it)).map(choice).collect(),
            ];
        };
        let (own, known) = (self.own_ids(shelf), &catalog[shelf.kind]);
        let choice = |id: &String| {
            let found = known.iter().find(|choice| choice.value.eq_ignore_ascii_case(id)).cloned().unwrap_or_default();
            Choice { value: id.clone(), name: lang.name(shelf.messages[0], id), ..found }
        };
        let stock = ids_in(&self.beneath(shelf.role())[shelf.list]);
        let is_left = |id: &&String| own.iter().all(|own| !own.eq_ignore_ascii_case(id));
        [
            own.iter().filter(|id| !id.is_empty()).map(choice).collect(),
            stock.iter().filter(is_left).map(choice).collect(),
        ]
    }

    pub(super) fn entry_list(&mut self, ui: &mut Ui) {
        let lang = self.lang;
        ui.add_space(4.0);
        ui.columns(2, |columns| {
            for (index, section) in Section::ALL.into_iter().enumerate() {
                let button = Button::selectable(self.browsing.section == section, lang.text(section.message()));
                if columns[index % 2].add(button.frame_when_inactive(true).truncate()).clicked() {
                    self.visit(section, "");
                }
            }
        });
        ui.separator();
        let section = self.browsing.section;
        if section != Section::Campaigns {
            let field = TextEdit::singleline(&mut self.browsing.search).hint_text(lang.text("workshop-search"));
            ui.add(field.desired_width(f32::INFINITY));
        }
        if matches!(section, Section::Campaigns | Section::Words) {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            for (index, (key, _)) in
                section.shelf().map_or(&[("new-wave", "")][..], |shelf| shelf.templates).iter().enumerate()
            {
                if ui.button(format!("+ {}", lang.text(key))).clicked() {
                    let id = self.make_entry(section, index);
                    id.into_iter().for_each(|id| self.visit(section, &id));
                }
            }
        });
        let (lists, wanted) = (self.entries(), self.browsing.search.trim().to_lowercase());
        let mut all = lists.iter().flatten();
        if let Some(first) = all.clone().next().filter(|_| all.all(|choice| choice.value != self.browsing.entry)) {
            self.visit(section, &first.value);
        }
        ScrollArea::vertical().id_salt(section as u8).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            for (key, list) in
                ["workshop-own", "workshop-stock"].into_iter().zip(&lists).filter(|(_, list)| !list.is_empty())
            {
                ui.add_space(4.0);
                ui.weak(lang.text(key));
                for choice in list.iter().filter(|choice| choice.has(&wanted)) {
                    let is_chosen = choice.value == self.browsing.entry;
                    let button = picker::button(ui, choice, 26.0, Some(&mut self.pictures)).selected(is_chosen);
                    if ui
                        .add(button.frame_when_inactive(is_chosen).min_size(vec2(ui.available_width(), 30.0)))
                        .clicked()
                    {
                        self.visit(section, &choice.value);
                    }
                }
            }
        });
    }
}
