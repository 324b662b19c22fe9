//! A digest of the stage's state, by which two plays are compared.

use rand::Rng;

use super::setup::Rngs;
use super::things::rules::RuleStates;
use super::{Bargain, Bullet, Chest, Fixture, Grain, Hazard, Life, Monster, Pickup, Sim, Star};
use crate::content::Digest;

pub fn of(sim: &Sim) -> Digest {
    let mut digest = Digest::default();
    let (players, clock, quest, score) = (sim.players().iter(), sim.clock(), sim.quest(), sim.score());
    let points =
        players.clone().flat_map(|player| [player.body.at, player.velocity, player.aim, player.summon.body.at]);
    points.for_each(|point| digest.add_point(point));
    let numbers = players.clone().flat_map(|player| [player.hp, player.mana, player.stamina, player.reload]);
    numbers.chain([sim.gauge().tilt]).for_each(|number| digest.add_float(number));
    let counts = [clock.now, clock.left, quest.taken, quest.hidden, score.tally.score, score.tally.gold, score.combo];
    let timers = players.clone().flat_map(|player| {
        [
            player.airborne,
            player.invulnerable,
            player.potion_cooldown,
            player.dash_cooldown,
            player.warp_cooldown,
            player.falling,
            player.guardians,
            player.soul_cooldown,
            player.loadout.xp,
            player.loadout.revived,
            player.summon.left,
            player.summon.cooldown,
        ]
    });
    let gear = players.clone().flat_map(|player| {
        [player.loadout.weapon.index(), player.loadout.armour.map_or(0, |armour| armour.index() + 1)]
            .into_iter()
            .chain(player.cooldowns)
            .chain(player.boosts.map(|(_, left)| left))
            .chain(player.loadout.potions)
            .chain(player.loadout.skills.iter().flatten().map(|known| known.skill.index() << 16 | known.level))
    });
    counts.into_iter().chain(timers).chain([sim.gauge().surging]).chain(gear).for_each(|count| digest.add(count));
    for monster in sim.all::<Monster>() {
        digest.add_point(monster.body.at);
        [monster.hp, monster.mana, monster.rest].into_iter().for_each(|number| digest.add_float(number));
        let life = match monster.life {
            Life::Arriving { left: timer } | Life::Dead { since: timer } => timer + 2,
            other => u32::from(other == Life::Alive),
        };
        let attack = monster.attack.map_or(0, |attack| attack.age + 1);
        [life, attack, monster.burning, monster.slowed, monster.frozen, monster.dazed]
            .into_iter()
            .for_each(|timer| digest.add(timer));
    }
    for bullet in sim.all::<Bullet>().filter(|bullet| bullet.live) {
        digest.add(bullet.serial);
        digest.add_point(bullet.body.at);
    }
    sim.all::<Pickup>().filter(|pickup| pickup.prize.is_some()).for_each(|pickup| digest.add_point(pickup.body.at));
    sim.all::<Chest>().for_each(|chest| digest.add(chest.opened.unwrap_or(0)));
    sim.all::<Star>().map(|star| star.drawn).chain([quest.supernova]).for_each(|number| digest.add_float(number));
    sim.all::<Hazard>().filter(|hazard| hazard.live).for_each(|hazard| digest.add_point(hazard.body.at));
    sim.footing().cracks.iter().for_each(|&(_, age)| digest.add(age));
    // What later rules added counts only where there is some of it, so that earlier recordings keep their hashes.
    let monsters = sim.all::<Monster>().flat_map(|monster| {
        [monster.pieces, monster.stolen, monster.swallowed, monster.elite.map_or(0, |id| id.index() + 1)]
    });
    let bargains = sim.all::<Bargain>().filter_map(|bargain| bargain.taken);
    let of_players = players.flat_map(|player| {
        let spare = player.loadout.spare.map_or(0, |spare| spare.index() + 1);
        [player.charge.to_bits(), player.loadout.gifts, spare, player.standing as u32, player.raising]
    });
    let later = [clock.sand, clock.paid, clock.reversed, clock.held, quest.leaving]
        .into_iter()
        .chain(of_players)
        .chain(sim.strikes().iter().map(|strike| strike.left))
        .chain(monsters)
        .chain(bargains);
    later.filter(|&count| count > 0).for_each(|count| digest.add(count));
    sim.all::<Grain>().filter(|grain| grain.worth > 0).for_each(|grain| digest.add_point(grain.body.at));
    for fixture in sim.all::<Fixture>() {
        let attack = fixture.attack.map_or(0, |attack| attack.age + 1);
        let state = [fixture.is_open.into(), fixture.is_solid.into(), fixture.left, fixture.hits, fixture.rest, attack];
        state.into_iter().for_each(|count: u32| digest.add(count));
    }
    sim.world.resource::<RuleStates>().0.iter().for_each(|rule| digest.add(rule.acted));
    let rngs = sim.world.resource::<Rngs>();
    for dice in [&rngs.monsters, &rngs.combat, &rngs.loot, &rngs.captures] {
        digest.add(dice.clone().next_u64());
    }
    digest
}
