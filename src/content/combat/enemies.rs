//! `enemies.json`: how monsters move, and the species and bosses.

use std::ops::RangeInclusive;

use bevy::math::Vec2;

use crate::content::reader::{Fields, Node};
use crate::content::{Id, Pattern, Sheet, Stats, TICK_SECONDS, Table, Ticks, Vocabulary};

/// The stock species and behaviours, which the stages' monster files draw on.
#[derive(Debug)]
pub struct Enemies {
    pub behaviours: Table<Behaviour>,
    pub species: Table<Species>,
    /// The species whose ways a designer's own sprite takes.
    pub usual_species: Id<Species>,
    pub usual_boss: Id<Species>,
    /// Who answers a map file's `ThiefAfter`.
    pub usual_thief: Option<Id<Species>>,
    /// By the places of the species.
    pub retinues: Vec<Vec<Follower>>,
}

/// How a monster moves and paces its attacks. The attacks themselves are [`Pattern`]s.
#[derive(Debug)]
pub struct Behaviour {
    pub speed_tiles_per_s: f32,
    /// It closes in when further than this from the player, and backs off when nearer.
    pub keep: RangeInclusive<f32>,
    /// How much it circles the player, from 0 to 1.
    pub strafe: f32,
    /// How much it zigzags, from 0 to 1.
    pub skitter: f32,
    /// The pause between attacks.
    pub rest: RangeInclusive<Ticks>,
    /// Half the angle of its front that stops shots, in radians.
    pub shield: f32,
    /// The most that it turns in a tick, as a rotation.
    pub turn: Vec2,
    /// Divides knock-back.
    pub weight: f32,
    pub moves: Moves,
    /// A cultist: it makes for a half-drawn star.
    pub drains: bool,
    pub theft: Option<Theft>,
    /// Once awake, it can neither be struck nor touched except while it attacks.
    pub hides: bool,
    /// It stands still while the player aims within so many radians of it.
    pub shyness: f32,
    /// A shot on its shield makes it attack at once.
    pub counters: bool,
    pub aura: Option<Aura>,
    /// The share of damage that it is spared while no lamp shines on it.
    pub shadowed: f32,
}

/// What a monster does for the others near it, apart from a boss.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Aura {
    pub radius: f32,
    /// Multiplies their speed and their rate of attack.
    pub pace: f32,
    /// A share of their health, each second.
    pub heals: f32,
}

impl Aura {
    fn read(fields: &Fields) -> Self {
        Self {
            radius: fields.need("Radius").number(1.0..=15.0),
            pace: fields.number_or("Pace", 1.0..=3.0, 1.0),
            heals: fields.share_or("Heals", 0.0) as f32,
        }
    }
}

named! {
    /// When one of a boss's retinue enters: with the boss, with each of its phases, or as it dies.
    #[non_exhaustive]
    pub enum Comes { Entrance, Phases, Death }
}

/// One of a boss's `Retinue`.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Follower {
    pub species: Id<Species>,
    pub comes: Comes,
    /// The fight is not won while it lives. Any other falls with the last of those.
    pub is_vital: bool,
    /// How far from the boss it circles; at zero it walks.
    pub orbit: f32,
    /// The share of damage that the boss is spared while it lives.
    pub wards: f32,
    /// Multiplies the pace of whichever of the two outlives the other.
    pub grief: f32,
}

impl Follower {
    /// One for each of its `Count`.
    fn read(fields: &Fields, species: &Table<Species>) -> Vec<Self> {
        let comes = fields.get("Comes").map_or(Comes::Entrance, |node| node.choice(Comes::NAMES));
        let part = Self {
            species: species.pick(fields.need("Species")),
            comes,
            is_vital: fields.flag("Vital") || comes == Comes::Death,
            orbit: fields.number_or("Orbit", 0.0..=8.0, 0.0),
            wards: fields.share_or("Wards", 0.0) as f32,
            grief: fields.number_or("Grief", 1.0..=3.0, 1.0),
        };
        vec![part; fields.whole_or("Count", 1..=6, 1) as usize]
    }
}

/// A thief's touch takes time and no health. Then it runs.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Theft {
    pub takes: Ticks,
    /// Multiplies what it took, if it is killed before it escapes.
    pub repays: f32,
    pub flees_tiles_per_s: f32,
    pub escapes_after: Ticks,
}

impl Theft {
    fn read(fields: &Fields) -> Self {
        Self {
            takes: fields.need("Seconds").seconds(0.1..=60.0),
            repays: fields.need("Repays").number(0.0..=10.0),
            flees_tiles_per_s: fields.need("FleeSpeed").number(0.0..=20.0),
            escapes_after: fields.need("EscapesAfter").seconds(1.0..=60.0),
        }
    }
}

