//! A slot of the monster pool, and its ailments. The submodules spawn, move and kill monsters, and run their attacks.

pub(super) mod attacks;
pub(super) mod boss;
pub(super) mod capture;
pub(super) mod carriers;
pub(super) mod deaths;
pub(super) mod elites;
pub(super) mod neighbours;
pub(super) mod retinue;
pub(super) mod rewind;
pub(super) mod spawning;
pub(super) mod steering;
pub(super) mod strikes;
pub(super) mod ways;

use bevy::prelude::{Component, Res, ResMut, Vec2};

use super::effects::{EffectContext, EffectQueue, Source};
use super::event::Events;
use super::pool::Pool;
use super::{Attack, Blow, Body, Event, Party, StageSetup};
use crate::content::{Id, TICK_SECONDS, Ticks, Trait};

/// A slot of the monster pool. Its [`Life`] says whether anything is in the stage.
#[derive(Component, Clone, Debug, Default)]
pub struct Monster {
    /// Its place among the monster file's entries, or one past them for the map's thief, and then the boss's
    /// retinue; `None` for the boss.
    pub entry: Option<usize>,
    pub life: Life,
    pub body: Body,
    pub hp: f32,
    pub most_hp: f32,
    pub mana: f32,
    pub facing: Vec2,
    pub awake: bool,
    /// The seat of the player whom it is after.
    pub target: usize,
    pub phase: usize,
    pub attack: Option<Attack>,
    /// Ticks until it may attack again.
    pub rest: f32,
    pub roaring: Ticks,
    pub burning: Ticks,
    pub slowed: Ticks,
    /// Counts down once `slowed` has.
    pub frozen: Ticks,
    /// The half-drawn star that a cultist is making for.
    pub prey: Option<Vec2>,
    /// The next point of its patrol, and the way that it bounces.
    pub(super) waypoint: Option<usize>,
    pub(super) drift: Vec2,
    /// What is left of its daze, in which it is dead and can be captured.
    pub dazed: Ticks,
    /// The feather pieces that it is known to carry.
    pub pieces: u32,
    /// The slot has died before.
    pub has_returned: bool,
    /// What a thief is running off with, and for how long it has run.
    pub stolen: Ticks,
    pub fled_for: Ticks,
    pub elite: Option<Id<Trait>>,
    /// Under water or in the air, where it neither hurts nor can be hurt.
    pub is_hidden: bool,
    /// It is shy, and the player is aiming at it.
    pub is_cowering: bool,
    /// The share of all damage that it is spared just now.
    pub spared: f32,
    /// What grief or another's aura adds to its pace.
    pub spur: f32,
    /// The shots that it has swallowed in this attack.
    pub swallowed: u32,
    /// Where its leap ends, and in how long.
    pub leap: Option<(Vec2, Ticks)>,
    /// It has had its chance of being an elite.
    pub(super) is_sorted: bool,
    pub(super) burn_damage: f32,
    pub(super) burn_source: Source,
    pub(super) burn_seat: usize,
    /// Its heading round the walls, if it had no straight way to the player when it last looked.
    pub(super) detour: Option<Vec2>,
    pub(super) knock: Vec2,
    /// In tiles a second, before walls have their say.
    pub(super) velocity: Vec2,
    pub(super) next_pattern: usize,
    /// Which way it circles or zigzags, and for how much longer.
    pub(super) sway: (f32, Ticks),
    pub(super) tenths_shed: u32,
    /// It died by its own attack, or escaped.
    pub(super) spent: bool,
    /// A rule has called its group, and it has yet to come.
    pub(super) is_called: bool,
}

/// Where a monster's slot is in the cycle of spawning, dying and returning.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Life {
    /// Not yet due.
    #[default]
    Waiting,
    /// A warning marks where it is about to be.
    Arriving {
        left: Ticks,
    },
    Alive,
    Dead {
        since: Ticks,
    },
    /// It gave its place to the boss.
    Fled,
}

