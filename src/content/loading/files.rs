//! Where data comes from: the stock files, with a designer's laid over them.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use rust_embed::RustEmbed;

use super::problem::Problem;
use crate::content::reader::{Document, MOST_BYTES};
use crate::text::Phrase;

#[derive(RustEmbed)]
#[folder = "data"]
struct StockData;

#[derive(RustEmbed)]
#[folder = "assets/sprites"]
pub struct StockSprites;

#[derive(RustEmbed)]
#[folder = "assets/sounds"]
pub struct StockSounds;

/// What a data file is for, told by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Shared(&'static str),
    Monsters(u32),
    Map(u32),
    Wave(u32),
}

impl Role {
    pub const SHARED: [&str; 18] = [
        "rules",
        "patterns",
        "enemies",
        "skills",
        "souls",
        "items",
        "weapons",
        "gallery",
        "shrine",
        "levelup",
        "characters",
        "curses",
        "bestiary",
        "town",
        "sites",
        "unlocks",
        "achievements",
        "ftue",
    ];
    /// These have no say in how a stage plays, so a change to them spoils no recording.
    pub const OUTSIDE_STAGES: [&str; 5] = ["town", "sites", "unlocks", "achievements", "ftue"];

    pub fn stage(self) -> Option<u32> {
        if let Role::Monsters(number) | Role::Map(number) = self { Some(number) } else { None }
    }

