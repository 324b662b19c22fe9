//! The JSON Schema of each kind of data file.

use serde_json::Value;

use super::reader::{Document, schema_of};
use super::{Content, Files, Role, Stage, sprites};
use crate::text::{Lang, Phrase};

/// A stage that has each optional key, in each of its forms, since the stock stages do not.
const EVERY_KEY: [&str; 2] = [
    include_str!("../../assets/templates/every_key_monsters.json"),
    include_str!("../../assets/templates/every_key_map.json"),
];

/// Each with its kind: `monsters`, `map`, `sprite`, or a shared file's name.
pub fn schemas(lang: Lang) -> Vec<(&'static str, Value)> {
    let files = Files::stock();
    let sample = |text: &str| Document::parse("", Ok::<_, Phrase>(text)).traced();
    let shared = Role::SHARED.map(|name| files.open(Role::Shared(name)).map_or_else(|| sample(""), Document::traced));
    let content = Content::from_documents(&shared, sprites::load(&files).0);
    let [monsters, map] = EVERY_KEY.map(sample);
    Stage::from_documents(7, &monsters, Some(&map), &content);
    let rows = sample(r#"{ "FrameSize": [1, 1], "Animations": { "idle": { "Row": 0, "Frames": 1, "Loop": true } } }"#);
    rows.root().object(|fields| sprites::read_rows(fields, bevy::math::UVec2::splat(sprites::WIDEST)));
    let documents = [("monsters", &monsters), ("map", &map), ("sprite", &rows)]
        .into_iter()
        .chain(Role::SHARED.into_iter().zip(&shared));
    documents.map(|(kind, document)| (kind, schema_of(kind, &[document], lang))).collect()
}
