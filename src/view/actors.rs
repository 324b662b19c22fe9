//! The monsters: which animation each shows, and its squash, flash and shadow. And what they share with the player.

use bevy::math::FloatPow;
use bevy::prelude::*;

use super::art::{Art, Tint};
use super::canvas::Canvas;
use super::particles::{Burst, Particles};
use super::{TILE, hue, wave, z};
use crate::content::{Comes, Entry, Id, Sheet, seconds};
use crate::game::Session;
use crate::profile::Settings;
use crate::sim::{Life, MOST_PLAYERS, Monster, StageSetup};

pub const FLASH_SECONDS: f32 = 0.06;

/// When things last happened, in seconds of virtual time.
#[derive(Resource, Default)]
pub struct Poses {
    /// By monster slot.
    struck: Vec<Option<f32>>,
    pub players: [PlayerPose; MOST_PLAYERS],
}

/// Likewise, of one player.
#[derive(Default)]
pub struct PlayerPose {
    pub fired: Option<f32>,
    pub cast: Option<f32>,
    pub hurt: Option<f32>,
    /// The way from the player to what hurt her.
    pub hurt_from: Option<Vec2>,
    pub landed: Option<f32>,
    /// The player's height above the floor, smoothed so that a second flap lifts her from where she is.
    pub height: f32,
    /// When something hostile was last near her.
    pub beset: Option<f32>,
}

impl Poses {
    pub fn since_struck(&self, slot: usize, now: f32) -> f32 {
        since(self.struck.get(slot).copied().flatten(), now)
    }

    pub fn strike(&mut self, slot: usize, now: f32) {
        self.struck.resize(self.struck.len().max(slot + 1), None);
        self.struck[slot] = Some(now);
    }
}

pub fn since(moment: Option<f32>, now: f32) -> f32 {
    moment.map_or(f32::INFINITY, |then| now - then)
}

/// The player is drawn fainter with each retry, down to a floor.
pub fn presence(retries: u32) -> f32 {
    (1.0 - 0.07 * retries as f32).max(0.6)
}

/// Wider and shorter by `amount`, keeping its bulk.
pub fn squashed(amount: f32) -> Vec2 {
    Vec2::new(1.0 + amount, 1.0 - amount)
}

/// How a creature's frames sit on its place in the rules, which is the middle of its body.
pub struct Figure {
    height: f32,
    pub zoom: f32,
}

impl Figure {
    pub fn new(art: &Art, sheet: Id<Sheet>, zoom: f32) -> Self {
        Self { height: art.data(sheet).frame.y as f32 * zoom, zoom }
    }

    /// Drawn to suit its size in the rules: a small sprite made a boss is enlarged, and a huge one shrunk.
    pub fn of(art: &Art, entry: &Entry) -> Self {
        let fit = entry.radius * 52.0 / art.data(entry.sheet).frame.max_element() as f32;
        Self::new(art, entry.sheet, if fit < 0.6 { fit } else { fit.floor().max(1.0) })
    }

    pub fn feet(&self, at: Vec2) -> Vec2 {
        at - Vec2::Y * (self.height * 0.36).round()
    }

    /// The middle of the frame, when it is stretched to `tall` times its height.
    pub fn middle(&self, at: Vec2, tall: f32) -> Vec2 {
        self.feet(at) + Vec2::Y * (self.height / 2.0 - 2.0) * tall
    }

    pub fn facing(&self, direction: Vec2) -> Vec2 {
        Vec2::new(if direction.x < 0.0 { -1.0 } else { 1.0 }, 1.0) * self.zoom
    }
}

