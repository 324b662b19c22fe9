//! The window's size and place. They belong to one computer, so they are kept in `window.json` and not with the settings.

use std::path::Path;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryMonitor, PrimaryWindow, WindowMode, WindowMoved, WindowResized};
use bevy::winit::WINIT_WINDOWS;
use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::storage::Kept;

const FORMAT: u32 = 1;
const FIRST_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// Any smaller is a minimised window's, or a slip in the file.
const LEAST_SIZE: Vec2 = Vec2::new(320.0, 180.0);
/// The share of a screen's height that is left by a title bar and a task bar.
const FREE_HEIGHT: f32 = 0.85;
/// A drag, or a change of mode, reports many sizes on its way.
const SETTLING_SECONDS: f32 = 0.5;

/// Of the window while it is neither maximised nor full screen.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Placement {
    /// In logical pixels.
    size: Option<Vec2>,
    /// In physical pixels. Wayland tells none.
    corner: Option<IVec2>,
    maximized: bool,
}

#[derive(Resource)]
struct Remembered(Kept, Placement);

pub fn restore(app: &mut App, save_folder: Option<&Path>) {
    let open = |folder: &Path| Kept::open::<Placement>(folder.join("window.json"), FORMAT);
    let (file, mut placement, notice) = save_folder.map(open).unwrap_or_default();
    placement.size.take_if(|size| size.cmplt(LEAST_SIZE).any() || size.max_element() > 16_384.0);
    placement.corner.take_if(|corner| corner.min_element() < -100_000 || corner.max_element() > 100_000);
    let world = app.world_mut();
    notice.into_iter().for_each(|notice| world.resource_mut::<Game>().complain(notice));
    for mut window in world.query_filtered::<&mut Window, With<PrimaryWindow>>().iter_mut(world) {
        placement.size.inspect(|size| window.resolution.set(size.x, size.y));
        placement.corner.inspect(|&corner| window.position.set(corner));
    }
    app.insert_resource(Remembered(file, placement))
        .add_message::<WindowMoved>()
        .add_systems(PostUpdate, (fit_monitor, remember).chain());
}

fn area_of(monitor: &Monitor) -> IRect {
    IRect::from_corners(monitor.physical_position, monitor.physical_position + monitor.physical_size().as_ivec2())
}

/// Once the monitors are known, a window that is too large or out of reach is put in the middle of one.
fn fit_monitor(
    remembered: Res<Remembered>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut is_done: Local<bool>,
) {
    let Some((primary, _)) = monitors.iter().max_by_key(|(_, is_primary)| *is_primary).filter(|_| !*is_done) else {
        return;
    };
    *is_done = true;
    let Placement { size, corner, maximized } = remembered.1;
    if window.mode != WindowMode::Windowed {
        return;
    }
    let wanted = size.unwrap_or(FIRST_SIZE);
    let title_bar = corner.map(|corner| corner + IVec2::new(wanted.x as i32 / 2, 16));
    let home = title_bar.and_then(|at| monitors.iter().find(|(monitor, _)| area_of(monitor).contains(at)));
    let monitor = home.map_or(primary, |(monitor, _)| monitor);
    let scale = monitor.scale_factor as f32;
    // One that she sized herself may be as large as the screen.
    let room =
        monitor.physical_size().as_vec2() / scale * Vec2::new(1.0, if size.is_some() { 1.0 } else { FREE_HEIGHT });
    let fitted = (wanted * (room / wanted).min_element().min(1.0)).round().max(LEAST_SIZE);
    if fitted != wanted || corner.is_some() && home.is_none() {
        window.resolution.set(fitted.x, fitted.y);
        window.position.set(area_of(monitor).center() - (fitted * scale / 2.0).as_ivec2());
    }
    if maximized {
        window.set_maximized(true);
    }
}

fn remember(
    time: Res<Time<Real>>,
    (mut resized, mut moved): (MessageReader<WindowResized>, MessageReader<WindowMoved>),
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    (mut remembered, mut game): (ResMut<Remembered>, ResMut<Game>),
    mut changed_at: Local<Option<f32>>,
    _: NonSendMarker,
) {
    let ((id, window), now) = (*window, time.elapsed_secs());
    if resized.read().count() + moved.read().count() > 0 {
        *changed_at = Some(now);
    }
    let has_settled = changed_at.take_if(|then| now - *then > SETTLING_SECONDS).is_some();
    if !has_settled || window.mode != WindowMode::Windowed || window.size().cmplt(LEAST_SIZE).any() {
        return;
    }
    let Remembered(file, before) = &mut *remembered;
    // Bevy knows neither: on X11 it is not told of a move that comes with a change of size.
    let (maximized, corner) = WINIT_WINDOWS.with_borrow(|open| match (open.get_window(id), window.position) {
        (Some(real), _) => (real.is_maximized(), real.outer_position().ok().map(|at| IVec2::new(at.x, at.y))),
        (None, WindowPosition::At(corner)) => (false, Some(corner)),
        (None, _) => (false, None),
    });
    let placement = match maximized {
        true => Placement { maximized, ..*before },
        false => Placement { size: Some(window.size()), corner, maximized },
    };
    if std::mem::replace(before, placement) != placement {
        let file = file.clone();
        game.bypass_change_detection().rewrite_file("window", move || file.save(&placement));
    }
}
