//! The hunt: the pieces are given out at the start, to monsters that wait far apart and now and then to a chest.

use bevy::prelude::{Vec2, World};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::content::Place;
use crate::map::{Stream, cell_of, centre_of};
use crate::sim::placing::Clearings;
use crate::sim::pool;
use crate::sim::setup::FlowField;
use crate::sim::{Body, Chest, Monster, Quest, StageSetup};

/// A carrier keeps its post until it is struck, or sees the player this near.
const WAKES_WITHIN: f32 = 8.0;

impl Monster {
    /// It is there from the start, and behind no gate. Only such a one is given a piece, which a gate may be waiting for.
    pub(in crate::sim) fn can_be_hunted(&self, world: &World) -> bool {
        self.is_alive() && world.resource::<FlowField>().0.to(cell_of(self.body.at)).is_some()
    }

    pub(super) fn is_roused_by(&self, player: Vec2, setup: &StageSetup) -> bool {
        self.body.at.distance(player) < WAKES_WITHIN && setup.walls().sees(self.body.at, player)
    }
}

pub fn plugin(world: &mut World, setup: &StageSetup) {
    let Some(toughness) = setup.stage.map.carrier_health else { return };
    let dice = &mut setup.dice(Stream::Hunt);
    let monsters = pool::all::<Monster>(world);
    let mut slots: Vec<usize> = (0..monsters.len()).filter(|&slot| monsters[slot].can_be_hunted(world)).collect();
    if slots.is_empty() {
        return;
    }
    slots.shuffle(dice);
    // Last come those that would give a piece away by bursting or running off, and the one that starts the fight.
    slots.sort_by_key(|&slot| {
        let monster = &monsters[slot];
        let bursts = setup.entry(monster).phases[0].patterns.iter().any(|&id| setup.content.patterns[id].fatal);
        (bursts || monster.theft(setup).is_some(), monsters[..slot].iter().all(|other| !other.is_alive()))
    });

    let mut pieces = std::mem::take(&mut world.resource_mut::<Quest>().hidden);
    let mut taken = vec![centre_of(setup.layout.start), centre_of(setup.layout.boss)];
    if pieces > 1
        && dice.random_bool(setup.rules().loot.chest_piece)
        && let Some(chest) = pool::slot_mut::<Chest>(world, 0).filter(|chest| chest.thing.is_none())
    {
        chest.has_piece = true;
        pieces -= 1;
        taken.push(chest.at);
    }
    let mut clearings = Clearings::of(world, setup);
    clearings.keep_clear(taken[0], WAKES_WITHIN + 1.0);
    for &slot in slots.iter().cycle().take(pieces as usize) {
        let Some(monster) = pool::slot_mut::<Monster>(world, slot) else { continue };
        monster.pieces += 1;
        if monster.pieces > 1 {
            continue;
        }
        monster.most_hp = (monster.most_hp * toughness).round().max(1.0);
        monster.hp = monster.most_hp;
        // One that its designer placed stays where it was put.
        if let (Place::Anywhere, Some(at)) = (&setup.entry(monster).place, clearings.far_from(&taken, setup, dice)) {
            monster.body = Body::new(at, monster.body.radius);
        }
        taken.push(monster.body.at);
    }
}
