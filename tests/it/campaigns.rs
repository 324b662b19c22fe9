//! Packs in the whole game: the Mods screen, campaigns, and what is kept when a pack goes.

use bevy::window::FileDragAndDrop;
use serde_json::{Value, json};
use starfeather::content::{Library, Service, Ware};
use starfeather::game::{ModsRequest, Request, Screen, TownRequest};
use starfeather::profile::CharacterAction;
use starfeather::text::Phrase;
use starfeather::ui::{Choice, MenuCommand, Modal};

use crate::desk::eventually;
use crate::folder::Folder;
use crate::hands::Hand;
use crate::packs::{boon, stroll};
use crate::rig::Rig;
use crate::runs::{clear_stage, on_disk};
use crate::scene::Scene;
use crate::sofa::{Sofa, saved};

const HAND: Hand = Hand::Keys;

/// A save folder whose pack has a sword, a boon, and a campaign that forks.
fn with_tower(loadout: Value) -> Folder {
    let steps = json!([1, { "Stage": [2, 3], "Text": "The stairs fork." }]);
    let campaign =
        json!({ "Id": "up", "Name": "Upstairs", "Stages": steps, "Ending": "The bell rings.", "Loadout": loadout });
    let shot = json!({ "Look": "Shots/spark", "Speed": 10, "Damage": 1 });
    let sword = json!({ "Id": "hour_hand", "Icon": "Gear/old_sword", "Held": "Weapons/old_sword", "Sound": "shoot_crescent", "Rate": 3, "Knock": 1, "Shot": shot });
    let shared =
        [("weapons.json", json!({ "Weapons": [sword] })), ("levelup.json", json!({ "Boons": [boon("fleet")] }))];
    let files = (1..=3).flat_map(stroll).chain(shared.map(|(name, json)| (name.to_owned(), json)));
    Folder::empty().with_pack("tower", json!({ "Campaigns": [campaign] }), files)
}

impl Rig {
    /// On the title, having read the save folder's packs by way of the Mods screen.
    fn with_packs(saves: &Folder) -> Self {
        let mut rig = crate::runs::launch(saves);
        rig.game_mut().replace_library(Library::open(None));
        rig.game_mut().mods.shelf = saves.shelf();
        rig.game_mut().records = starfeather::storage::Records::open(saves.path()).0;
        rig.choose(HAND, MenuCommand::Go(Screen::Mods));
        rig.back(HAND);
        rig
    }

    fn begin_campaign(&mut self, hand: Hand) {
        self.visit(hand, Service::Gate);
        let last_tab = (0..9).map(MenuCommand::Tab).rfind(|tab| !self.widgets(tab).is_empty());
        self.choose(hand, last_tab.unwrap());
        self.choose(hand, MenuCommand::Run(TownRequest::BeginCampaign(0)));
        assert_eq!(self.stage(), "tower/1");
        self.sim_mut().clock_mut().started = true;
    }

    fn stage(&self) -> String {
        assert_eq!(self.screen(), Screen::Playing);
        self.sim().setup().stage.key()
    }

    fn packs_in_use(&mut self) -> Vec<String> {
        self.game_mut().library.packs_in_use().map(|loaded| loaded.pack.id.clone()).collect()
    }

    fn has_weapon(&self, id: &str) -> bool {
        self.sim().setup().content.weapons.all.name(self.sim().carried().weapon) == id
    }
}

#[test]
fn a_campaign_is_chosen_at_the_gate_forks_and_ends_with_a_reward_and_a_best_score_of_its_own() {
    for hand in Hand::ALL {
        let saves = with_tower(Value::Null);
        let mut rig = Rig::with_packs(&saves);
        rig.begin_as("Nari");
        rig.begin_campaign(hand);
        clear_stage(&mut rig);
        assert!(rig.her().run.as_ref().unwrap().sand > 0);
        rig.choose(hand, MenuCommand::Ask(Request::NextStage));
        assert!(rig.shows("The stairs fork.") && rig.shows("Walk 2"), "{:?}", rig.texts());
        rig.choose(hand, MenuCommand::Run(TownRequest::TakeRoute(3)));
        assert_eq!(rig.stage(), "tower/3");
        rig.sim_mut().clock_mut().started = true;
        clear_stage(&mut rig);
        assert!(rig.shows("The bell rings."), "{:?}", rig.texts());
        rig.choose(hand, MenuCommand::Ask(Request::Return));
        rig.check_says(Phrase::new("report-campaign-won").with("dungeon", "Upstairs"));
        let her = on_disk(&saves);
        assert!(her.run.is_none() && her.gold > 2500 && her.wins.is_empty(), "{her:?}");
        let records: Value = serde_json::from_slice(&saves.read("records.json")).unwrap();
        assert_eq!(Vec::from_iter(records["best_scores"].as_object().unwrap().keys()), ["campaign tower/up easy"]);
        rig.send(Request::Leave);
        rig.frames(3);
        rig.choose(hand, MenuCommand::Go(Screen::Recordings));
        rig.send(Request::Watch(0, 1));
        rig.frames(3);
        assert!(rig.stage() == "tower/3" && rig.session().is_watched());
    }
}

