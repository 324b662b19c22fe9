//! Altars, weapon chests and springs, which are paid from the running clock.

use bevy::prelude::{Component, Res, ResMut, Resource, Vec2, World};
use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use crate::content::{Boon, Detail, Firing, Gear, Id, Moment, Offer, Stall, Ticks, seconds};
use crate::map::{Dice, Stream, centre_of};
use crate::sim::effects::{EffectContext, EffectQueue};
use crate::sim::event::Events;
use crate::sim::placing::Clearings;
use crate::sim::pool::{self, Pool};
use crate::sim::{Button, Chest, Clock, Event, Monster, Player, Players, Score, StageSetup, with_seats};

/// What a [`Bargain`] sells.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Goods {
    Boon(Id<Boon>),
    /// For the rest of the run.
    Weapon(Id<Gear<Firing>>),
    /// A share of the most that the player can have.
    Health(f32),
    Stall(Id<Stall>),
}

/// Something in a stage that is sold once, for seconds.
#[derive(Component, Debug)]
#[non_exhaustive]
pub struct Bargain {
    pub at: Vec2,
    pub goods: Goods,
    /// When it was bought, and the seat of whoever did.
    pub taken: Option<Ticks>,
    pub buyer: usize,
    /// It is one of two that the boss drops, of which each player may take one.
    pub is_trophy: bool,
    /// A trophy is not there until then.
    pub is_there: bool,
    pub(in crate::sim) usual_price: Ticks,
}

impl Bargain {
    pub const REACH: f32 = 2.0;

    pub(in crate::sim) fn new(at: Vec2, goods: Goods, usual_price: Ticks) -> Self {
        Self { at, goods, taken: None, buyer: 0, is_trophy: false, is_there: true, usual_price }
    }

    pub fn is_on_sale(&self) -> bool {
        self.is_there && self.taken.is_none()
    }

    pub fn stall<'a>(&self, setup: &'a StageSetup) -> Option<&'a Stall> {
        if let Goods::Stall(stall) = self.goods { Some(&setup.rules().stalls[stall]) } else { None }
    }

    /// Whether she has what it asks besides seconds. It never takes the last of her health.
    pub fn can_be_afforded(&self, player: &Player, score: &Score, setup: &StageSetup) -> bool {
        self.stall(setup).is_none_or(|stall| score.tally.gold >= stall.gold && player.hp > health_price(stall, player))
    }

    pub fn price(&self, player: &Player) -> Ticks {
        (self.usual_price as f32 * player.build.shares.prices).round() as Ticks
    }

    pub fn can_be_paid(&self, player: &Player, clock: &Clock) -> bool {
        self.usual_price == 0 || clock.can_pay(self.price(player))
    }

    pub fn is_in_reach(&self, player: &Player) -> bool {
        self.is_on_sale() && self.at.distance(player.body.at) < Self::REACH
    }

    /// Whether its goods would do the player any good.
    pub fn is_wanted(&self, player: &Player, setup: &StageSetup) -> bool {
        match self.goods {
            _ if self.is_trophy && player.has_trophy => false,
            Goods::Boon(boon) => player.loadout.may_take(boon, &setup.content),
            Goods::Stall(_) => true,
            Goods::Weapon(weapon) => weapon != player.loadout.weapon,
            Goods::Health(_) => player.hp < player.build.stats.hp,
        }
    }
}

pub fn health_price(stall: &Stall, player: &Player) -> f32 {
    (player.build.stats.hp * stall.health).round()
}

/// One of each kind that there is something to sell of, with its price, in no order.
fn stock(setup: &StageSetup, dice: &mut Dice) -> Vec<(Goods, Ticks)> {
    let (content, loadout) = (&setup.content, &setup.loadout);
    let Some(rules) = &content.rules.bargains else { return Vec::new() };
    let boon = content.level_up.boons.ids().filter(|&boon| loadout.may_be_offered(boon, content)).choose(dice);
    let weapon = loadout.weapons_to_find(content).choose(dice);
    let mut stock = vec![(Goods::Health(rules.spring_heals), rules.spring_price)];
    stock.extend(boon.map(|boon| (Goods::Boon(boon), rules.altar_price)));
    stock.extend(weapon.map(|weapon| (Goods::Weapon(weapon), rules.weapon_price)));
    stock.shuffle(dice);
    stock
}

/// Those that a designer has put there. An altar whose boon she can take no more of is a spring.
fn placed(setup: &StageSetup) -> Vec<Bargain> {
    let (mut loadout, mut bargains) = (setup.loadout.clone(), Vec::new());
    for (_, thing, offset) in setup.things() {
        let Detail::Bargain(offer, usual_price) = thing.detail else { continue };
        let goods = match offer {
            Offer::Boon(boon) if loadout.may_take(boon, &setup.content) => Goods::Boon(*loadout.boons.push_mut(boon)),
            Offer::Boon(_) => Goods::Health(setup.rules().bargains.as_ref().map_or(1.0, |rules| rules.spring_heals)),
            Offer::Weapon(weapon) => Goods::Weapon(weapon),
            Offer::Health(share) => Goods::Health(share),
            Offer::Stall(stall) => Goods::Stall(stall),
        };
        let price = if let Offer::Stall(stall) = offer { setup.rules().stalls[stall].price } else { usual_price };
        bargains.push(Bargain::new(centre_of(thing.area.min + offset), goods, price));
    }
    bargains
}

