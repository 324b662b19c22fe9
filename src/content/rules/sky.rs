//! The sky's tuning in `rules.json`, and what a drawn layout places in it.

use std::ops::RangeInclusive;

use bevy::math::IVec2;

use crate::content::Ticks;
use crate::content::reader::{Fields, Node};
use crate::content::stages::layouts::pair;
use crate::content::stages::winnable::is_under_hazard;
use crate::map::{Ferry, HazardKind, HazardPlan, Layout};
use crate::text::Phrase;

/// Of stars, ferries, hazards or paths in one layout.
const MOST: usize = 32;

/// The tuning of what the sky stages add: dash, warp, stars, unsure ground and hazards.
#[derive(Debug)]
pub struct Sky {
    pub dash: Dash,
    pub warp: Warp,
    pub stars: Stars,
    pub ground: Footing,
    pub hazards: Hazards,
}

/// The tuning of the player's dash, which costs stamina.
#[derive(Debug)]
pub struct Dash {
    pub tiles_per_s: f32,
    pub lasts: Ticks,
    pub cost: f32,
    pub cooldown: Ticks,
}

/// The tuning of the player's short teleport, which costs stamina.
#[derive(Debug)]
pub struct Warp {
    pub range: f32,
    pub cost: f32,
    pub cooldown: Ticks,
}

/// The tuning of drawing a star, and of what a finished one gives.
#[derive(Debug)]
pub struct Stars {
    pub stroke: Ticks,
    pub cost: f32,
    pub reach: f32,
    pub dries: Ticks,
    pub gives_seconds: f32,
    pub clears_radius: f32,
    pub score: u32,
    /// How long one cultist takes to fill the supernova gauge.
    pub drained_in: Ticks,
}

/// The tuning of crumbling ground and of falls: `Ground` in the file.
#[derive(Debug)]
pub struct Footing {
    pub crumbles: Ticks,
    pub regrows: Ticks,
    pub grace: Ticks,
    pub fall: Ticks,
    pub fall_damage: f32,
}

/// The tuning of planets, satellites, comets and black holes.
#[derive(Debug)]
pub struct Hazards {
    pub attack: f32,
    pub orbit_radius: f32,
    pub orbit: Ticks,
    pub comet_tiles_per_s: RangeInclusive<f32>,
    pub comet_radians: f32,
    pub pull_radius: f32,
    /// A share of the player's walking speed, so that she can always walk away.
    pub pull: f32,
}

/// A limit on retries that is chosen at the gate, and the bonus for it.
#[derive(Debug)]
pub struct Vow {
    /// In one run. `None` is as many as the player likes.
    pub retries: Option<u32>,
    /// Multiplies score and gold.
    pub bonus: f32,
}

