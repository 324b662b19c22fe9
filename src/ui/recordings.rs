//! The kept runs, and the controls over one that is being watched.

use bevy::prelude::*;

use super::menu::{MenuBuilder, MenuCommand, Page, centred};
use super::theme::{self, layer};
use super::widgets::{Parent, column, picture, row, stack, well};
use crate::content::seconds;
use crate::game::{RaceRequest, Request, Session};
use crate::profile::{LONGEST_NAME, Outcome};
use crate::replay::Recording;
use crate::storage::{KeptRun, RunKind};
use crate::text::{Phrase, grouped, shortened};

const WIDTH: f32 = 1400.0;
const BAR_WIDTH: f32 = 700.0;

pub fn list(page: &mut Page) {
    page.panel(layer::PAUSE, page.ui.lang.text("menu-recordings"), theme::ACCENT, |panel, ui| {
        let runs = &ui.game.cinema.runs;
        let note = ui.lang.text(if runs.is_empty() { "recordings-none" } else { "recordings-note" });
        panel.spawn(ui.font.paragraph(note, 26.0, theme::FAINT, WIDTH, Justify::Center));
        if !runs.is_empty() {
            let best = KeptRun::best_of(runs);
            let (first, rest): (Vec<_>, Vec<_>) =
                runs.iter().enumerate().partition(|(_, run)| Some(run.number) == best);
            ui.list(panel, Vec2::new(WIDTH, 580.0), |list, ui| {
                for (index, run) in first.into_iter().chain(rest) {
                    ui.line(
                        list,
                        Node { flex_shrink: 0.0, align_items: AlignItems::Stretch, ..row(8.0) },
                        |line, ui| {
                            let node = Node { flex_grow: 1.0, padding: UiRect::axes(px(24), px(6)), ..centred(12.0) };
                            ui.item(line, node, MenuCommand::Ask(Request::Watch(index, 0)), |button, ui| {
                                card(button, ui, run, Some(run.number) == best)
                            });
                            let offers = [
                                ("race-own", "clock", RaceRequest::Race(index)),
                                ("race-export", "chest", RaceRequest::Export(index)),
                            ];
                            for (key, icon, request) in offers.into_iter().filter(|_| run.runner.kind != RunKind::CoOp)
                            {
                                ui.item(
                                    line,
                                    Node { width: px(124), ..centred(12.0) },
                                    MenuCommand::Race(request),
                                    |button, ui| {
                                        button.spawn(picture(ui.art.icon(icon), 2.5));
                                        button.spawn(ui.font.text(ui.lang.text(key), 20.0, theme::FAINT));
                                    },
                                );
                            }
                        },
                    );
                }
            });
        }
        ui.back_button(panel);
    });
}

fn card(button: &mut Parent, ui: &MenuBuilder, run: &KeptRun, is_best: bool) {
    let (Some(last), lang, font) = (run.tries.last(), ui.lang, ui.font) else { return };
    let who = match run.runner.kind {
        RunKind::Run | RunKind::Modded if !run.runner.name.is_empty() => shortened(&run.runner.name, LONGEST_NAME),
        RunKind::CoOp => lang
            .say(&Phrase::new("co-op-replay").with("name", shortened(&run.runner.name, LONGEST_NAME)))
            .trim()
            .to_owned(),
        RunKind::Race => lang.text("race-own"),
        RunKind::Daily => lang.text("menu-daily"),
        RunKind::Gentle => lang.text("setting-gentle-clock"),
        RunKind::Bot => lang.text("recordings-bot"),
        _ => lang.text("recordings-practice"),
    };
    let reached = Phrase::new(if run.runner.arena { "recordings-wave" } else { "recordings-stage" });
    let facts = [
        run.pack.as_deref().map(|pack| shortened(pack, 16)).unwrap_or_default(),
        lang.say(&reached.with("stage", last.stage).with("outcome", lang.text(last.result.key()))),
        lang.say(&Phrase::new("result-seed").with("seed", run.runner.seed)),
        run.date(),
    ];
    let (icon, colour) = match last.result.outcome {
        _ if is_best => ("star", theme::ACCENT),
        Some(Outcome::Cleared) => ("feather", theme::TEXT),
        Some(Outcome::TimedOut) => ("clock", theme::TEXT),
        Some(_) => ("skull", theme::TEXT),
        None => ("feather_empty", theme::TEXT),
    };
    button.spawn(Node { width: percent(100), ..row(20.0) }).with_children(|line| {
        line.spawn(picture(ui.art.icon(icon), 4.0));
        let words = children![
            font.text(who, 32.0, colour),
            font.text(facts[usize::from(run.pack.is_none())..].join("  ·  "), 23.0, theme::FAINT)
        ];
        line.spawn((Node { flex_grow: 1.0, ..stack(680.0, 2.0) }, words));
        if is_best {
            line.spawn(font.text(lang.text("recordings-best"), 24.0, colour));
        }
        line.spawn(font.text(grouped(run.score, 1), 38.0, colour));
    });
}

