//! The numbers and the look of a thing. Its own keys come first, then `Things` in `rules.json`, then these.

use crate::content::reader::{Fields, Node};
use crate::content::{Look, ThingKind, Ticks, Vocabulary, ticks};

/// A kind uses only some of these.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Tuning {
    pub look: Look,
    /// A beat of spikes, a turret's rest, or how long a conveyor runs before it turns round.
    pub every: Ticks,
    /// How long spikes stay up, a fuse or a lamp burns, a spring's throw lasts or a switch stays pressed.
    /// A switch with none stays so for good.
    pub lasts: Ticks,
    /// Before the first beat.
    pub delay: Ticks,
    /// Against the player.
    pub attack: f32,
    /// To a monster, as a multiple of the player's attack.
    pub damage: f32,
    pub radius: f32,
    pub tiles_per_s: f32,
    /// The shots that break it.
    pub hits: u32,
    /// Of the clock, while the player stands in a lamp's light.
    pub pace: f32,
}

impl Tuning {
    /// For a `rules.json` that has no `Things`. Recordings made with one depend on these, so they never change.
    fn built_in(kind: ThingKind, vocabulary: &Vocabulary) -> Self {
        let plain = |row| Self { look: vocabulary.thing_look(row), ..Self::default() };
        match kind {
            ThingKind::Gate => plain("gate"),
            ThingKind::Switch => plain("plate"),
            ThingKind::Key => plain("key"),
            ThingKind::Lock => plain("lock"),
            ThingKind::Spikes => {
                Self { every: ticks(2.4), lasts: ticks(0.7), attack: 14.0, damage: 2.0, ..plain("spikes") }
            }
            ThingKind::Turret => Self { every: ticks(1.5), attack: 6.0, ..plain("turret") },
            ThingKind::Barrel => {
                Self { lasts: ticks(0.6), attack: 16.0, damage: 6.0, radius: 3.0, hits: 2, ..plain("barrel") }
            }
            ThingKind::CrackedWall => Self { hits: 4, ..plain("cracked") },
            ThingKind::Conveyor => Self { tiles_per_s: 3.5, ..plain("belt") },
            ThingKind::Teleporter => plain("portal"),
            ThingKind::Sign => plain("sign"),
            ThingKind::Chest | ThingKind::Bargain | ThingKind::Prop => plain("crate"),
            ThingKind::Zone => plain("zone"),
            ThingKind::Cog => {
                Self { look: vocabulary.stock_look("Cogs", "cog"), radius: 2.5, tiles_per_s: 7.0, ..Self::default() }
            }
            ThingKind::Spring => Self {
                look: vocabulary.stock_look("MoonThings", "spring"),
                lasts: ticks(0.9),
                tiles_per_s: 13.0,
                ..Self::default()
            },
            ThingKind::Lamp => Self {
                look: vocabulary.stock_look("EclipseThings", "lamp"),
                lasts: ticks(8.0),
                radius: 4.5,
                pace: 0.5,
                ..Self::default()
            },
        }
    }

    /// Of every kind, from `Things` in `rules.json`.
    pub(in crate::content) fn read_all(section: Option<Node>, vocabulary: &Vocabulary) -> Vec<Self> {
        let all = |fields: Option<&Fields>| {
            let of_kind = |&(name, kind): &(&'static str, ThingKind)| {
                let usual = Self::built_in(kind, vocabulary);
                let own = fields.filter(|_| kind.has_look()).and_then(|fields| fields.get(name));
                own.map_or(usual, |node| node.object(|fields| usual.amended(kind, fields, vocabulary)))
            };
            ThingKind::NAMES.iter().map(of_kind).collect()
        };
        section.map_or_else(|| all(None), |node| node.object(|fields| all(Some(fields))))
    }

    /// With whichever of the kind's keys these fields have.
    pub(super) fn amended(mut self, kind: ThingKind, fields: &Fields, vocabulary: &Vocabulary) -> Self {
        for &(key, least, most) in kind.tuning_keys() {
            let Some(node) = fields.get(key) else { continue };
            match key {
                "Every" => self.every = node.seconds(least..=most),
                "Seconds" => self.lasts = node.seconds(least..=most),
                "Delay" => self.delay = node.seconds(least..=most),
                "Attack" => self.attack = node.number(least..=most),
                "Damage" => self.damage = node.number(least..=most),
                "Radius" => self.radius = node.number(least..=most),
                "Pace" => self.pace = node.number(least..=most),
                "Speed" => self.tiles_per_s = node.number(least..=most),
                _ => self.hits = node.whole(least as u32..=most as u32),
            }
        }
        let look = kind.has_look().then(|| fields.get("Look")).flatten();
        Self { look: look.map_or(self.look, |node| vocabulary.look(node)), ..self }
    }

    /// As one of those keys has it.
    pub(crate) fn typed(&self, key: &str) -> f32 {
        match key {
            "Every" => crate::content::seconds(self.every),
            "Seconds" => crate::content::seconds(self.lasts),
            "Delay" => crate::content::seconds(self.delay),
            "Attack" => self.attack,
            "Damage" => self.damage,
            "Radius" => self.radius,
            "Speed" => self.tiles_per_s,
            "Pace" => self.pace,
            _ => self.hits as f32,
        }
    }
}

impl ThingKind {
    /// Each with its least and its most.
    pub(crate) fn tuning_keys(self) -> &'static [(&'static str, f32, f32)] {
        const ATTACK: (&str, f32, f32) = ("Attack", 0.0, 1000.0);
        const DAMAGE: (&str, f32, f32) = ("Damage", 0.0, 100.0);
        const DELAY: (&str, f32, f32) = ("Delay", 0.0, 60.0);
        const HITS: (&str, f32, f32) = ("Hits", 1.0, 100.0);
        match self {
            Self::Switch => &[("Seconds", 0.0, 600.0)],
            Self::Spikes => &[("Every", 0.5, 60.0), ("Seconds", 0.1, 60.0), DELAY, ATTACK, DAMAGE],
            Self::Turret => &[("Every", 0.1, 60.0), DELAY, ATTACK],
            Self::Barrel => &[HITS, ("Seconds", 0.1, 10.0), ("Radius", 0.5, 8.0), ATTACK, DAMAGE],
            Self::CrackedWall => &[HITS],
            Self::Conveyor => &[("Speed", 0.5, 12.0), ("Every", 0.0, 60.0)],
            Self::Cog => &[("Speed", 0.5, 12.0), ("Radius", 1.0, 8.0)],
            Self::Spring => &[("Speed", 1.0, 30.0), ("Seconds", 0.1, 3.0)],
            Self::Lamp => &[("Seconds", 0.5, 600.0), ("Radius", 1.0, 12.0), ("Pace", 0.2, 1.0)],
            _ => &[],
        }
    }

    /// A chest and a bargain look as all do, and a zone is not seen.
    pub(crate) fn has_look(self) -> bool {
        !matches!(self, Self::Chest | Self::Bargain | Self::Zone)
    }
}
