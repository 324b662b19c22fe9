//! One stage, in an ECS world of its own. It takes one [`Command`] a tick and reports [`Event`]s.
//!
//! The same content, seed, loadout and commands always give the same stage.

mod bullets;
mod command;
mod effects;
mod event;
mod fingerprint;
mod loot;
mod monsters;
mod placing;
mod player;
mod pool;
mod quest;
mod score;
mod setup;
mod sky;
mod things;
mod time;

use std::sync::Arc;

use bevy::ecs::component::Mutable;
use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings, SingleThreadedExecutor};
use bevy::prelude::{Component, IntoScheduleConfigs, Schedule, Vec2, World};

pub use bullets::volley_params::VolleyParams;
pub use bullets::{Bullet, Owner};
pub use command::{Button, Choice, Command};
pub use event::{Blow, Event};
pub use loot::chests::Chest;
pub use loot::pickups::{Pickup, Prize};
pub use monsters::attacks::Attack;
pub use monsters::deaths::piece_chance;
pub use monsters::{Life, Monster};
pub use player::Player;
pub use player::build::Build;
pub use player::gauge::{Gauge, Pole};
pub(crate) use player::hurt::Harm;
pub use player::summon::Summon;
pub use quest::Quest;
pub use score::Score;
pub use setup::{Body, StageSetup};
pub use sky::footing::Footing;
pub use sky::hazards::Hazard;
pub use sky::stars::Star;
pub use things::{Fixture, SpikePhase};
pub use time::bargains::{Bargain, Goods};
pub use time::clock::Clock;
pub use time::grains::Grain;

use self::bullets::{clearance, flight, impacts};
use self::effects::resolve;
use self::loot::{chests, pickups};
use self::monsters::{attacks, boss, capture, carriers, deaths, neighbours, spawning, steering};
use self::player::{build, choices, gauge, hurt, leaps, skills, summon, weapon};
use self::sky::{footing, hazards, stars};
use self::things::{barriers, has_things, machines, rules, touching};
use self::time::{bargains, clock, grains, thieves};
use crate::content::{Content, Digest, Rule, Shot, Stage};
use crate::map::Distances;
use crate::profile::{Loadout, Outcome, Tally};

/// The whole tick, in order.
fn tick() -> Schedule {
    let mut schedule = strict_schedule();
    schedule.add_systems(
        (
            (clock::start, build::follow_the_clock).chain(),
            (stars::draw, player::flap, leaps::dash, leaps::warp, player::walk, footing::hold).chain(),
            (weapon::fire, skills::cast, skills::call_on_soul, skills::drink, summon::fight).chain(),
            (steering::update_flow_field, spawning::bring_back, boss::enter, boss::change_phase).chain(),
            (attacks::begin, attacks::carry_on, steering::walk).chain(),
            (machines::carry, machines::fire_turrets).chain().run_if(has_things),
            (neighbours::index, steering::make_room).chain(),
            (bullets::launch, clearance::mark, impacts::fly_friendly, flight::fly_hostile).chain(),
            machines::do_harm.run_if(has_things),
            (hazards::act, hurt::touch, hurt::take_blow, thieves::steal, grains::knock_out, grains::snatch).chain(),
            (chests::open, spawning::ambush, capture::capture, bargains::buy, pickups::collect).chain(),
            (touching::touch, rules::watch).chain().run_if(has_things),
            (monsters::wear_off_ailments, resolve::resolve).chain(),
            (boss::shed_time, deaths::bury, pickups::scatter, stars::drain, score::fade_combo).chain(),
            (rules::carry_out, touching::take_hits, barriers::settle).chain().run_if(has_things),
            (gauge::ebb, clock::count_down, hurt::revive, score::keep_counts, quest::decide).chain(),
        )
            .chain(),
    );
    schedule
}

fn strict_schedule() -> Schedule {
    let mut schedule = Schedule::default();
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..Default::default() });
    schedule
}

