//! `town.json`: what a character begins with, and what gold buys.

pub(super) mod sites;
pub(super) mod wares;

use std::ops::RangeInclusive;

use super::reader::{Fields, Names, Node};
use super::{Class, Dungeon, Id, Items, Rules, Table, Ware, Weapons};
use crate::text::Phrase;

const MOST_SLOTS: u32 = 20;
const MOST_GOLD: u32 = 10_000_000;

/// The town's economy: starting gear, prices, and the stakes of runs and expeditions.
#[derive(Debug)]
pub struct Town {
    pub first_class: Id<Class>,
    pub first_gold: u32,
    /// Each with whether it is worn.
    pub first_wares: Vec<(Ware, bool)>,
    pub slots: usize,
    pub stack: u32,
    selling_pays: f64,
    pub goods: Vec<Good>,
    /// The blacksmith's.
    pub arms: Vec<Good>,
    pub inn_price: u32,
    pub dungeon_ends: u32,
    pub least_health: f64,
    pub defeat_keeps: f64,
    /// What a defeat should take and the purse lacks is owed, and comes out of later runs' gold.
    pub defeat_leaves_debt: bool,
    /// A stage pays the shards of its best try, not of every try.
    pub shards_once_a_stage: bool,
    pub expedition_fails: f64,
    pub expedition_cost: RangeInclusive<u32>,
}

/// A [`Ware`] on sale, with its price and what unlocks it.
#[derive(Clone, Copy, Debug)]
pub struct Good {
    pub ware: Ware,
    pub price: u32,
    /// It goes on sale once this dungeon or a harder one is cleared, and so many runs are won in all.
    pub after: Option<Id<Dungeon>>,
    pub wins: u32,
    /// And not before the character's so-manieth run.
    pub first_run: u32,
}

impl Town {
    pub(super) fn read(
        fields: &Fields,
        rules: &Rules,
        items: &Items,
        weapons: &Weapons,
        classes: &Table<Class>,
    ) -> Self {
        let aliases = Names::from_iter(Ware::aliases(items, weapons));
        let ware = |node: Node| node.among(&aliases).unwrap_or(Ware::Item(Id::default()));
        let (first_class, first_gold, first_wares) = fields.need("NewCharacter").object(|fields| {
            let wares = [("Worn", true), ("Carried", false)]
                .into_iter()
                .flat_map(|(key, worn)| fields.list(key).into_iter().map(move |node| (ware(node), worn)));
            (
                classes.pick(fields.need("Class")),
                fields.need("Gold").whole(0..=MOST_GOLD),
                wares.take(MOST_SLOTS as usize).collect(),
            )
        });
        let good = |fields: &Fields| Good {
            ware: ware(fields.need("Item")),
            price: fields.need("Price").whole(1..=MOST_GOLD),
            after: fields.get("After").map(|node| rules.dungeons.pick(node)),
            wins: fields.whole_or("Wins", 0..=1000, 0),
            first_run: 1,
        };
        let mut goods: Vec<Good> = Vec::new();
        for node in fields.list("Goods") {
            let good = node.object(good);
            if goods.iter().any(|other| other.ware == good.ware) {
                node.error(Phrase::new("problem-sold-twice"));
            }
            goods.push(good);
        }
        let arms = weapons.all.ids().filter_map(|id| {
            let firing = &weapons.all[id].kind;
            Some(Good {
                ware: Ware::Weapon(id),
                price: firing.price?,
                after: None,
                wins: 0,
                first_run: firing.first_run,
            })
        });
        Self {
            arms: arms.collect(),
            first_class,
            first_gold,
            first_wares,
            slots: fields.need("Slots").whole(4..=MOST_SLOTS) as usize,
            stack: fields.need("Stack").whole(1..=99),
            selling_pays: fields.need("SellingPays").share(),
            goods,
            dungeon_ends: fields.need("DungeonEnds").whole(1..=9999),
            inn_price: fields.need("InnPrice").whole(0..=MOST_GOLD),
            least_health: fields.need("LeastHealth").share(),
            defeat_keeps: fields.need("DefeatKeeps").share(),
            defeat_leaves_debt: fields.flag("DefeatLeavesDebt"),
            shards_once_a_stage: fields.flag("ShardsOnceAStage"),
            expedition_fails: fields.need("ExpeditionFails").share(),
            expedition_cost: fields.need("ExpeditionCost").span(|node| node.whole(0..=10_000)),
        }
    }

    /// What the shop pays for a ware, rounded down. It buys only what is sold in town.
    pub fn offer_for(&self, ware: Ware) -> Option<u32> {
        let good = self.goods.iter().chain(&self.arms).find(|good| good.ware == ware)?;
        // 0.85 is a shade under 85% in binary, which must not cost a coin.
        Some((f64::from(good.price) * self.selling_pays + 1e-6) as u32)
    }
}
