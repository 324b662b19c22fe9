//! `starfeather init`.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value, json};

use super::args::{Common, Init};
use super::{Failure, print};
use crate::content::{
    FIRST_OWN_STAGE, Files, MANIFEST, Role, is_pack, is_pack_id, pack_template, schemas, template, template_for_file,
};
use crate::storage::{cannot_write, write_whole};
use crate::text::{Lang, Phrase};

macro_rules! starter {
    ($($name:literal),*) => { &[$(($name, include_bytes!(concat!("../../assets/templates/maps/", $name)))),*] };
}

/// The files of Tiled's and of LDtk's, the map first.
const STARTERS: [&[(&str, &[u8])]; 2] = [
    starter!("starter.tmx", "starfeather.tsx", "starfeather.png", "starfeather.tiled-project"),
    starter!("starter.ldtk"),
];

pub(super) fn stages_in(folder: &Path) -> Vec<u32> {
    Files::none().overlay(folder).into_iter().filter_map(Role::stage).collect()
}

pub(super) fn free_stage(folder: &Path) -> u32 {
    let (first, taken) = (if is_pack(folder) { 1 } else { FIRST_OWN_STAGE }, stages_in(folder));
    (first..).find(|number| !taken.contains(number)).unwrap_or(first)
}

/// Returns the number if it made the stage, which it does not if the map is there already.
fn add_starter(folder: &Path, number: u32, files: &[(&str, &[u8])], lang: Lang) -> Result<Option<u32>, Phrase> {
    let path_of = |name: &str| folder.join("maps").join(name);
    let (map, is_new) = (path_of(files[0].0), !path_of(files[0].0).exists());
    for (name, bytes) in files.iter().filter(|(name, _)| !path_of(name).exists()) {
        write_whole(&path_of(name), bytes)?;
    }
    let layout = format!(r#""File": "maps/{}", "ThemeArt": true"#, files[0].0);
    let texts =
        [Role::Monsters(number), Role::Map(number)].into_iter().zip(template_for_file(number, &layout, 40, lang));
    for (role, text) in texts.filter(|_| is_new) {
        write_whole(&folder.join(role.file_name()), text.as_bytes())?;
    }
    let said = Phrase::new(if is_new { "init-starter" } else { "init-starter-kept" });
    print(lang.say(&said.with("file", map.display()).with("stage", number)));
    Ok(is_new.then_some(number))
}

pub fn run(init: &Init, common: &Common) -> Result<(), Failure> {
    // `--pack DIR` and `DIR --pack` mean the same.
    let Some(folder) = init.folder.as_ref().or(common.packs.last()) else { return Ok(()) };
    let as_pack = !common.packs.is_empty() || is_pack(folder);
    let first = if as_pack { 1 } else { FIRST_OWN_STAGE };
    let lang = common.lang();
    let mut associations = Vec::new();
    let sprites = folder.join("sprites");
    std::fs::create_dir_all(&sprites).map_err(|error| cannot_write(&sprites, error))?;
    for (kind, mut schema) in schemas(lang).into_iter().filter(|(kind, _)| as_pack || *kind != "pack") {
        if as_pack && Role::SHARED.contains(&kind) {
            allow_parts(&mut schema);
        }
        let file = format!("schemas/{kind}.schema.json");
        write_whole(&folder.join(&file), format!("{schema:#}\n").as_bytes())?;
        let pattern = match kind {
            "monsters" | "map" => format!("/sta*_{kind}.json"),
            "wave" => "/waves/wave_*.json".to_owned(),
            "sprite" => "/sprites/*.json".to_owned(),
            _ => format!("/{kind}.json"),
        };
        associations.push(json!({ "fileMatch": [pattern], "url": format!("./{file}") }));
    }
    if as_pack {
        write_whole(&folder.join("schemas/messages.ftl"), Lang::En.sources().join("\n").as_bytes())?;
    }
    let settings = folder.join(".vscode/settings.json");
    if !settings.exists() {
        write_whole(
            &settings,
            format!("{:#}\n", json!({ "files.associations": { "*.json": "jsonc" }, "json.schemas": associations }))
                .as_bytes(),
        )?;
    }

    let mut stages = stages_in(folder);
    let wanted = Vec::from_iter(STARTERS.iter().zip([init.tiled, init.ldtk]).filter(|(_, is_wanted)| *is_wanted));
    let is_new = stages.is_empty() && !is_pack(folder) && wanted.is_empty();
    for (files, _) in wanted.iter() {
        let number = (first..).find(|number| !stages.contains(number)).unwrap_or(first);
        stages.extend(add_starter(folder, number, files, lang)?);
    }
    for (kind, text) in ["monsters", "map"].into_iter().zip(template(first, lang)).filter(|_| is_new) {
        write_whole(&folder.join(format!("stage{first}_{kind}.json")), text.as_bytes())?;
    }
    if as_pack && !is_pack(folder) {
        start_pack(folder, if is_new { vec![first] } else { stages }, lang)?;
        print(lang.say(&Phrase::new("init-pack-done").with("folder", folder.display())));
        return Ok(());
    }
    if !wanted.is_empty() {
        return Ok(());
    }
    print(
        lang.say(
            &Phrase::new(if is_new { "init-done" } else { "init-kept" })
                .with("folder", folder.display())
                .with("stage", FIRST_OWN_STAGE),
        ),
    );
    Ok(())
}

/// In a pack a shared file holds only what it changes, so no key is required of it.
fn allow_parts(schema: &mut Value) {
    match schema {
        Value::Object(keys) => {
            keys.retain(|key, value| key != "required" || !value.is_array());
            keys.values_mut().for_each(allow_parts);
        }
        Value::Array(shapes) => shapes.iter_mut().for_each(allow_parts),
        _ => {}
    }
}

/// Named after its folder, with a campaign of its stages.
fn start_pack(folder: &Path, stages: Vec<u32>, lang: Lang) -> Result<(), Phrase> {
    let whole = std::path::absolute(folder).unwrap_or_default();
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    let words = Vec::from_iter(name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()));
    let id = Some(words.join("-").to_lowercase()).filter(|id| is_pack_id(id)).unwrap_or_else(|| "my-pack".to_owned());
    for part in ["sounds", "text/en"].map(|part| folder.join(part)) {
        std::fs::create_dir_all(&part).map_err(|error| cannot_write(&part, error))?;
    }
    write_whole(
        &folder.join(MANIFEST),
        pack_template(&id, &Vec::from_iter(BTreeSet::from_iter(stages)), lang).as_bytes(),
    )
}
