//! From another tool's map to the JSON of a drawn layout.

use bevy::math::{IVec2, Rect, Vec2};
use serde_json::Value;

use super::art::MapArt;
use super::folder::Opener;
use super::objects::Objects;
use super::source_map::{Layer, Object, SourceMap, listed, too_large};
use super::{Link, NoteKind, places};
use crate::content::reader::fold;
use crate::content::stages::layouts::WIDEST;
use crate::map::Grid;
use crate::text::Phrase;

/// What the walls' layer may be called, the surest first. Tiles placed on one of the first two only mark cells, and are not drawn.
const WALL_NAMES: [&str; 4] = ["collisions", "collision", "walls", "wall"];

/// Between a source's pixels and our cells, whose y is upward.
#[derive(Clone, Copy)]
pub struct Scale {
    pub corner: Vec2,
    pub grid: Vec2,
    pub size: IVec2,
}

impl Scale {
    /// In cells, with y still downward.
    pub fn across(self, point: Vec2) -> Vec2 {
        ((point - self.corner) / self.grid).clamp(Vec2::splat(-1e4), Vec2::splat(1e4))
    }

    pub fn cell(self, point: Vec2) -> IVec2 {
        let cell = self.across(point).floor().as_ivec2();
        cell.with_y(self.size.y - 1 - cell.y)
    }

    fn middle(self, cell: IVec2) -> Vec2 {
        self.corner + (cell.with_y(self.size.y - 1 - cell.y).as_vec2() + 0.5) * self.grid
    }

    /// The bottom left of the cells that an area mostly covers, and how many they are each way.
    pub fn cells(self, area: Rect) -> (IVec2, IVec2) {
        let size = (self.across(area.max).round() - self.across(area.min).round()).max(Vec2::ONE);
        let top_left = (self.across(area.center()) - size / 2.0).round().as_ivec2();
        (top_left.with_y(self.size.y - top_left.y - size.y as i32), size.as_ivec2())
    }
}

pub(super) fn convert(
    map: &SourceMap,
    link: &Link,
    has_boss: bool,
    opener: &Opener,
) -> Result<(String, Option<MapArt>), Phrase> {
    let (name, walls) = wall_layers(map, link)?;
    let grid = walls[0].grid;
    let size = (map.area.size() / grid).ceil().as_ivec2().max(IVec2::ONE);
    if size.max_element() as usize > WIDEST {
        return Err(too_large());
    }
    let scale = Scale { corner: map.area.min, grid, size };
    let mut letters = Grid::filled(size, '.');
    for layer in &walls {
        layer.cells.iter().for_each(|&(middle, letter)| letters.set(scale.cell(middle), letter));
        layer.objects.iter().try_for_each(|shape| fill(&mut letters, shape, scale, opener))?;
    }
    let count = letters.rows().flatten().filter(|&&letter| letter == '#').count();
    let used = Phrase::new("import-walls").with("name", &name).with("width", size.x).with("height", size.y);
    opener.note(NoteKind::Used, used.with("count", count));
    opener.mark_used(&link.file);

    let is_walls = |layer: &Layer| walls.iter().any(|own| std::ptr::eq(*own, layer));
    let others = Vec::from_iter(map.layers.iter().filter(|layer| !is_walls(layer)));
    let objects = Objects::read(others.iter().flat_map(|layer| &layer.objects), &link.ignored, scale, opener);
    let settled = places::settle(&letters, &objects, has_boss, opener);
    let settled = settled.ok_or(Phrase::new("problem-map-no-floor").with("name", &name))?;

    let is_shown =
        |layer: &&Layer| layer.opacity > 0.0 && (layer.is_art || !WALL_NAMES[..2].contains(&&*fold(&layer.name)));
    let shown = Vec::from_iter(map.layers.iter().filter(is_shown));
    let art = (!link.wants_theme_art).then(|| MapArt::of(&shown, &link.ignored, &letters, scale, opener)).flatten();
    let is_drawn = |layer: &Layer| art.is_some() && is_shown(&layer) && !layer.stamps.is_empty();
    let unused = others.iter().filter(|layer| layer.has_cells && !is_drawn(layer));
    if let Some(names) = Some(listed(unused.map(|layer| &*layer.name))).filter(|names| !names.is_empty()) {
        opener.note(NoteKind::Ignored, Phrase::new("import-layers").with("names", names));
    }
    opener.note(NoteKind::Used, Phrase::new(if art.is_some() { "import-own-art" } else { "import-theme-art" }));

    settled.into_iter().for_each(|(cell, letter)| letters.set(cell, letter));
    let mut rows = Vec::from_iter(letters.rows().map(|row| Value::from(String::from_iter(row))));
    rows.reverse();
    // One to a line, so that a problem's excerpt shows only its own.
    let lines = |items: &[Value]| Vec::from_iter(items.iter().map(Value::to_string)).join(",\n");
    let [walls, things, rules] = [&rows, &objects.things, &objects.rules].map(|items| lines(items));
    let markers = Value::from(objects.markers);
    let json = format!(
        "{{\"Walls\": [\n{walls}\n], \"Things\": [\n{things}\n], \"Rules\": [\n{rules}\n],\n\"Markers\": {markers}}}"
    );
    Ok((json, art))
}

