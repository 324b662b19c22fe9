//! The commands and their flags.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Parser, Subcommand, value_parser};

use super::stage_key::{StageKey, Stages, stage, stage_to_edit, stages};
use crate::bot::{Level, Policy};
use crate::content::{Family, Library};
use crate::storage::cloud::Keep;
use crate::storage::{PackShelf, save_folder};
use crate::text::{Lang, Phrase};

#[derive(Parser)]
#[command(name = "starfeather", version, about)]
pub struct Args {
    #[command(flatten)]
    pub common: Common,
    #[command(subcommand)]
    pub verb: Verb,
}

impl Args {
    /// Those that were given, and that this command has no use for.
    pub fn ignored_flags(&self) -> impl Iterator<Item = &'static str> {
        let reads_data = !matches!(self.verb, Verb::Init(_) | Verb::Bench(_) | Verb::Cloud(_));
        let has_packs = self.common.save_dir.as_ref().is_some_and(|folder| folder.join("packs").is_dir());
        let reads_saves = reads_data && has_packs
            || matches!(
                self.verb,
                Verb::Play(_)
                    | Verb::Edit(_)
                    | Verb::Cloud(_)
                    | Verb::Replay(Replay { verify: false, .. })
                    | Verb::Race(Race { verify: false, .. })
            );
        let simulate = if let Verb::Simulate(simulate) = &self.verb { Some(simulate) } else { None };
        let flags = [
            ("--data", self.common.data.is_some() && (!reads_data || matches!(self.verb, Verb::Pack(_)))),
            ("--pack", !self.common.packs.is_empty() && matches!(self.verb, Verb::Bench(_) | Verb::Cloud(_))),
            ("--save-dir", self.common.save_dir.is_some() && !reads_saves),
            ("--dungeon", simulate.is_some_and(|it| it.stage == Some(Stages::Arena) && it.character.dungeon.is_some())),
            ("--family", simulate.is_some_and(|it| matches!(it.stage, Some(Stages::One(_))) && it.family.is_some())),
        ];
        flags.into_iter().filter(|(_, is_ignored)| *is_ignored).map(|(flag, _)| flag)
    }
}

#[derive(clap::Args)]
pub struct Common {
    /// Lay a folder of data files over the stock ones
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// Add a pack, which is a folder or a zip. Give it again for more; the later wins. With `init`, start a pack
    #[arg(long = "pack", global = true, value_name = "PATH", num_args = 0..=1, default_missing_value = ".")]
    pub packs: Vec<PathBuf>,
    /// Keep saves here, not in the platform's data folder
    #[arg(long, global = true, value_name = "DIR")]
    pub save_dir: Option<PathBuf>,
    /// The language [default: the system's; in a window, the one in the settings]
    #[arg(long, global = true)]
    pub lang: Option<Lang>,
}

impl Common {
    pub fn lang(&self) -> Lang {
        self.lang.unwrap_or_else(Lang::of_system)
    }

    /// With the player's own packs, if `is_for_player` or if her save folder was named. Otherwise a command does the
    /// same on every computer.
    pub fn shelf(&self, is_for_player: bool) -> PackShelf {
        let folder = if is_for_player { save_folder(self.save_dir.clone()) } else { self.save_dir.clone() };
        PackShelf::new(folder, self.packs.clone())
    }

    /// The stock data under `--data` and the packs, with their problems logged. It fails if a `--pack` is broken.
    pub fn library(&self, is_for_player: bool) -> Result<Library, super::Failure> {
        let library = self.shelf(is_for_player).open(self.data.as_deref());
        library.text.put_in_use();
        super::log_problems(&library.problems, self.lang());
        for loaded in library.packs.iter().filter(|loaded| loaded.is_left_out()) {
            super::log_warning(&Phrase::new("pack-left-out").with("file", loaded.pack.path.display()), self.lang());
        }
        let lacks_one = library.packs.iter().any(|loaded| loaded.pack.is_named && loaded.is_broken());
        if lacks_one { Err(super::Failure::Reported) } else { Ok(library) }
    }
}

