//! The title screen.

use bevy::prelude::*;

use super::menu::{MenuCommand, Page};
use super::theme::{self, ZOOM, layer};
use super::widgets::{column, picture, row, well};
use crate::game::{Screen, TownRequest};
use crate::text::{Lang, Phrase};

pub fn build(page: &mut Page) {
    page.open(layer::HUD, 0.0, |page, ui| {
        let lang = ui.lang;
        let game = ui.game;
        if let Some(obstacle) = &game.roster_obstacle {
            let place = Node {
                position_type: PositionType::Absolute,
                right: px(40),
                top: px(40),
                padding: UiRect::all(px(16)),
                ..default()
            };
            let words = ui.font.paragraph(lang.say(obstacle), 26.0, theme::TEXT, 900.0, Justify::Left);
            page.spawn((well(place, theme::DANGER), children![words]));
        }
        let node = Node { position_type: PositionType::Absolute, left: px(88), top: px(70), ..column(12.0) };
        page.spawn(node).with_children(|menu| {
            let logo = ui.art.look(if lang == Lang::Ko { "LogoKo" } else { "Logo" }, "idle");
            menu.spawn(picture(ui.art.frame(logo, 0.0), ZOOM));
            let line = lang.text("title-tagline");
            menu.spawn(Node { margin: UiRect::bottom(px(14)), ..default() }).with_child(ui.font.label(
                line,
                32.0,
                theme::TEXT,
                theme::INK,
            ));
            if let Some(character) = game.roster.first().and_then(|save| save.character.as_ref()) {
                ui.button_with(menu, MenuCommand::Run(TownRequest::Play(0)), |button, ui| {
                    button.spawn(ui.font.text(lang.text("menu-continue"), 32.0, theme::TEXT));
                    let who = Phrase::new("title-who").with("name", character.title()).with("level", character.level);
                    button.spawn(ui.font.text(lang.say(&who), 22.0, theme::ACCENT));
                });
            }

            let has_characters = !game.roster.is_empty();
            let screens = [
                ("menu-play", Screen::Naming),
                ("menu-characters", Screen::Characters),
                ("menu-daily", Screen::Daily),
                ("menu-stages", Screen::Stages),
            ];
            for (key, screen) in
                screens.into_iter().filter(|(_, screen)| has_characters || *screen != Screen::Characters)
            {
                ui.button(menu, lang.text(key), MenuCommand::Go(screen));
            }
            let go = |key, screen| (key, MenuCommand::Go(screen));
            let rows = [
                vec![go("menu-settings", Screen::Settings), go("menu-help", Screen::Help)],
                vec![go("menu-recordings", Screen::Recordings), go("menu-cloud", Screen::Cloud)],
                vec![go("menu-mods", Screen::Mods), go("menu-about", Screen::About), ("menu-quit", MenuCommand::Quit)],
            ];
            for buttons in rows {
                let width = 412.0 / buttons.len() as f32 - 12.0;
                ui.line(menu, row(12.0), |line, ui| {
                    buttons.into_iter().for_each(|(key, press)| ui.small_button(line, lang.text(key), width, press));
                });
            }
        });
        let corner = Node { position_type: PositionType::Absolute, right: px(40), bottom: px(72), ..row(12.0) };
        ui.line(page, corner, |line, ui| {
            let race = game.races.ready.as_ref().map(|_| ("race-waiting", MenuCommand::Go(Screen::Race)));
            for (key, press) in race.into_iter().chain([super::join::seat_choice(ui)]) {
                ui.small_button(line, lang.text(key), 280.0, press);
            }
        });
    });
}
