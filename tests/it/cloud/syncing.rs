//! Accounts and syncing, against the emulators with the shipped rules.

use serde_json::{Value, json};
use starfeather::profile::Character;
use starfeather::storage::cloud::{Keep, Standing};

use super::relay::{Act, Call, Relay};
use super::*;

/// The last upload that a computer makes, with its token.
fn spied_upload(computer: &Computer) -> Call {
    let relay = Relay::start(|_| Act::Pass);
    sync(&mut computer.through(&relay.host, PATIENCE)).unwrap();
    relay.calls().into_iter().rfind(Call::is_upload).unwrap()
}

/// The same upload with no condition, and with its fields changed.
fn altered(upload: &Call, change: impl FnOnce(&mut Value)) -> Call {
    let mut update = serde_json::from_str::<Value>(&upload.body).unwrap()["writes"][0]["update"].take();
    change(&mut update["fields"]);
    Call { body: json!({ "writes": [{ "update": update }] }).to_string(), ..upload.clone() }
}

#[test]
#[ignore = "needs the emulators"]
fn two_folders_on_one_account_converge() {
    let mut home = Computer::new();
    let made_before = home.create(1);
    home.cloud.register(&new_email(), PASSWORD).unwrap();
    assert_eq!(counts(&home.sync()), (1, 0, 0));
    let mut away = home.second();
    assert_eq!(away.saves.list(), home.saves.list());

    away.play(&made_before, 2);
    away.create(30);
    home.create(40);
    assert_eq!([away.sync(), home.sync(), away.sync()].each_ref().map(counts), [(2, 0, 0), (1, 2, 0), (0, 1, 0)]);
    assert_eq!([home.purses(), away.purses()], [[2, 30, 40]; 2]);
    assert_eq!([home.sync(), away.sync()], [Synced::default(), Synced::default()]);
    assert!(home.cloud.standings().iter().all(|(_, standing)| *standing == Standing::Synced));
}

#[test]
#[ignore = "needs the emulators"]
fn when_both_have_moved_on_either_can_be_kept_and_the_other_is_backed_up() {
    for (keep, kept, other) in [(Keep::Local, 300, 200), (Keep::Cloud, 200, 300)] {
        let (mut home, mut away, id) = Computer::pair();
        home.play(&id, 200);
        away.play(&id, 300);
        home.sync();
        assert_eq!(counts(&away.sync()), (0, 0, 1));
        let conflict = away.sync().conflicts.remove(0);
        assert_eq!([gold_in(&conflict.local), gold_in(&conflict.remote)], [300, 200]);
        assert_eq!([away.purses(), home.second().purses()], [[300], [200]], "nothing moves before the choice");

        let backup = away.cloud.resolve(&conflict, keep).unwrap();
        assert!(away.sync().conflicts.is_empty() && home.sync().conflicts.is_empty());
        assert_eq!([home.purses(), away.purses(), away.backups()], [[kept], [kept], [other]], "{keep:?}");

        std::fs::rename(&backup, away.folder.path().join("characters").join(backup.file_name().unwrap())).unwrap();
        away.sync();
        home.sync();
        assert_eq!(home.purses(), [200, 300], "moved up a folder, the backup is a character");
    }
}

#[test]
#[ignore = "needs the emulators"]
fn opening_a_character_without_playing_her_is_no_conflict() {
    let (mut home, mut away, id) = Computer::pair();
    home.play(&id, 200);
    let (mut slot, her) = once_free(|notices| away.saves.open(&id, notices)).unwrap();
    slot.write(&Character { seconds_played: her.seconds_played + 9, ..her }, &mut Vec::new()).unwrap();
    drop(slot);
    home.sync();
    assert_eq!((counts(&away.sync()), away.purses()), ((0, 1, 0), vec![200]));
}

#[test]
#[ignore = "needs the emulators"]
fn of_two_racing_uploads_one_wins_and_the_other_sees_the_conflict() {
    let (home, away, id) = Computer::pair();
    home.play(&id, 200);
    away.play(&id, 300);
    // Both have read the cloud before either may write.
    let gate = std::sync::Arc::new(std::sync::Barrier::new(2));
    let race = |computer: &Computer| {
        let mut gate = Some(gate.clone());
        let relay = Relay::start(move |call| {
            gate.take_if(|_| call.is_upload()).map(|gate| gate.wait());
            Act::Pass
        });
        counts(&sync(&mut computer.through(&relay.host, PATIENCE)).unwrap())
    };
    let results = std::thread::scope(|scope| {
        [&home, &away].map(|computer| scope.spawn(|| race(computer))).map(|racer| racer.join().unwrap())
    });
    let winner = results.iter().position(|&result| result == (1, 0, 0)).unwrap();
    assert_eq!(results[1 - winner], (0, 0, 1));
    assert_eq!([home.purses(), away.purses(), home.second().purses()], [[200], [300], [[200, 300][winner]]]);
}

#[test]
#[ignore = "needs the emulators"]
fn the_rules_refuse_a_second_user_and_one_who_is_not_logged_in() {
    let [owner, other] = [1, 2].map(|gold| {
        let computer = Computer::registered();
        computer.create(gold);
        (spied_upload(&computer), computer)
    });
    let write = altered(&owner.0, |_| {});
    let hers = format!("/users/{}/characters", owner.1.cloud.account().unwrap().uid);
    let read = Call { method: "GET".into(), path: write.path.replace(":commit", &hers), ..Call::default() };
    let no_token = vec![("Content-Type".to_owned(), "application/json".to_owned())];
    for (headers, status) in [(&other.0.headers, 403), (&no_token, 403), (&owner.0.headers, 200)] {
        for call in [&read, &write] {
            assert_eq!(Call { headers: headers.clone(), ..call.clone() }.send().0, status, "{}", call.method);
        }
    }
    assert_eq!(altered(&owner.0, |fields| fields["extra"] = json!({ "booleanValue": true })).send().0, 403);
}

