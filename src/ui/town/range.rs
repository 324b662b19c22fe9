//! Choosing a weapon to try on the dummies, and the figures by which weapons are compared.

use bevy::prelude::*;

use super::site;
use crate::content::{Firing, Gear, Id};
use crate::game::{Screen, TownRequest};
use crate::profile::Loadout;
use crate::sim::Build;
use crate::text::Phrase;
use crate::ui::menu::{MenuBuilder, MenuCommand, Page};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::{Parent, picture, row, stack};

const CARD: Vec2 = Vec2::new(510.0, 150.0);

/// In the character's hands, against one monster with no defence: the damage of a shot, and of a second.
pub fn damage(weapon: Id<Gear<Firing>>, ui: &MenuBuilder) -> [f32; 2] {
    let content = &ui.game.library.content;
    let loadout = ui.hero.map_or_else(|| Loadout::fresh(content), |hero| hero.character.loadout(content));
    let build = Build::of(&Loadout { weapon, ..loadout }, content);
    let shot = build.damage_of_a_shot(content);
    [shot.round(), (shot * build.shots_per_s).round()]
}

/// The way here, where there are dummies.
pub fn button(line: &mut Parent, ui: &mut MenuBuilder) {
    let vocabulary = &ui.game.library.content.vocabulary;
    if ui.session.is_none() && site(ui).is_some_and(|site| site.dummies(vocabulary).next().is_some()) {
        ui.button(line, ui.lang.text("range-heading"), MenuCommand::Go(Screen::Range));
    }
}

pub fn build(page: &mut Page) {
    let (lang, content) = (page.ui.lang, &page.ui.game.library.content);
    let weapons = &content.weapons.all;
    page.panel(layer::INVENTORY, lang.text("range-heading"), theme::ACCENT, |panel, ui| {
        panel.spawn(ui.font.text(lang.text("range-note"), 26.0, theme::FAINT));
        ui.list(panel, Vec2::new(3.0 * CARD.x + 24.0, 4.0 * (CARD.y + 4.0) + 8.0), |list, ui| {
            for across in Vec::from_iter(weapons.ids()).chunks(3) {
                ui.line(list, Node { flex_shrink: 0.0, ..row(8.0) }, |line, ui| {
                    across.iter().for_each(|&weapon| card(line, ui, weapon));
                });
            }
        });
        ui.line(panel, row(16.0), |buttons, ui| {
            ui.button(buttons, lang.text("place-shop"), MenuCommand::Go(Screen::Shop));
            ui.back_button(buttons);
        });
    });
}

fn card(line: &mut Parent, ui: &mut MenuBuilder, weapon: Id<Gear<Firing>>) {
    let weapons = &ui.game.library.content.weapons.all;
    let node = Node {
        width: px(CARD.x),
        height: px(CARD.y),
        padding: UiRect::horizontal(px(14)),
        border_radius: BorderRadius::all(px(12)),
        ..row(14.0)
    };
    ui.item(line, node, MenuCommand::Run(TownRequest::TryWeapon(weapon)), |card, ui| {
        let icon = ui.art.frame(weapons[weapon].icon, 0.0);
        card.spawn(picture(icon.clone(), 80.0 / icon.rect.size().max_element()));
        let [shot, second] = damage(weapon, ui);
        let figures = ui.lang.say(&Phrase::new("weapon-damage").with("shot", shot).with("second", second));
        let about =
            ui.font.paragraph(weapons.about(weapon, ui.lang), 20.0, theme::FAINT, CARD.x - 128.0, Justify::Left);
        let name = (ui.font.text(weapons.title(weapon, ui.lang), 28.0, theme::TEXT), TextLayout::no_wrap());
        let figures = (ui.font.text(figures, 22.0, theme::GOOD), TextLayout::no_wrap());
        let words =
            Node { height: px(CARD.y - 8.0), justify_content: JustifyContent::Center, ..stack(CARD.x - 128.0, 2.0) };
        card.spawn((words, children![name, figures, about]));
    });
}
