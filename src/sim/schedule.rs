//! The whole tick, in order.

use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor};
use bevy::prelude::{IntoScheduleConfigs, Schedule};

use super::bullets::{self, clearance, flight, impacts, rays};
use super::effects::resolve;
use super::loot::{chests, pickups};
use super::monsters::{
    self, attacks, boss, capture, deaths, elites, neighbours, retinue, rewind, spawning, steering, strikes, ways,
};
use super::player::{self, build, choices, gauge, hurt, leaps, leash, party, rescue, skills, summon, weapon};
use super::route::trophies;
use super::sky::{footing, hazards, stars};
use super::things::{barriers, has_things, lamps, machines, rules, touching};
use super::time::{bargains, clock, grains, thieves};
use super::{quest, score};

pub(super) fn tick() -> Schedule {
    let mut schedule = strict_schedule();
    schedule.add_systems(
        (
            (clock::start, build::follow_the_clock).chain(),
            (stars::draw, player::flap, leaps::dash, leaps::warp, player::walk, footing::hold).chain(),
            (weapon::swap, weapon::fire, skills::cast, skills::call_on_soul, skills::drink, summon::fight).chain(),
            (
                steering::update_flow_field,
                steering::choose_targets,
                spawning::bring_back,
                boss::enter,
                boss::change_phase,
            )
                .chain(),
            (attacks::begin, attacks::carry_on, steering::walk).chain(),
            retinue::follow.run_if(retinue::has_retinue),
            (elites::sort, rewind::turn_back, ways::follow).chain().run_if(ways::has_ways),
            (machines::carry, lamps::spring, machines::fire_turrets).chain().run_if(has_things),
            (neighbours::index, steering::make_room).chain(),
            (bullets::launch, clearance::mark, impacts::fly_friendly, rays::cast, flight::fly_hostile).chain(),
            (ways::answer_blocks, strikes::fall.run_if(ways::has_ways)).chain(),
            (machines::do_harm, lamps::light).chain().run_if(has_things),
            (hazards::act, hurt::touch, hurt::take_blow, thieves::steal, grains::knock_out, grains::snatch).chain(),
            (
                chests::open,
                spawning::ambush.run_if(spawning::is_sprung),
                capture::capture,
                bargains::buy,
                pickups::collect,
            )
                .chain(),
            (touching::touch, rules::watch).chain().run_if(has_things),
            (monsters::wear_off_ailments, resolve::resolve, spawning::ambush.run_if(spawning::is_called_for)).chain(),
            (boss::shed_time, deaths::bury, trophies::drop, pickups::scatter, stars::drain, score::fade_combo).chain(),
            (rules::carry_out, touching::take_hits, barriers::settle).chain().run_if(has_things),
            (build::note_synergies, gauge::ebb, clock::count_down, hurt::revive).chain(),
            (
                (rescue::fall_or_leave, rescue::raise, leash::pull).chain().run_if(party::has_partners),
                score::keep_counts,
                quest::decide,
            )
                .chain(),
        )
            .chain(),
    );
    schedule
}

/// Runs in place of the tick while a choice is open or being made, so that everything else stands still.
pub(super) fn menu() -> Schedule {
    let mut schedule = strict_schedule();
    schedule.add_systems(choices::choose);
    schedule
}

fn strict_schedule() -> Schedule {
    let mut schedule = Schedule::default();
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() });
    schedule
}
