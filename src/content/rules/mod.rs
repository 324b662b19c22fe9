//! `rules.json`: the caps and the tuning. The file's comments say what each value does.

pub(super) mod co_op;
pub(super) mod encounters;
pub(super) mod routes;
pub(super) mod sky;
pub(super) mod time;

use std::ops::RangeInclusive;

use super::reader::Fields;
use super::{
    Bargains, CoOp, Effect, Elites, Grains, Hourglass, Look, Routes, Sky, Stall, Stats, Table, Ticks, Tuning, Twist,
    Vocabulary, Vow, seconds,
};

/// The tuning that all stages share, with a field for each section of `rules.json`.
#[derive(Debug)]
pub struct Rules {
    pub caps: Caps,
    pub player: Player,
    pub flap: Flap,
    pub combat: Combat,
    pub monsters: Monsters,
    pub clock: Clock,
    pub loot: Loot,
    pub score: Score,
    pub yin_yang: YinYang,
    pub sky: Sky,
    pub vows: Table<Vow>,
    pub dungeons: Table<Dungeon>,
    pub hourglass: Option<Hourglass>,
    pub bargains: Option<Bargains>,
    pub grains: Option<Grains>,
    /// By [`ThingKind`](super::ThingKind).
    pub things: Vec<Tuning>,
    pub routes: Routes,
    pub twists: Table<Twist>,
    pub elites: Elites,
    pub stalls: Table<Stall>,
    pub co_op: CoOp,
}

/// The tuning of the gauge that kills tip, and of the surge at each of its ends.
#[derive(Debug)]
pub struct YinYang {
    /// How far from the middle to an end each kill moves the gauge.
    pub weapon_kill: f32,
    pub skill_kill: f32,
    pub lasts: Ticks,
    pub yang_fire_rate: f32,
    pub yin_pace: f32,
}

/// A difficulty: what it multiplies, and what the gate says of it.
#[derive(Debug)]
pub struct Dungeon {
    pub health: f32,
    pub attack: f32,
    pub rest: f32,
    pub score: f32,
    pub defence: f32,
    pub reward: u32,
    pub icon: Look,
}

/// The sizes of the pools, and the limit on a chain of triggers.
#[derive(Debug)]
pub struct Caps {
    pub monsters: u32,
    pub bullets: u32,
    pub skill_bullets: Option<u32>,
    pub boss_emitters: u32,
    pub pickups: u32,
    pub trigger_depth: u32,
}

/// The player's base numbers, before any effect. The state in a stage is `sim::Player`.
#[derive(Debug)]
pub struct Player {
    pub stats: Stats,
    pub walk_tiles_per_s: f32,
    pub speed_up: Ticks,
    pub radius: f32,
    pub hurt_radius: f32,
    pub near_miss_radius: f32,
    pub invulnerable: Ticks,
    pub input_buffer: Ticks,
    pub potion_cooldown: Ticks,
    pub most_potions: u32,
    pub least_starting_health: f64,
    /// The share of the player's health that she rises with.
    pub revived_health: f32,
    pub traits: Vec<Effect>,
    /// Applied once for each level after the first.
    pub per_level: Vec<Effect>,
    pub per_stage_cleared: Vec<Effect>,
}

/// The tuning of the flap, a short flight in which nothing hits the player, and of the stamina that it costs.
#[derive(Debug)]
pub struct Flap {
    pub lasts: Ticks,
    pub speed_factor: f32,
    pub stamina: f32,
    pub cost: f32,
    pub air_cost: f32,
    pub refill_per_s: f32,
    pub refill_delay: Ticks,
}

/// The constants that turn stats into damage, haste and critical hits.
#[derive(Debug)]
pub struct Combat {
    pub defence_weight: f32,
    pub usual_agility: f32,
    pub haste_per_agility: f32,
    pub critical_per_agility: f32,
    pub player_critical: f32,
    pub monster_critical: f32,
    pub mana_per_s: f32,
    pub touch_damage: f32,
    pub burn_pulse: Ticks,
    pub slowed_pace: f32,
    /// What a trigger's `Far` means, in tiles.
    pub far: f32,
    /// The weapon sets off `Hit` triggers at most about so often, however many shots it fires.
    pub triggering_hits_per_s: f32,
}

