//! The packs: what each brings or what is wrong with it, and turning them on, ordering and removing them.

use std::path::Path;

use bevy::prelude::*;

use super::menu::{MenuBuilder, MenuCommand, Modal, Page, centred};
use super::theme::{self, layer};
use super::widgets::{Parent, picture, row, stack, well};
use crate::content::{LoadedPack, Problem};
use crate::game::{ModsRequest, Request};
use crate::text::{Phrase, shortened};

const WIDTH: f32 = 1480.0;
const WORDS_WIDTH: f32 = WIDTH - 60.0;
const PROBLEMS_SHOWN: usize = 2;
const STAGES_ACROSS: usize = 3;
const STAGES_SHOWN: usize = 12;

pub fn build(page: &mut Page) {
    let (game, lang) = (page.ui.game, page.ui.lang);
    let packs = &game.library.packs;
    page.panel(layer::PAUSE, lang.text("menu-mods"), theme::ACCENT, |panel, ui| {
        let note = Phrase::new(if packs.is_empty() { "mods-none" } else { "mods-note" });
        let width = if packs.is_empty() { 1000.0 } else { WIDTH };
        panel.spawn(ui.font.paragraph(lang.say(&note), 26.0, theme::TEXT, width, Justify::Center));
        if !packs.is_empty() {
            ui.list(panel, Vec2::new(WIDTH, 620.0), |list, ui| {
                packs.iter().enumerate().for_each(|(index, loaded)| card(list, ui, index, loaded));
            });
        }
        if let Some(folder) = game.mods.shelf.folder() {
            let words = lang.say(&Phrase::new("mods-folder").with("folder", folder.display()));
            panel.spawn(ui.font.paragraph(words, 21.0, theme::FAINT, width, Justify::Center));
        }
        ui.back_button(panel);
    });
    if let Some(Modal::RemovePack(index)) = page.ui.modal()
        && let Some(loaded) = packs.get(index)
    {
        let words = Phrase::new("mods-remove-words").with("name", loaded.pack.title(lang));
        page.ask(lang.text("mods-remove"), words, Some(("mods-remove", MenuCommand::Mods(ModsRequest::Remove(index)))));
    }
}

fn card(list: &mut Parent, ui: &mut MenuBuilder, index: usize, loaded: &LoadedPack) {
    let (pack, lang) = (&loaded.pack, ui.lang);
    let (state, colour) = match (pack.is_off, loaded.is_broken()) {
        (true, _) => ("mods-off", theme::RIM),
        (_, true) => ("mods-broken", theme::DANGER),
        _ => ("mods-on", theme::GOOD),
    };
    let frame = Node {
        padding: UiRect::axes(px(20), px(12)),
        margin: UiRect::bottom(px(6)),
        flex_shrink: 0.0,
        ..stack(WIDTH - 8.0, 6.0)
    };
    list.spawn(well(frame, colour.mix(&theme::INK, 0.4))).with_children(|card| {
        ui.line(card, row(10.0), |line, ui| {
            let by = pack
                .author
                .as_ref()
                .map(|author| lang.say(&Phrase::new("mods-by").with("author", shortened(author, 24))));
            let facts = Vec::from_iter(pack.version.iter().map(|version| shortened(version, 12)).chain(by));
            let words = |words, size, colour| (ui.font.text(words, size, colour), TextLayout::no_wrap());
            line.spawn((
                Node { flex_grow: 1.0, flex_basis: px(0), overflow: Overflow::clip(), ..row(18.0) },
                children![
                    words(pack.title(lang), 34.0, if pack.is_off { theme::FAINT } else { theme::TEXT }),
                    words(lang.text(state), 24.0, if pack.is_off { theme::FAINT } else { colour }),
                    words(facts.join("  ·  "), 22.0, theme::FAINT)
                ],
            ));
            controls(line, ui, index, loaded);
        });
        let mut say =
            |words: String, colour| _ = card.spawn(ui.font.paragraph(words, 22.0, colour, WORDS_WIDTH, Justify::Left));
        pack.about.iter().for_each(|about| say(pack.line(about, lang), theme::FAINT));
        if !loaded.campaigns.is_empty() {
            let names = Vec::from_iter(loaded.campaigns.iter().take(4).map(|campaign| campaign.title(lang))).join(", ");
            say(lang.say(&Phrase::new("mods-campaigns").with("names", names)), theme::TEXT);
        }
        let (errors, warnings): (Vec<_>, Vec<_>) = loaded.problems.iter().partition(|problem| problem.is_error());
        for problem in errors.into_iter().chain(warnings).take(PROBLEMS_SHOWN) {
            let words = format!("{}  {}", place_in(problem, &pack.path), shortened(&lang.say(&problem.message), 200));
            say(words, if problem.is_error() { theme::DANGER } else { theme::ACCENT });
        }
        if let Some(count) = loaded.problems.len().checked_sub(PROBLEMS_SHOWN).filter(|&count| count > 0) {
            say(lang.say(&Phrase::new("problems-more").with("count", count)), theme::FAINT);
        }
        stages(card, ui, index, loaded);
    });
}

