//! Monsters that a killing blow leaves dazed, and capturing them.

use bevy::prelude::{Res, ResMut};
use rand::RngExt;

use crate::content::{Beast, Id};
use crate::map::Dice;
use crate::sim::event::Events;
use crate::sim::pool::Pool;
use crate::sim::{Button, Event, Monster, Party, Player, Players, Quest, Score, StageSetup};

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

    pub(in crate::sim) fn maybe_daze(&mut self, party: Party, setup: &StageSetup, dice: &mut Dice) {
        let rules = &setup.content.bestiary;
        let mut collections = party.up().filter_map(|player| player.loadout.caught.as_ref()).peekable();
        let Some(beast) = self.beast(setup).filter(|_| collections.peek().is_some()) else { return };
        if collections.any(|caught| !caught.contains(&beast)) || dice.random_bool(rules.daze_chance) {
            self.dazed = rules.daze_lasts;
        }
    }
}

pub fn capture(
    setup: Res<StageSetup>,
    quest: Res<Quest>,
    mut players: Players,
    mut monsters: Pool<Monster>,
    mut score: ResMut<Score>,
    mut events: ResMut<Events>,
) {
    monsters.for_each(|slot, monster| {
        let catches = |player: &&Player| {
            player.command.has(Button::Interact)
                && player.loadout.caught.is_some()
                && monster.can_be_captured(player, &setup)
        };
        let catcher = players.party().up().find(catches).map(|player| player.seat);
        if let Some(player) = catcher.map(|seat| &mut players[seat]) {
            monster.dazed = 0;
            let Some((beast, caught)) = monster.beast(&setup).zip(player.loadout.caught.as_mut()) else { return };
            let is_new = !caught.contains(&beast);
            caught.extend(is_new.then_some(beast));
            // So that the player's first catch can be called at once.
            player.loadout.summon.get_or_insert(beast);
            score.tally.captured[beast.index() as usize] += 1;
            events.say_of(player.seat, Event::Captured { at: monster.body.at, beast, is_new });
        } else if monster.dazed > 0 && !quest.boss_is_entering {
            monster.dazed -= 1;
            if monster.dazed == 0 {
                monster.die(players.party(), &setup);
                events.say(Event::Expired { monster: slot, at: monster.body.at });
            }
        }
    });
}
