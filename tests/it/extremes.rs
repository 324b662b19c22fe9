//! Any figure that a save can hold is safe to compute with.

use std::collections::BTreeSet;

use bevy::prelude::*;
use proptest::prelude::{any, proptest};
use serde_json::{Value, json};
use starfeather::game::{Hero, Request, Screen, Session, TownRequest};
use starfeather::profile::Character;
use starfeather::ui::{Menu, MenuCommand, Widget};

use crate::folder::Folder;
use crate::reader::seeded;
use crate::rig::Rig;
use crate::runs::launch;
use crate::saves::{FILE, listed};
use crate::scene::Scene;

pub const TOWN_SCREENS: [Screen; 17] = [
    Screen::Status,
    Screen::Inventory,
    Screen::Shop,
    Screen::Inn,
    Screen::Gate,
    Screen::Gallery,
    Screen::Smithy,
    Screen::Shrine,
    Screen::Gumiho,
    Screen::Souls,
    Screen::Bestiary,
    Screen::Classes,
    Screen::Achievements,
    Screen::Range,
    Screen::Hourglass,
    Screen::Homeward,
    Screen::Town,
];
/// It has something in every list, and a run under way.
const VETERAN: &str = include_str!("../fixtures/release-1/saves/characters/3e1c26d323ef323ee848f808f54d35bf.json");

fn presses(rig: &Rig) -> Vec<MenuCommand> {
    rig.each::<Widget>().into_iter().map(|node| node.get::<Widget>().unwrap().press.clone()).collect()
}

/// Opens a screen, and looks at each of its tabs, the first last.
pub fn show(rig: &mut Rig, screen: Screen, mut look: impl FnMut(&Rig)) {
    rig.app.world_mut().resource_mut::<NextState<Screen>>().set(screen);
    rig.frames(2);
    let tabs = presses(rig).iter().filter(|press| matches!(press, MenuCommand::Tab(_))).count();
    for tab in (0..tabs.max(1)).rev() {
        rig.app.insert_resource(Menu::at(screen, tab));
        rig.frames(16);
        look(rig);
    }
}

fn numbers(value: &Value, path: String, found: &mut BTreeSet<String>) {
    found.extend(value.is_number().then(|| path.clone()));
    value.as_object().into_iter().flatten().for_each(|(key, inner)| numbers(inner, format!("{path}/{key}"), found));
    (0..)
        .zip(value.as_array().into_iter().flatten())
        .for_each(|(at, inner)| numbers(inner, format!("{path}/{at}"), found));
}

/// Each number is the most that a save may hold there; or, where its bit of `lows` is set, the least.
fn at_extremes(lows: u128, is_on_a_run: bool) -> Folder {
    let mut save: Value = serde_json::from_str(VETERAN).unwrap();
    let mut her = json!(serde_json::from_value::<Character>(save["character"].take()).unwrap());
    if is_on_a_run {
        her["run"]["times"] = json!(vec![10_000_000; 500]);
    } else {
        her["run"] = Value::Null;
    }
    let mut paths = BTreeSet::new();
    numbers(&her, String::new(), &mut paths);
    for (index, path) in paths.iter().enumerate().filter(|(_, path)| !path.contains("/times/") && *path != "/run/stage")
    {
        let ends = if lows >> (index % 128) & 1 == 1 { &[0, 1][..] } else { &[u32::MAX, 1_000_000, 999] };
        let is_held = |&end: &u32| {
            *her.pointer_mut(path).unwrap() = json!(end);
            serde_json::from_value::<Character>(her.clone()).unwrap().is_sound()
        };
        assert!(ends.iter().any(is_held), "{path}");
    }
    save["character"] = her;
    Folder::empty().with(FILE, save.to_string())
}

fn live_through(saves: &Folder) {
    let mut rig = launch(saves);
    rig.game_mut().library = starfeather::content::Library::open(None).into();
    show(&mut rig, Screen::Characters, |_| {});
    for request in [TownRequest::Play(0), TownRequest::SkipFirstSteps] {
        rig.send(request);
        rig.frames(3);
    }
    for screen in TOWN_SCREENS {
        let mut deeds = Vec::new();
        show(&mut rig, screen, |rig| {
            deeds.extend(presses(rig));
            assert!(!rig.texts().iter().any(|text| text.contains("NaN") || text.contains("4294967295/")), "{screen:?}");
        });
        for deed in deeds {
            if let MenuCommand::Run(
                request @ (TownRequest::Do(_) | TownRequest::SpendSand(_) | TownRequest::TakeBoon(_)),
            ) = deed
            {
                rig.send(request);
            }
        }
        rig.frames(2);
    }
    rig.send(TownRequest::Expedition(Default::default()));
    rig.frames(20);
    rig.send(TownRequest::Depart(Default::default()));
    // The first may only begin a chapter of the story.
    for _ in 0..2 {
        rig.frames(3);
        if !rig.app.world().contains_resource::<Session>() {
            rig.send(Request::NextStage);
        }
    }
    rig.frames(3);
    if rig.app.world().contains_resource::<Session>() {
        let sim = rig.sim_mut();
        (sim.clock_mut().started, sim.quest_mut().taken) = (true, sim.quest().pieces);
        let exit = starfeather::map::centre_of(sim.setup().layout.exit);
        sim.put_player(exit);
        rig.frames(70);
        show(&mut rig, Screen::Results, |_| {});
        rig.send(Request::Retire);
        rig.frames(5);
    }
    show(&mut rig, Screen::Report, |_| {});
    assert!(rig.app.world().resource::<Hero>().report.is_some());
    assert_eq!(listed(saves), (vec![rig.her().clone()], vec![]), "what was saved opens again");
}

#[test]
fn a_save_with_every_figure_at_its_most_is_played_in_town_and_on_a_run() {
    [false, true].into_iter().for_each(|is_on_a_run| live_through(&at_extremes(0, is_on_a_run)));
}

proptest! {
    #![proptest_config(seeded(4))]

    #[test]
    fn so_is_one_with_each_figure_at_either_end(lows in any::<u128>(), is_on_a_run in any::<bool>()) {
        live_through(&at_extremes(lows, is_on_a_run));
    }
}
