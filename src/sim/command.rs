//! All that a player, a bot or a replay can say in one tick.

use std::f32::consts::TAU;

use bevy::prelude::{Resource, Vec2};
use serde::{Deserialize, Serialize};

/// One tick's input, in whole numbers so that a recording repeats it exactly.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Command {
    /// Each axis from -127 to 127.
    pub walk: [i8; 2],
    /// In 65,536ths of a turn, anticlockwise from the right.
    pub aim: u16,
    /// A bit for each [`Button`]. Bits 10 to 15 say how far short of its range a warp is.
    pub buttons: u32,
    pub choice: Option<Choice>,
}

/// `Fire` is held. The others are taps, set for one tick only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Fire,
    Flap,
    Skill1,
    Skill2,
    Skill3,
    HealthPotion,
    ManaPotion,
    Interact,
    Dash,
    Warp,
    Summon = 16,
    Soul,
    Swap,
    /// A second player leaves the game.
    Leave,
}

impl Button {
    pub const SKILLS: [Button; 3] = [Button::Skill1, Button::Skill2, Button::Skill3];
    pub const POTIONS: [Button; 2] = [Button::HealthPotion, Button::ManaPotion];
}

/// What is chosen in a menu during a stage. The stage stands still for that tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    /// The answers to a skill that is offered while all slots are full.
    Replace(u8),
    Decline,
    /// A weapon, an armour or none, and a scroll's skill: each by its place in its data file.
    Wield(u16),
    Wear(Option<u16>),
    Read(u16),
}

impl Command {
    pub fn walking(mut self, direction: Vec2) -> Self {
        let scaled = (direction.clamp_length_max(1.0) * 127.0).round();
        self.walk = [scaled.x as i8, scaled.y as i8];
        self
    }

    pub fn aiming(mut self, direction: Vec2) -> Self {
        self.aim = (direction.to_angle() / TAU * 65_536.0).round() as i32 as u16;
        self
    }

    pub fn with(mut self, button: Button) -> Self {
        self.buttons |= 1 << button as u32;
        self
    }

    /// In quarter tiles, so that it fits beside the buttons.
    pub fn warping(mut self, tiles_short: f32) -> Self {
        self.buttons |= ((tiles_short * 4.0).round() as u32).min(63) << 10;
        self.with(Button::Warp)
    }

    pub fn warp_tiles_short(self) -> f32 {
        (self.buttons >> 10 & 63) as f32 / 4.0
    }

    /// All that a ghost can do.
    pub(super) fn for_a_ghost(self) -> Self {
        Self { buttons: self.buttons & Self::default().with(Button::Leave).buttons, ..self }
    }

    pub fn has(self, button: Button) -> bool {
        self.buttons & (1 << button as u32) != 0
    }

    pub fn walk_direction(self) -> Vec2 {
        (Vec2::from(self.walk.map(f32::from)) / 127.0).clamp_length_max(1.0)
    }

    pub fn aim_direction(self) -> Vec2 {
        Vec2::from_angle(f32::from(self.aim) / 65_536.0 * TAU)
    }
}