/// From the pack's own name on, since the folder that all are in is named below.
fn place_in(problem: &Problem, pack: &Path) -> String {
    let file = Path::new(&problem.file);
    let file = file.strip_prefix(pack.parent().unwrap_or(pack)).unwrap_or(file);
    format!("{}:{}", shortened(&file.to_string_lossy(), 80), problem.line)
}

fn controls(line: &mut Parent, ui: &mut MenuBuilder, index: usize, loaded: &LoadedPack) {
    let (pack, lang) = (&loaded.pack, ui.lang);
    if pack.is_named {
        return ui.small_button(line, lang.text("mods-named"), 340.0, MenuCommand::Nothing);
    }
    let switch = MenuCommand::Mods(ModsRequest::Switch(index, pack.is_off));
    ui.small_button(line, lang.text(if pack.is_off { "mods-turn-on" } else { "mods-turn-off" }), 160.0, switch);
    for (places, degrees) in [(-1, -90.0), (1, 90.0)] {
        let node = Node { width: px(60), height: px(46), ..centred(12.0) };
        ui.item(line, node, MenuCommand::Mods(ModsRequest::Shift(index, places)), |button, ui| {
            button.spawn((picture(ui.art.icon("arrow"), 2.0), UiTransform::from_rotation(Rot2::degrees(degrees))));
        });
    }
    ui.small_button(line, lang.text("mods-remove"), 150.0, MenuCommand::Open(Modal::RemovePack(index)));
}

/// One that is proven beatable can be watched being beaten.
fn stages(card: &mut Parent, ui: &mut MenuBuilder, index: usize, loaded: &LoadedPack) {
    let (mods, lang) = (&ui.game.mods, ui.lang);
    let shown = Vec::from_iter(loaded.stages.values().take(STAGES_SHOWN));
    for some in shown.chunks(STAGES_ACROSS) {
        ui.line(card, row(8.0), |line, ui| {
            for stage in some {
                let (icon, key, colour, press) = match mods.proof(&loaded.pack, stage.number) {
                    Some(_) => {
                        ("star", "mods-proven", theme::GOOD, MenuCommand::Ask(Request::WatchProof(index, stage.number)))
                    }
                    None if mods.is_proving() => ("clock", "mods-proving", theme::FAINT, MenuCommand::Nothing),
                    None => ("feather_empty", "mods-unproven", theme::FAINT, MenuCommand::Nothing),
                };
                let node = Node {
                    width: px((WORDS_WIDTH - 16.0) / STAGES_ACROSS as f32),
                    height: px(68),
                    padding: UiRect::horizontal(px(12)),
                    border_radius: BorderRadius::all(px(12)),
                    overflow: Overflow::clip(),
                    ..row(12.0)
                };
                ui.item(line, node, press, |chip, ui| {
                    let name = lang
                        .say(&Phrase::new("menu-stage").with("stage", stage.number).with("name", stage.title(lang)));
                    let words = |words, size, colour| (ui.font.text(words, size, colour), TextLayout::no_wrap());
                    chip.spawn(picture(ui.art.icon(icon), 2.5));
                    chip.spawn((
                        stack(380.0, 0.0),
                        children![words(name, 24.0, theme::TEXT), words(lang.text(key), 19.0, colour)],
                    ));
                });
            }
        });
    }
    if let Some(count) = loaded.stages.len().checked_sub(STAGES_SHOWN).filter(|&count| count > 0) {
        let proven =
            loaded.stages.keys().skip(STAGES_SHOWN).filter(|&&stage| mods.proof(&loaded.pack, stage).is_some());
        let more = Phrase::new("mods-more-stages").with("count", count).with("proven", proven.count());
        card.spawn(ui.font.text(lang.say(&more), 22.0, theme::FAINT));
    }
}
