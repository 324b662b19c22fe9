//! `patterns.json`: the attacks of monsters and bosses. Each is a telegraph, then volleys and a dash, then a pause.

use crate::content::reader::Fields;
use crate::content::{Id, Rules, Shot, Sound, Table, Ticks, Vocabulary};
use crate::text::Phrase;

/// One attack of a monster or boss, from its telegraph to its recovery.
#[derive(Debug)]
pub struct Pattern {
    pub telegraph: Ticks,
    pub mark: Mark,
    /// The player must be this near, and in sight.
    pub reach: f32,
    pub mana: f32,
    pub volleys: Vec<Volley>,
    pub dash_tiles_per_s: f32,
    pub dash: Ticks,
    /// Jumps to a place this far from the player before the telegraph.
    pub blink: Option<f32>,
    pub recover: Ticks,
    /// The monster dies as the telegraph ends.
    pub fatal: bool,
    pub sound: Option<Id<Sound>>,
    pub beam: Option<Beam>,
    /// How long it pulls the player, as a black hole does.
    pub pull: Ticks,
    /// The radius of ground that breaks under the player, and the comets that are called.
    pub shatter: f32,
    pub comets: u32,
}

/// Lasers, spread evenly round the aim.
#[derive(Clone, Copy, Debug)]
pub struct Beam {
    pub lasts: Ticks,
    pub count: u32,
    pub turn_radians_per_s: f32,
    pub damage: f32,
}

/// What is drawn on the floor during the telegraph.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    None,
    Line,
    Lane,
    Fan,
    Ring,
}

/// A [`Shot`] within a [`Pattern`], with its timing, aim and repeats.
#[derive(Debug)]
pub struct Volley {
    pub shot: Shot,
    pub aim: Aim,
    pub delay: Ticks,
    pub repeats: u32,
    pub every: Ticks,
    /// Radians from the aim, and radians added at each repeat.
    pub offset: f32,
    pub turn: f32,
}

/// What a [`Volley`] is pointed at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    /// Where the telegraph pointed.
    Locked,
    /// Where the player is as each repeat is fired.
    Player,
}

impl Pattern {
    /// From the end of the telegraph to the end of the last volley or the dash.
    pub fn active(&self) -> Ticks {
        self.volleys
            .iter()
            .map(|volley| volley.delay + volley.every * (volley.repeats - 1) + 1)
            .chain([
                u32::from(self.shatter > 0.0 || self.comets > 0),
                self.pull,
                self.beam.map_or(0, |beam| beam.lasts),
            ])
            .fold(self.dash, u32::max)
    }
}

pub fn read(fields: &Fields, rules: &Rules, vocabulary: &mut Vocabulary) -> Table<Pattern> {
    let marks =
        [("None", Mark::None), ("Line", Mark::Line), ("Lane", Mark::Lane), ("Fan", Mark::Fan), ("Ring", Mark::Ring)];
    Table::read("pattern", fields.need("Patterns"), |fields| {
        let dash =
            |fields: &Fields| (fields.need("Speed").number(1.0..=40.0), fields.need("Seconds").seconds(0.05..=5.0));
        let (dash_tiles_per_s, dash) = fields.get("Dash").map_or((0.0, 0), |node| node.object(dash));
        let volleys = fields.list("Volleys").into_iter();
        Pattern {
            telegraph: fields.need("Telegraph").seconds(0.1..=5.0),
            mark: fields.get("Mark").map_or(Mark::None, |node| node.choice(&marks)),
            reach: fields.number_or("Reach", 0.5..=60.0, 9.0),
            mana: fields.number_or("Mana", 0.0..=10_000.0, 0.0),
            volleys: volleys.map(|node| node.object(|fields| read_volley(fields, rules, vocabulary))).collect(),
            dash_tiles_per_s,
            dash,
            blink: fields.get("Blink").map(|node| node.number(3.0..=12.0)),
            recover: fields.seconds_or_zero("Recover", 0.0..=10.0),
            fatal: fields.flag("Fatal"),
            beam: fields.get("Beam").map(|node| {
                node.object(|fields| Beam {
                    lasts: fields.need("Seconds").seconds(0.05..=10.0),
                    count: fields.whole_or("Count", 1..=8, 1),
                    turn_radians_per_s: fields.number_or("Turn", -180.0..=180.0, 0.0).to_radians(),
                    damage: fields.need("Damage").number(0.0..=100.0),
                })
            }),
            pull: fields.seconds_or_zero("Pull", 0.0..=10.0),
            shatter: fields.number_or("Shatter", 0.0..=5.0, 0.0),
            comets: fields.whole_or("Comets", 0..=8, 0),
            sound: vocabulary.sound(fields),
        }
    })
}

fn read_volley(fields: &Fields, rules: &Rules, vocabulary: &mut Vocabulary) -> Volley {
    let shot = Shot::read(fields, vocabulary);
    if shot.count > rules.caps.bullets {
        fields.need("Count").error(Phrase::new("problem-over-pool").with("cap", rules.caps.bullets));
    }
    for key in ["Homing", "Pierce", "Bounces", "Parries", "Returns", "Then"] {
        fields.warn_if_set(key, "problem-not-for-monsters");
    }
    Volley {
        shot,
        aim: fields
            .get("Aim")
            .map_or(Aim::Locked, |node| node.choice(&[("Locked", Aim::Locked), ("Player", Aim::Player)])),
        delay: fields.seconds_or_zero("Delay", 0.0..=10.0),
        repeats: fields.whole_or("Repeats", 1..=100, 1),
        every: fields.seconds_or_zero("Every", 0.02..=5.0).max(1),
        offset: fields.number_or("Offset", -360.0..=360.0, 0.0).to_radians(),
        turn: fields.number_or("Turn", -360.0..=360.0, 0.0).to_radians(),
    }
}
