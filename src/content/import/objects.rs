//! What a map's objects become: the start, the exit, the boss, markers, things, and the rules between those.

use std::collections::{HashMap, HashSet};

use bevy::math::{IVec2, Vec2};
use serde_json::{Map, Value, json};

use super::NoteKind;
use super::drawn::Scale;
use super::folder::Opener;
use super::source_map::{Object, listed, squashed};
use crate::content::reader::fold;
use crate::content::{Condition, ThingKind};
use crate::text::Phrase;

/// What the start, the exit and the boss may be called or classed as, the surest first.
const PLACES: [&[&str]; 3] = [
    &["start", "playerstart", "startingpoint", "playerspawn", "player", "spawn"],
    &["exit", "goal", "finish"],
    &["boss"],
];

#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    /// Which of [`PLACES`], and by which of its names.
    Place(usize, usize),
    Marker,
    Thing(ThingKind),
}

impl Meaning {
    /// Its class counts before its name.
    pub fn of(object: &Object, ignored: &[String]) -> Option<Self> {
        let words = [&object.class, &object.name].map(|word| squashed(word));
        let named = |word: &String| {
            let place =
                |(place, names): (usize, &&[&str])| Some(Self::Place(place, names.iter().position(|it| it == word)?));
            let kind = ThingKind::NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
            let marker = (word == "marker").then_some(Self::Marker);
            PLACES.iter().enumerate().find_map(place).or(kind.map(|&(_, kind)| Self::Thing(kind))).or(marker)
        };
        let is_ignored = ignored.iter().any(|name| words.contains(&squashed(name)));
        words.iter().find_map(named).filter(|_| !is_ignored)
    }
}

#[derive(Default)]
pub struct Objects {
    /// The start, the exit and the boss, each with what its object is called.
    pub places: [Option<(IVec2, String)>; 3],
    pub markers: Map<String, Value>,
    pub things: Vec<Value>,
    pub rules: Vec<Value>,
    /// The bottom left and the size of each thing but zones.
    pub taken: Vec<(IVec2, IVec2)>,
    /// The ends of each teleporter.
    pub links: Vec<[IVec2; 2]>,
}

fn title(object: &Object) -> &str {
    if object.name.is_empty() { &object.class } else { &object.name }
}

/// Each object by the tool's own id: its cell, and what our rules call it.
type Known<'a> = HashMap<&'a str, (IVec2, String)>;

