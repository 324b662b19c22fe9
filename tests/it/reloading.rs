//! Saving data files and sprites while the game runs.

use bevy::prelude::*;
use starfeather::content::Service;
use starfeather::game::{Hero, Reloader, Request, Screen, TownRequest};
use starfeather::map::centre_of;
use starfeather::storage::Watcher;
use starfeather::ui::MenuCommand;

use crate::desk::eventually;
use crate::folder::{Folder, MONSTER_FILE, MONSTERS, edited};
use crate::hands::Hand;
use crate::reader::png;
use crate::rig::{Rig, Setup};
use crate::saves::listed;
use crate::scene::Scene;
use crate::town::dungeon;

const ERRORS_HEADING: &str = "The last good version is still running.";

fn watching(data: &Folder, saves: Option<&Folder>) -> Rig {
    let mut rig = Rig::launch(Setup { data: Some(data), saves, ..Setup::default() });
    rig.app.insert_resource(Reloader::new(Watcher::start(Some(data.path()))));
    rig
}

/// In stage 7, with its clock not yet started.
pub fn playing(data: &Folder) -> Rig {
    let mut rig = watching(data, None);
    rig.send(Request::NewRun(Some(7)));
    rig.frames(4);
    rig
}

#[track_caller]
pub fn play_until(rig: &mut Rig, is_done: impl Fn(&Rig) -> bool) {
    eventually(|| {
        rig.frames(1);
        is_done(rig)
    });
}

fn second_name(rig: &Rig) -> &str {
    &rig.sim().setup().stage.monsters.entries[1].name
}

fn shows_errors(rig: &Rig) -> bool {
    rig.texts().iter().any(|text| text.contains(ERRORS_HEADING))
}

fn draws_a_sheet_of(rig: &Rig, side: u32) -> bool {
    let images = rig.app.world().resource::<Assets<Image>>();
    let size_of = |entity: &EntityRef| images.get(&entity.get::<Sprite>().unwrap().image).map(Image::size);
    rig.each::<Sprite>().iter().any(|entity| size_of(entity) == Some(UVec2::splat(side)))
}

#[test]
fn saving_a_monster_file_restarts_the_stage_with_it() {
    let data = Folder::of(MONSTERS);
    let mut rig = playing(&data);
    rig.sim_mut().give("gold");
    assert_ne!(rig.sim().tally().gold, 0);
    let _data = data.with(MONSTER_FILE, edited(&[("Pantry pest", "Lodger")]));
    play_until(&mut rig, |rig| second_name(rig) == "Lodger");
    assert_eq!((rig.screen(), rig.session().run.stage, rig.sim().tally().gold), (Screen::Playing, 7, 0));
}

#[test]
fn a_new_sprite_shows_and_so_does_a_change_to_it() {
    let data = Folder::of(MONSTERS);
    let mut rig = playing(&data);
    assert!(!draws_a_sheet_of(&rig, 23) && !draws_a_sheet_of(&rig, 29));
    let data = data.with("sprites/Slime.png", png(23, 23)).with(MONSTER_FILE, edited(&[("Goblin", "Slime")]));
    play_until(&mut rig, |rig| draws_a_sheet_of(rig, 23));
    let _data = data.with("sprites/Slime.png", png(29, 29));
    play_until(&mut rig, |rig| draws_a_sheet_of(rig, 29) && !draws_a_sheet_of(rig, 23));
}

#[test]
fn a_cut_off_file_shows_its_errors_and_the_last_good_version_runs_on_until_it_is_mended() {
    let data = Folder::of(MONSTERS);
    let mut rig = playing(&data);
    let data = data.with(MONSTER_FILE, &MONSTERS[..MONSTERS.find("\"Params\"").unwrap()]);
    play_until(&mut rig, shows_errors);
    assert!(rig.texts().iter().any(|text| text.contains(MONSTER_FILE)), "{:?}", rig.texts());
    let steps = rig.sim().steps();
    rig.frames(5);
    assert!(rig.sim().steps() > steps && second_name(&rig) == "Pantry pest");

    let _data = data.with(MONSTER_FILE, edited(&[("Pantry pest", "Lodger")]));
    play_until(&mut rig, |rig| second_name(rig) == "Lodger" && !shows_errors(rig));
}

#[test]
fn a_characters_stage_that_is_reloaded_earns_nothing_and_her_save_is_as_she_entered() {
    let (data, saves) = (Folder::empty(), Folder::empty());
    let mut rig = watching(&data, Some(&saves));
    rig.begin_as("Nari");
    rig.visit(Hand::Keys, Service::Gate);
    rig.choose(Hand::Keys, MenuCommand::Run(TownRequest::Depart(dungeon("easy"))));
    let saved = || {
        let mut her = listed(&saves).0.remove(0);
        her.seconds_played = 0;
        her
    };
    let entered = saved();
    assert!(entered.run.is_some());
    rig.sim_mut().give("gold");

    let _data = data.with("stage1_monsters.json", edited(&[("\"Stage\": 7", "\"Stage\": 1")]));
    play_until(&mut rig, |rig| second_name(rig) == "Pantry pest");
    assert!(!rig.app.world().contains_resource::<Hero>());
    rig.sim_mut().give("gold");
    let sim = rig.sim_mut();
    let (exit, pieces) = (centre_of(sim.setup().layout.exit), sim.quest().pieces);
    sim.quest_mut().taken = pieces;
    sim.put_player(exit);
    rig.wait_for(Screen::Results);
    assert!(rig.session().is_cleared());
    rig.send(Request::Leave);
    rig.frames(4);
    assert_eq!(saved(), entered);
}

#[test]
fn a_bad_picture_is_shown_as_an_error_and_holds_up_no_other_file() {
    let data = Folder::of(edited(&[("Goblin", "Slime")])).with("sprites/Slime.png", png(23, 23));
    let mut rig = playing(&data);
    let data = data.with("sprites/Slime.png", "half a picture");
    let _data = data.with(MONSTER_FILE, edited(&[("Goblin", "Slime"), ("Pantry pest", "Lodger")]));
    play_until(&mut rig, |rig| second_name(rig) == "Lodger" && rig.shows("this is not a whole PNG picture"));
    assert!(!shows_errors(&rig));
}
