//! The sound effects that are playing. With no sound device, nothing is played.

use std::collections::{BTreeMap, HashMap};

use bevy::prelude::*;
use rodio::{Player, SampleRate, Source};

use super::mixer::{Clip, Mixer};
use super::music::Tune;
use super::scatter;
use crate::content::StockSounds;
use crate::game::Game;
use crate::profile::{Dial, Settings};

const EFFECTS_GAIN: f32 = 0.75;
const MOST_VOICES: usize = 32;
const SAME_SOUND_GAP_SECONDS: f32 = 0.05;
/// These must be heard: they always get a voice, and the music makes way for them.
const WARNINGS: [&str; 7] = ["boss_warning", "boss_windup", "ambush", "hurt", "heartbeat", "last_seconds", "overtime"];
/// These are in the music's key, so their pitch is never varied.
const TUNED: [&str; 22] = [
    "achievement",
    "boon",
    "xp_level",
    "lesson",
    "shrine",
    "star_done",
    "rest",
    "level_up",
    "feather",
    "victory",
    "defeat",
    "skill_learn",
    "exit_open",
    "time_item",
    "combo",
    "go",
    "tick",
    "last_seconds",
    "overtime",
    "grain",
    "bargain",
    "repaid",
];

/// The sound effects that are waiting and playing, and the tunes.
#[derive(Resource, Default)]
pub struct Sounds {
    waiting: Vec<String>,
    /// Each that has been played: its file, and when it last began.
    effects: HashMap<String, (Option<Clip>, f32)>,
    /// The packs' files, which come before the game's own.
    own: BTreeMap<String, Clip>,
    pub(super) mixer: Option<Mixer>,
    voices: Vec<Player>,
    pub(super) tunes: Vec<Tune>,
    /// When a warning last began.
    pub(super) warned_at: Option<f32>,
}

fn clip(name: &str, own: &BTreeMap<String, Clip>) -> Option<Clip> {
    own.get(name).cloned().or_else(|| Some(StockSounds::get(&format!("{name}.ogg"))?.data.into()))
}

impl Sounds {
    pub fn play(&mut self, name: &str) {
        self.waiting.push(name.to_owned());
    }

    /// All that is played from now on, in stereo. The tune begins again.
    pub fn connect(&mut self, rate: SampleRate) -> impl Source + Send + use<> {
        self.disconnect();
        let (mixer, sum) = Mixer::new(rate);
        self.mixer = Some(mixer);
        sum
    }

    pub(super) fn disconnect(&mut self) {
        (self.mixer, self.voices, self.tunes) = default();
    }

    pub(super) fn clip(&self, name: &str) -> Option<Clip> {
        clip(name, &self.own)
    }
}

/// Squared, so that equal steps of a slider sound about equal.
pub(super) fn loudness(settings: &Settings, dial: Dial) -> f32 {
    settings.share(dial) * settings.share(dial)
}

pub fn play(time: Res<Time<Real>>, (settings, game): (Res<Settings>, Res<Game>), mut sounds: ResMut<Sounds>) {
    let Sounds { waiting, effects, own, mixer, voices, warned_at, .. } = &mut *sounds;
    let of_packs = &game.library.content.vocabulary.own_sounds;
    if game.is_changed() && !own.values().map(|clip| clip.as_ptr()).eq(of_packs.values().map(|clip| clip.as_ptr())) {
        (*own, *effects) = (of_packs.clone(), default());
    }
    let (now, gain) = (time.elapsed_secs(), EFFECTS_GAIN * loudness(&settings, Dial::Effects));
    let Some(mixer) = mixer.as_ref().filter(|_| gain > 0.0) else { return waiting.clear() };
    voices.retain(|voice| !voice.empty());
    for name in waiting.drain(..) {
        let is_warning = WARNINGS.contains(&name.as_str());
        let speed = if TUNED.contains(&name.as_str()) { 1.0 } else { 0.94 + 0.12 * scatter(now.to_bits()) };
        let (clip, began) = effects.entry(name).or_insert_with_key(|name| (clip(name, own), f32::NEG_INFINITY));
        if now - *began > SAME_SOUND_GAP_SECONDS && (is_warning || voices.len() < MOST_VOICES) {
            voices.extend(clip.clone().and_then(|clip| mixer.once(clip, gain, speed)));
            (*began, *warned_at) = (now, if is_warning { Some(now) } else { *warned_at });
        }
    }
}
