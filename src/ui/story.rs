//! The story's panels. Each turns by itself, or at a press, and all can be skipped.

use bevy::prelude::*;

use super::menu::{Menu, MenuCommand, Page};
use super::theme::{self, layer};
use super::widgets::{picture, row, well};
use crate::game::{Chapter, Request, Screen};
use crate::view::ease_out;

const PANEL_SECONDS: f32 = 4.0;
const FADE_SECONDS: f32 = 0.5;

/// The picture on show, with what turns it.
#[derive(Component)]
pub struct Panel(MenuCommand);

pub fn build(page: &mut Page) {
    let Some(chapter) = page.ui.hero.map(|hero| hero.chapter) else { return };
    let (sheet, onward) = match chapter {
        Chapter::Opening => ("StoryOpening", MenuCommand::Ask(Request::NextStage)),
        Chapter::Sky => ("StorySky", MenuCommand::Ask(Request::NextStage)),
        Chapter::Ending => ("StoryEnding", MenuCommand::Go(Screen::Ending)),
    };
    page.open(layer::PAUSE, 1.0, |page, ui| {
        let look = ui.art.look(sheet, "panels");
        let (index, count) = (ui.tab(), ui.art.animation(look).frames as usize);
        let turn = if index + 1 < count { MenuCommand::Tab(index + 1) } else { onward.clone() };
        let frame = ui.art.variant(look, index as u32);
        let (node, image) = picture(frame.clone(), (1680.0 / frame.rect.width()).floor());
        let panel = (node, image.with_color(Color::BLACK), Panel(turn.clone()));
        page.spawn((well(Node::default(), theme::RIM), children![panel]));
        let caption = ui.lang.about("story", &format!("{}-{}", chapter.id(), index + 1)).unwrap_or_default();
        page.spawn((
            Node { height: px(130), ..row(0.0) },
            children![ui.font.paragraph(caption, 38.0, theme::TEXT, 1680.0, Justify::Center)],
        ));
        ui.line(page, row(16.0), |buttons, ui| {
            ui.small_button(buttons, ui.lang.text("menu-onward"), 240.0, turn);
            ui.small_button(buttons, ui.lang.text("expedition-skip"), 240.0, onward.clone());
        });
        ui.on_back(onward);
    });
}

pub fn animate(
    time: Res<Time<Real>>,
    panel: Option<Single<(&Panel, &mut ImageNode)>>,
    mut menu: ResMut<Menu>,
    mut shown: Local<(Option<MenuCommand>, f32)>,
) {
    let Some((Panel(turn), mut image)) = panel.map(Single::into_inner) else { return *shown = (None, 0.0) };
    let before = if shown.0.as_ref() == Some(turn) { shown.1 } else { 0.0 };
    let age = before + time.delta_secs().min(0.25);
    *shown = (Some(turn.clone()), age);
    image.color = Color::BLACK.mix(&Color::WHITE, ease_out(age / FADE_SECONDS));
    if (before..age).contains(&PANEL_SECONDS) {
        menu.press(turn.clone());
    }
}
