//! The effect vocabulary: stat changes, shot changes, triggers and actions.
//!
//! Gear, skills, potions and traits are all written in it, so they combine with no code for each pair.

use super::files::StockSounds;
use super::reader::{Fields, Node};
use super::{Id, Look, Sheet, Shot, Sound, Table, Ticks};
use crate::text::Phrase;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Stat(Stat, Change),
    /// A change to the weapon's shots.
    Shot(ShotPart, Change),
    Trigger {
        on: Moment,
        chance: f64,
        actions: Actions,
    },
}

/// All additions apply first, then all multipliers, so the order of effects never matters.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub add: f32,
    pub times: f32,
}

impl Change {
    pub fn apply(changes: impl Iterator<Item = Self>, base: f32) -> f32 {
        let (sum, factor) =
            changes.fold((base, 1.0), |(sum, factor), change| (sum + change.add, factor * change.times));
        (sum * factor.min(1e6)).clamp(0.0, 1e6)
    }
}

impl Stat {
    pub fn under(self, effects: &[Effect], base: f32) -> f32 {
        let change = |effect: &Effect| match *effect {
            Effect::Stat(stat, change) if stat == self => Some(change),
            _ => None,
        };
        Change::apply(effects.iter().filter_map(change), base)
    }
}

impl ShotPart {
    pub fn under(self, effects: &[Effect], base: f32) -> f32 {
        let change = |effect: &Effect| match *effect {
            Effect::Shot(part, change) if part == self => Some(change),
            _ => None,
        };
        Change::apply(effects.iter().filter_map(change), base)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stat {
    Hp,
    Mp,
    Attack,
    Defence,
    Agility,
    WalkSpeed,
    FireRate,
    /// At 1 or more, she has learnt it.
    Dash,
    Warp,
    /// In percent of the most, each second.
    StaminaRefill,
    /// These four are shares of the usual, from 1.
    DrawTime,
    DrawCost,
    MoveCost,
    Cooldowns,
    Guardians,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShotPart {
    Count,
    Damage,
    Size,
    Speed,
    Range,
    Pierce,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    /// The weapon's shot strikes a monster.
    Hit,
    Kill,
    Hurt,
    Flap,
    NearMiss,
}

pub type Actions = Id<Vec<Action>>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Heal(f32),
    Mana(f32),
    Time {
        seconds: f32,
    },
    Gold(u32),
    /// A multiple of the player's attack.
    Damage(f32),
    /// So much damage at each pulse.
    Burn {
        damage: f32,
        lasts: Ticks,
    },
    /// Slows, then freezes.
    Chill {
        slowed: Ticks,
        frozen: Ticks,
    },
    Push {
        tiles_per_s: f32,
    },
    ClearBullets {
        radius: f32,
    },
    Area {
        radius: f32,
        then: Actions,
        look: Option<Look>,
        sound: Option<Id<Sound>>,
    },
    Chain {
        jumps: u32,
        reach: f32,
        then: Actions,
    },
    Shoot(Shot),
}

/// What effects refer to by id.
#[derive(Debug)]
pub struct Vocabulary {
    pub sheets: Table<Sheet>,
    pub sounds: Table<Sound>,
    pub actions: Table<Vec<Action>>,
}

impl Vocabulary {
    pub(super) fn new(sheets: Table<Sheet>) -> Self {
        let mut sounds = Table::new("sound");
        let mut files: Vec<_> = StockSounds::iter().collect();
        files.sort();
        for name in files.iter().filter_map(|file| file.strip_suffix(".ogg")) {
            sounds.push(name.to_owned(), Sound);
        }
        Self { sheets, sounds, actions: Table::new("action") }
    }

    pub(super) fn look(&self, node: Node) -> Look {
        let mut looks = Vec::new();
        for sheet in self.sheets.ids() {
            for (animation, row) in self.sheets[sheet].animations.iter().enumerate() {
                looks.push((format!("{}/{}", self.sheets.name(sheet), row.name), Look { sheet, animation }));
            }
        }
        let exact = looks.iter().find(|(name, _)| Some(name.as_str()) == node.as_text()).map(|(_, look)| *look);
        exact.or_else(|| node.one_of(&looks)).unwrap_or_default()
    }

    /// The names that have all five sheets of a theme, of the dungeon or of the sky.
    pub fn themes(&self) -> impl Iterator<Item = &str> {
        let has = |theme: &str, part: &str| self.sheets.find(&format!("{theme}{part}")).is_some();
        let seals = self.sheets.ids().filter_map(|id| self.sheets.name(id).strip_suffix("Seal"));
        seals.filter(move |theme| {
            [["", "Props", "Top", "Patch"], ["", "Props", "Isle", "Sky"]]
                .iter()
                .any(|parts| parts.iter().all(|part| has(theme, part)))
        })
    }

    pub(super) fn theme(&self, node: Node) -> Option<String> {
        node.one_of(&self.themes().map(|name| (name, name)).collect::<Vec<_>>()).map(str::to_owned)
    }

    pub(super) fn sound(&self, fields: &Fields) -> Option<Id<Sound>> {
        fields.get("Sound").map(|node| self.sounds.pick(node))
    }

    pub(super) fn effects(&mut self, nodes: Vec<Node>) -> Vec<Effect> {
        nodes.into_iter().filter_map(|node| node.object(|fields| self.effect(fields))).collect()
    }

    fn effect(&mut self, fields: &Fields) -> Option<Effect> {
        let change = || Change {
            add: fields.number_or("Add", -1000.0..=1000.0, 0.0),
            times: fields.number_or("Times", 0.1..=10.0, 1.0),
        };
        if let Some(stat) = fields.get("Stat") {
            let stats = [
                ("HP", Stat::Hp),
                ("MP", Stat::Mp),
                ("Attack", Stat::Attack),
                ("Defence", Stat::Defence),
                ("Agility", Stat::Agility),
                ("WalkSpeed", Stat::WalkSpeed),
                ("FireRate", Stat::FireRate),
                ("Dash", Stat::Dash),
                ("Warp", Stat::Warp),
                ("StaminaRefill", Stat::StaminaRefill),
                ("DrawTime", Stat::DrawTime),
                ("DrawCost", Stat::DrawCost),
                ("MoveCost", Stat::MoveCost),
                ("Cooldowns", Stat::Cooldowns),
                ("Guardians", Stat::Guardians),
            ];
            Some(Effect::Stat(stat.choice(&stats), change()))
        } else if let Some(part) = fields.get("Shot") {
            let parts = [
                ("Count", ShotPart::Count),
                ("Damage", ShotPart::Damage),
                ("Size", ShotPart::Size),
                ("Speed", ShotPart::Speed),
                ("Range", ShotPart::Range),
                ("Pierce", ShotPart::Pierce),
            ];
            Some(Effect::Shot(part.choice(&parts), change()))
        } else if let Some(moment) = fields.get("On") {
            let moments = [
                ("Hit", Moment::Hit),
                ("Kill", Moment::Kill),
                ("Hurt", Moment::Hurt),
                ("Flap", Moment::Flap),
                ("NearMiss", Moment::NearMiss),
            ];
            let (on, chance) = (moment.choice(&moments), fields.share_or("Chance", 1.0));
            Some(Effect::Trigger { on, chance, actions: self.read_actions(fields.need("Then")) })
        } else {
            fields.node.error(Phrase::new("problem-effect"));
            None
        }
    }

    pub(super) fn read_actions(&mut self, list: Node) -> Actions {
        let actions =
            list.one_or_more().into_iter().filter_map(|node| node.object(|fields| self.action(fields))).collect();
        self.actions.push(String::new(), actions)
    }

    fn action(&mut self, fields: &Fields) -> Option<Action> {
        const VERBS: [&str; 12] = [
            "Heal",
            "Mana",
            "Time",
            "Gold",
            "Damage",
            "Burn",
            "Chill",
            "Push",
            "ClearBullets",
            "Area",
            "Chain",
            "Shoot",
        ];
        let amount = |most: f32| fields.need("Amount").number(0.0..=most);
        let lasting = |key| fields.need(key).seconds(0.0..=30.0);
        let radius = || fields.need("Radius").number(0.1..=30.0);
        Some(match fields.need("Do").one_of(&VERBS.map(|verb| (verb, verb)))? {
            "Heal" => Action::Heal(amount(10_000.0)),
            "Mana" => Action::Mana(amount(10_000.0)),
            "Time" => Action::Time { seconds: fields.need("Seconds").number(0.0..=60.0) },
            "Gold" => Action::Gold(fields.need("Amount").whole(0..=10_000)),
            "Damage" => Action::Damage(amount(100.0)),
            "Burn" => Action::Burn { damage: amount(100.0), lasts: lasting("Seconds") },
            "Chill" => Action::Chill { slowed: lasting("Slowed"), frozen: lasting("Frozen") },
            "Push" => Action::Push { tiles_per_s: amount(40.0) },
            "ClearBullets" => Action::ClearBullets { radius: radius() },
            "Area" => Action::Area {
                radius: radius(),
                then: self.read_actions(fields.need("Then")),
                look: fields.get("Look").map(|node| self.look(node)),
                sound: self.sound(fields),
            },
            "Chain" => Action::Chain {
                jumps: fields.need("Jumps").whole(1..=10),
                reach: radius(),
                then: self.read_actions(fields.need("Then")),
            },
            _ => Action::Shoot(Shot::read(fields, self)),
        })
    }
}
