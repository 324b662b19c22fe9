//! Writing a user's file: links, modes, read-only files, and what could not be read back.
#![cfg(unix)]

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use starfeather::editor::NotSaved;
use starfeather::game::{Request, Screen, TownRequest};
use starfeather::replay::{Held, Recording};
use starfeather::storage::{Saves, open_settings, write_whole};
use starfeather::text::Lang;
use starfeather::ui::{Flag, MenuCommand};

use crate::drafts::open;
use crate::folder::{Folder, MONSTER_FILE, MONSTERS};
use crate::hands::Hand;
use crate::rig::Rig;
use crate::runs::launch;
use crate::saves::{FILE, FIXTURE, ID, fixture, listed, with_fixture};
use crate::scene::{ROOM, STOCK, enter};

impl Folder {
    fn set_mode(&self, name: &str, mode: u32) {
        fs::set_permissions(self.path().join(name), Permissions::from_mode(mode)).unwrap();
    }

    /// `name` is a link to `real/name`, which has these contents and an unusual mode.
    fn linked(name: &str, contents: &str) -> Self {
        let folder = Self::empty().with(&format!("real/{name}"), contents).with(name, "");
        fs::remove_file(folder.path().join(name)).unwrap();
        symlink(format!("{}real/{name}", "../".repeat(name.matches('/').count())), folder.path().join(name)).unwrap();
        folder.set_mode(name, 0o640);
        folder
    }

    /// What the real file holds, once the link and the mode are seen to be as they were.
    #[track_caller]
    fn behind_link(&self, name: &str) -> String {
        assert!(self.path().join(name).is_symlink());
        assert_eq!(fs::metadata(self.path().join(name)).unwrap().permissions().mode() & 0o777, 0o640);
        String::from_utf8(self.read(&format!("real/{name}"))).unwrap()
    }
}

