//! A run as one file, for a friend to race. Nothing in it is believed: each stage is played again, and the ghost's
//! path and its times are taken from that.

use std::sync::Arc;

use bevy::math::Vec2;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Recording, TRACK_EVERY, along_track, damaged, track_point};
use crate::content::{Content, Library, Stage, Ticks};
use crate::profile::{Character, Loadout, Outcome};
use crate::sim::{Event, Sim};
use crate::text::{Lang, Phrase};

const FORMAT: u32 = 1;

/// The last try at each stage of a run, with the name of whoever made it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RaceFile {
    pub name: String,
    pub stages: Vec<Recording>,
}

/// The file itself. Each stage is left unread here, so that it meets a recording's own limits.
#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    race: u32,
    #[serde(default)]
    name: String,
    #[serde(default = "Vec::new")]
    stages: Vec<T>,
}

/// A run that has been checked, and can be raced.
#[non_exhaustive]
pub struct Race {
    pub name: String,
    pub stages: Vec<RaceStage>,
}

/// One stage of a [`Race`]: how it begins, and how the friend did.
#[non_exhaustive]
pub struct RaceStage {
    pub content: Arc<Content>,
    pub stage: Arc<Stage>,
    pub seed: u64,
    pub loadout: Loadout,
    pub splits: Vec<Split>,
    /// By how long the clock had run.
    track: Vec<[i32; 2]>,
}

/// A piece taken, or the exit reached, and how long the clock had then run.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Split {
    /// From 1. `None` for the exit.
    pub piece: Option<u32>,
    pub played: Ticks,
}

impl Split {
    /// Adds those of the tick that has just been played.
    pub fn note(splits: &mut Vec<Self>, sim: &Sim) {
        for event in sim.events() {
            let piece = match event {
                Event::PieceTaken { .. } => Some(splits.len() as u32 + 1),
                Event::Ended(Outcome::Cleared) => None,
                _ => continue,
            };
            splits.push(Self { piece, played: sim.clock().played });
        }
    }
}

impl RaceFile {
    pub const EXTENSION: &str = "sfrace";
    pub const MOST_BYTES: u64 = 64 << 20;
    pub const MOST_STAGES: usize = 60;

    /// Of all the tries of a run, in order. A try that was followed by another at the same stage is left out.
    pub fn of(name: &str, mut tries: Vec<Recording>) -> Result<Self, Phrase> {
        tries.reverse();
        tries.dedup_by(|earlier, later| {
            let is_same = (earlier.stage, &earlier.pack, earlier.arena) == (later.stage, &later.pack, later.arena);
            // A clear is followed by the same stage on another lap too, but then not with the same loadout.
            is_same && (earlier.result.outcome != Some(Outcome::Cleared) || earlier.loadout == later.loadout)
        });
        tries.reverse();
        Self::checked(name, tries)
    }

    fn checked(name: &str, stages: Vec<Recording>) -> Result<Self, Phrase> {
        if !(1..=Self::MOST_STAGES).contains(&stages.len()) {
            Err(Phrase::new("race-stages-limit").with("limit", Self::MOST_STAGES))
        } else if stages.iter().any(|stage| !stage.partners.is_empty()) {
            Err(Phrase::new("race-of-two"))
        } else {
            Ok(Self { name: Character::tidy_name(name), stages })
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let envelope = Envelope { race: FORMAT, name: self.name.clone(), stages: Vec::from_iter(&self.stages) };
        serde_json::to_vec(&envelope).unwrap_or_default()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Phrase> {
        #[derive(Deserialize)]
        struct Header {
            race: Option<u32>,
        }
        match serde_json::from_slice(bytes).map_err(damaged)? {
            // A recording is a run of one stage.
            Header { race: None } => return Self::checked("", vec![Recording::from_bytes(bytes)?]),
            Header { race: Some(format) } if format > FORMAT => {
                return Err(Phrase::new("replay-newer").with("format", format));
            }
            Header { .. } => {}
        }
        let Envelope::<&RawValue> { name, stages, .. } = serde_json::from_slice(bytes).map_err(damaged)?;
        let read = stages.iter().take(Self::MOST_STAGES + 1).map(|stage| Recording::from_bytes(stage.get().as_bytes()));
        Self::checked(&name, read.collect::<Result<_, _>>()?)
    }

    /// Plays every stage again, and names the first that comes out differently.
    pub fn verify(&self, library: &Library, lang: Lang) -> Result<Race, Phrase> {
        let stages = (1..).zip(&self.stages).map(|(number, recording): (u32, _)| {
            let in_stage =
                |cause| Phrase::new("race-stage-fails").with("stage", number).with("cause", lang.say(&cause));
            RaceStage::of(recording, library).map_err(in_stage)
        });
        Ok(Race { name: self.name.clone(), stages: stages.collect::<Result<_, _>>()? })
    }
}

impl RaceStage {
    fn of(recording: &Recording, library: &Library) -> Result<Self, Phrase> {
        let mut own = None;
        // Her own mods have nothing to do with a friend's run.
        let restage = || recording.restage_to_watch(library).ok_or(Phrase::new("replay-other-rules"));
        recording.verify_watching(restage, |sim| {
            let own = own.get_or_insert_with(|| {
                let setup = sim.setup();
                let (content, stage, loadout) = (setup.content.clone(), setup.stage.clone(), setup.loadout.clone());
                Self { content, stage, seed: setup.seed, loadout, splits: Vec::new(), track: Vec::new() }
            });
            Split::note(&mut own.splits, sim);
            own.track.extend((own.track.len() as u32 * TRACK_EVERY <= sim.clock().played).then(|| track_point(sim)));
        })?;
        own.ok_or(Phrase::new("replay-other-rules"))
    }

    pub fn begin(&self) -> Sim {
        Sim::new(self.content.clone(), self.stage.clone(), self.seed, &self.loadout)
    }

    /// Where the friend was when the clock had run so many ticks, and the way that she was going. `None` once she has left.
    pub fn ghost_at(&self, played: f32) -> Option<(Vec2, Vec2)> {
        along_track(&self.track, played)
    }

    /// The friend's time at a piece, or with `None` at the exit, if she got so far.
    pub fn time_at(&self, piece: Option<u32>) -> Option<Ticks> {
        self.splits.iter().find(|split| split.piece == piece).map(|split| split.played)
    }
}
