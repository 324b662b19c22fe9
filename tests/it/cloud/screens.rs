//! The account and conflict screens, in the whole game.

use bevy::prelude::*;
use starfeather::game::{CloudRequest, Request, Screen, TownRequest};
use starfeather::storage::cloud::{Keep, Link};
use starfeather::text::Lang;
use starfeather::ui::{Field, MenuCommand, Modal, SyncIcon};

use super::relay::{Act, Relay};
use super::*;
use crate::desk::eventually;
use crate::hands::{Hand, Input};
use crate::rig::{Rig, Setup};

fn launch(folder: &Folder, host: Option<&str>, patience: Timeouts) -> Rig {
    let mut rig = Rig::launch(Setup { saves: Some(folder), ..Setup::default() });
    rig.game_mut().connect(folder.path(), variables(host), patience);
    rig.frames(3);
    rig
}

fn link(rig: &mut Rig) -> &Link {
    rig.game_mut().online.link.as_ref().unwrap()
}

#[track_caller]
fn until(rig: &mut Rig, is_done: impl Fn(&mut Rig) -> bool) {
    eventually(|| {
        rig.frames(2);
        is_done(rig)
    });
    rig.frames(3);
}

#[track_caller]
fn until_shown(rig: &mut Rig, key: &'static str) {
    until(rig, |rig| rig.shows(&Lang::En.text(key)));
}

/// By the real keyboard, or else by the one on the screen.
fn fill_in(rig: &mut Rig, hand: Hand, email: &str, password: &str) {
    for (field, text) in [(Field::Email, email), (Field::Password, password)] {
        if rig.menu().modal().is_none() {
            rig.choose(hand, MenuCommand::Open(Modal::Typing(field)));
        }
        if hand == Hand::Keys {
            rig.type_text(text);
            assert_eq!(rig.window().ime_enabled, field == Field::Email, "an input method sees no password");
            rig.tap(Input::Key(KeyCode::Enter));
        } else {
            text.chars().for_each(|letter| rig.choose(hand, MenuCommand::Key(field, Some(letter))));
            rig.choose(hand, MenuCommand::Close);
        }
    }
    assert!(rig.texts().iter().all(|text| !text.contains(password)), "the password is shown");
}

#[test]
#[ignore = "needs the emulators"]
fn a_player_registers_plays_and_goes_on_from_an_empty_folder() {
    let (email, folders) = (new_email(), [Folder::empty(), Folder::empty()]);
    let mut home = launch(&folders[0], None, PATIENCE);
    home.choose(Hand::Keys, MenuCommand::Go(Screen::Cloud));
    home.choose(Hand::Keys, MenuCommand::Tab(1));
    fill_in(&mut home, Hand::Keys, &email, PASSWORD);
    home.choose(Hand::Keys, MenuCommand::Cloud(CloudRequest::Register));
    until_shown(&mut home, "cloud-state-synced");
    assert_eq!((home.each::<SyncIcon>().len(), home.game_mut().online.typed_password.len()), (1, 0));
    home.begin_as("은비");
    home.her_mut().gold = 4321;
    home.send(Request::Leave);
    home.frames(4);
    until(&mut home, |rig| !link(rig).is_busy());

    let mut away = launch(&folders[1], None, PATIENCE);
    away.choose(Hand::Keys, MenuCommand::Go(Screen::Cloud));
    fill_in(&mut away, Hand::Keys, &email, PASSWORD);
    away.choose(Hand::Keys, MenuCommand::Cloud(CloudRequest::LogIn));
    until_shown(&mut away, "cloud-state-synced");
    away.choose(Hand::Keys, MenuCommand::Cloud(CloudRequest::LogOut));
    until_shown(&mut away, "cloud-logged-out");
    assert!(away.each::<SyncIcon>().is_empty());
    away.back(Hand::Keys);
    away.choose(Hand::Keys, MenuCommand::Run(TownRequest::Play(0)));
    assert_eq!((away.her().name.as_str(), away.her().gold), ("은비", 4321));
}

#[test]
#[ignore = "needs the emulators"]
fn a_conflict_is_offered_can_wait_and_is_settled_with_any_one_device() {
    for (hand, (keep, kept)) in Hand::ALL.into_iter().zip([(Keep::Local, 300), (Keep::Cloud, 200)].repeat(2)) {
        let (mut home, away, id) = Computer::pair();
        home.play(&id, 200);
        home.sync();
        away.play(&id, 300);
        let mut rig = launch(&away.folder, None, PATIENCE);
        until(&mut rig, |rig| rig.screen() == Screen::Conflict);
        assert!(rig.shows("200 G") && rig.shows("300 G"), "{:?}", rig.texts());
        rig.choose(hand, MenuCommand::Go(Screen::Title));
        rig.choose(hand, MenuCommand::Run(TownRequest::Play(0)));
        assert_eq!(rig.screen(), Screen::Conflict, "she is not played before the choice");
        rig.choose(hand, MenuCommand::Cloud(CloudRequest::Keep(keep)));
        until(&mut rig, |rig| rig.screen() == Screen::Title);
        rig.choose(hand, MenuCommand::Run(TownRequest::Play(0)));
        assert_eq!((rig.her().gold, away.backups()), (kept, vec![500 - kept]), "by {hand:?}");
    }
}

#[test]
fn the_login_form_can_be_filled_in_by_keys_pad_or_finger_and_says_what_went_wrong() {
    let server = Relay::start(|_| Act::reply(400, r#"{ "error": { "message": "INVALID_LOGIN_CREDENTIALS" } }"#));
    for hand in [Hand::Keys, Hand::Pad, Hand::Finger] {
        let folder = Folder::empty();
        let mut rig = launch(&folder, Some(&server.host), PATIENCE);
        rig.choose(hand, MenuCommand::Go(Screen::Cloud));
        fill_in(&mut rig, hand, "e@b.kr", "q1w2");
        rig.choose(hand, MenuCommand::Cloud(CloudRequest::LogIn));
        until_shown(&mut rig, "cloud-wrong-login");
        let sent = server.calls().pop().unwrap().body;
        assert!(sent.contains(r#""email":"e@b.kr","password":"q1w2""#), "by {hand:?}: {sent}");
    }
    assert_eq!(server.calls().len(), 3, "nothing is asked before the player logs in");
}

/// A frame or a quit that waited for the server would not come back for a day.
#[test]
fn playing_saving_and_quitting_do_not_wait_for_a_server_that_hangs() {
    let (folder, server) = (super::setup::logged_in_to_emulators(), Relay::start(|_| Act::Hang));
    let mut rig = launch(&folder, Some(&server.host), Timeouts { timeout: Duration::from_secs(86_400), ..PATIENCE });
    until(&mut rig, |_| server.calls().len() == 1);
    rig.begin_as("Eunbi");
    rig.her_mut().gold = 77;
    rig.send(AppExit::Success);
    rig.frames(1);
    assert!(link(&mut rig).status.is_syncing);
    assert_eq!(crate::saves::listed(&folder).0[0].gold, 77);
}

#[test]
fn with_no_network_the_player_sees_the_icon_and_nothing_else() {
    let (folder, server) = (super::setup::logged_in_to_emulators(), Relay::start(|_| Act::HangUp));
    let mut rig = launch(&folder, Some(&server.host), PATIENCE);
    let before = rig.texts();
    until(&mut rig, |rig| link(rig).status.trouble == Some(CloudError::Offline));
    assert_eq!((rig.screen(), rig.texts(), rig.each::<SyncIcon>().len()), (Screen::Title, before, 1));
}
