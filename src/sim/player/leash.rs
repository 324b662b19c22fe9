//! Keeping the players on one screen, and on one side of every gate.

use bevy::prelude::{Local, Res, ResMut, Vec2};

use crate::map::cell_of;
use crate::sim::event::Events;
use crate::sim::setup::FlowField;
use crate::sim::things::barriers::WallChanges;
use crate::sim::{Event, Footing, Player, Players, StageSetup};

/// How much of the way to a player her trail comes in a tick. It lags by about a second.
const TRAIL_PACE: f32 = 1.0 / 60.0;

/// Of two who have drawn apart, the one who stays: she is up, or at work on a star, or else has been moving off.
fn leader<'a>(one: &'a Player, other: &'a Player) -> &'a Player {
    let rank = |own: &Player, from: Vec2| {
        (own.is_up(), own.drawing.is_some(), (own.body.at - own.trail).dot(own.body.at - from))
    };
    if rank(other, one.body.at) > rank(one, other.body.at) { other } else { one }
}

pub fn pull(
    (setup, footing, changes): (Res<StageSetup>, Res<Footing>, Res<WallChanges>),
    mut players: Players,
    (mut flow, mut events): (ResMut<FlowField>, ResMut<Events>),
    mut changes_seen: Local<u32>,
) {
    players.present_mut().for_each(|player| player.trail = player.trail.lerp(player.body.at, TRAIL_PACE));
    for seat in 1..players.party().seats() {
        let (one, other) = (&players[0], &players[seat]);
        if !other.is_present() {
            continue;
        }
        let is_far = (one.body.at - other.body.at).abs().cmpgt(setup.rules().co_op.leash).any();
        let mut stays = is_far.then(|| leader(one, other));
        if *changes_seen != changes.0 {
            stays = shut_in(one, other, &setup, &mut flow).or(stays);
        }
        match stays.map(|stays| (stays.seat, stays.body.at, stays.safe)) {
            None => *changes_seen = changes.0,
            // It waits for ground to put her on.
            Some((ahead, to, safe)) if players[ahead].falling == 0 && footing.bears(to, &setup) => {
                let behind = &mut players[seat - ahead];
                events.say_of(behind.seat, Event::Warped { from: behind.body.at, to });
                behind.put_at(to);
                (behind.safe, behind.falling, behind.slipping, behind.drawing) = (safe, 0, 0, None);
                behind.invulnerable = behind.invulnerable.max(setup.rules().player.invulnerable);
            }
            Some(_) => {}
        }
    }
}

/// If a gate has parted them, the one who is beyond it. The flow field is borrowed, and measured again on the next tick.
fn shut_in<'a>(one: &'a Player, other: &'a Player, setup: &StageSetup, flow: &mut FlowField) -> Option<&'a Player> {
    for (own, beyond) in [(one, other), (other, one)] {
        flow.0.remeasure(setup.walls(), cell_of(own.body.at));
        if flow.0.to(cell_of(beyond.body.at)).is_some() {
            return None;
        } else if flow.0.to(setup.layout.start).is_some() {
            return Some(beyond);
        }
    }
    Some(leader(one, other))
}
