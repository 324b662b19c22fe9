//! The editor. What it edits is the files' text: each widget reads from that, and each change is an edit to it.

mod autosave;
mod bots;
mod canvas;
mod catalog;
mod draft;
mod drawing;
mod findings;
mod form;
mod host;
mod layouts;
mod monster;
mod pack;
mod picker;
mod pictures;
mod playing;
mod preview;
mod problems;
mod questions;
mod rehearsal;
mod roster;
mod rules;
mod shell;
mod shelved;
mod sky;
mod source;
mod things;
mod tokens;
mod tools;

use std::sync::Arc;

use bevy::prelude::Resource;

pub use draft::{Draft, NotSaved};
pub use drawing::{Drawing, Paint, span};
pub use host::plugin;
pub use pack::Section;
pub use source::Source;

use crate::bot::Level;
use crate::content::reader::Document;
use crate::content::{Allowance, Content, Folder, Plan, Problem, Stage};
use crate::game::{Game, carried_over};
use crate::map::Layout;
use crate::profile::Loadout;
use crate::storage::Watcher;
use crate::text::{Lang, PackText, Phrase};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Map,
    Monsters,
    Text,
    Pack,
}

/// What the editor asks of the program round it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wish {
    Play { seed: u64, bot: Option<Level> },
    Quit,
}

#[derive(Resource)]
pub struct Editor {
    pub draft: Draft,
    pub wish: Option<Wish>,
    pub tab: Tab,
    /// The layout and the monster entry that are selected.
    pub plan: usize,
    pub entry: usize,
    /// The thing that is selected, by its place in its layout, and whether its form is still to be scrolled to.
    thing: Option<usize>,
    reveals_thing: bool,
    /// Of the preview, and the first one tried for playing.
    seed: u64,
    lang: Lang,
    loadout: Loadout,
    text: Arc<PackText>,
    checked: Checked,
    pictures: pictures::Pictures,
    catalog: Arc<catalog::Catalog>,
    shelved: shelved::Shelved,
    /// `None` if the folder is no pack.
    workshop: Option<pack::Workshop>,
    browsing: pack::Browsing,
    /// What is played in place of the stage, and with what in place of the build.
    stand_in: Option<Arc<Stage>>,
    stand_in_loadout: Option<Loadout>,
    shows_build: bool,
    /// The build has been changed here, so a win with it proves nothing.
    has_own_build: bool,
    /// The time, while the pointer is down.
    dragged_at: Option<f64>,
    watcher: Option<Watcher>,
    /// In the shared files and the sprites, as they now are on disk.
    other_problems: Vec<Problem>,
    status: Option<Phrase>,
    question: Option<questions::Question>,
    view: canvas::View,
    tools: tools::Tools,
    roster: roster::Roster,
    preview: preview::Preview,
    trial: Option<bots::Trial>,
    /// The file and the offset for the text tab to show.
    text_place: (usize, Option<usize>),
    new_marker: String,
    autosaved_at: f64,
    /// The designer has chosen to quit, and has answered for any unsaved work. Or it is only for a screenshot.
    skips_autosave: bool,
}

/// What the game's own reader makes of the draft.
struct Checked {
    sources: [Source; 2],
    stage: Arc<Stage>,
    problems: Vec<Problem>,
    /// The layout that is shown, with its index and seed.
    layout: Option<(usize, u64, Arc<Layout>)>,
}

impl Checked {
    fn of(draft: &Draft, content: &Content) -> Self {
        let (sources, names, bytes) = (draft.sources(), draft.names(), draft.bytes());
        let [monsters, mut map] = [0, 1].map(|index| Document::parse(&names[index], Ok::<_, Phrase>(&bytes[index].1)));
        map.link_maps(&Folder::Disk(draft.folder.clone()), &Allowance::default());
        let stage = Arc::new(Stage::from_documents(draft.number, &monsters, Some(&map), content));
        Self {
            sources,
            stage,
            problems: [monsters, map].into_iter().flat_map(Document::into_problems).collect(),
            layout: None,
        }
    }
}

