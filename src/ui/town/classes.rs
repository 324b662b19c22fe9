//! Choosing a class. A locked one is a silhouette, with what unlocks it.

use bevy::prelude::*;

use super::{keeper_of, speech};
use crate::content::{Class, Id, Service};
use crate::game::TownRequest;
use crate::profile::{Character, CharacterAction, Loadout};
use crate::text::{Phrase, tenths};
use crate::ui::menu::{MenuBuilder, MenuCommand, Page, centred};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::{Parent, moving_picture, picture, progress, silhouette, stack};
use crate::view::hue;

const ALL_WIDTH: f32 = 1440.0;

pub fn build(page: &mut Page) {
    let (Some(hero), lang, classes) = (page.ui.hero, page.ui.lang, &page.ui.game.library.content.classes) else {
        return;
    };
    page.panel(layer::INVENTORY, lang.text("menu-classes"), theme::ACCENT, |panel, ui| {
        speech(panel, ui, keeper_of(Service::Status, ui), ALL_WIDTH, Phrase::new("classes-greeting"));
        ui.card_rows(
            panel,
            Vec2::new(ALL_WIDTH, 630.0),
            (&Vec::from_iter(classes.ids()), 4),
            |list, ui, some, width| {
                ui.card_row(list, |line, ui| {
                    some.iter().for_each(|&class| card(line, ui, class, &hero.character, width))
                });
            },
        );
        ui.back_button(panel);
    });
}

fn card(line: &mut Parent, ui: &mut MenuBuilder, class: Id<Class>, character: &Character, width: f32) {
    let lang = ui.lang;
    let content = &ui.game.library.content;
    let classes = &content.classes;
    let inner = width - 44.0;
    let look = ui.art.pose(classes[class].sheet, "idle");
    let zoom = 168.0 / ui.art.data(look.sheet).frame.max_element() as f32;
    let node = Node {
        width: px(width),
        padding: UiRect::all(px(16)),
        justify_content: JustifyContent::Start,
        ..centred(12.0)
    };
    ui.item(line, node, MenuCommand::Run(TownRequest::Do(CharacterAction::Become(class))), |card, ui| {
        let name = |colour| ui.font.paragraph(classes.title(class, lang), 34.0, colour, inner, Justify::Center);
        if let Some(goal) = character.lock_on(class, content) {
            card.spawn(silhouette(ui.art, look, zoom));
            card.spawn(name(theme::FAINT));
            card.spawn((
                picture(ui.art.icon("lock"), 3.0).1,
                Node { width: px(48), height: px(48), margin: UiRect::vertical(px(16)), ..default() },
            ));
            card.spawn(ui.font.paragraph(goal.words(lang), 24.0, theme::TEXT, inner, Justify::Center));
            card.spawn(progress(ui.font, character.count(goal.counter, content), goal.at_least, inner / 2.0));
            return;
        }
        card.spawn(moving_picture(ui.art, look, zoom));
        card.spawn(name(theme::TEXT));
        let stats = Loadout { class, ..character.loadout(content) }.stats(content).as_array();
        card.spawn(stack(inner, 0.0)).with_children(|figures| {
            for (key, value) in
                ["stat-health", "stat-mana", "stat-attack", "stat-defence", "stat-agility"].into_iter().zip(stats)
            {
                figures.spawn(ui.font.figure(lang.text(key), tenths(value).to_string(), 24.0, theme::TEXT));
            }
        });
        // Room for four lines, since a card that is stretched does not grow with its text.
        let about = ui.font.paragraph(classes.about(class, lang), 21.0, hue::CYAN, inner, Justify::Center);
        card.spawn((Node { min_height: px(104), ..stack(inner, 0.0) }, children![about]));
        let (key, colour) = if character.class_id(content) == class {
            ("classes-hers", theme::GOOD)
        } else {
            ("classes-become", theme::ACCENT)
        };
        card.spawn((ui.font.text(lang.text(key), 24.0, colour), Node { margin: UiRect::top(Val::Auto), ..default() }));
    });
}
