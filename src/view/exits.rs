//! The exit, or the two doors of a route, each under signs of where it leads and what it gives.

use bevy::prelude::*;

use super::art::{Art, Frame};
use super::canvas::Canvas;
use super::particles::{Burst, Particles};
use super::{TILE, hue, wave, z};
use crate::content::Family;
use crate::game::Session;
use crate::sim::{Door, DoorReward};

/// The near door's, and the far one's. Their cards, arrows and marks on the minimap have the same.
pub const DOOR_COLOURS: [Color; 2] = [hue::CYAN, hue::GOLD];

pub fn family_icon(family: Family, art: &Art) -> Frame {
    let boon = |row| art.frame(art.look("Boons", row), 0.0);
    match family {
        Family::Blade => boon("pierce"),
        Family::Storm => boon("static"),
        Family::Wing => boon("long_wings"),
        _ => art.time(&family.name().to_lowercase()),
    }
}

pub fn reward_icon(reward: DoorReward, art: &Art) -> Frame {
    match reward {
        DoorReward::Boons(family, _) => family.map_or_else(|| art.time("boon"), |family| family_icon(family, art)),
        DoorReward::Weapon(weapon) => art.frame(art.content().weapons.all[weapon].icon, 0.0),
        DoorReward::Sand(_) => art.time("hourglass"),
        DoorReward::Gold(_) => art.icon("coin"),
        DoorReward::Skill(skill) => art.frame(art.content().skills[skill].icon, 0.0),
    }
}

pub fn paint(
    (time, art): (Res<Time>, Res<Art>),
    session: If<Res<Session>>,
    (mut canvas, mut particles): (ResMut<Canvas>, ResMut<Particles>),
    mut open_for: Local<f32>,
) {
    let (sim, now) = (&session.sim, time.elapsed_secs());
    let is_open = sim.quest().exit_is_open();
    *open_for = if is_open { *open_for + time.delta_secs() } else { 0.0 };
    let state = match is_open {
        false => "shut",
        true if *open_for < art.seconds(art.look("Exit", "opening")) => "opening",
        true => "open",
    };
    for (exit, colour) in sim.exits().filter(|_| session.range.is_none()).zip(DOOR_COLOURS) {
        let exit = exit * TILE;
        // Shut, it is part of the floor, and lies in the floor's light.
        canvas.stamp(art.frame(art.look("Exit", state), *open_for), exit, if is_open { z::GROUND } else { z::GROWTH });
        if !is_open {
            continue;
        }
        canvas.light(exit, 7.0 * TILE, colour, 1.5);
        canvas.glow(&art, exit, 56.0 + 5.0 * wave(now, 1.0), colour, z::GLOW).fade(0.3);
        canvas.stamp(art.ring(52.0), exit, z::MARK).size(Vec2::splat(52.0)).tint(colour);
        if Particles::is_due(&time, 0.08, 0.0) {
            particles.add(Burst { push: Vec2::Y * 110.0, ..Burst::motes(exit, colour.lighter(0.2), 17.0) });
        }
    }
    let rules = sim.setup().rules();
    for door in sim.all::<Door>().filter(|_| is_open && session.racing.is_none()) {
        let place = art.frame(rules.routes.places[door.leads_to.place].icon, 0.0);
        let twist = door.leads_to.twist.map(|twist| art.frame(rules.twists[twist].icon, 0.0));
        let signs = Vec::from_iter([place].into_iter().chain(door.reward.map(|it| reward_icon(it, &art))).chain(twist));
        let middle = door.at * TILE + Vec2::Y * (34.0 + 1.5 * wave(now, 0.7));
        let size = Vec2::new(18.0 * signs.len() as f32 + 2.0, 20.0);
        canvas.stamp(art.pixel.clone(), middle, z::EFFECT - 2.0).size(size).tint(hue::NIGHT).fade(0.8);
        for (index, sign) in (0..).zip(signs) {
            canvas.stamp(sign, middle + Vec2::X * (18.0 * index as f32 + 10.0 - size.x / 2.0), z::EFFECT - 1.0);
        }
    }
}
