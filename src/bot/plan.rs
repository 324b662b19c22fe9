//! Whom a bot shoots at, and where it would go if nothing were in the air.

use bevy::math::Vec2;

use super::footwork::Footwork;
use super::observation::{Foe, Good, Observation};
use crate::map::{Distances, Grid, Layout, cell_of, centre_of};

const FIGHTING_DISTANCE: f32 = 5.0;
/// In the sky a boss is fought near where it lands, which has the most room.
const ARENA_RADIUS: f32 = 5.5;

pub fn target(seen: &Observation, at: Vec2, walls: &Grid) -> Option<Foe> {
    let reluctance = |foe: &Foe| {
        let distance = foe.at.distance(at);
        let hidden = if walls.sees(at, foe.at) { 0.0 } else { 7.0 };
        let shielded = if foe.shielded { 5.0 } else { 0.0 };
        // The boss is the way out, unless something is about to bite.
        let boss = if foe.boss { (distance - 3.0).min(5.0) } else { 0.0 };
        distance + hidden + shielded - boss - 4.0 * f32::from(foe.draining)
    };
    seen.foes.iter().copied().min_by(|a, b| reluctance(a).total_cmp(&reluctance(b)))
}

pub fn wish(
    seen: &Observation,
    at: Vec2,
    target: Option<Foe>,
    layout: &Layout,
    route: &mut Distances,
    mut footwork: Option<&mut Footwork>,
) -> Vec2 {
    let in_sky = footwork.iter_mut().map(|footwork| footwork.crossing = None).count() > 0;
    let mut head_for = |goal: Vec2| {
        if let Some(footwork) = &mut footwork {
            return footwork.head_for(goal, at, layout);
        }
        if layout.walls.clear_path(at, goal) || cell_of(at) == cell_of(goal) {
            return (goal - at).normalize_or_zero();
        }
        route.move_origin(&layout.walls, cell_of(goal));
        route.downhill(at)
    };
    if seen.exit_is_open {
        return head_for(centre_of(layout.exit));
    }
    // How far each is worth walking, less how far it is.
    let appeal = |(good, place): &(Good, Vec2)| {
        let worth = match *good {
            Good::Star { is_half_drawn: true, .. } => 2000.0,
            Good::Piece => 1000.0,
            // Whatever else is close by is taken on the way.
            Good::Star { .. } => return 0.5 / (1.0 + place.distance(at)),
            Good::Time { seconds } => 3.0 + seconds.min(3.0) * if seen.seconds_left < 10.0 { 3.5 } else { 1.5 },
            Good::Chest if target.is_none() && !in_sky => 100.0,
            Good::Chest if seen.seconds_left > 8.0 => 7.0,
            Good::Chest | Good::Other => 5.0,
        };
        worth - place.distance(at) * if in_sky && layout.is_void(cell_of(place.midpoint(at))) { 3.0 } else { 1.0 }
    };
    if let Some((_, place)) =
        seen.goods.iter().filter(|good| appeal(good) > 0.0).max_by(|a, b| appeal(a).total_cmp(&appeal(b)))
    {
        return head_for(*place);
    }
    let Some(foe) = target else { return Vec2::ZERO };
    let towards = (foe.at - at).normalize_or_zero();
    let distance = foe.at.distance(at) - foe.radius;
    if in_sky && at.distance(centre_of(layout.boss)) > ARENA_RADIUS {
        head_for(centre_of(layout.boss))
    } else if distance > FIGHTING_DISTANCE + 1.0 || !layout.walls.clear_path(at, foe.at) {
        head_for(foe.at)
    } else {
        let circling = if foe.shielded { 1.0 } else { 0.4 };
        (towards.perp() * circling + towards * ((distance - FIGHTING_DISTANCE) * 0.5).clamp(-1.0, 1.0))
            .clamp_length_max(1.0)
    }
}
