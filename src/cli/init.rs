//! `starfeather init`.

use serde_json::json;

use super::args::{Common, Init};
use super::{Failure, print};
use crate::content::{FIRST_OWN_STAGE, Files, Role, schemas, template};
use crate::storage::{cannot_write, write_whole};
use crate::text::Phrase;

pub fn run(init: &Init, common: &Common) -> Result<(), Failure> {
    let folder = &init.folder;
    let lang = common.lang();
    let mut associations = Vec::new();
    let sprites = folder.join("sprites");
    std::fs::create_dir_all(&sprites).map_err(|error| cannot_write(&sprites, error))?;
    for (kind, schema) in schemas(lang) {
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
    let settings = folder.join(".vscode/settings.json");
    if !settings.exists() {
        write_whole(
            &settings,
            format!("{:#}\n", json!({ "files.associations": { "*.json": "jsonc" }, "json.schemas": associations }))
                .as_bytes(),
        )?;
    }

    let is_new = Files::stock().overlay(folder).into_iter().filter_map(Role::stage).next().is_none();
    for (kind, text) in ["monsters", "map"].into_iter().zip(template(FIRST_OWN_STAGE, lang)).filter(|_| is_new) {
        write_whole(&folder.join(format!("stage{FIRST_OWN_STAGE}_{kind}.json")), text.as_bytes())?;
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
