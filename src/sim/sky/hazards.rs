//! Comets, planets, satellites and black holes; and the bosses' use of them.

use std::f32::consts::TAU;

use bevy::prelude::{Component, Res, ResMut, Resource, Vec2, World};
use rand::RngExt;

use crate::content::TICK_SECONDS;
use crate::map::{Dice, HazardKind, Stream, centre_of};
use crate::sim::player::hurt::{Harm, IncomingHit};
use crate::sim::pool::{self, Pool};
use crate::sim::{Body, Clock, Footing, Monster, Player, Players, Quest, StageSetup};

/// Slots kept for the comets that a boss calls.
const CALLED_COMETS: usize = 8;
/// Comets come and go this far above and below the player, which is off the screen.
const COMET_HEIGHT: f32 = 12.0;
const WIND_RADIANS_PER_S: f32 = 0.35;

#[derive(Resource)]
pub struct HazardRng(Dice);

/// A comet, planet, satellite or black hole in the stage.
#[derive(Component, Clone, Debug)]
pub struct Hazard {
    pub kind: HazardKind,
    pub body: Body,
    pub live: bool,
    /// What a satellite goes round.
    pub centre: Vec2,
    velocity: Vec2,
    /// A comet that a boss calls, which does not come round again.
    called: bool,
}

impl Hazard {
    fn new(kind: HazardKind, centre: Vec2) -> Self {
        let radius = match kind {
            HazardKind::Planet => 1.0,
            HazardKind::BlackHole => 0.45,
            HazardKind::Satellite | HazardKind::Comet => 0.35,
        };
        Self { kind, body: Body::new(centre, radius), live: true, centre, velocity: Vec2::ZERO, called: false }
    }

    fn hurl(&mut self, over: Vec2, spread: f32, setup: &StageSetup, dice: &mut Dice) {
        let rules = &setup.rules().sky.hazards;
        let way = Vec2::from_angle(dice.random_range(-rules.comet_radians..rules.comet_radians)).rotate(Vec2::NEG_Y);
        let through = over + Vec2::X * dice.random_range(-spread..spread);
        self.body =
            Body::new(through + way * dice.random_range(COMET_HEIGHT..COMET_HEIGHT + spread) / way.y, self.body.radius);
        (self.velocity, self.live) = (way * dice.random_range(rules.comet_tiles_per_s.clone()), true);
    }

    fn orbit(&mut self, slot: usize, tick: u32, setup: &StageSetup) {
        let rules = &setup.rules().sky.hazards;
        let way = if slot.is_multiple_of(2) { 1.0 } else { -1.0 };
        self.body.at = self.centre
            + Vec2::from_angle(slot as f32 * 2.4 + way * TAU * (tick % rules.orbit) as f32 / rules.orbit as f32)
                * rules.orbit_radius;
    }
}

pub fn plugin(world: &mut World, setup: &StageSetup) {
    let hard = setup.loadout.hard_planets;
    let [usual, more] = setup.stage.map.comets;
    let mut dice = setup.dice(Stream::Hazards);
    let mut hazards: Vec<Hazard> = setup
        .layout
        .hazards
        .iter()
        .filter(|plan| hard || !plan.hard)
        .map(|plan| Hazard::new(plan.kind, centre_of(plan.cell)))
        .collect();
    hazards
        .iter_mut()
        .enumerate()
        .filter(|(_, hazard)| hazard.kind == HazardKind::Satellite)
        .for_each(|(slot, satellite)| satellite.orbit(slot, 0, setup));
    for _ in 0..usual + more * u32::from(hard) + world.resource::<Player>().build.comets {
        hazards.push_mut(Hazard::new(HazardKind::Comet, Vec2::ZERO)).hurl(
            centre_of(setup.layout.start),
            13.0,
            setup,
            &mut dice,
        );
    }
    hazards.extend(std::iter::repeat_n(
        Hazard { live: false, called: true, ..Hazard::new(HazardKind::Comet, Vec2::ZERO) },
        CALLED_COMETS,
    ));
    pool::spawn(world, hazards);
    world.insert_resource(HazardRng(dice));
}

