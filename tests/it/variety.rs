//! Every entry of every file changes play, and any of them combine.

use bevy::math::Vec2;
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};
use starfeather::bot::{Bot, Level};
use starfeather::content::{Ingredient, Library, Table, ThingKind, ticks};
use starfeather::profile::{Loadout, LoadoutNames};
use starfeather::replay::Recording;
use starfeather::sim::{Blow, Bullet, Button, Command, Event, Owner, Sim};

use crate::folder::Folder;
use crate::scene::{Data, ROOM, STOCK, Scene, blows_on, dummy};

pub fn loadout(file: Value, library: &Library) -> Loadout {
    let names = serde_json::from_value::<LoadoutNames>(file.clone()).unwrap();
    names.resolve(&library.content).unwrap_or_else(|| panic!("{file} is no loadout"))
}

fn names<T>(table: &Table<T>) -> Vec<String> {
    table.ids().map(|id| table.name(id).to_owned()).collect()
}

/// What a player would see of a stage.
#[derive(Debug, Default, PartialEq)]
struct Happenings {
    damage_dealt: f32,
    damage_taken: f32,
    healed: f32,
    health_left: f32,
    shots: u32,
    casts: u32,
    gold: u32,
    xp: u32,
    clock_left: u32,
    sand_left: u32,
    ticks: u32,
}

/// A bot's play, with the soul skill left alone so that a soul is judged by its passive.
fn watch(library: &Library, loadout: &Loadout, (stage, level, seed): (u32, Level, u64)) -> Happenings {
    let mut sim = Sim::new(library.content.clone(), library.stages[&stage].clone(), seed, loadout);
    let (mut bot, mut seen) = (Bot::new(level, &sim), Happenings::default());
    while sim.outcome().is_none() {
        let command = bot.command(&sim);
        let command = if sim.steps() % 600 == 599 { command.with(Button::Swap) } else { command };
        sim.step(Command { buttons: command.buttons & !Command::default().with(Button::Soul).buttons, ..command });
        for event in sim.events() {
            match *event {
                Event::Struck { damage, .. } => seen.damage_dealt += damage,
                Event::Hurt { damage, .. } => seen.damage_taken += damage,
                Event::Healed { amount } => seen.healed += amount,
                Event::Fired => seen.shots += 1,
                Event::Cast { .. } => seen.casts += 1,
                _ => {}
            }
        }
    }
    Happenings {
        health_left: sim.player().hp,
        gold: sim.tally().gold,
        xp: sim.player().loadout.xp,
        clock_left: sim.clock().left,
        sand_left: sim.clock().sand,
        ticks: sim.steps(),
        ..seen
    }
}

/// One more roll of the dice would move every later critical hit, and pass for an effect. So in one of these worlds
/// there are none, and in the other every blow of hers is one.
fn worlds() -> [Library; 2] {
    let idle = json!({ "Id": "idle", "Most": 2, "Icon": "Boons/keen", "Effects": [{ "On": "Hit", "Chance": 0.5, "Then": [{ "Do": "Heal", "Amount": 0 }] }] });
    // Nothing else that she can come by may roll them: not a mastered skill, nor an altar's boon.
    let data = || {
        Data::stock()
            .set("skills/Skills/fire/Mastery/0/Chance", json!(1))
            .set("rules/Bargains/AltarPrice", json!(600))
            .set("rules/Combat/CriticalPerAgility", json!(0))
            .set("levelup/Boons/idle", idle.clone())
    };
    [data().load(), data().set("rules/Player/PerLevel/2", json!({ "Stat": "Critical", "Add": 100 })).load()]
}

