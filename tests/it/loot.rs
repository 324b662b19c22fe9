//! Feather pieces, the exit, drops and chests.

use std::collections::BTreeSet;

use bevy::math::Vec2;
use serde_json::json;
use starfeather::content::ticks;
use starfeather::map::{cell_of, centre_of};
use starfeather::profile::Outcome;
use starfeather::sim::{Chest, Event, Sim};

use crate::scene::{Data, ROOM, STOCK, Scene, enter};

fn open_chest(index: usize, sim: &mut Sim) {
    let at = sim.all::<Chest>().nth(index).unwrap().at;
    sim.put_player(at);
    assert!(sim.wait(1).contains(&Event::ChestOpened { at }));
}

fn scrolls_lying(sim: &Sim) -> usize {
    let items = &sim.setup().content.items.all;
    items.ids().filter(|&item| items[item].teaches.is_some()).map(|item| sim.lying(item)).sum()
}

#[test]
fn killing_each_first_monster_once_yields_every_piece_but_the_bosss_and_a_chests() {
    for stage in 1..=3 {
        for seed in 0..40 {
            let mut sim = enter(&STOCK, stage, seed);
            for slot in 0..sim.boss_slot() {
                sim.kill(slot);
            }
            let found = sim.pieces_lying().len() + sim.all::<Chest>().filter(|chest| chest.has_piece).count();
            assert_eq!(found as u32, sim.quest().pieces - 1, "stage {stage}, seed {seed}");
        }
    }
}

#[test]
fn a_lone_monster_yields_all_the_hidden_pieces() {
    let mut sim = enter(&Data::dummies(1).set("stage7_map/Pieces", json!(5)).load(), ROOM, 1);
    sim.kill(0);
    assert_eq!(sim.pieces_lying().len(), 4);
}

#[test]
fn the_chance_of_a_piece_rises_with_each_kill() {
    let library = Data::dummies(4).set("stage7_map/Pieces", json!(2)).load();
    let (mut kills, mut pieces) = ([0.0_f32; 4], [0.0_f32; 4]);
    for seed in 0..600 {
        let mut sim = enter(&library, ROOM, seed);
        for (slot, (kills, pieces)) in kills.iter_mut().zip(&mut pieces).enumerate() {
            sim.kill(slot);
            *kills += 1.0;
            if !sim.pieces_lying().is_empty() {
                *pieces += 1.0;
                break;
            }
        }
    }
    let chances = [0, 1, 2, 3].map(|kill: usize| pieces[kill] / kills[kill]);
    assert!(chances[0] > 0.0 && chances.is_sorted() && chances[0] < chances[2], "{chances:?}");
    assert_eq!(chances[3], 1.0);
}

#[test]
fn chests_can_hold_pieces_but_never_the_last() {
    let library = Data::dummies(1).set("stage7_map/Chests", json!(4)).set("rules/Loot/ChestPiece", json!(1)).load();
    let mut sim = enter(&library, ROOM, 1);
    let lying = [0, 1, 2, 3].map(|chest| {
        open_chest(chest, &mut sim);
        sim.pieces_lying().len()
    });
    assert_eq!(lying, [1, 2, 2, 2]);
}

#[test]
fn the_exit_is_shut_until_the_piece_that_the_boss_holds_is_taken() {
    let mut sim = Data::dummies(1).start();
    let exit = centre_of(sim.setup().layout.exit);
    sim.summon_boss();
    sim.put_player(exit);
    sim.kill(sim.boss_slot());
    sim.wait(60);
    assert_eq!((sim.outcome(), sim.pieces_lying().len()), (None, 1));

    sim.put_player(sim.pieces_lying()[0]);
    assert!(sim.wait(1).contains(&Event::ExitOpened));
    assert_eq!(sim.outcome(), None);
    sim.put_player(exit);
    assert!(sim.wait(1).contains(&Event::Ended(Outcome::Cleared)));
    assert!(sim.tally().time_bonus > 0);
}

