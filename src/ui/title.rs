//! The title screen.

use bevy::prelude::*;

use super::menu::{Page, Press};
use super::theme::{self, ZOOM, layer};
use super::widgets::{column, picture, row};
use crate::game::{Errand, Screen};
use crate::text::{Lang, Phrase};

pub fn build(page: &mut Page) {
    page.open(layer::HUD, 0.0, |page, kit| {
        let (lang, game) = (kit.lang, kit.game);
        let node = Node { position_type: PositionType::Absolute, left: px(88), top: px(70), ..column(12.0) };
        page.spawn(node).with_children(|menu| {
            let logo = kit.art.look(if lang == Lang::Ko { "LogoKo" } else { "Logo" }, "idle");
            menu.spawn(picture(kit.art.frame(logo, 0.0), ZOOM));
            let line = lang.text("title-tagline");
            menu.spawn(Node { margin: UiRect::bottom(px(14)), ..default() }).with_child(kit.font.label(
                line,
                32.0,
                theme::TEXT,
                theme::INK,
            ));
            if let Some(character) = game.roster.first().and_then(|save| save.character.as_ref()) {
                kit.button_with(menu, Press::Run(Errand::Play(0)), |button, kit| {
                    button.spawn(kit.font.text(lang.text("menu-continue"), 32.0, theme::TEXT));
                    let who = Phrase::new("title-who").with("name", character.title()).with("level", character.level);
                    button.spawn(kit.font.text(lang.say(&who), 22.0, theme::ACCENT));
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
                kit.button(menu, lang.text(key), Press::Go(screen));
            }
            let pairs = [
                [("menu-settings", Press::Go(Screen::Settings)), ("menu-help", Press::Go(Screen::Help))],
                [("menu-recordings", Press::Go(Screen::Recordings)), ("menu-cloud", Press::Go(Screen::Cloud))],
                [("menu-about", Press::Go(Screen::About)), ("menu-quit", Press::Quit)],
            ];
            for pair in pairs {
                kit.line(menu, row(12.0), |line, kit| {
                    pair.into_iter().for_each(|(key, press)| kit.small_button(line, lang.text(key), 194.0, press));
                });
            }
        });
    });
}