/// The way that a wind blows. It goes slowly round.
pub fn wind(played: u32) -> Vec2 {
    Vec2::from_angle(played as f32 * TICK_SECONDS * WIND_RADIANS_PER_S)
}

pub fn act(
    setup: Res<StageSetup>,
    (clock, quest): (Res<Clock>, Res<Quest>),
    monsters: Pool<Monster>,
    mut hazards: Pool<Hazard>,
    mut players: Players,
    mut footing: ResMut<Footing>,
    mut rng: ResMut<HazardRng>,
) {
    let rules = &setup.rules().sky.hazards;
    let centre = players.party().centre();
    let is_running = clock.started && !quest.boss_is_entering;

    let mut comets_called = 0;
    let attacks = || monsters.all().iter().filter_map(|monster| Some((monster, monster.attack?)));
    for (monster, attack) in attacks() {
        let pattern = &setup.content.patterns[attack.pattern];

        if attack.age == pattern.telegraph {
            comets_called += pattern.comets;
            if pattern.shatter > 0.0 {
                footing.shatter(players[monster.target].body.at, pattern.shatter, &setup);
            }
        }
    }
    hazards.for_each(|slot, hazard| {
        hazard.body.was = hazard.body.at;
        match hazard.kind {
            _ if !is_running => {}
            HazardKind::Planet | HazardKind::BlackHole => {}
            HazardKind::Satellite => hazard.orbit(slot, clock.played, &setup),

            HazardKind::Comet if !hazard.live && comets_called > 0 => {
                comets_called -= 1;
                hazard.hurl(centre, 7.0, &setup, &mut rng.0);
            }
            HazardKind::Comet if hazard.body.at.y > centre.y - COMET_HEIGHT => {
                hazard.body.at += hazard.velocity * TICK_SECONDS * f32::from(hazard.live)
            }
            HazardKind::Comet if hazard.called => hazard.live = false,
            HazardKind::Comet => hazard.hurl(centre, 13.0, &setup, &mut rng.0),
        }
    });

    for player in players.up_mut() {
        let player_at = player.body.at;
        let pulling = attacks().filter(|(_, attack)| attack.is_pulling(&setup.content.patterns[attack.pattern]));
        let mut pull: Vec2 = pulling.map(|(monster, _)| (monster.body.at - player_at).normalize_or_zero()).sum();
        for hazard in hazards.all().iter().filter(|_| is_running) {
            if hazard.kind == HazardKind::BlackHole {
                let gap = hazard.body.at - player_at;
                pull += gap.normalize_or_zero() * (1.0 - gap.length() / rules.pull_radius).max(0.0).sqrt();
            }
            if hazard.live
                && player.can_be_hit()
                && hazard.body.passed_within(player_at) < hazard.body.radius + setup.rules().player.hurt_radius
            {
                player.blow = Some(IncomingHit {
                    from: Harm::Hazard(hazard.kind),
                    multiplier: 1.0,
                    towards: (player_at - hazard.body.at).normalize_or(Vec2::X),
                });
            }
        }
        if player.build.wind_tiles_per_s > 0.0 && is_running && !player.is_held() {
            let step = wind(clock.played) * player.build.wind_tiles_per_s * TICK_SECONDS;
            player.body.at = setup.walls().slide(player.body.at, player.body.radius, step);
        }
        if pull != Vec2::ZERO && !player.is_held() {
            // However many pull at once, together they are slower than the player walks.
            let step = pull.clamp_length_max(1.0) * rules.pull * player.build.walk_tiles_per_s * TICK_SECONDS;
            player.body.at = setup.walls().slide(player.body.at, player.body.radius, step);
        }
    }
}
