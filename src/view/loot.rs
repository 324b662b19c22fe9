//! Chests and pickups.

use bevy::prelude::*;

use super::art::Art;
use super::canvas::Canvas;
use super::particles::{Burst, Particles};
use super::{TILE, hue, wave, z};
use crate::content::seconds;
use crate::game::Session;
use crate::sim::{Chest, Pickup, Prize};

pub fn paint(
    time: Res<Time>,
    session: If<Res<Session>>,
    art: Res<Art>,
    mut canvas: ResMut<Canvas>,
    mut particles: ResMut<Particles>,
) {
    if session.range.is_some() {
        return;
    }
    let sim = &session.sim;
    let now = time.elapsed_secs();
    let setup = sim.setup();
    for chest in sim.all::<Chest>() {
        // Now and then an ambush rattles, for those who look before they open.
        let rattles = chest.is_ambush && chest.opened.is_none() && now % 1.5 < 0.3;
        let at = chest.at * TILE + Vec2::X * f32::from(rattles) * 1.2 * wave(now, 14.0);
        let frame = match chest.opened {
            Some(tick) => art.frame(art.look("Chest", "open"), seconds(sim.clock().now - tick)),
            None => art.frame(art.look("Chest", "idle"), now),
        };
        canvas.shadow(&art, at - Vec2::Y * 6.0, 22.0);
        let shade = if chest.opened.is_some() { 0.7 } else { 1.0 };
        canvas.stamp(frame, at + Vec2::Y * 4.0, z::standing(at.y - 5.0)).tint(Color::srgb(shade, shade, shade));
        if chest.opened.is_none() {
            canvas.light(at, 2.6 * TILE, hue::GOLD, 0.9);
        }
    }

    for (slot, pickup) in sim.all::<Pickup>().enumerate() {
        let Some(prize) = pickup.prize else { continue };
        let at = session.place(&pickup.body) * TILE;
        let age = seconds(pickup.age);
        let beat = now + slot as f32 * 0.31;
        // Two bounces, then it hovers.
        let bounce = wave(age, 1.7).abs() * 14.0 * (1.0 - age / 0.59).max(0.0);
        let floating = at + Vec2::Y * (bounce + 1.0 + wave(beat, 0.9));
        canvas.shadow(&art, at - Vec2::Y * 6.0, 7.0);
        match prize {
            Prize::Piece => {
                let floating = floating + Vec2::Y * 3.0;
                canvas.light(at, 4.5 * TILE, hue::GOLD, 1.5);
                canvas.glow(&art, floating, 30.0 + 4.0 * wave(beat, 1.3), hue::GOLD, z::EFFECT - 2.0).fade(0.55);
                canvas.stamp(art.frame(art.look("Pickups", "feather"), beat), floating, z::EFFECT - 1.0);
                if Particles::is_due(&time, 0.14, slot as f32 * 0.3) {
                    particles.add(Burst::motes(floating, hue::GOLD, 9.0));
                }
            }
            Prize::Item { item: id, .. } => {
                let items = &setup.content.items;
                let depth = z::standing(at.y - 6.0);
                let item = &items.all[id];
                if id == items.time || item.teaches.is_some() {
                    canvas.light(at, 2.4 * TILE, hue::CYAN, 0.9);
                    canvas.glow(&art, floating, 17.0, hue::CYAN, z::GLOW).fade(0.35);
                }
                // What the player has no room for is dimmed, so that it does not look like a bullet or a prize.
                let shade =
                    if sim.players().present().any(|player| prize.is_wanted(player, setup)) { 0.9 } else { 0.6 };
                canvas.stamp(art.frame(item.look, beat), floating, depth).tint(Color::srgb(shade, shade, shade));
                canvas.show_through(setup.walls(), pickup.body.at);
                if let Some(skill) = item.teaches {
                    canvas.stamp(
                        art.frame(setup.content.skills[skill].icon, 0.0),
                        floating + Vec2::Y * 15.0,
                        z::EFFECT - 1.0,
                    );
                }
            }
        }
    }
}
