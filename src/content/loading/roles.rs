//! What each data file is for, told by its name.

use std::path::Path;

/// What a data file is for, told by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Shared(&'static str),
    Monsters(u32),
    Map(u32),
    Wave(u32),
}

impl Role {
    pub const SHARED: [&str; 18] = [
        "rules",
        "patterns",
        "enemies",
        "skills",
        "souls",
        "items",
        "weapons",
        "gallery",
        "shrine",
        "levelup",
        "characters",
        "curses",
        "bestiary",
        "town",
        "sites",
        "unlocks",
        "achievements",
        "ftue",
    ];
    /// These have no say in how a stage plays, so a change to them spoils no recording.
    pub const OUTSIDE_STAGES: [&str; 5] = ["town", "sites", "unlocks", "achievements", "ftue"];

    pub fn stage(self) -> Option<u32> {
        if let Role::Monsters(number) | Role::Map(number) = self { Some(number) } else { None }
    }

    /// The inverse of [`Self::of`].
    pub(crate) fn file_name(self) -> String {
        match self {
            Role::Shared(stem) => format!("{stem}.json"),
            Role::Monsters(number) => format!("stage{number}_monsters.json"),
            Role::Map(number) => format!("stage{number}_map.json"),
            Role::Wave(number) => format!("waves/wave_{number:02}.json"),
        }
    }

    pub fn of(file_name: &str) -> Option<Self> {
        let name = file_name.to_lowercase();
        let stem = name.strip_suffix(".json")?;
        if let Some(shared) = Self::SHARED.into_iter().find(|shared| *shared == stem) {
            return Some(Role::Shared(shared));
        }
        if let Some(number) = stem.strip_prefix("wave_") {
            return number.parse().ok().filter(|&number| number > 0).map(Role::Wave);
        }
        let (number, kind) = stem.strip_prefix("stage").or(stem.strip_prefix("state"))?.split_once('_')?;
        match kind {
            "monsters" => number.parse().ok().map(Role::Monsters),
            "map" => number.parse().ok().map(Role::Map),
            _ => None,
        }
    }
}

pub(super) fn role_of(path: &Path) -> Option<Role> {
    Role::of(path.file_name()?.to_str()?)
}
