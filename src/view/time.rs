//! What the race is run for: carriers of pieces, bargains, a thief's sack, and the grains that a hit knocks out.

use bevy::prelude::*;

use super::art::{Art, Frame};
use super::canvas::Canvas;
use super::particles::{Burst, Particles};
use super::places::Places;
use super::{TILE, hue, wave, z};
use crate::content::seconds;
use crate::game::Session;
use crate::sim::{Bargain, Chest, Goods, Grain, Monster};

/// The name of its rows in the `Bargains` and `Time` sheets, and of its messages.
pub fn bargain_kind(goods: Goods) -> &'static str {
    match goods {
        Goods::Boon(_) => "altar",
        Goods::Weapon(_) => "chest",
        Goods::Health(_) => "spring",
        Goods::Stall(_) => "boon",
    }
}

pub fn goods_icon(goods: Goods, art: &Art) -> Frame {
    match goods {
        Goods::Boon(boon) => art.frame(art.content().level_up.boons[boon].icon, 0.0),
        Goods::Weapon(weapon) => art.frame(art.content().weapons.all[weapon].icon, 0.0),
        Goods::Health(_) => art.icon("heart"),
        Goods::Stall(stall) => art.frame(art.content().rules.stalls[stall].icon, 0.0),
    }
}

pub fn paint(
    time: Res<Time>,
    session: If<Res<Session>>,
    (art, places): (Res<Art>, Res<Places>),
    mut canvas: ResMut<Canvas>,
    mut particles: ResMut<Particles>,
) {
    let sim = &session.sim;
    let now = time.elapsed_secs();
    for bargain in sim.all::<Bargain>().filter(|bargain| bargain.is_there) {
        let at = bargain.at * TILE;
        let kind = bargain_kind(bargain.goods);
        let row = if bargain.taken.is_some() { format!("{kind}_spent") } else { kind.to_owned() };
        let alpha =
            if sim.players().up().any(|player| bargain.is_in_reach(player)) { 1.0 } else { places.floor_alpha() };
        canvas.shadow(&art, at - Vec2::Y * 6.0, 26.0);
        // It is not solid, and is big enough to hide whoever stands in it, so it is drawn beneath them all.
        let look = match bargain.stall(sim.setup()) {
            Some(stall) if bargain.taken.is_some() => stall.spent_look,
            Some(stall) => stall.look,
            None if bargain.is_trophy => art.look("Stalls", "rack"),
            None => art.look("Bargains", &row),
        };
        canvas.stamp(art.frame(look, now), at + Vec2::Y * 8.0, z::SHADOW + 0.5).fade(alpha);
        if bargain.taken.is_none() {
            let (height, colour) = if bargain.is_trophy { (19.0, hue::GOLD) } else { (30.0, hue::CYAN) };
            let floating = at + Vec2::Y * (height + 1.5 * wave(now, 0.7));
            canvas.light(at, 4.0 * TILE, colour, 1.1 * alpha);
            canvas.glow(&art, floating, 18.0, colour, z::EFFECT - 2.0).fade(0.5 * alpha);
            canvas.stamp(goods_icon(bargain.goods, &art), floating, z::EFFECT - 1.0).fade(alpha);
        }
    }

    let carriers = sim.all::<Monster>().filter(|monster| monster.is_alive() && monster.pieces > 0);
    let carriers = carriers.map(|monster| session.place(&monster.body));
    let chests = sim.all::<Chest>().filter(|chest| chest.has_piece).map(|chest| chest.at);
    for (index, at) in carriers.chain(chests).map(|at| at * TILE).enumerate() {
        let beat = now + index as f32 * 0.37;
        canvas.light(at, 4.5 * TILE, hue::GOLD, 1.4);
        canvas.glow(&art, at, 30.0 + 4.0 * wave(beat, 1.3), hue::GOLD, z::GLOW).fade(0.7);
        canvas.stamp(art.ring(28.0), at - Vec2::Y * 7.0, z::MARK).size(Vec2::new(28.0, 14.0)).tint(hue::GOLD);
        let over_head = at + Vec2::Y * (22.0 + 1.5 * wave(beat, 1.1));
        canvas.stamp(art.frame(art.look("Pickups", "feather"), beat), over_head, z::EFFECT - 1.0);
        if Particles::is_due(&time, 0.2, index as f32 * 0.3) {
            particles.add(Burst::motes(at, hue::GOLD, 10.0));
        }
    }

    for thief in sim.all::<Monster>().filter(|monster| monster.is_thief(sim.setup())) {
        let at = session.place(&thief.body) * TILE;
        canvas.light(at, 4.0 * TILE, hue::CYAN, 1.4);
        canvas.glow(&art, at, 26.0, hue::CYAN, z::GLOW).fade(0.7);
        canvas.stamp(art.ring(24.0), at - Vec2::Y * 7.0, z::MARK).size(Vec2::new(24.0, 12.0)).tint(hue::CYAN);
        if !thief.is_fleeing() {
            canvas.stamp(art.time("hourglass"), at + Vec2::Y * (20.0 + 1.5 * wave(now, 3.0)), z::EFFECT - 1.0);
        } else if Particles::is_due(&time, 0.06, 0.0) {
            particles.add(Burst::motes(at, hue::FROST, 5.0));
        }
    }

    let lasts = sim.setup().rules().grains.as_ref().map_or(0, |grains| grains.lasts);
    for (slot, grain) in sim.all::<Grain>().enumerate().filter(|(_, grain)| grain.worth > 0) {
        let at = session.place(&grain.body) * TILE;
        // It fades as its moment passes.
        let alpha = (seconds(lasts.saturating_sub(grain.age)) / 0.6).min(1.0);
        canvas.light(at, 1.8 * TILE, hue::CYAN, alpha);
        canvas.glow(&art, at, 13.0, hue::CYAN, z::EFFECT - 2.0).fade(0.8 * alpha);
        canvas
            .stamp(art.frame(art.look("Time", "grain"), now + slot as f32 * 0.13), at, z::EFFECT - 1.0)
            .fade(0.3 + alpha);
    }
}
