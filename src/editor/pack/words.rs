//! The pack's text: its entries' names, and a table of all its messages. An edit leaves the rest of a file as it was.

use std::collections::BTreeSet;
use std::ops::Range;

use bevy_egui::egui::{self, Button, ScrollArea, TextEdit, Ui};

use super::form::label;
use super::sections::{Section, Shelf};
use crate::editor::catalog::Kind;
use crate::editor::{Editor, Source};
use crate::text::{LINE, Lang, messages};

const BRACKETS: [(&str, &str); 2] = [("{", "{\"{\"}"), ("}", "{\"}\"}")];

/// Where a message is in a file, without the blank lines after it; and its text.
fn find<'a>(source: &'a str, id: &str) -> Option<(Range<usize>, &'a str)> {
    let (at, _, whole) = messages(source).filter(|(_, own, _)| *own == id).last()?;
    let whole = whole.trim_end_matches('\n');
    Some((at..at + whole.len(), whole.split_once('=')?.1.trim_start_matches(' ')))
}

/// As plain text, unless it has variables or several lines.
fn unescaped(message: &str) -> Option<String> {
    let bare = BRACKETS.iter().fold(message.to_owned(), |text, (_, escaped)| text.replace(escaped, ""));
    (!bare.contains(['{', '\n']))
        .then(|| BRACKETS.iter().fold(message.to_owned(), |text, (plain, escaped)| text.replace(escaped, plain)))
}

fn escaped(text: &str) -> String {
    let letter = |letter: char| {
        BRACKETS.iter().find(|(plain, _)| plain.starts_with(letter)).map_or(letter.to_string(), |it| it.1.to_owned())
    };
    text.chars().filter(|letter| !letter.is_control()).map(letter).collect()
}

impl Editor {
    /// The pack's files of one language, or of all. A language with none has one to begin.
    fn text_files(&self, code: Option<&str>) -> BTreeSet<String> {
        let drafted = self.draft.origins.iter().map(|origin| &origin.name).filter(|name| name.ends_with(".ftl"));
        let is_wanted = |name: &&String| {
            code.is_none_or(|code| name.split('/').nth(1).is_some_and(|own| own.eq_ignore_ascii_case(code)))
        };
        let mut files = BTreeSet::from_iter(self.shelved.texts.iter().chain(drafted).filter(is_wanted).cloned());
        files.extend(code.filter(|_| files.is_empty()).map(|code| format!("text/{code}/names.ftl")));
        files
    }

    /// With the file that has it.
    fn message(&mut self, code: &str, id: &str) -> Option<(String, String)> {
        let files = Vec::from_iter(self.text_files(Some(code)));
        files.into_iter().rev().find_map(|name| Some((find(self.draft.file(&name).text(), id)?.1.to_owned(), name)))
    }

    /// `text` is Fluent's. With none, the message is taken away.
    fn set_message(&mut self, code: &str, id: &str, text: &str) {
        let Some(name) =
            self.message(code, id).map(|(_, name)| name).or_else(|| self.text_files(Some(code)).pop_first())
        else {
            return;
        };
        let source = self.draft.file(&name);
        let (mut whole, line) = (source.text().to_string(), format!("{id} = {text}"));
        match find(source.text(), id).map(|(place, _)| place) {
            Some(place) if text.trim().is_empty() => {
                whole.replace_range(place.start..(place.end + 1).min(whole.len()), "")
            }
            Some(place) => whole.replace_range(place, &line),
            None if text.trim().is_empty() => return,
            None => whole += &format!("{}{line}\n", if whole.is_empty() || whole.ends_with('\n') { "" } else { "\n" }),
        }
        *source = Source::new(whole);
    }

    /// In the editor's language. English is what any other falls back on, so it follows until it is told apart.
    pub(super) fn set_name(&mut self, id: &str, text: &str) {
        let [own, english] = [self.lang, Lang::En].map(|lang| self.message(lang.code(), id).map(|(text, _)| text));
        self.set_message(self.lang.code(), id, &escaped(text));
        if english.is_none() || english == own {
            self.set_message(Lang::En.code(), id, &escaped(text));
        }
    }

    /// In every language. With no new id, it is taken away.
    pub(super) fn rename_message(&mut self, old: &str, new: Option<&str>) {
        for name in self.text_files(None) {
            let source = self.draft.file(&name);
            let Some((place, _)) = find(source.text(), old) else { continue };
            let mut whole = source.text().to_string();
            let end = if new.is_some() { place.start + old.len() } else { (place.end + 1).min(whole.len()) };
            whole.replace_range(place.start..end, new.unwrap_or_default());
            *source = Source::new(whole);
        }
    }

