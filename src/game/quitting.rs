//! However the game is ended, it saves as it does when its window is closed.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use bevy::render::error_handler::{RenderErrorHandler, RenderErrorPolicy};
use bevy::window::{ExitSystems, WindowFocused};

use super::{Game, Hero, Session, cloud, recordings};

#[cfg(unix)]
const SIGNALS: &[i32] = &[signal_hook::consts::SIGTERM, signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const SIGNALS: &[i32] = &[signal_hook::consts::SIGTERM];

/// The graphics device has been lost, or has run out of memory.
#[derive(Resource)]
struct DrawingFailed;

/// How the app then ends.
pub(crate) const DRAWING_FAILED: AppExit = AppExit::from_code(2);

pub fn plugin(app: &mut App) {
    // Bevy's own handler quits after the frame's last system, so that nothing would be saved.
    app.insert_resource(RenderErrorHandler(|_, world, _| {
        world.insert_resource(DrawingFailed);
        RenderErrorPolicy::StopRendering
    }));
    let exit = |mut exit: MessageWriter<AppExit>| _ = exit.write(DRAWING_FAILED);
    app.add_message::<WindowFocused>()
        .add_message::<CursorLeft>()
        .init_resource::<ButtonInput<KeyCode>>()
        .add_systems(First, exit.run_if(resource_exists::<DrawingFailed>))
        .add_systems(Last, (save_ahead, save_on_exit, cloud::sync_on_exit).chain().after(ExitSystems));
}

fn save_on_exit(
    mut exits: MessageReader<AppExit>,
    mut game: ResMut<Game>,
    session: Option<ResMut<Session>>,
    mut hero: Option<ResMut<Hero>>,
) {
    if exits.read().next().is_some() {
        if let Some(mut session) = session {
            recordings::keep(&mut game, &mut session);
            hero.iter_mut().for_each(|hero| hero.write_up_try(&session));
        }
        hero.into_iter().for_each(|mut hero| hero.save(&mut game));
        game.finish_writing();
    }
}

/// macOS's Quit and Windows' shutdown end the game with no last frame. Each begins with the Command key, or with
/// leaving the window, so those save.
fn save_ahead(
    keys: Res<ButtonInput<KeyCode>>,
    (mut focus, mut left): (MessageReader<WindowFocused>, MessageReader<CursorLeft>),
    (mut game, session, hero): (ResMut<Game>, Option<Res<Session>>, Option<ResMut<Hero>>),
) {
    let has_left = focus.read().filter(|change| !change.focused).count() + left.read().count() > 0;
    if let Some(mut hero) =
        hero.filter(|_| has_left || keys.any_just_pressed([KeyCode::SuperLeft, KeyCode::SuperRight]))
    {
        hero.bypass_change_detection().save_as_if_leaving(session.as_deref(), game.bypass_change_detection());
    }
}

/// A logout or a shutdown. Bevy itself does so for Ctrl+C. A second signal is not taken for impatience, since a logout sends two at once.
pub(crate) fn exit_on_signals(app: &mut App) {
    let is_signalled = Arc::new(AtomicBool::new(false));
    for &signal in SIGNALS {
        // It fails only for a signal that cannot be caught.
        let _ = signal_hook::flag::register(signal, is_signalled.clone());
    }
    app.add_systems(First, move |mut exit: MessageWriter<AppExit>| {
        if is_signalled.swap(false, Ordering::Relaxed) {
            exit.write(AppExit::Success);
        }
    });
}