pub fn paint_monsters(
    settings: Res<Settings>,
    time: Res<Time>,
    session: If<Res<Session>>,
    art: Res<Art>,
    poses: Res<Poses>,
    mut canvas: ResMut<Canvas>,
    mut particles: ResMut<Particles>,
) {
    let setup = session.sim.setup();
    let now = time.elapsed_secs();
    for (slot, monster) in session.sim.all::<Monster>().enumerate().filter(|_| session.range.is_none()) {
        let entry = setup.entry(monster);
        let at = session.place(&monster.body) * TILE;
        let figure = Figure::new(&art, entry.sheet, Figure::of(&art, entry).zoom * monster.body.radius / entry.radius);
        let width = monster.body.radius * TILE * 2.2;
        let feet = figure.feet(at);
        let height = match monster.life {
            Life::Alive => leap_height(monster, setup),
            // The boss drops from above the screen early in its entrance.
            Life::Arriving { left } if monster.is_boss() => {
                let falling = seconds(left.saturating_sub(setup.rules().monsters.boss_lands())) / 0.4;
                260.0 * (1.0 - (1.0 - falling.min(1.0)).squared())
            }
            _ => continue,
        };
        if !setup.layout.is_void(crate::map::cell_of(feet / TILE)) {
            canvas.shadow(&art, feet, width * (1.0 - height / 400.0));
        }
        if height >= 260.0 {
            continue;
        }
        let struck = poses.since_struck(slot, now);
        let (pose, age, squash) = pose_of(monster, setup, now + slot as f32 * 0.37, struck);
        let shape = squashed(if height > 0.0 {
            -0.2
        } else {
            squash + (0.18 - struck * 1.5).max(0.0) * if monster.is_boss() { 0.25 } else { 1.0 }
        });

        let look = art.pose(entry.sheet, pose);
        let middle = figure.middle(at, shape.y) + Vec2::Y * height;
        let depth = z::standing(feet.y);
        let facing = if monster.awake {
            monster.facing
        } else {
            session.sim.players().nearest(monster.body.at).body.at - monster.body.at
        };
        let chill = if monster.is_frozen() {
            1.0
        } else if monster.slowed > 0 {
            0.4
        } else {
            0.0
        };
        // A boss is slowed for much of its fight, and must keep its own colours.
        let chill = if monster.is_vital(setup) { chill * chill * 0.4 } else { chill };
        // A boss is struck five times a second, and must not strobe.
        let flash = if struck >= FLASH_SECONDS || !settings.flashing {
            0.0
        } else if monster.is_vital(setup) {
            0.15
        } else {
            1.0
        };
        let scale = shape * figure.facing(facing);
        let seen = super::weather::visibility(monster, &session.sim).max(0.12);
        if let Some(own) = monster.elite.filter(|_| !monster.is_hidden).map(|id| &setup.rules().elites.traits[id]) {
            canvas.rim(art.coated(look, age, Tint::White), middle, scale, depth, hue::of(own.colour));
        } else if seen < 0.6 && !monster.is_vital(setup) {
            canvas.rim(art.coated(look, age, Tint::White), middle, scale, depth, hue::BLOOD.darker(0.08));
        }
        if monster.is_vital(setup) {
            canvas.glow(&art, middle, width * 2.0, hue::NIGHT, z::GROUND).fade(0.9);
            canvas.wide_rim(&art.coated(look, age, Tint::White), middle, scale, depth, hue::FLAME, 2);
        }
        // So that she and the boss stand out from a crowd.
        let lit = if session.sim.is_boss_fight() && !monster.is_vital(setup) { seen.min(0.78) } else { seen };
        for (tint, alpha) in [(Tint::Plain, 1.0), (Tint::Blue, chill), (Tint::White, flash)]
            .into_iter()
            .filter(|(_, alpha)| *alpha > 0.0)
        {
            let shade = if tint == Tint::Plain { lit } else { 1.0 };
            canvas
                .stamp(art.coated(look, age, tint), middle, depth)
                .scale(scale)
                .tint(Color::srgb(shade, shade, shade))
                .fade(alpha);
            // A boss is too large to be lost behind a wall.
            if tint == Tint::Plain && !monster.is_boss() {
                canvas.show_through(setup.walls(), feet / TILE + Vec2::Y * 0.5);
            }
        }
        if monster.is_boss() {
            canvas.light(at, 5.0 * TILE, if monster.phase > 0 { hue::BLOOD } else { hue::FLAME }, 0.3);
        }
        // A boss has the HUD's bar to itself, unless it shares that with others.
        let has_bar = !monster.is_boss()
            || setup
                .stage
                .retinue
                .iter()
                .any(|it| it.follower.is_some_and(|it| it.is_vital && it.comes != Comes::Death));
        if has_bar && monster.hp < monster.most_hp && !monster.is_hidden {
            let left = feet + Vec2::new(-7.0, -4.0);
            let share = monster.hp / monster.most_hp;
            canvas.line(&art, left - Vec2::X, left + Vec2::X * 15.0, 3.0, z::OVERHANG + 2.0).tint(hue::NIGHT);
            canvas.line(&art, left, left + Vec2::X * 14.0 * share, 1.0, z::OVERHANG + 3.0).tint(hue::BLOOD);
        }
        if monster.is_guarding(setup) {
            let half = setup.behaviour(monster).shield;
            let rim = |step: i32| {
                at + Vec2::from_angle(half * step as f32 / 3.0).rotate(monster.facing) * (width * 0.5 + 6.0)
            };
            for step in -3..3 {
                canvas.line(&art, rim(step), rim(step + 1), 1.5, z::MARK).tint(hue::FROST).fade(0.5);
            }
        }
        if monster.is_frozen() {
            canvas.stamp(art.frame(art.look("Effects", "frozen"), 0.0), figure.middle(at, 1.0), depth + 0.002);
        }
        if monster.burning > 0 {
            canvas.stamp(art.frame(art.look("Effects", "burn"), now), at + Vec2::Y * 4.0, depth + 0.004);
            canvas.light(at, 2.5 * TILE, hue::FLAME, 0.9);
            if Particles::is_due(&time, 0.15, slot as f32 * 0.3) {
                particles.add(Burst::motes(at, hue::FLAME, width / 2.0));
            }
        }
    }
}

