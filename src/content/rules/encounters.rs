//! `Elites` and `Stalls` in `rules.json`: what may be met in any stage.

use crate::content::reader::Node;
use crate::content::{ActionReader, Actions, Id, Look, Sound, Table, Ticks, Vocabulary, first_run};

/// Monsters with a trait. The stat `Elites` says how many there are.
#[derive(Debug)]
#[non_exhaustive]
pub struct Elites {
    pub first_run: u32,
    /// Done where one dies, unless it is being farmed.
    pub reward: Option<Actions>,
    pub traits: Table<Trait>,
}

/// What sets an elite apart.
#[derive(Debug)]
#[non_exhaustive]
pub struct Trait {
    pub icon: Look,
    pub colour: [u8; 3],
    /// These three multiply the monster's own.
    pub health: f32,
    pub pace: f32,
    pub size: f32,
    /// The share of damage that it is spared while it is not attacking.
    pub armour: f32,
    /// A share of its health, each second.
    pub regrows: f32,
    pub on_death: Option<Actions>,
}

/// Someone to deal with in a stage: a price in seconds, gold or health, and what may come of paying it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Stall {
    pub look: Look,
    pub spent_look: Look,
    pub icon: Look,
    pub first_run: u32,
    pub price: Ticks,
    /// From what has been picked up in this stage.
    pub gold: u32,
    /// A share of the most that the player can have.
    pub health: f32,
    /// Of `then`; otherwise `or_else` is done.
    pub chance: f64,
    pub then: Actions,
    pub or_else: Option<Actions>,
    /// For each of those two.
    pub sounds: [Option<Id<Sound>>; 2],
    /// It counts towards `Rescues`.
    pub rescues: bool,
}

impl Elites {
    pub(super) fn read(section: Option<Node>, vocabulary: &mut Vocabulary) -> Self {
        let Some(section) = section else { return Self { first_run: 1, reward: None, traits: Table::new("elite") } };
        section.object(|fields| Self {
            first_run: first_run(fields),
            reward: fields.get("Then").map(|node| vocabulary.read_actions(node)),
            traits: Table::read_described("elite", fields.need("Traits"), |fields| Trait {
                icon: vocabulary.look(fields.need("Icon")),
                colour: fields.need("Colour").exactly("problem-colour").map(|part| part.whole(0..=255) as u8),
                health: fields.number_or("Health", 0.1..=10.0, 1.0),
                pace: fields.number_or("Pace", 0.2..=3.0, 1.0),
                size: fields.number_or("Size", 0.5..=2.0, 1.0),
                armour: fields.share_or("Armour", 0.0) as f32,
                regrows: fields.share_or("Regrows", 0.0) as f32,
                on_death: fields.get("Then").map(|node| vocabulary.read_actions(node)),
            }),
        })
    }
}

impl Stall {
    pub(super) fn read_all(list: Option<Node>, vocabulary: &mut Vocabulary) -> Table<Self> {
        Table::read_if_there("stall", list, |fields| Self {
            look: vocabulary.look(fields.need("Look")),
            spent_look: vocabulary.look(fields.need("Spent")),
            icon: vocabulary.look(fields.need("Icon")),
            first_run: first_run(fields),
            price: fields.seconds_or_zero("Price", 0.0..=60.0),
            gold: fields.whole_or("Gold", 0..=10_000, 0),
            health: fields.share_or("Health", 0.0) as f32,
            chance: fields.share_or("Chance", 1.0),
            then: vocabulary.read_actions(fields.need("Then")),
            or_else: fields.get("Else").map(|node| vocabulary.read_actions(node)),
            sounds: ["Sound", "ElseSound"].map(|key| fields.get(key).map(|node| vocabulary.sounds.pick(node))),
            rescues: fields.flag("Rescues"),
        })
    }
}
