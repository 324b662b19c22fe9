//! `bestiary.json`: capturing, what each species does as a summon, and the rewards for collecting them.

use crate::content::ActionReader;
use crate::content::reader::Fields;
use crate::content::{Actions, Effect, Enemies, Id, Species, Table, Ticks, Vocabulary};
use crate::text::Phrase;

/// A tally has a fixed place for each.
pub const MOST_BEASTS: usize = 32;

/// The rules of capturing and summoning. What a character has caught is in her `Journal`.
#[derive(Debug)]
pub struct Bestiary {
    /// That a killing blow dazes a species which the player has already caught.
    pub daze_chance: f64,
    pub daze_lasts: Ticks,
    pub capture_reach: f32,
    /// For a new species, and for one already caught.
    pub capture_shards: [u32; 2],
    pub summon_lasts: Ticks,
    /// From the call.
    pub summon_cooldown: Ticks,
    pub beasts: Table<Beast>,
    pub rewards: Vec<Reward>,
}

/// A species that can be captured, and how it fights as a summon.
#[derive(Debug)]
pub struct Beast {
    pub species: Id<Species>,
    /// As a summon it closes to within this of a monster, and attacks so often.
    pub reach: f32,
    pub every: Ticks,
    pub actions: Actions,
}

/// For having caught so many species.
#[derive(Debug)]
pub struct Reward {
    pub caught: u32,
    pub shards: u32,
    pub effects: Vec<Effect>,
}

impl Bestiary {
    pub(in crate::content) fn read(fields: &Fields, enemies: &Enemies, vocabulary: &mut Vocabulary) -> Self {
        let list = fields.need("Beasts");
        let beasts = Table::read_described("beast", list, |fields| Beast {
            species: enemies.species.pick(fields.need("Id")),
            reach: fields.need("Reach").number(1.0..=15.0),
            every: fields.need("Every").seconds(0.1..=10.0),
            actions: vocabulary.read_actions(fields.need("Then")),
        });
        if beasts.ids().len() > MOST_BEASTS {
            list.error(Phrase::new("problem-too-many-entries").with("most", MOST_BEASTS));
        }
        let mut reward = |fields: &Fields| Reward {
            caught: fields.need("Caught").whole(1..=MOST_BEASTS as u32),
            shards: fields.whole_or("Shards", 0..=1000, 0),
            effects: vocabulary.effects(fields.list("Effects")),
        };
        Self {
            daze_chance: fields.need("DazeChance").share(),
            daze_lasts: fields.need("DazeSeconds").seconds(0.5..=10.0),
            capture_reach: fields.need("CaptureReach").number(1.0..=15.0),
            capture_shards: ["NewSpeciesShards", "CaptureShards"].map(|key| fields.need(key).whole(0..=1000)),
            summon_lasts: fields.need("SummonSeconds").seconds(1.0..=120.0),
            summon_cooldown: fields.need("SummonCooldown").seconds(1.0..=300.0),
            rewards: fields.list("Rewards").into_iter().map(|node| node.object(&mut reward)).collect(),
            beasts,
        }
    }

    pub fn beast_of(&self, species: Id<Species>) -> Option<Id<Beast>> {
        self.beasts.ids().find(|&beast| self.beasts[beast].species == species)
    }
}
