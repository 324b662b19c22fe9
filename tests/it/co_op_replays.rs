//! Two players' commands: recorded, simulated, and at random.

use proptest::prelude::*;
use starfeather::bench::allocations_in;
use starfeather::bot::{self, Level};
use starfeather::content::{Library, Ticks, ticks};
use starfeather::profile::{Leg, Loadout};
use starfeather::replay::Recording;
use starfeather::sim::{Bullet, Choice, Command, Monster, Sim};
use starfeather::storage::open_race;
use starfeather::text::Lang;

use crate::co_op::{IDLE, on_a_route};
use crate::folder::{Folder, in_checkout};
use crate::reader::seeded;
use crate::scene::{STOCK, Scene};

#[test]
fn a_recording_of_two_verifies_and_a_change_to_the_partners_commands_is_found() {
    let sim = on_a_route(5);
    let mut recording = Recording::begin(&sim);
    let trial = bot::play(sim, Level::Average, |command, sim| recording.add(command, sim));
    let mut read = Recording::from_bytes(&recording.to_bytes()).unwrap();
    assert_eq!((trial.players, read.verify(&STOCK)), (2, Ok(())));

    read.partners[0].commands[3].1 = [90, -90];
    assert_eq!(read.verify(&STOCK).unwrap_err().key, "replay-differs");
    read.partners[0].commands.pop();
    assert_eq!(Recording::from_bytes(&read.to_bytes()).unwrap_err().key, "replay-lengths");
    read.partners.push(read.partners[0].clone());
    assert_eq!(Recording::from_bytes(&read.to_bytes()).unwrap_err().key, "replay-players-limit");
}

#[test]
fn simulate_plays_two_bots_through_a_stage_a_run_and_the_arena() {
    let folder = Folder::empty();
    for stage in ["2", "all", "arena"] {
        let report = folder.run(&format!("simulate --stage {stage} --runs 1 --players 2 --json")).exits(0).json();
        assert_eq!([&report["players"], &report["results"][0]["players"]], [2, 2], "{stage}");
    }
    assert_eq!(folder.run("simulate --stage 1 --runs 1 --json").json()["players"], 1);
    folder.run("simulate --stage 1 --runs 1 --players 2 --record two.json").exits(0);
    folder.run("replay two.json --verify").exits(0);
    folder.run("simulate --stage 1 --players 3").exits(2);
}

#[test]
fn a_stored_recording_of_two_and_a_stored_race_still_verify() {
    let library = Library::open(None);
    let two = Recording::open(&in_checkout("tests/fixtures/recording-of-two-v1.json")).unwrap();
    assert_eq!((two.partners.len(), two.verify(&library)), (1, Ok(())));
    let race = open_race(&in_checkout("tests/fixtures/race-v1.sfrace")).unwrap().verify(&library, Lang::En).unwrap();
    assert_eq!((race.name.as_str(), race.stages.len()), ("Sora", 1));
}

/// For so many ticks. Bit 19 leaves the game, and is seldom set.
fn any_commands() -> impl Strategy<Value = Vec<(Ticks, [Command; 2])>> {
    let choice = prop_oneof![30 => Just(None), 1 => Just(Some(Choice::Decline)), 1 => (0..4u8).prop_map(|slot| Some(Choice::Replace(slot)))];
    let buttons = prop_oneof![200 => 0..1u32 << 19, 1 => any::<u32>()];
    let command = (any::<[i8; 2]>(), any::<u16>(), buttons, choice).prop_map(|(walk, aim, buttons, choice)| Command {
        walk,
        aim,
        buttons,
        choice,
    });
    prop::collection::vec((1..70 as Ticks, [command.clone(), command]), 40)
}

proptest! {
    #![proptest_config(seeded(36))]

    #[test]
    fn any_commands_from_two_keep_the_caps_allocate_nothing_and_replay_the_same(
        place in 0..12usize,
        seed in any::<u64>(),
        health in 1..=100u32,
        calls_boss in any::<bool>(),
        script in any_commands(),
    ) {
        let content = &STOCK.content;
        let place = content.rules.routes.places.ids().nth(place).unwrap();
        let boons = content.level_up.boons.ids().filter(|boon| seed >> boon.index() & 3 == 0).collect();
        let first = Loadout { leg: Some(Leg::new(place, None, 0)), sand: ticks(60.0), ..Loadout::fresh(content) };
        let partner = Loadout { boons, health: f64::from(health) / 100.0, ..Loadout::daily(seed, content) };
        let [mut sim, mut again] = [(); 2].map(|()| {
            let stage = STOCK.stage_at(place).unwrap().clone();
            let mut sim = Sim::with_partners(content.clone(), stage, seed, &first, std::slice::from_ref(&partner));
            let quest = sim.quest_mut();
            if calls_boss {
                (quest.taken, quest.stars_drawn) = (quest.pieces - 1, quest.stars);
            }
            sim.step(IDLE);
            sim
        });
        for commands in script.iter().flat_map(|&(lasts, commands)| std::iter::repeat_n(commands, lasts as usize)) {
            prop_assert_eq!(allocations_in(|| sim.step_all(&commands)), 0);
            again.step_all(&commands);
            prop_assert_eq!(sim.fingerprint().0, again.fingerprint().0);
            prop_assert!(sim.all::<Monster>().filter(|it| it.is_alive()).count() <= 10 && sim.peak_pool_bullets() <= 20);
            prop_assert!(sim.players().up().count() > 0 && sim.all::<Bullet>().all(|it| it.body.at.is_finite()));
            prop_assert!(sim.players().iter().all(|it| it.body.at.is_finite() && (0.0..=it.build.stats.hp).contains(&it.hp)));
        }
    }
}
