//! One stage, in an ECS world of its own. It takes one [`Command`] a tick from each player, and reports [`Event`]s.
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
mod queries;
mod quest;
mod route;
mod schedule;
mod score;
mod setup;
mod sky;
mod things;
mod time;

use std::sync::Arc;

use bevy::ecs::component::Mutable;

use bevy::prelude::{Component, Schedule, Vec2, World};

pub use bullets::volley_params::VolleyParams;
pub use bullets::{Bullet, Owner};
pub use command::{Button, Choice, Command};
pub use event::{Blow, Event, with_seats};
pub use loot::chests::Chest;
pub use loot::pickups::{Pickup, Prize};
pub use monsters::attacks::Attack;
pub use monsters::deaths::piece_chance;
pub use monsters::rewind::Echo;
pub use monsters::strikes::Strike;
pub use monsters::{Life, Monster};
pub use player::Player;
pub use player::build::Build;
pub use player::gauge::{Gauge, Pole};
pub(crate) use player::hurt::Harm;
use player::party::Players;
pub use player::party::{MOST_PLAYERS, Party, Standing};
pub use player::summon::Summon;
pub use quest::Quest;
pub use route::doors::{Door, DoorReward};
pub use score::Score;
pub use setup::{Body, StageSetup};
pub use sky::footing::Footing;
pub use sky::hazards::Hazard;
pub(crate) use sky::hazards::wind;
pub use sky::stars::Star;
pub use things::{Fixture, SpikePhase};
pub(crate) use time::bargains::health_price;
pub use time::bargains::{Bargain, Goods};
pub use time::clock::Clock;
pub use time::grains::Grain;

use self::bullets::clearance;
use self::loot::{chests, pickups};
use self::monsters::{carriers, elites, neighbours, rewind, spawning, strikes, ways};
use self::player::{gauge, leaps, party};
use self::route::doors;
use self::sky::{footing, hazards, stars};
use self::time::{bargains, clock, grains};
use crate::content::{Content, Digest, Shot, Stage};
use crate::profile::{Loadout, Outcome, Tally};

/// The deterministic simulation of one stage, which needs no window.
pub struct Sim {
    world: World,
    tick: Schedule,
    menu: Schedule,
    steps: u32,
}

impl Sim {
    pub fn new(content: Arc<Content>, stage: Arc<Stage>, seed: u64, loadout: &Loadout) -> Self {
        Self::with_partners(content, stage, seed, loadout, &[])
    }

    /// Like [`Self::new`], with more players. The stage is laid out by the first's loadout.
    pub fn with_partners(
        content: Arc<Content>,
        stage: Arc<Stage>,
        seed: u64,
        loadout: &Loadout,
        partners: &[Loadout],
    ) -> Self {
        let layout = stage.lay_out(stage.plan_for(loadout.seed_of_lap(seed)), loadout.seed_of_lap(seed));
        Self::on_with_partners(StageSetup { content, stage, seed, layout, loadout: loadout.clone() }, partners)
    }

    /// Like [`Self::new`], with the layout given and not picked by the seed.
    pub fn on(setup: StageSetup) -> Self {
        Self::on_with_partners(setup, &[])
    }

    pub(crate) fn on_with_partners(setup: StageSetup, partners: &[Loadout]) -> Self {
        let mut world = World::new();
        player::spawn(&mut world, &setup, &partners[..partners.len().min(MOST_PLAYERS - 1)]);
        let plugins = [
            setup::plugin,
            clock::plugin,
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
            things::plugin,
            doors::plugin,
            ways::plugin,
            elites::plugin,
            strikes::plugin,
            rewind::plugin,
        ];
        plugins.iter().for_each(|plugin| plugin(&mut world, &setup));
        world.insert_resource(setup);
        let (mut tick, mut menu) = (schedule::tick(), schedule::menu());
        for schedule in [&mut tick, &mut menu] {
            schedule.initialize(&mut world).expect("every system has its place in the order");
        }
        Self { world, tick, menu, steps: 0 }
    }

    /// Plays one tick. Once the stage has an outcome, nothing more happens.
    pub fn step(&mut self, command: Command) {
        self.step_all(&[command]);
    }

    /// Like [`Self::step`], with a command for each seat. A player who has none stands idle.
    pub fn step_all(&mut self, commands: &[Command]) {
        self.world.resource_mut::<event::Events>().0.clear();
        if self.outcome().is_some() {
            return;
        }
        self.steps += 1;
        let mut is_choosing = false;
        for seat in 0..self.players().seats() {
            let (player, command) = (self.seat_mut(seat), commands.get(seat).copied().unwrap_or_default());
            player.command = match player.standing {
                Standing::Up => command,
                Standing::Down => command.for_a_ghost(),
                Standing::Gone => Command::default(),
            };
            is_choosing |= player.offer.is_some() || player.command.choice.is_some();
        }
        if is_choosing { &mut self.menu } else { &mut self.tick }.run(&mut self.world);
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

    /// The first.
    pub fn player(&self) -> &Player {
        self.world.resource()
    }

    pub fn players(&self) -> Party<'_> {
        Party::of(&self.world)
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
        &self.player().summon
    }

    pub fn footing(&self) -> &Footing {
        self.world.resource()
    }

    /// Where a warp would take the first player.
    pub fn warp_landing(&self, aim: Vec2, tiles_short: f32) -> Vec2 {
        self.warp_landing_from(&self.player().body, aim, tiles_short)
    }

    pub(crate) fn warp_landing_from(&self, body: &Body, aim: Vec2, tiles_short: f32) -> Vec2 {
        leaps::landing(self.setup(), self.walking_distances(), body, aim, tiles_short)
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

    pub fn entity_count(&self) -> u32 {
        self.world.entities().count_spawned()
    }

    /// What the first player would take into the next stage.
    pub fn carried(&self) -> Loadout {
        self.carried_by(0)
    }

    pub fn carried_by(&self, seat: usize) -> Loadout {
        let player = self.players().seat(seat);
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

    /// Like [`Self::world_mut`], for one of the players.
    pub fn seat_mut(&mut self, seat: usize) -> &mut Player {
        match seat.checked_sub(1) {
            None => self.world.resource_mut::<Player>().into_inner(),
            Some(index) => &mut self.world.resource_mut::<party::Partners>().into_inner().0[index],
        }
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
