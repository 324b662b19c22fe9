//! Monsters that a killing blow leaves dazed, and capturing them.

use bevy::prelude::{Res, ResMut};
use rand::RngExt;

use crate::content::{Beast, Id};
use crate::map::Dice;
use crate::sim::event::Events;
use crate::sim::pool::Pool;
use crate::sim::{Button, Command, Event, Monster, Player, Quest, Score, StageSetup};

impl Monster {
    pub fn beast(&self, setup: &StageSetup) -> Option<Id<Beast>> {
        setup
            .content
            .bestiary
            .beast_of(setup.entry(self).species.filter(|_| !self.is_boss() && self.follower(setup).is_none())?)
    }

    pub fn can_be_captured(&self, player: &Player, setup: &StageSetup) -> bool {
        self.dazed > 0 && self.body.at.distance(player.body.at) < setup.content.bestiary.capture_reach
    }

    pub(in crate::sim) fn maybe_daze(&mut self, player: &Player, setup: &StageSetup, dice: &mut Dice) {
        let (rules, Some(caught), Some(beast)) = (&setup.content.bestiary, &player.loadout.caught, self.beast(setup))
        else {
            return;
        };
        if !caught.contains(&beast) || dice.random_bool(rules.daze_chance) {
            self.dazed = rules.daze_lasts;
        }
    }
}

pub fn capture(
    setup: Res<StageSetup>,
    command: Res<Command>,
    quest: Res<Quest>,
    mut player: ResMut<Player>,
    mut monsters: Pool<Monster>,
    mut score: ResMut<Score>,
    mut events: ResMut<Events>,
) {
    monsters.for_each(|slot, monster| {
        if command.has(Button::Interact) && monster.can_be_captured(&player, &setup) {
            monster.dazed = 0;
            let Some((beast, caught)) = monster.beast(&setup).zip(player.loadout.caught.as_mut()) else { return };
            let is_new = !caught.contains(&beast);
            caught.extend(is_new.then_some(beast));
            // So that the player's first catch can be called at once.
            player.loadout.summon.get_or_insert(beast);
            score.tally.captured[beast.index() as usize] += 1;
            events.say(Event::Captured { at: monster.body.at, beast, is_new });
        } else if monster.dazed > 0 && !quest.boss_is_entering {
            monster.dazed -= 1;
            if monster.dazed == 0 {
                monster.die(&player, &setup);
                events.say(Event::Expired { monster: slot, at: monster.body.at });
            }
        }
    });
}
