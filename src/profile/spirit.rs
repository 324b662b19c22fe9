//! Spirit shards, and what the character has from the shrine, the gumiho and the blacksmith.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Answer, Character, Loadout};
use crate::content::{Charm, Content, Curse, Firing, Gear, Id, Soul, Table, Upgrade, Ware};

/// Levels by id. An id that this data does not know is kept.
pub type Levels = BTreeMap<String, u32>;

/// A character's spirit shards, offerings, forgings, souls, charms and curses.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Spirit {
    pub shards: u32,
    pub offerings: Levels,
    pub forged: Levels,
    pub souls: Levels,
    /// The one that goes with the character.
    pub soul: Option<String>,
    /// For this run, or for the next if the character is in town.
    pub charms: BTreeSet<String>,
    /// As last chosen at the gate.
    pub curses: BTreeSet<String>,
}

pub(super) fn level_in<T>(levels: &Levels, table: &Table<T>, id: Id<T>, top: usize) -> u32 {
    levels.get(table.name(id)).map_or(0, |&level| level.min(top as u32))
}

pub(super) fn by_name<T>(table: &Table<T>, levels: &[u32]) -> Levels {
    table
        .ids()
        .zip(levels)
        .filter(|(_, level)| **level > 0)
        .map(|(id, &level)| (table.name(id).to_owned(), level))
        .collect()
}

pub(super) fn names_of<T, C: FromIterator<String>>(table: &Table<T>, ids: &[Id<T>]) -> C {
    ids.iter().map(|&id| table.name(id).to_owned()).collect()
}

fn among<T>(table: &Table<T>, names: &BTreeSet<String>) -> Vec<Id<T>> {
    table.ids().filter(|&id| names.contains(table.name(id))).collect()
}

impl Spirit {
    pub(super) fn of(loadout: &Loadout, content: &Content) -> Self {
        let soul = loadout.soul.map(|(soul, level)| (content.souls.name(soul).to_owned(), level));
        Self {
            shards: 0,
            offerings: by_name(&content.shrine.upgrades, &loadout.offerings),
            forged: by_name(&content.weapons.all, &loadout.forged),
            soul: soul.clone().map(|(name, _)| name),
            souls: soul.into_iter().collect(),
            charms: names_of(&content.gumiho.charms, &loadout.charms),
            curses: names_of(&content.curses, &loadout.curses),
        }
    }

    pub(super) fn equip(&self, loadout: &mut Loadout, content: &Content) {
        loadout.offerings = content.shrine.upgrades.ids().map(|id| self.offering(id, content)).collect();
        loadout.forged = content.weapons.all.ids().map(|id| self.forging(id, content)).collect();
        let soul = self.soul.as_ref().and_then(|name| content.souls.find(name));
        loadout.soul = soul.map(|soul| (soul, self.soul_level(soul, content))).filter(|(_, level)| *level > 0);
        (loadout.charms, loadout.curses) =
            (among(&content.gumiho.charms, &self.charms), among(&content.curses, &self.curses));
    }

    pub fn offering(&self, id: Id<Upgrade>, content: &Content) -> u32 {
        level_in(&self.offerings, &content.shrine.upgrades, id, content.shrine.upgrades[id].costs.len())
    }

    pub fn forging(&self, weapon: Id<Gear<Firing>>, content: &Content) -> u32 {
        level_in(&self.forged, &content.weapons.all, weapon, content.weapons.forge_prices.len())
    }

    /// 0 if it is not the character's.
    pub fn soul_level(&self, soul: Id<Soul>, content: &Content) -> u32 {
        level_in(&self.souls, &content.souls, soul, content.souls[soul].top_level() as usize)
    }

    fn pay(&mut self, price: Option<u32>) -> Result<(), Answer> {
        self.shards = self.shards.checked_sub(price.ok_or(Answer::TopLevel)?).ok_or(Answer::NotEnoughShards)?;
        Ok(())
    }

    pub(super) fn offer(&mut self, id: Id<Upgrade>, content: &Content) -> Result<Answer, Answer> {
        let upgrades = &content.shrine.upgrades;
        let level = self.offering(id, content);
        self.pay(upgrades[id].costs.get(level as usize).copied())?;
        self.offerings.insert(upgrades.name(id).to_owned(), level + 1);
        Ok(Answer::Offered)
    }

    pub(super) fn buy_soul(&mut self, soul: Id<Soul>, content: &Content) -> Result<Answer, Answer> {
        if self.soul_level(soul, content) > 0 {
            return Err(Answer::AlreadyOwned);
        }
        let (_, price) = content.gumiho.souls.iter().find(|(sold, _)| *sold == soul).ok_or(Answer::NotOnSale)?;
        self.pay(Some(*price))?;
        let name = content.souls.name(soul);
        self.souls.insert(name.to_owned(), 1);
        self.soul.get_or_insert_with(|| name.to_owned());
        Ok(Answer::Bought)
    }

    pub(super) fn raise_soul(&mut self, soul: Id<Soul>, content: &Content) -> Result<Answer, Answer> {
        let raised = self.soul_level(soul, content).checked_sub(1).ok_or(Answer::NotHers)?;
        self.pay(content.souls[soul].costs.get(raised as usize).copied())?;
        self.souls.insert(content.souls.name(soul).to_owned(), raised + 2);
        Ok(Answer::Offered)
    }

    pub(super) fn take_soul(&mut self, soul: Option<Id<Soul>>, content: &Content) -> Answer {
        if soul.is_some_and(|soul| self.soul_level(soul, content) == 0) {
            return Answer::NotHers;
        }
        self.soul = soul.map(|soul| content.souls.name(soul).to_owned());
        Answer::Chosen
    }

    pub(super) fn buy_charm(&mut self, charm: Id<Charm>, content: &Content) -> Result<Answer, Answer> {
        let charms = &content.gumiho.charms;
        if self.charms.contains(charms.name(charm)) {
            return Err(Answer::AlreadyOwned);
        }
        self.pay(Some(charms[charm].price))?;
        self.charms.insert(charms.name(charm).to_owned());
        Ok(Answer::Bought)
    }

    pub(super) fn bear(&mut self, curse: Id<Curse>, borne: bool, content: &Content) -> Answer {
        let name = content.curses.name(curse);
        if borne {
            self.curses.insert(name.to_owned());
            return Answer::Cursed;
        }
        self.curses.remove(name);
        Answer::Chosen
    }
}

impl Character {
    pub fn has_weapon(&self, weapon: Id<Gear<Firing>>, content: &Content) -> bool {
        weapon == content.weapons.unarmed || self.inventory.count(Ware::Weapon(weapon).id(content)) > 0
    }

    pub(super) fn forge(&mut self, weapon: Id<Gear<Firing>>, content: &Content) -> Result<Answer, Answer> {
        if !self.has_weapon(weapon, content) {
            return Err(Answer::NotHers);
        }
        let level = self.spirit.forging(weapon, content);
        let price = content.weapons.forge_prices.get(level as usize).ok_or(Answer::TopLevel)?;
        self.gold = self.gold.checked_sub(*price).ok_or(Answer::NotEnoughGold)?;
        self.spirit.forged.insert(content.weapons.all.name(weapon).to_owned(), level + 1);
        Ok(Answer::Forged)
    }

    /// An item's name, with how far it has been forged.
    pub fn title_of(&self, id: &str, lang: crate::text::Lang, content: &Content) -> String {
        match content.weapons.all.find(id).map_or(0, |weapon| self.spirit.forging(weapon, content)) {
            0 => lang.name("item", id),
            level => format!("{} +{level}", lang.name("item", id)),
        }
    }
}
