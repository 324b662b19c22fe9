//! Spirit shards, and what they buy: `shrine.json`, and the gumiho's part of `items.json`.

use crate::content::reader::Fields;
use crate::content::{Effect, Id, Look, Soul, Table, Upgrade, Vocabulary};

/// The upgrades ("offerings") that spirit shards buy in town, and the shards that a boss gives.
#[derive(Debug)]
pub struct Shrine {
    pub boss_shards: u32,
    pub upgrades: Table<Upgrade>,
}

impl Shrine {
    pub(in crate::content) fn read(fields: &Fields, vocabulary: &mut Vocabulary) -> Self {
        Self {
            boss_shards: fields.need("BossShards").whole(0..=1000),
            upgrades: Table::read_described("offering", fields.need("Upgrades"), |fields| {
                Upgrade::read(fields, vocabulary)
            }),
        }
    }
}

/// The stock of the nine-tailed fox, who sells souls and charms for spirit shards.
#[derive(Debug)]
pub struct Gumiho {
    /// Each with its price.
    pub souls: Vec<(Id<Soul>, u32)>,
    pub charms: Table<Charm>,
}

/// It lasts for one run.
#[derive(Debug)]
pub struct Charm {
    pub icon: Look,
    pub price: u32,
    pub effects: Vec<Effect>,
}

impl Gumiho {
    pub(in crate::content) fn read(fields: &Fields, souls: &Table<Soul>, vocabulary: &mut Vocabulary) -> Self {
        let price = |fields: &Fields| fields.need("Shards").whole(1..=10_000);
        let soul = |fields: &Fields| (souls.pick(fields.need("Soul")), price(fields));
        Self {
            souls: fields.list("Souls").into_iter().map(|node| node.object(soul)).collect(),
            charms: Table::read_described("charm", fields.need("Charms"), |fields| Charm {
                icon: vocabulary.look(fields.need("Icon")),
                price: price(fields),
                effects: vocabulary.effects(fields.need("Effects").one_or_more()),
            }),
        }
    }
}
