//! The inventory: its grid, which the shop shows too, and what can be done with a slot.

use bevy::prelude::*;

use super::details::{self, describe, icon_of};
use super::{gold, purse, speech};
use crate::game::TownRequest;
use crate::profile::{Answer, Character, CharacterAction};
use crate::text::Phrase;
use crate::ui::menu::{Choice, MenuBuilder, MenuCommand, Modal, Page, centred};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::{Parent, column, moving_picture, picture, row, stack, well};

pub const COLUMNS: usize = 4;
pub const CELL: f32 = 104.0;
pub const GAP: f32 = 8.0;
pub const GRID_WIDTH: f32 = COLUMNS as f32 * (CELL + GAP) - GAP;

pub fn build(page: &mut Page) {
    let (Some(hero), lang) = (page.ui.hero, page.ui.lang) else { return };
    let character = &hero.character;
    let content = &page.ui.game.library.content;
    page.panel(layer::INVENTORY, lang.text("menu-inventory"), theme::ACCENT, |panel, ui| {
        panel.spawn(Node { align_items: AlignItems::Stretch, ..row(28.0) }).with_children(|columns| {
            columns.spawn(stack(380.0, 12.0)).with_children(|left| {
                left.spawn((
                    column(0.0),
                    children![
                        moving_picture(ui.art, ui.her("idle"), 8.0),
                        ui.font.text(character.title(), 24.0, theme::TEXT)
                    ],
                ));
                for (key, [whole, _]) in
                    ["stat-attack", "stat-defence"].into_iter().zip(character.rating_parts(content))
                {
                    left.spawn(ui.font.figure(lang.text(key), whole.to_string(), 30.0, theme::TEXT));
                }
                purse(left, ui, character);
                let loadout = character.loadout(content);
                if loadout.weapon_is_lent {
                    let lent =
                        Phrase::new("inventory-lent").with("weapon", content.weapons.all.title(loadout.weapon, lang));
                    left.spawn(ui.font.paragraph(lang.say(&lent), 22.0, crate::view::hue::CYAN, 380.0, Justify::Left));
                }
            });
            let mut shown = Vec::new();
            columns.spawn(column(GAP)).with_children(|middle| shown = grid(middle, ui, character, 0));
            detail_pane(columns, ui, &shown);
        });
        speech(panel, ui, None, 380.0 + GRID_WIDTH + details::WIDTH + 102.0, Phrase::new("inventory-hint"));
        foot(panel, ui);
    });
    dialogs(page, character, false);
}

/// Every slot, empty or not. Returns each filled one's item of the menu, with what is in it.
pub fn grid(
    parent: &mut Parent,
    ui: &mut MenuBuilder,
    character: &Character,
    first_row: usize,
) -> Vec<(usize, String)> {
    let stacks = character.inventory.stacks();
    let mut shown = Vec::new();
    let slots: Vec<usize> = (0..ui.game.library.content.town.slots.max(stacks.len())).collect();
    // Unarmed, the player has opened this for a weapon, and two presses must not take off her armour.
    let is_weapon = |id: &str| ui.game.library.content.weapons.all.find(id).is_some();
    let is_unarmed = !stacks.iter().any(|stack| stack.worn && is_weapon(&stack.id));
    let spare_weapon =
        stacks.iter().position(|stack| is_weapon(&stack.id)).filter(|_| is_unarmed && ui.next_index() == 0);
    // An overfull inventory keeps to the same height.
    let side = CELL * (5.0 / slots.len().div_ceil(COLUMNS) as f32).min(1.0);
    for (down, slots) in slots.chunks(COLUMNS).enumerate() {
        ui.line_in(first_row + down, parent, Node { width: px(GRID_WIDTH), ..row(GAP) }, |line, ui| {
            for &slot in slots {
                let stack = stacks.get(slot);
                shown.extend(stack.map(|stack| (ui.next_index(), stack.id.clone())));
                if Some(slot) == spare_weapon {
                    ui.begin_at_next();
                }
                let press = stack.map_or(MenuCommand::Nothing, |_| MenuCommand::Open(Modal::Item(slot)));
                ui.item(line, Node { width: px(CELL), height: px(side), ..centred(12.0) }, press, |cell, ui| {
                    let Some(stack) = stack else { return };
                    let icon = icon_of(&stack.id, ui);
                    cell.spawn(picture(icon.clone(), (side - 24.0).max(16.0) / icon.rect.size().max_element()));
                    let corner =
                        Node { position_type: PositionType::Absolute, right: px(5), bottom: px(1), ..default() };
                    if stack.worn {
                        cell.spawn((corner, children![ui.font.label("[E]", 24.0, theme::GOOD, theme::INK)]));
                    } else if stack.count > 1 {
                        cell.spawn((
                            corner,
                            children![ui.font.label(stack.count.to_string(), 26.0, Color::WHITE, theme::INK)],
                        ));
                    }
                });
            }
        });
    }
    shown
}