impl Objects {
    pub fn read<'a>(all: impl Iterator<Item = &'a Object>, ignored: &[String], scale: Scale, opener: &Opener) -> Self {
        let all = Vec::from_iter(all.map(|object| (object, Meaning::of(object, ignored))));
        let mut found = Self::default();
        for (place, own) in found.places.iter_mut().enumerate() {
            let ranked = all.iter().filter_map(|&(object, meaning)| match meaning? {
                Meaning::Place(which, rank) if which == place => Some((rank, object)),
                _ => None,
            });
            *own = ranked.min_by_key(|(rank, _)| *rank).map(|(_, it)| (scale.cell(it.point), title(it).to_owned()));
        }
        let ids = ids_of(&all);
        let known: Known =
            all.iter().zip(&ids).map(|((it, _), id)| (&*it.id, (scale.cell(it.point), id.clone()))).collect();
        for (&(object, meaning), id) in all.iter().zip(&ids) {
            match meaning {
                Some(Meaning::Marker) => {
                    _ = found.markers.insert(id.clone(), json!(scale.cell(object.point).to_array()))
                }
                Some(Meaning::Thing(kind)) => found.add_thing(object, kind, id, &known, scale),
                _ => {}
            }
        }
        found.drop_far_ends();
        for (key, count) in [("import-things", found.things.len()), ("import-markers", found.markers.len())] {
            if count > 0 {
                opener.note(NoteKind::Used, Phrase::new(key).with("count", count));
            }
        }
        let unused = Vec::from_iter(all.iter().filter(|(it, meaning)| meaning.is_none() && !it.id.is_empty()));
        if !unused.is_empty() {
            let names = listed(unused.iter().map(|(it, _)| title(it)).filter(|name| !name.is_empty()));
            let key = if names.is_empty() { "import-nameless" } else { "import-objects" };
            opener.note(NoteKind::Ignored, Phrase::new(key).with("count", unused.len()).with("names", names));
        }
        found
    }

    fn add_thing(&mut self, object: &Object, kind: ThingKind, id: &str, known: &Known, scale: Scale) {
        let (corner, size) =
            if kind.has_size() { scale.cells(object.area) } else { (scale.cell(object.point), IVec2::ONE) };
        let mut thing = json!({ "Kind": kind.name(), "Id": id, "Position": corner.to_array() });
        if size != IVec2::ONE {
            thing["Size"] = json!(size.to_array());
        }
        for (key, typed) in &object.properties {
            let (folded, value) = (fold(key), resolved(typed, key, known, scale));
            let cause = Condition::OF_THINGS.into_iter().find(|(_, kinds)| kinds.contains(&kind));
            match (&*folded, cause) {
                _ if value.is_null() => {}
                ("kind" | "id" | "position" | "size", _) => {}
                ("opens" | "shuts", Some((when, _))) => {
                    let verb = if folded == "opens" { "Open" } else { "Shut" };
                    self.rules.push(json!({ "When": { when: id }, "Then": [{ "Do": verb, "Thing": value }] }));
                }
                ("to", _) => thing["To"] = value,
                ("direction", _) => thing["Direction"] = value,
                _ => thing[key] = value,
            }
        }
        // Tiled does not save a property that is left at its default.
        if kind == ThingKind::Conveyor && thing.get("Direction").is_none() {
            thing["Direction"] = json!("Right");
        }
        self.taken.extend((kind != ThingKind::Zone).then_some((corner, size)));
        self.things.push(thing);
    }

    /// A teleporter is one thing with two pads, and a map may have an object for each.
    fn drop_far_ends(&mut self) {
        let cell = |value: &Value| serde_json::from_value::<[i32; 2]>(value.clone()).ok().map(IVec2::from);
        let ends =
            |thing: &Value| (thing["Kind"] == "Teleporter").then(|| [cell(&thing["Position"]), cell(&thing["To"])]);
        let aimed_at = HashSet::<IVec2>::from_iter(self.things.iter().filter_map(|thing| ends(thing)?[1]));
        let mut linked = HashSet::new();
        self.things.retain(|thing| match ends(thing) {
            Some([Some(own), None]) => !aimed_at.contains(&own),
            Some([Some(own), Some(other)]) if linked.contains(&[other, own]) => false,
            Some([Some(own), Some(other)]) => {
                linked.insert([own, other]);
                self.links.push([own, other]);
                true
            }
            _ => true,
        });
    }
}

/// An object's name, unless it has none or another has it already.
fn ids_of(all: &[(&Object, Option<Meaning>)]) -> Vec<String> {
    let mut taken = HashSet::from([String::new(), "exit".to_owned()]);
    let id = |(number, &(object, meaning)): (u32, &(&Object, Option<Meaning>))| match meaning {
        Some(Meaning::Place(1, _)) => "exit".to_owned(),
        Some(Meaning::Marker | Meaning::Thing(_)) if !taken.insert(fold(&object.name)) => {
            format!("{}_{number}", squashed(title(object)))
        }
        _ => object.name.trim().to_owned(),
    };
    (1..).zip(all).map(id).collect()
}

/// A property as the key of a thing. `Null` if it was left empty.
fn resolved(value: &Value, key: &str, known: &Known, scale: Scale) -> Value {
    match value {
        Value::Array(items) => {
            let items = items.iter().map(|item| resolved(item, key, known, scale)).filter(|item| !item.is_null());
            Some(Vec::from_iter(items)).filter(|items| !items.is_empty()).map_or(Value::Null, Value::from)
        }
        Value::String(text) if text.trim().is_empty() => Value::Null,
        Value::String(text) if key.eq_ignore_ascii_case("Text") => json!(Vec::from_iter(text.lines()).join(" ")),
        Value::String(text) if text.starts_with('[') => text.parse().unwrap_or_else(|_| value.clone()),
        Value::String(text) if text.contains(',') => text.split(',').map(str::trim).collect(),
        Value::Object(_) => {
            let point = serde_json::from_value::<[f32; 2]>(value["point"].clone()).ok();
            match (point, value["object"].as_str().and_then(|id| known.get(id))) {
                (Some(point), _) => json!(scale.cell(Vec2::from(point)).to_array()),
                (_, Some((cell, _))) if key.eq_ignore_ascii_case("To") => json!(cell.to_array()),
                (_, found) => found.map_or(Value::Null, |(_, id)| json!(id)),
            }
        }
        _ => value.clone(),
    }
}
