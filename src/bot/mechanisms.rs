//! How a bot deals with gates, keys, switches and teleporters.
//!
//! It knows what a player who had read the map would: what each switch works. While what it needs is in reach it plays
//! as ever. When that is not, it does the nearest thing that might open the way, of those that it has tried least.

use bevy::math::{IVec2, Vec2};

use super::observation::{Foe, Good, Observation, Threat};
use super::plan::Intent;
use crate::content::{Condition, Detail, Rule, StageAction, ThingKind};
use crate::map::{Distances, Grid, cell_of, cells_of, centre_of, covers};
use crate::sim::{Fixture, Monster, Player, Sim};

/// From how far it shoots a thing, at most.
const SHOOTING_TILES: i32 = 6;

/// A bot's knowledge of the parts that a map's gates cut it into.
pub struct Mechanic {
    /// For each floor cell, the number of the part that it is in.
    parts: Grid<Option<usize>>,
    /// For each part that can be got to, the teleporter's pad to make for; none for the part that the bot is in.
    ways: Vec<Option<Option<IVec2>>>,
    /// By the slots of the things: how often it has seen each worked, and whether it now is.
    tries: Vec<(u32, bool)>,
}

/// Something to do to a thing.
#[derive(Clone, Copy)]
struct Lead {
    stand_at: Vec2,
    shoot_at: Option<Vec2>,
}

impl Mechanic {
    /// `None` if the layout has no things.
    pub fn new(sim: &Sim) -> Option<Self> {
        let parts = sim.setup().walls().map(|_| None);
        let mut mechanic =
            Self { parts, ways: Vec::new(), tries: sim.all::<Fixture>().map(|it| (0, it.is_open)).collect() };
        (!sim.setup().layout.fittings.is_empty()).then(|| mechanic.follow_walls(sim.setup().walls())).map(|()| mechanic)
    }

    pub fn follow_walls(&mut self, walls: &Grid) {
        self.parts.fill(None);
        self.ways.clear();
        for seed in walls.cells().filter(|&cell| walls.is_floor(cell)) {
            let mut waiting = Vec::from_iter((self.part_of(seed).is_none()).then_some(seed));
            self.ways.extend(waiting.iter().map(|_| None));
            while let Some(cell) = waiting.pop() {
                if walls.is_floor(cell) && self.part_of(cell).is_none() {
                    self.parts.set(cell, Some(self.ways.len() - 1));
                    waiting.extend(Grid::AROUND[..4].iter().map(|&side| cell + side));
                }
            }
        }
    }

    fn part_of(&self, cell: IVec2) -> Option<usize> {
        self.parts.get(cell).flatten()
    }

    fn way_to(&self, at: Vec2) -> Option<Option<IVec2>> {
        self.ways[self.part_of(cell_of(at))?]
    }

    fn can_reach(&self, at: Vec2) -> bool {
        self.way_to(at).is_some()
    }

    /// Finds the ways from where the player stands, and forgets whatever it has seen that it cannot get at.
    pub fn look_round(&mut self, seen: &mut Observation, sim: &Sim) {
        let (setup, at) = (sim.setup(), seen.player(sim).body.at);
        self.ways.fill(None);
        let mut waiting = Vec::from_iter(self.part_of(cell_of(at)).map(|part| (part, None)));
        while !waiting.is_empty() {
            let (part, way) = waiting.remove(0);
            if self.ways[part].is_some() {
                continue;
            }
            self.ways[part] = Some(way);
            for fixture in sim.all::<Fixture>().filter(|it| it.is_open && it.thing(setup).kind == ThingKind::Teleporter)
            {
                let pads = Vec::from_iter(fixture.pads(setup));
                for (&from, &to) in
                    pads.iter().zip(pads.iter().rev()).filter(|(from, _)| self.part_of(**from) == Some(part))
                {
                    waiting.extend(self.part_of(to).map(|beyond| (beyond, way.or(Some(from)))));
                }
            }
        }
        for ((tries, was_open), fixture) in self.tries.iter_mut().zip(sim.all::<Fixture>()) {
            *tries += u32::from(!std::mem::replace(was_open, fixture.is_open) && fixture.is_open);
        }
        let is_needed = |good: Good| matches!(good, Good::Piece | Good::PieceInChest | Good::Star { .. });
        seen.goods.retain(
            |&(good, place)| if is_needed(good) { self.can_reach(place) } else { self.way_to(place) == Some(None) },
        );
        seen.foes.retain(|foe| self.can_reach(foe.at));
    }

