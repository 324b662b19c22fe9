//! Making the walls follow the gates, and all that goes by the walls follow them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{IVec2, ResMut, Resource, Vec2};

use super::Fixture;
use crate::map::{Grid, Layout, Tile, cell_of, cells_of, centre_of, covers};
use crate::sim::bullets::clearance::Clearance;
use crate::sim::pool::Pool;
use crate::sim::setup::FlowField;
use crate::sim::{Body, Grain, Life, Monster, Pickup, Player, Players, StageSetup};

/// Counts the ticks on which the walls have changed, for whoever keeps a copy of them.
#[derive(Resource, Default)]
pub struct WallChanges(pub u32);

/// All that could be shut inside a gate.
#[derive(SystemParam)]
pub struct Bodies<'w, 's> {
    players: Players<'w>,
    monsters: Pool<'w, 's, Monster>,
    pickups: Pool<'w, 's, Pickup>,
    grains: Pool<'w, 's, Grain>,
}

impl Bodies<'_, '_> {
    fn each(&mut self) -> impl Iterator<Item = &mut Body> {
        let monsters = self.monsters.all_mut().iter_mut().filter(|it| !matches!(it.life, Life::Waiting | Life::Fled));
        let pickups = self.pickups.all_mut().iter_mut().filter(|it| it.prize.is_some()).map(|it| &mut it.body);
        let grains = self.grains.all_mut().iter_mut().filter(|it| it.worth > 0).map(|it| &mut it.body);
        (self.players.present_mut().flat_map(|Player { body, summon, .. }| [body, &mut summon.body]))
            .chain(monsters.map(|it| &mut it.body))
            .chain(pickups)
            .chain(grains)
    }
}

/// The nearest floor beside a gate, and ground if there is any.
fn way_out(gate: &Fixture, from: Vec2, layout: &Layout) -> Option<IVec2> {
    let own = cells_of(gate.area).filter(|&cell| layout.walls.is_passable(cell));
    let beside = own.flat_map(|cell| Grid::AROUND[..4].iter().map(move |&side| cell + side));
    let cost = |cell: IVec2| centre_of(cell).distance(from) + if layout.is_void(cell) { 100.0 } else { 0.0 };
    beside
        .filter(|&cell| !covers(gate.area, cell) && layout.walls.is_floor(cell))
        .min_by(|&a, &b| cost(a).total_cmp(&cost(b)))
}

pub fn settle(
    mut setup: ResMut<StageSetup>,
    mut fixtures: Pool<Fixture>,
    mut bodies: Bodies,
    (mut flow, mut clearance): (ResMut<FlowField>, ResMut<Clearance>),
    mut changes: ResMut<WallChanges>,
) {
    let mut has_changed = false;
    for fixture in fixtures.all_mut() {
        let is_solid = fixture.thing(&setup).is_solid(fixture.is_open);
        if is_solid == fixture.is_solid {
            continue;
        }
        let layout = &mut setup.layout;
        let mut has_room = true;
        for body in bodies.each().filter(|body| is_solid && fixture.covers(body.at)) {
            match way_out(fixture, body.at, layout) {
                Some(cell) => *body = Body::new(centre_of(cell), body.radius),
                None => has_room = false,
            }
        }
        if !has_room {
            continue;
        }
        for cell in cells_of(fixture.area) {
            if layout.walls.is_passable(cell) {
                layout.walls.set(cell, if is_solid { Tile::Barrier } else { Tile::Floor });
            }
        }
        (fixture.is_solid, has_changed) = (is_solid, true);
    }
    if has_changed {
        clearance.mark_walls(setup.walls());
        for player in bodies.players.up_mut() {
            flow.0.remeasure(setup.walls(), cell_of(player.body.at));
            // A fall must not put her back on the other side.
            if flow.0.to(player.safe).is_none() {
                flow.0.reached().iter().find(|&&cell| player.stand_at(cell, &setup));
            }
        }
        changes.0 += 1;
    }
}
