//! The on-screen pad, and pressing the HUD's buttons. Every finger works them at once; the mouse, only if a setting says so.

use bevy::prelude::*;

use super::live::live;
use super::{HudPane, Parts};
use crate::game::{Latch, Screen, Session};
use crate::input::{Cursor, PointerId, button_of};
use crate::profile::{Control, Settings};
use crate::ui::theme;
use crate::ui::widgets::{Parent, area_of, picture, row};

const PAD_SIDE: f32 = 190.0;
/// Of that side, while it is only a ring.
const AT_REST: f32 = 0.55;
/// The pad is at full speed this far out from its middle.
const FULL_PUSH: f32 = 0.6;

/// A HUD node that works a [`Control`] when it is clicked or touched.
#[derive(Component)]
pub struct HudButton(pub Control);

#[derive(Component)]
pub struct OnScreenPad;

#[derive(Component)]
pub struct PadKnob;

/// The pad as it is while in use, if true, or else at rest.
#[derive(Component)]
pub struct PadLook(bool);

/// In a fight that the player fights, a click fires wherever it points.
fn takes_the_mouse(settings: &Settings, session: &Session) -> bool {
    settings.mouse_on_hud || session.is_watched()
}

pub fn build(hud: &mut Parent, parts: &Parts) {
    let disc = |side: f32| Node {
        position_type: PositionType::Absolute,
        width: px(side),
        height: px(side),
        border: UiRect::all(px(3)),
        border_radius: BorderRadius::MAX,
        justify_content: JustifyContent::Center,
        ..row(0.0)
    };
    let look =
        |alpha| (BackgroundColor(theme::INK.with_alpha(alpha)), BorderColor::all(theme::FAINT.with_alpha(alpha * 0.6)));
    let place = Node { left: px(20), bottom: px(14), ..disc(PAD_SIDE) };
    // With two, that corner is the first player's.
    let has_room = parts.is_for_touch || parts.sim.players().seats() == 1;
    hud.spawn((
        place,
        OnScreenPad,
        live(move |now| now.settings.on_screen_pad && (has_room || now.settings.mouse_on_hud)),
    ))
    .with_children(|pad| {
        let faint = BorderColor::all(theme::FAINT.with_alpha(if parts.is_for_touch { 0.3 } else { 0.07 }));
        pad.spawn((disc(PAD_SIDE * AT_REST), faint, HudPane::default(), PadLook(false)));
        pad.spawn((disc(PAD_SIDE), look(0.4), HudPane::default(), PadLook(true), Visibility::Hidden)).with_children(
            |pad| {
                for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
                    let (node, image) = picture(parts.art.icon("arrow"), 2.0);
                    let place = UiTransform {
                        translation: Val2::px(way.x * 68.0, way.y * 68.0),
                        rotation: Rot2::radians(way.to_angle()),
                        ..default()
                    };
                    let node = Node { position_type: PositionType::Absolute, ..node };
                    pad.spawn((node, image.with_color(Color::WHITE.with_alpha(0.2)), place));
                }
                pad.spawn((disc(76.0), look(0.7), PadKnob));
            },
        );
    });
    let corner = Node {
        position_type: PositionType::Absolute,
        right: px(20),
        top: px(216),
        padding: UiRect::all(px(12)),
        border_radius: BorderRadius::all(px(8)),
        ..default()
    };
    let shows = live(|now| now.prompts.in_use.touch || takes_the_mouse(now.settings, now.session));
    let pause = (corner, BackgroundColor(theme::INK.with_alpha(0.6)), HudButton(Control::Pause), HudPane::default());
    hud.spawn((pause, shows, children![picture(parts.art.icon("pause"), 2.0)]));
}

pub fn press(
    (screen, settings, session): (Res<State<Screen>>, Res<Settings>, Option<Res<Session>>),
    buttons: Query<(&HudButton, &ComputedNode, &UiGlobalTransform, &InheritedVisibility)>,
    mut looks: Query<(&PadLook, &mut Visibility)>,
    pads: Query<(&ComputedNode, &UiGlobalTransform), With<OnScreenPad>>,
    mut knobs: Query<&mut UiTransform, With<PadKnob>>,
    mut cursor: ResMut<Cursor>,
    mut latch: ResMut<Latch>,
    mut next: ResMut<NextState<Screen>>,
    mut thumb: Local<Option<PointerId>>,
) {
    let Cursor { pointers, claimed, stick, .. } = &mut *cursor;
    let playing =
        *screen.get() == Screen::Playing && session.as_ref().is_some_and(|session| session.over_for.is_none());
    let takes_the_mouse = session.is_some_and(|session| takes_the_mouse(&settings, &session));
    let working = || pointers.iter().filter(|pointer| playing && (pointer.id != PointerId::Mouse || takes_the_mouse));
    let pad = pads.iter().next().filter(|_| settings.on_screen_pad).map(|(node, place)| area_of(node, place));
    claimed.retain(|&id| playing && pointers.iter().any(|pointer| pointer.id == id && pointer.down && !pointer.began));
    *thumb = thumb.filter(|id| claimed.contains(id));
    let is_on_pad = |at: Vec2| pad.is_some_and(|pad| pad.center().distance(at) < pad.half_size().x * 1.1);
    for pointer in working().filter(|pointer| pointer.began) {
        if let Some((HudButton(control), ..)) =
            buttons.iter().find(|(_, node, place, shows)| shows.get() && area_of(node, place).contains(pointer.at))
        {
            match button_of(*control) {
                Some(button) => latch.tap(button),
                None => next.set(Screen::Paused),
            }
        } else if is_on_pad(pointer.at) {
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
    let is_in_use = thumb.is_some() || working().any(|pointer| is_on_pad(pointer.at));
    for (PadLook(in_use), mut visibility) in &mut looks {
        visibility.set_if_neq(if *in_use == is_in_use { Visibility::Inherited } else { Visibility::Hidden });
    }
    for mut knob in &mut knobs {
        knob.translation = Val2::px(push.x * PAD_SIDE * FULL_PUSH / 2.0, push.y * PAD_SIDE * FULL_PUSH / 2.0);
    }
}
