//! The Pack tab: a pack's patterns, species, weapons, boons, waves, campaigns and text.
//!
//! As with a stage, there is no model but the files' text. The forms come from the schemas, so a new key needs no code here.

mod dodging;
mod entries;
mod export;
mod form;
mod list;
mod rename;
mod schema;
mod sections;
mod showcase;
mod values;
mod words;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use bevy_egui::egui::{CentralPanel, Panel, ScrollArea, Ui};
use serde_json::Value;

pub use sections::Section;

use super::{Editor, Source, Tab};
use crate::content::{Library, OpenPack, Pack, Problem, Role, Stage, is_pack};
use crate::profile::Loadout;
use crate::storage::read_pack;

/// While a number is dragged, the pack is read again only so often.
const CHECK_SECONDS: f64 = 0.3;

/// The pack that is open, and what the game's own reader makes of it.
pub struct Workshop {
    open: OpenPack,
    /// The draft's files, but for the stage's own, as they were last read; and when.
    checked: Option<Vec<Source>>,
    checked_at: f64,
    /// While it is not, the editor goes on with the last data that was.
    is_sound: bool,
    waves: BTreeMap<u32, Arc<Stage>>,
    /// What has been asked for of the files beneath it.
    beneath: BTreeMap<Role, Arc<Value>>,
    /// Its sprites have yet to take the place of the editor's.
    is_fresh: bool,
}

/// Where the designer is on the Pack tab.
#[derive(Default)]
pub struct Browsing {
    pub section: Section,
    /// An id, or a wave's number.
    pub entry: String,
    /// Where she came from, by following a name in a form.
    back: Option<(Section, String)>,
    search: String,
    /// An id that is being typed, and a new line's.
    new_id: Option<String>,
    new_line: String,
    /// Of the preview.
    phase: usize,
    as_boss: Option<bool>,
    dodging: Option<dodging::Dodging>,
    export: Option<export::Export>,
}

impl Workshop {
    /// `None` if the folder is no pack.
    pub fn open(folder: &Path, library: &Library) -> Option<Self> {
        is_pack(folder).then(|| Self::of(read_pack(folder), library))
    }

    fn of(pack: Pack, library: &Library) -> Self {
        Self {
            open: OpenPack::new(pack, library),
            checked: None,
            checked_at: f64::MIN,
            is_sound: false,
            waves: BTreeMap::new(),
            beneath: BTreeMap::new(),
            is_fresh: true,
        }
    }

    /// After the draft has been put away, and with it any edits that were not saved.
    pub fn read_again(&mut self, folder: &Path) {
        self.open.replace(read_pack(folder));
        self.checked = None;
    }
}

