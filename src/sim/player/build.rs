//! The player's numbers, with every effect in her loadout applied.

use bevy::prelude::{Res, ResMut};

use crate::content::{
    Action, Actions, Content, Effect, Scale, Shot, ShotPart, Stat, Stats, TICK_SECONDS, Ticks, Trigger,
};
use crate::profile::Loadout;
use crate::sim::event::Events;
use crate::sim::{Clock, Event, Player, Players, Score, StageSetup};

/// Of the usual cost of a move, cooldown or pace of the clock, however many upgrades there are.
const LEAST_SHARE: f32 = 0.2;
pub const MOST_GUARDIANS: u32 = 2;
/// Room for what the player masters or puts on during a stage, so that building again allocates nothing.
const SPARE_EFFECTS: usize = 64;

/// The player's final numbers and triggers, worked out again whenever the loadout changes.
#[derive(Clone, Debug)]
pub struct Build {
    pub stats: Stats,
    pub walk_tiles_per_s: f32,
    /// These two are the weapon as it fits its pool.
    pub shots_per_s: f32,
    pub shot: Shot,
    wanted: (Shot, f32),
    /// The share of the weapon's hits that set off triggers.
    pub triggering_share: f32,
    pub critical_chance: f64,
    pub critical_damage: f32,
    pub magnet_radius: f32,
    pub mana_per_s: f32,
    pub can_dash: bool,
    pub can_warp: bool,
    pub refill_per_s: f32,
    pub stroke: Ticks,
    pub draw_cost: f32,
    pub guardians: u32,
    pub revives: u32,
    /// Multiplies the cost of a flap, a dash and a warp.
    pub move_cost: f32,
    pub shares: Shares,
    pub can_flap: bool,
    pub darkness: f32,
    pub elite_chance: f64,
    pub wind_tiles_per_s: f32,
    pub comets: u32,
    /// A bit for each that she has, by its place.
    pub synergies: u128,
    /// Each with how many of its moments have come.
    pub triggers: Vec<(Trigger, u32)>,
    effects: Vec<Effect>,
    /// Where each scale stood when it was built, and whether any of its numbers goes by that one.
    steps: Steps,
    follows: [bool; Scale::NAMES.len()],
}

type Steps = [u32; Scale::NAMES.len()];

/// Multipliers, which are 1 for a fresh character.
#[derive(Clone, Copy, Debug)]
pub struct Shares {
    cooldowns: f32,
    pub gold: f32,
    pub xp: f32,
    pub score: f32,
    pub healing: f32,
    pub skill_power: f32,
    pub summon_power: f32,
    pub gauge: f32,
    pub damage_taken: f32,
    pub clock_rate: f32,
    pub monster_health: f32,
    pub bullet_speed: f32,
    pub prices: f32,
    pub time_gain: f32,
    pub flap_time: f32,
}

impl Build {
    pub fn of(loadout: &Loadout, content: &Content) -> Self {
        let mut build = Self::in_lists(Vec::new(), Vec::new(), Steps::default(), loadout, content);
        build.effects.reserve(SPARE_EFFECTS);
        build.triggers.reserve(SPARE_EFFECTS);
        build
    }

    /// To one monster with no defence that all of it strikes: each bullet, its blast, and again if it returns.
    pub fn damage_of_a_shot(&self, content: &Content) -> f32 {
        let list = |actions: Option<Actions>| actions.into_iter().flat_map(|id| &content.vocabulary.actions[id]);
        let blasts =
            list(self.shot.then).map(|action| if let Action::Area { then, .. } = *action { Some(then) } else { None });
        let extras = list(self.shot.then).chain(blasts.flat_map(list));
        let extra: f32 = extras.map(|action| if let Action::Damage(multiple) = *action { multiple } else { 0.0 }).sum();
        self.stats.attack
            * (self.shot.damage + extra)
            * self.shot.count as f32
            * if self.shot.returns { 2.0 } else { 1.0 }
    }

    pub(in crate::sim) fn renew(&mut self, loadout: &Loadout, content: &Content) {
        self.triggers.clear();
        self.renew_numbers(loadout, content);
    }

    /// The triggers keep their counts.
    fn renew_numbers(&mut self, loadout: &Loadout, content: &Content) {
        *self = Self::in_lists(
            std::mem::take(&mut self.effects),
            std::mem::take(&mut self.triggers),
            self.steps,
            loadout,
            content,
        );
    }

