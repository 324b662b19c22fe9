//! A layout's things: gates, switches, keys, traps and the rest. Chests and bargains are drawn as all are.

use bevy::prelude::*;

use super::art::{Art, Frame};
use super::camera::Lens;
use super::canvas::{Canvas, Stamp};
use super::particles::{Burst, Particles};
use super::places::Places;
use super::{TILE, hue, wave, z};
use crate::content::{Detail, Look, ThingKind, seconds};
use crate::game::Session;
use crate::map::{cells_of, centre_of};
use crate::sim::{Fixture, Sim, SpikePhase};

/// How long a gate takes to be seen to open or shut.
const SLIDE_SECONDS: f32 = 0.25;
/// The two pads of a teleporter have one colour, and each teleporter has the next.
const PAD_COLOURS: [Color; 4] = [hue::CYAN, hue::GOLD, hue::LEAF, hue::FLAME];

struct Painter<'a> {
    sim: &'a Sim,
    art: &'a Art,
    canvas: &'a mut Canvas,
    now: f32,
    floor_alpha: f32,
}

pub fn paint(
    (time, art, lens, places): (Res<Time>, Res<Art>, Res<Lens>, Res<Places>),
    session: If<Res<Session>>,
    (mut canvas, mut particles): (ResMut<Canvas>, ResMut<Particles>),
) {
    let (sim, setup) = (&session.sim, session.sim.setup());
    let mut painter =
        Painter { sim, art: &art, canvas: &mut canvas, now: time.elapsed_secs(), floor_alpha: places.floor_alpha() };
    let mut pad_colours = PAD_COLOURS.into_iter().cycle();
    for fixture in sim.all::<Fixture>() {
        let (thing, at) = (fixture.thing(setup), fixture.centre() * TILE);
        if let Some(colour) = (thing.kind == ThingKind::Teleporter).then(|| pad_colours.next()).flatten() {
            painter.teleporter(fixture, colour);
            continue;
        }
        let cells = cells_of(fixture.area).filter(|&cell| setup.walls().is_passable(cell));
        for at in cells.map(|cell| centre_of(cell) * TILE).filter(|&at| lens.sees(at, 2.0 * TILE)) {
            painter.cell(fixture, at);
        }
        painter.whole(fixture, at);
        let sparkles =
            thing.kind == ThingKind::Key && !fixture.is_open || thing.kind == ThingKind::Barrel && fixture.left > 0;
        if sparkles && Particles::is_due(&time, 0.12, fixture.index as f32 * 0.3) {
            particles.add(Burst::motes(at + Vec2::Y * 8.0, hue::SAND, 5.0));
        }
    }
}

