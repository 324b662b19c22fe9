//! Full screen, and the monitors that come and go.

use bevy::ecs::relationship::RelationshipTarget;
use bevy::prelude::*;
use bevy::window::{HasWindows, Monitor, OnMonitor, PresentMode, PrimaryWindow, RawHandleWrapper, WindowMode};
use winit::raw_window_handle::RawWindowHandle;

use crate::game::Phase;
use crate::input::{Controls, MenuAction};
use crate::profile::{ScreenMode, Settings};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (toggle_fullscreen, follow_settings).chain().in_set(Phase::Ui))
        .add_observer(outlive_monitor);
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
    window: Single<(&mut Window, Option<&OnMonitor>, Option<&RawHandleWrapper>), With<PrimaryWindow>>,
) {
    let (mut window, on, handle) = window.into_inner();
    // Wayland has no exclusive full screen, and ignores a request for it.
    let is_wayland = handle.is_some_and(|handle| matches!(handle.get_window_handle(), RawWindowHandle::Wayland(_)));
    // Bevy panics if it is asked for exclusive full screen on a monitor that it has not found yet.
    let monitor = on.and_then(|on| monitors.get(on.0).ok()).or(monitors.iter().next());
    let mode = match (settings.screen_mode, monitor.and_then(|(entity, monitor)| Some((entity, video_mode(monitor)?))))
    {
        (ScreenMode::Windowed, _) => WindowMode::Windowed,
        (ScreenMode::Fullscreen, Some((monitor, mode))) if !is_wayland => {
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

/// Bevy despawns a monitor's windows along with it, which would quit the game when one is unplugged or goes to sleep.
fn outlive_monitor(gone: On<Despawn, Monitor>, mut monitors: Query<&mut HasWindows>, mut commands: Commands) {
    let Ok(mut windows) = monitors.get_mut(gone.entity) else { return };
    for window in std::mem::take(windows.collection_mut_risky()) {
        commands.entity(window).try_remove::<OnMonitor>();
    }
}