    fn in_lists(
        effects: Vec<Effect>,
        mut triggers: Vec<(Trigger, u32)>,
        steps: Steps,
        loadout: &Loadout,
        content: &Content,
    ) -> Self {
        let (rules, weapon) = (&content.rules, &content.weapons.all[loadout.weapon].kind);
        let mut effects = loadout.effects_in(effects, content);
        let mut follows = [false; Scale::NAMES.len()];
        for effect in effects.iter_mut().filter(|effect| !matches!(effect, Effect::Trigger(_))) {
            effect.scale().into_iter().for_each(|scale| follows[scale as usize] = true);
            *effect = effect.at_steps(steps);
        }
        let stats = Loadout::stats_under(&effects, content);
        let looks = loadout.synergies(content).filter_map(|id| content.level_up.synergies[id].look);
        let plain = Shot { look: looks.last().unwrap_or(weapon.shot.look), ..weapon.shot };
        let stat = |stat: Stat, base| stat.under(&effects, base);
        let share = |own: Stat| stat(own, 1.0).min(100.0);
        let pace = |own: Stat| stat(own, 1.0).clamp(LEAST_SHARE, 5.0);
        let part = |part: ShotPart, base| part.under(&effects, base);
        let haste = rules.combat.haste(stats.agility);
        let count = part(ShotPart::Count, plain.count as f32).clamp(1.0, 200.0) as u32;
        let shot = Shot {
            count,
            // Added shots fan out just enough to be seen, so that they all still strike one monster far away.
            arc: if plain.arc > 0.0 || plain.weave > 0.0 { plain.arc } else { (0.06 * (count - 1) as f32).min(0.11) },
            damage: part(ShotPart::Damage, plain.damage),
            radius: part(ShotPart::Size, plain.radius).clamp(0.05, 2.0),
            speed_tiles_per_s: part(ShotPart::Speed, plain.speed_tiles_per_s).clamp(1.0, 120.0),
            range: part(ShotPart::Range, plain.range).clamp(1.0, 60.0),
            pierce: part(ShotPart::Pierce, plain.pierce as f32) as u32,
            bounces: (part(ShotPart::Bounces, plain.bounces as f32) as u32).min(8),
            homing_radians_per_s: part(ShotPart::Homing, plain.homing_radians_per_s.to_degrees())
                .min(720.0)
                .to_radians(),
            ..plain
        };
        let wanted = (shot, (stat(Stat::FireRate, weapon.shots_per_s) * haste).max(0.2));
        let (shot, shots_per_s) = fit_pool(wanted, rules.caps.bullets);
        let usual_critical = rules.combat.critical_chance(stats.agility) as f32 * 100.0;
        if triggers.is_empty() {
            let trigger =
                |effect: &Effect| if let Effect::Trigger(trigger) = effect { Some((*trigger, 0)) } else { None };
            triggers.extend(effects.iter().filter_map(trigger));
        }
        Self {
            stats,
            shot,
            shots_per_s,
            wanted,
            triggering_share: (rules.combat.triggering_hits_per_s / (weapon.shots_per_s * plain.count as f32)).min(1.0),
            critical_chance: f64::from(stat(Stat::Critical, usual_critical) / 100.0).min(1.0),
            critical_damage: stat(Stat::CriticalDamage, rules.combat.player_critical),
            magnet_radius: stat(Stat::Magnet, rules.loot.magnet_radius).max(rules.loot.reach),
            mana_per_s: stat(Stat::ManaRefill, rules.combat.mana_per_s),
            can_dash: stat(Stat::Dash, 0.0) >= 1.0,
            can_warp: stat(Stat::Warp, 0.0) >= 1.0,
            refill_per_s: stat(Stat::StaminaRefill, rules.flap.refill_per_s * 100.0 / rules.flap.stamina)
                * rules.flap.stamina
                / 100.0,
            stroke: ((rules.sky.stars.stroke as f32 * stat(Stat::DrawTime, 1.0)).round() as Ticks).max(2),
            draw_cost: (rules.sky.stars.cost * stat(Stat::DrawCost, 1.0)).min(rules.flap.stamina),
            move_cost: stat(Stat::MoveCost, 1.0).max(LEAST_SHARE),
            guardians: (stat(Stat::Guardians, 0.0) as u32).min(MOST_GUARDIANS),
            revives: (stat(Stat::Revives, 0.0) as u32).min(9),
            walk_tiles_per_s: (stat(Stat::WalkSpeed, rules.player.walk_tiles_per_s) * haste).min(40.0),
            can_flap: stat(Stat::Grounded, 0.0) < 1.0,
            darkness: stat(Stat::Darkness, 0.0).min(1.0),
            elite_chance: f64::from(stat(Stat::Elites, 0.0) / 100.0).min(1.0),
            wind_tiles_per_s: stat(Stat::Wind, 0.0).min(rules.player.walk_tiles_per_s * 0.8),
            comets: (stat(Stat::Comets, 0.0) as u32).min(12),
            synergies: loadout.synergies(content).fold(0, |bits, id| bits | 1u128.unbounded_shl(id.index())),
            shares: Shares {
                cooldowns: pace(Stat::Cooldowns),
                gold: share(Stat::Gold),
                xp: share(Stat::Xp),
                score: loadout.bonus(content),
                healing: share(Stat::Healing),
                skill_power: share(Stat::SkillPower),
                summon_power: share(Stat::SummonPower),
                gauge: share(Stat::Gauge),
                damage_taken: share(Stat::DamageTaken),
                clock_rate: pace(Stat::ClockRate) * (loadout.gentle_clock as f32 / 100.0),
                monster_health: pace(Stat::MonsterHealth),
                bullet_speed: pace(Stat::BulletSpeed),
                prices: pace(Stat::Prices),
                time_gain: pace(Stat::TimeGain),
                flap_time: pace(Stat::FlapTime),
            },
            triggers,
            effects,
            steps,
            follows,
        }
    }

