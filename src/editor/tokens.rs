//! What can be dragged about the map: the start, the exit, the boss, markers and monsters.

use bevy::math::{IVec2, Vec2};
use bevy_egui::egui::{Align2, Color32, Painter};

use super::canvas::{GOLD, Lens, caption};
use super::drawing::PLACES;
use super::{Drawing, Editor};
use crate::content::{Look, Place, Thing, ThingKind};
use crate::map::{Layout, centre_of, covers};
use crate::text::Phrase;

/// Names something on the editor's map that can be dragged.
#[derive(Clone, PartialEq)]
pub enum Token {
    Place(char),
    Marker(String),
    Monster(usize),
    /// A pair of numbers in the layout, by its path from there.
    Point(String),
    /// By its place in the layout, and the key that holds this end of it.
    Thing(usize, &'static str),
}

/// A [`Token`] with its cell, and how it is shown there.
pub struct Placed {
    pub token: Token,
    pub cell: IVec2,
    pub look: Look,
    /// In tiles.
    pub size: f32,
    pub name: String,
}

pub fn pair(cell: IVec2) -> String {
    format!("[{}, {}]", cell.x, cell.y)
}

/// The bottom left and the size of the doorway that a cell is in, if that is 2 to 4 cells wide.
fn gap_at(cell: IVec2, layout: &Layout) -> Option<(IVec2, IVec2)> {
    let to_wall = |way: IVec2| (1..=4).find(|&steps| layout.walls.is_wall(cell + way * steps));
    let across = |way: IVec2| Some((way, to_wall(-way)? - 1, to_wall(-way)? + to_wall(way)? - 1));
    let (way, before, width) = [IVec2::X, IVec2::Y].into_iter().filter_map(across).min_by_key(|(.., width)| *width)?;
    ((2..=4).contains(&width) && !layout.walls.is_wall(cell))
        .then_some((cell - way * before, IVec2::ONE + way * (width - 1)))
}

impl Editor {
    /// The topmost last.
    pub(super) fn tokens(&self, layout: &Layout) -> Vec<Placed> {
        let stage = &self.checked.stage;
        let pictures = &self.pictures;
        let lang = self.lang;
        let looks = [
            (pictures.look("Eunbi", "idle"), 1.7, "editor-start"),
            (pictures.look("Exit", "open"), 3.0, "editor-exit"),
            (pictures.pose(stage.boss.sheet, "idle"), 3.2, "editor-boss"),
        ];
        let places = PLACES.into_iter().zip([layout.start, layout.exit, layout.boss]).zip(looks);
        let mut tokens: Vec<Placed> = places
            .map(|((letter, cell), (look, size, key))| Placed {
                token: Token::Place(letter),
                cell,
                look,
                size,
                name: lang.text(key),
            })
            .collect();
        // A name that would be taken for part of a path is left to the text.
        let markers = layout.markers.iter().filter(|(name, _)| !name.is_empty() && !name.contains('/'));
        tokens.extend(markers.map(|(name, cell)| Placed {
            token: Token::Marker(name.clone()),
            cell: *cell,
            look: pictures.look("Icons", "star"),
            size: 1.0,
            name: name.clone(),
        }));
        tokens.extend(self.sky_tokens(layout));
        tokens.extend(self.thing_tokens(layout));
        if layout.boss == layout.exit {
            tokens.retain(|placed| placed.token != Token::Place('B'));
        }
        for (index, entry) in stage.monsters.entries.iter().enumerate() {
            let cell = match &entry.place {
                Place::Anywhere => None,
                Place::Cell(cell) => Some(*cell),
                Place::Marker(name) => layout.marker(name),
            };
            tokens.extend(cell.map(|cell| Placed {
                token: Token::Monster(index),
                cell,
                look: pictures.pose(entry.sheet, "idle"),
                size: 1.6,
                name: entry.title(&pictures.content, lang),
            }));
        }
        tokens
    }

    pub(super) fn token_at(&self, layout: &Layout, cell: IVec2) -> Option<Placed> {
        let can_move = |placed: &Placed| self.is_drawn() || matches!(placed.token, Token::Monster(_));
        let things = self.things_in(layout);
        // A large thing is taken hold of anywhere on it, unless something else is there.
        let is_on = |index: usize| things[index].0.kind != ThingKind::Zone && covers(things[index].0.area, cell);
        let reach = |placed: &Placed| match ((placed.cell - cell).abs().max_element(), &placed.token) {
            (2.., Token::Thing(index, "Position")) if is_on(*index) => 1,
            (reach, _) => reach,
        };
        self.tokens(layout).into_iter().rev().filter(|placed| can_move(placed) && reach(placed) <= 1).min_by_key(reach)
    }

