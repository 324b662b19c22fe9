//! The map that is shown: a stage's, or else the village's or the camp's.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::content::{MapArt, Site};
use crate::game::{Session, TownWalk};
use crate::map::Layout;

/// Gives the map on show, whether it is a stage's or a site's.
#[derive(SystemParam)]
pub struct Ground<'w> {
    session: Option<Res<'w, Session>>,
    town_walk: Option<Res<'w, TownWalk>>,
}

impl Ground<'_> {
    /// Its layout and theme. The title has none.
    pub fn get(&self) -> Option<(&Layout, &str)> {
        let stage = self.session.as_ref().map(|session| session.sim.setup());
        let site = self.site().map(|site| (&site.layout, &*site.theme));
        site.or(stage.map(|setup| (&setup.layout, &*setup.stage.map.theme)))
    }

    /// The tile art of a layout that has its own.
    pub fn art(&self) -> Option<&MapArt> {
        let setup = self.session.as_ref().filter(|_| self.site().is_none())?.sim.setup();
        setup.stage.map.art_of(setup.stage.plan_for(setup.seed)).map(|art| &**art)
    }

    /// Where the character is walking, or trying a weapon on the dummies.
    pub fn site(&self) -> Option<&Site> {
        match &self.session {
            Some(session) => session.range.as_ref().map(|range| range.site(&session.sim)),
            None => self.town_walk.as_ref().map(|town_walk| town_walk.site()),
        }
    }
}
