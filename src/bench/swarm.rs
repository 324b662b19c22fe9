//! The first stage's monsters and her weapon's shots, by the hundred and the thousand, under the real rules.

use std::f32::consts::TAU;
use std::iter::{Copied, Cycle};
use std::slice::Iter;
use std::sync::Arc;

use bevy::math::{IVec2, Vec2};
use rand::RngExt;

use crate::content::{Library, Place, Shot, SpawnWhen};
use crate::map::{Grid, Layout, Stream, Tile, centre_of, dice};
use crate::profile::Loadout;
use crate::sim::{Button, Clock, Command, Monster, Player, Sim, StageSetup};

const SIDE: f32 = 128.0;
const BULLETS: f32 = 20_000.0;
const MONSTERS: f32 = 500.0;
const PILLAR_EVERY: i32 = 8;

/// What the swarm and its baselines share.
pub struct Field {
    library: Library,
    pub walls: Grid,
    pub bullets: u32,
    pub monsters: u32,
    pub shot: Shot,
    /// Places on the floor, each with a direction.
    pub muzzles: Vec<(Vec2, Vec2)>,
}

impl Field {
    /// With this share of the bullets, the monsters and the area.
    pub fn new(share: f32) -> Option<Self> {
        let bullets = (BULLETS * share).round() as u32;
        let monsters = (MONSTERS * share).round() as u32;
        let mut library = Library::open(None);
        let content = Arc::get_mut(&mut library.content)?;
        (content.rules.caps.monsters, content.rules.caps.skill_bullets) = (monsters + 1, Some(bullets));
        let shot = content.weapons.all[Loadout::fresh(content).weapon].kind.shot;
        let cast = &mut Arc::get_mut(library.stages.get_mut(&1)?)?.monsters;
        cast.count = monsters..=monsters;
        for entry in &mut cast.entries {
            // None dies, so their number holds.
            (entry.stats.hp, entry.count, entry.place, entry.when) = (1e6, None, Place::Anywhere, SpawnWhen::Start);
        }

        let size = IVec2::splat((SIDE * share.sqrt()).round() as i32);
        let mut walls = Grid::filled(size, Tile::Floor);
        for cell in walls.cells() {
            if cell.min_element() == 0 || (size - cell).min_element() == 1 || cell % PILLAR_EVERY == IVec2::splat(2) {
                walls.set(cell, Tile::Wall);
            }
        }
        let mut dice = dice(1, Stream::Cast);
        let mut muzzle = || {
            let at = Vec2::new(dice.random(), dice.random()) * size.as_vec2();
            (at, Vec2::from_angle(dice.random_range(0.0..TAU)))
        };
        let muzzles = std::iter::repeat_with(&mut muzzle).filter(|(at, _)| walls.is_floor(at.as_ivec2()));
        let muzzles = muzzles.take(bullets as usize * 2).collect();
        Some(Self { library, walls, bullets, monsters, shot, muzzles })
    }

    pub fn middle(&self) -> Vec2 {
        centre_of(self.walls.size() / 2)
    }
}

pub struct Swarm<'a> {
    pub sim: Sim,
    shot: Shot,
    muzzles: Cycle<Copied<Iter<'a, (Vec2, Vec2)>>>,
}

impl<'a> Swarm<'a> {
    pub fn on(field: &'a Field) -> Self {
        let (content, stage) = (field.library.content.clone(), field.library.stages[&1].clone());
        let layout = Layout::bare(field.walls.clone(), [field.middle().as_ivec2(), IVec2::ONE, IVec2::splat(4)]);
        let mut sim = Sim::on(StageSetup { loadout: Loadout::fresh(&content), content, stage, seed: 1, layout });
        sim.world_mut().resource_mut::<Clock>().started = true;
        sim.world_mut().resource_mut::<Player>().invulnerable = u32::MAX;
        for slot in 0..field.monsters as usize {
            sim.slot_mut::<Monster>(slot).into_iter().for_each(|monster| monster.awake = true);
        }
        // Their ranges differ, or they would all end on one tick.
        let shortened = |index| Shot { range: field.shot.range * index as f32 / field.bullets as f32, ..field.shot };
        sim.shoot((1..=field.bullets).map(shortened).zip(field.muzzles.iter().rev().copied()));
        sim.step(Command::default());
        Self { sim, shot: field.shot, muzzles: field.muzzles.iter().copied().cycle() }
    }

    /// Replaces the bullets that have ended, and plays a tick in which she walks in a circle and fires.
    pub fn tick(&mut self) {
        let (flying, room) = self.sim.bullet_pools().nth(1).unwrap_or_default();
        self.sim.shoot(std::iter::repeat_n(self.shot, (room - flying) as usize).zip(&mut self.muzzles));
        let way = Vec2::from_angle(self.sim.steps() as f32 / 20.0);
        self.sim.step(Command::default().walking(way).aiming(way).with(Button::Fire));
    }
}
