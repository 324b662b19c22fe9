//! Finding places that are far apart, for what the player must walk to.

use bevy::prelude::{Vec2, World};
use rand::seq::{IndexedRandom, IteratorRandom};

use super::setup::FlowField;
use super::{Footing, StageSetup};
use crate::map::{Dice, Grid, centre_of};

/// The best of so many is far off, and yet not always the same corner.
const TRIES: usize = 14;
/// What a wall between two places counts as, in tiles.
const WALL_TILES: f32 = 5.0;
const HAZARD_TILES: f32 = 4.5;

/// Places that the player can reach and stand in safety, with firm floor all round.
pub struct Clearings(Vec<Vec2>);

impl Clearings {
    pub fn of(world: &World, setup: &StageSetup) -> Self {
        let layout = &setup.layout;
        let shores = &world.resource::<Footing>().shores;
        let reached = world.resource::<FlowField>().0.reached().iter().copied();
        let open = reached.filter(|&cell| {
            shores.is_ashore(cell)
                && !layout.fittings.is_crowded(cell)
                && Grid::AROUND.iter().all(|&side| layout.is_firm(cell + side))
        });
        let mut clearings = Self(open.map(centre_of).collect());
        layout.hazards.iter().for_each(|hazard| clearings.keep_clear(centre_of(hazard.cell), HAZARD_TILES));
        clearings
    }

    pub fn keep_clear(&mut self, centre: Vec2, tiles: f32) {
        self.0.retain(|place| place.distance(centre) > tiles);
    }

    /// One of those that cost least.
    pub fn best_by(&self, cost: impl Fn(Vec2) -> u32, dice: &mut Dice) -> Option<Vec2> {
        let least = self.0.iter().map(|&place| cost(place)).min()?;
        self.0.iter().copied().filter(|&place| cost(place) == least).choose(dice)
    }

    /// `None` if the map has no room left.
    pub fn far_from(&self, others: &[Vec2], setup: &StageSetup, dice: &mut Dice) -> Option<Vec2> {
        let apart = |a: Vec2, b: Vec2| a.distance(b) + if setup.walls().sees(a, b) { 0.0 } else { WALL_TILES };
        let room = |place: Vec2| others.iter().map(|&other| apart(place, other)).fold(f32::INFINITY, f32::min);
        let tries = (0..TRIES).filter_map(|_| self.0.choose(dice)).map(|&place| (room(place), place));
        tries.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place)| place)
    }
}
