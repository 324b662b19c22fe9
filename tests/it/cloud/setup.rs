//! Naming a project, and the files that a login leaves.

use starfeather::game::Screen;
use starfeather::storage::cloud::{Account, Standing};
use starfeather::ui::MenuCommand;

use super::relay::{Act, Relay};
use super::*;
use crate::hands::Hand;
use crate::rig::{Rig, Setup};
use crate::saves::{ID, with_fixture};

const ACCOUNT: &str = include_str!("../../fixtures/account-v1.json");
const PROJECT: &str = r#"{ "project_id": "starfeather-example", "api_key": "key-1" }"#;

pub fn logged_in_to_emulators() -> Folder {
    Folder::empty().with("account.json", ACCOUNT.replace("starfeather-example", "demo-starfeather (emulators)"))
}

fn find(folder: &Folder, set: &[(&str, &str)]) -> Result<Option<Project>, &'static str> {
    let variable = |name: &str| set.iter().find(|pair| pair.0 == name).map(|pair| pair.1.to_owned());
    Project::find(folder.path(), variable).map_err(|notice| notice.key)
}

#[test]
fn with_no_project_the_game_makes_no_request_and_says_how_to_name_one() {
    let (folder, server) = (logged_in_to_emulators(), Relay::start(|_| Act::HangUp));
    let mut rig = Rig::launch(Setup { saves: Some(&folder), ..Setup::default() });
    rig.game_mut().connect(folder.path(), |name| name.ends_with("_HOST").then(|| server.host.clone()), PATIENCE);
    rig.choose(Hand::Keys, MenuCommand::Go(Screen::Cloud));
    assert!(rig.texts().iter().any(|text| text.contains("cloud.json")));
    rig.begin_as("Eunbi");
    assert!(rig.game_mut().online.link.is_none() && server.calls().is_empty());
}

#[test]
fn only_the_emulator_variables_lead_to_plain_http() {
    let folder = Folder::empty().with("cloud.json", PROJECT);
    let urls = |set| find(&folder, set).unwrap().map(|project| [project.auth_url("a.com/b"), project.store_url("")]);
    let documents = "v1/projects/starfeather-example/databases/(default)/documents";
    let real = ["https://a.com/b?key=key-1".to_owned(), format!("https://firestore.googleapis.com/{documents}")];
    assert_eq!(urls(&[]), Some(real));
    let emulated = ["http://auth:1/a.com/b?key=key-1".to_owned(), format!("http://store:2/{documents}")];
    let hosts = [("FIREBASE_AUTH_EMULATOR_HOST", "auth:1"), ("FIRESTORE_EMULATOR_HOST", "store:2")];
    assert_eq!(urls(&hosts), Some(emulated));
}

#[test]
fn a_badly_named_project_is_an_error_and_turns_the_cloud_off() {
    for text in ["", "{", "[]", r#"{ "project_id": "a" }"#, r#"{ "project_id": "a/../b", "api_key": "k" }"#] {
        assert_eq!(find(&Folder::empty().with("cloud.json", text), &[]), Err("cloud-bad-project"), "{text}");
    }
    let folder = Folder::empty().with("cloud.json", PROJECT);
    for name in ["STARFEATHER_FIREBASE_PROJECT", "FIRESTORE_EMULATOR_HOST"] {
        assert_eq!(find(&folder, &[(name, "a")]), Err("cloud-half-set"));
    }
    let hosts = [("FIREBASE_AUTH_EMULATOR_HOST", "http://auth:1"), ("FIRESTORE_EMULATOR_HOST", "store:2")];
    assert_eq!(find(&folder, &hosts), Err("cloud-bad-host"));
}

#[test]
fn a_format_1_login_and_sync_record_still_open() {
    let folder = with_fixture().with("cloud.json", PROJECT).with("account.json", ACCOUNT);
    let project = find(&folder, &[]).unwrap().unwrap();
    let cloud = Cloud::new(project, folder.path(), Saves::new(Some(folder.path())), PATIENCE);
    assert_eq!(cloud.account().unwrap().email, "eunbi@example.com");
    assert_eq!(cloud.standings()[0].1, Standing::Waiting);
    let _folder = folder.with(&format!("characters/{ID}.sync"), include_str!("../../fixtures/sync-v1.json"));
    assert_eq!(cloud.standings()[0].1, Standing::Synced);
}

#[test]
fn a_real_projects_token_is_not_offered_to_an_emulator() {
    let folder = Folder::empty().with("cloud.json", PROJECT).with("account.json", ACCOUNT);
    let hosts = [("FIREBASE_AUTH_EMULATOR_HOST", "auth:1"), ("FIRESTORE_EMULATOR_HOST", "store:2")];
    assert!(Account::read(folder.path(), &find(&folder, &hosts).unwrap().unwrap()).is_none());
}