#[test]
#[ignore = "needs the emulators"]
fn a_deleted_character_does_not_come_back_and_unsynced_play_is_backed_up() {
    let (mut home, mut away, id) = Computer::pair();
    home.play(&id, 150);
    let old_upload = altered(&spied_upload(&home), |_| {});
    away.play(&id, 300);
    home.delete(&id);
    home.sync();
    assert_eq!(away.sync().notices[0].key, "cloud-deleted-elsewhere");
    assert_eq!(old_upload.send().0, 403, "the rules keep the record of a deletion");
    home.sync();
    assert!(home.purses().is_empty() && away.purses().is_empty() && home.second().purses().is_empty());
    assert_eq!(away.backups(), [300]);
}

#[test]
#[ignore = "needs the emulators"]
fn one_accounts_characters_are_never_uploaded_to_another() {
    let mut shared = Computer::registered();
    let (first, synced) = (shared.email(), shared.create(1));
    shared.sync();
    shared.create(2);
    shared.cloud.log_out().unwrap();
    shared.cloud.register(&new_email(), PASSWORD).unwrap();
    shared.play(&synced, 3);
    shared.create(50);
    shared.sync();
    assert_eq!(shared.second().purses(), [50]);

    shared.cloud.log_in(&first, PASSWORD).unwrap();
    shared.sync();
    assert_eq!((shared.second().purses(), shared.purses()), (vec![2, 3], vec![2, 3, 50]));
}

#[test]
#[ignore = "needs the emulators"]
fn more_characters_than_fit_a_page_all_arrive() {
    let mut home = Computer::registered();
    (0..40).for_each(|gold| _ = home.create(gold));
    home.sync();
    assert_eq!(home.second().purses(), Vec::from_iter(0..40));
}

#[test]
#[ignore = "needs the emulators"]
fn a_download_that_is_not_a_sound_save_replaces_nothing() {
    let (home, mut away, id) = Computer::pair();
    home.play(&id, 200);
    let upload = spied_upload(&home);
    let flaws = [
        ("{", "", "cloud-save-damaged"),
        ("\"level\":3", "\"level\":0", "cloud-save-damaged"),
        (id.as_str(), "../../settings", "cloud-save-damaged"),
        ("\"format\":1", "\"format\":2", "cloud-save-newer"),
    ];
    for (good, bad, key) in flaws {
        let spoil = |fields: &mut Value| {
            let text = &mut fields["save"]["stringValue"];
            *text = text.as_str().unwrap().replacen(good, bad, 1).into();
        };
        assert_eq!(altered(&upload, spoil).send().0, 200);
        let done = away.sync();
        assert_eq!((counts(&done), done.skipped[0].key, away.purses()), ((0, 0, 0), key, vec![100]), "{bad}");
    }
}

#[test]
#[ignore = "needs the emulators"]
fn a_character_in_play_is_not_replaced_under_the_player() {
    let (mut home, mut away, id) = Computer::pair();
    home.play(&id, 200);
    home.sync();
    let in_play = once_free(|notices| away.saves.open(&id, notices)).unwrap();
    assert_eq!((away.sync().skipped[0].key, away.purses()), ("cloud-in-play", vec![100]));
    drop(in_play);
    away.sync();
    assert_eq!(away.purses(), [200]);
}

#[test]
#[ignore = "needs the emulators"]
fn a_save_that_fell_back_after_damage_is_restored_from_the_cloud() {
    let (mut home, _, id) = Computer::pair();
    home.play(&id, 200);
    home.sync();
    std::fs::write(home.folder.path().join(format!("characters/{id}.json")), "{").unwrap();
    assert_eq!((counts(&home.sync()), home.purses()), ((0, 1, 0), vec![200]));
}

#[test]
#[ignore = "needs the emulators"]
fn each_mistake_at_login_has_its_own_words() {
    let (taken, Computer { cloud, .. }) = (Computer::registered().email(), &mut Computer::new());
    let tries = [
        (cloud.register(&taken, PASSWORD), "cloud-email-taken"),
        (cloud.register(&new_email(), "abc"), "cloud-weak-password"),
        (cloud.register("eunbi", PASSWORD), "cloud-bad-email"),
        (cloud.log_in(&taken, ""), "cloud-no-password"),
        (cloud.log_in(&taken, "not-the-password"), "cloud-wrong-login"),
        (cloud.log_in(&new_email(), PASSWORD), "cloud-wrong-login"),
        (sync(cloud).map(drop), "cloud-not-logged-in"),
    ];
    for (result, key) in tries {
        assert_eq!(result.unwrap_err().words().key, key);
    }
}

#[test]
#[ignore = "needs the emulators"]
fn a_reset_mails_a_link_and_does_not_tell_who_has_an_account() {
    let computer = Computer::registered();
    assert_eq!([computer.email(), new_email()].map(|email| computer.cloud.reset_password(&email)), [Ok(()), Ok(())]);
    let path = "/emulator/v1/projects/demo-starfeather/oobCodes".to_owned();
    assert!(Call { method: "GET".into(), path, ..Call::default() }.send().1.contains(&computer.email()));
}

#[test]
#[ignore = "needs the emulators"]
fn the_login_holds_no_password_is_private_and_goes_at_logout() {
    let mut computer = Computer::registered();
    let file = computer.folder.path().join("account.json");
    assert!(!std::fs::read_to_string(&file).unwrap().contains(PASSWORD));
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o777, 0o600);
    computer.create(5);
    computer.cloud.log_out().unwrap();
    assert_eq!((file.exists(), computer.purses()), (false, vec![5]));
}
