//! Recordings: a stage as its seed, loadout and commands. docs/architecture.md gives the format.

mod playback;
mod proofs;
mod race;

use std::path::Path;
use std::sync::Arc;

use bevy::math::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub use playback::RulesOrigin;
pub use proofs::{Proof, ProvingGround};
pub use race::{Race, RaceFile, RaceStage, Split};

use crate::content::{DataSnapshot, Digest, Library, Stage, read_limited};
use crate::profile::{LoadoutNames, Outcome};
use crate::sim::{Choice, Command, MOST_PLAYERS, Player, Sim};
use crate::text::{Phrase, shortened};

pub const FORMAT: u32 = 1;
pub(crate) const MOST_BYTES: u64 = 16 << 20;
/// Over four and a half hours, and about as many as fit in `MOST_BYTES`.
const MOST_TICKS: u64 = 1_000_000;
/// A loadout takes a hundred times its size to read, so a huge one is refused unread.
const MOST_LOADOUT_BYTES: usize = 256 << 10;
pub const TRACK_EVERY: u32 = 6;

/// One try at one stage, from which it can be played again tick for tick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Recording {
    pub format: u32,
    /// A hash of the data that it was played by.
    pub rules: String,
    pub stage: u32,
    /// `stage` is a wave of the setup.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub arena: bool,
    /// The id of the pack that `stage` is a number of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pack: Option<String>,
    pub seed: u64,
    pub loadout: LoadoutNames,
    pub result: Ending,
    pub commands: Vec<Held>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub partners: Vec<Part>,
    /// The low 32 bits of the state's digest after each tick.
    pub checks: Vec<u32>,
    /// The player's place in sixteenths of a tile, every sixth tick.
    pub track: Vec<[i32; 2]>,
    /// The data that `rules` is the hash of. `None` if the first release made it, or the data is past the limits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub data: Option<DataSnapshot>,
}

/// A second player's share of a recording.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Part {
    pub loadout: LoadoutNames,
    pub commands: Vec<Held>,
}

/// `[ticks, walk, aim, buttons, choice]`: one command, repeated.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Held(pub u32, pub [i8; 2], pub u16, pub u32, pub Option<Choice>);

/// How a recording stands after its last tick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    /// `None` if the stage was left unfinished.
    pub outcome: Option<Outcome>,
    pub ticks: u32,
    pub score: u32,
    pub hash: String,
}

impl Ending {
    /// The key of the word for its outcome.
    pub fn key(&self) -> &'static str {
        match self.outcome {
            Some(Outcome::Cleared) => "outcome-cleared",
            Some(Outcome::Supernova) => "outcome-supernova",
            Some(Outcome::Died) => "outcome-died",
            Some(Outcome::TimedOut) => "outcome-timed-out",
            None => "outcome-unfinished",
        }
    }

    fn of(sim: &Sim, fingerprint: Digest) -> Self {
        Self { outcome: sim.outcome(), ticks: sim.steps(), score: sim.tally().score, hash: fingerprint.hex() }
    }
}

impl Held {
    fn command(self) -> Command {
        Command { walk: self.1, aim: self.2, buttons: self.3, choice: self.4 }
    }
}

fn hold(commands: &mut Vec<Held>, command: Command) {
    match commands.last_mut() {
        Some(held) if held.command() == command => held.0 += 1,
        _ => commands.push(Held(1, command.walk, command.aim, command.buttons, command.choice)),
    }
}

/// The player's place, in sixteenths of a tile.
pub fn track_point(sim: &Sim) -> [i32; 2] {
    (sim.player().body.at * 16.0).round().as_ivec2().into()
}

/// The place so many ticks after a track's first point, and the way that it was going. `None` past its end.
pub fn along_track(track: &[[i32; 2]], ticks: f32) -> Option<(Vec2, Vec2)> {
    let along = ticks.max(0.0) / TRACK_EVERY as f32;
    let place = |index: usize| track.get(index).map(|&point| IVec2::from(point).as_vec2() / 16.0);
    let (from, to) = (place(along as usize)?, place(along as usize + 1)?);
    Some((from.lerp(to, along.fract()), to - from))
}

fn damaged(error: serde_json::Error) -> Phrase {
    // The parser quotes the value that it did not expect, however long that is.
    Phrase::new("replay-damaged").with("cause", shortened(&error.to_string(), 200))
}

fn data_limits(key: &'static str) -> Phrase {
    (Phrase::new(key).with("files", DataSnapshot::MOST_FILES))
        .with("each", crate::content::reader::MOST_BYTES >> 20)
        .with("all", DataSnapshot::MOST_BYTES >> 20)
}

impl Recording {
    /// Starts a recording of a stage that has not been stepped yet.
    pub fn begin(sim: &Sim) -> Self {
        let setup = sim.setup();
        let part = |player: &Player| Part { loadout: player.entered_with.names(&setup.content), commands: Vec::new() };
        Self {
            format: FORMAT,
            rules: playback::rules_hash(&setup.stage),
            stage: setup.stage.number,
            arena: setup.stage.wave.is_some(),
            pack: setup.stage.pack.clone(),
            seed: setup.seed,
            loadout: setup.loadout.names(&setup.content),
            result: Ending::of(sim, sim.fingerprint()),
            commands: Vec::new(),
            partners: sim.players().iter().skip(1).map(part).collect(),
            checks: Vec::new(),
            track: Vec::new(),
            data: Some(setup.stage.snapshot.clone()).filter(DataSnapshot::is_within_limits),
        }
    }