/// Whether adding some keys to a loadout file changes what happens in any of a few plays.
fn matters(worlds: &[Library], without: &Value, with: &Value) -> bool {
    let plays = [(3, Level::Average, 1), (2, Level::Novice, 2), (3, Level::Novice, 3), (1, Level::Average, 4)];
    // Longer ones, with more hits taken and the clock run down.
    let plays = plays.into_iter().chain((5..=8).map(|seed| (1, Level::Novice, seed)));
    let file = |keys: &Value, sand: u32| {
        let mut file = json!({ "Level": 2, "Skills": ["fire"], "HealthPotions": 1, "Summon": "Goblin", "Dungeon": "normal", "Sand": sand });
        keys.as_object().unwrap().iter().for_each(|(key, value)| file[key] = value.clone());
        file
    };
    // Some boons need sand, and others the last seconds, which come sooner with none.
    let brinks = (1..=4).map(|seed| ((3, Level::Average, seed), 0));
    plays.map(|play| (play, 15)).chain(brinks).any(|(play, sand)| {
        worlds.iter().any(|world| {
            let [without, with] = [without, with].map(|keys| watch(world, &loadout(file(keys, sand), world), play));
            without != with
        })
    })
}

#[test]
fn every_entry_of_every_file_changes_what_happens_and_one_that_does_nothing_is_found_out() {
    let (content, worlds, nothing) = (&STOCK.content, worlds(), json!({}));
    let mut trials = Vec::new();
    let listed = [
        ("Curses", names(&content.curses)),
        ("Charms", names(&content.gumiho.charms)),
        ("Shrine", names(&content.shrine.upgrades)),
    ];
    for (key, names) in listed {
        trials.extend(names.into_iter().map(|name| (nothing.clone(), json!({ key: [name] }))));
    }
    for id in content.level_up.boons.ids() {
        // With whatever it needs in order to be offered.
        let mut file = json!({ "Boons": [], "SecondWeapon": "sling" });
        if content.level_up.boons[id].needs.is_some() {
            file["Boons"] = json!(["burn", "frost"]);
        }
        let without = file.clone();
        file["Boons"].as_array_mut().unwrap().push(json!(content.level_up.boons.name(id)));
        trials.push((without, file));
    }
    // She always has one of each of these, so each is set against the next.
    for (key, names) in [
        ("Weapon", names(&content.weapons.all)),
        ("Class", names(&content.classes)),
        ("Summon", names(&content.bestiary.beasts)),
    ] {
        trials.extend(
            names
                .iter()
                .zip(names.iter().cycle().skip(1))
                .map(|(one, next)| (json!({ key: one }), json!({ key: next }))),
        );
    }
    for name in names(&content.bestiary.beasts) {
        trials.push((json!({ "Summon": null }), json!({ "Summon": name })));
    }
    for name in names(&content.souls) {
        trials.push((nothing.clone(), json!({ "Soul": name })));
        trials.push((json!({ "Soul": name }), json!({ "Soul": { "Name": name, "Level": 2 } })));
    }
    trials.push((nothing.clone(), json!({ "Forged": [{ "Name": "old_sword", "Level": 2 }] })));
    trials.retain(|(without, with)| !matters(&worlds, without, with));
    assert!(trials.is_empty(), "these change nothing: {trials:#?}");
    assert!(!matters(&worlds, &nothing, &json!({ "Boons": ["idle"] })));
}

#[test]
fn each_synergy_changes_what_its_two_halves_do() {
    let content = &STOCK.content;
    let synergies = &content.level_up.synergies;
    let idle = json!([{ "Stat": "Attack", "Add": 0 }]);
    let patch = Vec::from_iter(synergies.ids().map(|id| json!({ "Id": synergies.name(id), "Effects": idle })));
    let without = Folder::empty().with_patch("idle", "levelup.json", json!({ "Synergies": patch })).load_packs();
    for id in synergies.ids() {
        let mut file = json!({ "Boons": [] });
        for half in synergies[id].of {
            match half {
                Ingredient::Boon(id) => {
                    file["Boons"].as_array_mut().unwrap().push(json!(content.level_up.boons.name(id)))
                }
                Ingredient::Weapon(id) => file["Weapon"] = json!(content.weapons.all.name(id)),
                other => panic!("{other:?}"),
            }
        }
        let play = |library: &Library, seed| watch(library, &loadout(file.clone(), library), (2, Level::Average, seed));
        assert!((1..5).any(|seed| play(&STOCK, seed) != play(&without, seed)), "{}", synergies.name(id));
    }
}

