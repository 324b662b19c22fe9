//! A user's characters in Firestore, one document each.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::CloudError;
use super::auth::Auth;
use super::http::Payload;
use crate::storage::Save;
use crate::storage::save_file::Flaw;
use crate::storage::saves::is_id;
use crate::text::Phrase;

const PAGE_SIZE: &str = "20";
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

#[derive(Deserialize)]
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
    #[expect(dead_code, reason = "its presence tells a commit's reply from any other")]
    write_results: [IgnoredAny; 1],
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
pub fn list(auth: &mut Auth, uid: &str) -> Result<BTreeMap<String, Result<Remote, Flaw>>, CloudError> {
    let mut found = BTreeMap::new();
    let mut token = String::new();
    for _ in 0..MOST_PAGES {
        let query = [("pageSize", PAGE_SIZE), ("pageToken", &token)];
        let query = Payload::Query(&query[..if token.is_empty() { 1 } else { 2 }]);
        let page: Page = auth.ask(uid, &format!("/users/{uid}/characters"), &query)?;
        for document in page.documents {
            let id = document.name.rsplit('/').next().filter(|id| is_id(id));
            found.extend(id.map(|id| (id.to_owned(), document.read(id, uid))));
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
pub fn put(auth: &mut Auth, uid: &str, save: &Save, seen: Option<&Remote>) -> Result<bool, CloudError> {
    let text = serde_json::to_string(save).unwrap_or_default();
    if text.len() > MOST_BYTES {
        return Err(Phrase::new("cloud-too-large").with("id", &save.id).into());
    }
    let ancestors = seen.into_iter().flat_map(|seen| [&seen.save.write_id].into_iter().chain(&seen.ancestors));
    let ancestors: Vec<Value> = ancestors.take(MOST_ANCESTORS).map(|id| json!({ "stringValue": id })).collect();
    let write = json!({
        "update": {
            "name": format!("{}/users/{uid}/characters/{}", auth.project.database(), save.id),
            "fields": {
                "save": { "stringValue": text },
                "deleted": { "booleanValue": save.character.is_none() },
                "ancestors": { "arrayValue": { "values": ancestors } },
            },
        },
        "currentDocument": seen.map_or(json!({ "exists": false }), |seen| json!({ "updateTime": seen.version })),
    });
    match auth.ask::<Committed>(uid, ":commit", &Payload::Json(&json!({ "writes": [write] }))) {
        Err(trouble) if trouble.is_one_of(&["FAILED_PRECONDITION", "ALREADY_EXISTS", "NOT_FOUND"]) => Ok(false),
        reply => reply.map(|_| true),
    }
}
