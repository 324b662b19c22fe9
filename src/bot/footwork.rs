//! How a bot keeps to the ground in the sky, and crosses the void by flapping or by ferry.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use bevy::math::{IVec2, Vec2};
use rand::RngExt;

use super::BotSkill;
use crate::content::{Ticks, seconds};
use crate::map::{Dice, Ferry, Grid, Ground, HazardKind, Layout, Shores, Tile, cell_of, centre_of};
use crate::sim::{Button, Command, Player, Sim, StageSetup};

/// A bot's route over the islands of a sky stage, and the gap that it is crossing.
pub struct Footwork {
    /// The walls, with the void as more of them.
    pub islands: Grid,
    pub shores: Shores,
    /// What it costs to enter each cell, and to get from each to `goal`.
    tolls: Grid<u32>,
    costs: Grid<u32>,
    goal: IVec2,
    /// The far side of the gap that its route is about to cross; and of the one that it is over.
    pub crossing: Option<Vec2>,
    flight: Option<Vec2>,
    ride: Option<Ride>,
}

/// A ferry that the bot means to stay on.
#[derive(Clone, Copy)]
struct Ride {
    ferry: Ferry,
    /// By the ferries' own time.
    until: Ticks,
    landing: Vec2,
}

/// A ferry further off than this is not waited for.
const BOARDING_TILES: f32 = 2.5;
/// What walking takes off the cost of a route in a second.
const PROGRESS_PER_S: f32 = 70.0;

impl Footwork {
    /// `None` if there is no void.
    pub fn new(setup: &StageSetup) -> Option<Self> {
        let layout = &setup.layout;
        layout.ground.cells().find(|&cell| layout.ground.get(cell) != Some(Ground::Firm))?;
        let (mut islands, mut tolls) = (layout.walls.clone(), layout.walls.map(|_| 0));
        for cell in layout.walls.cells() {
            let hazards = layout.hazards.iter().filter(|hazard| setup.loadout.hard_planets || !hazard.hard);
            let risks = hazards.map(|hazard| match (hazard.kind, hazard.cell.distance_squared(cell)) {
                (HazardKind::Planet, 0..=6) | (HazardKind::BlackHole, 0..=10) => 150,
                (HazardKind::Satellite | HazardKind::BlackHole, 0..=20) => 12,
                _ => 0,
            });
            let on_edge = Grid::AROUND.iter().any(|&side| layout.is_void(cell + side));
            tolls.set(cell, risks.sum::<u32>() + if layout.is_void(cell) { 55 } else { 10 + 5 * u32::from(on_edge) });
            if layout.is_void(cell) {
                islands.set(cell, Tile::Wall);
            }
        }
        Some(Self {
            islands,
            shores: Shores::of(layout, setup.rules().widest_gap()),
            costs: tolls.clone(),
            tolls,
            goal: IVec2::MIN,
            crossing: None,
            flight: None,
            ride: None,
        })
    }

    fn measure_from(&mut self, goal: IVec2, walls: &Grid) {
        self.goal = goal;
        self.costs.fill(u32::MAX);
        let mut open = BinaryHeap::from([Reverse((0, goal.to_array()))]);
        while let Some(Reverse((cost, cell))) = open.pop() {
            let cell = IVec2::from(cell);
            if walls.is_floor(cell) && Some(cost) < self.costs.get(cell) {
                self.costs.set(cell, cost);
                open.extend(Grid::AROUND[..4].iter().filter_map(|&side| {
                    Some(Reverse((cost + self.tolls.get(cell + side)?, (cell + side).to_array())))
                }));
            }
        }
    }

    fn step(&self, cell: IVec2, layout: &Layout) -> Option<IVec2> {
        // Diagonally only over ground: a gap is crossed the short way.
        let is_open = |step: &IVec2| {
            if step.x * step.y == 0 {
                layout.walls.is_floor(cell + *step)
            } else {
                [step.with_x(0), step.with_y(0), *step].iter().all(|&part| self.islands.is_floor(cell + part))
            }
        };
        let cheapest =
            Grid::AROUND.into_iter().filter(is_open).map(|step| cell + step).min_by_key(|&next| self.costs.get(next));
        cheapest.filter(|&next| self.costs.get(next) < self.costs.get(cell))
    }

    pub fn head_for(&mut self, goal: Vec2, at: Vec2, layout: &Layout) -> Vec2 {
        let shore = self.shores.nearest(cell_of(goal));
        let goal = if shore == cell_of(goal) { goal } else { centre_of(shore) };
        if at.distance(goal) < 4.0 && self.islands.clear_path(at, goal) || cell_of(at) == shore {
            return (goal - at).clamp_length_max(0.3) / 0.3;
        }
        if shore != self.goal {
            self.measure_from(shore, &layout.walls);
        }
        let route = || std::iter::successors(self.step(cell_of(at), layout), |&cell| self.step(cell, layout));
        let next = route().next();
        let is_at_gap = next.is_some_and(|next| layout.is_void(next)) || layout.is_void(cell_of(at));
        self.crossing = route().find(|&cell| !layout.is_void(cell)).filter(|_| is_at_gap).map(centre_of);
        next.map_or(Vec2::ZERO, |next| (centre_of(next) - at).normalize_or_zero())
    }