/// The tuning that all monsters share: spawning, sight, and the boss's entrance.
#[derive(Debug)]
pub struct Monsters {
    pub regen: Ticks,
    pub warning: Ticks,
    pub nearest_spawn: u32,
    pub furthest_return: u32,
    pub sight: f32,
    pub aim_locks_at: f64,
    pub boss_entrance: Ticks,
    pub boss_roar: Ticks,
    pub boss_rest_factor: f32,
    /// If set, a monster that has returned gives this share of the usual time, and no XP, gold or score.
    pub returned_time: Option<f32>,
}

/// The tuning of a stage's countdown, and the limits on time gained.
#[derive(Debug)]
pub struct Clock {
    pub usual: Ticks,
    pub starts_after: Ticks,
    pub most_extra: Ticks,
    pub gains_shrink: Ticks,
    pub gains_end: Ticks,
    /// Multiplies what is gained with under 5 seconds left.
    pub last_seconds_gain: f32,
    /// What a kill gives, for each step that the combo's multiplier has risen.
    pub combo_seconds: f32,
}

/// The tuning of drops, chests and picking up.
#[derive(Debug)]
pub struct Loot {
    pub usual_pieces: u32,
    pub piece_curve: f32,
    pub coins: RangeInclusive<u32>,
    pub time_every_kills: u32,
    pub magnet_radius: f32,
    pub reach: f32,
    pub chest_skill: f64,
    pub chest_piece: f64,
    pub chest_coins: RangeInclusive<u32>,
}

/// The tuning of points and the combo.
#[derive(Debug)]
pub struct Score {
    pub combo_lasts: Ticks,
    pub kills_per_step: u32,
    pub top_multiplier: u32,
    pub piece: u32,
    pub near_miss: u32,
    pub per_second_left: u32,
    pub gold_per_second_left: f32,
    pub xp_per_second_left: f32,
}

