//! The JSON that the forms write: a first value for a new key, and how it is laid out.

use serde_json::{Value, json};

use super::schema::{has_keys, is_list, is_number, is_tuple, shapes, tables};
use crate::editor::catalog::Catalog;
use crate::editor::form::typed;

const WIDEST_LINE: usize = 120;

/// As a designer would type it: on one line, unless it is long or holds a list of objects.
pub fn spelt(value: &Value) -> String {
    let (parts, [open, close]) = match value {
        Value::Number(number) => return typed(number.as_f64().unwrap_or_default()),
        Value::Array(items) => (Vec::from_iter(items.iter().map(spelt)), ["[", "]"]),
        Value::Object(keys) if !keys.is_empty() => {
            (Vec::from_iter(keys.iter().map(|(key, value)| format!("{}: {}", json!(key), spelt(value)))), ["{ ", " }"])
        }
        _ => return value.to_string(),
    };
    let line = parts.join(", ");
    let has_objects = value.as_array().is_some_and(|items| items.iter().any(Value::is_object));
    if line.len() <= WIDEST_LINE && !line.contains('\n') && !has_objects {
        return format!("{open}{line}{close}");
    }
    format!("{}\n  {}\n{}", open.trim(), parts.join(",\n").replace('\n', "\n  "), close.trim())
}

/// The first value in `data` that has this key, within an object that is held by the key `within`.
pub fn example<'a>(data: &'a Value, holder: &str, within: &str, key: &str) -> Option<&'a Value> {
    match data {
        Value::Array(items) => items.iter().find_map(|item| example(item, holder, within, key)),
        Value::Object(keys) => {
            let own = keys.get(key).filter(|_| holder == within);
            own.or_else(|| keys.iter().find_map(|(holder, value)| example(value, holder, within, key)))
        }
        _ => None,
    }
}

/// One that is in range, and has the keys that it must.
pub fn first_value(schema: &Value, catalog: &Catalog) -> Value {
    let Some(&shape) = shapes(schema).first() else { return Value::Null };
    let each = |parts: &Value| Vec::from_iter(parts.as_array().into_iter().flatten().cloned());
    match shape {
        _ if is_number(shape) => {
            let [least, most] = ["minimum", "maximum"].map(|end| shape[end].as_f64().unwrap_or_default());
            let usual = schema["default"].as_f64().filter(|&usual| usual != 0.0);
            json!(usual.unwrap_or(if most <= 1.0 { 0.5 } else { 1.0 }).max(least).min(most))
        }
        _ if is_tuple(shape) => each(&shape["items"]).iter().map(|item| first_value(item, catalog)).collect(),
        _ if is_list(shape) => match first_value(&shape["items"], catalog) {
            number @ Value::Number(_) if shape["minItems"] == 1 => number,
            item => json!([item]),
        },
        _ if has_keys(shape) => {
            let needed = each(&shape["required"]).into_iter().filter_map(|key| key.as_str().map(str::to_owned));
            needed.map(|key| (key.clone(), first_value(&shape["properties"][&key], catalog))).collect()
        }
        _ if shape["type"] == "boolean" => json!(true),
        _ if shape["type"] == "object" => json!({}),
        _ => {
            let entry =
                tables(shape).into_iter().find_map(|kind| catalog[kind].first()).map(|first| json!(first.value));
            entry.or(shape.get("const").or(shape["enum"].get(0)).cloned()).unwrap_or(json!("…"))
        }
    }
}
