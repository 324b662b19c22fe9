//! How a bot plays beside another. In the first seat it leads, as it does alone. In the second it follows: it keeps
//! near, guards while stars are drawn, and leaves the doors, the bargains and the first trophy to the other.

use bevy::math::Vec2;

use super::observation::{Foe, Good, Observation, Threat};
use super::plan::Intent;
use crate::sim::{Player, Sim};

/// In tiles: how far from its leader it goes for anything, and how near it keeps when it has nothing to do.
const STRAYS: f32 = 9.0;
const HEEL: f32 = 3.0;
const HEEL_AT_EXIT: f32 = 1.2;
/// It goes so far to a fallen player. From further off, she comes to it.
const RESCUES_FROM: f32 = 7.0;

fn other<'a>(seen: &Observation, sim: &'a Sim) -> Option<&'a Player> {
    sim.players().present().find(|other| other.seat != seen.seat)
}

/// Whom it follows, if anyone.
pub fn leader<'a>(seen: &Observation, sim: &'a Sim) -> Option<&'a Player> {
    other(seen, sim).filter(|other| other.seat < seen.seat && other.is_up())
}

/// Forgets what is the leader's to take, and keeps off the doors.
pub fn give_way(seen: &mut Observation, sim: &Sim) {
    let Some(leader) = leader(seen, sim) else { return };
    seen.goods.retain(|&(good, _)| match good {
        Good::Trophy => leader.has_trophy,
        Good::Bargain { .. } | Good::Chest => false,
        _ => true,
    });
    let doors = sim.exits().filter(|door| sim.quest().exit_is_open() && door.distance(leader.body.at) > HEEL_AT_EXIT);
    seen.threats.extend(doors.map(|door| Threat::standing(door, 0.8, 0.0)));
}

/// What to do in place of `usual`.
pub fn intent(usual: Intent, target: Option<Foe>, seen: &Observation, sim: &Sim) -> Intent {
    let Some(other) = other(seen, sim) else { return usual };
    let (own, there) = (seen.player(sim), other.body.at);
    let (gap, can_raise) = (own.body.at.distance(there), sim.clock().can_raise(sim.setup()));
    if !own.is_up() {
        let is_time = |good: Good| matches!(good, Good::Time { .. } | Good::Grain);
        let times = seen.goods.iter().filter(|&&(good, at)| is_time(good) && !can_raise && at.distance(there) < STRAYS);
        let away = |at: &Vec2| at.distance(own.body.at);
        return Intent::GoTo(times.map(|&(_, at)| at).min_by(|a, b| away(a).total_cmp(&away(b))).unwrap_or(there));
    }
    if !other.is_up() {
        let is_due =
            can_raise && !seen.exit_is_open && (sim.setup().rules().co_op.raise_reach..RESCUES_FROM).contains(&gap);
        return if is_due { Intent::GoTo(there) } else { usual };
    }
    let is_star = |place| seen.goods.iter().any(|&(good, at)| matches!(good, Good::Star { .. }) && at == place);
    let is_near = |place: Vec2| place.distance(there) < STRAYS;
    match usual {
        _ if leader(seen, sim).is_none() => usual,
        Intent::Buy(_) => usual,
        _ if seen.exit_is_open => {
            if gap > HEEL_AT_EXIT {
                Intent::GoTo(there)
            } else {
                Intent::Wait
            }
        }
        _ if gap < STRAYS && usual.place().is_some_and(|place| is_near(place) && !is_star(place)) => usual,
        _ if gap > HEEL => Intent::GoTo(there),
        _ => target.filter(|foe| is_near(foe.at)).map_or(Intent::Wait, Intent::Fight),
    }
}
