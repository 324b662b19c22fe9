//! The title screen.

use bevy::prelude::*;

use super::menu::{Choice, Modal, Page, Press};
use super::theme::{self, ZOOM, layer};
use super::widgets::{column, picture, row};
use crate::game::{Request, Screen};
use crate::text::{Lang, Phrase, grouped};

pub fn build(page: &mut Page) {
    page.open(layer::HUD, 0.0, |page, kit| {
        let (lang, game) = (kit.lang, kit.game);
        let node = Node { position_type: PositionType::Absolute, left: px(88), top: px(70), ..column(12.0) };
        page.spawn(node).with_children(|menu| {
            let logo = kit.art.look(if lang == Lang::Ko { "LogoKo" } else { "Logo" }, "idle");
            menu.spawn(picture(kit.art.frame(logo, 0.0), ZOOM));
            let line = match game.records.best(game.dungeon()) {
                0 => lang.text("title-tagline"),
                best => lang.say(&Phrase::new("title-best").with("score", grouped(best, 1))),
            };
            menu.spawn(Node { margin: UiRect::bottom(px(14)), ..default() }).with_child(kit.font.label(
                line,
                32.0,
                theme::TEXT,
                theme::INK,
            ));
            if game.library.stages.values().any(|stage| stage.stock) {
                kit.button(menu, lang.text("menu-play"), Press::Ask(Request::NewRun(None)));
            }
            kit.button_with(menu, Press::Open(Modal::DropDown(Choice::Dungeon)), |button, kit| {
                button.spawn(row(18.0)).with_children(|line| {
                    line.spawn(kit.font.text(lang.text("menu-dungeon"), 32.0, theme::TEXT));
                    kit.choice_box(line, Choice::Dungeon, 170.0);
                });
            });
            for (key, screen) in [
                ("menu-stages", Screen::Stages),
                ("menu-settings", Screen::Settings),
                ("menu-help", Screen::Help),
                ("menu-about", Screen::About),
            ] {
                kit.button(menu, lang.text(key), Press::Go(screen));
            }
            kit.button(menu, lang.text("menu-quit"), Press::Quit);
        });
    });
}
