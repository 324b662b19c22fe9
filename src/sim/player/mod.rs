//! The player's state, walking and flapping. The submodules hold the rest of what the player does and suffers.

pub(super) mod build;
pub(super) mod choices;
pub(super) mod gauge;
pub(super) mod hurt;
pub(super) mod leaps;
pub(super) mod skills;
pub(super) mod summon;
pub(super) mod weapon;

use bevy::prelude::{Res, ResMut, Resource, Vec2, World};

use super::effects::EffectQueue;
use super::event::Events;
use super::{Body, Build, Button, Command, Event, StageSetup};
use crate::content::{Boosted, Id, Moment, Potion, Skill, TICK_SECONDS, Ticks};
use crate::map::{Ground, cell_of, centre_of};
use crate::profile::{Loadout, SKILL_SLOTS};

/// Of her walking speed.
const RUNNING_SHARE: f32 = 0.4;

pub fn plugin(world: &mut World, setup: &StageSetup) {
    let rules = setup.rules();
    let build = Build::of(&setup.loadout, &setup.content);
    let mut loadout = setup.loadout.clone();
    loadout.caught.iter_mut().for_each(|caught| caught.reserve(crate::content::MOST_BEASTS));
    // Room for what the altars sell.
    loadout.boons.reserve(2 + setup.things().count());
    world.insert_resource(Player {
        body: Body::new(centre_of(setup.layout.start), rules.player.radius),
        velocity: Vec2::ZERO,
        aim: Vec2::X,
        hp: (build.stats.hp * setup.loadout.health as f32).round().max(1.0),
        mana: build.stats.mp,
        stamina: rules.flap.stamina,
        airborne: 0,
        grounded: 0,
        invulnerable: 0,
        reload: 0.0,
        cooldowns: [0; SKILL_SLOTS],
        potion_cooldown: 0,
        offer: None,
        boosts: [(1.0, 0); 3],
        hits_owed: 0.0,
        charge: 0.0,
        held_at_full: 0,
        flight: 1,
        thrown: 0.0,
        stood: 0,
        swap_cooldown: 0,
        soul_cooldown: 0,
        soul_press: BufferedTap::default(),
        flap_press: BufferedTap::default(),
        skill_presses: Default::default(),
        blow: None,
        last_harm: None,
        dashing: 0,
        dash_cooldown: 0,
        warp_cooldown: 0,
        dash_press: BufferedTap::default(),
        drawing: None,
        slipping: 0,
        falling: 0,
        guardians: build.guardians,
        loadout,
        build,
    });
}

/// The fighter's state within one stage. What lasts beyond it is the `Character`.
#[derive(Resource, Debug)]
pub struct Player {
    pub body: Body,
    pub velocity: Vec2,
    pub aim: Vec2,
    pub hp: f32,
    pub mana: f32,
    pub stamina: f32,
    /// What is left of the current flap.
    pub airborne: Ticks,
    /// How long the player has stood on the ground.
    pub grounded: Ticks,
    pub invulnerable: Ticks,
    /// Ticks until the next shot; fractions carry over, so that any rate of fire is kept exactly.
    pub reload: f32,
    pub cooldowns: [Ticks; SKILL_SLOTS],
    pub potion_cooldown: Ticks,
    pub soul_cooldown: Ticks,
    /// By [`Boosted`]: a factor, and for how much longer.
    pub boosts: [(f32, Ticks); 3],
    /// What is left of a dash.
    pub dashing: Ticks,
    pub dash_cooldown: Ticks,
    pub warp_cooldown: Ticks,
    /// The star that the player is drawing.
    pub drawing: Option<usize>,
    /// How long the player has stood on nothing; then, what is left of the fall.
    pub slipping: Ticks,
    pub falling: Ticks,
    pub guardians: u32,
    /// A skill found with all slots full. The stage waits for the player's choice.
    pub offer: Option<Id<Skill>>,
    /// The player's gear, skills and potions as they are now.
    pub loadout: Loadout,
    pub build: Build,
    /// For a defeat to name. No rule reads it.
    pub(crate) last_harm: Option<self::hurt::Harm>,
    /// How far a weapon that charges is drawn, from 0 to 1, and for how long it has been at 1.
    pub charge: f32,
    pub held_at_full: Ticks,
    /// The whole length of the current flap.
    pub flight: Ticks,
    /// How long she has not been running.
    pub stood: Ticks,
    pub swap_cooldown: Ticks,
    /// Her speed through the air, if a spring has thrown her.
    pub(super) thrown: f32,
    /// Hits that have yet to set off triggers.
    pub(super) hits_owed: f32,
    pub(super) soul_press: BufferedTap,
    pub(super) flap_press: BufferedTap,
    pub(super) dash_press: BufferedTap,
    pub(super) skill_presses: [BufferedTap; SKILL_SLOTS],
    pub(super) blow: Option<self::hurt::IncomingHit>,
}

impl Player {
    pub fn is_near_death(&self) -> bool {
        self.hp <= self.build.stats.hp * 0.3
    }

    pub fn boost(&self, what: Boosted) -> f32 {
        let (factor, left) = self.boosts[what as usize];
        if left > 0 { factor } else { 1.0 }
    }

