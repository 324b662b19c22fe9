//! A character's runs in the whole game, and what is saved of them.

use bevy::prelude::*;
use starfeather::content::{Service, Ware};
use starfeather::game::{Request, Screen, TownRequest};
use starfeather::map::centre_of;
use starfeather::profile::{Character, CharacterAction};
use starfeather::sim::Event;
use starfeather::text::Phrase;
use starfeather::ui::{MenuCommand, Modal};

use crate::folder::Folder;
use crate::hands::{Hand, Input, SETTLE_FRAMES};
use crate::rig::{Rig, Setup};
use crate::saves::listed;
use crate::scene::Scene;
use crate::shop::{owning, stock};
use crate::town::{dungeon, with_each};

pub fn launch(saves: &Folder) -> Rig {
    Rig::launch(Setup { saves: Some(saves), ..Setup::default() })
}

fn new_character(saves: &Folder) -> Rig {
    let mut rig = launch(saves);
    rig.begin_as("Nari");
    rig
}

/// Ends the game with no chance to save, launches it again, and chooses Continue.
fn relaunch(rig: Rig, saves: &Folder) -> Rig {
    drop(rig);
    let mut rig = launch(saves);
    rig.choose(Hand::Keys, MenuCommand::Run(TownRequest::Play(0)));
    rig
}

#[track_caller]
pub fn on_disk(saves: &Folder) -> Character {
    let (mut characters, notices) = listed(saves);
    assert_eq!((characters.len(), notices), (1, vec![]));
    characters.remove(0)
}

/// Goes through the gate or on from a camp. The clock runs, and nothing can hurt her.
#[track_caller]
pub fn set_out(rig: &mut Rig, hand: Hand) {
    if rig.stroll().at_camp {
        rig.visit(hand, Service::Onward);
    } else {
        rig.visit(hand, Service::Gate);
        rig.choose(hand, MenuCommand::Run(TownRequest::Depart(dungeon("easy"))));
    }
    rig.skip_story();
    assert_eq!(rig.screen(), Screen::Playing);
    rig.sim_mut().clock_mut().started = true;
    rig.sim_mut().player_mut().invulnerable = 10_000;
}

/// Returns how much she has found in this stage.
pub fn find_gold(rig: &mut Rig) -> u32 {
    rig.sim_mut().give("gold");
    let found = rig.sim().tally().gold;
    assert!(found > 1);
    found
}

#[track_caller]
pub fn see_results(rig: &mut Rig) {
    rig.wait_for(Screen::Results);
    rig.frames(SETTLE_FRAMES + 2);
}

#[track_caller]
pub fn clear_stage(rig: &mut Rig) {
    let sim = rig.sim_mut();
    let exit = centre_of(sim.setup().layout.exit);
    let quest = sim.quest_mut();
    (quest.taken, quest.stars_drawn) = (quest.pieces, quest.stars);
    sim.put_player(exit);
    see_results(rig);
    assert!(rig.session().is_cleared());
}

#[test]
fn a_run_resumes_at_its_camp_with_what_was_bought_there_though_the_game_never_quit() {
    let (saves, hand) = (Folder::empty(), Hand::Keys);
    let mut rig = new_character(&saves);
    set_out(&mut rig, hand);
    find_gold(&mut rig);
    clear_stage(&mut rig);
    let found = rig.sim().tally().gold;
    rig.choose(hand, MenuCommand::Ask(Request::Return));
    rig.visit(hand, Service::Shop);
    rig.buy(hand, "health_potion");
    let before = rig.her().clone();
    assert_eq!((before.gold, before.inventory.count("health_potion")), (1500 + found - 200, 1));

    let mut rig = relaunch(rig, &saves);
    assert_eq!((rig.screen(), rig.stroll().at_camp, rig.her()), (Screen::Town, true, &before));
    rig.check_says(Phrase::new("site-camp").with("stage", 2));
    set_out(&mut rig, hand);
    let run = &rig.session().run;
    assert_eq!((run.stage, run.retries, run.gold, run.loadout.potions), (2, 0, found, [1, 0]));
}

