//! What the player enters a stage with.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::content::reader::{Document, Fields};
use crate::content::{Content, Dungeon, Effect, Firing, Gear, Id, Problem, Skill, Stat, Stats, Vow, open_document};
use crate::text::Phrase;

pub const SKILL_SLOTS: usize = 3;
pub const TOP_LEVEL: u32 = 999;

#[derive(Clone, Debug, PartialEq)]
pub struct Loadout {
    pub dungeon: Id<Dungeon>,
    pub level: u32,
    pub vow: Id<Vow>,
    pub hard_planets: bool,
    /// The level of each of the gallery's upgrades, in their order.
    pub upgrades: Vec<u32>,
    pub weapon: Id<Gear<Firing>>,
    pub armour: Option<Id<Gear>>,
    pub skills: [Option<Known>; SKILL_SLOTS],
    /// By [`crate::content::Potion`].
    pub potions: [u32; 2],
    /// A share of the most that she can have.
    pub health: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Known {
    pub skill: Id<Skill>,
    /// From 1.
    pub level: u32,
}

/// A loadout by name, as a loadout file has it. A recording keeps this, so that it opens under any data.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LoadoutNames(serde_json::Value);

impl Loadout {
    pub fn fresh(content: &Content) -> Self {
        Self {
            dungeon: Id::default(),
            level: 1,
            vow: Id::default(),
            hard_planets: false,
            upgrades: vec![0; content.gallery.upgrades.ids().len()],
            weapon: content.weapons.usual,
            armour: Some(content.items.usual_armour),
            skills: [None; SKILL_SLOTS],
            potions: [0; 2],
            health: 1.0,
        }
    }

    /// Of her traits, levels, upgrades, gear and mastered skills.
    pub fn effects(&self, content: &Content) -> Vec<Effect> {
        let player = &content.rules.player;
        let levels = (1..self.level).flat_map(|_| &player.per_level);
        let armour = self.armour.iter().flat_map(|&armour| &content.items.armours[armour].effects);
        let mastered =
            self.skills.iter().flatten().filter(|known| known.level >= content.skills[known.skill].top_level());
        let masteries = mastered.flat_map(|known| &content.skills[known.skill].mastery);
        let gear = content.weapons.all[self.weapon].effects.iter().chain(armour);
        let upgrades = content
            .gallery
            .upgrades
            .ids()
            .zip(&self.upgrades)
            .flat_map(|(id, &level)| (0..level).flat_map(move |_| &content.gallery.upgrades[id].effects));
        player.traits.iter().chain(levels).chain(upgrades).chain(gear).chain(masteries).copied().collect()
    }

    pub fn stats(&self, content: &Content) -> Stats {
        let (effects, base) = (self.effects(content), content.rules.player.stats);
        Stats {
            hp: Stat::Hp.under(&effects, base.hp).max(1.0),
            mp: Stat::Mp.under(&effects, base.mp),
            attack: Stat::Attack.under(&effects, base.attack),
            defence: Stat::Defence.under(&effects, base.defence),
            agility: Stat::Agility.under(&effects, base.agility).min(100.0),
        }
    }

    /// The loadout, unless the file has errors; and its problems.
    pub fn open(path: &Path, content: &Content) -> (Option<Self>, Vec<Problem>) {
        Self::from_document(open_document(path), content)
    }

    fn from_document(document: Document, content: &Content) -> (Option<Self>, Vec<Problem>) {
        let loadout = document.root().object(|fields| Self::read(fields, content));
        ((!document.has_errors()).then_some(loadout), document.into_problems())
    }

    fn read(fields: &Fields, content: &Content) -> Self {
        let mut loadout = Self::fresh(content);
        let is_none = |text: Option<&str>| text.is_some_and(|text| text.eq_ignore_ascii_case("none"));
        if let Some(node) = fields.get("Dungeon") {
            loadout.dungeon = content.rules.dungeons.pick(node);
        }
        loadout.level = fields.whole_or("Level", 1..=TOP_LEVEL, 1);
        loadout.vow = fields.get("Vow").map(|node| content.rules.vows.pick(node)).unwrap_or_default();
        loadout.hard_planets =
            fields.get("Planets").is_some_and(|node| node.choice(&[("easy", false), ("hard", true)]));
        for node in fields.list("Upgrades") {
            let upgrades = &content.gallery.upgrades;
            let with_level = |fields: &Fields| {
                let upgrade = upgrades.pick(fields.need("Name"));
                (upgrade, fields.whole_or("Level", 1..=upgrades[upgrade].costs.len() as u32, 1))
            };
            let (upgrade, level) = if node.is_object() { node.object(with_level) } else { (upgrades.pick(node), 1) };
            loadout.upgrades[upgrade.index() as usize] = level;
        }
        if let Some(node) = fields.get("Weapon") {
            loadout.weapon =
                if is_none(node.as_text()) { content.weapons.unarmed } else { content.weapons.all.pick(node) };
        }
        if let Some(node) = fields.get("Armour") {
            loadout.armour = (!is_none(node.as_text())).then(|| content.items.armours.pick(node));
        }
        for (slot, node) in fields.list("Skills").into_iter().enumerate() {
            let with_level = |fields: &Fields| {
                let skill = content.skills.pick(fields.need("Name"));
                Known { skill, level: fields.whole_or("Level", 1..=content.skills[skill].top_level(), 1) }
            };
            let known = if node.is_object() {
                node.object(with_level)
            } else {
                Known { skill: content.skills.pick(node), level: 1 }
            };
            if slot >= SKILL_SLOTS || loadout.skills.iter().flatten().any(|other| other.skill == known.skill) {
                node.error(Phrase::new("problem-skill-slots"));
            } else {
                loadout.skills[slot] = Some(known);
            }
        }
        loadout.potions =
            ["HealthPotions", "ManaPotions"].map(|key| fields.whole_or(key, 0..=content.rules.player.most_potions, 0));
        loadout.health = fields.share_or("Health", 1.0);
        loadout
    }

    pub fn names(&self, content: &Content) -> LoadoutNames {
        let skill =
            |known: &Known| serde_json::json!({ "Name": content.skills.name(known.skill), "Level": known.level });
        let upgrades = content.gallery.upgrades.ids().zip(&self.upgrades).filter(|(_, level)| **level > 0);
        let upgrades = upgrades
            .map(|(id, level)| serde_json::json!({ "Name": content.gallery.upgrades.name(id), "Level": level }));
        LoadoutNames(serde_json::json!({
            "Dungeon": content.rules.dungeons.name(self.dungeon),
            "Level": self.level,
            "Vow": content.rules.vows.name(self.vow),
            "Planets": if self.hard_planets { "hard" } else { "easy" },
            "Upgrades": upgrades.collect::<Vec<_>>(),
            "Weapon": content.weapons.all.name(self.weapon),
            "Armour": self.armour.map_or("none", |armour| content.items.armours.name(armour)),
            "Skills": self.skills.iter().flatten().map(skill).collect::<Vec<_>>(),
            "HealthPotions": self.potions[0],
            "ManaPotions": self.potions[1],
            "Health": self.health,
        }))
    }
}

impl LoadoutNames {
    /// `None` if it names something that this data lacks.
    pub fn resolve(&self, content: &Content) -> Option<Loadout> {
        Loadout::from_document(Document::parse("loadout", Ok(self.0.to_string())), content).0
    }
}
