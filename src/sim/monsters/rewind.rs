//! An attack that turns time back: the player, the clock and the monster are put as they were, and bullets fly home.

use bevy::prelude::{Res, ResMut, Resource, World};

use crate::content::{Ticks, seconds};
use crate::map::cell_of;
use crate::sim::event::Events;
use crate::sim::pool::Pool;
use crate::sim::setup::FlowField;
use crate::sim::{Bullet, Clock, Event, Monster, Players, StageSetup};

pub fn plugin(world: &mut World, _: &StageSetup) {
    world.init_resource::<LastEcho>();
}

#[derive(Resource, Default)]
pub struct LastEcho(pub Option<Echo>);

/// The moment that time is about to be turned back to. Each player keeps her own place in it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Echo {
    /// How long until then, as a share of the whole.
    pub left: f32,
    monster: usize,
    hp: f32,
    clock: Ticks,
}

pub fn turn_back(
    (setup, flow): (Res<StageSetup>, Res<FlowField>),
    (mut players, mut clock, mut last): (Players, ResMut<Clock>, ResMut<LastEcho>),
    (mut monsters, mut bullets): (Pool<Monster>, Pool<Bullet>),
    mut events: ResMut<Events>,
) {
    let before = last.0.take();
    monsters.for_each(|slot, monster| {
        let Some((age, pattern)) = monster.attack.map(|it| (it.age, &setup.content.patterns[it.pattern])) else {
            return;
        };
        let (Some(rules), Some(active)) = (pattern.rewind, age.checked_sub(pattern.telegraph)) else { return };
        let fresh = Echo { left: 1.0, monster: slot, hp: monster.hp, clock: clock.left };
        let Some(echo) = before.or((active == 0).then_some(fresh)).filter(|echo| echo.monster == slot) else { return };
        if before.is_none() {
            players.iter_mut().for_each(|player| player.rewinds_to = player.body.at);
        }
        if active < rules.after {
            return last.0 = Some(Echo { left: 1.0 - active as f32 / rules.after as f32, ..echo });
        }
        monster.hp += (echo.hp - monster.hp).max(0.0) * rules.heals;
        let lost = echo.clock.saturating_sub(clock.left);
        let gained = clock.regain(lost, &setup);
        if gained > 0 {
            events.say(Event::GainedTime { seconds: seconds(gained), at: players[0].rewinds_to });
        }
        let hostile =
            bullets.all_mut().iter_mut().filter(|bullet| bullet.live && bullet.is_hostile() && !bullet.is_lying());
        hostile.for_each(Bullet::turn_back);
        for player in players.up_mut() {
            // Not through a gate that has shut since.
            let is_open = flow.0.to(cell_of(player.rewinds_to)).is_some() && player.falling == 0;
            let to = if is_open { player.rewinds_to } else { player.body.at };
            events.say_of(player.seat, Event::Rewound { from: player.body.at, to });
            player.put_at(to);
            player.drawing = None;
            player.invulnerable = player.invulnerable.max(setup.rules().player.invulnerable / 2);
        }
    });
}
