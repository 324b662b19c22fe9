//! The screens between stages, and the parts that they share.

pub mod achievements;
pub mod bestiary;
pub mod campaigns;
pub mod cards;
pub mod classes;
pub mod codex;
mod details;
pub mod ending;
pub mod expedition;
pub mod gallery;
pub mod gate;
pub mod gumiho;
pub mod inn;
pub mod inventory;
pub mod overlay;
mod preparations;
pub mod range;
pub mod report;
pub mod shop;
pub mod shrine;
pub mod smithy;
pub mod souls;
pub mod status;

use bevy::prelude::*;

use super::menu::{MenuBuilder, MenuCommand};
use super::theme;
use super::widgets::{Parent, moving_picture, picture, row, well};
use crate::content::{Content, Counter, Id, Service, Sheet, Site};
use crate::game::{Phase, TownRequest};
use crate::profile::{Character, CharacterAction};
use crate::text::{Lang, Phrase, grouped, percentage};
use crate::view::hue;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (overlay::place_signs, expedition::animate, ending::animate).in_set(Phase::Ui).after(super::menu::Built),
    );
}

pub fn gold(amount: u32, lang: Lang) -> String {
    lang.say(&Phrase::new("hud-gold").with("gold", grouped(amount, 1)))
}

/// A line of a gate's card: the best score with the clock as it is now set.
fn best_score(dungeon: &str, ui: &MenuBuilder) -> (&'static str, String, Color) {
    let is_gentle = ui.game.is_gentle();
    let (name, key) = match ui.game.co_op.second {
        Some(_) => (crate::game::co_op_key(dungeon), "co-op-best"),
        None => (dungeon.to_owned(), if is_gentle { "gate-best-gentle" } else { "gate-best" }),
    };
    let best = ui.game.records.best(&crate::storage::score_key(&name, is_gentle));
    (key, grouped(best, 1), theme::TEXT)
}

pub fn time_played(character: &Character, lang: Lang) -> String {
    let minutes = character.seconds_played / 60;
    lang.say(
        &Phrase::new(if minutes < 60 { "time-minutes" } else { "time-hours" })
            .with("hours", minutes / 60)
            .with("minutes", minutes % 60),
    )
}

/// The character has yet to finish a run, and has not skipped the first steps.
fn is_newcomer(character: &Character, content: &Content) -> bool {
    !character.guide.skipped && character.count(Counter::Runs, content) == 0
}

pub fn whereabouts(character: &Character) -> Phrase {
    character.run.as_ref().map_or(Phrase::new("site-village"), |run| {
        Phrase::new(if run.arena { "site-arena" } else { "site-camp" }).with("stage", run.stage)
    })
}

pub fn cost_of_defeat(ui: &MenuBuilder) -> Phrase {
    let content = &ui.game.library.content;
    let character = ui.hero.map(|hero| &hero.character);
    let key = if character.is_some_and(Character::may_retire) {
        if character.and_then(|her| her.run.as_ref()).is_some_and(|run| run.arena) {
            "retire-arena-words"
        } else {
            "retire-words"
        }
    } else if character.is_some_and(|character| character.is_out_of_retries(content)) {
        "cast-out-words"
    } else {
        "defeat-costs"
    };
    Phrase::new(key).with("percent", percentage(content.town.defeat_keeps))
}

/// The character's health and her gold, side by side.
fn purse(parent: &mut Parent, ui: &MenuBuilder, character: &Character) {
    let content = &ui.game.library.content;
    let health = format!("{}/{}", character.health_now(content), character.most_health(content));
    let reading = |icon, words, colour| {
        (
            row(6.0),
            children![picture(ui.art.icon(icon), 2.5), (ui.font.text(words, 28.0, colour), TextLayout::no_wrap())],
        )
    };
    parent.spawn((
        row(22.0),
        children![reading("heart", health, theme::TEXT), reading("coin", gold(character.gold, ui.lang), hue::GOLD)],
    ));
}

/// A keeper and what they say: the answer to what the player last tried, or else `greeting`.
fn speech(parent: &mut Parent, ui: &MenuBuilder, keeper: Option<Id<Sheet>>, width: f32, greeting: Phrase) {
    let (words, colour) = match ui.hero.and_then(|hero| hero.reply.clone()) {
        Some((reply, refused)) => (reply, if refused { theme::DANGER } else { theme::GOOD }),
        None => (greeting, theme::TEXT),
    };
    parent.spawn(Node { width: px(width), flex_shrink: 0.0, ..row(12.0) }).with_children(|line| {
        if let Some(keeper) = keeper {
            line.spawn(moving_picture(
                ui.art,
                ui.art.pose(keeper, "idle"),
                120.0 / ui.art.data(keeper).frame.max_element() as f32,
            ));
        }
        let bubble = Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_height: px(64),
            padding: UiRect::axes(px(22), px(10)),
            ..row(0.0)
        };
        line.spawn((
            well(bubble, theme::RIM),
            children![ui.font.paragraph(
                ui.lang.say(&words),
                27.0,
                colour,
                width - if keeper.is_some() { 182.0 } else { 50.0 },
                Justify::Left
            )],
        ));
    });
}

/// If the character is about to leave with a scroll that she has not read: a warning, and a button that reads it.
pub fn unread_scroll(parent: &mut Parent, ui: &mut MenuBuilder, character: &Character) {
    let Some(slot) = character.unread_scroll(&ui.game.library.content) else { return };
    let words = Phrase::new("scroll-unread").with("item", character.inventory.stacks()[slot].title(ui.lang));
    ui.line(parent, row(16.0), |line, ui| {
        line.spawn(ui.font.plate(ui.lang.say(&words), 26.0, theme::ACCENT));
        let read = MenuCommand::Run(TownRequest::Do(CharacterAction::Use(slot)));
        ui.small_button(line, ui.lang.text("scroll-read"), 200.0, read);
    });
}

/// Who keeps a place at the site where the character is.
fn keeper_of(service: Service, ui: &MenuBuilder) -> Option<Id<Sheet>> {
    site(ui)?.spots.iter().find(|spot| spot.service == service)?.keeper
}

fn site<'a>(ui: &MenuBuilder<'a>) -> Option<&'a Site> {
    let content = &ui.game.library.content;
    Some(content.sites.get(ui.hero?.character.site(content)))
}
