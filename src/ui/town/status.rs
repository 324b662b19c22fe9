//! The character's figures.

use bevy::prelude::*;

use super::{gold, keeper_of, speech, time_played};
use crate::content::Service;
use crate::game::Screen;
use crate::text::Phrase;
use crate::ui::menu::{MenuCommand, Page};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::{column, moving_picture, picture, row, stack};

pub fn build(page: &mut Page) {
    let (Some(hero), lang) = (page.ui.hero, page.ui.lang) else { return };
    let character = &hero.character;
    let content = &page.ui.game.library.content;
    page.panel(layer::INVENTORY, lang.text("place-status"), theme::ACCENT, |panel, ui| {
        panel.spawn(row(70.0)).with_children(|halves| {
            halves.spawn(column(10.0)).with_children(|left| {
                left.spawn(moving_picture(ui.art, ui.her("idle"), 12.0));
                let skills = character
                    .loadout(content)
                    .skills
                    .into_iter()
                    .flatten()
                    .map(|known| content.skills[known.skill].icon);
                let icons = character.inventory.worn(content).into_iter().map(|ware| ware.icon(content)).chain(skills);
                left.spawn(row(8.0)).with_children(|line| {
                    for icon in icons {
                        line.spawn(picture(ui.art.frame(icon, 0.0), 5.0));
                    }
                });
            });
            halves.spawn(stack(640.0, 10.0)).with_children(|right| {
                let [attack, defence] = character.rating_parts(content).map(|[whole, gear]| {
                    let parts = Phrase::new("stat-with-gear").with("whole", whole).with("gear", gear);
                    if gear == 0.0 { whole.to_string() } else { lang.say(&parts) }
                });
                let lines = [
                    ("stat-level", character.level.to_string()),
                    ("naming-name", character.title()),
                    ("stat-class", lang.name("class", &character.class)),
                    ("stat-attack", attack),
                    ("stat-defence", defence),
                    ("stat-health", format!("{} / {}", character.health_now(content), character.most_health(content))),
                    ("result-gold", gold(character.gold, lang)),
                    ("stat-wins", character.runs_won().to_string()),
                    ("stat-played", time_played(character, lang)),
                ];
                for (key, value) in lines {
                    right.spawn(ui.font.figure(lang.text(key), value, 32.0, theme::TEXT));
                }
            });
        });
        let advice = Phrase::new("status-greeting")
            .with("clears", character.level.saturating_sub(character.clears))
            .with("level", character.level + 1);
        speech(panel, ui, keeper_of(Service::Status, ui), 1000.0, advice);
        ui.line(panel, row(16.0), |buttons, ui| {
            ui.button(buttons, lang.text("menu-inventory"), MenuCommand::Go(Screen::Inventory));
            ui.button(buttons, lang.text("menu-classes"), MenuCommand::Go(Screen::Classes));
            super::range::button(buttons, ui);
        });
        ui.line(panel, row(16.0), |buttons, ui| {
            ui.button(buttons, lang.text("menu-achievements"), MenuCommand::Go(Screen::Achievements));
            ui.button(buttons, lang.text("menu-codex"), MenuCommand::Go(Screen::Codex));
            ui.back_button(buttons);
        });
    });
}
