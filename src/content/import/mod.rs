//! Layouts that are Tiled's or LDtk's files. docs/tools.md has the conventions.
//!
//! Before a map file is read, each layout with a `File` is replaced in its tree by the drawn layout that the file comes
//! to. So the ordinary reader checks it, its hash covers it, and a recording carries it without the file.

mod art;
mod drawn;
mod folder;
mod ldtk;
mod objects;
mod places;
mod source_map;
mod tiled_checks;
mod tiled_json;
mod tiled_map;
mod xml;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use art::MapArt;
pub(crate) use folder::{Allowance, Folder, NoteKind, Outcome};

use super::loading::strays::{ends_in, warning};
use super::reader::{Document, Fields, Node, fold};
use super::{Files, Problem, Role};
use crate::text::Phrase;
use folder::Opener;

/// The keys of a layout that say how its file is read.
const KEYS: [&str; 5] = ["File", "Level", "WallLayer", "ThemeArt", "Ignore"];

/// What a layout asks of its file.
struct Link {
    file: String,
    level: Option<String>,
    wall_layer: Option<String>,
    wants_theme_art: bool,
    /// The classes and names of objects to leave out.
    ignored: Vec<String>,
}

impl Link {
    /// `key` gives the value of one of [`KEYS`].
    fn read<'a>(key: impl Fn(&'static str) -> Option<Node<'a>>) -> Self {
        let [file, level, wall_layer, theme_art, ignored] = KEYS.map(key);
        Self {
            file: file.map(Node::text).unwrap_or_default(),
            level: level.map(Node::text),
            wall_layer: wall_layer.map(Node::text),
            wants_theme_art: theme_art.is_some_and(Node::flag),
            ignored: ignored.into_iter().flat_map(Node::one_or_more).map(Node::text).collect(),
        }
    }

    fn convert(&self, has_boss: bool, opener: &Opener) -> Result<(String, Option<MapArt>), Phrase> {
        let text = opener.text(&self.file)?;
        let path = Path::new(&self.file);
        let map = if ends_in(path, &["ldtk", "ldtkl"]) || ends_in(path, &["json"]) && ldtk::is_project(&text) {
            ldtk::read(&text, self, opener)?
        } else if ends_in(path, &["tmx", "tmj", "json", "xml"]) {
            tiled_map::read(&text, self, opener)?
        } else {
            return Err(Phrase::new("problem-map-format"));
        };
        drawn::convert(&map, self, has_boss, opener)
    }
}

/// For a layout that still has its `File` when it is read, since that failed or was never tried.
pub(super) fn read_unlinked(fields: &Fields, file: Node) {
    Link::read(|key| fields.get(key));
    if !file.is_in_broken_file() {
        file.error(Phrase::new("problem-map-unlinked"));
    }
}

impl Document {
    /// Of a map file or a wave's. Returns what came of each layout that has a `File`.
    pub(crate) fn link_maps(&mut self, folder: &Folder, allowance: &Allowance) -> Vec<Outcome> {
        let has_boss = self.root().peek("Boss").and_then(Node::as_text).is_none_or(|name| fold(name) != "none");
        let list = self.root().peek("Layouts");
        let layouts = list.map(|list| if list.is_list() { list.list() } else { vec![list] }).unwrap_or_default();
        let (mut outcomes, mut converted) = (Vec::new(), Vec::new());
        for (index, layout) in layouts.into_iter().enumerate() {
            let Some(file) = layout.peek("File") else { continue };
            let link = Link::read(|key| layout.peek(key));
            if let Some(walls) = layout.peek("Walls").or(layout.peek("Generate")).or(layout.peek("Assemble")) {
                walls.error(Phrase::new("problem-map-two-sources"));
                continue;
            }
            let Ok(name) = folder::inside(&link.file).map_err(|cause| file.error(cause)) else { continue };
            let (opener, path) = (Opener::new(folder, allowance), folder.path_of(&name).display().to_string());
            match link.convert(has_boss, &opener) {
                Ok((json, art)) => converted.push((index, path, json, art)),
                Err(cause) => self.add_problem(Problem::of_file(&path, cause)),
            }
            let outcome = opener.finish();
            for note in outcome.notes.iter().filter(|note| note.warns) {
                let about = folder.path_of(note.file.as_ref().unwrap_or(&name));
                self.add_problem(warning(&about, note.message.clone()));
            }
            outcomes.push(outcome);
        }
        for (index, path, json, art) in converted {
            self.expand_layout(index, path, json, &KEYS);
            self.art.extend(art.map(|art| (index, Arc::new(art))));
        }
        outcomes
    }
}

impl Files {
    /// A map file or a wave's, with its layouts' files read into it.
    pub(in crate::content) fn open_map(&self, role: Role, allowance: &Allowance) -> Option<Document> {
        let mut document = self.open(role)?;
        self.folders.get(&role).into_iter().for_each(|folder| _ = document.link_maps(folder, allowance));
        Some(document)
    }

    /// Every file that the layouts in a designer's folder refer to, whether it is there or not.
    pub(crate) fn linked_in(folder: &Path) -> Vec<PathBuf> {
        let (mut files, allowance) = (Self::none(), Allowance::default());
        let maps = files.overlay(folder).into_iter().filter(|role| matches!(role, Role::Map(_) | Role::Wave(_)));
        let link = |role| Some(files.open(role)?.link_maps(&Folder::Disk(folder.to_owned()), &allowance));
        maps.filter_map(link).flatten().flat_map(|outcome| outcome.tried).map(|name| folder.join(name)).collect()
    }
}
