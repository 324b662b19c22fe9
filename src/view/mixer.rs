//! All that is playing, summed and held under full scale. Bevy's own audio has no such sum, and never changes device.

use std::sync::Arc;
use std::time::Duration;

use rodio::source::{LimitSettings, Zero};
use rodio::{ChannelCount, Player, SampleRate, Source};

use crate::storage::sound_decoder;

const STEREO: ChannelCount = ChannelCount::new(2).unwrap();
/// In decibels. The rest is room for the peaks between samples.
const CEILING: f32 = -1.5;

/// A sound file.
pub type Clip = Arc<[u8]>;

pub struct Mixer(rodio::mixer::Mixer);

impl Mixer {
    /// With the sum, for a device to play.
    pub fn new(rate: SampleRate) -> (Self, impl Source + Send + use<>) {
        let (mixer, sum) = rodio::mixer::mixer(STEREO, rate);
        // An empty mixer would end.
        mixer.add(Zero::new(STEREO, rate));
        // With any attack, the front of a blast would get through.
        let limit =
            LimitSettings::new().with_threshold(CEILING).with_knee_width(3.0).with_attack(Duration::from_micros(1));
        (Self(mixer), sum.limit(limit.with_release(Duration::from_millis(120))))
    }

    /// It plays for as long as the player is kept.
    pub fn once(&self, clip: Clip, gain: f32, speed: f32) -> Option<Player> {
        Some(self.start(sound_decoder(clip).build().ok()?.speed(speed), gain))
    }

    /// It begins silent.
    pub fn looped(&self, clip: Clip) -> Option<Player> {
        Some(self.start(sound_decoder(clip).build_looped().ok()?, 0.0))
    }

    fn start(&self, source: impl Source + Send + 'static, gain: f32) -> Player {
        let (player, output) = Player::new();
        player.set_volume(gain);
        player.append(source);
        self.0.add(output);
        player
    }
}
