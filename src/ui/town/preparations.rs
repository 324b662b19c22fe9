//! The gate's later tabs: the soul for the run, the curses, and the arena.

use bevy::prelude::*;

use super::gold;
use crate::content::{Counter, Curse, Id, Service};
use crate::game::TownRequest;
use crate::profile::{Character, CharacterAction};
use crate::text::{Phrase, percentage};
use crate::ui::boons::figures;
use crate::ui::menu::{MenuBuilder, MenuCommand, centred};
use crate::ui::theme;
use crate::ui::widgets::{Parent, column, picture, row, stack};
use crate::view::hue;

pub fn curses(panel: &mut Parent, ui: &mut MenuBuilder, character: &Character, all_width: f32) {
    let content = &ui.game.library.content;
    let all = Vec::from_iter(content.curses.ids());
    ui.list(panel, Vec2::new(all_width, 440.0), |list, ui| {
        for pair in all.chunks(2) {
            ui.line(list, Node { flex_shrink: 0.0, ..row(8.0) }, |line, ui| {
                pair.iter().for_each(|&id| curse(line, ui, id, character, all_width / 2.0 - 8.0))
            });
        }
    });
    let bonus = (character.loadout(content).bonus(content) * 100.0).round() / 100.0;
    panel.spawn(ui.font.text(ui.lang.say(&Phrase::new("curses-total").with("bonus", bonus)), 30.0, hue::GOLD));
}

fn curse(line: &mut Parent, ui: &mut MenuBuilder, id: Id<Curse>, character: &Character, width: f32) {
    let lang = ui.lang;
    let curses = &ui.game.library.content.curses;
    let is_borne = character.spirit.curses.contains(curses.name(id));
    let node = Node {
        width: px(width),
        height: px(136),
        padding: UiRect::horizontal(px(14)),
        border_radius: BorderRadius::all(px(12)),
        ..row(14.0)
    };
    ui.item(line, node, MenuCommand::Run(TownRequest::Do(CharacterAction::Bear(id, !is_borne))), |card, ui| {
        let (node, image) = picture(ui.art.frame(curses[id].icon, 0.0), 5.0);
        card.spawn((node, image.with_color(if is_borne { Color::WHITE } else { Color::srgb(0.6, 0.57, 0.7) })));
        let name = ui.font.text(curses.title(id, lang), 28.0, if is_borne { theme::DANGER } else { theme::TEXT });
        let about = ui.font.paragraph(curses.about(id, lang), 21.0, theme::FAINT, width - 250.0, Justify::Left);
        let terms = figures(&curses[id].effects, ui).join(", ");
        let terms = ui.font.paragraph(terms, 20.0, theme::DANGER, width - 250.0, Justify::Left);
        card.spawn((Node { flex_grow: 1.0, ..stack(width - 250.0, 0.0) }, children![name, about, terms]));
        let reward = Phrase::new("curses-reward").with("percent", percentage(curses[id].bonus));
        let state = if is_borne { lang.text("curses-borne") } else { String::new() };
        let lines = children![
            (ui.font.text(lang.say(&reward), 22.0, hue::GOLD), TextLayout::justify(Justify::Center)),
            ui.font.text(state, 22.0, theme::DANGER)
        ];
        card.spawn((Node { width: px(104), flex_shrink: 0.0, ..column(0.0) }, lines));
    });
}

pub fn arena(panel: &mut Parent, ui: &mut MenuBuilder, character: &Character) {
    let lang = ui.lang;
    let library = &ui.game.library;
    let best = character.count(Counter::BestWave, &library.content);
    ui.item(
        panel,
        Node { width: px(620), padding: UiRect::all(px(20)), ..centred(12.0) },
        MenuCommand::Run(TownRequest::EnterArena),
        |card, ui| {
            card.spawn(picture(ui.art.spirit("arena"), 7.0));
            card.spawn(ui.font.text(lang.text("arena-enter"), 42.0, theme::TEXT));
            let purse = library
                .waves
                .values()
                .filter_map(|stage| stage.wave)
                .fold(0, |sum: u32, wave| sum.saturating_add(wave.gold));
            let lines = [
                ("arena-best-wave", format!("{best} / {}", library.waves.len()), theme::TEXT),
                ("arena-purse", gold(purse, lang), hue::GOLD),
                super::best_score(Service::Arena.id(), ui),
            ];
            card.spawn(stack(540.0, 4.0)).with_children(|figures| {
                for (key, value, colour) in lines {
                    figures.spawn(ui.font.figure(lang.text(key), value, 26.0, colour));
                }
            });
        },
    );
    panel.spawn(row(8.0)).with_children(|waves| {
        for stage in library
            .waves
            .values()
            .skip((best as usize).saturating_sub(8).min(library.waves.len().saturating_sub(16)))
            .take(16)
        {
            let icon = if stage.map.pieces > 0 { "skull" } else { "star" };
            let (node, image) = picture(ui.art.icon(icon), 3.0);
            let tint = if stage.number <= best { Color::WHITE } else { Color::srgb(0.4, 0.37, 0.5) };
            waves.spawn((
                Node { width: px(72), ..column(2.0) },
                children![(node, image.with_color(tint)), ui.font.text(stage.number.to_string(), 22.0, theme::FAINT)],
            ));
        }
    });
}
