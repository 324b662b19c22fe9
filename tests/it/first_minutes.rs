//! A new player's first minutes, and the keys that must not throw them away.

use bevy::prelude::*;
use starfeather::bot::{self, Level};
use starfeather::content::{Ware, seconds, ticks};
use starfeather::game::{Request, Screen, TownRequest};
use starfeather::profile::{Character, CharacterAction, Loadout, Outcome, Tally};
use starfeather::sim::{Build, Event, Sim};
use starfeather::ui::MenuCommand;

use crate::hands::{Hand, Input, SETTLE_FRAMES};
use crate::rig::Rig;
use crate::scene::{STOCK, Scene};

fn in_village() -> Rig {
    let mut rig = Rig::on_title();
    rig.begin_as_newcomer("Eunbi");
    rig
}

#[test]
fn a_first_character_is_shooting_her_sword_within_20_seconds_even_if_she_sits_through_the_story() {
    for hand in Hand::ALL {
        let mut rig = Rig::on_title();
        rig.choose(hand, MenuCommand::Go(Screen::Naming));
        if rig.menu().modal().is_some() && !hand.points() {
            rig.tap(Input::Key(KeyCode::Enter));
        }
        if rig.screen() == Screen::Naming {
            rig.choose(hand, MenuCommand::Run(TownRequest::CreateAndDepart));
        }
        rig.wait_for(Screen::Story);
        rig.frames(300);
        rig.wait_for(Screen::Playing);
        rig.tap(Input::Key(KeyCode::ArrowRight));
        assert!(rig.count(Event::Fired) > 0, "{hand:?}");
        assert_eq!(rig.sim().player().loadout.weapon, STOCK.content.weapons.usual);
        assert!(rig.app.world().resource::<Time<Real>>().elapsed_secs() < 16.0, "{hand:?}");
    }
}

#[test]
fn the_first_clear_brings_a_choice_of_boons_within_two_minutes() {
    let content = &STOCK.content;
    let mut clears = 0;
    for seed in 1..=12 {
        let sim = Sim::new(content.clone(), STOCK.stages[&1].clone(), seed, &Loadout::fresh(content));
        let mut last = None;
        bot::play(sim, Level::Novice, |_, sim| last = Some((sim.outcome(), sim.steps(), sim.carried())));
        if let Some((Some(Outcome::Cleared), steps, loadout)) = last {
            assert!(steps < ticks(100.0) && loadout.boons_owed(content) > 0, "seed {seed}");
            clears += 1;
        }
    }
    assert!(clears >= 6);
}

#[test]
fn each_chapter_is_told_once_and_can_be_skipped() {
    let mut rig = in_village();
    rig.send(TownRequest::Depart(default()));
    rig.wait_for(Screen::Story);
    rig.frames(2);
    rig.back(Hand::Keys);
    assert_eq!(rig.screen(), Screen::Playing);
    for is_first in [true, false] {
        rig.send(Request::Return);
        rig.frames(4);
        rig.her_mut().depart(default(), 1, 1, &STOCK.content);
        rig.her_mut().clear_stage(&Tally::default(), Some(4), &STOCK.content);
        rig.frames(4);
        assert_eq!(rig.stroll().site().theme, "Dusk", "the camp is in the sky");
        rig.send(Request::NextStage);
        rig.frames(4);
        assert_eq!(rig.screen() == Screen::Story, is_first);
        rig.wait_for(Screen::Playing);
        assert_eq!(rig.sim().setup().stage.number, 4);
    }
}

#[test]
fn the_clock_and_the_monsters_wait_for_a_person_however_long_she_reads() {
    let mut rig = Rig::on_title();
    rig.send(Request::NewRun(Some(3)));
    rig.frames(ticks(12.0));
    rig.move_mouse(Vec2::new(100.0, 100.0));
    rig.frames(10);
    assert!(!rig.sim().clock().started && rig.sim().clock().left == ticks(10.0) && rig.sim().tally().hits_taken == 0);
    rig.tap(Input::Key(KeyCode::KeyW));
    assert!(rig.sim().clock().started);
}