/// The stall that a stage of a route may have, with its price.
fn event(setup: &StageSetup, dice: &mut Dice) -> Option<(Goods, Ticks)> {
    let (rules, _) = (setup.rules(), setup.loadout.leg?);
    let open = rules.routes.events.iter().filter(|&&stall| rules.stalls[stall].first_run <= setup.loadout.run);
    let stall = *open.choose(dice).filter(|_| dice.random_bool(rules.routes.event_chance))?;
    Some((Goods::Stall(stall), rules.stalls[stall].price))
}

#[derive(Resource)]
pub struct StallRng(Dice);

pub fn plugin(world: &mut World, setup: &StageSetup) {
    let dice = &mut setup.dice(Stream::Bargains);
    let count = dice.random_range(setup.stage.map.bargains.clone()) as usize;
    let mut bargains = placed(setup);
    let event = event(setup, dice);
    if count > 0 || event.is_some() {
        let layout = &setup.layout;
        // Away from all that the player must visit, and so off the shortest way.
        let carriers =
            pool::all::<Monster>(world).iter().filter(|monster| monster.pieces > 0).map(|monster| monster.body.at);
        let landmarks = [layout.start, layout.exit, layout.boss].into_iter().chain(layout.stars.iter().copied());
        let mut taken: Vec<Vec2> = landmarks.map(centre_of).chain(carriers).collect();
        let mut clearings = Clearings::of(world, setup);
        taken.extend(bargains.iter().map(|bargain| bargain.at));
        // One key works a chest, a star and a bargain, and must never work two.
        pool::all::<Chest>(world)
            .iter()
            .for_each(|chest| clearings.keep_clear(chest.at, Chest::KEY_REACH + Bargain::REACH));
        taken.iter().for_each(|&place| clearings.keep_clear(place, 2.0 * Bargain::REACH));
        for (goods, price) in stock(setup, dice).into_iter().take(count).chain(event) {
            if bargains.iter().any(|placed| placed.goods == goods) {
                continue;
            }
            let Some(at) = clearings.far_from(&taken, setup, dice) else { break };
            clearings.keep_clear(at, 2.0 * Bargain::REACH);
            taken.push(at);
            let usual_price = (price as f32 * setup.stage.map.bargain_prices).round() as Ticks;
            bargains.push(Bargain::new(at, goods, usual_price));
        }
    }
    bargains.extend(crate::sim::route::trophies::of(setup, &bargains));
    pool::spawn(world, bargains);
    world.insert_resource(StallRng(setup.dice(Stream::Stalls)));
}

pub fn buy(
    setup: Res<StageSetup>,
    mut players: Players,
    (mut clock, mut rng): (ResMut<Clock>, ResMut<StallRng>),
    mut score: ResMut<Score>,
    mut bargains: Pool<Bargain>,
    mut queue: ResMut<EffectQueue>,
    mut events: ResMut<Events>,
) {
    for player in players.up_mut() {
        // The same key captures, and a player who meant that must not be charged.
        let has_captured = || {
            with_seats(events.0.iter().copied())
                .any(|(seat, event)| seat == player.seat && matches!(event, Event::Captured { .. }))
        };
        if !player.command.has(Button::Interact) || has_captured() {
            continue;
        }
        let away = |bargain: &&mut Bargain| bargain.at.distance(player.body.at);
        let in_reach = bargains.all_mut().iter_mut().filter(|bargain| bargain.is_in_reach(player));
        let Some(bargain) = in_reach.min_by(|a, b| away(a).total_cmp(&away(b))) else { continue };
        let price = bargain.price(player);
        if !bargain.is_wanted(player, &setup)
            || !bargain.can_be_afforded(player, &score, &setup)
            || price > 0 && !clock.pay(price)
        {
            events.say_of(player.seat, Event::Refused);
            continue;
        }
        (bargain.taken, bargain.buyer) = (Some(clock.now), player.seat);
        player.has_trophy |= bargain.is_trophy;
        score.tally.bargains += u32::from(!bargain.is_trophy);
        let most_health = player.build.stats.hp;
        match bargain.goods {
            Goods::Boon(boon) => {
                player.loadout.boons.push(boon);
                let loadout = &mut player.loadout;
                *if bargain.is_trophy { &mut loadout.gifts } else { &mut loadout.bought_boons } += 1;
                player.rebuild(&setup);
                player.hp += (player.build.stats.hp - most_health).max(0.0);
            }
            Goods::Weapon(weapon) => {
                player.loadout.take_up(weapon, &setup.content);
                player.loadout.weapon_is_lent = true;
                player.rebuild(&setup);
            }
            Goods::Health(share) => player.heal(most_health * share, &mut events),
            Goods::Stall(id) => {
                let (stall, at) = (&setup.rules().stalls[id], bargain.at);
                (player.hp, score.tally.gold) =
                    (player.hp - health_price(stall, player), score.tally.gold - stall.gold);
                score.tally.rescues += u32::from(stall.rescues);
                let is_lucky = rng.0.random_bool(stall.chance);
                let actions = if is_lucky { Some(stall.then) } else { stall.or_else };
                actions
                    .into_iter()
                    .for_each(|actions| queue.act(actions, EffectContext { depth: 1, ..player.context_at(at) }));
                events.say_of(player.seat, Event::Dealt { at, stall: id, is_lucky });
            }
        }
        if price > 0 {
            queue.trigger(Moment::Pay, player.context());
            events.say_of(player.seat, Event::LostTime { seconds: seconds(price), at: bargain.at });
        }
        events.say_of(player.seat, Event::Bargained { at: bargain.at, goods: bargain.goods });
    }
    if players.party().present().all(|player| player.has_trophy) {
        bargains.all_mut().iter_mut().filter(|other| other.is_trophy).for_each(|other| other.is_there = false);
    }
}
