//! How monsters move: towards their chosen distance from the player, round walls, and apart from each other.

use bevy::prelude::{Res, ResMut, Vec2};
use rand::RngExt;

use super::neighbours::MonsterGrid;
use crate::content::{Behaviour, Moves, seconds, ticks};
use crate::map::{Dice, Distances, cell_of, centre_of};
use crate::sim::pool::Pool;
use crate::sim::setup::{FlowField, Rngs};
use crate::sim::sky::stars::DRAIN_REACH;
use crate::sim::{Clock, Monster, Player, Players, Quest, StageSetup};

const KNOCK_KEPT_EACH_TICK: f32 = 0.84;
/// How much of an overlap is undone in a tick.
const SHOVE: f32 = 0.2;
/// Well off the screen, where following the flow field is as good as looking for a straight line, and far cheaper.
const FAR_TILES: f32 = 24.0;
/// A monster looks for its way once in so many ticks, each in its turn.
const LOOKS_EVERY: u32 = 4;
/// Another player must be so much nearer for a monster to turn on her.
const LOYALTY_TILES: f32 = 2.0;
/// By now, every monster has heard the fight.
const ALL_AWAKE_SECONDS: f32 = 8.0;

pub fn update_flow_field(setup: Res<StageSetup>, players: Players, mut flow: ResMut<FlowField>) {
    flow.0.move_origins(setup.walls(), players.party().up().map(|player| cell_of(player.body.at)));
}

/// A monster goes for the nearest player, and keeps to her through an attack. A boss takes those whom it sees in turn.
pub fn choose_targets(setup: Res<StageSetup>, players: Players, mut monsters: Pool<Monster>) {
    let party = players.party();
    for monster in monsters.all_mut().iter_mut().take_while(|_| party.seats() > 1) {
        let (at, target) = (monster.body.at, party.seat(monster.target));
        if monster.attack.is_some() && target.is_up() {
            continue;
        }
        let in_turn = party.seat(monster.next_pattern % party.seats());
        let away = |player: &Player| player.body.at.distance(at);
        if monster.is_vital(&setup) && in_turn.is_up() && setup.walls().sees(at, in_turn.body.at) {
            monster.target = in_turn.seat;
        } else if !target.is_up() || away(party.nearest(at)) + LOYALTY_TILES < away(target) {
            monster.target = party.nearest(at).seat;
        }
    }
}

pub fn walk(
    setup: Res<StageSetup>,
    clock: Res<Clock>,
    quest: Res<Quest>,
    players: Players,
    flow: Res<FlowField>,
    mut monsters: Pool<Monster>,
    mut rngs: ResMut<Rngs>,
) {
    let setup = &*setup;
    let flow = &flow.0;
    let dice = &mut rngs.monsters;
    let party = players.party();
    let acting = clock.started && !quest.boss_is_entering;
    let has_posts = setup.stage.monsters.entries.iter().any(|entry| entry.holds_post);
    let all_awake = clock.played > ticks(ALL_AWAKE_SECONDS);
    monsters.for_each(|slot, monster| {
        let mut velocity = Vec2::ZERO;
        if monster.is_alive() {
            let player_at = party.seat(monster.target).body.at;
            monster.awake = monster.awake
                || acting
                    && match monster.pieces {
                        0 => all_awake || monster.body.at.distance(player_at) < setup.rules().monsters.sight,
                        _ => monster.is_roused_by(player_at, setup),
                    };
            if let Some((to, left)) = monster.leap {
                velocity = (to - monster.body.at) / seconds(left);
            } else if let Some(attack) = monster.attack {
                let pattern = &setup.content.patterns[attack.pattern];
                if attack.is_dashing(pattern) {
                    velocity = attack.aim * pattern.dash_tiles_per_s;
                }
            } else if monster.is_fleeing() {
                let speed = monster
                    .theft(setup)
                    .filter(|_| acting && !monster.is_frozen())
                    .map_or(0.0, |theft| theft.flees_tiles_per_s);
                monster.facing = (-flow.downhill(monster.body.at)).normalize_or(-monster.facing);
                velocity = monster.facing * speed * monster.pace(setup);
            } else if acting && monster.awake && monster.roaring == 0 && !monster.is_frozen() && !monster.is_cowering {
                let behaviour = setup.behaviour(monster);
                if is_its_turn(slot, &clock) {
                    monster.detour = detour(monster.body.at, player_at, setup, flow);
                }
                let hunt = steer(monster, behaviour, player_at, dice);
                let heading = match (monster.prey, behaviour.moves) {
                    (Some(star), _) => {
                        (star - monster.body.at).normalize_or_zero()
                            * f32::from(star.distance(monster.body.at) > DRAIN_REACH - 0.2)
                    }
                    (_, Moves::Hunt) => hunt,
                    (_, Moves::Patrol) => patrol(monster, slot, setup).unwrap_or(hunt),
                    (_, Moves::Bounce) => bounce(monster, player_at, setup),
                };
                velocity = heading * behaviour.speed_tiles_per_s * monster.pace(setup);
            }
            velocity += monster.knock;
            monster.knock =
                if monster.knock.length_squared() > 0.01 { monster.knock * KNOCK_KEPT_EACH_TICK } else { Vec2::ZERO };
        }
        monster.velocity = if has_posts && setup.entry(monster).holds_post { Vec2::ZERO } else { velocity };
    });
    // Apart, since a test for walls that had to wait for the steering would hold the processor up.
    monsters.for_each(|_, monster| monster.body.travel(setup.walls(), monster.velocity));
}

