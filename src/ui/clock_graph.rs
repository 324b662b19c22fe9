//! A run as a graph of its clock: a bar for each second, and a gap between stages.

use bevy::prelude::*;

use super::menu::MenuBuilder;
use super::theme;
use super::widgets::{Parent, row, spread, stack, well};
use crate::profile::ClockTrace;
use crate::text::Phrase;
use crate::view::hue;

const MOST_BARS: usize = 150;
const MOST_STAGES: usize = 10;
/// In tenths of a second.
const LAST_SECONDS: i16 = 50;
const PADDING: f32 = 12.0;
const GAP: f32 = 6.0;
const LINE: f32 = 5.0;

/// The last of `clocks` is that of stage `last_stage`.
pub fn clock_graph(parent: &mut Parent, ui: &MenuBuilder, clocks: &[&ClockTrace], last_stage: u32, size: Vec2) {
    let clocks = &clocks[clocks.len().saturating_sub(MOST_STAGES)..];
    let samples = || clocks.iter().flat_map(|clock| &clock.0).map(|tenths| i32::from(*tenths));
    let Some(top) = samples().map(i32::abs).max().map(|most| (most / 100 + 1) * 100) else { return };
    let per_bar = samples().count().div_ceil(MOST_BARS);
    let bars: usize = clocks.iter().map(|clock| clock.0.len().div_ceil(per_bar)).sum();
    let inner = size.x - 2.0 * (PADDING + 3.0);
    let width = (inner - GAP * (clocks.len() - 1) as f32) / bars as f32;
    let words = |key, tenths: i32| ui.lang.say(&Phrase::new(key).with("seconds", tenths as f32 / 10.0));
    parent.spawn(well(Node { padding: UiRect::all(px(PADDING)), ..stack(size.x, 4.0) }, theme::RIM)).with_children(
        |graph| {
            let lowest = samples().min().unwrap_or(0).max(0);
            let colour = if lowest < LAST_SECONDS.into() { theme::DANGER } else { theme::FAINT };
            graph.spawn((
                spread(12.0),
                children![
                    (ui.font.text(words("graph-top", top), 22.0, theme::FAINT), TextLayout::no_wrap()),
                    (ui.font.text(words("graph-lowest", lowest), 22.0, colour), TextLayout::no_wrap())
                ],
            ));
            graph.spawn(Node { align_items: AlignItems::End, ..row(GAP) }).with_children(|stages| {
                for (back, clock) in (0..clocks.len() as u32).rev().zip(clocks) {
                    let stage_width = width * clock.0.len().div_ceil(per_bar) as f32;
                    stages.spawn(stack(stage_width, 2.0)).with_children(|stage| {
                        let plot = Node { height: px(size.y), align_items: AlignItems::Stretch, ..row(0.0) };
                        stage.spawn((plot, BackgroundColor(theme::RIM.with_alpha(0.18)))).with_children(|plot| {
                            // Each bar is the worst of its seconds, so that no close call is averaged away.
                            for &tenths in clock.0.chunks(per_bar).filter_map(|seconds| seconds.iter().min()) {
                                let colour = match tenths {
                                    ..0 => hue::SAND,
                                    0..LAST_SECONDS => theme::DANGER,
                                    _ => hue::CYAN,
                                };
                                let height = (size.y * f32::from(tenths).abs() / top as f32).max(LINE);
                                plot.spawn((
                                    Node {
                                        flex_grow: 1.0,
                                        margin: UiRect::top(px(size.y - height)),
                                        border: UiRect::top(px(LINE)),
                                        ..default()
                                    },
                                    BackgroundColor(colour.with_alpha(if tenths < LAST_SECONDS { 0.6 } else { 0.15 })),
                                    BorderColor::all(colour),
                                ));
                            }
                        });
                        let number = last_stage.saturating_sub(back).to_string();
                        stage.spawn((
                            ui.font.text(number, 20.0, theme::FAINT),
                            TextLayout::new(Justify::Center, LineBreak::NoWrap),
                        ));
                    });
                }
            });
        },
    );
}
