//! The on-screen pad, and pressing the HUD's buttons. The mouse and every finger work alike, and at once.

use bevy::prelude::*;

use super::Parts;
use super::live::live;
use crate::game::{Latch, Screen, Session};
use crate::input::{Cursor, PointerId, button_of};
use crate::profile::{Control, Settings};
use crate::ui::theme;
use crate::ui::widgets::{Parent, area_of, row};

const PAD_SIDE: f32 = 190.0;
/// The pad is at full speed this far out from its middle.
const FULL_PUSH: f32 = 0.6;

/// A HUD node that works a [`Control`] when it is clicked or touched.
#[derive(Component)]
pub struct HudButton(pub Control);

#[derive(Component)]
pub struct OnScreenPad;

#[derive(Component)]
pub struct PadKnob;

pub fn build(parent: &mut Parent, parts: &Parts) {
    let disc = |side: f32| Node {
        width: px(side),
        height: px(side),
        border: UiRect::all(px(3)),
        border_radius: BorderRadius::MAX,
        justify_content: JustifyContent::Center,
        ..row(0.0)
    };
    let look =
        |alpha| (BackgroundColor(theme::INK.with_alpha(alpha)), BorderColor::all(theme::FAINT.with_alpha(alpha * 0.6)));
    parent.spawn((disc(PAD_SIDE), look(0.4), OnScreenPad, live(|now| now.settings.on_screen_pad))).with_children(
        |pad| {
            for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                let (node, image) = crate::ui::widgets::picture(parts.art.icon("arrow"), 2.0);
                let place = UiTransform {
                    translation: Val2::px(way.x * 68.0, way.y * 68.0),
                    rotation: Rot2::radians(way.to_angle()),
                    ..default()
                };
                pad.spawn((
                    Node { position_type: PositionType::Absolute, ..node },
                    image.with_color(Color::WHITE.with_alpha(0.2)),
                    place,
                ));
            }
            pad.spawn((disc(76.0), look(0.7), PadKnob));
        },
    );
}

pub fn press(
    (screen, settings, session): (Res<State<Screen>>, Res<Settings>, Option<Res<Session>>),
    buttons: Query<(&HudButton, &ComputedNode, &UiGlobalTransform)>,
    pads: Query<(&ComputedNode, &UiGlobalTransform), With<OnScreenPad>>,
    mut knobs: Query<&mut UiTransform, With<PadKnob>>,
    mut cursor: ResMut<Cursor>,
    mut latch: ResMut<Latch>,
    mut next: ResMut<NextState<Screen>>,
    mut thumb: Local<Option<PointerId>>,
) {
    let Cursor { pointers, claimed, stick, .. } = &mut *cursor;
    let playing = *screen.get() == Screen::Playing && session.is_some_and(|session| session.over_for.is_none());
    let pad = pads.iter().next().filter(|_| settings.on_screen_pad).map(|(node, place)| area_of(node, place));
    claimed.retain(|&id| playing && pointers.iter().any(|pointer| pointer.id == id && pointer.down && !pointer.began));
    *thumb = thumb.filter(|id| claimed.contains(id));
    for pointer in pointers.iter().filter(|pointer| pointer.began && playing) {
        if let Some((HudButton(control), ..)) =
            buttons.iter().find(|(_, node, place)| area_of(node, place).contains(pointer.at))
        {
            match button_of(*control) {
                Some(button) => latch.tap(button),
                None => next.set(Screen::Paused),
            }
        } else if pad.is_some_and(|pad| pad.center().distance(pointer.at) < pad.half_size().x * 1.1) {
            *thumb = Some(pointer.id);
        } else {
            continue;
        }
        claimed.push(pointer.id);
    }
    let pushing = pointers.iter().find(|pointer| Some(pointer.id) == *thumb).zip(pad);
    let push = pushing.map_or(Vec2::ZERO, |(pointer, pad)| {
        ((pointer.at - pad.center()) / (pad.half_size().x * FULL_PUSH)).clamp_length_max(1.0)
    });
    *stick = Vec2::new(push.x, -push.y);
    for mut knob in &mut knobs {
        knob.translation = Val2::px(push.x * PAD_SIDE * FULL_PUSH / 2.0, push.y * PAD_SIDE * FULL_PUSH / 2.0);
    }
}