/// Marks the fill of the bar that shows how much of a recording has played.
#[derive(Component)]
pub struct Progress;

pub fn controls(page: &mut Page) {
    let Some(session) = page.ui.session else { return };
    let (Some(recording), lang, cinema) = (session.watched(), page.ui.lang, &page.ui.game.cinema) else { return };
    page.open(layer::EVENT + 1, 0.0, |page, ui| {
        let place = Node { position_type: PositionType::Absolute, bottom: px(84), ..column(12.0) };
        page.spawn(place).with_children(|place| {
            let frame = Node { padding: UiRect::all(px(12)), ..column(10.0) };
            place.spawn(well(frame, theme::RIM)).with_children(|bar| {
                if session.is_ghost() {
                    explain_ghost(bar, ui, recording);
                }
                let track = Node { width: px(BAR_WIDTH), height: px(6), ..default() };
                bar.spawn((track, BackgroundColor(theme::RIM))).with_child((
                    Progress,
                    Node::default(),
                    BackgroundColor(theme::ACCENT),
                ));
                let hold = lang.text(if cinema.is_held { "recordings-play" } else { "recordings-hold" });
                let skip = |key, step| {
                    Some((
                        lang.text(key),
                        cinema.beside(step).map(|(run, index)| MenuCommand::Ask(Request::Watch(run, index)))?,
                    ))
                };
                let buttons = [
                    Some((hold, MenuCommand::Hold)),
                    Some((format!("× {}", cinema.speed()), MenuCommand::Speed)),
                    skip("recordings-previous", -1),
                    skip("recordings-next", 1),
                    Some((lang.text("menu-close"), MenuCommand::Ask(Request::Leave))),
                ];
                ui.line(bar, row(8.0), |line, ui| {
                    for (words, press) in buttons.into_iter().flatten() {
                        ui.small_button(line, words, (BAR_WIDTH - 32.0) / 5.0, press);
                    }
                });
            });
        });
    });
}

fn explain_ghost(bar: &mut Parent, ui: &MenuBuilder, recording: &Recording) {
    let result = Phrase::new("recordings-result")
        .with("stage", recording.stage)
        .with("outcome", ui.lang.text(recording.result.key()))
        .with("seconds", seconds(recording.result.ticks).round())
        .with("score", grouped(recording.result.score, 1));
    bar.spawn(ui.font.paragraph(ui.lang.say(&result), 28.0, theme::ACCENT, 900.0, Justify::Center));
    bar.spawn(ui.font.paragraph(ui.lang.text("recordings-ghost"), 24.0, theme::TEXT, 900.0, Justify::Center));
}

pub fn show_progress(session: If<Res<Session>>, mut fill: Single<&mut Node, With<Progress>>) {
    let whole = session.watched().map_or(1, |recording| recording.result.ticks.max(1));
    let share = if session.over_for.is_some() { 1.0 } else { session.ticks_shown() as f32 / whole as f32 };
    fill.width = percent(100.0 * share.min(1.0));
}
