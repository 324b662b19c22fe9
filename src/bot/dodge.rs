//! Choosing among the nine moves that a keyboard allows.

use bevy::math::Vec2;

use super::{BotSkill, Observation};
use crate::content::{Digest, seconds};
use crate::map::{Grid, cell_of};

const HORIZON_SECONDS: f32 = 0.45;
/// The hurt box, and some room for error.
const BERTH: f32 = 0.3;

/// The best direction to walk in, and whether a hit is coming even so.
pub fn safest(seen: &Observation, at: Vec2, wish: Vec2, current: Vec2, walls: &Grid, talent: BotSkill) -> (Vec2, bool) {
    let late = seconds(talent.reaction);
    let noticed = |serial: u32| {
        let mut digest = Digest::default();
        digest.add(serial);
        (digest.0 % 1000) as f32 / 1000.0 < talent.attention
    };
    let moves = Grid::AROUND.map(|step| step.as_vec2().normalize()).into_iter().chain([Vec2::ZERO]);
    let judged = moves.map(|direction| {
        let stride = direction * seen.walk_tiles_per_s * HORIZON_SECONDS;
        let freedom = walls.cast(at, at + stride).map_or(1.0, |(along, _)| (along - 0.12).max(0.0));
        let velocity = stride * freedom / HORIZON_SECONDS;
        let mut danger = 0.0;
        let mut doomed = false;
        let mut weigh = |from: Vec2, motion: Vec2, radius: f32, after: f32| {
            // Where it must be by now, given how late it was seen.
            let gap = from + motion * (late - after) - at;
            let closing = motion - velocity;
            let earliest = (after - late).max(0.0);
            if earliest < HORIZON_SECONDS {
                let when = (-gap.dot(closing) / closing.length_squared().max(1e-3)).clamp(earliest, HORIZON_SECONDS);
                let miss = (gap + closing * when).length() - radius - BERTH;
                danger += (1.0 - miss / 0.35).clamp(0.0, 1.6) * (4.0 - 5.0 * when);
                doomed |= miss < -0.05 && when < 0.2;
            }
        };
        for threat in seen
            .threats
            .iter()
            .filter(|threat| threat.at.distance_squared(at) < 144.0 && threat.serial.is_none_or(noticed))
        {
            weigh(threat.at, threat.velocity, threat.radius, threat.after);
        }
        seen.foes.iter().for_each(|foe| weigh(foe.at, foe.velocity, foe.radius + 0.2, 0.0));
        danger += 2.0 * f32::from(seen.cracks.contains(&cell_of(at + stride * freedom)));
        let progress = direction.dot(wish) - 0.25 * direction.length() - 0.3 * (1.0 - freedom);
        (progress + 0.08 * direction.dot(current) - danger, direction, doomed)
    });
    judged.max_by(|a, b| a.0.total_cmp(&b.0)).map_or((Vec2::ZERO, false), |(_, direction, doomed)| (direction, doomed))
}
