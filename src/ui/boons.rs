//! Picking one of three boons, and the row of those that the player has.

use bevy::prelude::*;

use super::hourglass;
use super::menu::{MenuBuilder, MenuCommand, Page, Side, centred};
use super::theme::{self, layer};
use super::widgets::{Parent, column, picture, row, well};
use crate::content::{Boon, Content, Effect, Family, Id, Ingredient, Rarity};
use crate::game::{TownRequest, boons_on_offer};
use crate::profile::{Loadout, Purchase};
use crate::text::{Lang, Phrase};
use crate::view::{family_icon, hue};

const CARD: Vec2 = Vec2::new(420.0, 560.0);

pub fn build(page: &mut Page) {
    let (game, lang) = (page.ui.game, page.ui.lang);
    let Some((loadout, offer)) = boons_on_offer(game, page.ui.session, page.ui.hero) else { return };
    let boons = &game.library.content.level_up.boons;
    let owed = loadout.boons_owed(&game.library.content);
    page.panel(layer::EVENT, lang.text("boons-heading"), hue::LEAF, |panel, ui| {
        let note = Phrase::new(if owed > 1 { "boons-several" } else { "boons-note" }).with("count", owed);
        panel.spawn(ui.font.text(lang.say(&note), 28.0, theme::FAINT));
        ui.line(panel, Node { margin: UiRect::vertical(px(10)), ..row(20.0) }, |line, ui| {
            for (index, &id) in offer.iter().enumerate() {
                let node = Node {
                    width: px(CARD.x),
                    height: px(CARD.y),
                    padding: UiRect::all(px(20)),
                    row_gap: px(10),
                    justify_content: JustifyContent::Start,
                    ..centred(18.0)
                };
                ui.item(line, node, MenuCommand::Run(TownRequest::TakeBoon(index)), |card, ui| {
                    let halo = Node {
                        position_type: PositionType::Absolute,
                        top: px(-60),
                        width: px(290),
                        height: px(290),
                        ..default()
                    };
                    let light = ImageNode::new(ui.art.glow.image.clone()).with_mode(NodeImageMode::Stretch);
                    card.spawn((halo, light.with_color(ui.art.colour(boons[id].icon).with_alpha(0.7))));
                    boons[id].family.into_iter().for_each(|family| family_mark(card, ui, family));
                    rarity_mark(card, ui, boons[id].rarity);
                    let icon = ui.art.frame(boons[id].icon, 0.0);
                    card.spawn(picture(icon.clone(), 128.0 / icon.rect.size().max_element()));
                    card.spawn(ui.font.paragraph(
                        boons.title(id, lang),
                        34.0,
                        theme::ACCENT,
                        CARD.x - 46.0,
                        Justify::Center,
                    ));
                    card.spawn(ui.font.paragraph(
                        boons.about(id, lang),
                        26.0,
                        theme::TEXT,
                        CARD.x - 46.0,
                        Justify::Center,
                    ));
                    let terms = figures(&boons[id].effects, ui).join("\n");
                    card.spawn(ui.font.paragraph(terms, 24.0, theme::GOOD, CARD.x - 46.0, Justify::Center));
                    let stacks =
                        ui.font.text(lang.say(&rank(loadout.times_taken(id) + 1, boons[id].most)), 22.0, hue::GOLD);
                    card.spawn(Node { margin: UiRect::top(Val::Auto), ..column(4.0) }).with_children(|foot| {
                        if let Some(words) = hint(Ingredient::Boon(id), &loadout, &game.library.content, lang) {
                            let knot = picture(ui.art.frame(ui.art.look("Routes", "synergy"), 0.0), 2.5);
                            let words = ui.font.paragraph(words, 22.0, hue::GOLD, CARD.x - 120.0, Justify::Left);
                            foot.spawn((
                                well(Node { padding: UiRect::all(px(6)), ..row(8.0) }, hue::GOLD),
                                children![knot, words],
                            ));
                        }
                        foot.spawn(stacks);
                    });
                });
            }
        });
        if hourglass::shopper(ui).is_some() && hourglass::is_known(ui) {
            ui.line(panel, row(40.0), |line, ui| {
                hourglass::holdings(line, ui, &loadout);
                hourglass::purchase(line, ui, Purchase::NewOffer, &loadout);
            });
        }
        held(panel, ui, &loadout);
    });
}

pub fn rank(rank: u32, most: u32) -> Phrase {
    Phrase::new(if most > 1 { "boons-rank" } else { "boons-once" }).with("rank", rank).with("most", most)
}

