//! What is chosen in a menu during a stage.

use bevy::prelude::{Res, ResMut};

use super::skills;
use crate::profile::{Known, SKILL_SLOTS};
use crate::sim::event::Events;
use crate::sim::{Choice, Players, StageSetup};

pub fn choose(setup: Res<StageSetup>, mut players: Players, mut events: ResMut<Events>) {
    let content = &setup.content;
    for player in players.present_mut() {
        let Some(choice) = player.command.choice else { continue };
        match choice {
            Choice::Decline => player.offer = None,
            Choice::Replace(slot) => {
                if let Some(skill) = player.offer.take().filter(|_| usize::from(slot) < SKILL_SLOTS) {
                    skills::fill(slot.into(), Known { skill, level: 1 }, player, &setup, &mut events);
                }
            }
            Choice::Read(skill) => {
                if let Some(skill) = content.skills.ids().nth(skill.into()) {
                    skills::learn(skill, player, &setup, &mut events);
                }
            }
            Choice::Wield(weapon) => {
                let weapon = content.weapons.all.ids().nth(weapon.into()).unwrap_or(content.weapons.unarmed);
                player.loadout.weapon_is_lent &= weapon == player.loadout.weapon;
                player.loadout.take_up(weapon, content);
                player.rebuild(&setup);
            }
            Choice::Wear(armour) => {
                player.loadout.armour = armour.and_then(|armour| content.items.armours.ids().nth(armour.into()));
                player.rebuild(&setup);
            }
        }
    }
}
