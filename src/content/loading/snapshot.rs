//! Data files held in memory: those that a recording carries, and each release's, frozen in the program.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use rust_embed::RustEmbed;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::content::reader::MOST_BYTES;

/// A folder for each release, named by its number. Nothing in one may ever change.
#[derive(RustEmbed)]
#[folder = "assets/releases"]
struct ReleasedData;

/// Files by their paths in a designer's folder, such as `rules.json` and `sprites/Cogling.png`.
///
/// As JSON it is an object with each file's text, or for a picture its bytes in Base64.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct DataSnapshot {
    /// What every stage's snapshot has, so that a stage costs only its own files.
    shared: Arc<BTreeMap<String, Arc<[u8]>>>,
    own: BTreeMap<String, Arc<[u8]>>,
}

impl PartialEq for DataSnapshot {
    fn eq(&self, other: &Self) -> bool {
        self.files().eq(other.files())
    }
}

impl DataSnapshot {
    pub(crate) const MOST_FILES: usize = 1000;
    /// As JSON. It leaves the other half of a recording's limit to the commands.
    pub(crate) const MOST_BYTES: usize = 8 << 20;

    /// Each release's number and its data, the latest first.
    pub(crate) fn releases() -> impl Iterator<Item = (u32, Self)> {
        let mut releases: BTreeMap<u32, Self> = BTreeMap::new();
        for path in ReleasedData::iter() {
            if let Some((folder, name)) = path.split_once('/')
                && let (Ok(number), Some(file)) = (folder.parse(), ReleasedData::get(&path))
            {
                releases.entry(number).or_default().insert(name, file.data);
            }
        }
        releases.into_iter().rev()
    }

    pub(crate) fn insert(&mut self, name: impl Into<String>, bytes: impl AsRef<[u8]>) {
        self.own.insert(name.into(), bytes.as_ref().into());
    }

    pub(crate) fn files(&self) -> impl Iterator<Item = (&str, &Arc<[u8]>)> {
        BTreeMap::from_iter(self.shared.iter().chain(&self.own).map(|(name, bytes)| (name.as_str(), bytes))).into_iter()
    }

    /// The same files, from now on cheap to clone.
    pub(crate) fn into_shared(self) -> Self {
        let all = self.files().map(|(name, bytes)| (name.to_owned(), bytes.clone()));
        Self { shared: Arc::new(all.collect()), own: BTreeMap::new() }
    }

    /// Whether a recording may hold it.
    pub(crate) fn is_within_limits(&self) -> bool {
        let sizes = || self.files().map(|(_, bytes)| bytes.len());
        sizes().count() <= Self::MOST_FILES
            && sizes().all(|size| size as u64 <= MOST_BYTES)
            && sizes().sum::<usize>() <= Self::MOST_BYTES
            && serde_json::to_vec(self).is_ok_and(|json| json.len() <= Self::MOST_BYTES)
    }
}

fn is_picture(name: &str) -> bool {
    name.ends_with(".png")
}

impl Serialize for DataSnapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.files().map(|(name, bytes)| {
            (name, if is_picture(name) { BASE64_STANDARD.encode(bytes).into() } else { String::from_utf8_lossy(bytes) })
        }))
    }
}

impl<'de> Deserialize<'de> for DataSnapshot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let unpack = |(name, text): (String, String)| {
            let bytes = if is_picture(&name) { BASE64_STANDARD.decode(text) } else { Ok(text.into_bytes()) };
            match bytes {
                Ok(bytes) => Ok((name, bytes.into())),
                Err(cause) => Err(serde::de::Error::custom(format_args!("{name:?}: {cause}"))),
            }
        };
        BTreeMap::deserialize(deserializer)?
            .into_iter()
            .map(unpack)
            .collect::<Result<_, _>>()
            .map(|own| Self { own, ..Self::default() })
    }
}