/// In pixels of art.
fn leap_height(monster: &Monster, setup: &StageSetup) -> f32 {
    let strikes = monster.attack.and_then(|attack| setup.content.patterns[attack.pattern].strikes);
    let along = monster.leap.zip(strikes).map_or(0.0, |((_, left), strikes)| left as f32 / strikes.warning as f32);
    160.0 * along * (1.0 - along)
}

/// The animation, how far into it, and how squashed.
fn pose_of(monster: &Monster, setup: &StageSetup, now: f32, struck: f32) -> (&'static str, f32, f32) {
    if monster.is_frozen() {
        return ("hurt", 0.0, 0.0);
    }
    if monster.is_fleeing() {
        return ("flee", now, 0.0);
    }
    if monster.is_hidden || monster.is_cowering {
        let pose = if monster.leap.is_some() {
            "leap"
        } else if monster.is_hidden {
            "hidden"
        } else {
            "shy"
        };
        return (pose, now, 0.0);
    }
    if monster.roaring > 0 || !monster.is_alive() {
        return ("roar", now, 0.04 * wave(now, 9.0));
    }
    if let Some(attack) = monster.attack {
        let pattern = &setup.content.patterns[attack.pattern];
        return match attack.age.checked_sub(pattern.telegraph) {
            None if monster.is_boss() && monster.is_swallowing(setup) => ("swallow", now, 0.0),
            None => ("windup", seconds(attack.age), 0.12 * attack.age as f32 / pattern.telegraph as f32),
            Some(active) if attack.is_dashing(pattern) => ("attack", seconds(active).min(0.12), 0.1),
            Some(active) if active < pattern.active() + 14 => {
                ("attack", seconds(active) % 0.45, -(0.14 - seconds(active)).max(0.0))
            }
            Some(_) => ("open", now, 0.0),
        };
    }
    if struck < 0.16 && !monster.is_vital(setup) {
        ("hurt", struck, 0.0)
    } else if monster.body.tiles_per_s().length() > 0.4 {
        ("walk", now, 0.0)
    } else {
        ("idle", now, 0.0)
    }
}
