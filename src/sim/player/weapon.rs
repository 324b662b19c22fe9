//! The trigger.

use bevy::prelude::{Res, ResMut};

use crate::content::{Boosted, Moment, TICKS_PER_SECOND};
use crate::sim::bullets::{BulletPools, VolleyOrder};
use crate::sim::effects::{EffectContext, EffectQueue, Source};
use crate::sim::event::Events;
use crate::sim::{Button, Command, Event, Gauge, Owner, Player, StageSetup};

pub fn fire(
    setup: Res<StageSetup>,
    command: Res<Command>,
    gauge: Res<Gauge>,
    mut player: ResMut<Player>,
    mut pools: ResMut<BulletPools>,
    mut queue: ResMut<EffectQueue>,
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
    let haste = player.boost(Boosted::FireRate) * gauge.fire_rate(&setup);
    let (shot, shots_per_s) = player.build.hastened(haste, setup.rules().caps.bullets);
    player.reload += TICKS_PER_SECOND as f32 / shots_per_s;
    let cause = EffectContext { towards: player.aim, source: Source::Weapon, ..EffectContext::at(player.body.at) };
    pools.order(VolleyOrder { owner: Owner::Weapon, shot, cause });
    queue.trigger(Moment::Fire, cause);
    events.say(Event::Fired);
}
