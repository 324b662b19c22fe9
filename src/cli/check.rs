//! `starfeather check`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::args::{Check, Common};
use super::{Failure, print};
use crate::content::{
    Files, Library, LoadedPack, MANIFEST, Problem, Role, Severity, Stage, is_named, is_pack, seconds,
};
use crate::map::{Stream, dice};
use crate::storage::PackShelf;
use crate::text::{Lang, Phrase};

pub fn run(check: &Check, common: &Common) -> Result<(), Failure> {
    let mut files = Files::stock();
    let lang = common.lang();
    if let Some(folder) = &common.data {
        files.overlay(folder);
    }
    let mut numbers = if check.paths.is_empty() { files.stages() } else { Vec::new() };
    let is_zip = |path: &PathBuf| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
    let pack_at = |path: &PathBuf| match path {
        _ if is_named(path, MANIFEST) => {
            Some(path.parent().filter(|up| *up != "").unwrap_or(Path::new(".")).to_owned())
        }
        _ => (is_zip(path) || is_pack(path)).then(|| path.clone()),
    };
    let mut packs = common.packs.clone();
    packs.extend(check.paths.iter().filter_map(pack_at).filter(|path| !common.packs.contains(path)));
    for path in check.paths.iter().filter(|path| pack_at(path).is_none()) {
        let known_problems = files.problems.len();
        let roles = files.overlay(path);
        if roles.is_empty() && !files.own_sprites().values().any(|sprite| sprite.starts_with(path)) {
            let found = &mut files.problems[known_problems..];
            // If there is a mod in it that is not read, that is the cause.
            for unread in found.iter_mut().filter(|problem| problem.is_of_unread_mod()) {
                unread.severity = Severity::Error;
            }
            if !found.iter().any(Problem::is_error) {
                files.problems.push(Problem::of_file(&path.display().to_string(), Phrase::new("problem-no-data")));
            }
        }
        numbers.extend(roles.into_iter().filter_map(Role::stage));
    }
    numbers.sort_unstable();
    numbers.dedup();
    // One path that cannot be read is no reason to leave the others unchecked.
    let bad_paths = std::mem::take(&mut files.problems);
    // What a pack removes may be missed by any stage.
    let loaded = if packs.is_empty() { numbers.clone() } else { files.stages() };
    let mut library = PackShelf::new(common.save_dir.clone(), packs).load(&files, &loaded);
    library.text.put_in_use();
    library.stages.retain(|number, _| numbers.contains(number));
    let installed = library.packs.iter().filter(|loaded| !loaded.pack.is_named && !loaded.pack.is_off);
    library.problems.extend(installed.flat_map(|loaded| loaded.problems.iter().cloned()));
    library.problems.splice(0..0, bad_paths);
    if check.json {
        print_json(&library, check.map, lang);
    } else {
        print_text(&library, check.map, lang);
    }
    if library.has_errors() { Err(Failure::Reported) } else { Ok(()) }
}

fn stages(library: &Library) -> impl Iterator<Item = &Stage> {
    let of_packs = library.packs_in_use().flat_map(|loaded| loaded.stages.values());
    library.stages.values().chain(of_packs).map(|stage| &**stage)
}

/// Each layout as rows of text; a generated one as one sample.
fn layouts(stage: &Stage) -> Vec<Vec<String>> {
    stage.map.plans.iter().map(|plan| plan.build(&mut dice(1, Stream::Layout)).rows()).collect()
}

/// Of all that is loaded. Those that only follow a boss count neither as bosses nor as species.
fn counts(library: &Library) -> serde_json::Value {
    let content = &library.content;
    let species = &content.enemies.species;
    json!({
        "stages": stages(library).count() + library.built_in_stages().count(),
        "bosses": species.ids().filter(|&id| species[id].boss).count(),
        "species": content.enemies.ordinary_species().count(),
        "weapons": content.weapons.all.ids().len(),
        "boons": content.level_up.boons.ids().len(),
        "synergies": content.level_up.synergies.ids().len(),
        "twists": content.rules.twists.ids().len(),
    })
}

fn print_json(library: &Library, with_maps: bool, lang: Lang) {
    let stage = |stage: &Stage| {
        let mut json = stage.monsters.to_json(stage.number, &library.content);
        if let Some(pack) = &stage.pack {
            json["Pack"] = json!(pack);
        }
        if with_maps {
            json["Layouts"] = json!(layouts(stage));
        }
        json
    };
    let problem = |problem: &Problem| {
        let Problem { severity, file, line, column, message, .. } = problem;
        json!({ "severity": severity, "file": file, "line": line, "column": column, "message": lang.say(message) })
    };
    let pack = |loaded: &LoadedPack| {
        let (pack, campaigns) = (&loaded.pack, Vec::from_iter(loaded.campaigns.iter().map(|campaign| &campaign.key)));
        json!({ "id": pack.id, "path": pack.path.display().to_string(), "in_use": loaded.is_in_use(), "campaigns": campaigns })
    };
    let problems = Vec::from_iter(library.problems.iter().map(problem));
    let mut report = json!({ "stages": Vec::from_iter(stages(library).map(stage)), "problems": problems, "counts": counts(library) });
    if !library.packs.is_empty() {
        report["packs"] = library.packs.iter().map(pack).collect();
    }
    print(format_args!("{report:#}"));
}

fn print_text(library: &Library, with_maps: bool, lang: Lang) {
    library.problems.iter().for_each(|problem| print(format_args!("{}\n", problem.render(lang))));
    for stage in stages(library) {
        let mut names: Vec<String> = stage
            .monsters
            .entries
            .iter()
            .filter(|entry| !entry.boss)
            .map(|entry| entry.whole_title(&library.content, lang))
            .collect();
        let mut seen = HashSet::new();
        names.retain(|name| seen.insert(name.clone()));
        let summary = Phrase::new("check-stage")
            .with("stage", stage.key())
            .with("clock", seconds(stage.map.clock))
            .with("pieces", stage.map.pieces)
            .with("least", stage.monsters.count.start())
            .with("most", stage.monsters.count.end())
            .with("monsters", names.join(", "))
            .with(
                "boss",
                if stage.map.has_boss {
                    stage.boss.whole_title(&library.content, lang)
                } else {
                    lang.text("boss-none")
                },
            );
        print(lang.say(&summary));
        if with_maps {
            layouts(stage).iter().for_each(|rows| print(format_args!("\n{}\n", rows.join("\n"))));
        }
    }
    for campaign in library.campaigns() {
        let summary = Phrase::new("check-campaign").with("id", &campaign.key).with("name", campaign.title(lang));
        print(lang.say(&summary.with("count", campaign.steps.len())));
    }
    for loaded in library.packs.iter().filter(|loaded| loaded.is_broken() && !loaded.pack.is_off) {
        print(lang.say(&Phrase::new("check-left-out").with("file", loaded.pack.path.display())));
    }
    if !library.waves.is_empty() && library.stages.values().any(|stage| stage.stock) {
        print(lang.say(&Phrase::new("check-waves").with("count", library.waves.len())));
    }
    let errors = library.problems.iter().filter(|problem| problem.is_error()).count();
    print(
        lang.say(&Phrase::new("check-total").with("errors", errors).with("warnings", library.problems.len() - errors)),
    );
}