    /// Adds a tick that has just been played. `command` is the first player's.
    pub fn add(&mut self, command: Command, sim: &Sim) {
        hold(&mut self.commands, command);
        self.partners
            .iter_mut()
            .zip(sim.players().iter().skip(1))
            .for_each(|(part, player)| hold(&mut part.commands, player.command));
        let fingerprint = sim.fingerprint();
        self.checks.push(fingerprint.0 as u32);
        self.result = Ending::of(sim, fingerprint);
        if sim.steps().is_multiple_of(TRACK_EVERY) {
            self.track.push(track_point(sim));
        }
    }

    pub fn each_command(&self) -> impl Iterator<Item = Command> + use<> {
        self.commands_of(0)
    }

    /// None, for a seat that was empty.
    pub fn commands_of(&self, seat: usize) -> impl Iterator<Item = Command> + use<> {
        let commands = self.each_seat().nth(seat).cloned().unwrap_or_default();
        commands.into_iter().flat_map(|held| std::iter::repeat_n(held.command(), held.0 as usize))
    }

    /// All the players' commands, for [`Sim::step_all`].
    pub fn each_tick(&self) -> impl Iterator<Item = [Command; MOST_PLAYERS]> + use<> {
        let mut seats: [_; MOST_PLAYERS] = std::array::from_fn(|seat| self.commands_of(seat));
        (0..self.checks.len()).map(move |_| seats.each_mut().map(|commands| commands.next().unwrap_or_default()))
    }

    fn each_seat(&self) -> impl Iterator<Item = &Vec<Held>> {
        [&self.commands].into_iter().chain(self.partners.iter().map(|part| &part.commands))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }

    /// Like [`Self::to_bytes`], unless they would be past a limit for reading them back.
    pub fn to_readable_bytes(&self) -> Result<Vec<u8>, Phrase> {
        let bytes = self.to_bytes();
        if bytes.len() as u64 > MOST_BYTES || self.checks.len() as u64 > MOST_TICKS {
            return Err(Phrase::new("recording-too-long").with("ticks", MOST_TICKS).with("limit", MOST_BYTES >> 20));
        }
        Self::check_header(&bytes).map(|()| bytes)
    }

    pub fn open(path: &Path) -> Result<Self, Phrase> {
        Self::from_bytes(&read_limited(path, MOST_BYTES)?)
    }

    fn check_header(bytes: &[u8]) -> Result<(), Phrase> {
        #[derive(Deserialize)]
        struct Header<'a> {
            format: u32,
            #[serde(borrow)]
            loadout: Option<&'a RawValue>,
            #[serde(borrow, default)]
            partners: Vec<PartHeader<'a>>,
        }
        #[derive(Deserialize)]
        struct PartHeader<'a> {
            #[serde(borrow)]
            loadout: &'a RawValue,
        }
        let Header { format, loadout, partners } = serde_json::from_slice(bytes).map_err(damaged)?;
        if format > FORMAT {
            return Err(Phrase::new("replay-newer").with("format", format));
        }
        if partners.len() >= MOST_PLAYERS {
            return Err(Phrase::new("replay-players-limit").with("limit", MOST_PLAYERS));
        }
        if loadout
            .into_iter()
            .chain(partners.iter().map(|part| part.loadout))
            .any(|loadout| loadout.get().len() > MOST_LOADOUT_BYTES)
        {
            return Err(Phrase::new("replay-loadout-limit").with("limit", MOST_LOADOUT_BYTES >> 10));
        }
        Ok(())
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Phrase> {
        Self::check_header(bytes)?;
        let recording: Self = serde_json::from_slice(bytes).map_err(damaged)?;
        let ticks = recording.checks.len() as u64;
        let length = |commands: &Vec<Held>| commands.iter().map(|held| u64::from(held.0)).sum::<u64>();
        if ticks > MOST_TICKS || recording.each_seat().any(|commands| length(commands) != ticks) {
            return Err(Phrase::new("replay-lengths").with("limit", MOST_TICKS));
        }
        if recording.data.as_ref().is_some_and(|data| !data.is_within_limits()) {
            return Err(data_limits("replay-data-limits"));
        }
        Ok(recording)
    }

    /// What to tell whoever has just made it, if it could not take its data along.
    pub(crate) fn warning(&self) -> Option<Phrase> {
        self.data.is_none().then(|| data_limits("recording-without-data"))
    }

    fn stage_in<'a>(&self, library: &'a Library) -> Result<&'a Arc<Stage>, Phrase> {
        // In the data that a recording carries, its stage is no longer a pack's.
        let of_pack = self.pack.as_deref().and_then(|pack| library.stage(Some(pack), self.stage));
        of_pack
            .or(library.course(self.arena).get(&self.stage))
            .ok_or(Phrase::new("no-such-stage").with("stage", self.stage))
    }

    /// Where the player was after so many ticks; `None` past the end of the track.
    pub fn place_at(&self, tick: u32) -> Option<Vec2> {
        along_track(&self.track, tick as f32 - TRACK_EVERY as f32).map(|(place, _)| place)
    }
}
