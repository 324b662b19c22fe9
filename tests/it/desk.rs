//! The stage editor in a window of 1280 x 720, worked by pointer and keys.

use std::sync::LazyLock;
use std::time::Duration;

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Key, Modifiers, Pos2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use starfeather::content::Library;
use starfeather::editor::{Draft, Editor};
use starfeather::game::Game;
use starfeather::text::Lang;

use crate::drafts::open;
use crate::folder::Folder;
use crate::rig::game_of;

static GAMES: LazyLock<[Game; 2]> = LazyLock::new(|| {
    Lang::ALL.map(|lang| {
        let mut game = game_of(Library::open(None));
        game.lang = lang;
        game
    })
});

/// Waits for another thread, for far longer than it should need.
#[track_caller]
pub fn eventually(mut is_done: impl FnMut() -> bool) {
    for _ in 0..4000 {
        if is_done() {
            return;
        }
        std::thread::sleep(Duration::from_millis(30));
    }
    panic!("it never happened");
}

pub struct Desk(pub Harness<'static, Editor>);

impl Desk {
    pub fn new(draft: Draft, lang: Lang) -> Self {
        let editor = Editor::new(draft, GAMES.iter().find(|game| game.lang == lang).unwrap());
        let builder = Harness::<Editor>::builder().with_size(vec2(1280.0, 720.0)).with_step_dt(0.05);
        let mut desk = Self(builder.build_ui_state(|ui, editor: &mut Editor| editor.show(ui), editor));
        desk.settle();
        desk
    }

    /// Stage 7 of a folder, in English.
    pub fn on(folder: &Folder) -> Self {
        Self::new(open(folder), Lang::En)
    }

    pub fn editor(&mut self) -> &mut Editor {
        self.0.state_mut()
    }

    pub fn draft(&self) -> &Draft {
        &self.0.state().draft
    }

    /// Takes the events that are waiting, and lays out what they lead to.
    pub fn settle(&mut self) {
        self.0.run_steps(3);
    }

    /// Clicks the button with this label, or else the first that has it in its label.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        let exact = self.0.query_all_by_role_and_label(Role::Button, label).next();
        exact.unwrap_or_else(|| self.0.get_all_by_label_contains(label).next().unwrap()).click();
        self.settle();
    }

    pub fn reveal(&mut self, label: &str) {
        self.0.get_by_label(label).scroll_to_me();
        self.settle();
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// Into the field that has the focus.
    pub fn write(&mut self, text: &str) {
        self.0.event(bevy_egui::egui::Event::Text(text.to_owned()));
        self.settle();
    }

    pub fn shows(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    pub fn labels(&self) -> Vec<String> {
        self.0.query_all_by_role(Role::Label).filter_map(|label| label.value()).collect()
    }

    /// The one-line text fields, from the top.
    pub fn fields(&self) -> Vec<Node<'_>> {
        let mut fields: Vec<Node<'_>> = self.0.query_all_by_role(Role::TextInput).collect();
        fields.retain(|field| field.accesskit_node().label().is_none_or(|label| label != "Group"));
        fields.sort_by_key(|field| field.rect().min.y as i32);
        fields
    }

    pub fn names(&self) -> Vec<String> {
        self.fields().iter().filter_map(|field| field.value()).collect()
    }

    /// The first layout's walls, from the bottom.
    fn walls(&self) -> Vec<&str> {
        let rows = self.draft().map.get("Layouts/0/Walls").as_array().unwrap();
        rows.iter().rev().map(|row| row.as_str().unwrap()).collect()
    }

    pub fn letter(&self, (x, y): (usize, usize)) -> char {
        self.walls()[y].chars().nth(x).unwrap()
    }

    /// Where a cell is on the screen while the whole map is fitted.
    fn point(&self, (x, y): (usize, usize)) -> Pos2 {
        let (canvas, walls) = (self.0.get_by_label("The map").rect(), self.walls());
        let size = vec2(walls[0].len() as f32, walls.len() as f32);
        let zoom = (canvas.size() / (size + vec2(1.5, 1.5))).min_elem();
        canvas.center() + vec2(x as f32 + 0.5 - size.x / 2.0, size.y / 2.0 - y as f32 - 0.5) * zoom
    }

    /// Presses on the first cell, passes over each, and lets go on the last.
    pub fn drag(&mut self, cells: &[(usize, usize)]) {
        let points: Vec<Pos2> = cells.iter().map(|&cell| self.point(cell)).collect();
        self.0.hover_at(points[0]);
        self.0.drag_at(points[0]);
        points.iter().for_each(|&point| self.0.hover_at(point));
        self.0.drop_at(points[points.len() - 1]);
        self.settle();
    }
}
