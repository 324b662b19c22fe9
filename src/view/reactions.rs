//! How each event looks: flashes, particles and the camera's kick.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::actors::{Figure, Poses};
use super::art::Art;
use super::camera::Lens;
use super::flourishes::{Flourishes, Kind};
use super::particles::{Burst, Particles};
use super::{TILE, hue, scatter};
use crate::content::{DeathEffect, Look, Thing, ThingKind};
use crate::game::{Happened, Session};
use crate::profile::Outcome;
use crate::sim::{Blow, Event, Harm, Monster, Player, Pole, Sim};

/// The parts of the view that an event of the rules can set off.
#[derive(SystemParam)]
pub struct EventEffects<'w> {
    art: Res<'w, Art>,
    lens: ResMut<'w, Lens>,
    poses: ResMut<'w, Poses>,
    flourishes: ResMut<'w, Flourishes>,
    particles: ResMut<'w, Particles>,
}

pub fn react(
    time: Res<Time>,
    session: If<Res<Session>>,
    mut happened: MessageReader<Happened>,
    mut craft: EventEffects,
) {
    for (seat, event) in Happened::read(&mut happened) {
        let Some(player) = session.sim.players().iter().nth(seat) else { continue };
        craft.show(event, player, &session.sim, time.elapsed_secs());
    }
}

