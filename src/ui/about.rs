//! About the game.

use bevy::prelude::*;

use super::menu::Page;
use super::theme::{self, layer};
use super::widgets::picture;
use crate::text::Phrase;

pub fn build(page: &mut Page) {
    page.panel(layer::PAUSE, page.ui.lang.text("credits-heading"), theme::ACCENT, |panel, ui| {
        let lang = ui.lang;
        let font = ui.font;
        panel.spawn(picture(ui.art.frame(ui.art.look("TitleEunbi", "idle"), 0.0), theme::ZOOM));
        panel.spawn(font.paragraph(lang.text("credits-story"), 30.0, theme::TEXT, 900.0, Justify::Center));
        panel.spawn(font.text(
            lang.say(&Phrase::new("credits-version").with("version", env!("CARGO_PKG_VERSION"))),
            24.0,
            theme::FAINT,
        ));
        panel.spawn((
            font.text(lang.text("credits-makers"), 24.0, theme::FAINT),
            Node { margin: UiRect::bottom(px(14)), ..default() },
        ));
        ui.back_button(panel);
    });
}