    pub(super) fn name_rows(&mut self, ui: &mut Ui, shelf: Shelf, id: &str) {
        let about = matches!(shelf.kind, Kind::Weapon | Kind::Boon).then_some((1, "workshop-about"));
        let is_boss = self
            .pictures
            .content
            .enemies
            .species
            .find(id)
            .is_some_and(|id| self.pictures.content.enemies.species[id].boss);
        let epithet = (shelf.kind == Kind::Species && is_boss).then_some((2, "workshop-epithet"));
        for (index, key) in [(0, "workshop-name")].into_iter().chain(about).chain(epithet) {
            let id = format!("{}-{id}", shelf.messages[index]);
            let message = self.message(self.lang.code(), &id).map(|(text, _)| text).unwrap_or_default();
            let plain = unescaped(&message);
            let mut text = plain.clone().unwrap_or(message);
            ui.horizontal(|ui| {
                let label = label(ui, self.lang.text(key));
                let field = TextEdit::singleline(&mut text).char_limit(300).desired_width(ui.available_width() - 24.0);
                let field =
                    ui.add_enabled(plain.is_some(), field).on_disabled_hover_text(self.lang.text("words-in-text"));
                if field.labelled_by(label.id).changed() {
                    self.set_name(&id, &text);
                }
            });
        }
    }

    /// Each message that the pack has, or that one of its entries could have, in each of its languages.
    pub(super) fn words_table(&mut self, ui: &mut Ui) {
        let (lang, files) = (self.lang, self.text_files(None));
        let mut ids = BTreeSet::new();
        for name in &files {
            ids.extend(messages(self.draft.file(name).text()).map(|(_, id, _)| id.to_owned()));
        }
        for shelf in Section::ALL.into_iter().filter_map(Section::shelf) {
            ids.extend(
                self.own_ids(shelf)
                    .iter()
                    .filter(|id| id.is_ascii() && !id.contains(' '))
                    .map(|id| format!("{}-{id}", shelf.messages[0])),
            );
        }
        let added = files.iter().filter_map(|name| name.split('/').nth(1)).map(str::to_lowercase);
        let codes = BTreeSet::from_iter(Lang::ALL.map(|lang| lang.code().to_owned()).into_iter().chain(added));
        ui.horizontal(|ui| {
            ui.add(
                TextEdit::singleline(&mut self.browsing.new_line)
                    .char_limit(40)
                    .hint_text(lang.text("words-line-name"))
                    .desired_width(200.0),
            );
            let name = self.browsing.new_line.trim().replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
            let id = format!("{LINE}{name}");
            if ui
                .add_enabled(!name.is_empty() && !ids.contains(&id), Button::new(lang.text("words-add-line")))
                .clicked()
            {
                let text = std::mem::take(&mut self.browsing.new_line);
                self.set_name(&id, &text);
            }
            ui.weak(lang.text("words-hint"));
        });
        ui.separator();
        let (wanted, width) =
            (self.browsing.search.trim().to_lowercase(), (ui.available_width() - 260.0) / codes.len() as f32);
        let mut ids = Vec::from_iter(ids);
        if !wanted.is_empty() {
            let mut has = |id: &str, code: &str| {
                self.message(code, id).is_some_and(|(text, _)| text.to_lowercase().contains(&wanted))
            };
            ids.retain(|id| id.to_lowercase().contains(&wanted) || codes.iter().any(|code| has(id, code)));
        }
        let cell = |ui: &mut Ui, width: f32, words: &str| super::form::cell(ui, width, words.to_owned());
        ui.horizontal(|ui| {
            cell(ui, 220.0, "");
            codes.iter().for_each(|code| _ = cell(ui, width, &lang.name("words-language", code)));
        });
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, 22.0, ids.len(), |ui, rows| {
            for id in &ids[rows] {
                ui.horizontal(|ui| {
                    cell(ui, 220.0, id);
                    codes.iter().for_each(|code| self.message_field(ui, code, id, width));
                });
            }
        });
    }

    /// One with variables or several lines is left to the Text tab.
    fn message_field(&mut self, ui: &mut Ui, code: &str, id: &str, width: f32) {
        let message = self.message(code, id).map(|(text, _)| text).unwrap_or_default();
        let plain = unescaped(&message);
        let mut text = plain.clone().unwrap_or(message);
        let field = TextEdit::singleline(&mut text).id_salt((code, id)).desired_width(width - 8.0);
        let field = ui.add_enabled(plain.is_some(), field).on_disabled_hover_text(self.lang.text("words-in-text"));
        field.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::TextEdit, true, format!("{id} {code}")));
        if field.changed() {
            self.set_message(code, id, &escaped(&text));
        }
    }
}
