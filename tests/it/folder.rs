//! A designer's data folder, the binary run inside it, and the files of the checkout.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use starfeather::content::Library;
use tempfile::TempDir;

pub const MONSTER_FILE: &str = "stage7_monsters.json";
pub const MONSTERS: &str = r#"{
  "Stage": 7,
  "NumberOfMonsters": [3, 6],
  "Monsters": [
    {
      "Name": "똠방 문지기",
      "Id": 1,
      "Params": [21, 4, 6, 1, 3],
      "RegenTime": 7,
      "Position": [0, 0],
      "DeathEffect": 0,
      "Image": "Goblin",
      "Items": [{ "Name": "체력 포션", "Percentage": 0.35 }]
    },
    { "Name": "Pantry pest", "Id": 2, "Params": [12, 0, 5, 0, 9], "RegenTime": 9, "Image": "Cockroach" }
  ]
}
"#;

/// [`MONSTERS`] with the first occurrence of each text replaced.
pub fn edited(edits: &[(&str, &str)]) -> String {
    edits.iter().fold(MONSTERS.to_owned(), |text, (from, to)| {
        assert!(text.contains(from), "the sample has no {from}");
        text.replacen(from, to, 1)
    })
}

/// [`MONSTERS`] with zeros for every stat.
pub fn template() -> String {
    edited(&[("[21, 4, 6, 1, 3]", "[0, 0, 0, 0, 0]"), ("[12, 0, 5, 0, 9]", "[0, 0, 0, 0, 0]")])
}

pub struct Folder(TempDir);

impl Folder {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder with this monster file for stage 7.
    pub fn of(monsters: impl AsRef<[u8]>) -> Self {
        Self::empty().with(MONSTER_FILE, monsters)
    }

    pub fn copy_of(folder: &Path) -> Self {
        files_under(folder).into_iter().fold(Self::empty(), |copy, (name, bytes)| copy.with(&name, bytes))
    }

    pub fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let file = self.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
        self
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path().join(name)).unwrap()
    }

    pub fn load(&self) -> Library {
        Library::open(Some(self.path()))
    }

    /// Runs the binary in English, with this folder as `.`. The arguments are split at spaces.
    pub fn run(&self, args: &str) -> Output {
        self.run_in("en", args)
    }

    pub fn run_in(&self, lang: &str, args: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_starfeather"));
        command.env_remove("STARFEATHER_FIREBASE_PROJECT").env_remove("STARFEATHER_FIREBASE_API_KEY");
        command.current_dir(self.path()).args(["--lang", lang]).args(args.split_whitespace()).output().unwrap().into()
    }
}

#[derive(Debug, PartialEq)]
pub struct Output {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl From<std::process::Output> for Output {
    fn from(output: std::process::Output) -> Self {
        Output {
            status: output.status.code().expect("the binary exits by itself"),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Output {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self
    }

    /// Checks that it failed with this on standard error.
    #[track_caller]
    pub fn fails_with(self, cause: &str) {
        assert!(self.status == 1 && self.err.contains(cause), "wanted {cause:?}, got {self:?}");
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

pub fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file in a folder and beneath it, in order: its path from there, and its bytes.
pub fn files_under(root: &Path) -> Vec<(String, Vec<u8>)> {
    let (mut waiting, mut found) = (vec![String::new()], Vec::new());
    while let Some(folder) = waiting.pop() {
        for entry in fs::read_dir(root.join(&folder)).unwrap().map(Result::unwrap) {
            let path = format!("{folder}{}", entry.file_name().to_string_lossy());
            if entry.path().is_dir() {
                waiting.push(format!("{path}/"));
            } else {
                found.push((path, fs::read(entry.path()).unwrap()));
            }
        }
    }
    found.sort();
    found
}

/// Every Rust file under `src/`: its path from there, and its code without comment lines.
pub fn sources() -> Vec<(String, String)> {
    let code_of = |bytes| {
        let text = String::from_utf8(bytes).unwrap();
        Vec::from_iter(text.lines().filter(|line| !line.trim_start().starts_with("//"))).join("\n")
    };
    let files = files_under(&in_checkout("src")).into_iter().filter(|(path, _)| path.ends_with(".rs"));
    files.map(|(path, bytes)| (path, code_of(bytes))).collect()
}
