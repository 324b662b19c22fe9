//! A player's state, walking and flapping. The submodules hold the rest of what the player does and suffers.

pub(super) mod build;
pub(super) mod choices;
pub(super) mod gauge;
pub(super) mod hurt;
pub(super) mod leaps;
pub(super) mod leash;
pub(super) mod party;
pub(super) mod rescue;
pub(super) mod skills;
pub(super) mod summon;
pub(super) mod weapon;

use bevy::prelude::{IVec2, Res, ResMut, Resource, Vec2, World};

use super::effects::{EffectContext, EffectQueue};
use super::event::Events;
use super::{Body, Build, Button, Command, Event, Players, StageSetup, Standing, Summon};
use crate::content::{Boosted, Id, Moment, Potion, Skill, TICK_SECONDS, Ticks};
use crate::map::{Grid, Ground, cell_of, centre_of};
use crate::profile::{Loadout, SKILL_SLOTS};

/// Of her walking speed.
const RUNNING_SHARE: f32 = 0.4;

pub fn spawn(world: &mut World, setup: &StageSetup, partners: &[Loadout]) {
    let (layout, start) = (&setup.layout, setup.layout.start);
    let is_clear =
        |&cell: &IVec2| layout.walls.is_floor(cell) && layout.is_firm(cell) && !layout.fittings.is_taken(cell);
    let lines = Grid::AROUND[..4].iter().map(|&side| [start + side, start + side * 2]);
    let beside = { lines }.find(|line| line.iter().all(is_clear)).map_or(start, |line| line[1]);
    let partner = |(seat, loadout): (usize, &Loadout)| enter(seat, beside, &loadout.beside(&setup.loadout), setup);
    world.insert_resource(enter(0, start, &setup.loadout, setup));
    world.insert_resource(party::Partners((1..).zip(partners).map(partner).collect()));
}

fn enter(seat: usize, cell: IVec2, entered_with: &Loadout, setup: &StageSetup) -> Player {
    let rules = setup.rules();
    let build = Build::of(entered_with, &setup.content);
    let mut loadout = entered_with.clone();
    loadout.caught.iter_mut().for_each(|caught| caught.reserve(crate::content::MOST_BEASTS));
    // Room for what the altars sell.
    loadout.boons.reserve(2 + setup.things().count());
    Player {
        seat,
        command: Command::default(),
        standing: Standing::Up,
        raising: 0,
        summon: Summon::default(),
        safe: cell,
        trail: centre_of(cell),
        rewinds_to: Vec2::ZERO,
        has_trophy: false,
        entered_with: entered_with.clone(),
        body: Body::new(centre_of(cell), rules.player.radius),
        velocity: Vec2::ZERO,
        aim: Vec2::X,
        hp: (build.stats.hp * entered_with.health as f32).round().max(1.0),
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
    }
}

/// The fighter's state within one stage. What lasts beyond it is the `Character`.
#[derive(Resource, Debug)]
pub struct Player {
    pub seat: usize,
    /// For this tick.
    pub command: Command,
    pub standing: Standing,
    /// While she is down, how long another has stood by her.
    pub raising: Ticks,
    pub summon: Summon,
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
    pub entered_with: Loadout,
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
    /// Where an [`Echo`](super::Echo) will put her back.
    pub rewinds_to: Vec2,
    /// She has taken one of those that the boss dropped.
    pub has_trophy: bool,
    /// Where a fall returns her to.
    pub(super) safe: IVec2,
    /// It lags behind her, and so tells the leash who has been moving off.
    pub(super) trail: Vec2,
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
    pub fn is_up(&self) -> bool {
        self.standing == Standing::Up
    }

    pub fn is_present(&self) -> bool {
        self.standing != Standing::Gone
    }

    /// For what she sets off where she stands.
    pub(super) fn context(&self) -> EffectContext {
        self.context_at(self.body.at)
    }

    pub(super) fn context_at(&self, at: Vec2) -> EffectContext {
        EffectContext { seat: self.seat, ..EffectContext::at(at) }
    }

