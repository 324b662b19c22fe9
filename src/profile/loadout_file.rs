//! A loadout by name: the loadout file, which a recording also keeps so that it opens under any data.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::route::MOST_LAPS;
use super::{Dial, Known, Leg, Loadout, MOST_BOUGHT, MOST_XP, SKILL_SLOTS, TOP_LEVEL};
use crate::content::reader::{Document, Fields, Node};
use crate::content::{Campaign, Content, Id, LAST_RUN, Problem, Table, open_document, seconds};
use crate::text::Phrase;

/// A [`Loadout`] as JSON, with names in place of ids.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct LoadoutNames(Value);

/// A name, or `{ "Name": ..., "Level": ... }`.
fn with_level<T>(node: Node, table: &Table<T>, top: impl Fn(&T) -> usize) -> Option<(Id<T>, u32)> {
    let read = |name: Node, fields: Option<&Fields>| {
        let id = name.among(table.known_as())?;
        Some((id, fields.map_or(1, |fields| fields.whole_or("Level", 1..=top(&table[id]) as u32, 1))))
    };
    if node.is_object() { node.object(|fields| read(fields.need("Name"), Some(fields))) } else { read(node, None) }
}

/// The level of every entry, in the table's order.
fn levels<T>(nodes: Vec<Node>, table: &Table<T>, top: impl Fn(&T) -> usize) -> Vec<u32> {
    let mut levels = vec![0; table.ids().len()];
    for (id, level) in nodes.into_iter().filter_map(|node| with_level(node, table, &top)) {
        levels[id.index() as usize] = level;
    }
    levels
}

/// Each entry as often as it is named, up to the most that it allows.
fn some_of<T>(nodes: Vec<Node>, table: &Table<T>, most: impl Fn(&T) -> u32) -> Vec<Id<T>> {
    let mut ids = Vec::new();
    for (node, id) in nodes.into_iter().filter_map(|node| Some((node, node.among(table.known_as())?))) {
        if ids.iter().filter(|&&other| other == id).count() as u32 >= most(&table[id]) {
            node.error(Phrase::new("problem-named-too-often").with("most", most(&table[id])));
        } else {
            ids.push(id);
        }
    }
    ids
}

fn read_leg(fields: &Fields, content: &Content) -> Option<Leg> {
    let twist = fields.get("Twist").and_then(|node| node.among(content.rules.twists.known_as()));
    let lap = fields.whole_or("Lap", 0..=MOST_LAPS, 0);
    Some(Leg::new(fields.need("Place").among(content.rules.routes.places.known_as())?, twist, lap))
}

fn named_leg(leg: Leg, content: &Content) -> Value {
    let twist = leg.twist.map(|twist| content.rules.twists.name(twist));
    json!({ "Place": content.rules.routes.places.name(leg.place), "Twist": twist, "Lap": leg.lap })
}

fn named_level<T>(table: &Table<T>, id: Id<T>, level: u32) -> Value {
    json!({ "Name": table.name(id), "Level": level })
}

fn named_levels<T>(table: &Table<T>, levels: &[u32]) -> Value {
    table.ids().zip(levels).filter(|(_, level)| **level > 0).map(|(id, &level)| named_level(table, id, level)).collect()
}

fn names<T>(table: &Table<T>, ids: &[Id<T>]) -> Value {
    ids.iter().map(|&id| table.name(id)).collect()
}

impl Loadout {
    /// The loadout, unless the file has errors; and its problems.
    pub fn open(path: &Path, content: &Content) -> (Option<Self>, Vec<Problem>) {
        Self::from_document(open_document(path), content)
    }

    fn from_document(document: Document, content: &Content) -> (Option<Self>, Vec<Problem>) {
        let loadout = document.root().object(|fields| Self::read(fields, content));
        ((!document.has_errors()).then_some(loadout), document.into_problems())
    }

