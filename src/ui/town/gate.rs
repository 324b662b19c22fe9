//! The gate, with its dungeons, expeditions and later tabs; and the way home from a camp.

use bevy::prelude::*;

use super::{campaigns, cost_of_defeat, gold, is_newcomer, keeper_of, preparations, purse, souls, speech};
use crate::content::{Dungeon, Id, Service};
use crate::game::TownRequest;
use crate::profile::Character;
use crate::text::{Phrase, percentage};
use crate::ui::menu::{Choice, Field, MenuBuilder, MenuCommand, Page, centred};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::{Parent, column, picture, row, stack};
use crate::view::hue;

const ALL_WIDTH: f32 = 1320.0;

pub fn build(page: &mut Page) {
    let (Some(hero), lang, game) = (page.ui.hero, page.ui.lang, page.ui.game) else { return };
    let character = &hero.character;
    let content = &game.library.content;
    let tabs = [
        (Service::Gate, "gate-dungeons", "gate-greeting"),
        (Service::Gumiho, "menu-souls", "gate-soul-greeting"),
        (Service::Curses, "place-curses", "curses-greeting"),
        (Service::Arena, "place-arena", "arena-greeting"),
    ];
    let open_tabs = tabs.into_iter().filter(|(place, ..)| character.guide.is_open(*place, content));
    // The campaigns are no place, and are there as soon as a pack has one.
    let campaigns = game.library.campaigns().next().map(|_| (None, "gate-campaigns", "campaigns-greeting"));
    let tabs = Vec::from_iter(open_tabs.map(|(place, key, greeting)| (Some(place), key, greeting)).chain(campaigns));
    let (open, _, greeting) = tabs[page.ui.tab() % tabs.len()];
    let node = Node { padding: UiRect::axes(px(64), px(30)), ..column(14.0) };
    page.glass(layer::INVENTORY, node, theme::ACCENT, |panel, ui| {
        panel.spawn(row(30.0)).with_children(|head| {
            head.spawn(ui.font.text(lang.text("place-gate"), 60.0, theme::ACCENT));
            if tabs.len() > 1 {
                ui.tabs(head, &Vec::from_iter(tabs.iter().map(|(_, key, _)| *key)), 210.0);
                ui.begin_at_next();
            }
        });
        let most = character.most_health(content);
        let health = character.health_now(content).max((f64::from(most) * content.town.least_health).round() as u32);
        let greeting = match open {
            Some(Service::Gate) if is_newcomer(character, content) => Phrase::new("gate-greeting-new"),
            Some(Service::Gate) if health * 4 < most * 3 => {
                Phrase::new("gate-greeting-hurt").with("health", health).with("most", most)
            }
            _ => Phrase::new(greeting).with("defence", character.stats(content).defence),
        };
        speech(panel, ui, keeper_of(Service::Gate, ui), ALL_WIDTH, greeting);
        let body = Node {
            min_height: px(if tabs.len() > 1 { 540 } else { 0 }),
            justify_content: JustifyContent::Center,
            ..column(14.0)
        };
        panel.spawn(body).with_children(|body| match open {
            None => campaigns::at_gate(body, ui, ALL_WIDTH),
            Some(Service::Gumiho) => souls::choice(body, ui, character, Vec2::new(ALL_WIDTH, 532.0), false),
            Some(Service::Curses) => preparations::curses(body, ui, character, ALL_WIDTH),
            Some(Service::Arena) => preparations::arena(body, ui, character),
            _ => dungeons(body, ui, character),
        });
        super::unread_scroll(panel, ui, character);
        ui.line(panel, row(16.0), |line, ui| {
            if !is_newcomer(character, content) {
                line.spawn(stack(660.0, 0.0))
                    .with_children(|field| ui.text_field(field, "gate-seed", Field::Seed, "field-empty"));
            }
            ui.back_button(line);
        });
    });
}

fn dungeons(panel: &mut Parent, ui: &mut MenuBuilder, character: &Character) {
    let content = &ui.game.library.content;
    let dungeons = &content.rules.dungeons;
    // Each choice waits until the character has met what it is about.
    let is_new = is_newcomer(character, content);
    let has_won = character.guide.skipped || character.runs_won() > 0;
    let shown = Vec::from_iter(dungeons.ids().take(if is_new { 1 } else { usize::MAX }));
    let size = Vec2::new(if is_new { ALL_WIDTH / 3.0 } else { ALL_WIDTH }, 470.0);
    ui.card_rows(panel, size, (&shown, 3), |list, ui, some, width| {
        ui.card_row(list, |cards, ui| some.iter().for_each(|&dungeon| card(cards, ui, dungeon, character, width)));
        if has_won {
            expeditions(list, ui, some, character, width);
        }
    });
    if !is_new {
        terms(panel, ui, character, if has_won { 2 } else { 1 });
    }
}

