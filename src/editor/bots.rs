//! Having the bots play the unsaved stage, off the main thread, and what they found.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Weak};
use std::thread::JoinHandle;

use bevy_egui::egui::{self, Button, Color32, ProgressBar, RichText, Ui};

use super::findings::{self, Finding};
use super::{Editor, Source, Wish};
use crate::bot::{Account, Heat, Level, Survey, on_every_core};
use crate::map::Layout;
use crate::profile::Outcome;
use crate::text::Phrase;

const SEEDS: u32 = 30;
pub const BOTS: [(Level, &str, Color32); 3] = [
    (Level::Novice, "bot-novice", Color32::from_rgb(0xf5, 0x9a, 0x5c)),
    (Level::Average, "bot-average", Color32::from_rgb(0xb0, 0xd8, 0x52)),
    (Level::Expert, "bot-expert", Color32::from_rgb(0x5f, 0xdc, 0xf2)),
];
const RUNS: u32 = SEEDS * BOTS.len() as u32;

/// A batch of bot plays of the draft, running or finished, and its results.
pub struct Trial {
    /// The files that were played.
    of: Vec<Source>,
    /// Dropping this calls the bots off.
    played: Arc<AtomicU32>,
    working: Option<JoinHandle<(Vec<Account>, Vec<Heat>)>>,
    accounts: Vec<Account>,
    heats: Vec<Heat>,
    shows_heat: bool,
    finding: Finding,
}

impl Trial {
    /// Only while the walls are still those that were played.
    pub fn heat_on(&self, plan: usize, layout: &Layout) -> Option<&Heat> {
        self.heats.get(plan).filter(|heat| self.shows_heat && heat.layout.walls == layout.walls)
    }

    fn of(&self, level: Level) -> impl Iterator<Item = &Account> {
        self.accounts.iter().filter(move |account| account.level == level)
    }
}

fn play_all(survey: &Survey, played: &Weak<AtomicU32>) -> (Vec<Account>, Vec<Heat>) {
    let play = |run: u32| {
        played.upgrade()?;
        let account = survey.account(BOTS[(run / SEEDS) as usize].0, (run % SEEDS + 1).into());
        played.upgrade()?.fetch_add(1, Ordering::Relaxed);
        Some(account)
    };
    let accounts: Vec<Account> = on_every_core(RUNS, play).into_iter().flatten().collect();
    let heats = survey.heat(&accounts);
    (accounts, heats)
}

impl Editor {
    pub fn start_bots(&mut self) {
        let Some(stage) = self.playable() else { return };
        self.tab = if self.tab == super::Tab::Pack { super::Tab::Map } else { self.tab };
        let survey = Survey { content: self.content(), stage, loadout: self.loadout.clone(), sample_seed: self.seed };
        let played = Arc::new(AtomicU32::new(0));
        let counter = Arc::downgrade(&played);
        let working = Some(std::thread::spawn(move || play_all(&survey, &counter)));
        self.trial = Some(Trial {
            of: self.draft.all(),
            played,
            working,
            accounts: Vec::new(),
            heats: Vec::new(),
            shows_heat: true,
            finding: Finding::default(),
        });
    }

    pub fn bots_are_playing(&self) -> bool {
        self.trial.as_ref().is_some_and(|trial| trial.working.is_some())
            || self.tab == super::Tab::Pack && self.bots_are_dodging()
    }

    pub(super) fn show_bots(&mut self, ui: &mut Ui) {
        let lang = self.lang;
        let Some(trial) = &mut self.trial else {
            ui.strong(lang.text("bots-heading"));
            ui.label(lang.text("bots-invitation"));
            return;
        };
        if let Some(done) = trial.working.take_if(|working| working.is_finished()) {
            (trial.accounts, trial.heats) = done.join().unwrap_or_default();
        }
        if trial.working.is_some() {
            let played = trial.played.load(Ordering::Relaxed);
            ui.strong(lang.text("bots-heading"));
            ui.add(ProgressBar::new(played as f32 / RUNS as f32).text(format!("{played} / {RUNS}")));
            if ui.horizontal(|ui| ui.button(lang.text("menu-cancel"))).inner.clicked() {
                self.trial = None;
            }
            return;
        }

        let is_stale = trial.of.iter().zip(self.draft.all()).any(|(played, now)| *played != now);
        let is_win = |account: &&Account| account.trial.outcome == Outcome::Cleared;
        let win = [Level::Average, Level::Expert, Level::Novice]
            .into_iter()
            .find_map(|level| trial.of(level).find(is_win))
            .map(|win| Wish::Play { seed: win.trial.seed, bot: Some(win.level) });
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(300.0);
                ui.strong(lang.text(if is_stale {
                    "bots-stale"
                } else if win.is_some() {
                    "bots-beatable"
                } else {
                    "bots-not-cleared"
                }));
                egui::Grid::new("rates").min_row_height(18.0).show(ui, |ui| {
                    for (level, name, colour) in BOTS {
                        let [cleared, late] = [Outcome::Cleared, Outcome::TimedOut]
                            .map(|outcome| trial.of(level).filter(|account| account.trial.outcome == outcome).count());
                        ui.label(RichText::new(lang.text(name)).color(colour));
                        ui.strong(format!("{}%", (cleared * 100 + SEEDS as usize / 2) / SEEDS as usize));
                        ui.weak(
                            lang.say(
                                &Phrase::new("bots-defeats")
                                    .with("died", SEEDS as usize - cleared - late)
                                    .with("late", late),
                            ),
                        );
                        ui.end_row();
                    }
                });
                ui.horizontal(|ui| {
                    if ui.add_enabled(win.is_some() && !is_stale, Button::new(lang.text("bots-watch"))).clicked() {
                        self.wish = win;
                    }
                    ui.checkbox(&mut trial.shows_heat, lang.text("bots-heat"));
                });
                if let Some(least) = findings::slack(&trial.accounts).filter(|_| !is_stale) {
                    ui.colored_label(
                        ui.visuals().warn_fg_color,
                        lang.say(&Phrase::new("bots-slack").with("seconds", least.floor())),
                    );
                }
            });
            ui.vertical(|ui| findings::show(ui, &mut trial.finding, &trial.accounts, &self.pictures.content, lang));
        });
    }
}
