//! When a bot dashes or warps: to save time on the way somewhere, with stamina left over for a flap.

use bevy::math::Vec2;

use super::Observation;
use crate::content::seconds;
use crate::map::{Distances, Grid, cell_of};
use crate::sim::{Button, Command, Player, StageSetup};

/// Nearer than this, it walks.
const LEAST_TILES: f32 = 6.0;
const QUIET_TILES: f32 = 3.0;

/// `command` with a dash or a warp, if one would bring it nearer to `goal`. `floor` has the void as walls.
pub fn hurry(
    command: Command,
    goal: Vec2,
    seen: &Observation,
    player: &Player,
    floor: &Grid,
    route: &mut Distances,
    setup: &StageSetup,
) -> Option<Command> {
    let (at, build) = (player.body.at, &player.build);
    if at.distance(goal) < LEAST_TILES || player.is_aloft() || player.is_held() {
        return None;
    }
    let rules = setup.rules();
    let can_afford = |cost: f32| player.stamina >= (cost + rules.flap.air_cost) * build.move_cost;
    let is_quiet = |place: Vec2| {
        seen.foes
            .iter()
            .map(|foe| foe.at)
            .chain(seen.threats.iter().map(|threat| threat.at))
            .all(|other| other.distance(place) > QUIET_TILES)
    };
    if build.can_warp && player.warp_cooldown == 0 && can_afford(rules.sky.warp.cost) {
        let tiles = rules.sky.warp.range.min(at.distance(goal));
        let way = (goal - at).normalize_or_zero();
        let landing = at + way * tiles;
        route.move_origin(setup.walls(), cell_of(goal));
        let saves = route
            .to(cell_of(at))
            .zip(route.to(cell_of(landing)))
            .is_some_and(|(from, to)| from >= to + LEAST_TILES as u32);
        if saves && floor.is_open(cell_of(landing)) && is_quiet(landing) {
            return Some(command.aiming(way).warping(rules.sky.warp.range - tiles));
        }
    }
    let way = command.walk_direction();
    let end = at + way * (rules.sky.dash.tiles_per_s * seconds(rules.sky.dash.lasts) + 1.0);
    let dashes = build.can_dash && player.dash_cooldown == 0 && can_afford(rules.sky.dash.cost);
    (dashes && way.dot((goal - at).normalize_or_zero()) > 0.7 && floor.clear_path(at, end) && is_quiet(end))
        .then(|| command.with(Button::Dash))
}
