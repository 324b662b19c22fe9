//! Bots play by ordinary commands, from what the screen and the minimap showed a moment ago.

mod dodge;
mod footwork;
mod mechanisms;
mod observation;
mod plan;
mod policy;
mod shopping;
mod shortcuts;
mod survey;
mod teamwork;
mod trial;
mod way_out;

use std::collections::VecDeque;

use bevy::math::Vec2;
use rand::RngExt;

pub use observation::Observation;
pub use policy::{Policy, Style};
pub use shopping::shop;
pub(crate) use survey::Spent;
pub use survey::{Account, Heat, Survey};
pub use trial::{Trial, on_every_core, play, play_arena, play_on, play_run};
pub use way_out::WayOut;

use crate::content::{Ticks, ticks};
use crate::map::{Dice, Distances, Layout, Stream};
use crate::sim::{Bargain, Button, Choice, Command, Sim};
use observation::Good;
use plan::Intent;

/// After so many ticks at a star, it draws whatever is coming.
const PATIENCE: Ticks = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Level {
    Idle,
    Novice,
    Average,
    Expert,
}

/// How well a level plays.
#[derive(Clone, Copy)]
struct BotSkill {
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
    fn talent(self) -> Option<BotSkill> {
        let talent = |reaction, deliberation, aim_error, lead, attention, reflex, wits, drinks_below| BotSkill {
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

/// Plays a stage by giving a `Command` each tick, reacting to what it saw a moment ago.
pub struct Bot {
    seat: usize,
    talent: Option<BotSkill>,
    policy: Policy,
    /// The minimap.
    layout: Layout,
    dice: Dice,
    /// Oldest first: the front is what it is reacting to.
    seen: VecDeque<Observation>,
    route: Distances,
    footwork: Option<footwork::Footwork>,
    mechanic: Option<mechanisms::Mechanic>,
    /// As of when it last looked at the walls.
    wall_changes: u32,
    /// Ticks that it has waited at a star for a quiet moment.
    waited: Ticks,
    held: Command,
    aim_error: f32,
    tick: Ticks,
}

impl Bot {
    pub fn new(level: Level, sim: &Sim) -> Self {
        Self::with_style(level.into(), sim)
    }

    pub fn with_style(style: Style, sim: &Sim) -> Self {
        Self::in_seat(0, style, sim)
    }

    pub fn in_seat(seat: usize, style: Style, sim: &Sim) -> Self {
        let layout = sim.setup().layout.clone();
        Self {
            seat,
            talent: style.level.talent(),
            policy: style.policy,
            route: Distances::from(&layout.walls, layout.exit),
            layout,
            footwork: footwork::Footwork::new(sim.setup()),
            mechanic: mechanisms::Mechanic::new(sim),
            wall_changes: sim.wall_changes(),
            waited: 0,
            dice: sim.setup().dice(if seat == 0 { Stream::Bot } else { Stream::PartnerBot }),
            seen: VecDeque::new(),
            held: Command::default(),
            aim_error: 0.0,
            tick: 0,
        }
    }

    /// Looks, and answers with this tick's command.
    pub fn command(&mut self, sim: &Sim) -> Command {
        let player = sim.players().seat(self.seat);
        if player.offer.is_some() {
            return Command { choice: Some(Choice::Decline), ..Command::default() };
        }
        let Some(talent) = self.talent else { return Command::default() };
        let remembered = self.seen.len() as u32 > talent.reaction;
        let mut newest = if remembered { self.seen.pop_front().unwrap_or_default() } else { Observation::default() };
        // Only what it will act on is worth looking at.
        if (self.tick + talent.reaction).is_multiple_of(talent.deliberation) {
            newest.look_from(self.seat, sim);
        }
        self.seen.push_back(newest);
        let deciding = self.tick >= talent.reaction && self.tick.is_multiple_of(talent.deliberation);
        self.tick += 1;
        // As a player does, it knows where its own keys have taken it; all else is late.
        let command = if deciding { self.decide(sim, talent) } else { self.held };
        let Some(footwork) = self.footwork.as_mut().filter(|_| player.is_up()) else { return command };
        footwork.steady(command, (player, sim), &self.seen[0].cracks, talent, &mut self.dice)
    }

    fn follow_gates(&mut self, sim: &Sim) {
        let Some(mechanic) = &mut self.mechanic else { return };
        if std::mem::replace(&mut self.wall_changes, sim.wall_changes()) != sim.wall_changes() {
            self.layout.walls.clone_from(sim.setup().walls());
            self.route.remeasure(&self.layout.walls, self.layout.exit);
            self.footwork = footwork::Footwork::new(sim.setup());
            mechanic.follow_walls(&self.layout.walls);
        }
        mechanic.look_round(&mut self.seen[0], sim);
    }

    fn decide(&mut self, sim: &Sim, talent: BotSkill) -> Command {
        self.follow_gates(sim);
        let player = sim.players().seat(self.seat);
        let seen = &mut self.seen[0];
        teamwork::give_way(seen, sim);
        let walls = &self.layout.walls;
        let at = player.body.at;
        let target = plan::target(seen, at, walls);
        let intent = plan::intent(seen, at, target, self.policy, &self.layout, self.footwork.is_some());
        let intent = teamwork::intent(intent, target, seen, sim);
        if !player.is_up() {
            self.held = Command::default().walking(intent.heading(at, &self.layout, &mut self.route, None));
            return self.held;
        }
        let (intent, thing) =
            self.mechanic.as_ref().map_or((intent, None), |mechanic| mechanic.steer(intent, seen, sim));
        let seen = &*seen;
        let wish = intent.heading(at, &self.layout, &mut self.route, self.footwork.as_mut());
        let destination = intent.destination(at, walls);
        if let Some(footwork) = self.footwork.as_mut().filter(|footwork| footwork.crossing.is_some()) {
            footwork.consider_ferries(at, sim);
        }
        // At a gap that it means to cross, the void is no obstacle.
        let floor = self
            .footwork
            .as_ref()
            .filter(|footwork| footwork.crossing.is_none())
            .map_or(walls, |footwork| &footwork.islands);
        let (walk, doomed) = dodge::safest(seen, at, wish, self.held.walk_direction(), floor, talent);
        let mut command = Command { aim: self.held.aim, ..Command::default() }.walking(walk);

        self.aim_error = self.aim_error * 0.5 + self.dice.random_range(-1.0..1.0) * talent.aim_error * 0.75;
        let in_range = target.filter(|foe| foe.at.distance(at) < seen.range && walls.sees(at, foe.at) && !foe.is_safe);
        // A lamp is worth a shot if it would shine on her or on the boss.
        let would_help = |&&(lamp, radius): &&(Vec2, f32)| {
            let lights = |place: Vec2| lamp.distance(place) < radius;
            (lights(at) || target.is_some_and(|foe| foe.boss && lights(foe.at))) && lamp.distance(at) < seen.range
        };
        let thing = thing.or(seen
            .lamps
            .iter()
            .find(would_help)
            .map(|&(lamp, _)| lamp)
            .filter(|&lamp| walls.sees(at, lamp) && self.tick % 90 < 24));
        if let Some(thing) = thing.filter(|_| in_range.is_none_or(|foe| foe.at.distance(at) > 3.0)) {
            command = command.aiming(Vec2::from_angle(self.aim_error).rotate(thing - at)).with(Button::Fire);
        } else if let Some(foe) = in_range {
            let ahead = crate::content::seconds(talent.reaction) + foe.at.distance(at) / seen.shot_tiles_per_s;
            let aim = foe.at + foe.velocity.clamp_length_max(5.0) * ahead * talent.lead - at;
            command = command.aiming(Vec2::from_angle(self.aim_error).rotate(aim)).with(Button::Fire);
        }
        self.held = command;

        let is_at_star = teamwork::leader(seen, sim).is_none()
            && seen
                .goods
                .iter()
                .any(|(good, place)| matches!(good, Good::Star { is_wet: false, .. }) && place.distance(at) < 1.1);
        self.waited = if is_at_star && player.drawing.is_none() { self.waited + talent.deliberation } else { 0 };
        if is_at_star || player.drawing.is_some() {
            let is_quiet = dodge::safest(seen, at, Vec2::ZERO, Vec2::ZERO, floor, talent).0 == Vec2::ZERO;
            let begins = player.drawing.is_none()
                && (is_quiet || self.waited > PATIENCE)
                && player.stamina >= player.build.draw_cost;
            if begins || player.drawing.is_some() && !is_quiet && self.dice.random_bool(talent.reflex * 0.5) {
                return command.with(Button::Interact);
            }
        }
        if matches!(intent, Intent::Buy(place) if place.distance(at) < Bargain::REACH - 0.3) {
            return command.with(Button::Interact);
        }
        let ground = self.footwork.as_ref().map_or(walls, |footwork| &footwork.islands);
        let hurried = destination
            .and_then(|goal| shortcuts::hurry(command, goal, seen, player, ground, &mut self.route, sim.setup()));
        if let Some(hurried) = hurried.filter(|_| !doomed) {
            return hurried;
        }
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
            // By now the monster may have faded, and the same key would pay.
            let is_by_bargain = sim.all::<Bargain>().any(|bargain| bargain.is_in_reach(player));
            let calls = [
                (engaged && seen.soul_is_ready, Button::Soul),
                (engaged && seen.summon_is_ready, Button::Summon),
                (engaged && seen.gains_by_swapping, Button::Swap),
                (seen.can_capture && player.drawing.is_none() && !is_by_bargain, Button::Interact),
            ];
            command =
                calls.into_iter().filter(|(due, _)| *due).fold(command, |command, (_, button)| command.with(button));
        }
        command
    }
}
