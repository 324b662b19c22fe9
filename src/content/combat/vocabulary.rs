//! The sprites, sounds and lists of actions that data refers to by id.

use crate::content::loading::files::StockSounds;
use crate::content::reader::{Fields, Node};
use crate::content::{Action, Id, Look, Sheet, Sound, Table};

/// The tables of sheets, sounds and action lists that all the data files share.
#[derive(Debug)]
pub struct Vocabulary {
    pub sheets: Table<Sheet>,
    pub sounds: Table<Sound>,
    pub actions: Table<Vec<Action>>,
}

impl Vocabulary {
    pub(in crate::content) fn new(sheets: Table<Sheet>) -> Self {
        let mut sounds = Table::new("sound");
        let mut files: Vec<_> = StockSounds::iter().collect();
        files.sort();
        for name in files.iter().filter_map(|file| file.strip_suffix(".ogg")) {
            sounds.push(name.to_owned(), Sound);
        }
        Self { sheets, sounds, actions: Table::new("action") }
    }

    pub(in crate::content) fn look(&self, node: Node) -> Look {
        let mut looks = Vec::new();
        for sheet in self.sheets.ids() {
            for (animation, row) in self.sheets[sheet].animations.iter().enumerate() {
                looks.push((format!("{}/{}", self.sheets.name(sheet), row.name), Look { sheet, animation }));
            }
        }
        let exact = looks.iter().find(|(name, _)| Some(name.as_str()) == node.as_text()).map(|(_, look)| *look);
        exact.or_else(|| node.one_of(&looks)).unwrap_or_default()
    }

    /// The names that have all five sheets of a theme, of the dungeon or of the sky.
    pub fn themes(&self) -> impl Iterator<Item = &str> {
        let has = |theme: &str, part: &str| self.sheets.find(&format!("{theme}{part}")).is_some();
        let seals = self.sheets.ids().filter_map(|id| self.sheets.name(id).strip_suffix("Seal"));
        seals.filter(move |theme| {
            [["", "Props", "Top", "Patch"], ["", "Props", "Isle", "Sky"]]
                .iter()
                .any(|parts| parts.iter().all(|part| has(theme, part)))
        })
    }

    pub(in crate::content) fn theme(&self, node: Node) -> Option<String> {
        node.one_of(&self.themes().map(|name| (name, name)).collect::<Vec<_>>()).map(str::to_owned)
    }

    pub(in crate::content) fn sound(&self, fields: &Fields) -> Option<Id<Sound>> {
        fields.get("Sound").map(|node| self.sounds.pick(node))
    }
}
