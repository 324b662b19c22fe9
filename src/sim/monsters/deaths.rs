//! What a kill yields.

use bevy::math::ops;
use bevy::prelude::{Res, ResMut, Vec2};
use rand::RngExt;

use crate::content::{Counter, Entry};
use crate::map::Dice;
use crate::sim::bullets::BulletPools;
use crate::sim::effects::{EffectContext, EffectQueue};
use crate::sim::event::Events;
use crate::sim::loot::pickups::Drops;
use crate::sim::pool::Pool;
use crate::sim::setup::Rngs;
use crate::sim::{Clock, Event, Life, Monster, Players, Quest, Score, StageSetup};

/// The chance that a kill yields a piece. It rises as the first monsters fall, and is certain in time for the last.
pub fn piece_chance(hidden: u32, first_monsters_left: u32, curve: f32) -> f64 {
    f64::from(ops::powf(hidden as f32 / first_monsters_left.max(1) as f32, curve)).min(1.0)
}

pub fn bury(
    setup: Res<StageSetup>,
    mut players: Players,
    mut monsters: Pool<Monster>,
    mut quest: ResMut<Quest>,
    mut score: ResMut<Score>,
    mut clock: ResMut<Clock>,
    mut drops: ResMut<Drops>,
    mut pools: ResMut<BulletPools>,
    mut rngs: ResMut<Rngs>,
    mut queue: ResMut<EffectQueue>,
    mut events: ResMut<Events>,
) {
    let in_fight = monsters.all().iter().rev().take(setup.stage.retinue.len() + 1);
    let mut holding_out = in_fight.filter(|monster| monster.holds_out(&setup)).count();
    monsters.for_each(|slot, monster| {
        if !monster.is_alive() || monster.hp > 0.0 {
            return;
        }
        let entry = setup.entry(monster);
        let at = monster.body.at;
        let towards = (at - players.party().nearest(at).body.at).normalize_or(Vec2::X);
        (monster.life, monster.attack) = (Life::Dead { since: 0 }, None);
        (0..std::mem::take(&mut monster.pieces)).for_each(|_| drops.piece(at));
        let stolen = std::mem::take(&mut monster.stolen);
        if stolen > 0 && monster.spent {
            events.say(Event::ThiefEscaped { at });
            return drop_pieces(at, &setup, &mut quest, &mut drops, &mut rngs.loot);
        }
        if let Some(theft) = monster.theft(&setup).filter(|_| stolen > 0) {
            events.say(Event::ThiefCaught { at });
            queue.gained_time(
                clock.give_back((stolen as f32 * theft.repays).round() as u32, &setup),
                at,
                players.party(),
                &mut events,
            );
        }
        if !monster.spent {
            monster.maybe_daze(players.party(), &setup, &mut rngs.captures);
        }
        if monster.dazed == 0 && !quest.boss_is_entering {
            monster.die(players.party(), &setup);
        }
        events.say(Event::Killed { monster: slot, at, towards });
        if monster.dazed > 0 {
            events.say(Event::Dazed { at });
        }
        let dice = &mut rngs.loot;
        // In the arena, monsters return so that the wave can reach its count.
        let returned_time =
            setup.rules().monsters.returned_time.filter(|_| monster.has_returned && setup.stage.wave.is_none());
        let time_share = returned_time.unwrap_or(1.0);
        let is_farmed = quest.is_late() || returned_time.is_some();
        let level_up = &setup.content.level_up;
        // Waiting for a monster to burst earns nothing, but a piece that it held must not be lost.
        if monster.spent && !monster.is_vital(&setup) {
            return drop_pieces(at, &setup, &mut quest, &mut drops, dice);
        }
        score.tally.kills += 1;
        if let Some(beast) = monster.beast(&setup) {
            score.tally.slain[beast.index() as usize] += 1;
        }
        drop_listed_items(entry, at, &setup, is_farmed, time_share, &mut drops, dice);

        if let Some(own) = monster.elite.map(|id| &setup.rules().elites.traits[id]) {
            let reward = setup.rules().elites.reward.filter(|_| !is_farmed);
            let context = EffectContext { target: Some(slot), depth: 1, ..players.party().nearest(at).context_at(at) };
            own.on_death.into_iter().chain(reward).for_each(|actions| queue.act(actions, context));
            score.tally.elites += 1;
        }
        if monster.is_vital(&setup) {
            score.count_kill(entry.score, &setup, &mut events);
            holding_out -= 1;
            if holding_out > 0 {
                return;
            }
            quest.boss_is_beaten = true;
            events.say(Event::BossBeaten { at });
            score.tally.counts[Counter::Bosses as usize] += 1;
            gain_xp(level_up.per_boss, &mut players, &setup, &mut events);
            pools.clear_all_hostile();
            drops.piece(at);
            return;
        }
        drop_pieces(at, &setup, &mut quest, &mut drops, dice);
        drop_time(at, time_share, &setup, &mut quest, &mut drops, dice);
        let for_combo = setup.rules().clock.combo_seconds * (score.multiplier(&setup) - 1) as f32;
        queue.gained_time(clock.gain(for_combo * time_share, &setup), at, players.party(), &mut events);
        let coins = if dice.random_bool(setup.stage.map.gold_chance) {
            dice.random_range(setup.rules().loot.coins.clone())
        } else {
            0
        };
        if !is_farmed {
            gain_xp(level_up.per_kill, &mut players, &setup, &mut events);
            quest.kills_left = quest.kills_left.saturating_sub(1);
            if quest.exit_is_open() {
                events.say(Event::ExitOpened);
            }
            score.count_kill(entry.score, &setup, &mut events);
            (0..coins).for_each(|_| drops.toss(setup.content.items.coin, at));
            return;
        }
        // Farming earns no gold and no score, only the time that the coins would have given.
        score.keep_combo(&setup);
        let gained = clock.gain(coins as f32 * setup.content.seconds_in(setup.content.items.coin) * time_share, &setup);
        queue.gained_time(gained, at, players.party(), &mut events);
    });
}

