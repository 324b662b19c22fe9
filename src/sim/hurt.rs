//! Harm to the player.

use bevy::prelude::{Res, ResMut, Vec2};
use rand::RngExt;

use super::arena::Luck;
use super::effects::Work;
use super::event::Events;
use super::pool::Pool;
use super::{Arena, Event, Monster, Player, Quest, Score};
use crate::content::Moment;

/// A monster hurts with less than the body that can be shot, which is kind to the player both ways.
const TOUCHING_SHARE: f32 = 0.8;
const KNOCK_TILES_PER_S: f32 = 11.0;

/// The one blow that lands on this tick.
#[derive(Clone, Copy, Debug)]
pub struct Incoming {
    pub monster: usize,
    pub multiplier: f32,
    pub towards: Vec2,
}

pub fn touch(arena: Res<Arena>, quest: Res<Quest>, monsters: Pool<Monster>, mut player: ResMut<Player>) {
    if !player.can_be_hit() || quest.boss_is_entering {
        return;
    }
    let (at, rules) = (player.body.at, arena.rules());
    let touching = monsters.iter().find(|(_, monster)| {
        let reach = monster.body.radius * TOUCHING_SHARE + rules.player.hurt_radius;
        monster.is_alive() && !monster.is_frozen() && monster.body.passed_within(at) < reach
    });
    player.blow = touching.map(|(slot, monster)| Incoming {
        monster: slot,
        multiplier: rules.combat.touch_damage,
        towards: (at - monster.body.at).normalize_or(Vec2::X),
    });
}

pub fn take_blow(
    arena: Res<Arena>,
    monsters: Pool<Monster>,
    mut player: ResMut<Player>,
    mut score: ResMut<Score>,
    mut luck: ResMut<Luck>,
    mut work: ResMut<Work>,
    mut events: ResMut<Events>,
) {
    let Some(blow) = player.blow.take() else { return };
    let (rules, attacker) = (arena.rules(), arena.entry(monsters.get(blow.monster)));
    let critical = luck.combat.random_bool(rules.combat.critical_chance(attacker.stats.agility));
    let multiplier = blow.multiplier * if critical { rules.combat.monster_critical } else { 1.0 };
    let damage =
        rules.combat.damage(attacker.stats.attack * arena.dungeon().attack * multiplier, player.build.stats.defence);
    player.hp = (player.hp - damage).max(0.0);
    player.invulnerable = rules.player.invulnerable;
    player.velocity = blow.towards * KNOCK_TILES_PER_S;
    (score.combo, score.combo_left) = (0, 0);
    score.tally.hits_taken += 1;
    work.happened(Moment::Hurt, player.body.at);
    events.say(Event::Hurt { damage, towards: blow.towards, by_boss: attacker.boss });
}
