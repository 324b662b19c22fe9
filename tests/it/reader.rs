//! What the reader forgives, what it refuses, and what it says.

use std::io::Cursor;

use proptest::prelude::{ProptestConfig, any, proptest};
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::Value;
use starfeather::bot::{Bot, Level};
use starfeather::content::{Library, Role, Severity};
use starfeather::editor::Source;
use starfeather::profile::Loadout;
use starfeather::sim::Sim;
use starfeather::text::Lang;
use unicode_normalization::UnicodeNormalization;

use crate::designing::{StockFile, stock_files};
use crate::folder::{Folder, MONSTER_FILE, MONSTERS, edited, in_checkout, template};

pub const NOISE: &[u8] = b"{}[]\",:/*\\-.e#S\n\0\xb0\xed\xff";
pub const MAP_FILE: &str = "stage7_map.json";
pub const MAP: &str = r#"{ "Stage": 7, "Clock": 25, "Pieces": 2, "Chests": [1, 3], "Layouts": [
  { "Walls": ["S....#......",
              "..o..#..B.o.",
              "...........E"], "Markers": { "post": [7, 2] } },
  { "Generate": { "Size": [30, 24], "Rooms": 3, "Pillars": 2, "Markers": ["post"] } }] }"#;

/// Stage 7 as it was understood, from a folder that has no problems.
#[track_caller]
fn understood(folder: Folder) -> Value {
    let library = folder.load();
    assert!(library.problems.is_empty(), "{:#?}", library.problems);
    library.stages[&7].monsters.to_json(7, &library.content)
}

/// Checks that stage 7 is refused with one error, which says all of `causes`.
#[track_caller]
fn refused(folder: Folder, causes: &[&str]) {
    let library = folder.load();
    let said: Vec<String> = library.problems.iter().map(|problem| problem.render(Lang::En)).collect();
    assert!(said.len() == 1 && causes.iter().all(|cause| said[0].contains(cause)), "wanted {causes:?}, got {said:#?}");
    assert!(library.has_errors() && !library.stages.contains_key(&7));
}

pub fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image::RgbaImage::new(width, height).write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn play_a_little(library: &Library, number: u32, seed: u64) {
    let (content, stage) = (library.content.clone(), library.stages[&number].clone());
    let mut sim = Sim::new(content, stage, seed, &Loadout::fresh(&library.content));
    let mut bot = Bot::new(Level::Expert, &sim);
    for _ in 0..300 {
        let command = bot.command(&sim);
        sim.step(command);
    }
}

#[test]
fn forgiven_spellings_load_the_same_as_the_clean_file() {
    let clean = understood(Folder::of(MONSTERS));
    for text in [
        edited(&[("{", "// 7번\n{ /* draft */"), ("\"Cockroach\" }", "\"Cockroach\", },")]),
        MONSTERS.replace('\n', "\r\n").replace("  ", "\t"),
        edited(&[("\"Stage\": 7,", ""), ("]\n}", "], \"Stage\": 7 }")]),
        edited(&[("Stage", "STAGE"), ("RegenTime", "regentime"), ("Goblin", "gOBLIN")]),
        edited(&[("[3, 6]", "[3.0, \"6\"]"), ("21", "\"21\""), ("0.35", "\"35%\"")]),
        edited(&[("[0, 0]", "null"), ("\"DeathEffect\": 0", "\"DeathEffect\": null")]),
        edited(&[("체력 포션", "health_potion")]),
        edited(&[("체력 포션", "HEALTH POTION")]),
        MONSTERS.nfd().collect::<String>(),
    ] {
        assert_eq!(understood(Folder::of(&text)), clean, "{text}");
    }
}

#[test]
fn every_encoding_that_editors_save_loads_the_same() {
    let (clean, marked) = (understood(Folder::of(MONSTERS)), format!("\u{feff}{MONSTERS}"));
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    // The sample's 똠 is in CP949 and not in plain EUC-KR.
    let cp949 = encoding_rs::EUC_KR.encode(MONSTERS).0.into_owned();
    for bytes in [marked.into_bytes(), little, big] {
        assert_eq!(understood(Folder::of(bytes)), clean);
    }
    let korean = Folder::of(cp949).load();
    assert_eq!(korean.stages[&7].monsters.to_json(7, &korean.content), clean);
    assert!(matches!(&korean.problems[..], [warning] if !warning.is_error()), "{:#?}", korean.problems);
}

#[test]
fn five_zeros_mean_the_usual_stats_of_the_species() {
    let library = Folder::of(template()).load();
    let species = &library.content.enemies.species;
    let stats: Vec<_> = library.stages[&7].monsters.entries.iter().map(|entry| entry.stats).collect();
    assert_eq!(stats, ["Goblin", "Cockroach"].map(|name| species[species.find(name).unwrap()].stats));
}

