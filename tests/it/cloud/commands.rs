//! `starfeather cloud`.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::json;

use super::*;
use crate::folder::Output;

/// With every log turned on. Standard input is `typed`.
fn cloud(computer: &Computer, args: &str, typed: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_starfeather"));
    command.args(["--lang", "en", "--save-dir"]).arg(computer.folder.path()).arg("cloud").args(args.split(' '));
    command.env("RUST_LOG", "trace").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();
    let output = Output::from(child.wait_with_output().unwrap());
    let login = std::fs::read(computer.folder.path().join("account.json")).unwrap_or_default();
    let login: serde_json::Value = serde_json::from_slice(&login).unwrap_or_default();
    for secret in [PASSWORD].into_iter().chain(login["refresh_token"].as_str()) {
        assert!(!output.out.contains(secret) && !output.err.contains(secret));
    }
    output
}

#[test]
#[ignore = "needs the emulators"]
fn logging_in_syncing_choosing_and_logging_out_need_no_window() {
    let (home, away, email) = (Computer::new(), Computer::new(), new_email());
    let id = home.create(100);
    let state = |computer| cloud(computer, "status --json", "").exits(0).json()["characters"][0]["state"].take();
    assert_eq!(state(&home), "local");
    cloud(&home, "sync", "").fails_with("No one is logged in");
    cloud(&home, &format!("login {email} --register"), PASSWORD).exits(0);
    cloud(&away, &format!("login {email}"), "wrong-password\n").fails_with("The address or the password is wrong");
    cloud(&away, "login", &format!("{email}\n{PASSWORD}\n")).exits(0);
    let characters = json!([{ "id": id, "name": "은비", "state": "synced" }]);
    let wanted = json!({ "project": "demo-starfeather", "email": email, "characters": characters });
    assert_eq!(cloud(&away, "status --json", "").json(), wanted);

    home.play(&id, 200);
    away.play(&id, 300);
    assert_eq!(state(&home), "waiting");
    assert_eq!(cloud(&home, "sync", "").exits(0).out, "Uploaded 1, downloaded 0.\n");
    let choice = cloud(&away, "sync", "").exits(1);
    assert!(choice.out.contains("200 G") && choice.out.contains("300 G") && choice.err.contains("--keep"));
    cloud(&away, "sync --keep cloud --only another", "").exits(1);
    cloud(&away, &format!("sync --keep cloud --only {id}"), "").exits(0);
    assert_eq!([away.purses(), away.backups()], [[200], [300]]);

    cloud(&away, "logout", "").exits(0);
    assert!(cloud(&away, "status", "").exits(0).out.contains("No one is logged in"));
}

#[test]
fn with_no_project_the_commands_say_how_to_name_one() {
    let folder = Folder::empty();
    folder.run("--save-dir . cloud sync").fails_with("cloud.json");
    assert!(folder.run("--save-dir . cloud status --json").exits(0).json()["project"].is_null());
}
