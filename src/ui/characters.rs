//! Naming a new character, and choosing or deleting a saved one.

use bevy::prelude::*;

use super::menu::{Field, MenuCommand, Modal, Page, centred};
use super::theme::{self, layer};
use super::town::{gold, time_played, whereabouts};
use super::widgets::{moving_picture, picture, row, stack};
use crate::game::{Screen, TownRequest};
use crate::text::Phrase;

pub fn naming(page: &mut Page) {
    page.panel(layer::PAUSE, page.ui.lang.text("naming-heading"), theme::ACCENT, |panel, ui| {
        let lang = ui.lang;
        panel.spawn(moving_picture(ui.art, ui.art.look("Eunbi", "idle"), 9.0));
        panel.spawn(ui.font.text(lang.text("naming-story"), 28.0, theme::FAINT));
        panel
            .spawn(stack(680.0, 0.0))
            .with_children(|line| ui.text_field(line, "naming-name", Field::Name, "usual-name"));
        // A player's first character is in a fight at once. The village waits until she has something to do there.
        let begin = if ui.game.roster.is_empty() { TownRequest::CreateAndDepart } else { TownRequest::Create };
        ui.button(panel, lang.text("naming-begin"), MenuCommand::Run(begin));
        ui.button(panel, lang.text("naming-suggest"), MenuCommand::Run(TownRequest::SuggestName));
        ui.back_button(panel);
    });
}

pub fn list(page: &mut Page) {
    let (lang, game) = (page.ui.lang, page.ui.game);
    let characters =
        || game.roster.iter().enumerate().filter_map(|(index, save)| Some((index, save.character.as_ref()?)));
    page.panel(layer::PAUSE, lang.text("menu-characters"), theme::ACCENT, |panel, ui| {
        ui.list(panel, Vec2::new(1000.0, 560.0), |list, ui| {
            for (index, character) in characters() {
                let place = whereabouts(character);
                let facts = [
                    lang.say(&Phrase::new("hud-level").with("level", character.level)),
                    gold(character.gold, lang),
                    time_played(character, lang),
                    lang.say(&place),
                ];
                ui.line(list, Node { flex_shrink: 0.0, align_items: AlignItems::Stretch, ..row(8.0) }, |line, ui| {
                    let card = Node {
                        flex_grow: 1.0,
                        padding: UiRect::axes(px(16), px(4)),
                        border_radius: BorderRadius::all(px(12)),
                        ..row(16.0)
                    };
                    ui.item(line, card, MenuCommand::Run(TownRequest::Play(index)), |card, ui| {
                        card.spawn(picture(
                            ui.art.frame(
                                ui.art.pose(
                                    game.library.content.classes[character.class_id(&game.library.content)].sheet,
                                    "idle",
                                ),
                                0.0,
                            ),
                            theme::ZOOM,
                        ));
                        card.spawn((
                            stack(740.0, 2.0),
                            children![
                                ui.font.text(character.title(), 34.0, theme::TEXT),
                                ui.font.text(facts.join("  ·  "), 23.0, theme::FAINT)
                            ],
                        ));
                    });
                    ui.item(
                        line,
                        Node { width: px(96), ..centred(12.0) },
                        MenuCommand::Open(Modal::Delete(index)),
                        |button, ui| {
                            button.spawn(picture(ui.art.gear("bin"), 3.0));
                            button.spawn(ui.font.text(lang.text("delete-yes"), 20.0, theme::FAINT));
                        },
                    );
                });
            }
        });
        ui.line(panel, row(16.0), |buttons, ui| {
            ui.button(buttons, lang.text("menu-play"), MenuCommand::Go(Screen::Naming));
            ui.back_button(buttons);
        });
    });
    if let Some((index, character)) = characters().find(|(index, _)| page.ui.modal() == Some(Modal::Delete(*index))) {
        let words = Phrase::new("delete-words").with("name", character.title()).with("level", character.level);
        page.ask(
            lang.text("delete-heading"),
            words,
            Some(("delete-yes", MenuCommand::Run(TownRequest::Delete(index)))),
        );
    }
}
