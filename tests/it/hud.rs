//! The HUD gives the fight the screen, and says what happened in it.

use bevy::prelude::*;
use serde_json::json;
use starfeather::game::{Happened, Request, Screen, TownRequest};
use starfeather::profile::Control;
use starfeather::sim::{Blow, Event};
use starfeather::ui::{HudButton, HudPane, hud_share};
use starfeather::view::{TILE, hue};

use crate::hands::{Hand, Input};
use crate::rig::{Rig, is_shown};
use crate::scene::Scene;
use crate::variety::loadout;

fn buttons(rig: &Rig) -> Vec<Control> {
    let shown = rig.each::<HudButton>().into_iter().filter(|node| is_shown(*node));
    shown.map(|node| node.get::<HudButton>().unwrap().0).collect()
}

fn with_full_build() -> Rig {
    let mut rig = Rig::on_title();
    let game = rig.game_mut();
    let boons = &game.library.content.level_up.boons;
    let boons = Vec::from_iter(boons.ids().take(14).map(|id| boons.name(id)));
    let file = json!({
        "Skills": ["fire", "ice", "lightning"], "Soul": "tiger", "Summon": "Goblin", "Upgrades": ["dash", "warp"],
        "Boons": boons, "HealthPotions": 2, "Sand": 20,
    });
    game.loadout = loadout(file, &game.library);
    rig.enter_room()
}

#[test]
fn a_full_build_takes_a_tenth_of_the_screen_or_less_and_a_finger_gets_larger_buttons() {
    let mut rig = with_full_build();
    rig.frames(400);
    for control in [Control::Flap, Control::Dash, Control::Warp, Control::Summon, Control::Soul, Control::Skill3] {
        assert!(buttons(&rig).contains(&control), "{control:?}");
    }
    let at_desk = hud_share(rig.app.world_mut());
    assert!((0.04..=0.1).contains(&at_desk), "{at_desk}");
    let dash_width = |rig: &Rig| {
        let dash = rig.each::<HudButton>().into_iter().find(|node| node.get::<HudButton>().unwrap().0 == Control::Dash);
        rig.area(dash.unwrap()).width()
    };
    let mark = dash_width(&rig);
    rig.take_up(Hand::Finger);
    assert!(dash_width(&rig) > 1.8 * mark, "{} against {mark}", dash_width(&rig));
}

#[test]
fn a_click_fires_wherever_it_points_unless_a_setting_gives_it_the_pad_and_buttons() {
    for is_given in [false, true] {
        let mut rig = with_full_build();
        if is_given {
            rig.take_up(Hand::Mouse);
        }
        let from = rig.sim().player().body.at;
        let buttons = [Control::Flap, Control::Skill1, Control::Pause].map(|control| rig.hud_button(control));
        for at in [rig.right_of_pad()].into_iter().chain(buttons) {
            let before = rig.count(Event::Fired);
            rig.move_mouse(at);
            rig.set_down(Input::Mouse(MouseButton::Left), true);
            rig.frames(10);
            rig.set_down(Input::Mouse(MouseButton::Left), false);
            rig.frames(20);
            assert_eq!(rig.count(Event::Fired) > before, !is_given, "{at}");
        }
        let done = [rig.sim().player().body.at != from, rig.count(Event::Flapped) > 0, rig.screen() == Screen::Paused];
        assert_eq!(done, [is_given; 3]);
    }
}

#[test]
fn a_move_is_drawn_only_once_the_character_has_heard_of_it() {
    let moves_of = |skips: bool| {
        let mut rig = Rig::on_title();
        rig.begin_as_newcomer("Eunbi");
        if skips {
            rig.send(TownRequest::SkipFirstSteps);
        }
        rig.her_mut().guide.told.insert("opening".to_owned());
        rig.send(TownRequest::Depart(default()));
        rig.frames(5);
        let shown = buttons(&rig);
        [Control::Flap, Control::Dash, Control::Summon, Control::HealthPotion].map(|control| shown.contains(&control))
    };
    assert_eq!([moves_of(false), moves_of(true)], [[true, false, false, false], [true; 4]]);
}

