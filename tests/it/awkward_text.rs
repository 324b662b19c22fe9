//! Whatever a user writes stays text: on a terminal, in a table, and in the game's screens.

use std::process::{Command, Stdio};

use bevy::prelude::*;
use proptest::prelude::{any, proptest};
use serde_json::{Value, json};
use starfeather::content::Table;
use starfeather::editor::Source;
use starfeather::game::{Screen, TownRequest};
use starfeather::text::Lang;
use starfeather::ui::{Choice, MenuCommand, Modal, Widget};

use crate::designing::stock_files;
use crate::extremes::{TOWN_SCREENS, show};
use crate::folder::{Folder, MONSTERS, edited};
use crate::hands::{Hand, Input};
use crate::reader::seeded;
use crate::rig::{Rig, Setup};
use crate::saves::{FILE, FIXTURE, listed};
use crate::scene::{Data, STOCK};

const FORGERY: &str = "\u{1b}[31m\nfake.json:1:1: error: x\u{9b}\u{202e}\r\u{7}";
/// These are all allowed in a name.
const AWKWARD: [&str; 6] =
    ["a | *b* `c`", "{ $key }", "%s {0} \\n", "../..", "똠방 🙂 \u{202e}e\u{301}", "<b>\"q\"</b>"];

#[track_caller]
fn assert_harmless(folder: &Folder, args: &str) -> i32 {
    let output = folder.run(args);
    assert!((0..=2).contains(&output.status), "{args}: {output:?}");
    for stream in [&output.out, &output.err] {
        let steers = |letter: char| letter != '\n' && (letter.is_control() || letter == '\u{202e}');
        assert!(!stream.contains(steers) && !stream.lines().any(|line| line.starts_with("fake")), "{args}: {stream:?}");
    }
    if args.contains("--json") && !output.out.is_empty() {
        output.json();
    }
    output.status
}

/// Changes each text and each key.
fn rewrite(value: &mut Value, change: &mut impl FnMut(&str, bool) -> String) {
    match value {
        Value::String(text) => *text = change(text, false),
        Value::Array(list) => list.iter_mut().for_each(|item| rewrite(item, change)),
        Value::Object(object) => {
            object.values_mut().for_each(|inner| rewrite(inner, change));
            *object = std::mem::take(object).into_iter().map(|(key, inner)| (change(&key, true), inner)).collect();
        }
        _ => {}
    }
}

fn stock_data_with(mut change: impl FnMut(&str, bool) -> String) -> Folder {
    stock_files().into_iter().filter(|file| !file.name.contains('/')).fold(Folder::empty(), |folder, file| {
        let mut value = Source::new(file.text).get("").clone();
        rewrite(&mut value, &mut change);
        folder.with(&file.name, format!("{value:#}"))
    })
}

fn names<T>(table: &Table<T>) -> Vec<String> {
    table.ids().map(|id| table.name(id).to_owned()).collect()
}

/// With no window, each reads the folder and then plays or fails.
const COMMANDS: [&str; 9] = [
    "check . --map",
    "check . --json",
    "simulate --data . --stage 3 --runs 1 --bot idle --record run.json",
    "simulate --data . --stage all --runs 1 --bot idle --json",
    "simulate --data . --stage 1 --dungeon none",
    "replay run.json --verify",
    "screenshot --data . --list",
    "init .",
    "cloud status --save-dir .",
];

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn awkward_text_in_every_string_of_the_data_harms_no_command(seed in any::<u16>()) {
        let awkward = |text: &str| AWKWARD[(usize::from(seed) + text.len()) % AWKWARD.len()];
        let mut count = usize::from(seed);
        let broken = stock_data_with(|text, is_key| {
            count += 1;
            if is_key && !count.is_multiple_of(9) { text.to_owned() } else { format!("{text}{}", [FORGERY, awkward(text)][count % 2]) }
        });
        let broken = broken.with(&format!("stage{FORGERY}.json"), "").with(&format!("{FORGERY}/rules.json"), "");
        let broken = broken.with("run.json", json!({ "format": 1, "rules": FORGERY, "result": { "outcome": FORGERY } }).to_string());
        COMMANDS.into_iter().chain(["balance --data . --runs 1", "edit --data ."]).for_each(|args| _ = assert_harmless(&broken, args));

        // Renamed wherever they stand, these leave the data sound, so the commands go on to use them.
        let content = &STOCK.content;
        let ids = [names(&content.weapons.all), names(&content.classes), names(&content.curses), names(&content.rules.vows)].concat();
        let renamed = stock_data_with(|text, is_key| {
            if !is_key && ids.iter().any(|id| id == text) { format!("{text} {}", awkward(text)) } else { text.to_owned() }
        });
        let statuses = COMMANDS.map(|args| assert_harmless(&renamed, args));
        assert_eq!(statuses, [0, 0, 0, 0, 2, 0, 0, 0, 0], "{}", renamed.run("check .").out);
    }
}

