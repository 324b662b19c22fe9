//! The way that the player could walk to get clear of what is coming. The view lights it on the floor.

use bevy::math::Vec2;

use super::Observation;
use crate::map::{Grid, cell_of};
use crate::sim::{Bargain, Chest, Sim};

/// How far the walk goes, and how little room for it is no way at all.
const WALK_TILES: f32 = 3.5;
const LEAST_TILES: f32 = 2.0;
const STEP_TILES: f32 = 0.25;
/// She must also be safe for so long where the walk ends.
const REST_SECONDS: f32 = 0.2;
/// There is no need of a way out while nothing will come this near her, in tiles, within the next second.
const ALARM_TILES: f32 = 2.0;
/// A gap wider than this is no safer.
const ROOM_TILES: f32 = 1.5;
/// The way on show is kept unless another is this much better, so that it does not flicker.
const LOYALTY: f32 = 0.8;
/// A way that something lies on is hard to trust, though that will have gone by then. So it is a last resort. This is
/// how near counts, in tiles, for a new way and for the one on show.
const LANE_TILES: [f32; 2] = [0.6, 0.3];
/// Still less can one be trusted that ends under something. Likewise.
const END_TILES: [f32; 2] = [0.9, 0.55];
/// What each thing about its end takes from a way's merit.
const CROWD: f32 = 0.2;
const CROWD_TILES: f32 = 2.5;
const BEND_TILES: [f32; 2] = [1.25, 2.0];

/// A walk from where the player stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WayOut {
    /// One of the eight that a keyboard has.
    pub direction: Vec2,
    pub tiles: f32,
    /// In tiles: a last step aside, where the straight walk would end under something. Usually zero.
    pub bend: Vec2,
    /// Nothing is now where it ends.
    pub ends_clear: bool,
    /// Every walk would be hit, and this one least. She must flap as she goes.
    pub needs_flap: bool,
}

