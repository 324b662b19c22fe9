//! Harm to the player.

use bevy::prelude::{Res, ResMut, Vec2};
use rand::RngExt;

use crate::content::{Content, Entry, Moment, ThingKind};
use crate::map::HazardKind;
use crate::sim::bullets::BulletPools;
use crate::sim::effects::EffectQueue;
use crate::sim::event::Events;
use crate::sim::pool::Pool;
use crate::sim::setup::Rngs;
use crate::sim::{Event, Monster, Players, Quest, Score, StageSetup};
use crate::text::Lang;

/// A monster hurts with less than the body that can be shot, which is kind to the player both ways.
const TOUCHING_SHARE: f32 = 0.8;
const KNOCK_TILES_PER_S: f32 = 11.0;

/// What has hurt the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Harm {
    /// By its slot.
    Monster(usize),
    Hazard(HazardKind),
    Fall,
    /// The hit's multiplier is its whole attack.
    Thing(ThingKind),
    /// A rule of the layout has lost her the stage.
    Rule,
}

impl Harm {
    /// `attacker` is the monster, if it was one.
    pub(crate) fn title(self, attacker: Option<&Entry>, content: &Content, lang: Lang) -> String {
        match self {
            Harm::Monster(_) => attacker.map(|entry| entry.title(content, lang)).unwrap_or_default(),
            Harm::Thing(kind) => lang.name("thing", kind.name()),
            Harm::Hazard(HazardKind::Planet) => lang.text("harm-planet"),
            Harm::Hazard(HazardKind::Satellite) => lang.text("harm-satellite"),
            Harm::Hazard(HazardKind::BlackHole) => lang.text("harm-black-hole"),
            Harm::Hazard(HazardKind::Comet) => lang.text("harm-comet"),
            Harm::Fall => lang.text("harm-fall"),
            Harm::Rule => lang.name("label", "Rules"),
        }
    }
}

/// The one blow that lands on this tick.
#[derive(Clone, Copy, Debug)]
pub struct IncomingHit {
    pub from: Harm,
    pub multiplier: f32,
    pub towards: Vec2,
}

pub fn touch(setup: Res<StageSetup>, quest: Res<Quest>, monsters: Pool<Monster>, mut players: Players) {
    let rules = setup.rules();
    for player in players.up_mut() {
        if !player.can_be_hit() || quest.boss_is_entering {
            continue;
        }
        let at = player.body.at;
        let blow = |(slot, monster): (usize, &Monster)| {
            let reach = monster.body.radius * TOUCHING_SHARE + rules.player.hurt_radius;
            let touches = monster.is_exposed()
                && !monster.is_frozen()
                && monster.body.passed_within(at) < reach
                && monster.theft(&setup).is_none();
            let burn = monster.attack.and_then(|attack| attack.burns(monster.body.at, at, &setup));
            let multiplier = burn.or(touches.then_some(rules.combat.touch_damage))?;
            Some(IncomingHit {
                from: Harm::Monster(slot),
                multiplier,
                towards: (at - monster.body.at).normalize_or(Vec2::X),
            })
        };
        player.blow = monsters.iter().find_map(blow);
    }
}

pub fn take_blow(
    setup: Res<StageSetup>,
    monsters: Pool<Monster>,
    mut players: Players,
    mut score: ResMut<Score>,
    mut rngs: ResMut<Rngs>,
    mut queue: ResMut<EffectQueue>,
    mut events: ResMut<Events>,
) {
    let rules = setup.rules();
    let fiercer = players.party().scaled(rules.co_op.monster_attack);
    for player in players.up_mut() {
        let Some(blow) = player.blow.take() else { continue };
        let attacker = if let Harm::Monster(slot) = blow.from { Some(setup.entry(monsters.get(slot))) } else { None };
        player.invulnerable = rules.player.invulnerable;
        if player.guardians > 0 {
            player.guardians -= 1;
            events.say_of(player.seat, Event::GuardianLost);
            continue;
        }
        let lifeless = if let Harm::Thing(_) = blow.from { 1.0 } else { rules.sky.hazards.attack };
        let (attack, agility) =
            attacker.map_or((lifeless, 0.0), |attacker| (attacker.stats.attack, attacker.stats.agility));
        let attack =
            attack * if attacker.is_some_and(Entry::is_of_boss_fight) { setup.stage.map.boss_attack } else { 1.0 };
        let critical = rngs.combat.random_bool(rules.combat.critical_chance(agility));
        let multiplier = blow.multiplier * if critical { rules.combat.monster_critical } else { 1.0 };
        let damage = rules.combat.damage(
            attack * setup.dungeon().attack * multiplier * player.build.shares.damage_taken * fiercer,
            player.build.stats.defence,
        );
        (player.hp, player.drawing) = ((player.hp - damage).max(0.0), None);
        player.last_harm = Some(blow.from);
        player.velocity = blow.towards * KNOCK_TILES_PER_S;
        (score.combo, score.combo_left) = (0, 0);
        score.tally.hits_taken += 1;
        queue.trigger(Moment::Hurt, player.context());
        events.say_of(
            player.seat,
            Event::Hurt { damage, towards: blow.towards, by_boss: attacker.is_some_and(|attacker| attacker.boss) },
        );
    }
}

pub fn revive(
    setup: Res<StageSetup>,
    mut players: Players,
    mut pools: ResMut<BulletPools>,
    mut events: ResMut<Events>,
) {
    let rules = &setup.rules().player;
    for player in players.up_mut() {
        if player.hp <= 0.0 && player.loadout.revived < player.build.revives {
            player.loadout.revived += 1;
            (player.hp, player.invulnerable) =
                ((player.build.stats.hp * rules.revived_health).round().max(1.0), 2 * rules.invulnerable);
            pools.clear_all_hostile();
            events.say_of(player.seat, Event::Revived);
        }
    }
}
