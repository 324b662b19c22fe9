//! `cargo xtask package`: an archive that plays on a machine with no Rust and no Korean font.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::Value;

use crate::canvas::Canvas;
use crate::{licences, sprite};

const ICON_SIDE: usize = 256;

pub fn run(root: &Path, args: &[String]) -> Result<()> {
    let mut font = PathBuf::from("/usr/share/fonts/truetype/nanum/NanumGothicBold.ttf");
    let mut font_licence = PathBuf::from("/usr/share/doc/fonts-nanum/copyright");
    for pair in args.chunks(2) {
        match pair {
            [flag, file] if flag == "--font" => font = file.into(),
            [flag, file] if flag == "--font-licence" => font_licence = file.into(),
            _ => bail!("the flags are --font FILE and --font-licence FILE"),
        }
    }
    let hint = "install fonts-nanum, or name the files with --font and --font-licence";
    let mut files = vec![
        ("NanumGothicBold.ttf".to_owned(), read(&font).context(hint)?),
        ("licences/NanumGothic.txt".to_owned(), read(&font_licence).context(hint)?),
        ("starfeather.png".to_owned(), icon(root)?),
    ];
    let metadata = cargo(root, &["metadata", "--locked", "--format-version", "1", "--filter-platform", "host-tuple"])?;
    let metadata: Value = serde_json::from_slice(&metadata)?;
    files.push(("licences/crates.txt".to_owned(), licences::text(&metadata)?.into_bytes()));
    files.push(("README.md".to_owned(), read(&root.join("README.md"))?));
    files.push(("firestore.rules".to_owned(), read(&root.join("firestore.rules"))?));
    let mut folders = vec!["docs".to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(root.join(&folder))?.flatten() {
            let path = format!("{folder}/{}", entry.file_name().display());
            if entry.path().is_dir() {
                folders.push(path);
            } else {
                files.push((path, read(&entry.path())?));
            }
        }
    }

    cargo(root, &["build", "--locked", "--release"])?;
    let (target, program) =
        (metadata["target_directory"].as_str().unwrap_or_default(), format!("starfeather{EXE_SUFFIX}"));
    files.push((program.clone(), read(&Path::new(target).join("release").join(&program))?));

    let own = metadata["packages"]
        .as_array()
        .into_iter()
        .flatten()
        .find(|package| package["id"] == metadata["resolve"]["root"]);
    let name =
        format!("starfeather-{}-{OS}-{ARCH}", own.and_then(|own| own["version"].as_str()).context("no version")?);
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    for (path, bytes) in &files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if *path == program { 0o755 } else { 0o644 });
        header.set_mtime(std::time::UNIX_EPOCH.elapsed()?.as_secs());
        archive.append_data(&mut header, format!("{name}/{path}"), bytes.as_slice())?;
    }
    let file = root.join("target/package").join(format!("{name}.tar.gz"));
    fs::create_dir_all(root.join("target/package"))?;
    fs::write(&file, archive.into_inner()?.finish()?).with_context(|| format!("writing {}", file.display()))?;
    println!("{}", file.display());
    Ok(())
}

fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("reading {}", file.display()))
}

/// Returns its standard output.
fn cargo(root: &Path, args: &[&str]) -> Result<Vec<u8>> {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    let output = command.args(args).current_dir(root).stderr(Stdio::inherit()).output().context("running cargo")?;
    ensure!(output.status.success(), "cargo {} failed", args[0]);
    Ok(output.stdout)
}

/// The first frame of Eunbi.
fn icon(root: &Path) -> Result<Vec<u8>> {
    let palette = sprite::parse_palette(&fs::read_to_string(root.join("assets/source/palette.txt"))?)?;
    let sprite = sprite::parse(&fs::read_to_string(root.join("assets/source/sprites/Eunbi.txt"))?, &palette)?;
    let frame = sprite.first_frame().context("Eunbi has no frame")?;
    let her = frame.on_floor(ICON_SIDE / frame.width.max(frame.height));
    let mut icon = Canvas::new(1, 1).on_floor(ICON_SIDE);
    icon.paste(&her, (ICON_SIDE - her.width) / 2, (ICON_SIDE - her.height) / 2);
    icon.png()
}
