//! The real binary in a real window, on an Xvfb display of its own, with keys and clicks from xdotool.
#![cfg(target_os = "linux")]

use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::sleep;
use std::time::Duration;

use image::RgbImage;
use starfeather::content::Library;
use starfeather::profile::{Control, Device, LONGEST_NAME};
use starfeather::replay::Recording;
use starfeather::sim::Event;
use starfeather::storage::{Saves, open_settings};

const GAME: &str = env!("CARGO_BIN_EXE_starfeather");
const RECORDING: &str = "played.json";

/// From the pause menu: to Settings, round to its last tab, down to "up",  and listen.
const KEYS_TO_REBIND_UP: [&str; 6] = ["Down", "Down", "Return", "Left", "Down", "Return"];

/// Ends the process even if the test fails.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Desktop {
    display: String,
    _server: Running,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    fn start() -> Self {
        // Two software renderers at once would starve each other.
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let arguments = ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1600x900x24"];
        let server = Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Running(server.expect("Xvfb is missing: scripts/test installs it"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { display: format!(":{}", number.trim()), _server: server, _turn }
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command
    }

    fn xdotool(&self, words: &str) -> bool {
        self.command("xdotool").args(words.split(' ')).output().unwrap().status.success()
    }

    fn picture(&self) -> RgbImage {
        let png = self.command("import").args(["-window", "root", "png:-"]).output().unwrap().stdout;
        image::load_from_memory(&png).unwrap().into_rgb8()
    }

    /// Starts the game with a folder for its saves and its recording, and gives its window the focus.
    fn play(&self, folder: &Path, arguments: &[&str]) -> Running {
        let mut game = self.command(GAME);
        game.args(["--seed", "1", "--lang", "en", "--save-dir"]).arg(folder);
        game.arg("--record").arg(folder.join(RECORDING)).args(arguments);
        let game = Running(game.spawn().unwrap());
        eventually("the window opened", || self.xdotool("search --name Starfeather windowfocus --sync"));
        game
    }

    /// Only a stage has the red of the health bar in its top left corner.
    fn shows_stage(&self) -> bool {
        self.picture().get_pixel(60, 20).0[0] > 180
    }

    fn end_recording(&self, folder: &Path) -> Recording {
        let file = folder.join(RECORDING);
        eventually("pausing and retrying ended the recording", || {
            file.exists() || !self.xdotool("key Escape sleep 1 key r sleep 1")
        });
        Recording::open(&file).unwrap()
    }
}

fn colours(picture: &RgbImage) -> usize {
    picture.pixels().collect::<HashSet<_>>().len()
}

/// Generous, since a software renderer on a busy machine can take long over its first frame.
fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    for _ in 0..400 {
        if holds() {
            return;
        }
        sleep(Duration::from_millis(300));
    }
    panic!("never happened: {what}");
}

fn verify(file: &Path) -> bool {
    Command::new(GAME).args(["replay", "--verify"]).arg(file).output().unwrap().status.success()
}

#[test]
fn from_the_title_a_key_moves_the_player_a_click_fires_and_the_recording_verifies() {
    let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
    let mut game = desktop.play(folder.path(), &[]);
    eventually("the title was drawn", || colours(&desktop.picture()) > 100);
    eventually("Enter alone led through the naming and the story to a fight", || {
        desktop.shows_stage() || !desktop.xdotool("key Return sleep 1")
    });
    assert!(desktop.xdotool("mousemove 640 150 keydown d sleep 1 keyup d sleep 0.3 mousedown 1 sleep 1 mouseup 1"));
    assert!(colours(&desktop.picture()) > 1000, "the stage is blank");
    let recording = desktop.end_recording(folder.path());
    assert!(game.0.try_wait().unwrap().is_none(), "the game stopped");

    let mut sim = recording.restage(&Library::open(None)).unwrap();
    let (mut walked_right, mut shots_upward) = (0.0, 0);
    for command in recording.each_command() {
        sim.step(command);
        if command.walk == [127, 0] {
            walked_right += sim.player().body.at.x - sim.player().body.was.x;
        }
        shots_upward += usize::from(sim.events().contains(&Event::Fired) && sim.player().aim.y > 0.0);
    }
    assert!(walked_right > 1.0, "D moved her {walked_right} tiles");
    assert!(shots_upward > 0, "the click fired nothing towards the cursor");
    assert!(verify(&folder.path().join(RECORDING)));
}

