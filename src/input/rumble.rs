//! A pad shakes with what happens to its player.

use std::time::Duration;

use bevy::input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest};
use bevy::prelude::*;

use super::{InUse, PartnerPad};
use crate::game::{Happened, Session};
use crate::profile::{Device, Dial, Outcome, Settings};
use crate::sim::{Event, Player, Sim};

/// A weapon that kicks less is not felt, or a quick one would hum all the time.
const LEAST_KICK: f32 = 1.5;

/// The heavy motor and the light one, from 0 to 1, and seconds.
fn jolt(event: Event, is_hers: bool, player: &Player, sim: &Sim) -> Option<(f32, f32, f32)> {
    let kick = sim.setup().content.weapons.all[player.loadout.weapon].kind.feel.kick;
    Some(match event {
        Event::BossLanded | Event::BossEnraged => (0.8, 0.2, 0.35),
        Event::BossBeaten { .. } => (0.7, 0.7, 0.6),
        Event::Overtime => (0.5, 0.0, 0.4),
        Event::Ended(outcome) if outcome != Outcome::Cleared => (1.0, 0.6, 0.5),
        _ if !is_hers => return None,
        Event::Downed => (1.0, 0.6, 0.4),
        Event::Hurt { .. } => (0.8, 0.5, 0.2),
        Event::SoulCast => (0.5, 0.5, 0.25),
        Event::Dashed | Event::Warped { .. } | Event::Charged => (0.0, 0.4, 0.08),
        Event::Fired if kick >= LEAST_KICK => (0.0, (kick / 8.0).min(0.5), 0.06),
        _ => return None,
    })
}

pub fn rumble(
    (session, settings): (If<Res<Session>>, Res<Settings>),
    (in_use, partner): (Res<InUse>, Res<PartnerPad>),
    mut happened: MessageReader<Happened>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    let strength = settings.share(Dial::Rumble);
    let pads = [in_use.pad.filter(|_| in_use.device == Device::Pad), partner.pad];
    for (whose, event) in Happened::read(&mut happened).filter(|_| strength > 0.0) {
        for player in session.sim.players().iter().filter(|player| session.is_person(player.seat)) {
            let felt = pads[player.seat].zip(jolt(event, whose == player.seat, player, &session.sim));
            requests.write_batch(felt.map(|(gamepad, (heavy, light, seconds))| GamepadRumbleRequest::Add {
                gamepad,
                intensity: GamepadRumbleIntensity { strong_motor: heavy * strength, weak_motor: light * strength },
                duration: Duration::from_secs_f32(seconds),
            }));
        }
    }
}