#[test]
fn a_piece_never_expires_and_no_shower_of_coins_crowds_it_out() {
    let data = Data::dummies(10).set("stage7_map/GoldChance", json!(1)).set("rules/Loot/Coins", json!([20, 20]));
    let mut sim = enter(&data.set("rules/Caps/Pickups", json!(24)).load(), ROOM, 1);
    for _ in 0..2 {
        for slot in 0..10 {
            sim.kill(slot);
        }
        sim.wait(ticks(60.0));
    }
    assert_eq!((sim.pieces_lying().len(), sim.lying(sim.setup().content.items.coin)), (2, 24));
}

#[test]
fn pickups_fly_to_a_nearby_player_and_others_lie_still() {
    let mut sim = Data::dummies(1).start();
    let (at, magnet) = (sim.player().body.at, sim.setup().rules().loot.magnet_radius);
    let paid = [magnet + 0.2, magnet - 0.2].map(|distance| {
        sim.lay("gold", at + Vec2::X * distance);
        sim.wait(60);
        sim.tally().gold > 0
    });
    assert_eq!(paid, [false, true]);
}

#[test]
fn stage_1_has_6_to_10_monsters() {
    let counts: BTreeSet<usize> = (0..80).map(|seed| enter(&STOCK, 1, seed).live_monsters()).collect();
    assert_eq!(Vec::from_iter(counts), [6, 7, 8, 9, 10]);
}

#[test]
fn in_stage_1_goblins_drop_a_health_potion_60_percent_of_the_time_and_cockroaches_20() {
    let content = &STOCK.content;
    let potion = content.items.all.find("health_potion").unwrap();
    let mut kills: Vec<(&str, bool)> = Vec::new();
    for seed in 0..400 {
        let mut sim = enter(&STOCK, 1, seed);
        for slot in 0..sim.boss_slot() {
            let (sheet, before) = (sim.setup().entry(sim.monster(slot)).sheet, sim.lying(potion));
            sim.kill(slot);
            kills.push((content.vocabulary.sheets.name(sheet), sim.lying(potion) > before));
        }
    }
    for (species, wanted) in [("Goblin", 0.6), ("Cockroach", 0.2)] {
        let of_species = || kills.iter().filter(|kill| kill.0 == species);
        let share = of_species().filter(|kill| kill.1).count() as f32 / of_species().count() as f32;
        assert!((share - wanted).abs() < 0.045, "{species}: {share}");
    }
}

#[test]
fn a_chest_gives_gold_or_a_skill() {
    let library = Data::dummies(1).set("stage7_map/Chests", json!(1)).load();
    let mut gifts = BTreeSet::new();
    for seed in 0..40 {
        let mut sim = enter(&library, ROOM, seed);
        sim.give("fire_scroll");
        open_chest(0, &mut sim);
        gifts.insert((sim.lying(library.content.items.coin) > 0, scrolls_lying(&sim)));
    }
    assert_eq!(gifts, BTreeSet::from([(true, 0), (false, 1)]));
}

#[test]
fn the_first_chest_always_teaches_a_skill_and_a_chest_opens_once() {
    let mut sim = Data::dummies(1).set("stage7_map/Chests", json!(1)).set("rules/Loot/ChestSkill", json!(0)).start();
    open_chest(0, &mut sim);
    sim.wait(120);
    let levels: Vec<u32> = sim.player().loadout.skills.iter().flatten().map(|known| known.level).collect();
    assert_eq!((levels, sim.tally().gold), (vec![1], 0));
}

#[test]
fn chests_stand_at_random_places() {
    let library = Data::dummies(1).set("stage7_map/Chests", json!(1)).load();
    let mut places = BTreeSet::new();
    for seed in 0..20 {
        places.extend(enter(&library, ROOM, seed).all::<Chest>().map(|chest| cell_of(chest.at).to_array()));
    }
    assert!(places.len() >= 15, "{places:?}");
}

#[test]
fn a_monster_that_bursts_by_itself_yields_its_piece_and_no_score() {
    let mut sim = Data::room(1, vec![crate::scene::species("Puffcap")]).start();
    sim.quest_mut().hidden = 1;
    sim.put_ahead(0, 2.0);
    let events = sim.until(|sim| !sim.monster(0).is_alive());
    assert!(events.iter().any(|event| matches!(event, Event::PieceDropped { .. })));
    assert_eq!((sim.tally().score, sim.tally().kills), (0, 0));
}
