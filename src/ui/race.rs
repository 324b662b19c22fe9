//! A race: the friend's run before it begins, and the splits after each stage.

use bevy::prelude::*;

use super::menu::{MenuBuilder, MenuCommand, Page};
use super::theme::{self, layer};
use super::widgets::{Parent, picture, row, stack};
use crate::content::{Ticks, seconds};
use crate::game::{Racing, Request};
use crate::replay::Race;
use crate::text::{Lang, Phrase, shortened};
use crate::view::hue;

const WIDTH: f32 = 900.0;
const COLUMN: f32 = 210.0;

pub fn rival_name(race: &Race, lang: Lang) -> String {
    if race.name.is_empty() { lang.text("race-ghost") } else { race.name.clone() }
}

pub fn split_name(piece: Option<u32>, lang: Lang) -> String {
    lang.say(&piece.map_or(Phrase::new("race-exit"), |number| Phrase::new("race-piece").with("number", number)))
}

/// `lost` is the seconds lost to the friend, or `None` if she never got so far.
pub fn gap_words(lost: Option<f32>, lang: Lang) -> String {
    let words = |lost: f32| Phrase::new("result-seconds").with("seconds", format!("{lost:+.1}"));
    lang.say(&lost.map_or(Phrase::new("race-beyond"), words))
}

pub fn gap_colour(lost: Option<f32>) -> Color {
    if lost > Some(0.0) { theme::DANGER } else { theme::GOOD }
}

fn time(ticks: Option<Ticks>, lang: Lang) -> String {
    let words = |ticks| Phrase::new("result-seconds").with("seconds", format!("{:.1}", seconds(ticks)));
    ticks.map_or_else(|| "–".to_owned(), |ticks| lang.say(&words(ticks)))
}

pub fn start(page: &mut Page) {
    let (lang, races) = (page.ui.lang, &page.ui.game.races);
    let heading = races
        .ready
        .as_ref()
        .map_or(Phrase::new("race-checking"), |race| Phrase::new("race-heading").with("name", rival_name(race, lang)));
    page.panel(layer::PAUSE, lang.say(&heading), hue::FROST, |panel, ui| {
        if let Some(race) = &races.ready {
            panel.spawn(ui.font.paragraph(lang.text("race-about"), 26.0, theme::FAINT, WIDTH, Justify::Center));
            ui.list(panel, Vec2::new(WIDTH, 440.0), |list, ui| {
                for own in &race.stages {
                    let icon = if own.time_at(None).is_some() { "feather" } else { "skull" };
                    let name = format!("{}  {}", own.stage.number, shortened(&own.stage.title(lang), 32));
                    let figure = ui.font.figure(name, time(own.time_at(None), lang), 30.0, theme::TEXT);
                    let line = Node { height: px(52), flex_shrink: 0.0, ..row(16.0) };
                    list.spawn((
                        line,
                        children![picture(ui.art.icon(icon), 2.5), (stack(WIDTH - 90.0, 0.0), children![figure])],
                    ));
                }
            });
            panel.spawn(ui.font.text(lang.text("race-verified"), 24.0, theme::GOOD));
        }
        ui.line(panel, row(16.0), |buttons, ui| {
            if races.ready.is_some() {
                ui.button(buttons, lang.text("race-start"), MenuCommand::Ask(Request::Race));
            }
            ui.back_button(buttons);
        });
    });
}

pub fn results(page: &mut Page) {
    let Some((session, racing)) = page.ui.session.and_then(|it| Some((it, it.racing.as_ref()?))) else { return };
    let (lang, is_cleared) = (page.ui.lang, session.is_cleared());
    let is_over = is_cleared && !racing.goes_on();
    let in_stage = racing.splits.last().and_then(|&split| racing.lost_at(split));
    // To clear the stage where the friend's run ended is to win, whatever the times.
    let lost = if is_over { in_stage.map(|_| racing.lost_in_all()) } else { in_stage };
    let heading = match (is_over, lost > Some(0.0)) {
        _ if !is_cleared => "race-fell",
        (true, false) => "race-won",
        (true, true) => "race-lost",
        (false, false) => "race-faster",
        (false, true) => "race-slower",
    };
    let heading = lang.say(&Phrase::new(heading).with("name", rival_name(&racing.race, lang)));
    page.panel(layer::PAUSE, heading, if is_cleared { gap_colour(lost) } else { theme::DANGER }, |panel, ui| {
        panel.spawn(ui.font.text(racing.stage().stage.title(lang), 28.0, theme::FAINT));
        splits(panel, ui, racing);
        let so_far = Phrase::new("race-so-far").with("gap", gap_words(Some(racing.lost_in_all()), lang));
        let so_far =
            so_far.with("stage", racing.index + usize::from(is_cleared)).with("stages", racing.race.stages.len());
        panel.spawn(ui.font.text(lang.say(&so_far), 34.0, gap_colour(Some(racing.lost_in_all()))));
        if is_over {
            panel.spawn(ui.font.text(lang.text("race-send-back"), 24.0, theme::FAINT));
        }
        ui.line(panel, row(16.0), |buttons, ui| {
            if is_cleared && racing.goes_on() {
                ui.button(buttons, lang.text("menu-next"), MenuCommand::Ask(Request::NextStage));
            } else if is_over {
                ui.button(buttons, lang.text("race-again"), MenuCommand::Ask(Request::Race));
            }
            ui.retry_button(buttons);
            ui.leave_button(buttons, false);
        });
    });
}

fn splits(panel: &mut Parent, ui: &MenuBuilder, racing: &Racing) {
    let lang = ui.lang;
    let mut line = |cells: [String; 4], last: Color| {
        panel.spawn(row(0.0)).with_children(|line| {
            for (words, colour) in cells.into_iter().zip([theme::FAINT, theme::TEXT, hue::FROST, last]) {
                let cell = Node {
                    width: px(COLUMN),
                    justify_content: JustifyContent::End,
                    overflow: Overflow::clip(),
                    ..default()
                };
                line.spawn((cell, children![(ui.font.text(words, 28.0, colour), TextLayout::no_wrap())]));
            }
        });
    };
    line(
        [String::new(), lang.text("race-you"), shortened(&rival_name(&racing.race, lang), 10), String::new()],
        theme::TEXT,
    );
    for piece in (1..=racing.stage().stage.map.pieces).map(Some).chain([None]) {
        let own = racing.splits.iter().find(|split| split.piece == piece);
        let lost = own.and_then(|&split| racing.lost_at(split));
        let (ours, theirs) = (time(own.map(|split| split.played), lang), time(racing.stage().time_at(piece), lang));
        let gap = own.map(|_| gap_words(lost, lang)).unwrap_or_default();
        line([split_name(piece, lang), ours, theirs, gap], gap_colour(lost));
    }
}
