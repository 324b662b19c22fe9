//! The stage editor. What it edits is the two files' text: each widget reads from that, and each change is an edit to it.

mod bots;
mod canvas;
mod draft;
mod drawing;
mod form;
mod host;
mod layouts;
mod monster;
mod monster_preview;
mod pictures;
mod problems;
mod questions;
mod roster;
mod rules;
mod shell;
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
pub use source::Source;

use crate::bot::Level;
use crate::content::reader::Document;
use crate::content::{Content, Library, Plan, Problem, Stage};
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
    watcher: Option<Watcher>,
    /// In the shared files and the sprites, as they now are on disk.
    other_problems: Vec<Problem>,
    status: Option<Phrase>,
    question: Option<questions::Question>,
    view: canvas::View,
    tools: tools::Tools,
    roster: roster::Roster,
    preview: Option<monster_preview::MonsterPreview>,
    trial: Option<bots::Trial>,
    /// The file and the offset for the text tab to show.
    text_place: (usize, Option<usize>),
    new_marker: String,
    autosaved_at: f64,
    /// The designer has chosen to quit, and has answered for any unsaved work.
    has_quit: bool,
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
        let [monsters, map] = [0, 1].map(|index| Document::parse(&names[index], Ok::<_, Phrase>(&bytes[index])));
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
        Self {
            checked: Checked::of(&draft, &content),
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
            preview: None,
            trial: None,
            text_place: (0, None),
            new_marker: String::new(),
            autosaved_at: 0.0,
            has_quit: false,
        }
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
        if self.checked.sources != self.draft.sources() {
            self.checked = Checked::of(&self.draft, &self.pictures.content);
        }
        self.status
            .take_if(|status| status.key == "editor-fix-first" && !self.checked.problems.iter().any(Problem::is_error));
        self.plan = self.plan.min(self.checked.stage.map.plans.len().saturating_sub(1));
        self.entry = self.entry.min(self.checked.stage.monsters.entries.len().saturating_sub(1));
    }

    fn follow_disk(&mut self) {
        let Some(library) = self.watcher.as_ref().and_then(Watcher::take) else { return };
        self.other_problems = problems::outside_stages(&library);
        if self.draft.follow_disk(false, self.lang) {
            self.status = Some(Phrase::new("editor-reloaded"));
        }
        if library.can_be_edited() {
            self.loadout = carried_over(&self.loadout, &self.pictures.content, &library.content);
            (self.checked, self.preview) = (Checked::of(&self.draft, &library.content), None);
            library.text.put_in_use();
            (self.pictures, self.text) = (pictures::Pictures::new(library.content), library.text);
        }
    }

    fn plan_path(&self) -> String {
        format!("Layouts/{}", self.plan)
    }

    fn is_drawn(&self) -> bool {
        matches!(self.checked.stage.map.plans.get(self.plan), Some(Plan::Drawn { .. }))
    }

    /// `None` if the selected layout is too broken to show.
    fn layout(&mut self) -> Option<Arc<Layout>> {
        let is_generated = !self.draft.map.get(&format!("{}/Generate", self.plan_path())).is_null()
            || self.draft.map.get("Layouts").is_null();
        if self.plan >= self.checked.stage.map.plans.len() || !self.is_drawn() && !is_generated {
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

    /// The stage, or else a word in the status line about why not.
    fn playable(&mut self) -> Option<Arc<Stage>> {
        self.check();
        let is_sound = !self.checked.problems.iter().any(Problem::is_error);
        self.status = (!is_sound).then(|| Phrase::new("editor-fix-first"));
        is_sound.then(|| self.checked.stage.clone())
    }

    /// Plays the layout that is selected, by the first seed that picks it.
    pub fn play(&mut self) {
        let Some(stage) = self.playable() else { return };
        let seed = (self.seed..).take(100_000).find(|&seed| stage.plan_for(seed) == self.plan).unwrap_or(self.seed);
        self.wish = Some(Wish::Play { seed, bot: None });
    }

    /// Holds the unsaved stage, and no other.
    fn library(&self) -> Library {
        Library {
            content: self.content(),
            stages: [(self.draft.number, self.checked.stage.clone())].into(),
            waves: Default::default(),
            problems: Vec::new(),
            has_sound_content: true,
            packs: Vec::new(),
            built_in: None,
            text: self.text.clone(),
        }
    }
}