#[test]
fn the_editor_settings_a_save_and_a_recording_are_each_written_through_a_link_with_its_mode_kept() {
    let stages = Folder::linked(MONSTER_FILE, MONSTERS);
    let mut draft = open(&stages);
    draft.monsters.set("Monsters/1/Name", "\"Lodger\"");
    draft.save(false).unwrap();
    assert!(stages.behind_link(MONSTER_FILE).contains("Lodger"));

    let saves = Folder::linked("settings.json", r#"{ "format": 1 }"#);
    launch(&saves).choose_setting(Hand::Keys, MenuCommand::Set(Flag::ScreenShake, false));
    assert!(saves.behind_link("settings.json").contains("\"screen_shake\": false"));

    let saves = Folder::linked(FILE, FIXTURE);
    let (mut slot, mut character) = Saves::new(Some(saves.path())).open(ID, &mut Vec::new()).unwrap();
    for gold in [777_001, 777_002] {
        character.gold = gold;
        slot.write(&character, &mut Vec::new()).unwrap();
    }
    assert!(saves.behind_link(FILE).contains("777002"));
    assert!(String::from_utf8(saves.read(&FILE.replace(".json", ".previous.json"))).unwrap().contains("777001"));

    let folder = Folder::linked("run.json", "");
    folder.run("simulate --stage 3 --runs 1 --bot idle --record run.json").exits(0);
    assert_eq!(Recording::from_bytes(folder.behind_link("run.json").as_bytes()).unwrap().stage, 3);
}

#[test]
fn a_link_to_nothing_yet_is_followed_and_a_loop_of_links_is_refused() {
    let folder = Folder::empty();
    let path = |name| folder.path().join(name);
    for (link, target) in [("first", "second"), ("second", "new"), ("loop", "loop")] {
        symlink(target, path(link)).unwrap();
    }
    write_whole(&path("first"), b"work").unwrap();
    assert_eq!(folder.read("new"), b"work");
    assert_eq!(write_whole(&path("loop"), b"work").unwrap_err().key, "cannot-write");
    assert!(["first", "second", "loop"].iter().all(|link| path(link).is_symlink()));
}

#[test]
fn a_read_only_file_is_refused_by_name_and_the_work_is_kept() {
    let stages = Folder::of(MONSTERS);
    stages.set_mode(MONSTER_FILE, 0o444);
    let mut draft = open(&stages);
    draft.monsters.set("Monsters/1/Name", "\"Lodger\"");
    let Err(NotSaved::Failed(refusal)) = draft.save(false) else { panic!("it was saved") };
    assert!(Lang::En.say(&refusal).contains("stage7_monsters.json is read-only"));
    assert!(draft.is_unsaved() && stages.read(MONSTER_FILE) == MONSTERS.as_bytes());

    let saves = with_fixture().with("settings.json", r#"{ "format": 1 }"#).with("run.json", "mine");
    [FILE, "settings.json", "run.json"].into_iter().for_each(|name| saves.set_mode(name, 0o444));
    saves.run("simulate --stage 3 --runs 1 --bot idle --record run.json").fails_with("run.json is read-only");
    let mut rig = launch(&saves);
    rig.choose_setting(Hand::Keys, MenuCommand::Set(Flag::ScreenShake, false));
    assert!(rig.texts().iter().any(|text| text.contains("settings.json is read-only")), "{:?}", rig.texts());
    assert!(!rig.settings().screen_shake && open_settings(saves.path()).1.screen_shake);

    rig.game_mut().record_to = Some(saves.path().join("run.json"));
    for request in [Request::NewRun(Some(ROOM)), Request::Leave] {
        rig.send(request);
        rig.frames(5);
    }
    assert_eq!(saves.read("run.json"), b"mine");
    assert_eq!(Recording::from_bytes(&saves.read("run-2.json")).unwrap().stage, ROOM);
    rig.send(TownRequest::Play(0));
    rig.frames(5);
    assert_eq!((rig.screen(), saves.read(FILE)), (Screen::Town, FIXTURE.into()));
}

#[test]
fn a_save_folder_that_cannot_be_entered_is_named_on_the_title() {
    let not_a_folder = Folder::empty().with("characters", "");
    let on_a_missing_disk = Folder::empty();
    symlink("unplugged/characters", on_a_missing_disk.path().join("characters")).unwrap();
    for saves in [not_a_folder, on_a_missing_disk] {
        assert_eq!(listed(&saves).1, ["saves-out-of-reach"]);
        let mut rig = launch(&saves);
        // Long after the notice has gone.
        rig.frames(900);
        assert!(rig.texts().iter().any(|text| text.contains("characters cannot be opened")), "{:?}", rig.texts());
    }
    assert!(!Rig::on_title().texts().iter().any(|text| text.contains("cannot be opened")));
}

#[test]
fn nothing_is_written_that_could_not_be_read_back() {
    let mut recording = Recording::begin(&enter(&STOCK, 1, 1));
    for (ticks, is_readable) in [(600_000, true), (1_000_001, false)] {
        (recording.commands, recording.checks) =
            (vec![Held(ticks, [0; 2], 0, 0, None)], vec![u32::MAX; ticks as usize]);
        let read_back = recording.to_readable_bytes().map(|bytes| Recording::from_bytes(&bytes).unwrap());
        assert_eq!(read_back.is_ok(), is_readable);
    }

    let saves = with_fixture();
    let (mut slot, mut character) = Saves::new(Some(saves.path())).open(ID, &mut Vec::new()).unwrap();
    character.level = 0;
    assert_eq!(slot.write(&character, &mut Vec::new()).unwrap_err().key, "save-past-limits");
    character = fixture();
    character.guide.learnt.insert("x".repeat(1 << 20));
    assert_eq!(slot.write(&character, &mut Vec::new()).unwrap_err().key, "cannot-write-large");
    assert_eq!(saves.read(FILE), FIXTURE.as_bytes());

    let stages = Folder::of(MONSTERS);
    let mut draft = open(&stages);
    draft.monsters.set("Note", format!("\"{}\"", "x".repeat(4 << 20)));
    assert!(matches!(draft.save(false), Err(NotSaved::Failed(refusal)) if refusal.key == "cannot-write-large"));
}

#[test]
fn a_recording_whose_loadout_is_huge_is_refused_before_it_is_read() {
    let mut json = serde_json::to_value(Recording::begin(&enter(&STOCK, 1, 1))).unwrap();
    json["loadout"] = vec![0; 200_000].into();
    assert_eq!(Recording::from_bytes(json.to_string().as_bytes()).unwrap_err().key, "replay-loadout-limit");
}
