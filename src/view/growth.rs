//! What answers to the fight and takes no part in it: grass bends, pots break, water ripples, and marks stay on the floor.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::art::Art;
use super::camera::Lens;
use super::canvas::Canvas;
use super::dressing::Dressing;
use super::flourishes::{Flourishes, Kind};
use super::particles::{Burst, Particles};
use super::places::Places;
use super::sound::Sounds;
use super::tiling::luck_of;
use super::{TILE, hue, scatter, wave, z};
use crate::content::{DeathEffect, Id, Sheet, ThingKind};
use crate::game::{Happened, Session, TownWalk};
use crate::map::{cell_of, centre_of};
use crate::sim::{Bullet, Event, Monster, Sim};

const MOST_MARKS: usize = 80;
/// In pixels of art.
const MARKS_APART: f32 = 24.0;
const BRUSHES: f32 = 11.0;
const BREAKS: f32 = 8.0;

struct Tuft {
    root: Vec2,
    variant: u32,
    /// In radians, and radians a second.
    lean: f32,
    swing: f32,
}

struct Pot {
    at: Vec2,
    variant: u32,
    is_broken: bool,
}

/// The grass, pots and marks of the map on show.
#[derive(Resource, Default)]
pub struct Growth {
    sheet: Option<Id<Sheet>>,
    /// A theme's patches are water if they move.
    has_water: bool,
    tufts: Vec<Tuft>,
    pots: Vec<Pot>,
    /// Each with its row of the `Marks` sheet. The oldest gives way.
    marks: VecDeque<(&'static str, Vec2)>,
}

impl Growth {
    pub fn of(dressing: &Dressing, sheet: Option<Id<Sheet>>, patch: Option<Id<Sheet>>, art: &Art) -> Self {
        let place = |cell: IVec2| {
            let astray = Vec2::new(luck_of(cell, 16), luck_of(cell, 17)) * 6.0 - 3.0;
            ((centre_of(cell) * TILE + astray).round(), (luck_of(cell, 18) * 120.0) as u32)
        };
        let places = |cells: &[IVec2]| Vec::from_iter(cells.iter().filter(|_| sheet.is_some()).copied().map(place));
        let tuft = |(at, variant)| Tuft { root: at - Vec2::Y * 4.0, variant, lean: 0.0, swing: 0.0 };
        Self {
            sheet,
            has_water: patch.is_some_and(|patch| art.data(patch).animations.len() > 1),
            tufts: places(&dressing.grass).into_iter().map(tuft).collect(),
            pots: places(&dressing.pots)
                .into_iter()
                .map(|(at, variant)| Pot { at, variant, is_broken: false })
                .collect(),
            marks: VecDeque::new(),
        }
    }

    fn is_water(&self, at: Vec2, sim: &Sim) -> bool {
        self.has_water && sim.setup().layout.patches.get(cell_of(at / TILE)) == Some(true)
    }

