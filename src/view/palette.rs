//! The palette for red-green colour blindness, to which magenta is a dull grey or a dark blue.
//!
//! Danger turns yellow. What else is gold, flame or green in a fight turns blue, so that yellow means nothing but danger.

use bevy::prelude::*;

use crate::profile::Settings;

type Swap = ([u8; 3], [u8; 3]);

const HOSTILE: [Swap; 2] = [([0xff, 0x2d, 0x95], [0xff, 0xd6, 0x00]), ([0xff, 0x9a, 0xd2], [0xff, 0xfa, 0x96])];
const FRIENDLY: [Swap; 6] = [
    ([0x7d, 0xff, 0xa8], [0xc4, 0xfb, 0xff]),
    ([0xb8, 0x6a, 0x1e], [0x33, 0x50, 0xb0]),
    ([0xf5, 0x7a, 0x2c], [0x3c, 0x90, 0xe6]),
    ([0xec, 0xab, 0x11], [0x3c, 0x90, 0xe6]),
    ([0xff, 0xd8, 0x4a], [0x5f, 0xdc, 0xf2]),
    ([0xff, 0xf6, 0xb0], [0xc4, 0xfb, 0xff]),
];
/// The sheets of what flies or lies among hostile bullets.
const FRIENDLY_SHEETS: [&str; 6] = ["Shots", "Blast", "Muzzles", "Impacts", "Effects", "Pickups"];

/// Which colours the stage is drawn in.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Palette {
    Usual,
    ColourBlind,
}

impl Palette {
    pub(crate) fn of(settings: &Settings) -> Self {
        if settings.colour_blind { Self::ColourBlind } else { Self::Usual }
    }

    /// How a pixel of the sheet with this name is shown.
    pub fn pixel(self, sheet: &str, pixel: [u8; 4]) -> [u8; 4] {
        if self == Self::Usual {
            return pixel;
        }
        let friendly = if FRIENDLY_SHEETS.contains(&sheet) { &FRIENDLY[..] } else { &[] };
        let swap = HOSTILE.iter().chain(friendly).find(|(usual, _)| pixel.starts_with(usual));
        swap.map_or(pixel, |&(_, [red, green, blue])| [red, green, blue, pixel[3]])
    }

    /// Likewise for the colour of a glow, a light, a mark or a spark.
    pub(crate) fn colour(self, colour: Color) -> Color {
        if self == Self::Usual {
            return colour;
        }
        let [red, green, blue, _] = self.pixel(FRIENDLY_SHEETS[0], colour.to_srgba().to_u8_array());
        Color::srgb_u8(red, green, blue).with_alpha(colour.alpha())
    }
}
