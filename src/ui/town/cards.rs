//! What the keepers who sell upgrades share: a counter with the money that they take, and cards in two columns.

use bevy::prelude::*;

use super::{keeper_of, speech};
use crate::content::{Content, Effect, Service};
use crate::game::TownRequest;
use crate::profile::{Character, CharacterAction};
use crate::text::{Phrase, grouped};
use crate::ui::menu::{MenuBuilder, MenuCommand};
use crate::ui::theme;
use crate::ui::widgets::{Parent, column, picture, row, stack};
use crate::view::{Frame, hue};

pub const SHARD: Color = Color::srgb_u8(0xd6, 0xb4, 0xff);
const CARD_WIDTH: f32 = 720.0;
const CARD_HEIGHT: f32 = 102.0;

/// Which currency a price is in.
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
    fn looks(self, ui: &MenuBuilder) -> (&'static str, Frame, Color) {
        match self {
            Money::Gold => ("result-gold", ui.art.icon("coin"), hue::GOLD),
            Money::Memories => ("gallery-memories", ui.art.frame(ui.art.look("Gallery", "memory"), 0.0), hue::CYAN),
            Money::Shards => ("shards", ui.art.spirit("shard"), SHARD),
        }
    }

    /// A price, in red if the character cannot pay it.
    pub fn tag(self, price: u32, ui: &MenuBuilder) -> impl Bundle {
        let (_, icon, colour) = self.looks(ui);
        let colour =
            if ui.hero.is_some_and(|hero| self.held_by(&hero.character) >= price) { colour } else { theme::DANGER };
        (
            row(6.0),
            children![picture(icon, 2.5), (ui.font.text(grouped(price, 1), 28.0, colour), TextLayout::no_wrap())],
        )
    }
}

/// The keeper's words, and how much the character has.
pub fn counter(panel: &mut Parent, ui: &MenuBuilder, place: Service, greeting: Phrase, money: Money) {
    let (name, icon, colour) = money.looks(ui);
    let held = ui.hero.map_or(0, |hero| money.held_by(&hero.character));
    panel.spawn(row(30.0)).with_children(|head| {
        speech(head, ui, keeper_of(place, ui), 1100.0, greeting);
        let count = (
            column(0.0),
            children![
                ui.font.text(ui.lang.text(name), 22.0, theme::FAINT),
                ui.font.text(grouped(held, 1), 44.0, colour)
            ],
        );
        head.spawn((row(12.0), children![picture(icon, 5.0), count]));
    });
}

/// One upgrade on offer: what is shown of it, and what buying it does.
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
    pub action: CharacterAction,
}

/// For a card, whose words name what changes: the amount, if there is only one.
pub fn gain(effects: &[Effect], content: &Content) -> String {
    if let [effect] = effects { effect.amount(&content.rules).unwrap_or_default() } else { String::new() }
}

pub fn pips(level: u32, top: usize) -> String {
    "★".repeat(level as usize) + &"☆".repeat(top.saturating_sub(level as usize))
}

/// So many rows show at once, and the rest scroll.
pub fn cards(panel: &mut Parent, ui: &mut MenuBuilder, rows: u32, cards: &[Card]) {
    two_abreast(panel, ui, (rows, CARD_HEIGHT), cards, Card::show);
}

/// Like [`cards`], for any kind. `show` is given the frame of each.
pub fn two_abreast<T>(
    panel: &mut Parent,
    ui: &mut MenuBuilder,
    (rows, height): (u32, f32),
    cards: &[T],
    show: fn(&T, &mut Parent, &mut MenuBuilder, Node),
) {
    let frame = Node {
        width: px(CARD_WIDTH),
        height: px(height),
        padding: UiRect::horizontal(px(14)),
        border_radius: BorderRadius::all(px(12)),
        overflow: Overflow::clip(),
        ..row(14.0)
    };
    ui.list(panel, Vec2::new(2.0 * CARD_WIDTH + 16.0, rows as f32 * (height + 4.0) + 8.0), |list, ui| {
        for pair in cards.chunks(2) {
            ui.line(list, Node { flex_shrink: 0.0, ..row(8.0) }, |line, ui| {
                pair.iter().for_each(|card| show(card, line, ui, frame.clone()))
            });
        }
    });
}

impl Card {
    fn show(&self, line: &mut Parent, ui: &mut MenuBuilder, node: Node) {
        ui.item(line, node, MenuCommand::Run(TownRequest::Do(self.action)), |card, ui| {
            card.spawn(picture(self.icon.clone(), 64.0 / self.icon.rect.size().max_element()));
            let heading = (
                row(12.0),
                children![
                    ui.font.text(&self.title, 27.0, theme::TEXT),
                    ui.font.text(pips(self.pips.0, self.pips.1), 24.0, hue::GOLD),
                    ui.font.text(&self.gain, 24.0, theme::GOOD)
                ],
            );
            let about = ui.font.paragraph(self.about.clone(), 20.0, theme::FAINT, 462.0, Justify::Left);
            card.spawn((Node { flex_grow: 1.0, ..stack(462.0, 0.0) }, children![heading, about]));
            match self.price {
                Ok((money, price)) => card.spawn(money.tag(price, ui)),
                Err(key) => card.spawn((ui.font.text(ui.lang.text(key), 22.0, theme::GOOD), TextLayout::no_wrap())),
            };
        });
    }
}
