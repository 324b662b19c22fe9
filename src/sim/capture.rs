//! Monsters that a killing blow leaves dazed, and capturing them.

use bevy::prelude::{Res, ResMut};
use rand::RngExt;

use super::event::Events;
use super::pool::Pool;
use super::{Arena, Button, Command, Event, Monster, Player, Quest, Score};
use crate::content::{Beast, Id};
use crate::map::Dice;

impl Monster {
    pub fn beast(&self, arena: &Arena) -> Option<Id<Beast>> {
        arena.content.bestiary.beast_of(arena.entry(self).species.filter(|_| !self.is_boss())?)
    }

    pub fn can_be_captured(&self, player: &Player, arena: &Arena) -> bool {
        self.dazed > 0 && self.body.at.distance(player.body.at) < arena.content.bestiary.capture_reach
    }

    pub(super) fn maybe_daze(&mut self, player: &Player, arena: &Arena, dice: &mut Dice) {
        let (rules, Some(caught), Some(beast)) = (&arena.content.bestiary, &player.loadout.caught, self.beast(arena))
        else {
            return;
        };
        if !caught.contains(&beast) || dice.random_bool(rules.daze_chance) {
            self.dazed = rules.daze_lasts;
        }
    }
}

pub fn capture(
    arena: Res<Arena>,
    command: Res<Command>,
    quest: Res<Quest>,
    mut player: ResMut<Player>,
    mut monsters: Pool<Monster>,
    mut score: ResMut<Score>,
    mut events: ResMut<Events>,
) {
    monsters.for_each(|slot, monster| {
        if command.has(Button::Interact) && monster.can_be_captured(&player, &arena) {
            monster.dazed = 0;
            let Some((beast, caught)) = monster.beast(&arena).zip(player.loadout.caught.as_mut()) else { return };
            let is_new = !caught.contains(&beast);
            caught.extend(is_new.then_some(beast));
            // So that her first catch can be called at once.
            player.loadout.summon.get_or_insert(beast);
            score.tally.captured[beast.index() as usize] += 1;
            events.say(Event::Captured { at: monster.body.at, beast, is_new });
        } else if monster.dazed > 0 && !quest.boss_is_entering {
            monster.dazed -= 1;
            if monster.dazed == 0 {
                monster.die(&player, &arena);
                events.say(Event::Expired { monster: slot, at: monster.body.at });
            }
        }
    });
}
