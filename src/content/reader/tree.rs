//! JSON with comments, parsed to a tree that remembers where each value stood.

use std::cell::RefCell;
use std::collections::BTreeSet;

use jsonc_parser::ast;
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::{CollectOptions, ParseOptions};
use serde::{Serialize, Serializer};

use super::fold;
use super::schema::Note;
use crate::content::Digest;
use crate::text::Phrase;

const DEEPEST: usize = 64;
pub const MOST_ENTRIES: usize = 1000;

/// A parsed JSON value, with its place in the file.
pub struct Tree {
    /// The byte offset of the value.
    pub at: usize,
    pub value: Value,
    /// What the reader asked of it, if the document is traced.
    pub notes: RefCell<Vec<Note>>,
}

pub enum Value {
    Null,
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<Tree>),
    Object(Vec<Entry>),
}

/// One key of a JSON object, and its value.
pub struct Entry {
    pub key: String,
    pub folded_key: String,
    pub at: usize,
    pub tree: Tree,
}

type Fault = (usize, Phrase);

pub const SYNTAX: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

/// For salvaging a file: slips whose meaning is plain, though they are reported.
pub const LOOSE_SYNTAX: ParseOptions = ParseOptions {
    allow_loose_object_property_names: true,
    allow_missing_commas: true,
    allow_single_quoted_strings: true,
    ..SYNTAX
};

pub fn parse(text: &str, syntax: &ParseOptions) -> Result<Tree, Fault> {
    let parsed = jsonc_parser::parse_to_ast(text, &CollectOptions::default(), syntax);
    let value = parsed.map_err(|error| explain(&error, text))?.value;
    convert(value.ok_or_else(|| (0, Phrase::new("problem-empty")))?, 0)
}

fn explain(error: &ParseError, text: &str) -> Fault {
    use ParseErrorKind as Kind;
    let at = error.range().start;
    let end = text.trim_end().len();
    let rest = text.get(at..).unwrap_or_default().trim_end();
    let key = match error.kind() {
        Kind::NestingDepthExceeded => return (at, too_deep()),
        Kind::UnterminatedArray | Kind::UnterminatedObject => return (end, Phrase::new("problem-cut-off")),
        Kind::UnterminatedCommentBlock => "problem-syntax-comment",
        Kind::MultipleRootJsonValues => "problem-syntax-after-end",
        _ if !rest.contains(['}', '\n']) => return (end, Phrase::new("problem-cut-off")),
        _ if rest.starts_with(['“', '”', '‘', '’', '\'']) => "problem-syntax-quotes",
        _ if rest.starts_with('%') => "problem-syntax-quotes",
        _ if ["NaN", "Infinity"].iter().any(|word| rest.starts_with(word)) => "problem-syntax-number",
        // A decimal comma: `0,6`.
        Kind::ExpectedColonAfterObjectKey | Kind::ExpectedStringObjectProperty
            if rest.starts_with(|c: char| c.is_ascii_digit()) =>
        {
            "problem-syntax-number"
        }
        Kind::ExpectedComma => "problem-syntax-comma",
        Kind::ExpectedColonAfterObjectKey => "problem-syntax-colon",
        Kind::ExpectedStringObjectProperty | Kind::SingleQuotedStringsNotAllowed | Kind::UnexpectedWord => {
            "problem-syntax-quotes"
        }
        Kind::String(_) => "problem-syntax-text",
        Kind::BareDecimalPointNumbersNotAllowed
        | Kind::ExpectedDigit
        | Kind::ExpectedDigitFollowingNegativeSign
        | Kind::ExpectedPlusMinusOrDigitInNumberLiteral
        | Kind::HexadecimalNumbersNotAllowed
        | Kind::NonFiniteNumbersNotAllowed
        | Kind::UnaryPlusNumbersNotAllowed => "problem-syntax-number",
        _ => "problem-syntax",
    };
    (at, Phrase::new(key))
}

