//! Saving in a process that is killed, or that may not write. That process is this binary, running an ignored test.

use std::fs::{self, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use rand::RngExt;
use starfeather::map::{Stream, dice};
use starfeather::profile::Character;
use starfeather::storage::Saves;

use crate::folder::Folder;
use crate::saves::{FILE, FIXTURE, ID, fixture, listed, with_fixture};

const FOLDER_VARIABLE: &str = "STARFEATHER_TEST_SAVES";
const NOBODY: u32 = 65534;
const SIGKILL: i32 = 9;

/// The fixture's character with a number at both ends of her save, so that a mixture of two saves would show.
fn numbered(number: u32) -> Character {
    let mut her = fixture();
    her.run.as_mut().unwrap().gold_before += number - her.gold;
    Character { gold: number, ..her }
}

#[test]
#[ignore = "the other tests here run it in a process of its own"]
fn saver() {
    let Some(folder) = std::env::var_os(FOLDER_VARIABLE) else { return };
    let mut notices = Vec::new();
    let (mut slot, her) = Saves::new(Some(Path::new(&folder))).open(ID, &mut notices).unwrap();
    assert_eq!(her, numbered(her.gold));
    // It cannot outlive the test: printing panics once the pipe is closed.
    for number in her.gold..u32::MAX {
        println!("on disk: {number}");
        if let Err(notice) = slot.write(&numbered(number + 1), &mut notices) {
            println!("refused: {}", notice.key);
            return;
        }
        assert!(notices.is_empty(), "{notices:?}");
    }
}

fn saver_in(folder: &Folder, program: PathBuf) -> Command {
    let mut command = Command::new(program);
    command.args(["crashes::saver", "--exact", "--ignored", "--nocapture"]).env(FOLDER_VARIABLE, folder.path());
    command.current_dir(folder.path()).stdout(Stdio::piped());
    command
}

#[test]
fn killing_the_process_while_it_saves_leaves_the_old_state_or_the_new_one_whole() {
    let (folder, mut dice) = (with_fixture(), dice(1, Stream::Town));
    for kill in 0..200 {
        let mut child = saver_in(&folder, std::env::current_exe().unwrap()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut reports = lines.filter_map(|line| line.split_once("on disk: ")?.1.parse::<u32>().ok());
        let before = reports.nth(dice.random_range(0..3_usize));
        std::thread::sleep(Duration::from_micros(dice.random_range(0..5000_u64)));
        let (killed, status) = (child.kill(), child.wait().unwrap());
        assert!(killed.is_ok() && status.signal() == Some(SIGKILL), "kill {kill}: it ended by itself, {status}");

        let done = reports.last().or(before).unwrap();
        let (found, notices) = listed(&folder);
        assert!(notices.is_empty(), "kill {kill}: {notices:?}");
        assert!(found == [numbered(done)] || found == [numbered(done + 1)], "kill {kill}, after {done}: {found:?}");
    }
    assert!(listed(&folder).0[0].gold > fixture().gold);
}

#[test]
fn in_a_read_only_folder_the_old_save_opens_and_saving_says_that_it_failed() {
    let folder = with_fixture();
    let allow = |path: &str, mode| fs::set_permissions(folder.path().join(path), Permissions::from_mode(mode)).unwrap();
    allow(".", 0o755);
    allow(FILE, 0o666);
    allow("characters", 0o555);
    // Root may write anywhere. The other user may be unable to reach the binary by its own path.
    let is_root = fs::metadata(folder.path()).unwrap().uid() == 0;
    let program = if is_root { PathBuf::from("/proc/self/exe") } else { std::env::current_exe().unwrap() };
    let mut command = saver_in(&folder, program);
    if is_root {
        command.uid(NOBODY).gid(NOBODY);
    }
    let mut child = command.spawn().unwrap();
    // A saver that can write never stops, so only its first lines are read.
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let said: Vec<String> = lines.map_while(Result::ok).take(20).collect();
    let status = child.wait().unwrap();
    allow("characters", 0o755);

    assert!(status.success() && said.iter().any(|line| line == "refused: save-failed"), "{status}: {said:?}");
    assert_eq!(folder.read(FILE), FIXTURE.as_bytes());
    assert_eq!(listed(&folder), (vec![fixture()], vec![]));
}