/// The deterministic simulation of one stage, which needs no window.
pub struct Sim {
    world: World,
    tick: Schedule,
    /// Runs in place of `tick` while a choice is open or being made, so that everything else stands still.
    menu: Schedule,
    steps: u32,
}

impl Sim {
    pub fn new(content: Arc<Content>, stage: Arc<Stage>, seed: u64, loadout: &Loadout) -> Self {
        let layout = stage.lay_out(stage.plan_for(seed), seed);
        Self::on(StageSetup { content, stage, seed, layout, loadout: loadout.clone() })
    }

    /// Like [`Self::new`], with the layout given and not picked by the seed.
    pub fn on(setup: StageSetup) -> Self {
        let mut world = World::new();
        let plugins = [
            setup::plugin,
            clock::plugin,
            player::plugin,
            spawning::plugin,
            neighbours::plugin,
            quest::plugin,
            bullets::plugin,
            clearance::plugin,
            footing::plugin,
            stars::plugin,
            hazards::plugin,
            pickups::plugin,
            chests::plugin,
            carriers::plugin,
            bargains::plugin,
            grains::plugin,
            effects::plugin,
            gauge::plugin,
            summon::plugin,
            things::plugin,
        ];
        plugins.iter().for_each(|plugin| plugin(&mut world, &setup));
        world.insert_resource(setup);
        let mut tick = tick();
        let mut menu = strict_schedule();
        menu.add_systems(choices::choose);
        for schedule in [&mut tick, &mut menu] {
            schedule.initialize(&mut world).expect("every system has its place in the order");
        }
        Self { world, tick, menu, steps: 0 }
    }

