//! Filling the monster pool, and bringing the dead back, and springing ambushes.

use std::ops::RangeInclusive;

use bevy::prelude::{IRect, IVec2, Res, ResMut, Vec2, World};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::content::{Place, SpawnWhen};
use crate::map::{Dice, Distances, Stream, cells_of, centre_of};
use crate::sim::event::Events;
use crate::sim::pool::{self, Pool};
use crate::sim::setup::{FlowField, Rngs};
use crate::sim::{Clock, Event, Life, Monster, Party, Players, Quest, StageSetup};

/// A monster does not appear while the player is this near its mark.
const PERSONAL_SPACE: f32 = 2.0;
/// A group that a rule calls comes nearer than others do, so that it fits in a room.
const CALLED_STEPS: RangeInclusive<u32> = 4..=10;
const AMBUSHERS: usize = 4;
/// A living monster joins an ambush only from this far, where it is not seen to go.
const UNSEEN_TILES: f32 = 16.0;

pub fn plugin(world: &mut World, setup: &StageSetup) {
    let file = &setup.stage.monsters;
    let flow = &world.resource::<FlowField>().0;
    let mut dice = setup.dice(Stream::Cast);
    let mut monsters: Vec<Monster> = Vec::new();
    // With a retinue there is room for the boss as well, so that nobody has to flee it.
    let retinue = setup.stage.retinue.len();
    let room = setup.rules().caps.monsters as usize - if retinue > 0 { retinue + 1 } else { 0 };
    let mut cast = file.cast(dice.random_range(file.count.clone()));
    if retinue > 0 {
        cast.truncate(room.saturating_sub(setup.stage.thief.is_some().into()).max(1));
    }
    for entry in cast {
        let mut monster = Monster { entry: Some(entry), ..Default::default() };
        if file.entries[entry].when == SpawnWhen::Start {
            let taken = |at: Vec2| monsters.iter().any(|other| other.body.at.distance(at) < 1.3);
            // The first is always near, so that a fight begins at once.
            let furthest = if monsters.is_empty() { setup.rules().monsters.furthest_return } else { u32::MAX - 1 };
            let at = find_place(
                &file.entries[entry].place,
                setup.rules().monsters.nearest_spawn..=furthest,
                setup,
                flow,
                &mut dice,
                taken,
            );
            monster.reset(Life::Alive, at, Party::of(world), setup);
            monster.rest = dice.random_range(20.0..90.0);
        }
        monsters.push(monster);
    }
    if setup.stage.thief.is_some() && monsters.len() < room {
        // Not last, where it would be the one to flee the boss, with what it stole.
        monsters.insert(0, Monster { entry: Some(file.entries.len()), ..Default::default() });
    }
    for index in 0..retinue {
        let follower = monsters.push_mut(Monster { entry: Some(file.entries.len() + 1 + index), ..Default::default() });
        follower.reset(Life::Waiting, centre_of(setup.layout.boss), Party::of(world), setup);
    }
    monsters.push(Monster::default());
    pool::spawn(world, monsters);
}

/// The cell that a place stands for in this layout; `None` for anywhere.
pub fn cell_for(place: &Place, setup: &StageSetup) -> Option<IVec2> {
    match place {
        Place::Anywhere => None,
        Place::Cell(cell) => Some(*cell),
        Place::Marker(name) => setup.layout.marker(name),
    }
}

/// A free, reachable place that is not on top of the player: the nearest to the one wanted, or any.
fn find_place(
    place: &Place,
    steps_away: RangeInclusive<u32>,
    setup: &StageSetup,
    flow: &Distances,
    dice: &mut Dice,
    taken: impl Fn(Vec2) -> bool,
) -> Vec2 {
    let is_apart = |cell: IVec2, player: IVec2| cell.as_vec2().distance(player.as_vec2()) > PERSONAL_SPACE + 1.0;
    let free = |cell: &IVec2| !taken(centre_of(*cell)) && flow.origins().iter().all(|&player| is_apart(*cell, player));
    let found = match cell_for(place, setup) {
        // Behind a gate or a teleporter, it waits where it was put.
        Some(wanted)
            if !setup.layout.fittings.is_empty() && setup.walls().is_floor(wanted) && flow.to(wanted).is_none() =>
        {
            let around = cells_of(IRect::from_center_half_size(wanted, IVec2::splat(4)));
            let in_its_room =
                around.filter(|&cell| free(&cell) && setup.walls().sees(centre_of(wanted), centre_of(cell)));
            in_its_room.min_by_key(|cell| cell.distance_squared(wanted)).or(Some(wanted))
        }
        Some(wanted) => flow.reached().iter().copied().filter(free).min_by_key(|cell| cell.distance_squared(wanted)),
        None => {
            let band = flow.band(*steps_away.start(), *steps_away.end());
            // Just north of a wall, its top would hide the monster.
            let in_view = |cell: &IVec2| !setup.walls().is_wall(*cell - IVec2::Y);
            (0..40)
                .filter_map(|_| band.choose(dice).copied())
                .find(|cell| free(cell) && in_view(cell) && !setup.layout.fittings.is_taken(*cell))
        }
    };
    centre_of(found.or(flow.reached().last().copied()).unwrap_or(setup.layout.start))
}

