//! `CoOp` in `rules.json`: what changes when two play. None of it touches a stage that is played alone.

use bevy::math::Vec2;

use crate::content::reader::Fields;
use crate::content::{Ticks, ticks};

/// The tuning of a stage with two players.
#[derive(Debug)]
#[non_exhaustive]
pub struct CoOp {
    /// These five are multipliers.
    pub monster_health: f32,
    pub boss_health: f32,
    pub monster_attack: f32,
    pub monster_rest: f32,
    pub time_gain: f32,
    /// What raising a fallen player takes from the clock, and what it must leave there.
    pub raise_price: Ticks,
    pub raise_spares: Ticks,
    /// For how long the two must stand together, and within how many tiles.
    pub raise_lasts: Ticks,
    pub raise_reach: f32,
    /// A share of the most that she can have.
    pub raised_health: f32,
    pub exit_countdown: Ticks,
    /// How far apart they may be, in tiles across and up.
    pub leash: Vec2,
}

/// For a mod from before there was co-op, whose rules say nothing of it.
impl Default for CoOp {
    fn default() -> Self {
        Self {
            monster_health: 1.4,
            boss_health: 1.7,
            monster_attack: 1.5,
            monster_rest: 0.7,
            time_gain: 1.05,
            raise_price: ticks(5.0),
            raise_spares: ticks(2.0),
            raise_lasts: ticks(1.0),
            raise_reach: 2.0,
            raised_health: 0.4,
            exit_countdown: ticks(2.0),
            leash: Vec2::new(28.0, 15.0),
        }
    }
}

impl CoOp {
    pub(super) fn read(fields: &Fields) -> Self {
        let factor = |key| fields.need(key).number(0.1..=10.0);
        Self {
            monster_health: factor("MonsterHealth"),
            boss_health: factor("BossHealth"),
            monster_attack: factor("MonsterAttack"),
            monster_rest: factor("MonsterRest"),
            time_gain: factor("TimeGain"),
            raise_price: fields.need("RaisePrice").seconds(0.0..=600.0),
            raise_spares: fields.need("RaiseSpares").seconds(1.0..=600.0),
            raise_lasts: fields.need("RaiseSeconds").seconds(0.1..=60.0),
            raise_reach: fields.need("RaiseReach").number(0.5..=10.0),
            raised_health: fields.need("RaisedHealth").share() as f32,
            exit_countdown: fields.need("ExitCountdown").seconds(0.1..=10.0),
            // The widest view is 40 by 22 tiles.
            leash: Vec2::new(
                fields.need("LeashWidth").number(6.0..=34.0),
                fields.need("LeashHeight").number(6.0..=18.0),
            ),
        }
    }
}