    /// For a move that is not of her choosing.
    pub(super) fn put_at(&mut self, at: Vec2) {
        (self.body, self.trail) = (Body::new(at, self.body.radius), at);
    }

    /// Her seat, and whether she has pressed it on this tick.
    pub(super) fn tap(&self, button: Button) -> (usize, bool) {
        (self.seat, self.command.has(button))
    }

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
            events.say_of(self.seat, Event::Healed { amount });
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
        self.is_up() && !self.is_aloft() && self.falling == 0 && self.invulnerable == 0 && self.blow.is_none()
    }
}

/// A tap that waits a few ticks for its action to become possible.
#[derive(Clone, Copy, Debug, Default)]
pub struct BufferedTap(Ticks);

impl BufferedTap {
    /// Whether the action starts on this tick. A tap that runs out of patience is reported as refused.
    pub fn starts(
        &mut self,
        (seat, tapped): (usize, bool),
        possible: bool,
        setup: &StageSetup,
        events: &mut Events,
    ) -> bool {
        if tapped {
            self.0 = setup.rules().player.input_buffer + 1;
        }
        let starts = self.0 > 0 && possible;
        if self.0 == 1 && !starts {
            events.say_of(seat, Event::Refused);
        }
        self.0 = if starts { 0 } else { self.0.saturating_sub(1) };
        starts
    }
}

pub fn flap(setup: Res<StageSetup>, mut players: Players, mut queue: ResMut<EffectQueue>, mut events: ResMut<Events>) {
    let rules = &setup.rules().flap;
    for player in players.up_mut() {
        if player.airborne > 0 {
            player.airborne -= 1;
            if player.airborne == 0 {
                queue.trigger(Moment::Land, player.context());
                events.say_of(player.seat, Event::Landed);
            }
        } else if player.slipping == 0 && !player.is_aloft() && !player.is_held() {
            player.grounded += 1;
            if player.grounded > rules.refill_delay {
                player.stamina = (player.stamina + player.build.refill_per_s * TICK_SECONDS).min(rules.stamina);
            }
        }
        let cost = player.flap_cost(&setup);
        if player.flap_press.starts(
            player.tap(Button::Flap),
            player.stamina >= cost && !player.is_held() && player.build.can_flap,
            &setup,
            &mut events,
        ) {
            player.stamina -= cost;
            (player.airborne, player.flight, player.grounded) =
                (player.flap_lasts(&setup), player.flap_lasts(&setup), 0);
            queue.trigger(Moment::Flap, player.context());
            events.say_of(player.seat, Event::Flapped);
        }
    }
}

pub fn walk(setup: Res<StageSetup>, mut players: Players) {
    let rules = setup.rules();
    for player in players.present_mut() {
        let top_speed = player.build.walk_tiles_per_s
            * player.boost(Boosted::WalkSpeed)
            * if player.airborne > 0 { rules.flap.speed_factor } else { 1.0 };
        let is_on_birds = setup.layout.ground.get(cell_of(player.body.at)) == Some(Ground::Crumbling);
        let top_speed =
            top_speed * setup.stage.map.magpies.filter(|_| is_on_birds).map_or(1.0, |magpies| magpies.haste);
        player.thrown *= f32::from(player.airborne > 0);
        let top_speed = top_speed.max(player.thrown);
        if player.is_held() {
            player.velocity = Vec2::ZERO;
        } else if player.dashing == 0 {
            player.velocity = player
                .velocity
                .move_towards(player.command.walk_direction() * top_speed, top_speed / rules.player.speed_up as f32);
        }
        player.body.travel(setup.walls(), player.velocity);
        player.stood = if player.is_running() { 0 } else { player.stood.saturating_add(1) };
        player.aim = player.command.aim_direction();
        player.invulnerable = player.invulnerable.saturating_sub(1);
        player.boosts.iter_mut().for_each(|(_, left)| *left = left.saturating_sub(1));
    }
}