fn expeditions(list: &mut Parent, ui: &mut MenuBuilder, some: &[Id<Dungeon>], character: &Character, width: f32) {
    let lang = ui.lang;
    let content = &ui.game.library.content;
    let dungeons = &content.rules.dungeons;
    ui.card_row(list, |buttons, ui| {
        for &dungeon in some {
            let count = character.expeditions_to(dungeon, content);
            let risky = character.stats(content).defence < dungeons[dungeon].defence;
            ui.item(
                buttons,
                Node { width: px(width), height: px(76), ..centred(12.0) },
                MenuCommand::Run(TownRequest::Expedition(dungeon)),
                |button, ui| {
                    let words = ui.font.text(
                        lang.say(&Phrase::new("gate-expedition").with("count", count)),
                        26.0,
                        if count > 0 { theme::TEXT } else { theme::RIM },
                    );
                    button.spawn((row(10.0), children![picture(ui.art.gear("dice"), 2.0), words]));
                    let note = Phrase::new(if count == 0 {
                        "gate-earn"
                    } else if risky {
                        "gate-risky"
                    } else {
                        "gate-safe"
                    })
                    .with("percent", percentage(content.town.expedition_fails));
                    button.spawn(ui.font.text(
                        lang.say(&note),
                        20.0,
                        if risky && count > 0 { theme::DANGER } else { theme::FAINT },
                    ));
                },
            );
        }
    });
}

/// The first so many of the vow and the planets.
fn terms(panel: &mut Parent, ui: &mut MenuBuilder, character: &Character, count: usize) {
    let lang = ui.lang;
    let content = &ui.game.library.content;
    ui.line(panel, row(16.0), |line, ui| {
        for (key, choice) in [("gate-vow", Choice::Vow), ("gate-planets", Choice::Planets)].into_iter().take(count) {
            line.spawn(stack(ALL_WIDTH / 2.0 - 8.0, 0.0)).with_children(|half| ui.drop_down(half, key, choice));
        }
    });
    let vow = &content.rules.vows[character.painter.vow(content)];
    let terms = Phrase::new(match vow.retries {
        None => "gate-vow-terms-free",
        Some(0) => "gate-vow-terms-none",
        Some(_) => "gate-vow-terms",
    })
    .with("count", vow.retries.unwrap_or(0))
    .with("bonus", vow.bonus);
    let planets = lang.text(if character.painter.hard_planets { "planets-terms-hard" } else { "planets-terms-easy" });
    panel.spawn(row(16.0)).with_children(|notes| {
        for words in [lang.say(&terms), planets].into_iter().take(count) {
            notes.spawn(ui.font.paragraph(words, 21.0, theme::FAINT, ALL_WIDTH / 2.0 - 8.0, Justify::Center));
        }
    });
}

fn card(cards: &mut Parent, ui: &mut MenuBuilder, id: Id<Dungeon>, character: &Character, width: f32) {
    let lang = ui.lang;
    let content = &ui.game.library.content;
    let (dungeons, dungeon) = (&content.rules.dungeons, &content.rules.dungeons[id]);
    let is_ready = character.stats(content).defence >= dungeon.defence;
    ui.item(
        cards,
        Node { width: px(width), padding: UiRect::all(px(16)), ..centred(12.0) },
        MenuCommand::Run(TownRequest::Depart(id)),
        |card, ui| {
            card.spawn(picture(ui.art.frame(dungeon.icon, 0.0), 6.0));
            card.spawn(ui.font.paragraph(dungeons.title(id, lang), 42.0, theme::TEXT, width - 38.0, Justify::Center));
            let lines = [
                ("gate-defence", dungeon.defence.to_string(), if is_ready { theme::GOOD } else { theme::DANGER }),
                ("report-reward", gold(dungeon.reward, lang), hue::GOLD),
                super::best_score(dungeons.name(id), ui),
            ];
            card.spawn(stack(width - 56.0, 4.0)).with_children(|figures| {
                for (key, value, colour) in lines {
                    figures.spawn(ui.font.figure(lang.text(key), value, 26.0, colour));
                }
            });
        },
    );
}

pub fn homeward(page: &mut Page) {
    page.panel(layer::INVENTORY, page.ui.lang.text("give-up-heading"), theme::ACCENT, |panel, ui| {
        let Some(hero) = ui.hero else { return };
        purse(panel, ui, &hero.character);
        panel.spawn(ui.font.text(ui.lang.say(&cost_of_defeat(ui)), 28.0, theme::TEXT));
        ui.line(panel, row(16.0), |buttons, ui| {
            ui.back_button(buttons);
            ui.button(buttons, ui.lang.text("give-up-yes"), MenuCommand::Run(TownRequest::GoHome));
        });
    });
}