    /// Whether nothing that the stage still asks for can be got at.
    fn is_stuck(&self, seen: &Observation, sim: &Sim) -> bool {
        let quest = sim.quest();
        if quest.exit_is_open() {
            return !self.can_reach(centre_of(sim.setup().layout.exit));
        }
        let has_goal =
            seen.goods.iter().any(|(good, _)| matches!(good, Good::Piece | Good::PieceInChest | Good::Star { .. }));
        let is_hunting = seen.foes.iter().any(|foe| foe.boss || foe.carries || quest.hidden + quest.kills_left > 0);
        !has_goal && !is_hunting
    }

    /// What to do in place of `usual`, and what to shoot at meanwhile if that is not a monster.
    pub fn steer(&self, usual: Intent, seen: &mut Observation, sim: &Sim) -> (Intent, Option<Vec2>) {
        let (layout, player) = (&sim.setup().layout, seen.player(sim));
        let at = player.body.at;
        let (mut intent, mut shoot_at) = (usual, None);
        if sim.boss_is_waiting() && self.can_reach(centre_of(layout.boss)) {
            intent = Intent::GoTo(centre_of(layout.boss));
        } else if self.is_stuck(seen, sim) {
            let is_in_the_way = |monster: &Monster| {
                monster.is_alive() && self.can_reach(monster.body.at) && is_wanted_dead(monster, sim)
            };
            let quarry = sim.all::<Monster>().filter(|monster| is_in_the_way(monster)).map(|monster| monster.body.at);
            let foes = quarry.filter_map(|place| {
                seen.foes.iter().min_by(|a, b| a.at.distance(place).total_cmp(&b.at.distance(place)))
            });
            let nearest = |a: &&Foe, b: &&Foe| a.at.distance(at).total_cmp(&b.at.distance(at));
            match (foes.min_by(nearest), self.best_lead(player, sim)) {
                (Some(&foe), _) => intent = Intent::Fight(foe),
                (_, Some(lead)) => (intent, shoot_at) = (Intent::GoTo(lead.stand_at), lead.shoot_at),
                _ if seen.exit_is_open => {
                    intent = seen.foes.iter().min_by(nearest).map_or(Intent::Wait, |&foe| Intent::Fight(foe))
                }
                _ => {}
            }
        }
        let pad = intent.place().and_then(|place| self.way_to(place)).flatten();
        seen.threats.extend(pitfalls(at, sim, pad));
        match pad {
            // It works only once she has stepped off it.
            Some(pad) if pad == cell_of(at) => {
                let beside = Grid::AROUND.into_iter().map(|side| pad + side).find(|&cell| layout.is_firm(cell));
                (Intent::GoTo(centre_of(beside.unwrap_or(pad))), None)
            }
            Some(pad) => (Intent::GoTo(centre_of(pad)), None),
            None => (intent, shoot_at.filter(|&target| has_clear_shot(at, target, player, sim))),
        }
    }

    fn best_lead(&self, player: &Player, sim: &Sim) -> Option<Lead> {
        let distances = sim.walking_distances();
        let leads = sim.all::<Fixture>().zip(&self.tries).filter(|(fixture, _)| self.is_worth_doing(fixture, sim));
        let leads =
            leads.filter_map(|(fixture, (tries, _))| Some((*tries, self.lead_for(fixture, distances, player, sim)?)));
        leads.min_by_key(|(tries, lead)| (*tries, steps_to(lead.stand_at, distances))).map(|(_, lead)| lead)
    }

    fn is_worth_doing(&self, fixture: &Fixture, sim: &Sim) -> bool {
        let (setup, thing) = (sim.setup(), fixture.thing(sim.setup()));
        let is_asked = || rules_on(fixture, sim).any(|rule| helps(rule, sim));
        let hides_something = || {
            cells_of(fixture.area.inflate(1))
                .any(|cell| setup.walls().is_floor(cell) && !self.can_reach(centre_of(cell)))
        };
        match (thing.kind, &thing.detail) {
            _ if fixture.is_open || fixture.left > 0 || rules_on(fixture, sim).any(|rule| loses(rule, sim)) => false,
            (ThingKind::Key, _) => true,
            (_, Detail::Lock(key)) => sim.all::<Fixture>().any(|other| other.index == *key && other.is_open),
            (ThingKind::Barrel | ThingKind::CrackedWall, _) => hides_something() || is_asked(),
            (ThingKind::Switch | ThingKind::Zone, _) | (_, Detail::Chest { .. }) => is_asked(),
            _ => false,
        }
    }

