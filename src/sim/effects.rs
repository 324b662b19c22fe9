//! Carries out the effect vocabulary. Other systems queue work; all of it is done here, in order.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Res, ResMut, Resource, Vec2, World};
use rand::RngExt;

use super::arena::Luck;
use super::bullets::{Order, Pools};
use super::event::Events;
use super::pool::Pool;
use super::{Arena, Blow, Clock, Event, Monster, Owner, Player, Score};
use crate::content::{Action, Actions, Moment, seconds};

/// Areas nested in areas multiply. Past this many jobs in a tick, the rest are dropped.
const MOST_JOBS: usize = 2048;

pub fn plugin(world: &mut World, _: &Arena) {
    world.insert_resource(Work(VecDeque::with_capacity(256)));
}

/// Where, and on whom, an action works.
#[derive(Clone, Copy, Debug)]
pub struct Scene {
    pub at: Vec2,
    pub towards: Vec2,
    pub target: Option<usize>,
    /// Multiplies damage, healing and time.
    pub power: f32,
    /// How many triggers led here.
    pub depth: u32,
}

impl Scene {
    pub fn at(at: Vec2) -> Self {
        Self { at, towards: Vec2::ZERO, target: None, power: 1.0, depth: 0 }
    }
}

enum Job {
    Act(Actions),
    Strike { multiplier: f32, blow: Blow },
    WeaponHit,
    Trigger(Moment),
}

#[derive(Resource)]
pub struct Work(VecDeque<(Job, Scene)>);

impl Work {
    pub fn act(&mut self, actions: Actions, scene: Scene) {
        self.0.push_back((Job::Act(actions), scene));
    }

    pub fn strike(&mut self, multiplier: f32, blow: Blow, scene: Scene) {
        self.0.push_back((Job::Strike { multiplier, blow }, scene));
    }

    pub fn shoot(&mut self, multiplier: f32, by_weapon: bool, scene: Scene) {
        self.strike(multiplier, Blow::Plain, scene);
        if by_weapon {
            self.0.push_back((Job::WeaponHit, scene));
        }
    }

    pub fn happened(&mut self, moment: Moment, at: Vec2) {
        self.0.push_back((Job::Trigger(moment), Scene::at(at)));
    }
}

#[derive(SystemParam)]
pub struct Stagehands<'w, 's> {
    work: ResMut<'w, Work>,
    player: ResMut<'w, Player>,
    clock: ResMut<'w, Clock>,
    score: ResMut<'w, Score>,
    luck: ResMut<'w, Luck>,
    pools: ResMut<'w, Pools>,
    events: ResMut<'w, Events>,
    monsters: Pool<'w, 's, Monster>,
}

pub fn resolve(arena: Res<Arena>, mut hands: Stagehands) {
    for _ in 0..MOST_JOBS {
        let Some((job, scene)) = hands.work.0.pop_front() else { return };
        match job {
            Job::Act(actions) => {
                arena.content.vocabulary.actions[actions].iter().for_each(|&action| hands.act(action, scene, &arena))
            }
            Job::Strike { multiplier, blow } => hands.strike(multiplier, blow, scene, &arena),
            Job::WeaponHit => {
                let knock = arena.content.weapons.all[hands.player.loadout.weapon].kind.knock_tiles_per_s;
                hands.act(Action::Push { tiles_per_s: knock }, scene, &arena);
                hands.trigger(Moment::Hit, scene, &arena);
            }
            Job::Trigger(moment) => hands.trigger(moment, scene, &arena),
        }
    }
    hands.work.0.clear();
}

fn can_be_struck(monster: &Monster) -> bool {
    monster.is_alive() && monster.hp > 0.0
}

impl Stagehands<'_, '_> {
    fn target(&mut self, scene: Scene) -> Option<&mut Monster> {
        scene.target.map(|slot| self.monsters.get_mut(slot)).filter(|monster| can_be_struck(monster))
    }

    fn trigger(&mut self, moment: Moment, scene: Scene, arena: &Arena) {
        if scene.depth >= arena.rules().caps.trigger_depth {
            return;
        }
        for &(_, chance, actions) in self.player.build.triggers.iter().filter(|(on, ..)| *on == moment) {
            if self.luck.combat.random_bool(chance) {
                self.work.act(actions, Scene { power: 1.0, depth: scene.depth + 1, ..scene });
            }
        }
    }