pub fn gain_xp(xp: u32, players: &mut Players, setup: &StageSetup, events: &mut Events) {
    let level_up = &setup.content.level_up;
    for player in players.present_mut() {
        let before = player.loadout.xp;
        player.loadout.xp = (before + (xp as f32 * player.build.shares.xp).round() as u32).min(crate::profile::MOST_XP);
        if level_up.progress(player.loadout.xp).0 > level_up.progress(before).0 {
            events.say_of(player.seat, Event::GainedLevel);
        }
    }
}

fn drop_pieces(at: Vec2, setup: &StageSetup, quest: &mut Quest, drops: &mut Drops, dice: &mut Dice) {
    let lucky = dice.random_bool(piece_chance(quest.hidden, quest.first_monsters_left, setup.rules().loot.piece_curve));
    // With more pieces than monsters, each gives its share.
    let count = if lucky { quest.hidden.div_ceil(quest.first_monsters_left.max(1)) } else { 0 };
    quest.first_monsters_left = quest.first_monsters_left.saturating_sub(1);
    quest.hidden -= count;
    (0..count).for_each(|_| drops.piece(at));
}

fn drop_time(at: Vec2, share: f32, setup: &StageSetup, quest: &mut Quest, drops: &mut Drops, dice: &mut Dice) {
    let chance = setup.stage.map.time_chance;
    quest.kills_without_time += 1;
    if chance > 0.0 && (dice.random_bool(chance) || quest.kills_without_time >= setup.rules().loot.time_every_kills) {
        quest.kills_without_time = 0;
        drops.toss_worth(setup.content.items.time, share, at);
    }
}

fn drop_listed_items(
    entry: &Entry,
    at: Vec2,
    setup: &StageSetup,
    is_farmed: bool,
    time_share: f32,
    drops: &mut Drops,
    dice: &mut Dice,
) {
    for &(item, chance) in &entry.items {
        let farmed_gold = item == setup.content.items.coin && is_farmed && !entry.boss;
        if dice.random_bool(chance) && !farmed_gold {
            drops.toss_worth(item, if item == setup.content.items.time { time_share } else { 1.0 }, at);
        }
    }
}
