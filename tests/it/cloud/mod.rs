//! Cloud saves. The ignored tests need the emulators, which `scripts/test` starts for them.

mod relay;

mod commands;
mod faults;
mod screens;
mod setup;
mod syncing;

use std::time::Duration;

use starfeather::profile::Character;
use starfeather::storage::cloud::{Cloud, CloudError, Project, Synced, Timeouts};
use starfeather::storage::{Save, Saves};

use crate::folder::Folder;
use crate::saves::{fixture, once_free};

const PASSWORD: &str = "feather-42";
const PATIENCE: Timeouts =
    Timeouts { timeout: Duration::from_secs(60), pause: Duration::from_millis(1), gap: Duration::from_millis(50) };

fn emulator(name: &str) -> String {
    std::env::var(name).expect("the emulators are not running: use scripts/test")
}

fn new_email() -> String {
    format!("player-{:x}@example.com", rand::random::<u64>())
}

/// Those of a game that finds both servers at `host`, or with none at the emulators.
fn variables(host: Option<&str>) -> impl Fn(&str) -> Option<String> {
    move |name| {
        Some(match name {
            "STARFEATHER_FIREBASE_PROJECT" => "demo-starfeather".to_owned(),
            "STARFEATHER_FIREBASE_API_KEY" => "emulated".to_owned(),
            _ => host.map_or_else(|| emulator(name), str::to_owned),
        })
    }
}

struct Computer {
    folder: Folder,
    saves: Saves,
    cloud: Cloud,
}

impl Computer {
    fn new() -> Self {
        let folder = Folder::empty();
        let saves = Saves::new(Some(folder.path()));
        let project = Project::find(folder.path(), variables(None)).unwrap().unwrap();
        Self { cloud: Cloud::new(project, folder.path(), saves.clone(), PATIENCE), folder, saves }
    }

    fn registered() -> Self {
        let mut computer = Self::new();
        computer.cloud.register(&new_email(), PASSWORD).unwrap();
        computer
    }

    fn email(&self) -> String {
        self.cloud.account().unwrap().email
    }

    /// Another on the same account, after its first sync.
    fn second(&self) -> Self {
        let mut computer = Self::new();
        computer.cloud.log_in(&self.email(), PASSWORD).unwrap();
        computer.sync();
        computer
    }

    /// Two that agree on one character with 100 G, and her id.
    fn pair() -> (Self, Self, String) {
        let mut first = Self::registered();
        let id = first.create(100);
        first.sync();
        let second = first.second();
        (first, second, id)
    }

    /// The game started again, with its servers at `host`.
    fn through(&self, host: &str, patience: Timeouts) -> Cloud {
        let project = Project::find(self.folder.path(), variables(Some(host))).unwrap().unwrap();
        Cloud::new(project, self.folder.path(), self.saves.clone(), patience)
    }

    fn create(&self, gold: u32) -> String {
        let mut slot = self.saves.create();
        slot.write(&Character { gold, ..fixture() }, &mut Vec::new()).unwrap();
        slot.id().to_owned()
    }

    fn play(&self, id: &str, gold: u32) {
        let (mut slot, her) = once_free(|notices| self.saves.open(id, notices)).unwrap();
        slot.write(&Character { gold, ..her }, &mut Vec::new()).unwrap();
    }

    fn delete(&self, id: &str) {
        once_free(|notices| self.saves.delete(id, notices)).unwrap();
    }

    #[track_caller]
    fn sync(&mut self) -> Synced {
        sync(&mut self.cloud).unwrap()
    }

    /// Each character's gold, from the least.
    fn purses(&self) -> Vec<u32> {
        let mut purses: Vec<u32> = self.saves.list().0.iter().map(gold_in).collect();
        purses.sort();
        purses
    }

    /// The gold in each backup.
    fn backups(&self) -> Vec<u32> {
        let files = std::fs::read_dir(self.folder.path().join("characters/backups")).into_iter().flatten();
        let read = |file: std::fs::DirEntry| serde_json::from_slice(&std::fs::read(file.path()).unwrap()).unwrap();
        files.map(|file| gold_in(&read(file.unwrap()))).collect()
    }
}

fn sync(cloud: &mut Cloud) -> Result<Synced, CloudError> {
    let mut done = Synced::default();
    cloud.sync(&mut done).map(|()| done)
}

fn gold_in(save: &Save) -> u32 {
    save.character.as_ref().unwrap().gold
}

/// Uploads, downloads and conflicts.
fn counts(done: &Synced) -> (u32, u32, usize) {
    (done.uploaded, done.downloaded, done.conflicts.len())
}
