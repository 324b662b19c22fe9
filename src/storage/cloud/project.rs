//! Which Firebase project to use, and where its servers are.

use std::path::{Path, PathBuf};

use crate::content::read_limited;
use crate::storage::parse;
use crate::text::Phrase;

const FILE: &str = "cloud.json";
const VARIABLES: [&str; 2] = ["STARFEATHER_FIREBASE_PROJECT", "STARFEATHER_FIREBASE_API_KEY"];
const EMULATORS: [&str; 2] = ["FIREBASE_AUTH_EMULATOR_HOST", "FIRESTORE_EMULATOR_HOST"];

#[derive(Clone, Debug, PartialEq)]
pub struct Project {
    pub id: String,
    key: String,
    /// The hosts of the Auth and Firestore emulators.
    emulators: Option<[String; 2]>,
}

/// Safe to put in a URL.
pub(super) fn is_plain(text: &str, also: &str) -> bool {
    (1..=200).contains(&text.len())
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || also.contains(letter))
}

impl Project {
    /// The file in the save folder that names one.
    pub fn file_in(save_folder: &Path) -> PathBuf {
        save_folder.join(FILE)
    }

    /// From the variables, or else from `cloud.json` in the save folder or beside the program.
    pub fn find(save_folder: &Path, variable: impl Fn(&str) -> Option<String>) -> Result<Option<Self>, Phrase> {
        let pair = |names: [&str; 2]| match names.map(|name| variable(name).filter(|value| !value.is_empty())) {
            [Some(first), Some(second)] => Ok(Some([first, second])),
            [None, None] => Ok(None),
            _ => Err(Phrase::new("cloud-half-set").with("first", names[0]).with("second", names[1])),
        };
        let beside = std::env::current_exe().ok().map(|program| program.with_file_name(FILE));
        let file = [Self::file_in(save_folder)].into_iter().chain(beside).find(|file| file.exists());
        let ([id, key], source) = match (pair(VARIABLES)?, file) {
            (Some(named), _) => (named, VARIABLES.join(", ")),
            (None, Some(file)) => {
                let json = parse(&read_limited(&file, 1 << 20).unwrap_or_default());
                let text = |key: &str| json[key].as_str().unwrap_or_default().trim().to_owned();
                (["project_id", "api_key"].map(text), file.display().to_string())
            }
            (None, None) => return Ok(None),
        };
        if !is_plain(&id, "-") || !is_plain(&key, "-_") {
            return Err(Phrase::new("cloud-bad-project").with("source", source));
        }
        let emulators = pair(EMULATORS)?;
        match emulators.iter().flatten().zip(EMULATORS).find(|(host, _)| !is_plain(host, "-_.:[]")) {
            Some((_, name)) => Err(Phrase::new("cloud-bad-host").with("name", name)),
            None => Ok(Some(Self { id, key, emulators })),
        }
    }

    pub fn is_emulated(&self) -> bool {
        self.emulators.is_some()
    }

    /// Tells a real project from its emulated namesake, so that a real token is never sent in the clear.
    pub(super) fn realm(&self) -> String {
        if self.is_emulated() { format!("{} (emulators)", self.id) } else { self.id.clone() }
    }

    /// `path` begins with Google's host, which the Auth emulator takes as a folder.
    pub fn auth_url(&self, path: &str) -> String {
        let start = self.emulators.as_ref().map_or("https://".to_owned(), |[host, _]| format!("http://{host}/"));
        format!("{start}{path}?key={}", self.key)
    }

    pub(super) fn database(&self) -> String {
        format!("projects/{}/databases/(default)/documents", self.id)
    }

    pub fn store_url(&self, path: &str) -> String {
        let emulator = self.emulators.as_ref().map(|[_, host]| format!("http://{host}"));
        format!("{}/v1/{}{path}", emulator.as_deref().unwrap_or("https://firestore.googleapis.com"), self.database())
    }
}
