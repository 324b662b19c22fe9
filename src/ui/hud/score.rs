//! Top right: the score and the combo. Bottom centre: at first, who is playing if the player is not.

use bevy::prelude::*;

use super::live::{Share, live};
use super::{HudPane, Parts};
use crate::game::Driver;
use crate::text::{Phrase, grouped};
use crate::ui::theme;
use crate::ui::widgets::{Parent, column, row};
use crate::view::hue;

pub fn build(hud: &mut Parent, parts: &Parts) {
    let outlined = |words: String| parts.font.label(words, 37.0, Color::WHITE, theme::BROWN);
    let corner = Node { position_type: PositionType::Absolute, right: px(20), top: px(10), ..row(10.0) };
    hud.spawn((
        corner,
        HudPane::default(),
        children![
            parts.font.label(parts.lang.text("hud-score"), 19.0, Color::WHITE, theme::BROWN),
            (outlined(String::new()), live(|now| grouped(now.session.score(), 4)))
        ],
    ));

    let combo = parts.reading(24.0, hue::GOLD, |now| {
        now.lang.say(&Phrase::new("hud-combo").with("multiplier", now.sim.score().multiplier(now.sim.setup())))
    });
    let fuse = live(|now| Share(now.sim.score().combo_left as f32 / now.sim.setup().rules().score.combo_lasts as f32));
    hud.spawn((
        Node {
            position_type: PositionType::Absolute,
            right: px(236),
            top: px(62),
            align_items: AlignItems::End,
            ..column(2.0)
        },
        HudPane::default(),
        live(|now| now.sim.score().multiplier(now.sim.setup()) > 1),
        children![combo, (Node { height: px(4), ..default() }, BackgroundColor(hue::GOLD), fuse)],
    ));

    let is_from_editor = parts.is_from_editor;
    let driver = parts.reading(24.0, theme::FAINT, move |now| match now.session.driver {
        _ if now.sim.clock().played > crate::content::ticks(4.0) || now.sim.gauge().surging > 0 => String::new(),
        _ if is_from_editor => now.lang.text("hud-editor"),
        Driver::Player => now
            .session
            .daily
            .as_ref()
            .map(|daily| now.lang.say(&Phrase::new("daily-heading").with("date", daily.date)))
            .unwrap_or_default(),
        Driver::Bot(_) => now.lang.text("hud-bot"),
        Driver::Replay(..) | Driver::Ghost(..) => String::new(),
    });
    hud.spawn((
        Node { position_type: PositionType::Absolute, bottom: px(46), ..default() },
        children![(driver, HudPane::default())],
    ));
}
