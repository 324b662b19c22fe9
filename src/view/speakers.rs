//! The sound device. A thread keeps the system's default one open, and opens it anew when it changes or stops.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{DeviceId, StreamError, default_host};
use rodio::source::Zero;
use rodio::{DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::Sounds;

const LOOK_EVERY: Duration = Duration::from_secs(1);

/// An open device, or `None` when there is no longer one.
type Change = Option<(rodio::mixer::Mixer, SampleRate)>;

pub fn connect_speakers(app: &mut App) {
    let (tell, changes) = channel();
    // With no thread, the game is silent.
    let _ = std::thread::Builder::new().name("speakers".to_owned()).spawn(move || keep_open(&tell));
    let changes = Mutex::new(changes);
    app.add_systems(First, move |mut sounds: ResMut<Sounds>| {
        for change in changes.lock().iter().flat_map(|changes| changes.try_iter()) {
            match change {
                Some((device, rate)) => device.add(sounds.connect(rate)),
                None => sounds.disconnect(),
            }
        }
    });
}

fn default_device() -> Option<DeviceId> {
    default_host().default_output_device()?.id().ok()
}

/// Returns once the game has gone.
fn keep_open(tell: &Sender<Change>) -> Option<()> {
    let mut is_first = true;
    loop {
        // ALSA would print a page on each try that fails.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();
        let opened = DeviceSinkBuilder::from_default_device()
            .and_then(|device| device.with_error_callback(back_off_on_errors()).open_sink_or_fallback());
        if std::mem::take(&mut is_first) && opened.is_err() {
            warn!("No sound device was found.");
        }
        if let Ok(device) = opened {
            tell.send(Some((device.mixer().clone(), device.config().sample_rate()))).ok()?;
            wait_for_change(&device);
            // Closing waits for a write that may never end.
            let _ = std::thread::Builder::new().spawn(move || drop(device));
        } else {
            std::thread::sleep(2 * LOOK_EVERY);
        }
        tell.send(None).ok()?;
    }
}

/// With ALSA, cpal retries a failed write for ever, as fast as it can. This makes it wait twice as long each time,
/// until it has gone a while with no error.
fn back_off_on_errors() -> impl FnMut(StreamError) + Clone + Send {
    let (mut milliseconds, mut woke) = (1_u64, Instant::now());
    move |error| {
        if error != StreamError::BufferUnderrun && cfg!(target_os = "linux") {
            milliseconds = if woke.elapsed() > 5 * LOOK_EVERY { 2 } else { milliseconds.saturating_mul(2) };
            std::thread::sleep(Duration::from_millis(milliseconds));
            woke = Instant::now();
        }
    }
}

/// Not every system reports a device that is lost, but none goes on asking for its sound.
fn wait_for_change(device: &MixerDeviceSink) {
    let (default, has_asked) = (default_device(), Arc::new(AtomicBool::new(true)));
    let (silence, asks) =
        (Zero::new(device.config().channel_count(), device.config().sample_rate()), has_asked.clone());
    device.mixer().add(silence.periodic_access(LOOK_EVERY / 20, move |_| asks.store(true, Ordering::Relaxed)));
    // Some devices take seconds to wake.
    std::thread::sleep(3 * LOOK_EVERY);
    while has_asked.swap(false, Ordering::Relaxed) && default_device() == default {
        std::thread::sleep(LOOK_EVERY);
    }
}
