//! What F3 shows: the frame time, and how full the pools are.

use bevy::ecs::entity::Entities;
use bevy::prelude::*;

use super::theme::{self, Typeface, layer};
use crate::game::{Game, Session};
use crate::input::{Controls, MenuAction};
use crate::sim::{Pickup, Sim};
use crate::text::Phrase;

const EVERY_SECONDS: f32 = 0.5;

/// Of the frames since it was last written.
#[derive(Component, Default)]
pub struct Meter {
    frames: u32,
    seconds: f32,
    worst: f32,
}

pub fn show(
    mut commands: Commands,
    controls: Controls,
    (time, font, game, session): (Res<Time<Real>>, Res<Typeface>, Res<Game>, Option<Res<Session>>),
    entities: &Entities,
    mut meters: Query<(Entity, &mut Meter, &mut Text)>,
) {
    let toggled = controls.of(0).1.just_pressed(&MenuAction::Meter);
    let Ok((entity, mut meter, mut text)) = meters.single_mut() else {
        if toggled {
            let node = Node {
                position_type: PositionType::Absolute,
                left: px(24),
                top: px(400),
                padding: UiRect::all(px(10)),
                ..default()
            };
            let look =
                (font.text("", 24.0, theme::GOOD), BackgroundColor(theme::WELL), GlobalZIndex(layer::DIALOG + 2));
            commands.spawn((Meter::default(), node, look));
        }
        return;
    };
    if toggled {
        return commands.entity(entity).despawn();
    }
    let last = time.delta_secs();
    *meter = Meter { frames: meter.frames + 1, seconds: meter.seconds + last, worst: meter.worst.max(last) };
    if meter.seconds < EVERY_SECONDS && !text.is_empty() {
        return;
    }
    let Meter { frames, seconds, worst } = std::mem::take(&mut *meter);
    let frame = Phrase::new("meter-frame")
        .with("mean", format!("{:.1}", 1000.0 * seconds / frames as f32))
        .with("worst", format!("{:.1}", 1000.0 * worst))
        .with("entities", entities.count_spawned());
    let parts = [frame].into_iter().chain(session.map(|session| pools(&session.sim)));
    text.0 = parts.map(|part| game.lang.say(&part)).collect::<Vec<_>>().join("\n");
}

fn pools(sim: &Sim) -> Phrase {
    let bullets = |skip, take| {
        let (used, room) =
            sim.bullet_pools().skip(skip).take(take).fold((0, 0), |sum, pool| (sum.0 + pool.0, sum.1 + pool.1));
        format!("{used} / {room}")
    };
    let lying = sim.all::<Pickup>().filter(|pickup| pickup.prize.is_some()).count();
    Phrase::new("meter-pools")
        .with("monsters", format!("{} / {}", sim.live_monsters(), sim.setup().rules().caps.monsters))
        .with("weapon", bullets(0, 1))
        .with("skills", bullets(1, 1))
        .with("summon", bullets(2, 1))
        .with("hostile", bullets(3 * sim.players().seats(), usize::MAX))
        .with("pickups", format!("{lying} / {}", sim.all::<Pickup>().count()))
}
