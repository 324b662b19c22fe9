//! The first stage's monsters and the player's shots, by the hundred and the thousand, under the real rules.

use std::f32::consts::TAU;
use std::iter::{Copied, Cycle};
use std::slice::Iter;
use std::sync::Arc;

use bevy::math::{IVec2, Vec2};
use rand::RngExt;

use crate::content::{Library, Place, Shot, SpawnWhen, Table};
use crate::map::{Grid, Layout, Stream, Tile, centre_of, dice};
use crate::profile::Loadout;
use crate::sim::{Button, Clock, Command, Monster, Owner, Player, Sim, StageSetup};

const SIDE: f32 = 128.0;
const BULLETS: f32 = 20_000.0;
const MONSTERS: f32 = 500.0;
const PILLAR_EVERY: i32 = 8;
/// Places in [`Sim::bullet_pools`].
const SKILL_POOL: usize = 1;
const FIRST_MONSTER_POOL: usize = 3;

/// What the swarm and its baselines share.
pub struct Field {
    library: Library,
    pub walls: Grid,
    pub bullets: u32,
    pub monsters: u32,
    pub shot: Shot,
    /// Places on the floor, each with a direction.
    pub muzzles: Vec<(Vec2, Vec2)>,
    mix: Option<Mix>,
}

/// The mixed swarm's other shots.
#[derive(Clone, Copy)]
struct Mix {
    hostile: Shot,
    homing: Shot,
    bouncing: Shot,
}

impl Field {
    /// With this share of the bullets, the monsters and the area.
    pub fn new(share: f32) -> Option<Self> {
        let bullets = (BULLETS * share).round() as u32;
        let monsters = (MONSTERS * share).round() as u32;
        let mut library = Library::open(None);
        let content = Arc::get_mut(&mut library.content)?;
        (content.rules.caps.monsters, content.rules.caps.skill_bullets) = (monsters + 1, Some(bullets));
        // Where there are synergies, a tick's orders and events are capped, and the swarm must drop none.
        content.level_up.synergies = Table::new("synergy");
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
        Some(Self { library, walls, bullets, monsters, shot, muzzles, mix: None })
    }

    /// Like [`Self::new`], with half the bullets hostile, and a quarter of the rest homing or bouncing.
    pub fn mixed(share: f32) -> Option<Self> {
        let mut field = Self::new(share)?;
        let content = Arc::get_mut(&mut field.library.content)?;
        // The other half fills the monsters' own pools.
        content.rules.caps.skill_bullets = Some(field.bullets - field.monsters * content.rules.caps.bullets);
        let of_weapon = |name| Some(content.weapons.all[content.weapons.all.find(name)?].kind.shot);
        field.mix = Some(Mix {
            hostile: Shot { count: 1, ..content.patterns[content.patterns.find("throw")?].volleys.first()?.shot },
            homing: Shot { homing_radians_per_s: of_weapon("talisman")?.homing_radians_per_s, ..field.shot },
            bouncing: Shot { bounces: of_weapon("sling")?.bounces, ..field.shot },
        });
        Some(field)
    }

    pub fn middle(&self) -> Vec2 {
        centre_of(self.walls.size() / 2)
    }
}

/// A [`Sim`] that is kept full of bullets.
pub struct Swarm<'a> {
    pub sim: Sim,
    shot: Shot,
    mix: Option<Mix>,
    /// Of the friendly shots, so far.
    replaced: u32,
    /// By monster slot, the bullets to replace.
    missing: Vec<u32>,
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
        let (_, friendly) = sim.bullet_pools().nth(SKILL_POOL).unwrap_or_default();
        let shortened = |index| Shot { range: field.shot.range * index as f32 / friendly as f32, ..field.shot };
        sim.shoot((1..=friendly).map(shortened).zip(field.muzzles.iter().rev().copied()));
        sim.step(Command::default());
        Self {
            sim,
            shot: field.shot,
            mix: field.mix,
            replaced: 0,
            missing: vec![0; field.monsters as usize],
            muzzles: field.muzzles.iter().copied().cycle(),
        }
    }

    /// Replaces the bullets that have ended, and plays a tick in which the player walks in a circle and fires.
    pub fn tick(&mut self) {
        let (flying, room) = self.sim.bullet_pools().nth(SKILL_POOL).unwrap_or_default();
        let mut straight = room - flying;
        if let Some(Mix { hostile, homing, bouncing }) = self.mix {
            let before = self.replaced;
            self.replaced += straight;
            // A bouncing shot lives about twice as long, so these rates keep an eighth of each in the air.
            for (shot, one_in) in [(homing, 7), (bouncing, 14)] {
                let count = (self.replaced / one_in - before / one_in).min(straight);
                straight -= count;
                self.fire(Owner::Skill, shot, count);
            }
            for (missing, (flying, room)) in
                self.missing.iter_mut().zip(self.sim.bullet_pools().skip(FIRST_MONSTER_POOL))
            {
                *missing = room - flying;
            }
            (0..self.missing.len()).for_each(|slot| self.fire(Owner::Monster(slot), hostile, self.missing[slot]));
        }
        self.fire(Owner::Skill, self.shot, straight);
        let way = Vec2::from_angle(self.sim.steps() as f32 / 20.0);
        self.sim.step(Command::default().walking(way).aiming(way).with(Button::Fire));
    }

    fn fire(&mut self, owner: Owner, shot: Shot, count: u32) {
        if count > 0 {
            self.sim.shoot_as(owner, std::iter::repeat_n(shot, count as usize).zip(&mut self.muzzles));
        }
    }
}
