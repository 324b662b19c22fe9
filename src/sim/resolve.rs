//! Carries out the work that other systems have queued, in order.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Res, ResMut, Vec2};
use rand::RngExt;

use super::arena::Luck;
use super::bullets::{Order, Pools};
use super::effects::{Job, Scene, Source, Work};
use super::event::Events;
use super::pool::Pool;
use super::{Arena, Blow, Clock, Event, Gauge, Monster, Owner, Player, Score};
use crate::content::{Action, Actions, Boosted, Circumstance, Moment, seconds};

/// Areas nested in areas multiply. Past this many jobs in a tick, the rest are dropped.
const MOST_JOBS: usize = 2048;

#[derive(SystemParam)]
pub struct Stagehands<'w, 's> {
    work: ResMut<'w, Work>,
    player: ResMut<'w, Player>,
    clock: ResMut<'w, Clock>,
    score: ResMut<'w, Score>,
    luck: ResMut<'w, Luck>,
    gauge: ResMut<'w, Gauge>,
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
            Job::Strike { multiplier, blow } => {
                hands.strike(multiplier, blow, scene, &arena);
            }
            Job::WeaponHit { multiplier } => hands.hit_with_weapon(multiplier, scene, &arena),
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
        for index in 0..self.player.build.triggers.len() {
            let (trigger, _) = self.player.build.triggers[index];
            if trigger.on != moment || trigger.only_if.is_some_and(|only_if| !self.holds(only_if, scene, arena)) {
                continue;
            }
            let count = &mut self.player.build.triggers[index].1;
            *count += 1;
            if count.is_multiple_of(trigger.every) && self.luck.combat.random_bool(trigger.chance) {
                self.work.act(trigger.actions, Scene { power: 1.0, depth: scene.depth + 1, ..scene });
            }
        }
    }

    fn holds(&self, circumstance: Circumstance, scene: Scene, arena: &Arena) -> bool {
        match circumstance {
            Circumstance::Ailing => (scene.target.map(|slot| self.monsters.get(slot)))
                .is_some_and(|monster| monster.burning + monster.slowed + monster.frozen > 0),
            Circumstance::Far => scene.at.distance(self.player.body.at) > arena.rules().combat.far,
            Circumstance::LowHealth => self.player.is_near_death(),
            Circumstance::LowClock => self.clock.is_low(),
        }
    }

    fn hit_with_weapon(&mut self, multiplier: f32, scene: Scene, arena: &Arena) {
        let Some(blow) = self.strike(multiplier, Blow::Plain, scene, arena) else { return };
        let knock = arena.content.weapons.all[self.player.loadout.weapon].kind.knock_tiles_per_s;
        self.act(Action::Push { tiles_per_s: knock }, scene, arena);
        self.player.hits_owed += self.player.build.triggering_share;
        if self.player.hits_owed >= 1.0 {
            self.player.hits_owed -= 1.0;
            self.trigger(Moment::Hit, scene, arena);
            if blow == Blow::Critical {
                self.trigger(Moment::Critical, scene, arena);
            }
        }
    }

    /// The blow as it landed, if it did.
    fn strike(&mut self, multiplier: f32, mut blow: Blow, scene: Scene, arena: &Arena) -> Option<Blow> {
        let slot = scene.target.filter(|&slot| can_be_struck(self.monsters.get(slot)))?;
        let (combat, build) = (&arena.rules().combat, &self.player.build);
        let mut strength = build.stats.attack * self.player.boost(Boosted::Attack) * multiplier * scene.power;
        if blow == Blow::Plain && scene.source == Source::Soul {
            blow = Blow::Soul;
        } else if blow == Blow::Plain && self.luck.combat.random_bool(build.critical_chance) {
            (blow, strength) = (Blow::Critical, strength * build.critical_damage);
        }
        let monster = self.monsters.get_mut(slot);
        let damage = combat.damage(strength, arena.entry(monster).stats.defence);
        (monster.hp, monster.awake) = ((monster.hp - damage).max(0.0), true);
        let at = monster.body.at;
        self.events.say(Event::Struck { monster: slot, at, towards: scene.towards, damage, blow });
        if monster.hp <= 0.0 {
            self.gauge.count_kill(scene.source, build.shares.gauge, arena, &mut self.events);
            self.trigger(Moment::Kill, Scene { at, ..scene }, arena);
        }
        Some(blow)
    }

    fn act(&mut self, action: Action, scene: Scene, arena: &Arena) {
        match action {
            Action::Heal(amount) => {
                let amount = (amount * scene.power * self.player.build.shares.healing)
                    .round()
                    .min(self.player.build.stats.hp - self.player.hp);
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
            Action::Gold(amount) => {
                let amount = (amount as f32 * self.player.build.shares.gold).round() as u32;
                self.score.tally.gold = self.score.tally.gold.saturating_add(amount)
            }
            Action::Boost { what, times, lasts } => {
                let now = self.player.boost(what);
                let (factor, left) = &mut self.player.boosts[what as usize];
                (*factor, *left) = (now.max(times), lasts.max(*left));
            }
            Action::Shield(lasts) => self.player.invulnerable = self.player.invulnerable.max(lasts),
            Action::Backlash(shot) => {
                let towards = (self.player.body.at - scene.at).normalize_or(Vec2::X);
                if let Some(slot) = scene.target {
                    self.pools.order(Order { owner: Owner::Monster(slot), shot, cause: Scene { towards, ..scene } });
                }
            }
            Action::Damage(multiplier) => {
                self.strike(multiplier, Blow::Plain, scene, arena);
            }
            Action::Burn { damage, lasts } => {
                if let Some(monster) = self.target(scene) {
                    // Lengthened by whole pulses, so that lighting it again never puts off the next one.
                    let pulse = arena.rules().combat.burn_pulse;
                    monster.burn_damage =
                        (damage * scene.power).max(if monster.burning > 0 { monster.burn_damage } else { 0.0 });
                    monster.burn_source = scene.source;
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
                let cause = Scene { towards: scene.towards.normalize_or(self.player.aim), ..scene };
                let owner = if scene.source == Source::Summon { Owner::Summon } else { Owner::Skill };
                self.pools.order(Order { owner, shot, cause });
            }
        }
    }

    fn chain(&mut self, jumps: u32, reach: f32, then: Actions, scene: Scene, arena: &Arena) {
        let (mut from, mut visited) = (scene.at, [None; 10]);
        for jump in 0..jumps as usize {
            let next = (self.monsters.iter())
                .filter(|(slot, monster)| {
                    can_be_struck(monster) && !visited.contains(&Some(*slot)) && scene.target != Some(*slot)
                })
                .map(|(slot, monster)| (slot, monster.body.at))
                .filter(|(_, at)| at.distance(from) < reach && arena.walls().sees(from, *at))
                .min_by(|a, b| a.1.distance(from).total_cmp(&b.1.distance(from)));
            let Some((slot, to)) = next else {
                if jump == 0 && scene.depth == 0 && scene.source == Source::Skill {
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
