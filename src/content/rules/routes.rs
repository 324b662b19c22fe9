//! `Routes` and `Twists` in `rules.json`: the stages that a run may take, and what the doors between them promise.

use std::ops::RangeInclusive;

use super::encounters::Stall;
use crate::content::reader::{Fields, Node};
use crate::content::{Effect, Id, Look, Table, Ticks, Vocabulary, first_run};
use crate::text::Phrase;

/// How a run goes from stage to stage. With no places, it takes the stock stages in order, by one exit each.
#[derive(Debug)]
#[non_exhaustive]
pub struct Routes {
    pub places: Table<Destination>,
    /// These two apply once for each stage that she has cleared, and once for each time round the loop.
    pub per_stage_cleared: Vec<Effect>,
    pub per_lap: Vec<Effect>,
    /// With some, the ending leads on to another lap.
    pub has_loop: bool,
    pub doors: Option<Doors>,
    /// How long the clock stands still once a boss has dropped its trophies. With none, it drops none.
    pub trophy_pause: Option<Ticks>,
    /// A stage has one of these by this chance.
    pub events: Vec<Id<Stall>>,
    pub event_chance: f64,
    pub camp: Option<CampStock>,
}

/// A stage that a run may take. Its number is its step in the run.
#[derive(Debug)]
#[non_exhaustive]
pub struct Destination {
    pub pack: Option<String>,
    pub number: u32,
    pub icon: Look,
    pub first_run: u32,
}

/// The two ways out of a stage.
#[derive(Debug)]
#[non_exhaustive]
pub struct Doors {
    pub first_run: u32,
    /// How many more steps from the boss's place the far one is.
    pub further: RangeInclusive<u32>,
    pub twist_chance: f64,
    /// What each may give: the near one, the far one, and the far one with a twist. None is empty.
    pub near: Vec<Promise>,
    pub far: Vec<Promise>,
    pub twisted: Vec<Promise>,
}

named! {
    /// What a door gives.
    #[non_exhaustive]
    pub enum Gives { Boon, Weapon, Sand, Gold, Skill }
}

/// A kind of reward, and how much of it: boons, seconds or gold.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Promise {
    pub gives: Gives,
    pub amount: u32,
}

/// What the pedlar has at each camp, for this run only.
#[derive(Debug)]
#[non_exhaustive]
pub struct CampStock {
    pub weapons: usize,
    pub boons: usize,
    pub weapon_price: u32,
    pub boon_price: u32,
}

/// A change of rules for the one stage behind a door.
#[derive(Debug)]
#[non_exhaustive]
pub struct Twist {
    pub icon: Look,
    /// The steps of a run that can have it.
    pub steps: RangeInclusive<u32>,
    pub first_run: u32,
    pub effects: Vec<Effect>,
}

impl Routes {
    pub(super) fn read(section: Option<Node>, stalls: &Table<Stall>, vocabulary: &mut Vocabulary) -> Self {
        let Some(section) = section else {
            return Self {
                places: Table::new("route"),
                per_stage_cleared: Vec::new(),
                per_lap: Vec::new(),
                has_loop: false,
                doors: None,
                trophy_pause: None,
                events: Vec::new(),
                event_chance: 0.0,
                camp: None,
            };
        };
        section.object(|fields| Self {
            places: Table::read("route", fields.need("Places"), |fields| Destination::read(fields, vocabulary)),
            per_stage_cleared: vocabulary.effects(fields.list("PerStageCleared")),
            per_lap: vocabulary.effects(fields.list("PerLap")),
            has_loop: fields.get("PerLap").is_some(),
            doors: fields.get("Doors").map(|node| node.object(Doors::read)),
            trophy_pause: fields.get("TrophyPause").map(|node| node.seconds(0.0..=10.0)),
            events: fields.list("Events").into_iter().filter_map(|node| node.among(stalls.known_as())).collect(),
            event_chance: fields.share_or("EventChance", 1.0),
            camp: fields.get("CampStock").map(|node| node.object(CampStock::read)),
        })
    }

    /// Those of one step that are open on a character's so-manieth run.
    pub fn places_at(&self, step: u32, run: u32) -> impl Iterator<Item = Id<Destination>> {
        self.places.ids().filter(move |&id| self.places[id].number == step && self.places[id].first_run <= run)
    }
}

impl Destination {
    fn read(fields: &Fields, vocabulary: &Vocabulary) -> Self {
        let node = fields.need("Stage");
        let key = node.as_whole().map_or_else(|| node.text(), |number| number.to_string());
        let (pack, number) =
            key.rsplit_once('/').map_or((None, &*key), |(pack, number)| (Some(pack.to_owned()), number));
        let number = number.parse().unwrap_or_else(|_| {
            node.error(Phrase::new("problem-stage-key"));
            0
        });
        Self { pack, number, icon: vocabulary.look(fields.need("Icon")), first_run: first_run(fields) }
    }
}

impl Doors {
    fn read(fields: &Fields) -> Self {
        let promise = |fields: &Fields| Promise {
            gives: fields.need("Gives").choice(Gives::NAMES),
            amount: fields.whole_or("Amount", 1..=10_000, 1),
        };
        let [near, far, twisted] = ["Near", "Far", "Twisted"]
            .map(|key| fields.need(key).one_or_more().into_iter().map(|node| node.object(promise)).collect());
        Self {
            first_run: first_run(fields),
            further: fields.need("Further").span(|node| node.whole(1..=100)),
            twist_chance: fields.need("TwistChance").share(),
            near,
            far,
            twisted,
        }
    }
}

impl CampStock {
    fn read(fields: &Fields) -> Self {
        let [weapons, boons] = ["Weapons", "Boons"].map(|key| fields.need(key).whole(0..=2) as usize);
        let [weapon_price, boon_price] = ["WeaponPrice", "BoonPrice"].map(|key| fields.need(key).whole(1..=1_000_000));
        Self { weapons, boons, weapon_price, boon_price }
    }
}

impl Twist {
    pub(super) fn read_all(list: Option<Node>, vocabulary: &mut Vocabulary) -> Table<Self> {
        Table::read_if_there("twist", list, |fields| Self {
            icon: vocabulary.look(fields.need("Icon")),
            steps: fields.get("Steps").map_or(1..=9999, |node| node.span(|node| node.whole(1..=9999))),
            first_run: first_run(fields),
            effects: vocabulary.effects(fields.need("Effects").one_or_more()),
        })
    }
}
