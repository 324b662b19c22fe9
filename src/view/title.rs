//! The living scene behind the title and its menus.

use bevy::prelude::*;

use super::art::Art;
use super::canvas::Canvas;
use super::ground::Ground;
use super::particles::{Burst, Particles};
use super::{VIEW, hue, scatter, wave};

/// From the pictures' coordinates, whose origin is the top left.
fn place(x: f32, y: f32) -> Vec2 {
    Vec2::new(x - VIEW.x / 2.0, VIEW.y / 2.0 - y)
}

pub fn paint(
    time: Res<Time>,
    ground: Ground,
    art: Res<Art>,
    mut canvas: ResMut<Canvas>,
    mut particles: ResMut<Particles>,
) {
    if ground.get().is_some() {
        return;
    }
    let now = time.elapsed_secs();
    let picture = |name: &str| art.frame(art.look(name, "idle"), now);
    let (moon, brush) = (place(372.0, 88.0), place(349.0, 139.0));
    canvas.stamp(picture("TitleSky"), Vec2::ZERO, 0.0);
    for star in 0..26 {
        let at = place(scatter(star) * VIEW.x, scatter(star + 99) * 150.0).round();
        let age = (now + scatter(star + 7) * 6.0) % 6.0;
        if at.distance(moon) > 58.0 && age < 0.6 {
            canvas.stamp(art.frame(art.look("Effects", "sparkle"), age * 0.4), at, 1.0).fade(0.8);
        }
    }
    let comet = (now / 5.0) as u32;
    let flight = now % 5.0 / 0.7;
    if flight < 1.0 {
        let way = Vec2::new(-0.88, -0.47);
        let head = place(200.0 + scatter(comet) * 280.0, scatter(comet + 3) * 30.0) + way * flight * 170.0;
        canvas.line(&art, head, head - way * 30.0, 1.0, 1.0).tint(hue::FROST).fade(wave(flight, 0.5));
    }
    for copy in [0.0, VIEW.x] {
        canvas.stamp(picture("TitleClouds"), place(240.0 + copy - now * 3.0 % VIEW.x, 200.0), 2.0);
    }
    canvas.stamp(picture("TitleCliff"), place(240.0, 205.0), 3.0);
    canvas.stamp(picture("TitleEunbi"), place(372.0, 166.0), 4.0);
    canvas.glow(&art, brush, 22.0 + 3.0 * wave(now, 0.8), hue::CYAN, 5.0).fade(0.4);
    for feather in 0..5 {
        let fall = (now * (0.035 + 0.02 * scatter(feather + 20)) + feather as f32 * 0.23).fract();
        let sway = wave(now + feather as f32 * 1.3, 0.22);
        let at = place(265.0 + feather as f32 * 52.0 + sway * 14.0 - fall * 30.0, fall * 310.0 - 20.0);
        canvas.glow(&art, at, 18.0, hue::GOLD, 3.5).fade(0.3);
        canvas
            .stamp(art.frame(art.look("Pickups", "feather"), now + feather as f32), at, 3.6)
            .point(Vec2::from_angle(sway * 0.5));
    }
    if Particles::is_due(&time, 0.2, 0.0) {
        particles.add(Burst {
            count: 2,
            size: 1.1,
            seconds: 1.8,
            push: Vec2::new(-30.0, 70.0),
            ..Burst::motes(brush, hue::FROST, 4.0)
        });
    }
}
