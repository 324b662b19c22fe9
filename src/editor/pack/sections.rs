//! The parts of a pack, and where each is kept.

use crate::content::Role;
use crate::editor::catalog::Kind;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Section {
    #[default]
    Species,
    Patterns,
    Behaviours,
    Weapons,
    Boons,
    Waves,
    Campaigns,
    Words,
}

/// A list of entries that go by their ids, in a shared file.
#[derive(Clone, Copy)]
pub struct Shelf {
    stem: &'static str,
    pub list: &'static str,
    pub kind: Kind,
    /// What an id follows in the ids of its messages: its name, its description, and any others.
    pub messages: &'static [&'static str],
    /// What **New** offers: the button's message, and the entry's keys.
    pub templates: &'static [(&'static str, &'static str)],
}

impl Shelf {
    pub fn role(self) -> Role {
        Role::Shared(self.stem)
    }

    pub fn file(self) -> String {
        self.role().file_name()
    }
}

const PATTERN: &str = r#"{ "Telegraph": 0.7, "Mark": "Fan", "Reach": 14, "Recover": 0.4, "Sound": "boss_shoot",
    "Volleys": [{ "Look": "Bullets/rock", "Count": 5, "Arc": 60, "Repeats": 1, "Every": 0.3, "Turn": 0, "Speed": 5, "Damage": 2 }] }"#;
const BOSS: &str = r#"{ "Image": "GoblinChief", "Params": [900, 40, 10, 2, 5], "Size": 1.1, "Score": 2000,
    "Phases": [{ "Behaviour": "stalk", "Pattern": ["chief_fans"] }, { "Below": 0.5, "Behaviour": "rage", "Pattern": ["chief_tantrum"] }] }"#;
const MONSTER: &str = r#"{ "Image": "Goblin", "Params": [30, 10, 8, 2, 5], "Size": 0.45, "Score": 100, "Behaviour": "skirmish", "Pattern": ["throw"] }"#;
const BEHAVIOUR: &str = r#"{ "Speed": 3, "Keep": [4, 7], "Strafe": 0.5, "Rest": [1, 2] }"#;
const WEAPON: &str = r#"{ "Icon": "Gear/star_brush", "Held": "Weapons/brush", "Sound": "shoot_spark", "Rate": 5, "Knock": 3,
    "Shot": { "Look": "Shots/spark", "Count": 1, "Arc": 0, "Speed": 18, "Range": 12, "Damage": 1 } }"#;
const BOON: &str = r#"{ "Icon": "Boons/rapid", "Most": 2, "Effects": [{ "Stat": "WalkSpeed", "Times": 1.1 }] }"#;

impl Section {
    pub const ALL: [Self; 8] = [
        Self::Species,
        Self::Patterns,
        Self::Behaviours,
        Self::Weapons,
        Self::Boons,
        Self::Waves,
        Self::Campaigns,
        Self::Words,
    ];

    pub(super) fn message(self) -> &'static str {
        const ALL: [&str; 8] = [
            "section-species",
            "section-patterns",
            "section-behaviours",
            "section-weapons",
            "section-boons",
            "section-waves",
            "section-campaigns",
            "section-words",
        ];
        ALL[self as usize]
    }

    pub(super) fn shelf(self) -> Option<Shelf> {
        let shelf = |stem, list, kind, messages, templates| Some(Shelf { stem, list, kind, messages, templates });
        match self {
            Self::Species => shelf(
                "enemies",
                "Species",
                Kind::Species,
                &["species", "about", "epithet", "lore"],
                &[("new-boss", BOSS), ("new-monster", MONSTER)],
            ),
            Self::Patterns => {
                shelf("patterns", "Patterns", Kind::Pattern, &["pattern", "about-pattern"], &[("new-pattern", PATTERN)])
            }
            Self::Behaviours => shelf(
                "enemies",
                "Behaviours",
                Kind::Behaviour,
                &["behaviour", "about-behaviour"],
                &[("new-behaviour", BEHAVIOUR)],
            ),
            Self::Weapons => shelf("weapons", "Weapons", Kind::Weapon, &["item", "about"], &[("new-weapon", WEAPON)]),
            Self::Boons => shelf("levelup", "Boons", Kind::Boon, &["boon", "about-boon"], &[("new-boon", BOON)]),
            _ => None,
        }
    }

    pub(super) fn of(kind: Kind) -> Option<Self> {
        Self::ALL.into_iter().find(|section| section.shelf().is_some_and(|shelf| shelf.kind == kind))
    }
}
