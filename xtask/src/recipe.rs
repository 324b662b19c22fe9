//! Sounds and music written as recipes. docs/assets.md gives the format.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};

use crate::source_lines;

#[derive(Clone, Copy, PartialEq)]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    Noise,
}

/// A value that glides from its first number to its second over a voice's `slide` time.
#[derive(Clone, Copy)]
pub struct Glide(pub f32, pub f32);

/// One oscillator with its envelope and filters. Times are in seconds, frequencies in hertz.
#[derive(Clone)]
pub struct Voice {
    pub wave: Wave,
    pub freq: Glide,
    pub at: f32,
    pub time: f32,
    pub slide: Option<f32>,
    pub attack: f32,
    pub decay: f32,
    pub sustain: f32,
    pub release: f32,
    pub volume: f32,
    pub duty: f32,
    pub lowpass: Option<Glide>,
    pub highpass: Option<Glide>,
    pub resonance: f32,
    pub vibrato: (f32, f32),
    pub fm: (f32, f32),
    pub drive: f32,
    pub pan: f32,
    pub send: f32,
}

#[derive(Default)]
pub struct Recipe {
    pub voices: Vec<Voice>,
    pub peak: f32,
    /// The echo's delay and feedback.
    pub echo: Option<(f32, f32)>,
    /// Music is stereo, and what rings past its end wraps round to its start.
    pub loop_seconds: Option<f32>,
}

#[derive(Default)]
struct Reader<'a> {
    recipe: Recipe,
    step_seconds: f32,
    track_steps: Option<f32>,
    instruments: HashMap<&'a str, Vec<&'a str>>,
    patterns: HashMap<&'a str, &'a str>,
}

pub fn parse(text: &str) -> Result<Recipe> {
    let mut reader = Reader::default();
    reader.recipe.peak = 0.7;
    for (number, line) in source_lines(text) {
        reader.read(line).with_context(|| format!("line {number}"))?;
    }
    ensure!(!reader.recipe.voices.is_empty(), "there is no `voice` or `track`");
    ensure!((0.01..=0.9).contains(&reader.recipe.peak), "`peak` is from 0.01 to 0.9");
    reader.recipe.loop_seconds = reader.track_steps.map(|steps| steps * reader.step_seconds);
    Ok(reader.recipe)
}

impl<'a> Reader<'a> {
    fn read(&mut self, line: &'a str) -> Result<()> {
        let (keyword, rest) = first_word(line);
        let (name, body) = first_word(rest);
        match keyword {
            "peak" => self.recipe.peak = rest.parse()?,
            "echo" => self.recipe.echo = Some((name.parse()?, body.parse::<f32>()?.min(0.9))),
            "voice" => self.recipe.voices.push(voice(rest, 440.0, 0.1)?),
            "tempo" => self.step_seconds = 15.0 / rest.parse::<f32>()?,
            "instrument" => self.instruments.entry(name).or_default().push(body),
            "pattern" => ensure!(self.patterns.insert(name, body).is_none(), "`{name}` is repeated"),
            "track" => self.track(name, body)?,
            _ => bail!("unknown keyword `{keyword}`"),
        }
        Ok(())
    }

