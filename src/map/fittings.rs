//! What a layout knows of its things. The things themselves, and their rules, are the stage's data.

use std::ops::Range;

use bevy::math::{IRect, IVec2};

/// Which of a stage's things and rules a layout has, and where.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Fittings {
    /// A drawn layout has at most one, and a generated one has one for each drawn room.
    pub sets: Vec<Fitting>,
    /// The two ends of each teleporter.
    pub links: Vec<[IVec2; 2]>,
    /// Where something stands that nothing else may be put on. Each `max` is past its last cell.
    pub taken: Vec<IRect>,
}

/// The things and rules that were drawn together, by their places in the stage's lists.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Fitting {
    pub things: Range<usize>,
    pub rules: Range<usize>,
    /// From where they were drawn to where they are.
    pub offset: IVec2,
}

pub(crate) fn covers(area: IRect, cell: IVec2) -> bool {
    cell.cmpge(area.min).all() && cell.cmplt(area.max).all()
}

pub(crate) fn shifted(area: IRect, by: IVec2) -> IRect {
    IRect { min: area.min + by, max: area.max + by }
}

/// Row by row. `max` is past the last.
pub(crate) fn cells_of(area: IRect) -> impl Iterator<Item = IVec2> + Clone {
    (area.min.y..area.max.y).flat_map(move |y| (area.min.x..area.max.x).map(move |x| IVec2::new(x, y)))
}

impl Fittings {
    pub fn is_empty(&self) -> bool {
        self.sets.is_empty()
    }

    pub fn is_taken(&self, cell: IVec2) -> bool {
        self.taken.iter().any(|&area| covers(area, cell))
    }

    /// Taken, or beside what is.
    pub fn is_crowded(&self, cell: IVec2) -> bool {
        self.taken.iter().any(|&area| covers(area.inflate(1), cell))
    }

    /// Where the teleporters in a cell lead.
    pub fn beyond(&self, cell: IVec2) -> impl Iterator<Item = IVec2> {
        self.links
            .iter()
            .flat_map(|&[one, other]| [(one, other), (other, one)])
            .filter(move |(from, _)| *from == cell)
            .map(|(_, to)| to)
    }

    pub(super) fn add(&mut self, room: &Self, offset: IVec2) {
        self.sets.extend(room.sets.iter().map(|set| Fitting { offset: set.offset + offset, ..set.clone() }));
        self.links.extend(room.links.iter().map(|ends| ends.map(|end| end + offset)));
        self.taken.extend(room.taken.iter().map(|&area| shifted(area, offset)));
    }
}
