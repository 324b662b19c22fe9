//! One value of a data file, read as the type that its key calls for.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::schema::Note;
use super::tree::{Tree, Value};
use super::{Document, Fields, Names, fold, nearest};
use crate::content::Severity;
use crate::content::{Ticks, ticks};
use crate::text::Phrase;

const LONGEST_TEXT: usize = 300;

/// A cursor on one value of a [`Document`]. A bad value is reported there, and reads as a stand-in.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    document: &'a Document,
    /// `None` for a value that was reported missing: it yields stand-ins and no further problems.
    tree: Option<&'a Tree>,
    key: &'a str,
}

impl<'a> Node<'a> {
    pub(super) fn new(document: &'a Document, tree: Option<&'a Tree>, key: &'a str) -> Self {
        Self { document, tree, key }
    }

    /// Reports an error here. The message may use `$key`.
    pub fn error(self, message: Phrase) {
        self.report(Severity::Error, message);
    }

    pub fn warn(self, message: Phrase) {
        self.report(Severity::Warning, message);
    }

    /// An error that leaves the stage playable, and impossible to finish.
    pub(in crate::content) fn unwinnable(self, message: Phrase) {
        self.report(if self.document.is_for_replay { Severity::Warning } else { Severity::Error }, message);
    }

    fn report(self, severity: Severity, message: Phrase) {
        if let Some(tree) = self.tree {
            self.document.report(severity, tree.at, message.with("key", self.key));
        }
    }

    pub(super) fn note(self, note: impl FnOnce() -> Note) {
        if let Some(tree) = self.tree.filter(|_| self.document.is_traced) {
            tree.notes.borrow_mut().push(note());
        }
    }

    pub(in crate::content) fn is_in_broken_file(self) -> bool {
        self.document.has_errors()
    }

    /// The same value, under another word in messages.
    pub fn called(self, key: &'static str) -> Self {
        Self { key, ..self }
    }