impl Editor {
    /// For a screenshot: a pack that is nowhere, and holds nothing yet.
    pub(crate) fn treat_as_pack(&mut self, game: &crate::game::Game) {
        *self.draft.file(crate::content::MANIFEST) = Source::new(r#"{ "Id": "mine", "Name": "Mine" }"#);
        self.workshop = Some(Workshop::of(Pack::default(), &game.library));
        self.skips_autosave = true;
    }

    pub(super) fn has_sound_pack(&self) -> bool {
        self.workshop.as_ref().is_none_or(|workshop| workshop.is_sound)
    }

    /// `dragged_at` is the time, while the pointer is down.
    pub(super) fn check_pack(&mut self, dragged_at: Option<f64>) {
        let Some(workshop) = &mut self.workshop else { return };
        let now = Some(self.draft.all().split_off(2));
        if workshop.checked == now || dragged_at.is_some_and(|time| time - workshop.checked_at < CHECK_SECONDS) {
            return;
        }
        let library = workshop.open.load(self.draft.bytes(), Loadout::check_fixed);
        (workshop.checked, workshop.checked_at) = (now, dragged_at.unwrap_or(f64::MIN));
        (workshop.is_sound, self.other_problems) =
            (library.has_sound_content, super::problems::outside_stages(&library));
        let has_new_sprites = library.has_sound_content && std::mem::take(&mut workshop.is_fresh);
        if library.has_sound_content {
            workshop.waves = library.waves;
        }
        let content = if library.has_sound_content { library.content } else { self.content() };
        self.take_data(content, library.text, has_new_sprites);
    }

    /// `Null` if there is no such file without this pack.
    fn beneath(&mut self, role: Role) -> Arc<Value> {
        let Some(Workshop { open, beneath, .. }) = &mut self.workshop else { return Arc::default() };
        let read = || Arc::new(open.beneath(role).and_then(|json| json.parse().ok()).unwrap_or_default());
        beneath.entry(role).or_insert_with(read).clone()
    }

    /// Shows an entry, by its id or a wave's number.
    pub fn visit(&mut self, section: Section, entry: &str) {
        let Browsing { section: old, search, export, .. } = std::mem::take(&mut self.browsing);
        let search = if old == section { search } else { String::new() };
        self.browsing = Browsing { section, entry: entry.to_owned(), search, export, ..Browsing::default() };
        (self.tab, self.preview) = (Tab::Pack, Default::default());
    }

    /// The problems in one of the draft's files, each with the path of the value that it is about.
    fn problems_in(&mut self, name: &str) -> Vec<(String, Problem)> {
        let place = self.draft.place_of(name);
        let (path, source) = (self.draft.origins[place].path.clone(), self.draft.file(name));
        let own = self.other_problems.iter().filter(|problem| Path::new(&problem.file) == path).take(30);
        own.map(|problem| (source.path_at(source.offset_of(problem.line, problem.column)), problem.clone())).collect()
    }

    /// Shows the entry that a path of one of the pack's files is in. Returns whether there is one.
    pub(super) fn visit_path(&mut self, name: &str, path: &str) -> bool {
        let (list, index) =
            path.split_once('/').map_or((path, ""), |(list, rest)| (list, rest.split('/').next().unwrap_or("")));
        let is_it = |section: &Section| {
            section.shelf().is_some_and(|it| it.file() == name && it.list.eq_ignore_ascii_case(list))
        };
        let id = self.draft.file(name).get(&format!("{list}/{index}/Id")).as_str().map(str::to_owned);
        let place = match Role::of(name.rsplit('/').next().unwrap_or(name)) {
            _ if !self.draft.file(name).is_sound() => None,
            Some(Role::Wave(number)) => Some((Section::Waves, number.to_string())),
            None => Some((Section::Campaigns, String::new())),
            _ => Section::ALL.into_iter().find(is_it).zip(id),
        };
        place.inspect(|(section, entry)| self.visit(*section, entry)).is_some()
    }

    pub(super) fn pack_tab(&mut self, ui: &mut Ui) {
        if self.workshop.is_none() {
            let how = crate::text::Phrase::new("workshop-no-pack").with("folder", self.draft.folder.display());
            CentralPanel::default().show(ui, |ui| ui.label(self.lang.say(&how)));
            return;
        }
        Panel::left("entries")
            .resizable(true)
            .default_size(240.0)
            .size_range(190.0..=420.0)
            .show(ui, |ui| self.entry_list(ui));
        let scrolled = |ui: &mut Ui, editor: &mut Self, fill: fn(&mut Self, &mut Ui)| {
            let salt = (editor.browsing.section as u8, editor.browsing.entry.clone());
            ScrollArea::vertical().id_salt(salt).auto_shrink(false).show(ui, |ui| fill(editor, ui));
        };
        match self.browsing.section {
            Section::Campaigns => _ = CentralPanel::default().show(ui, |ui| scrolled(ui, self, Self::manifest_form)),
            Section::Words => _ = CentralPanel::default().show(ui, |ui| self.words_table(ui)),
            _ => {
                let form = Panel::right("entry").resizable(true).default_size(430.0).size_range(340.0..=760.0);
                form.show(ui, |ui| scrolled(ui, self, Self::entry_form));
                CentralPanel::default().show(ui, |ui| self.showcase(ui));
            }
        }
    }
}
