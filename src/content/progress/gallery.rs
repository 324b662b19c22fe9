//! `gallery.json`: what star memories buy.

use bevy::math::Vec2;

use super::variety::costs;
use crate::content::reader::Fields;
use crate::content::{Effect, Look, Table, Vocabulary};

/// The town's star gallery, where the memories earned by clearing stages buy upgrades.
#[derive(Debug)]
pub struct Gallery {
    pub upgrades: Table<Upgrade>,
    /// For clearing each stage in turn. Never empty.
    memories: Vec<u32>,
    /// The ending's stars, from 0 to 100 across and up. Each is joined to the next.
    pub constellation: Vec<Vec2>,
}

/// A bonus that is kept between runs, bought level by level at the gallery or the shrine.
#[derive(Debug)]
pub struct Upgrade {
    pub icon: Look,
    /// Of each level.
    pub costs: Vec<u32>,
    /// Applied once for each level.
    pub effects: Vec<Effect>,
    /// A reset leaves it.
    pub stays: bool,
}

impl Upgrade {
    pub(in crate::content) fn read(fields: &Fields, vocabulary: &mut Vocabulary) -> Self {
        Self {
            icon: vocabulary.look(fields.need("Icon")),
            costs: costs(fields.need("Costs")),
            effects: vocabulary.effects(fields.list("Effects")),
            stays: false,
        }
    }
}

impl Gallery {
    pub(in crate::content) fn read(fields: &Fields, vocabulary: &mut Vocabulary) -> Self {
        Self {
            upgrades: Table::read_described("upgrade", fields.need("Upgrades"), |fields| Upgrade {
                stays: fields.flag("Stays"),
                ..Upgrade::read(fields, vocabulary)
            }),
            memories: costs(fields.need("Memories")),
            constellation: fields
                .list("Constellation")
                .into_iter()
                .map(|node| Vec2::from(node.exactly("problem-pair").map(|part| part.number(0.0..=100.0))))
                .collect(),
        }
    }

    /// A stage past the end of the list gives as the last does.
    pub fn memories_for(&self, stage: u32) -> u32 {
        self.memories.get(stage.saturating_sub(1) as usize).or(self.memories.last()).copied().unwrap_or(0)
    }
}