#[test]
fn after_up_is_rebound_and_the_game_restarted_the_new_key_moves_the_player_and_w_does_not() {
    let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
    let start = || {
        let game = desktop.play(folder.path(), &["--stage", "1"]);
        eventually("the window was drawn", || colours(&desktop.picture()) > 100);
        // With no window manager it opens unfocused, and so paused.
        eventually("the stage was shown", || desktop.shows_stage() || !desktop.xdotool("key Escape sleep 1.5"));
        game
    };
    // Over a menu, the mouse would take the focus.
    assert!(desktop.xdotool("mousemove 640 5"));
    let first = start();
    assert!(desktop.xdotool("key Escape"));
    eventually("Escape paused", || !desktop.shows_stage());
    for key in KEYS_TO_REBIND_UP.into_iter().chain(["t"]) {
        assert!(desktop.xdotool(&format!("sleep 1.5 key {key}")));
    }
    eventually("the new key was saved", || {
        open_settings(folder.path()).1.bindings.input(Control::Up, Device::KeyboardMouse) == Some("KeyT")
    });
    drop(first);

    let _second = start();
    // In the recording, W's turn lies between the steps right and the steps left.
    for (key, seconds) in [("d", 0.3), ("w", 1.0), ("a", 0.3), ("t", 1.0)] {
        assert!(desktop.xdotool(&format!("keydown {key} sleep {seconds} keyup {key} sleep 0.4")));
    }
    let recording = desktop.end_recording(folder.path());
    let mut sim = recording.restage(&Library::open(None)).unwrap();
    let (mut went_right, mut went_left, mut walked_up) = (false, false, 0.0);
    for command in recording.each_command() {
        sim.step(command);
        went_right |= command.walk[0] > 0;
        went_left |= command.walk[0] < 0;
        if command.walk[1] > 0 {
            assert!(went_left, "W still walks up");
            walked_up += sim.player().body.at.y - sim.player().body.was.y;
        }
    }
    assert!(went_right, "the game was not yet taking keys when W was held");
    assert!(walked_up > 0.5, "T moved her {walked_up} tiles");
}

#[test]
fn a_name_is_pasted_as_one_line_and_cut_to_the_field_s_length() {
    let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
    let copied = folder.path().join("copied.txt");
    std::fs::write(&copied, format!("\n별\t{}\r\nsecond line", "a".repeat(500))).unwrap();
    let mut xclip = desktop.command("xclip");
    let _clipboard = Running(xclip.args(["-quiet", "-selection", "clipboard"]).arg(copied).spawn().unwrap());
    let _game = desktop.play(folder.path(), &[]);
    eventually("the title was drawn", || colours(&desktop.picture()) > 100);
    assert!(desktop.xdotool("sleep 2 key Return sleep 3 keydown ctrl sleep 1 key v sleep 1 keyup ctrl sleep 1"));
    let saved = || Saves::new(Some(folder.path())).list().0.pop().and_then(|save| save.character);
    eventually("she was saved", || saved().is_some() || !desktop.xdotool("key Return sleep 1"));
    assert_eq!(saved().unwrap().name, format!("별{}", "a".repeat(LONGEST_NAME - 1)));
}

#[test]
fn a_screenshot_has_the_size_asked_for_and_is_not_blank() {
    let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
    let file = folder.path().join("pause.png");
    let mut screenshot = desktop.command(GAME);
    assert!(
        screenshot
            .args(["screenshot", "--lang", "ko", "--size", "640x480", "pause"])
            .arg(&file)
            .status()
            .unwrap()
            .success()
    );
    let picture = image::open(file).unwrap().into_rgb8();
    assert_eq!(picture.dimensions(), (640, 480));
    assert!(colours(&picture) > 500);
    assert_eq!(picture.get_pixel(320, 20).0, [0, 0, 0], "a 4:3 window has bars");
}

#[test]
fn with_no_compute_shaders_a_fight_is_still_drawn() {
    let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
    let (file, mut game) = (folder.path().join("boss.png"), desktop.command(GAME));
    // This holds the adapter to WebGL 2's limits.
    game.env("WGPU_SETTINGS_PRIO", "webgl2").args(["screenshot", "--size", "640x360", "boss1"]).arg(&file);
    assert!(game.status().unwrap().success());
    assert!(colours(&image::open(file).unwrap().into_rgb8()) > 500);
}

#[test]
fn with_no_graphics_adapter_the_game_says_so() {
    let (desktop, saves) = (Desktop::start(), tempfile::tempdir().unwrap());
    let mut game = desktop.command(GAME);
    game.env("WGPU_BACKEND", "metal").args(["--lang", "en", "--save-dir"]).arg(saves.path());
    let output = game.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("no graphics adapter"));
}

#[test]
fn with_no_display_the_game_says_so() {
    let saves = tempfile::tempdir().unwrap();
    let output = Command::new(GAME)
        .args(["--lang", "en", "--stage", "1", "--save-dir"])
        .arg(saves.path())
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("needs a display"));
}

#[test]
fn a_logout_or_a_shutdown_saves_as_closing_the_window_does() {
    let desktop = Desktop::start();
    for signal in ["-TERM", "-HUP"] {
        let folder = tempfile::tempdir().unwrap();
        let mut game = desktop.play(folder.path(), &["--stage", "1", "--bot", "idle"]);
        eventually("the window was drawn", || colours(&desktop.picture()) > 100);
        assert!(Command::new("sh").args(["-c", &format!("kill {signal} {}", game.0.id())]).status().unwrap().success());
        assert!(game.0.wait().unwrap().success(), "{signal}");
        assert!(verify(&folder.path().join(RECORDING)), "{signal}");
    }
}
