//! The sand, and what it buys: on a stage's results, on the offer of boons, and at the camp.

use bevy::prelude::*;

use super::menu::{MenuBuilder, MenuCommand, Page, centred};
use super::theme::{self, layer};
use super::widgets::{Parent, column, moving_picture, picture, row};
use crate::content::{Stage, Ticks, seconds};
use crate::game::{PartnerRequest, TownRequest, between_stages};
use crate::profile::{Loadout, Purchase};
use crate::text::Phrase;
use crate::view::hue;

/// Rounded down, so that what is shown can always be paid.
pub fn whole_seconds(ticks: Ticks, ui: &MenuBuilder) -> String {
    ui.lang.say(&Phrase::new("result-seconds").with("seconds", seconds(ticks).floor()))
}

/// `None` if sand can buy nothing now.
pub fn shopper(ui: &MenuBuilder) -> Option<Loadout> {
    ui.game.library.content.rules.hourglass.as_ref()?;
    between_stages(ui.seat, ui.game, ui.session, ui.hero).map(|(loadout, _)| loadout)
}

fn next_stage<'a>(ui: &MenuBuilder<'a>) -> Option<&'a Stage> {
    let library = &ui.game.library;
    let of_run = ui.hero.and_then(|hero| hero.character.run.as_ref()).and_then(|run| run.stage_in(library));
    of_run.or_else(|| ui.session?.stage_after(library)).map(|stage| &**stage)
}

/// The sand, and the bet that spending it is: the next stage's clock, and the overtime that it would buy there.
pub fn holdings(parent: &mut Parent, ui: &MenuBuilder, loadout: &Loadout) {
    let (Some(rules), Some(next)) = (&ui.game.library.content.rules.hourglass, next_stage(ui)) else { return };
    let sand = Phrase::new("sand-held").with("sand", whole_seconds(loadout.sand, ui));
    let ahead = Phrase::new("sand-ahead")
        .with("clock", whole_seconds(next.map.clock, ui))
        .with("overtime", whole_seconds(loadout.sand / rules.overtime_price, ui));
    let colour = if seconds(next.map.clock) <= 15.0 { theme::DANGER } else { theme::FAINT };
    let words = children![
        ui.font.text(ui.lang.say(&sand), 34.0, hue::SAND),
        (ui.font.text(ui.lang.say(&ahead), 22.0, colour), TextLayout::no_wrap())
    ];
    parent.spawn((
        row(14.0),
        children![
            picture(ui.art.time("hourglass"), 4.0),
            (Node { align_items: AlignItems::Start, ..column(0.0) }, words)
        ],
    ));
}

pub fn purchase(line: &mut Parent, ui: &mut MenuBuilder, purchase: Purchase, loadout: &Loadout) {
    let content = &ui.game.library.content;
    let Some(price) = purchase.price(loadout, content) else { return };
    let most = loadout.stats(content).hp;
    let healed = (loadout.health + content.rules.hourglass.as_ref().map_or(0.0, |rules| rules.heals)).min(1.0);
    let [now, then] = [loadout.health, healed].map(|share| (share as f32 * most).round());
    let (icon, name) = match purchase {
        Purchase::Boon => (ui.art.time("boon"), Phrase::new("sand-boon")),
        Purchase::NewOffer => (ui.art.time("reroll"), Phrase::new("sand-offer")),
        Purchase::Health if now == then => (ui.art.icon("heart"), Phrase::new("sand-healthy")),
        Purchase::Health => (ui.art.icon("heart"), Phrase::new("sand-health").with("now", now).with("then", then)),
    };
    let is_possible = loadout.obstacle_to(purchase, content).is_none();
    let node = Node { width: px(310), height: px(84), ..centred(12.0) };
    let press = match ui.is_partners {
        true => MenuCommand::Partner(PartnerRequest::SpendSand(purchase)),
        false => MenuCommand::Run(TownRequest::SpendSand(purchase)),
    };
    ui.item(line, node, press, |button, ui| {
        let dim = |colour: Color| if is_possible { colour } else { theme::RIM.mix(&theme::FAINT, 0.3) };
        let (frame, image) = picture(icon, 3.0);
        let words = children![
            (ui.font.text(ui.lang.say(&name), 24.0, dim(theme::TEXT)), TextLayout::no_wrap()),
            ui.font.text(
                ui.lang.say(&Phrase::new("sand-price").with("sand", whole_seconds(price, ui))),
                22.0,
                dim(hue::SAND)
            )
        ];
        let words = (Node { align_items: AlignItems::Start, ..column(0.0) }, words);
        button.spawn((row(12.0), children![(frame, image.with_color(dim(Color::WHITE))), words]));
    });
}

/// The sand, with a boon and health to buy.
/// A newcomer's first clear brings her boons. Sand waits for its lesson, in the next stage.
pub fn is_known(ui: &MenuBuilder) -> bool {
    let content = &ui.game.library.content;
    ui.hero.is_none_or(|hero| {
        hero.character.guide.knows(crate::content::Step::Overtime, content)
            || hero.character.count(crate::content::Counter::Stages, content) > 1
    })
}

pub fn counter(parent: &mut Parent, ui: &mut MenuBuilder, loadout: &Loadout) {
    ui.line(parent, row(18.0), |line, ui| {
        line.spawn(Node { margin: UiRect::right(px(22)), ..default() })
            .with_children(|left| holdings(left, ui, loadout));
        if ui.game.co_op.has_person() {
            line.spawn(ui.font.text(super::seat_name(ui.seat, ui.lang), 34.0, hue::of_seat(ui.seat)));
        }
        [Purchase::Boon, Purchase::Health].into_iter().for_each(|what| purchase(line, ui, what, loadout));
    });
}

pub fn at_camp(page: &mut Page) {
    page.panel(layer::INVENTORY, page.ui.lang.text("place-hourglass"), hue::SAND, |panel, ui| {
        panel.spawn(moving_picture(ui.art, ui.art.look("Yard", "hourglass"), 5.0));
        let loadout = shopper(ui);
        let note = if loadout.is_some() { "sand-note" } else { "sand-not-now" };
        panel.spawn(ui.font.paragraph(ui.lang.text(note), 26.0, theme::TEXT, 1100.0, Justify::Center));
        loadout.iter().for_each(|loadout| counter(panel, ui, loadout));
        ui.begin_at_next();
        ui.back_button(panel);
    });
}
