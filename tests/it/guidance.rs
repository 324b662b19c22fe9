//! What the HUD and the cards tell her, so that she is never left guessing.

use bevy::prelude::*;
use starfeather::content::{Change, Effect, ShotPart, Stat};
use starfeather::game::Happened;
use starfeather::map::centre_of;
use starfeather::sim::{Blow, Event, Life};
use starfeather::text::{Lang, Phrase};
use starfeather::ui::Arrow;

use crate::rig::{Rig, Setup, is_shown};
use crate::scene::{Data, STOCK, Scene};

fn exit(rig: &Rig) -> Vec2 {
    centre_of(rig.sim().setup().layout.exit)
}

#[test]
fn a_locked_exit_says_what_it_lacks_to_one_who_stands_on_it() {
    let mut rig = Rig::in_room();
    let lack = Lang::En.say(&Phrase::new("hint-locked-pieces").with("count", rig.sim().quest().pieces));
    assert!(!rig.shows(&lack));
    let at = exit(&rig);
    rig.sim_mut().put_player(at);
    rig.frames(2);
    assert!(rig.shows(&lack), "{:?}", rig.texts());
}

#[test]
fn the_open_exit_has_an_arrow_from_wherever_she_is() {
    let mut rig = Rig::in_room();
    let quest = rig.sim_mut().quest_mut();
    quest.taken = quest.pieces;
    for tiles_short in [3.0, 8.0, 12.0, 20.0] {
        let at = (exit(&rig) - Vec2::X * tiles_short).max(Vec2::splat(3.0));
        rig.sim_mut().put_player(at);
        rig.frames(40);
        assert_eq!(rig.each::<Arrow>().into_iter().filter(|arrow| is_shown(*arrow)).count(), 1, "{tiles_short}");
    }
}

#[test]
fn a_warning_stays_up_while_a_star_is_drained_and_then_goes() {
    let (mut rig, warning) = (Rig::in_room(), Lang::En.text("banner-drained"));
    rig.frames(200);
    for _ in 0..6 {
        rig.send(Happened(Event::Drained));
        rig.frames(30);
        assert!(rig.shows(&warning));
    }
    rig.frames(60);
    assert!(!rig.shows(&warning));
}

#[test]
fn only_the_nearest_dazed_monster_has_a_prompt() {
    let mut rig = Rig::launch(Setup { data: Some(&Data::dummies(2).folder()), ..Setup::default() }).enter_room();
    for (slot, tiles) in [(0, 7.0), (1, 1.5)] {
        rig.sim_mut().put_ahead(slot, tiles);
        let monster = rig.sim_mut().monster_mut(slot);
        (monster.life, monster.dazed) = (Life::Dead { since: 0 }, 200);
    }
    rig.frames(3);
    assert!(rig.shows("[E] Capture") && !rig.shows("Come closer"), "{:?}", rig.texts());
}

#[test]
fn the_numbers_of_hits_on_monsters_that_stand_together_do_not_overlap() {
    let mut rig = Rig::in_room();
    let at = rig.sim().player().body.at + Vec2::X * 3.0;
    for (monster, damage) in [101.0, 102.0, 103.0, 104.0].into_iter().enumerate() {
        rig.send(Happened(Event::Struck { monster, at, towards: Vec2::X, damage, blow: Blow::Plain }));
    }
    rig.frames(3);
    let area_of = |words: &str| {
        let text = rig.each::<Text>().into_iter().find(|node| node.get::<Text>().unwrap().0 == words);
        rig.area(text.expect("each hit has its number"))
    };
    let areas = ["101", "102", "103", "104"].map(area_of);
    for (index, area) in areas.iter().enumerate() {
        assert!(!area.is_empty() && areas[..index].iter().all(|other| other.intersect(*area).is_empty()), "{areas:?}");
    }
}

#[test]
fn an_effect_is_told_in_the_figures_of_its_data() {
    let content = &STOCK.content;
    let figures = |boon: &str, lang| {
        let effects = &content.level_up.boons[content.level_up.boons.find(boon).unwrap()].effects;
        Vec::from_iter(effects.iter().flat_map(|effect| effect.figures(content, lang)))
    };
    assert_eq!(figures("twin", Lang::En), ["Shots +100%", "Damage -38%"]);
    assert_eq!(figures("magpie", Lang::En), ["Pickup range +3", "Gold +30%", "Time gained +15%"]);
    assert_eq!(figures("keen", Lang::Ko), ["치명타 확률 +13%"]);
    assert_eq!(figures("burn", Lang::En), ["25% chance", "Burns for 2 s"]);
    assert_eq!(figures("static", Lang::En), ["Once in 6 times", "Targets: up to 3", "+70% of attack as damage"]);
    assert_eq!(figures("windbreak", Lang::En), ["Every 3 s", "Clears within 4 tiles", "+100% of attack as damage"]);
    assert_eq!(figures("frenzy", Lang::Ko), ["3초 동안 이동 속도 +20%", "3초 동안 발사 속도 +30%"]);

    let change = Change { add: 1.0, times: 1.0 };
    let stats = Stat::NAMES.iter().map(|&(_, stat)| Effect::Stat(stat, change));
    for effect in stats.chain(ShotPart::NAMES.iter().map(|&(_, part)| Effect::Shot(part, change))) {
        let is_named = Lang::ALL.iter().all(|&lang| !effect.figures(content, lang).is_empty());
        assert_eq!(is_named, effect.amount(&content.rules).is_some(), "{effect:?}");
    }
}