impl Rules {
    pub(super) fn read(fields: &Fields, vocabulary: &mut Vocabulary) -> Self {
        let stalls = Stall::read_all(fields.get("Stalls"), vocabulary);
        Self {
            caps: fields.need("Caps").object(|fields| Caps {
                monsters: fields.need("Monsters").whole(2..=1000),
                bullets: fields.need("BulletsPerPool").whole(4..=200),
                skill_bullets: fields.get("SkillBullets").map(|node| node.whole(4..=50_000)),
                boss_emitters: fields.need("BossEmitters").whole(1..=6),
                pickups: fields.need("Pickups").whole(24..=1000),
                trigger_depth: fields.need("TriggerDepth").whole(1..=4),
            }),
            player: fields.need("Player").object(|fields| Player {
                stats: Stats::read(fields.need("Params")),
                walk_tiles_per_s: fields.need("WalkSpeed").number(1.0..=20.0),
                speed_up: fields.need("SpeedUp").seconds(0.01..=1.0),
                radius: fields.need("Size").number(0.25..=0.45),
                hurt_radius: fields.need("HurtSize").number(0.05..=0.5),
                near_miss_radius: fields.need("NearMissSize").number(0.1..=2.0),
                invulnerable: fields.need("Invulnerable").seconds(0.1..=5.0),
                input_buffer: fields.need("InputBuffer").seconds(0.02..=0.5),
                potion_cooldown: fields.need("PotionCooldown").seconds(0.0..=60.0),
                most_potions: fields.need("MostPotions").whole(1..=99),
                least_starting_health: fields.need("LeastStartingHealth").share(),
                revived_health: fields.need("RevivedHealth").share() as f32,
                traits: vocabulary.effects(fields.list("Traits")),
                per_stage_cleared: vocabulary.effects(fields.list("PerStageCleared")),
                per_level: vocabulary.effects(fields.list("PerLevel")),
            }),
            flap: fields.need("Flap").object(|fields| Flap {
                lasts: fields.need("Seconds").seconds(0.1..=2.0),
                speed_factor: fields.need("SpeedFactor").number(0.5..=3.0),
                stamina: fields.need("Stamina").number(1.0..=1000.0),
                cost: fields.need("Cost").number(1.0..=1000.0),
                air_cost: fields.need("AirCost").number(1.0..=1000.0),
                refill_per_s: fields.need("Refill").number(0.0..=1000.0),
                refill_delay: fields.need("RefillDelay").seconds(0.0..=10.0),
            }),
            combat: fields.need("Combat").object(|fields| Combat {
                defence_weight: fields.need("DefenceWeight").number(0.0..=100.0),
                usual_agility: fields.need("UsualAgility").number(0.0..=20.0),
                haste_per_agility: fields.need("HastePerAgility").number(0.0..=0.04),
                critical_per_agility: fields.need("CriticalPerAgility").number(0.0..=0.1),
                player_critical: fields.need("PlayerCritical").number(1.0..=10.0),
                monster_critical: fields.need("MonsterCritical").number(1.0..=10.0),
                mana_per_s: fields.need("ManaPerSecond").number(0.0..=100.0),
                touch_damage: fields.need("TouchDamage").number(0.0..=100.0),
                burn_pulse: fields.need("BurnPulse").seconds(0.1..=5.0),
                far: fields.need("Far").number(1.0..=30.0),
                triggering_hits_per_s: fields.need("TriggeringHits").number(1.0..=100.0),
                slowed_pace: fields.need("SlowedPace").number(0.1..=1.0),
            }),
            monsters: fields.need("Monsters").object(|fields| Monsters {
                regen: fields.need("RegenTime").seconds(0.0..=3600.0),
                warning: fields.need("Warning").seconds(0.1..=5.0),
                nearest_spawn: fields.need("NearestSpawn").whole(3..=30),
                furthest_return: fields.need("FurthestReturn").whole(3..=100),
                sight: fields.need("Sight").number(1.0..=400.0),
                aim_locks_at: fields.need("AimLocksAt").share(),
                boss_entrance: fields.need("BossEntrance").seconds(0.5..=10.0),
                boss_roar: fields.need("BossRoar").seconds(0.1..=10.0),
                boss_rest_factor: fields.need("RestFactorDuringBoss").number(0.5..=10.0),
                returned_time: fields.get("ReturnedTime").map(|node| node.share() as f32),
            }),
            clock: fields.need("Clock").object(|fields| Clock {
                usual: fields.need("Usual").seconds(1.0..=600.0),
                starts_after: fields.need("StartsAfter").seconds(0.0..=30.0),
                most_extra: fields.need("MostExtra").seconds(0.0..=600.0),
                gains_shrink: fields.need("GainsShrinkAfter").seconds(0.0..=3600.0),
                gains_end: fields.need("GainsEndAt").seconds(0.0..=3600.0),
                last_seconds_gain: fields.number_or("LastSecondsGain", 1.0..=5.0, 1.0),
                combo_seconds: fields.number_or("ComboTime", 0.0..=5.0, 0.0),
            }),
            loot: fields.need("Loot").object(|fields| Loot {
                usual_pieces: fields.need("UsualPieces").whole(1..=9),
                piece_curve: fields.need("PieceCurve").number(0.5..=5.0),
                coins: fields.need("Coins").span(|node| node.whole(1..=20)),
                time_every_kills: fields.need("TimeAtLeastEvery").whole(1..=100),
                magnet_radius: fields.need("Magnet").number(0.0..=30.0),
                reach: fields.need("Reach").number(0.3..=3.0),
                chest_skill: fields.need("ChestSkill").share(),
                chest_piece: fields.need("ChestPiece").share(),
                chest_coins: fields.need("ChestCoins").span(|node| node.whole(1..=20)),
            }),
            score: fields.need("Score").object(|fields| Score {
                combo_lasts: fields.need("ComboSeconds").seconds(0.5..=60.0),
                kills_per_step: fields.need("KillsPerStep").whole(1..=100),
                top_multiplier: fields.need("TopMultiplier").whole(1..=20),
                piece: fields.need("Piece").whole(0..=100_000),
                near_miss: fields.need("NearMiss").whole(0..=100_000),
                per_second_left: fields.need("SecondLeft").whole(0..=10_000),
                gold_per_second_left: fields.number_or("SecondLeftGold", 0.0..=1000.0, 0.0),
                xp_per_second_left: fields.number_or("SecondLeftXP", 0.0..=1000.0, 0.0),
            }),
            yin_yang: fields.need("YinYang").object(|fields| YinYang {
                weapon_kill: fields.need("WeaponKill").share() as f32,
                skill_kill: fields.need("SkillKill").share() as f32,
                lasts: fields.need("Seconds").seconds(0.5..=60.0),
                yang_fire_rate: fields.need("YangFireRate").number(1.0..=3.0),
                yin_pace: fields.need("YinPace").number(0.2..=1.0),
            }),
            hourglass: fields.get("Hourglass").map(|node| node.object(Hourglass::read)),
            bargains: fields.get("Bargains").map(|node| node.object(Bargains::read)),
            grains: fields.get("Grains").map(|node| node.object(Grains::read)),
            co_op: fields.get("CoOp").map(|node| node.object(CoOp::read)).unwrap_or_default(),
            things: Tuning::read_all(fields.get("Things"), vocabulary),
            routes: Routes::read(fields.get("Routes"), &stalls, vocabulary),
            twists: Twist::read_all(fields.get("Twists"), vocabulary),
            elites: Elites::read(fields.get("Elites"), vocabulary),
            stalls,
            sky: fields.need("Sky").object(|sky| Sky::read(sky, fields.node)),
            vows: Table::read("vow", fields.need("Vows"), |fields| Vow {
                retries: fields.get("Retries").map(|node| node.whole(0..=99)),
                bonus: fields.need("Bonus").number(0.1..=10.0),
            }),
            dungeons: Table::read("dungeon", fields.need("Dungeons"), |fields| {
                let [health, attack, rest, score] =
                    ["Health", "Attack", "Rest", "Score"].map(|key| fields.need(key).number(0.1..=10.0));
                Dungeon {
                    health,
                    attack,
                    rest,
                    score,
                    defence: fields.need("Defence").number(0.0..=1000.0),
                    reward: fields.need("Reward").whole(0..=1_000_000),
                    icon: vocabulary.look(fields.need("Icon")),
                }
            }),
        }
    }
}

