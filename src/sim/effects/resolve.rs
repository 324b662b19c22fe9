//! Carries out the jobs that other systems have queued, in order.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Res, ResMut, Vec2};
use rand::RngExt;

use super::{EffectContext, EffectJob, EffectQueue, MOST_JOBS, Source};
use crate::content::{Action, Actions, Boosted, Circumstance, Moment, seconds};
use crate::profile::MOST_BOUGHT;
use crate::sim::bullets::{BulletPools, VolleyOrder};
use crate::sim::event::Events;
use crate::sim::player::build::MOST_GUARDIANS;
use crate::sim::pool::Pool;
use crate::sim::setup::Rngs;
use crate::sim::{Blow, Bullet, Clock, Event, Gauge, Monster, Owner, Players, Score, StageSetup};

/// All that an [`EffectJob`] can change, borrowed while the queue is drained.
#[derive(SystemParam)]
pub struct EffectResolver<'w, 's> {
    queue: ResMut<'w, EffectQueue>,
    players: Players<'w>,
    clock: ResMut<'w, Clock>,
    score: ResMut<'w, Score>,
    rngs: ResMut<'w, Rngs>,
    gauge: ResMut<'w, Gauge>,
    pools: ResMut<'w, BulletPools>,
    events: ResMut<'w, Events>,
    monsters: Pool<'w, 's, Monster>,
    bullets: Pool<'w, 's, Bullet>,
}

pub fn resolve(setup: Res<StageSetup>, mut resolver: EffectResolver) {
    for _ in 0..MOST_JOBS {
        let Some((job, context)) = resolver.queue.jobs.pop_front() else { return };
        match job {
            EffectJob::Act(actions) => setup
                .stage
                .map
                .mechanisms
                .actions(actions, &setup.content)
                .iter()
                .for_each(|&action| resolver.act(action, context, &setup)),
            EffectJob::Strike { multiplier, blow } => {
                resolver.strike(multiplier, blow, context, &setup);
            }
            EffectJob::WeaponHit { multiplier } => resolver.hit_with_weapon(multiplier, context, &setup),
            EffectJob::Trigger(moment) => resolver.trigger(moment, context, &setup),
        }
    }
    resolver.queue.jobs.clear();
}

fn can_be_struck(monster: &Monster) -> bool {
    monster.is_exposed() && monster.hp > 0.0
}

impl EffectResolver<'_, '_> {
    fn target(&mut self, context: EffectContext) -> Option<&mut Monster> {
        context.target.map(|slot| self.monsters.get_mut(slot)).filter(|monster| can_be_struck(monster))
    }

    /// What time does happens to the player, wherever its cause was. The depth is kept, so that it cannot go round for ever.
    fn at_player(&self, cause: EffectContext) -> EffectContext {
        EffectContext { depth: cause.depth, ..self.players[cause.seat].context() }
    }

    fn trigger(&mut self, moment: Moment, context: EffectContext, setup: &StageSetup) {
        if context.depth >= setup.rules().caps.trigger_depth || !self.players[context.seat].is_up() {
            return;
        }
        for index in 0..self.players[context.seat].build.triggers.len() {
            let (trigger, _) = self.players[context.seat].build.triggers[index];
            if trigger.on != moment || trigger.only_if.is_some_and(|only_if| !self.holds(only_if, context, setup)) {
                continue;
            }
            let power = trigger.per.map_or(1, |scale| self.clock.steps()[scale as usize]) as f32;
            if power == 0.0 {
                continue;
            }
            let count = &mut self.players[context.seat].build.triggers[index].1;
            *count += 1;
            if count.is_multiple_of(trigger.every) && self.rngs.combat.random_bool(trigger.chance) {
                self.queue.act(trigger.actions, EffectContext { power, depth: context.depth + 1, ..context });
            }
        }
    }

    fn holds(&self, circumstance: Circumstance, context: EffectContext, setup: &StageSetup) -> bool {
        let player = &self.players[context.seat];
        let target = |test: &dyn Fn(&Monster) -> bool| context.target.is_some_and(|slot| test(self.monsters.get(slot)));
        match circumstance {
            Circumstance::Ailing => target(&|monster| monster.burning + monster.slowed + monster.frozen > 0),
            Circumstance::Burning => target(&|monster| monster.burning > 0),
            Circumstance::Chilled => target(&|monster| monster.slowed + monster.frozen > 0),
            Circumstance::Hale => target(&|monster| monster.hp > monster.most_hp * 0.7),
            Circumstance::Wounded => target(&|monster| monster.hp < monster.most_hp * 0.3),
            Circumstance::Mighty => {
                target(&|monster| monster.elite.is_some() || setup.entry(monster).is_of_boss_fight())
            }
            Circumstance::Near => context.at.distance(player.body.at) < setup.rules().combat.far / 2.0,
            Circumstance::Still => player.stood > 0,
            Circumstance::Running => player.stood == 0,
            Circumstance::Far => context.at.distance(player.body.at) > setup.rules().combat.far,
            Circumstance::LowHealth => player.is_near_death(),
            Circumstance::LowClock => self.clock.is_low(),
            Circumstance::LastSeconds => self.clock.is_in_last_seconds(),
            Circumstance::TimeToSpare => !self.clock.is_low(),
        }
    }

