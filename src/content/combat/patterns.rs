//! `patterns.json`: the attacks of monsters and bosses. Each is a telegraph, then volleys and a dash, then a pause.

use crate::content::reader::Fields;
use crate::content::{Action, ActionReader, Flight, Id, Look, Rules, Shot, Sound, Table, Ticks, Vocabulary};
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
    pub strikes: Option<Strikes>,
    /// While it winds up it swallows shots, each of which heals it by this share and adds a bullet to what it then fires.
    pub swallows: Option<f32>,
    pub rewind: Option<Rewind>,
    /// It puts out every lamp.
    pub snuffs: bool,
}

/// Blows on the ground where the player is, each marked before it falls.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Strikes {
    pub count: u32,
    pub every: Ticks,
    pub warning: Ticks,
    pub radius: f32,
    pub damage: f32,
    /// The share of her motion that it allows for.
    pub lead: f32,
    /// The monster itself comes down there.
    pub leaps: bool,
    pub look: Look,
    pub sound: Option<Id<Sound>>,
}

/// Puts the player, the clock and the monster back as they were when the telegraph ended, and turns all hostile bullets round.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Rewind {
    pub after: Ticks,
    /// Of the health that it has lost meanwhile.
    pub heals: f32,
}

impl Strikes {
    fn read(fields: &Fields, vocabulary: &Vocabulary) -> Self {
        Self {
            count: fields.whole_or("Count", 1..=12, 1),
            every: fields.seconds_or_zero("Every", 0.05..=5.0).max(1),
            warning: fields.need("Warning").seconds(0.3..=5.0),
            radius: fields.need("Radius").number(0.5..=6.0),
            damage: fields.need("Damage").number(0.0..=100.0),
            lead: fields.share_or("Lead", 0.0) as f32,
            leaps: fields.flag("Leaps"),
            look: vocabulary.look(fields.need("Look")),
            sound: vocabulary.sound(fields),
        }
    }
}

impl Rewind {
    fn read(fields: &Fields) -> Self {
        Self { after: fields.need("After").seconds(0.5..=10.0), heals: fields.share_or("Heals", 1.0) as f32 }
    }
}

/// Lasers, spread evenly round the aim.
#[derive(Clone, Copy, Debug)]
pub struct Beam {
    pub lasts: Ticks,
    pub count: u32,
    pub turn_radians_per_s: f32,
    pub damage: f32,
    /// It points through the boss, while that lives, and not at the player.
    pub is_tied: bool,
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
                self.strikes.map_or(0, |it| it.every * (it.count - 1) + if it.leaps { it.warning } else { 1 }),
                self.rewind.map_or(0, |rewind| rewind.after + 1),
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
                    is_tied: fields.flag("TiedToBoss"),
                })
            }),
            pull: fields.seconds_or_zero("Pull", 0.0..=10.0),
            shatter: fields.number_or("Shatter", 0.0..=5.0, 0.0),
            comets: fields.whole_or("Comets", 0..=8, 0),
            strikes: fields.get("Strikes").map(|node| node.object(|fields| Strikes::read(fields, vocabulary))),
            swallows: fields.get("Swallows").map(|node| node.share() as f32),
            rewind: fields.get("Rewind").map(|node| node.object(Rewind::read)),
            snuffs: fields.flag("Snuffs"),
            sound: vocabulary.sound(fields),
        }
    })
}

fn read_volley(fields: &Fields, rules: &Rules, vocabulary: &mut Vocabulary) -> Volley {
    let mut shot = Shot::read(fields, vocabulary);
    let bursts = fields.get("Bursts").map(|node| node.object(|fields| Shot::read(fields, vocabulary)));
    shot.flight = Flight {
        chases: fields.number_or("Chases", 0.0..=360.0, 0.0).to_radians(),
        turns_back: fields.flag("TurnsBack"),
        bursts: bursts.map(|shot| vocabulary.keep(vec![Action::Backlash(shot)])),
        ..shot.flight
    };
    if shot.count > rules.caps.bullets {
        fields.need("Count").error(Phrase::new("problem-over-pool").with("cap", rules.caps.bullets));
    }
    for key in ["Homing", "Pierce", "Bounces", "Parries", "Returns", "Then", "Ray", "Orbit"] {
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
