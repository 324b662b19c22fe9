//! The JSON Schema of each kind of data file.

use serde_json::Value;

use super::sprites;
use crate::content::reader::{Document, schema_of};
use crate::content::{Content, Enemies, Files, Role, Stage, Vocabulary};
use crate::text::{Lang, Phrase};

/// A stage that has each optional key, in each of its forms, since the stock stages do not.
const EVERY_KEY: [&str; 2] = [
    include_str!("../../../assets/templates/every_key_monsters.json"),
    include_str!("../../../assets/templates/every_key_map.json"),
];

/// Each with its kind: `monsters`, `map`, `wave`, `sprite`, `pack`, or a shared file's name.
pub fn schemas(lang: Lang) -> Vec<(&'static str, Value)> {
    let files = Files::stock();
    let sample = |text: &str| Document::parse("", Ok::<_, Phrase>(text)).traced();
    let shared = Role::SHARED.map(|name| files.open(Role::Shared(name)).map_or_else(|| sample(""), Document::traced));
    let content = Content::from_documents(&shared, Vocabulary::new(sprites::Sprites::load(&files).sheets, &files));
    let [monsters, map] = EVERY_KEY.map(sample);
    Stage::from_documents(7, &monsters, Some(&map), &content);
    let linked = sample(
        r#"{ "Stage": 7, "Layouts": [{ "File": "a", "Level": "a", "WallLayer": "a", "ThemeArt": true, "Ignore": "a" }] }"#,
    );
    Stage::from_documents(7, &sample("{}"), Some(&linked), &content);
    // No stock species has an `Image`, and a monster file's is another kind of name.
    let pictured = sample(r#"{ "Species": [{ "Image": "Goblin" }] }"#);
    pictured.root().object(|fields| Enemies::read(fields, &content.patterns, &content.vocabulary));
    let wave =
        files.waves().pop().and_then(|last| files.open(Role::Wave(last))).map_or_else(|| sample(""), Document::traced);
    Stage::from_wave(1, &wave, &content);
    let rows = sample(
        r#"{ "FrameSize": [1, 1], "Animations": { "idle": { "Row": 0, "Frames": 1, "Durations": [1], "Loop": true } } }"#,
    );
    rows.root().object(|fields| sprites::read_rows(fields, bevy::math::UVec2::splat(sprites::WIDEST)));
    let manifest = sample(include_str!("../../../assets/templates/every_key_pack.json"));
    crate::content::packs::trace_manifest(&manifest, &content);
    let documents = [("monsters", &monsters), ("map", &map), ("wave", &wave), ("sprite", &rows)]
        .into_iter()
        .chain(Role::SHARED.into_iter().zip(&shared))
        .chain([("pack", &manifest)]);
    let schema = |(kind, document)| {
        let more = [("map", &linked), ("enemies", &pictured)].into_iter().filter(|(own, _)| *own == kind);
        (kind, schema_of(kind, &Vec::from_iter([document].into_iter().chain(more.map(|(_, sample)| sample))), lang))
    };
    let mut schemas: Vec<_> = documents.map(schema).collect();
    let known = schemas.clone();
    // What is borrowed may itself have a key with no shape: a generated layout has rooms, and they have things.
    for _ in 0..2 {
        schemas.iter_mut().for_each(|(_, schema)| borrow_shapes(schema, &known));
    }
    schemas
}

fn has_shape(property: &Value) -> bool {
    property.get("type").or(property.get("anyOf")).is_some()
}

fn find_property<'a>(schema: &'a Value, key: &str) -> Option<&'a Value> {
    let mut parts = schema
        .as_object()
        .into_iter()
        .flat_map(|object| object.values())
        .chain(schema.as_array().into_iter().flatten());
    Some(&schema["properties"][key])
        .filter(|property| has_shape(property))
        .or_else(|| parts.find_map(|part| find_property(part, key)))
}

/// A key that the samples leave out in one place takes its shape from the first place that has it.
fn borrow_shapes(schema: &mut Value, known: &[(&str, Value)]) {
    match schema {
        Value::Object(object) => object.values_mut().for_each(|part| borrow_shapes(part, known)),
        Value::Array(list) => list.iter_mut().for_each(|part| borrow_shapes(part, known)),
        _ => {}
    }
    let properties = schema.get_mut("properties").and_then(Value::as_object_mut).into_iter().flatten();
    for (key, property) in properties.filter(|(_, property)| !has_shape(property)) {
        // It may mean something else there, so a plain name is allowed as well.
        let lent = known.iter().find_map(|(_, schema)| find_property(schema, key)).cloned().unwrap_or_default();
        property["anyOf"] = serde_json::json!([lent, { "type": "string" }])
            .as_array()
            .into_iter()
            .flatten()
            .filter(|shape| shape.is_object())
            .cloned()
            .collect();
    }
}