pub fn detail_pane(parent: &mut Parent, ui: &mut MenuBuilder, shown: &[(usize, String)]) {
    parent.spawn(well(Node { width: px(details::WIDTH + 46.0), ..default() }, theme::RIM)).with_children(|frame| {
        for (item, id) in shown {
            ui.details(frame, *item, Node { left: px(20), top: px(18), ..stack(details::WIDTH, 8.0) }, |pane, ui| {
                describe(pane, ui, id)
            });
        }
    });
}

/// Sorting, and the way out.
pub fn foot(panel: &mut Parent, ui: &mut MenuBuilder) {
    ui.line_in(usize::MAX / 2, panel, row(16.0), |buttons, ui| {
        ui.button_with(buttons, MenuCommand::Open(Modal::DropDown(Choice::Sort)), |button, ui| {
            ui.choice_box(button, Choice::Sort, 340.0)
        });
        super::range::button(buttons, ui);
        ui.back_button(buttons);
    });
}

pub fn dialogs(page: &mut Page, character: &Character, selling: bool) {
    let (lang, content) = (page.ui.lang, &page.ui.game.library.content);
    let Some(modal @ (Modal::Item(slot) | Modal::Drop(slot) | Modal::Forget(slot))) = page.ui.modal() else { return };
    let Some(held) = character.inventory.stacks().get(slot) else { return };
    let ware = held.ware(content);
    let in_stage = page.ui.session.is_some();
    let doing = |action| MenuCommand::Run(TownRequest::Do(action));
    if modal == Modal::Drop(slot) {
        return page.ask(
            lang.text("deed-drop"),
            Phrase::new("drop-words").with("item", held.title(lang)),
            Some(("deed-drop", doing(CharacterAction::Drop(slot)))),
        );
    }
    let mut choices = Vec::new();
    if modal == Modal::Forget(slot) {
        for (forget, learnt) in character.skills.iter().enumerate() {
            let words =
                Phrase::new("offer-replace").with("skill", lang.name("skill", &learnt.id)).with("level", learnt.level);
            choices.push((lang.say(&words), doing(CharacterAction::Relearn { slot, forget })));
        }
    } else {
        let must_forget = character.clone().attempt(CharacterAction::Use(slot), content) == Answer::SkillsFull;
        choices.extend(ware.map(|ware| match ware.is_gear() {
            true if held.worn => (lang.text("deed-unequip"), doing(CharacterAction::Unequip(slot))),
            true => (lang.text("deed-equip"), doing(CharacterAction::Equip(slot))),
            false => (
                lang.text("deed-use"),
                if must_forget { MenuCommand::Open(Modal::Forget(slot)) } else { doing(CharacterAction::Use(slot)) },
            ),
        }));
        let offer = ware.and_then(|ware| content.town.offer_for(ware)).filter(|_| selling);
        choices.extend(offer.map(|offer| {
            (lang.say(&Phrase::new("deed-sell").with("gold", gold(offer, lang))), doing(CharacterAction::Sell(slot)))
        }));
        choices.extend((!in_stage).then(|| (lang.text("deed-drop"), MenuCommand::Open(Modal::Drop(slot)))));
    }
    choices.push((lang.text("menu-cancel"), MenuCommand::Close));
    page.dialog(
        lang.text(if modal == Modal::Forget(slot) { "offer-question" } else { "inventory-question" }),
        |dialog, ui| {
            dialog.spawn(Node { align_items: AlignItems::Start, ..row(48.0) }).with_children(|halves| {
                halves
                    .spawn(Node { flex_shrink: 0.0, ..stack(details::WIDTH, 8.0) })
                    .with_children(|pane| describe(pane, ui, &held.id));
                halves.spawn(column(12.0)).with_children(|buttons| {
                    choices.into_iter().for_each(|(words, press)| ui.button(buttons, words, press))
                });
            });
        },
    );
}