#[test]
fn each_reward_of_the_bestiary_changes_what_happens() {
    let (rewards, beasts) = (&STOCK.content.bestiary.rewards, names(&STOCK.content.bestiary.beasts));
    for (index, reward) in rewards.iter().enumerate() {
        let (file, without) = (
            json!({ "Caught": beasts[..reward.caught as usize], "Summon": "Goblin" }),
            Data::stock().set(&format!("bestiary/Rewards/{index}/Effects"), json!([])).load(),
        );
        let play = |library: &Library, seed| watch(library, &loadout(file.clone(), library), (2, Level::Novice, seed));
        assert!((1..5).any(|seed| play(&STOCK, seed) != play(&without, seed)), "{}", reward.caught);
    }
}

#[test]
fn the_stock_files_have_as_many_entries_as_the_design_asks() {
    let content = &STOCK.content;
    assert!(content.level_up.boons.ids().len() >= 60);
    let counts = [
        names(&content.weapons.all),
        names(&content.classes),
        names(&content.souls),
        names(&content.curses),
        names(&content.bestiary.beasts),
        names(&content.shrine.upgrades),
        names(&content.achievements),
    ];
    assert_eq!((counts.map(|names| names.len()), STOCK.waves.len()), ([18, 4, 4, 6, 24, 11, 48], 10));
}

pub fn in_room(library: &Library, file: Value) -> Sim {
    let mut sim = Sim::new(library.content.clone(), library.stages[&ROOM].clone(), 1, &loadout(file, library));
    (sim.clock_mut().started, sim.quest_mut().hidden) = (true, 0);
    sim
}

#[test]
fn no_boon_makes_any_weapon_weaker_at_ten_tiles() {
    let library = Data::room(1, vec![dummy(json!({ "Params": [100_000, 0, 10, 0, 5] }))]).load();
    let damage = |weapon: &str, boons: &[&str]| {
        let mut sim = in_room(&library, json!({ "Weapon": weapon, "Boons": boons }));
        let tick = |_| {
            sim.put_ahead(0, 10.0);
            blows_on(0, &sim.tap(Button::Fire)).into_iter().sum::<f32>()
        };
        (0..ticks(10.0)).map(tick).sum::<f32>()
    };
    let boons = &library.content.level_up.boons;
    let all: Vec<&str> = boons.ids().flat_map(|id| vec![boons.name(id); boons[id].most as usize]).collect();
    let mut weaker = Vec::new();
    for weapon in names(&library.content.weapons.all) {
        let plain = damage(&weapon, &[]);
        let taken = all.chunk_by(|a, b| a == b).flat_map(|stack| [&stack[..1], stack]).chain([&all[..]]);
        weaker.extend(
            taken
                .map(|taken| (weapon.clone(), taken, plain, damage(&weapon, taken)))
                .filter(|(.., plain, with)| with < plain),
        );
    }
    assert!(weaker.is_empty(), "{weaker:?}");
}

#[test]
fn each_soul_skill_strikes_as_a_soul_waits_for_its_cooldown_and_grows_with_its_level() {
    let library = Data::dummies(1).load();
    for name in names(&library.content.souls) {
        let damage = [1, 3].map(|level| {
            let mut sim = in_room(&library, json!({ "Soul": { "Name": name, "Level": level } }));
            sim.put_ahead(0, 2.5);
            let events = [sim.tap(Button::Soul), sim.wait(30)].concat();
            assert!(events.iter().any(|event| matches!(event, Event::Struck { blow: Blow::Soul, .. })), "{name}");
            assert!([sim.tap(Button::Soul), sim.wait(10)].concat().contains(&Event::Refused), "{name}");
            blows_on(0, &events).into_iter().sum::<f32>()
        });
        assert!(damage[1] > damage[0], "{name}: {damage:?}");
    }
}

#[test]
fn a_bouncing_shot_goes_on_to_a_second_monster_and_a_homing_one_turns_to_the_first() {
    let library = Data::dummies(2).load();
    let struck = |boons: Value, aim: Vec2| {
        let mut sim = in_room(&library, json!({ "Boons": boons }));
        sim.put_ahead(0, 7.0);
        sim.monster_mut(1).body.at = sim.monster(0).body.at + Vec2::NEG_Y * 4.0;
        let events = [sim.hold(Command::default().aiming(aim).with(Button::Fire), 1), sim.wait(60)].concat();
        [0, 1].map(|slot| blows_on(slot, &events).len())
    };
    let wide = Vec2::new(7.0, 1.6);
    assert_eq!([struck(json!([]), Vec2::X), struck(json!(["bounce"]), Vec2::X)], [[1, 0], [1, 1]]);
    assert_eq!([struck(json!([]), wide), struck(json!(["homing"]), wide)], [[0, 0], [1, 0]]);
}