impl WayOut {
    /// `None` if nothing is coming, or if she has no room to move. `shown` is the last answer.
    pub fn find(seen: &Observation, sim: &Sim, shown: Option<Self>) -> Option<Self> {
        let at = seen.player(sim).body.at;
        let standing = seen.threats.iter().map(|threat| {
            let from = threat.at - threat.velocity * threat.after - at;
            nearest_approach(from, threat.velocity, threat.after, 1.0) - threat.radius
        });
        if standing.fold(f32::INFINITY, f32::min) > ALARM_TILES {
            return None;
        }
        let ways = directions().map(|direction| Self::along(direction, at, seen, sim));
        let long = ways.filter(|way| way.tiles >= LEAST_TILES);
        let judged = long
            .flat_map(|way| {
                [way.tiles, way.tiles.midpoint(LEAST_TILES), LEAST_TILES].map(|tiles| Self { tiles, ..way })
            })
            .map(|way| {
                let [room, gap] = way.clearance(seen, at, 0.0);
                let is_shown = shown.is_some_and(|shown| shown.direction == way.direction);
                let merit =
                    room.min(ROOM_TILES).min(4.0 * room) + 0.5 * gap.min(2.0 * ROOM_TILES) + way.tiles / WALK_TILES;
                let needs_flap = room <= sim.setup().rules().player.hurt_radius;
                let is_off_it = |(place, radius): (Vec2, f32)| {
                    nearest_approach(place - at, -way.direction, 1.0, way.tiles)
                        > LANE_TILES[usize::from(is_shown)] + radius
                };
                let ends_clear = is_vacant(at + way.direction * way.tiles, is_shown, seen);
                let rank =
                    (!needs_flap, ends_clear, dangers(seen).all(is_off_it), is_shown || furniture(sim).all(is_off_it));
                (
                    rank,
                    merit + LOYALTY * f32::from(is_shown) - way.crowding(seen, at),
                    Self { needs_flap, ends_clear, ..way },
                )
            });
        let (.., way) = judged.max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)))?;
        Some(if way.ends_clear || way.needs_flap { way } else { way.bent(seen, sim, shown).unwrap_or(way) })
    }

    /// With the safest step that takes its end into the open, if any does.
    fn bent(self, seen: &Observation, sim: &Sim, shown: Option<Self>) -> Option<Self> {
        let corner = seen.player(sim).body.at + self.direction * self.tiles;
        let onward = directions().filter(|direction| direction.dot(self.direction) > -0.1);
        let steps = onward.map(|direction| Self::along(direction, corner, seen, sim)).flat_map(|open| {
            BEND_TILES.into_iter().filter(move |&tiles| tiles <= open.tiles).map(move |tiles| Self { tiles, ..open })
        });
        let safe = steps.filter_map(|step| {
            let bend = step.direction * step.tiles;
            let is_shown = shown.is_some_and(|shown| shown.bend == bend);
            let [room, _] = step.clearance(seen, corner, self.tiles);
            (room > sim.setup().rules().player.hurt_radius && is_vacant(corner + bend, is_shown, seen))
                .then_some((room.min(ROOM_TILES) + LOYALTY * f32::from(is_shown), bend))
        });
        safe.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, bend)| Self { bend, ends_clear: true, ..self })
    }

    /// As far as her whole width has ground under it, and no wall.
    fn along(direction: Vec2, from: Vec2, seen: &Observation, sim: &Sim) -> Self {
        let (body, layout) = (seen.player(sim).body, &sim.setup().layout);
        let is_clear = |tiles: f32| {
            [-1.0, 1.0].into_iter().all(|side| {
                let cell = cell_of(from + direction * tiles + direction.perp() * side * body.radius * 0.9);
                layout.walls.is_floor(cell) && !layout.is_void(cell) && !seen.cracks.contains(&cell)
            })
        };
        let steps = (1..=(WALK_TILES / STEP_TILES) as u32).take_while(|&step| is_clear(step as f32 * STEP_TILES));
        Self {
            direction,
            tiles: steps.count() as f32 * STEP_TILES,
            bend: Vec2::ZERO,
            ends_clear: true,
            needs_flap: false,
        }
    }

    fn crowding(self, seen: &Observation, at: Vec2) -> f32 {
        let places = dangers(seen).map(|(place, _)| place).chain(seen.goods.iter().map(|&(_, place)| place));
        let end = at + self.direction * self.tiles;
        CROWD * places.filter(|place| place.distance(end) < CROWD_TILES).count().min(6) as f32
    }

    /// In tiles: the nearest that anything comes to her on the walk or just after, and the nearest where it ends.
    /// She comes to `at` after walking `before` tiles.
    fn clearance(self, seen: &Observation, at: Vec2, before: f32) -> [f32; 2] {
        let (walk, end) = (self.direction * seen.walk_tiles_per_s, at + self.direction * self.tiles);
        let [begins, arrives] = [before, before + self.tiles].map(|tiles| tiles / seen.walk_tiles_per_s.max(1.0));
        let threats = seen.threats.iter().map(|threat| (threat.at, threat.velocity, threat.radius, threat.after));
        // A monster may go on as it is going, or stop.
        let foes =
            seen.foes.iter().flat_map(|foe| [foe.velocity, Vec2::ZERO].map(|pace| (foe.at, pace, foe.radius, 0.0)));
        threats.chain(foes).fold([f32::INFINITY; 2], |[room, gap], (from, velocity, radius, after)| {
            let from = from - velocity * after;
            let walking = nearest_approach(from - at + walk * begins, velocity - walk, after.max(begins), arrives);
            let resting = nearest_approach(from - end, velocity, after.max(arrives), arrives + REST_SECONDS);
            [room.min(walking.min(resting) - radius), gap.min(resting - radius)]
        })
    }
}

fn directions() -> impl Iterator<Item = Vec2> {
    Grid::AROUND.into_iter().map(|step| step.as_vec2().normalize())
}

fn is_vacant(end: Vec2, is_shown: bool, seen: &Observation) -> bool {
    dangers(seen).all(|(place, radius)| place.distance(end) > END_TILES[usize::from(is_shown)] + radius)
}

/// The place and the radius of each.
fn dangers(seen: &Observation) -> impl Iterator<Item = (Vec2, f32)> {
    seen.threats.iter().map(|threat| (threat.at, threat.radius)).chain(seen.foes.iter().map(|foe| (foe.at, foe.radius)))
}

/// Likewise, of what looks as if it stood in her way.
fn furniture(sim: &Sim) -> impl Iterator<Item = (Vec2, f32)> {
    let places = sim.all::<Chest>().map(|chest| chest.at).chain(sim.all::<Bargain>().map(|bargain| bargain.at));
    places.map(|place| (place, 0.3))
}

/// Of something that starts at `gap` from her and closes at a steady pace, between two moments.
fn nearest_approach(gap: Vec2, velocity: Vec2, from_seconds: f32, to_seconds: f32) -> f32 {
    if from_seconds > to_seconds {
        return f32::INFINITY;
    }
    let when = (-gap.dot(velocity) / velocity.length_squared().max(1e-3)).clamp(from_seconds, to_seconds);
    (gap + velocity * when).length()
}
