//! What the player finds, wears and casts: `skills.json`, `items.json` and `weapons.json`.

use crate::content::ActionReader;
use crate::content::reader::Fields;
use crate::content::{Actions, Effect, Id, Look, Shot, Sound, Table, Ticks, Vocabulary, first_run};

/// A spell that is learnt from a scroll and cast for MP.
#[derive(Debug)]
pub struct Skill {
    pub icon: Look,
    pub sound: Option<Id<Sound>>,
    pub mana: f32,
    pub cooldown: Ticks,
    pub actions: Actions,
    /// What multiplies its damage and healing at each level. Never empty.
    pub power: Vec<f32>,
    /// Lasting effects that the top level adds.
    pub mastery: Vec<Effect>,
}

impl Skill {
    pub(in crate::content) fn read_all(fields: &Fields, vocabulary: &mut Vocabulary) -> Table<Self> {
        Table::read("skill", fields.need("Skills"), |fields| Self {
            icon: vocabulary.look(fields.need("Icon")),
            sound: vocabulary.sound(fields),
            mana: fields.need("Mana").number(0.0..=1000.0),
            cooldown: fields.need("Cooldown").seconds(0.1..=120.0),
            actions: vocabulary.read_actions(fields.need("Then")),
            power: fields.need("Power").one_or_more().into_iter().map(|node| node.number(0.1..=10.0)).collect(),
            mastery: vocabulary.effects(fields.list("Mastery")),
        })
    }

    pub fn top_level(&self) -> u32 {
        self.power.len() as u32
    }
}

/// The two kinds of potion that are carried, each with its own key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Potion {
    Health,
    Mana,
}

impl Potion {
    pub const ALL: [Potion; 2] = [Potion::Health, Potion::Mana];
}

/// Something that can drop and be picked up, such as a coin, a potion or a scroll.
#[derive(Debug)]
pub struct Item {
    pub look: Look,
    pub sound: Option<Id<Sound>>,
    pub score: u32,
    /// Done as it is picked up, or for a potion as it is drunk.
    pub actions: Option<Actions>,
    pub teaches: Option<Id<Skill>>,
}

/// A weapon or an armour.
#[derive(Debug)]
pub struct Gear<T = ()> {
    pub icon: Look,
    pub effects: Vec<Effect>,
    pub kind: T,
}

/// The items and armours of `items.json`, and the ids of those that the rules need by role.
#[derive(Debug)]
pub struct Items {
    pub all: Table<Item>,
    pub armours: Table<Gear>,
    pub coin: Id<Item>,
    pub time: Id<Item>,
    /// By [`Potion`].
    pub potions: [Id<Item>; 2],
    pub usual_armour: Id<Gear>,
}

impl Items {
    pub(in crate::content) fn read(fields: &Fields, skills: &Table<Skill>, vocabulary: &mut Vocabulary) -> Self {
        let all = Table::read("item", fields.need("Items"), |fields| Item {
            look: vocabulary.look(fields.need("Look")),
            sound: vocabulary.sound(fields),
            score: fields.whole_or("Score", 0..=100_000, 0),
            actions: fields.get("Then").map(|node| vocabulary.read_actions(node)),
            teaches: fields.get("Teaches").map(|node| skills.pick(node)),
        });
        let armours = Table::read("item", fields.need("Armours"), |fields| Gear {
            icon: vocabulary.look(fields.need("Icon")),
            effects: vocabulary.effects(fields.list("Effects")),
            kind: (),
        });
        Self {
            coin: all.pick(fields.need("Coin")),
            time: all.pick(fields.need("TimeItem")),
            potions: ["HealthPotion", "ManaPotion"].map(|key| all.pick(fields.need(key))),
            usual_armour: armours.pick(fields.need("FirstArmour")),
            all,
            armours,
        }
    }

    pub fn potion(&self, item: Id<Item>) -> Option<Potion> {
        Potion::ALL.into_iter().find(|&potion| self.potions[potion as usize] == item)
    }
}

/// The part of a weapon's [`Gear`] that armour lacks: its shot, rate of fire and look in the hand.
#[derive(Debug)]
pub struct Firing {
    pub held: Look,
    pub sound: Option<Id<Sound>>,
    pub shots_per_s: f32,
    pub knock_tiles_per_s: f32,
    pub shot: Shot,
    /// What the blacksmith asks, if he sells it.
    pub price: Option<u32>,
    pub feel: Feel,
    pub first_run: u32,
    pub charge: Option<Charge>,
    /// Each shot is paid for from the clock.
    pub fare: Option<Fare>,
}

