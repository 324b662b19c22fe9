//! A user's characters in Firestore, one document each. A copy of each is kept here, so that only changes are fetched.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::CloudError;
use super::auth::Auth;
use super::http::Payload;
use crate::content::read_limited;
use crate::storage::save_file::Flaw;
use crate::storage::saves::is_id;
use crate::storage::{Save, write_whole};
use crate::text::Phrase;

const PAGE_SIZE: &str = "100";
const MOST_PAGES: usize = 200;
const MOST_ANCESTORS: usize = 64;
/// Firestore holds 1 MiB, and answers a far larger write as if it were worth trying again.
const MOST_BYTES: usize = 900_000;

/// A character's save as the cloud has it, with its line of descent.
pub struct Remote {
    pub save: Save,
    /// The write ids that it has replaced, the latest first.
    pub ancestors: Vec<String>,
    /// Firestore's `updateTime`.
    version: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Page {
    #[serde(default)]
    documents: Vec<Document>,
    next_page_token: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Document {
    name: String,
    #[serde(default)]
    fields: Value,
    update_time: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Committed {
    write_results: [Value; 1],
}

/// The documents as they were last seen. A copy that is lost or damaged only costs a download.
pub struct Copies(PathBuf);

impl Copies {
    pub fn new(save_folder: &Path) -> Self {
        Self(save_folder.join("cloud-cache"))
    }

    fn file(&self, id: &str) -> PathBuf {
        self.0.join(format!("{id}.json"))
    }

    /// If it is of the version that was listed.
    fn of(&self, id: &str, listed: &Document) -> Option<Document> {
        let copy: Document = serde_json::from_slice(&read_limited(&self.file(id), 4 << 20).ok()?).ok()?;
        Some(copy).filter(|copy| (&copy.name, &copy.update_time) == (&listed.name, &listed.update_time))
    }

    fn keep(&self, id: &str, document: &Document) {
        let _ = write_whole(&self.file(id), &serde_json::to_vec(document).unwrap_or_default());
    }

    pub fn forget(&self) {
        let _ = std::fs::remove_dir_all(&self.0);
    }
}

impl Document {
    fn read(&self, id: &str, uid: &str) -> Result<Remote, Flaw> {
        let save = Save::read(self.fields["save"]["stringValue"].as_str().unwrap_or_default().as_bytes())?;
        if save.id != id || save.owner.as_deref() != Some(uid) || !is_id(&save.write_id) {
            return Err(Flaw::Damaged);
        }
        let values = self.fields["ancestors"]["arrayValue"]["values"].as_array().into_iter().flatten();
        let ancestors = values.filter_map(|value| Some(value["stringValue"].as_str()?.to_owned())).collect();
        Ok(Remote { save, ancestors, version: self.update_time.clone() })
    }
}

/// By id.
pub fn list(auth: &mut Auth, uid: &str, copies: &Copies) -> Result<BTreeMap<String, Result<Remote, Flaw>>, CloudError> {
    let mut found = BTreeMap::new();
    let mut token = String::new();
    for _ in 0..MOST_PAGES {
        // Asking for one small field leaves out the saves.
        let query = [("pageSize", PAGE_SIZE), ("mask.fieldPaths", "deleted"), ("pageToken", &token)];
        let query = Payload::Query(&query[..if token.is_empty() { 2 } else { 3 }]);
        let page: Page = auth.ask(uid, &format!("/users/{uid}/characters"), &query)?;
        for listed in page.documents {
            let Some(id) = listed.name.rsplit('/').next().filter(|id| is_id(id)) else { continue };
            let remote = match copies.of(id, &listed).map(|copy| copy.read(id, uid)) {
                Some(Ok(remote)) => Ok(remote),
                _ => {
                    let whole: Document =
                        auth.ask(uid, &format!("/users/{uid}/characters/{id}"), &Payload::Query(&[]))?;
                    copies.keep(id, &whole);
                    whole.read(id, uid)
                }
            };
            found.insert(id.to_owned(), remote);
        }
        match page.next_page_token.filter(|next| !next.is_empty()) {
            None => return Ok(found),
            Some(next) if next == token => break,
            Some(next) => token = next,
        }
    }
    Err(CloudError::Garbled)
}

/// Writes only if the document is still as it was `seen`, and returns whether it was.
pub fn put(
    auth: &mut Auth,
    uid: &str,
    save: &Save,
    seen: Option<&Remote>,
    copies: &Copies,
) -> Result<bool, CloudError> {
    let text = serde_json::to_string(save).unwrap_or_default();
    if text.len() > MOST_BYTES {
        return Err(Phrase::new("cloud-too-large").with("id", &save.id).into());
    }
    let ancestors = seen.into_iter().flat_map(|seen| [&seen.save.write_id].into_iter().chain(&seen.ancestors));
    let ancestors: Vec<Value> = ancestors.take(MOST_ANCESTORS).map(|id| json!({ "stringValue": id })).collect();
    let name = format!("{}/users/{uid}/characters/{}", auth.project.database(), save.id);
    let fields = json!({
        "save": { "stringValue": text },
        "deleted": { "booleanValue": save.character.is_none() },
        "ancestors": { "arrayValue": { "values": ancestors } },
    });
    let write = json!({
        "update": { "name": name, "fields": fields },
        "currentDocument": seen.map_or(json!({ "exists": false }), |seen| json!({ "updateTime": seen.version })),
    });
    match auth.ask::<Committed>(uid, ":commit", &Payload::Json(&json!({ "writes": [write] }))) {
        Err(trouble) if trouble.is_one_of(&["FAILED_PRECONDITION", "ALREADY_EXISTS", "NOT_FOUND"]) => Ok(false),
        reply => {
            let update_time = reply?.write_results[0]["updateTime"].as_str().unwrap_or_default().to_owned();
            copies.keep(&save.id, &Document { name, fields, update_time });
            Ok(true)
        }
    }
}
