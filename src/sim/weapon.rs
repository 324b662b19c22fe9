//! The trigger.

use bevy::prelude::{Res, ResMut};

use super::bullets::{Order, Pools};
use super::effects::{Scene, Source, Work};
use super::event::Events;
use super::{Arena, Button, Command, Event, Gauge, Owner, Player};
use crate::content::{Boosted, Moment, TICKS_PER_SECOND};

pub fn fire(
    arena: Res<Arena>,
    command: Res<Command>,
    gauge: Res<Gauge>,
    mut player: ResMut<Player>,
    mut pools: ResMut<Pools>,
    mut work: ResMut<Work>,
    mut events: ResMut<Events>,
) {
    player.reload -= 1.0;
    if player.reload > 0.0 {
        return;
    }
    if !command.has(Button::Fire) || player.is_held() {
        player.reload = 1.0;
        return;
    }
    let haste = player.boost(Boosted::FireRate) * gauge.fire_rate(&arena);
    let (shot, shots_per_s) = player.build.hastened(haste, arena.rules().caps.bullets);
    player.reload += TICKS_PER_SECOND as f32 / shots_per_s;
    let cause = Scene { towards: player.aim, source: Source::Weapon, ..Scene::at(player.body.at) };
    pools.order(Order { owner: Owner::Weapon, shot, cause });
    work.trigger(Moment::Fire, cause);
    events.say(Event::Fired);
}