/// If taking this would complete a synergy: which, and with what.
pub fn hint(with: Ingredient, loadout: &Loadout, content: &Content, lang: Lang) -> Option<String> {
    let (all, id) = (&content.level_up.synergies, loadout.would_complete(with, content)?);
    let other = all[id].of.into_iter().find(|&half| half != with)?.title(content, lang);
    Some(lang.say(&Phrase::new("boons-completes").with("name", all.title(id, lang)).with("other", other)))
}

pub fn rarity_colour(rarity: Rarity) -> Option<Color> {
    match rarity {
        Rarity::Common => None,
        Rarity::Rare => Some(hue::YIN.lighter(0.15)),
        Rarity::Legendary => Some(hue::GOLD),
    }
}

/// In a card's other corner, unless it is common.
fn rarity_mark(card: &mut Parent, ui: &MenuBuilder, rarity: Rarity) {
    let Some(colour) = rarity_colour(rarity) else { return };
    let corner = Node { position_type: PositionType::Absolute, right: px(14), top: px(12), ..column(0.0) };
    let stars = ui.font.text("★".repeat(rarity as usize), 28.0, colour);
    card.spawn((corner, children![stars, ui.font.text(ui.lang.name("rarity", rarity.name()), 22.0, colour)]));
}

pub fn family_colour(family: Family) -> Color {
    match family {
        Family::Brink => theme::DANGER,
        Family::Miser => hue::SAND,
        Family::Spender => hue::CYAN,
        Family::Blade => hue::FROST,
        Family::Storm => hue::FLAME,
        Family::Wing => hue::LEAF,
    }
}

/// In a card's corner.
fn family_mark(card: &mut Parent, ui: &MenuBuilder, family: Family) {
    let colour = family_colour(family);
    let corner = Node { position_type: PositionType::Absolute, left: px(12), top: px(10), ..column(0.0) };
    let icon = picture(family_icon(family, ui.art), 3.0);
    card.spawn((corner, children![icon, ui.font.text(ui.lang.name("family", family.name()), 22.0, colour)]));
}

pub fn figures(effects: &[Effect], ui: &MenuBuilder) -> Vec<String> {
    effects.iter().flat_map(|effect| effect.figures(&ui.game.library.content, ui.lang)).collect()
}

/// Each once, with how often it was taken.
pub fn distinct<'a>(loadout: &'a Loadout, content: &Content) -> impl Iterator<Item = (Id<Boon>, u32)> + use<'a> {
    content.level_up.boons.ids().map(|id| (id, loadout.times_taken(id))).filter(|(_, times)| *times > 0)
}

/// The player's boons, synergies, twist, charms and curses, each with its description.
pub fn held(panel: &mut Parent, ui: &mut MenuBuilder, loadout: &Loadout) {
    let lang = ui.lang;
    // A race or a replay has data of its own.
    let content = ui.art.content();
    let (boons, charms, curses) = (&content.level_up.boons, &content.gumiho.charms, &content.curses);
    let (synergies, knot) = (&content.level_up.synergies, ui.art.look("Routes", "synergy"));
    let (twists, twist) = (&content.rules.twists, loadout.leg.and_then(|leg| leg.twist));
    let all: Vec<_> = distinct(loadout, content)
        .map(|(id, times)| (boons[id].icon, format!("{} ×{times}", boons.title(id, lang)), boons.about(id, lang)))
        .chain(loadout.synergies(content).map(|id| (knot, synergies.title(id, lang), synergies.about(id, lang))))
        .chain(twist.map(|id| (twists[id].icon, twists.title(id, lang), twists.about(id, lang))))
        .chain(loadout.charms.iter().map(|&id| (charms[id].icon, charms.title(id, lang), charms.about(id, lang))))
        .chain(loadout.curses.iter().map(|&id| (curses[id].icon, curses.title(id, lang), curses.about(id, lang))))
        .collect();
    if all.is_empty() {
        return;
    }
    ui.list(panel, Vec2::new(66.0 * all.len().min(20) as f32 + 4.0, 140.0), |list, ui| {
        for across in all.chunks(20) {
            ui.line(list, Node { flex_shrink: 0.0, ..row(4.0) }, |line, ui| {
                for (icon, title, about) in across {
                    let node = Node { width: px(62), height: px(62), ..centred(10.0) };
                    ui.item(line, node, MenuCommand::Nothing, |cell, ui| {
                        let icon = ui.art.frame(*icon, 0.0);
                        cell.spawn(picture(icon.clone(), 48.0 / icon.rect.size().max_element()));
                        ui.tooltip(cell, Side::Above, Some(title.clone()), about.clone());
                    });
                }
            });
        }
    });
}
