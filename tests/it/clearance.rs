//! The clearance map is a shortcut, and changes nothing that happens.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use starfeather::bench::{Field, Swarm};
use starfeather::bot::{Bot, Level};
use starfeather::content::{Id, Table};
use starfeather::profile::Loadout;
use starfeather::sim::Sim;

use crate::scene::STOCK;

/// The entries whose bits are set.
fn some_of<T>(table: &Table<T>, bits: u64) -> Vec<Id<T>> {
    table.ids().filter(|id| bits >> (id.index() % 64) & 1 == 1).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Default::default() })]

    #[test]
    fn turning_it_off_changes_no_hash_with_any_build(stage in 1..=6_u32, seed: u64, weapon: usize, boons: (u64, u64), curses: u64) {
        let content = &STOCK.content;
        let weapons = &content.weapons.all;
        let loadout = Loadout {
            weapon: weapons.ids().nth(weapon % weapons.ids().len()).unwrap(),
            boons: some_of(&content.level_up.boons, boons.0 & boons.1),
            curses: some_of(&content.curses, curses),
            ..Loadout::daily(seed, content)
        };
        let [mut with, mut without] = [(); 2].map(|()| Sim::new(content.clone(), STOCK.stages[&stage].clone(), seed, &loadout));
        without.disable_clearance();
        let mut bot = Bot::new(Level::Expert, &with);
        while with.outcome().is_none() && with.steps() < 2400 {
            let command = bot.command(&with);
            with.step(command);
            without.step(command);
            prop_assert_eq!(with.fingerprint(), without.fingerprint(), "tick {}", with.steps());
            prop_assert_eq!(with.events(), without.events());
        }
    }
}

#[test]
fn turning_it_off_changes_no_hash_in_a_swarm() {
    for field in [Field::new(0.1).unwrap(), Field::mixed(0.1).unwrap()] {
        let [mut with, mut without] = [(); 2].map(|()| Swarm::on(&field));
        without.sim.disable_clearance();
        for tick in 0..300 {
            with.tick();
            without.tick();
            assert_eq!(with.sim.fingerprint(), without.sim.fingerprint(), "tick {tick}");
        }
    }
}
