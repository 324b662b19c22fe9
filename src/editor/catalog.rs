//! All that data can name, as a designer chooses among it: by name and picture.

use crate::content::{Content, Id, Look, Phase, Table};
use crate::text::Lang;

/// One option of a list.
#[derive(Clone, Default, PartialEq)]
pub struct Choice {
    /// As it is typed in a file.
    pub value: String,
    pub name: String,
    /// What it does.
    pub note: String,
    pub look: Option<Look>,
}

impl Choice {
    pub fn plain(value: impl ToString, name: String) -> Self {
        Self { value: value.to_string(), name, ..Self::default() }
    }

    pub fn is(&self, typed: &str) -> bool {
        [&self.value, &self.name].iter().any(|own| own.eq_ignore_ascii_case(typed.trim()))
    }

    /// `wanted` is in lower case.
    pub fn has(&self, wanted: &str) -> bool {
        [&self.name, &self.value, &self.note].iter().any(|own| own.to_lowercase().contains(wanted))
    }
}

/// A table that a value of a data file can name an entry of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Pattern,
    Species,
    Behaviour,
    Weapon,
    Boon,
    Item,
    Sound,
    Sheet,
    Look,
}

impl Kind {
    pub const ALL: [Self; 9] = [
        Self::Pattern,
        Self::Species,
        Self::Behaviour,
        Self::Weapon,
        Self::Boon,
        Self::Item,
        Self::Sound,
        Self::Sheet,
        Self::Look,
    ];
}

/// By [`Kind`].
pub struct Catalog(Vec<Vec<Choice>>);

pub fn choices<T>(table: &Table<T>, lang: Lang, look: impl Fn(Id<T>) -> Option<Look>) -> Vec<Choice> {
    let choice = |id| Choice {
        note: table.about(id, lang),
        look: look(id),
        ..Choice::plain(table.name(id), table.title(id, lang))
    };
    table.ids().map(choice).collect()
}

impl Catalog {
    pub fn of(content: &Content, lang: Lang) -> Self {
        let Content { patterns, enemies, weapons, level_up, items, vocabulary, .. } = content;
        let sheets = &vocabulary.sheets;
        let idle = |sheet| Look { sheet, animation: sheets[sheet].find("idle").unwrap_or(0) };
        let user = |is_it: &dyn Fn(&Phase) -> bool| {
            let mut all = enemies.species.ids().map(|id| &enemies.species[id]);
            all.find(|species| species.phases.iter().any(is_it)).map(|species| idle(species.sheet))
        };
        let list = |kind| match kind {
            Kind::Pattern => choices(patterns, lang, |id| {
                let shot = patterns[id].volleys.first().map(|volley| volley.shot.look);
                shot.or_else(|| user(&|phase| phase.patterns.contains(&id)))
            }),
            Kind::Species => choices(&enemies.species, lang, |id| Some(idle(enemies.species[id].sheet))),
            Kind::Behaviour => choices(&enemies.behaviours, lang, |id| user(&|phase| phase.behaviour == id)),
            Kind::Weapon => choices(&weapons.all, lang, |id| Some(weapons.all[id].icon)),
            Kind::Boon => choices(&level_up.boons, lang, |id| Some(level_up.boons[id].icon)),
            Kind::Item => choices(&items.all, lang, |id| Some(items.all[id].look)),
            Kind::Sound => {
                let names = vocabulary.sounds.ids().map(|id| vocabulary.sounds.name(id));
                names.map(|name| Choice::plain(name, name.replace('_', " "))).collect()
            }
            Kind::Sheet => {
                let mut all = choices(sheets, lang, |id| Some(idle(id)));
                all.retain(|it| {
                    it.look.is_some_and(|it| sheets[it.sheet].own || sheets[it.sheet].find("walk").is_some())
                });
                all
            }
            Kind::Look => {
                let rows = sheets.ids().flat_map(|sheet| {
                    (0..sheets[sheet].animations.len()).map(move |animation| Look { sheet, animation })
                });
                let choice = |look: Look| {
                    let (sheet, row) = (sheets.name(look.sheet), &sheets[look.sheet].animations[look.animation].name);
                    Choice {
                        look: Some(look),
                        ..Choice::plain(format!("{sheet}/{row}"), format!("{sheet}: {}", row.replace('_', " ")))
                    }
                };
                rows.map(choice).collect()
            }
        };
        Self(Kind::ALL.map(list).into())
    }
}

impl std::ops::Index<Kind> for Catalog {
    type Output = [Choice];

    fn index(&self, kind: Kind) -> &[Choice] {
        &self.0[kind as usize]
    }
}
