//! Sprites drawn as text grids. docs/assets.md gives the format.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Map, json};

use crate::canvas::{Canvas, Rgba};
use crate::source_lines;

pub type Palette = HashMap<char, Rgba>;

#[derive(Default)]
pub struct Sprite {
    width: usize,
    height: usize,
    animations: Vec<Animation>,
}

struct Animation {
    name: String,
    fps: u32,
    looped: bool,
    frames: Vec<Canvas>,
    rows_read: usize,
}

pub fn parse_palette(text: &str) -> Result<Palette> {
    let mut palette = Palette::from([('.', [0; 4])]);
    for (number, line) in source_lines(text) {
        let colour = line.split_once(' ').and_then(|(letter, hex)| {
            let rgba = u32::from_str_radix(&format!("{hex:f<8}"), 16).ok()?;
            Some((letter.parse().ok()?, rgba.to_be_bytes()))
        });
        palette.extend([colour.with_context(|| format!("line {number}: write a letter, then rrggbb"))?]);
    }
    Ok(palette)
}

pub fn parse(text: &str, palette: &Palette) -> Result<Sprite> {
    let mut sprite = Sprite::default();
    for (number, line) in source_lines(text) {
        sprite.read(line, palette).with_context(|| format!("line {number}"))?;
    }
    ensure!(!sprite.animations.is_empty(), "there is no `anim`");
    for Animation { name, rows_read, .. } in &sprite.animations {
        ensure!(*rows_read == sprite.height, "`{name}` has {rows_read} rows, not {}", sprite.height);
    }
    Ok(sprite)
}

impl Sprite {
    fn read(&mut self, line: &str, palette: &Palette) -> Result<()> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["size", width, height] => (self.width, self.height) = (width.parse()?, height.parse()?),
            ["anim", name, fps, ref rest @ ..] => {
                ensure!(self.width > 0 && self.height > 0, "`size WIDTH HEIGHT` comes first");
                ensure!(matches!(rest, [] | ["once"]), "write `anim NAME FPS`, or `anim NAME FPS once`");
                let (name, fps, looped) = (name.to_owned(), fps.parse()?, rest.is_empty());
                self.animations.push(Animation { name, fps, looped, frames: Vec::new(), rows_read: 0 });
            }
            ref cells => self.read_row(cells, palette)?,
        }
        Ok(())
    }

    /// One row of pixels of every frame of the current animation, side by side.
    fn read_row(&mut self, cells: &[&str], palette: &Palette) -> Result<()> {
        let (width, height) = (self.width, self.height);
        let Some(animation) = self.animations.last_mut() else { bail!("pixels come after `anim`") };
        if animation.frames.is_empty() {
            animation.frames.resize_with(cells.len(), || Canvas::new(width, height));
        }
        ensure!(animation.rows_read < height, "more than {height} rows");
        ensure!(cells.len() == animation.frames.len(), "{} frames here, {} above", cells.len(), animation.frames.len());
        for (cell, frame) in cells.iter().zip(&mut animation.frames) {
            ensure!(cell.chars().count() == width, "`{cell}` is not {width} wide");
            for (x, letter) in cell.chars().enumerate() {
                let colour = palette.get(&letter).with_context(|| format!("`{letter}` is not in the palette"))?;
                frame.pixels[animation.rows_read * width + x] = *colour;
            }
        }
        animation.rows_read += 1;
        Ok(())
    }

    pub fn first_frame(&self) -> Option<&Canvas> {
        self.animations.first()?.frames.first()
    }

    /// One row of frames for each animation.
    pub fn sheet(&self) -> Canvas {
        let columns = self.animations.iter().map(|animation| animation.frames.len()).max().unwrap_or(1);
        let mut sheet = Canvas::new(columns * self.width, self.animations.len() * self.height);
        for (row, animation) in self.animations.iter().enumerate() {
            for (column, frame) in animation.frames.iter().enumerate() {
                sheet.paste(frame, column * self.width, row * self.height);
            }
        }
        sheet
    }

    pub fn manifest(&self) -> Result<String> {
        let mut animations = Map::new();
        for (row, Animation { name, fps, looped, frames, .. }) in self.animations.iter().enumerate() {
            animations.insert(name.clone(), json!({ "Row": row, "Frames": frames.len(), "Fps": fps, "Loop": looped }));
        }
        let manifest = json!({ "FrameSize": [self.width, self.height], "Animations": animations });
        Ok(serde_json::to_string(&manifest)? + "\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn palette() -> Palette {
        parse_palette("r ff0000\n_ 00000080").unwrap()
    }

    #[test]
    fn frames_lie_side_by_side_and_animations_in_rows() {
        let sheet = parse("size 2 1\nanim idle 4\nr. ._\nanim die 4 once\n.r", &palette()).unwrap().sheet();
        let (red, shade, clear) = ([255, 0, 0, 255], [0, 0, 0, 128], [0; 4]);
        assert_eq!(sheet.pixels, [red, clear, clear, shade, clear, red, clear, clear]);
    }

    #[test]
    fn a_letter_outside_the_palette_is_named_with_its_line() {
        let error = parse("size 1 1\nanim idle 4\nX", &palette()).err().unwrap();
        assert_eq!(format!("{error:#}"), "line 3: `X` is not in the palette");
    }
}