    /// After a change to the player's loadout.
    pub(super) fn rebuild(&mut self, setup: &StageSetup) {
        self.build.renew(&self.loadout, &setup.content);
        self.hp = self.hp.min(self.build.stats.hp);
    }

    pub(super) fn heal(&mut self, amount: f32, events: &mut Events) {
        let amount = (amount * self.build.shares.healing).round().min(self.build.stats.hp - self.hp);
        if amount > 0.0 && self.hp > 0.0 {
            self.hp += amount;
            events.say(Event::Healed { amount });
        }
    }

    pub fn can_drink(&self, potion: Potion) -> bool {
        let needed = match potion {
            Potion::Health => self.hp < self.build.stats.hp,
            Potion::Mana => self.mana < self.build.stats.mp,
        };
        needed && self.potion_cooldown == 0 && self.loadout.potions[potion as usize] > 0
    }

    pub fn is_aloft(&self) -> bool {
        self.airborne > 0 || self.dashing > 0
    }

    /// The player can neither move nor fire.
    pub fn is_held(&self) -> bool {
        self.drawing.is_some() || self.falling > 0
    }

    pub fn flap_cost(&self, setup: &StageSetup) -> f32 {
        self.build.move_cost * if self.airborne > 0 { setup.rules().flap.air_cost } else { setup.rules().flap.cost }
    }

    pub fn flap_lasts(&self, setup: &StageSetup) -> Ticks {
        let lasts = setup.rules().flap.lasts as f32 * self.build.shares.flap_time / setup.stage.map.gravity;
        (lasts.round() as Ticks).max(1)
    }

    pub fn is_running(&self) -> bool {
        self.body.tiles_per_s().length() > self.build.walk_tiles_per_s * RUNNING_SHARE
    }

    pub fn can_be_hit(&self) -> bool {
        !self.is_aloft() && self.falling == 0 && self.invulnerable == 0 && self.blow.is_none()
    }
}

/// A tap that waits a few ticks for its action to become possible.
#[derive(Clone, Copy, Debug, Default)]
pub struct BufferedTap(Ticks);

impl BufferedTap {
    /// Whether the action starts on this tick. A tap that runs out of patience is reported as refused.
    pub fn starts(&mut self, tapped: bool, possible: bool, setup: &StageSetup, events: &mut Events) -> bool {
        if tapped {
            self.0 = setup.rules().player.input_buffer + 1;
        }
        let starts = self.0 > 0 && possible;
        if self.0 == 1 && !starts {
            events.say(Event::Refused);
        }
        self.0 = if starts { 0 } else { self.0.saturating_sub(1) };
        starts
    }
}

pub fn flap(
    setup: Res<StageSetup>,
    command: Res<Command>,
    mut player: ResMut<Player>,
    mut queue: ResMut<EffectQueue>,
    mut events: ResMut<Events>,
) {
    let rules = &setup.rules().flap;
    let player = &mut *player;
    if player.airborne > 0 {
        player.airborne -= 1;
        if player.airborne == 0 {
            queue.happened(Moment::Land, player.body.at);
            events.say(Event::Landed);
        }
    } else if player.slipping == 0 && !player.is_aloft() && !player.is_held() {
        player.grounded += 1;
        if player.grounded > rules.refill_delay {
            player.stamina = (player.stamina + player.build.refill_per_s * TICK_SECONDS).min(rules.stamina);
        }
    }
    let cost = player.flap_cost(&setup);
    if player.flap_press.starts(
        command.has(Button::Flap),
        player.stamina >= cost && !player.is_held() && player.build.can_flap,
        &setup,
        &mut events,
    ) {
        player.stamina -= cost;
        (player.airborne, player.flight, player.grounded) = (player.flap_lasts(&setup), player.flap_lasts(&setup), 0);
        queue.happened(Moment::Flap, player.body.at);
        events.say(Event::Flapped);
    }
}

pub fn walk(setup: Res<StageSetup>, command: Res<Command>, mut player: ResMut<Player>) {
    let rules = setup.rules();
    let player = &mut *player;
    let top_speed = player.build.walk_tiles_per_s
        * player.boost(Boosted::WalkSpeed)
        * if player.airborne > 0 { rules.flap.speed_factor } else { 1.0 };
    let is_on_birds = setup.layout.ground.get(cell_of(player.body.at)) == Some(Ground::Crumbling);
    let top_speed = top_speed * setup.stage.map.magpies.filter(|_| is_on_birds).map_or(1.0, |magpies| magpies.haste);
    player.thrown *= f32::from(player.airborne > 0);
    let top_speed = top_speed.max(player.thrown);
    if player.is_held() {
        player.velocity = Vec2::ZERO;
    } else if player.dashing == 0 {
        player.velocity = player
            .velocity
            .move_towards(command.walk_direction() * top_speed, top_speed / rules.player.speed_up as f32);
    }
    player.body.travel(setup.walls(), player.velocity);
    player.stood = if player.is_running() { 0 } else { player.stood.saturating_add(1) };
    player.aim = command.aim_direction();
    player.invulnerable = player.invulnerable.saturating_sub(1);
    player.boosts.iter_mut().for_each(|(_, left)| *left = left.saturating_sub(1));
}