#[test]
fn a_campaign_that_fixes_the_loadout_lends_it_and_gives_her_own_back() {
    let saves = with_tower(json!({ "Weapon": "hour_hand", "Skills": ["ice"], "Dungeon": "normal" }));
    let mut rig = Rig::with_packs(&saves);
    rig.begin_as("Nari");
    rig.her_mut().skills = serde_json::from_value(json!([{ "id": "fire", "level": 2 }])).unwrap();
    let before = rig.her().clone();
    rig.begin_campaign(HAND);
    assert!(rig.has_weapon("hour_hand") && rig.her().skills[0].id == "ice");
    assert_eq!(rig.her().run.as_ref().unwrap().dungeon, "normal");
    rig.send(Request::Return);
    rig.frames(4);
    assert_eq!((&rig.her().skills, &rig.her().inventory, &rig.her().run), (&before.skills, &before.inventory, &None));
}

#[test]
fn a_character_keeps_her_gear_and_her_campaign_while_their_pack_is_gone() {
    let saves = with_tower(Value::Null);
    let mut rig = Rig::with_packs(&saves);
    rig.begin_as("Nari");
    let content = rig.game_mut().library.content.clone();
    rig.her_mut().inventory.add(Ware::Weapon(content.weapons.all.find("hour_hand").unwrap()), &content);
    let slot = rig.her().inventory.slot_of("hour_hand").unwrap();
    rig.her_mut().attempt(CharacterAction::Equip(slot), &content);
    rig.begin_campaign(HAND);
    clear_stage(&mut rig);
    rig.her_mut().run.as_mut().unwrap().boons.push("fleet".to_owned());
    rig.send(Request::Leave);
    rig.frames(3);
    let before = on_disk(&saves);
    rig.choose(HAND, MenuCommand::Go(Screen::Mods));
    rig.choose(HAND, MenuCommand::Open(Modal::RemovePack(0)));
    rig.choose(HAND, MenuCommand::Mods(ModsRequest::Remove(0)));
    assert!(rig.packs_in_use().is_empty());
    for is_back in [false, true] {
        let mut rig = Rig::with_packs(&saves);
        rig.choose(HAND, MenuCommand::Run(TownRequest::Play(0)));
        rig.visit(HAND, Service::Onward);
        if is_back {
            rig.choose(HAND, MenuCommand::Run(TownRequest::TakeRoute(2)));
            assert!(rig.stage() == "tower/2" && rig.has_weapon("hour_hand") && rig.sim().carried().boons.len() == 1);
        } else {
            rig.check_says(Phrase::new("campaign-missing").with("name", "tower/up"));
            rig.send(Request::Leave);
            rig.frames(3);
            let her = on_disk(&saves);
            assert_eq!((&her.inventory, &her.run), (&before.inventory, &before.run));
            std::fs::rename(saves.path().join("packs-removed/tower"), saves.path().join("packs/tower")).unwrap();
        }
    }
}

