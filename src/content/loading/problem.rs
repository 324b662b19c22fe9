//! What is wrong in a data file, and where.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::text::{Lang, Phrase, is_unprintable, one_line};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

/// An error or a warning about a data file, with its place in the text.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub severity: Severity,
    pub file: String,
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    pub message: Phrase,
    /// The line's text before the place, and from it on. A long line is trimmed.
    pub excerpt: (String, String),
}

impl Problem {
    pub fn at(severity: Severity, file: &str, text: &str, offset: usize, message: Phrase) -> Self {
        const EXCERPT: usize = 60;
        let (before, after) = text.split_at(text.floor_char_boundary(offset));
        let lead = before.rsplit('\n').next().unwrap_or_default();
        let column = lead.chars().count() + 1;
        let printable = |c: char| if is_unprintable(c) { ' ' } else { c };
        Self {
            severity,
            file: file.to_owned(),
            line: before.bytes().filter(|&byte| byte == b'\n').count() + 1,
            column,
            message,
            excerpt: (
                lead.chars().skip(column.saturating_sub(EXCERPT)).map(printable).collect(),
                after.chars().take_while(|&c| c != '\n').take(EXCERPT).map(printable).collect(),
            ),
        }
    }

    /// An error about a file as a whole.
    pub fn of_file(file: &str, message: Phrase) -> Self {
        Self::at(Severity::Error, file, "", 0, message)
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// It is in a sprite's picture or in its list of rows. Such a sprite has a stand-in, so the rest still loads.
    pub(crate) fn is_of_sprite(&self) -> bool {
        std::path::Path::new(&self.file).parent().is_some_and(|folder| super::strays::is_named(folder, "sprites"))
    }

    /// It tells of a whole mod that lies where it is not read.
    pub(crate) fn is_of_unread_mod(&self) -> bool {
        matches!(self.message.key, "problem-mod-too-deep" | "problem-mod-zipped")
    }

    pub fn place(&self) -> String {
        format!("{}:{}:{}", one_line(&self.file), self.line, self.column)
    }

    /// `file:line:column: error: cause`, which editors can jump to, then the line with the place marked.
    pub fn render(&self, lang: Lang) -> String {
        let severity = lang.text(if self.is_error() { "severity-error" } else { "severity-warning" });
        let heading = format!("{}: {severity}: {}", self.place(), lang.say(&self.message));
        let (before, after) = &self.excerpt;
        if before.is_empty() && after.is_empty() {
            return heading;
        }
        format!("{heading}\n{:>5} | {before}{after}\n      | {}^", self.line, " ".repeat(before.width()))
    }
}
