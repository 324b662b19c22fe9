//! What is sold inside a stage for seconds.

use bevy::math::Vec2;
use serde_json::{Value, json};
use starfeather::content::ticks;
use starfeather::game::Screen;
use starfeather::map::centre_of;
use starfeather::profile::{Character, CharacterAction};
use starfeather::sim::{Bargain, Button, Event, Goods, Sim};
use starfeather::text::Lang;

use crate::hands::Input;
use crate::rig::{Rig, Setup};
use crate::scene::{Data, STOCK, Scene, enter};

fn market() -> Data {
    (Data::dummies(1).set("stage7_map/Bargains", json!(3))).set(
        "rules/Bargains",
        json!({ "AltarPrice": 9, "WeaponPrice": 10, "WeaponStep": 2, "SpringPrice": 4, "Heals": 0.4 }),
    )
}

/// Puts the player by it.
fn visit(sim: &mut Sim, is_it: fn(Goods) -> bool) -> Goods {
    let (at, goods) = sim.all::<Bargain>().find(|bargain| is_it(bargain.goods)).map(|it| (it.at, it.goods)).unwrap();
    sim.put_player(at + Vec2::X);
    sim.player_mut().invulnerable = 10_000;
    goods
}

/// The seconds that a press of the key costs.
fn buy(sim: &mut Sim) -> u32 {
    let before = sim.clock().left;
    sim.tap(Button::Interact);
    (before - 1 - sim.clock().left) / 60
}

fn is_altar(goods: Goods) -> bool {
    matches!(goods, Goods::Boon(_))
}

fn is_weapon(goods: Goods) -> bool {
    matches!(goods, Goods::Weapon(_))
}

#[test]
fn a_map_with_a_short_clock_can_lower_the_prices() {
    let mut sim = market().set("stage7_map/BargainPrices", json!(0.5)).start();
    visit(&mut sim, is_weapon);
    assert_eq!(buy(&mut sim), 5);
}

#[test]
fn each_stock_stage_has_one_or_two_away_from_all_that_must_be_visited() {
    for (stage, seed) in (1..=6).flat_map(|stage| (1..=20).map(move |seed| (stage, seed))) {
        let sim = enter(&STOCK, stage, seed);
        let layout = &sim.setup().layout;
        assert!((1..=2).contains(&sim.all::<Bargain>().count()), "stage {stage}, seed {seed}");
        let musts = [layout.start, layout.exit, layout.boss].into_iter().chain(layout.stars.iter().copied());
        for place in musts.map(centre_of).chain(sim.known_pieces()) {
            assert!(sim.all::<Bargain>().all(|bargain| bargain.at.distance(place) > 4.0));
        }
    }
    assert_eq!(market().set("rules/Bargains", Value::Null).start().all::<Bargain>().count(), 0);
}

#[test]
fn an_altar_sells_its_boon_once_at_once_and_uses_up_no_level() {
    let mut sim = market().start_with(json!({ "XP": 70 }));
    let Goods::Boon(boon) = visit(&mut sim, is_altar) else { panic!() };
    assert_eq!([buy(&mut sim), buy(&mut sim)], [9, 0]);
    let carried = sim.carried();
    assert_eq!((carried.boons_owed(&sim.setup().content), carried.boons, sim.tally().bargains), (1, vec![boon], 1));
}

#[test]
fn nothing_is_sold_from_afar_for_the_last_second_or_to_someone_with_no_need() {
    let mut sim = market().start();
    assert_eq!(buy(&mut sim), 0);
    visit(&mut sim, |goods| matches!(goods, Goods::Health(_)));
    assert_eq!(buy(&mut sim), 0);
    (sim.player_mut().hp, sim.clock_mut().left) = (30.0, ticks(4.9));
    assert!(sim.tap(Button::Interact).contains(&Event::Refused));
    sim.clock_mut().left = ticks(5.1);
    assert_eq!((buy(&mut sim), sim.player().hp, sim.outcome()), (4, 70.0, None));
}

#[test]
fn a_chests_weapon_is_the_characters_for_the_run_until_she_equips_another() {
    let mut sim = market().start();
    let content = sim.setup().content.clone();
    let Goods::Weapon(weapon) = visit(&mut sim, is_weapon) else { panic!() };
    assert_eq!((buy(&mut sim), sim.player().build.shot.look), (10, content.weapons.all[weapon].kind.shot.look));

    let mut her = Character::new("Eunbi", 1, &content);
    her.attempt(CharacterAction::Unequip(1), &content);
    her.depart(Default::default(), 1, 1, &content);
    her.follow([0; 2], &sim.carried(), &content);
    let mut her: Character = serde_json::from_value(json!(her)).unwrap();
    assert_eq!((her.loadout(&content).weapon, her.inventory.count(content.weapons.all.name(weapon))), (weapon, 0));
    let mut home = her.clone();
    home.give_up(None, &content);
    assert_eq!(home.loadout(&content).weapon, content.weapons.unarmed);
    her.attempt(CharacterAction::Equip(1), &content);
    assert_eq!(her.loadout(&content).weapon, content.weapons.usual);
}

#[test]
fn the_price_and_the_goods_are_shown_before_paying_and_the_clock_goes_on() {
    for lang in Lang::ALL {
        let data = market().folder();
        let mut rig = Rig::launch(Setup { data: Some(&data), ..Setup::default() });
        rig.game_mut().lang = lang;
        let mut rig = rig.enter_room();
        let Goods::Boon(boon) = visit(rig.sim_mut(), is_altar) else { panic!() };
        let before = rig.sim().clock().left;
        rig.frames(30);
        let boons = &rig.sim().setup().content.level_up.boons;
        assert!(rig.shows(&boons.title(boon, lang)) && rig.shows(&boons.about(boon, lang)), "{:?}", rig.texts());
        assert!(rig.texts().iter().any(|text| text.contains("[E]") && text.contains("-9")));
        assert!(rig.screen() == Screen::Playing && before - rig.sim().clock().left >= 29);
        rig.tap(Input::Key(bevy::prelude::KeyCode::KeyE));
        rig.frames(2);
        assert_eq!(rig.sim().player().loadout.boons, [boon]);
    }
}
