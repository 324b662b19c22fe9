//! The ways out of a stage of a route. Each leads to a stage, gives something, and may have a twist.

use bevy::prelude::{Component, Vec2, World};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use crate::content::{Doors, Family, Firing, Gear, Gives, Id, Promise, Skill, Ticks, ticks};
use crate::map::{Dice, Distances, Stream, cell_of, centre_of};
use crate::profile::{Leg, MOST_BOUGHT};
use crate::sim::event::Events;
use crate::sim::placing::Clearings;
use crate::sim::player::skills;
use crate::sim::pool;
use crate::sim::{Bargain, Chest, Clock, Goods, Player, Players, Score, StageSetup};

/// From the other door, and from all else that the player stands at.
const APART: f32 = 7.0;
const CLEAR_OF: f32 = 3.5;

/// A way out of a stage of a route. The first is the nearer to the boss's place.
#[derive(Component, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Door {
    pub at: Vec2,
    pub leads_to: Leg,
    pub reward: Option<DoorReward>,
}

/// What the player has as soon as she is through a [`Door`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum DoorReward {
    /// So many picks, of which the first is from this family.
    Boons(Option<Family>, u32),
    Weapon(Id<Gear<Firing>>),
    Sand(Ticks),
    Gold(u32),
    Skill(Id<Skill>),
}

/// `None` if she has no use for any of that kind.
fn reward(promise: Promise, world: &World, setup: &StageSetup, dice: &mut Dice) -> Option<DoorReward> {
    let (content, loadout) = (&setup.content, &setup.loadout);
    Some(match promise.gives {
        Gives::Boon => {
            let offered = content.level_up.boons.ids().filter(|&boon| loadout.may_be_offered(boon, content));
            DoorReward::Boons(content.level_up.boons[offered.choose(dice)?].family, promise.amount.min(9))
        }
        Gives::Weapon => {
            let is_new = |&weapon: &_| pool::all::<Bargain>(world).iter().all(|it| it.goods != Goods::Weapon(weapon));
            DoorReward::Weapon(loadout.weapons_to_find(content).filter(is_new).choose(dice)?)
        }
        Gives::Sand => DoorReward::Sand(content.rules.hourglass.as_ref()?.most.min(ticks(promise.amount as f32))),
        Gives::Gold => DoorReward::Gold(promise.amount),
        Gives::Skill => {
            let known = |skill| loadout.skills.iter().flatten().find(|known| known.skill == skill);
            let has_room = loadout.skills.contains(&None);
            let is_of_use =
                |&skill: &Id<Skill>| known(skill).map_or(has_room, |it| it.level < content.skills[skill].top_level());
            DoorReward::Skill(content.skills.ids().filter(is_of_use).choose(dice)?)
        }
    })
}

/// The layout's exit and one more place, the nearer to the boss's first. `None` if the map has no room for a second.
fn places(rules: &Doors, world: &World, setup: &StageSetup, dice: &mut Dice) -> Option<[Vec2; 2]> {
    let layout = &setup.layout;
    let (exit, from_boss) = (centre_of(layout.exit), Distances::from(&layout.walls, layout.boss));
    let steps = |at: Vec2| from_boss.to(cell_of(at)).unwrap_or(u32::MAX / 2);
    let mut clearings = Clearings::of(world, setup);
    clearings.keep_clear(exit, APART);
    let bargains = pool::all::<Bargain>(world).iter().filter(|it| it.is_there).map(|it| it.at);
    let chests = pool::all::<Chest>(world).iter().map(|chest| chest.at);
    let landmarks = layout.stars.iter().chain([&layout.boss, &layout.start]).map(|&cell| centre_of(cell));
    bargains.chain(chests).chain(landmarks).for_each(|at| clearings.keep_clear(at, CLEAR_OF));
    let wanted = steps(exit) + dice.random_range(rules.further.clone());
    let other = clearings.best_by(|at| steps(at).abs_diff(wanted), dice)?;
    Some(if steps(other) < steps(exit) { [other, exit] } else { [exit, other] })
}

fn doors(world: &World, setup: &StageSetup) -> Option<Vec<Door>> {
    let (rules, loadout, dice) = (setup.rules(), &setup.loadout, &mut setup.dice(Stream::Routes));
    let (lap, step) = (loadout.leg?.lap, setup.stage.number + 1);
    let mut beyond = Vec::from_iter(rules.routes.places_at(step, loadout.run));
    beyond.shuffle(dice);
    let plain =
        Door { at: centre_of(setup.layout.exit), leads_to: Leg::new(*beyond.first()?, None, lap), reward: None };
    let Some(doors) = rules.routes.doors.as_ref().filter(|doors| doors.first_run <= loadout.run) else {
        return Some(vec![plain]);
    };
    let Some([near, far]) = places(doors, world, setup, dice) else { return Some(vec![plain]) };
    let twists = &rules.twists;
    let is_open = |&id: &_| twists[id].steps.contains(&step) && twists[id].first_run <= loadout.run;
    let fresh = twists.ids().filter(is_open).filter(|&id| Some(id) != loadout.leg.and_then(|leg| leg.twist));
    let twist = fresh.choose(dice).filter(|_| dice.random_bool(doors.twist_chance));
    let mut pick = |promises: &[Promise]| (0..8).find_map(|_| reward(*promises.choose(dice)?, world, setup, dice));
    let leads_to = Leg::new(beyond[1 % beyond.len()], twist, lap);
    Some(vec![
        Door { at: near, reward: pick(&doors.near), ..plain },
        Door { at: far, leads_to, reward: pick(if twist.is_some() { &doors.twisted } else { &doors.far }) },
    ])
}

pub fn plugin(world: &mut World, setup: &StageSetup) {
    let doors = doors(world, setup).unwrap_or_default();
    pool::spawn(world, doors);
}

impl Door {
    /// Sand and gold are shared. Each player has the rest for herself.
    pub(in crate::sim) fn pass(
        self,
        players: &mut Players,
        (clock, score): (&mut Clock, &mut Score),
        setup: &StageSetup,
        events: &mut Events,
    ) {
        match self.reward {
            Some(DoorReward::Sand(time)) => score.tally.sand_banked += clock.bank(time, setup),
            Some(DoorReward::Gold(gold)) => score.tally.gold = score.tally.gold.saturating_add(gold),
            _ => players.present_mut().for_each(|player| self.give(player, setup, events)),
        }
        players.iter_mut().for_each(|player| player.loadout.leg = Some(self.leads_to));
    }

    fn give(self, player: &mut Player, setup: &StageSetup, events: &mut Events) {
        match self.reward {
            Some(DoorReward::Boons(family, count)) => {
                (player.loadout.gifts, player.loadout.promised) =
                    ((player.loadout.gifts + count).min(MOST_BOUGHT), family)
            }
            Some(DoorReward::Weapon(weapon)) => {
                player.loadout.take_up(weapon, &setup.content);
                player.loadout.weapon_is_lent = true;
            }
            Some(DoorReward::Skill(skill)) => {
                skills::learn(skill, player, setup, events);
                // If she has filled her slots since it was promised, one of those rises instead.
                if let Some(known) =
                    player.offer.take().and(player.loadout.skills.into_iter().flatten().min_by_key(|it| it.level))
                {
                    skills::learn(known.skill, player, setup, events);
                }
            }
            _ => {}
        }
    }
}
