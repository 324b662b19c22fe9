//! How to play.

use bevy::prelude::*;

use super::menu::{Page, Press};
use super::theme::{self, layer};
use super::widgets::{column, picture, row, well};
use crate::game::Screen;
use crate::input::Action;
use crate::sim::Button;

pub fn build(page: &mut Page) {
    page.panel(layer::PAUSE, page.kit.lang.text("help-heading"), theme::ACCENT, |panel, kit| {
        let (lang, font) = (kit.lang, kit.font);
        let keys =
            |buttons: &[Button]| buttons.iter().map(|&button| Action::key_for(button)).collect::<Vec<_>>().join("  ");
        let list = |gap| Node { align_items: AlignItems::Start, ..column(gap) };
        panel.spawn(Node { margin: UiRect::bottom(px(16)), ..row(64.0) }).with_children(|halves| {
            halves.spawn(list(22.0)).with_children(|rules| {
                let lines = [
                    ("feather", "help-feathers"),
                    ("exit", "help-exit"),
                    ("clock", "help-clock"),
                    ("flap", "help-flap"),
                    ("chest", "help-chest"),
                    ("star", "help-combo"),
                ];
                for (icon, key) in lines {
                    let words = (font.text(lang.text(key), 28.0, theme::TEXT), Node { width: px(620), ..default() });
                    rules.spawn((row(22.0), children![picture(kit.art.icon(icon), theme::ZOOM), words]));
                }
            });
            halves.spawn(list(12.0)).with_children(|controls| {
                let lines = [
                    ("W A S D".to_owned(), "control-walk"),
                    (format!("{} / {}", lang.text("key-mouse"), lang.text("key-arrows")), "control-aim"),
                    (lang.text("key-space"), "control-flap"),
                    (keys(&Button::SKILLS), "control-skills"),
                    (keys(&Button::POTIONS), "control-potions"),
                    (keys(&[Button::Interact]), "control-open"),
                    ("Esc".to_owned(), "control-pause"),
                    ("F11".to_owned(), "control-fullscreen"),
                ];
                for (keys, key) in lines {
                    let cap = well(
                        Node { width: px(300), height: px(52), justify_content: JustifyContent::Center, ..row(0.0) },
                        theme::RIM,
                    );
                    let cap = (cap, children![font.text(keys, 26.0, theme::ACCENT)]);
                    controls.spawn((row(20.0), children![cap, font.text(lang.text(key), 28.0, theme::TEXT)]));
                }
            });
        });
        let back = Press::Go(if kit.session.is_some() { Screen::Paused } else { Screen::Title });
        kit.button(panel, lang.text("menu-back"), back);
        kit.on_back(back);
    });
}
