//! The player's settings.

use std::ops::RangeInclusive;

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::Bindings;
use crate::text::Lang;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Lang>,
    /// The code of a pack's language. While no pack has it, the game is in English.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pack_language: Option<String>,
    pub screen_mode: ScreenMode,
    pub music: u32,
    pub effects: u32,
    pub game_speed: u32,
    pub dead_zone: u32,
    pub gentle_clock: u32,
    pub screen_shake: bool,
    pub damage_numbers: bool,
    pub flashing: bool,
    pub vsync: bool,
    /// `None` is on for a software renderer, and off for a GPU.
    pub low_graphics: Option<bool>,
    pub particles: bool,
    pub auto_fire: bool,
    pub double_tap_dash: bool,
    pub on_screen_pad: bool,
    /// A click on the HUD's pad or buttons works them, and does not fire.
    pub mouse_on_hud: bool,
    pub colour_blind: bool,
    /// The safe way to walk is lit on the floor while something is coming.
    pub way_out: bool,
    /// Of the HUD, and of menus as far as they fit, in percent.
    pub interface_scale: u32,
    /// Frames a second, or 0 for no cap.
    pub frame_cap: u32,
    /// The mouse cannot leave the window in a fight.
    pub confine_pointer: bool,
    pub rumble: u32,
    pub bindings: Bindings,
    /// Of the second player's pad.
    #[serde(skip_serializing_if = "Bindings::is_usual")]
    pub partner_bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            pack_language: None,
            screen_mode: ScreenMode::Windowed,
            music: 70,
            effects: 80,
            game_speed: 100,
            dead_zone: 20,
            gentle_clock: 100,
            screen_shake: true,
            damage_numbers: true,
            flashing: true,
            vsync: true,
            low_graphics: None,
            particles: true,
            auto_fire: false,
            double_tap_dash: true,
            on_screen_pad: true,
            mouse_on_hud: false,
            colour_blind: false,
            way_out: true,
            interface_scale: 100,
            frame_cap: 0,
            confine_pointer: true,
            rumble: 70,
            bindings: Bindings::default(),
            partner_bindings: Bindings::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ScreenMode {
    Windowed,
    Fullscreen,
    Borderless,
}

impl ScreenMode {
    pub const ALL: [Self; 3] = [Self::Windowed, Self::Fullscreen, Self::Borderless];
}

/// A setting in percent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Music,
    Effects,
    GameSpeed,
    DeadZone,
    /// The pace of the stage's clock alone.
    GentleClock,
    Rumble,
}

impl Dial {
    pub const STEP: u32 = 5;

    pub fn range(self) -> RangeInclusive<u32> {
        match self {
            Dial::Music | Dial::Effects | Dial::Rumble => 0..=100,
            Dial::GameSpeed => 70..=100,
            Dial::DeadZone => 5..=50,
            Dial::GentleClock => 50..=100,
        }
    }
}

impl Settings {
    /// Those that the menu offers. The file may have any between.
    pub const INTERFACE_SCALES: [u32; 4] = [75, 100, 125, 150];
    pub const FRAME_CAPS: [u32; 7] = [0, 30, 60, 90, 120, 144, 240];

    pub fn bindings_of(&self, seat: usize) -> &Bindings {
        if seat == 0 { &self.bindings } else { &self.partner_bindings }
    }

    pub fn bindings_mut(&mut self, seat: usize) -> &mut Bindings {
        if seat == 0 { &mut self.bindings } else { &mut self.partner_bindings }
    }

    pub fn percent(&self, dial: Dial) -> u32 {
        let stored = match dial {
            Dial::Music => self.music,
            Dial::Effects => self.effects,
            Dial::GameSpeed => self.game_speed,
            Dial::DeadZone => self.dead_zone,
            Dial::GentleClock => self.gentle_clock,
            Dial::Rumble => self.rumble,
        };
        // The file can be edited by hand.
        stored.clamp(*dial.range().start(), *dial.range().end())
    }

    pub fn share(&self, dial: Dial) -> f32 {
        self.percent(dial) as f32 / 100.0
    }

    pub fn turn(&mut self, dial: Dial, percent: u32) {
        *match dial {
            Dial::Music => &mut self.music,
            Dial::Effects => &mut self.effects,
            Dial::GameSpeed => &mut self.game_speed,
            Dial::DeadZone => &mut self.dead_zone,
            Dial::GentleClock => &mut self.gentle_clock,
            Dial::Rumble => &mut self.rumble,
        } = percent.clamp(*dial.range().start(), *dial.range().end());
    }
}