    /// Reports what is wrong with the one that a campaign fixes.
    pub fn check_fixed(node: Node, content: &Content) {
        node.object(|fields| {
            Self::read(fields, content);
            let unused = [
                "HealthPotions",
                "ManaPotions",
                "Health",
                "XP",
                "Cleared",
                "Revived",
                "BoughtBoons",
                "GentleClock",
                "Vow",
                "Gifts",
                "Route",
            ];
            for node in unused.into_iter().filter_map(|key| fields.get(key)) {
                node.warn(Phrase::new("problem-not-for-campaign"));
            }
        });
    }

    /// The one that a campaign fixes, if it does.
    pub fn fixed_by(campaign: &Campaign, content: &Content) -> Option<Self> {
        let loadout = LoadoutNames(serde_json::from_str(campaign.loadout.as_ref()?).ok()?).resolve(content)?;
        let Self { potions, health, xp, cleared, revived, gentle_clock, vow, .. } = Self::fresh(content);
        let bought_boons = loadout.boons.len() as u32;
        Some(Self {
            potions,
            health,
            xp,
            cleared,
            revived,
            gentle_clock,
            vow,
            bought_boons,
            gifts: 0,
            leg: None,
            ..loadout
        })
    }

    fn read(fields: &Fields, content: &Content) -> Self {
        let fresh = Self::fresh(content);
        let beasts = &content.bestiary.beasts;
        let is_none = |node: Node| node.as_text().is_some_and(|text| text.eq_ignore_ascii_case("none"));
        let mut skills = [None::<Known>; SKILL_SLOTS];
        for (slot, node) in fields.list("Skills").into_iter().enumerate() {
            let Some((skill, level)) = with_level(node, &content.skills, |skill| skill.power.len()) else { continue };
            if slot >= SKILL_SLOTS || skills.iter().flatten().any(|other| other.skill == skill) {
                node.error(Phrase::new("problem-skill-slots"));
            } else {
                skills[slot] = Some(Known { skill, level });
            }
        }
        Self {
            dungeon: fields.get("Dungeon").map_or(fresh.dungeon, |node| content.rules.dungeons.pick(node)),
            class: fields.get("Class").map_or(fresh.class, |node| content.classes.pick(node)),
            level: fields.whole_or("Level", 1..=TOP_LEVEL, 1),
            vow: fields.get("Vow").map_or(fresh.vow, |node| content.rules.vows.pick(node)),
            hard_planets: fields.get("Planets").is_some_and(|node| node.choice(&[("easy", false), ("hard", true)])),
            curses: some_of(fields.list("Curses"), &content.curses, |_| 1),
            upgrades: levels(fields.list("Upgrades"), &content.gallery.upgrades, |upgrade| upgrade.costs.len()),
            offerings: levels(fields.list("Shrine"), &content.shrine.upgrades, |upgrade| upgrade.costs.len()),
            forged: levels(fields.list("Forged"), &content.weapons.all, |_| content.weapons.forge_prices.len()),
            weapon: fields.get("Weapon").map_or(fresh.weapon, |node| {
                if is_none(node) { content.weapons.unarmed } else { content.weapons.all.pick(node) }
            }),
            armour: fields
                .get("Armour")
                .map_or(fresh.armour, |node| (!is_none(node)).then(|| content.items.armours.pick(node))),
            soul: fields
                .get("Soul")
                .and_then(|node| with_level(node, &content.souls, |soul| soul.top_level() as usize)),
            charms: some_of(fields.list("Charms"), &content.gumiho.charms, |_| 1),
            caught: fields.get("Caught").map(|node| some_of(node.list(), beasts, |_| 1)),
            summon: fields.get("Summon").and_then(|node| node.among(beasts.known_as())),
            skills,
            boons: some_of(fields.list("Boons"), &content.level_up.boons, |boon| boon.most),
            xp: fields.whole_or("XP", 0..=MOST_XP, 0),
            cleared: fields.whole_or("Cleared", 0..=10_000, 0),
            revived: fields.whole_or("Revived", 0..=9, 0),
            potions: ["HealthPotions", "ManaPotions"]
                .map(|key| fields.whole_or(key, 0..=content.rules.player.most_potions, 0)),
            health: fields.share_or("Health", 1.0),
            sand: fields.seconds_or_zero("Sand", 0.0..=600.0),
            bought_boons: fields.whole_or("BoughtBoons", 0..=MOST_BOUGHT, 0),
            new_offers: 0,
            weapon_is_lent: false,
            spare: fields.get("SecondWeapon").map(|node| content.weapons.all.pick(node)),
            gifts: fields.whole_or("Gifts", 0..=MOST_BOUGHT, 0),
            promised: None,
            run: fields.whole_or("Run", 1..=LAST_RUN, LAST_RUN),
            leg: fields.get("Route").and_then(|node| node.object(|fields| read_leg(fields, content))),
            gentle_clock: fields.whole_or("GentleClock", Dial::GentleClock.range(), 100),
        }
    }

