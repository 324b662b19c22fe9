//! What can be asked of a stage, beyond its resources and its pools.

use bevy::prelude::Vec2;

use super::bullets;
use super::monsters::{boss, retinue, rewind, strikes};
use super::things::{barriers, rules};
use super::{Chest, Door, Echo, Harm, Monster, Pickup, Prize, Sim, Strike, pool, setup};
use crate::content::{Entry, Rule};
use crate::map::{Distances, centre_of};

impl Sim {
    /// Where the pieces are that the player can know of: on the floor, with a carrier, or in a chest that glows.
    pub fn known_pieces(&self) -> impl Iterator<Item = Vec2> {
        let lying = self.all::<Pickup>().filter(|pickup| pickup.prize == Some(Prize::Piece)).map(|piece| piece.body.at);
        let carried = self.all::<Monster>().filter(|monster| monster.pieces > 0).map(|monster| monster.body.at);
        lying.chain(carried).chain(self.all::<Chest>().filter(|chest| chest.has_piece).map(|chest| chest.at))
    }

    /// The steps from the nearest player to each cell that she can walk to, as the gates now stand.
    pub fn walking_distances(&self) -> &Distances {
        &self.world.resource::<setup::FlowField>().0
    }

    /// It changes whenever the walls do.
    pub fn wall_changes(&self) -> u32 {
        self.world.resource::<barriers::WallChanges>().0
    }

    /// The layout's rules that can still act.
    pub fn waiting_rules(&self) -> impl Iterator<Item = &Rule> {
        let states = self.world.resource::<rules::RuleStates>().0.iter();
        let rules = states.map(|state| (&self.setup().stage.map.mechanisms.rules[state.index], state.acted));
        rules.filter(|(rule, acted)| rule.repeats || *acted == 0).map(|(rule, _)| rule)
    }

    /// The boss is due, and its place is behind a gate or a teleporter.
    pub fn boss_is_waiting(&self) -> bool {
        self.quest().calls_for_boss()
            && !self.quest().boss_has_come
            && !boss::can_be_met(self.setup(), self.walking_distances())
    }

    /// The monster that did a harm, if one did.
    pub(crate) fn attacker(&self, harm: Harm) -> Option<&Entry> {
        let Harm::Monster(slot) = harm else { return None };
        Some(self.setup().entry(self.all::<Monster>().nth(slot)?))
    }

    pub fn live_monsters(&self) -> usize {
        self.all::<Monster>().filter(|monster| monster.is_alive()).count()
    }

    /// The most bullets that any one pool has held.
    pub fn peak_pool_bullets(&self) -> u32 {
        self.world.resource::<bullets::BulletPools>().peak
    }

    /// For each bullet pool, how many it holds and how many it can. Each player's three come first: her weapon's, skills' and summon's.
    pub fn bullet_pools(&self) -> impl Iterator<Item = (u32, u32)> {
        self.world.resource::<bullets::BulletPools>().each.iter().map(|pool| (pool.in_flight(), pool.size()))
    }

    /// The doors, or else the layout's one exit.
    pub fn exits(&self) -> impl Iterator<Item = Vec2> {
        let has_doors = self.all::<Door>().next().is_some();
        self.all::<Door>().map(|door| door.at).chain((!has_doors).then(|| centre_of(self.setup().layout.exit)))
    }

    /// From the boss's entrance until it is beaten.
    pub fn is_boss_fight(&self) -> bool {
        self.quest().boss_has_come && !self.quest().boss_is_beaten
    }

    /// Of the boss and all that are vital with it: what they have, and the most.
    pub fn boss_health(&self) -> (f32, f32) {
        retinue::health(pool::all(&self.world), self.setup())
    }

    pub fn strikes(&self) -> &[Strike] {
        &self.world.resource::<strikes::PendingStrikes>().0
    }

    pub fn echo(&self) -> Option<Echo> {
        self.world.resource::<rewind::LastEcho>().0
    }

    /// From 0 to 1: the stage's own, or a twist's.
    pub fn darkness(&self) -> f32 {
        self.setup().stage.map.darkness.max(self.players().mean(|player| player.build.darkness))
    }
}
