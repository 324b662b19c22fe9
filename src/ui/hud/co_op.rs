//! With two players: a corner of the screen for each, a tag over each one's head, and the countdown at a door.

use bevy::prelude::*;

use super::live::{Live, Now, live};
use super::{HudPane, Parts, belt, run_status, vitals};
use crate::content::seconds;
use crate::text::{Phrase, tenths};
use crate::ui::seat_name;
use crate::ui::widgets::{Parent, column, pin, row};
use crate::view::hue;

/// The second player's corner is above the on-screen pad while a finger needs that, and the belt where it usually is.
const ABOVE_PAD: f32 = 220.0;
/// Paler than the bar's red, to be read on any floor.
const LOW: Color = Color::srgb(1.0, 0.5, 0.46);

pub fn build(hud: &mut Parent, first: &Parts, second: Parts) {
    if first.is_for_touch {
        vitals::build(hud, first);
        belt::build(hud, first);
        corner(hud, &second, true, ABOVE_PAD);
    } else {
        hud.spawn(vitals::top_left()).with_children(|top| {
            top.spawn((row(6.0), HudPane::default())).with_children(|line| vitals::gold(line, first));
        });
        corner(hud, first, true, 14.0);
        corner(hud, &second, false, 14.0);
    }
    [first, &second].into_iter().for_each(|parts| tag(hud, parts));
    countdown(hud, first);
}

fn corner(hud: &mut Parent, parts: &Parts, is_left: bool, bottom: f32) {
    let (left, right, align_items) =
        if is_left { (px(16), Val::Auto, AlignItems::Start) } else { (Val::Auto, px(20), AlignItems::End) };
    let node =
        Node { position_type: PositionType::Absolute, left, right, bottom: px(bottom), align_items, ..column(0.0) };
    let colour = hue::of_seat(parts.seat);
    hud.spawn((node, parts.live(|now| now.player.is_present()))).with_children(|corner| {
        run_status::boons(corner, parts);
        let who = format!("{} {}", seat_name(parts.seat, parts.lang), parts.name);
        let name = Node { width: px(172), overflow: Overflow::clip_x(), padding: UiRect::left(px(4)), ..default() };
        corner.spawn((row(0.0), HudPane::vital())).with_children(|line| {
            let words = parts.reading(26.0, colour, move |now| match is_low(now) {
                true => now.lang.say(&Phrase::new("co-op-low").with("player", seat_name(now.player.seat, now.lang))),
                false => who.clone(),
            });
            line.spawn((name, children![(words, tint(parts))]));
            line.spawn(row(6.0)).with_children(|end| run_status::xp(end, parts));
        });
        vitals::bars(corner, parts, colour.darker(0.22));
        belt::in_a_row(corner, parts, is_left);
    });
}

fn is_low(now: &Now) -> bool {
    now.player.is_up() && now.player.is_near_death()
}

fn tint(parts: &Parts) -> Live<Color> {
    parts.live(|now| if is_low(now) { LOW } else { hue::of_seat(now.player.seat) })
}

fn over_head(now: &Now, tiles: f32) -> UiTransform {
    let place = now.lens.on_interface(now.session.place(&now.player.body) + Vec2::Y * tiles);
    UiTransform::from_translation(Val2::px(place.x, place.y))
}

/// Her seat, and whether her health is low; and once she has fallen, what raising her costs or needs.
fn tag(hud: &mut Parent, parts: &Parts) {
    let words = parts.reading(30.0, hue::of_seat(parts.seat), |now| {
        let (name, rules) = (seat_name(now.player.seat, now.lang), &now.sim.setup().rules().co_op);
        let (key, time) = match now.sim.clock().can_raise(now.sim.setup()) {
            _ if is_low(now) => return now.lang.say(&Phrase::new("co-op-low").with("player", name)),
            _ if now.player.is_up() => return name,
            true => ("co-op-raise", rules.raise_price),
            false => ("co-op-raise-needs", rules.raise_price + rules.raise_spares),
        };
        now.lang.say(&Phrase::new(key).with("player", name).with("seconds", tenths(seconds(time))))
    });

    let shows = parts.live(|now| now.sim.players().is_co_op() && now.sim.outcome().is_none());
    let place = parts.live(|now| over_head(now, if now.player.is_up() { 1.85 } else { 2.2 }));
    hud.spawn((Node { left: px(0), top: px(0), ..pin() }, place, shows, children![(words, tint(parts))]));
}

fn countdown(hud: &mut Parent, parts: &Parts) {
    let words = parts.reading(40.0, hue::GOLD, |now| {
        let left = now.sim.setup().rules().co_op.exit_countdown.saturating_sub(now.sim.quest().leaving);
        now.lang.say(&Phrase::new("co-op-leaving").with("seconds", format!("{:.1}", seconds(left))))
    });
    let shows = live(|now| now.sim.quest().leaving > 0 && now.sim.outcome().is_none());
    hud.spawn((Node { position_type: PositionType::Absolute, bottom: px(290), ..default() }, shows, children![words]));
}
