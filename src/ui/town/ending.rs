//! The ending: the stars that the player drew rise one by one, and make a constellation.

use bevy::prelude::*;

use crate::game::{Screen, TownRequest};
use crate::profile::Venture;
use crate::text::Phrase;
use crate::ui::menu::{Menu, MenuCommand, Page};
use crate::ui::theme::{self, ZOOM, layer};
use crate::ui::widgets::{column, moving_picture, picture, pin};
use crate::view::{ease_out, hue};

const SECONDS_A_STAR: f32 = 0.3;

/// It grows from nothing at this turn among the stars.
#[derive(Component)]
pub struct Rises(usize);

pub fn build(page: &mut Page) {
    let (Some(hero), lang, points) = (page.ui.hero, page.ui.lang, &page.ui.game.library.content.gallery.constellation)
    else {
        return;
    };
    let drawn = match hero.report.as_ref().map(|report| &report.venture) {
        Some(Venture::Run { journey, .. }) => journey.stars as usize,
        _ => 0,
    };
    let places: Vec<Vec2> =
        points.iter().take(drawn).map(|point| Vec2::new(130.0 + point.x * 8.6, 930.0 - point.y * 8.6)).collect();
    page.open(layer::EVENT, 1.0, |page, ui| {
        let at = |place: Vec2| Node { left: px(place.x), top: px(place.y), ..pin() };
        page.spawn((
            Node { left: percent(50), top: percent(50), ..pin() },
            children![picture(ui.art.frame(ui.art.look("NebulaSky", "far"), 0.0), ZOOM + 0.4)],
        ));
        for (turn, pair) in (1..).zip(places.windows(2)) {
            let line = (
                Node { width: px(pair[0].distance(pair[1])), height: px(4), flex_shrink: 0.0, ..default() },
                BackgroundColor(hue::GOLD.with_alpha(0.55)),
            );
            page.spawn((
                at(pair[0].midpoint(pair[1])),
                UiTransform::from_rotation(Rot2::radians((pair[1] - pair[0]).to_angle())),
                Rises(turn),
                children![line],
            ));
        }
        for (turn, &place) in places.iter().enumerate() {
            page.spawn((at(place), Rises(turn), children![moving_picture(ui.art, ui.art.look("Stars", "drawn"), 3.0)]));
        }
        page.spawn(Node { position_type: PositionType::Absolute, right: px(150), ..column(22.0) }).with_children(
            |words| {
                words.spawn(moving_picture(ui.art, ui.art.look("TitleEunbi", "idle"), ZOOM));
                words.spawn(ui.font.label(lang.text("ending-heading"), 64.0, hue::GOLD, theme::INK));
                words.spawn(ui.font.paragraph(
                    lang.say(&Phrase::new("ending-story").with("name", hero.character.title()).with("stars", drawn)),
                    30.0,
                    theme::TEXT,
                    720.0,
                    Justify::Center,
                ));
                ui.button(words, lang.text("menu-onward"), MenuCommand::Go(Screen::Report));
                if let Some(last) = hero.report.as_ref().and_then(|it| it.open_loop(&ui.game.library.content)) {
                    let again = lang.say(&Phrase::new("ending-fly-on").with("lap", last.lap() + 2));
                    ui.button(words, again, MenuCommand::Run(TownRequest::FlyOn));
                    words.spawn(ui.font.paragraph(
                        lang.text("ending-fly-on-note"),
                        24.0,
                        theme::FAINT,
                        720.0,
                        Justify::Center,
                    ));
                }
            },
        );
        ui.on_back(MenuCommand::Go(Screen::Report));
    });
}

pub fn animate(menu: Res<Menu>, mut parts: Query<(&Rises, &mut UiTransform)>) {
    for (Rises(turn), mut transform) in &mut parts {
        transform.scale = Vec2::splat(ease_out((menu.age() - *turn as f32 * SECONDS_A_STAR) / 0.4).max(0.001));
    }
}
