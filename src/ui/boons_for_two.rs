//! Two players picking boons at the same time, each from her own column with her own cursor.

use bevy::prelude::*;

use super::boons::{family_colour, figures, hint, rank, rarity_colour};
use super::menu::{MenuBuilder, MenuCommand, Page};
use super::theme::{self, layer};
use super::widgets::{Parent, column, picture, row, stack};
use super::{hourglass, join};
use crate::content::{Boon, Id, Ingredient};
use crate::game::{PartnerRequest, TownRequest, between_stages, offer_to};
use crate::profile::{Loadout, Purchase};
use crate::text::Phrase;
use crate::view::hue;

const CARD: Vec2 = Vec2::new(760.0, 184.0);
const WORDS_WIDTH: f32 = CARD.x - 160.0;

pub fn build(page: &mut Page) {
    page.panel(layer::EVENT, page.ui.lang.text("boons-heading"), hue::LEAF, |panel, ui| {
        join::missing_pad(panel, ui);
        panel.spawn(Node { align_items: AlignItems::Stretch, ..row(40.0) }).with_children(|halves| {
            for seat in ui.game.co_op.people() {
                halves
                    .spawn(Node { width: px(CARD.x), ..column(10.0) })
                    .with_children(|half| own_column(half, ui, seat));
            }
        });
        if let Some(loadout) = hourglass::shopper(ui).filter(|_| hourglass::is_known(ui)) {
            hourglass::holdings(panel, ui, &loadout);
        }
        if !ui.partner_has_pad {
            join::seat_button(panel, ui);
        }
    });
}

fn own_column(half: &mut Parent, ui: &mut MenuBuilder, seat: usize) {
    let (lang, offered) = (ui.lang, offer_to(seat, ui.game, ui.session, ui.hero));
    let Some((loadout, _)) = between_stages(seat, ui.game, ui.session, ui.hero) else { return };
    let owed = Phrase::new(if offered.is_some() { "co-op-picks" } else { "co-op-picked" });
    half.spawn(row(14.0)).with_children(|head| {
        join::badge(head, ui, seat, loadout.class);
        let owed = owed.with("count", loadout.boons_owed(&ui.game.library.content));
        head.spawn(ui.font.text(lang.say(&owed), 26.0, if offered.is_some() { theme::FAINT } else { theme::GOOD }));
    });
    let Some((_, offer)) = offered else { return };
    ui.is_partners = seat > 0;
    for (index, id) in offer.into_iter().enumerate() {
        let press = match seat {
            0 => MenuCommand::Run(TownRequest::TakeBoon(index)),
            _ => MenuCommand::Partner(PartnerRequest::TakeBoon(index)),
        };
        let node = Node {
            width: px(CARD.x),
            min_height: px(CARD.y),
            padding: UiRect::axes(px(18), px(8)),
            border_radius: BorderRadius::all(px(18)),
            ..row(18.0)
        };
        ui.item(half, node, press, |card, ui| describe(card, ui, id, &loadout));
    }
    if hourglass::is_known(ui) {
        hourglass::purchase(half, ui, Purchase::NewOffer, &loadout);
    }
    ui.is_partners = false;
}

fn describe(card: &mut Parent, ui: &MenuBuilder, id: Id<Boon>, loadout: &Loadout) {
    let (content, lang) = (&ui.game.library.content, ui.lang);
    let (boons, boon) = (&content.level_up.boons, &content.level_up.boons[id]);
    let icon = ui.art.frame(boon.icon, 0.0);
    card.spawn(picture(icon.clone(), 96.0 / icon.rect.size().max_element()));
    card.spawn(stack(WORDS_WIDTH, 2.0)).with_children(|words| {
        let marks = [
            boon.family.map(|family| (lang.name("family", family.name()), family_colour(family))),
            rarity_colour(boon.rarity).map(|colour| (lang.name("rarity", boon.rarity.name()), colour)),
            Some((lang.say(&rank(loadout.times_taken(id) + 1, boon.most)), theme::FAINT)),
        ];
        words.spawn(Node { flex_wrap: FlexWrap::Wrap, ..row(14.0) }).with_children(|head| {
            head.spawn((ui.font.text(boons.title(id, lang), 30.0, theme::TEXT), TextLayout::no_wrap()));
            for (mark, colour) in marks.into_iter().flatten() {
                head.spawn((ui.font.text(mark, 20.0, colour), TextLayout::no_wrap()));
            }
        });
        let lines = [
            (boons.about(id, lang), theme::TEXT),
            (figures(&boon.effects, ui).join(" · "), theme::GOOD),
            (hint(Ingredient::Boon(id), loadout, content, lang).unwrap_or_default(), hue::GOLD),
        ];
        for (line, colour) in lines.into_iter().filter(|(line, _)| !line.is_empty()) {
            words.spawn(ui.font.paragraph(line, 22.0, colour, WORDS_WIDTH, Justify::Left));
        }
    });
}
