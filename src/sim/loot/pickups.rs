//! Things on the floor. They move only by sliding from where something stood, so they are always within reach.

use std::f32::consts::TAU;

use bevy::prelude::{Component, Res, ResMut, Resource, Vec2, World};
use rand::RngExt;

use crate::content::{Id, Item, Moment, Ticks};
use crate::sim::effects::{EffectContext, EffectQueue};
use crate::sim::event::Events;
use crate::sim::player::skills;
use crate::sim::pool::{self, Pool};
use crate::sim::setup::Rngs;
use crate::sim::{Body, Event, Footing, Player, Players, Quest, Score, StageSetup};

/// A pickup is seen to pop out before it can be taken.
const SETTLING: Ticks = 16;
const SPEED_KEPT_EACH_TICK: f32 = 0.9;
/// What lies over the void floats to the nearest ground that the player can reach.
const DRIFT_TILES_PER_S: f32 = 3.5;
const PULLED_TILES_PER_S: f32 = 17.0;

pub fn plugin(world: &mut World, setup: &StageSetup) {
    // The first slots are kept for the pieces, so that no shower of coins can crowd one out.
    let slots = setup.stage.map.pieces + setup.rules().caps.pickups;
    pool::spawn(world, std::iter::repeat_n(Pickup::default(), slots as usize));
    // Every chest that a designer has put there may be opened at once.
    world.insert_resource(Drops(Vec::with_capacity(64 + 24 * setup.things().count())));
}

/// What a [`Pickup`] gives: a feather piece, or an item.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    Piece,
    Item { item: Id<Item>, power: f32 },
}

/// A slot of the pool of things that lie on the floor.
#[derive(Component, Clone, Debug, Default)]
pub struct Pickup {
    /// `None` while the slot is free.
    pub prize: Option<Prize>,
    pub body: Body,
    pub age: Ticks,
    pub velocity: Vec2,
}

/// Prizes that have dropped and await a [`Pickup`] slot, each with its place and whether it is flung.
#[derive(Resource)]
pub struct Drops(Vec<(Prize, Vec2, bool)>);

impl Drops {
    pub fn piece(&mut self, at: Vec2) {
        self.0.push((Prize::Piece, at, false));
    }

    pub fn toss(&mut self, item: Id<Item>, at: Vec2) {
        self.toss_worth(item, 1.0, at);
    }

    /// `power` multiplies the time and the healing that it gives.
    pub fn toss_worth(&mut self, item: Id<Item>, power: f32, at: Vec2) {
        self.0.push((Prize::Item { item, power }, at, false));
    }

    /// Throws it towards the player, and far enough to land clear of a boss.
    pub fn fling(&mut self, item: Id<Item>, power: f32, at: Vec2) {
        self.0.push((Prize::Item { item, power }, at, true));
    }
}

pub fn scatter(
    setup: Res<StageSetup>,
    players: Players,
    mut drops: ResMut<Drops>,
    mut pickups: Pool<Pickup>,
    mut rngs: ResMut<Rngs>,
    mut events: ResMut<Events>,
) {
    let reserved = setup.stage.map.pieces as usize;
    for (prize, at, flung) in drops.0.drain(..) {
        let slots = if prize == Prize::Piece { 0..reserved } else { reserved..pickups.slots().end };
        // A free slot, or else that of the item which has lain longest.
        let staleness = |&slot: &usize| pickups.get(slot).prize.map_or(Ticks::MAX, |_| pickups.get(slot).age);
        let Some(slot) = slots.rev().max_by_key(staleness) else { continue };
        let velocity = if flung {
            let towards = (players.party().nearest(at).body.at - at).normalize_or(Vec2::NEG_Y);
            Vec2::from_angle(rngs.loot.random_range(-1.3..1.3)).rotate(towards) * rngs.loot.random_range(14.0..20.0)
        } else {
            Vec2::from_angle(rngs.loot.random_range(0.0..TAU)) * rngs.loot.random_range(3.0..7.0)
        };
        *pickups.get_mut(slot) = Pickup { prize: Some(prize), body: Body::new(at, 0.4), age: 0, velocity };
        if prize == Prize::Piece {
            events.say(Event::PieceDropped { at });
        }
    }
}

impl Prize {
    /// A potion stays on the floor while the player carries all that she can, and a scroll while she is choosing.
    /// A ghost takes only what gives time.
    pub fn is_wanted(self, player: &Player, setup: &StageSetup) -> bool {
        let Prize::Item { item, .. } = self else { return player.is_up() };
        let items = &setup.content.items;
        match items.potion(item) {
            _ if !player.is_up() => {
                setup.content.seconds_in(item) > 0.0
                    && items.all[item].teaches.is_none()
                    && items.potion(item).is_none()
            }
            Some(potion) => player.loadout.potions[potion as usize] < setup.rules().player.most_potions,
            None => items.all[item].teaches.is_none() || player.offer.is_none(),
        }
    }
}

pub fn collect(
    setup: Res<StageSetup>,
    footing: Res<Footing>,
    mut players: Players,
    mut quest: ResMut<Quest>,
    mut score: ResMut<Score>,
    mut pickups: Pool<Pickup>,
    mut queue: ResMut<EffectQueue>,
    mut events: ResMut<Events>,
) {
    let rules = setup.rules();
    pickups.for_each(|_, pickup| {
        let Some(prize) = pickup.prize else { return };
        let at = pickup.body.at;
        pickup.age += 1;
        let away = |player: &Player| (player.body.at - at).length();
        let draws = |player: &&Player| {
            pickup.age > SETTLING && away(player) < player.build.magnet_radius && prize.is_wanted(player, &setup)
        };
        let taker = players.party().present().filter(draws).min_by(|a, b| away(a).total_cmp(&away(b)));
        let (drawn, player) = (taker.is_some(), taker.unwrap_or(&players[0]));
        let (seat, gap) = (player.seat, player.body.at - at);
        pickup.velocity = if drawn && setup.walls().sees(at, player.body.at) {
            pickup.velocity.lerp(gap.normalize_or_zero() * PULLED_TILES_PER_S, 0.2)
        } else if pickup.velocity.length_squared() > 0.01 {
            pickup.velocity * SPEED_KEPT_EACH_TICK
        } else {
            Vec2::ZERO
        };
        let drift = if drawn { Vec2::ZERO } else { footing.shores.drift(at) * DRIFT_TILES_PER_S };
        pickup.body.travel(setup.walls(), pickup.velocity + drift);
        if !drawn || gap.length() > rules.loot.reach {
            return;
        }
        pickup.prize = None;
        match prize {
            Prize::Piece => {
                quest.taken += 1;
                score.award(rules.score.piece);
                players.party().up().for_each(|player| queue.trigger(Moment::Piece, player.context_at(at)));
                events.say(Event::PieceTaken { at });
                if quest.exit_is_open() {
                    events.say(Event::ExitOpened);
                }
            }
            Prize::Item { item: id, power } => {
                let (item, player) = (&setup.content.items.all[id], &mut players[seat]);
                score.award(item.score);
                if id == setup.content.items.coin {
                    queue.trigger(Moment::Coin, player.context_at(at));
                }
                events.say(Event::PickedUp { item: id, at });
                if let Some(potion) = setup.content.items.potion(id) {
                    player.loadout.potions[potion as usize] += 1;
                } else if let Some(actions) = item.actions {
                    queue.act(actions, EffectContext { power, ..player.context_at(at) });
                }
                if let Some(skill) = item.teaches {
                    skills::learn(skill, player, &setup, &mut events);
                }
            }
        }
    });
}
