//! Renders a recipe to samples, and samples to Ogg Vorbis.

use std::f32::consts::{PI, TAU};
use std::num::{NonZeroU8, NonZeroU32};

use anyhow::{Context, Result};
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

use crate::recipe::{Glide, Recipe, Voice, Wave};

const RATE: f32 = 44_100.0;

pub struct Sound {
    channels: Vec<Vec<f32>>,
}

pub fn render(recipe: &Recipe) -> Sound {
    let voices_end = recipe.voices.iter().map(|voice| voice.at + voice.time + voice.release).fold(0.0, f32::max);
    // The echo is followed until it is 40 dB down.
    let echo_tail = recipe.echo.map_or(0.0, |(delay, feedback)| delay * (1.0 + 0.01_f32.log(feedback.max(0.01))));
    let length = ((voices_end + echo_tail) * RATE) as usize + 2;
    let mut channels = vec![vec![0.0; length]; if recipe.loop_seconds.is_some() { 2 } else { 1 }];
    let mut sent = vec![0.0; length];
    for (index, voice) in recipe.voices.iter().enumerate() {
        let start = (voice.at * RATE) as usize;
        let gains = [(1.0 - voice.pan).min(1.0), (1.0 + voice.pan).min(1.0)];
        for (at, sample) in (start..length).zip(play(voice, index as u32)) {
            channels.iter_mut().zip(gains).for_each(|(channel, gain)| channel[at] += sample * gain);
            sent[at] += sample * voice.send;
        }
    }
    for (side, channel) in channels.iter_mut().enumerate() {
        if let Some((delay, feedback)) = recipe.echo {
            // The right side echoes sooner, which widens music.
            add_echo(channel, &sent, delay * (1.0 - 0.25 * side as f32), feedback);
        }
        if let Some(seconds) = recipe.loop_seconds {
            let mut looped = vec![0.0; (seconds * RATE) as usize];
            let period = looped.len();
            channel.iter().enumerate().for_each(|(at, sample)| looped[at % period] += sample);
            *channel = looped;
        }
    }
    let loudest = channels.iter().flatten().fold(1e-6_f32, |peak, sample| peak.max(sample.abs()));
    channels.iter_mut().flatten().for_each(|sample| *sample *= recipe.peak / loudest);
    Sound { channels }
}

fn add_echo(channel: &mut [f32], sent: &[f32], delay_seconds: f32, feedback: f32) {
    let delay = ((delay_seconds * RATE) as usize).max(1);
    let (mut echo, mut dulled) = (vec![0.0; sent.len()], 0.0);
    for at in delay..sent.len() {
        dulled += 0.45 * (sent[at - delay] + echo[at - delay] * feedback - dulled);
        echo[at] = dulled;
        channel[at] += dulled;
    }
}

fn play(voice: &Voice, seed: u32) -> impl Iterator<Item = f32> {
    let (mut phase, mut fm_phase, mut held_noise) = (0.0_f32, 0.0_f32, 0.0);
    let mut noise = seed.wrapping_mul(0x9e37_79b9) | 1;
    let (mut low, mut high) = (Filter::default(), Filter::default());
    (0..((voice.time + voice.release) * RATE) as usize).map(move |index| {
        let t = index as f32 / RATE;
        let progress = (t / voice.slide.unwrap_or(voice.time)).min(1.0);
        let glide = |Glide(from, to): Glide| from * (to / from).powf(progress);
        let fade = voice.sustain + (1.0 - voice.sustain) * (-voice.decay * t).exp();
        let step = glide(voice.freq) * (1.0 + voice.vibrato.1 * (TAU * voice.vibrato.0 * t).sin()) / RATE;
        phase += step;
        if phase >= 1.0 || index == 0 {
            noise ^= noise << 13;
            noise ^= noise >> 17;
            noise ^= noise << 5;
            held_noise = noise as f32 / 2_147_483_648.0 - 1.0;
        }
        phase = phase.fract();
        fm_phase = (fm_phase + step * voice.fm.0).fract();
        let p = (phase + voice.fm.1 * fade * (TAU * fm_phase).sin() / TAU).rem_euclid(1.0);
        let mut sample = match voice.wave {
            Wave::Sine => (TAU * p).sin(),
            Wave::Triangle => 4.0 * ((p + 0.75).fract() - 0.5).abs() - 1.0,
            Wave::Saw => saw(p, step),
            Wave::Square => saw(p, step) - saw((p + voice.duty).fract(), step),
            Wave::Noise => held_noise,
        };
        if voice.drive > 0.0 {
            sample = (sample * (1.0 + voice.drive)).tanh();
        }
        if let Some(cutoff) = voice.lowpass {
            sample = low.split(sample, glide(cutoff), voice.resonance).0;
        }
        if let Some(cutoff) = voice.highpass {
            sample = high.split(sample, glide(cutoff), voice.resonance).1;
        }
        let edges = (t / voice.attack.max(1e-4)).min(1.0) * (1.0 - (t - voice.time) / voice.release.max(1e-3)).min(1.0);
        sample * fade * edges * voice.volume
    })
}

/// A sawtooth with its jump rounded off, so that high notes do not alias.
fn saw(phase: f32, step: f32) -> f32 {
    let rounding = if phase < step {
        -(1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        (1.0 + (phase - 1.0) / step).powi(2)
    } else {
        0.0
    };
    2.0 * phase - 1.0 - rounding
}

/// A state-variable filter, which stays stable while its cutoff moves.
#[derive(Default)]
struct Filter {
    band: f32,
    low: f32,
}

impl Filter {
    /// The parts of the sample below and above the cutoff.
    fn split(&mut self, sample: f32, cutoff: f32, resonance: f32) -> (f32, f32) {
        let gain = (PI * cutoff.min(RATE * 0.45) / RATE).tan();
        let damping = 1.0 / resonance.max(0.1);
        let high = (sample - (damping + gain) * self.band - self.low) / (1.0 + gain * (gain + damping));
        let band = gain * high + self.band;
        let low = gain * band + self.low;
        (self.band, self.low) = (gain * high + band, gain * band + low);
        (low, high)
    }
}

impl Sound {
    pub fn seconds(&self) -> f32 {
        self.channels[0].len() as f32 / RATE
    }

    pub fn rms_db(&self) -> f32 {
        let samples = &self.channels[0];
        10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).log10()
    }

    pub fn ogg(&self) -> Result<Vec<u8>> {
        let rate = NonZeroU32::new(RATE as u32).context("no sample rate")?;
        let count = NonZeroU8::new(self.channels.len() as u8).context("no channels")?;
        // A fixed stream serial keeps an unchanged recipe's file unchanged.
        let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, count, Vec::new(), 1)
            .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr { target_quality: 0.3 })
            .build()?;
        let length = self.channels[0].len();
        for start in (0..length).step_by(4096) {
            let block: Vec<_> = self.channels.iter().map(|channel| &channel[start..length.min(start + 4096)]).collect();
            encoder.encode_audio_block(&block)?;
        }
        Ok(encoder.finish()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mix_of_loud_voices_is_scaled_to_its_peak() {
        let recipe =
            crate::recipe::parse("peak 0.5\necho 0.05 0.5\nvoice wave=saw volume=9\nvoice wave=noise").unwrap();
        let peak = render(&recipe).channels[0].iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        assert!((peak - 0.5).abs() < 1e-4);
    }
}
