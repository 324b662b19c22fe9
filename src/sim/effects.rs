//! The queue of work in the effect vocabulary. `resolve` carries it out.

use std::collections::VecDeque;

use bevy::prelude::{Resource, Vec2, World};

use super::{Arena, Blow};
use crate::content::{Actions, Moment};

pub fn plugin(world: &mut World, _: &Arena) {
    world.insert_resource(Work(VecDeque::with_capacity(256)));
}

/// Where, and on whom, an action works.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scene {
    pub at: Vec2,
    pub towards: Vec2,
    pub target: Option<usize>,
    /// Multiplies damage, healing and time.
    pub power: f32,
    /// How many triggers led here.
    pub depth: u32,
    pub source: Source,
}

/// What a kill is put down to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Source {
    #[default]
    Other,
    Weapon,
    Skill,
    Soul,
    Summon,
}

impl Scene {
    pub fn at(at: Vec2) -> Self {
        Self { at, towards: Vec2::ZERO, target: None, power: 1.0, depth: 0, source: Source::Other }
    }
}

pub enum Job {
    Act(Actions),
    Strike { multiplier: f32, blow: Blow },
    WeaponHit { multiplier: f32 },
    Trigger(Moment),
}

#[derive(Resource)]
pub struct Work(pub(super) VecDeque<(Job, Scene)>);

impl Work {
    pub fn act(&mut self, actions: Actions, scene: Scene) {
        self.0.push_back((Job::Act(actions), scene));
    }

    pub fn strike(&mut self, multiplier: f32, blow: Blow, scene: Scene) {
        self.0.push_back((Job::Strike { multiplier, blow }, scene));
    }

    pub fn shoot(&mut self, multiplier: f32, by_weapon: bool, scene: Scene) {
        self.0.push_back((
            if by_weapon { Job::WeaponHit { multiplier } } else { Job::Strike { multiplier, blow: Blow::Plain } },
            scene,
        ));
    }

    pub fn trigger(&mut self, moment: Moment, scene: Scene) {
        self.0.push_back((Job::Trigger(moment), scene));
    }

    pub fn happened(&mut self, moment: Moment, at: Vec2) {
        self.trigger(moment, Scene::at(at));
    }
}
