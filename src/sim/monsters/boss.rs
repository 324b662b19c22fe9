//! The boss's entrance, its phases, and the time that it sheds. It moves and attacks as any monster does.

use bevy::prelude::{Res, ResMut, Vec2};

use super::spawning;
use crate::content::Moment;
use crate::map::{Distances, centre_of};
use crate::sim::bullets::BulletPools;
use crate::sim::effects::EffectQueue;
use crate::sim::event::Events;
use crate::sim::loot::pickups::Drops;
use crate::sim::pool::Pool;
use crate::sim::setup::FlowField;
use crate::sim::{Clock, Event, Life, Monster, Players, Quest, Score, StageSetup};

const LANDING_THROW_TILES_PER_S: f32 = 24.0;

/// It waits until the way to its place is open, so that it is fought where the designer meant.
pub fn can_be_met(setup: &StageSetup, flow: &Distances) -> bool {
    setup.layout.fittings.is_empty() || flow.to(setup.layout.boss).is_some()
}

pub fn enter(
    setup: Res<StageSetup>,
    clock: Res<Clock>,
    flow: Res<FlowField>,
    mut quest: ResMut<Quest>,
    mut players: Players,
    mut monsters: Pool<Monster>,
    mut pools: ResMut<BulletPools>,
    mut queue: ResMut<EffectQueue>,
    mut events: ResMut<Events>,
) {
    let rules = setup.rules();
    let slot = monsters.last();
    let boss = monsters.get_mut(slot);
    match boss.life {
        Life::Waiting if clock.started && quest.calls_for_boss() && can_be_met(&setup, &flow.0) => {
            let wanted = spawning::cell_for(&setup.stage.boss.place, &setup).unwrap_or(setup.layout.boss);
            boss.reset(
                Life::Arriving { left: rules.monsters.boss_entrance },
                centre_of(flow.0.nearest_reachable(wanted)),
                players.party(),
                &setup,
            );
            (quest.boss_has_come, quest.boss_is_entering) = (true, true);
            pools.clear_all_hostile();
            monsters.for_each(|_, monster| monster.attack = None);
            if slot as u32 >= rules.caps.monsters {
                let coward = monsters.get_mut(slot - 1);
                if coward.is_alive() {
                    events.say(Event::Fled { at: coward.body.at });
                }
                coward.life = Life::Fled;
            }
            events.say(Event::BossComing);
        }
        Life::Arriving { left } if left > 1 => {
            boss.life = Life::Arriving { left: left - 1 };
            if left - 1 == rules.monsters.boss_lands() {
                events.say(Event::BossLanded);
                // Its landing throws the player clear, if she stood under it.
                for player in players.up_mut() {
                    let gap = player.body.at - boss.body.at;
                    if gap.length() < boss.body.radius + 1.0 {
                        player.velocity = gap.normalize_or(Vec2::NEG_Y) * LANDING_THROW_TILES_PER_S;
                    }
                }
            }
        }
        Life::Arriving { .. } => {
            (boss.life, boss.awake) = (Life::Alive, true);
            quest.boss_is_entering = false;
            // The player's eyes were on the entrance: a moment to find her feet.
            players
                .up_mut()
                .for_each(|player| player.invulnerable = player.invulnerable.max(rules.player.invulnerable));
            queue.happened(Moment::Boss, players.party());
        }
        _ => {}
    }
}

pub fn change_phase(
    setup: Res<StageSetup>,
    mut monsters: Pool<Monster>,
    mut pools: ResMut<BulletPools>,
    mut events: ResMut<Events>,
) {
    let boss = monsters.get_mut(monsters.last());
    boss.roaring = boss.roaring.saturating_sub(1);
    let next = setup.stage.boss.phases.get(boss.phase + 1);
    if boss.is_alive() && next.is_some_and(|next| boss.hp <= boss.most_hp * next.below) {
        boss.phase += 1;
        (boss.attack, boss.next_pattern, boss.rest) = (None, 0, 0.0);
        boss.roaring = setup.rules().monsters.boss_roar;
        pools.clear_all_hostile();
        events.say(Event::BossEnraged);
    }
}

pub fn shed_time(
    setup: Res<StageSetup>,
    mut monsters: Pool<Monster>,
    mut drops: ResMut<Drops>,
    mut score: ResMut<Score>,
) {
    let (hp, most_hp) = super::retinue::health(monsters.all(), &setup);
    let fighting = monsters.all().iter().rev().take(setup.stage.retinue.len() + 1);
    let Some(at) = fighting.filter(|it| it.is_alive() && it.is_vital(&setup)).map(|it| it.body.at).next() else {
        return;
    };
    let boss = monsters.get_mut(monsters.last());
    let map = &setup.stage.map;
    let items = &setup.content.items;
    let item = if map.time_chance > 0.0 { items.time } else { items.coin };
    while boss.tenths_shed < 10 && hp <= most_hp * (9 - boss.tenths_shed) as f32 / 10.0 {
        boss.tenths_shed += 1;
        score.keep_combo(&setup);
        // As many as make up the stage's `BossTime`, the last fraction shared out among them.
        let wanted = map.boss_seconds / setup.content.seconds_in(item).max(0.1);
        let count = wanted.ceil().min(20.0) as u32;
        for _ in 0..count {
            drops.fling(item, wanted / count as f32, at);
        }
    }
}