#[derive(Subcommand)]
pub enum Verb {
    /// Play the game (the default)
    Play(Play),
    /// Check data files, and list their stages
    Check(Check),
    /// Have a bot play a stage many times, with no window
    Simulate(Simulate),
    /// Print a table of how a bot does with each weapon, class, soul and curse
    Balance(Balance),
    /// Watch a recording, or check it tick by tick
    Replay(Replay),
    /// Race the ghost of a run that was exported from Replays
    Race(Race),
    /// Open the stage editor on the --pack or --data folder, or else on the current one
    Edit(Edit),
    /// Start a designer's folder: a commented stage, and JSON Schemas for text editors
    Init(Init),
    /// Make a stage in the --data or --pack folder from a map of Tiled's or LDtk's
    Import(Import),
    /// Check a pack, prove that its stages can be beaten, and zip it
    Pack(Pack),
    /// Save a picture of a screen
    Screenshot(Screenshot),
    /// Measure how fast the rules run, or the window
    Bench(Bench),
    /// Log in to cloud saves and sync them, with no window
    #[command(subcommand)]
    Cloud(Cloud),
}

#[derive(Subcommand)]
pub enum Cloud {
    /// Log in, and sync. The password is asked for, or read from standard input
    Login {
        /// The account's address [default: asked for, before the password]
        email: Option<String>,
        /// Make the account
        #[arg(long)]
        register: bool,
    },
    /// Have a link mailed for choosing a new password
    Reset { email: String },
    /// Upload and download whatever has changed
    Sync {
        /// Where both sides have moved on, which to keep. The other is backed up
        #[arg(long, value_name = "SIDE")]
        keep: Option<Keep>,
        /// Apply --keep to this character only
        #[arg(long, value_name = "ID", requires = "keep")]
        only: Option<String>,
    },
    /// Show the account, and which characters are waiting to be uploaded. It makes no request
    Status {
        /// Print it as JSON
        #[arg(long)]
        json: bool,
    },
    /// Forget the login. Characters stay on this computer
    Logout,
}

#[derive(clap::Args, Default)]
pub struct Character {
    /// The gear and skills for a stage that is played with no saved character
    #[arg(long, value_name = "FILE")]
    pub loadout: Option<PathBuf>,
    /// easy, normal or hard, likewise [default: easy]
    #[arg(long)]
    pub dungeon: Option<String>,
}

#[derive(clap::Args, Default)]
pub struct Play {
    /// Go straight into this stage, leaving saved characters alone
    #[arg(long, value_name = "[PACK/]N", value_parser = stage)]
    pub stage: Option<StageKey>,
    /// The seed of every run [default: a new one each time]
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    /// Watch a bot play
    #[arg(long, value_name = "LEVEL")]
    pub bot: Option<Level>,
    /// Have a bot take the second seat
    #[arg(long)]
    pub bot_partner: bool,
    /// Record the first stage played in FILE, and later ones beside it
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    pub character: Character,
}

#[derive(clap::Args)]
pub struct Check {
    /// Files or folders to check [default: all the game's data]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Print the stages and problems as JSON
    #[arg(long)]
    pub json: bool,
    /// Print each layout as text
    #[arg(long)]
    pub map: bool,
}

#[derive(clap::Args)]
pub struct Simulate {
    /// The stage's number, `all` for whole runs with shopping at each camp, or `arena` for its waves
    #[arg(long, value_name = "[PACK/]N|all|arena", value_parser = stages, required_unless_present = "campaign")]
    pub stage: Option<Stages>,
    /// Whole runs of a pack's campaign, in place of --stage
    #[arg(long, value_name = "PACK/ID", conflicts_with = "stage")]
    pub campaign: Option<String>,
    /// How many seeds to play
    #[arg(long, value_name = "K", default_value_t = 100, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub runs: u32,
    /// The first seed
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
    /// Who plays
    #[arg(long, value_name = "LEVEL", default_value = "average")]
    pub bot: Level,
    /// With 2, a second bot plays as a guest with the same gear
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=2))]
    pub players: u8,
    /// What the bot does with bargains and sand
    #[arg(long, default_value = "balanced")]
    pub policy: Policy,
    /// The family of boons that it picks when it can [default: a boon that makes a synergy, or else the first]
    #[arg(long)]
    pub family: Option<Family>,
    /// Record the run; needs --runs 1
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Draw where the bot was hurt and where it died, on each of the stage's layouts
    #[arg(long, value_name = "PNG")]
    pub heatmap: Option<PathBuf>,
    /// Print the results as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub character: Character,
}

