//! Choosing a class. A locked one is a silhouette, with what unlocks it.

use bevy::prelude::*;

use super::{keeper_of, speech};
use crate::content::{Class, Id, Service};
use crate::game::Errand;
use crate::profile::{Character, Deed, Loadout};
use crate::text::Phrase;
use crate::ui::menu::{Kit, Page, Press, centred};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::{Parent, moving_picture, picture, progress, row, silhouette, stack};
use crate::view::hue;

const ALL_WIDTH: f32 = 1440.0;

pub fn build(page: &mut Page) {
    let (Some(hero), lang, classes) = (page.kit.hero, page.kit.lang, &page.kit.game.library.content.classes) else {
        return;
    };
    let width = (ALL_WIDTH + 12.0) / classes.ids().len() as f32 - 12.0;
    page.panel(layer::INVENTORY, lang.text("menu-classes"), theme::ACCENT, |panel, kit| {
        speech(panel, kit, keeper_of(Service::Status, kit), ALL_WIDTH, Phrase::new("classes-greeting"));
        kit.line(panel, Node { align_items: AlignItems::Stretch, ..row(12.0) }, |line, kit| {
            classes.ids().for_each(|class| card(line, kit, class, &hero.character, width))
        });
        kit.back_button(panel);
    });
}

fn card(line: &mut Parent, kit: &mut Kit, class: Id<Class>, character: &Character, width: f32) {
    let (lang, content) = (kit.lang, &kit.game.library.content);
    let (classes, inner) = (&content.classes, width - 44.0);
    let look = kit.art.pose(classes[class].sheet, "idle");
    let zoom = 168.0 / kit.art.data(look.sheet).frame.max_element() as f32;
    let node = Node {
        width: px(width),
        padding: UiRect::all(px(16)),
        justify_content: JustifyContent::Start,
        ..centred(12.0)
    };
    kit.item(line, node, Press::Run(Errand::Do(Deed::Become(class))), |card, kit| {
        if let Some(goal) = character.lock_on(class, content) {
            card.spawn(silhouette(kit.art, look, zoom));
            card.spawn(kit.font.text(classes.title(class, lang), 34.0, theme::FAINT));
            card.spawn((
                picture(kit.art.icon("lock"), 3.0).1,
                Node { width: px(48), height: px(48), margin: UiRect::vertical(px(16)), ..default() },
            ));
            card.spawn(kit.font.paragraph(goal.words(lang), 24.0, theme::TEXT, inner, Justify::Center));
            card.spawn(progress(kit.font, character.count(goal.counter, content), goal.at_least, inner / 2.0));
            return;
        }
        card.spawn(moving_picture(kit.art, look, zoom));
        card.spawn(kit.font.text(classes.title(class, lang), 34.0, theme::TEXT));
        let stats = Loadout { class, ..character.loadout(content) }.stats(content).as_array();
        card.spawn(stack(inner, 0.0)).with_children(|figures| {
            for (key, value) in
                ["stat-health", "stat-mana", "stat-attack", "stat-defence", "stat-agility"].into_iter().zip(stats)
            {
                figures.spawn(kit.font.figure(
                    lang.text(key),
                    ((value * 10.0).round() / 10.0).to_string(),
                    24.0,
                    theme::TEXT,
                ));
            }
        });
        // Room for four lines, since a card that is stretched does not grow with its text.
        let about = kit.font.paragraph(classes.about(class, lang), 21.0, hue::CYAN, inner, Justify::Center);
        card.spawn((Node { min_height: px(104), ..stack(inner, 0.0) }, children![about]));
        let (key, colour) = if character.class_id(content) == class {
            ("classes-hers", theme::GOOD)
        } else {
            ("classes-become", theme::ACCENT)
        };
        card.spawn((kit.font.text(lang.text(key), 24.0, colour), Node { margin: UiRect::top(Val::Auto), ..default() }));
    });
}