#[test]
fn only_the_part_that_a_monster_is_under_fades_and_it_comes_back_whole() {
    let mut rig = Rig::in_room();
    rig.sim_mut().put_ahead(0, 5.0);
    rig.frames(400);
    let faded = |rig: &Rig| {
        let panes = rig.each::<HudPane>().into_iter().map(|node| node.get::<HudPane>().unwrap());
        Vec::from_iter(panes.filter(|pane| pane.opacity() < 0.7).map(|pane| pane.area().center()))
    };
    let alphas = |rig: &Rig| -> f32 {
        rig.each::<BackgroundColor>().iter().map(|node| node.get::<BackgroundColor>().unwrap().0.alpha()).sum()
    };
    let (home, whole) = (rig.sim().monster(0).body.at, alphas(&rig));
    assert_eq!(faded(&rig), []);
    let view = rig.app.world().resource::<starfeather::input::Cursor>().world;
    let under_the_skills = Vec2::new(view.max.x - 2.0, view.min.y + 0.8);
    for _ in 0..20 {
        rig.sim_mut().monster_mut(0).body.at = under_the_skills;
        rig.frames(1);
    }
    assert!(!faded(&rig).is_empty() && faded(&rig).iter().all(|at| at.x > 1500.0 && at.y > 900.0), "{:?}", faded(&rig));
    assert!(alphas(&rig) < whole - 0.3);
    rig.sim_mut().monster_mut(0).body.at = home;
    rig.frames(90);
    assert_eq!((faded(&rig), alphas(&rig)), (vec![], whole));
}

#[test]
fn damage_to_one_monster_adds_up_and_a_pause_begins_a_new_number() {
    let mut rig = Rig::in_room();
    let strike = |rig: &mut Rig, monster, damage| {
        let at = rig.sim().player().body.at + Vec2::X * 4.0;
        rig.send(Happened(Event::Struck { monster, at, towards: Vec2::X, damage, blow: Blow::Plain }));
        rig.frames(10);
    };
    [(0, 11.0), (1, 7.0), (0, 12.0), (0, 13.0)]
        .into_iter()
        .for_each(|(monster, damage)| strike(&mut rig, monster, damage));
    assert_eq!(["36", "7", "11", "23", "13"].map(|words| rig.shows(words)), [true, true, false, false, false]);
    rig.frames(60);
    strike(&mut rig, 0, 13.0);
    assert!(rig.shows("13") && !rig.shows("36"));
}

#[test]
fn a_defeat_names_the_killer_and_shows_her_last_steps_again() {
    let mut rig = Rig::in_room();
    rig.set_down(Input::Key(KeyCode::KeyD), true);
    rig.frames(60);
    rig.set_down(Input::Key(KeyCode::KeyD), false);
    rig.sim_mut().player_mut().hp = 1.0;
    rig.sim_mut().put_ahead(0, 0.1);
    rig.wait_for(Screen::Results);
    let eye = |rig: &Rig| rig.the::<IsDefaultUiCamera>().get::<Transform>().unwrap().translation.x;
    let seen = Vec::from_iter((0..12).map(|_| (rig.frames(20), eye(&rig)).1));
    assert!(rig.shows("Struck down by: Goblin"), "{:?}", rig.texts());
    // The camera follows her along the room, and then goes back to do so again.
    assert!(seen.windows(2).any(|pair| pair[1] > pair[0] + 4.0), "{seen:?}");
    assert!(seen.windows(2).any(|pair| pair[1] < pair[0] - 8.0), "{seen:?}");
    rig.send(Request::Retry);
    rig.wait_for(Screen::Playing);
}

#[test]
fn a_marker_is_over_her_head_while_a_monster_is_near_and_for_a_moment_after() {
    let is_marked = |rig: &Rig| {
        let over_her = rig.sim().player().body.at * TILE + Vec2::Y * 24.0;
        rig.each::<Sprite>().into_iter().any(|stamp| {
            stamp.get() != Some(&Visibility::Hidden)
                && stamp.get::<Sprite>().unwrap().color == hue::CYAN
                && stamp.get::<Transform>().unwrap().translation.truncate().distance(over_her) < 2.0
        })
    };
    let mut rig = Rig::in_room();
    for (tiles, frames, shows) in [(9.0, 150, false), (4.0, 2, true), (9.0, 60, true), (9.0, 90, false)] {
        for _ in 0..frames {
            rig.sim_mut().put_ahead(0, tiles);
            rig.frames(1);
        }
        assert_eq!(is_marked(&rig), shows, "{frames} frames at {tiles} tiles");
    }
}