#[test]
fn leaving_in_mid_stage_counts_a_retry_and_banks_nothing() {
    let (saves, hand) = (Folder::empty(), Hand::Pad);
    let mut rig = new_character(&saves);
    set_out(&mut rig, hand);
    find_gold(&mut rig);
    rig.pause(hand);
    for press in
        [MenuCommand::Open(Modal::LeaveRun), MenuCommand::Ask(Request::Leave), MenuCommand::Run(TownRequest::Play(0))]
    {
        rig.choose(hand, press);
    }
    set_out(&mut rig, hand);
    assert_eq!((rig.session().run.stage, rig.session().run.retries, rig.her().gold), (1, 1, 1500));

    let mut rig = relaunch(rig, &saves);
    set_out(&mut rig, hand);
    assert_eq!(rig.session().run.retries, 2, "ending the game is leaving too");
}

#[test]
fn a_retry_gives_back_the_potions_that_were_drunk() {
    with_each(&Hand::STEPPING, |rig, hand| {
        let potions = |rig: &Rig| (rig.sim().player().loadout.potions[0], rig.her().inventory.count("health_potion"));
        rig.her_mut().inventory = owning(&["health_potion"; 2]).inventory;
        set_out(rig, hand);
        rig.sim_mut().player_mut().hp = 50.0;
        rig.open_inventory(hand);
        rig.handle(hand, CharacterAction::Use, "health_potion");
        rig.frames(4);
        rig.open_inventory(hand);
        assert_eq!(potions(rig), (1, 1));
        rig.back(hand);
        rig.pause(hand);
        rig.choose(hand, MenuCommand::Ask(Request::Retry));
        assert_eq!((potions(rig), rig.session().run.retries), ((2, 2), 1));
    });
}

#[test]
fn a_defeat_is_reported_and_costs_half_the_gold_found() {
    let saves = Folder::empty();
    let mut rig = new_character(&saves);
    set_out(&mut rig, Hand::Keys);
    let found = find_gold(&mut rig);
    rig.sim_mut().clock_mut().left = 1;
    see_results(&mut rig);
    rig.choose(Hand::Keys, MenuCommand::Ask(Request::Return));
    rig.check_says(Phrase::new("report-lost-gold"));
    let saved = on_disk(&saves);
    assert_eq!((saved.gold, saved.runs_won(), saved.run.is_none()), (1500 + found / 2, 0, true));
    rig.read_report(Hand::Keys, "report-lost");
}

#[test]
fn the_dungeons_reward_is_saved_before_the_results_are_dismissed_and_is_paid_once() {
    let saves = Folder::empty();
    let mut rig = new_character(&saves);
    rig.camp_before(3);
    set_out(&mut rig, Hand::Keys);
    clear_stage(&mut rig);
    let saved = on_disk(&saves);
    assert!(saved.gold > 2500 && saved.runs_won() == 1 && saved.may_retire(), "{saved:?}");

    let mut rig = relaunch(rig, &saves);
    set_out(&mut rig, Hand::Keys);
    assert_eq!(rig.session().run.stage, 4);
    clear_stage(&mut rig);
    let found = rig.sim().tally().gold;
    rig.choose(Hand::Keys, MenuCommand::Ask(Request::Return));
    rig.visit(Hand::Keys, Service::Home);
    rig.choose(Hand::Keys, MenuCommand::Run(TownRequest::GoHome));
    rig.read_report(Hand::Keys, "report-won");
    assert_eq!((rig.her().gold, rig.her().runs_won()), (saved.gold + found, 1));
    assert_eq!(on_disk(&saves).run, None);
}

#[test]
fn going_home_from_a_camp_asks_first_and_ends_the_run() {
    with_each(&Hand::ALL, |rig, hand| {
        rig.camp_before(2);
        for answer in [MenuCommand::Go(Screen::Town), MenuCommand::Run(TownRequest::GoHome)] {
            assert!(rig.stroll().at_camp);
            rig.visit(hand, Service::Home);
            assert_eq!((rig.screen(), rig.menu().focused()), (Screen::Homeward, Some(&MenuCommand::Go(Screen::Town))));
            rig.choose(hand, answer);
        }
        rig.read_report(hand, "report-lost");
    });
}

