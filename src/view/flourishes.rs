//! Short sprite animations that the rules know nothing of: flashes, puffs, corpses, shock waves and lightning.

use bevy::math::FloatPow;
use bevy::prelude::*;

use super::actors::Poses;
use super::art::Art;
use super::canvas::Canvas;
use super::{ease_out, hue, scatter, z};
use crate::content::Look;
use crate::game::StageChanged;

const MOST: usize = 160;
/// A strong build sets off many blasts on one spot. Drawn on each other they hide its target, so only the first is.
const TWIN_SECONDS: f32 = 0.15;
const CORPSE_SECONDS: f32 = 3.6;

/// What a flourish shows.
pub enum Kind {
    Play {
        look: Look,
        towards: Vec2,
        scale: f32,
    },
    /// Like `Play`, but beneath whoever stands there, and duller: the player's own blasts.
    Blast {
        look: Look,
        scale: f32,
    },
    /// On the floor, and in its light.
    Flat {
        look: Look,
    },
    /// Slides, lies, then fades.
    Corpse {
        look: Look,
        slide: Vec2,
        scale: Vec2,
    },
    Wave {
        radius: f32,
        colour: Color,
    },
    Light {
        radius: f32,
        colour: Color,
    },
    Bolt {
        to: Vec2,
    },
    Ray {
        to: Vec2,
        width: f32,
        colour: Color,
    },
}

impl Kind {
    /// The pixels within which this would only repeat `other`.
    fn overlap_with(&self, other: &Self) -> Option<f32> {
        match (self, other) {
            (Kind::Blast { look, scale }, Kind::Blast { look: same, scale: as_large }) => {
                (look == same && scale <= as_large).then_some(16.0 * scale)
            }
            (Kind::Wave { radius, .. }, Kind::Wave { radius: as_large, .. })
            | (Kind::Light { radius, .. }, Kind::Light { radius: as_large, .. }) => {
                (*radius <= as_large * 1.25 && *as_large <= radius * 2.0).then_some(radius * 0.6)
            }
            _ => None,
        }
    }
}

/// The short, purely visual animations that are playing.
#[derive(Resource, Default)]
pub struct Flourishes {
    /// Each with its place and its age in seconds, which is negative while it waits to begin.
    playing: Vec<(Kind, Vec2, f32)>,
}

impl Flourishes {
    pub fn add(&mut self, at: Vec2, kind: Kind) {
        self.add_later(0.0, at, kind);
    }

    pub fn add_later(&mut self, seconds: f32, at: Vec2, kind: Kind) {
        let is_twin = |(other, place, age): &(Kind, Vec2, f32)| {
            kind.overlap_with(other).is_some_and(|pixels| place.distance(at) < pixels)
                && (age + seconds).abs() < TWIN_SECONDS
        };
        if self.playing.len() < MOST && !self.playing.iter().any(is_twin) {
            self.playing.push((kind, at, -seconds));
        }
    }
}

pub fn forget(mut changed: MessageReader<StageChanged>, mut flourishes: ResMut<Flourishes>, mut poses: ResMut<Poses>) {
    if changed.read().count() > 0 {
        flourishes.playing.clear();
        *poses = Poses::default();
    }
}

pub fn paint(
    time: Res<Time>,
    settings: Res<crate::profile::Settings>,
    art: Res<Art>,
    mut flourishes: ResMut<Flourishes>,
    mut canvas: ResMut<Canvas>,
) {
    if !settings.flashing {
        flourishes.playing.retain(|(kind, ..)| !matches!(kind, Kind::Light { .. }));
    }
    flourishes.playing.retain_mut(|(kind, at, age)| {
        let seconds = if *age < 0.0 { f32::INFINITY } else { paint_one(kind, *at, *age, &art, &mut canvas) };
        *age += time.delta_secs();
        *age < seconds
    });
}

/// Returns how long it lasts.
fn paint_one(kind: &Kind, at: Vec2, age: f32, art: &Art, canvas: &mut Canvas) -> f32 {
    match *kind {
        Kind::Play { look, towards, scale } => {
            canvas.stamp(art.frame(look, age), at, z::EFFECT).point(towards).scale(Vec2::splat(scale));
            art.seconds(look)
        }
        Kind::Blast { look, scale } => {
            canvas.stamp(art.frame(look, age), at, z::FRIENDLY).scale(Vec2::splat(scale)).fade(0.6);
            art.seconds(look)
        }
        Kind::Flat { look } => {
            canvas.stamp(art.frame(look, age), at, z::GROWTH);
            art.seconds(look)
        }
        Kind::Corpse { look, slide, scale } => {
            // Dull from the first, so that it is never taken for a living foe.
            let dimming = 0.5 - 0.2 * (age - art.seconds(look)).clamp(0.0, 0.5);
            let corpse = canvas.stamp(art.frame(look, age), at + slide * ease_out(age / 0.35), z::SHADOW + 1.0);
            corpse.scale(scale).tint(Color::srgb(dimming, dimming, dimming)).fade(CORPSE_SECONDS - age);
            CORPSE_SECONDS
        }
        Kind::Wave { radius, colour } => {
            let progress = age / 0.45;
            canvas
                .stamp(art.ring(2.0 * radius), at, z::FRIENDLY)
                .size(Vec2::splat(2.0 * radius * ease_out(progress)))
                .tint(colour)
                .fade((1.0 - progress).squared());
            0.45
        }
        Kind::Light { radius, colour } => {
            canvas.light(at, radius, colour, 1.6 * (1.0 - age / 0.22));
            0.22
        }
        Kind::Ray { to, width, colour } => {
            let left = 1.0 - age / 0.14;
            canvas.line(art, at, to, (width * left).max(1.0), z::FRIENDLY).tint(colour).fade(0.75 * left);
            canvas.line(art, at, to, (width * left / 3.0).max(1.0), z::FRIENDLY + 1.0).fade(left);
            (1..=4).for_each(|step| canvas.light(at.lerp(to, step as f32 / 4.0), 56.0, colour, 0.5 * left));
            0.14
        }
        Kind::Bolt { to } => {
            let joints = (at.distance(to) / 9.0) as u32 + 2;
            let side = (to - at).normalize_or_zero().perp();
            let shape = (age * 24.0) as u32 * 31 + at.x as u32;
            let joint = |index: u32| {
                let jag = if index == 0 || index == joints { 0.0 } else { scatter(shape + index) * 12.0 - 6.0 };
                at.lerp(to, index as f32 / joints as f32) + side * jag
            };
            for index in 0..joints {
                canvas
                    .line(art, joint(index), joint(index + 1), 2.0, z::FRIENDLY)
                    .tint(hue::GOLD)
                    .fade(1.0 - age * 3.0);
                canvas.line(art, joint(index), joint(index + 1), 1.0, z::FRIENDLY + 1.0);
            }
            canvas.light(to, 56.0, hue::GOLD, 1.0);
            0.24
        }
    }
}
