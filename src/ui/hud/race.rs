//! In a race: the last split, beside the clock, and a name over the ghost.

use bevy::prelude::*;

use super::live::{Now, live};
use super::{HudPane, Parts};
use crate::content::ticks;
use crate::game::Racing;
use crate::replay::Split;
use crate::ui::race::{gap_colour, gap_words, rival_name, split_name};
use crate::ui::theme;
use crate::ui::widgets::{Parent, column, pin};
use crate::view::hue;

/// A split is shown large for so long.
const FRESH_SECONDS: f32 = 2.0;

fn last_split(now: &Now) -> Option<(Split, Option<f32>)> {
    let racing = now.session.racing.as_ref()?;
    racing.splits.last().map(|&split| (split, racing.lost_at(split)))
}

fn ghost_place(now: &Now) -> Option<Vec2> {
    let (at, _) = now.session.racing.as_ref()?.stage().ghost_at(now.session.moment(now.sim.clock().played))?;
    Some(now.lens.on_interface(at + Vec2::Y * 1.3))
}

pub fn build(hud: &mut Parent, parts: &Parts, racing: &Racing) {
    let name = parts.reading(20.0, theme::FAINT, |now| {
        last_split(now).map(|(split, _)| split_name(split.piece, now.lang)).unwrap_or_default()
    });
    let gap = parts.reading(38.0, theme::TEXT, |now| {
        last_split(now).map(|(_, lost)| gap_words(lost, now.lang)).unwrap_or_default()
    });
    let colour = live(|now| gap_colour(last_split(now).and_then(|(_, lost)| lost)));
    let swell = live(|now| {
        let is_fresh =
            last_split(now).is_some_and(|(split, _)| now.sim.clock().played < split.played + ticks(FRESH_SECONDS));
        UiTransform::from_scale(Vec2::splat(if is_fresh { 1.0 } else { 0.7 }))
    });
    let node = Node {
        position_type: PositionType::Absolute,
        left: percent(50),
        margin: UiRect::left(px(230)),
        top: px(8),
        ..column(0.0)
    };
    hud.spawn((node, swell, HudPane::vital(), children![(gap, colour), name]));

    // At the edge of the screen while she is beyond it, so that it is always known where she is.
    let place = live(|now| {
        let at = ghost_place(now)
            .unwrap_or_default()
            .clamp(Vec2::new(110.0, 130.0), now.lens.interface() - Vec2::new(110.0, 30.0));
        UiTransform::from_translation(Val2::px(at.x, at.y))
    });
    let label = parts.font.label(rival_name(&racing.race, parts.lang), 22.0, hue::FROST, theme::INK);
    hud.spawn((
        Node { left: px(0), top: px(0), ..pin() },
        place,
        live(|now| ghost_place(now).is_some()),
        children![label],
    ));
}
