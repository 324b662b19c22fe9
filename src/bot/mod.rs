//! Bots play by ordinary commands, from what the screen and the minimap showed a moment ago.

mod dodge;
mod observation;
mod plan;
mod shopping;
mod survey;
mod trial;

use std::collections::VecDeque;

use bevy::math::Vec2;
use rand::RngExt;

pub use observation::Observation;
pub use shopping::shop;
pub use survey::{Account, Heat, Survey};
pub use trial::{Trial, on_every_core, play, play_run};

use crate::content::{Ticks, ticks};
use crate::map::{Dice, Distances, Layout, Stream};
use crate::sim::{Button, Choice, Command, Sim};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Level {
    Idle,
    Novice,
    Average,
    Expert,
}

/// How well a level plays.
#[derive(Clone, Copy)]
struct Talent {
    reaction: Ticks,
    /// Ticks between decisions.
    deliberation: Ticks,
    /// The most that its aim is off by, in radians.
    aim_error: f32,
    /// How much of a target's motion it allows for.
    lead: f32,
    /// The share of bullets and telegraphs that it notices.
    attention: f32,
    /// The chance that it flaps when a hit is coming.
    reflex: f64,
    /// The chance, at each decision, that it thinks of its skills and potions.
    wits: f64,
    drinks_below: f32,
}

impl Level {
    fn talent(self) -> Option<Talent> {
        let talent = |reaction, deliberation, aim_error, lead, attention, reflex, wits, drinks_below| Talent {
            reaction: ticks(reaction),
            deliberation,
            aim_error,
            lead,
            attention,
            reflex,
            wits,
            drinks_below,
        };
        match self {
            Level::Idle => None,
            Level::Novice => Some(talent(0.4, 8, 0.26, 0.3, 0.5, 0.1, 0.04, 0.45)),
            Level::Average => Some(talent(0.25, 6, 0.17, 0.6, 0.72, 0.3, 0.08, 0.55)),
            Level::Expert => Some(talent(0.15, 3, 0.05, 1.0, 1.0, 0.9, 0.5, 0.75)),
        }
    }
}

pub struct Bot {
    talent: Option<Talent>,
    /// The minimap.
    layout: Layout,
    dice: Dice,
    /// Oldest first: the front is what it is reacting to.
    seen: VecDeque<Observation>,
    route: Distances,
    held: Command,
    aim_error: f32,
    tick: Ticks,
}

impl Bot {
    pub fn new(level: Level, sim: &Sim) -> Self {
        let layout = sim.arena().layout.clone();
        Self {
            talent: level.talent(),
            route: Distances::from(&layout.walls, layout.exit),
            layout,
            dice: sim.arena().dice(Stream::Bot),
            seen: VecDeque::new(),
            held: Command::default(),
            aim_error: 0.0,
            tick: 0,
        }
    }

    /// Looks, and answers with this tick's command.
    pub fn command(&mut self, sim: &Sim) -> Command {
        if sim.player().offer.is_some() {
            return Command { choice: Some(Choice::Decline), ..Command::default() };
        }
        let Some(talent) = self.talent else { return Command::default() };
        let remembered = self.seen.len() as u32 > talent.reaction;
        let mut newest = if remembered { self.seen.pop_front().unwrap_or_default() } else { Observation::default() };
        // Only what it will act on is worth looking at.
        if (self.tick + talent.reaction).is_multiple_of(talent.deliberation) {
            newest.look(sim);
        }
        self.seen.push_back(newest);
        let deciding = self.tick >= talent.reaction && self.tick.is_multiple_of(talent.deliberation);
        self.tick += 1;
        // As a player does, it knows where its own keys have taken it; all else is late.
        if deciding { self.decide(sim.player().body.at, talent) } else { self.held }
    }

    fn decide(&mut self, at: Vec2, talent: Talent) -> Command {
        let (seen, walls) = (&self.seen[0], &self.layout.walls);
        let target = plan::target(seen, at, walls);
        let wish = plan::wish(seen, at, target, &self.layout, &mut self.route);
        let (walk, doomed) = dodge::safest(seen, at, wish, self.held.walk_direction(), walls, talent);
        let mut command = Command { aim: self.held.aim, ..Command::default() }.walking(walk);

        self.aim_error = self.aim_error * 0.5 + self.dice.random_range(-1.0..1.0) * talent.aim_error * 0.75;
        let in_range = target.filter(|foe| foe.at.distance(at) < seen.range && walls.sees(at, foe.at));
        if let Some(foe) = in_range {
            let ahead = crate::content::seconds(talent.reaction) + foe.at.distance(at) / seen.shot_tiles_per_s;
            let aim = foe.at + foe.velocity.clamp_length_max(5.0) * ahead * talent.lead - at;
            command = command.aiming(Vec2::from_angle(self.aim_error).rotate(aim)).with(Button::Fire);
        }
        self.held = command;

        if doomed && !seen.airborne && self.dice.random_bool(talent.reflex) {
            command = command.with(Button::Flap);
        }
        if self.dice.random_bool(talent.wits) {
            let hurt = seen.health < talent.drinks_below;
            let engaged = in_range.is_some_and(|foe| foe.at.distance(at) < 7.0);
            let useful =
                |slot: &usize| seen.ready_skills[*slot].is_some_and(|heals| if heals { hurt } else { engaged });
            let skill = (0..Button::SKILLS.len()).find(useful).map(|slot| Button::SKILLS[slot]);
            let potion = [hurt, seen.mana < 0.3 && seen.health > 0.8]
                .into_iter()
                .zip(seen.ready_potions)
                .position(|(need, ready)| need && ready);
            command = skill.into_iter().chain(potion.map(|kind| Button::POTIONS[kind])).fold(command, Command::with);
        }
        command
    }
}
