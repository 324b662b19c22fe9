//! The one reader for every data file. It forgives what is unambiguous, and reports all the rest with its place.
//!
//! A type reads itself from a [`Node`]. A bad value records a problem and yields a stand-in, so that reading goes on
//! and one pass finds every problem; whatever was read from a file with errors is then thrown away.

mod decode;
mod expand;
mod fields;
mod merge;
mod names;
mod node;
mod schema;
mod tree;

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

pub(in crate::content) use decode::is_code_page;
pub use decode::{Spelling, decode};
pub use fields::Fields;
pub use names::Names;
pub use node::Node;
pub use schema::schema_of;
pub use tree::SYNTAX;

use crate::content::Digest;
use crate::content::{MapArt, Problem, Severity};
use crate::text::Phrase;

pub const MOST_BYTES: u64 = 4 << 20;
const MOST_PROBLEMS: usize = 200;
/// A guess at a misspelt name compares it with every known one, so a file gets only so many.
const MOST_GUESSES: usize = 50;
/// Of lines that [`Document::salvaged`] gives up.
const MOST_LINES_DROPPED: usize = 8;

/// One parsed data file, which collects the problems found as it is read.
pub struct Document {
    file: String,
    text: String,
    root: Option<tree::Tree>,
    problems: RefCell<Vec<Problem>>,
    /// Of errors and of warnings, counted apart so that a flood of one cannot hide the other.
    reported: [Cell<usize>; 2],
    guesses: Cell<usize>,
    is_traced: bool,
    /// It is read for a recording, which must go on playing though its stage is now known to be unwinnable.
    pub(in crate::content) is_for_replay: bool,
    /// The packs' files that have been merged into it, in order.
    patches: Vec<Patch>,
    /// They did more than add entries to its lists.
    pub(in crate::content) is_altered: bool,
    /// The tile art of the layouts that came from other tools' files, each with its place in the list.
    pub(in crate::content) art: Vec<(usize, Arc<MapArt>)>,
}

/// A pack's file or a linked map within a [`Document`]. Its places count on from `start`, past those of the files before it.
struct Patch {
    pack: String,
    file: String,
    text: String,
    start: usize,
    is_built_in: bool,
    /// Its text was made from another tool's file, so a line of it is no line of that.
    is_derived: bool,
}

impl Document {
    /// `file` is the name that messages use.
    pub fn parse(file: &str, bytes: Result<impl AsRef<[u8]>, Phrase>) -> Self {
        let is_code_page = bytes.as_ref().is_ok_and(|bytes| is_code_page(bytes.as_ref()));
        let (text, fault) = match bytes {
            Ok(bytes) => decode::decode(bytes.as_ref()),
            Err(fault) => (String::new(), Some(fault)),
        };
        let first_foreign = text.find(|letter: char| !letter.is_ascii()).filter(|_| is_code_page && fault.is_none());
        let tree = match fault {
            Some(fault) => Err((text.len(), fault)),
            None => tree::parse(&text, &SYNTAX),
        };
        let mut document = Self {
            file: file.to_owned(),
            text,
            root: None,
            problems: RefCell::default(),
            reported: Default::default(),
            guesses: Cell::new(0),
            is_traced: false,
            is_for_replay: false,
            patches: Vec::new(),
            is_altered: false,
            art: Vec::new(),
        };
        if let Some(at) = first_foreign {
            document.report(Severity::Warning, at, Phrase::new("problem-code-page"));
        }
        match tree {
            Ok(tree) => document.root = Some(tree),
            Err((at, fault)) => document.report(Severity::Error, at, fault),
        }
        document
    }

    /// If its syntax is broken: all that can still be read of it. Each line that had to be left out is an error.
    pub(crate) fn salvaged(mut self) -> Self {
        if self.root.is_some() {
            return self;
        }
        let mut text = self.text.clone();
        for _ in 0..MOST_LINES_DROPPED {
            let (at, fault) = match tree::parse(&text, &tree::LOOSE_SYNTAX) {
                Ok(tree) => return Self { root: Some(tree), ..self },
                Err(fault) => fault,
            };
            let (before, after) = text.split_at(text.floor_char_boundary(at));
            let line =
                before.rfind('\n').map_or(0, |end| end + 1)..before.len() + after.find('\n').unwrap_or(after.len());
            text.replace_range(line.clone(), &" ".repeat(line.len()));
            let problem = Problem::at(Severity::Error, &self.file, &self.text, at, fault);
            let problems = self.problems.get_mut();
            problems.extend(problems.iter().all(|known| known.line != problem.line).then_some(problem));
        }
        self
    }

