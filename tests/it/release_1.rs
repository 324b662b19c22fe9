//! What the first release wrote or read goes on working. It made everything in `fixtures/release-1`.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};
use starfeather::bot::{Level, play};
use starfeather::content::{Digest, Files, Library, Table};
use starfeather::game::{Request, Screen, TownRequest};
use starfeather::map::cell_of;
use starfeather::profile::Outcome;
use starfeather::replay::{Recording, RulesOrigin};
use starfeather::sim::Event;
use starfeather::storage::open_settings;
use starfeather::text::Lang;
use starfeather::ui::MenuCommand;

use crate::folder::{Folder, files_under, in_checkout};
use crate::hands::Hand;
use crate::rig::{Rig, Setup};
use crate::saves::listed;
use crate::scene::{Data, STOCK, enter};

const CHARACTER: &str = "characters/3e1c26d323ef323ee848f808f54d35bf.json";

pub fn fixture(path: &str) -> PathBuf {
    in_checkout("tests/fixtures/release-1").join(path)
}

/// Those of the stock data, by name.
fn recordings() -> Vec<(String, Recording)> {
    let files = files_under(&fixture("recordings")).into_iter().filter(|(name, _)| !name.starts_with("mod-"));
    files.map(|(name, bytes)| (name, Recording::from_bytes(&bytes).unwrap())).collect()
}

/// The stock files as they would be after an update that changed a clock, a weapon and a pattern.
pub fn updated() -> (Files, Folder) {
    let folder = (Data::stock().set("stage1_map/Clock", json!(33)))
        .set("weapons/Weapons/old_sword/Rate", json!(7))
        .set("patterns/Patterns/throw/Telegraph", json!(0.9))
        .folder();
    (Files::stock_updated_by(folder.path()), folder)
}

pub fn load(files: &Files) -> Library {
    let library = Library::load(files, &files.stages());
    assert!(!library.has_errors(), "{:#?}", library.problems);
    library
}

#[test]
fn its_frozen_data_never_changes() {
    let mut digest = Digest::default();
    for (name, bytes) in files_under(&in_checkout("assets/releases/1")) {
        digest.add_text(&name);
        digest.add_text(&String::from_utf8(bytes).unwrap().replace('\r', ""));
    }
    assert_eq!(digest.hex(), "2eca336bc2dc2ca2");
}

#[test]
fn every_recording_verifies_after_todays_data_is_edited() {
    let (mut files, _folder) = updated();
    let library = load(&files);
    assert_eq!(library.stages[&1].map.clock, 33 * 60);
    for (name, recording) in recordings() {
        assert_eq!(recording.verify(&library), Ok(()), "{name}");
        assert_eq!(recording.rules_origin(&library), RulesOrigin::Release(1), "{name}");
    }
    let modded = Recording::open(&fixture("recordings/mod-stage9.json")).unwrap();
    assert_eq!(modded.verify(&library).unwrap_err().key, "replay-other-rules");
    files.overlay(&fixture("clocktower"));
    assert_eq!(modded.verify(&load(&files)), Ok(()));
}

