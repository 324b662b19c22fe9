//! The village, the camp and their screens, with one device at a time.

use bevy::prelude::*;
use starfeather::content::{Dungeon, Id, Service};
use starfeather::game::{Screen, TownRequest};
use starfeather::map::{Distances, Tile, cell_of};
use starfeather::profile::{Answer, CharacterAction, Order};
use starfeather::text::{Lang, Phrase};
use starfeather::ui::{Choice, MenuCommand, Modal};

use crate::hands::{Hand, Input};
use crate::rig::Rig;
use crate::shop::{owning, stock, worn};

pub fn dungeon(name: &str) -> Id<Dungeon> {
    stock().rules.dungeons.find(name).unwrap()
}

/// Playing between stages.
impl Rig {
    /// Keys use a place's number, a pad walks up to it, and a pointer uses the menu.
    #[track_caller]
    pub fn visit(&mut self, hand: Hand, service: Service) {
        assert_eq!(self.screen(), Screen::Town, "by {hand:?}");
        let index = self.stroll().site().spots.iter().position(|spot| spot.service == service).unwrap();
        if hand.points() {
            return self.choose(hand, MenuCommand::Run(TownRequest::Visit(index + 1)));
        }
        if hand == Hand::Pad {
            self.walk_to(index);
        }
        let digit = [
            KeyCode::Digit1,
            KeyCode::Digit2,
            KeyCode::Digit3,
            KeyCode::Digit4,
            KeyCode::Digit5,
            KeyCode::Digit6,
            KeyCode::Digit7,
            KeyCode::Digit8,
            KeyCode::Digit9,
        ][index];
        self.tap_either(hand, digit, GamepadButton::South);
    }

    #[track_caller]
    fn walk_to(&mut self, spot: usize) {
        let site = self.stroll().site();
        let (goal, mut ground) = (site.spots[spot].cell, site.obstacles.clone());
        let keepers = site.spots.iter().filter(|other| other.keeper.is_some() && other.cell != goal);
        keepers.for_each(|keeper| ground.set(keeper.cell, Tile::Wall));
        let distances = Distances::from(&ground, goal);
        for _ in 0..600 {
            if self.stroll().nearby() == Some(spot) {
                self.push_left_stick(Vec2::ZERO);
                return self.frames(2);
            }
            self.push_left_stick(distances.downhill(self.stroll().her.at));
            self.frames(1);
        }
        panic!("she is stuck at {} on her way to place {spot}", self.stroll().her.at);
    }

    pub fn open_inventory(&mut self, hand: Hand) {
        if hand.points() {
            self.choose(hand, MenuCommand::Go(Screen::Inventory));
        } else {
            self.tap_either(hand, KeyCode::KeyI, GamepadButton::Select);
        }
    }

    /// Opens the dialog of something that she owns, and returns its slot.
    #[track_caller]
    pub fn pick(&mut self, hand: Hand, id: &str) -> usize {
        let slot = self.her().inventory.slot_of(id).unwrap();
        self.choose(hand, MenuCommand::Open(Modal::Item(slot)));
        slot
    }

    #[track_caller]
    pub fn handle(&mut self, hand: Hand, action: fn(usize) -> CharacterAction, id: &str) {
        let slot = self.pick(hand, id);
        self.choose(hand, doing(action(slot)));
    }

    #[track_caller]
    pub fn buy(&mut self, hand: Hand, id: &str) {
        let index = stock().town.goods.iter().position(|good| good.ware.id(stock()) == id).unwrap();
        let press = doing(CharacterAction::Buy(index));
        // A finger's first tap only shows the details.
        if hand == Hand::Finger && self.menu().focused() != Some(&press) {
            self.choose(hand, press.clone());
        }
        self.choose(hand, press);
    }

    /// If a chapter of it has begun.
    pub fn skip_story(&mut self) {
        if self.screen() == Screen::Story {
            self.back(Hand::Keys);
        }
    }

    /// Puts her at the camp before a stage of the easy dungeon.
    pub fn camp_before(&mut self, stage: u32) {
        self.her_mut().depart(dungeon("easy"), 3, stage, stock());
        self.frames(4);
    }

    #[track_caller]
    pub fn check_says(&self, phrase: Phrase) {
        assert!(self.shows(&Lang::En.say(&phrase)), "no {phrase:?} on {:?}: {:?}", self.screen(), self.texts());
    }

    /// Checks the heading of a report on the easy dungeon, and goes on to the village.
    #[track_caller]
    pub fn read_report(&mut self, hand: Hand, heading: &'static str) {
        self.check_says(Phrase::new(heading).with("dungeon", stock().rules.dungeons.title(dungeon("easy"), Lang::En)));
        self.choose(hand, MenuCommand::Go(Screen::Town));
        assert_eq!((self.screen(), self.stroll().at_camp), (Screen::Town, false), "by {hand:?}");
    }
}