    fn track(&mut self, instrument: &str, patterns: &str) -> Result<()> {
        ensure!(self.step_seconds > 0.0, "`tempo` comes first");
        let layers = self.instruments.get(instrument).with_context(|| format!("no instrument `{instrument}`"))?;
        let mut step = 0.0;
        for word in patterns.split_whitespace() {
            let (word, repeats) = word.split_once('*').unwrap_or((word, "1"));
            let (name, shift) = word.split_at(word.find(['+', '-']).unwrap_or(word.len()));
            let shift: f32 = if shift.is_empty() { 0.0 } else { shift.parse()? };
            let notes = self.patterns.get(name).with_context(|| format!("no pattern `{name}`"))?;
            for note in std::iter::repeat_n(notes, repeats.parse()?).flat_map(|notes| notes.split_whitespace()) {
                let (chord, steps) = note.split_once(':').unwrap_or((note, "1"));
                let steps: f32 = steps.parse().with_context(|| format!("in `{note}`"))?;
                for pitch in chord.split(',').filter(|pitch| *pitch != "-") {
                    let hertz = 440.0 * ((semitones_from_a4(pitch)? + shift) / 12.0).exp2();
                    for layer in layers {
                        let mut voice = voice(layer, hertz, steps * self.step_seconds * 0.9)?;
                        voice.at += step * self.step_seconds;
                        self.recipe.voices.push(voice);
                    }
                }
                step += steps;
            }
        }
        let length = *self.track_steps.get_or_insert(step);
        ensure!((length - step).abs() < 0.01, "this track is {step} steps long, and the first is {length}");
        Ok(())
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

fn semitones_from_a4(note: &str) -> Result<f32> {
    const NAMES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let (name, octave) = note.split_at(note.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    let (name, flat) = name.strip_suffix('b').map_or((name, 0.0), |natural| (natural, 1.0));
    let index = NAMES.iter().position(|known| *known == name).with_context(|| format!("`{note}` is no note"))?;
    Ok(index as f32 - flat - 9.0 + 12.0 * (octave.parse::<f32>()? - 4.0))
}

fn voice(settings: &str, hertz: f32, time: f32) -> Result<Voice> {
    let mut voice = Voice {
        wave: Wave::Sine,
        freq: Glide(hertz, hertz),
        at: 0.0,
        time,
        slide: None,
        attack: 0.002,
        decay: 0.0,
        sustain: 0.0,
        release: 0.02,
        volume: 1.0,
        duty: 0.5,
        lowpass: None,
        highpass: None,
        resonance: 0.7,
        vibrato: (0.0, 0.0),
        fm: (0.0, 0.0),
        drive: 0.0,
        pan: 0.0,
        send: 0.3,
    };
    for setting in settings.split_whitespace() {
        let (key, value) = setting.split_once('=').with_context(|| format!("write `{setting}` as key=value"))?;
        set(&mut voice, key, value, hertz).with_context(|| format!("in `{setting}`"))?;
    }
    Ok(voice)
}

fn set(voice: &mut Voice, key: &str, value: &str, hertz: f32) -> Result<()> {
    let pair = |separator: char| -> Result<(f32, f32)> {
        let (first, second) = value.split_once(separator).unwrap_or((value, value));
        Ok((first.parse()?, second.parse()?))
    };
    let glide = |scale: f32| -> Result<Glide> {
        let (from, to) = pair('>')?;
        ensure!(from > 0.0 && to > 0.0, "a frequency is above 0");
        Ok(Glide(from * scale, to * scale))
    };
    match key {
        "wave" => {
            voice.wave = match value {
                "sine" => Wave::Sine,
                "triangle" => Wave::Triangle,
                "saw" => Wave::Saw,
                "square" => Wave::Square,
                "noise" => Wave::Noise,
                _ => bail!("the waves are sine, triangle, saw, square and noise"),
            }
        }
        "freq" => voice.freq = glide(1.0)?,
        "pitch" => voice.freq = glide(hertz)?,
        "at" => voice.at = value.parse()?,
        "time" => voice.time = value.parse()?,
        "slide" => voice.slide = Some(value.parse()?),
        "attack" => voice.attack = value.parse()?,
        "decay" => voice.decay = value.parse()?,
        "sustain" => voice.sustain = value.parse()?,
        "release" => voice.release = value.parse()?,
        "volume" => voice.volume = value.parse()?,
        "duty" => voice.duty = value.parse()?,
        "lowpass" => voice.lowpass = Some(glide(1.0)?),
        "highpass" => voice.highpass = Some(glide(1.0)?),
        "resonance" => voice.resonance = value.parse()?,
        "vibrato" => voice.vibrato = pair(':')?,
        "fm" => voice.fm = pair(':')?,
        "drive" => voice.drive = value.parse()?,
        "pan" => voice.pan = value.parse()?,
        "send" => voice.send = value.parse()?,
        _ => bail!("unknown key"),
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_track_places_transposed_notes_on_sixteenths() {
        let recipe = parse("tempo 60\ninstrument lead wave=saw\npattern a A4:2 -:2\ntrack lead a a+12").unwrap();
        let notes: Vec<_> = recipe.voices.iter().map(|voice| (voice.at, voice.freq.0)).collect();
        assert_eq!(notes, [(0.0, 440.0), (1.0, 880.0)]);
        assert_eq!(recipe.loop_seconds, Some(2.0));
    }

    #[test]
    fn tracks_of_unequal_length_are_refused() {
        let error = parse("tempo 60\ninstrument i wave=saw\npattern a A4\ntrack i a\ntrack i a*2").err().unwrap();
        assert!(format!("{error:#}").starts_with("line 5: this track is 2 steps"));
    }
}