#[test]
fn a_skill_is_fired_even_when_boons_have_filled_its_pool() {
    let flood = json!([{ "On": "Flap", "Then": [{ "Do": "Shoot", "Look": "Shots/feather", "Count": 20, "Arc": 360, "Speed": 1, "Damage": 0 }] }]);
    let mut sim = Data::dummies(1).set("rules/Player/Traits", flood).start_with(json!({ "Skills": ["ice"] }));
    let speeds = |sim: &Sim| {
        Vec::from_iter(sim.all::<Bullet>().filter(|bullet| bullet.live).map(|bullet| bullet.tiles_per_s > 1.0))
    };
    let _ = [sim.tap(Button::Flap), sim.wait(2), sim.tap(Button::Skill1), sim.wait(2)];
    assert_eq!((speeds(&sim).len(), speeds(&sim).into_iter().filter(|&is_ice| is_ice).count()), (20, 5));
}

#[test]
fn any_combination_keeps_the_caps_and_replays_alike() {
    let content = &STOCK.content;
    let boons = &content.level_up.boons;
    let boons: Vec<String> =
        boons.ids().flat_map(|id| vec![boons.name(id).to_owned(); boons[id].most as usize]).collect();
    let some = |names: Vec<String>| subsequence(names.clone(), 0..=names.len());
    let one = |names: Vec<String>| proptest::sample::select(names);
    let lists = (
        some(boons),
        some(names(&content.curses)),
        some(names(&content.gumiho.charms)),
        some(names(&content.shrine.upgrades)),
        some(names(&content.bestiary.beasts)),
        subsequence(names(&content.skills), 0..=3),
    );
    let singles = (
        one(names(&content.weapons.all)),
        one(names(&content.classes)),
        one(names(&content.souls)),
        one(names(&content.bestiary.beasts)),
    );
    let stages: Vec<_> = STOCK.run_stages().into_iter().chain(STOCK.waves.values()).collect();
    let config = Config {
        cases: 48,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        max_shrink_iters: 50,
        ..Config::default()
    };
    let check = TestRunner::new(config).run(&(lists, singles, 0..stages.len(), any::<u64>()), |((boons, curses, charms, shrine, caught, skills), (weapon, class, soul, summon), stage, seed)| {
        let file = json!({
            "Boons": boons, "Curses": curses, "Charms": charms, "Shrine": shrine, "Caught": caught, "Skills": skills,
            "Weapon": weapon, "Class": class, "Soul": soul, "Summon": summon,
        });
        let mut sim = Sim::new(content.clone(), stages[stage].clone(), seed, &loadout(file, &STOCK));
        let (mut bot, mut recording, entities) = (Bot::new(Level::Expert, &sim), Recording::begin(&sim), sim.entity_count());
        while sim.outcome().is_none() {
            let command = bot.command(&sim).with(Button::Fire);
            sim.step(command);
            recording.add(command, &sim);
            prop_assert!(sim.live_monsters() <= 10 && sim.entity_count() == entities);
            if sim.steps().is_multiple_of(10) {
                let owned = |owner| sim.all::<Bullet>().filter(|bullet| bullet.live && bullet.load.owner == owner).count();
                prop_assert!([Owner::Weapon, Owner::Skill, Owner::Summon].into_iter().all(|owner| owned(owner) <= 20));
            }
        }
        // A turret has a pool too.
        let turrets = sim.setup().things().filter(|(_, thing, _)| thing.kind == ThingKind::Turret).count();
        prop_assert!(sim.peak_pool_bullets() <= 20 && sim.all::<Bullet>().count() <= 360 + 20 * turrets);
        prop_assert_eq!(Recording::from_bytes(&recording.to_bytes()).unwrap().verify(&STOCK), Ok(()));
        Ok(())
    });
    check.unwrap();
}
