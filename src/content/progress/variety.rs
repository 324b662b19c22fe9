//! What sets one run apart from another: `levelup.json`, `characters.json`, `souls.json` and `curses.json`.

use crate::content::ActionReader;
use crate::content::reader::{Fields, Node};
use crate::content::{
    Actions, Effect, Id, Look, Need, Rarity, Sheet, Sound, Synergy, Table, Ticks, Vocabulary, Weapons, first_run,
};

/// The XP curve within a run, and the boons that its levels offer.
#[derive(Debug)]
pub struct LevelUp {
    pub per_kill: u32,
    pub per_boss: u32,
    first_level: u32,
    growth: u32,
    /// How many boons are offered at once.
    pub choices: usize,
    /// One of them is of a family: the one that the player has most of, if any.
    pub offers_family: bool,
    pub boons: Table<Boon>,
    /// By [`Rarity`]: the chance that a boon keeps its place in the deck, and is not put at the bottom.
    pub rarities: Option<[f64; 3]>,
    pub synergies: Table<Synergy>,
}

/// An upgrade that is picked between stages for an XP level, and lasts for the run.
#[derive(Debug)]
pub struct Boon {
    pub icon: Look,
    /// How many times it can be taken in a run.
    pub most: u32,
    pub effects: Vec<Effect>,
    pub family: Option<Family>,
    pub rarity: Rarity,
    pub needs: Option<Need>,
    pub first_run: u32,
}

named! {
    /// Boons that want the same thing: a low clock, sand kept or seconds changing hands; or shots, ailments or movement.
    #[derive(clap::ValueEnum)]
    #[non_exhaustive]
    pub enum Family { Brink, Miser, Spender, Blade, Storm, Wing }
}

impl LevelUp {
    pub(in crate::content) fn read(fields: &Fields, weapons: &Weapons, vocabulary: &mut Vocabulary) -> Self {
        let boons = Table::read_described("boon", fields.need("Boons"), |fields| Boon {
            icon: vocabulary.look(fields.need("Icon")),
            family: fields.get("Family").map(|node| node.choice(Family::NAMES)),
            rarity: fields.get("Rarity").map_or(Rarity::Common, |node| node.choice(Rarity::NAMES)),
            needs: fields.get("Needs").map(|node| node.choice(Need::NAMES)),
            first_run: first_run(fields),
            most: fields.whole_or("Most", 1..=9, 1),
            effects: vocabulary.effects(fields.need("Effects").one_or_more()),
        });
        let rarities = |fields: &Fields| ["Common", "Rare", "Legendary"].map(|key| fields.share_or(key, 1.0));
        Self {
            per_kill: fields.need("PerKill").whole(0..=1000),
            per_boss: fields.need("PerBoss").whole(0..=1000),
            first_level: fields.need("FirstLevel").whole(10..=10_000),
            growth: fields.need("Growth").whole(0..=10_000),
            choices: fields.need("Choices").whole(1..=4) as usize,
            offers_family: fields.flag("OffersFamily"),
            rarities: fields.get("Rarities").map(|node| node.object(rarities)),
            synergies: Synergy::read_all(fields, &boons, weapons, vocabulary),
            boons,
        }
    }

    /// The levels that so much XP has gained, what is left over, and what the next level takes.
    pub fn progress(&self, mut xp: u32) -> (u32, u32, u32) {
        let mut levels = 0;
        let mut next = self.first_level;
        while xp >= next && levels < 999 {
            (levels, xp, next) = (levels + 1, xp - next, next + self.growth);
        }
        (levels, xp, next)
    }
}

/// A playable class of `characters.json`, as opposed to a saved `Character`.
#[derive(Debug)]
pub struct Class {
    pub sheet: Id<Sheet>,
    /// Its stats and its trait.
    pub effects: Vec<Effect>,
}

impl Class {
    /// Never empty.
    pub(in crate::content) fn read_all(fields: &Fields, vocabulary: &mut Vocabulary) -> Table<Self> {
        let list = fields.need("Classes");
        list.one_or_more();
        Table::read_described("class", list, |fields| Self {
            sheet: vocabulary.creature(fields.need("Image")),
            effects: vocabulary.effects(fields.list("Effects")),
        })
    }
}

/// A companion spirit, one to a run, which gives a passive and a skill of its own.
#[derive(Debug)]
pub struct Soul {
    pub icon: Look,
    pub colour: [u8; 3],
    pub sound: Option<Id<Sound>>,
    /// Its passive, which applies once for each level.
    pub effects: Vec<Effect>,
    pub cooldown: Ticks,
    pub actions: Actions,
    /// In shards, for level 2 and on.
    pub costs: Vec<u32>,
    /// What each of those levels adds to its skill's power.
    pub power_per_level: f32,
}

impl Soul {
    pub(in crate::content) fn read_all(fields: &Fields, vocabulary: &mut Vocabulary) -> Table<Self> {
        Table::read_described("soul", fields.need("Souls"), |fields| Self {
            icon: vocabulary.look(fields.need("Icon")),
            colour: fields.need("Colour").exactly("problem-colour").map(|part| part.whole(0..=255) as u8),
            sound: vocabulary.sound(fields),
            effects: vocabulary.effects(fields.list("Effects")),
            cooldown: fields.need("Cooldown").seconds(1.0..=120.0),
            actions: vocabulary.read_actions(fields.need("Then")),
            costs: costs(fields.need("Costs")),
            power_per_level: fields.number_or("PowerPerLevel", 0.0..=2.0, 0.3),
        })
    }

    pub fn top_level(&self) -> u32 {
        self.costs.len() as u32 + 1
    }
}

/// The price of each level in turn.
pub(in crate::content) fn costs(list: Node) -> Vec<u32> {
    list.one_or_more().into_iter().take(10).map(|node| node.whole(1..=1_000_000)).collect()
}

/// A handicap that is chosen at the gate, in return for more score and shards.
#[derive(Debug)]
pub struct Curse {
    pub icon: Look,
    /// The share that it adds to score and shards.
    pub bonus: f32,
    pub effects: Vec<Effect>,
}

impl Curse {
    pub(in crate::content) fn read_all(fields: &Fields, vocabulary: &mut Vocabulary) -> Table<Self> {
        Table::read_described("curse", fields.need("Curses"), |fields| Self {
            icon: vocabulary.look(fields.need("Icon")),
            bonus: fields.need("Adds").share() as f32,
            effects: vocabulary.effects(fields.need("Effects").one_or_more()),
        })
    }
}
