//! Two people at one game, by injected pads and keys.

use bevy::prelude::*;
use starfeather::content::Service;
use starfeather::game::{Controller, Game, Hero, Joiner, PartnerRequest, Request, Screen, TownRequest, TownWalk};
use starfeather::map::centre_of;
use starfeather::profile::{Character, CharacterAction, Control, Device, Purchase};
use starfeather::sim::{Player, Standing};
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

/// A game with a second pad plugged in. `hand` is the first player's.
pub struct Sofa {
    pub rig: Rig,
    hand: Hand,
    pad: Entity,
}

impl Sofa {
    fn of(rig: Rig, hand: Hand) -> Self {
        let mut sofa = Self { rig, hand, pad: Entity::PLACEHOLDER };
        sofa.plug_another();
        // The game learns which device is the first player's.
        sofa.rig.tap_either(hand, KeyCode::KeyP, GamepadButton::RightThumb);
        sofa
    }

    /// Nari is in the village, and Sora is saved.
    pub fn in_village(saves: &Folder, hand: Hand) -> Self {
        let mut sofa = Self::of(launch(saves), hand);
        sofa.rig.game_mut().records = Records::open(saves.path()).0;
        ["Sora", "Nari"].into_iter().for_each(|name| sofa.rig.begin_as(name));
        sofa
    }

    /// The game is ended with no chance to save, and launched again.
    fn relaunched(self, saves: &Folder) -> Self {
        let hand = self.hand;
        drop(self);
        let mut sofa = Self::of(launch(saves), hand);
        let nari = sofa.place_in_roster("Nari");
        sofa.rig.send(TownRequest::Play(nari));
        sofa.rig.frames(5);
        sofa
    }

    fn plug_another(&mut self) {
        self.pad = self.rig.app.world_mut().spawn_empty().id();
        self.second(|rig| rig.plug_pad(true));
    }

    /// With the second pad in hand.
    fn second<T>(&mut self, act: impl FnOnce(&mut Rig) -> T) -> T {
        let first = std::mem::replace(&mut self.rig.pad, self.pad);
        let result = act(&mut self.rig);
        self.rig.pad = first;
        result
    }

    fn press(&mut self, button: GamepadButton) {
        self.second(|rig| rig.tap(Input::Pad(button)));
    }

    fn place_in_roster(&mut self, name: &str) -> usize {
        self.rig.game_mut().roster.iter().position(|save| save.character.as_ref().unwrap().name == name).unwrap()
    }

    /// With no name, as a guest.
    pub fn join(&mut self, name: Option<&str>) {
        self.press(GamepadButton::Start);
        assert_eq!(self.rig.screen(), Screen::Join);
        let joiner = name.map_or(Joiner::Guest, |name| Joiner::Character(self.place_in_roster(name)));
        self.second(|rig| rig.choose(Hand::Pad, MenuCommand::Partner(PartnerRequest::Join(joiner))));
    }

    fn seated(&self) -> Option<Controller> {
        self.rig.app.world().resource::<Game>().co_op.second
    }

    pub fn partner(&self) -> &Character {
        &self.rig.app.world().resource::<Hero>().partner.as_ref().unwrap().character
    }

    fn fighter(&self) -> &Player {
        self.rig.sim().players().seat(1)
    }

    pub fn set_out(&mut self) {
        set_out(&mut self.rig, self.hand);
        self.rig.sim_mut().seat_mut(1).invulnerable = 10_000;
    }

    /// With this much XP for each, and some gold.
    pub fn reach_exit(&mut self, xp: u32) {
        let sim = self.rig.sim_mut();
        sim.give("gold");
        let (exit, quest) = (centre_of(sim.setup().layout.exit), sim.quest_mut());
        (quest.taken, quest.stars_drawn) = (quest.pieces, quest.stars);
        for seat in 0..2 {
            sim.seat_mut(seat).loadout.xp += xp;
            put(sim, seat, exit);
        }
        self.rig.frames(70);
    }

    pub fn take_all_boons(&mut self) {
        while self.rig.screen() == Screen::Boons {
            self.rig.send(TownRequest::TakeBoon(0));
            self.rig.send(PartnerRequest::TakeBoon(0));
            self.rig.frames(3);
        }
    }

    /// The second player stands at a place, and talks to its keeper.
    fn visit(&mut self, service: Service) {
        let mut town_walk = self.rig.app.world_mut().resource_mut::<TownWalk>();
        let at = centre_of(town_walk.site().spots.iter().find(|spot| spot.service == service).unwrap().cell);
        town_walk.partner.as_mut().unwrap().at = at - Vec2::Y;
        town_walk.her.at = centre_of(town_walk.site().layout.start);
        self.press(GamepadButton::South);
    }

    /// How far each goes while the first pushes right and the second up, or with `false` does nothing.
    fn strides(&mut self, pushes: [bool; 2], place: fn(&Rig) -> [Vec2; 2]) -> [bool; 2] {
        let before = place(&self.rig);
        for is_pushing in [true, false] {
            match self.hand {
                Hand::Pad => self.rig.push_left_stick(Vec2::X * f32::from(is_pushing && pushes[0])),
                _ => self.rig.set_down(Input::Key(KeyCode::KeyD), is_pushing && pushes[0]),
            }
            self.second(|rig| rig.push_left_stick(Vec2::NEG_X * f32::from(is_pushing && pushes[1])));
            self.rig.frames(12);
        }
        let after = place(&self.rig);
        [0, 1].map(|seat| after[seat].distance(before[seat]) > 0.3)
    }

    fn each_device_drives_one(&mut self, place: fn(&Rig) -> [Vec2; 2]) {
        for pushes in [[true, false], [false, true], [true, true]] {
            assert_eq!(self.strides(pushes, place), pushes, "{:?}", self.hand);
        }
    }
}

fn in_town(rig: &Rig) -> [Vec2; 2] {
    [rig.stroll().her.at, rig.stroll().partner.unwrap().at]
}

fn in_stage(rig: &Rig) -> [Vec2; 2] {
    [0, 1].map(|seat| rig.sim().players().seat(seat).body.at)
}

pub fn saved(saves: &Folder, name: &str) -> Character {
    listed(saves).0.into_iter().find(|her| her.name == name).unwrap()
}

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
