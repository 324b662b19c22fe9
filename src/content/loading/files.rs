//! Where data comes from: the stock files, with a designer's laid over them.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rust_embed::RustEmbed;

use super::aseprite;
use super::pack_files::PackLayers;
use super::problem::Problem;
use super::roles::{Role, role_of};
use super::snapshot::DataSnapshot;
use super::strays::{self, ends_in, entries, is_hidden, is_named};
use crate::content::reader::{Document, MOST_BYTES};
use crate::content::{Folder, Pack, is_pack};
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

#[derive(Clone, Debug)]
pub(super) enum Origin {
    Stock(String),
    Disk(PathBuf),
    /// From a snapshot or a pack, with the name that messages use.
    Memory(PathBuf, Arc<[u8]>),
    /// Two files claim the role, and neither is used.
    Clash(PathBuf, PathBuf),
    /// Where it was looked for.
    Missing(PathBuf),
}

/// A file's name in messages, and what is in it.
type Contents = (PathBuf, Result<Cow<'static, [u8]>, Phrase>);

impl Origin {
    fn read(&self) -> Contents {
        match self {
            Origin::Stock(name) => (
                format!("data/{name}").into(),
                StockData::get(name).map(|file| file.data).ok_or(Phrase::new("problem-no-file")),
            ),
            Origin::Disk(path) => (path.clone(), read_limited(path, MOST_BYTES)),
            Origin::Memory(path, bytes) => (path.clone(), within(MOST_BYTES, bytes.to_vec())),
            Origin::Missing(path) => (path.clone(), Err(Phrase::new("problem-no-file"))),
            Origin::Clash(first, second) => (
                second.clone(),
                Err(Phrase::new("problem-two-files").with("first", first.display()).with("second", second.display())),
            ),
        }
    }

    pub(super) fn open(&self) -> Document {
        let (path, bytes) = self.read();
        Document::parse(&path.display().to_string(), bytes)
    }
}

/// Which file fills each [`Role`]. Nothing is read until it is asked for.
#[derive(Clone, Debug)]
pub struct Files {
    pub(super) origins: BTreeMap<Role, Origin>,
    /// Where the files are that a map file or a wave refers to.
    pub(in crate::content) folders: BTreeMap<Role, Folder>,
    stock_stages: Vec<u32>,
    sprite_folders: Vec<PathBuf>,
    /// A snapshot's or the packs' pictures and their lists of rows, by file name.
    pub(super) memory_sprites: BTreeMap<String, Origin>,
    /// The packs' sounds by name. A snapshot has only the names.
    pub(in crate::content) sounds: BTreeMap<String, Arc<[u8]>>,
    pub(super) layers: PackLayers,
    /// The designer's folders and files, in the order laid.
    overlays: Vec<PathBuf>,
    /// Every picture in those folders, for a message to point at.
    pub(in crate::content) pictures: Vec<PathBuf>,
    pub(crate) is_for_replay: bool,
    pub problems: Vec<Problem>,
}

impl Files {
    pub(crate) fn none() -> Self {
        Self {
            origins: BTreeMap::new(),
            folders: BTreeMap::new(),
            stock_stages: Vec::new(),
            sprite_folders: Vec::new(),
            memory_sprites: BTreeMap::new(),
            sounds: BTreeMap::new(),
            layers: PackLayers::default(),
            overlays: Vec::new(),
            pictures: Vec::new(),
            is_for_replay: false,
            problems: Vec::new(),
        }
    }

    pub fn stock() -> Self {
        let mut files = Self::none();
        let (of_pack, own): (Vec<_>, Vec<_>) = StockData::iter().partition(|name| name.starts_with("packs/"));
        files.lay(own.into_iter().map(|name| (Path::new("data").join(&*name), Origin::Stock(name.into_owned()))));
        let file = |name: &str| Some((name.splitn(3, '/').nth(2)?.to_owned(), StockData::get(name)?.data.into()));
        files.set_built_in_pack(Pack::built_in(of_pack.iter().filter_map(|name| file(name)).collect()));
        files.stock_stages = files.stages();
        files
    }

    /// The stock files as they would be after an update that brought this folder's. For trying what a change would break.
    pub fn stock_updated_by(folder: &Path) -> Self {
        let mut files = Self::stock();
        files.overlay(folder);
        Self { stock_stages: files.stages(), overlays: Vec::new(), ..files }
    }

    /// Only a snapshot's files, none of today's.
    pub(crate) fn of_snapshot(snapshot: &DataSnapshot) -> Self {
        let mut files = Self::none();
        let mut data = Vec::new();
        for (name, bytes) in snapshot.files() {
            let path = PathBuf::from(name);
            let origin = Origin::Memory(path.clone(), bytes.clone());
            match name.split_once('/') {
                Some(("sprites", sprite)) => _ = files.memory_sprites.insert(sprite.to_owned(), origin),
                Some(("sounds", sound)) => _ = files.sounds.insert(sound.to_owned(), Arc::default()),
                Some(("packs", _)) => {}
                _ => data.push((path, origin)),
            }
        }
        files.lay(data.into_iter());
        files
    }

    pub(crate) fn overlays(&self) -> &[PathBuf] {
        &self.overlays
    }

    /// Forgets every wave but this one, so that the rest cost no time to load.
    pub(crate) fn keep_only_wave(&mut self, wave: Option<u32>) {
        self.origins.retain(|role, _| !matches!(*role, Role::Wave(number) if Some(number) != wave));
    }

    /// Lays a folder, or one file, over what is there. Returns the roles that it fills.
    pub fn overlay(&mut self, path: &Path) -> Vec<Role> {
        self.overlays.push(path.to_owned());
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
            paths.extend(self.subfolders(path, "waves").iter().flat_map(|waves| entries(waves)));
        }
        // A copy of the game's data has its own of the built-in pack.
        let copy = path.join(Pack::built_in_folder());
        if self.built_in_pack().is_some() && is_pack(&copy) {
            self.set_built_in_pack(Pack::read(&copy));
        }
        paths.sort();
        let sprites = self.subfolders(folder, "sprites");
        self.sprite_folders.extend(sprites);
        let strays = strays::search(if folder.as_os_str().is_empty() { Path::new(".") } else { folder });
        self.problems.extend(strays.warnings.into_iter().filter(|_| path.is_dir()));
        self.pictures.extend(strays.pictures);
        let roles = self.lay(paths.into_iter().map(|path| (path.clone(), Origin::Disk(path))));
        self.folders.extend(roles.iter().map(|&role| (role, Folder::Disk(folder.to_owned()))));
        roles
    }

    /// Those of this name in any letter case. One that cannot be read is an error.
    fn subfolders(&mut self, folder: &Path, name: &str) -> Vec<PathBuf> {
        let names = entries(&folder.join(".")).into_iter().filter(|path| is_named(path, name));
        let found = Vec::from_iter(names.filter_map(|path| Some(folder.join(path.file_name()?))));
        for (path, error) in found.iter().filter_map(|path| Some((path, fs::read_dir(path).err()?))) {
            self.problems.push(Problem::of_file(&path.display().to_string(), unreadable(&error)));
        }
        found
    }

    pub(super) fn lay(&mut self, files: impl Iterator<Item = (PathBuf, Origin)>) -> Vec<Role> {
        let mut laid: BTreeMap<Role, PathBuf> = BTreeMap::new();
        for (path, origin) in files {
            let Some(role) = role_of(&path) else {
                self.problems.extend(strays::misnamed(&path));
                continue;
            };
            let rival = laid.insert(role, path.clone());
            self.origins.insert(role, rival.map_or(origin, |rival| Origin::Clash(rival, path)));
        }
        laid.into_keys().collect()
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

    pub(super) fn is_on_disk(&self, role: Role) -> bool {
        matches!(self.origins.get(&role), Some(Origin::Disk(_)))
    }

    pub fn is_stock_stage(&self, number: u32) -> bool {
        self.stock_stages.contains(&number)
    }

    pub fn open(&self, role: Role) -> Option<Document> {
        let mut document = self.origins.get(&role)?.open();
        self.layers.merge_into(&mut document, role);
        document.is_for_replay = self.is_for_replay;
        Some(document)
    }

    /// The file that fills a role, and what is in it.
    pub fn read(&self, role: Role) -> Option<Contents> {
        self.origins.get(&role).map(Origin::read)
    }

    /// The names of the pictures in designers' `sprites` folders, each with its path. Later folders win, and a PNG wins
    /// over the Aseprite file that it was exported from.
    pub fn own_sprites(&self) -> BTreeMap<String, PathBuf> {
        let pictures = self.in_sprite_folders(&aseprite::ENDINGS).chain(self.in_sprite_folders(&["png"]));
        pictures.filter_map(|path| Some((path.file_stem()?.to_str()?.to_owned(), path))).collect()
    }

    pub(super) fn own_sprite_names(&self) -> impl Iterator<Item = String> {
        let carried = self.memory_sprites.keys().filter_map(|file| sheet_of(file));
        carried.map(str::to_owned).chain(self.own_sprites().into_keys())
    }

    /// Lists of rows that have no picture beside them, and so are not read.
    pub(super) fn rows_without_picture(&self) -> Vec<PathBuf> {
        let pictures = self.own_sprites();
        let has_picture = |path: &PathBuf| path.file_stem().and_then(|stem| pictures.get(stem.to_str()?)).is_some();
        self.in_sprite_folders(&["json"]).filter(|path| !has_picture(path)).collect()
    }

    fn in_sprite_folders(&self, endings: &'static [&str]) -> impl Iterator<Item = PathBuf> {
        let paths = self.sprite_folders.iter().flat_map(|folder| entries(folder));
        paths.filter(move |path| ends_in(path, endings) && !is_hidden(path))
    }

    /// Each sheet that is not the game's: its name, its picture, and its list of rows if it has one.
    pub(super) fn open_own_sprites(&self) -> impl Iterator<Item = (String, Contents, Option<Document>)> {
        let mut sheets = BTreeMap::new();
        for (file, png) in &self.memory_sprites {
            // In order of their names, a PNG comes last.
            if let Some(name) = sheet_of(file) {
                sheets
                    .insert(name.to_owned(), (png.clone(), self.memory_sprites.get(&format!("{name}.json")).cloned()));
            }
        }
        for (name, path) in self.own_sprites() {
            let rows = Some(path.with_extension("json")).filter(|rows| rows.exists());
            sheets.insert(name, (Origin::Disk(path), rows.map(Origin::Disk)));
        }
        sheets.into_iter().map(|(name, (png, rows))| (name, png.read(), rows.as_ref().map(Origin::open)))
    }
}

/// The sheet that a file of a pack's `sprites` is the picture of.
pub(super) fn sheet_of(file: &str) -> Option<&str> {
    file.rsplit_once('.').filter(|(_, ending)| *ending != "json").map(|(name, _)| name)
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
    within(limit, bytes)
}

pub(in crate::content) fn within(limit: u64, bytes: Vec<u8>) -> Result<Cow<'static, [u8]>, Phrase> {
    if bytes.len() as u64 > limit {
        return Err(Phrase::new("problem-too-large").with("limit", limit >> 20));
    }
    Ok(bytes.into())
}

pub(in crate::content) fn unreadable(error: &std::io::Error) -> Phrase {
    match error.kind() {
        std::io::ErrorKind::NotFound => Phrase::new("problem-no-file"),
        _ => Phrase::new("problem-unreadable").with("cause", error),
    }
}
