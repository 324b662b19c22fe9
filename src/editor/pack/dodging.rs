//! Whether a pattern can be dodged, found by having the bots try, off the main thread.

use std::sync::{Arc, Weak};
use std::thread::JoinHandle;

use bevy_egui::egui::{Color32, RichText, Ui};

use crate::bot::{Bot, Level};
use crate::content::{TICKS_PER_SECOND, Ticks};
use crate::editor::Editor;
use crate::editor::bots::BOTS;
use crate::editor::rehearsal::Act;
use crate::sim::{Button, Command, Event};
use crate::text::Phrase;

const SEEDS: u64 = 6;
const LASTS: Ticks = 20 * TICKS_PER_SECOND;
const LEVELS: [Level; 4] = [Level::Idle, Level::Novice, Level::Average, Level::Expert];

/// For each of [`LEVELS`], in percent: the attacks that did not hurt it. `None` if there were none.
type Rates = [Option<u32>; 4];

pub struct Dodging {
    /// Dropping it calls the bots off.
    of: Arc<Act>,
    working: Option<JoinHandle<Rates>>,
    rates: Rates,
}

/// The bot may walk and flap, and do nothing else.
fn rate(act: &Weak<Act>, level: Level) -> Option<u32> {
    let (mut attacks, mut hurting) = (0, 0);
    for seed in 1..=SEEDS {
        let mut sim = act.upgrade()?.begin(seed);
        let (mut bot, mut may_hurt) = (Bot::new(level, &sim), false);
        for _ in 0..LASTS {
            let command = bot.command(&sim);
            sim.step(Command {
                buttons: command.buttons & Command::default().with(Button::Flap).buttons,
                choice: None,
                ..command
            });
            let player = sim.seat_mut(0);
            player.hp = player.build.stats.hp;
            for event in sim.events() {
                match event {
                    Event::WoundUp { .. } => (attacks, may_hurt) = (attacks + 1, true),
                    Event::Hurt { .. } => hurting += u32::from(std::mem::take(&mut may_hurt)),
                    _ => {}
                }
            }
        }
    }
    (100 * (attacks - hurting)).checked_div(attacks)
}

fn verdict([still, _, _, expert]: Rates) -> (&'static str, Color32) {
    match (still, expert) {
        (None, None) => ("dodging-never", Color32::LIGHT_GRAY),
        (Some(100), _) => ("dodging-harmless", Color32::LIGHT_GRAY),
        (_, None | Some(80..)) => ("dodging-fair", Color32::LIGHT_GREEN),
        (_, Some(45..)) => ("dodging-hard", Color32::from_rgb(0xff, 0xc0, 0x50)),
        _ => ("dodging-unfair", crate::editor::problems::ERROR),
    }
}

impl Editor {
    pub(in crate::editor) fn bots_are_dodging(&self) -> bool {
        self.browsing.dodging.as_ref().is_some_and(|dodging| dodging.working.is_some())
    }

    pub(super) fn show_dodging(&mut self, ui: &mut Ui, mut act: Act) {
        let (lang, dodging) = (self.lang, &mut self.browsing.dodging);
        // It goes after her, as it would in a stage.
        act.entry.holds_post = false;
        dodging.take_if(|old| !Arc::ptr_eq(&old.of.content, &act.content) || old.of.entry.boss != act.entry.boss);
        if dodging.is_none() && !ui.input(|input| input.pointer.any_down()) {
            let of = Arc::new(act);
            let act = Arc::downgrade(&of);
            let working = Some(std::thread::spawn(move || LEVELS.map(|level| rate(&act, level))));
            *dodging = Some(Dodging { of, working, rates: Rates::default() });
        }
        ui.separator();
        let finished = dodging.as_mut().and_then(|Dodging { working, rates, .. }| {
            working
                .take_if(|it| it.is_finished())
                .into_iter()
                .for_each(|done| *rates = done.join().unwrap_or_default());
            working.is_none().then_some(*rates)
        });
        let Some(rates) = finished else {
            ui.weak(lang.text("dodging-trying"));
            return;
        };
        let (key, colour) = verdict(rates);
        ui.label(RichText::new(lang.text(key)).strong().color(colour));
        ui.horizontal_wrapped(|ui| {
            ui.label(lang.text("dodging-rates"));
            let bots = [("dodging-still", Color32::LIGHT_GRAY)]
                .into_iter()
                .chain(BOTS.map(|(_, name, colour)| (name, colour)));
            for ((name, colour), rate) in bots.zip(rates).filter_map(|(bot, rate)| Some((bot, rate?))) {
                ui.colored_label(
                    colour,
                    lang.say(&Phrase::new("dodging-rate").with("name", lang.text(name)).with("percent", rate)),
                );
            }
        });
    }
}
