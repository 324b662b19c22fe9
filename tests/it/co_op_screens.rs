//! Joining, playing and leaving, through the game's own screens.

use bevy::prelude::*;
use starfeather::content::Service;
use starfeather::game::{Controller, Joiner, PartnerRequest, Request, Screen, TownRequest};
use starfeather::profile::{CharacterAction, Control, Device, Purchase};
use starfeather::sim::Standing;
use starfeather::storage::{Records, RunKind};
use starfeather::ui::{MenuCommand, Modal};
use starfeather::view::Lens;

use crate::co_op::put;
use crate::folder::Folder;
use crate::hands::{Hand, Input, SETTLE_FRAMES};
use crate::rig::Rig;
use crate::runs::{launch, see_results, set_out};
use crate::saves::listed;
use crate::scene::{ROOM, Scene};
use crate::shop::stock;
use crate::sofa::{Sofa, in_stage, in_town, saved};

#[test]
fn two_join_shop_fight_fall_raise_pick_boons_unplug_quit_resume_and_part() {
    for hand in Hand::STEPPING {
        let saves = Folder::empty();
        let mut sofa = Sofa::in_village(&saves, hand);
        sofa.join(Some("Sora"));
        assert_eq!((sofa.rig.screen(), &*sofa.partner().name), (Screen::Town, "Sora"));
        sofa.each_device_drives_one(in_town);

        sofa.visit(Service::Shop);
        assert_eq!(sofa.rig.screen(), Screen::Shop);
        sofa.rig.back(hand);
        assert!(sofa.rig.screen() == Screen::Shop && sofa.rig.shows("2P Sora"), "her shopping is her own");
        sofa.second(|rig| rig.buy(Hand::Pad, "health_potion"));
        sofa.second(|rig| rig.back(Hand::Pad));
        assert_eq!([sofa.rig.her().gold, saved(&saves, "Sora").gold], [1500, 1300]);

        sofa.set_out();
        sofa.each_device_drives_one(in_stage);
        sofa.rig.sim_mut().seat_mut(1).hp = 10.0;
        sofa.press(GamepadButton::DPadUp);
        assert!(sofa.fighter().hp > 10.0 && sofa.fighter().loadout.potions[0] == 0);

        let at = sofa.rig.sim().player().body.at;
        put(sofa.rig.sim_mut(), 1, at);
        sofa.rig.sim_mut().seat_mut(1).hp = 0.0;
        sofa.rig.frames(20);
        assert!(sofa.fighter().standing == Standing::Down && sofa.rig.shows("Raise 2P: -5 s"));
        sofa.rig.frames(90);
        assert!(sofa.fighter().is_up() && sofa.rig.sim().tally().raises == 1);

        sofa.second(|rig| rig.plug_pad(false));
        sofa.rig.choose(hand, MenuCommand::Go(Screen::Playing));
        sofa.rig.frames(3);
        assert!(
            sofa.rig.screen() == Screen::Paused
                && sofa.rig.texts().iter().any(|text| text.starts_with("2P has no pad"))
        );
        sofa.plug_another();
        sofa.press(GamepadButton::South);
        assert_eq!(sofa.rig.screen(), Screen::Paused, "the press that claims it does nothing else");
        sofa.press(GamepadButton::South);
        sofa.each_device_drives_one(in_stage);

        sofa.reach_exit(100);
        assert_eq!(sofa.rig.screen(), Screen::Boons);
        sofa.rig.frames(SETTLE_FRAMES);
        let offers = [sofa.rig.her(), sofa.partner()].map(|her| her.boons_on_offer(stock()));
        assert_ne!(offers[0], offers[1]);
        sofa.press(GamepadButton::DPadDown);
        assert_eq!(sofa.rig.menu().focused(), Some(&MenuCommand::Run(TownRequest::TakeBoon(0))));
        sofa.second(|rig| rig.set_down(Input::Pad(GamepadButton::South), true));
        sofa.rig.tap_either(hand, KeyCode::Enter, GamepadButton::South);
        sofa.second(|rig| rig.set_down(Input::Pad(GamepadButton::South), false));
        assert_eq!(
            [sofa.rig.her(), sofa.partner()].map(|her| her.loadout(stock()).boons),
            [[offers[0][0]], [offers[1][1]]]
        );
        sofa.take_all_boons();
        let before = [sofa.rig.her(), sofa.partner()].map(|her| (her.gold, her.loadout(stock())));
        assert!(before[0].0 > 1500 && before[1].0 == before[0].0 - 200 && before[1].1.sand == before[0].1.sand);

        let mut sofa = sofa.relaunched(&saves);
        assert_eq!([sofa.rig.her(), sofa.partner()].map(|her| (her.gold, her.loadout(stock()))), before);
        sofa.press(GamepadButton::West);
        sofa.set_out();
        assert_eq!((sofa.rig.sim().setup().stage.number, &sofa.fighter().loadout.boons), (2, &before[1].1.boons));

        sofa.press(GamepadButton::Start);
        sofa.second(|rig| rig.choose(Hand::Pad, MenuCommand::Partner(PartnerRequest::Leave)));
        sofa.rig.choose(hand, MenuCommand::Go(Screen::Playing));
        sofa.rig.frames(3);
        assert_eq!(
            (sofa.rig.screen(), sofa.seated(), sofa.fighter().standing),
            (Screen::Playing, None, Standing::Gone)
        );
        let sora = saved(&saves, "Sora");
        assert_eq!((sora.gold, sora.run, saved(&saves, "Nari").run.unwrap().partner), (before[1].0, None, None));
    }
}

