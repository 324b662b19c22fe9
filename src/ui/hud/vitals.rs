//! Top left: health, MP, stamina and gold. And the vignette of a wound.

use bevy::prelude::*;

use super::Parts;
use super::live::{Now, live};
use crate::text::{Phrase, grouped};
use crate::ui::theme;
use crate::ui::widgets::{Parent, column, cover, picture, row};
use crate::view::{hue, wave};

fn pulse(now: &Now) -> f32 {
    let dying = now.player.is_near_death() && now.sim.outcome().is_none();
    if dying { 0.6 + 0.4 * wave(now.memory.now, 1.5) * f32::from(now.settings.flashing) } else { 0.0 }
}

pub fn build(hud: &mut Parent, parts: &Parts) {
    let redness = |now: &Now| {
        (pulse(now) * 0.4).max(now.afterglow(now.memory.hurt, 0.35) * 0.55 * f32::from(now.settings.flashing))
    };
    let vignette = ImageNode::new(parts.art.vignette.image.clone()).with_mode(NodeImageMode::Stretch);
    hud.spawn((
        cover(),
        vignette,
        live(move |now| redness(now) > 0.0),
        live(move |now| Color::srgba(0.75, 0.04, 0.1, redness(now))),
    ));

    let corner = Node {
        position_type: PositionType::Absolute,
        left: px(24),
        top: px(18),
        align_items: AlignItems::Start,
        ..column(0.0)
    };
    hud.spawn(corner).with_children(|corner| {
        let icon = |name| picture(parts.art.icon(name), 3.0);
        let beat = live(|now| UiTransform::from_scale(Vec2::splat(1.0 + 0.3 * pulse(now))));
        let health =
            parts.bar(Vec2::new(360.0, 38.0), hue::BLOOD, |now| (now.player.hp.ceil(), now.player.build.stats.hp));
        let mana = parts.bar(Vec2::new(280.0, 28.0), theme::MANA, |now| (now.player.mana, now.player.build.stats.mp));
        let green = Color::srgb_u8(0x63, 0xa8, 0x3e);
        let stamina =
            parts.bar(Vec2::new(280.0, 28.0), green, |now| (now.player.stamina, now.sim.setup().rules().flap.stamina));
        let gold = parts.reading(28.0, hue::GOLD, |now| {
            now.lang.say(&Phrase::new("hud-gold").with("gold", grouped(now.session.gold(), 1)))
        });
        corner.spawn((row(10.0), children![(icon("heart"), beat), health]));
        corner.spawn((row(10.0), children![icon("mana"), mana]));
        corner.spawn((row(10.0), children![icon("stamina"), stamina]));
        corner.spawn((row(10.0), children![icon("coin"), gold]));
        super::run_status::build(corner, parts);
    });
}
