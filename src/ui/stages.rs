//! Picking a stage to start from, a designer's among them.

use bevy::prelude::*;

use super::menu::{Page, Press};
use super::theme::{self, layer};
use super::widgets::{picture, row};
use crate::game::{Request, Screen};
use crate::text::Phrase;

const PER_SHEET: usize = 5;

pub fn build(page: &mut Page) {
    page.panel(layer::PAUSE, page.kit.lang.text("stages-heading"), theme::ACCENT, |panel, kit| {
        let (lang, art, stages) = (kit.lang, kit.art, &kit.game.library.stages);
        panel.spawn(kit.font.text(lang.text("stages-note"), 26.0, theme::FAINT));
        let sheets = stages.len().div_ceil(PER_SHEET).max(1);
        for stage in stages.values().skip(kit.sheet() % sheets * PER_SHEET).take(PER_SHEET) {
            let words =
                lang.say(&Phrase::new("menu-stage").with("stage", stage.number).with("name", stage.title(lang)));
            let clock =
                lang.say(&Phrase::new("result-seconds").with("seconds", crate::content::seconds(stage.map.clock)));
            let portrait = art.frame(art.pose(stage.boss.sheet, "idle"), 0.0);
            let zoom = 96.0 / portrait.rect.size().max_element();
            kit.button_with(panel, Press::Ask(Request::NewRun(Some(stage.number))), |button, font| {
                button.spawn(Node { width: px(660), ..row(20.0) }).with_children(|line| {
                    line.spawn(picture(portrait, zoom));
                    line.spawn((font.text(words, 34.0, theme::TEXT), Node { flex_grow: 1.0, ..default() }));
                    line.spawn(picture(art.icon("clock"), 3.0));
                    line.spawn(font.text(clock, 30.0, theme::FAINT));
                });
            });
        }
        panel.spawn(row(16.0)).with_children(|buttons| {
            if sheets > 1 {
                kit.button(buttons, lang.text("menu-more"), Press::NextSheet);
            }
            kit.button(buttons, lang.text("menu-back"), Press::Go(Screen::Title));
        });
        kit.on_back(Press::Go(Screen::Title));
    });
}