#[test]
fn nothing_that_is_held_or_mashed_in_a_fight_answers_its_results() {
    let fighting = [
        Input::Key(KeyCode::KeyR),
        Input::Key(KeyCode::Space),
        Input::Mouse(MouseButton::Left),
        Input::Pad(GamepadButton::South),
    ];
    for (input, is_held) in fighting.into_iter().flat_map(|input| [(input, false), (input, true)]) {
        let mut rig = Rig::in_room();
        rig.sim_mut().player_mut().hp = 0.0;
        rig.set_down(input, is_held);
        rig.wait_for(Screen::Results);
        rig.frames(25);
        let retry = rig.area(rig.widget(&MenuCommand::Ask(Request::Retry))).center();
        rig.move_mouse(retry);
        for _ in 0..8 {
            if !is_held {
                rig.tap(input);
            }
            rig.frames(20);
        }
        rig.set_down(input, false);
        rig.frames(SETTLE_FRAMES);
        assert_eq!(rig.screen(), Screen::Results, "{input:?}");
        rig.tap(input);
        assert_eq!(rig.screen(), Screen::Playing, "{input:?} answers once it has rested");
    }
}

#[test]
fn walking_into_the_gate_opens_it_and_it_offers_a_newcomer_one_thing() {
    let mut rig = in_village();
    rig.set_down(Input::Key(KeyCode::KeyW), true);
    rig.wait_for(Screen::Gate);
    rig.set_down(Input::Key(KeyCode::KeyW), false);
    rig.frames(3);
    let presses = |rig: &Rig| {
        let widgets = rig.each::<starfeather::ui::Widget>();
        Vec::from_iter(widgets.iter().map(|node| node.get::<starfeather::ui::Widget>().unwrap().press.clone()))
    };
    assert_eq!(presses(&rig).len(), 2, "{:?}", presses(&rig));
    assert!(presses(&rig).contains(&MenuCommand::Run(TownRequest::Depart(default()))));
    rig.back(Hand::Keys);
    rig.frames(30);
    assert_eq!(rig.screen(), Screen::Town);
}

#[test]
fn the_gate_warns_of_an_unread_scroll_and_reads_it() {
    let mut rig = in_village();
    let content = &STOCK.content;
    let slot = rig.her_mut().inventory.add(Ware::named("fire_scroll", content).unwrap(), content);
    rig.send(TownRequest::Visit(4));
    rig.frames(4);
    let warning = "Not read yet, so it teaches nothing: Fire Scroll";
    assert!(rig.screen() == Screen::Gate && rig.shows(warning));
    rig.choose(Hand::Pad, MenuCommand::Run(TownRequest::Do(CharacterAction::Use(slot))));
    assert!(!rig.shows(warning) && rig.her().skills[0].id == "fire");
}

#[test]
fn any_weapon_can_be_tried_on_a_dummy_and_deals_what_its_card_says_and_nothing_is_kept() {
    let mut rig = in_village();
    let before = rig.her().clone();
    let content = rig.game_mut().library.content.clone();
    for weapon in content.weapons.all.ids() {
        rig.send(TownRequest::TryWeapon(weapon));
        rig.frames(4);
        let (heard, dummy) = (rig.events().len(), rig.sim().monster(0).body.at);
        rig.sim_mut().player_mut().body.at = dummy + Vec2::Y * 1.8;
        rig.set_down(Input::Key(KeyCode::ArrowDown), true);
        rig.frames(ticks(6.2));
        rig.set_down(Input::Key(KeyCode::ArrowDown), false);
        let dealt = |event: &Event| if let Event::Struck { monster: 0, damage, .. } = *event { damage } else { 0.0 };
        let dealt = rig.events()[heard..].iter().map(dealt).sum::<f32>() / 6.2;
        let build = Build::of(&Loadout { weapon, ..before.loadout(&content) }, &content);
        // One that is drawn, and never let go, waits at full for a moment each time.
        let wait = content.weapons.all[weapon].kind.charge.map_or(0.0, |charge| seconds(charge.window));
        let promised = build.damage_of_a_shot(&content) / (1.0 / build.shots_per_s + wait);
        // From so near, one that circles her strikes on its way round, and again as it flies.
        let promised = promised * if build.shot.flight.orbit.is_some() { 2.0 } else { 1.0 };
        assert!(
            (0.8..1.35).contains(&(dealt / promised)),
            "{}: {dealt} of {promised}",
            content.weapons.all.name(weapon)
        );
        assert!(rig.sim().outcome().is_none() && rig.sim().tally().hits_taken == 0);
        rig.back(Hand::Keys);
        assert_eq!(rig.screen(), Screen::Range);
    }
    assert_eq!(Character { seconds_played: 0, ..rig.her().clone() }, before);
}