pub fn bring_back(
    setup: Res<StageSetup>,
    clock: Res<Clock>,
    quest: Res<Quest>,
    players: Players,
    flow: Res<FlowField>,
    mut monsters: Pool<Monster>,
    mut rngs: ResMut<Rngs>,
    mut events: ResMut<Events>,
) {
    if !clock.started || quest.boss_is_entering {
        return;
    }
    let rules = &setup.rules().monsters;
    let (boss, party) = (monsters.last(), players.party());
    let monsters = monsters.all_mut();
    for slot in 0..boss {
        let monster = &mut monsters[slot];
        let (entry, is_called) = (setup.entry(monster), monster.is_called);
        let due = match &mut monster.life {
            Life::Waiting => {
                is_called
                    || match entry.when {
                        SpawnWhen::Rule => false,
                        SpawnWhen::Start => true,
                        SpawnWhen::Time(time) => clock.played + rules.warning >= time,
                        SpawnWhen::Pieces(pieces) => quest.taken >= pieces,
                    }
            }
            Life::Dead { since } => {
                *since += 1;
                monster.attack.is_none()
                    && monster.dazed == 0
                    && (is_called || entry.regen.is_some_and(|regen| *since + rules.warning >= regen))
            }
            Life::Arriving { left } if *left > 1 => {
                *left -= 1;
                false
            }
            Life::Arriving { .. }
                if party.nearest(monster.body.at).body.at.distance(monster.body.at) < PERSONAL_SPACE =>
            {
                true
            }
            Life::Arriving { .. } => {
                (monster.life, monster.awake, monster.rest) = (Life::Alive, true, rules.warning as f32);
                events.say(Event::Arrived { at: monster.body.at });
                false
            }
            Life::Alive | Life::Fled => false,
        };
        if due {
            let present = |other: &Monster| matches!(other.life, Life::Alive | Life::Arriving { .. });
            let taken = |at: Vec2| monsters.iter().any(|other| present(other) && other.body.at.distance(at) < 1.3);
            let steps_away =
                if entry.when == SpawnWhen::Rule { CALLED_STEPS } else { rules.nearest_spawn..=rules.furthest_return };
            let at = find_place(&entry.place, steps_away, &setup, &flow.0, &mut rngs.monsters, taken);
            monsters[slot].reset(Life::Arriving { left: rules.warning }, at, party, &setup);
        }
    }
}

/// By a chest.
pub fn is_sprung(events: Res<Events>) -> bool {
    events.0.iter().any(|event| matches!(event, Event::Ambushed { .. }))
}

/// By an action, which is resolved later in the tick.
pub fn is_called_for(events: Res<Events>) -> bool {
    events.0.contains(&Event::AmbushCalled)
}

/// Rings the player with monsters that were dead or far away, so that the cap holds.
pub fn ambush(
    (setup, players, flow): (Res<StageSetup>, Players, Res<FlowField>),
    mut monsters: Pool<Monster>,
    mut rngs: ResMut<Rngs>,
) {
    let party = players.party();
    let is_free = |monster: &&mut Monster| {
        let is_idle = monster.attack.is_none() && monster.dazed == 0 && monster.pieces == 0 && monster.stolen == 0;
        is_idle
            && !setup.entry(monster).is_of_boss_fight()
            && setup.entry(monster).group.is_none()
            && !setup.entry(monster).holds_post
            && match monster.life {
                Life::Dead { .. } => setup.entry(monster).regen.is_some(),
                // Not one that would be healed by it, or that a designer has posted somewhere.
                Life::Alive => {
                    monster.hp >= monster.most_hp
                        && matches!(setup.entry(monster).place, Place::Anywhere)
                        && party.present().all(|player| monster.body.at.distance(player.body.at) > UNSEEN_TILES)
                }
                _ => false,
            }
    };
    let ring = flow.0.band(4, 6);
    let mut taken = [None; AMBUSHERS];
    for (index, monster) in monsters.all_mut().iter_mut().filter(is_free).take(AMBUSHERS).enumerate() {
        let others = taken.into_iter().flatten().chain(party.up().map(|player| player.body.at));
        let has_room = |at: &Vec2| others.clone().all(|other| other.distance(*at) > PERSONAL_SPACE + 0.5);
        let mut places = (0..20).filter_map(|_| ring.choose(&mut rngs.monsters)).map(|&cell| centre_of(cell));
        let Some(at) = places.find(has_room) else { continue };
        monster.reset(Life::Arriving { left: setup.rules().monsters.warning }, at, party, &setup);
        taken[index] = Some(at);
    }
}
