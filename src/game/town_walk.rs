//! Walking about the village or the camp. Nothing here has an outcome, so it runs by frames and not by ticks.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Controller, Game, Hero, Session, StageChanged, TownRequest};
use crate::content::{Content, Service, Site, SiteKind};
use crate::map::{cell_of, centre_of};

/// In tiles: how near the character must be to talk, and how near she can come.
const EARSHOT: f32 = 2.2;
const ELBOW_ROOM: f32 = 0.8;
/// Half the size of the way out.
const GATEWAY: Vec2 = Vec2::new(1.2, 0.3);
/// How far the second player can go from the first, and how near a bot keeps.
const LEASH: Vec2 = Vec2::new(24.0, 11.0);
const HEEL: f32 = 2.0;
const FOLK_TILES_PER_S: f32 = 1.6;

/// Where the character and the townsfolk are, in the village or at a camp.
#[derive(Resource)]
pub struct TownWalk {
    content: Arc<Content>,
    pub at_camp: bool,
    kind: SiteKind,
    pub her: Walker,
    pub partner: Option<Walker>,
    /// In the order of the site's folk.
    pub folk: Vec<Walker>,
    /// Where the player's hands would have the character go, up to 1 long.
    pub wish: Vec2,
    pub partner_wish: Vec2,
    /// In the order of the site's places. One that is shut has no keeper there.
    open: Vec<bool>,
}

/// The place and motion of one figure in a [`TownWalk`].
#[derive(Clone, Copy, Default)]
pub struct Walker {
    pub at: Vec2,
    pub faces_left: bool,
    pub is_moving: bool,
    heading: Vec2,
    /// Seconds until one of the folk changes its mind.
    whim: f32,
}

impl Walker {
    fn at(cell: IVec2) -> Self {
        Self { at: centre_of(cell), ..default() }
    }

    fn step(&mut self, by: Vec2, site: &Site) {
        let to = site.obstacles.slide(self.at, 0.4, by);
        self.faces_left = if by.x == 0.0 { self.faces_left } else { by.x < 0.0 };
        (self.is_moving, self.at) = (to.distance(self.at) > by.length() * 0.2 + 1e-5, to);
    }
}

impl TownWalk {
    fn new(content: Arc<Content>, kind: SiteKind) -> Self {
        let at_camp = kind != SiteKind::Village;
        let mut town_walk = Self {
            content,
            at_camp,
            kind,
            her: Walker::default(),
            folk: Vec::new(),
            wish: Vec2::ZERO,
            partner: None,
            partner_wish: Vec2::ZERO,
            open: Vec::new(),
        };
        town_walk.her = Walker::at(town_walk.site().layout.start);
        town_walk.folk = town_walk.site().folk.iter().map(|&(_, home, _)| Walker::at(home)).collect();
        town_walk
    }

    pub fn site(&self) -> &Site {
        self.content.sites.get(self.kind)
    }

    pub fn is_open(&self, index: usize) -> bool {
        self.open.get(index) == Some(&true)
    }

    /// The place that the character is near enough to use.
    pub fn nearby(&self) -> Option<usize> {
        self.near(0)
    }

    pub fn walkers(&self) -> impl Iterator<Item = Walker> + use<> {
        [self.her].into_iter().chain(self.partner)
    }

    /// Like [`Self::nearby`], for either player.
    pub fn near(&self, seat: usize) -> Option<usize> {
        let walker = self.walkers().nth(seat)?;
        let distances = self.site().spots.iter().map(|spot| centre_of(spot.cell).distance(walker.at)).enumerate();
        distances
            .filter(|&(index, distance)| distance < EARSHOT && self.is_open(index))
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(index, _)| index)
    }

    /// Puts the first player beside a place, if there is one at this index. The second can only walk there.
    pub(super) fn go_to(&mut self, seat: usize, index: usize) -> Option<Service> {
        let (site, spot) = (self.site(), self.site().spots.get(index)?);
        let beside = [IVec2::NEG_Y, IVec2::X, IVec2::NEG_X]
            .map(|step| spot.cell + step)
            .into_iter()
            .find(|&cell| site.obstacles.is_floor(cell));
        let service = spot.service;
        if seat == 0 && self.nearby() != Some(index) {
            self.her = Walker::at(beside.unwrap_or(cell_of(self.her.at)));
        }
        Some(service)
    }
}

