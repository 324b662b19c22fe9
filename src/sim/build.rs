//! The player's numbers, with every effect of her traits, gear and skills applied.

use crate::content::{Actions, Content, Effect, Moment, Shot, ShotPart, Stat, Stats, TICK_SECONDS, Ticks};
use crate::profile::Loadout;

/// Of the usual cost of a move and of the usual cooldowns, however many upgrades there are.
const LEAST_SHARE: f32 = 0.2;
const MOST_GUARDIANS: u32 = 2;

#[derive(Clone, Debug)]
pub struct Build {
    pub stats: Stats,
    pub walk_tiles_per_s: f32,
    pub shots_per_s: f32,
    pub shot: Shot,
    pub can_dash: bool,
    pub can_warp: bool,
    pub refill_per_s: f32,
    pub stroke: Ticks,
    pub draw_cost: f32,
    /// Multiplies the cost of a flap, a dash and a warp.
    pub move_cost: f32,
    cooldowns: f32,
    pub guardians: u32,
    pub triggers: Vec<(Moment, f64, Actions)>,
}

impl Build {
    pub fn of(loadout: &Loadout, content: &Content) -> Self {
        let (rules, weapon) = (&content.rules, &content.weapons.all[loadout.weapon]);
        let (effects, stats, plain) = (loadout.effects(content), loadout.stats(content), weapon.kind.shot);
        let stat = |stat: Stat, base| stat.under(&effects, base);
        let part = |part: ShotPart, base| part.under(&effects, base);
        let haste = rules.combat.haste(stats.agility);
        let count = part(ShotPart::Count, plain.count as f32).clamp(1.0, 200.0) as u32;
        let mut build = Self {
            stats,
            can_dash: stat(Stat::Dash, 0.0) >= 1.0,
            can_warp: stat(Stat::Warp, 0.0) >= 1.0,
            refill_per_s: stat(Stat::StaminaRefill, rules.flap.refill_per_s * 100.0 / rules.flap.stamina)
                * rules.flap.stamina
                / 100.0,
            stroke: ((rules.sky.stars.stroke as f32 * stat(Stat::DrawTime, 1.0)).round() as Ticks).max(2),
            draw_cost: (rules.sky.stars.cost * stat(Stat::DrawCost, 1.0)).min(rules.flap.stamina),
            move_cost: stat(Stat::MoveCost, 1.0).max(LEAST_SHARE),
            cooldowns: stat(Stat::Cooldowns, 1.0).max(LEAST_SHARE),
            guardians: (stat(Stat::Guardians, 0.0) as u32).min(MOST_GUARDIANS),
            walk_tiles_per_s: (stat(Stat::WalkSpeed, rules.player.walk_tiles_per_s) * haste).min(40.0),
            shots_per_s: (stat(Stat::FireRate, weapon.kind.shots_per_s) * haste).max(0.2),
            shot: Shot {
                count,
                // Added shots fan out a little, so that each can be seen.
                arc: plain.arc.max(0.08 * (count - 1) as f32).min(plain.arc.max(0.8)),
                damage: part(ShotPart::Damage, plain.damage),
                radius: part(ShotPart::Size, plain.radius).clamp(0.05, 2.0),
                speed_tiles_per_s: part(ShotPart::Speed, plain.speed_tiles_per_s).clamp(1.0, 120.0),
                range: part(ShotPart::Range, plain.range).clamp(1.0, 60.0),
                pierce: part(ShotPart::Pierce, plain.pierce as f32) as u32,
                ..plain
            },
            triggers: (effects.iter())
                .filter_map(|effect| {
                    if let Effect::Trigger { on, chance, actions } = *effect {
                        Some((on, chance, actions))
                    } else {
                        None
                    }
                })
                .collect(),
        };
        build.fit_pool(rules.caps.bullets);
        build
    }

    pub fn cooldown(&self, usual: Ticks) -> Ticks {
        ((usual as f32 * self.cooldowns).round() as Ticks).max(1)
    }

    /// Where the weapon would keep more bullets in the air than its pool holds, it fires fewer, and the rest
    /// becomes damage and size. The range is kept, and the trigger never finds the pool full.
    fn fit_pool(&mut self, cap: u32) {
        let shot = &mut self.shot;
        let wanted_per_s = shot.count as f32 * self.shots_per_s;
        let flight_seconds = super::bullets::longest_flight(shot) / shot.speed_tiles_per_s + 2.0 * TICK_SECONDS;
        self.shots_per_s = self.shots_per_s.min(1.0 / TICK_SECONDS);
        let volleys_aloft = (flight_seconds * self.shots_per_s).ceil() as u32;
        shot.count = shot.count.min(cap / volleys_aloft).max(1);
        self.shots_per_s = self.shots_per_s.min(cap as f32 / flight_seconds);
        let excess = wanted_per_s / (shot.count as f32 * self.shots_per_s);
        shot.damage *= excess;
        shot.radius = (shot.radius * excess.sqrt()).min(2.0);
    }
}
