//! Showing what users wrote. It stays text: it cannot steer a terminal, forge a line, break a table or fill a screen.

use std::borrow::Cow;
use std::fmt::{Display, Write as _};
use std::io::Write;

/// In characters: as much of a designer's name as a button or a card has room for.
pub const LONGEST_TITLE: usize = 28;

/// A control character, or one that breaks the line or turns its direction.
pub fn is_unprintable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// As JSON spells them, so that JSON stays what it was.
fn escaped(text: &str, needs_escape: impl Fn(char) -> bool) -> Cow<'_, str> {
    if !text.contains(&needs_escape) {
        return text.into();
    }
    let mut shown = String::new();
    for letter in text.chars() {
        match letter {
            _ if !needs_escape(letter) => shown.push(letter),
            '\n' => shown.push_str("\\n"),
            _ => _ = write!(shown, "\\u{:04x}", u32::from(letter)),
        }
    }
    shown.into()
}

/// With each unprintable character spelt out.
pub fn one_line(text: &str) -> Cow<'_, str> {
    escaped(text, is_unprintable)
}

/// One line of at most so many characters, and an ellipsis if there were more.
pub fn shortened(text: &str, most: usize) -> String {
    let line = one_line(text);
    line.char_indices().nth(most).map_or_else(|| line.to_string(), |(end, _)| format!("{}…", &line[..end]))
}

/// For a cell of a Markdown table, which then shows it as it was typed.
pub fn markdown_cell(text: &str) -> String {
    let mut cell = String::new();
    for (at, letter) in text.char_indices() {
        let is_in_word = text[..at].ends_with(char::is_alphanumeric)
            && text[at + letter.len_utf8()..].starts_with(char::is_alphanumeric);
        cell.extend(("\\|*`[]<>&~$".contains(letter) || letter == '_' && !is_in_word).then_some('\\'));
        cell.push(letter);
    }
    cell
}

/// Unlike `println!`, it does not panic at a closed pipe.
fn write_to(mut stream: impl Write, text: impl Display) {
    let _ = stream.write_all(escaped(&text.to_string(), |letter| letter != '\n' && is_unprintable(letter)).as_bytes());
}

/// A line of results, on standard output.
pub fn print(line: impl Display) {
    write_to(std::io::stdout(), format_args!("{line}\n"));
}

/// A line on standard error.
pub fn log(line: impl Display) {
    log_unended(format_args!("{line}\n"));
}

pub fn log_unended(text: impl Display) {
    write_to(std::io::stderr(), text);
}