#[test]
fn the_recordings_reach_every_weapon_skill_soul_summon_curse_class_boon_and_way_of_moving() {
    let mut reached = BTreeSet::new();
    let mut content = None;
    let today = Library::open(None);
    for (_, recording) in recordings() {
        let mut sim = recording.restage(&today).unwrap();
        let data = content.insert(sim.setup().content.clone());
        let loadout = sim.setup().loadout.clone();
        reached.extend(loadout.curses.iter().map(|&curse| format!("curse {}", data.curses.name(curse))));
        reached.extend(loadout.boons.iter().map(|&boon| format!("boon {}", data.level_up.boons.name(boon))));
        reached.insert(format!("class {}", data.classes.name(loadout.class)));
        reached.insert(format!("{} {}", if recording.arena { "wave" } else { "stage" }, recording.stage));
        for command in recording.each_command() {
            let stood = sim.player().body.at;
            sim.step(command);
            let player = sim.player();
            let now = &player.loadout;
            reached.extend(sim.events().iter().filter_map(|event| match *event {
                Event::Fired => Some(format!("weapon {}", data.weapons.all.name(now.weapon))),
                Event::Cast { skill } => Some(format!("skill {}", data.skills.name(skill))),
                Event::SoulCast => Some(format!("soul {}", data.souls.name(now.soul?.0))),
                Event::Summoned { .. } => Some(format!("summon {}", data.bestiary.beasts.name(now.summon?))),
                Event::Dashed => Some("dash".to_owned()),
                Event::Warped { .. } => Some("warp".to_owned()),
                Event::Fell => Some("fall".to_owned()),
                Event::Captured { .. } => Some("capture".to_owned()),
                _ => None,
            }));
            let is_carried = player.velocity.length() == 0.0 && player.body.at != stood && !player.is_aloft();
            let is_aboard = sim.footing().ferries(sim.setup()).any(|ferry| ferry.contains(player.body.at));
            if is_carried && is_aboard && sim.setup().layout.is_void(cell_of(player.body.at)) {
                reached.insert("ferry".to_owned());
            }
        }
    }
    fn all<T>(kind: &str, table: &Table<T>) -> Vec<String> {
        table.ids().map(|id| format!("{kind} {}", table.name(id))).collect()
    }
    let data = content.unwrap();
    let wanted = [
        all("weapon", &data.weapons.all),
        all("skill", &data.skills),
        all("soul", &data.souls),
        all("summon", &data.bestiary.beasts),
        all("curse", &data.curses),
        all("class", &data.classes),
        all("boon", &data.level_up.boons),
        (1..=6).map(|stage| format!("stage {stage}")).collect(),
        ["dash", "warp", "ferry", "fall", "capture", "wave 1", "wave 10"].map(str::to_owned).into(),
    ];
    let missing: Vec<String> = wanted.concat().into_iter().filter(|name| !reached.contains(name)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn the_command_verifies_a_mods_recording_with_its_folder_and_with_no_other() {
    let folder = Folder::copy_of(&fixture(""));
    let verify = "replay recordings/mod-stage9.json --verify";
    let output = folder.run(&format!("{verify} --data clocktower")).exits(0);
    assert!(output.out.contains("Rules: custom") && output.out.contains("da76bde994cfb2f5"), "{output:?}");
    folder.run(verify).fails_with("give the same folder");
    folder.run("replay recordings/stage1.json --verify --data clocktower").fails_with("other rules");
    folder.run("replay saves/recordings/1/1.json --verify").exits(0);
}

#[test]
fn the_designers_folder_has_no_error_and_the_expert_clears_its_stages() {
    let library = Library::open(Some(&fixture("clocktower")));
    assert!(!library.has_errors(), "{:#?}", library.problems);
    for stage in 7..=9 {
        assert_eq!(play(enter(&library, stage, 1), Level::Expert, |_, _| {}).outcome, Outcome::Cleared, "{stage}");
    }
}

#[test]
fn any_one_released_file_loads_among_todays() {
    for (name, bytes) in files_under(&in_checkout("assets/releases/1")) {
        let library = Folder::empty().with(&name, bytes).load();
        assert!(library.problems.is_empty(), "{name}: {:#?}", library.problems);
    }
}

#[test]
fn every_look_sound_and_translated_name_that_a_designer_could_use_is_still_there() {
    let mut known = BTreeSet::new();
    let content = &STOCK.content;
    let sheets = &content.vocabulary.sheets;
    for sheet in sheets.ids() {
        known.extend(sheets[sheet].animations.iter().map(|row| format!("{}/{}", sheets.name(sheet), row.name)));
    }
    known.extend(content.vocabulary.sounds.ids().map(|sound| content.vocabulary.sounds.name(sound).to_owned()));
    known.extend(content.items.all.aliases().into_iter().map(|(name, _)| name));
    known.extend(content.enemies.species.aliases().into_iter().map(|(name, _)| name));
    let released = fs::read_to_string(fixture("names.txt")).unwrap();
    let missing: Vec<&str> = released.lines().filter(|name| !known.contains(*name)).collect();
    assert!(released.lines().count() > 300 && missing.is_empty(), "{missing:?}");
}

/// The places where `now` lacks or differs from what `then` had. It may have more.
fn changes(then: &Value, now: &Value, place: &str) -> Vec<String> {
    match then {
        Value::Object(keys) => {
            keys.iter().flat_map(|(key, value)| changes(value, &now[key], &format!("{place}/{key}"))).collect()
        }
        _ => Vec::from_iter((then != now).then(|| format!("{place}: {then} became {now}"))),
    }
}

#[test]
fn the_save_folder_opens_with_every_figure_as_it_was() {
    let folder = Folder::copy_of(&fixture("saves"));
    let stored = |name| serde_json::from_slice::<Value>(&folder.read(name)).unwrap();
    let (characters, notices) = listed(&folder);
    assert_eq!((characters.len(), notices), (1, vec![]));
    assert_eq!(changes(&stored(CHARACTER)["character"], &json!(characters[0]), ""), [""; 0]);

    let (file, settings, notice) = open_settings(folder.path());
    assert_eq!((settings.language, notice), (Some(Lang::Ko), None));
    let before = stored("settings.json");
    file.save(&settings).unwrap();
    assert_eq!(changes(&before, &stored("settings.json"), ""), [""; 0]);
}

#[test]
fn the_saved_run_resumes_at_its_camp_and_goes_into_stage_3() {
    let folder = Folder::copy_of(&fixture("saves"));
    let mut rig = Rig::launch(Setup { saves: Some(&folder), data: Some(&Folder::empty()), ..Setup::default() });
    rig.frames(2);
    rig.send(TownRequest::Play(0));
    rig.frames(6);
    assert_eq!((rig.screen(), rig.her().gold, rig.her().health), (Screen::Town, 4994, 90));
    rig.send(Request::NextStage);
    rig.frames(4);
    let run = &rig.session().run;
    assert_eq!((rig.screen(), run.stage, run.seed, run.score, run.retries), (Screen::Playing, 3, 56612, 40185, 1));
    let content = &rig.sim().setup().content;
    assert_eq!(content.weapons.all.name(run.loadout.weapon), "fan");
    assert_eq!(content.level_up.boons.name(run.loadout.boons[0]), "pierce");
    assert_eq!(rig.her().inventory.count("cog_of_a_removed_mod"), 3);
}

#[test]
fn the_kept_run_plays_in_full_with_a_mod_installed_since() {
    let folder = Folder::copy_of(&fixture("saves"));
    let data = Folder::copy_of(&fixture("clocktower"));
    let mut rig = Rig::launch(Setup { saves: Some(&folder), data: Some(&data), ..Setup::default() });
    rig.choose(Hand::Keys, MenuCommand::Go(Screen::Recordings));
    rig.choose(Hand::Keys, MenuCommand::Ask(Request::Watch(0, 0)));
    (0..2).for_each(|_| rig.choose(Hand::Keys, MenuCommand::Speed));
    rig.wait_for(Screen::Results);
    assert_eq!((rig.sim().tally().score, rig.sim().fingerprint().hex().as_str()), (34585, "d512bd486720ab5e"));
}
