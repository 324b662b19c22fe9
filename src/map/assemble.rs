//! Layouts put together from drawn rooms: a lair, and some of the other rooms round it, wherever they fit.
//!
//! A room is placed only where a straight way can be laid to one that is already there, so a layout is always connected.
//! Ways are laid between rooms and never through one, so whatever a room keeps shut stays shut.

use std::ops::RangeInclusive;

use bevy::math::{IRect, IVec2};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::fittings::{cells_of, shifted};
use super::{Dice, Grid, Ground, Layout, Tile};

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];
/// How far in from a room's edge its ground may begin.
const DEEPEST_SHORE: i32 = 3;
/// The least room between two rooms, which a wall needs to show its face.
const APART: i32 = 2;
/// Of the places that a room fits, so many are looked at and the one nearest the lair is taken.
const PLACES_COMPARED: usize = 3;
const TRIES: usize = 200;
/// That two rooms which face each other are joined, besides the ways that are needed.
const LOOP_CHANCE: f64 = 0.85;
/// The cells of void in a [`Link::Hop`].
const HOP: i32 = 2;

/// The settings that a layout is assembled from: `Assemble` in a map file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Assembler {
    /// Never empty, nor is `links`.
    pub lairs: Vec<Piece>,
    pub rooms: Vec<Piece>,
    pub take: RangeInclusive<u32>,
    /// The length of a way, and its width.
    pub gap: RangeInclusive<u32>,
    pub width: i32,
    pub links: Vec<Link>,
    /// Void lies between the rooms, and not rock.
    pub is_sky: bool,
    pub stars: u32,
}

/// What a way between two rooms is made of.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Link {
    Floor,
    Crumbling,
    /// Floor, with a gap to flap over.
    Hop,
}

/// A drawn room of an [`Assembler`]. Its layout's `start` is the spot for the player or a star.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Piece {
    pub layout: Layout,
    /// By side, and then along it: the cell that a way from there would end at.
    shores: [Vec<Option<IVec2>>; 4],
}

impl Piece {
    /// `is_reached` says whether the player can get to a cell from the room's spot, with nothing opened.
    pub(crate) fn new(layout: Layout, is_reached: impl Fn(IVec2) -> bool) -> Self {
        let size = layout.walls.size();
        let shores = SIDES.map(|side| {
            let along = side.perp().abs();
            let shore = |step: i32| {
                let edge = along * step + side.max(IVec2::ZERO) * (size - 1);
                let mut inward = (0..=DEEPEST_SHORE).map(|depth| edge - side * depth);
                inward.find(|&cell| !layout.is_void(cell)).filter(|&cell| layout.is_firm(cell) && is_reached(cell))
            };
            (0..size.dot(along)).map(shore).collect()
        });
        Self { layout, shores }
    }

    /// A cell that a way of this width can end at, on each side that has one.
    pub(crate) fn doors(&self, width: i32) -> Vec<IVec2> {
        let door = |shore: &Vec<Option<IVec2>>| {
            shore.windows(width as usize).find(|run| run.iter().all(Option::is_some)).and_then(|run| run[0])
        };
        self.shores.iter().filter_map(door).collect()
    }
}

#[derive(Clone, Copy)]
struct Placed<'a> {
    piece: &'a Piece,
    area: IRect,
}

/// A straight way: the two shores that each of its lanes joins.
struct Way(Vec<[IVec2; 2]>);

fn overlap(one: IRect, other: IRect) -> bool {
    !one.intersect(other).is_empty()
}

impl Way {
    fn area(&self) -> IRect {
        let cells = self.0.iter().flatten();
        cells.fold(IRect::EMPTY, |area, &cell| area.union(IRect { min: cell, max: cell + 1 }))
    }
}

impl Assembler {
    pub fn generate(&self, dice: &mut Dice) -> Layout {
        let lair = &self.lairs[dice.random_range(0..self.lairs.len())];
        let mut placed = vec![Placed { piece: lair, area: IRect { min: IVec2::ZERO, max: lair.layout.walls.size() } }];
        let mut ways = Vec::new();
        let mut rooms = Vec::from_iter(&self.rooms);
        rooms.shuffle(dice);
        let wanted = dice.random_range(self.take.clone()) as usize;
        for piece in rooms {
            if placed.len() > wanted {
                break;
            }
            let places = (0..TRIES).filter_map(|_| self.try_to_place(piece, &placed, &ways, dice));
            let nearness = |room: &Placed| room.area.center().distance_squared(placed[0].area.center());
            let Some((room, host, way)) = places.take(PLACES_COMPARED).min_by_key(|(room, ..)| nearness(room)) else {
                continue;
            };
            ways.push(way);
            for other in (0..placed.len()).filter(|&other| other != host) {
                let way = self.way_between(placed[other], room, dice).filter(|_| dice.random_bool(LOOP_CHANCE));
                ways.extend(way.filter(|way| is_clear(way, other, &placed)));
            }
            placed.push(room);
        }
        self.lay_out(&placed, &ways, dice)
    }

