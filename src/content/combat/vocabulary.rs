//! The sprites, sounds and lists of actions that data refers to by id.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::Arc;

use crate::content::loading::files::StockSounds;
use crate::content::loading::sprites::COVERED;
use crate::content::reader::{Fields, Node, fold, nearest};
use crate::content::{Action, Files, Id, Look, Sheet, Sound, Table};
use crate::text::Phrase;

/// The tables of sheets, sounds and action lists that all the data files share.
#[derive(Debug)]
pub struct Vocabulary {
    pub sheets: Table<Sheet>,
    pub sounds: Table<Sound>,
    pub actions: Table<Vec<Action>>,
    /// The pictures in a designer's folder, by their folded names. Those in the wrong place or format are not sheets.
    pictures: HashMap<String, PathBuf>,
    /// The packs' sounds, as their files have them, by their names in `sounds`.
    pub(crate) own_sounds: BTreeMap<String, Arc<[u8]>>,
}

impl Vocabulary {
    pub(in crate::content) fn new(sheets: Table<Sheet>, files: &Files) -> Self {
        let mut sounds = Table::new("sound");
        let mut stock: Vec<_> = StockSounds::iter().collect();
        stock.sort();
        for name in stock.iter().filter_map(|file| file.strip_suffix(".ogg")) {
            sounds.push(name.to_owned(), Sound);
        }
        let mut own_sounds = BTreeMap::new();
        for (name, bytes) in &files.sounds {
            let sound = sounds.find(name).unwrap_or_else(|| sounds.push(name.clone(), Sound));
            own_sounds.insert(sounds.name(sound).to_owned(), bytes.clone());
        }
        let named = files.pictures.iter().filter_map(|path| Some((fold(path.file_stem()?.to_str()?), path.clone())));
        Self { sheets, sounds, actions: Table::new("action"), pictures: named.collect(), own_sounds }
    }

    fn has_picture(&self, name: &str) -> bool {
        self.sheets.find(name).is_some() || self.pictures.contains_key(&fold(name))
    }

    /// Why there is no sheet of this name: the file that was looked for, and one that was perhaps meant for it.
    pub(in crate::content) fn no_picture(&self, name: &str, guess: Option<&str>) -> Phrase {
        let message = match (self.pictures.get(&fold(name)), guess) {
            (Some(found), _) => Phrase::new("problem-picture-astray").with("found", found.display()),
            (_, Some(guess)) => Phrase::new("problem-no-picture-guess").with("guess", guess),
            _ => Phrase::new("problem-no-picture"),
        };
        message.with("picture", format!("sprites/{name}.png"))
    }

    /// The sheet of a monster, a class or a villager.
    pub(in crate::content) fn creature(&self, node: Node) -> Id<Sheet> {
        let sheets = &self.sheets;
        let explain = |typed: &str, _: &[String]| {
            let creatures = sheets.ids().filter(|&id| sheets[id].own || sheets[id].find("walk").is_some());
            self.no_picture(typed, nearest(typed, creatures.map(|id| sheets.name(id))))
        };
        let find = |typed: &str| sheets.known_as().find(typed).map(|(_, id)| *id);
        node.look_up(find, || sheets.known_as().spellings(), explain).unwrap_or_default()
    }

    pub(in crate::content) fn look(&self, node: Node) -> Look {
        let sheets = &self.sheets;
        let find = |typed: &str| {
            let (name, row) = typed.split_once('/')?;
            let in_sheet = |sheet: Id<Sheet>| {
                let in_any_case = || sheets[sheet].animations.iter().position(|known| fold(&known.name) == fold(row));
                let animation =
                    sheets[sheet].find(row).or_else(in_any_case).or(sheets[sheet].is_stand_in().then_some(0))?;
                Some(Look { sheet, animation })
            };
            let is_covered =
                |&id: &Id<Sheet>| sheets.name(id).rsplit_once(COVERED).is_some_and(|(own, _)| fold(own) == fold(name));
            in_sheet(sheets.find(name)?).or_else(|| sheets.ids().filter(is_covered).find_map(in_sheet))
        };
        let rows_of = |id| sheets[id].animations.iter().map(move |row| format!("{}/{}", sheets.name(id), row.name));
        let explain = |typed: &str, names: &[String]| match typed.split_once('/') {
            Some((sheet, _)) if sheets.find(sheet).is_none() => {
                self.no_picture(sheet, nearest(sheet, sheets.ids().map(|id| sheets.name(id))))
            }
            _ => Node::unknown(typed, names),
        };
        node.look_up(find, || sheets.ids().flat_map(rows_of).collect(), explain).unwrap_or_default()
    }

    /// A row of the game's own sheet of things.
    pub(in crate::content) fn thing_look(&self, row: &str) -> Look {
        self.stock_look("Things", row)
    }

    pub(in crate::content) fn stock_look(&self, sheet: &str, row: &str) -> Look {
        let sheet = self.sheets.find(sheet).unwrap_or_default();
        Look { sheet, animation: self.sheets[sheet].find(row).unwrap_or(0) }
    }

    /// The names that have all five sheets of a theme, of the dungeon or of the sky.
    pub fn themes(&self) -> impl Iterator<Item = &str> {
        let seals = self.sheets.ids().filter_map(|id| self.sheets.name(id).strip_suffix("Seal"));
        seals.filter(|theme| self.missing_sheet_of(theme).is_none())
    }

    /// The first that it lacks, for the kind of theme that it is nearer to being.
    fn missing_sheet_of(&self, theme: &str) -> Option<String> {
        let missing = |parts: [&str; 5]| {
            let names = parts.map(|part| format!("{theme}{part}"));
            Vec::from_iter(names.into_iter().filter(|name| self.sheets.find(name).is_none()))
        };
        let kinds = [["", "Seal", "Props", "Top", "Patch"], ["", "Seal", "Props", "Isle", "Sky"]];
        kinds.map(missing).into_iter().min_by_key(Vec::len)?.into_iter().next()
    }

    pub(in crate::content) fn theme(&self, node: Node) -> Option<String> {
        let find = |typed: &str| {
            let seal = self.sheets.name(self.sheets.find(&format!("{typed}Seal"))?);
            seal.strip_suffix("Seal").filter(|theme| self.missing_sheet_of(theme).is_none()).map(str::to_owned)
        };
        let explain = |typed: &str, names: &[String]| {
            let is_begun = ["Seal", "Props"].iter().any(|part| self.has_picture(&format!("{typed}{part}")));
            let missing = self.missing_sheet_of(typed).filter(|_| is_begun);
            missing.map_or_else(|| Node::unknown(typed, names), |sheet| self.no_picture(&sheet, None))
        };
        node.look_up(find, || self.themes().map(str::to_owned).collect(), explain)
    }

    pub(in crate::content) fn sound(&self, fields: &Fields) -> Option<Id<Sound>> {
        fields.get("Sound").map(|node| self.sounds.pick(node))
    }
}