/// The name that they go by, and all the layers that have it or are in a group that has. Never empty.
fn wall_layers<'a>(map: &'a SourceMap, link: &Link) -> Result<(String, Vec<&'a Layer>), Phrase> {
    let called = |wanted: &str| {
        let wanted = fold(wanted);
        let is_it = |name: &&String| name.len() <= 4 * wanted.len() + 8 && fold(name) == wanted;
        let name_in = |layer: &'a Layer| layer.groups.iter().chain([&layer.name]).find(is_it);
        let layers = Vec::from_iter(map.layers.iter().filter(|layer| name_in(layer).is_some()));
        Some((name_in(layers.first()?)?.clone(), layers))
    };
    let has_shapes = |layer: &&Layer| layer.objects.iter().any(|object| !object.outline.is_empty());
    let (of_cells, others): (Vec<_>, Vec<_>) = map.layers.iter().partition(|layer| layer.has_cells);
    let known = listed(of_cells.into_iter().chain(others.into_iter().filter(has_shapes)).map(|layer| &*layer.name));
    let found = match &link.wall_layer {
        Some(name) => called(name).ok_or(Phrase::new("problem-map-no-layer").with("name", name)),
        None => WALL_NAMES.into_iter().find_map(called).ok_or(Phrase::new("problem-map-which-walls")),
    };
    found.map_err(
        |cause| if known.is_empty() { Phrase::new("problem-map-no-layers") } else { cause.with("known", known) },
    )
}

/// Walls up each cell whose middle is in a shape.
fn fill(letters: &mut Grid<char>, shape: &Object, scale: Scale, opener: &Opener) -> Result<(), Phrase> {
    let [one, other] = [shape.area.min, shape.area.max].map(|at| scale.cell(at).clamp(IVec2::ZERO, scale.size - 1));
    let (low, high) = (one.min(other), one.max(other));
    opener.spend((high - low + 1).element_product() as usize * shape.outline.len())?;
    let edges = || shape.outline.iter().zip(shape.outline.iter().cycle().skip(1));
    for cell in Grid::filled(high - low + 1, ()).cells().map(|step| low + step) {
        let at = scale.middle(cell);
        let is_crossed = |(a, b): &(&Vec2, &Vec2)| {
            (a.y > at.y) != (b.y > at.y) && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y)
        };
        if edges().filter(is_crossed).count() % 2 == 1 {
            letters.set(cell, super::source_map::letter_of(&shape.class));
        }
    }
    Ok(())
}
