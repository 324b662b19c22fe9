//! The daily run: today's gear, and the best scores.

use bevy::prelude::*;

use super::menu::{MenuCommand, Page};
use super::theme::{self, layer};
use super::widgets::{column, moving_picture, picture, row, stack};
use crate::game::{Request, seed_of};
use crate::profile::Loadout;
use crate::storage::score_key;
use crate::text::{Phrase, grouped};
use crate::view::hue;

const DAYS_SHOWN: usize = 8;

pub fn build(page: &mut Page) {
    let (game, lang) = (page.ui.game, page.ui.lang);
    let (content, today) = (&game.library.content, game.today());
    let loadout = Loadout::daily(seed_of(today), content);
    let date = today.to_string();
    page.panel(
        layer::PAUSE,
        lang.say(&Phrase::new("daily-heading").with("date", &date)),
        theme::ACCENT,
        |panel, ui| {
            panel.spawn(ui.font.paragraph(lang.text("daily-note"), 26.0, theme::TEXT, 1200.0, Justify::Center));
            panel
                .spawn(Node { align_items: AlignItems::Start, margin: UiRect::vertical(px(12)), ..row(60.0) })
                .with_children(|halves| {
                    halves.spawn(stack(660.0, 12.0)).with_children(|gear| {
                        let (classes, weapons) = (&content.classes, &content.weapons.all);
                        let weapon = weapons.about(loadout.weapon, lang);
                        let soul = loadout.soul.map(|(id, _)| {
                            (content.souls[id].icon, content.souls.title(id, lang), content.souls.about(id, lang))
                        });
                        let lines = [
                            (
                                ui.art.pose(classes[loadout.class].sheet, "idle"),
                                classes.title(loadout.class, lang),
                                classes.about(loadout.class, lang),
                            ),
                            (weapons[loadout.weapon].icon, weapons.title(loadout.weapon, lang), weapon),
                        ];
                        for (look, name, about) in lines.into_iter().chain(soul) {
                            let zoom = 96.0 / ui.art.data(look.sheet).frame.max_element() as f32;
                            let words = children![
                                ui.font.text(name, 30.0, theme::TEXT),
                                ui.font.paragraph(about, 22.0, theme::FAINT, 540.0, Justify::Left)
                            ];
                            gear.spawn((
                                Node { height: px(110), align_items: AlignItems::Start, ..row(20.0) },
                                children![moving_picture(ui.art, look, zoom), (stack(540.0, 0.0), words)],
                            ));
                        }
                    });
                    halves.spawn(stack(520.0, 6.0)).with_children(|scores| {
                        scores.spawn((
                            row(10.0),
                            children![
                                picture(ui.art.spirit("daily"), 3.0),
                                ui.font.text(lang.text("daily-best"), 30.0, theme::ACCENT)
                            ],
                        ));
                        for (day, best) in game.dailies.latest().take(DAYS_SHOWN) {
                            let name = Phrase::new(if day.ends_with(&score_key("", true)) {
                                "daily-day-gentle"
                            } else {
                                "daily-day"
                            })
                            .with("date", day.chars().take(10).collect::<String>())
                            .with("stages", best.stages_cleared);
                            scores.spawn(ui.font.figure(
                                lang.say(&name),
                                grouped(best.score, 1),
                                26.0,
                                if day.starts_with(&date) { hue::GOLD } else { theme::TEXT },
                            ));
                        }
                        let note =
                            lang.text(if game.dailies.best(&date).is_some() { "daily-ghost" } else { "daily-none" });
                        scores.spawn((
                            column(0.0),
                            children![ui.font.paragraph(note, 22.0, hue::CYAN, 520.0, Justify::Left)],
                        ));
                    });
                });
            ui.line(panel, row(16.0), |buttons, ui| {
                ui.button(buttons, lang.text("naming-begin"), MenuCommand::Ask(Request::Daily));
                ui.back_button(buttons);
            });
        },
    );
}
