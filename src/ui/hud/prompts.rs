//! The first steps' lesson, and the prompt over a monster that can be captured.

use bevy::prelude::*;

use super::Parts;
use super::live::{Now, live};
use crate::content::Step;
use crate::profile::Control;
use crate::sim::Monster;
use crate::text::Phrase;
use crate::ui::theme::{self, SCREEN};
use crate::ui::widgets::{Parent, column, picture, pin, row, well};
use crate::view::{ease_out, hue};

const CAPTURE_PROMPTS: usize = 3;

fn dazed<'a>(now: &Now<'a>, nth: usize) -> Option<&'a Monster> {
    now.sim.all::<Monster>().filter(|monster| monster.dazed > 0).nth(nth)
}

/// What to press for a step, on the device in use. On a touch screen, the HUD's button.
fn key_for(step: Step, now: &Now) -> String {
    let control = match step {
        _ if now.prompts.in_use.touch && step == Step::Walk => return now.lang.text("lesson-touch-pad"),
        _ if now.prompts.in_use.touch => {
            return now.lang.text(if step == Step::Hit { "lesson-touch-fire" } else { "lesson-touch-button" });
        }
        Step::Walk => return now.prompts.walk.clone(),
        Step::Piece | Step::Exit | Step::Surge => return String::new(),
        Step::Hit => Control::Fire,
        Step::Flap => Control::Flap,
        Step::Cast => Control::Skill1,
        Step::Drink => Control::HealthPotion,
        Step::Capture => Control::Interact,
        Step::Summon => Control::Summon,
        Step::Soul => Control::Soul,
        Step::Dash => Control::Dash,
        Step::Warp => Control::Warp,
    };
    now.prompts.of(control).to_owned()
}

pub fn build(hud: &mut Parent, parts: &Parts) {
    for nth in 0..CAPTURE_PROMPTS {
        let place = live(move |now| {
            let at = dazed(now, nth)
                .map_or(Vec2::ZERO, |monster| now.lens.on_screen(monster.body.at + Vec2::Y * 1.7) * SCREEN);
            UiTransform::from_translation(Val2::px(at.x, at.y))
        });
        let in_reach = move |now: &Now| {
            dazed(now, nth).is_some_and(|monster| monster.can_be_captured(now.player, now.sim.arena()))
        };
        let words = parts.reading(26.0, hue::GOLD, move |now| {
            let key = if now.prompts.in_use.touch { "" } else { now.prompts.of(Control::Interact) };
            now.lang.say(&Phrase::new(if in_reach(now) { "hud-capture" } else { "hud-capture-far" }).with("key", key))
        });
        let colour = live(move |now| if in_reach(now) { hue::GOLD } else { theme::FAINT });
        hud.spawn((
            Node { left: px(0), top: px(0), ..pin() },
            place,
            live(move |now| dazed(now, nth).is_some()),
            children![(words, colour)],
        ));
    }

    let lesson = |now: &Now| {
        now.coach
            .showing
            .map(|id| &now.sim.arena().content.first_steps.lessons[id])
            .map(|lesson| (lesson.icon, lesson.until))
    };
    let icon = live(move |now| match lesson(now) {
        Some((icon, _)) if now.coach.done_at.is_none() => now.art.frame(icon, 0.0),
        _ => now.art.icon("star"),
    });
    let key = parts
        .reading(34.0, theme::ACCENT, move |now| lesson(now).map(|(_, step)| key_for(step, now)).unwrap_or_default());
    let words = parts.reading(28.0, theme::TEXT, |now| {
        let lessons = &now.sim.arena().content.first_steps.lessons;
        now.coach.showing.map(|id| lessons.about(id, now.lang)).unwrap_or_default()
    });
    let colour = live(|now| if now.coach.done_at.is_some() { theme::GOOD } else { theme::TEXT });
    let slide = live(|now| UiTransform::from_translation(Val2::px(0.0, 60.0 * (1.0 - ease_out(now.coach.age / 0.3)))));
    let card = (
        well(Node { padding: UiRect::axes(px(20), px(8)), ..row(16.0) }, theme::GOOD),
        children![(picture(parts.art.icon("star"), 3.5), icon), key, (words, colour)],
    );
    let strip = Node { position_type: PositionType::Absolute, bottom: px(142), ..column(0.0) };
    hud.spawn((strip, slide, live(|now| now.coach.showing.is_some()), children![card]));
}