#[test]
fn a_dropped_zip_is_installed_proven_switched_and_ordered_with_no_restart() {
    let (source, saves) = (with_tower(Value::Null), Folder::empty().with_pack("ant", json!({}), []));
    source.run("pack packs/tower --out t.zip").exits(0);
    let source = source.with("holiday.zip", "PK");
    let mut rig = Rig::with_packs(&saves);
    for file in ["holiday.zip", "t.zip", "t.zip"] {
        rig.send(FileDragAndDrop::DroppedFile { window: rig.window, path_buf: source.path().join(file) });
        rig.frames(4);
        assert_eq!(rig.screen() == Screen::Mods, file == "t.zip");
    }
    assert_eq!(rig.packs_in_use(), ["ant", "tower"]);
    let watch = MenuCommand::Ask(Request::WatchProof(1, 2));
    eventually(|| {
        rig.frames(1);
        !rig.widgets(&watch).is_empty()
    });
    rig.choose(HAND, watch);
    rig.wait_for(Screen::Results);
    assert!(rig.session().is_cleared());
    rig.send(Request::Leave);
    rig.wait_for(Screen::Mods);
    rig.choose(Hand::Mouse, MenuCommand::Mods(ModsRequest::Shift(1, -1)));
    assert_eq!(rig.packs_in_use(), ["tower", "ant"]);
    rig.choose(Hand::Pad, MenuCommand::Mods(ModsRequest::Switch(0, false)));
    assert_eq!(rig.packs_in_use(), ["ant"]);
    assert_eq!(Rig::with_packs(&saves).packs_in_use(), ["ant"]);
}

#[test]
fn the_daily_run_and_the_stock_best_scores_ignore_packs() {
    let saves = Folder::empty().with_patch("cheat", "rules.json", json!({ "Player": { "WalkSpeed": 19 } }));
    let mut rig = Rig::with_packs(&saves);
    let is_fast = |rig: &Rig| rig.sim().setup().rules().player.walk_tiles_per_s == 19.0;
    rig.choose(HAND, MenuCommand::Go(Screen::Daily));
    rig.choose(HAND, MenuCommand::Ask(Request::Daily));
    assert!(!is_fast(&rig));
    rig.begin_as("Nari");
    crate::runs::set_out(&mut rig, HAND);
    assert!(is_fast(&rig));
    rig.sim_mut().world_mut().resource_mut::<starfeather::sim::Score>().tally.score = 500;
    rig.sim_mut().clock_mut().left = 1;
    crate::runs::see_results(&mut rig);
    let records: Value = serde_json::from_slice(&saves.read("records.json")).unwrap();
    assert_eq!(Vec::from_iter(records["best_scores"].as_object().unwrap().keys()), ["easy with packs"]);
}

#[test]
fn a_packs_language_is_chosen_in_the_settings() {
    let saves = Folder::empty().with("packs/es/text/es/game.ftl", "language-name = Español\nmenu-mods = Paquetes");
    let mut rig = Rig::with_packs(&saves);
    rig.choose_setting(HAND, MenuCommand::Open(Modal::DropDown(Choice::Language)));
    assert!(rig.shows("Español"));
    rig.choose(HAND, MenuCommand::Pick(Choice::Language, 2));
    rig.back(HAND);
    assert!(rig.shows("Paquetes") && rig.shows("Settings"), "{:?}", rig.texts());
    assert!(Rig::with_packs(&saves).shows("Paquetes"));
}

#[test]
fn two_play_a_campaign_with_its_loadout_and_each_is_paid_and_gets_her_own_back() {
    let saves = with_tower(json!({ "Weapon": "hour_hand", "Skills": ["ice"] }));
    let mut sofa = Sofa::of(Rig::with_packs(&saves), HAND);
    ["Sora", "Nari"].into_iter().for_each(|name| sofa.rig.begin_as(name));
    sofa.join(Some("Sora"));
    sofa.rig.begin_campaign(HAND);
    assert!(sofa.rig.has_weapon("hour_hand") && sofa.fighter().loadout.weapon == sofa.rig.sim().carried().weapon);
    sofa.reach_exit(0);
    sofa.take_all_boons();
    sofa.rig.send(Request::NextStage);
    sofa.rig.frames(3);
    sofa.rig.choose(HAND, MenuCommand::Run(TownRequest::TakeRoute(3)));
    assert_eq!((sofa.rig.stage(), sofa.rig.sim().players().seats()), ("tower/3".to_owned(), 2));
    sofa.reach_exit(0);
    let [nari, sora] = ["Nari", "Sora"].map(|name| saved(&saves, name));
    assert!(sora.run.is_none() && sora.skills.is_empty() && sora.gold.min(nari.gold) > 2500, "{sora:?}");
    let records: Value = serde_json::from_slice(&saves.read("records.json")).unwrap();
    assert_eq!(Vec::from_iter(records["best_scores"].as_object().unwrap().keys()), ["campaign tower/up easy co-op"]);
}
