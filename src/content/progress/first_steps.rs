//! `ftue.json`: the lessons of a newcomer's first stages, and the order in which the town opens.

use crate::content::reader::Fields;
use crate::content::{Goal, Look, Service, Table, Vocabulary};

/// The tutorial's data: its lessons, and the goals that open each place in town.
#[derive(Debug)]
pub struct FirstSteps {
    /// Of those whose cue has come, the earliest is shown.
    pub lessons: Table<Lesson>,
    /// In order. A place that is left out is open from the start.
    pub places: Vec<(Service, Vec<Goal>)>,
}

/// A tutorial hint, shown from its [`Cue`] until the player does its [`Step`].
#[derive(Debug)]
pub struct Lesson {
    pub icon: Look,
    pub when: Cue,
    pub until: Step,
}

named! {
    /// The situation in a stage that makes a [`Lesson`] due.
    pub enum Cue { Start, Monster, Bullet, Piece, Exit, Skill, Wounded, Dazed, Summon, Soul, Dash, Warp, Gauge, Sand, Bargain }
}

named! {
    /// What the player does to show that she has understood.
    pub enum Step { Walk, Hit, Flap, Piece, Exit, Cast, Drink, Capture, Summon, Soul, Dash, Warp, Surge, Overtime, Bargain }
}

impl FirstSteps {
    pub(in crate::content) fn read(fields: &Fields, vocabulary: &Vocabulary) -> Self {
        let names = Service::MAY_BE_SHUT.map(|service| (service.id(), service));
        let place = |fields: &Fields| (fields.need("Place").choice(&names), Goal::read_any(fields.need("After")));
        Self {
            lessons: Table::read_described("lesson", fields.need("Lessons"), |fields| Lesson {
                icon: vocabulary.look(fields.need("Icon")),
                when: fields.need("When").choice(Cue::NAMES),
                until: fields.need("Until").choice(Step::NAMES),
            }),
            places: fields.list("Openings").into_iter().map(|node| node.object(place)).collect(),
        }
    }
}