impl Rules {
    /// How many cells of void the player can cross by flapping alone, with a little to spare.
    pub fn widest_gap(&self) -> u32 {
        let flaps = if self.flap.stamina < self.flap.cost {
            0.0
        } else {
            1.0 + ((self.flap.stamina - self.flap.cost) / self.flap.air_cost).floor()
        };
        ((flaps * seconds(self.flap.lasts) * self.player.walk_tiles_per_s * self.flap.speed_factor * 0.85) as u32)
            .min(40)
    }
}

impl Combat {
    /// What a blow of this strength takes from someone with this defence.
    pub fn damage(&self, strength: f32, defence: f32) -> f32 {
        (strength * 100.0 / (100.0 + self.defence_weight * defence)).round().max(1.0)
    }

    /// What agility multiplies speed and rate of fire by.
    pub fn haste(&self, agility: f32) -> f32 {
        1.0 + (agility - self.usual_agility) * self.haste_per_agility
    }

    pub fn critical_chance(&self, agility: f32) -> f64 {
        f64::from(agility * self.critical_per_agility).clamp(0.0, 1.0)
    }
}

impl Monsters {
    /// How much of its entrance is left when the boss touches down. It roars for that long.
    pub fn boss_lands(&self) -> Ticks {
        self.boss_entrance * 3 / 5
    }
}