    fn lead_for(&self, fixture: &Fixture, distances: &Distances, player: &Player, sim: &Sim) -> Option<Lead> {
        let (thing, layout) = (fixture.thing(sim.setup()), &sim.setup().layout);
        let margin = if thing.can_be_shot() { SHOOTING_TILES } else { fixture.is_solid.into() };
        let leads =
            cells_of(fixture.area.inflate(margin)).filter(|&cell| self.can_reach(centre_of(cell))).filter_map(|cell| {
                let (here, nearest) = (centre_of(cell), centre_of(cell.clamp(fixture.area.min, fixture.area.max - 1)));
                match fixture.is_solid {
                    false => Some(Lead { stand_at: here, shoot_at: None }),
                    _ if layout.is_void(cell) => None,
                    _ if thing.can_be_shot() => has_clear_shot(here, nearest, player, sim)
                        .then_some(Lead { stand_at: here, shoot_at: Some(nearest) }),
                    _ => (here.distance(nearest) < 1.1).then_some(Lead { stand_at: here, shoot_at: None }),
                }
            });
        // A straight shot is surer than one that grazes a corner.
        let is_askew =
            |lead: &Lead| lead.shoot_at.is_some_and(|target| (target - lead.stand_at).abs().min_element() > 0.0);
        leads.min_by_key(|lead| (is_askew(lead), steps_to(lead.stand_at, distances)))
    }
}

/// What lies beyond a teleporter counts as further than all else.
fn steps_to(at: Vec2, distances: &Distances) -> u32 {
    distances.to(cell_of(at)).unwrap_or(u32::MAX)
}

fn has_clear_shot(from: Vec2, target: Vec2, player: &Player, sim: &Sim) -> bool {
    let hit = sim.setup().walls().first_hit(from, target);
    let is_its = |hit| {
        sim.all::<Fixture>().any(|fixture| fixture.is_solid && fixture.covers(target) && covers(fixture.area, hit))
    };
    from.distance(target) < player.build.shot.range && hit.is_some_and(is_its)
}

fn rules_on<'a>(fixture: &Fixture, sim: &'a Sim) -> impl Iterator<Item = &'a Rule> {
    let index = fixture.index;
    sim.waiting_rules().filter(move |rule| rule.when.contains(&Condition::Thing(index)))
}

fn actions_of(rule: &Rule, sim: &Sim) -> Vec<StageAction> {
    sim.setup().stage.map.mechanisms.stage_actions(rule.then, &sim.setup().content)
}

fn helps(rule: &Rule, sim: &Sim) -> bool {
    actions_of(rule, sim).into_iter().any(|action| match action {
        StageAction::Work { thing, opens, .. } => {
            opens && sim.all::<Fixture>().any(|it| it.index == thing && !it.is_open)
        }
        StageAction::Exit { opens } => opens,
        other => matches!(other, StageAction::Spawn(_) | StageAction::Win),
    })
}

fn loses(rule: &Rule, sim: &Sim) -> bool {
    actions_of(rule, sim).contains(&StageAction::Lose)
}

fn is_wanted_dead(monster: &Monster, sim: &Sim) -> bool {
    let is_named = |it: &Condition| matches!(*it, Condition::Dead(group) if monster.is_in_group(group, sim.setup()));
    !monster.counts_as_dead(sim.setup())
        && sim.waiting_rules().any(|rule| rule.when.iter().any(is_named) && helps(rule, sim))
}

/// What it must not step on by accident: a teleporter that it does not mean to take, and whatever loses the stage.
fn pitfalls(at: Vec2, sim: &Sim, wanted_pad: Option<IVec2>) -> Vec<Threat> {
    let setup = sim.setup();
    let mut cells = Vec::new();
    for fixture in sim.all::<Fixture>() {
        if fixture.thing(setup).kind == ThingKind::Teleporter && fixture.is_open {
            cells.extend(fixture.pads(setup).filter(|&pad| Some(pad) != wanted_pad && pad != cell_of(at)));
        } else if !fixture.is_solid && rules_on(fixture, sim).any(|rule| rule.when.len() == 1 && loses(rule, sim)) {
            cells.extend(cells_of(fixture.area));
        }
    }
    cells
        .into_iter()
        .map(centre_of)
        .filter(|place| place.distance(at) < 3.5)
        .map(|place| Threat::standing(place, 0.3, 0.0))
        .collect()
}
