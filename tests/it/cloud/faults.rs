//! A network that misbehaves, between the game and the emulators.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use starfeather::storage::cloud::Link;

use super::relay::{Act, Call, Relay, closed_host};
use super::*;
use crate::desk::eventually;

/// It misbehaves for the requests that are `picked`.
fn faulty(act: &Act, picked: fn(&Call) -> bool) -> Relay {
    let act = act.clone();
    Relay::start(move |call| if picked(call) { act.clone() } else { Act::Pass })
}

#[test]
#[ignore = "needs the emulators"]
fn no_fault_loses_progress_or_makes_a_conflict_and_retries_are_bounded() {
    let faults = [
        Act::HangUp,
        Act::CutOff,
        Act::LoseReply,
        Act::reply(401, ""),
        Act::reply(429, r#"{ "error": { "status": "RESOURCE_EXHAUSTED" } }"#),
        Act::reply(500, ""),
        Act::reply(503, "<h1>Down</h1>"),
        Act::reply(302, ""),
        Act::reply(200, "<html>Sign in to this network</html>"),
        Act::reply(200, "[1, 2]"),
        Act::reply(200, r#"{ "documents": 7, "writeResults": [] }"#),
    ];
    let stages: [fn(&Call) -> bool; 3] = [|call| !call.is_to_store(), |call| call.method == "GET", Call::is_upload];
    let (mut home, mut away, id) = Computer::pair();
    for (case, (act, picked)) in faults.iter().flat_map(|act| stages.map(|picked| (act, picked))).enumerate() {
        let (relay, gold) = (faulty(act, picked), 1000 + 2 * case as u32);
        home.play(&id, gold);
        assert!(sync(&mut home.through(&relay.host, PATIENCE)).is_err(), "{act:?}, case {case}");
        assert!((1..=3).contains(&relay.calls().into_iter().filter(picked).count()), "{act:?}, case {case}");
        assert_eq!(home.purses(), [gold]);

        home.play(&id, gold + 1);
        assert_eq!([home.sync(), away.sync()].each_ref().map(counts), [(1, 0, 0), (0, 1, 0)], "{act:?}, case {case}");
        assert_eq!(away.purses(), [gold + 1]);
    }
}

#[test]
#[ignore = "needs the emulators"]
fn a_server_that_refuses_or_hangs_leaves_the_save_waiting() {
    let (mut home, _, id) = Computer::pair();
    home.play(&id, 200);
    let (silent, hasty) = (Relay::start(|_| Act::Hang), Timeouts { timeout: Duration::from_secs(1), ..PATIENCE });
    for host in [&closed_host(), &silent.host] {
        assert_eq!(sync(&mut home.through(host, hasty)), Err(CloudError::Offline));
    }
    assert!(silent.calls().len() <= 1, "a request that timed out is not repeated");
    assert_eq!((counts(&home.sync()), home.second().purses()), ((1, 0, 0), vec![200]));
}

#[test]
#[ignore = "needs the emulators"]
fn a_lost_reply_is_no_conflict_even_after_another_computer_has_built_on_it() {
    let (mut home, mut away, id) = Computer::pair();
    home.play(&id, 200);
    sync(&mut home.through(&faulty(&Act::LoseReply, Call::is_upload).host, PATIENCE)).unwrap_err();
    away.sync();
    assert_eq!(away.purses(), [200], "the write went through");
    away.play(&id, 300);
    away.sync();
    assert_eq!((counts(&home.sync()), home.purses()), ((0, 1, 0), vec![300]));
}

#[test]
#[ignore = "needs the emulators"]
fn a_fault_that_passes_is_ridden_out_in_one_sync() {
    let (home, _, id) = Computer::pair();
    for (gold, act) in (200..).zip([Act::LoseReply, Act::reply(503, ""), Act::reply(401, "")]) {
        home.play(&id, gold);
        let renewals = 1 + usize::from(matches!(act, Act::Reply(401, _)));
        let mut once = Some(act);
        let relay = Relay::start(move |call| once.take_if(|_| call.is_upload()).unwrap_or(Act::Pass));
        assert!(sync(&mut home.through(&relay.host, PATIENCE)).unwrap().conflicts.is_empty());
        assert_eq!(relay.calls().iter().filter(|call| !call.is_to_store()).count(), renewals);
        assert_eq!(home.second().purses(), [gold]);
    }
}

#[test]
#[ignore = "needs the emulators"]
fn endless_pages_end() {
    let relay = faulty(&Act::reply(200, r#"{ "nextPageToken": "again" }"#), Call::is_to_store);
    assert_eq!(sync(&mut Computer::registered().through(&relay.host, PATIENCE)), Err(CloudError::Garbled));
    assert_eq!(relay.calls().len(), 3);
}

#[test]
#[ignore = "needs the emulators"]
fn an_ended_login_logs_out_and_keeps_the_characters() {
    let (home, ..) = Computer::pair();
    let relay = Relay::start(|_| Act::reply(400, r#"{ "error": { "message": "TOKEN_EXPIRED" } }"#));
    assert_eq!(sync(&mut home.through(&relay.host, PATIENCE)), Err(CloudError::Expired));
    assert_eq!((home.cloud.account().is_none(), home.purses()), (true, vec![100]));
}

#[test]
#[ignore = "needs the emulators"]
fn the_thread_catches_up_by_itself_when_the_network_returns() {
    let (home, mut away, id) = Computer::pair();
    let is_up = Arc::new(AtomicBool::new(false));
    let network = is_up.clone();
    let relay = Relay::start(move |_| if network.load(Ordering::SeqCst) { Act::Pass } else { Act::HangUp });
    let (mut link, mut notices) = (Link::start(home.through(&relay.host, PATIENCE), PATIENCE), Vec::new());
    home.play(&id, 200);
    eventually(|| link.listen(&mut notices) && link.status.trouble == Some(CloudError::Offline));
    is_up.store(true, Ordering::SeqCst);
    eventually(|| link.listen(&mut notices) && link.status.trouble.is_none());
    away.sync();
    assert_eq!((away.purses(), notices), (vec![200], Vec::new()));
}

#[test]
#[ignore = "needs the emulators"]
fn a_sync_fetches_only_the_saves_that_have_changed_even_after_a_restart() {
    let (mut home, mut away, id) = Computer::pair();
    home.create(7);
    home.sync();
    away.sync();
    let fetched_by = |computer: &Computer| {
        let relay = Relay::start(|_| Act::Pass);
        sync(&mut computer.through(&relay.host, PATIENCE)).unwrap();
        let replies = relay.calls().into_iter().filter(|call| call.method == "GET").map(|call| call.send().1);
        replies.map(|reply| reply.matches("write_id").count()).sum::<usize>()
    };
    assert_eq!([&home, &away].map(fetched_by), [0, 0]);
    home.play(&id, 200);
    assert_eq!(([&home, &away].map(fetched_by), away.purses()), ([0, 1], vec![7, 200]));
    std::fs::write(away.folder.path().join(format!("cloud-cache/{id}.json")), "{").unwrap();
    assert_eq!((fetched_by(&away), away.purses()), (1, vec![7, 200]));
}