#[test]
fn a_guest_matches_the_host_joins_between_stages_shares_the_sand_and_comes_back_after_a_quit() {
    let saves = Folder::empty();
    let mut sofa = Sofa::in_village(&saves, Hand::Keys);
    sofa.rig.her_mut().level = 9;
    sofa.rig.her_mut().journal.counts.insert("Stages".to_owned(), 10);
    set_out(&mut sofa.rig, Hand::Keys);
    crate::runs::clear_stage(&mut sofa.rig);
    sofa.join(None);
    sofa.take_all_boons();
    see_results(&mut sofa.rig);
    assert_eq!(sofa.partner().stats(stock()).attack, sofa.rig.her().stats(stock()).attack);

    let sand = sofa.rig.her().loadout(stock()).sand;
    sofa.second(|rig| rig.tap(Input::Pad(GamepadButton::DPadUp)));
    assert_eq!(sofa.rig.menu().focused(), Some(&MenuCommand::Run(TownRequest::SpendSand(Purchase::Boon))));
    sofa.press(GamepadButton::South);
    let [host, guest] = [sofa.rig.her(), sofa.partner()].map(|her| her.loadout(stock()));
    assert!(host.sand < sand && guest.sand == host.sand && (host.bought_boons, guest.bought_boons) == (0, 1));
    sofa.take_all_boons();
    let guest = sofa.partner().loadout(stock());

    let sofa = sofa.relaunched(&saves);
    assert_eq!(
        (sofa.seated(), sofa.partner().loadout(stock()), listed(&saves).0.len()),
        (Some(Controller::Person), guest, 2)
    );
}

#[test]
fn a_run_of_two_is_scored_and_kept_apart_and_its_replay_shows_both() {
    let saves = Folder::empty();
    let mut sofa = Sofa::in_village(&saves, Hand::Keys);
    sofa.rig.choose(Hand::Mouse, MenuCommand::Partner(PartnerRequest::Open));
    sofa.rig.choose(Hand::Keys, MenuCommand::Partner(PartnerRequest::Join(Joiner::Bot)));
    sofa.rig.send(TownRequest::Depart(Default::default()));
    sofa.rig.frames(300);
    assert!(!sofa.rig.sim().clock().started, "the bot waits for the person");
    sofa.rig.tap(Input::Key(KeyCode::KeyD));
    sofa.rig.frames(200);
    let (walked, ticks) = (sofa.fighter().body.at, sofa.rig.sim().steps());
    assert!(sofa.rig.events().contains(&starfeather::sim::Event::OfSeat(1)), "the bot fights");
    sofa.rig.sim_mut().give("gold");
    sofa.rig.sim_mut().clock_mut().left = 1;
    see_results(&mut sofa.rig);
    let records = Records::open(saves.path()).0;
    assert!(records.best("easy") == 0 && records.best("easy co-op") > 0 && sofa.rig.shows("New co-op best!"));

    sofa.rig.send(Request::Leave);
    sofa.rig.frames(3);
    sofa.rig.choose(Hand::Keys, MenuCommand::Go(Screen::Recordings));
    assert_eq!(sofa.rig.game_mut().cinema.runs[0].runner.kind, RunKind::CoOp);
    sofa.rig.send(Request::Watch(0, 0));
    sofa.rig.frames(2);
    while sofa.rig.sim().steps() < ticks {
        sofa.rig.frames(1);
    }
    assert_eq!(sofa.fighter().body.at, walked);
}