    fn hit_with_weapon(&mut self, multiplier: f32, context: EffectContext, setup: &StageSetup) {
        let Some(blow) = self.strike(multiplier, Blow::Plain, context, setup) else { return };
        let knock = setup.content.weapons.all[self.players[context.seat].loadout.weapon].kind.knock_tiles_per_s;
        self.act(Action::Push { tiles_per_s: knock }, context, setup);
        self.players[context.seat].hits_owed += self.players[context.seat].build.triggering_share;
        if self.players[context.seat].hits_owed >= 1.0 {
            self.players[context.seat].hits_owed -= 1.0;
            self.trigger(Moment::Hit, context, setup);
            if blow == Blow::Critical {
                self.trigger(Moment::Critical, context, setup);
            }
        }
    }

    /// The blow as it landed, if it did.
    fn strike(&mut self, multiplier: f32, mut blow: Blow, context: EffectContext, setup: &StageSetup) -> Option<Blow> {
        let slot = context.target.filter(|&slot| can_be_struck(self.monsters.get(slot)))?;
        let combat = &setup.rules().combat;
        let build = &self.players[context.seat].build;
        let mut strength =
            build.stats.attack * self.players[context.seat].boost(Boosted::Attack) * multiplier * context.power;
        if blow == Blow::Plain && context.source == Source::Soul {
            blow = Blow::Soul;
        } else if blow == Blow::Plain && self.rngs.combat.random_bool(build.critical_chance) {
            (blow, strength) = (Blow::Critical, strength * build.critical_damage);
        }
        let monster = self.monsters.get_mut(slot);
        let damage = combat.damage(strength * (1.0 - monster.spared), setup.entry(monster).stats.defence);
        (monster.hp, monster.awake) = ((monster.hp - damage).max(0.0), true);
        let at = monster.body.at;
        self.events.say_of(context.seat, Event::Struck { monster: slot, at, towards: context.towards, damage, blow });
        if monster.hp <= 0.0 {
            self.gauge.count_kill(context.source, build.shares.gauge, setup, &mut self.events);
            self.trigger(Moment::Kill, EffectContext { at, ..context }, setup);
        }
        Some(blow)
    }