impl Editor {
    /// The game gives the shared data, the language and the loadout to play with.
    pub fn new(draft: Draft, game: &Game) -> Self {
        let content = game.library.content.clone();
        let mut editor = Self {
            checked: Checked::of(&draft, &content),
            catalog: Arc::new(catalog::Catalog::of(&content, game.lang)),
            shelved: shelved::Shelved::of(&draft.folder),
            workshop: pack::Workshop::open(&draft.folder, &game.library),
            browsing: Default::default(),
            stand_in: None,
            stand_in_loadout: None,
            shows_build: false,
            has_own_build: false,
            dragged_at: None,
            question: draft.left_behind().map(|_| questions::Question::Recover),
            other_problems: problems::outside_stages(&game.library),
            draft,
            wish: None,
            tab: Tab::Map,
            plan: 0,
            entry: 0,
            thing: None,
            reveals_thing: false,
            seed: 1,
            lang: game.lang,
            loadout: game.loadout.clone(),
            text: game.library.text.clone(),
            pictures: pictures::Pictures::new(content),
            watcher: None,
            status: None,
            view: Default::default(),
            tools: Default::default(),
            roster: Default::default(),
            preview: Default::default(),
            trial: None,
            text_place: (0, None),
            new_marker: String::new(),
            autosaved_at: 0.0,
            skips_autosave: false,
        };
        editor.check();
        editor
    }

    pub fn watching(self, watcher: Watcher) -> Self {
        Self { watcher: Some(watcher), ..self }
    }

    fn content(&self) -> Arc<Content> {
        self.pictures.content.clone()
    }

    pub fn problems(&self) -> &[Problem] {
        &self.checked.problems
    }

    fn check(&mut self) {
        self.check_pack(self.dragged_at);
        if self.checked.sources != self.draft.sources() {
            self.checked = Checked::of(&self.draft, &self.pictures.content);
        }
        let is_sound = self.has_sound_pack() && !self.checked.problems.iter().any(Problem::is_error);
        self.status.take_if(|status| status.key == "editor-fix-first" && is_sound);
        self.plan = self.plan.min(self.checked.stage.map.plans.len().saturating_sub(1));
        self.entry = self.entry.min(self.checked.stage.monsters.entries.len().saturating_sub(1));
    }

    fn follow_disk(&mut self) {
        let Some(library) = self.watcher.as_ref().and_then(Watcher::take) else { return };
        self.other_problems = problems::outside_stages(&library);
        if self.draft.follow_disk(false, self.lang) {
            self.status = Some(Phrase::new("editor-reloaded"));
        }
        self.shelved = shelved::Shelved::of(&self.draft.folder);
        self.workshop = pack::Workshop::open(&self.draft.folder, &library);
        if self.workshop.is_none() && library.can_be_edited() {
            self.take_data(library.content, library.text, true);
        }
    }

    /// Goes on with other shared data and text.
    fn take_data(&mut self, content: Arc<Content>, text: Arc<PackText>, has_new_sprites: bool) {
        text.put_in_use();
        self.loadout = carried_over(&self.loadout, &self.pictures.content, &content);
        self.catalog = Arc::new(catalog::Catalog::of(&content, self.lang));
        (self.checked, self.text) = (Checked::of(&self.draft, &content), text);
        if has_new_sprites {
            self.pictures = pictures::Pictures::new(content);
        } else {
            self.pictures.content = content;
        }
    }

    fn plan_path(&self) -> String {
        format!("Layouts/{}", self.plan)
    }

    /// The file of Tiled's or LDtk's that the selected layout is.
    fn linked_file(&self) -> Option<&str> {
        self.draft.map.get(&format!("{}/File", self.plan_path())).as_str()
    }

    fn is_fixed(&self) -> bool {
        matches!(self.checked.stage.map.plans.get(self.plan), Some(Plan::Drawn { .. }))
    }

    /// It can be painted here.
    fn is_drawn(&self) -> bool {
        self.is_fixed() && self.linked_file().is_none()
    }

    /// `None` if the selected layout is too broken to show.
    fn layout(&mut self) -> Option<Arc<Layout>> {
        let has = |key| !self.draft.map.get(&format!("{}/{key}", self.plan_path())).is_null();
        let is_generated = has("Generate") || has("Assemble") || self.draft.map.get("Layouts").is_null();
        if self.plan >= self.checked.stage.map.plans.len() || !self.is_fixed() && !is_generated {
            return None;
        }
        let Checked { layout, stage, .. } = &mut self.checked;
        layout.take_if(|(plan, seed, _)| (*plan, *seed) != (self.plan, self.seed));
        Some(
            layout
                .get_or_insert_with(|| (self.plan, self.seed, Arc::new(stage.lay_out(self.plan, self.seed))))
                .2
                .clone(),
        )
    }
}
