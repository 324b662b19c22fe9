//! Top centre: the time left and the sand, the feathers, and the health of the monster that matters.

use bevy::prelude::*;

use super::live::{Now, live};
use super::{HudPane, Parts};
use crate::content::seconds;
use crate::sim::Monster;
use crate::text::Phrase;
use crate::ui::theme;
use crate::ui::widgets::{Parent, column, picture, pin, row};
use crate::view::{clock_pulse, hue, wave};

/// The middle of the digits, which gained time glides to, from the middle of the screen's top.
pub const PLACE: Vec2 = Vec2::new(0.0, 42.0);
pub const SAND_PLACE: Vec2 = Vec2::new(PLACE.x + 124.0, PLACE.y);

fn shown(now: &Now) -> f32 {
    seconds(now.sim.clock().shown(now.sim.setup()))
}

fn pulse(now: &Now) -> f32 {
    clock_pulse(now.sim)
}

/// Rounded down, so that it reads 9.9 as soon as it turns red.
fn clock_face(seconds: f32) -> String {
    format!("{:.1}", (seconds * 10.0 + 0.01).floor() / 10.0)
}

pub fn build(hud: &mut Parent, parts: &Parts) {
    sides(hud, parts);
    countdown(hud, parts);
    let top = Node { position_type: PositionType::Absolute, top: px(4), width: percent(100), ..column(0.0) };
    hud.spawn(top).with_children(|top| {
        digits(top, parts);
        top.spawn((Node { margin: UiRect::top(px(-6)), ..row(0.0) }, HudPane::default())).with_children(|feathers| {
            for piece in 0..parts.sim.quest().pieces {
                let icon = live(move |now| {
                    now.art.icon(if piece < now.sim.quest().taken { "feather" } else { "feather_empty" })
                });
                feathers.spawn((picture(parts.art.icon("feather"), 2.0), icon));
            }
            let quota = parts.sim.setup().stage.wave;
            if quota.is_some() {
                feathers.spawn(picture(parts.art.icon("skull"), 2.0));
            }
            let count = parts.reading(24.0, hue::GOLD, move |now| match quota {
                Some(wave) => format!("{}/{}", wave.kills - now.sim.quest().kills_left, wave.kills),
                None if now.sim.quest().pieces == 0 => String::new(),
                None => format!("{}/{}", now.sim.quest().taken, now.sim.quest().pieces),
            });
            feathers.spawn((Node { margin: UiRect::left(px(8)), ..default() }, children![count]));
            super::things::goals(feathers, parts);
            if parts.sim.quest().stars == 0 {
                return;
            }
            let left = parts
                .reading(24.0, hue::CYAN, |now| format!("{}/{}", now.sim.quest().stars_drawn, now.sim.quest().stars));
            feathers.spawn((
                Node { margin: UiRect::left(px(22)), ..row(6.0) },
                children![picture(parts.art.icon("star"), 2.0), left],
            ));
            let gauge =
                parts.bar(Vec2::new(110.0, 24.0), hue::VIOLET, |now| (now.sim.quest().supernova * 100.0, 100.0));
            let icon = picture(parts.art.frame(parts.art.look("Gallery", "supernova"), 0.0), 2.0);
            let throb = live(|now| {
                UiTransform::from_scale(Vec2::splat(if now.sim.all::<Monster>().any(Monster::is_draining) {
                    1.2 + 0.2 * wave(now.memory.now, 4.0)
                } else {
                    1.0
                }))
            });
            feathers.spawn((Node { margin: UiRect::left(px(22)), ..row(8.0) }, children![(icon, throb), gauge]));
        });
        // A small monster's is small.
        for (is_boss, size, text) in [(true, Vec2::new(520.0, 26.0), 24.0), (false, Vec2::new(200.0, 22.0), 19.0)] {
            let name = parts.reading(text, Color::WHITE, |now| {
                let setup = now.sim.setup();
                let title = now.rival().map(|monster| {
                    let name = setup.entry(monster).title(&setup.content, now.lang);
                    let with_trait = |id| {
                        Phrase::new("hud-elite")
                            .with("trait", setup.rules().elites.traits.title(id, now.lang))
                            .with("name", &name)
                    };
                    monster.elite.map_or(name.clone(), |id| now.lang.say(&with_trait(id)))
                });
                title.unwrap_or_default().chars().take(40).collect()
            });
            let health = parts.bar(size, Color::srgb_u8(0xc0, 0x24, 0x3c), |now| {
                let own = |monster: &Monster| {
                    if monster.is_boss() { now.sim.boss_health() } else { (monster.hp, monster.most_hp) }
                };
                now.rival().map_or((0.0, 1.0), own)
            });
            top.spawn((
                Node { position_type: PositionType::Absolute, top: px(108), ..column(2.0) },
                live(move |now| now.rival().is_some_and(|monster| monster.is_boss() == is_boss)),
                children![(health, HudPane::vital()), (name, HudPane::default())],
            ));
        }
    });
}