    /// At a gap: boards a ferry that is at hand, if it will get nearer to the goal than walking for as long would.
    pub fn consider_ferries(&mut self, at: Vec2, sim: &Sim) {
        let now = sim.footing().tick;
        let Some(here) = self.costs.get(cell_of(at)).filter(|_| self.ride.is_none() && self.flight.is_none()) else {
            return;
        };
        let middle = |ferry: &Ferry, tick: Ticks| ferry.area_at(tick as f32).center();
        let at_hand = sim
            .setup()
            .layout
            .ferries
            .iter()
            .filter(|ferry| middle(ferry, now + 20).distance(at) < BOARDING_TILES + 1.0);
        let rides = at_hand.flat_map(|ferry| (60..=360).step_by(20).map(move |lasts| (*ferry, lasts)));
        let gains = rides.filter_map(|(ferry, lasts)| {
            let end = middle(&ferry, now + lasts);
            let shore = self.shores.nearest(cell_of(end));
            let gain = here as f32 - self.costs.get(shore)? as f32 - seconds(lasts) * PROGRESS_PER_S;
            let ride = Ride { ferry, until: now + lasts, landing: centre_of(shore) };
            (gain > 0.0 && ride.landing.distance(end) < BOARDING_TILES + 1.0).then_some((gain, ride))
        });
        self.ride = gains.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, ride)| ride);
    }

    /// The way to the middle of the ferry that it is riding, while it is.
    fn keep_aboard(&mut self, player: &Player, sim: &Sim) -> Option<Vec2> {
        let (ride, now) = (self.ride?, sim.footing().tick);
        let gap = ride.ferry.area_at(now as f32).center() - player.body.at;
        if now < ride.until && gap.length() < 2.0 * BOARDING_TILES && player.falling == 0 {
            return Some(if gap.length() < 0.8 { Vec2::ZERO } else { gap.normalize() });
        }
        (self.ride, self.flight) = (None, (now >= ride.until).then_some(ride.landing));
        None
    }

    /// Amends each tick's command, as a player's hands do without thought. `cracks` are the cells seen breaking.
    pub fn steady(
        &mut self,
        command: Command,
        (player, sim): (&Player, &Sim),
        cracks: &[IVec2],
        talent: BotSkill,
        dice: &mut Dice,
    ) -> Command {
        let setup = sim.setup();
        if let Some(way) = self.keep_aboard(player, sim) {
            let command = command.walking(way);
            return if player.slipping > 0 && dice.random_bool(0.6) { command.with(Button::Flap) } else { command };
        }
        let at = player.body.at;
        let flap = &setup.rules().flap;
        let is_solid = |at: Vec2| !setup.layout.is_void(cell_of(at)) && !cracks.contains(&cell_of(at));
        self.flight.take_if(|landing| {
            player.falling > 0 || is_solid(at) && (landing.distance(at) < 0.9 || player.airborne == 0)
        });
        if self.flight.is_some() || !is_solid(at) {
            let around = (-4..=4).flat_map(|y| (-4..=4).map(move |x| centre_of(cell_of(at) + IVec2::new(x, y))));
            let nearest = || {
                around
                    .filter(|&place| is_solid(place) && setup.walls().is_floor(cell_of(place)))
                    .min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)))
            };
            let landing = self.flight.or_else(nearest).unwrap_or_else(|| centre_of(self.shores.nearest(cell_of(at))));
            let command =
                Command { buttons: command.buttons & Command::default().with(Button::Fire).buttons, ..command }
                    .walking((landing - at).normalize_or_zero());
            let flaps =
                player.slipping > 0 && dice.random_bool(if self.flight.is_some() { 0.6 } else { talent.reflex * 0.4 });
            return if flaps { command.with(Button::Flap) } else { command };
        }

        let way = command.walk_direction();
        if way == Vec2::ZERO || is_solid(at + way * 0.7) {
            return command;
        }
        if let Some(landing) = self.crossing.filter(|&landing| way.dot(landing - at) > 0.0 && player.airborne == 0) {
            let hops = ((landing.distance(at) - 1.2)
                / (seconds(player.flap_lasts(setup)) * flap.speed_factor * player.build.walk_tiles_per_s))
                .ceil()
                .max(1.0);
            if player.stamina >= (hops * flap.cost * player.build.move_cost).min(flap.stamina) {
                self.flight = Some(landing);
                return command.walking((landing - at).normalize_or_zero()).with(Button::Flap);
            }
            return command.walking(Vec2::ZERO);
        }
        let along_edge = [0.8, -0.8]
            .map(|turn| Vec2::from_angle(turn).rotate(way))
            .into_iter()
            .find(|&way| is_solid(at + way * 0.7));
        command.walking(along_edge.unwrap_or_default())
    }
}
