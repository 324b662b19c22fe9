//! How to play: the rules and controls, and a guide to what is found in the dungeon.

use bevy::prelude::*;

use super::menu::{MenuBuilder, Page};
use super::theme::{self, layer};
use super::widgets::{Parent, column, picture, row, well};
use crate::profile::Control;

const BODY: Vec2 = Vec2::new(1500.0, 590.0);

pub fn build(page: &mut Page) {
    page.panel(layer::PAUSE, page.ui.lang.text("help-heading"), theme::ACCENT, |panel, ui| {
        let tab = ui.tabs(panel, &["tab-rules", "tab-guide"], 300.0);
        let body = Node { width: px(BODY.x), height: px(BODY.y), padding: UiRect::top(px(10)), ..column(10.0) };
        panel.spawn(body).with_children(|body| if tab == 0 { rules(body, ui) } else { guide(body, ui) });
        ui.back_button(panel);
    });
}

fn rules(body: &mut Parent, ui: &MenuBuilder) {
    let lang = ui.lang;
    let font = ui.font;
    let prompts = ui.prompts;
    let keys =
        |controls: &[Control]| controls.iter().map(|&control| prompts.of(control)).collect::<Vec<_>>().join(" · ");
    let list = |gap| Node { align_items: AlignItems::Start, ..column(gap) };
    body.spawn(row(44.0)).with_children(|halves| {
        halves.spawn(list(8.0)).with_children(|rules| {
            let lines = [
                ("feather", "help-feathers"),
                ("exit", "help-exit"),
                ("clock", "help-clock"),
                ("hourglass", "help-sand"),
                ("flap", "help-flap"),
                ("chest", "help-chest"),
                ("skull", "help-combo"),
                ("star", "help-stars"),
            ];
            for (icon, key) in lines {
                let words = font.paragraph(lang.text(key), 26.0, theme::TEXT, 640.0, Justify::Left);
                let icon = if key == "help-sand" { ui.art.time(icon) } else { ui.art.icon(icon) };
                rules.spawn((row(22.0), children![picture(icon, theme::ZOOM), words]));
            }
        });
        halves.spawn(list(6.0)).with_children(|controls| {
            let lines = [
                (prompts.walk.clone(), "control-walk"),
                (prompts.aim.clone(), "control-aim"),
                (keys(&[Control::Fire, Control::Swap]), "control-weapons"),
                (keys(&[Control::Flap]), "control-flap"),
                (keys(&[Control::Dash, Control::Warp]), "control-leaps"),
                (keys(&Control::SKILLS), "control-skills"),
                (keys(&Control::POTIONS), "control-potions"),
                (keys(&[Control::Summon, Control::Soul]), "control-allies"),
                (keys(&[Control::Interact]), "control-open"),
                (keys(&[Control::Draw]), "control-draw"),
                (keys(&[Control::Inventory, Control::Pause]), "control-menus"),
            ];
            for (keys, key) in lines {
                let cap = well(
                    Node { width: px(350), min_height: px(47), justify_content: JustifyContent::Center, ..row(0.0) },
                    theme::RIM,
                );
                controls.spawn((
                    row(20.0),
                    children![
                        (cap, children![font.text(keys, 26.0, theme::ACCENT)]),
                        font.text(lang.text(key), 28.0, theme::TEXT)
                    ],
                ));
            }
        });
    });
}

fn guide(body: &mut Parent, ui: &mut MenuBuilder) {
    let lang = ui.lang;
    let art = ui.art;
    let content = art.content();
    let (species, skills, items) = (&content.enemies.species, &content.skills, &content.items.all);
    let creatures = species
        .ids()
        .map(|id| (art.pose(species[id].sheet, "idle"), species.title(id, lang), species.stock_about(id, lang)));
    let spells = skills.ids().map(|id| (skills[id].icon, skills.title(id, lang), skills.stock_about(id, lang)));
    let finds = items.ids().map(|id| (items[id].look, items.title(id, lang), items.stock_about(id, lang)));
    // Only what has a description is shown, which leaves out scrolls and designers' additions.
    let cells = creatures
        .chain(spells)
        .chain(finds)
        .filter_map(|(look, title, about)| Some((art.frame(look, 0.0), title, about?)));
    ui.grid(body, BODY, &cells.collect::<Vec<_>>());
}
