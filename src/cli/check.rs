//! `starfeather check`.

use serde_json::json;

use super::args::{Check, Common};
use super::{Failure, print};
use crate::content::{Files, Library, Problem, Role, Severity, Stage, seconds};
use crate::map::{Stream, dice};
use crate::text::{Lang, Phrase};

pub fn run(check: &Check, common: &Common) -> Result<(), Failure> {
    let mut files = Files::stock();
    let lang = common.lang();
    if let Some(folder) = &common.data {
        files.overlay(folder);
    }
    let mut numbers = if check.paths.is_empty() { files.stages() } else { Vec::new() };
    for path in &check.paths {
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
    let mut library = Library::load(&files, &numbers);
    library.problems.splice(0..0, bad_paths);
    if check.json {
        print_json(&library, check.map, lang);
    } else {
        print_text(&library, check.map, lang);
    }
    if library.has_errors() { Err(Failure::Reported) } else { Ok(()) }
}

/// Each layout as rows of text; a generated one as one sample.
fn layouts(stage: &Stage) -> Vec<Vec<String>> {
    stage.map.plans.iter().map(|plan| plan.build(&mut dice(1, Stream::Layout)).rows()).collect()
}

fn print_json(library: &Library, with_maps: bool, lang: Lang) {
    let stage = |stage: &Stage| {
        let mut json = stage.monsters.to_json(stage.number, &library.content);
        if with_maps {
            json["Layouts"] = json!(layouts(stage));
        }
        json
    };
    let problem = |problem: &Problem| {
        let Problem { severity, file, line, column, message, .. } = problem;
        json!({ "severity": severity, "file": file, "line": line, "column": column, "message": lang.say(message) })
    };
    let stages: Vec<_> = library.stages.values().map(|shared| stage(shared)).collect();
    print(format_args!(
        "{:#}",
        json!({ "stages": stages, "problems": library.problems.iter().map(problem).collect::<Vec<_>>() })
    ));
}

fn print_text(library: &Library, with_maps: bool, lang: Lang) {
    library.problems.iter().for_each(|problem| print(format_args!("{}\n", problem.render(lang))));
    for stage in library.stages.values() {
        let names: Vec<String> = stage
            .monsters
            .entries
            .iter()
            .filter(|entry| !entry.boss)
            .map(|entry| entry.whole_title(&library.content, lang))
            .collect();
        let summary = Phrase::new("check-stage")
            .with("stage", stage.number)
            .with("clock", seconds(stage.map.clock))
            .with("pieces", stage.map.pieces)
            .with("least", stage.monsters.count.start())
            .with("most", stage.monsters.count.end())
            .with("monsters", names.join(", "))
            .with("boss", stage.boss.whole_title(&library.content, lang));
        print(lang.say(&summary));
        if with_maps {
            layouts(stage).iter().for_each(|rows| print(format_args!("\n{}\n", rows.join("\n"))));
        }
    }
    if !library.waves.is_empty() && library.stages.values().any(|stage| stage.stock) {
        print(lang.say(&Phrase::new("check-waves").with("count", library.waves.len())));
    }
    let errors = library.problems.iter().filter(|problem| problem.is_error()).count();
    print(
        lang.say(&Phrase::new("check-total").with("errors", errors).with("warnings", library.problems.len() - errors)),
    );
}
