//! Laying a pack's file over a shared one. Objects merge by key and lists by `Id`; any other value is replaced.
//!
//! Each value keeps its place in the file that it came from, so the reader's errors point there.

use std::collections::{HashMap, HashSet};

use super::tree::{Entry, MOST_ENTRIES, Tree, Value};
use super::{Document, Fields, Patch, fold};
use crate::content::{Digest, Severity};
use crate::text::Phrase;

/// What tells a list's entries apart: the first of these that they all have.
const IDENTITIES: [&str; 6] = ["id", "item", "class", "soul", "place", "caught"];

impl Document {
    /// Merges a pack's file into this one. What that file has in common with `unchanged` is passed over.
    pub(in crate::content) fn patch(&mut self, pack: &str, patch: Document, unchanged: Option<&Document>) {
        let start = self.end();
        let Document { file, text, root, problems, reported, .. } = patch;
        self.patches.push(Patch { pack: pack.to_owned(), file, text, start, is_built_in: false, is_derived: false });
        self.problems.get_mut().extend(problems.into_inner());
        self.reported.iter().zip(reported).for_each(|(own, more)| own.update(|count| count + more.get()));
        let Some(mut root) = root else { return };
        root.shift(start);
        if !matches!(root.value, Value::Object(_)) {
            return self.report(Severity::Error, root.at, Phrase::new("problem-object").with("key", pack));
        }
        let Some(mut base) = self.root.take() else { return };
        let mut merger = Merger { document: self, has_changed: false };
        merger.merge(&mut base, root, unchanged.and_then(|document| document.root.as_ref()), "");
        self.is_altered |= merger.has_changed;
        self.root = Some(base);
    }

    /// Like [`Self::patch`]. What it brings counts as the game's own, which any pack may change.
    pub(in crate::content) fn patch_as_stock(&mut self, pack: &str, patch: Document) {
        self.patch(pack, patch, None);
        self.patches.iter_mut().for_each(|patch| patch.is_built_in = true);
        self.is_altered = false;
    }
}

struct Merger<'a> {
    document: &'a Document,
    /// Something that was there has been changed or removed, which is more than adding.
    has_changed: bool,
}

fn is_same(one: &Tree, other: &Tree) -> bool {
    let [one, other] = [one, other].map(|tree| {
        let mut digest = Digest::default();
        tree.digest(&mut digest);
        digest
    });
    one == other
}

fn member<'a>(tree: &'a Tree, key: &str) -> Option<&'a Tree> {
    let Value::Object(entries) = &tree.value else { return None };
    entries.iter().find(|entry| entry.folded_key == key).map(|entry| &entry.tree)
}

