//! Tiled's JSON, put in the shape of its XML, which is all that the `tiled` crate reads.

use serde_json::Value;

use super::source_map::{list, parse_json};
use super::xml::Element;
use crate::text::Phrase;

/// The keys that are attributes in the XML too, and that matter to us.
const ATTRIBUTES: [&str; 27] = [
    "class",
    "columns",
    "firstgid",
    "gid",
    "height",
    "id",
    "infinite",
    "margin",
    "name",
    "objectalignment",
    "offsetx",
    "offsety",
    "opacity",
    "orientation",
    "rotation",
    "source",
    "spacing",
    "template",
    "tileheight",
    "tilerendersize",
    "tilewidth",
    "type",
    "visible",
    "width",
    "x",
    "y",
    "encoding",
];

/// A map, a tile set or a template, as `kind` names them.
pub fn parse(text: &str, kind: &str) -> Result<Element, Phrase> {
    let json = parse_json(text)?;
    let sign = match kind {
        "map" => "layers",
        "template" => "object",
        _ => "tilewidth",
    };
    json.get(sign).map(|_| element(kind, &json)).ok_or(Phrase::new("problem-map-format"))
}

fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        // A script may write 32.0 where a whole number is wanted.
        Value::Number(number) => number.to_string().trim_end_matches(".0").to_owned(),
        _ => value.to_string(),
    }
}

fn element(name: &str, json: &Value) -> Element {
    let mut own = Element::new(name);
    for key in ATTRIBUTES {
        match &json[key] {
            Value::Bool(is_on) => own.set(key, u8::from(*is_on)),
            value @ (Value::Number(_) | Value::String(_)) if value != "" => own.set(key, plain(value)),
            _ => {}
        }
    }
    let lists = [("tilesets", "tileset"), ("objects", "object"), ("tiles", "tile")];
    let listed = lists.into_iter().flat_map(|(key, name)| list(&json[key]).iter().map(move |one| element(name, one)));
    let lone = ["tileset", "object", "tileoffset"].into_iter().filter_map(|key| Some(element(key, json.get(key)?)));
    let layers = list(&json["layers"]).iter().map(|layer| match layer["type"].as_str() {
        Some(kind @ ("objectgroup" | "imagelayer" | "group")) => element(kind, layer),
        _ => element("layer", layer),
    });
    let marks = ["point", "ellipse"].into_iter().filter(|key| json[*key] == true).map(Element::new);
    let outlines = ["polygon", "polyline"].into_iter().filter(|key| json[*key].is_array()).map(|key| {
        let points = list(&json[key]).iter().map(|point| format!("{},{}", point["x"], point["y"]));
        Element::new(key).with("points", Vec::from_iter(points).join(" "))
    });
    // Before Tiled 1.2, tiles were kept by their ids.
    let by_id = json["tiles"].as_object().into_iter().flatten().map(|(id, tile)| element("tile", tile).with("id", id));
    own.children.extend(listed.chain(by_id).chain(lone).chain(layers).chain(marks).chain(outlines));
    own.children.extend(image(json).into_iter().chain((name == "layer").then(|| data(json))));
    own.children.push(Element { children: properties(&json["properties"]), ..Element::new("properties") });
    own
}

fn image(json: &Value) -> Option<Element> {
    let mut image = Element::new("image").with("source", json["image"].as_str().filter(|name| !name.is_empty())?);
    for (key, own) in [("imagewidth", "width"), ("imageheight", "height"), ("transparentcolor", "trans")] {
        json.get(key).into_iter().for_each(|value| image.set(own, plain(value)));
    }
    Some(image)
}

fn data(layer: &Value) -> Element {
    let tiles = |json: &Value| match &json["data"] {
        Value::String(packed) => packed.clone(),
        numbers => Vec::from_iter(list(numbers).iter().map(plain)).join(","),
    };
    let mut data = Element::new("data").with("encoding", layer["encoding"].as_str().unwrap_or("csv"));
    let compression = layer["compression"].as_str().filter(|name| !name.is_empty());
    compression.into_iter().for_each(|name| data.set("compression", name));
    let chunks = list(&layer["chunks"]).iter().map(|chunk| Element { text: tiles(chunk), ..element("chunk", chunk) });
    Element { text: tiles(layer), children: chunks.collect(), ..data }
}

fn properties(json: &Value) -> Vec<Element> {
    let property = |name: &str, kind: Option<&str>, value: &Value| {
        let (kind, value) = match value {
            Value::Bool(_) => ("bool", plain(value)),
            Value::Number(_) => (kind.filter(|&kind| kind == "object").unwrap_or("float"), plain(value)),
            Value::Array(items) => ("string", Value::from_iter(items.iter().map(|it| it["value"].clone())).to_string()),
            _ => ("string", plain(value)),
        };
        Element::new("property").with("name", name).with("type", kind).with("value", value)
    };
    match json {
        // Before Tiled 1.2.
        Value::Object(all) => all.iter().map(|(name, value)| property(name, None, value)).collect(),
        _ => list(json).iter().map(|it| property(&plain(&it["name"]), it["type"].as_str(), &it["value"])).collect(),
    }
}
