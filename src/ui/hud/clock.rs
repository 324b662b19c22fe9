//! Top centre: the time left, the feathers, and the health of the monster that matters.

use bevy::prelude::*;

use super::Parts;
use super::live::{Now, live};
use crate::content::seconds;
use crate::sim::Monster;
use crate::ui::theme;
use crate::ui::widgets::{Parent, column, picture, row};
use crate::view::{hue, wave};

/// The middle of the digits, which gained time glides to.
pub const PLACE: Vec2 = Vec2::new(theme::SCREEN.x / 2.0, 52.0);
const URGENT_SECONDS: f32 = 10.0;

fn left(now: &Now) -> f32 {
    seconds(now.sim.clock().left)
}

pub fn build(hud: &mut Parent, parts: &Parts) {
    let top = Node { position_type: PositionType::Absolute, top: px(4), width: percent(100), ..column(0.0) };
    hud.spawn(top).with_children(|top| {
        let colour = live(|now| if left(now) < URGENT_SECONDS { theme::DANGER } else { Color::WHITE });
        let beat = live(|now| {
            let tick = if left(now) < URGENT_SECONDS { (left(now).fract() - 0.7).max(0.0) * 0.6 } else { 0.0 };
            UiTransform::from_scale(Vec2::splat(1.0 + tick + 0.12 * now.afterglow(now.memory.gained_time, 0.25)))
        });
        // Rounded down, so that it reads 9.9 as soon as it turns red.
        top.spawn((
            parts.reading(80.0, Color::WHITE, |now| format!("{:.1}", (left(now) * 10.0 + 0.01).floor() / 10.0)),
            colour,
            beat,
        ));
        top.spawn(Node { margin: UiRect::top(px(-6)), ..row(0.0) }).with_children(|feathers| {
            for piece in 0..parts.sim.quest().pieces {
                let icon = live(move |now| {
                    now.art.icon(if piece < now.sim.quest().taken { "feather" } else { "feather_empty" })
                });
                feathers.spawn((picture(parts.art.icon("feather"), 3.0), icon));
            }
            let quota = parts.sim.setup().stage.wave;
            if quota.is_some() {
                feathers.spawn(picture(parts.art.icon("skull"), 3.0));
            }
            let count = parts.reading(28.0, hue::GOLD, move |now| match quota {
                Some(wave) => format!("{}/{}", wave.kills - now.sim.quest().kills_left, wave.kills),
                None => format!("{}/{}", now.sim.quest().taken, now.sim.quest().pieces),
            });
            feathers.spawn((Node { margin: UiRect::left(px(8)), ..default() }, children![count]));
            if parts.sim.quest().stars == 0 {
                return;
            }
            let left = parts
                .reading(28.0, hue::CYAN, |now| format!("{}/{}", now.sim.quest().stars_drawn, now.sim.quest().stars));
            feathers.spawn((
                Node { margin: UiRect::left(px(22)), ..row(6.0) },
                children![picture(parts.art.icon("star"), 3.0), left],
            ));
            let gauge =
                parts.bar(Vec2::new(150.0, 26.0), hue::VIOLET, |now| (now.sim.quest().supernova * 100.0, 100.0));
            let icon = picture(parts.art.frame(parts.art.look("Gallery", "supernova"), 0.0), 3.0);
            let throb = live(|now| {
                UiTransform::from_scale(Vec2::splat(if now.sim.all::<Monster>().any(Monster::is_draining) {
                    1.2 + 0.2 * wave(now.memory.now, 4.0)
                } else {
                    1.0
                }))
            });
            feathers.spawn((Node { margin: UiRect::left(px(22)), ..row(8.0) }, children![(icon, throb), gauge]));
        });
        let name = parts.reading(28.0, Color::WHITE, |now| {
            let setup = now.sim.setup();
            now.rival()
                .map(|monster| setup.entry(monster).title(&setup.content, now.lang).chars().take(40).collect())
                .unwrap_or_default()
        });
        let health = parts.bar(Vec2::new(640.0, 32.0), Color::srgb_u8(0xc0, 0x24, 0x3c), |now| {
            now.rival().map_or((0.0, 1.0), |monster| (monster.hp, monster.most_hp))
        });
        top.spawn((
            Node { margin: UiRect::top(px(6)), ..column(4.0) },
            live(|now| now.rival().is_some()),
            children![health, name],
        ));
    });
}