    /// Plays one tick. Once the stage has an outcome, nothing more happens.
    pub fn step(&mut self, command: Command) {
        self.world.resource_mut::<event::Events>().0.clear();
        if self.outcome().is_some() {
            return;
        }
        self.steps += 1;
        *self.world.resource_mut::<Command>() = command;
        let schedule =
            if self.player().offer.is_some() || command.choice.is_some() { &mut self.menu } else { &mut self.tick };
        schedule.run(&mut self.world);
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// What the last step did.
    pub fn events(&self) -> &[Event] {
        &self.world.resource::<event::Events>().0
    }

    pub fn setup(&self) -> &StageSetup {
        self.world.resource()
    }

    pub fn player(&self) -> &Player {
        self.world.resource()
    }

    pub fn clock(&self) -> &Clock {
        self.world.resource()
    }

    pub fn quest(&self) -> &Quest {
        self.world.resource()
    }

    pub fn gauge(&self) -> &Gauge {
        self.world.resource()
    }

    pub fn summon(&self) -> &Summon {
        self.world.resource()
    }

    pub fn footing(&self) -> &Footing {
        self.world.resource()
    }

    /// Where a warp would take the player.
    pub fn warp_landing(&self, aim: Vec2, tiles_short: f32) -> Vec2 {
        leaps::landing(
            self.setup(),
            &self.world.resource::<setup::FlowField>().0,
            &self.player().body,
            aim,
            tiles_short,
        )
    }

    pub fn score(&self) -> &Score {
        self.world.resource()
    }

    pub fn tally(&self) -> &Tally {
        &self.score().tally
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.tally().outcome
    }

    /// Every slot of a pool, in use or not. The boss is the last [`Monster`].
    pub fn all<T: Component>(&self) -> impl Iterator<Item = &T> {
        pool::all(&self.world).iter()
    }

    pub fn boss(&self) -> &Monster {
        pool::all(&self.world).last().expect("every stage has a boss")
    }

    pub fn is_boss(&self, slot: usize) -> bool {
        slot + 1 == self.world.resource::<pool::Slots<Monster>>().entities.len()
    }

    /// Where the pieces are that the player can know of: on the floor, with a carrier, or in a chest that glows.
    pub fn known_pieces(&self) -> impl Iterator<Item = Vec2> {
        let lying = self.all::<Pickup>().filter(|pickup| pickup.prize == Some(Prize::Piece)).map(|piece| piece.body.at);
        let carried = self.all::<Monster>().filter(|monster| monster.pieces > 0).map(|monster| monster.body.at);
        lying.chain(carried).chain(self.all::<Chest>().filter(|chest| chest.has_piece).map(|chest| chest.at))
    }

    /// The steps from the player to each cell that she can walk to, as the gates now stand.
    pub fn walking_distances(&self) -> &Distances {
        &self.world.resource::<setup::FlowField>().0
    }

    /// It changes whenever the walls do.
    pub fn wall_changes(&self) -> u32 {
        self.world.resource::<barriers::WallChanges>().0
    }

    /// The layout's rules that can still act.
    pub fn waiting_rules(&self) -> impl Iterator<Item = &Rule> {
        let states = self.world.resource::<rules::RuleStates>().0.iter();
        let rules = states.map(|state| (&self.setup().stage.map.mechanisms.rules[state.index], state.acted));
        rules.filter(|(rule, acted)| rule.repeats || *acted == 0).map(|(rule, _)| rule)
    }

    /// The boss is due, and its place is behind a gate or a teleporter.
    pub fn boss_is_waiting(&self) -> bool {
        self.quest().calls_for_boss()
            && !self.quest().boss_has_come
            && !boss::can_be_met(self.setup(), self.walking_distances())
    }

    pub fn live_monsters(&self) -> usize {
        self.all::<Monster>().filter(|monster| monster.is_alive()).count()
    }

    /// The most bullets that any one pool has held.
    pub fn peak_pool_bullets(&self) -> u32 {
        self.world.resource::<bullets::BulletPools>().peak
    }

    /// For each bullet pool, how many it holds and how many it can. The weapon's, the skills' and the summon's come first.
    pub fn bullet_pools(&self) -> impl Iterator<Item = (u32, u32)> {
        self.world.resource::<bullets::BulletPools>().each.iter().map(|pool| (pool.in_flight(), pool.size()))
    }

    pub fn entity_count(&self) -> u32 {
        self.world.entities().count_spawned()
    }

    /// What the player would take into the next stage.
    pub fn carried(&self) -> Loadout {
        let player = self.player();
        let health = f64::from(player.hp / player.build.stats.hp).clamp(0.0, 1.0);
        Loadout { health, sand: self.clock().sand, ..player.loadout.clone() }
    }

    pub fn fingerprint(&self) -> Digest {
        fingerprint::of(self)
    }

    /// For arranging a scene: a test, a sample screenshot, the editor's preview or a ghost. Play never writes to the world.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// Like [`Self::world_mut`]: has the player's skills fire shots on the next tick, each from a place in a direction.
    pub fn shoot(&mut self, shots: impl Iterator<Item = (Shot, (Vec2, Vec2))>) {
        self.shoot_as(Owner::Skill, shots);
    }

    pub(crate) fn shoot_as(&mut self, owner: Owner, shots: impl Iterator<Item = (Shot, (Vec2, Vec2))>) {
        let pools = self.world.resource_mut::<bullets::BulletPools>().into_inner();
        for (shot, (at, towards)) in shots {
            let cause = effects::EffectContext { towards, ..effects::EffectContext::at(at) };
            pools.order(bullets::VolleyOrder { owner, shot, cause });
        }
    }

    /// Has every bullet from now on meet the full rules, with no shortcut by the clearance map. Only the speed changes.
    pub fn disable_clearance(&mut self) {
        self.world.resource_mut::<clearance::Clearance>().is_off = true;
    }

    /// Like [`Self::world_mut`], for one slot of a pool.
    pub fn slot_mut<T: Component<Mutability = Mutable>>(&mut self, slot: usize) -> Option<&mut T> {
        pool::slot_mut(&mut self.world, slot)
    }
}

// Released names.
#[doc(hidden)]
pub use self::{StageSetup as Arena, VolleyParams as Load};

#[doc(hidden)]
impl Sim {
    pub fn arena(&self) -> &StageSetup {
        self.setup()
    }
}
