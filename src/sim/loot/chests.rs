//! Chests: gold or a skill, and sometimes a feather piece.

use bevy::prelude::{Component, IVec2, Res, ResMut, Vec2, World};
use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::pickups::Drops;
use crate::content::{Detail, Ticks};
use crate::map::{Grid, Stream, centre_of};
use crate::sim::event::Events;
use crate::sim::pool::{self, Pool};
use crate::sim::setup::{FlowField, Rngs};
use crate::sim::{Button, Clock, Event, Footing, Player, Players, Quest, StageSetup};

const RADIUS: f32 = 0.35;

pub fn plugin(world: &mut World, setup: &StageSetup) {
    let layout = &setup.layout;
    let mut dice = setup.dice(Stream::Chests);
    let wanted = dice.random_range(setup.stage.map.chests.clone()) as usize;
    let mut cells = world.resource::<FlowField>().0.reached().to_vec();
    cells.retain(|&cell| world.resource::<Footing>().shores.is_ashore(cell) && !layout.fittings.is_crowded(cell));
    cells.shuffle(&mut dice);
    let mut places = vec![layout.start, layout.exit, layout.boss];
    places.extend(layout.stars.iter().chain(layout.hazards.iter().map(|hazard| &hazard.cell)));
    let landmarks = places.len();
    // Well apart and in the open if the map allows, and closer together if it does not.
    for (spacing, needs_room) in [(6, true), (3, true), (1, false)] {
        for &cell in &cells {
            let apart = |other: &IVec2| other.distance_squared(cell) >= spacing * spacing;
            if places.len() < landmarks + wanted
                && (!needs_room
                    || layout.walls.is_open(cell) && Grid::AROUND.iter().all(|&side| layout.is_firm(cell + side)))
                && places.iter().all(apart)
            {
                places.push(cell);
            }
        }
    }
    let mut dice = setup.dice(Stream::Ambushes);
    let chest = |&cell| Chest {
        at: centre_of(cell),
        opened: None,
        has_piece: false,
        thing: None,
        is_ambush: dice.random_bool(setup.stage.map.ambush_chance),
    };
    let mut chests = Vec::from_iter(places[landmarks..].iter().map(chest));
    // Several rooms may together have more pieces than the stage asks for.
    let mut pieces = 0..setup.stage.map.pieces_before_boss();
    for (index, thing, offset) in setup.things() {
        let Detail::Chest { has_piece, .. } = thing.detail else { continue };
        let (at, has_piece) = (centre_of(thing.area.min + offset), has_piece && pieces.next().is_some());
        chests.push(Chest { at, opened: None, has_piece, is_ambush: false, thing: Some(index) });
    }
    pool::spawn(world, chests);
}

#[derive(Component, Debug)]
pub struct Chest {
    pub at: Vec2,
    /// When it was opened.
    pub opened: Option<Ticks>,
    /// It is known to hold a feather piece.
    pub has_piece: bool,
    /// Opening it calls monsters, and gives coins besides what it holds.
    pub is_ambush: bool,
    /// If a designer put it there: its place among the stage's things.
    pub thing: Option<usize>,
}

impl Chest {
    /// Walking into a chest opens it; the key does so from this far.
    pub const KEY_REACH: f32 = 2.6;
}

pub fn open(
    setup: Res<StageSetup>,
    players: Players,
    clock: Res<Clock>,
    mut quest: ResMut<Quest>,
    mut chests: Pool<Chest>,
    mut drops: ResMut<Drops>,
    mut rngs: ResMut<Rngs>,
    mut events: ResMut<Events>,
) {
    let rules = &setup.rules().loot;
    let content = &setup.content;
    let dice = &mut rngs.loot;
    chests.for_each(|_, chest| {
        let opens = |player: &&Player| {
            let reach = if player.command.has(Button::Interact) { Chest::KEY_REACH } else { rules.reach + RADIUS };
            chest.opened.is_none()
                && chest.at.distance(player.body.at) <= reach
                && setup.walls().sees(player.body.at, chest.at)
        };
        let Some(player) = players.party().up().find(opens) else { return };
        chest.opened = Some(clock.now);
        events.say(Event::ChestOpened { at: chest.at });

        if let Some(Detail::Chest { items, has_piece }) =
            chest.thing.map(|index| &setup.stage.map.mechanisms.things[index].detail)
            && (*has_piece || !items.is_empty())
        {
            items.iter().for_each(|&item| drops.toss(item, chest.at));
            if std::mem::take(&mut chest.has_piece) {
                drops.piece(chest.at);
            }
            return;
        }
        let known = || player.loadout.skills.iter().flatten();
        let can_rise =
            |skill| known().all(|known| known.skill != skill || known.level < content.skills[skill].top_level());
        let scrolls = content.items.all.ids().filter(|&item| content.items.all[item].teaches.is_some_and(can_rise));
        // The player's first chest always teaches her something.
        let teaches = dice.random_bool(rules.chest_skill) || known().next().is_none();
        match scrolls.choose(dice).filter(|_| teaches) {
            Some(scroll) => drops.toss(scroll, chest.at),
            None => {
                (0..dice.random_range(rules.chest_coins.clone())).for_each(|_| drops.toss(content.items.coin, chest.at))
            }
        }
        if chest.is_ambush {
            (0..*rules.chest_coins.start()).for_each(|_| drops.toss(content.items.coin, chest.at));
            events.say(Event::Ambushed { at: chest.at });
        }
        if std::mem::take(&mut chest.has_piece) {
            drops.piece(chest.at);
        }
        if dice.random_bool(rules.chest_piece) && quest.hidden > 0 {
            quest.hidden -= 1;
            drops.piece(chest.at);
        }
    });
}
