//! What the game plays, taken from its mixer as a device would take it.

use std::io::Cursor;

use rodio::{Decoder, SampleRate, Source};
use starfeather::content::StockSounds;
use starfeather::profile::Settings;
use starfeather::view::Sounds;

use crate::rig::Rig;

const RATE: u32 = 48_000;

pub struct Listener {
    pub rig: Rig,
    speaker: Box<dyn Source>,
}

impl Listener {
    fn new(music: u32, effects: u32) -> Self {
        Self::at(Rig::on_title(), music, effects)
    }

    pub fn at(mut rig: Rig, music: u32, effects: u32) -> Self {
        let world = rig.app.world_mut();
        world.insert_resource(Settings { music, effects, ..Settings::default() });
        let speaker = Box::new(world.resource_mut::<Sounds>().connect(SampleRate::new(RATE).unwrap()));
        Self { rig, speaker }
    }

    fn play(&mut self, name: &str) {
        self.rig.app.world_mut().resource_mut::<Sounds>().play(name);
    }

    pub fn hear(&mut self, frames: usize) -> Vec<f32> {
        let mut heard = Vec::new();
        for _ in 0..frames {
            self.rig.frames(1);
            heard.extend(self.speaker.by_ref().take(2 * RATE as usize / 60));
        }
        heard
    }
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn decibels(samples: &[f32]) -> f32 {
    10.0 * bevy::math::ops::log10(samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32)
}

fn names(are_tunes: bool) -> Vec<String> {
    let all = StockSounds::iter().filter_map(|file| Some(file.strip_suffix(".ogg")?.to_owned()));
    all.filter(|name| name.starts_with("music_") == are_tunes).collect()
}

#[test]
fn every_effect_at_once_over_the_music_at_full_volume_does_not_clip() {
    let mut listener = Listener::new(100, 100);
    names(false).iter().for_each(|name| listener.play(name));
    let peak = peak(&listener.hear(40));
    assert!((0.7..0.9).contains(&peak), "{peak}");
}

#[test]
fn the_music_makes_way_for_a_warning_and_comes_back() {
    // At this volume the warning itself is too faint to count.
    let [mut plain, mut warned] = [0; 2].map(|_| Listener::new(100, 5));
    let mut drop_over = |frames, warning: Option<&str>| {
        warning.inspect(|name| warned.play(name));
        decibels(&plain.hear(frames)) - decibels(&warned.hear(frames))
    };
    assert!(drop_over(30, None).abs() < 0.1);
    assert!(drop_over(15, Some("boss_windup")) > 5.0);
    drop_over(40, None);
    assert!(drop_over(15, None).abs() < 0.1);
}

#[test]
fn on_a_new_device_the_music_and_the_effects_play_again() {
    for (music, effects) in [(100, 0), (0, 100)] {
        let mut listener = Listener::new(music, effects);
        listener.hear(5);
        let mut sounds = listener.rig.app.world_mut().resource_mut::<Sounds>();
        listener.speaker = Box::new(sounds.connect(SampleRate::new(44_100).unwrap()));
        listener.play("hurt");
        assert!(peak(&listener.hear(20)) > 0.05);
    }
}

#[test]
fn every_tune_loops_with_no_gap_and_no_click() {
    assert!(names(true).len() > 12);
    for name in names(true) {
        let file = || Cursor::new(StockSounds::get(&format!("{name}.ogg")).unwrap().data.into_owned());
        let (length, looped) = (Decoder::new(file()).unwrap().count(), Decoder::new_looped(file()).unwrap());
        let (channels, second) = (looped.channels().get().into(), looped.sample_rate().get() as usize);
        let heard = Vec::from_iter(looped.skip(length - second * channels).step_by(channels).take(2 * second));
        let steps = Vec::from_iter(heard.windows(2).map(|pair| pair[1] - pair[0]));
        assert!(
            steps[second - 1].abs() <= peak(&steps[..second - 1]).max(peak(&steps[second..])) / 2.0,
            "{name} clicks"
        );
        let round_seam = &heard[second - second / 50..second + second / 50];
        assert!(round_seam.chunks(second / 200).all(|moment| peak(moment) > 1e-4), "{name} has a gap");
    }
}
