//! A run as a graph of its clock: a line with a step for each second, and a gap between stages.

use bevy::prelude::*;

use super::menu::MenuBuilder;
use super::theme;
use super::widgets::{Parent, column, picture, row, spread, stack};
use crate::profile::ClockTrace;
use crate::text::Phrase;
use crate::view::hue;

const MOST_STEPS: usize = 150;
const MOST_STAGES: usize = 10;
/// In tenths of a second.
const LAST_SECONDS: i16 = 50;
const AXIS_WIDTH: f32 = 56.0;
const GAP: f32 = 6.0;
const LINE: f32 = 5.0;

/// The last of `clocks` is that of stage `last_stage`.
pub fn clock_graph(parent: &mut Parent, ui: &MenuBuilder, clocks: &[&ClockTrace], last_stage: u32, size: Vec2) {
    let clocks = &clocks[clocks.len().saturating_sub(MOST_STAGES)..];
    let samples = || clocks.iter().flat_map(|clock| &clock.0).map(|tenths| i32::from(*tenths));
    let Some(top) = samples().map(i32::abs).max().map(|most| (most / 200 + 1) * 200) else { return };
    let per_step = samples().count().div_ceil(MOST_STEPS);
    // Each step is the worst of its seconds, so that no close call is averaged away.
    let steps_of =
        |clock: &ClockTrace| Vec::from_iter(clock.0.chunks(per_step).flat_map(|all| all.iter().min().copied()));
    let steps = Vec::from_iter(clocks.iter().map(|clock| steps_of(clock)));
    let width = (size.x - AXIS_WIDTH - GAP * clocks.len() as f32) / steps.iter().map(Vec::len).sum::<usize>() as f32;
    let words = |key, tenths: i32| ui.lang.say(&Phrase::new(key).with("seconds", tenths as f32 / 10.0));
    let text = |words: String, size, colour| (ui.font.text(words, size, colour), TextLayout::no_wrap());
    parent.spawn(stack(size.x, 16.0)).with_children(|graph| {
        let lowest = samples().min().unwrap_or(0).max(0);
        let colour = if lowest < LAST_SECONDS.into() { theme::DANGER } else { hue::CYAN };
        let title =
            children![picture(ui.art.icon("clock"), 2.0), text(ui.lang.text("graph-title"), 26.0, theme::FAINT)];
        graph.spawn((spread(12.0), children![(row(8.0), title), text(words("graph-lowest", lowest), 24.0, colour)]));
        graph.spawn(Node { align_items: AlignItems::Start, ..row(GAP) }).with_children(|stages| {
            let axis = Node {
                width: px(AXIS_WIDTH),
                height: px(size.y + 22.0),
                margin: UiRect::top(px(-11)),
                justify_content: JustifyContent::SpaceBetween,
                align_items: AlignItems::End,
                ..column(0.0)
            };
            let marks = [top, top / 2, 0].map(|tenths| text(words("result-seconds", tenths), 20.0, theme::FAINT));
            stages.spawn((axis, Children::spawn(SpawnIter(marks.into_iter()))));
            for (back, steps) in (0..clocks.len() as u32).rev().zip(&steps) {
                let size = size.with_x(width * steps.len() as f32);
                stages.spawn(Node { width: px(size.x), ..column(4.0) }).with_children(|stage| {
                    plot(stage, steps, top, size);
                    let number = last_stage.saturating_sub(back);
                    let name = ui.lang.say(&Phrase::new("graph-stage").with("stage", number));
                    let is_named =
                        clocks.len() == 1 && ui.session.is_none_or(|session| session.sim.setup().stage.wave.is_none());
                    stage.spawn(text(if is_named { name } else { number.to_string() }, 20.0, theme::FAINT));
                });
            }
        });
    });
}

/// One stage's steps, which like `top` are in tenths of a second. Below zero they are sand.
fn plot(parent: &mut Parent, steps: &[i16], top: i32, size: Vec2) {
    let height = |tenths: i16| size.y * f32::from(tenths).abs() / top as f32;
    let width = size.x / steps.len() as f32;
    let node = Node { width: px(size.x), height: px(size.y), ..default() };
    parent.spawn((node, BackgroundColor(theme::INK.with_alpha(0.6)))).with_children(|plot| {
        let mut fill = |corner: Vec2, size: Vec2, colour: Color| {
            let (left, bottom, width, height) = (px(corner.x), px(corner.y), px(size.x), px(size.y));
            let node = Node { position_type: PositionType::Absolute, left, bottom, width, height, ..default() };
            plot.spawn((node, BackgroundColor(colour)));
        };
        for share in [0.0, 0.5, 1.0] {
            fill(Vec2::Y * size.y * share, size.with_y(2.0), theme::FAINT.with_alpha(0.08));
        }
        fill(Vec2::ZERO, size.with_y(height(LAST_SECONDS)), theme::DANGER.with_alpha(0.1));
        for (index, &tenths) in steps.iter().enumerate() {
            let colour = match tenths {
                ..0 => hue::SAND,
                0..LAST_SECONDS => theme::DANGER,
                _ => hue::CYAN,
            };
            let (left, now, before) = (width * index as f32, height(tenths), height(steps[index.saturating_sub(1)]));
            fill(Vec2::X * left, Vec2::new(width, now), colour.with_alpha(0.02));
            fill(Vec2::new(left, now), Vec2::new(width + 1.0, LINE), colour);
            fill(Vec2::new(left, now.min(before)), Vec2::new(LINE.min(width), (now - before).abs() + LINE), colour);
        }
    });
}
