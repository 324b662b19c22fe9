//! The one reader for every data file. It forgives what is unambiguous, and reports all the rest with its place.
//!
//! A type reads itself from a [`Node`]. A bad value records a problem and yields a stand-in, so that reading goes on
//! and one pass finds every problem; whatever was read from a file with errors is then thrown away.

mod decode;
mod fields;
mod node;
mod schema;
mod tree;

use std::cell::RefCell;

use unicode_normalization::UnicodeNormalization;

pub use decode::{Spelling, decode};
pub use fields::Fields;
pub use node::Node;
pub use schema::schema_of;
pub use tree::SYNTAX;

use crate::content::Digest;
use crate::content::{Problem, Severity};
use crate::text::Phrase;

pub const MOST_BYTES: u64 = 4 << 20;
const MOST_PROBLEMS: usize = 200;

/// One parsed data file, which collects the problems found as it is read.
pub struct Document {
    file: String,
    text: String,
    root: Option<tree::Tree>,
    problems: RefCell<Vec<Problem>>,
    is_traced: bool,
}

impl Document {
    /// `file` is the name that messages use.
    pub fn parse(file: &str, bytes: Result<impl AsRef<[u8]>, Phrase>) -> Self {
        let (text, fault) = match bytes {
            Ok(bytes) => decode::decode(bytes.as_ref()),
            Err(fault) => (String::new(), Some(fault)),
        };
        let tree = match fault {
            Some(fault) => Err((text.len(), fault)),
            None => tree::parse(&text),
        };
        let mut document =
            Self { file: file.to_owned(), text, root: None, problems: RefCell::default(), is_traced: false };
        match tree {
            Ok(tree) => document.root = Some(tree),
            Err((at, fault)) => document.report(Severity::Error, at, fault),
        }
        document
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
        self.problems.borrow().iter().any(Problem::is_error)
    }

    /// Adds what the file says to a digest. Comments, spacing and the order of keys are left out.
    pub fn digest(&self, digest: &mut Digest) {
        self.root.iter().for_each(|tree| tree.digest(digest));
    }

    pub fn into_problems(self) -> Vec<Problem> {
        let mut problems = self.problems.into_inner();
        problems.sort_by_key(|problem| (problem.line, problem.column));
        problems
    }

    fn report(&self, severity: Severity, at: usize, message: Phrase) {
        let mut problems = self.problems.borrow_mut();
        // Counted apart, so that a flood of warnings cannot hide an error.
        if problems.iter().filter(|problem| problem.severity == severity).count() < MOST_PROBLEMS {
            let problem = Problem::at(severity, &self.file, &self.text, at, message);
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
