//! Top left: health, MP, stamina and gold.

use bevy::prelude::*;

use super::{HudPane, Parts};
use crate::text::{Phrase, grouped};
use crate::ui::theme;
use crate::ui::widgets::{Parent, column, picture, row};
use crate::view::{heart_pulse, hue};

pub fn top_left() -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(16),
        top: px(14),
        align_items: AlignItems::Start,
        ..column(0.0)
    }
}

pub fn build(hud: &mut Parent, parts: &Parts) {
    hud.spawn(top_left()).with_children(|corner| {
        bars(corner, parts, hue::BLOOD);
        corner.spawn((row(6.0), HudPane::default())).with_children(|line| {
            super::run_status::xp(line, parts);
            gold(line, parts);
        });
        super::run_status::boons(corner, parts);
    });
}

pub fn gold(line: &mut Parent, parts: &Parts) {
    line.spawn(picture(parts.art.icon("coin"), 2.0));
    line.spawn(parts.reading(24.0, hue::GOLD, |now| {
        now.lang.say(&Phrase::new("hud-gold").with("gold", grouped(now.session.gold(), 1)))
    }));
}

/// `colour` is that of her health.
pub fn bars(corner: &mut Parent, parts: &Parts, colour: Color) {
    let icon = |name| picture(parts.art.icon(name), 2.0);
    let beat = parts.live(|now| {
        UiTransform::from_scale(Vec2::splat(1.0 + 0.4 * heart_pulse(now.player, now.sim, now.settings, now.memory.now)))
    });
    let health = parts.bar(Vec2::new(300.0, 32.0), colour, |now| (now.player.hp.ceil(), now.player.build.stats.hp));
    let mana = parts.bar(Vec2::new(128.0, 24.0), theme::MANA, |now| (now.player.mana, now.player.build.stats.mp));
    let green = Color::srgb_u8(0x4a, 0x8c, 0x3e);
    let stamina =
        parts.bar(Vec2::new(128.0, 24.0), green, |now| (now.player.stamina, now.sim.setup().rules().flap.stamina));
    corner.spawn((row(6.0), HudPane::vital(), children![(icon("heart"), beat), health]));
    corner.spawn((row(6.0), HudPane::default(), children![icon("stamina"), stamina, icon("mana"), mana]));
}
