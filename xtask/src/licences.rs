//! The licences of the crates that the game is built from.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::Value;

fn each(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// The ids of the root's dependencies and theirs, less those that only test or build.
fn built_in(metadata: &Value) -> BTreeSet<&str> {
    let (mut waiting, mut found) = (vec![&metadata["resolve"]["root"]], BTreeSet::new());
    while let Some(id) = waiting.pop() {
        let dependencies =
            each(&metadata["resolve"]["nodes"]).filter(|node| node["id"] == *id).flat_map(|node| each(&node["deps"]));
        for dependency in
            dependencies.filter(|dependency| each(&dependency["dep_kinds"]).any(|kind| kind["kind"].is_null()))
        {
            waiting.extend(found.insert(dependency["pkg"].as_str().unwrap_or_default()).then_some(&dependency["pkg"]));
        }
    }
    found
}

/// At any depth, since fonts and vendored code bring their own.
fn licence_files(folder: &Path, found: &mut Vec<PathBuf>) {
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_named = ["licen", "copying", "copyright", "notice", "ofl", "ufl"].iter().any(|word| name.contains(word));
        let is_with_fonts = folder.ends_with("fonts") && name.ends_with(".txt");
        if path.is_dir() {
            licence_files(&path, found);
        } else if (is_named || is_with_fonts) && !name.ends_with(".rs") {
            found.push(path);
        }
    }
}

/// A line for each crate, and then each text once, under the crates that carry it. `metadata` is Cargo's.
pub fn text(metadata: &Value) -> Result<String> {
    let (ids, mut texts) = (built_in(metadata), BTreeMap::<String, BTreeSet<String>>::new());
    let mut page = "Starfeather is built from these crates. The licence texts that they carry follow the list.\n\
        One that carries none is under the standard text of the licence that it names.\n\n"
        .to_owned();
    for package in
        each(&metadata["packages"]).filter(|package| package["id"].as_str().is_some_and(|id| ids.contains(id)))
    {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let (name, mut files) = (format!("{} {}", field("name"), field("version")), Vec::new());
        let authors: Vec<&str> = each(&package["authors"]).filter_map(Value::as_str).collect();
        writeln!(page, "{name}: {}  {}  {}", field("license"), field("repository"), authors.join(", "))?;
        Path::new(field("manifest_path")).parent().into_iter().for_each(|folder| licence_files(folder, &mut files));
        for text in files.iter().filter_map(|file| fs::read_to_string(file).ok()) {
            texts.entry(text.trim().to_owned()).or_default().insert(name.clone());
        }
    }
    for (text, crates) in texts {
        writeln!(page, "\n{}\n{}\n\n{text}", "=".repeat(80), Vec::from_iter(crates).join(", "))?;
    }
    Ok(page)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_dependencies_of_dependencies_are_listed_and_those_of_tests_are_not() {
        let needs = |id: &str, kind: Option<&str>| json!({ "pkg": id, "dep_kinds": [{ "kind": kind }] });
        let nodes = json!([
            { "id": "game", "deps": [needs("engine", None), needs("checker", Some("dev"))] },
            { "id": "engine", "deps": [needs("maths", None)] },
            { "id": "checker", "deps": [needs("differ", None)] },
        ]);
        let metadata = json!({ "resolve": { "root": "game", "nodes": nodes } });
        assert_eq!(built_in(&metadata), BTreeSet::from(["engine", "maths"]));
    }
}
