//! The keys of one object. Asking for a key is what makes it known.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::schema::Note;
use super::tree::{Entry, Value};
use super::{Document, Node, nearest};
use crate::content::Severity;
use crate::content::Ticks;
use crate::text::Phrase;

/// A JSON object being read. It notes the keys asked for, so that the rest can be reported as unknown.
pub struct Fields<'a> {
    document: &'a Document,
    /// The object itself.
    pub node: Node<'a>,
    entries: &'a [Entry],
    known: RefCell<Vec<&'static str>>,
}

impl<'a> Fields<'a> {
    pub(super) fn new(document: &'a Document, node: Node<'a>, entries: &'a [Entry]) -> Self {
        Self::report_repeats(document, entries);
        Self { document, node, entries, known: RefCell::default() }
    }

    pub(super) fn report_repeats(document: &Document, entries: &[Entry]) {
        let mut seen = BTreeSet::new();
        for entry in entries.iter().filter(|entry| !seen.insert(&entry.folded_key)) {
            document.report(Severity::Error, entry.at, Phrase::new("problem-repeated-key").with("key", &entry.key));
        }
    }

    /// An optional key. `null` is the same as leaving it out.
    pub fn get(&self, key: &'static str) -> Option<Node<'a>> {
        if !self.known.borrow().contains(&key) {
            self.known.borrow_mut().push(key);
        }
        self.node.note(|| Note::Key(key));
        let entry = self.entries.iter().find(|entry| entry.folded_key.eq_ignore_ascii_case(key))?;
        (!matches!(entry.tree.value, Value::Null)).then(|| Node::new(self.document, Some(&entry.tree), key))
    }

    pub fn need(&self, key: &'static str) -> Node<'a> {
        self.node.note(|| Note::Needs(key));
        self.get(key).unwrap_or_else(|| {
            self.node.error(Phrase::new("problem-missing-key").with("missing", key));
            Node::new(self.document, None, key)
        })
    }

    pub fn number_or(&self, key: &'static str, range: RangeInclusive<f32>, usual: f32) -> f32 {
        self.node.note(|| Note::usual(key, usual, Note::number("number", range.start(), range.end())));
        self.get(key).map_or(usual, |node| node.number(range))
    }

    pub fn whole_or(&self, key: &'static str, range: RangeInclusive<u32>, usual: u32) -> u32 {
        self.node.note(|| Note::usual(key, usual, Note::number("integer", range.start(), range.end())));
        self.get(key).map_or(usual, |node| node.whole(range))
    }

    pub fn seconds_or_zero(&self, key: &'static str, range: RangeInclusive<f32>) -> Ticks {
        self.node.note(|| Note::usual(key, 0, Note::number("number", range.start(), range.end())));
        self.get(key).map_or(0, |node| node.seconds(range))
    }

    pub fn share_or(&self, key: &'static str, usual: f64) -> f64 {
        self.node.note(|| Note::usual(key, usual, Note::Share));
        self.get(key).map_or(usual, Node::share)
    }

    /// False if left out.
    pub fn flag(&self, key: &'static str) -> bool {
        self.node.note(|| Note::usual(key, false, Note::Flag));
        self.get(key).is_some_and(Node::flag)
    }

    /// Empty if left out.
    pub fn list(&self, key: &'static str) -> Vec<Node<'a>> {
        self.get(key).map(Node::list).unwrap_or_default()
    }

    /// Warns that a key has no effect here, unless it is left out or is zero or false.
    pub(in crate::content) fn warn_if_set(&self, key: &'static str, message: &'static str) {
        self.get(key).filter(|node| !node.is_off()).into_iter().for_each(|node| node.warn(Phrase::new(message)));
    }

    pub(super) fn warn_of_unknown_keys(&self) {
        let known = self.known.borrow();
        let is_known = |entry: &Entry| known.iter().any(|key| entry.folded_key.eq_ignore_ascii_case(key));
        let unknown = self.entries.iter().filter(|entry| !is_known(entry) && entry.key != "$schema");
        for entry in unknown.take_while(|_| self.document.has_room_for(Severity::Warning)) {
            let message = match nearest(&entry.key, known.iter().copied()) {
                Some(guess) => Phrase::new("problem-unknown-key-guess").with("guess", guess),
                None => Phrase::new("problem-unknown-key").with("known", known.join(", ")),
            };
            let key: String = entry.key.chars().take(60).collect();
            self.document.report(Severity::Warning, entry.at, message.with("key", key));
        }
    }
}
