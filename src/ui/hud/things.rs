//! What a layout's things and rules have to tell: a sign's words, a rule's line, the keys held, and how long to hold out.

use bevy::prelude::*;

use super::live::{Now, live};
use super::{HudPane, Parts};
use crate::content::{Condition, Detail, StageAction, ThingKind, Ticks, seconds};
use crate::sim::{Fixture, Sim};
use crate::text::{Phrase, shortened};
use crate::ui::theme;
use crate::ui::widgets::{Parent, column, picture, row};
use crate::view::hue;

const READING_TILES: f32 = 2.4;
const LEAST_SECONDS: f32 = 2.5;
const LETTERS_PER_S: f32 = 18.0;
const WIDTH: f32 = 860.0;

/// How long she must last, if time alone wins the stage or opens its exit.
pub fn time_to_hold_out(sim: &Sim) -> Option<Ticks> {
    let (mechanisms, content) = (&sim.setup().stage.map.mechanisms, &sim.setup().content);
    let ends_it = |action: &StageAction| matches!(action, StageAction::Win | StageAction::Exit { opens: true });
    let times = sim.waiting_rules().filter_map(|rule| match rule.when[..] {
        [Condition::Time(time)] if mechanisms.stage_actions(rule.then, content).iter().any(ends_it) => Some(time),
        _ => None,
    });
    times.min()
}

/// Its place among the stage's things. None is read in a boss's fight, where its words would hide bullets.
fn sign_in_reach(now: &Now) -> Option<usize> {
    let away = |sign: &Fixture| sign.centre().distance(now.player.body.at);
    let signs = now
        .sim
        .all::<Fixture>()
        .filter(|it| it.thing(now.sim.setup()).kind == ThingKind::Sign && away(it) < READING_TILES);
    signs.min_by(|a, b| away(a).total_cmp(&away(b))).filter(|_| !now.sim.is_boss_fight()).map(|sign| sign.index)
}

pub fn build(hud: &mut Parent, parts: &Parts) {
    let setup = parts.sim.setup();
    if setup.layout.fittings.is_empty() {
        return;
    }
    // Just under a monster's bar.
    let top = Node { position_type: PositionType::Absolute, top: px(166), ..column(6.0) };
    hud.spawn(top).with_children(|top| {
        let mut card = |text: &str, rim: Color, shows: Box<dyn Fn(&Now) -> bool + Send + Sync>| {
            let text = shortened(&parts.lang.line(text), 300);
            let node = Node {
                max_width: px(WIDTH),
                padding: UiRect::axes(px(20), px(8)),
                border: UiRect::all(px(2)),
                border_radius: BorderRadius::all(px(12)),
                ..column(0.0)
            };
            let looks = (BackgroundColor(theme::INK.with_alpha(0.88)), BorderColor::all(rim));
            let shows = live(move |now| shows(now) && now.session.over_for.is_none());
            top.spawn((node, looks, HudPane::default(), shows)).with_children(|card| match text.len() > 48 {
                true => _ = card.spawn(parts.font.paragraph(text, 28.0, theme::TEXT, WIDTH - 44.0, Justify::Center)),
                false => _ = card.spawn((parts.font.text(text, 28.0, theme::TEXT), TextLayout::no_wrap())),
            });
        };
        for (line, text) in setup.stage.map.mechanisms.lines.iter().enumerate() {
            let lasts = LEAST_SECONDS + parts.lang.line(text).len() as f32 / LETTERS_PER_S;
            let is_fresh = move |now: &Now, said: Ticks| seconds(now.sim.clock().played - said) < lasts;
            card(
                text,
                hue::CYAN,
                Box::new(move |now| {
                    now.sim.quest().last_line.is_some_and(|(last, said)| last == line && is_fresh(now, said))
                }),
            );
        }
        for (index, thing, _) in setup.things() {
            if let Detail::Sign(text) = &thing.detail {
                card(text, hue::SAND, Box::new(move |now| sign_in_reach(now) == Some(index)));
            }
        }
    });
}

/// Beside the pieces: how long to hold out, and the keys held.
pub fn goals(line: &mut Parent, parts: &Parts) {
    if let Some(time) = time_to_hold_out(parts.sim) {
        let left = move |now: &Now| time.saturating_sub(now.sim.clock().played);
        let words = parts.reading(30.0, hue::CYAN, move |now| {
            now.lang.say(&Phrase::new("hud-hold-out").with("seconds", seconds(left(now)).ceil()))
        });
        line.spawn((row(0.0), live(move |now| left(now) > 0), children![words]));
    }
    for (slot, key) in parts.sim.all::<Fixture>().enumerate() {
        let thing = key.thing(parts.sim.setup());
        if thing.kind == ThingKind::Key {
            let is_held = live(move |now| now.sim.all::<Fixture>().nth(slot).is_some_and(|key| key.is_open));
            line.spawn((picture(parts.art.frame(thing.tuning.look, 0.0), 2.0), is_held));
        }
    }
}
