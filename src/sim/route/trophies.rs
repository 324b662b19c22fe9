//! What a beaten boss drops: a weapon and a rare boon, of which each player may take one.

use bevy::prelude::{IVec2, Res, ResMut, Vec2};
use rand::seq::IteratorRandom;

use crate::content::{Boon, Id, Rarity};
use crate::map::{Stream, centre_of};
use crate::sim::event::Events;
use crate::sim::pool::Pool;
use crate::sim::setup::FlowField;
use crate::sim::{Bargain, Clock, Door, Event, Footing, Goods, Players, Score, StageSetup};

/// To each side of the player.
const ASIDE: f32 = 2.6;
/// From each other, and from anything else that she must not take for them.
const APART: f32 = 3.5;

/// `others` are the stage's bargains, whose goods are not given twice.
pub fn of(setup: &StageSetup, others: &[Bargain]) -> Vec<Bargain> {
    let (content, loadout, dice) = (&setup.content, &setup.loadout, &mut setup.dice(Stream::Trophies));
    if loadout.leg.is_none() || content.rules.routes.trophy_pause.is_none() || !setup.stage.map.has_boss {
        return Vec::new();
    }
    let is_new = |goods: &Goods| others.iter().all(|other| other.goods != *goods);
    let boons = &content.level_up.boons;
    let is_prize = |&boon: &Id<Boon>| boons[boon].rarity != Rarity::Common && loadout.may_be_offered(boon, content);
    let boon = boons.ids().filter(is_prize).map(Goods::Boon).filter(is_new).choose(dice);
    let weapon = loadout.weapons_to_find(content).map(Goods::Weapon).filter(is_new).choose(dice);
    let hidden = |goods| Bargain { is_trophy: true, is_there: false, ..Bargain::new(Vec2::ZERO, goods, 0) };
    boon.into_iter().chain(weapon).map(hidden).collect()
}

pub fn drop(
    (setup, players, flow, footing): (Res<StageSetup>, Players, Res<FlowField>, Res<Footing>),
    (events, doors): (Res<Events>, Pool<Door>),
    (mut bargains, mut clock, mut score): (Pool<Bargain>, ResMut<Clock>, ResMut<Score>),
) {
    if !events.0.iter().any(|event| matches!(event, Event::BossBeaten { .. })) {
        return;
    }
    let centre = players.party().centre();
    let (bargains, mut dropped) = (bargains.all_mut(), 0);
    for (slot, side) in (0..bargains.len()).rev().zip([1.0, -1.0]) {
        let others = bargains.iter().filter(|other| other.is_on_sale()).map(|other| other.at);
        let taken = others.chain(doors.all().iter().map(|door| door.at)).chain([centre_of(setup.layout.exit)]);
        let is_free = |&&cell: &&IVec2| {
            footing.shores.is_ashore(cell)
                && !setup.layout.fittings.is_taken(cell)
                && taken.clone().all(|other| other.distance(centre_of(cell)) >= APART)
        };
        let away = |cell: &&IVec2| centre_of(**cell).distance(centre + Vec2::X * side * ASIDE);
        let place = flow.0.band(0, 16).iter().filter(is_free).min_by(|a, b| away(a).total_cmp(&away(b)));
        if let Some(&cell) = place.filter(|_| bargains[slot].is_trophy) {
            (bargains[slot].at, bargains[slot].is_there) = (centre_of(cell), true);
            dropped += 1;
        }
    }
    if dropped > 0 {
        clock.held = setup.rules().routes.trophy_pause.unwrap_or(0);
        score.tally.choices += u32::from(dropped > 1);
    }
}