fn digits(top: &mut Parent, parts: &Parts) {
    let colour = live(|now| match now.sim.clock() {
        clock if clock.is_in_overtime() => hue::SAND,
        clock if clock.held + clock.reversed > 0 => hue::CYAN,
        clock if clock.is_low() => theme::DANGER,
        clock if clock.shelter < 1.0 => hue::GOLD,
        _ => Color::WHITE.mix(&theme::DANGER, now.afterglow(now.memory.lost_time, 0.4)),
    });
    let beat = live(|now| {
        let clock = now.sim.clock();
        let swell = if clock.is_in_last_seconds() {
            0.15 + 0.35 * pulse(now)
        } else {
            0.18 * pulse(now) * f32::from(clock.is_low())
        };
        let jolt = 9.0 * now.afterglow(now.memory.lost_time, 0.3) * wave(now.memory.now, 17.0);
        UiTransform {
            translation: Val2::px(jolt, 0.0),
            scale: Vec2::splat(1.0 + swell + 0.12 * now.afterglow(now.memory.gained_time, 0.25)),
            ..default()
        }
    });
    top.spawn((parts.reading(64.0, Color::WHITE, |now| clock_face(shown(now))), colour, beat, HudPane::vital()));
}

/// In a fight the eye is on the player, so the last seconds are counted at her feet too.
fn countdown(hud: &mut Parent, parts: &Parts) {
    let shows =
        live(|now| now.sim.clock().started && now.sim.clock().is_in_last_seconds() && now.sim.outcome().is_none());
    let beneath = live(|now| {
        let place = now
            .lens
            .on_interface(now.session.place(&now.sim.players().nearest(now.player.body.at).body) - Vec2::Y * 2.05);
        UiTransform { translation: Val2::px(place.x, place.y), scale: Vec2::splat(1.0 + 0.4 * pulse(now)), ..default() }
    });
    let colour = live(|now| {
        if now.sim.clock().is_in_overtime() { hue::SAND } else { Color::WHITE.mix(&theme::DANGER, 1.0 - pulse(now)) }
    });
    let digits = parts.reading(48.0, theme::DANGER, |now| shown(now).ceil().to_string());
    hud.spawn((Node { left: px(0), top: px(0), ..pin() }, shows, beneath, children![(digits, colour)]));
}

/// Beside the digits: the sand, and a mark if the clock is gentle.
fn sides(hud: &mut Parent, parts: &Parts) {
    let side = |left: f32| {
        (
            Node {
                position_type: PositionType::Absolute,
                left: percent(50),
                margin: UiRect::left(px(left)),
                top: px(26),
                ..row(4.0)
            },
            HudPane::default(),
        )
    };
    let glass = live(|now| {
        let row = if now.sim.clock().is_in_overtime() { "pouring" } else { "hourglass" };
        now.art.frame(now.art.look("Time", row), now.memory.now)
    });
    let sand = parts.reading(24.0, hue::SAND, |now| {
        now.lang.say(&Phrase::new("result-seconds").with("seconds", seconds(now.sim.clock().sand).floor()))
    });
    let shows = live(|now| now.sim.clock().sand > 0);
    hud.spawn((side(SAND_PLACE.x - 24.0), shows, children![(picture(parts.art.time("hourglass"), 2.0), glass), sand]));
    let percent = parts.sim.setup().loadout.gentle_clock;
    if percent < 100 {
        let words = parts.lang.say(&Phrase::new("hud-gentle").with("percent", percent));
        hud.spawn((side(PLACE.x - 270.0), children![parts.font.label(words, 24.0, hue::LEAF, theme::INK)]));
    }
}
