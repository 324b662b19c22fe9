//! Picking a stage to start from, a designer's among them, and a seed.

use bevy::prelude::*;

use super::menu::{Choice, Field, MenuCommand, Page};
use super::theme::{self, layer};
use super::widgets::{column, picture, row};
use crate::content::seconds;
use crate::game::Request;
use crate::text::{Phrase, tenths};

const WIDTH: f32 = 760.0;

pub fn build(page: &mut Page) {
    page.panel(layer::PAUSE, page.ui.lang.text("stages-heading"), theme::ACCENT, |panel, ui| {
        let lang = ui.lang;
        let art = ui.art;
        let game = ui.game;
        let packs = game.library.packs.iter().enumerate();
        let packed = Vec::from_iter(
            packs.flat_map(|(index, loaded)| loaded.stages.values().map(move |stage| (stage, Some((index, loaded))))),
        );
        let built_in = game.library.built_in_stages();
        let mut of_run = Vec::from_iter(game.library.stock_stages().chain(built_in));
        of_run.sort_by_key(|stage| stage.number);
        let folder = game
            .stage_folder
            .as_ref()
            .filter(|_| packed.is_empty() && game.library.stages.values().all(|stage| stage.stock));
        let note = folder
            .map_or(Phrase::new("stages-note"), |folder| Phrase::new("stages-none").with("folder", folder.display()));
        panel.spawn(ui.font.paragraph(lang.say(&note), 24.0, theme::FAINT, WIDTH, Justify::Center));
        let own = game.library.stages.values().filter(|stage| !stage.stock);
        ui.list(panel, Vec2::new(WIDTH, 440.0), |list, ui| {
            for (stage, pack) in
                own.map(|stage| (stage, None)).chain(packed).chain(of_run.into_iter().map(|stage| (stage, None)))
            {
                // The built-in pack's place is after all the others.
                let index = pack.map(|(index, _)| index).or(stage.pack.as_ref().map(|_| game.library.packs.len()));
                let request =
                    index.map_or(Request::NewRun(Some(stage.number)), |index| Request::PackStage(index, stage.number));
                let is_of_run = stage.stock || pack.is_none() && index.is_some();
                let words = lang.say(
                    &Phrase::new(if is_of_run { "menu-stage-practice" } else { "menu-stage" })
                        .with("stage", stage.number)
                        .with("name", stage.title(lang)),
                );
                let clock = lang.say(&Phrase::new("result-seconds").with("seconds", tenths(seconds(stage.map.clock))));
                let portrait = art.frame(art.pose(stage.figurehead().sheet, "idle"), 0.0);
                let zoom = 96.0 / portrait.rect.size().max_element();
                ui.button_with(list, MenuCommand::Ask(request), |button, ui| {
                    button.spawn(Node { width: percent(100), ..row(20.0) }).with_children(|line| {
                        line.spawn(picture(portrait, zoom));
                        line.spawn(Node { flex_grow: 1.0, align_items: AlignItems::Start, ..column(0.0) })
                            .with_children(|names| {
                                names.spawn(ui.font.text(words, 34.0, theme::TEXT));
                                if let Some((_, loaded)) = pack {
                                    names.spawn(ui.font.text(loaded.pack.title(lang), 22.0, theme::ACCENT));
                                }
                            });
                        line.spawn(picture(art.icon("clock"), 3.0));
                        line.spawn(ui.font.text(clock, 30.0, theme::FAINT));
                    });
                });
            }
        });
        panel.spawn(Node { width: px(WIDTH - 8.0), align_items: AlignItems::Stretch, ..column(6.0) }).with_children(
            |line| {
                ui.drop_down(line, "menu-dungeon", Choice::Dungeon);
                ui.text_field(line, "stages-seed", Field::Seed, "field-empty");
            },
        );
        ui.line(panel, row(16.0), |buttons, ui| {
            ui.back_button(buttons);
            super::join::seat_button(buttons, ui);
        });
    });
}
