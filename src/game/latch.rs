//! Between the devices, which speak by frames, and the rules, which listen by ticks.

use std::collections::VecDeque;
use std::sync::LazyLock;

use bevy::prelude::*;

use crate::sim::{Button, Choice, Command};

/// What the player's devices say. Taps wait here until a tick takes them, so none is lost or doubled.
#[derive(Resource, Default)]
pub struct Latch {
    pub held: Command,
    /// The point that the player aims at, if she aims with the mouse.
    pub aim_at: Option<Vec2>,
    /// While the warp's button is held: how far short of its range the player aims it, in tiles.
    pub warp_short: Option<f32>,
    pub(super) choices: VecDeque<Choice>,
    taps: Command,
    /// The second player's.
    partner: Option<Box<Latch>>,
}

static IDLE: LazyLock<Latch> = LazyLock::new(Latch::default);

impl Latch {
    /// Itself for seat 0, and otherwise the second player's.
    pub fn seat(&self, seat: usize) -> &Self {
        if seat == 0 { self } else { self.partner.as_deref().unwrap_or(&IDLE) }
    }

    pub fn of_seat(&mut self, seat: usize) -> &mut Self {
        if seat == 0 { self } else { self.partner.get_or_insert_default() }
    }

    pub fn tap(&mut self, button: Button) {
        self.taps = self.taps.with(button);
    }

    pub fn warp(&mut self, tiles_short: f32) {
        self.taps = self.taps.warping(tiles_short);
    }

    pub fn choose(&mut self, choice: Choice) {
        self.choices.push_back(choice);
    }

    pub(super) fn is_idle(&self) -> bool {
        let is_still = self.held.walk == [0, 0] && self.held.buttons | self.taps.buttons == 0;
        is_still && self.choices.is_empty() && self.partner.as_deref().is_none_or(Self::is_idle)
    }

    pub(super) fn take(&mut self, from: Vec2) -> Command {
        if let Some(choice) = self.choices.pop_front() {
            return Command { choice: Some(choice), ..default() };
        }
        let held = self.aim_at.map_or(self.held, |point| self.held.aiming(point - from));
        Command { buttons: held.buttons | std::mem::take(&mut self.taps).buttons, ..held }
    }
}
