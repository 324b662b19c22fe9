//! What lies in a designer's folder where the game does not read it.

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};

use super::roles::{Role, role_of};
use crate::content::reader::nearest;
use crate::content::{Pack, Problem, Severity};
use crate::text::Phrase;

/// The search stops at these, since the folder may be a whole home directory.
const DEEPEST: usize = 3;
const MOST_ENTRIES: usize = 5000;
const ARCHIVES: [&str; 6] = ["zip", "7z", "rar", "tar", "gz", "tgz"];
const PICTURES: [&str; 9] = ["png", "jpg", "jpeg", "gif", "bmp", "webp", "ase", "aseprite", "psd"];

/// The result of looking through a designer's folder.
#[derive(Default)]
pub struct Strays {
    pub warnings: Vec<Problem>,
    /// Every picture, wherever it is and whatever its format.
    pub pictures: Vec<PathBuf>,
}

/// In order. A folder that cannot be read has none.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::from_iter(fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()));
    paths.sort();
    paths
}

/// In any letter case, as Windows and macOS would have it.
pub fn is_named(path: &Path, name: &str) -> bool {
    path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
}

pub fn ends_in(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

pub fn is_picture(path: &Path) -> bool {
    ends_in(path, &PICTURES)
}

/// macOS leaves a hidden `._Name.png` beside each picture, and a `__MACOSX` folder in each zip.
pub fn is_hidden(path: &Path) -> bool {
    is_named(path, "__MACOSX") || path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

pub fn warning(path: &Path, message: Phrase) -> Problem {
    Problem { severity: Severity::Warning, ..Problem::of_file(&path.display().to_string(), message) }
}

/// `stage7_monster.json` or `stage7_monsters.json.txt` would otherwise be passed over in silence.
pub fn misnamed(path: &Path) -> Option<Problem> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let stem = name.split('.').next().unwrap_or_default();
    let meant = stem.starts_with("sta")
        || stem.starts_with("wave")
        || stem.contains("monster")
        || nearest(stem, Role::SHARED).is_some();
    (meant && ends_in(path, &["json", "jsonc", "txt"])).then(|| warning(path, Phrase::new("problem-file-name")))
}

pub fn search(root: &Path) -> Strays {
    let mut found = Strays::default();
    let mut waiting = VecDeque::from([(root.to_owned(), 0)]);
    let mut room = MOST_ENTRIES;
    let mut told: Vec<PathBuf> = Vec::new();
    while let Some((folder, depth)) = waiting.pop_front().filter(|_| room > 0) {
        let mut paths = entries(&folder);
        paths.retain(|path| !is_hidden(path) && *path != root.join(Pack::built_in_folder()));
        room = room.saturating_sub(paths.len());
        let is_read = depth == 0 || depth == 1 && ["waves", "sprites"].iter().any(|name| is_named(&folder, name));
        let is_data = |path: &&PathBuf| role_of(path).is_some() || is_named(path, "sprites") && path.is_dir();
        if let Some(file) = paths.iter().find(is_data).filter(|_| !is_read)
            && !told.iter().any(|above| folder.starts_with(above))
        {
            let message = Phrase::new("problem-mod-too-deep").with("inner", folder.display());
            let name = file.file_name().unwrap_or_default().display();
            found.warnings.push(warning(&folder, message.with("name", name).with("folder", root.display())));
            told.push(folder.clone());
        }
        for path in paths {
            if is_picture(&path) {
                found.pictures.push(path);
            } else if depth == 0 && ends_in(&path, &ARCHIVES) {
                let message = Phrase::new("problem-mod-zipped").with("archive", path.display());
                found.warnings.push(warning(&path, message.with("folder", root.display())));
            } else if depth < DEEPEST && path.is_dir() {
                waiting.push_back((path, depth + 1));
            }
        }
    }
    found
}