pub fn doing(action: CharacterAction) -> MenuCommand {
    MenuCommand::Run(TownRequest::Do(action))
}

/// Plays the same thing with each hand, as a new character in the village.
pub fn with_each(hands: &[Hand], play: impl Fn(&mut Rig, Hand)) {
    let mut rig = Rig::on_title();
    for &hand in hands {
        println!("by {hand:?}");
        rig.begin_as("Nari");
        play(&mut rig, hand);
    }
}

#[test]
fn a_character_is_named_in_hangul_by_an_input_method_or_from_suggestions_by_a_pad() {
    for (hand, name) in [(Hand::Keys, "은비"), (Hand::Pad, "Byeol"), (Hand::Finger, "별빛")] {
        let mut rig = Rig::on_title();
        rig.choose(hand, MenuCommand::Go(Screen::Naming));
        rig.frames(2);
        if hand == Hand::Pad {
            rig.choose(hand, MenuCommand::Run(TownRequest::SuggestName));
        } else {
            rig.compose(name);
        }
        if hand == Hand::Keys {
            rig.tap(Input::Key(KeyCode::Enter));
            assert_eq!(rig.screen(), Screen::Naming, "the press that ends the typing must not also begin");
        }
        rig.choose(hand, MenuCommand::Run(TownRequest::CreateAndDepart));
        rig.wait_for(Screen::Story);
        rig.skip_story();
        assert_eq!((rig.screen(), rig.her().name.as_str()), (Screen::Playing, name), "by {hand:?}");
        assert!(!rig.window().ime_enabled, "an input method would swallow the keys that walk");
    }
}

#[test]
fn the_inventory_marks_what_is_worn_and_the_status_shows_its_bonus() {
    with_each(&Hand::ALL, |rig, hand| {
        rig.open_inventory(hand);
        ["old_sword", "trainee_armour"].into_iter().for_each(|id| rig.handle(hand, CharacterAction::Unequip, id));
        assert!(worn(rig.her()).is_empty() && !rig.shows("[E]") && !rig.shows("12"));
        for id in ["old_sword", "trainee_armour"] {
            rig.handle(hand, CharacterAction::Equip, id);
            assert!(rig.shows("[E]"));
        }
        assert!(rig.shows("12") && rig.texts().iter().all(|text| !text.contains("(+")), "{:?}", rig.texts());
        rig.choose(hand, MenuCommand::Go(Screen::Town));
        rig.visit(hand, Service::Status);
        assert_eq!(rig.screen(), Screen::Status);
        let figures = ["Nari", "12, with 2 from gear", "10, with 5 from gear", "1,500 G"];
        assert!(figures.iter().all(|words| rig.shows(words)), "{:?}", rig.texts());
    });
}

#[test]
fn dropping_an_item_asks_first() {
    with_each(&Hand::ALL, |rig, hand| {
        rig.open_inventory(hand);
        for drops in [false, true] {
            let slot = rig.pick(hand, "old_sword");
            rig.choose(hand, MenuCommand::Open(Modal::Drop(slot)));
            assert_eq!(rig.menu().focused(), Some(&MenuCommand::Close), "a second press must not drop");
            rig.choose(hand, if drops { doing(CharacterAction::Drop(slot)) } else { MenuCommand::Close });
            assert_eq!((rig.her().inventory.count("old_sword"), rig.menu().modal()), (u32::from(!drops), None));
        }
    });
}

#[test]
fn every_way_to_sort_can_be_chosen_by_keys_alone_or_pad_alone() {
    with_each(&Hand::STEPPING, |rig, hand| {
        rig.her_mut().inventory = owning(&["old_sword", "trainee_armour", "health_potion", "bronze_axe"]).inventory;
        rig.open_inventory(hand);
        for (index, order) in Order::ALL.into_iter().enumerate() {
            let mut wanted = rig.her().clone();
            wanted.attempt(CharacterAction::Sort(order, Lang::En), stock());
            assert_ne!(rig.her().inventory, wanted.inventory, "{order:?} has nothing to move");
            rig.choose(hand, MenuCommand::Open(Modal::DropDown(Choice::Sort)));
            rig.choose(hand, MenuCommand::Pick(Choice::Sort, index));
            assert_eq!(rig.her().inventory, wanted.inventory, "{order:?}");
        }
    });
}

