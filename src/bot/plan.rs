//! Whom a bot shoots at, and where it would go if nothing were in the air.

use bevy::math::Vec2;

use super::footwork::Footwork;
use super::observation::{Foe, Good, Observation};
use super::policy::{Policy, STALL_SECONDS};
use crate::map::{Distances, Grid, Layout, cell_of, centre_of};

const FIGHTING_DISTANCE: f32 = 5.0;
/// In the sky a boss is fought near where it lands, which has the most room.
const ARENA_RADIUS: f32 = 5.5;

pub fn target(seen: &Observation, at: Vec2, walls: &Grid) -> Option<Foe> {
    let reluctance = |foe: &Foe| {
        let distance = foe.at.distance(at);
        let hidden = if walls.sees(at, foe.at) { 0.0 } else { 7.0 };
        let shielded = if foe.shielded { 5.0 } else { 0.0 } + if foe.is_safe && !foe.boss { 9.0 } else { 0.0 };
        // The boss is the way out, unless something is about to bite.
        let boss = if foe.boss || foe.wards { (distance - 3.0).min(5.0) } else { 0.0 };
        distance + hidden + shielded
            - boss
            - 4.0 * f32::from(foe.draining || foe.fleeing)
            - 3.0 * f32::from(foe.carries)
    };
    seen.foes.iter().copied().min_by(|a, b| reluctance(a).total_cmp(&reluctance(b)))
}

/// Where a bot means to go.
#[derive(Clone, Copy)]
pub enum Intent {
    GoTo(Vec2),
    /// And pay, on getting there.
    Buy(Vec2),
    Fight(Foe),
    Avoid(Vec2),
    Wait,
}

pub fn intent(
    seen: &Observation,
    at: Vec2,
    target: Option<Foe>,
    policy: Policy,
    layout: &Layout,
    in_sky: bool,
) -> Intent {
    let trophy = seen.goods.iter().find(|(good, _)| *good == Good::Trophy);
    if let Some(&(_, place)) = trophy.filter(|(_, place)| seen.seconds_left > 2.0 && place.distance(at) < 9.0) {
        return Intent::Buy(place);
    }
    if seen.exit_is_open {
        let near = seen.near_door.unwrap_or(centre_of(layout.exit));
        let is_worth = |&(far, is_twisted): &(Vec2, bool)| {
            far.distance(at) < near.distance(at) * 0.6 || policy.goes_further(far.distance(at), is_twisted, seen)
        };
        return Intent::GoTo(seen.far_door.filter(is_worth).map_or(near, |(far, _)| far));
    }
    let is_stalling = policy == Policy::Stalling
        && seen.is_at_last_piece
        && !seen.boss_has_come
        && seen.seconds_played < STALL_SECONDS
        && seen.seconds_left > 8.0;
    // What must be visited is worth less than anything close by, and the nearest comes first.
    let errand = |place: Vec2| 0.5 / (1.0 + place.distance(at));
    // How far each is worth walking, less how far it is.
    let appeal = |&(good, place): &(Good, Vec2)| {
        let worth = match good {
            Good::Star { is_half_drawn: true, .. } => 2000.0,
            Good::Piece if is_stalling => 0.0,
            Good::Piece => 1000.0,
            Good::Star { .. } | Good::PieceInChest => return errand(place),
            Good::Bargain { price, heals } if policy.goes_for(price, heals, place.distance(at), seen) => {
                return 8.0 * errand(place);
            }
            Good::Bargain { .. } | Good::Trophy => 0.0,
            Good::Time { seconds } => 3.0 + seconds.min(3.0) * if seen.seconds_left < 10.0 { 3.5 } else { 1.5 },
            Good::Grain => {
                if seen.seconds_left < 10.0 {
                    5.0
                } else {
                    3.5
                }
            }
            Good::Chest if target.is_none() && !in_sky => 100.0,
            Good::Chest if seen.seconds_left > 8.0 => 7.0,
            Good::Chest | Good::Other => 5.0,
        };
        worth - place.distance(at) * if in_sky && layout.is_void(cell_of(place.midpoint(at))) { 3.0 } else { 1.0 }
    };
    let held_back =
        seen.goods.iter().find(|(good, place)| is_stalling && *good == Good::Piece && place.distance(at) < 5.5);
    if let Some(&(_, piece)) = held_back {
        return Intent::Avoid(piece);
    }
    let best = seen.goods.iter().filter(|good| appeal(good) > 0.0).max_by(|a, b| appeal(a).total_cmp(&appeal(b)));
    let carrier = seen.foes.iter().filter(|foe| foe.carries).max_by(|a, b| errand(a.at).total_cmp(&errand(b.at)));
    match (best, carrier, target) {
        (_, Some(&foe), _) if best.is_none_or(|good| appeal(good) < errand(foe.at)) => Intent::Fight(foe),
        (Some(&(Good::Bargain { .. }, place)), ..) => Intent::Buy(place),
        (Some(&(_, place)), ..) => Intent::GoTo(place),
        (.., Some(_)) if in_sky && at.distance(centre_of(layout.boss)) > ARENA_RADIUS => {
            Intent::GoTo(centre_of(layout.boss))
        }
        (.., Some(foe)) => Intent::Fight(foe),
        _ => Intent::Wait,
    }
}

impl Intent {
    /// Where what it is after is.
    pub fn place(self) -> Option<Vec2> {
        match self {
            Intent::GoTo(place) | Intent::Buy(place) => Some(place),
            Intent::Fight(foe) => Some(foe.at),
            Intent::Avoid(_) | Intent::Wait => None,
        }
    }

    /// The place that it is travelling to, if it is not yet where it wants to be.
    pub fn destination(self, at: Vec2, walls: &Grid) -> Option<Vec2> {
        match self {
            Intent::GoTo(place) | Intent::Buy(place) => Some(place),
            Intent::Fight(foe) => (foe.at.distance(at) - foe.radius > FIGHTING_DISTANCE + 1.0
                || !walls.clear_path(at, foe.at))
            .then_some(foe.at),
            Intent::Avoid(_) | Intent::Wait => None,
        }
    }

    /// The way that it would walk if nothing were in the air.
    pub fn heading(
        self,
        at: Vec2,
        layout: &Layout,
        route: &mut Distances,
        mut footwork: Option<&mut Footwork>,
    ) -> Vec2 {
        footwork.iter_mut().for_each(|footwork| footwork.crossing = None);
        match (self.destination(at, &layout.walls), footwork, self) {
            (Some(goal), Some(footwork), _) => footwork.head_for(goal, at, layout),
            (Some(goal), ..) if layout.walls.clear_path(at, goal) || cell_of(at) == cell_of(goal) => {
                (goal - at).normalize_or_zero()
            }
            (Some(goal), ..) => {
                route.move_origin(&layout.walls, cell_of(goal));
                route.downhill(at)
            }
            (.., Intent::Fight(foe)) => {
                let towards = (foe.at - at).normalize_or_zero();
                let too_far = foe.at.distance(at) - foe.radius - FIGHTING_DISTANCE;
                let circling = if foe.shielded { 1.0 } else { 0.4 };
                (towards.perp() * circling + towards * (too_far * 0.5).clamp(-1.0, 1.0)).clamp_length_max(1.0)
            }
            (.., Intent::Avoid(place)) => (at - place).normalize_or_zero(),
            _ => Vec2::ZERO,
        }
    }
}
