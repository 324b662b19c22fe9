//! Naming a new character, and choosing or deleting a saved one.

use bevy::prelude::*;

use super::menu::{Field, Modal, Page, Press, centred};
use super::theme::{self, layer};
use super::town::{gold, time_played, whereabouts};
use super::widgets::{moving_picture, picture, row, stack};
use crate::game::{Errand, Screen};
use crate::text::Phrase;

pub fn naming(page: &mut Page) {
    page.panel(layer::PAUSE, page.kit.lang.text("naming-heading"), theme::ACCENT, |panel, kit| {
        let lang = kit.lang;
        panel.spawn(moving_picture(kit.art, kit.art.look("Eunbi", "idle"), 9.0));
        panel.spawn(kit.font.text(lang.text("naming-story"), 28.0, theme::FAINT));
        panel
            .spawn(stack(680.0, 0.0))
            .with_children(|line| kit.text_field(line, "naming-name", Field::Name, "usual-name"));
        kit.button(panel, lang.text("naming-begin"), Press::Run(Errand::Create));
        kit.button(panel, lang.text("naming-suggest"), Press::Run(Errand::SuggestName));
        kit.back_button(panel);
    });
}

pub fn list(page: &mut Page) {
    let (lang, game) = (page.kit.lang, page.kit.game);
    let characters =
        || game.roster.iter().enumerate().filter_map(|(index, save)| Some((index, save.character.as_ref()?)));
    page.panel(layer::PAUSE, lang.text("menu-characters"), theme::ACCENT, |panel, kit| {
        kit.list(panel, Vec2::new(1000.0, 560.0), |list, kit| {
            for (index, character) in characters() {
                let place = whereabouts(character);
                let facts = [
                    lang.say(&Phrase::new("hud-level").with("level", character.level)),
                    gold(character.gold, lang),
                    time_played(character, lang),
                    lang.say(&place),
                ];
                kit.line(list, Node { flex_shrink: 0.0, align_items: AlignItems::Stretch, ..row(8.0) }, |line, kit| {
                    let card = Node {
                        flex_grow: 1.0,
                        padding: UiRect::axes(px(16), px(4)),
                        border_radius: BorderRadius::all(px(12)),
                        ..row(16.0)
                    };
                    kit.item(line, card, Press::Run(Errand::Play(index)), |card, kit| {
                        card.spawn(picture(
                            kit.art.frame(
                                kit.art.pose(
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
                                kit.font.text(character.title(), 34.0, theme::TEXT),
                                kit.font.text(facts.join("  ·  "), 23.0, theme::FAINT)
                            ],
                        ));
                    });
                    kit.item(
                        line,
                        Node { width: px(96), ..centred(12.0) },
                        Press::Open(Modal::Delete(index)),
                        |button, kit| {
                            button.spawn(picture(kit.art.gear("bin"), 3.0));
                            button.spawn(kit.font.text(lang.text("delete-yes"), 20.0, theme::FAINT));
                        },
                    );
                });
            }
        });
        kit.line(panel, row(16.0), |buttons, kit| {
            kit.button(buttons, lang.text("menu-play"), Press::Go(Screen::Naming));
            kit.back_button(buttons);
        });
    });
    if let Some((index, character)) = characters().find(|(index, _)| page.kit.modal() == Some(Modal::Delete(*index))) {
        let words = Phrase::new("delete-words").with("name", character.title()).with("level", character.level);
        page.ask(lang.text("delete-heading"), words, Some(("delete-yes", Press::Run(Errand::Delete(index)))));
    }
}
