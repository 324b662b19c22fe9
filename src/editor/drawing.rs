//! A drawn layout as four layers of letters, and what the tools do to them.

use bevy::math::{IRect, IVec2};
use serde_json::Value;

use super::Source;
use crate::map::{Decoration, Grid, Layout};

pub const LAYERS: [&str; 4] = ["Walls", "Floor", "Decoration", "Overhangs"];
pub const USUAL_GENERATOR: &str = r#"{ "Generate": { "Size": [40, 28], "Rooms": 4 } }"#;
/// Start, exit and boss. They can be moved, and never painted over.
pub const PLACES: [char; 3] = ['S', 'E', 'B'];

/// A layer, by its place in [`LAYERS`], and a letter of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint(pub usize, pub char);

/// A drawn layout, or a copied part of one, as a grid of the file's letters for each layer.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    layers: [Grid<char>; 4],
    /// The file leaves the layer out, and the game scatters it.
    by_chance: [bool; 4],
}

/// The cells from one corner to the other, both included.
pub fn span(from: IVec2, to: IVec2) -> IRect {
    IRect::from_corners(from.min(to), from.max(to) + 1)
}

fn cells(area: IRect) -> impl Iterator<Item = IVec2> {
    Grid::filled(area.size(), ()).cells().map(move |step| area.min + step)
}

fn grid_of(rows: &[impl AsRef<str>], size: IVec2) -> Grid<char> {
    let mut grid = Grid::filled(size, '.');
    for (y, row) in (0..size.y).rev().zip(rows) {
        (0..).zip(row.as_ref().trim().chars()).for_each(|(x, letter)| grid.set(IVec2::new(x, y), letter));
    }
    grid
}

impl Drawing {
    /// A layer that the file leaves to chance is taken as `layout` shows it.
    pub fn of(layout: &Layout, source: &Source, path: &str) -> Self {
        let (size, flag) = (layout.walls.size(), |on, letter| if on { letter } else { '.' });
        let decoration = layout.decoration.map(|decoration| match decoration {
            Decoration::None => '.',
            Decoration::Detail => '*',
            Decoration::Torch => 't',
        });
        let mut layers = [
            grid_of(&layout.rows(), size),
            layout.patches.map(|on| flag(on, '~')),
            decoration,
            layout.overhangs.map(|on| flag(on, 'v')),
        ];
        for (layer, key) in layers.iter_mut().zip(LAYERS) {
            if let Some(rows) = source.get(&format!("{path}/{key}")).as_array() {
                *layer = grid_of(&rows.iter().filter_map(Value::as_str).collect::<Vec<_>>(), size);
            }
        }
        Self { layers, by_chance: LAYERS.map(|key| source.get(&format!("{path}/{key}")).is_null()) }
    }

    fn solid(size: IVec2) -> Self {
        Self { layers: ['#', '.', '.', '.'].map(|letter| Grid::filled(size, letter)), by_chance: [false; 4] }
    }

    /// A bare room.
    pub fn room(size: IVec2) -> Self {
        let mut room = Self::solid(size);
        room.rectangle(Paint(0, '.'), IRect::from_corners(IVec2::splat(2), size - 2));
        for (letter, cell) in PLACES.into_iter().zip([IVec2::splat(4), size - 5, size / 2]) {
            room.layers[0].set(cell, letter);
        }
        room
    }

    pub fn size(&self) -> IVec2 {
        self.layers[0].size()
    }

    pub fn rows(&self, layer: usize) -> Vec<String> {
        let row = |y| (0..self.size().x).filter_map(|x| self.layers[layer].get(IVec2::new(x, y))).collect();
        (0..self.size().y).rev().map(row).collect()
    }

    /// A layer as a JSON list, one row to a line.
    pub fn json(&self, layer: usize) -> String {
        format!("{:#}", Value::from(self.rows(layer)))
    }

    /// Writes only the rows that differ from `before`.
    pub fn write(&self, before: &Self, source: &mut Source, path: &str) {
        let walls = source.copy(&format!("{path}/Walls")).unwrap_or_default();
        let indent = walls.lines().nth(1).map_or("  ", |row| &row[..row.len() - row.trim_start().len()]);
        let row_start = format!("\n{indent}");
        let (mut changes, mut added) = (Vec::new(), Vec::new());
        for (layer, key) in
            LAYERS.into_iter().enumerate().filter(|&(layer, _)| self.layers[layer] != before.layers[layer])
        {
            let path = format!("{path}/{key}");
            let rows = self.rows(layer);
            match source.get(&path).as_array() {
                Some(old) if old.len() == rows.len() => changes.extend(
                    rows.iter()
                        .zip(old)
                        .enumerate()
                        .filter(|(_, (row, old))| *old != *row)
                        .map(|(index, (row, _))| (format!("{path}/{index}"), Value::from(&**row).to_string())),
                ),
                None if layer > 0 && self.size() != before.size() => {}
                _ => added.push((path, self.json(layer).replace("\n  ", &row_start))),
            }
        }
        source.set_all(changes);
        added.into_iter().for_each(|(path, json)| source.set(&path, json));
    }