    /// Those of its keys that are set, and that a run which starts from the town has no place for.
    pub(crate) fn keys_of_a_run_begun(&self) -> Vec<&'static str> {
        let keys = [
            ("Boons", !self.boons.is_empty()),
            ("XP", self.xp > 0),
            ("Cleared", self.cleared > 0),
            ("Revived", self.revived > 0),
            ("Sand", self.sand > 0),
            ("BoughtBoons", self.bought_boons > 0),
            ("GentleClock", self.gentle_clock != 100),
            ("Gifts", self.gifts > 0),
            ("Route", self.leg.is_some()),
        ];
        keys.into_iter().filter(|(_, is_set)| *is_set).map(|(key, _)| key).collect()
    }

    pub fn names(&self, content: &Content) -> LoadoutNames {
        let skills = self.skills.iter().flatten().map(|known| named_level(&content.skills, known.skill, known.level));
        let mut keys = json!({
            "Dungeon": content.rules.dungeons.name(self.dungeon),
            "Class": content.classes.name(self.class),
            "Level": self.level,
            "Vow": content.rules.vows.name(self.vow),
            "Planets": if self.hard_planets { "hard" } else { "easy" },
            "Curses": names(&content.curses, &self.curses),
            "Upgrades": named_levels(&content.gallery.upgrades, &self.upgrades),
            "Shrine": named_levels(&content.shrine.upgrades, &self.offerings),
            "Forged": named_levels(&content.weapons.all, &self.forged),
            "Weapon": content.weapons.all.name(self.weapon),
            "Armour": self.armour.map_or("none", |armour| content.items.armours.name(armour)),
            "Soul": self.soul.map(|(soul, level)| named_level(&content.souls, soul, level)),
            "Charms": names(&content.gumiho.charms, &self.charms),
            "Caught": self.caught.as_ref().map(|caught| names(&content.bestiary.beasts, caught)),
            "Summon": self.summon.map(|beast| content.bestiary.beasts.name(beast)),
            "Skills": skills.collect::<Value>(),
            "Boons": names(&content.level_up.boons, &self.boons),
            "XP": self.xp,
            "Cleared": self.cleared,
            "Revived": self.revived,
            "HealthPotions": self.potions[0],
            "ManaPotions": self.potions[1],
            "Health": self.health,
        });
        // Left out while they are as the first release had them.
        let later = [
            ("Sand", json!(seconds(self.sand)), self.sand > 0),
            ("BoughtBoons", json!(self.bought_boons), self.bought_boons > 0),
            ("GentleClock", json!(self.gentle_clock), self.gentle_clock != 100),
            ("SecondWeapon", json!(self.spare.map(|spare| content.weapons.all.name(spare))), self.spare.is_some()),
            ("Gifts", json!(self.gifts), self.gifts > 0),
            ("Run", json!(self.run), self.run < LAST_RUN),
            ("Route", json!(self.leg.map(|leg| named_leg(leg, content))), self.leg.is_some()),
        ];
        later.into_iter().filter(|(.., is_set)| *is_set).for_each(|(key, value, _)| keys[key] = value);
        LoadoutNames(keys)
    }
}

impl LoadoutNames {
    /// `None` if it names something that this data lacks.
    pub fn resolve(&self, content: &Content) -> Option<Loadout> {
        Loadout::from_document(Document::parse("loadout", Ok(self.0.to_string())), content).0
    }
}
