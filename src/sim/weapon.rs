//! The trigger.

use bevy::prelude::{Res, ResMut};

use super::bullets::{Order, Pools};
use super::event::Events;
use super::{Button, Command, Event, Owner, Player};
use crate::content::TICKS_PER_SECOND;

pub fn fire(command: Res<Command>, mut player: ResMut<Player>, mut pools: ResMut<Pools>, mut events: ResMut<Events>) {
    player.reload -= 1.0;
    if player.reload > 0.0 {
        return;
    }
    if !command.has(Button::Fire) || player.is_held() {
        player.reload = 1.0;
        return;
    }
    player.reload += TICKS_PER_SECOND as f32 / player.build.shots_per_s;
    pools.order(Order {
        owner: Owner::Weapon,
        shot: player.build.shot,
        from: player.body.at,
        aim: player.aim,
        power: 1.0,
        depth: 0,
    });
    events.say(Event::Fired);
}
