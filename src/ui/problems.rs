//! What is wrong in the data files: the same messages that `check` prints.

use bevy::prelude::*;

use super::menu::{Page, Press};
use super::theme::{self, layer};
use super::widgets::{column, well};
use crate::game::Screen;
use crate::text::Phrase;

const PER_SHEET: usize = 3;

pub fn build(page: &mut Page) {
    page.panel(layer::PAUSE, page.kit.lang.text("problems-heading"), theme::DANGER, |panel, kit| {
        let (lang, font, library) = (kit.lang, kit.font, &kit.game.library);
        let errors: Vec<_> = library.problems.iter().filter(|problem| problem.is_error()).collect();
        let sheets = errors.len().div_ceil(PER_SHEET).max(1);
        let first = kit.tab() % sheets * PER_SHEET;
        let wrapping = || TextLayout::linebreak(LineBreak::WordOrCharacter);
        for problem in errors.iter().skip(first).take(PER_SHEET) {
            let node = Node {
                width: px(1480),
                padding: UiRect::axes(px(24), px(14)),
                align_items: AlignItems::Stretch,
                ..column(6.0)
            };
            panel.spawn(well(node, theme::RIM)).with_children(|card| {
                let (before, after) = &problem.excerpt;
                card.spawn((font.text(problem.place(), 24.0, theme::ACCENT), wrapping()));
                card.spawn((font.text(lang.say(&problem.message), 28.0, theme::TEXT), wrapping()));
                if !before.is_empty() || !after.is_empty() {
                    let rest = (TextSpan::new(after), font.sized(24.0), TextColor(theme::DANGER));
                    card.spawn((font.text(before.trim_start(), 24.0, theme::FAINT), wrapping(), children![rest]));
                }
            });
        }
        if let Some(count) = errors.len().checked_sub(first + PER_SHEET).filter(|&count| count > 0) {
            panel.spawn(font.text(lang.say(&Phrase::new("problems-more").with("count", count)), 26.0, theme::FAINT));
        }
        kit.line(panel, super::widgets::row(16.0), |buttons, kit| {
            if sheets > 1 {
                kit.button(buttons, lang.text("menu-more"), Press::Tab(kit.tab() + 1));
            }
            if !library.stages.is_empty() {
                kit.button(buttons, lang.text("problems-continue"), Press::Go(Screen::Title));
            }
            kit.button(buttons, lang.text("menu-quit"), Press::Quit);
        });
    });
}