    fn strike(&mut self, multiplier: f32, mut blow: Blow, scene: Scene, arena: &Arena) {
        let Some(slot) = scene.target.filter(|&slot| can_be_struck(self.monsters.get(slot))) else { return };
        let (combat, stats) = (&arena.rules().combat, self.player.build.stats);
        let mut strength = stats.attack * multiplier * scene.power;
        if blow == Blow::Plain && self.luck.combat.random_bool(combat.critical_chance(stats.agility)) {
            (blow, strength) = (Blow::Critical, strength * combat.player_critical);
        }
        let monster = self.monsters.get_mut(slot);
        let damage = combat.damage(strength, arena.entry(monster).stats.defence);
        (monster.hp, monster.awake) = ((monster.hp - damage).max(0.0), true);
        let at = monster.body.at;
        self.events.say(Event::Struck { monster: slot, at, towards: scene.towards, damage, blow });
        if monster.hp <= 0.0 {
            self.trigger(Moment::Kill, Scene { at, ..scene }, arena);
        }
    }

    fn act(&mut self, action: Action, scene: Scene, arena: &Arena) {
        match action {
            Action::Heal(amount) => {
                let amount = (amount * scene.power).round().min(self.player.build.stats.hp - self.player.hp);
                if amount > 0.0 && self.player.hp > 0.0 {
                    self.player.hp += amount;
                    self.events.say(Event::Healed { amount });
                }
            }
            Action::Mana(amount) => {
                self.player.mana = (self.player.mana + amount * scene.power).min(self.player.build.stats.mp)
            }
            Action::Time { seconds: amount } => {
                let gained = self.clock.gain(amount * scene.power, arena);
                if gained > 0 {
                    self.events.say(Event::GainedTime { seconds: seconds(gained), at: scene.at });
                }
            }
            Action::Gold(amount) => self.score.tally.gold = self.score.tally.gold.saturating_add(amount),
            Action::Damage(multiplier) => self.strike(multiplier, Blow::Plain, scene, arena),
            Action::Burn { damage, lasts } => {
                if let Some(monster) = self.target(scene) {
                    // Lengthened by whole pulses, so that lighting it again never puts off the next one.
                    let pulse = arena.rules().combat.burn_pulse;
                    monster.burn_damage =
                        (damage * scene.power).max(if monster.burning > 0 { monster.burn_damage } else { 0.0 });
                    monster.burning += lasts.saturating_sub(monster.burning).div_ceil(pulse) * pulse;
                }
            }
            Action::Chill { slowed, frozen } => {
                self.target(scene).into_iter().for_each(|monster| monster.chill(slowed, frozen))
            }
            Action::Push { tiles_per_s } => {
                if let Some(monster) = self.target(scene) {
                    monster.knock = scene.towards * tiles_per_s / arena.behaviour(monster).weight;
                }
            }
            Action::ClearBullets { radius } => self.pools.clear_hostile(scene.at, radius),
            Action::Area { radius, then, look, sound } => {
                self.events.say(Event::Burst { at: scene.at, radius, look, sound });
                for (slot, monster) in self.monsters.iter().filter(|(_, monster)| can_be_struck(monster)) {
                    let gap = monster.body.at - scene.at;
                    if gap.length() < radius + monster.body.radius {
                        self.work.act(
                            then,
                            Scene {
                                at: monster.body.at,
                                towards: gap.normalize_or_zero(),
                                target: Some(slot),
                                ..scene
                            },
                        );
                    }
                }
            }
            Action::Chain { jumps, reach, then } => self.chain(jumps, reach, then, scene, arena),
            Action::Shoot(shot) => {
                let aim = scene.towards.normalize_or(self.player.aim);
                self.pools.order(Order {
                    owner: Owner::Skill,
                    shot,
                    from: scene.at,
                    aim,
                    power: scene.power,
                    depth: scene.depth,
                });
            }
        }
    }

    fn chain(&mut self, jumps: u32, reach: f32, then: Actions, scene: Scene, arena: &Arena) {
        let (mut from, mut visited) = (scene.at, [None; 10]);
        for jump in 0..jumps as usize {
            let next = (self.monsters.iter())
                .filter(|(slot, monster)| can_be_struck(monster) && !visited.contains(&Some(*slot)))
                .map(|(slot, monster)| (slot, monster.body.at))
                .filter(|(_, at)| at.distance(from) < reach && arena.walls().sees(from, *at))
                .min_by(|a, b| a.1.distance(from).total_cmp(&b.1.distance(from)));
            let Some((slot, to)) = next else {
                if jump == 0 && scene.depth == 0 {
                    self.events.say(Event::Arced { from, to: from + scene.towards * 3.0 });
                }
                return;
            };
            self.events.say(Event::Arced { from, to });
            self.work
                .act(then, Scene { at: to, towards: (to - from).normalize_or_zero(), target: Some(slot), ..scene });
            (from, visited[jump]) = (to, Some(slot));
        }
    }
}
