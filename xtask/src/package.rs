//! `cargo xtask package`: an archive that plays on a machine with no Rust and no Korean font.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::Value;

use crate::canvas::Canvas;
use crate::{licences, sprite, windows};

const PROGRAM: &str = "starfeather";
const ICON_SIDE: usize = 256;
/// It can be linked on any system, with MinGW.
const WINDOWS_TARGET: &str = "x86_64-pc-windows-gnu";

pub fn run(root: &Path, args: &[String]) -> Result<()> {
    let mut font = PathBuf::from("/usr/share/fonts/truetype/nanum/NanumGothicBold.ttf");
    let mut font_licence = PathBuf::from("/usr/share/doc/fonts-nanum/copyright");
    let mut cross_target = None;
    for pair in args.chunks(2) {
        match pair {
            [flag, file] if flag == "--font" => font = file.into(),
            [flag, file] if flag == "--font-licence" => font_licence = file.into(),
            [flag, system] if flag == "--target" && system == OS => {}
            [flag, system] if flag == "--target" && system == "windows" => cross_target = Some(WINDOWS_TARGET),
            _ => bail!("the flags are --target windows, --font FILE and --font-licence FILE"),
        }
    }
    let hint = "install fonts-nanum, or name the files with --font and --font-licence";
    let mut files = vec![
        ("NanumGothicBold.ttf".to_owned(), read(&font).context(hint)?),
        ("licences/NanumGothic.txt".to_owned(), read(&font_licence).context(hint)?),
        ("starfeather.png".to_owned(), icon(root, ICON_SIDE)?),
    ];
    let (system, processor) = if cross_target.is_some() { ("windows", "x86_64") } else { (OS, ARCH) };
    let platform = cross_target.unwrap_or("host-tuple");
    let metadata = cargo(root, &["metadata", "--locked", "--format-version", "1", "--filter-platform", platform])?;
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

    let target_flag = cross_target.into_iter().flat_map(|target| ["--target", target]);
    let built = cargo(root, &Vec::from_iter(["build", "--locked", "--release"].into_iter().chain(target_flag)));
    match cross_target {
        Some(target) => built.with_context(|| format!("this needs MinGW, and `rustup target add {target}`"))?,
        None => built?,
    };
    let folder =
        Path::new(metadata["target_directory"].as_str().unwrap_or_default()).join(cross_target.unwrap_or_default());
    let name = if system == "windows" { "starfeather.exe" } else { PROGRAM };
    let mut program = read(&folder.join("release").join(name))?;
    if system == "windows" {
        program = windows::with_icon(program, |side| icon(root, side))?;
    }
    files.push((name.to_owned(), program));

    let own = metadata["packages"]
        .as_array()
        .into_iter()
        .flatten()
        .find(|package| package["id"] == metadata["resolve"]["root"]);
    let name = format!(
        "starfeather-{}-{system}-{processor}",
        own.and_then(|own| own["version"].as_str()).context("no version")?
    );
    let (ending, archive) =
        if system == "windows" { ("zip", windows::zip(&name, &files)?) } else { ("tar.gz", tar(&name, &files)?) };
    let file = root.join("target/package").join(format!("{name}.{ending}"));
    fs::create_dir_all(root.join("target/package"))?;
    fs::write(&file, archive).with_context(|| format!("writing {}", file.display()))?;
    println!("{}", file.display());
    Ok(())
}

fn tar(folder: &str, files: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::default()));
    for (path, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        header.set_mode(if path == PROGRAM { 0o755 } else { 0o644 });
        header.set_mtime(std::time::UNIX_EPOCH.elapsed()?.as_secs());
        archive.append_data(&mut header, format!("{folder}/{path}"), bytes.as_slice())?;
    }
    Ok(archive.into_inner()?.finish()?)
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
fn icon(root: &Path, side: usize) -> Result<Vec<u8>> {
    let palette = sprite::parse_palette(&fs::read_to_string(root.join("assets/source/palette.txt"))?)?;
    let sprite = sprite::parse(&fs::read_to_string(root.join("assets/source/sprites/Eunbi.txt"))?, &palette)?;
    let frame = sprite.first_frame().context("Eunbi has no frame")?;
    let her = frame.on_floor(side / frame.width.max(frame.height));
    let mut icon = Canvas::new(1, 1).on_floor(side);
    icon.paste(&her, (side - her.width) / 2, (side - her.height) / 2);
    icon.png()
}