#[test]
fn the_shop_answers_every_attempt_to_buy_and_pays_510_g_for_the_old_sword() {
    with_each(&Hand::ALL, |rig, hand| {
        rig.visit(hand, Service::Shop);
        for (id, answer, gold) in [
            ("old_sword", Answer::AlreadyOwned, 1500),
            ("bronze_axe", Answer::Bought, 0),
            ("mana_potion", Answer::NotEnoughGold, 0),
        ] {
            rig.buy(hand, id);
            rig.check_says(Phrase::new(answer.message()).with("item", Lang::En.name("item", id)));
            assert_eq!(rig.her().gold, gold, "{id}");
        }
        rig.handle(hand, CharacterAction::Sell, "old_sword");
        assert_eq!(["old_sword", "bronze_axe"].map(|id| rig.her().inventory.count(id)), [0, 1]);
        assert!(rig.her().gold == 510 && rig.shows("510 G"));
        rig.choose(hand, MenuCommand::Go(Screen::Town));
        assert_eq!(rig.screen(), Screen::Town, "the press that leaves must not also talk to the keeper");
    });
}

#[test]
fn the_inn_heals_for_500_g_and_takes_nothing_from_the_healthy() {
    with_each(&Hand::ALL, |rig, hand| {
        rig.her_mut().health = 40;
        rig.visit(hand, Service::Inn);
        for answer in [Answer::Rested, Answer::FullHealth] {
            rig.choose(hand, doing(CharacterAction::Rest));
            rig.check_says(Phrase::new(answer.message()));
            assert_eq!((rig.her().health, rig.her().gold), (100, 1000));
        }
    });
}

#[test]
fn the_gate_leads_to_the_first_stage_of_the_dungeon_that_is_chosen() {
    with_each(&Hand::ALL, |rig, hand| {
        rig.visit(hand, Service::Gate);
        rig.choose(hand, MenuCommand::Run(TownRequest::Depart(dungeon("normal"))));
        let run = &rig.session().run;
        assert_eq!((rig.screen(), run.stage, run.loadout.dungeon), (Screen::Playing, 1, dungeon("normal")));
    });
}

#[test]
fn an_expedition_must_be_earned_and_its_scene_leads_to_a_report_whether_watched_or_skipped() {
    with_each(&Hand::ALL, |rig, hand| {
        let send = MenuCommand::Run(TownRequest::Expedition(dungeon("easy")));
        rig.visit(hand, Service::Gate);
        rig.choose(hand, send.clone());
        rig.check_says(Phrase::new("gate-no-expedition"));
        rig.her_mut().expeditions.insert("easy".to_owned(), 1);
        rig.choose(hand, send);
        assert_eq!(rig.screen(), Screen::Expedition);
        if hand == Hand::Keys {
            rig.wait_for(Screen::Report);
        } else {
            rig.choose(hand, MenuCommand::Go(Screen::Report));
        }
        rig.read_report(hand, "report-expedition-won");
        assert!(rig.her().gold > 2500 && rig.her().expeditions["easy"] == 0, "{:?}", rig.her());
    });
}

#[test]
fn a_number_that_is_not_on_the_menu_is_refused_with_a_message() {
    with_each(&[Hand::Keys], |rig, _| {
        for key in [KeyCode::Digit0, KeyCode::Numpad0] {
            rig.tap(Input::Key(key));
            assert_eq!(rig.screen(), Screen::Town);
            rig.check_says(Phrase::new("town-no-such-number").with("number", 0).with("most", 9));
        }
    });
}

#[test]
fn walking_is_stopped_by_a_building() {
    with_each(&[Hand::Keys], |rig, _| {
        // Below the inn, since the gate would open.
        rig.app.world_mut().resource_mut::<starfeather::game::TownWalk>().her.at.x = 31.5;
        rig.set_down(Input::Key(KeyCode::KeyW), true);
        rig.frames(120);
        let (site, her) = (rig.stroll().site(), rig.stroll().her);
        let ahead = cell_of(her.at) + IVec2::Y;
        assert_eq!(rig.screen(), Screen::Town);
        assert!(!her.is_moving && site.layout.walls.is_floor(ahead), "she is at {}", her.at);
        assert!(site.landmarks.iter().any(|landmark| landmark.cell == ahead), "nothing stands at {ahead}");
    });
}

#[test]
fn unarmed_she_opens_the_inventory_on_her_sword_and_hurt_she_is_warned_at_the_gate() {
    let mut rig = Rig::on_title();
    rig.begin_as("Eunbi");
    crate::shop::handle(rig.her_mut(), CharacterAction::Unequip, "old_sword");
    rig.tap(Input::Key(KeyCode::KeyI));
    (0..2).for_each(|_| rig.tap(Input::Key(KeyCode::Enter)));
    assert_eq!(crate::shop::worn(rig.her()), ["trainee_armour", "old_sword"]);
    rig.back(Hand::Keys);
    rig.her_mut().health = 1;
    rig.her_mut().wins.insert("easy".to_owned(), 1);
    rig.tap(Input::Key(KeyCode::Digit4));
    assert!(rig.texts().iter().any(|text| text.contains("50 of 100 health")), "{:?}", rig.texts());
}