impl EventEffects<'_> {
    fn play(&mut self, effect: &str, at: Vec2, towards: Vec2) {
        self.flourishes.add(at, Kind::Play { look: self.art.look("Effects", effect), towards, scale: 1.0 });
    }

    /// A shock wave, a flash of light and a shower of sparks.
    fn boom(&mut self, at: Vec2, radius: f32, colour: Color) {
        self.flourishes.add(at, Kind::Wave { radius, colour });
        self.flourishes.add(at, Kind::Light { radius: radius * 2.0, colour });
        self.particles.add(Burst { speed: radius * 5.0, ..Burst::shower(at, colour, (radius * 0.8) as u32) });
    }

    fn show(&mut self, event: Event, player: &Player, sim: &Sim, now: f32) {
        let (her, aim, boss) = (player.body.at * TILE, player.aim, sim.boss().body.at * TILE);
        let feet = her - Vec2::Y * 8.0;
        let feel = &sim.setup().content.weapons.all[player.loadout.weapon].kind.feel;
        match event {
            Event::Fired => {
                self.poses.players[player.seat].fired = Some(now);
                // One player's recoil must not shake the other's aim.
                self.lens.kick(-aim * feel.kick * f32::from(!sim.players().is_co_op()));
                let look = feel.flash.unwrap_or_else(|| self.art.look("Effects", "muzzle"));
                self.flourishes.add(her + aim * 19.0 - Vec2::Y * 2.0, Kind::Play { look, towards: aim, scale: 1.0 });
                let colour = self.art.colour(player.build.shot.look);
                self.particles.add(Burst {
                    count: 3,
                    speed: 45.0,
                    push: aim * 110.0,
                    seconds: 0.22,
                    ..Burst::sparks(her + aim * 18.0, colour)
                });
            }
            Event::Flapped => {
                self.play("dust", feet, Vec2::X);
                self.particles.add(Burst {
                    count: 10,
                    spread: 7.0,
                    speed: 60.0,
                    size: 2.0,
                    seconds: 0.7,
                    ..Burst::sparks(her, Color::WHITE)
                });
            }
            Event::Landed => {
                self.poses.players[player.seat].landed = Some(now);
                self.play("dust", feet, Vec2::X);
            }
            Event::Dashed => self.play("dust", feet, Vec2::X),
            Event::Worked { thing, at, opens } => {
                self.work(&sim.setup().stage.map.mechanisms.things[thing], at * TILE, opens)
            }
            Event::Warped { from, to } | Event::Teleported { from, to } => {
                [from, to].into_iter().for_each(|at| self.boom(at * TILE, 20.0, hue::CYAN))
            }
            Event::Cracked { at } => {
                self.particles.add(Burst { push: Vec2::NEG_Y * 50.0, ..Burst::motes(at * TILE, hue::STONE, 7.0) })
            }
            Event::StarLeftHalfDrawn { at } => self.boom(at * TILE, 22.0, hue::GOLD),
            Event::StarDrawn { at } => {
                self.boom(at * TILE, sim.setup().rules().sky.stars.clears_radius * TILE, hue::GOLD);
                self.lens.shake(3.0);
            }
            Event::GuardianLost => self.boom(her, 26.0, hue::FROST),
            Event::Ended(Outcome::Supernova) => {
                self.boom(her, 240.0, hue::VIOLET);
                self.lens.shake(10.0);
            }
            Event::Cast { .. } => self.poses.players[player.seat].cast = Some(now),
            Event::SoulCast => {
                self.poses.players[player.seat].cast = Some(now);
                let soul = player.loadout.soul.map(|(soul, _)| &sim.setup().content.souls[soul]);
                self.boom(her, 60.0, soul.map_or(hue::CYAN, |soul| hue::of(soul.colour)));
                self.lens.shake(4.0);
            }
            Event::Summoned { at } => {
                self.play("smoke", at * TILE, Vec2::X);
                self.boom(at * TILE, 24.0, hue::CYAN);
            }
            Event::Captured { at, .. } => {
                self.play("capture", at * TILE, Vec2::X);
                self.flourishes.add(at * TILE, Kind::Bolt { to: her });
                self.boom(at * TILE, 22.0, hue::VIOLET);
            }
            Event::Surged(pole) => self.boom(her, 130.0, if pole == Pole::Yin { hue::YIN } else { hue::GOLD }),
            Event::GainedLevel => self.boom(her, 30.0, hue::LEAF),
            Event::Downed => {
                self.boom(her, 60.0, hue::of_seat(player.seat));
                self.lens.shake(6.0);
            }
            Event::Raised => self.boom(her, 4.0 * TILE, hue::GOLD),
            Event::Revived => {
                self.boom(her, 200.0, hue::GOLD);
                self.lens.shake(7.0);
            }
            Event::Expired { monster, at } => self.kill(monster, at * TILE, Vec2::ZERO, sim),
            Event::Killed { monster, .. }
                if sim.all::<Monster>().nth(monster).is_some_and(|monster| monster.dazed > 0) => {}
            Event::Healed { amount } => {
                self.particles.add(Burst { count: amount.min(24.0) as u32, ..Burst::motes(her, hue::LEAF, 12.0) })
            }
            Event::Drank { .. } => self.play("sparkle", her + Vec2::Y * 8.0, Vec2::X),
            Event::Hurt { towards, .. } => {
                let has_source = player.last_harm != Some(Harm::Fall);
                (self.poses.players[player.seat].hurt, self.poses.players[player.seat].hurt_from) =
                    (Some(now), (-towards).try_normalize().filter(|_| has_source));
                self.lens.kick(towards * 6.0);
                self.lens.shake(3.5);
                self.particles.add(Burst { push: towards * 70.0, ..Burst::shower(her, Color::WHITE, 18) });
            }
            Event::NearMiss { at } => self.particles.add(Burst::sparks(her.midpoint(at * TILE), hue::FROST)),
            Event::Struck { monster, at, towards, blow, .. } if blow != Blow::OverTime => {
                let radius = sim.all::<Monster>().nth(monster).map_or(0.0, |monster| monster.body.radius);
                let at = (at - towards * radius * 0.8) * TILE;
                self.poses.strike(monster, now);
                match feel.impact.filter(|_| blow != Blow::Soul) {
                    Some(look) => self.flourishes.add(at, Kind::Play { look, towards, scale: 1.0 }),
                    None => self.play("hit", at, Vec2::X),
                }
                self.particles.add(Burst {
                    push: towards * 80.0,
                    count: if blow == Blow::Critical { 12 } else { 4 },
                    ..Burst::sparks(at, self.art.colour(player.build.shot.look))
                });
            }
            Event::Blocked { at, towards } => self.play("block", at * TILE, towards),
            Event::Froze { at } => self.particles.add(Burst::shower(at * TILE, hue::FROST, 12)),
            Event::Killed { monster, at, towards } => self.kill(monster, at * TILE, towards, sim),
            Event::Arrived { at } | Event::Fled { at } => self.play("smoke", at * TILE, Vec2::X),
            Event::Attacked { at, .. } => {
                self.flourishes.add(at * TILE, Kind::Light { radius: 44.0, colour: hue::HOSTILE })
            }
            Event::Blinked { from, to } => {
                for at in [from * TILE, to * TILE] {
                    self.play("smoke", at, Vec2::X);
                    self.boom(at, 30.0, hue::GOLD);
                }
            }
            Event::BulletEnded { at, hostile: true, .. } => self.play("pop", at * TILE, Vec2::X),
            Event::BulletEnded { at, on_wall, .. } => {
                self.particles
                    .add(Burst { speed: if on_wall { 90.0 } else { 30.0 }, ..Burst::sparks(at * TILE, hue::CYAN) });
            }
            Event::Burst { at, radius, look: Some(look), .. } => self.blast(at * TILE, radius * TILE, look),
            Event::Arced { from, to } => self.flourishes.add(from * TILE, Kind::Bolt { to: to * TILE }),
            Event::Ray { from, to, radius, look } => {
                // It leaves from her weapon, and not from her middle.
                let from = from * TILE + (to - from).normalize_or_zero() * 12.0 * f32::from(from == player.body.at);
                self.flourishes
                    .add(from, Kind::Ray { to: to * TILE, width: 2.0 * radius * TILE, colour: self.art.colour(look) });
            }
            Event::Charged | Event::Swapped => self.play("sparkle", her + aim * 12.0, Vec2::X),
            Event::MadeSynergy(_) => self.boom(her, 90.0, hue::GOLD),
            Event::Sprang { at } => self.boom(at * TILE, 22.0, hue::LEAF),
            Event::Rewound { from, to } => {
                self.flourishes.add(from * TILE, Kind::Ray { to: to * TILE, width: 8.0, colour: hue::SAND });
                self.boom(to * TILE, 200.0, hue::SAND);
                self.lens.shake(4.0);
            }
            Event::BossBeaten { at } => self.fireworks(at * TILE),
            Event::BossLanded => {
                self.boom(boss - Vec2::Y * 20.0, 70.0, hue::STONE);
                self.lens.shake(8.0);
            }
            Event::BossEnraged => {
                self.boom(boss, 110.0, hue::BLOOD);
                self.lens.shake(7.0);
            }
            Event::ChestOpened { at } => {
                self.particles.add(Burst { push: Vec2::Y * 90.0, ..Burst::shower(at * TILE, hue::GOLD, 24) })
            }
            Event::PieceDropped { at } | Event::PieceTaken { at } => self.boom(at * TILE, 30.0, hue::GOLD),
            Event::PickedUp { at, .. } => self.play("sparkle", at * TILE, Vec2::X),
            Event::Overtime => {
                self.boom(her, 260.0, hue::SAND);
                self.lens.shake(8.0);
            }
            Event::Snatched { at, .. } => self.play("sparkle", at * TILE, Vec2::X),
            Event::Bargained { at, .. } => {
                self.flourishes.add(at * TILE, Kind::Bolt { to: her });
                self.boom(at * TILE, 44.0, hue::CYAN);
            }
            Event::Ambushed { at } | Event::Dealt { at, is_lucky: false, .. } => {
                self.boom(at * TILE, 90.0, hue::BLOOD);
                self.lens.shake(5.0);
            }
            Event::Robbed { at } | Event::ThiefCaught { at } => self.boom(at * TILE, 40.0, hue::CYAN),
            Event::ThiefEscaped { at } => self.play("smoke", at * TILE, Vec2::X),
            Event::Learned { .. } => self.boom(her, 34.0, hue::CYAN),
            Event::Ended(Outcome::Cleared) => self.boom(her, 90.0, hue::CYAN),
            Event::Ended(_) => {
                self.boom(her, 50.0, Color::WHITE);
                self.lens.shake(8.0);
            }
            _ => {}
        }
    }

    fn work(&mut self, thing: &Thing, at: Vec2, opens: bool) {
        match thing.kind {
            ThingKind::Barrel => {
                let (look, radius) = (self.art.look("Blast", "fire"), thing.tuning.radius * TILE);
                self.blast(at, radius, look);
            }
            ThingKind::CrackedWall => {
                self.play("smoke", at, Vec2::X);
                self.particles.add(Burst { size: 2.0, ..Burst::shower(at, hue::STONE, 30) });
                self.lens.shake(3.0);
            }
            ThingKind::Gate | ThingKind::Lock => {
                self.play("dust", at, Vec2::X);
                self.lens.shake(if opens { 1.5 } else { 3.0 });
            }
            ThingKind::Key | ThingKind::Lamp if opens => self.boom(at, 26.0, hue::GOLD),
            ThingKind::Switch if opens => self.boom(at, 18.0, hue::SAFE),
            _ => {}
        }
    }

    fn blast(&mut self, at: Vec2, radius: f32, look: Look) {
        let scale = (2.0 * radius / self.art.data(look.sheet).frame.x as f32).round().max(1.0);
        self.flourishes.add(at, Kind::Blast { look, scale });
        self.boom(at, radius, self.art.colour(look));
        self.lens.shake(radius / 14.0);
    }

    fn kill(&mut self, slot: usize, at: Vec2, towards: Vec2, sim: &Sim) {
        let Some(entry) = sim.all::<Monster>().nth(slot).map(|monster| sim.setup().entry(monster)) else { return };
        let figure = Figure::of(&self.art, entry);
        let colour = self.art.colour(self.art.pose(entry.sheet, "idle"));
        // A heavy weapon's kills are felt more, and thrown further.
        let kick = sim.setup().content.weapons.all[sim.players().nearest(at / TILE).loadout.weapon].kind.feel.kick;
        self.lens.kick(towards * (2.0 + kick));
        self.lens.shake(1.5);
        self.particles.add(Burst { push: towards * 70.0, ..Burst::shower(at, colour, 20) });
        match entry.death {
            DeathEffect::Corpse => {
                let slide =
                    sim.setup().walls().slide(at / TILE, entry.radius, towards * (0.4 + 0.45 * kick)) * TILE - at;
                let corpse =
                    Kind::Corpse { look: self.art.pose(entry.sheet, "die"), slide, scale: figure.facing(-towards) };
                self.flourishes.add(figure.middle(at, 1.0), corpse);
            }
            DeathEffect::Burst => {
                self.play("smoke", at, Vec2::X);
                self.play("blast", at, Vec2::X);
                self.flourishes.add(at, Kind::Light { radius: 56.0, colour: hue::FLAME });
            }
        }
    }

    fn fireworks(&mut self, at: Vec2) {
        self.boom(at, 140.0, hue::GOLD);
        self.lens.shake(10.0);
        for index in 0..9 {
            let offset = Vec2::new(scatter(index), scatter(index + 50)) * 56.0 - 28.0;
            let blast = Kind::Play { look: self.art.look("Effects", "blast"), towards: Vec2::X, scale: 1.0 };
            self.flourishes.add_later(index as f32 * 0.09, at + offset, blast);
        }
    }
}
