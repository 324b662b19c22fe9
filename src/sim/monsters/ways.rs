//! What sets some monsters apart from moment to moment: hiding, shyness, auras, wards and grief, and stopping shots.

use bevy::prelude::{Res, ResMut, Resource, World};

use crate::content::{Behaviour, Entry, TICK_SECONDS};
use crate::sim::bullets::BulletPools;
use crate::sim::pool::Pool;
use crate::sim::{Fixture, Life, Monster, Player, Players, StageSetup};

/// Whether any of this can happen in the stage, so that the others pay nothing for it.
#[derive(Resource)]
pub struct HasWays(bool);

pub fn plugin(world: &mut World, setup: &StageSetup) {
    let (stage, content) = (&setup.stage, &setup.content);
    let behaves = |it: &Behaviour| it.hides || it.counters || it.aura.is_some() || it.shyness + it.shadowed > 0.0;
    let has_ways = |entry: &Entry| {
        let mut patterns = entry.phases.iter().flat_map(|phase| &phase.patterns).map(|&id| &content.patterns[id]);
        entry.elite.is_some()
            || entry.phases.iter().any(|phase| behaves(&content.enemies.behaviours[phase.behaviour]))
            || patterns.any(|it| {
                it.strikes.is_some()
                    || it.swallows.is_some()
                    || it.rewind.is_some()
                    || it.beam.is_some_and(|beam| beam.is_tied)
            })
    };
    let may_have_elites = content.rules.elites.traits.ids().len() > 0 && setup.loadout.leg.is_some()
        || world.resource::<Player>().build.elite_chance > 0.0;
    let mut entries = stage.monsters.entries.iter().chain([&stage.boss]);
    world.insert_resource(HasWays(may_have_elites || !stage.retinue.is_empty() || entries.any(has_ways)));
}

pub fn has_ways(has: Res<HasWays>) -> bool {
    has.0
}

/// What others do for a monster: the share of damage that it is spared, what multiplies its pace, and the share of its
/// health that it gains each second.
fn help_for(slot: usize, monsters: &[Monster], setup: &StageSetup) -> (f32, f32, f32) {
    let (own, boss) = (&monsters[slot], &monsters[monsters.len() - 1]);
    let (mut spared, mut pace, mut heals) = (0.0_f32, 1.0_f32, 0.0_f32);
    let is_dead = |monster: &Monster| matches!(monster.life, Life::Dead { .. });
    if let Some(follower) = own.follower(setup).filter(|_| is_dead(boss)) {
        pace = follower.grief;
    }
    for (_, other) in monsters.iter().enumerate().filter(|(other, _)| *other != slot) {
        if let Some(follower) = other.follower(setup).filter(|_| own.is_boss()) {
            spared = spared.max(if other.is_alive() { follower.wards } else { 0.0 });
            pace = pace.max(if is_dead(other) { follower.grief } else { 1.0 });
        }
        let is_giving = other.is_alive() && other.awake && !other.is_frozen() && !own.is_vital(setup);
        if let Some(aura) =
            setup.behaviour(other).aura.filter(|aura| is_giving && other.body.at.distance(own.body.at) < aura.radius)
        {
            (pace, heals) = (pace.max(aura.pace), heals.max(aura.heals));
        }
    }
    (spared, pace, heals)
}

pub fn follow(setup: Res<StageSetup>, players: Players, fixtures: Pool<Fixture>, mut monsters: Pool<Monster>) {
    let monsters = monsters.all_mut();
    let boss = monsters.last().filter(|boss| boss.is_alive()).map(|boss| boss.body.at);
    for slot in 0..monsters.len() {
        if !monsters[slot].is_alive() {
            continue;
        }
        let (mut spared, mut pace, mut heals) = help_for(slot, monsters, &setup);
        let monster = &mut monsters[slot];
        let (behaviour, at) = (setup.behaviour(monster), monster.body.at);
        if let Some(own) = monster.elite.map(|id| &setup.rules().elites.traits[id]) {
            spared = spared.max(if monster.attack.is_none() { own.armour } else { 0.0 });
            (pace, heals) = (pace * own.pace, heals + own.regrows);
        }
        if behaviour.shadowed > 0.0 && !fixtures.all().iter().any(|lamp| lamp.shines_on(monster.body, &setup)) {
            spared = spared.max(behaviour.shadowed);
        }
        (monster.spared, monster.spur) = (spared, pace - 1.0);
        if monster.hp > 0.0 {
            monster.hp = (monster.hp + monster.most_hp * heals * TICK_SECONDS).min(monster.most_hp);
        }
        let is_at_rest = monster.attack.is_none() && monster.awake && !monster.is_frozen();
        monster.is_hidden = behaviour.hides && is_at_rest || monster.leap.is_some();
        let stares = |player: &Player| player.aim.angle_to(at - player.body.at).abs() < behaviour.shyness;
        monster.is_cowering = is_at_rest && players.party().up().any(stares);
        if let Some((attack, boss)) = monster.attack.as_mut().zip(boss)
            && setup.content.patterns[attack.pattern].beam.is_some_and(|beam| beam.is_tied)
        {
            attack.aim = (boss - at).normalize_or(attack.aim);
        }
    }
}

/// After the player's shots have flown.
pub fn answer_blocks(setup: Res<StageSetup>, mut pools: ResMut<BulletPools>, mut monsters: Pool<Monster>) {
    for slot in pools.blocks.drain(..) {
        let monster = monsters.get_mut(slot);
        if let Some(heals) = monster.attack.and_then(|attack| setup.content.patterns[attack.pattern].swallows) {
            (monster.hp, monster.swallowed) =
                ((monster.hp + monster.most_hp * heals).min(monster.most_hp), monster.swallowed + 1);
        } else if setup.behaviour(monster).counters {
            (monster.rest, monster.awake) = (0.0, true);
        }
    }
}