fn identity(tree: &Tree, key: &str) -> Option<String> {
    match &member(tree, key)?.value {
        Value::Text(text) => Some(fold(text)),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

fn items(tree: &Tree) -> &[Tree] {
    if let Value::List(items) = &tree.value { items } else { std::slice::from_ref(tree) }
}

/// Takes `Remove` out of an entry, and returns whether it is on.
fn take_removal(entry: &mut Tree) -> bool {
    let is_on = match member(entry, "remove").map(|flag| &flag.value) {
        Some(Value::Flag(is_on)) => *is_on,
        Some(Value::Text(word)) => fold(word) == "true",
        _ => return false,
    };
    if let Value::Object(entries) = &mut entry.value {
        entries.retain(|entry| entry.folded_key != "remove");
    }
    is_on
}

impl Merger<'_> {
    /// `path` names the value in messages.
    fn merge(&mut self, base: &mut Tree, patch: Tree, unchanged: Option<&Tree>, path: &str) {
        let known = if items(base).is_empty() { items(&patch) } else { items(base) };
        let key = IDENTITIES.into_iter().find(|key| known.iter().all(|entry| identity(entry, key).is_some()));
        let Tree { at, value, notes } = patch;
        match (&mut base.value, value, key) {
            (Value::Object(own), Value::Object(entries), _) => self.merge_keys(own, entries, unchanged, path),
            (Value::List(own), Value::List(entries), Some(key)) => {
                self.merge_entries(own, entries, key, unchanged, path)
            }
            // A lone value counts as a list of one.
            (Value::List(own), value @ Value::Object(_), Some(key)) => {
                self.merge_entries(own, vec![Tree { at, value, notes }], key, unchanged, path)
            }
            (_, value, _) => {
                let patch = Tree { at, value, notes };
                if !is_same(base, &patch) {
                    self.note_change(base.at, at, path);
                }
                *base = patch;
            }
        }
        // What the whole of it now lacks is this pack's doing.
        base.at = at;
        if items(base).len() > MOST_ENTRIES {
            self.document.report(Severity::Error, at, Phrase::new("problem-too-many").with("limit", MOST_ENTRIES));
        }
    }

    fn merge_keys(&mut self, own: &mut Vec<Entry>, entries: Vec<Entry>, unchanged: Option<&Tree>, path: &str) {
        Fields::report_repeats(self.document, &entries);
        for entry in entries.into_iter().filter(|entry| entry.key != "$schema") {
            let before = unchanged.and_then(|tree| member(tree, &entry.folded_key));
            if before.is_some_and(|before| is_same(before, &entry.tree)) {
                continue;
            }
            match own.iter_mut().find(|known| known.folded_key == entry.folded_key) {
                Some(known) => {
                    let is_identity =
                        IDENTITIES.contains(&&*entry.folded_key) && is_same_name(&known.tree, &entry.tree);
                    if !is_identity {
                        self.merge(&mut known.tree, entry.tree, before, &format!("{path}/{}", known.key));
                    }
                }
                None => {
                    self.has_changed = true;
                    own.push(entry);
                }
            }
        }
    }

    fn merge_entries(
        &mut self,
        own: &mut Vec<Tree>,
        entries: Vec<Tree>,
        key: &str,
        unchanged: Option<&Tree>,
        path: &str,
    ) {
        let places: HashMap<_, _> =
            (0..own.len()).filter_map(|place| Some((identity(&own[place], key)?, place))).collect();
        let befores: HashMap<_, _> =
            unchanged.into_iter().flat_map(items).filter_map(|entry| Some((identity(entry, key)?, entry))).collect();
        let (mut seen, mut removed) = (HashSet::new(), HashSet::new());
        for mut entry in entries {
            // The reader says what is wrong with one that has no name.
            let Some(id) = identity(&entry, key) else {
                own.push(entry);
                continue;
            };
            let report = |severity, key| self.document.report(severity, entry.at, Phrase::new(key).with("id", &id));
            if !seen.insert(id.clone()) {
                report(Severity::Error, "problem-repeated-id");
                continue;
            }
            let (at, before) = (entry.at, befores.get(&id).copied());
            match (places.get(&id), take_removal(&mut entry)) {
                _ if before.is_some_and(|before| is_same(before, &entry)) => {}
                (Some(&place), true) => {
                    self.note_change(own[place].at, at, &format!("{path}/{id}"));
                    removed.insert(id);
                }
                (Some(&place), false) => self.merge(&mut own[place], entry, before, &format!("{path}/{id}")),
                (None, true) => {
                    self.document.report(Severity::Warning, at, Phrase::new("problem-nothing-to-remove").with("id", id))
                }
                (None, false) => own.push(entry),
            }
        }
        own.retain(|entry| identity(entry, key).is_none_or(|id| !removed.contains(&id)));
    }

    /// Warns if the value that gives way was another pack's.
    fn note_change(&mut self, old: usize, new: usize, path: &str) {
        self.has_changed = true;
        if let Some((earlier, later)) =
            self.document.patch_at(old).filter(|it| !it.is_built_in).zip(self.document.patch_at(new))
        {
            let conflict =
                Phrase::new("problem-pack-conflict").with("earlier", &earlier.pack).with("later", &later.pack);
            self.document.report(Severity::Warning, new, conflict.with("what", path.trim_start_matches('/')));
        }
    }
}

/// An id that is typed in another letter case does not rename its entry, which saves and messages go by.
fn is_same_name(one: &Tree, other: &Tree) -> bool {
    matches!((&one.value, &other.value), (Value::Text(one), Value::Text(other)) if fold(one) == fold(other))
}