#[test]
fn a_keys_escape_and_newline_are_spelt_out() {
    let folder = Folder::of(edited(&[("\"Stage\"", &format!("{}: 1, \"Stage\"", json!(FORGERY)))]));
    assert_harmless(&folder, "check .");
    assert!(folder.run("check .").out.contains(r#""\u001b[31m\nfake.json"#));
}

#[test]
fn a_closed_pipe_on_either_stream_is_no_panic() {
    let folder = Folder::of(edited(&[("\"Id\": 1,", "\"Id\": 1, \"MyNote\": 1,")]));
    for (args, status) in
        [("simulate --data . --stage 7 --runs 1", 0), ("check .", 0), ("replay none", 1), ("dance", 2)]
    {
        let closed = || Stdio::from(std::io::pipe().unwrap().1);
        let mut command = Command::new(env!("CARGO_BIN_EXE_starfeather"));
        command.current_dir(folder.path()).args(args.split(' ')).stdout(closed()).stderr(closed());
        assert_eq!(command.status().unwrap().code(), Some(status), "{args}");
    }
}

#[test]
fn the_balance_table_shows_each_id_as_typed_and_a_dash_for_no_figure() {
    let weapon = |id| {
        let shot = json!({ "Look": "Shots/spark", "Speed": 18, "Damage": 0 });
        json!({ "Id": id, "Icon": "Gear/star_brush", "Held": "Weapons/brush", "Sound": "shoot_spark", "Rate": 1, "Knock": 3, "Shot": shot })
    };
    let data = Data::stock()
        .set("weapons/Weapons/a", weapon("my_axe | *of* <b>"))
        .set("weapons/Weapons/b", weapon("question"));
    // One short stage keeps it quick.
    let data = data.set("town/DungeonEnds", json!(1)).set("stage1_map/Clock", json!(2));
    let table = data.folder().run("balance --data . --runs 1").exits(0).out;
    for name in [r"my_axe \| \*of\* \<b\>", "question"] {
        assert!(table.contains(&format!("| Weapon | {name} | - | 0% | - | - |")), "{table}");
    }
}

#[test]
fn an_id_can_be_taken_for_no_message_but_its_own_name() {
    let content = &STOCK.content;
    let items = [names(&content.items.all), names(&content.items.armours), names(&content.weapons.all)].concat();
    let kinds = [
        ("item-", items),
        ("skill-", names(&content.skills)),
        ("species-", names(&content.enemies.species)),
        ("class-", names(&content.classes)),
        ("soul-", names(&content.souls)),
        ("curse-", names(&content.curses)),
        ("boon-", names(&content.level_up.boons)),
        ("charm-", names(&content.gumiho.charms)),
        ("upgrade-", names(&content.gallery.upgrades)),
        ("offering-", names(&content.shrine.upgrades)),
        ("dungeon-", names(&content.rules.dungeons)),
        ("vow-", names(&content.rules.vows)),
        ("achievement-", names(&content.achievements)),
        ("twist-", names(&content.rules.twists)),
        ("elite-", names(&content.rules.elites.traits)),
        ("stall-", names(&content.rules.stalls)),
        ("synergy-", names(&content.level_up.synergies)),
        ("lesson-", names(&content.first_steps.lessons)),
    ];
    let keys = Lang::En.sources().into_iter().flat_map(str::lines).filter_map(|line| Some(line.split_once(" =")?.0));
    let is_stray = |key: &&str| {
        kinds.iter().any(|(kind, ids)| key.strip_prefix(kind).is_some_and(|id| !ids.iter().any(|own| own == id)))
    };
    assert_eq!(Vec::from_iter(keys.filter(is_stray)), [""; 0]);
}

/// Each item is on the screen, or else in a list that is.
#[track_caller]
fn assert_in_reach(rig: &Rig) {
    let screen = Rect::from_corners(Vec2::splat(-1.0), rig.across_window(1.0, 1.0) + 1.0);
    for widget in rig.each::<Widget>() {
        let area = widget.get::<CalculatedClip>().map_or(rig.area(widget), |clip| {
            let seen = clip.clip;
            Rect::new(rig.area(widget).min.x, seen.min.y, rig.area(widget).max.x, seen.max.y)
        });
        assert_eq!(area.union(screen), screen, "{:?} on {:?}", widget.get::<Widget>().unwrap().press, rig.screen());
    }
}

/// Twenty more of all that a town's screen lists, with the longest ids and descriptions that are allowed.
fn crowded() -> Folder {
    let lists = [
        ("characters", "Classes"),
        ("souls", "Souls"),
        ("curses", "Curses"),
        ("weapons", "Weapons"),
        ("gallery", "Upgrades"),
        ("shrine", "Upgrades"),
        ("achievements", "Achievements"),
        ("rules", "Dungeons"),
        ("rules", "Vows"),
        ("bestiary", "Rewards"),
    ];
    let mut data = Data::stock();
    for (file, list) in lists {
        let text = stock_files().into_iter().find(|own| own.name == format!("{file}.json")).unwrap().text;
        let mut entry = Source::new(text).get(&format!("{list}/1")).clone();
        for index in 0..20 {
            entry["Id"] = json!(format!("{index}{}", "W".repeat(290)));
            entry["About"] = json!("Wide words. ".repeat(25));
            data = data.set(&format!("{file}/{list}/new{index}"), entry.clone());
        }
    }
    data.folder().with("stage7_monsters.json", MONSTERS.replace("Pantry pest", &"W".repeat(300)))
}

#[test]
fn no_long_name_or_long_list_pushes_a_button_off_the_screen() {
    let name = "W".repeat(300);
    let mut save: Value = serde_json::from_str(FIXTURE).unwrap();
    save["character"]["name"] = json!(name);
    let (data, saves) = (crowded(), Folder::empty().with(FILE, save.to_string()));
    let mut rig = Rig::launch(Setup { data: Some(&data), saves: Some(&saves), ..Setup::default() });
    assert_eq!(rig.screen(), Screen::Title, "{:#?}", rig.game_mut().library.problems.iter().find(|it| it.is_error()));
    for screen in [Screen::Stages, Screen::Daily, Screen::Characters, Screen::Help, Screen::Title] {
        show(&mut rig, screen, assert_in_reach);
    }
    assert!(rig.texts().iter().any(|text| text.contains("WWWW…")), "{:?}", rig.texts());
    for request in [TownRequest::Play(0), TownRequest::SkipFirstSteps] {
        rig.send(request);
        rig.frames(3);
    }
    TOWN_SCREENS.into_iter().for_each(|screen| show(&mut rig, screen, assert_in_reach));
    assert_eq!(listed(&saves).0[0].name, name);

    // The focus brings the last of a list into view, and the last of a drop-down.
    let is_in_view = |rig: &Rig| {
        let focused = rig.widget(rig.menu().focused().unwrap());
        focused.get::<CalculatedClip>().unwrap().clip.contains(rig.area(focused).center())
    };
    show(&mut rig, Screen::Classes, |_| {});
    (0..5).for_each(|_| rig.tap(Input::Key(KeyCode::ArrowDown)));
    assert!(is_in_view(&rig));
    show(&mut rig, Screen::Gate, |_| {});
    rig.choose(Hand::Mouse, MenuCommand::Open(Modal::DropDown(Choice::Vow)));
    rig.tap(Input::Key(KeyCode::ArrowUp));
    assert_eq!(rig.menu().focused(), Some(&MenuCommand::Pick(Choice::Vow, 22)));
    assert!(is_in_view(&rig));
    assert_in_reach(&rig);
}
