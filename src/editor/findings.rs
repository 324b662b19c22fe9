//! The pictures of the bots' report: the clock, where the seconds went, and what did the damage.

use bevy_egui::egui::{self, Align2, Color32, FontId, ProgressBar, ScrollArea, Sense, Stroke, Ui, pos2};

use super::bots::BOTS;
use super::canvas::NIGHT;
use crate::bot::{Account, Spent};
use crate::content::Content;
use crate::profile::Outcome;
use crate::text::{Lang, Phrase, tenths};

/// In seconds: under this, the clock is felt.
const CLOSE_CALL: f64 = 5.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Finding {
    #[default]
    Clock,
    Seconds,
    Damage,
}

/// If some won and none came near to running out: the least that the clock ever showed.
pub fn slack(accounts: &[Account]) -> Option<f64> {
    accounts.iter().find(|account| account.trial.outcome == Outcome::Cleared)?;
    accounts.iter().map(|account| account.trial.lowest_clock).reduce(f64::min).filter(|&least| least >= CLOSE_CALL)
}

pub fn show(ui: &mut Ui, shown: &mut Finding, accounts: &[Account], content: &Content, lang: Lang) {
    ui.horizontal(|ui| {
        for (finding, key) in
            [(Finding::Clock, "bots-clock"), (Finding::Seconds, "bots-seconds"), (Finding::Damage, "bots-damage")]
        {
            ui.selectable_value(shown, finding, lang.text(key));
        }
    });
    let plays = accounts.len().max(1) as f32;
    let rows = match shown {
        Finding::Clock => return chart(ui, accounts, lang),
        Finding::Seconds => {
            let mean = |(index, key): (usize, &&'static str)| {
                let seconds = accounts.iter().map(|account| account.spent[index]).sum::<f32>() / plays;
                (lang.text(key), seconds, format!("{} s", tenths(seconds)))
            };
            Vec::from_iter(Spent::MESSAGES.iter().enumerate().map(mean).filter(|(_, seconds, _)| *seconds >= 0.05))
        }
        Finding::Damage => damage(accounts, content, lang),
    };
    let most = rows.iter().map(|(_, amount, _)| *amount).fold(f32::MIN_POSITIVE, f32::max);
    ScrollArea::vertical().id_salt("findings").auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = 14.0;
        egui::Grid::new("findings").spacing([8.0, 1.0]).show(ui, |ui| {
            for (name, amount, figure) in rows {
                ui.label(name);
                ui.add(ProgressBar::new(amount / most).desired_width(110.0).desired_height(10.0).corner_radius(2));
                ui.strong(figure);
                ui.end_row();
            }
        });
    });
}

/// Each culprit with its damage and its share, the worst first.
fn damage(accounts: &[Account], content: &Content, lang: Lang) -> Vec<(String, f32, String)> {
    let mut sums: Vec<(String, f32)> = Vec::new();
    for culprit in accounts.iter().flat_map(|account| &account.culprits) {
        let name = culprit.harm.title(culprit.entry.as_ref(), content, lang);
        match sums.iter_mut().find(|(known, _)| *known == name) {
            Some((_, sum)) => *sum += culprit.damage,
            None => sums.push((name, culprit.damage)),
        }
    }
    sums.sort_by(|a, b| b.1.total_cmp(&a.1));
    let whole = sums.iter().map(|(_, sum)| sum).sum::<f32>().max(f32::MIN_POSITIVE);
    sums.into_iter().map(|(name, sum)| (name, sum, format!("{:.0}%", 100.0 * sum / whole))).collect()
}

/// The seconds left against the seconds played, one line a run.
fn chart(ui: &mut Ui, accounts: &[Account], lang: Lang) {
    let (response, painter) = ui.allocate_painter(ui.available_size() - egui::vec2(0.0, 4.0), Sense::hover());
    let longest = accounts.iter().map(|account| account.clock.len()).max().unwrap_or(1).max(2) as f32 - 1.0;
    let highest = accounts.iter().flat_map(|account| &account.clock).fold(1.0_f32, |most, &left| most.max(left)).ceil();
    let plot =
        egui::Rect::from_min_max(response.rect.min + egui::vec2(26.0, 2.0), response.rect.max - egui::vec2(6.0, 16.0));
    painter.rect_filled(plot, 2.0, NIGHT);
    for (level, _, colour) in BOTS {
        for account in accounts.iter().filter(|account| account.level == level) {
            let point = |(second, left): (usize, &f32)| {
                pos2(
                    plot.left() + plot.width() * second as f32 / longest,
                    plot.bottom() - plot.height() * left / highest,
                )
            };
            painter.line(
                account.clock.iter().enumerate().map(point).collect(),
                Stroke::new(1.0, colour.gamma_multiply(0.5)),
            );
        }
    }
    let played = lang.say(&Phrase::new("bots-played").with("seconds", longest));
    let notes = [
        (plot.left_bottom(), Align2::LEFT_TOP, lang.text("bots-time-left")),
        (plot.left_top(), Align2::RIGHT_TOP, format!("{highest} ")),
        (plot.left_bottom(), Align2::RIGHT_BOTTOM, "0 ".to_owned()),
        (plot.right_bottom(), Align2::RIGHT_TOP, played),
    ];
    for (at, anchor, words) in notes {
        painter.text(at, anchor, words, FontId::proportional(12.5), Color32::LIGHT_GRAY);
    }
}