    pub(super) fn draw_tokens(&mut self, painter: &Painter, lens: Lens, layout: &Layout) {
        super::sky::draw_routes(painter, lens, layout, &self.pictures.content.rules.sky);
        self.draw_things(painter, lens, layout);
        for placed in self.tokens(layout) {
            let at = centre_of(placed.cell);
            let is_marker = matches!(placed.token, Token::Marker(_));
            if !matches!(placed.token, Token::Thing(..)) {
                self.pictures.draw(painter, placed.look, lens.on_screen(at), (placed.size * lens.zoom).max(18.0));
            }
            let (side, anchor) =
                if is_marker { (Vec2::Y, Align2::CENTER_BOTTOM) } else { (Vec2::NEG_Y, Align2::CENTER_TOP) };
            let colour = if placed.token == Token::Monster(self.entry) { GOLD } else { Color32::WHITE };
            if !placed.name.is_empty() {
                caption(painter, lens.on_screen(at + side * (placed.size * 0.45 + 0.2)), anchor, placed.name, colour);
            }
        }
    }

    pub(super) fn move_token(&mut self, token: &Token, to: IVec2, layout: &Layout) {
        let path = self.plan_path();
        match token {
            _ if layout.walls.get(to).is_none() => {}
            Token::Monster(index) => match self.checked.stage.monsters.entries.get(*index).map(|entry| &entry.place) {
                Some(Place::Marker(name)) => self.move_marker(&name.clone(), to, layout),
                _ => self.draft.monsters.set(&format!("Monsters/{index}/Position"), pair(to)),
            },
            Token::Marker(name) => self.draft.map.set(&format!("{path}/Markers/{name}"), pair(to)),
            Token::Thing(index, key) => {
                let is_door = |(thing, _): &(Thing, _)| {
                    matches!(thing.kind, ThingKind::Gate | ThingKind::Lock | ThingKind::CrackedWall)
                        && thing.area.size() == IVec2::ONE
                };
                let at = |key: &str| format!("{path}/Things/{index}/{key}");
                let is_unsized = self.things_in(layout).get(*index).is_some_and(is_door);
                let gap = gap_at(to, layout).filter(|_| is_unsized);
                self.draft.map.set(&at(key), pair(gap.map_or(to, |(corner, _)| corner)));
                gap.into_iter().for_each(|(_, size)| self.draft.map.set(&at("Size"), pair(size)));
            }
            Token::Point(point) => self.draft.map.set(&format!("{path}/{point}"), pair(to)),
            Token::Place(letter) => self.redraw(layout, |drawing| drawing.move_place(*letter, to)),
        }
    }

    /// With the monsters that stand on it. If it cannot be moved they stay, since they go by it in every layout.
    fn move_marker(&mut self, name: &str, to: IVec2, layout: &Layout) {
        let built_in = Layout::BUILT_IN_MARKERS.into_iter().zip(PLACES).find(|(own, _)| *own == name);
        let tokens = [Some(Token::Marker(name.to_owned())), built_in.map(|(_, letter)| Token::Place(letter))];
        let shown = self.tokens(layout);
        match tokens.into_iter().flatten().find(|token| shown.iter().any(|placed| placed.token == *token)) {
            Some(token) if self.is_drawn() => self.move_token(&token, to, layout),
            _ => self.status = Some(Phrase::new("editor-follows-marker").with("marker", name)),
        }
    }

    /// Changes the selected layout, if it is a drawn one.
    pub(super) fn redraw(&mut self, layout: &Layout, change: impl FnOnce(&mut Drawing)) {
        let path = self.plan_path();
        let before = Drawing::of(layout, &self.draft.map, &path);
        let mut after = before.clone();
        change(&mut after);
        if self.is_drawn() {
            after.write(&before, &mut self.draft.map, &path);
        }
    }

    /// An open cell near the middle that has nothing on it.
    pub(super) fn free_cell(&self, layout: &Layout) -> IVec2 {
        let taken: Vec<IVec2> = self.tokens(layout).iter().map(|placed| placed.cell).collect();
        let is_crowded = |cell: IVec2| {
            !layout.walls.is_open(cell)
                || layout.fittings.is_crowded(cell)
                || !layout.is_firm(cell)
                || taken.iter().any(|&other| other.distance_squared(cell) < 16)
        };
        layout
            .walls
            .cells()
            .min_by_key(|&cell| (is_crowded(cell), cell.distance_squared(layout.walls.size() / 2)))
            .unwrap_or_default()
    }
}