#[test]
fn state_is_another_spelling_of_stage_but_a_folder_may_not_hold_both() {
    let other = "state7_monsters.json";
    assert_eq!(understood(Folder::empty().with(other, MONSTERS)), understood(Folder::of(MONSTERS)));
    refused(Folder::of(MONSTERS).with(other, MONSTERS), &[MONSTER_FILE, other]);
}

#[test]
fn an_error_gives_its_file_line_column_and_cause() {
    for (from, to, place, cause) in [
        ("\"Id\": 1,", "\"Id\": 1", "7:14", "a comma is missing"),
        ("\"Goblin\"", "'Goblin'", "12:16", "double quotes"),
        ("\"Id\": 1,", "", "5:5", "\"Id\" is missing"),
        ("\"Id\": 1,", "\"Id\": 1, \"id\": 3,", "7:16", "given twice"),
        ("\"Id\": 1,", "\"Id\": true,", "7:13", "whole number"),
        ("\"Id\": 2", "\"Id\": 1", "15:36", "already used"),
        ("21, 4, ", "21, ", "8:17", "HP, MP, attack, defence, agility"),
        ("21", "0", "8:18", "at least 1"),
        ("21", "1e999", "8:18", "must be a number"),
        ("0.35", "35", "13:50", "write 0.35 for 35%"),
        ("체력 포션", "체력 포숀", "13:27", "did you mean 체력 포션?"),
        ("Goblin", "Golbin", "12:16", "did you mean Goblin?"),
        ("Goblin", "../Goblin", "12:16", "not a path"),
        ("[3, 6]", "[6, 3]", "3:23", "write [3, 6]"),
        ("[3, 6]", "[3, 5000]", "3:27", "over the cap"),
        ("\"RegenTime\": 7", "\"RegenTime\": -7", "9:20", "from 0 to"),
        ("\"Stage\": 7", "\"Stage\": 8", "2:12", "write 7"),
        ("]\n}", "]", "16:4", "ends too early"),
    ] {
        refused(Folder::of(edited(&[(from, to)])), &[format!("{MONSTER_FILE}:{place}: error").as_str(), cause]);
    }
}

#[test]
fn all_of_a_files_errors_are_reported_at_once_and_other_stages_still_load() {
    let library = Folder::of(edited(&[("[3, 6]", "[6, 3]"), ("Goblin", "Golbin"), ("0.35", "35")])).load();
    assert_eq!(library.problems.iter().map(|problem| problem.line).collect::<Vec<_>>(), [3, 12, 13]);
    assert!(library.stages.contains_key(&1));
}

#[test]
fn an_unknown_key_is_a_warning_with_the_nearest_known_key() {
    let library = Folder::of(edited(&[("RegenTime", "RegenTme")])).load();
    let [problem] = &library.problems[..] else { panic!("{:#?}", library.problems) };
    assert_eq!((problem.severity, problem.line), (Severity::Warning, 9));
    assert!(problem.render(Lang::En).contains("did you mean RegenTime?") && library.stages.contains_key(&7));
}

#[test]
fn utf8_that_ends_inside_a_character_is_cut_off_and_not_cp949() {
    let cut = MONSTERS.find('똠').unwrap() + 2;
    refused(Folder::of(&MONSTERS.as_bytes()[..cut]), &[":6:16:", "cut off"]);
}

#[test]
fn a_map_that_cannot_be_played_is_refused() {
    for (from, to, causes) in [
        ("...........E", ".........#E#", [":4:15:", "the exit at [10, 0] cannot be reached"]),
        ("...........E", "..........E", [":4:15:", "11 tiles wide"]),
        ("...........E", ".......B...E", [":2:14:", "exactly one B"]),
        ("..o..#", "..x..#", [":3:15:", "\"x\" means nothing"]),
    ] {
        refused(Folder::of(MONSTERS).with(MAP_FILE, MAP.replace(from, to)), &causes);
    }
}

