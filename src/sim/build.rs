//! The player's numbers, with every effect of her traits, gear and skills applied.

use crate::content::{Actions, Change, Content, Effect, Moment, Shot, ShotPart, Stat, Stats, TICK_SECONDS};
use crate::profile::Loadout;

#[derive(Clone, Debug)]
pub struct Build {
    pub stats: Stats,
    pub walk_tiles_per_s: f32,
    pub shots_per_s: f32,
    pub shot: Shot,
    pub triggers: Vec<(Moment, f64, Actions)>,
}

impl Build {
    pub fn of(loadout: &Loadout, content: &Content) -> Self {
        let (rules, weapon) = (&content.rules, &content.weapons.all[loadout.weapon]);
        let armour = loadout.armour.iter().flat_map(|&armour| &content.items.armours[armour].effects);
        let mastered =
            loadout.skills.iter().flatten().filter(|known| known.level >= content.skills[known.skill].top_level());
        let masteries = mastered.flat_map(|known| &content.skills[known.skill].mastery);
        let effects: Vec<Effect> =
            rules.player.traits.iter().chain(&weapon.effects).chain(armour).chain(masteries).copied().collect();

        let changed = |base: f32, select: &dyn Fn(&Effect) -> Option<Change>| {
            let (sum, factor) = effects
                .iter()
                .filter_map(select)
                .fold((base, 1.0), |(sum, factor), change| (sum + change.add, factor * change.times));
            (sum * factor).clamp(0.0, 1e6)
        };
        let stat = |wanted, base| {
            changed(base, &|effect| match *effect {
                Effect::Stat(stat, change) if stat == wanted => Some(change),
                _ => None,
            })
        };
        let part = |wanted, base| {
            changed(base, &|effect| match *effect {
                Effect::Shot(part, change) if part == wanted => Some(change),
                _ => None,
            })
        };

        let (base, plain) = (rules.player.stats, weapon.kind.shot);
        let stats = Stats {
            hp: stat(Stat::Hp, base.hp).max(1.0),
            mp: stat(Stat::Mp, base.mp),
            attack: stat(Stat::Attack, base.attack),
            defence: stat(Stat::Defence, base.defence),
            agility: stat(Stat::Agility, base.agility).min(100.0),
        };
        let haste = rules.combat.haste(stats.agility);
        let count = part(ShotPart::Count, plain.count as f32).clamp(1.0, 200.0) as u32;
        let mut build = Self {
            stats,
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