/// How a monster chooses where to go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moves {
    /// Keeps its distance from the player.
    Hunt,
    Patrol,
    Bounce,
}

/// A stock kind of monster or boss, on which an entry of a stage's monster file is based.
#[derive(Debug)]
pub struct Species {
    pub sheet: Id<Sheet>,
    pub stats: Stats,
    pub radius: f32,
    pub score: u32,
    pub boss: bool,
    /// Never empty. An ordinary monster has one.
    pub phases: Vec<Phase>,
    pub on_death: Option<Id<Pattern>>,
}

/// How a monster moves and attacks over one band of its health.
#[derive(Clone, Debug)]
pub struct Phase {
    /// It begins when health falls to this share.
    pub below: f32,
    pub behaviour: Id<Behaviour>,
    /// Used in turn, passing over any that it lacks the MP for.
    pub patterns: Vec<Id<Pattern>>,
}

impl Enemies {
    /// Those that stand for themselves: not a boss, nor one of its retinue.
    pub fn ordinary_species(&self) -> impl Iterator<Item = Id<Species>> {
        let follows = |id: Id<Species>| self.retinues.iter().flatten().any(|part| part.species == id);
        self.species.ids().filter(move |&id| !self.species[id].boss && !follows(id))
    }

    pub(in crate::content) fn read(fields: &Fields, patterns: &Table<Pattern>, vocabulary: &Vocabulary) -> Self {
        let behaviours = Table::read("behaviour", fields.need("Behaviours"), |fields| Behaviour {
            speed_tiles_per_s: fields.need("Speed").number(0.0..=20.0),
            keep: fields.need("Keep").span(|node| node.number(0.0..=20.0)),
            strafe: fields.share_or("Strafe", 0.0) as f32,
            skitter: fields.share_or("Skitter", 0.0) as f32,
            rest: fields.need("Rest").span(|node| node.seconds(0.0..=60.0)),
            shield: fields.number_or("Shield", 0.0..=240.0, 0.0).to_radians() / 2.0,
            turn: Vec2::from_angle(fields.number_or("Turn", 10.0..=3600.0, 720.0).to_radians() * TICK_SECONDS),
            weight: fields.number_or("Weight", 0.2..=100.0, 1.0),
            moves: fields.get("Moves").map_or(Moves::Hunt, |node| {
                node.choice(&[("Hunt", Moves::Hunt), ("Patrol", Moves::Patrol), ("Bounce", Moves::Bounce)])
            }),
            drains: fields.flag("Drains"),
            theft: fields.get("Steals").map(|node| node.object(Theft::read)),
            hides: fields.flag("Hides"),
            shyness: fields.number_or("Shy", 0.0..=180.0, 0.0).to_radians() / 2.0,
            counters: fields.flag("Counters"),
            aura: fields.get("Aura").map(|node| node.object(Aura::read)),
            shadowed: fields.share_or("Shadowed", 0.0) as f32,
        });
        let phase = |fields: &Fields| Phase {
            below: fields.share_or("Below", 1.0) as f32,
            behaviour: behaviours.pick(fields.need("Behaviour")),
            patterns: pick_patterns(fields.need("Pattern"), patterns),
        };
        let species = Table::read("species", fields.need("Species"), |fields| {
            // It names species, so it is read once they all are.
            fields.get("Retinue");
            let phases = fields.get("Phases").map(Node::one_or_more);
            Species {
                sheet: vocabulary.creature(fields.get("Image").unwrap_or_else(|| fields.need("Id"))),
                stats: Stats::read(fields.need("Params")),
                radius: fields.need("Size").number(0.2..=2.0),
                score: fields.need("Score").whole(0..=100_000),
                boss: phases.is_some(),
                phases: phases
                    .map_or_else(|| vec![phase(fields)], |all| all.iter().map(|node| node.object(phase)).collect()),
                on_death: fields.get("OnDeath").map(|node| patterns.pick(node)),
            }
        });
        let retinue = |node: Node| {
            let parts = node.peek("Retinue").map(Node::list).unwrap_or_default();
            parts.into_iter().flat_map(|node| node.object(|fields| Follower::read(fields, &species))).collect()
        };
        Self {
            retinues: fields.need("Species").one_or_more().into_iter().map(retinue).collect(),
            usual_species: species.pick(fields.need("UsualSpecies")),
            usual_boss: species.pick(fields.need("UsualBoss")),
            usual_thief: fields.get("UsualThief").map(|node| species.pick(node)),
            behaviours,
            species,
        }
    }
}

pub(in crate::content) fn pick_patterns(list: Node, patterns: &Table<Pattern>) -> Vec<Id<Pattern>> {
    list.one_or_more().into_iter().map(|node| patterns.pick(node)).collect()
}
