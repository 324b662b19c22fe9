//! What the keepers who sell upgrades share: a counter with the money that they take, and cards in two columns.

use bevy::prelude::*;

use super::{keeper_of, speech};
use crate::content::{Content, Effect, Service};
use crate::game::Errand;
use crate::profile::{Character, Deed};
use crate::text::{Phrase, grouped};
use crate::ui::menu::{Kit, Press};
use crate::ui::theme;
use crate::ui::widgets::{Parent, column, picture, row, stack};
use crate::view::{Frame, hue};

pub const SHARD: Color = Color::srgb_u8(0xd6, 0xb4, 0xff);
const CARD: Vec2 = Vec2::new(720.0, 102.0);

#[derive(Clone, Copy)]
pub enum Money {
    Gold,
    Memories,
    Shards,
}

impl Money {
    fn held_by(self, character: &Character) -> u32 {
        [character.gold, character.painter.memories, character.spirit.shards][self as usize]
    }

    /// Its name, picture and colour.
    fn looks(self, kit: &Kit) -> (&'static str, Frame, Color) {
        match self {
            Money::Gold => ("result-gold", kit.art.icon("coin"), hue::GOLD),
            Money::Memories => ("gallery-memories", kit.art.frame(kit.art.look("Gallery", "memory"), 0.0), hue::CYAN),
            Money::Shards => ("shards", kit.art.spirit("shard"), SHARD),
        }
    }

    /// A price, in red if she cannot pay it.
    pub fn tag(self, price: u32, kit: &Kit) -> impl Bundle {
        let (_, icon, colour) = self.looks(kit);
        let colour =
            if kit.hero.is_some_and(|hero| self.held_by(&hero.character) >= price) { colour } else { theme::DANGER };
        (
            row(6.0),
            children![picture(icon, 2.5), (kit.font.text(grouped(price, 1), 28.0, colour), TextLayout::no_wrap())],
        )
    }
}

/// The keeper's words, and how much she has.
pub fn counter(panel: &mut Parent, kit: &Kit, place: Service, greeting: Phrase, money: Money) {
    let (name, icon, colour) = money.looks(kit);
    let held = kit.hero.map_or(0, |hero| money.held_by(&hero.character));
    panel.spawn(row(30.0)).with_children(|head| {
        speech(head, kit, keeper_of(place, kit), 1100.0, greeting);
        let count = (
            column(0.0),
            children![
                kit.font.text(kit.lang.text(name), 22.0, theme::FAINT),
                kit.font.text(grouped(held, 1), 44.0, colour)
            ],
        );
        head.spawn((row(12.0), children![picture(icon, 5.0), count]));
    });
}

pub struct Card {
    pub icon: Frame,
    pub title: String,
    /// Its level, and its top level.
    pub pips: (u32, usize),
    pub about: String,
    /// What a level adds.
    pub gain: String,
    /// Or the message for why there is nothing to pay.
    pub price: Result<(Money, u32), &'static str>,
    pub deed: Deed,
}

/// For a card, whose words name what changes: the amount, if there is only one.
pub fn gain(effects: &[Effect], content: &Content) -> String {
    if let [effect] = effects { effect.amount(&content.rules).unwrap_or_default() } else { String::new() }
}

pub fn pips(level: u32, top: usize) -> String {
    "★".repeat(level as usize) + &"☆".repeat(top.saturating_sub(level as usize))
}

/// So many rows show at once, and the rest scroll.
pub fn cards(panel: &mut Parent, kit: &mut Kit, rows: u32, cards: &[Card]) {
    kit.list(panel, Vec2::new(2.0 * CARD.x + 16.0, rows as f32 * (CARD.y + 4.0) + 8.0), |list, kit| {
        for pair in cards.chunks(2) {
            kit.line(list, Node { flex_shrink: 0.0, ..row(8.0) }, |line, kit| {
                pair.iter().for_each(|card| card.show(line, kit))
            });
        }
    });
}

impl Card {
    fn show(&self, line: &mut Parent, kit: &mut Kit) {
        let node = Node {
            width: px(CARD.x),
            height: px(CARD.y),
            padding: UiRect::horizontal(px(14)),
            border_radius: BorderRadius::all(px(12)),
            overflow: Overflow::clip(),
            ..row(14.0)
        };
        kit.item(line, node, Press::Run(Errand::Do(self.deed)), |card, kit| {
            card.spawn(picture(self.icon.clone(), 64.0 / self.icon.rect.size().max_element()));
            let heading = (
                row(12.0),
                children![
                    kit.font.text(&self.title, 27.0, theme::TEXT),
                    kit.font.text(pips(self.pips.0, self.pips.1), 24.0, hue::GOLD),
                    kit.font.text(&self.gain, 24.0, theme::GOOD)
                ],
            );
            let about = kit.font.paragraph(self.about.clone(), 20.0, theme::FAINT, 462.0, Justify::Left);
            card.spawn((Node { flex_grow: 1.0, ..stack(462.0, 0.0) }, children![heading, about]));
            match self.price {
                Ok((money, price)) => card.spawn(money.tag(price, kit)),
                Err(key) => card.spawn((kit.font.text(kit.lang.text(key), 22.0, theme::GOOD), TextLayout::no_wrap())),
            };
        });
    }
}
