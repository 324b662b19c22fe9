//! Drawing stars, and the cultists' draining of those left half drawn.

use bevy::prelude::{Component, Res, ResMut, Vec2, World};

use crate::content::Ticks;
use crate::map::centre_of;
use crate::sim::bullets::BulletPools;
use crate::sim::effects::EffectQueue;
use crate::sim::event::Events;
use crate::sim::pool::{self, Pool};
use crate::sim::{Button, Clock, Event, Monster, Player, Players, Quest, Score, StageSetup};

/// A cultist drains from this near.
pub const DRAIN_REACH: f32 = 1.8;

pub fn plugin(world: &mut World, setup: &StageSetup) {
    let star = |(number, &cell)| Star {
        at: centre_of(cell),
        strokes: if number >= setup.stage.map.two_strokes_from { 2 } else { 1 },
        drawn: 0.0,
        wet: 0,
        is_half_drawn: false,
        is_due: number == 1 || !setup.stage.map.stars_in_order,
    };
    pool::spawn(world, (1..).zip(&setup.layout.stars).map(star));
}

/// A place in a sky stage where the player must draw a star, and how far that has got.
#[derive(Component, Debug)]
pub struct Star {
    pub at: Vec2,
    pub strokes: u32,
    /// In strokes.
    pub drawn: f32,
    /// Ticks until its first stroke is dry, and the second can begin.
    pub wet: Ticks,
    /// Begun and left, so that cultists can drain it.
    pub is_half_drawn: bool,
    /// It is not finished, and its turn has come.
    pub is_due: bool,
}

impl Star {
    pub fn is_done(&self) -> bool {
        self.drawn >= self.strokes as f32
    }

    pub fn is_in_reach(&self, player: &Player, setup: &StageSetup) -> bool {
        self.is_due && self.at.distance(player.body.at) < setup.rules().sky.stars.reach
    }
}

pub fn draw(
    setup: Res<StageSetup>,
    mut players: Players,
    mut stars: Pool<Star>,
    (mut quest, mut clock, mut score): (ResMut<Quest>, ResMut<Clock>, ResMut<Score>),
    mut pools: ResMut<BulletPools>,
    mut queue: ResMut<EffectQueue>,
    mut events: ResMut<Events>,
) {
    let rules = &setup.rules().sky.stars;
    for seat in 0..players.party().seats() {
        let others_draw = players.party().iter().filter(|other| other.seat != seat).find_map(|other| other.drawing);
        let player = &mut players[seat];
        let tapped = player.command.has(Button::Interact);
        if tapped
            && player.drawing.take().is_none()
            && let Some((slot, star)) = stars.iter().find(|(_, star)| star.is_in_reach(player, &setup))
        {
            if star.wet > 0
                || others_draw == Some(slot)
                || player.stamina < player.build.draw_cost
                || player.is_aloft()
                || player.is_held()
            {
                events.say_of(seat, Event::Refused);
            } else {
                player.stamina -= player.build.draw_cost;
                (player.drawing, player.grounded) = (Some(slot), 0);
                events.say_of(seat, Event::StrokeBegan);
            }
        }
    }
    stars.for_each(|slot, star| {
        star.wet = star.wet.saturating_sub(1);
        if let Some(player) = players.up_mut().find(|player| player.drawing == Some(slot)) {
            let end = star.drawn.floor() + 1.0;
            // The small excess keeps rounding from adding a tick.
            star.drawn = (star.drawn + 1.0001 / player.build.stroke as f32).min(end);
            if star.drawn == end {
                (player.drawing, star.wet) = (None, rules.dries);
            }
        }
        let is_left =
            star.drawn > 0.0 && !star.is_done() && players.party().iter().all(|player| player.drawing != Some(slot));
        if !std::mem::replace(&mut star.is_half_drawn, is_left) && is_left {
            events.say(Event::StarLeftHalfDrawn { at: star.at });
        }
        if star.is_due && star.is_done() {
            quest.stars_drawn += 1;
            score.tally.stars += 1;
            score.award(rules.score);
            pools.clear_hostile(star.at, rules.clears_radius);
            events.say(Event::StarDrawn { at: star.at });
            queue.gained_time(clock.gain(rules.gives_seconds, &setup), star.at, players.party(), &mut events);
            if quest.exit_is_open() {
                events.say(Event::ExitOpened);
            }
        }
        star.is_due = !star.is_done() && (!setup.stage.map.stars_in_order || slot as u32 == quest.stars_drawn);
    });
}

pub fn drain(
    setup: Res<StageSetup>,
    clock: Res<Clock>,
    stars: Pool<Star>,
    mut monsters: Pool<Monster>,
    mut quest: ResMut<Quest>,
    mut events: ResMut<Events>,
) {
    if stars.slots().is_empty() {
        return;
    }
    let before = quest.supernova;
    monsters.for_each(|_, monster| {
        let at = monster.body.at;
        let is_able = monster.is_alive() && monster.awake && !monster.is_frozen() && setup.behaviour(monster).drains;
        let half_drawn = stars
            .iter()
            .filter(|(_, star)| is_able && star.is_half_drawn && setup.walls().sees(at, star.at))
            .map(|(_, star)| star.at);
        monster.prey = half_drawn.min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
        if monster.is_draining() {
            quest.supernova = (quest.supernova + 1.0 / setup.rules().sky.stars.drained_in as f32).min(1.0);
        }
    });
    if quest.supernova > before && clock.now.is_multiple_of(30) {
        events.say(Event::Drained);
    }
}
