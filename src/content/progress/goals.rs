//! Goals: so many of something that a character's journal counts. Achievements, classes and places have them.

use crate::content::reader::{Fields, Node};
use crate::content::{Class, Id, Look, Table, Vocabulary};
use crate::text::Lang;

/// From a character's so-manieth run on, everything is open.
pub const LAST_RUN: u32 = 99;

named! {
    /// A lifetime figure of a character's, which a [`Goal`] can ask for.
    pub enum Counter {
        /// A stage counts these, up to `Yin`.
        Criticals,
        Flaps,
        Chests,
        Pieces,
        Casts,
        SoulCasts,
        Summons,
        Captures,
        Bosses,
        Yang,
        Yin,
        Kills,
        NearMisses,
        Stars,
        GoldFound,
        Stages,
        /// Stages cleared without a hit, and with under three seconds left.
        Flawless,
        CloseCalls,
        Runs,
        Expeditions,
        /// The most, in one stage or one run.
        BestCombo,
        BestStage,
        BestWave,
        BestScore,
        MostBoons,
        /// Borne through a won run.
        MostCurses,
        /// These are read off the character as she is.
        Wins,
        HardestWins,
        Level,
        Species,
        Weapons,
        BestForging,
        Souls,
        BestSoul,
        Offerings,
        Classes,
/// Captives freed, elites slain, and laps of the loop finished.
Rescues,
Elites,
Laps,
/// Those in the codex, and the different stages of a run that she has cleared.
Synergies,
Places,
    }
}

impl Counter {
    pub const IN_A_STAGE: usize = Counter::Yin as usize + 1;
}

/// A threshold on one [`Counter`], which earns an achievement or opens a class or a place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Goal {
    pub counter: Counter,
    pub at_least: u32,
}

impl Goal {
    fn read(fields: &Fields) -> Self {
        Self {
            counter: fields.need("Counts").choice(Counter::NAMES),
            at_least: fields.need("AtLeast").whole(1..=10_000_000),
        }
    }

    /// Any one of them is enough.
    pub(in crate::content) fn read_any(list: Node) -> Vec<Self> {
        list.one_or_more().into_iter().map(|node| node.object(Self::read)).collect()
    }

    pub fn words(self, lang: Lang) -> String {
        lang.about_with("goal", self.counter.name(), "count", &crate::text::grouped(self.at_least, 1))
            .unwrap_or_default()
    }
}

named! {
    /// The group that an [`Achievement`] is listed under.
    pub enum Category { Combat, Journey, Collection, Mastery }
}

#[derive(Debug)]
pub struct Achievement {
    pub category: Category,
    pub icon: Look,
    pub goal: Goal,
    pub shards: u32,
    pub gold: u32,
}

impl Achievement {
    /// `achievements.json`.
    pub(in crate::content) fn read_all(fields: &Fields, vocabulary: &Vocabulary) -> Table<Self> {
        Table::read("achievement", fields.need("Achievements"), |fields| Self {
            category: fields.need("Category").choice(Category::NAMES),
            icon: vocabulary.look(fields.need("Icon")),
            goal: Goal::read(fields),
            shards: fields.whole_or("Shards", 0..=1000, 0),
            gold: fields.whole_or("Gold", 0..=1_000_000, 0),
        })
    }
}

/// The first of a character's runs that has an entry: its `FromRun`.
pub(in crate::content) fn first_run(fields: &Fields) -> u32 {
    fields.whole_or("FromRun", 1..=LAST_RUN, 1)
}

/// `unlocks.json`. A class that it leaves out is open from the start.
pub(in crate::content) fn read_unlocks(fields: &Fields, classes: &Table<Class>) -> Vec<(Id<Class>, Goal)> {
    let unlock = |fields: &Fields| (classes.pick(fields.need("Class")), Goal::read(fields));
    fields.list("Unlocks").into_iter().map(|node| node.object(unlock)).collect()
}