    pub fn of(file_name: &str) -> Option<Self> {
        let name = file_name.to_lowercase();
        let stem = name.strip_suffix(".json")?;
        if let Some(shared) = Self::SHARED.into_iter().find(|shared| *shared == stem) {
            return Some(Role::Shared(shared));
        }
        if let Some(number) = stem.strip_prefix("wave_") {
            return number.parse().ok().filter(|&number| number > 0).map(Role::Wave);
        }
        let (number, kind) = stem.strip_prefix("stage").or(stem.strip_prefix("state"))?.split_once('_')?;
        match kind {
            "monsters" => number.parse().ok().map(Role::Monsters),
            "map" => number.parse().ok().map(Role::Map),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
enum Origin {
    Stock(String),
    Disk(PathBuf),
    /// Two files claim the role, and neither is used.
    Clash(PathBuf, PathBuf),
}

#[derive(Clone, Debug)]
pub struct Files {
    origins: BTreeMap<Role, Origin>,
    stock_stages: Vec<u32>,
    sprite_folders: Vec<PathBuf>,
    pub problems: Vec<Problem>,
}

impl Files {
    pub fn stock() -> Self {
        let mut files = Self {
            origins: BTreeMap::new(),
            stock_stages: Vec::new(),
            sprite_folders: Vec::new(),
            problems: Vec::new(),
        };
        files.lay(StockData::iter().map(|name| (Path::new("data").join(&*name), Origin::Stock(name.into_owned()))));
        files.stock_stages = files.stages();
        files
    }

    /// Lays a folder, or one file, over what is there. Returns the roles that it fills.
    pub fn overlay(&mut self, path: &Path) -> Vec<Role> {
        let mut refuse = |message| {
            self.problems.push(Problem::of_file(&path.display().to_string(), message));
            Vec::new()
        };
        let (folder, mut paths): (_, Vec<_>) = match fs::metadata(path).map(|metadata| metadata.is_dir()) {
            Ok(true) => match fs::read_dir(path) {
                Ok(entries) => (path, entries.flatten().map(|entry| entry.path()).collect()),
                Err(error) => return refuse(unreadable(&error)),
            },
            Ok(false) if role_of(path).is_some() => (path.parent().unwrap_or(path), vec![path.to_owned()]),
            Ok(false) => return refuse(Phrase::new("problem-file-name")),
            Err(error) => return refuse(unreadable(&error)),
        };
        if path.is_dir() {
            paths.extend(fs::read_dir(path.join("waves")).into_iter().flatten().flatten().map(|entry| entry.path()));
        }
        paths.sort();
        self.sprite_folders.push(folder.join("sprites"));
        self.lay(paths.into_iter().map(|path| (path.clone(), Origin::Disk(path))))
    }

    fn lay(&mut self, files: impl Iterator<Item = (PathBuf, Origin)>) -> Vec<Role> {
        let mut laid: BTreeMap<Role, PathBuf> = BTreeMap::new();
        for (path, origin) in files {
            let Some(role) = role_of(&path) else {
                self.warn_if_misnamed(&path);
                continue;
            };
            let rival = laid.insert(role, path.clone());
            self.origins.insert(role, rival.map_or(origin, |rival| Origin::Clash(rival, path)));
        }
        laid.into_keys().collect()
    }

    /// `stage7_monster.json` or `stage7_monsters.json.txt` would otherwise be passed over in silence.
    fn warn_if_misnamed(&mut self, path: &Path) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let stem = name.split('.').next().unwrap_or_default();
        let meant = stem.starts_with("sta")
            || stem.starts_with("wave")
            || stem.contains("monster")
            || crate::content::reader::nearest(stem, Role::SHARED).is_some();
        if meant && [".json", ".jsonc", ".txt"].iter().any(|ending| name.ends_with(ending)) {
            let problem = Problem::of_file(&path.display().to_string(), Phrase::new("problem-file-name"));
            self.problems.push(Problem { severity: crate::content::Severity::Warning, ..problem });
        }
    }

    /// The numbers that have a monster file or a map file.
    pub fn stages(&self) -> Vec<u32> {
        let mut numbers: Vec<u32> = self.origins.keys().copied().filter_map(Role::stage).collect();
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    pub fn waves(&self) -> Vec<u32> {
        self.origins
            .keys()
            .filter_map(|role| if let Role::Wave(number) = role { Some(*number) } else { None })
            .collect()
    }

    pub fn is_stock(&self, role: Role) -> bool {
        matches!(self.origins.get(&role), Some(Origin::Stock(_)))
    }

    pub fn is_stock_stage(&self, number: u32) -> bool {
        self.stock_stages.contains(&number)
    }

    pub fn open(&self, role: Role) -> Option<Document> {
        self.read(role).map(|(path, bytes)| Document::parse(&path.display().to_string(), bytes))
    }

    /// The file that fills a role, and what is in it.
    pub fn read(&self, role: Role) -> Option<(PathBuf, Result<Cow<'static, [u8]>, Phrase>)> {
        Some(match self.origins.get(&role)? {
            Origin::Stock(name) => (
                format!("data/{name}").into(),
                StockData::get(name).map(|file| file.data).ok_or(Phrase::new("problem-no-file")),
            ),
            Origin::Disk(path) => (path.clone(), read_limited(path, MOST_BYTES)),
            Origin::Clash(first, second) => (
                second.clone(),
                Err(Phrase::new("problem-two-files").with("first", first.display()).with("second", second.display())),
            ),
        })
    }

    /// The names of the PNG files in designers' `sprites` folders, each with its path. Later folders win.
    pub fn own_sprites(&self) -> BTreeMap<String, PathBuf> {
        let entries = self.sprite_folders.iter().filter_map(|folder| fs::read_dir(folder).ok()).flatten().flatten();
        let pngs = entries
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("png")));
        let named = pngs.filter_map(|path| Some((path.file_stem()?.to_str()?.to_owned(), path)));
        // macOS leaves a hidden `._Name.png` beside each picture.
        named.filter(|(name, _)| !name.starts_with('.')).collect()
    }
}

fn role_of(path: &Path) -> Option<Role> {
    Role::of(path.file_name()?.to_str()?)
}

pub fn open_document(path: &Path) -> Document {
    Document::parse(&path.display().to_string(), read_limited(path, MOST_BYTES))
}

/// Reads a regular file of at most `limit` bytes. A pipe or a device is refused unopened, since it could block.
pub fn read_limited(path: &Path, limit: u64) -> Result<Cow<'static, [u8]>, Phrase> {
    if !fs::metadata(path).map_err(|error| unreadable(&error))?.is_file() {
        return Err(Phrase::new("problem-not-a-file"));
    }
    let mut bytes = Vec::new();
    fs::File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(&error))?;
    if bytes.len() as u64 > limit {
        return Err(Phrase::new("problem-too-large").with("limit", limit >> 20));
    }
    Ok(bytes.into())
}

fn unreadable(error: &std::io::Error) -> Phrase {
    match error.kind() {
        std::io::ErrorKind::NotFound => Phrase::new("problem-no-file"),
        _ => Phrase::new("problem-unreadable").with("cause", error),
    }
}