#[test]
fn a_file_over_a_limit_is_refused_with_the_limit() {
    refused(Folder::of(format!("{MONSTERS}{}", " ".repeat(4 << 20))), &["4 MiB"]);
    for depth in [65, 100_000] {
        refused(Folder::of(format!("{}{}", "[".repeat(depth), "]".repeat(depth))), &["limit of 64"]);
    }
    refused(Folder::of(format!("[{}]", "0,".repeat(1001))), &["limit of 1000"]);
    let wide = format!(r#"{{ "Stage": 7, "Layouts": [{{ "Walls": ["SEB{}"] }}] }}"#, ".".repeat(254));
    refused(Folder::of(MONSTERS).with(MAP_FILE, wide), &["256 x 256"]);
    refused(Folder::empty().with(&format!("{MONSTER_FILE}/inside"), ""), &["not a regular file"]);
    let folder = Folder::of(MONSTERS).with("sprites/Slime.png", png(2049, 1));
    let said = folder.load().problems[0].render(Lang::En);
    assert!(said.contains("Slime.png") && said.contains("2048 px"), "{said}");
}

#[test]
fn a_designers_own_sprite_is_a_strip_of_square_frames_that_fights_as_the_usual_species() {
    let library = Folder::of(template().replace("Goblin", "slime")).with("sprites/Slime.png", png(48, 16)).load();
    let (content, entry) = (&library.content, &library.stages[&7].monsters.entries[0]);
    let sheet = &content.vocabulary.sheets[entry.sheet];
    assert_eq!((sheet.own, sheet.frame.to_array(), sheet.animations[0].frames), (true, [16, 16], 3));
    assert_eq!(entry.stats, content.enemies.species[content.enemies.usual_species].stats);
    play_a_little(&library, 7, 1);
}

#[test]
fn the_examples_in_the_manual_load_without_problems() {
    let manual = std::fs::read_to_string(in_checkout("docs/level-design.md")).unwrap();
    let mut folder = Folder::empty();
    // Each example opens with a comment that names its file.
    for block in manual.split("```jsonc").skip(1) {
        let text = block.split_once("```").unwrap().0.trim();
        let name = text.lines().next().unwrap().strip_prefix("// ").unwrap();
        folder = folder.with(name, text);
        if name.starts_with("sprites/") {
            folder = folder.with(&name.replace(".json", ".png"), png(64, 48));
        }
    }
    let library = folder.load();
    assert!(library.problems.is_empty(), "{:#?}", library.problems);
    for (number, seed) in [(7, 1), (8, 1), (8, 2), (8, 3)] {
        play_a_little(&library, number, seed);
    }
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() }
}

/// Renders each problem, and plays the file's own stage, or any one if the file is shared.
fn survives(file: &StockFile, bytes: &[u8], seed: u64) {
    let (library, own) = (file.alone(bytes).load(), Role::of(&file.name).and_then(Role::stage));
    assert!(library.problems.iter().all(|problem| problem.render(Lang::Ko).starts_with(&problem.place())));
    let playable = library.stages.keys().copied().filter(|&number| own.is_none_or(|own| own == number));
    match playable.cycle().nth(seed as usize % 12) {
        Some(number) => play_a_little(&library, number, seed),
        None => assert!(library.has_errors()),
    }
}

proptest! {
    #![proptest_config(seeded(160))]

    #[test]
    fn no_kind_of_file_panics_when_mangled(
        file in select(stock_files()),
        edits in proptest::collection::vec((0..8_u8, any::<Index>(), select(NOISE.to_vec())), 1..4),
        seed in any::<u64>(),
    ) {
        let mut bytes = file.text.as_bytes().to_vec();
        edits.into_iter().for_each(|(kind, place, byte)| mangle(&mut bytes, kind, place, byte));
        survives(&file, &bytes, seed);
    }

    #[test]
    fn numbers_at_the_ends_of_their_ranges_can_be_played(
        file in select(stock_files()),
        picks in proptest::collection::vec(any::<Index>(), 1..10),
        seed in any::<u64>(),
    ) {
        let (ends, mut source) = (file.ends_of_ranges(), Source::new(file.text.as_str()));
        source.set_all(picks.iter().filter(|_| !ends.is_empty()).map(|pick| pick.get(&ends).clone()));
        survives(&file, source.text().as_bytes(), seed);
    }

    #[test]
    fn mangled_bytes_never_panic_and_whatever_loads_can_be_played(
        edits in proptest::collection::vec(
            (0..2_usize, 0..8_u8, any::<Index>(), select(NOISE.to_vec())),
            1..4,
        ),
        seed in any::<u64>(),
    ) {
        let mut files = [MONSTERS.as_bytes().to_vec(), MAP.as_bytes().to_vec()];
        for (file, kind, place, byte) in edits {
            mangle(&mut files[file], kind, place, byte);
        }
        let library = Folder::of(&files[0]).with(MAP_FILE, &files[1]).load();
        assert_ne!(library.has_errors(), library.stages.contains_key(&7));
        for problem in &library.problems {
            assert!(problem.render(Lang::En).starts_with(&problem.place()));
        }
        if !library.has_errors() {
            play_a_little(&library, 7, seed);
        }
    }
}

/// Half of the kinds change a digit, which often leaves a file that loads.
pub fn mangle(bytes: &mut Vec<u8>, kind: u8, place: Index, byte: u8) {
    let digits: Vec<usize> = (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit()).collect();
    if digits.is_empty() {
        return;
    }
    let at = place.index(bytes.len());
    match kind {
        0 => bytes.truncate(at),
        1 => bytes.insert(at, byte),
        2 => bytes[at] = byte,
        3 => bytes.rotate_left(at),
        _ => bytes[*place.get(&digits)] = b'0' + byte % 10,
    }
}
