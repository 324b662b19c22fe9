//! The window itself: the interface's scale, its icon, the cursor's picture, and the screen mode.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use bevy::window::{
    CursorIcon, CursorOptions, CustomCursor, CustomCursorImage, Monitor, OnMonitor, PresentMode, PrimaryWindow,
    WindowCreated, WindowMode,
};
use bevy::winit::WINIT_WINDOWS;

use super::theme::SCREEN;
use crate::content::Look;
use crate::game::{Phase, Screen};
use crate::input::{Controls, InUse, MenuAction};
use crate::profile::{Device, ScreenMode, Settings};
use crate::view::{Art, Lens, picture};

const CURSOR_ZOOM: u32 = 3;
const ICON_ZOOM: u32 = 4;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            fit_interface,
            toggle_fullscreen,
            follow_settings,
            hide_unused_cursor,
            set_icon.run_if(on_message::<WindowCreated>),
            choose_cursor.run_if(state_changed::<Screen>),
        )
            .in_set(Phase::Ui),
    );
}

fn fit_interface(
    window: Single<&Window, With<PrimaryWindow>>,
    lens: Res<Lens>,
    mut scale: ResMut<UiScale>,
    mut atlases: ResMut<FontAtlasSet>,
    mut height: Local<u32>,
) {
    // All text is laid out anew, and Bevy would keep the atlases of every size that a dragged edge passed through.
    if std::mem::replace(&mut *height, lens.frame.height()) != lens.frame.height() {
        atlases.clear();
    }
    let wanted = lens.frame.height().max(1) as f32 / (SCREEN.y * window.scale_factor());
    if scale.0 != wanted {
        scale.0 = wanted;
    }
}

fn toggle_fullscreen(controls: Controls, mut settings: ResMut<Settings>) {
    if controls.of(0).1.just_pressed(&MenuAction::Fullscreen) {
        let windowed = settings.screen_mode == ScreenMode::Windowed;
        settings.screen_mode = if windowed { ScreenMode::Borderless } else { ScreenMode::Windowed };
    }
}

fn follow_settings(
    settings: Res<Settings>,
    monitors: Query<(Entity, &Monitor)>,
    window: Single<(&mut Window, Option<&OnMonitor>), With<PrimaryWindow>>,
) {
    let (mut window, on) = window.into_inner();
    // Bevy panics if it is asked for exclusive full screen on a monitor that it has not found yet.
    let monitor = on.and_then(|on| monitors.get(on.0).ok()).or(monitors.iter().next());
    let mode = match (settings.screen_mode, monitor.and_then(|(entity, monitor)| Some((entity, video_mode(monitor)?))))
    {
        (ScreenMode::Windowed, _) => WindowMode::Windowed,
        (ScreenMode::Fullscreen, Some((monitor, mode))) => {
            WindowMode::Fullscreen(MonitorSelection::Entity(monitor), mode)
        }
        _ => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
    };
    let present_mode = if settings.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
    if (window.mode, window.present_mode) != (mode, present_mode) {
        (window.mode, window.present_mode) = (mode, present_mode);
    }
}

/// Bevy cannot find the current mode of a monitor that reports no refresh rate.
fn video_mode(monitor: &Monitor) -> Option<VideoModeSelection> {
    let same_size = monitor.video_modes.iter().find(|mode| mode.physical_size == monitor.physical_size());
    monitor
        .refresh_rate_millihertz
        .map(|_| VideoModeSelection::Current)
        .or(same_size.copied().map(VideoModeSelection::Specific))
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

/// The size and pixels of an animation's first frame.
fn enlarged(art: &Art, look: Look, zoom: u32) -> (UVec2, Vec<u8>) {
    let sheet = art.data(look.sheet);
    let area = sheet.area(look.animation, 0);
    let size = area.size() * zoom;
    let sources = (0..size.x * size.y).map(|index| area.min + UVec2::new(index % size.x, index / size.x) / zoom);
    (size, sources.flat_map(|at| sheet.pixels().get_pixel(at.x, at.y).0).collect())
}

/// Bevy has no way to set one, and its windows can be reached only from the main thread.
fn set_icon(art: Res<Art>, _: NonSendMarker) {
    let (size, pixels) = enlarged(&art, art.look("Eunbi", "idle"), ICON_ZOOM);
    let icon = winit::window::Icon::from_rgba(pixels, size.x, size.y).ok();
    WINIT_WINDOWS.with_borrow(|open| open.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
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
