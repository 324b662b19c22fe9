//! The second seat: choosing who takes it, and the parts that other pages show of it.

use bevy::prelude::*;

use super::menu::{MenuBuilder, MenuCommand, Page};
use super::seat_name;
use super::theme::{self, layer};
use super::town::gold;
use super::widgets::{Parent, picture, row, stack};
use crate::content::{Class, Id};
use crate::game::{Joiner, PartnerRequest, Screen};
use crate::text::Phrase;
use crate::view::{Frame, hue};

const WIDTH: f32 = 900.0;

pub fn build(page: &mut Page) {
    page.panel(layer::PAUSE, page.ui.lang.text("co-op-heading"), hue::of_seat(1), |panel, ui| {
        let (game, lang, content) = (ui.game, ui.lang, &ui.game.library.content);
        panel.spawn(ui.font.paragraph(lang.text("co-op-about"), 26.0, theme::FAINT, WIDTH, Justify::Center));
        let asks = if ui.partner_has_pad { "co-op-who" } else { "co-op-press-start" };
        panel.spawn(ui.font.text(lang.text(asks), 32.0, hue::of_seat(1)));
        let host = ui.hero.map_or(game.loadout.class, |hero| hero.character.class_id(content));
        ui.list(panel, Vec2::new(WIDTH, 470.0), |list, ui| {
            if ui.partner_has_pad {
                option(list, ui, Joiner::Guest, host, [lang.text("co-op-guest"), lang.text("co-op-guest-about")]);
            }
            // A run with no character keeps nothing, so it has no use for a saved one.
            let hero = ui.hero.filter(|_| ui.partner_has_pad);
            for (index, save) in game.roster.iter().enumerate() {
                let Some((her, host)) = save.character.as_ref().zip(hero.filter(|hero| hero.id != save.id)) else {
                    continue;
                };
                let facts = match her.is_free_to_join(&host.character) {
                    true => {
                        Phrase::new("co-op-saved-about").with("level", her.level).with("gold", gold(her.gold, lang))
                    }
                    false => Phrase::new("co-op-busy").with("name", her.title()),
                };
                option(list, ui, Joiner::Character(index), her.class_id(content), [her.title(), lang.say(&facts)]);
            }
            option(list, ui, Joiner::Bot, host, [lang.text("co-op-bot"), lang.text("co-op-bot-about")]);
        });
        ui.back_button(panel);
    });
}

pub fn portrait(ui: &MenuBuilder, seat: usize, class: Id<Class>, pose: &str, seconds: f32) -> Frame {
    ui.art.of_seat(seat, ui.art.pose(ui.art.content().classes[class].sheet, pose), seconds)
}

fn option(list: &mut Parent, ui: &mut MenuBuilder, joiner: Joiner, class: Id<Class>, [name, about]: [String; 2]) {
    ui.button_with(list, MenuCommand::Partner(PartnerRequest::Join(joiner)), |button, ui| {
        let words = children![ui.font.text(name, 32.0, theme::TEXT), ui.font.text(about, 22.0, theme::FAINT)];
        let face = picture(portrait(ui, 1, class, "idle", 0.0), 3.0);
        button.spawn((Node { width: percent(100), ..row(20.0) }, children![face, (stack(WIDTH - 170.0, 0.0), words)]));
    });
}

/// A player's picture, seat and name, in her colour.
pub fn badge(line: &mut Parent, ui: &MenuBuilder, seat: usize, class: Id<Class>) {
    let name = ui.hero.map(|hero| hero.seat(seat).character.title()).unwrap_or_default();
    line.spawn(picture(portrait(ui, seat, class, "idle", 0.0), 2.5));
    let words = format!("{} {name}", seat_name(seat, ui.lang));
    line.spawn((ui.font.text(words, 30.0, hue::of_seat(seat)), TextLayout::no_wrap()));
}

/// At the top of a screen that is one player's own, if there are two.
pub fn say_whose(screen: Screen, page: &mut Page) {
    if !screen.is_personal() || !page.ui.game.co_op.has_person() {
        return;
    }
    page.open(layer::DIALOG - 1, 0.0, |page, ui| {
        let class = ui.hero.map_or(ui.game.loadout.class, |hero| hero.character.class_id(ui.art.content()));
        let corner = Node { position_type: PositionType::Absolute, left: px(16), top: px(8), ..row(10.0) };
        page.spawn(corner).with_children(|line| badge(line, ui, ui.seat, class));
    });
}

pub fn missing_pad(panel: &mut Parent, ui: &MenuBuilder) {
    if ui.game.co_op.has_person() && !ui.partner_has_pad {
        panel.spawn(ui.font.plate(ui.lang.text("co-op-no-pad"), 28.0, hue::of_seat(1)));
    }
}

/// The message and the press for taking the second seat, or for giving it up.
pub fn seat_choice(ui: &MenuBuilder) -> (&'static str, MenuCommand) {
    match ui.game.co_op.second {
        Some(_) => ("co-op-leave", MenuCommand::Partner(PartnerRequest::Leave)),
        None => ("co-op-heading", MenuCommand::Partner(PartnerRequest::Open)),
    }
}

/// In a stage she can leave, and nobody can join.
pub fn seat_button(panel: &mut Parent, ui: &mut MenuBuilder) {
    let (key, press) = seat_choice(ui);
    if ui.session.is_none_or(|session| ui.game.co_op.second.is_some() && !session.is_watched()) {
        ui.button(panel, ui.lang.text(key), press);
    }
}