    /// Beside one of those already placed: the room, which one that is, and the way between them.
    fn try_to_place<'a>(
        &self,
        piece: &'a Piece,
        placed: &[Placed],
        ways: &[Way],
        dice: &mut Dice,
    ) -> Option<(Placed<'a>, usize, Way)> {
        let (host, side) = (dice.random_range(0..placed.len()), *SIDES.choose(dice)?);
        let (beside, size, along) = (placed[host].area, piece.layout.walls.size(), side.perp().abs());
        let gap = dice.random_range(self.gap.clone()) as i32;
        let slide = dice.random_range(-size.dot(along)..=beside.size().dot(along));
        let across = if side.element_sum() > 0 { beside.max + gap } else { beside.min - gap - size };
        let min = across * side.abs() + (beside.min + slide) * along;
        let room = Placed { piece, area: IRect { min, max: min + size } };
        let mut taken = placed.iter().map(|other| other.area).chain(ways.iter().map(Way::area));
        if taken.any(|area| overlap(area.inflate(APART), room.area)) {
            return None;
        }
        let way = self.way_between(placed[host], room, dice).filter(|way| is_clear(way, host, placed))?;
        Some((room, host, way))
    }

    /// `None` unless they face each other, near enough and with ground on both sides.
    fn way_between(&self, from: Placed, to: Placed, dice: &mut Dice) -> Option<Way> {
        let gaps = [to.area.min - from.area.max, from.area.min - to.area.max];
        let gaps = [gaps[0].x, gaps[1].x, gaps[0].y, gaps[1].y];
        let side = gaps.iter().position(|gap| (1..=*self.gap.end() as i32 + APART).contains(gap))?;
        let along = SIDES[side].perp().abs();
        let shore = |room: Placed, side: usize, line: i32| {
            let step = usize::try_from(line - room.area.min.dot(along)).ok()?;
            Some((*room.piece.shores[side].get(step)?)? + room.area.min)
        };
        let lane = |line: i32| Some([shore(from, side, line)?, shore(to, side ^ 1, line)?]);
        let firsts = from.area.min.dot(along)..from.area.max.dot(along);
        let mut ways = Vec::from_iter(firsts.filter_map(|first| (first..first + self.width).map(lane).collect()));
        (!ways.is_empty()).then(|| Way(ways.swap_remove(dice.random_range(0..ways.len()))))
    }

    fn lay_out(&self, placed: &[Placed], ways: &[Way], dice: &mut Dice) -> Layout {
        let bounds = placed.iter().fold(IRect::EMPTY, |bounds, room| bounds.union(room.area));
        let bounds = bounds.inflate(if self.is_sky { 3 } else { 2 });
        let placed =
            Vec::from_iter(placed.iter().map(|room| (&room.piece.layout, shifted(room.area, -bounds.min).min)));
        let mut spots = Vec::from_iter(placed[1..].iter().map(|(room, at)| room.start + at));
        spots.shuffle(dice);
        let (lair, at) = placed[0];
        let places = [spots.pop().unwrap_or(lair.exit + at), lair.exit + at, lair.boss + at];
        let mut layout =
            Layout::bare(Grid::filled(bounds.size(), if self.is_sky { Tile::Floor } else { Tile::Wall }), places);
        layout.ground.fill(if self.is_sky { Ground::Void } else { Ground::Firm });
        placed.iter().for_each(|&(room, at)| layout.paste(room, at));
        for way in ways {
            let link = self.links.choose(dice).copied().unwrap_or(Link::Floor);
            layout.lay_way(Way(Vec::from_iter(way.0.iter().map(|ends| ends.map(|end| end - bounds.min)))), link);
        }
        // Each is the nearest to the one before, so that stars in order make a round.
        spots.truncate(self.stars as usize);
        let mut last = layout.start;
        while let Some(next) = (0..spots.len()).min_by_key(|&index| spots[index].distance_squared(last)) {
            last = *layout.stars.push_mut(spots.swap_remove(next));
        }
        let seed = dice.random();
        layout.decorate_by_place(seed);
        layout.hang_by_place(seed);
        layout
    }
}

/// Whether it keeps away from every placed room but the one that it starts from.
fn is_clear(way: &Way, from: usize, placed: &[Placed]) -> bool {
    let area = way.area().inflate(1);
    placed.iter().enumerate().all(|(index, room)| index == from || !overlap(room.area, area))
}

impl Layout {
    fn lay_way(&mut self, way: Way, link: Link) {
        let [from, to] = way.0[0];
        let (forward, middle) = ((to - from).signum().abs(), (from + to) / 2);
        for [from, to] in way.0 {
            for cell in cells_of(IRect { min: from.min(to) + forward, max: from.max(to) + 1 - forward }) {
                let is_gap = (0..HOP).contains(&(cell - middle).dot(forward));
                let ground = match link {
                    Link::Hop if is_gap => Ground::Void,
                    Link::Crumbling => Ground::Crumbling,
                    _ => Ground::Firm,
                };
                self.walls.set(cell, Tile::Floor);
                self.ground.set(cell, ground);
            }
        }
    }
}
