//! The schemas that `init` writes, with each list of stock names replaced by the table that it came from.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde_json::{Value, json};

use crate::content::{Library, Role, schemas};
use crate::editor::catalog::{Catalog, Kind};
use crate::text::Lang;

/// Of a data file; with no role, of `pack.json`.
pub fn of_file(role: Option<Role>) -> &'static Value {
    static ALL: OnceLock<BTreeMap<&str, Value>> = OnceLock::new();
    let all = ALL.get_or_init(|| {
        // A table is told by its first few entries. Sheets are named as species are, and so are told by one that is not.
        let catalog = Catalog::of(&Library::load(&crate::content::Files::stock(), &[]).content, Lang::En);
        let first = |kind| catalog[kind].iter().take(3).map(|choice| json!(choice.value)).collect();
        let signs = Kind::ALL.map(|kind| if kind == Kind::Sheet { vec![json!("Icons")] } else { first(kind) });
        let mut all = BTreeMap::from_iter(schemas(Lang::En));
        all.values_mut().for_each(|schema| mark_tables(schema, &signs));
        all
    });
    let kind = match role {
        Some(Role::Shared(stem)) => stem,
        Some(Role::Monsters(_)) => "monsters",
        Some(Role::Map(_)) => "map",
        Some(Role::Wave(_)) => "wave",
        None => "pack",
    };
    all.get(kind).unwrap_or(&Value::Null)
}

fn mark_tables(schema: &mut Value, signs: &[Vec<Value>]) {
    if let Some(names) = schema.get("enum").and_then(Value::as_array) {
        let mut tables =
            Vec::from_iter((0..signs.len()).filter(|&kind| signs[kind].iter().all(|sign| names.contains(sign))));
        if tables.contains(&(Kind::Sheet as usize)) {
            tables = vec![Kind::Sheet as usize];
        }
        if !tables.is_empty() {
            (schema["enum"], schema["tables"]) = (json!([]), json!(tables));
        }
        return;
    }
    match schema {
        Value::Object(keys) => keys.values_mut().for_each(|part| mark_tables(part, signs)),
        Value::Array(parts) => parts.iter_mut().for_each(|part| mark_tables(part, signs)),
        _ => {}
    }
}

/// Each form that a value may take.
pub fn shapes(schema: &Value) -> Vec<&Value> {
    schema["anyOf"].as_array().map_or_else(|| vec![schema], |all| all.iter().flat_map(shapes).collect())
}

pub fn shape(schema: &Value, is_it: impl Fn(&Value) -> bool) -> Option<&Value> {
    shapes(schema).into_iter().find(|shape| is_it(shape))
}

pub fn is_number(shape: &Value) -> bool {
    shape["type"] == "number" || shape["type"] == "integer"
}

pub fn is_tuple(shape: &Value) -> bool {
    shape["items"].is_array()
}

pub fn is_list(shape: &Value) -> bool {
    shape["items"].is_object()
}

pub fn has_keys(shape: &Value) -> bool {
    shape["properties"].is_object()
}

/// The tables whose entries it names.
pub fn tables(schema: &Value) -> Vec<Kind> {
    let places = shapes(schema).into_iter().flat_map(|shape| shape["tables"].as_array().into_iter().flatten());
    let places = Vec::from_iter(places.filter_map(Value::as_u64));
    Kind::ALL.into_iter().filter(|&kind| places.contains(&(kind as u64))).collect()
}

/// An object's key in any letter case: as the schema spells it, and its schema.
pub fn property<'a>(schema: &'a Value, key: &str) -> Option<(&'a str, &'a Value)> {
    let all = shapes(schema).into_iter().flat_map(|shape| shape["properties"].as_object().into_iter().flatten());
    all.map(|(own, schema)| (own.as_str(), schema)).find(|(own, _)| own.eq_ignore_ascii_case(key))
}

/// What is in a list.
pub fn items(schema: &Value) -> &Value {
    shape(schema, is_list).map_or(schema, |list| &list["items"])
}
