//! A route as a player meets it: the doors' cards, the swap, the camp's stock, the codex and the loop.

use bevy::prelude::*;
use starfeather::content::Service;
use starfeather::game::{Request, Screen, TownRequest};
use starfeather::profile::{Character, CharacterAction};
use starfeather::sim::Door;
use starfeather::text::Lang;
use starfeather::ui::MenuCommand;

use crate::folder::Folder;
use crate::hands::{Hand, Input};
use crate::rig::Rig;
use crate::runs::{launch, on_disk, see_results, set_out};
use crate::scene::Scene;
use crate::shop::stock;

fn take_boons(rig: &mut Rig) {
    while matches!(rig.screen(), Screen::Playing | Screen::Boons) && rig.sim().outcome().is_some() {
        if rig.screen() == Screen::Boons {
            rig.send(TownRequest::TakeBoon(0));
        }
        rig.frames(4);
    }
}

fn leave_by(rig: &mut Rig, exit: Vec2) {
    let quest = rig.sim_mut().quest_mut();
    (quest.taken, quest.stars_drawn) = (quest.pieces, quest.stars);
    rig.sim_mut().put_player(exit);
    rig.frames(5);
    take_boons(rig);
    see_results(rig);
}

#[test]
fn she_reads_two_doors_takes_the_far_one_buys_at_the_camp_and_resumes_there_after_a_quit() {
    let (saves, hand) = (Folder::empty(), Hand::Keys);
    let mut rig = launch(&saves);
    rig.begin_as("Nari");
    rig.her_mut().journal.counts.insert("Runs".to_owned(), 10);
    set_out(&mut rig, hand);
    let doors = Vec::from_iter(rig.sim().all::<Door>().copied());
    let stages =
        Vec::from_iter(doors.iter().map(|door| rig.game_mut().library.stage_at(door.leads_to.place).unwrap().clone()));
    let shown = |rig: &Rig| stages.iter().filter(|stage| rig.shows(&stage.title(Lang::En))).count();
    assert_eq!((doors.len(), shown(&rig)), (2, 0));
    rig.sim_mut().quest_mut().taken = rig.sim().quest().pieces;
    rig.frames(5);
    assert_eq!(shown(&rig), 2);
    leave_by(&mut rig, doors[1].at);

    rig.choose(hand, MenuCommand::Ask(Request::Return));
    rig.visit(hand, Service::Shop);
    rig.choose(hand, MenuCommand::Run(TownRequest::Do(CharacterAction::BuyAtCamp(0))));
    let carried = rig.her().loadout(stock());
    assert_eq!(on_disk(&saves).loadout(stock()).spare, carried.spare);
    drop(rig);

    let mut rig = launch(&saves);
    rig.choose(hand, MenuCommand::Run(TownRequest::Play(0)));
    set_out(&mut rig, hand);
    assert_eq!(
        (rig.sim().setup().stage.key(), rig.sim().setup().loadout.leg),
        (stages[1].key(), Some(doors[1].leads_to))
    );
    rig.tap(Input::Key(KeyCode::KeyX));
    rig.frames(2);
    assert_eq!(Some(rig.sim().player().loadout.weapon), carried.spare);
}

#[test]
fn the_codex_names_a_synergy_once_she_has_made_it() {
    let mut rig = Rig::on_title();
    rig.begin_as("Nari");
    for is_made in [false, true] {
        let her: &mut Character = rig.her_mut();
        her.journal.synergies.extend(is_made.then(|| "steam_bath".to_owned()));
        rig.visit(Hand::Pad, Service::Status);
        rig.choose(Hand::Pad, MenuCommand::Go(Screen::Codex));
        assert_eq!(rig.shows("Steam Bath"), is_made);
        rig.back(Hand::Pad);
        rig.back(Hand::Pad);
    }
}

#[test]
fn the_ending_leads_on_to_a_second_lap() {
    let mut rig = Rig::on_title();
    rig.begin_as("Nari");
    set_out(&mut rig, Hand::Keys);
    let clear_stage = |rig: &mut Rig| {
        let exit = rig.sim().exits().next().unwrap();
        leave_by(rig, exit);
    };
    for _ in 1..6 {
        clear_stage(&mut rig);
        rig.send(Request::NextStage);
        rig.frames(4);
        rig.skip_story();
        rig.sim_mut().clock_mut().started = true;
    }
    // The ending is made of the stars that she has drawn.
    rig.her_mut().run.as_mut().unwrap().stars = 9;
    clear_stage(&mut rig);
    rig.choose(Hand::Keys, MenuCommand::Ask(Request::Return));
    rig.skip_story();
    rig.wait_for(Screen::Ending);
    rig.choose(Hand::Keys, MenuCommand::Run(TownRequest::FlyOn));
    rig.wait_for(Screen::Playing);
    let setup = rig.sim().setup();
    assert_eq!((setup.stage.number, setup.loadout.leg.unwrap().lap, setup.loadout.cleared), (1, 1, 6));
}
