//! The window itself: the interface's scale, the cursor's picture, and full screen.

use bevy::prelude::*;
use bevy::window::{CursorIcon, CustomCursor, CustomCursorImage, PrimaryWindow, WindowMode};
use leafwing_input_manager::prelude::ActionState;

use super::theme::SCREEN;
use crate::game::{Phase, Screen};
use crate::input::MenuAction;
use crate::view::{Art, Lens, picture};

const CURSOR_ZOOM: u32 = 3;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (fit_interface, toggle_fullscreen, choose_cursor.run_if(state_changed::<Screen>)).in_set(Phase::Ui),
    );
}

fn fit_interface(window: Single<&Window, With<PrimaryWindow>>, lens: Res<Lens>, mut scale: ResMut<UiScale>) {
    let wanted = lens.frame.height().max(1) as f32 / (SCREEN.y * window.scale_factor());
    if scale.0 != wanted {
        scale.0 = wanted;
    }
}

fn toggle_fullscreen(actions: Single<&ActionState<MenuAction>>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    if actions.just_pressed(&MenuAction::Fullscreen) {
        let windowed = window.mode == WindowMode::Windowed;
        window.mode =
            if windowed { WindowMode::BorderlessFullscreen(MonitorSelection::Current) } else { WindowMode::Windowed };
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
            let (area, pixels) = (art.icon(icon).rect.as_urect(), &art.data(art.sheet("Icons")).pixels);
            let size = area.size() * CURSOR_ZOOM;
            let enlarged =
                (0..size.x * size.y).map(|index| area.min + UVec2::new(index % size.x, index / size.x) / CURSOR_ZOOM);
            let handle = images.add(picture(size, enlarged.flat_map(|at| pixels.get_pixel(at.x, at.y).0).collect()));
            let tip = tip.min(size.min_element() - 1) as u16;
            cursors.push(CustomCursor::Image(CustomCursorImage { handle, hotspot: (tip, tip), ..default() }).into());
        }
    }
    commands.entity(*window).insert(cursors[usize::from(*screen.get() == Screen::Playing)].clone());
}
