//! The trigger, and changing hands.

use bevy::prelude::{Res, ResMut};

use crate::content::{Boosted, Charge, Moment, TICK_SECONDS, TICKS_PER_SECOND, Ticks};
use crate::sim::bullets::{BulletPools, VolleyOrder};
use crate::sim::effects::{EffectContext, EffectQueue, Source};
use crate::sim::event::Events;
use crate::sim::{Button, Clock, Event, Gauge, Owner, Player, Players, StageSetup};

/// So that swapping is no way to reload.
const SWAP_TICKS: Ticks = 24;
/// A weapon that is let go sooner is drawn this far first.
const LEAST_CHARGE: f32 = 0.3;

pub fn swap(setup: Res<StageSetup>, mut players: Players, mut queue: ResMut<EffectQueue>, mut events: ResMut<Events>) {
    for player in players.up_mut() {
        player.swap_cooldown = player.swap_cooldown.saturating_sub(1);
        if !player.command.has(Button::Swap) {
            continue;
        }
        let Some(spare) = player.loadout.spare.filter(|_| player.swap_cooldown == 0 && !player.is_held()) else {
            events.say_of(player.seat, Event::Refused);
            continue;
        };
        let loadout = &mut player.loadout;
        (loadout.spare, loadout.weapon_is_lent) = (Some(std::mem::replace(&mut loadout.weapon, spare)), true);
        (player.swap_cooldown, player.charge, player.held_at_full) = (SWAP_TICKS, 0.0, 0);
        player.rebuild(&setup);
        queue.trigger(Moment::Swap, player.context());
        events.say_of(player.seat, Event::Swapped);
    }
}

impl Player {
    /// Goes on by a tick. If it fires, this is what multiplies its damage.
    fn draw_weapon(&mut self, rules: Charge, is_pulled: bool, shots_per_s: f32, events: &mut Events) -> Option<f32> {
        if !is_pulled && self.charge == 0.0 {
            return None;
        }
        let was_full = self.charge >= 1.0;
        let power = match (is_pulled, was_full) {
            (false, true) => Some(rules.perfect),
            (false, false) => (self.charge >= LEAST_CHARGE).then_some(self.charge * self.charge.sqrt()),
            (true, _) => (self.held_at_full >= rules.window).then_some(1.0),
        };
        self.charge = (self.charge + shots_per_s * TICK_SECONDS).min(1.0);
        self.held_at_full += u32::from(was_full);
        if power.is_some() {
            (self.charge, self.held_at_full) = (0.0, 0);
        } else if self.charge >= 1.0 && !was_full {
            events.say_of(self.seat, Event::Charged);
        }
        power
    }

    /// Like [`Self::draw_weapon`], for one that fires for as long as the trigger is pulled.
    fn work_trigger(&mut self, is_pulled: bool, shots_per_s: f32) -> Option<f32> {
        self.reload -= 1.0;
        if self.reload > 0.0 {
            return None;
        }
        self.reload = if is_pulled { self.reload + TICKS_PER_SECOND as f32 / shots_per_s } else { 1.0 };
        is_pulled.then_some(1.0)
    }
}

pub fn fire(
    (setup, gauge): (Res<StageSetup>, Res<Gauge>),
    (mut players, mut clock): (Players, ResMut<Clock>),

    mut pools: ResMut<BulletPools>,
    mut queue: ResMut<EffectQueue>,
    mut events: ResMut<Events>,
) {
    for player in players.up_mut() {
        let firing = &setup.content.weapons.all[player.loadout.weapon].kind;
        let is_pulled = player.command.has(Button::Fire) && !player.is_held();
        let haste = player.boost(Boosted::FireRate) * gauge.fire_rate(&setup);
        let (mut shot, shots_per_s) = player.build.hastened(haste, setup.rules().caps.bullets);
        let fired = match firing.charge {
            Some(rules) => player.draw_weapon(rules, is_pulled, shots_per_s, &mut events),
            None => player.work_trigger(is_pulled, shots_per_s),
        };
        let Some(mut power) = fired else { continue };
        if let Some(fare) = firing.fare
            && (clock.left < fare.spares || !clock.pay(fare.price))
        {
            power *= fare.unpaid;
        }
        (shot.damage, shot.radius) = (shot.damage * power, shot.radius * power.sqrt());
        let cause = EffectContext { towards: player.aim, source: Source::Weapon, ..player.context() };
        pools.order(VolleyOrder { owner: Owner::Weapon, shot, cause });
        queue.trigger(Moment::Fire, cause);
        events.say_of(player.seat, Event::Fired);
    }
}
