//! The captured monster that the player calls to fight beside her. Nothing harms it.

use bevy::prelude::{Res, ResMut, Resource, Vec2};

use super::BufferedTap;
use crate::content::Ticks;
use crate::sim::effects::{EffectContext, EffectQueue, Source};
use crate::sim::event::Events;
use crate::sim::pool::Pool;
use crate::sim::{Body, Button, Event, Monster, Players, Quest, StageSetup};

const TILES_PER_S: f32 = 8.0;
/// It goes for monsters this near the player, and if it is left further behind it reappears at her side.
const LEASH_TILES: f32 = 11.0;
const HEEL_TILES: f32 = 1.6;

/// The state of a player's one summon, whether it is out or not.
#[derive(Resource, Debug, Default)]
pub struct Summon {
    /// It is there while this is above zero.
    pub left: Ticks,
    pub cooldown: Ticks,
    pub body: Body,
    pub facing: Vec2,
    pub since_attack: Ticks,
    press: BufferedTap,
}

pub fn fight(
    setup: Res<StageSetup>,
    quest: Res<Quest>,
    monsters: Pool<Monster>,
    mut players: Players,
    mut queue: ResMut<EffectQueue>,
    mut events: ResMut<Events>,
) {
    let rules = &setup.content.bestiary;
    let walls = setup.walls();
    for player in players.up_mut() {
        let (player_at, tap, own) = (player.body.at, player.tap(Button::Summon), player.context());
        let summon = &mut player.summon;
        let Some(beast) = player.loadout.summon.map(|beast| &rules.beasts[beast]) else { continue };
        summon.cooldown = summon.cooldown.saturating_sub(1);
        if summon.press.starts(tap, summon.cooldown == 0, &setup, &mut events) {
            (summon.left, summon.cooldown) = (rules.summon_lasts, player.build.cooldown(rules.summon_cooldown));
            (summon.body, summon.since_attack) = (Body::new(walls.slide(player_at, 0.4, player.aim), 0.4), beast.every);
            events.say_of(player.seat, Event::Summoned { at: summon.body.at });
        }
        if summon.left == 0 {
            continue;
        }
        if summon.body.at.distance(player_at) > LEASH_TILES + beast.reach {
            summon.body = Body::new(player_at, 0.4);
        }

        let at = summon.body.at;
        let foe = (monsters.iter().map(|(_, monster)| monster))
            .filter(|monster| {
                monster.is_alive()
                    && monster.body.at.distance(player_at) < LEASH_TILES
                    && walls.sees(at, monster.body.at)
            })
            .map(|monster| (monster.body.at, monster.body.radius + beast.reach))
            .min_by(|a, b| a.0.distance(at).total_cmp(&b.0.distance(at)));
        let in_reach = foe.filter(|(place, reach)| place.distance(at) < *reach);
        // One that fights from afar keeps to the player's side while it can reach from there.
        let (goal, near_enough) = match foe {
            Some((place, reach)) if place.distance(player_at) > reach - HEEL_TILES => (place, reach * 0.8),
            _ => (player_at, HEEL_TILES),
        };
        let way = (goal - at).normalize_or(Vec2::X);
        summon.body.travel(walls, way * TILES_PER_S * (goal.distance(at) - near_enough).clamp(0.0, 1.0).sqrt());
        summon.facing = foe.map_or(way, |(place, _)| (place - at).normalize_or(way));
        summon.since_attack += 1;
        if in_reach.is_some() && summon.since_attack >= beast.every {
            summon.since_attack = 0;
            let towards = summon.facing;
            let power = player.build.shares.summon_power;
            queue.act(beast.actions, EffectContext { at, towards, power, source: Source::Summon, ..own });
        }
        summon.left -= u32::from(!quest.boss_is_entering);
        if summon.left == 0 {
            events.say_of(player.seat, Event::Fled { at });
        }
    }
}
