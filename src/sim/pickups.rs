//! Things on the floor. They move only by sliding from where something stood, so they are always within reach.

use std::f32::consts::TAU;

use bevy::prelude::{Component, Res, ResMut, Resource, Vec2, World};
use rand::RngExt;

use super::arena::Luck;
use super::effects::{Scene, Work};
use super::event::Events;
use super::pool::{self, Pool};
use super::{Arena, Body, Event, Footing, Player, Quest, Score, skills};
use crate::content::{Id, Item, Moment, Ticks};

/// A pickup is seen to pop out before it can be taken.
const SETTLING: Ticks = 16;
const SPEED_KEPT_EACH_TICK: f32 = 0.9;
/// What lies over the void floats to the nearest ground that she can reach.
const DRIFT_TILES_PER_S: f32 = 3.5;
const PULLED_TILES_PER_S: f32 = 17.0;

pub fn plugin(world: &mut World, arena: &Arena) {
    // The first slots are kept for the pieces, so that no shower of coins can crowd one out.
    let slots = arena.stage.map.pieces + arena.rules().caps.pickups;
    pool::spawn(world, std::iter::repeat_n(Pickup::default(), slots as usize));
    world.insert_resource(Drops(Vec::with_capacity(64)));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    Piece,
    Item { item: Id<Item>, power: f32 },
}

#[derive(Component, Clone, Debug, Default)]
pub struct Pickup {
    /// `None` while the slot is free.
    pub prize: Option<Prize>,
    pub body: Body,
    pub age: Ticks,
    pub velocity: Vec2,
}

#[derive(Resource)]
pub struct Drops(Vec<(Prize, Vec2, bool)>);

impl Drops {
    pub fn piece(&mut self, at: Vec2) {
        self.0.push((Prize::Piece, at, false));
    }

    pub fn toss(&mut self, item: Id<Item>, at: Vec2) {
        self.0.push((Prize::Item { item, power: 1.0 }, at, false));
    }

    /// Throws it towards the player, and far enough to land clear of a boss.
    pub fn fling(&mut self, item: Id<Item>, power: f32, at: Vec2) {
        self.0.push((Prize::Item { item, power }, at, true));
    }
}

pub fn scatter(
    arena: Res<Arena>,
    player: Res<Player>,
    mut drops: ResMut<Drops>,
    mut pickups: Pool<Pickup>,
    mut luck: ResMut<Luck>,
    mut events: ResMut<Events>,
) {
    let reserved = arena.stage.map.pieces as usize;
    for (prize, at, flung) in drops.0.drain(..) {
        let slots = if prize == Prize::Piece { 0..reserved } else { reserved..pickups.slots().end };
        // A free slot, or else that of the item which has lain longest.
        let staleness = |&slot: &usize| pickups.get(slot).prize.map_or(Ticks::MAX, |_| pickups.get(slot).age);
        let Some(slot) = slots.rev().max_by_key(staleness) else { continue };
        let velocity = if flung {
            let towards = (player.body.at - at).normalize_or(Vec2::NEG_Y);
            Vec2::from_angle(luck.loot.random_range(-1.3..1.3)).rotate(towards) * luck.loot.random_range(14.0..20.0)
        } else {
            Vec2::from_angle(luck.loot.random_range(0.0..TAU)) * luck.loot.random_range(3.0..7.0)
        };
        *pickups.get_mut(slot) = Pickup { prize: Some(prize), body: Body::new(at, 0.4), age: 0, velocity };
        if prize == Prize::Piece {
            events.say(Event::PieceDropped { at });
        }
    }
}

impl Prize {
    /// A potion stays on the floor while she carries all that she can, and a scroll while she is choosing.
    pub fn is_wanted(self, player: &Player, arena: &Arena) -> bool {
        let Prize::Item { item, .. } = self else { return true };
        let items = &arena.content.items;
        match items.potion(item) {
            Some(potion) => player.loadout.potions[potion as usize] < arena.rules().player.most_potions,
            None => items.all[item].teaches.is_none() || player.offer.is_none(),
        }
    }
}

pub fn collect(
    arena: Res<Arena>,
    footing: Res<Footing>,
    mut player: ResMut<Player>,
    mut quest: ResMut<Quest>,
    mut score: ResMut<Score>,
    mut pickups: Pool<Pickup>,
    mut work: ResMut<Work>,
    mut events: ResMut<Events>,
) {
    let rules = arena.rules();
    pickups.for_each(|_, pickup| {
        let Some(prize) = pickup.prize else { return };
        let (at, gap) = (pickup.body.at, player.body.at - pickup.body.at);
        pickup.age += 1;
        let drawn =
            pickup.age > SETTLING && gap.length() < player.build.magnet_radius && prize.is_wanted(&player, &arena);
        pickup.velocity = if drawn && arena.walls().sees(at, player.body.at) {
            pickup.velocity.lerp(gap.normalize_or_zero() * PULLED_TILES_PER_S, 0.2)
        } else if pickup.velocity.length_squared() > 0.01 {
            pickup.velocity * SPEED_KEPT_EACH_TICK
        } else {
            Vec2::ZERO
        };
        let drift = if drawn { Vec2::ZERO } else { footing.shores.drift(at) * DRIFT_TILES_PER_S };
        pickup.body.travel(arena.walls(), pickup.velocity + drift);
        if !drawn || gap.length() > rules.loot.reach {
            return;
        }
        pickup.prize = None;
        match prize {
            Prize::Piece => {
                quest.taken += 1;
                score.award(rules.score.piece);
                work.happened(Moment::Piece, at);
                events.say(Event::PieceTaken { at });
                if quest.exit_is_open() {
                    events.say(Event::ExitOpened);
                }
            }
            Prize::Item { item: id, power } => {
                let item = &arena.content.items.all[id];
                score.award(item.score);
                if id == arena.content.items.coin {
                    work.happened(Moment::Coin, at);
                }
                events.say(Event::PickedUp { item: id, at });
                if let Some(potion) = arena.content.items.potion(id) {
                    player.loadout.potions[potion as usize] += 1;
                } else if let Some(actions) = item.actions {
                    work.act(actions, Scene { power, ..Scene::at(at) });
                }
                if let Some(skill) = item.teaches {
                    skills::learn(skill, &mut player, &arena, &mut events);
                }
            }
        }
    });
}