impl Sky {
    /// `rules` is the whole file.
    pub(in crate::content) fn read(fields: &Fields, rules: Node) -> Self {
        let number_at = |path: &[&'static str]| {
            path.iter().try_fold(rules, |node, key| node.peek(key)).and_then(|node| Some((node, node.as_number()?)))
        };
        if let Some(((node, cost), (_, most))) =
            number_at(&["Sky", "Stars", "Cost"]).zip(number_at(&["Flap", "Stamina"]))
            && cost > most
        {
            node.warn(Phrase::new("problem-star-too-dear").with("most", most));
        }
        let cost = |fields: &Fields| fields.need("Cost").number(1.0..=1000.0);
        let cooldown = |fields: &Fields| fields.need("Cooldown").seconds(0.1..=60.0);
        Self {
            dash: fields.need("Dash").object(|fields| Dash {
                tiles_per_s: fields.need("Speed").number(5.0..=40.0),
                lasts: fields.need("Seconds").seconds(0.05..=1.0),
                cost: cost(fields),
                cooldown: cooldown(fields),
            }),
            warp: fields.need("Warp").object(|fields| Warp {
                range: fields.need("Range").number(1.0..=15.0),
                cost: cost(fields),
                cooldown: cooldown(fields),
            }),
            stars: fields.need("Stars").object(|fields| Stars {
                stroke: fields.need("Seconds").seconds(0.1..=10.0),
                cost: cost(fields),
                reach: fields.need("Reach").number(0.8..=5.0),
                dries: fields.need("Dries").seconds(0.0..=30.0),
                gives_seconds: fields.need("Time").number(0.0..=60.0),
                clears_radius: fields.need("Clears").number(0.0..=30.0),
                score: fields.need("Score").whole(0..=100_000),
                drained_in: fields.need("DrainedIn").seconds(1.0..=600.0),
            }),
            ground: fields.need("Ground").object(|fields| Footing {
                crumbles: fields.need("Crumbles").seconds(0.2..=10.0),
                regrows: fields.need("Regrows").seconds(0.5..=60.0),
                grace: fields.need("Grace").seconds(0.0..=0.5),
                fall: fields.need("Fall").seconds(0.1..=3.0),
                fall_damage: fields.need("FallDamage").number(1.0..=1000.0),
            }),
            hazards: fields.need("Hazards").object(|fields| Hazards {
                attack: fields.need("Attack").number(0.0..=1000.0),
                orbit_radius: fields.need("Orbit").number(1.0..=10.0),
                orbit: fields.need("OrbitSeconds").seconds(1.0..=60.0),
                comet_tiles_per_s: fields.need("CometSpeed").span(|node| node.number(1.0..=30.0)),
                comet_radians: fields.need("CometAngle").radians(1.0..=60.0),
                pull_radius: fields.need("PullReach").number(1.0..=20.0),
                pull: fields.need("Pull").number(0.0..=0.9),
            }),
        }
    }
}

/// Adds the sky's keys to a drawn layout, and reports each place that lies beyond `gap` cells of void.
pub(in crate::content) fn furnish(fields: &Fields, layout: &mut Layout, gap: u32) {
    let size = layout.walls.size();
    let cell = |node: Node| {
        let cell = pair(node);
        if cell.cmpge(size).any() {
            let message = Phrase::new("problem-off-the-map").with("width", size.x).with("height", size.y);
            node.warn(message.with("x", cell.x).with("y", cell.y));
        }
        cell
    };
    let some = |key| {
        let list = fields.list(key);
        if let Some(extra) = list.get(MOST) {
            extra.error(Phrase::new("problem-too-many").with("limit", MOST));
        }
        list.into_iter().take(MOST)
    };
    let ferry = |fields: &Fields| Ferry {
        ends: ["Position", "To"].map(|key| cell(fields.need(key))),
        size: IVec2::from(fields.need("Size").exactly("problem-pair").map(|side| side.whole(2..=8) as i32)),
        ticks_each_way: fields.need("Seconds").seconds(0.5..=60.0),
    };
    layout.ferries = some("Ferries").map(|node| node.object(ferry)).collect();
    let kinds =
        [("Planet", HazardKind::Planet), ("Satellite", HazardKind::Satellite), ("BlackHole", HazardKind::BlackHole)];
    let hazard = |fields: &Fields| HazardPlan {
        kind: fields.need("Kind").choice(&kinds),
        cell: cell(fields.need("Position")),
        hard: fields.flag("Hard"),
    };
    layout.hazards = some("Hazards").map(|node| node.object(hazard)).collect();
    some("Paths").filter(|path| path.list().is_empty()).for_each(|path| path.error(Phrase::new("problem-empty-list")));
    layout.paths = some("Paths")
        .map(|path| path.list().into_iter().map(cell).collect::<Vec<_>>())
        .filter(|path| !path.is_empty())
        .collect();
    layout.stars = some("Stars").map(pair).collect();
    let landings = layout.landings(gap);
    for (node, &star) in some("Stars").zip(&layout.stars) {
        let about = |key| Phrase::new(key).with("x", star.x).with("y", star.y);
        if landings.get(star) != Some(true) {
            node.error(about("problem-star-out-of-reach").with("gap", gap));
        } else if is_under_hazard(star, layout) {
            node.unwinnable(about("problem-star-under-hazard"));
        }
    }
}
