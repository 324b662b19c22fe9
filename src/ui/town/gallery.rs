//! The gallery, where star memories buy upgrades.

use bevy::prelude::*;

use super::{keeper_of, speech};
use crate::content::{Id, Service, Upgrade};
use crate::game::Errand;
use crate::profile::{Deed, Painter};
use crate::text::Phrase;
use crate::ui::menu::{Kit, Page, Press};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::{Parent, column, picture, row, stack};
use crate::view::hue;

const CARD: Vec2 = Vec2::new(720.0, 102.0);

pub fn build(page: &mut Page) {
    let (Some(hero), lang) = (page.kit.hero, page.kit.lang) else { return };
    let (painter, content) = (&hero.character.painter, &page.kit.game.library.content);
    let upgrades: Vec<_> = content.gallery.upgrades.ids().collect();
    page.panel(layer::INVENTORY, lang.text("place-gallery"), theme::ACCENT, |panel, kit| {
        panel.spawn(row(30.0)).with_children(|head| {
            speech(head, kit, keeper_of(Service::Gallery, kit), 1100.0, Phrase::new("gallery-greeting"));
            let count = (
                column(0.0),
                children![
                    kit.font.text(lang.text("gallery-memories"), 22.0, theme::FAINT),
                    kit.font.text(painter.memories.to_string(), 44.0, hue::CYAN)
                ],
            );
            head.spawn((
                row(12.0),
                children![picture(kit.art.frame(kit.art.look("Gallery", "memory"), 0.0), 5.0), count],
            ));
        });
        kit.list(panel, Vec2::new(2.0 * CARD.x + 16.0, 5.0 * (CARD.y + 4.0) + 8.0), |list, kit| {
            for pair in upgrades.chunks(2) {
                kit.line(list, Node { flex_shrink: 0.0, ..row(8.0) }, |line, kit| {
                    pair.iter().for_each(|&upgrade| card(line, kit, upgrade, painter))
                });
            }
        });
        kit.line(panel, row(16.0), |buttons, kit| {
            kit.back_button(buttons);
            kit.button(
                buttons,
                lang.say(&Phrase::new("gallery-reset").with("count", painter.refund(content))),
                Press::Run(Errand::Do(Deed::ResetGallery)),
            );
        });
    });
}

fn card(line: &mut Parent, kit: &mut Kit, id: Id<Upgrade>, painter: &Painter) {
    let (lang, content) = (kit.lang, &kit.game.library.content);
    let (upgrades, level, cost) =
        (&content.gallery.upgrades, painter.level(id, content) as usize, painter.cost(id, content));
    let node = Node {
        width: px(CARD.x),
        height: px(CARD.y),
        padding: UiRect::horizontal(px(14)),
        border_radius: BorderRadius::all(px(12)),
        ..row(14.0)
    };
    kit.item(line, node, Press::Run(Errand::Do(Deed::Improve(id))), |card, kit| {
        card.spawn(picture(kit.art.frame(upgrades[id].icon, 0.0), 4.0));
        let pips = "★".repeat(level) + &"☆".repeat(upgrades[id].costs.len() - level);
        let heading = (
            row(12.0),
            children![kit.font.text(upgrades.title(id, lang), 27.0, theme::TEXT), kit.font.text(pips, 24.0, hue::GOLD)],
        );
        let about = kit.font.paragraph(
            lang.about("about-upgrade", upgrades.name(id)).unwrap_or_default(),
            20.0,
            theme::FAINT,
            500.0,
            Justify::Left,
        );
        card.spawn((stack(500.0, 0.0), children![heading, about]));
        let Some(cost) = cost else {
            card.spawn(kit.font.text(lang.text("gallery-done"), 22.0, theme::GOOD));
            return;
        };
        let price =
            kit.font.text(cost.to_string(), 28.0, if cost <= painter.memories { hue::CYAN } else { theme::DANGER });
        card.spawn((row(6.0), children![picture(kit.art.frame(kit.art.look("Gallery", "memory"), 0.0), 2.5), price]));
    });
}
