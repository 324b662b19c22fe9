//! `cargo xtask`: baking the assets, and packaging the game.

mod bake;
mod canvas;
mod licences;
mod package;
mod recipe;
mod sprite;
mod synth;
mod windows;

use std::path::Path;
use std::process::ExitCode;

const USAGE: &str = "usage: cargo xtask bake [--check] [NAME...]
  NAME     bake only these sprites or sounds
  --check  write nothing; fail if a committed sprite is out of date or a sound is missing
usage: cargo xtask package [--target windows] [--font FILE] [--font-licence FILE]
  --target windows        a zip for Windows, from any system
  --font, --font-licence  NanumGothicBold.ttf and its licence, if not from Debian's fonts-nanum";

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap_or(Path::new("."));
    let result = match args.first().map(String::as_str) {
        Some("bake") => bake::run(root, &args[1..]),
        Some("package") => package::run(root, &args[1..]),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// The numbered lines of a source that say something, without their comments.
fn source_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.lines()
        .enumerate()
        .map(|(index, line)| (index + 1, line.split(" # ").next().unwrap_or_default().trim()))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}
