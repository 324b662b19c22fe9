//! Whether the game can draw a designer's sheet, and whether it will use all of it.

use std::borrow::Borrow;
use std::collections::BTreeSet;

use bevy::math::UVec2;

use super::sprites::COVERED;
use crate::content::reader::{Document, Node, fold, nearest};
use crate::content::{Problem, Sheet};
use crate::text::Phrase;

const TILE: u32 = 16;
/// The tile map makes each tile a layer of a texture, and a desktop's graphics device has this many.
const MOST_TILES: u32 = 2048;
/// What follows a theme's name in the sheets of its tile map, and how many pieces a tile of each is cut into.
const TILED: [(&str, u32); 5] = [("", 1), ("top", 4), ("patch", 4), ("isle", 4), ("path", 4)];
/// Likewise for the sheets whose rows go by their order, and may have any name.
const BY_ORDER: [&str; 7] = ["top", "patch", "isle", "path", "rooms", "furniture", "features"];

/// What is known of all the sheets before a designer's are read.
pub struct SheetChecks {
    /// Folded. Each has a `Seal` sheet.
    themes: BTreeSet<String>,
    /// The names of the stock sheets' rows, which are all that the game itself asks for.
    stock_rows: BTreeSet<String>,
}

impl SheetChecks {
    pub fn new<'a>(
        stock: impl Iterator<Item = (&'a str, &'a Sheet)> + Clone,
        own: impl Iterator<Item = String>,
    ) -> Self {
        let names = stock.clone().map(|(name, _)| fold(name)).chain(own.map(|name| fold(&name)));
        Self {
            themes: names.filter_map(|name| name.strip_suffix("seal").map(str::to_owned)).collect(),
            stock_rows: stock.flat_map(|(_, sheet)| &sheet.animations).map(|row| row.name.clone()).collect(),
        }
    }

    /// Warnings go to `rows`.
    pub fn check(&self, name: &str, sheet: &Sheet, rows: Option<&Document>) -> Result<(), Phrase> {
        let folded = fold(name);
        let is_part = |part: &str| folded.strip_suffix(part).is_some_and(|theme| self.themes.contains(theme));
        let member = |key| rows.and_then(|rows| rows.root().peek(key));
        if let Some((_, pieces)) = TILED.into_iter().find(|(part, _)| is_part(part)) {
            let (tiles, most) = ((sheet.size / TILE).element_product(), MOST_TILES / pieces);
            if tiles > most {
                return Err(Phrase::new("problem-too-many-tiles").with("found", tiles).with("limit", most));
            }
            if let Some(size) = member("FrameSize").filter(|_| sheet.frame != UVec2::splat(TILE)) {
                size.warn(Phrase::new("problem-tile-size").with("side", TILE));
            }
        }
        let has_names = sheet.animations.len() > 1 && !name.contains(COVERED) && !BY_ORDER.into_iter().any(is_part);
        for (row, node) in member("Animations").filter(|_| has_names).map(Node::members).unwrap_or_default() {
            if !self.stock_rows.contains(row) {
                let guess = nearest(row, self.stock_rows.iter().map(String::as_str));
                let message = guess.map_or(Phrase::new("problem-unused-row"), |guess| {
                    Phrase::new("problem-unused-row-guess").with("guess", guess)
                });
                node.warn(message.with("look", format!("{name}/{row}")));
            }
        }
        Ok(())
    }
}

/// Takes back the warning about each row that a data file names as a `Look`.
pub fn excuse_named_rows(problems: &mut Vec<Problem>, documents: impl Iterator<Item = impl Borrow<Document>>) {
    let look_of = |problem: &Problem| problem.message.argument("look").map(fold);
    if problems.iter().any(|problem| look_of(problem).is_some()) {
        let named = BTreeSet::from_iter(documents.flat_map(|document| document.borrow().texts(None)));
        problems.retain(|problem| look_of(problem).is_none_or(|look| !named.contains(&look)));
    }
}