    fn value(self) -> Option<&'a Value> {
        self.tree.map(|tree| &tree.value)
    }

    /// With no comments or spacing.
    pub(crate) fn to_json(self) -> String {
        serde_json::to_string(&self.tree).unwrap_or_default()
    }

    pub fn is_list(self) -> bool {
        matches!(self.value(), Some(Value::List(_)))
    }

    pub fn is_object(self) -> bool {
        matches!(self.value(), Some(Value::Object(_)))
    }

    pub(super) fn is_off(self) -> bool {
        self.as_number() == Some(0.0) || matches!(self.value(), Some(Value::Flag(false)))
    }

    /// The value of a key of this object, with nothing reported or noted.
    pub(crate) fn peek(self, key: &'static str) -> Option<Self> {
        let Some(Value::Object(entries)) = self.value() else { return None };
        let entry = entries.iter().find(|entry| entry.folded_key.eq_ignore_ascii_case(key))?;
        (!matches!(entry.tree.value, Value::Null)).then(|| Node::new(self.document, Some(&entry.tree), key))
    }

    /// The values of all the keys of these names, however deep, with nothing reported or noted.
    pub(in crate::content) fn gather(self, keys: &[&'static str], found: &mut Vec<Self>) {
        match self.value() {
            Some(Value::Text(_)) if keys.iter().any(|key| key.eq_ignore_ascii_case(self.key)) => found.push(self),
            Some(Value::List(_)) => self.list().into_iter().for_each(|item| item.gather(keys, found)),
            Some(Value::Object(entries)) => entries
                .iter()
                .for_each(|entry| Node::new(self.document, Some(&entry.tree), &entry.key).gather(keys, found)),
            _ => {}
        }
    }

    pub fn as_text(self) -> Option<&'a str> {
        if let Some(Value::Text(text)) = self.value() { Some(text) } else { None }
    }

    /// A finite number, also if it was typed in quotes.
    pub fn as_number(self) -> Option<f64> {
        match self.value()? {
            Value::Number(number) => Some(*number),
            Value::Text(text) => fold(text).parse().ok(),
            _ => None,
        }
        .filter(|number| number.is_finite())
    }

    pub fn number(self, range: RangeInclusive<f32>) -> f32 {
        let (least, most) = (*range.start(), *range.end());
        self.note(|| Note::number("number", least, most));
        self.as_number().map(|number| number as f32).filter(|number| range.contains(number)).unwrap_or_else(|| {
            self.error(Phrase::new("problem-number").with("least", least).with("most", most));
            least
        })
    }

    pub fn as_whole(self) -> Option<u32> {
        self.as_number().filter(|number| number.fract() == 0.0 && *number >= 0.0).map(|number| number as u32)
    }

    pub fn whole(self, range: RangeInclusive<u32>) -> u32 {
        self.note(|| Note::number("integer", range.start(), range.end()));
        self.as_whole().filter(|number| range.contains(number)).unwrap_or_else(|| {
            self.error(Phrase::new("problem-whole").with("least", range.start()).with("most", range.end()));
            *range.start()
        })
    }

    pub fn seconds(self, range: RangeInclusive<f32>) -> Ticks {
        ticks(self.number(range))
    }

    /// Typed in degrees.
    pub fn radians(self, degrees: RangeInclusive<f32>) -> f32 {
        self.number(degrees).to_radians()
    }

    /// From 0 to 1, typed as `0.6` or `"60%"`.
    pub fn share(self) -> f64 {
        self.note(|| Note::Share);
        let percent = self.as_text().and_then(|text| fold(text).strip_suffix('%')?.trim().parse::<f64>().ok());
        match (percent.map(|percent| percent / 100.0), self.as_number()) {
            (Some(share), _) | (_, Some(share)) if (0.0..=1.0).contains(&share) => return share,
            (_, Some(typed)) if (1.0..=100.0).contains(&typed) => {
                self.error(Phrase::new("problem-percent").with("typed", typed).with("share", (typed / 100.0) as f32));
            }
            _ => self.error(Phrase::new("problem-share")),
        }
        0.0
    }

    pub fn flag(self) -> bool {
        self.checked_flag().unwrap_or(false)
    }

    /// Like [`Self::flag`], with no stand-in.
    pub(crate) fn checked_flag(self) -> Option<bool> {
        self.note(|| Note::Flag);
        match (self.value(), self.as_text().map(fold).as_deref()) {
            (Some(Value::Flag(flag)), _) => Some(*flag),
            (_, Some(word @ ("true" | "false"))) => Some(word == "true"),
            _ => {
                self.error(Phrase::new("problem-flag"));
                None
            }
        }
    }

    /// One line of text, not empty.
    pub fn text(self) -> String {
        self.note(|| Note::Text);
        let text: String = self.as_text().unwrap_or_default().trim().nfc().collect();
        if text.is_empty() || text.chars().count() > LONGEST_TEXT || text.contains(char::is_control) {
            self.error(Phrase::new("problem-text").with("limit", LONGEST_TEXT));
            return String::new();
        }
        text
    }

    pub fn list(self) -> Vec<Node<'a>> {
        let Some(Value::List(items)) = self.value() else {
            self.error(Phrase::new("problem-list"));
            return Vec::new();
        };
        items.iter().map(|item| Node { tree: Some(item), ..self }).collect()
    }

    /// A list with something in it; a lone value counts as a list of one.
    pub fn one_or_more(self) -> Vec<Node<'a>> {
        self.note(|| Note::OneOrList);
        let items = if self.is_list() { self.list() } else { vec![self] };
        if items.is_empty() {
            self.error(Phrase::new("problem-empty-list"));
        }
        items
    }

    /// A list of exactly `N`. Anything else is reported as `wrong`.
    pub fn exactly<const N: usize>(self, wrong: &'static str) -> [Node<'a>; N] {
        self.note(|| Note::Tuple);
        let items = if self.is_list() { self.list() } else { Vec::new() };
        items.try_into().unwrap_or_else(|items: Vec<_>| {
            self.error(Phrase::new(wrong).with("found", if self.is_list() { items.len() } else { 1 }));
            [Node { tree: None, ..self }; N]
        })
    }

    /// `[least, most]`, or one value for both.
    pub fn span<T: PartialOrd + Copy + ToString>(self, read: impl Fn(Node<'a>) -> T) -> RangeInclusive<T> {
        self.note(|| Note::OneOrList);
        let ends = if self.is_list() { self.exactly("problem-span") } else { [self; 2] };
        let problems = self.document.problems.borrow().len();
        let [least, most] = ends.map(read);
        if least <= most {
            return least..=most;
        }
        if problems == self.document.problems.borrow().len() {
            let [first, second] = ends.map(|end| end.as_number().unwrap_or_default());
            self.error(Phrase::new("problem-span-order").with("first", first).with("second", second));
        }
        most..=least
    }

    /// Reads an object, then warns of each key that `read` did not ask for.
    pub fn object<T>(self, read: impl FnOnce(&Fields<'a>) -> T) -> T {
        let fields = match self.value() {
            Some(Value::Object(entries)) => Fields::new(self.document, self, entries),
            _ => {
                self.error(Phrase::new("problem-object"));
                Fields::new(self.document, Node { tree: None, ..self }, &[])
            }
        };
        let value = read(&fields);
        fields.warn_of_unknown_keys();
        value
    }

    /// An object whose keys are names of the designer's choosing.
    pub fn members(self) -> Vec<(&'a str, Node<'a>)> {
        let Some(Value::Object(entries)) = self.value() else {
            self.error(Phrase::new("problem-object"));
            return Vec::new();
        };
        Fields::report_repeats(self.document, entries);
        entries.iter().map(|entry| (&*entry.key, Node::new(self.document, Some(&entry.tree), &entry.key))).collect()
    }

    /// The value that goes with this name, in any letter case.
    pub fn one_of<S: AsRef<str>, T: Copy>(self, known: &[(S, T)]) -> Option<T> {
        let find = |typed: &str| {
            let folded = fold(typed);
            known.iter().find(|(name, _)| fold(name.as_ref()) == folded).map(|(_, value)| *value)
        };
        self.look_up(find, || known.iter().map(|(name, _)| name.as_ref().to_owned()).collect(), Self::unknown)
    }

    /// Like [`Self::one_of`], for names that data can add to.
    pub(crate) fn among<T: Copy>(self, known: &Names<T>) -> Option<T> {
        self.look_up(|typed| known.find(typed).map(|(_, value)| *value), || known.spellings(), Self::unknown)
    }

    /// What `find` makes of this name. `names` is called only for a schema, or for `explain` to say what is wrong.
    pub(crate) fn look_up<T>(
        self,
        find: impl FnOnce(&str) -> Option<T>,
        names: impl Fn() -> Vec<String>,
        explain: impl FnOnce(&str, &[String]) -> Phrase,
    ) -> Option<T> {
        self.note(|| Note::Names(names()));
        let typed = Some(self.text()).filter(|typed| !typed.is_empty())?;
        let found = find(&typed);
        if found.is_none() {
            let message = if self.document.may_guess() {
                explain(&typed, &names())
            } else {
                Phrase::new("problem-unknown-plain")
            };
            self.error(message.with("typed", &typed));
        }
        found
    }

    /// The usual explanation for [`Self::look_up`]: a guess, or else some of the names.
    pub(crate) fn unknown(typed: &str, names: &[String]) -> Phrase {
        match nearest(typed, names.iter().map(String::as_str)) {
            Some(guess) => Phrase::new("problem-unknown-guess").with("guess", guess),
            None => Phrase::new("problem-unknown").with("known", names[..names.len().min(24)].join(", ")),
        }
    }

    /// Like [`Self::one_of`], with the first choice as the stand-in.
    pub fn choice<T: Copy>(self, choices: &[(&str, T)]) -> T {
        self.one_of(choices).unwrap_or(choices[0].1)
    }
}