    fn mark(&mut self, row: &'static str, at: Vec2, sim: &Sim) {
        let corners = [Vec2::ONE, Vec2::NEG_ONE].map(|side| cell_of(at / TILE + side * 0.5));
        let is_marked = self.marks.iter().any(|&(other, place)| other == row && place.distance(at) < MARKS_APART);
        if !is_marked && !self.is_water(at, sim) && corners.iter().all(|&cell| sim.setup().layout.is_firm(cell)) {
            self.marks.drain(..(self.marks.len() + 1).saturating_sub(MOST_MARKS));
            self.marks.push_back((row, at.round()));
        }
    }
}

pub fn disturb(
    (time, art, lens): (Res<Time>, Res<Art>, Res<Lens>),
    (session, town_walk): (Option<Res<Session>>, Option<Res<TownWalk>>),
    mut happened: MessageReader<Happened>,
    mut growth: ResMut<Growth>,
    (mut flourishes, mut particles, mut sounds): (ResMut<Flourishes>, ResMut<Particles>, ResMut<Sounds>),
    mut touches: Local<Vec<(Vec2, f32)>>,
) {
    // Whatever brushes the ground on this frame, each with how far it reaches.
    touches.clear();
    touches.extend(town_walk.iter().flat_map(|town_walk| town_walk.walkers()).map(|walker| (walker.at * TILE, 0.0)));
    if let Some(sim) = session.as_ref().map(|session| &session.sim) {
        let monsters = sim.all::<Monster>().filter(|monster| monster.is_alive()).map(|monster| &monster.body);
        let walkers =
            monsters.chain(sim.players().up().filter(|player| player.airborne == 0).map(|player| &player.body));
        for (index, body) in walkers.enumerate() {
            let feet = (body.at - Vec2::Y * body.radius) * TILE;
            touches.push((feet, (body.radius - 0.5).max(0.0) * TILE));
            let period = if body.at == body.was { 1.1 } else { 0.16 };
            if growth.is_water(feet, sim) && Particles::is_due(&time, period, index as f32 * 0.37) {
                flourishes.add(feet, Kind::Flat { look: art.look("Marks", "ripple") });
            }
        }
        touches.extend(sim.all::<Bullet>().filter(|bullet| bullet.live).map(|bullet| (bullet.body.at * TILE, 0.0)));
        for Happened(event) in happened.read() {
            match *event {
                Event::Worked { thing, at, .. }
                    if sim.setup().stage.map.mechanisms.things[thing].kind == ThingKind::Barrel =>
                {
                    touches.push((at * TILE, sim.setup().stage.map.mechanisms.things[thing].tuning.radius * TILE));
                    growth.mark("scorch", at * TILE, sim);
                }
                Event::Burst { at, radius, look: Some(_), .. } => {
                    touches.push((at * TILE, radius * TILE));
                    growth.mark("scorch", at * TILE, sim);
                }
                Event::Killed { monster, at, .. } => {
                    let death = sim.all::<Monster>().nth(monster).map(|monster| sim.setup().entry(monster).death);
                    let rows = if death == Some(DeathEffect::Corpse) { &["stain", "bones"][..] } else { &["scorch"] };
                    rows.iter().for_each(|row| growth.mark(row, at * TILE - Vec2::Y * 4.0, sim));
                }
                Event::BossLanded => touches.push((sim.boss().body.at * TILE, 7.0 * TILE)),
                _ => {}
            }
        }
    }

    let touch = |at: Vec2, within: f32| touches.iter().find(|(from, reach)| from.distance(at) < within + reach);
    let seconds = time.delta_secs().min(0.04);
    for tuft in growth.tufts.iter_mut().filter(|tuft| lens.sees(tuft.root, TILE)) {
        let pushed = touch(tuft.root, BRUSHES).map_or(0.0, |(from, _)| 0.9 * (from.x - tuft.root.x).signum());
        tuft.swing += ((pushed - tuft.lean) * 160.0 - tuft.swing * 9.0) * seconds;
        tuft.lean += tuft.swing * seconds;
    }
    for pot in growth.pots.iter_mut().filter(|pot| !pot.is_broken && lens.sees(pot.at, 0.0)) {
        let Some((from, _)) = touch(pot.at, BREAKS) else { continue };
        pot.is_broken = true;
        sounds.play("pot_break");
        flourishes.add(pot.at, Kind::Flat { look: art.look("Effects", "dust") });
        let push = (pot.at - *from).normalize_or_zero() * 50.0;
        particles.add(Burst { push, count: 10, size: 2.0, ..Burst::sparks(pot.at, hue::STONE) });
    }
}

pub fn paint(
    (time, art, lens, growth): (Res<Time>, Res<Art>, Res<Lens>, Res<Growth>),
    places: Res<Places>,
    mut canvas: ResMut<Canvas>,
) {
    for &(row, at) in growth.marks.iter().filter(|(_, at)| lens.sees(*at, TILE)) {
        let variant = (scatter((at.x + at.y) as u32) * 120.0) as u32;
        canvas.stamp(art.variant(art.look("Marks", row), variant), at, z::DECOR + 0.7).fade(places.floor_alpha());
    }
    let Some(sheet) = growth.sheet else { return };
    let [grass, whole, shards] = ["grass", "pot", "shards"].map(|row| art.pose(sheet, row));
    for tuft in growth.tufts.iter().filter(|tuft| lens.sees(tuft.root, TILE)) {
        let gust = (wave(time.elapsed_secs() - tuft.root.x / 150.0, 0.3) - 0.6).max(0.0) * -0.4;
        let lean = tuft.lean + gust;
        let way = if lean.abs() < 0.05 { Vec2::X } else { Vec2::from_angle(lean) };
        canvas.stamp(art.variant(grass, tuft.variant), tuft.root + way.perp() * 7.0, z::GROWTH).point(way);
    }
    for pot in growth.pots.iter().filter(|pot| lens.sees(pot.at, TILE)) {
        let look = if pot.is_broken { shards } else { whole };
        canvas.stamp(art.variant(look, pot.variant), pot.at + Vec2::Y * 2.0, z::GROWTH);
    }
}
