//! Making some monsters elites as they enter.

use bevy::prelude::{Res, ResMut, Resource, World};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::map::{Dice, Stream};
use crate::sim::pool::Pool;
use crate::sim::{Life, Monster, Players, StageSetup};

#[derive(Resource)]
pub struct EliteRng(Dice);

pub fn plugin(world: &mut World, setup: &StageSetup) {
    world.insert_resource(EliteRng(setup.dice(Stream::Elites)));
}

pub fn sort(setup: Res<StageSetup>, players: Players, mut monsters: Pool<Monster>, mut rng: ResMut<EliteRng>) {
    let elites = &setup.rules().elites;
    let host = &players[0];
    let chance = if host.loadout.run >= elites.first_run { host.build.elite_chance } else { 0.0 };
    let is_new =
        |monster: &&mut Monster| !monster.is_sorted && matches!(monster.life, Life::Alive | Life::Arriving { .. });
    for monster in monsters.all_mut().iter_mut().filter(is_new) {
        let entry = setup.entry(monster);
        // Whoever she must kill is tough enough already.
        let may_be = !entry.is_of_boss_fight() && monster.pieces == 0 && monster.theft(&setup).is_none();
        let by_chance = || elites.traits.ids().choose(&mut rng.0).filter(|_| may_be && rng.0.random_bool(chance));
        (monster.elite, monster.is_sorted) = (entry.elite.filter(|_| !entry.boss).or_else(by_chance), true);
        if let Some(own) = monster.elite.map(|id| &elites.traits[id]) {
            monster.most_hp = (monster.most_hp * own.health).round().max(1.0);
            (monster.hp, monster.body.radius) = (monster.most_hp, monster.body.radius * own.size);
        }
    }
}