impl Monster {
    /// A fresh life for the slot, with nothing left of the last.
    pub(super) fn reset(&mut self, life: Life, at: Vec2, party: Party, setup: &StageSetup) {
        let (entry, co_op) = (setup.entry(self), &setup.rules().co_op);
        let (of_stage, for_two) = if self.is_boss() || entry.follower.is_some() {
            (setup.stage.map.boss_health, co_op.boss_health)
        } else {
            (1.0, co_op.monster_health)
        };
        let share = party.mean(|player| player.build.shares.monster_health) * party.scaled(for_two);
        let hp = (entry.stats.hp * of_stage * setup.dungeon().health * share).round().max(1.0);
        let body = Body::new(at, entry.radius);
        *self = Self {
            entry: self.entry,
            life,
            body,
            hp,
            most_hp: hp,
            mana: entry.stats.mp,
            facing: Vec2::X,
            target: party.nearest(at).seat,
            has_returned: self.has_returned || matches!(self.life, Life::Dead { .. }),
            ..Self::default()
        };
    }

    /// Sets off the attack that it dies with, if it has one.
    pub(super) fn die(&mut self, party: Party, setup: &StageSetup) {
        let aim = (party.seat(self.target).body.at - self.body.at).normalize_or(Vec2::NEG_X);
        self.attack = setup.entry(self).on_death.map(|pattern| Attack { pattern, age: 0, aim });
    }

    pub fn is_alive(&self) -> bool {
        self.life == Life::Alive
    }

    /// Alive, and within reach of shots.
    pub fn is_exposed(&self) -> bool {
        self.is_alive() && !self.is_hidden
    }

    pub fn is_swallowing(&self, setup: &StageSetup) -> bool {
        self.attack.is_some_and(|attack| {
            let pattern = &setup.content.patterns[attack.pattern];
            pattern.swallows.is_some() && attack.age < pattern.telegraph
        })
    }

    /// Whether it stops a shot that is flying this way.
    pub(super) fn blocks(&self, heading: Vec2, setup: &StageSetup) -> bool {
        self.is_guarding(setup) && self.facing.angle_to(-heading).abs() < setup.behaviour(self).shield
            || self.is_swallowing(setup)
    }

    pub fn is_boss(&self) -> bool {
        self.entry.is_none()
    }

    pub fn is_draining(&self) -> bool {
        self.prey.is_some_and(|star| star.distance(self.body.at) < super::sky::stars::DRAIN_REACH)
    }

    pub fn is_frozen(&self) -> bool {
        self.slowed == 0 && self.frozen > 0
    }

    /// Whether its shield, if it has one, is raised. It drops it to attack.
    pub fn is_guarding(&self, setup: &StageSetup) -> bool {
        setup.behaviour(self).shield > 0.0 && self.attack.is_none() && !self.is_frozen()
    }

    /// What multiplies its speed and its rate of attack.
    pub(super) fn pace(&self, setup: &StageSetup) -> f32 {
        let combat = &setup.rules().combat;
        combat.haste(setup.entry(self).stats.agility)
            * if self.slowed > 0 { combat.slowed_pace } else { 1.0 }
            * (1.0 + self.spur)
    }

    pub(super) fn chill(&mut self, slowed: Ticks, frozen: Ticks) {
        if self.is_boss() {
            // A boss is never frozen, only slowed for as long.
            self.slowed = self.slowed.max(slowed + frozen);
        } else if self.frozen == 0 {
            (self.slowed, self.frozen) = (slowed.max(1), frozen);
        }
    }
}

pub fn wear_off_ailments(
    setup: Res<StageSetup>,
    mut monsters: Pool<Monster>,
    mut queue: ResMut<EffectQueue>,
    mut events: ResMut<Events>,
) {
    let combat = &setup.rules().combat;
    monsters.for_each(|slot, monster| {
        if !monster.is_alive() {
            return;
        }
        monster.mana = (monster.mana + combat.mana_per_s * TICK_SECONDS).min(setup.entry(monster).stats.mp);
        if monster.burning > 0 {
            monster.burning -= 1;
            if monster.burning % combat.burn_pulse == 0 {
                queue.strike(
                    monster.burn_damage,
                    Blow::OverTime,
                    EffectContext {
                        target: Some(slot),
                        source: monster.burn_source,
                        seat: monster.burn_seat,
                        ..EffectContext::at(monster.body.at)
                    },
                );
            }
        }
        if monster.slowed > 0 {
            monster.slowed -= 1;
            if monster.is_frozen() {
                monster.attack = None;
                events.say(Event::Froze { at: monster.body.at });
            }
        } else {
            monster.frozen = monster.frozen.saturating_sub(1);
        }
    });
}
