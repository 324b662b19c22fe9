//! What stays the same through a stage, and the ground that every system stands on.

use std::sync::Arc;

use bevy::prelude::{IVec2, Resource, Vec2, World};

use super::Monster;
use super::event::Events;
use crate::content::{Behaviour, Content, Dungeon, Entry, Rules, Stage, TICK_SECONDS, Thing};
use crate::map::{Dice, Distances, Grid, Layout, Stream};
use crate::profile::Loadout;

const MOST_EVENTS: usize = 2048;

pub fn plugin(world: &mut World, setup: &StageSetup) {
    world.insert_resource(Events(Vec::with_capacity(setup.room_for(MOST_EVENTS)), setup.most(MOST_EVENTS)));
    world.insert_resource(FlowField(Distances::from(setup.walls(), setup.layout.start)));
    world.insert_resource(Rngs {
        monsters: setup.dice(Stream::Monsters),
        combat: setup.dice(Stream::Combat),
        loot: setup.dice(Stream::Loot),
        captures: setup.dice(Stream::Captures),
    });
}

/// The data, seed, layout and loadout that a stage was made from.
#[derive(Resource)]
pub struct StageSetup {
    pub content: Arc<Content>,
    pub stage: Arc<Stage>,
    pub seed: u64,
    /// Its walls follow the gates.
    pub layout: Layout,
    /// What the player came in with.
    pub loadout: Loadout,
}

impl StageSetup {
    pub fn dice(&self, stream: Stream) -> Dice {
        self.stage.dice(self.loadout.seed_of_lap(self.seed), stream)
    }

    pub fn rules(&self) -> &Rules {
        &self.content.rules
    }

    pub fn walls(&self) -> &Grid {
        &self.layout.walls
    }

    /// The layout's things: each with its place among the stage's, and how far its room is from where it was drawn.
    pub fn things(&self) -> impl Iterator<Item = (usize, &Thing, IVec2)> {
        let all = &self.stage.map.mechanisms.things;
        self.layout
            .fittings
            .sets
            .iter()
            .flat_map(move |set| set.things.clone().map(move |index| (index, &all[index], set.offset)))
    }

    /// How long one of a tick's lists may get. Things and rules can set off any amount at once, so with them the rest is dropped.
    pub(super) fn most(&self, with_things: usize) -> usize {
        if self.is_plain() { usize::MAX } else { with_things }
    }

    /// What to reserve for such a list, so that no tick allocates.
    pub(super) fn room_for(&self, with_things: usize) -> usize {
        if self.is_plain() { 256 } else { with_things }
    }

    /// It has nothing that was added after the first release and can fill those lists.
    fn is_plain(&self) -> bool {
        self.layout.fittings.is_empty() && self.content.level_up.synergies.ids().len() == 0
    }

    pub fn dungeon(&self) -> &Dungeon {
        &self.rules().dungeons[self.loadout.dungeon]
    }

    pub fn entry(&self, monster: &Monster) -> &Entry {
        let stage = &*self.stage;
        monster
            .entry
            .and_then(|index| {
                let entries = &stage.monsters.entries;
                entries
                    .get(index)
                    .or_else(|| stage.retinue.get(index.checked_sub(entries.len() + 1)?))
                    .or(stage.thief.as_ref())
            })
            .unwrap_or(&stage.boss)
    }

    pub(super) fn has_thieves(&self) -> bool {
        let steals = |entry: &Entry| self.content.enemies.behaviours[entry.phases[0].behaviour].theft.is_some();
        self.stage.monsters.entries.iter().chain(&self.stage.thief).any(steals)
    }

    pub fn behaviour(&self, monster: &Monster) -> &Behaviour {
        &self.content.enemies.behaviours[self.entry(monster).phases[monster.phase].behaviour]
    }
}

/// A random stream for each purpose, so that a roll in one never shifts another.
#[derive(Resource)]
pub struct Rngs {
    pub monsters: Dice,
    pub combat: Dice,
    pub loot: Dice,
    pub captures: Dice,
}

/// Walking distances from the nearest player who is up.
#[derive(Resource)]
pub struct FlowField(pub Distances);

/// A moving circle, in tiles, with its last place for drawing between ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    pub at: Vec2,
    /// Where it stood a tick ago.
    pub was: Vec2,
    pub radius: f32,
}

impl Body {
    pub fn new(at: Vec2, radius: f32) -> Self {
        Self { at, was: at, radius }
    }

    pub fn tiles_per_s(&self) -> Vec2 {
        (self.at - self.was) / TICK_SECONDS
    }

    /// One tick's move, sliding along walls.
    pub(super) fn travel(&mut self, walls: &Grid, tiles_per_s: Vec2) {
        self.was = self.at;
        if tiles_per_s != Vec2::ZERO {
            self.at = walls.slide(self.at, self.radius, tiles_per_s * TICK_SECONDS);
        }
    }

    /// How near its last move came to a point.
    pub fn passed_within(&self, point: Vec2) -> f32 {
        let path = self.at - self.was;
        let along = ((point - self.was).dot(path) / path.length_squared().max(1e-9)).clamp(0.0, 1.0);
        point.distance(self.was + path * along)
    }
}
