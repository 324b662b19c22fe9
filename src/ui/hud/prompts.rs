//! The first steps' lesson, and the prompt over a monster that can be captured.

use bevy::prelude::*;

use super::live::{Now, live};
use super::{HudPane, Parts};
use crate::content::Step;
use crate::profile::Control;
use crate::sim::Monster;
use crate::text::Phrase;
use crate::ui::theme;
use crate::ui::widgets::{Parent, column, picture, pin, row};
use crate::view::{ease_out, hue};

/// The only one that gets a prompt, and where on the screen that goes.
fn nearest_dazed<'a>(now: &Now<'a>) -> Option<(&'a Monster, Vec2)> {
    let away = |monster: &Monster| monster.body.at.distance(now.of_nearest(monster.body.at).player.body.at);
    let monster =
        now.sim.all::<Monster>().filter(|monster| monster.dazed > 0).min_by(|a, b| away(a).total_cmp(&away(b)))?;
    Some((monster, now.lens.on_interface(monster.body.at + Vec2::Y * 1.7)))
}

/// What to press for a step, on the device in use. On a touch screen, the HUD's button.
fn key_for(step: Step, now: &Now) -> String {
    let control = match step {
        _ if now.prompts.in_use.touch && step == Step::Walk => return now.lang.text("touch-lesson-pad"),
        _ if now.prompts.in_use.touch => {
            return now.lang.text(if step == Step::Hit { "touch-lesson-fire" } else { "touch-lesson-button" });
        }
        Step::Walk => return now.prompts.walk.clone(),
        Step::Piece | Step::Exit | Step::Surge | Step::Overtime => return String::new(),
        Step::Hit => Control::Fire,
        Step::Flap => Control::Flap,
        Step::Cast => Control::Skill1,
        Step::Drink => Control::HealthPotion,
        Step::Capture | Step::Bargain => Control::Interact,
        Step::Summon => Control::Summon,
        Step::Soul => Control::Soul,
        Step::Dash => Control::Dash,
        Step::Warp => Control::Warp,
    };
    now.prompts.of(control).to_owned()
}

pub fn build(hud: &mut Parent, parts: &Parts) {
    let place = live(|now| {
        let at = nearest_dazed(now).map_or(Vec2::ZERO, |(_, at)| at);
        UiTransform::from_translation(Val2::px(at.x, at.y))
    });
    let in_reach = |now: &Now| {
        nearest_dazed(now).is_some_and(|(monster, _)| {
            monster.can_be_captured(now.of_nearest(monster.body.at).player, now.sim.setup())
        })
    };
    let words = parts.reading(26.0, hue::GOLD, move |now| {
        let now = &nearest_dazed(now).map_or(*now, |(monster, _)| now.of_nearest(monster.body.at));
        let key =
            if now.prompts.in_use.touch { String::new() } else { format!("[{}]", now.prompts.of(Control::Interact)) };
        now.lang.say(&Phrase::new(if in_reach(now) { "hud-capture" } else { "hud-capture-far" }).with("key", key))
    });
    let colour = live(move |now| if in_reach(now) { hue::GOLD } else { theme::FAINT });
    let shows = live(|now| nearest_dazed(now).is_some() && now.session.over_for.is_none());
    hud.spawn((Node { left: px(0), top: px(0), ..pin() }, place, shows, children![(words, colour)]));

    let lesson = |now: &Now| {
        now.coach
            .showing
            .map(|id| &now.sim.setup().content.first_steps.lessons[id])
            .map(|lesson| (lesson.icon, lesson.until))
    };
    let icon = live(move |now| match lesson(now) {
        Some((icon, _)) if now.coach.done_at.is_none() => now.art.frame(icon, 0.0),
        _ => now.art.icon("star"),
    });
    let key = parts
        .reading(32.0, theme::ACCENT, move |now| lesson(now).map(|(_, step)| key_for(step, now)).unwrap_or_default());
    let words = parts.reading(28.0, theme::TEXT, |now| {
        let lessons = &now.sim.setup().content.first_steps.lessons;
        now.coach.showing.map(|id| lessons.about(id, now.lang)).unwrap_or_default()
    });
    let colour = live(|now| if now.coach.done_at.is_some() { theme::GOOD } else { theme::TEXT });
    let slide = live(|now| UiTransform::from_translation(Val2::px(0.0, 60.0 * (1.0 - ease_out(now.coach.age / 0.3)))));
    let card = (
        Node {
            padding: UiRect::axes(px(20), px(4)),
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::all(px(10)),
            ..row(16.0)
        },
        HudPane::default(),
        (BackgroundColor(theme::INK.with_alpha(0.8)), BorderColor::all(theme::GOOD)),
        children![(picture(parts.art.icon("star"), 3.0), icon), key, (words, colour)],
    );
    let strip = Node { position_type: PositionType::Absolute, bottom: px(96), ..column(0.0) };
    hud.spawn((
        strip,
        slide,
        live(|now| now.coach.showing.is_some() && !now.sim.quest().boss_is_entering),
        children![card],
    ));
}
