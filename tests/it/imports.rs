//! The layers: who may import whom, and what the rules may use.

use crate::folder::{in_checkout, sources};

/// What the modules before `game` may take from `bevy::prelude`: ECS and math.
const PRELUDE: &str = "Bundle Commands Component Entity In IntoScheduleConfigs Local Mut Query Ref Res ResMut \
                       Resource Schedule Single With Without World IRect IVec2 Rect UVec2 Vec2";
/// The one file that takes all of the prelude, and what it still may not name.
const GLOBBING_FILE: &str = "sim/pool.rs";
const NOT_FOR_RULES: &str =
    "App Assets AudioPlayer ButtonInput Camera Color Gamepad Image KeyCode Sprite Time Timer Transform Window";

/// The modules, in the order of `src/lib.rs`.
fn modules() -> Vec<String> {
    let lib = std::fs::read_to_string(in_checkout("src/lib.rs")).unwrap();
    let names = lib.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'));
    names.map(str::to_owned).collect()
}

/// The place in that order of the module that a file or a path starts with.
fn rank(modules: &[String], path: &str) -> Option<usize> {
    let first = path.split(['/', '.', ':']).next()?;
    modules.iter().position(|module| module == first)
}

fn sources_before_game() -> Vec<(String, String)> {
    let modules = modules();
    let game = rank(&modules, "game").unwrap();
    sources().into_iter().filter(|(file, _)| rank(&modules, file).is_some_and(|own| own < game)).collect()
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Every path that starts at `root`, without the root, and with `{a, b}` spelled out.
fn paths(code: &str, root: &str) -> Vec<String> {
    let (start, mut found) = (format!("{root}::"), Vec::new());
    for (at, _) in code.match_indices(start.as_str()).filter(|&(at, _)| !code[..at].ends_with(is_in_name)) {
        read_tree(&code[at + start.len()..], "", &mut found);
    }
    found
}

/// Reads one path or one group of them, and returns the code after it.
fn read_tree<'a>(code: &'a str, prefix: &str, found: &mut Vec<String>) -> &'a str {
    let code = code.trim_start();
    if let Some(mut rest) = code.strip_prefix('{') {
        loop {
            rest = read_tree(rest, prefix, found);
            let (passed, after) = rest.split_at(rest.find([',', '}']).unwrap() + 1);
            if passed.ends_with('}') {
                return after;
            }
            rest = after;
        }
    }
    let (name, rest) = code.split_at(code.find(|letter| !is_in_name(letter) && letter != '*').unwrap_or(code.len()));
    if let Some(deeper) = rest.strip_prefix("::").filter(|deeper| !deeper.starts_with('<')) {
        return read_tree(deeper, &format!("{prefix}{name}::"), found);
    }
    if !name.is_empty() {
        found.push(format!("{prefix}{name}"));
    }
    rest
}

#[test]
fn the_search_sees_into_groups_and_expressions() {
    let code = "use crate::{ui::{A, b::*,}, view as v};\nlet x = crate::game::f::<u8>(other_crate::y);";
    assert_eq!(paths(code, "crate"), ["ui::A", "ui::b::*", "view", "game::f"]);
}

#[test]
fn a_module_imports_only_from_those_listed_before_it() {
    let modules = modules();
    for (file, code) in sources().into_iter().filter(|(file, _)| file != "lib.rs" && file != "main.rs") {
        let own = rank(&modules, &file).unwrap_or_else(|| panic!("src/lib.rs does not list the module of {file}"));
        for path in paths(&code, "crate") {
            assert!(rank(&modules, &path).is_some_and(|used| used <= own), "src/{file} uses crate::{path}");
        }
    }
}

#[test]
fn nothing_before_game_uses_more_of_bevy_than_its_math_and_ecs() {
    for (file, code) in sources_before_game() {
        for path in paths(&code, "bevy") {
            let allowed = match path.split("::").collect::<Vec<_>>()[..] {
                ["math" | "ecs", ..] => true,
                ["prelude", "*"] => file == GLOBBING_FILE,
                ["prelude", item, ..] => PRELUDE.split(' ').any(|known| known == item),
                _ => false,
            };
            assert!(allowed, "src/{file} uses bevy::{path}");
        }
        for name in ["bevy_ecs_tilemap", "bevy_hanabi", "leafwing_input_manager"] {
            assert!(paths(&code, name).is_empty(), "src/{file} uses {name}");
        }
        if file == GLOBBING_FILE {
            for word in code.split(|letter| !is_in_name(letter)) {
                assert!(NOT_FOR_RULES.split(' ').all(|name| name != word), "src/{file} uses {word}");
            }
        }
    }
}

#[test]
fn nothing_before_game_but_storage_reads_the_wall_clock() {
    for (file, code) in sources_before_game().into_iter().filter(|(file, _)| !file.starts_with("storage")) {
        for path in paths(&code, "std") {
            assert!(path != "time" && !path.starts_with("time::"), "src/{file} uses std::{path}");
        }
    }
}