#[test]
fn two_practise_with_no_character_on_one_screen_that_widens_and_each_answers_her_own_offer() {
    let mut sofa = Sofa::of(Rig::on_title(), Hand::Keys);
    sofa.rig.choose(Hand::Keys, MenuCommand::Go(Screen::Stages));
    sofa.join(None);
    sofa.rig.choose(Hand::Keys, MenuCommand::Ask(Request::NewRun(Some(ROOM))));
    sofa.each_device_drives_one(in_stage);
    for (seat, at) in [Vec2::new(2.0, 3.0), Vec2::new(29.0, 17.5)].into_iter().enumerate() {
        put(sofa.rig.sim_mut(), seat, at);
    }
    sofa.rig.frames(90);
    let lens = sofa.rig.app.world().resource::<Lens>();
    assert!(in_stage(&sofa.rig).iter().all(|&at| Rect::new(0.1, 0.1, 0.9, 0.9).contains(lens.on_screen(at))));

    sofa.rig.sim_mut().seat_mut(1).offer = stock().skills.ids().next();
    sofa.rig.frames(SETTLE_FRAMES + 5);
    sofa.rig.tap(Input::Key(KeyCode::Enter));
    assert_eq!(sofa.rig.screen(), Screen::Offer);
    sofa.press(GamepadButton::South);
    assert_eq!((sofa.rig.screen(), sofa.fighter().offer), (Screen::Playing, None));

    sofa.rig.send(Request::Daily);
    sofa.rig.frames(3);
    assert_eq!(sofa.rig.sim().players().seats(), 1, "the daily run is for one");
}

#[test]
fn the_arena_is_for_two_under_the_hosts_vow_and_pays_each() {
    let saves = Folder::empty();
    let mut sofa = Sofa::in_village(&saves, Hand::Keys);
    let vow = stock().rules.vows.ids().last().unwrap();
    sofa.rig.send(TownRequest::Do(CharacterAction::Swear(vow)));
    sofa.join(Some("Sora"));
    sofa.rig.send(TownRequest::EnterArena);
    sofa.rig.frames(5);
    assert!(sofa.rig.sim().setup().stage.wave.is_some() && sofa.fighter().loadout.vow == vow);
    sofa.rig.sim_mut().quest_mut().kills_left = 0;
    sofa.reach_exit(0);
    let [nari, sora] = ["Nari", "Sora"].map(|name| saved(&saves, name));
    assert!(sora.gold == nari.gold && sora.run.as_ref().unwrap().reward > Some(0) && sora.painter.vow(stock()) != vow);
}

#[test]
fn the_second_pad_has_bindings_of_its_own() {
    let saves = Folder::empty();
    let mut sofa = Sofa::in_village(&saves, Hand::Pad);
    sofa.join(None);
    sofa.press(GamepadButton::Start);
    sofa.second(|rig| rig.choose_setting(Hand::Pad, MenuCommand::Open(Modal::Listening(Control::Flap, Device::Pad))));
    sofa.press(GamepadButton::C);
    let sofa = sofa.relaunched(&saves);
    let flaps = [0, 1].map(|seat| sofa.rig.settings().bindings_of(seat).input(Control::Flap, Device::Pad));
    assert_eq!(flaps, [Some("LeftTrigger2"), Some("C")]);
}

#[test]
fn a_friend_who_tries_the_stick_first_still_joins_and_one_who_only_changes_device_can_pause() {
    let saves = Folder::empty();
    let mut sofa = Sofa::in_village(&saves, Hand::Keys);
    sofa.press(GamepadButton::West);
    sofa.press(GamepadButton::Start);
    assert_eq!(sofa.rig.screen(), Screen::Join);
    sofa.press(GamepadButton::East);
    assert_eq!((sofa.rig.screen(), sofa.seated()), (Screen::Town, None));
    sofa.press(GamepadButton::Start);
    assert_eq!(sofa.rig.screen(), Screen::Paused);
}

#[test]
fn two_newcomers_join_on_the_title_and_play_their_first_stage_together() {
    let saves = Folder::empty();
    let mut sofa = Sofa::of(launch(&saves), Hand::Keys);
    sofa.join(None);
    sofa.rig.send(TownRequest::CreateAndDepart);
    sofa.rig.frames(5);
    while sofa.rig.screen() == Screen::Story {
        sofa.rig.tap(Input::Key(KeyCode::Enter));
    }
    sofa.each_device_drives_one(in_stage);
}

#[test]
fn one_who_leaves_is_gone_though_the_host_changes_her_gear_in_the_same_pause() {
    let saves = Folder::empty();
    let mut sofa = Sofa::in_village(&saves, Hand::Keys);
    sofa.join(None);
    sofa.set_out();
    sofa.rig.send(PartnerRequest::Leave);
    sofa.rig.app.world_mut().resource_mut::<starfeather::game::Latch>().choose(starfeather::sim::Choice::Wear(None));
    sofa.rig.frames(10);
    assert_eq!(sofa.fighter().standing, Standing::Gone);
}