#[test]
fn the_inventory_in_a_stage_stops_the_clock_and_swaps_weapons_but_drops_nothing() {
    with_each(&Hand::STEPPING, |rig, hand| {
        rig.her_mut().inventory = owning(&["old_sword"]).inventory;
        set_out(rig, hand);
        rig.open_inventory(hand);
        let (left, bare_rate) = (rig.sim().clock().left, rig.sim().player().build.shots_per_s);
        let slot = rig.pick(hand, "old_sword");
        assert!(rig.widgets(&MenuCommand::Open(Modal::Drop(slot))).is_empty());
        rig.choose(hand, MenuCommand::Run(TownRequest::Do(CharacterAction::Equip(slot))));
        rig.frames(30);
        assert_eq!((rig.screen(), rig.sim().clock().left), (Screen::Inventory, left));

        rig.back(hand);
        let fired = rig.count(Event::Fired);
        rig.tap_either(hand, KeyCode::ArrowRight, GamepadButton::RightTrigger2);
        rig.frames(4);
        let player = rig.sim().player();
        assert_eq!(Ware::Weapon(player.loadout.weapon).id(stock()), "old_sword");
        assert!(player.build.shots_per_s > bare_rate && rig.count(Event::Fired) > fired);
    });
}

#[test]
fn a_scroll_read_in_a_stage_teaches_its_skill_once_and_is_used_up() {
    with_each(&[Hand::Keys], |rig, hand| {
        rig.her_mut().inventory = owning(&["fire_scroll"]).inventory;
        set_out(rig, hand);
        rig.open_inventory(hand);
        rig.handle(hand, CharacterAction::Use, "fire_scroll");
        rig.frames(4);
        let skills = rig.sim().player().loadout.skills.into_iter().flatten();
        let known: Vec<_> = skills.map(|known| (stock().skills.name(known.skill), known.level)).collect();
        assert_eq!((rig.screen(), known), (Screen::Playing, vec![("fire", 1)]));
        assert_eq!(rig.her().inventory.count("fire_scroll"), 0);
    });
}

#[test]
fn a_character_can_be_chosen_from_the_list_and_deleting_one_asks_first() {
    let place_of = |rig: &mut Rig, name: &str| {
        let mut characters = rig.game_mut().roster.iter().map(|save| save.character.as_ref().unwrap());
        characters.position(|character| character.name == name).unwrap()
    };
    for hand in Hand::ALL {
        let saves = Folder::empty();
        let mut rig = new_character(&saves);
        rig.begin_as("Miri");
        rig.pause(hand);
        rig.choose(hand, MenuCommand::Ask(Request::Leave));
        rig.choose(hand, MenuCommand::Go(Screen::Characters));
        let miri = place_of(&mut rig, "Miri");
        for (answer, left) in [(MenuCommand::Close, 2), (MenuCommand::Run(TownRequest::Delete(miri)), 1)] {
            rig.choose(hand, MenuCommand::Open(Modal::Delete(miri)));
            assert_eq!(rig.menu().focused(), Some(&MenuCommand::Close), "a second press must not delete");
            rig.choose(hand, answer);
            assert_eq!((listed(&saves).0.len(), rig.shows("Miri")), (left, left == 2), "by {hand:?}");
        }
        rig.choose(hand, MenuCommand::Run(TownRequest::Play(0)));
        assert_eq!((rig.screen(), rig.her().name.as_str()), (Screen::Town, "Nari"), "by {hand:?}");
    }
}

#[test]
fn a_save_that_fails_is_told_of_and_play_goes_on() {
    let saves = Folder::empty();
    let mut rig = launch(&saves);
    rig.game_mut().saves.pen = |_| Box::new(std::io::Cursor::new([0_u8; 0]));
    rig.begin_as("Nari");
    let folder = saves.path().join("characters").display().to_string();
    assert!(rig.texts().iter().any(|text| text.contains(&folder)), "{:?}", rig.texts());
    rig.tap(Input::Key(KeyCode::KeyI));
    assert_eq!((rig.screen(), listed(&saves).0.len()), (Screen::Inventory, 0));
}