    /// An error at its first bracket.
    pub(in crate::content) fn at_root(&self, message: Phrase) -> Problem {
        self.problem_at(Severity::Error, self.root.as_ref().map_or(0, |tree| tree.at), message)
    }

    /// Where the places of one more patch would start.
    fn end(&self) -> usize {
        self.patches.last().map_or(self.text.len(), |last| last.start + last.text.len()) + 1
    }

    fn patch_at(&self, at: usize) -> Option<&Patch> {
        self.patches[..self.patches.partition_point(|patch| patch.start <= at)].last()
    }

    fn problem_at(&self, severity: Severity, at: usize, message: Phrase) -> Problem {
        match self.patch_at(at) {
            Some(patch) => {
                let problem = Problem::at(severity, &patch.file, &patch.text, at - patch.start, message);
                if patch.is_derived { Problem { line: 1, column: 1, ..problem } } else { problem }
            }
            None => Problem::at(severity, &self.file, &self.text, at, message),
        }
    }

    /// Apart from the built-in one.
    pub(in crate::content) fn has_packs(&self) -> bool {
        self.patches.iter().any(|patch| !patch.is_built_in)
    }

    /// One file's text that reads as it does, with the packs merged in.
    pub(in crate::content) fn merged_text(&self) -> Cow<'_, str> {
        if self.patches.is_empty() { self.text().into() } else { self.root().to_json().into() }
    }

    /// Every text in it, folded; or only those under keys of this name.
    pub(in crate::content) fn texts(&self, key: Option<&str>) -> BTreeSet<String> {
        let mut found = BTreeSet::new();
        self.root.iter().for_each(|tree| tree.gather_texts(key, key.is_none(), &mut found));
        found
    }

    /// Has reading leave notes, from which [`schema_of`] is made.
    pub fn traced(self) -> Self {
        Self { is_traced: true, ..self }
    }

    pub fn root(&self) -> Node<'_> {
        Node::new(self, self.root.as_ref(), &self.file)
    }

    /// As decoded: UTF-8, with line feeds.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub fn has_errors(&self) -> bool {
        self.reported[Severity::Error as usize].get() > 0
    }

    /// Adds what the file says to a digest. Comments, spacing and the order of keys are left out.
    pub fn digest(&self, digest: &mut Digest) {
        self.root.iter().for_each(|tree| tree.digest(digest));
    }

    pub fn into_problems(self) -> Vec<Problem> {
        let mut problems = self.problems.into_inner();
        problems.sort_by(|a, b| (&a.file, a.line, a.column).cmp(&(&b.file, b.line, b.column)));
        problems
    }

    fn has_room_for(&self, severity: Severity) -> bool {
        self.reported[severity as usize].get() < MOST_PROBLEMS
    }

    fn may_guess(&self) -> bool {
        self.guesses.replace(self.guesses.get() + 1) < MOST_GUESSES
    }

    fn report(&self, severity: Severity, at: usize, message: Phrase) {
        if self.has_room_for(severity) {
            self.reported[severity as usize].update(|count| count + 1);
            let (mut problems, problem) = (self.problems.borrow_mut(), self.problem_at(severity, at, message));
            if !problems.contains(&problem) {
                problems.push(problem);
            }
        }
    }
}

/// A name without the differences that do not matter: letter case, Unicode normal form and outer spaces.
pub fn fold(name: &str) -> String {
    name.trim().nfkc().flat_map(char::to_lowercase).collect()
}

/// The known name that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // Decomposed, Hangul is compared letter by letter and not by whole syllables.
    let letters = |name: &str| fold(name).nfd().take(64).collect::<String>();
    let typed = letters(typed);
    known
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&typed, &letters(name)), name))
        .filter(|(likeness, _)| *likeness > 0.78)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}
