//! JSON Schemas, made by watching the types read sample files. So a schema cannot drift from what is read.

use std::fmt::Display;

use serde_json::{Map, Value as Json, json};

use super::Document;
use super::tree::{Tree, Value};
use crate::text::Lang;

/// What the reader asked of one value.
#[derive(Clone, PartialEq)]
pub enum Note {
    Number(Json),
    Share,
    Flag,
    Text,
    Names(Vec<String>),
    OneOrList,
    Tuple,
    Key(&'static str),
    Needs(&'static str),
    /// A key with a default, and what it takes.
    Usual(&'static str, Json, Box<Note>),
}

/// By way of its text, which keeps 0.1 from becoming 0.10000000149.
fn literal(value: impl Display) -> Json {
    value.to_string().parse().unwrap_or_default()
}

impl Note {
    pub fn number(kind: &str, least: impl Display, most: impl Display) -> Self {
        Note::Number(json!({ "type": kind, "minimum": literal(least), "maximum": literal(most) }))
    }

    pub fn usual(key: &'static str, value: impl Display, takes: Note) -> Self {
        Note::Usual(key, literal(value), Box::new(takes))
    }

    fn shapes(&self) -> Vec<Json> {
        match self {
            Note::Number(shape) => vec![shape.clone()],
            Note::Share => vec![
                json!({ "type": "number", "minimum": 0, "maximum": 1 }),
                json!({ "type": "string", "pattern": "%$" }),
            ],
            Note::Flag => vec![json!({ "type": "boolean" })],
            // Names are offered and not enforced, since a designer's files and sprites add to them.
            Note::Names(names) => vec![json!({ "enum": names })],
            Note::Text => vec![json!({ "type": "string" })],
            _ => Vec::new(),
        }
    }
}

/// `samples` are traced documents of one `kind`, which have been read.
pub fn schema_of(kind: &str, samples: &[&Document], lang: Lang) -> Json {
    let mut schema = json!({ "$schema": "http://json-schema.org/draft-07/schema#", "allowComments": true, "allowTrailingCommas": true });
    let roots: Vec<&Tree> = samples.iter().filter_map(|sample| sample.root.as_ref()).collect();
    object(&roots, kind, lang).as_object().into_iter().flatten().for_each(|(key, value)| schema[key] = value.clone());
    schema["properties"]["$schema"] = json!({ "type": "string" });
    schema
}

fn notes(trees: &[&Tree]) -> Vec<Note> {
    trees.iter().flat_map(|tree| tree.notes.borrow().clone()).collect()
}

fn any_of(shapes: impl IntoIterator<Item = Json>) -> Json {
    let mut distinct: Vec<Json> = Vec::new();
    for shape in shapes {
        if !distinct.contains(&shape) {
            distinct.push(shape);
        }
    }
    match &distinct[..] {
        [] => json!({}),
        [only] => only.clone(),
        _ => json!({ "anyOf": distinct }),
    }
}

fn items(tree: &Tree) -> Option<&[Tree]> {
    if let Value::List(items) = &tree.value { Some(items) } else { None }
}

/// Of all the values that the samples have in one place, under `key`.
fn shape(trees: &[&Tree], key: &str, lang: Lang) -> Json {
    let (lists, others): (Vec<&Tree>, Vec<&Tree>) = trees.iter().partition(|tree| items(tree).is_some());
    let elements = || lists.iter().filter_map(|list| items(list)).flatten();
    if notes(trees).contains(&Note::OneOrList) {
        let one = any_of(single(&others.iter().copied().chain(elements()).collect::<Vec<_>>(), key, lang));
        return any_of([json!({ "type": "array", "minItems": 1, "items": one }), one]);
    }
    let list = lists.first().and_then(|list| items(list)).map(|first| {
if !notes(&lists).contains(&Note::Tuple) { return json!({ "type": "array", "items": shape(&elements().collect::<Vec<_>>(), key, lang) }); }
let column = |index| shape(&lists.iter().filter_map(|list| items(list)?.get(index)).collect::<Vec<_>>(), key, lang);
json!({ "type": "array", "items": (0..first.len()).map(column).collect::<Vec<_>>(), "minItems": first.len(), "maxItems": first.len() }) });
    any_of(list.into_iter().chain(single(&others, key, lang)))
}

fn single(trees: &[&Tree], key: &str, lang: Lang) -> Vec<Json> {
    let (objects, plain): (Vec<&Tree>, Vec<&Tree>) =
        trees.iter().partition(|tree| matches!(tree.value, Value::Object(_)));
    // A word that was only compared, such as "never".
    let words = plain
        .iter()
        .filter(|tree| tree.notes.borrow().is_empty())
        .filter_map(|tree| if let Value::Text(word) = &tree.value { Some(json!({ "const": word })) } else { None });
    let object = (!objects.is_empty()).then(|| object(&objects, key, lang));
    notes(&plain).iter().flat_map(Note::shapes).chain(words).chain(object).collect()
}

fn object(trees: &[&Tree], within: &str, lang: Lang) -> Json {
    let asked = notes(trees);
    let mut properties = Map::new();
    let mut required = Vec::new();
    let entries =
        || trees.iter().flat_map(|tree| if let Value::Object(entries) = &tree.value { &entries[..] } else { &[] });
    for key in asked.iter().filter_map(|note| if let Note::Key(key) = note { Some(*key) } else { None }) {
        if properties.contains_key(key) {
            continue;
        }
        let values: Vec<&Tree> = entries().filter(|entry| entry.key == key).map(|entry| &entry.tree).collect();
        let mut property = shape(&values, key, lang);
        for note in &asked {
            if let Note::Usual(own, usual, takes) = note
                && *own == key
            {
                property = any_of(takes.shapes());
                property["default"] = usual.clone();
            }
        }
        if let Some(meaning) = lang.meaning(within, key) {
            property["description"] = meaning.into();
        }
        required.extend(trees.iter().all(|tree| tree.notes.borrow().contains(&Note::Needs(key))).then_some(key));
        properties.insert(key.to_owned(), property);
    }
    if properties.is_empty() {
        return json!({ "type": "object", "additionalProperties": shape(&entries().map(|entry| &entry.tree).collect::<Vec<_>>(), within, lang) });
    }
    json!({ "type": "object", "properties": properties, "required": required })
}