    fn is_place(&self, cell: IVec2) -> bool {
        self.layers[0].get(cell).is_some_and(|letter| PLACES.contains(&letter))
    }

    pub fn paint(&mut self, Paint(layer, letter): Paint, cell: IVec2) {
        // Outside the walls' layer, a wall's letter means nothing, and need not be rewritten.
        let is_same = layer > 0 && letter == '.' && matches!(self.layers[layer].get(cell), Some('#' | '_'));
        if !is_same && (layer > 0 || !self.is_place(cell)) {
            self.layers[layer].set(cell, letter);
        }
    }

    pub fn line(&mut self, paint: Paint, from: IVec2, to: IVec2) {
        let steps = (to - from).abs().max_element().max(1);
        (0..=steps).for_each(|step| {
            self.paint(paint, from.as_vec2().lerp(to.as_vec2(), step as f32 / steps as f32).round().as_ivec2())
        });
    }

    pub fn rectangle(&mut self, paint: Paint, area: IRect) {
        cells(area).for_each(|cell| self.paint(paint, cell));
    }

    /// Paints the cells that join this one and are like it, in this layer and in the walls.
    pub fn fill(&mut self, paint: Paint, from: IVec2) {
        let plain = |layer: usize, cell| {
            self.layers[layer].get(cell).map(|letter| {
                if PLACES.contains(&letter) || layer > 0 && matches!(letter, '#' | '_') { '.' } else { letter }
            })
        };
        let kind = |cell| (plain(0, cell), plain(paint.0, cell));
        let mut seen = Grid::filled(self.size(), false);
        let mut found = Vec::new();
        let mut next = vec![from];
        while let Some(cell) = next.pop() {
            if seen.get(cell) == Some(false) && kind(cell) == kind(from) {
                seen.set(cell, true);
                found.push(cell);
                next.extend(Grid::AROUND[..4].iter().map(|&step| cell + step));
            }
        }
        found.into_iter().for_each(|cell| self.paint(paint, cell));
    }

    /// Moves the start, the exit or the boss, unless another of them is there.
    pub fn move_place(&mut self, letter: char, to: IVec2) {
        if self.layers[0].get(to).is_none() || self.is_place(to) {
            return;
        }
        self.layers[0] = self.layers[0].map(|own| if own == letter { '.' } else { own });
        self.layers[0].set(to, letter);
    }

    pub fn copy(&self, area: IRect) -> Self {
        let mut copy = Self::solid(area.size());
        copy.paste(self, -area.min);
        Self { by_chance: self.by_chance, ..copy }
    }

    /// Makes it bare floor. A layer that is left to chance stays so.
    pub(super) fn clear(&mut self, area: IRect) {
        let by_chance = self.by_chance;
        (0..LAYERS.len()).filter(|&layer| !by_chance[layer]).for_each(|layer| self.rectangle(Paint(layer, '.'), area));
    }

    /// With the bottom left at a cell. The start, the exit and the boss stay where they are, and a layer that both leave
    /// to chance stays so.
    pub fn paste(&mut self, part: &Self, at: IVec2) {
        let by_chance = self.by_chance;
        for (layer, grid) in
            part.layers.iter().enumerate().filter(|&(layer, _)| !(by_chance[layer] && part.by_chance[layer]))
        {
            for (cell, letter) in grid.cells().filter_map(|cell| Some((cell, grid.get(cell)?))) {
                self.paint(Paint(layer, if PLACES.contains(&letter) { '.' } else { letter }), at + cell);
            }
        }
    }

    /// The bottom left stays put, since places are counted from there. New cells are wall.
    pub fn resized(&self, size: IVec2) -> Self {
        let mut resized = self.copy(IRect::from_corners(IVec2::ZERO, size));
        for (index, letter) in (0..).zip(PLACES) {
            let old = self.layers[0]
                .cells()
                .find(|&cell| self.layers[0].get(cell) == Some(letter))
                .unwrap_or(IVec2::X * index);
            let nearest = resized.layers[0].cells().filter(|&cell| !resized.is_place(cell)).min_by_key(|&cell| {
                (cell != old, resized.layers[0].get(cell) != Some('.'), cell.distance_squared(old))
            });
            resized.move_place(letter, nearest.unwrap_or_default());
        }
        resized
    }
}
