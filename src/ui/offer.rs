//! A fourth skill: which of the three to drop, if any.

use bevy::prelude::*;

use super::menu::{MenuCommand, Page};
use super::theme::{self, layer};
use super::widgets::{picture, row};
use crate::game::Request;
use crate::sim::Choice;
use crate::text::{Phrase, shortened};
use crate::view::hue;

pub fn build(page: &mut Page) {
    page.panel(layer::EVENT, page.ui.lang.text("offer-heading"), hue::CYAN, |panel, ui| {
        let chooser = ui.session.and_then(|session| Some((&session.sim, session.chooser()?)));
        let Some(((sim, player), offered)) = chooser.zip(chooser.and_then(|(_, player)| player.offer)) else {
            return;
        };
        let lang = ui.lang;
        let art = ui.art;
        let skills = &sim.setup().content.skills;
        let about = |skill| skills.about(skill, lang);
        panel.spawn(picture(art.frame(skills[offered].icon, 0.0), 8.0));
        panel.spawn(ui.font.text(skills.title(offered, lang), 44.0, theme::TEXT));
        panel.spawn(ui.font.paragraph(about(offered), 28.0, theme::FAINT, 1400.0, Justify::Center));
        let decline = MenuCommand::Ask(Request::Choose(Choice::Decline));
        ui.button(panel, lang.text("offer-decline"), decline.clone());
        ui.on_back(decline);
        panel.spawn((
            ui.font.text(lang.text("offer-question"), 28.0, hue::CYAN),
            Node { margin: UiRect::top(px(14)), ..default() },
        ));
        ui.line(panel, Node { align_items: AlignItems::Stretch, ..row(16.0) }, |cards, ui| {
            for (slot, known) in (0..).zip(player.loadout.skills.into_iter().flatten()) {
                let words = Phrase::new("offer-replace")
                    .with("skill", skills.title(known.skill, lang))
                    .with("level", known.level);
                ui.button_with(cards, MenuCommand::Ask(Request::Choose(Choice::Replace(slot))), |card, ui| {
                    let font = ui.font;
                    card.spawn(picture(art.frame(skills[known.skill].icon, 0.0), 6.0));
                    card.spawn(font.paragraph(lang.say(&words), 28.0, theme::TEXT, 440.0, Justify::Center));
                    card.spawn(font.paragraph(
                        shortened(&about(known.skill), 90),
                        22.0,
                        theme::FAINT,
                        440.0,
                        Justify::Center,
                    ));
                });
            }
        });
    });
}