/// A weapon that is drawn while the trigger is held, for as long as it would take to reload, and fires when it is let go.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Charge {
    /// How long it can be held at full before it fires by itself; and what multiplies a shot that is let go meanwhile.
    pub window: Ticks,
    pub perfect: f32,
}

/// What a weapon that fires seconds takes.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Fare {
    pub price: Ticks,
    /// It is not paid with less than this on the clock, and the shot's damage is then multiplied by `unpaid`.
    pub spares: Ticks,
    pub unpaid: f32,
}

impl Charge {
    fn read(fields: &Fields) -> Self {
        Self { window: fields.need("Window").seconds(0.05..=5.0), perfect: fields.need("Perfect").number(1.0..=5.0) }
    }
}

impl Fare {
    fn read(fields: &Fields) -> Self {
        Self {
            price: fields.need("Seconds").seconds(0.02..=10.0),
            spares: fields.seconds_or_zero("Spares", 0.0..=60.0),
            unpaid: fields.need("Unpaid").share() as f32,
        }
    }
}

/// How firing a weapon looks and sounds. The rules never read it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Feel {
    pub flash: Option<Look>,
    pub impact: Option<Look>,
    pub impact_sound: Option<Id<Sound>>,
    /// How far a shot throws the weapon forward in pixels of art, and round in radians, and how long it takes to come back.
    pub thrust: f32,
    pub swing: f32,
    pub recoil_seconds: f32,
    /// Of the camera, in pixels of art.
    pub kick: f32,
}

impl Feel {
    const USUAL: Self = Self {
        flash: None,
        impact: None,
        impact_sound: None,
        thrust: -3.0,
        swing: 0.5,
        recoil_seconds: 0.15,
        kick: 0.9,
    };

    fn read(fields: &Fields, vocabulary: &mut Vocabulary) -> Self {
        Self {
            flash: fields.get("Flash").map(|node| vocabulary.look(node)),
            impact: fields.get("Impact").map(|node| vocabulary.look(node)),
            impact_sound: fields.get("ImpactSound").map(|node| vocabulary.sounds.pick(node)),
            thrust: fields.number_or("Lunge", -16.0..=16.0, Self::USUAL.thrust),
            swing: fields.number_or("Swing", -360.0..=360.0, 30.0).to_radians(),
            recoil_seconds: fields.number_or("Settle", 0.02..=2.0, Self::USUAL.recoil_seconds),
            kick: fields.number_or("Kick", 0.0..=8.0, Self::USUAL.kick),
        }
    }
}

/// All of `weapons.json`: the weapons, and the blacksmith's terms for forging them.
#[derive(Debug)]
pub struct Weapons {
    pub all: Table<Gear<Firing>>,
    pub unarmed: Id<Gear<Firing>>,
    pub usual: Id<Gear<Firing>>,
    /// The price of each forging in turn, and what each adds to the weapon.
    pub forge_prices: Vec<u32>,
    pub forge_effects: Vec<Effect>,
    /// The player keeps a second on her back.
    pub carries_two: bool,
}

impl Weapons {
    pub(in crate::content) fn read(fields: &Fields, vocabulary: &mut Vocabulary) -> Self {
        let all = Table::read_described("item", fields.need("Weapons"), |fields| Gear {
            icon: vocabulary.look(fields.need("Icon")),
            effects: vocabulary.effects(fields.list("Effects")),
            kind: Firing {
                held: vocabulary.look(fields.need("Held")),
                sound: vocabulary.sound(fields),
                shots_per_s: fields.need("Rate").number(0.2..=30.0),
                knock_tiles_per_s: fields.need("Knock").number(0.0..=40.0),
                price: fields.get("Price").map(|node| node.whole(1..=10_000_000)),
                feel: fields
                    .get("Feel")
                    .map_or(Feel::USUAL, |node| node.object(|fields| Feel::read(fields, vocabulary))),
                first_run: first_run(fields),
                charge: fields.get("Charge").map(|node| node.object(Charge::read)),
                fare: fields.get("Fare").map(|node| node.object(Fare::read)),
                shot: fields.need("Shot").object(|fields| Shot::read(fields, vocabulary)),
            },
        });
        let (forge_prices, forge_effects) = fields.need("Forge").object(|fields| {
            (super::variety::costs(fields.need("Prices")), vocabulary.effects(fields.list("Effects")))
        });
        Self {
            forge_prices,
            forge_effects,
            carries_two: fields.flag("CarriesTwo"),
            unarmed: all.pick(fields.need("Unarmed")),
            usual: all.pick(fields.need("FirstWeapon")),
            all,
        }
    }
}
