//! A logout or a shutdown ends the game as closing its window does.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;

#[cfg(unix)]
const SIGNALS: &[i32] = &[signal_hook::consts::SIGTERM, signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const SIGNALS: &[i32] = &[signal_hook::consts::SIGTERM];

/// Bevy itself does so for Ctrl+C. A second signal is not taken for impatience, since a logout sends two at once.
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
