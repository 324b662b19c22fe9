//! `sites.json`: the maps that are walked in between stages.

use bevy::math::IVec2;

use crate::content::reader::{Fields, Node};
use crate::content::stages::layouts::{PlanReader, pair};
use crate::content::{Id, Look, Plan, Sheet, Vocabulary};
use crate::map::{Distances, Grid, Layout, Stream, Tile, dice};
use crate::text::Phrase;

#[derive(Debug)]
pub struct Sites {
    pub village: Site,
    pub camp: Site,
    /// Without one, the dungeon's serves.
    pub sky_camp: Option<Site>,
}

/// Which of the [`Sites`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SiteKind {
    Village,
    Camp,
    SkyCamp,
}

/// A map with no fighting, walked in between stages: the village or the camp.
#[derive(Debug)]
pub struct Site {
    pub theme: String,
    pub layout: Layout,
    /// The layout's walls, and the ground that landmarks stand on.
    pub obstacles: Grid,
    pub landmarks: Vec<Landmark>,
    /// In the order of the numbered menu.
    pub spots: Vec<Spot>,
    /// Who wanders, from where, and how far.
    pub folk: Vec<(Id<Sheet>, IVec2, f32)>,
}

/// A piece of scenery at a [`Site`], which may give light.
#[derive(Debug)]
pub struct Landmark {
    pub look: Look,
    pub cell: IVec2,
    pub light_tiles: f32,
}

/// Where a [`Service`] is offered at a [`Site`], and who keeps it.
#[derive(Debug)]
pub struct Spot {
    pub service: Service,
    pub keeper: Option<Id<Sheet>>,
    pub cell: IVec2,
}

/// Something that the player can visit in the village or at a camp. The data calls it a `Place`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Service {
    Status,
    Shop,
    Inn,
    Gate,
    Gallery,
    Bestiary,
    Shrine,
    Smithy,
    Gumiho,
    /// These two are at the gate.
    Arena,
    Curses,
    /// From the camp: to the next stage, or back to the village.
    Onward,
    Home,
    /// At the camp: what sand buys.
    Hourglass,
}

impl Service {
    pub const MAY_BE_SHUT: [Self; 10] = [
        Self::Status,
        Self::Shop,
        Self::Inn,
        Self::Gallery,
        Self::Bestiary,
        Self::Shrine,
        Self::Smithy,
        Self::Gumiho,
        Self::Arena,
        Self::Curses,
    ];

    pub fn id(self) -> &'static str {
        [
            "status",
            "shop",
            "inn",
            "gate",
            "gallery",
            "bestiary",
            "shrine",
            "smithy",
            "gumiho",
            "arena",
            "curses",
            "onward",
            "home",
            "hourglass",
        ][self as usize]
    }
}

impl Sites {
    pub(in crate::content) fn read(fields: &Fields, vocabulary: &Vocabulary) -> Self {
        let site = |node: Node, services: &[Service]| node.object(|fields| Site::read(fields, services, vocabulary));
        let at_camp = [Service::Onward, Service::Shop, Service::Home, Service::Gallery, Service::Hourglass];
        Self {
            village: site(
                fields.need("Village"),
                &[
                    Service::Gate,
                    Service::Status,
                    Service::Shop,
                    Service::Inn,
                    Service::Gallery,
                    Service::Bestiary,
                    Service::Shrine,
                    Service::Smithy,
                    Service::Gumiho,
                ],
            ),
            camp: site(fields.need("Camp"), &at_camp),
            sky_camp: fields.get("SkyCamp").map(|node| site(node, &at_camp)),
        }
    }

    pub(crate) fn get(&self, kind: SiteKind) -> &Site {
        match kind {
            SiteKind::Village => &self.village,
            SiteKind::Camp => &self.camp,
            SiteKind::SkyCamp => self.sky_camp.as_ref().unwrap_or(&self.camp),
        }
    }
}

impl Site {
    /// Where there is scenery that weapons can be tried on.
    pub(crate) fn dummies(&self, vocabulary: &Vocabulary) -> impl Iterator<Item = IVec2> {
        let is_dummy = |look: Look| vocabulary.sheets[look.sheet].find("dummy") == Some(look.animation);
        self.landmarks.iter().filter(move |landmark| is_dummy(landmark.look)).map(|landmark| landmark.cell)
    }

    /// The first of `services` is the way out, which the site must have.
    fn read(fields: &Fields, services: &[Service], vocabulary: &Vocabulary) -> Self {
        let plan = fields.need("Layout").object(|fields| Plan::read(fields, &mut PlanReader::for_site()));
        let layout = plan.build(&mut dice(0, Stream::Layout));
        let mut obstacles = layout.walls.clone();
        layout.walls.cells().filter(|&cell| layout.is_void(cell)).for_each(|cell| obstacles.set(cell, Tile::Wall));
        let mut landmark = |fields: &Fields| {
            let cell = pair(fields.need("Position"));
            let solid = fields.get("Solid").map_or(IVec2::ZERO, pair);
            Grid::filled(solid, ())
                .cells()
                .for_each(|step| obstacles.set(cell + step - IVec2::X * (solid.x / 2), Tile::Wall));
            Landmark {
                look: vocabulary.look(fields.need("Look")),
                cell,
                light_tiles: fields.number_or("Light", 0.0..=20.0, 0.0),
            }
        };
        let landmarks = fields.list("Scenery").into_iter().map(|node| node.object(&mut landmark)).collect();

        let from_start = Distances::from(&obstacles, layout.start);
        let within_reach = |node: Node| {
            if from_start.to(pair(node)).is_none() {
                node.warn(Phrase::new("problem-marker-unreachable"));
            }
            pair(node)
        };
        let names: Vec<_> = services.iter().map(|&service| (service.id(), service)).collect();
        let spot = |fields: &Fields| Spot {
            service: fields.need("Place").choice(&names),
            keeper: fields.get("Keeper").map(|node| vocabulary.creature(node)),
            cell: within_reach(fields.need("Position")),
        };
        let places = fields.need("Places");
        let spots: Vec<Spot> = places.one_or_more().into_iter().map(|node| node.object(spot)).collect();
        if spots.iter().all(|spot| spot.service != services[0]) {
            places.error(Phrase::new("problem-no-way-out").with("place", services[0].id()));
        }
        let wanderer = |fields: &Fields| {
            (
                vocabulary.creature(fields.need("Look")),
                within_reach(fields.need("Position")),
                fields.number_or("Roams", 0.0..=20.0, 3.0),
            )
        };
        let folk = fields.list("Folk").into_iter().map(|node| node.object(wanderer)).collect();
        Self {
            theme: vocabulary.theme(fields.need("Theme")).unwrap_or_default(),
            layout,
            obstacles,
            landmarks,
            spots,
            folk,
        }
    }
}