impl Painter<'_> {
    /// The row of the same sheet whose name is this one's and more, if there is one.
    fn sibling(&self, look: Look, ending: &str) -> Option<Look> {
        let row = format!("{}_{ending}", self.art.animation(look).name);
        Some(Look { animation: self.art.data(look.sheet).find(&row)?, ..look })
    }

    /// The frame so far along a row, from 0 to 1.
    fn along(&self, look: Look, share: f32) -> Frame {
        self.art.variant(look, (share.clamp(0.0, 1.0) * (self.art.animation(look).frames - 1) as f32).round() as u32)
    }

    /// With the foot of the frame at the foot of the cell.
    fn put(&mut self, frame: Frame, at: Vec2, z: f32) -> &mut Stamp {
        let lift = (frame.rect.height() - TILE) / 2.0;
        self.canvas.stamp(frame, at + Vec2::Y * lift, z)
    }

    fn stand(&mut self, frame: Frame, at: Vec2) -> &mut Stamp {
        self.put(frame, at, z::standing(at.y - 6.0))
    }

    fn cell(&mut self, fixture: &Fixture, at: Vec2) {
        let (setup, art, now) = (self.sim.setup(), self.art, self.now);
        let (thing, played) = (fixture.thing(setup), self.sim.clock().played);
        let look = thing.tuning.look;
        match (thing.kind, &thing.detail) {
            (ThingKind::Gate | ThingKind::Lock, _) => self.gate(fixture, at),
            (ThingKind::Switch, detail) => {
                let height = if matches!(detail, Detail::Target) { z::standing(at.y - 6.0) } else { z::GROUND };
                self.put(self.along(look, fixture.is_open.into()), at, height);
                self.canvas.light(at, 2.5 * TILE, if fixture.is_open { hue::SAFE } else { hue::GOLD }, 0.9);
            }
            (ThingKind::Key, _) if !fixture.is_open => {
                self.canvas.shadow(art, at - Vec2::Y * 6.0, 9.0);
                self.canvas.light(at, 4.0 * TILE, hue::GOLD, 1.4);
                self.canvas.glow(art, at + Vec2::Y * 4.0, 22.0, hue::GOLD, z::GLOW).fade(0.5);
                self.put(art.frame(look, now), at + Vec2::Y * (2.0 + 1.5 * wave(now, 0.9)), z::EFFECT - 1.0);
            }
            (ThingKind::Spikes, _) => {
                let (share, height) = match fixture.spike_phase(played, setup) {
                    Some(SpikePhase::Up(_)) => (1.0, z::MARK),
                    Some(SpikePhase::Warning(_)) => (0.5, z::GROUND),
                    _ => (0.0, z::GROWTH + 0.2),
                };
                // A field of them must not outshine the bullets that cross it.
                self.put(self.along(look, share), at, height).tint(Color::srgb(0.72, 0.66, 0.76));
                if share > 0.0 {
                    self.canvas.light(at, 1.3 * TILE, hue::HOSTILE, 0.35 * share);
                }
            }
            (_, Detail::Turret(pattern, _)) => {
                let telegraph = setup.content.patterns[*pattern].telegraph;
                let share = fixture.attack.map_or(0.0, |attack| if attack.age < telegraph { 0.5 } else { 1.0 });
                self.canvas.shadow(art, at - Vec2::Y * 6.0, 16.0);
                let shade = if fixture.is_open { 1.0 } else { 0.5 };
                self.stand(self.along(look, share), at).tint(Color::srgb(shade, shade, shade));
            }
            (ThingKind::Barrel, _) if !fixture.is_open => {
                self.canvas.shadow(art, at - Vec2::Y * 6.0, 16.0);
                let is_bright = fixture.left > 0 && fixture.left % 10 < 5 || fixture.left == 0 && fixture.hits > 0;
                let shake = Vec2::X * f32::from(fixture.left > 0) * wave(now, 16.0);
                self.stand(self.along(look, is_bright.into()), at + shake);
            }
            (ThingKind::CrackedWall, _) if !fixture.is_open => {
                let worn = fixture.hits as f32 / (thing.tuning.hits - 1).max(1) as f32;
                self.stand(self.along(look, worn), at);
            }
            (ThingKind::CrackedWall, _) => {
                _ = self.put(art.frame(art.look("Things", "rubble"), 0.0), at, z::GROWTH + 0.2)
            }
            (ThingKind::Spring, _) => {
                let since = fixture.changed.map_or(1.0, |then| seconds(played - then));
                self.put(art.variant(look, if since < 0.08 { 1 } else { 2 * u32::from(since < 0.25) }), at, z::GROUND);
                self.canvas.light(at, 2.0 * TILE, hue::LEAF, 0.5);
            }
            (ThingKind::Lamp, _) => self.lamp(fixture, at),
            (_, Detail::Conveyor(way)) => {
                let tide = fixture.tide(played, setup);
                let alpha = self.floor_alpha.max(0.6)
                    * tide.abs().max(0.2)
                    * f32::from(fixture.is_open || !self.is_water(look));
                let whole = art.frame(look, if fixture.is_open { now * thing.tuning.tiles_per_s / 2.5 } else { 0.0 });
                let tile =
                    Frame { rect: Rect { min: (whole.rect.max - TILE).max(whole.rect.min), ..whole.rect }, ..whole };
                self.canvas
                    .stamp(tile, at, z::LIGHT + 0.2)
                    .point(*way * tide.signum())
                    .tint(if fixture.is_open { Color::srgb(0.75, 0.75, 0.8) } else { Color::srgb(0.45, 0.45, 0.55) })
                    .fade(alpha);
            }
            (ThingKind::Sign, _) => {
                self.canvas.shadow(art, at - Vec2::Y * 6.0, 12.0);
                self.canvas.light(at, 2.5 * TILE, hue::SAND, 0.7);
                self.stand(art.frame(look, now), at);
            }
            (ThingKind::Prop, _) => {
                self.canvas.shadow(art, at - Vec2::Y * 6.0, 16.0);
                self.stand(art.frame(look, now), at);
            }
            _ => {}
        }
    }

    /// Still water is not seen, as a belt that has stopped is.
    fn is_water(&self, look: Look) -> bool {
        self.art.animation(look).name == "current"
    }

    fn lamp(&mut self, fixture: &Fixture, at: Vec2) {
        let (art, tuning) = (self.art, fixture.thing(self.sim.setup()).tuning);
        let burning = 1 + (self.now * 8.0) as u32 % (art.animation(tuning.look).frames - 1).max(1);
        self.stand(art.variant(tuning.look, if fixture.is_open { burning } else { 0 }), at);
        self.canvas.light(at, 1.5 * TILE, hue::CYAN, 0.5);
    }

    fn gate(&mut self, fixture: &Fixture, at: Vec2) {
        let (setup, size) = (self.sim.setup(), fixture.area.size());
        let between_walls =
            |side: IVec2| [side, -side].iter().all(|&side| !setup.walls().is_floor(fixture.area.min + side));
        let runs_north = size.y > size.x || size == IVec2::ONE && between_walls(IVec2::Y);
        let look = fixture.thing(setup).tuning.look;
        let look = self.sibling(look, "side").filter(|_| runs_north).unwrap_or(look);
        let moved =
            fixture.changed.map_or(1.0, |then| seconds(self.sim.clock().played - then) / SLIDE_SECONDS).min(1.0);
        let open = if fixture.is_open { moved } else { 1.0 - moved };
        let is_still_drawn = open < 1.0 || self.art.animation(look).frames > 1;
        if is_still_drawn {
            self.put(self.along(look, open), at, if open < 1.0 { z::standing(at.y - 6.0) } else { z::GROWTH + 0.2 });
        }
    }

    /// What is drawn once for a thing of any size.
    fn whole(&mut self, fixture: &Fixture, at: Vec2) {
        let (thing, art) = (fixture.thing(self.sim.setup()), self.art);
        let width = 2.0 * thing.tuning.radius * TILE;
        if let Detail::Cog(turn) = thing.detail {
            let seconds = seconds(self.sim.clock().played) * f32::from(fixture.is_open);
            let way = Vec2::from_angle(turn * seconds * thing.tuning.tiles_per_s / thing.tuning.radius);
            let cog = self.canvas.stamp(art.frame(thing.tuning.look, 0.0), at, z::GROWTH + 0.3);
            cog.size(Vec2::new(width, width * turn))
                .point(way)
                .tint(Color::WHITE.darker(0.5 * (1.0 - self.floor_alpha)));
        } else if thing.kind == ThingKind::Lamp && fixture.is_open {
            // It gutters in its last second and a half.
            let strength = (seconds(fixture.left) / 1.5).min(1.0);
            self.canvas.light(at, width * 0.8, hue::GOLD.mix(&Color::WHITE, 0.45), 0.9 * strength);
            self.canvas
                .stamp(art.ring(width), at, z::MARK)
                .size(Vec2::splat(width))
                .tint(hue::GOLD)
                .fade(0.22 * strength);
        } else if thing.kind == ThingKind::Lock && !fixture.is_open {
            self.put(art.frame(art.look("Things", "padlock"), 0.0), at, z::standing(fixture.area.min.y as f32 * TILE));
            self.canvas.light(at, 3.0 * TILE, hue::GOLD, 0.9);
        } else if thing.kind == ThingKind::Barrel && fixture.left > 0 {
            let burnt = 1.0 - fixture.left as f32 / thing.tuning.lasts as f32;
            for (share, alpha) in [(1.0, 0.8), (burnt, 0.5)] {
                self.canvas
                    .stamp(art.ring(width), at, z::WARNING)
                    .size(Vec2::splat(width * share))
                    .tint(hue::HOSTILE)
                    .fade(alpha);
            }
            self.canvas.light(at, width / 2.0, hue::FLAME, burnt);
        } else if let Some(then) = fixture.changed.filter(|_| fixture.left > 0 && thing.kind == ThingKind::Gate) {
            // How much of a timed door's time is left.
            let share = fixture.left as f32 / (self.sim.clock().played - then + fixture.left) as f32;
            let from = at + Vec2::new(-12.0, 18.0);
            self.canvas.line(art, from - Vec2::X, from + Vec2::X * 25.0, 5.0, z::EFFECT - 1.0).tint(hue::NIGHT);
            self.canvas.line(art, from, from + Vec2::X * 24.0 * share, 3.0, z::EFFECT - 1.0).tint(hue::SAFE);
        }
    }

    fn teleporter(&mut self, fixture: &Fixture, colour: Color) {
        let (setup, art) = (self.sim.setup(), self.art);
        let look = fixture.thing(setup).tuning.look;
        let frame = match fixture.is_open {
            true => art.frame(look, self.now),
            false => art.frame(self.sibling(look, "off").unwrap_or(look), 0.0),
        };
        for at in fixture.pads(setup).map(|pad| centre_of(pad) * TILE) {
            self.put(frame.clone(), at, z::GROUND);
            if fixture.is_open {
                let width = 24.0 + 2.0 * wave(self.now, 1.2);
                self.canvas
                    .stamp(art.ring(width), at, z::MARK)
                    .size(Vec2::splat(width))
                    .tint(colour)
                    .fade(self.floor_alpha);
                self.canvas.light(at, 3.5 * TILE, colour, 1.2 * self.floor_alpha);
            }
        }
    }
}
