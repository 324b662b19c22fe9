//! Walking and flapping.

use bevy::prelude::{Res, ResMut, Resource, Vec2, World};

use super::effects::Work;
use super::event::Events;
use super::{Arena, Body, Build, Button, Command, Event};
use crate::content::{Boosted, Id, Moment, Potion, Skill, TICK_SECONDS, Ticks};
use crate::map::centre_of;
use crate::profile::{Loadout, SKILL_SLOTS};

pub fn plugin(world: &mut World, arena: &Arena) {
    let (rules, build) = (arena.rules(), Build::of(&arena.loadout, &arena.content));
    let mut loadout = arena.loadout.clone();
    loadout.caught.iter_mut().for_each(|caught| caught.reserve(crate::content::MOST_BEASTS));
    world.insert_resource(Player {
        body: Body::new(centre_of(arena.layout.start), rules.player.radius),
        velocity: Vec2::ZERO,
        aim: Vec2::X,
        hp: (build.stats.hp * arena.loadout.health as f32).round().max(1.0),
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
        soul_cooldown: 0,
        soul_press: Press::default(),
        flap_press: Press::default(),
        skill_presses: Default::default(),
        blow: None,
        dashing: 0,
        dash_cooldown: 0,
        warp_cooldown: 0,
        dash_press: Press::default(),
        drawing: None,
        slipping: 0,
        falling: 0,
        guardians: build.guardians,
        loadout,
        build,
    });
}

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
    /// How long she has stood on the ground.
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
    /// The star that she is drawing.
    pub drawing: Option<usize>,
    /// How long she has stood on nothing; then, what is left of the fall.
    pub slipping: Ticks,
    pub falling: Ticks,
    pub guardians: u32,
    /// A skill found with all slots full. The stage waits for her choice.
    pub offer: Option<Id<Skill>>,
    /// Her gear, skills and potions as they are now.
    pub loadout: Loadout,
    pub build: Build,
    /// Hits that have yet to set off triggers.
    pub(super) hits_owed: f32,
    pub(super) soul_press: Press,
    pub(super) flap_press: Press,
    pub(super) dash_press: Press,
    pub(super) skill_presses: [Press; SKILL_SLOTS],
    pub(super) blow: Option<super::hurt::Incoming>,
}

impl Player {
    pub fn is_near_death(&self) -> bool {
        self.hp <= self.build.stats.hp * 0.3
    }

    pub fn boost(&self, what: Boosted) -> f32 {
        let (factor, left) = self.boosts[what as usize];
        if left > 0 { factor } else { 1.0 }
    }

    /// After a change to her loadout.
    pub(super) fn rebuild(&mut self, arena: &Arena) {
        self.build.renew(&self.loadout, &arena.content);
        self.hp = self.hp.min(self.build.stats.hp);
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

    /// She can neither move nor fire.
    pub fn is_held(&self) -> bool {
        self.drawing.is_some() || self.falling > 0
    }

    pub fn flap_cost(&self, arena: &Arena) -> f32 {
        self.build.move_cost * if self.airborne > 0 { arena.rules().flap.air_cost } else { arena.rules().flap.cost }
    }

    pub fn can_be_hit(&self) -> bool {
        !self.is_aloft() && self.falling == 0 && self.invulnerable == 0 && self.blow.is_none()
    }
}

/// A tap that waits a few ticks for its action to become possible.
#[derive(Clone, Copy, Debug, Default)]
pub struct Press(Ticks);

impl Press {
    /// Whether the action starts on this tick. A tap that runs out of patience is reported as refused.
    pub fn starts(&mut self, tapped: bool, possible: bool, arena: &Arena, events: &mut Events) -> bool {
        if tapped {
            self.0 = arena.rules().player.input_buffer + 1;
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
    arena: Res<Arena>,
    command: Res<Command>,
    mut player: ResMut<Player>,
    mut work: ResMut<Work>,
    mut events: ResMut<Events>,
) {
    let (rules, player) = (&arena.rules().flap, &mut *player);
    if player.airborne > 0 {
        player.airborne -= 1;
        if player.airborne == 0 {
            work.happened(Moment::Land, player.body.at);
            events.say(Event::Landed);
        }
    } else if player.slipping == 0 && !player.is_aloft() && !player.is_held() {
        player.grounded += 1;
        if player.grounded > rules.refill_delay {
            player.stamina = (player.stamina + player.build.refill_per_s * TICK_SECONDS).min(rules.stamina);
        }
    }
    let cost = player.flap_cost(&arena);
    if player.flap_press.starts(
        command.has(Button::Flap),
        player.stamina >= cost && !player.is_held(),
        &arena,
        &mut events,
    ) {
        player.stamina -= cost;
        (player.airborne, player.grounded) = (rules.lasts, 0);
        work.happened(Moment::Flap, player.body.at);
        events.say(Event::Flapped);
    }
}

pub fn walk(arena: Res<Arena>, command: Res<Command>, mut player: ResMut<Player>) {
    let (rules, player) = (arena.rules(), &mut *player);
    let top_speed = player.build.walk_tiles_per_s
        * player.boost(Boosted::WalkSpeed)
        * if player.airborne > 0 { rules.flap.speed_factor } else { 1.0 };
    if player.is_held() {
        player.velocity = Vec2::ZERO;
    } else if player.dashing == 0 {
        player.velocity = player
            .velocity
            .move_towards(command.walk_direction() * top_speed, top_speed / rules.player.speed_up as f32);
    }
    player.body.travel(arena.walls(), player.velocity);
    player.aim = command.aim_direction();
    player.invulnerable = player.invulnerable.saturating_sub(1);
    player.boosts.iter_mut().for_each(|(_, left)| *left = left.saturating_sub(1));
}