fn too_deep() -> Phrase {
    Phrase::new("problem-too-deep").with("limit", DEEPEST)
}

fn convert(value: ast::Value, depth: usize) -> Result<Tree, Fault> {
    let at = value.start();
    let entries = match &value {
        ast::Value::Array(list) => Some(list.elements.len()),
        ast::Value::Object(object) => Some(object.properties.len()),
        _ => None,
    };
    if entries.is_some() && depth >= DEEPEST {
        return Err((at, too_deep()));
    }
    if entries > Some(MOST_ENTRIES) {
        return Err((at, Phrase::new("problem-too-many").with("limit", MOST_ENTRIES)));
    }
    let entry = |property: ast::ObjectProp| {
        let (at, key) = (property.range.start, property.name.into_string());
        Ok(Entry { folded_key: fold(&key), key, at, tree: convert(property.value, depth + 1)? })
    };
    let value = match value {
        ast::Value::NullKeyword(_) => Value::Null,
        ast::Value::BooleanLit(flag) => Value::Flag(flag.value),
        ast::Value::NumberLit(number) => Value::Number(number.value.parse().unwrap_or(f64::NAN)),
        ast::Value::StringLit(text) => Value::Text(text.value.into_owned()),
        ast::Value::Array(list) => {
            Value::List(list.elements.into_iter().map(|item| convert(item, depth + 1)).collect::<Result<_, _>>()?)
        }
        ast::Value::Object(object) => {
            Value::Object(object.properties.into_iter().map(entry).collect::<Result<_, _>>()?)
        }
    };
    Ok(Tree { at, value, notes: RefCell::default() })
}

impl Tree {
    /// Moves every place in it so many bytes on.
    pub fn shift(&mut self, by: usize) {
        self.at += by;
        match &mut self.value {
            Value::List(items) => items.iter_mut().for_each(|item| item.shift(by)),
            Value::Object(entries) => entries.iter_mut().for_each(|entry| {
                entry.at += by;
                entry.tree.shift(by);
            }),
            _ => {}
        }
    }

    pub fn gather_texts(&self, key: Option<&str>, is_wanted: bool, found: &mut BTreeSet<String>) {
        match &self.value {
            Value::Text(text) if is_wanted => _ = found.insert(fold(text)),
            Value::List(items) => items.iter().for_each(|item| item.gather_texts(key, is_wanted, found)),
            Value::Object(entries) => entries.iter().for_each(|entry| {
                entry.tree.gather_texts(key, key.is_none_or(|key| entry.folded_key.eq_ignore_ascii_case(key)), found)
            }),
            _ => {}
        }
    }

    pub fn digest(&self, digest: &mut Digest) {
        match &self.value {
            Value::Null => digest.add(0_u32),
            Value::Flag(flag) => digest.add(1 + u32::from(*flag)),
            Value::Number(number) => digest.add(number.to_bits()),
            Value::Text(text) => digest.add_text(text),
            Value::List(items) => {
                digest.add(items.len() as u64);
                items.iter().for_each(|item| item.digest(digest));
            }
            Value::Object(entries) => {
                let mut sorted: Vec<&Entry> = entries.iter().collect();
                sorted.sort_by_key(|entry| &entry.folded_key);
                for entry in sorted {
                    digest.add_text(&entry.folded_key);
                    entry.tree.digest(digest);
                }
            }
        }
    }
}

/// With the keys in their order, which counts in some files.
impl Serialize for Tree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.value {
            Value::Null => serializer.serialize_unit(),
            Value::Flag(flag) => serializer.serialize_bool(*flag),
            Value::Number(number) => serializer.serialize_f64(*number),
            Value::Text(text) => serializer.serialize_str(text),
            Value::List(items) => serializer.collect_seq(items),
            Value::Object(entries) => serializer.collect_map(entries.iter().map(|entry| (&entry.key, &entry.tree))),
        }
    }
}