    fn act(&mut self, action: Action, context: EffectContext, setup: &StageSetup) {
        let player = &mut self.players[context.seat];
        match action {
            Action::Heal(amount) => player.heal(amount * context.power, &mut self.events),
            Action::Mana(amount) => player.mana = (player.mana + amount * context.power).min(player.build.stats.mp),
            Action::Time { seconds: amount } => {
                let gained = self.clock.gain(amount * context.power, setup);
                if gained > 0 {
                    self.events.say(Event::GainedTime { seconds: seconds(gained), at: context.at });
                    for seat in 0..self.players.party().seats() {
                        self.trigger(Moment::GainTime, self.at_player(EffectContext { seat, ..context }), setup);
                    }
                }
            }
            Action::Spend { price, then } => {
                if self.clock.pay(price) {
                    self.events.say(Event::LostTime { seconds: seconds(price), at: player.body.at });
                    then.into_iter().for_each(|then| self.queue.act(then, context));
                    self.trigger(Moment::Pay, self.at_player(context), setup);
                }
            }
            Action::Sand { seconds: amount } => {
                let gained = self.clock.gain_sand(amount * context.power, setup);
                self.score.tally.sand_banked += gained;
                if gained > 0 {
                    self.events.say(Event::GainedSand { seconds: seconds(gained), at: context.at });
                }
            }
            Action::Gold(amount) => {
                let amount = (amount as f32 * player.build.shares.gold).round() as u32;
                self.score.tally.gold = self.score.tally.gold.saturating_add(amount)
            }
            Action::Boost { what, times, lasts } => {
                let now = player.boost(what);
                let (factor, left) = &mut player.boosts[what as usize];
                (*factor, *left) = (now.max(times), lasts.max(*left));
            }
            Action::Deflect { radius, ahead, then } => {
                let centre = context.at + context.towards * ahead;
                let hostile = self.bullets.all().iter().filter(|bullet| bullet.live && bullet.is_hostile());
                for bullet in hostile.filter(|bullet| bullet.body.at.distance(centre) < radius) {
                    self.queue.act(
                        then,
                        EffectContext { at: bullet.body.at, towards: -bullet.heading, target: None, ..context },
                    );
                }
                // They fly on for a tick before they are cleared.
                self.pools.clear_hostile(centre, radius + 0.25);
            }
            Action::Reverse(lasts) => self.clock.reverse(lasts, setup),
            Action::Gift(count) => player.loadout.gifts = (player.loadout.gifts + count).min(MOST_BOUGHT),
            Action::Guard(count) => player.guardians = (player.guardians + count).min(MOST_GUARDIANS),
            Action::Ambush => self.events.say(Event::AmbushCalled),
            Action::Stage(action) => self.queue.ask_of_the_stage(action),
            Action::Shield(lasts) => player.invulnerable = player.invulnerable.max(lasts),
            Action::Backlash(shot) => {
                let towards = (player.body.at - context.at).normalize_or(Vec2::X);
                if let Some(slot) = context.target {
                    self.pools.order(VolleyOrder {
                        owner: Owner::Monster(slot),
                        shot,
                        cause: EffectContext { towards, ..context },
                    });
                }
            }
            Action::Damage(multiplier) => {
                self.strike(multiplier, Blow::Plain, context, setup);
            }
            Action::Burn { damage, lasts } => {
                if let Some(monster) = self.target(context) {
                    // Lengthened by whole pulses, so that lighting it again never puts off the next one.
                    let pulse = setup.rules().combat.burn_pulse;
                    monster.burn_damage =
                        (damage * context.power).max(if monster.burning > 0 { monster.burn_damage } else { 0.0 });
                    (monster.burn_source, monster.burn_seat) = (context.source, context.seat);
                    monster.burning += lasts.saturating_sub(monster.burning).div_ceil(pulse) * pulse;
                }
            }
            Action::Chill { slowed, frozen } => {
                self.target(context).into_iter().for_each(|monster| monster.chill(slowed, frozen))
            }
            Action::Push { tiles_per_s } => {
                if let Some(monster) = self.target(context) {
                    monster.knock = context.towards * tiles_per_s / setup.behaviour(monster).weight;
                }
            }
            Action::ClearBullets { radius } => self.pools.clear_hostile(context.at, radius),
            Action::Area { radius, then, look, sound } => {
                self.events.say(Event::Burst { at: context.at, radius, look, sound });
                for (slot, monster) in self.monsters.iter().filter(|(_, monster)| can_be_struck(monster)) {
                    let gap = monster.body.at - context.at;
                    if gap.length() < radius + monster.body.radius {
                        self.queue.act(
                            then,
                            EffectContext {
                                at: monster.body.at,
                                towards: gap.normalize_or_zero(),
                                target: Some(slot),
                                ..context
                            },
                        );
                    }
                }
            }
            Action::Chain { jumps, reach, then } => self.chain(jumps, reach, then, context, setup),
            Action::Shoot(shot) => {
                let cause = EffectContext { towards: context.towards.normalize_or(player.aim), ..context };
                let owner = if context.source == Source::Summon { Owner::Summon } else { Owner::Skill };
                self.pools.order(VolleyOrder { owner, shot, cause });
            }
        }
    }

    fn chain(&mut self, jumps: u32, reach: f32, then: Actions, context: EffectContext, setup: &StageSetup) {
        let mut from = context.at;
        let mut visited = [None; 10];
        for jump in 0..jumps as usize {
            let next = (self.monsters.iter())
                .filter(|(slot, monster)| {
                    can_be_struck(monster) && !visited.contains(&Some(*slot)) && context.target != Some(*slot)
                })
                .map(|(slot, monster)| (slot, monster.body.at))
                .filter(|(_, at)| at.distance(from) < reach && setup.walls().sees(from, *at))
                .min_by(|a, b| a.1.distance(from).total_cmp(&b.1.distance(from)));
            let Some((slot, to)) = next else {
                if jump == 0 && context.depth == 0 && context.source == Source::Skill {
                    self.events.say(Event::Arced { from, to: from + context.towards * 3.0 });
                }
                return;
            };
            self.events.say(Event::Arced { from, to });
            self.queue.act(
                then,
                EffectContext { at: to, towards: (to - from).normalize_or_zero(), target: Some(slot), ..context },
            );
            (from, visited[jump]) = (to, Some(slot));
        }
    }
}
