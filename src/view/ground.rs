//! The map that is shown: a stage's, or else the village's or the camp's.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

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
        let stage = self
            .session
            .as_ref()
            .map(|session| session.sim.setup())
            .map(|setup| (&setup.layout, &*setup.stage.map.theme));
        stage.or(self.town_walk.as_ref().map(|town_walk| (&town_walk.site().layout, &*town_walk.site().theme)))
    }
}