    pub fn cooldown(&self, usual: Ticks) -> Ticks {
        ((usual as f32 * self.shares.cooldowns).round() as Ticks).max(1)
    }

    /// The shot and the shots a second, while something multiplies the player's rate of fire.
    pub fn hastened(&self, haste: f32, cap: u32) -> (Shot, f32) {
        fit_pool((self.wanted.0, self.wanted.1 * haste), cap)
    }
}

pub fn follow_the_clock(setup: Res<StageSetup>, mut clock: ResMut<Clock>, mut players: Players) {
    for Player { build, loadout, hp, .. } in players.present_mut() {
        let before = std::mem::replace(&mut build.steps, clock.steps());
        if (0..before.len()).any(|scale| build.follows[scale] && before[scale] != build.steps[scale]) {
            build.renew_numbers(loadout, &setup.content);
            *hp = hp.min(build.stats.hp);
        }
    }
    let party = players.party();
    clock.gain_share = party.mean(|player| player.build.shares.time_gain) * party.scaled(setup.rules().co_op.time_gain);
}

pub fn note_synergies(
    setup: Res<StageSetup>,
    mut players: Players,
    mut score: ResMut<Score>,
    mut events: ResMut<Events>,
) {
    for player in players.present_mut() {
        let new = player.build.synergies & !score.tally.synergies;
        if new != 0 {
            score.tally.synergies |= new;
            let came_with = |id| player.entered_with.synergies(&setup.content).any(|own| own == id);
            let made =
                player.loadout.synergies(&setup.content).filter(|&id| new >> id.index() & 1 == 1 && !came_with(id));
            made.for_each(|id| events.say_of(player.seat, Event::MadeSynergy(id)));
        }
    }
}

/// Where the weapon would keep more bullets in the air than its pool holds, it fires fewer, and the rest
/// becomes damage and size. The range is kept.
fn fit_pool((mut shot, rate): (Shot, f32), cap: u32) -> (Shot, f32) {
    if shot.flight.is_ray {
        return (Shot { count: shot.count.min(cap), ..shot }, rate.min(1.0 / TICK_SECONDS));
    }
    let wanted_per_s = shot.count as f32 * rate;
    let flight_seconds = crate::sim::bullets::flight::longest(&shot) / shot.speed_tiles_per_s + 2.0 * TICK_SECONDS;
    let rate = rate.min(1.0 / TICK_SECONDS);
    let volleys_aloft = (flight_seconds * rate).ceil() as u32;
    shot.count = shot.count.min(cap / volleys_aloft).max(1);
    let rate = rate.min(cap as f32 / flight_seconds);
    let excess = wanted_per_s / (shot.count as f32 * rate);
    shot.damage *= excess;
    shot.radius = (shot.radius * excess.sqrt()).min(2.0);
    (shot, rate)
}
