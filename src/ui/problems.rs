//! What is wrong in the data files: the same messages that `check` prints.

use bevy::prelude::*;

use super::menu::{MenuCommand, Page};
use super::theme::{self, Typeface, layer};
use super::widgets::{Parent, column, stack, well};
use crate::content::Problem;
use crate::game::{Game, Reloader, Request, Screen};
use crate::text::{Lang, Phrase, shortened};

const PER_SHEET: usize = 3;

pub fn build(page: &mut Page) {
    page.panel(layer::PAUSE, page.ui.lang.text("problems-heading"), theme::DANGER, |panel, ui| {
        let lang = ui.lang;
        let font = ui.font;
        let library = &ui.game.library;
        let errors: Vec<_> = library.problems.iter().filter(|problem| problem.is_error()).collect();
        let sheets = errors.len().div_ceil(PER_SHEET).max(1);
        let first = ui.tab() % sheets * PER_SHEET;
        errors.iter().skip(first).take(PER_SHEET).for_each(|problem| card(panel, problem, font, lang));
        if let Some(count) = errors.len().checked_sub(first + PER_SHEET).filter(|&count| count > 0) {
            panel.spawn(font.text(lang.say(&Phrase::new("problems-more").with("count", count)), 26.0, theme::FAINT));
        }
        ui.line(panel, super::widgets::row(16.0), |buttons, ui| {
            if sheets > 1 {
                ui.small_button(buttons, lang.text("menu-more"), 200.0, MenuCommand::Tab(ui.tab() + 1));
            }
            if !library.stages.is_empty() {
                ui.button(buttons, lang.text("problems-continue"), MenuCommand::Go(Screen::Title));
            }
            if !library.content.overlays.is_empty() {
                ui.button(buttons, lang.text("problems-without-mod"), MenuCommand::Ask(Request::WithoutMod));
            }
            ui.small_button(buttons, lang.text("menu-quit"), 200.0, MenuCommand::Quit);
        });
    });
}

fn card(parent: &mut Parent, problem: &Problem, font: &Typeface, lang: Lang) {
    let wrapping = || TextLayout::linebreak(LineBreak::WordOrCharacter);
    parent
        .spawn(well(Node { padding: UiRect::axes(px(24), px(14)), ..stack(1480.0, 6.0) }, theme::DANGER))
        .with_children(|card| {
            let (before, after) = &problem.excerpt;
            card.spawn((font.text(problem.place(), 24.0, theme::ACCENT), wrapping()));
            card.spawn((font.text(shortened(&lang.say(&problem.message), 240), 28.0, theme::TEXT), wrapping()));
            if !before.is_empty() || !after.is_empty() {
                let rest = (TextSpan::new(after), font.sized(24.0), TextColor(theme::DANGER));
                card.spawn((font.text(before.trim_start(), 24.0, theme::FAINT), wrapping(), children![rest]));
            }
        });
}

/// Marks the strip that shows why changed data files were not taken up.
#[derive(Component)]
pub struct ReloadErrors;

/// Over whatever is on screen, for as long as a saved file is broken.
pub fn show_reload_errors(
    mut commands: Commands,
    reloader: If<Res<Reloader>>,
    (game, font): (Res<Game>, Res<Typeface>),
    old: Query<Entity, With<ReloadErrors>>,
) {
    if !reloader.is_changed() {
        return;
    }
    old.iter().for_each(|root| commands.entity(root).despawn());
    if reloader.errors.is_empty() {
        return;
    }
    let strip = Node { position_type: PositionType::Absolute, bottom: px(20), width: percent(100), ..column(8.0) };
    commands.spawn((ReloadErrors, strip, GlobalZIndex(layer::DIALOG + 2))).with_children(|strip| {
        let key = if reloader.errors.iter().all(Problem::is_of_sprite) { "reload-stand-ins" } else { "reload-broken" };
        let words = game.lang.say(&Phrase::new(key).with("count", reloader.errors.len()));
        strip.spawn(font.label(words, 28.0, theme::DANGER, theme::INK));
        reloader.errors.iter().take(2).for_each(|problem| card(strip, problem, &font, game.lang));
    });
}
