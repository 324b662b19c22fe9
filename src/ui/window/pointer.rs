//! The mouse's pointer: its picture, when it shows, and keeping it in the window.

use bevy::prelude::*;
use bevy::window::{CursorGrabMode, CursorIcon, CursorOptions, CustomCursor, CustomCursorImage, PrimaryWindow};

use super::enlarged;
use crate::game::{Phase, Screen, Session};
use crate::input::InUse;
use crate::profile::{Device, Settings};
use crate::view::{Art, picture};

const CURSOR_ZOOM: u32 = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (hide_unused_cursor, confine, choose_cursor.run_if(state_changed::<Screen>)).in_set(Phase::Ui),
    );
}

fn hide_unused_cursor(
    in_use: Res<InUse>,
    mut moves: MessageReader<CursorMoved>,
    mut cursor: Single<&mut CursorOptions, With<PrimaryWindow>>,
) {
    if in_use.is_changed() {
        cursor.visible = in_use.device == Device::KeyboardMouse && !in_use.touch;
    } else if moves.read().count() > 0 && !cursor.visible {
        cursor.visible = true;
    }
}

/// Outside the window, the next shot would be a click on something else.
fn confine(
    (screen, settings, in_use): (Res<State<Screen>>, Res<Settings>, Res<InUse>),
    session: Option<Res<Session>>,
    window: Single<(&Window, &mut CursorOptions), With<PrimaryWindow>>,
    mut was_wanted: Local<bool>,
) {
    let (window, mut cursor) = window.into_inner();
    let is_fighting = *screen.get() == Screen::Playing && session.is_some_and(|session| session.is_played_by_hand());
    let has_mouse = in_use.device == Device::KeyboardMouse && !in_use.touch;
    // macOS cannot confine it, and Bevy would then pin it to one place.
    let is_wanted =
        settings.confine_pointer && is_fighting && has_mouse && window.focused && !cfg!(target_os = "macos");
    // Asked only once, since a desktop may refuse.
    if std::mem::replace(&mut *was_wanted, is_wanted) != is_wanted {
        cursor.grab_mode = if is_wanted { CursorGrabMode::Confined } else { CursorGrabMode::None };
    }
}

/// The system draws the cursor, so aiming never lags behind the hand.
fn choose_cursor(
    mut commands: Commands,
    screen: Res<State<Screen>>,
    art: Res<Art>,
    window: Single<Entity, With<PrimaryWindow>>,
    mut images: ResMut<Assets<Image>>,
    mut cursors: Local<Vec<CursorIcon>>,
) {
    if cursors.is_empty() {
        for (icon, tip) in [("pointer", 0), ("crosshair", 7 * CURSOR_ZOOM + 1)] {
            let (size, pixels) = enlarged(&art, art.look("Icons", icon), CURSOR_ZOOM);
            let handle = images.add(picture(size, pixels));
            let tip = tip.min(size.min_element() - 1) as u16;
            cursors.push(CustomCursor::Image(CustomCursorImage { handle, hotspot: (tip, tip), ..default() }).into());
        }
    }
    commands.entity(*window).insert(match screen.get() {
        Screen::Editor => CursorIcon::default(),
        screen => cursors[usize::from(*screen == Screen::Playing)].clone(),
    });
}
