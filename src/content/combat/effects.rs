//! Lasting effects: stat changes, shot changes and triggers.
//!
//! Gear, skills, boons, souls, curses and the rest are all written in them, so they combine with no code for each pair.

use crate::content::ActionReader;
use crate::content::reader::{Fields, Node};
use crate::content::{Actions, Vocabulary};
use crate::text::Phrase;

/// A change that lasts for as long as the player has the gear, boon or the like that gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Stat(Stat, Change),
    /// A change to the weapon's shots.
    Shot(ShotPart, Change),
    Trigger(Trigger),
    /// The change applies once for each step of the scale, as that stands on each tick.
    ScaledStat(Stat, Change, Scale),
    ScaledShot(ShotPart, Change, Scale),
}

/// An effect that sets off actions when its [`Moment`] comes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trigger {
    pub on: Moment,
    pub only_if: Option<Circumstance>,
    /// It goes off on each so-manieth time that its moment comes.
    pub every: u32,
    pub chance: f64,
    pub actions: Actions,
    /// The steps of this scale multiply its damage, healing and time. With none, it does not go off.
    pub per: Option<Scale>,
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

named! {
    /// A number of the player's, or of the stage's, that an [`Effect`] can change.
    pub enum Stat {
        Hp,
        Mp,
        Attack,
        Defence,
        Agility,
        WalkSpeed,
        FireRate,
        /// At 1 or more, the player has learnt it.
        Dash,
        Warp,
        /// In percent of the most, each second.
        StaminaRefill,
        Guardians,
        /// In a whole run.
        Revives,
        /// The chance, in percent.
        Critical,
        CriticalDamage,
        Magnet,
        ManaRefill,
        /// At 1 or more, the player cannot flap.
        Grounded,
        /// From 0 to 1. It changes only what is seen.
        Darkness,
        /// The chance that a monster is an elite, in percent.
        Elites,
        /// In tiles a second.
        Wind,
        /// Besides the stage's own.
        Comets,
        /// From here on, shares of the usual.
        DrawTime,
        DrawCost,
        MoveCost,
        Cooldowns,
        Gold,
        Xp,
        Healing,
        SkillPower,
        SummonPower,
        Gauge,
        DamageTaken,
        ClockRate,
        MonsterHealth,
        BulletSpeed,
        /// Of bargains.
        Prices,
        /// Of time that is gained. Grains and a thief only give back what was taken.
        TimeGain,
        FlapTime,
    }
}

named! {
    /// A number of the weapon's shot that an [`Effect`] can change.
    pub enum ShotPart { Count, Damage, Size, Speed, Range, Pierce, Bounces, Homing }
}

named! {
    /// What a [`Trigger`] waits for: its `On` in the data.
    pub enum Moment {
        /// The weapon's shot strikes a monster.
        Hit,
        Critical,
        Kill,
        Fire,
        Cast,
        Hurt,
        Flap,
        Land,
        NearMiss,
        Piece,
        Coin,
        /// The clock starts.
        Start,
        /// Each second that it runs.
        Second,
        /// The boss has made its entrance.
        Boss,
        /// Seconds are paid from the clock, for a bargain or by `Spend`.
        Pay,
        GainTime,
        /// The clock is at zero, and sand has taken over.
        Overtime,
        /// The player takes up her other weapon.
        Swap,
    }
}

named! {
    /// A condition that must hold for a [`Trigger`] to go off: its `If` in the data.
    pub enum Circumstance {
        /// The monster is burning, slowed or frozen.
        Ailing,
        /// It happens far from the player.
        Far,
        LowHealth,
        LowClock,
        /// Under 5 seconds.
        LastSeconds,
        /// The clock is not low.
        TimeToSpare,
        /// It happens within half of `Far`.
        Near,
        Burning,
        /// Slowed or frozen.
        Chilled,
        /// The monster has over 70% of its health, or under 30%.
        Hale,
        Wounded,
        /// The monster is an elite, a boss or one of its retinue.
        Mighty,
        /// The player.
        Still,
        Running,
    }
}

named! {
    /// Something about time that an effect can grow with.
    #[non_exhaustive]
    pub enum Scale {
        /// Each whole second that the clock is under 10.
        Urgency,
        /// Each 5 seconds of sand.
        Sand,
        /// Each 5 seconds paid from the clock in this stage.
        Paid,
    }
}

impl Effect {
    /// As a plain effect, while each scale stands at so many steps.
    pub(crate) fn at_steps(self, steps: [u32; Scale::NAMES.len()]) -> Self {
        let grown = |change: Change, scale: Scale| {
            let steps = steps[scale as usize] as f32;
            Change { add: change.add * steps, times: (1.0 + (change.times - 1.0) * steps).max(0.1) }
        };
        match self {
            Effect::ScaledStat(stat, change, scale) => Effect::Stat(stat, grown(change, scale)),
            Effect::ScaledShot(part, change, scale) => Effect::Shot(part, grown(change, scale)),
            plain => plain,
        }
    }

    pub(crate) fn scale(&self) -> Option<Scale> {
        match *self {
            Effect::ScaledStat(.., scale) | Effect::ScaledShot(.., scale) => Some(scale),
            Effect::Trigger(trigger) => trigger.per,
            _ => None,
        }
    }
}

impl Vocabulary {
    pub(in crate::content) fn effects(&mut self, nodes: Vec<Node>) -> Vec<Effect> {
        nodes.into_iter().filter_map(|node| node.object(|fields| self.effect(fields))).collect()
    }

    fn effect(&mut self, fields: &Fields) -> Option<Effect> {
        let change = || Change {
            add: fields.number_or("Add", -1000.0..=1000.0, 0.0),
            times: fields.number_or("Times", 0.1..=10.0, 1.0),
        };
        let per = fields.get("Per").map(|node| node.choice(Scale::NAMES));
        if let Some(stat) = fields.get("Stat").map(|node| node.choice(Stat::NAMES)) {
            let change = change();
            Some(per.map_or(Effect::Stat(stat, change), |scale| Effect::ScaledStat(stat, change, scale)))
        } else if let Some(part) = fields.get("Shot").map(|node| node.choice(ShotPart::NAMES)) {
            let change = change();
            Some(per.map_or(Effect::Shot(part, change), |scale| Effect::ScaledShot(part, change, scale)))
        } else if let Some(moment) = fields.get("On") {
            Some(Effect::Trigger(Trigger {
                on: moment.choice(Moment::NAMES),
                only_if: fields.get("If").map(|node| node.choice(Circumstance::NAMES)),
                every: fields.whole_or("Nth", 1..=100, 1),
                chance: fields.share_or("Chance", 1.0),
                actions: self.read_actions(fields.need("Then")),
                per,
            }))
        } else {
            fields.node.error(Phrase::new("problem-effect"));
            None
        }
    }
}
