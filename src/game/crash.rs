//! A panic leaves a report, which is also a recording of the stage so far.

use std::backtrace::Backtrace;
use std::panic::PanicHookInfo;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Once, PoisonError};

use bevy::prelude::*;
use serde_json::json;

use super::recordings::SharedRecording;
use super::{Game, Phase, Screen, Session};
use crate::storage::{now, write_whole};
use crate::text::{Lang, Phrase, log};

/// Holds the name of a report that the player has not yet been told of in the window.
const UNSEEN: &str = "unseen.txt";

/// What the hook knows of the game.
#[derive(Default)]
struct Circumstances {
    lang: Lang,
    screen: Option<Screen>,
    recording_so_far: Option<SharedRecording>,
}

/// The reports go in `crashes`, in the save folder. The app must have its [`Game`].
pub fn report_crashes(app: &mut App, save_folder: &Path) {
    report_crashes_to(app, save_folder, |_| {});
}

/// `alert` is given what is logged.
pub(crate) fn report_crashes_to(app: &mut App, save_folder: &Path, alert: fn(&str)) {
    let folder = save_folder.join("crashes");
    let mut game = app.world_mut().resource_mut::<Game>();
    if let Ok(name) = std::fs::read_to_string(folder.join(UNSEEN)) {
        game.notices.push(Phrase::new("crashed-last-time").with("file", folder.join(name).display()));
        let _ = std::fs::remove_file(folder.join(UNSEEN));
    }
    let known = Arc::new(Mutex::new(Circumstances { lang: game.lang, ..default() }));
    let noted = known.clone();
    let note = move |game: Res<Game>, screen: Res<State<Screen>>, session: Option<Res<Session>>| {
        let mut noted = noted.lock().unwrap_or_else(PoisonError::into_inner);
        // A stage that has ended keeps its place until it is left.
        let recording_so_far =
            session.and_then(|session| session.recording_so_far.clone().or(noted.recording_so_far.take()));
        *noted = Circumstances { lang: game.lang, screen: Some(*screen.get()), recording_so_far };
    };
    app.add_systems(Update, note.in_set(Phase::Play).after(super::reload::reload).before(super::session::play_ticks));

    // One panic sets off others as the threads go down, and only the first tells anything.
    let usual = std::panic::take_hook();
    let first = Once::new();
    std::panic::set_hook(Box::new(move |panic| {
        usual(panic);
        first.call_once(|| {
            let known = known.lock().unwrap_or_else(PoisonError::into_inner);
            let told =
                write_report(&folder, panic, &known).map(|file| Phrase::new("crashed").with("file", file.display()));
            let words = known.lang.say(&told.unwrap_or_else(|notice| notice));
            log(&words);
            alert(&words);
        });
    }));
}

fn write_report(folder: &Path, panic: &PanicHookInfo, known: &Circumstances) -> Result<PathBuf, Phrase> {
    // The thread that panicked may be the one that holds it.
    let in_progress = known.recording_so_far.as_ref().and_then(|recording_so_far| recording_so_far.0.try_lock().ok());
    let playing = in_progress.as_ref().and_then(|in_progress| in_progress.playing);
    let playing = playing.map(|commands| commands.map(|it| (it.walk, it.aim, it.buttons, it.choice)));
    let mut report = json!({
        "crash": {
            "message": panic.payload_as_str(),
            "location": panic.location().map(ToString::to_string),
            "version": env!("CARGO_PKG_VERSION"),
            "platform": format!("{} {}", std::env::consts::OS, std::env::consts::ARCH),
            "screen": known.screen.map(|screen| format!("{screen:?}")),
            "command": playing.map(|[first, _]| first),
            "partner_command": playing.map(|[_, second]| second),
            "backtrace": Backtrace::force_capture().to_string(),
        },
    });
    let recording = in_progress.and_then(|in_progress| serde_json::to_value(&in_progress.recording).ok());
    for (key, value) in recording.iter().filter_map(|recording| recording.as_object()).flatten() {
        report[key] = value.clone();
    }
    let name = format!("crash-{}.json", now());
    write_whole(&folder.join(&name), report.to_string().as_bytes())?;
    write_whole(&folder.join(UNSEEN), name.as_bytes()).map(|()| folder.join(name))
}
