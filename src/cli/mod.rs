//! The command line. Results go to standard output, and logs to standard error.

mod args;
mod balance;
mod bench;
mod check;
mod cloud;
mod edit;
mod heatmap;
mod import;
mod init;
mod pack;
mod race;
mod replay;
mod samples;
mod samples_for_two;
mod screenshot;
mod simulate;
mod stage_key;
mod terminal;
mod trials;
mod window;

use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use crate::content::{Library, Problem};
use crate::profile::Loadout;
use crate::text::{Lang, Phrase, log, print};
use args::{Args, Verb};

/// Why a command did not succeed.
enum Failure {
    /// Errors were found, and have been printed.
    Reported,
    Error(Phrase),
    Usage(Phrase),
}

impl From<Phrase> for Failure {
    fn from(message: Phrase) -> Self {
        Failure::Error(message)
    }
}

pub fn main() -> ExitCode {
    terminal::attach();
    let args = Args::parse_from(args::with_play_implied(std::env::args_os()));
    let (common, lang) = (&args.common, args.common.lang());
    args.ignored_flags().for_each(|flag| log_warning(&Phrase::new("flag-ignored").with("flag", flag), lang));
    let result = match args.verb {
        Verb::Play(play) => window::play(&play, common),
        Verb::Check(check) => check::run(&check, common),
        Verb::Simulate(simulate) => simulate::run(&simulate, common),
        Verb::Balance(balance) => balance::run(&balance, common),
        Verb::Bench(bench) => bench::run(&bench, common),
        Verb::Replay(replay) => replay::run(&replay, common),
        Verb::Race(race) => race::run(&race, common),
        Verb::Edit(edit) => edit::run(&edit, common),
        Verb::Init(init) => init::run(&init, common),
        Verb::Import(import) => import::run(&import, common),
        Verb::Pack(pack) => pack::run(&pack, common),
        Verb::Cloud(cloud) => cloud::run(&cloud, common),
        Verb::Screenshot(screenshot) => screenshot::run(&screenshot, common),
    };
    let (message, status) = match result {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Reported) => return ExitCode::FAILURE,
        Err(Failure::Error(message)) => (message, 1),
        Err(Failure::Usage(message)) => (message, 2),
    };
    log_error(&message, lang);
    ExitCode::from(status)
}

fn log_error(message: &Phrase, lang: Lang) {
    log(format_args!("{}: {}", lang.text("severity-error"), lang.say(message)));
    terminal::alert_if_unseen(&lang.say(message));
}

fn log_warning(message: &Phrase, lang: Lang) {
    log(format_args!("{}: {}", lang.text("severity-warning"), lang.say(message)));
}

fn write_png(file: &Path, picture: image::DynamicImage) -> Result<(), Phrase> {
    let mut png = std::io::Cursor::new(Vec::new());
    picture.to_rgb8().write_to(&mut png, image::ImageFormat::Png).map_err(|_| Phrase::new("no-picture"))?;
    crate::storage::write_whole(file, png.get_ref())
}

fn log_problems(problems: &[Problem], lang: Lang) {
    problems.iter().for_each(|problem| log(format_args!("{}\n", problem.render(lang))));
}

/// The loadout in a file, or else a fresh character's; in the named dungeon if there is one.
fn loadout(file: Option<&Path>, dungeon: Option<&str>, library: &Library, lang: Lang) -> Result<Loadout, Failure> {
    let content = &library.content;
    let (loadout, problems) =
        file.map_or_else(|| (Some(Loadout::fresh(content)), Vec::new()), |file| Loadout::open(file, content));
    log_problems(&problems, lang);
    let mut loadout = loadout.ok_or(Failure::Reported)?;
    if let Some(name) = dungeon {
        let dungeons = &content.rules.dungeons;
        let known = dungeons.ids().map(|id| dungeons.name(id)).collect::<Vec<_>>().join(", ");
        loadout.dungeon =
            dungeons.find(name).ok_or(Failure::Usage(Phrase::new("no-such-dungeon").with("known", known)))?;
    }
    Ok(loadout)
}
