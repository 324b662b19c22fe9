//! The window itself: its icon, the interface's scale, the frame rate, and how it behaves on a desktop.

mod placement;
mod pointer;
mod screen_mode;

use std::time::Duration;

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use bevy::window::{PrimaryWindow, WindowCreated};
use bevy::winit::{UpdateMode, WINIT_WINDOWS, WinitSettings};

use super::menu::Room;
use crate::content::Look;
use crate::game::{Phase, Screen};
use crate::profile::Settings;
use crate::view::{Art, Lens};

const ICON_ZOOM: u32 = 4;
const BACKGROUND_FRAME_CAP: u32 = 20;
/// A page grows by steps of this share, so that a line of text that wraps does not resize it.
const GROWTH_STEP: f32 = 0.05;

pub fn plugin(app: &mut App) {
    app.add_plugins((pointer::plugin, screen_mode::plugin))
        .add_systems(Update, fit_interface.after(Phase::View).before(Phase::Ui))
        .add_systems(Update, set_icon.run_if(on_message::<WindowCreated>).in_set(Phase::Ui));
}

/// For a window that a person has opened, and not one that is timed or photographed. Its place is kept in `save_folder`.
pub fn on_desktop(app: &mut App, save_folder: Option<&std::path::Path>) {
    placement::restore(app, save_folder);
    app.init_resource::<WinitSettings>().add_systems(Last, cap_frame_rate.run_if(resource_changed::<Settings>));
}

fn cap_frame_rate(settings: Res<Settings>, mut winit: ResMut<WinitSettings>) {
    let capped = |frames| UpdateMode::Reactive {
        wait: Duration::from_secs(1) / frames,
        react_to_device_events: false,
        react_to_user_events: false,
        react_to_window_events: false,
    };
    winit.focused_mode = if settings.frame_cap == 0 { UpdateMode::Continuous } else { capped(settings.frame_cap) };
    winit.unfocused_mode = capped(BACKGROUND_FRAME_CAP);
}

/// The HUD takes the size that the settings ask for, and a panel as much of it as fits. Other pages fill the screen as it is.
fn fit_interface(
    window: Single<&Window, With<PrimaryWindow>>,
    (settings, screen, room): (Res<Settings>, Res<State<Screen>>, Room),
    (mut lens, mut scale, mut atlases): (ResMut<Lens>, ResMut<UiScale>, ResMut<FontAtlasSet>),
    mut height: Local<u32>,
    mut largest: Local<Option<f32>>,
) {
    let is_resized = std::mem::replace(&mut *height, lens.frame.height()) != lens.frame.height();
    if screen.is_changed() {
        *largest = None;
    } else if let Some(times) = room.to_grow(lens.frame.size().as_vec2()).filter(|_| !is_resized) {
        let fits = ((times * (1.0 + lens.interface_growth) / GROWTH_STEP).floor() * GROWTH_STEP).max(1.0);
        *largest = Some(largest.map_or(fits, |before| before.min(fits)));
    }
    let asked = settings.interface_scale as f32 / 100.0;
    let size = if *screen.get() == Screen::Playing { asked } else { largest.map_or(1.0, |most| asked.min(most)) };
    // All text is laid out anew, and Bevy would keep the atlases of every size that a dragged edge passed through.
    if std::mem::replace(&mut lens.interface_growth, size - 1.0) != size - 1.0 || is_resized {
        atlases.clear();
    }
    let wanted = lens.interface_zoom() / window.scale_factor();
    if scale.0 != wanted {
        scale.0 = wanted;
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