/// Whenever there is a character and no stage, she is at one site or the other.
pub fn arrive(
    mut commands: Commands,
    game: Res<Game>,
    hero: Option<Res<Hero>>,
    session: Option<Res<Session>>,
    town_walk: Option<Res<TownWalk>>,
    mut changed: MessageWriter<StageChanged>,
) {
    let kind = hero.filter(|_| session.is_none()).map(|hero| hero.character.site(&game.library.content));
    if kind == town_walk.as_ref().map(|town_walk| town_walk.kind)
        && town_walk.is_none_or(|town_walk| Arc::ptr_eq(&town_walk.content, &game.library.content))
    {
        return;
    }
    match kind {
        Some(kind) => commands.insert_resource(TownWalk::new(game.library.content.clone(), kind)),
        None => commands.remove_resource::<TownWalk>(),
    }
    changed.write(StageChanged);
}

pub fn walk(
    (time, game): (Res<Time>, Res<Game>),
    hero: If<Res<Hero>>,
    mut town_walk: If<ResMut<TownWalk>>,
    mut requests: MessageWriter<TownRequest>,
) {
    town_walk.open = town_walk
        .site()
        .spots
        .iter()
        .map(|spot| hero.character.guide.is_open(spot.service, &town_walk.content))
        .collect();
    let seconds = time.delta_secs();
    let mut her = town_walk.her;
    let mut folk = std::mem::take(&mut town_walk.folk);
    let site = town_walk.site();
    let stride = |walker: &mut Walker, wish: Vec2| {
        walker.step(wish * town_walk.content.rules.player.walk_tiles_per_s * seconds, site);
        for (spot, _) in site.spots.iter().zip(&town_walk.open).filter(|(spot, open)| spot.keeper.is_some() && **open) {
            let gap = walker.at - centre_of(spot.cell);
            walker.at = site.obstacles.slide(
                walker.at,
                0.4,
                gap.normalize_or(Vec2::NEG_Y) * (ELBOW_ROOM - gap.length()).max(0.0),
            );
        }
    };
    stride(&mut her, town_walk.wish);
    let partner = hero.partner.as_ref().map(|_| {
        let near = town_walk.partner.filter(|partner| (partner.at - her.at).abs().cmplt(LEASH).all());
        let mut partner = near.unwrap_or(Walker { at: site.obstacles.slide(her.at, 0.4, Vec2::X * 1.3), ..her });
        let (way, gap) = (her.at - partner.at).normalize_and_length();
        let is_bot = game.co_op.second == Some(Controller::Bot);
        stride(&mut partner, if is_bot { way * (gap - HEEL).clamp(0.0, 1.0).round() } else { town_walk.partner_wish });
        partner
    });
    for (walker, &(_, home, range)) in folk.iter_mut().zip(&site.folk) {
        walker.whim -= seconds;
        if walker.at.distance(her.at) < 1.3 && her.is_moving {
            (walker.heading, walker.whim) = ((walker.at - her.at).normalize_or(Vec2::X) * 3.0, 0.4);
        } else if walker.whim <= 0.0 {
            let goal = centre_of(home) + Vec2::from_angle(rand::random_range(0.0..std::f32::consts::TAU)) * range;
            walker.heading = if walker.heading == Vec2::ZERO && range > 0.0 {
                (goal - walker.at).normalize_or_zero()
            } else {
                Vec2::ZERO
            };
            walker.whim = rand::random_range(0.8..2.6);
        }
        walker.step(walker.heading * FOLK_TILES_PER_S * seconds, site);
    }
    // Walking into the gate is as good as asking its keeper.
    let is_in_gate = |at: Vec2| (at - centre_of(site.layout.exit)).abs().cmplt(GATEWAY).all();
    if is_in_gate(her.at) && !is_in_gate(town_walk.her.at) && town_walk.wish.y > 0.3 {
        let way_out = site.spots.iter().position(|spot| matches!(spot.service, Service::Gate | Service::Onward));
        requests.write_batch(way_out.map(|index| TownRequest::Visit(index + 1)));
    }
    (town_walk.her, town_walk.partner, town_walk.folk) = (her, partner, folk);
}
