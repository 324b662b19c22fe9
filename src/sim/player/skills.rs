//! Casting and learning skills, the soul skill, and drinking potions.

use bevy::prelude::{Res, ResMut};

use crate::content::{Action, Id, Moment, Potion, Skill, TICK_SECONDS};
use crate::profile::Known;
use crate::sim::effects::{EffectContext, EffectQueue, Source};
use crate::sim::event::Events;
use crate::sim::{Button, Event, Player, Players, StageSetup};

pub fn cast(setup: Res<StageSetup>, mut players: Players, mut queue: ResMut<EffectQueue>, mut events: ResMut<Events>) {
    for player in players.up_mut() {
        player.mana = (player.mana + player.build.mana_per_s * TICK_SECONDS).min(player.build.stats.mp);
        for (slot, button) in Button::SKILLS.into_iter().enumerate() {
            player.cooldowns[slot] = player.cooldowns[slot].saturating_sub(1);
            let Some(known) = player.loadout.skills[slot] else { continue };
            let skill = &setup.content.skills[known.skill];
            let only_heals =
                setup.content.vocabulary.actions[skill.actions].iter().all(|action| matches!(action, Action::Heal(_)));
            let wasted = only_heals && player.hp >= player.build.stats.hp;
            let possible = player.cooldowns[slot] == 0 && player.mana >= skill.mana && !wasted && player.falling == 0;
            if player.skill_presses[slot].starts(player.tap(button), possible, &setup, &mut events) {
                player.mana -= skill.mana;
                player.cooldowns[slot] = player.build.cooldown(skill.cooldown);
                let power = skill.power[known.level as usize - 1] * player.build.shares.skill_power;
                let context = EffectContext { towards: player.aim, power, source: Source::Skill, ..player.context() };
                queue.act(skill.actions, context);
                queue.trigger(Moment::Cast, context);
                events.say_of(player.seat, Event::Cast { skill: known.skill });
            }
        }
    }
}

pub fn call_on_soul(
    setup: Res<StageSetup>,
    mut players: Players,
    mut queue: ResMut<EffectQueue>,
    mut events: ResMut<Events>,
) {
    for player in players.up_mut() {
        let Some((soul, level)) = player.loadout.soul.map(|(soul, level)| (&setup.content.souls[soul], level)) else {
            continue;
        };
        player.soul_cooldown = player.soul_cooldown.saturating_sub(1);
        let possible = player.soul_cooldown == 0 && player.falling == 0;
        if player.soul_press.starts(player.tap(Button::Soul), possible, &setup, &mut events) {
            player.soul_cooldown = player.build.cooldown(soul.cooldown);
            let power = (1.0 + soul.power_per_level * (level - 1) as f32) * player.build.shares.skill_power;
            queue.act(
                soul.actions,
                EffectContext { towards: player.aim, power, source: Source::Soul, ..player.context() },
            );
            events.say_of(player.seat, Event::SoulCast);
        }
    }
}

pub fn drink(setup: Res<StageSetup>, mut players: Players, mut queue: ResMut<EffectQueue>, mut events: ResMut<Events>) {
    for player in players.up_mut() {
        player.potion_cooldown = player.potion_cooldown.saturating_sub(1);
        let command = player.command;
        for (potion, _) in Potion::ALL.into_iter().zip(Button::POTIONS).filter(|(_, button)| command.has(*button)) {
            if !player.can_drink(potion) {
                events.say_of(player.seat, Event::Refused);
                continue;
            }
            player.loadout.potions[potion as usize] -= 1;
            player.potion_cooldown = setup.rules().player.potion_cooldown;
            let items = &setup.content.items;
            if let Some(actions) = items.all[items.potions[potion as usize]].actions {
                queue.act(actions, player.context());
            }
            events.say_of(player.seat, Event::Drank { potion });
        }
    }
}

/// Raises a known skill, or fills a free slot, or else asks what to drop. Past the top level it restores MP.
pub fn learn(skill: Id<Skill>, player: &mut Player, setup: &StageSetup, events: &mut Events) {
    let slots = player.loadout.skills;
    let holding = slots.iter().position(|known| known.is_some_and(|known| known.skill == skill));
    match holding.or_else(|| slots.iter().position(Option::is_none)) {
        Some(slot) => {
            let level = slots[slot].map_or(1, |known| known.level + 1);
            let top = setup.content.skills[skill].top_level();
            if level > top {
                player.mana = player.build.stats.mp;
            }
            fill(slot, Known { skill, level: level.min(top) }, player, setup, events);
        }
        None => player.offer = Some(skill),
    }
}

pub fn fill(slot: usize, known: Known, player: &mut Player, setup: &StageSetup, events: &mut Events) {
    player.loadout.skills[slot] = Some(known);
    player.cooldowns[slot] = 0;
    player.rebuild(setup);
    events.say_of(player.seat, Event::Learned { skill: known.skill, level: known.level });
}
