//! `cargo xtask bake`: turns the text under `assets/source/` into the PNG and Ogg files that the game loads.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::canvas::Canvas;
use crate::{recipe, sprite, synth};

pub fn run(root: &Path, args: &[String]) -> Result<()> {
    let names = args.iter().filter(|arg| *arg != "--check").cloned().collect();
    Bake { root: root.to_owned(), check: args.iter().any(|arg| arg == "--check"), names }.run()
}

struct Bake {
    root: PathBuf,
    check: bool,
    names: Vec<String>,
}

impl Bake {
    fn run(&self) -> Result<()> {
        let (sprites, sounds) = (self.sources("sprites")?, self.sources("sounds")?);
        for name in &self.names {
            let known = sprites.iter().chain(&sounds).any(|(source, _)| source == name);
            ensure!(known, "there is no sprite or sound named {name}");
        }
        self.sprites(&sprites)?;
        self.sounds(&sounds)
    }

    /// The name and text of each chosen source in a folder.
    fn sources(&self, folder: &str) -> Result<Vec<(String, String)>> {
        let mut found = Vec::new();
        for entry in fs::read_dir(self.root.join("assets/source").join(folder))? {
            let path = entry?.path();
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let chosen = self.names.is_empty() || self.names.contains(&name);
            if chosen && path.extension().is_some_and(|extension| extension == "txt") {
                found.push((name, fs::read_to_string(&path)?));
            }
        }
        found.sort();
        Ok(found)
    }

    fn sprites(&self, sources: &[(String, String)]) -> Result<()> {
        let palette = fs::read_to_string(self.root.join("assets/source/palette.txt"))?;
        let palette = sprite::parse_palette(&palette).context("palette.txt")?;
        let mut sheets = Vec::new();
        for (name, text) in sources {
            let sprite = sprite::parse(text, &palette).with_context(|| format!("sprites/{name}.txt"))?;
            let sheet = sprite.sheet();
            self.write(&format!("assets/sprites/{name}.png"), &sheet.png()?)?;
            self.write(&format!("assets/sprites/{name}.json"), sprite.manifest()?.as_bytes())?;
            if !self.check {
                let zoom = (1500 / sheet.width.max(sheet.height)).clamp(2, 8);
                self.write(&format!("target/contact/{name}.png"), &sheet.on_floor(zoom).png()?)?;
            }
            sheets.push(sheet);
        }
        if self.names.is_empty() && !self.check {
            self.write("target/contact/all.png", &Canvas::shelve(sheets, 1000).on_floor(3).png()?)?;
            println!("contact sheets are in target/contact/");
        }
        Ok(())
    }

    fn sounds(&self, sources: &[(String, String)]) -> Result<()> {
        for (name, text) in sources {
            let recipe = recipe::parse(text).with_context(|| format!("sounds/{name}.txt"))?;
            let file = format!("assets/sounds/{name}.ogg");
            if self.check {
                // The encoder's bytes vary with the C compiler, so only the file's presence is checked.
                ensure!(self.root.join(&file).is_file(), "{file} is missing: run `cargo xtask bake`");
                continue;
            }
            let sound = synth::render(&recipe);
            println!("{name}: {:.2} s, loudness {:.1} dB RMS", sound.seconds(), sound.rms_db());
            self.write(&file, &sound.ogg()?)?;
        }
        Ok(())
    }

    fn write(&self, file: &str, bytes: &[u8]) -> Result<()> {
        let path = self.root.join(file);
        if fs::read(&path).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        if self.check {
            bail!("{file} is out of date: run `cargo xtask bake`");
        }
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        fs::write(&path, bytes).with_context(|| format!("writing {file}"))
    }
}
