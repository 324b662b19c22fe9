//! Changing an entry's id, in each of the pack's files that names it.

use serde_json::{Value, json};

use super::schema::{items, of_file, property, tables};
use super::sections::Shelf;
use crate::content::reader::fold;
use crate::content::{MANIFEST, Role};
use crate::editor::Editor;
use crate::editor::catalog::Kind;
use crate::text::Phrase;

/// Looks for the values that name one entry.
struct Search<'a> {
    kind: Kind,
    /// Folded.
    id: &'a str,
    paths: Vec<String>,
}

impl Search<'_> {
    fn look(&mut self, value: &Value, schema: &Value, path: String) {
        match value {
            Value::String(text)
                if fold(text) == self.id && (tables(schema).contains(&self.kind) || self.is_known_to(&path)) =>
            {
                self.paths.push(path);
            }
            Value::Array(all) => {
                all.iter()
                    .enumerate()
                    .for_each(|(index, item)| self.look(item, items(schema), format!("{path}/{index}")));
            }
            Value::Object(keys) => {
                for (key, value) in keys {
                    let own = property(schema, key).map_or(&Value::Null, |(_, own)| own);
                    self.look(value, own, format!("{path}/{key}"));
                }
            }
            _ => {}
        }
    }

    /// What the schemas have as plain text: a campaign's loadout, and a monster that is called as its species is.
    fn is_known_to(&self, path: &str) -> bool {
        let path = path.to_lowercase();
        match self.kind {
            Kind::Weapon => path.ends_with("/loadout/weapon") || path.ends_with("/loadout/spare"),
            Kind::Boon => path.contains("/loadout/boons"),
            Kind::Species => path.starts_with("/monsters/") && path.ends_with("/name") && !path.contains("/items/"),
            _ => false,
        }
    }
}

impl Editor {
    /// Those of the folder's data files, saved or not.
    pub(super) fn roles(&self) -> Vec<Role> {
        let drafted = self.draft.origins.iter().filter_map(|origin| Role::of(origin.name.rsplit('/').next()?));
        let mut roles = Vec::from_iter(self.shelved.roles.iter().copied().chain(drafted));
        roles.sort();
        roles.dedup();
        roles
    }

    pub(super) fn rename(&mut self, shelf: Shelf, old: &str, new: &str) {
        let is_plain =
            !new.is_empty() && new.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
        if !is_plain || !old.eq_ignore_ascii_case(new) && self.is_taken(shelf, new) {
            return self.status =
                Some(Phrase::new(if is_plain { "workshop-id-taken" } else { "workshop-id-letters" }).with("id", new));
        }
        let Some(place) = self.own_ids(shelf).iter().position(|id| id == old) else { return };
        let files = Vec::from_iter(
            self.roles().into_iter().map(|role| (role.file_name(), Some(role))).chain([(MANIFEST.to_owned(), None)]),
        );
        // What cannot be read could hide a use of it.
        let mut is_broken = |name: &str| !self.draft.file(name).is_sound() && !self.draft.file(name).text().is_empty();
        if let Some((name, _)) = files.iter().find(|(name, _)| is_broken(name)) {
            return self.status = Some(Phrase::new("workshop-mend-first").with("file", name));
        }
        let mut count = 0;
        for (name, role) in files {
            let (source, mut search) =
                (self.draft.file(&name), Search { kind: shelf.kind, id: &fold(old), paths: Vec::new() });
            search.look(source.get(""), of_file(role), String::new());
            count += search.paths.len();
            source.set_all(search.paths.into_iter().map(|path| (path, json!(new).to_string())));
        }
        let (source, path) = (self.draft.file(&shelf.file()), format!("{}/{place}", shelf.list));
        if shelf.kind == Kind::Species && source.get(&format!("{path}/Image")).is_null() {
            source.set(&format!("{path}/Image"), json!(old));
        }
        source.set(&format!("{path}/Id"), json!(new));
        for prefix in shelf.messages {
            self.rename_message(&format!("{prefix}-{old}"), Some(&format!("{prefix}-{new}")));
        }
        self.browsing.entry = new.to_owned();
        self.status = Some(Phrase::new("workshop-renamed").with("count", count));
    }
}