/// Round one of the layout's paths, from its nearest point. `None` if it has none.
fn patrol(monster: &mut Monster, slot: usize, setup: &StageSetup) -> Option<Vec2> {
    let paths = &setup.layout.paths;
    let at = monster.body.at;
    let path = &paths[slot.checked_rem(paths.len())?];
    let away = |index: usize| centre_of(path[index]).distance(at);
    let next = monster.waypoint.or_else(|| (0..path.len()).min_by(|&a, &b| away(a).total_cmp(&away(b))))?;
    let is_stuck = monster.waypoint.is_some() && monster.body.at == monster.body.was && monster.rest <= 0.0;
    let next = (next + usize::from(away(next) < 0.8 || is_stuck)) % path.len();
    monster.waypoint = Some(next);
    monster.facing = (centre_of(path[next]) - at).normalize_or(monster.facing);
    Some(monster.facing)
}

/// Diagonally, turning at walls, and at the edge of the player's view so that it stays in the fight.
fn bounce(monster: &mut Monster, player: Vec2, setup: &StageSetup) -> Vec2 {
    let at = monster.body.at;
    let gap = player - monster.body.at;
    if monster.drift == Vec2::ZERO {
        monster.drift = gap.signum();
    }
    for (axis, tether) in [(Vec2::X, 13.0), (Vec2::Y, 7.5)] {
        let ahead = axis * monster.drift;
        if !setup.walls().is_floor(cell_of(at + ahead * 0.55)) || gap.dot(ahead) < -tether {
            monster.drift -= 2.0 * ahead;
        }
    }
    monster.facing = monster.drift.normalize();
    monster.facing
}

fn is_its_turn(slot: usize, clock: &Clock) -> bool {
    (clock.now + slot as u32).is_multiple_of(LOOKS_EVERY)
}

fn is_far(at: Vec2, player: Vec2) -> bool {
    at.distance_squared(player) > FAR_TILES * FAR_TILES
}

fn detour(at: Vec2, player: Vec2, setup: &StageSetup, flow: &Distances) -> Option<Vec2> {
    (is_far(at, player) || at.distance(player) > 1.0 && !setup.walls().clear_path(at, player))
        .then(|| flow.downhill(at))
}

fn steer(monster: &mut Monster, behaviour: &Behaviour, target: Vec2, dice: &mut Dice) -> Vec2 {
    let at = monster.body.at;
    let towards = (target - at).normalize_or(Vec2::X);
    let distance = at.distance(target);
    monster.facing = if monster.facing.dot(towards) >= behaviour.turn.x {
        towards
    } else {
        let turn = behaviour.turn.with_y(behaviour.turn.y.copysign(monster.facing.perp_dot(towards)));
        turn.rotate(monster.facing).normalize_or(towards)
    };

    let (side, left) = &mut monster.sway;
    *left = left.saturating_sub(1);
    if *left == 0 {
        *side = if *side == 0.0 && dice.random() || *side < 0.0 { 1.0 } else { -1.0 };
        *left = if behaviour.skitter > 0.0 { dice.random_range(10..24) } else { dice.random_range(60..150) };
    }
    let sideways = towards.perp() * *side;

    if let Some(heading) = monster.detour {
        return heading;
    }
    let heading = if distance > *behaviour.keep.end() {
        towards + sideways * (behaviour.skitter + behaviour.strafe * 0.3)
    } else if distance < *behaviour.keep.start() {
        (sideways * behaviour.strafe - towards) * 0.75
    } else {
        sideways * behaviour.strafe.max(behaviour.skitter)
    };
    heading.clamp_length_max(1.0)
}

pub fn make_room(
    (setup, clock, players): (Res<StageSetup>, Res<Clock>, Players),
    neighbours: Res<MonsterGrid>,
    mut monsters: Pool<Monster>,
) {
    let monsters = monsters.all_mut();
    for slot in 0..monsters.len() {
        let monster = &monsters[slot];
        // One that is attacking stays where its telegraph was drawn.
        if !monster.is_alive() || monster.is_boss() || monster.attack.is_some() {
            continue;
        }
        // Nobody sees that it is a little slower to step aside.
        if !is_its_turn(slot, &clock) && is_far(monster.body.at, players[monster.target].body.at) {
            continue;
        }
        let body = monster.body;
        let mut shove = Vec2::ZERO;
        neighbours.near(body.at, body.radius + 0.2).filter(|&other| other != slot).for_each(|other| {
            let rival = monsters[other].body;
            let overlap = body.radius + rival.radius + 0.2 - body.at.distance(rival.at);
            if overlap > 0.0 {
                let away = (body.at - rival.at).try_normalize().unwrap_or_else(|| Vec2::from_angle(slot as f32));
                shove += away * overlap * SHOVE;
            }
        });
        if shove != Vec2::ZERO && !setup.entry(&monsters[slot]).holds_post {
            monsters[slot].body.at = setup.walls().slide(body.at, body.radius, shove);
        }
    }
}