#[derive(clap::Args)]
pub struct Balance {
    /// How many seeds of each of the dungeon's stages to play for each row
    #[arg(long, value_name = "K", default_value_t = 100, value_parser = value_parser!(u32).range(1..=100_000))]
    pub runs: u32,
    /// Print only the rows of this kind. Give it again for more
    #[arg(long, value_parser = ["weapon", "class", "soul", "curse", "boon"])]
    pub kind: Vec<String>,
    /// Print the rows as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct Bench {
    /// Measure start-up, frames and memory in windows, in place of the rules
    #[arg(long)]
    pub window: bool,
    /// Have a bot play in a window for so many minutes, and count the warnings
    #[arg(long, value_name = "MINUTES", conflicts_with = "window", value_parser = value_parser!(u32).range(1..=10_000))]
    pub soak: Option<u32>,
    /// Print the figures as JSON
    #[arg(long)]
    pub json: bool,
    /// A process can open only one window in its life, so each trial has its own
    #[arg(long, hide = true)]
    pub trial: Option<super::trials::Trial>,
}

#[derive(clap::Args)]
pub struct Edit {
    /// The stage to open or to begin [default: the folder's last]
    #[arg(long, value_name = "[PACK/]N", value_parser = stage_to_edit)]
    pub stage: Option<StageKey>,
    #[command(flatten)]
    pub character: Character,
}

#[derive(clap::Args)]
pub struct Init {
    /// It is made if need be. Stage files that are already there are kept
    #[arg(value_name = "DIR", required_unless_present = "packs")]
    pub folder: Option<PathBuf>,
    /// Add a stage whose map is a starter for Tiled, with the game's layers and kinds of thing defined
    #[arg(long)]
    pub tiled: bool,
    /// Likewise for LDtk
    #[arg(long)]
    pub ldtk: bool,
}

#[derive(clap::Args)]
pub struct Import {
    /// A .tmx, .tmj, .json or .ldtk file. One outside the folder is copied in, with what it uses
    pub file: PathBuf,
    /// The new stage's number [default: the first that is free]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=9999))]
    pub stage: Option<u32>,
    /// The layer that is the walls [default: Collisions or Walls]
    #[arg(long, value_name = "LAYER")]
    pub walls: Option<String>,
    /// Which of an LDtk project's levels [default: the first]
    #[arg(long, value_name = "NAME")]
    pub level: Option<String>,
}

#[derive(clap::Args)]
pub struct Pack {
    /// The pack's folder
    #[arg(value_name = "DIR")]
    pub folder: PathBuf,
    /// The zip to write [default: the pack's id, in the current folder]
    #[arg(long, value_name = "FILE.zip")]
    pub out: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct Replay {
    /// A file made by --record
    pub file: PathBuf,
    /// Check it with no window, and name the first tick that differs
    #[arg(long)]
    pub verify: bool,
}

#[derive(clap::Args)]
pub struct Race {
    /// An exported run, or a recording of one stage
    pub file: PathBuf,
    /// Check it with no window, and print its times
    #[arg(long)]
    pub verify: bool,
}

#[derive(clap::Args)]
pub struct Screenshot {
    /// One of the names that --list prints
    #[arg(required_unless_present = "list")]
    pub screen: Option<String>,
    /// Where to save the picture
    #[arg(required_unless_present = "list")]
    pub png: Option<PathBuf>,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1920x1080", value_parser = size)]
    pub size: (u32, u32),
    /// Take so many pictures, 15 to a second of play, with numbers added to their names
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=900))]
    pub frames: u32,
    /// Print the names of the screens
    #[arg(long)]
    pub list: bool,
}

fn size(text: &str) -> Result<(u32, u32), &'static str> {
    let side = |side: &str| side.parse().ok().filter(|side| (160..=8192).contains(side));
    let sides = text.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or("write it like 1280x720, each side from 160 to 8192")
}

/// `starfeather --stage 2` means `starfeather play --stage 2`.
pub fn with_play_implied(args: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut args: Vec<OsString> = args.collect();
    let mut at = 1;
    while let Some(flag) = args.get(at).and_then(|arg| arg.to_str()) {
        match flag.split('=').next() {
            Some("--data" | "--pack" | "--save-dir" | "--lang") => at += if flag.contains('=') { 1 } else { 2 },
            Some("-h" | "--help" | "-V" | "--version") => return args,
            _ if flag.starts_with('-') => break,
            _ => return args,
        }
    }
    args.insert(1.min(args.len()), "play".into());
    args
}
