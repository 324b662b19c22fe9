//! The shop: its goods on the left, and the character's inventory and gold on the right.

use bevy::prelude::*;

use super::details::{icon_of, id_of};
use super::inventory::{self, CELL, GAP, GRID_WIDTH};
use super::{gold, keeper_of, purse, speech};
use crate::content::{Good, Service, SiteKind};
use crate::game::TownRequest;
use crate::profile::{Answer, CampGood, Character, CharacterAction};
use crate::text::Phrase;
use crate::ui::menu::{MenuBuilder, MenuCommand, Page};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::{Parent, column, picture, row, spread, stack};
use crate::view::hue;

const CARD_WIDTH: f32 = 372.0;
const GOODS_WIDTH: f32 = 2.0 * CARD_WIDTH + GAP + 8.0;

pub fn build(page: &mut Page) {
    let (Some(hero), lang) = (page.ui.hero, page.ui.lang) else { return };
    let character = &hero.character;
    let content = &page.ui.game.library.content;
    page.glass(
        layer::INVENTORY,
        Node { padding: UiRect::axes(px(40), px(26)), ..column(16.0) },
        theme::ACCENT,
        |panel, ui| {
            panel.spawn(row(40.0)).with_children(|head| {
                head.spawn(ui.font.text(lang.text("place-shop"), 60.0, theme::ACCENT));
                speech(
                    head,
                    ui,
                    keeper_of(Service::Shop, ui),
                    1150.0,
                    Phrase::new(match character.site(content) {
                        SiteKind::Village => "shop-greeting",
                        SiteKind::Camp => "shop-greeting-camp",
                        SiteKind::SkyCamp => "shop-greeting-sky",
                    }),
                );
            });
            panel.spawn(Node { align_items: AlignItems::Stretch, ..row(24.0) }).with_children(|columns| {
                let mut shown = Vec::new();
                columns.spawn(stack(GOODS_WIDTH, 4.0)).with_children(|left| {
                    left.spawn((
                        Node { height: px(44), ..spread(0.0) },
                        children![ui.font.text(lang.text("shop-goods"), 28.0, theme::FAINT)],
                    ));
                    ui.list(left, Vec2::new(GOODS_WIDTH, 5.0 * (CELL + GAP) + 4.0), |list, ui| {
                        let stock = character.camp_stock(content);
                        let first_row = stock.len().div_ceil(2);
                        for (down, pair) in stock.chunks(2).enumerate() {
                            ui.line_in(down, list, shelf(), |line, ui| {
                                for (index, good) in (down * 2..).zip(pair) {
                                    shown.push((ui.next_index(), id_of(good.what, content)));
                                    camp_card(line, ui, index, good, character);
                                }
                            });
                        }
                        for (down, pair) in content.town.goods.chunks(2).enumerate() {
                            ui.line_in(first_row + down, list, shelf(), |line, ui| {
                                for (index, good) in (down * 2..).zip(pair) {
                                    shown.push((ui.next_index(), good.ware.id(content).to_owned()));
                                    card(line, ui, index, good, character);
                                }
                            });
                        }
                    });
                });
                // The pane is filled last, and shown between the two.
                columns
                    .spawn(Node {
                        flex_direction: FlexDirection::RowReverse,
                        align_items: AlignItems::Stretch,
                        ..row(24.0)
                    })
                    .with_children(|rest| {
                        rest.spawn(stack(GRID_WIDTH, GAP)).with_children(|right| {
                            right
                                .spawn(Node { height: px(44), ..spread(0.0) })
                                .with_children(|line| purse(line, ui, character));
                            shown.extend(inventory::grid(right, ui, character, 0));
                        });
                        inventory::detail_pane(rest, ui, &shown);
                    });
            });
            inventory::foot(panel, ui);
        },
    );
    inventory::dialogs(page, character, true);
}

fn shelf() -> Node {
    Node { flex_shrink: 0.0, margin: UiRect::bottom(px(GAP - 4.0)), ..row(GAP) }
}

fn card_node() -> Node {
    Node {
        width: px(CARD_WIDTH),
        height: px(CELL),
        padding: UiRect::horizontal(px(10)),
        border_radius: BorderRadius::all(px(12)),
        ..row(12.0)
    }
}

fn camp_card(line: &mut Parent, ui: &mut MenuBuilder, index: usize, good: &CampGood, character: &Character) {
    let (content, lang) = (&ui.game.library.content, ui.lang);
    let colour = if character.gold < good.price { theme::DANGER } else { hue::GOLD };
    ui.item(line, card_node(), MenuCommand::Run(TownRequest::Do(CharacterAction::BuyAtCamp(index))), |card, ui| {
        card.spawn(picture(ui.art.frame(good.what.icon(content), 0.0), 5.0));
        let words = children![
            ui.font.text(good.what.title(content, lang), 24.0, theme::TEXT),
            ui.font.text(gold(good.price, lang), 24.0, colour),
            ui.font.text(lang.text("shop-this-run"), 19.0, hue::CYAN)
        ];
        card.spawn((stack(CARD_WIDTH - 120.0, 0.0), words));
    });
}

fn card(line: &mut Parent, ui: &mut MenuBuilder, index: usize, good: &Good, character: &Character) {
    let lang = ui.lang;
    let content = &ui.game.library.content;
    let id = good.ware.id(content);
    let obstacle = character.obstacle(good, content);
    let (note, size, colour) = match obstacle {
        Some(Answer::AlreadyOwned) => (lang.text("shop-purchased"), 24.0, theme::GOOD),
        Some(Answer::NotOnSale) => (
            lang.say(&match good.after.filter(|&dungeon| !character.has_cleared(dungeon, content)) {
                Some(dungeon) => Phrase::new("shop-after").with("dungeon", content.rules.dungeons.title(dungeon, lang)),
                None => Phrase::new("shop-after-wins").with("wins", good.wins).with("won", character.runs_won()),
            }),
            21.0,
            theme::FAINT,
        ),
        Some(Answer::NotEnoughGold) => (gold(good.price, lang), 26.0, theme::DANGER),
        _ => (gold(good.price, lang), 26.0, hue::GOLD),
    };
    ui.item(line, card_node(), MenuCommand::Run(TownRequest::Do(CharacterAction::Buy(index))), |card, ui| {
        let icon = icon_of(id, ui);
        let is_locked = obstacle == Some(Answer::NotOnSale);
        let (node, image) = picture(icon.clone(), 80.0 / icon.rect.size().max_element());
        let mut icon =
            card.spawn((node, image.with_color(if is_locked { Color::srgb(0.45, 0.42, 0.55) } else { Color::WHITE })));
        if is_locked {
            let (node, image) = picture(ui.art.icon("lock"), 2.5);
            icon.with_child((
                Node { position_type: PositionType::Absolute, right: px(-4), bottom: px(-2), ..node },
                image,
            ));
        }
        card.spawn((
            stack(CARD_WIDTH - 120.0, 2.0),
            children![ui.font.text(lang.name("item", id), 26.0, theme::TEXT), ui.font.text(note, size, colour)],
        ));
    });
}
