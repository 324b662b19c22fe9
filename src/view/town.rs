//! The village and the camp: buildings, keepers, folk and Eunbi.

use bevy::prelude::*;

use super::actors::{Figure, Poses};
use super::art::{Art, Tint};
use super::canvas::Canvas;
use super::ground::Ground;
use super::particles::{Burst, Particles};
use super::{TILE, hue, scatter, wave, z};
use crate::content::{Id, Sheet};
use crate::game::{Game, Hero, Session, TownWalk};
use crate::map::centre_of;

const LAMPLIGHT: Color = Color::srgb(1.0, 0.76, 0.45);
const FIREFLIES: u32 = 22;

pub fn paint_landmarks(
    (time, art, ground, poses): (Res<Time>, Res<Art>, Ground, Res<Poses>),
    (town_walk, session): (Option<Res<TownWalk>>, Option<Res<Session>>),
    mut canvas: ResMut<Canvas>,
    mut particles: ResMut<Particles>,
) {
    let Some(site) = ground.site() else { return };
    let now = time.elapsed_secs();
    let her = town_walk.map_or(Vec2::NEG_ONE, |town_walk| town_walk.her.at);
    for (index, landmark) in (0..).zip(&site.landmarks) {
        let foot = (centre_of(landmark.cell) - Vec2::Y * 0.5) * TILE;
        let beat = now + scatter(index) * 9.0;
        let frame = art.frame(landmark.look, beat);
        let area = Rect::from_center_size(foot + Vec2::Y * frame.rect.height() / 2.0, frame.rect.size());
        let hides_her = area.inflate(-10.0).contains(her * TILE + Vec2::Y * 8.0) && her.y * TILE > foot.y + 12.0;
        let slot = session.as_ref().and_then(|session| session.range.as_ref()?.slot_at(landmark.cell));
        let struck = slot.map_or(1.0, |slot| poses.since_struck(slot, now).min(1.0));
        let way = Vec2::from_angle((0.3 - struck * 0.6).max(0.0) * wave(struck + 0.04, 5.0));
        canvas
            .stamp(frame, foot + way.perp() * area.height() / 2.0, z::standing(foot.y))
            .point(way)
            .fade(if hides_her { 0.6 } else { 1.0 });
        if landmark.light_tiles > 0.0 {
            let colour = LAMPLIGHT;
            let flicker = 1.0 + 0.04 * wave(beat, 2.3) + 0.03 * wave(beat, 6.1);
            canvas.light(foot, landmark.light_tiles * TILE * flicker * 1.2, colour, 1.2 * flicker);
            if Particles::is_due(&time, 0.9, scatter(index)) {
                particles.add(Burst { count: 2, ..Burst::motes(foot + Vec2::Y * 14.0, colour, 6.0) });
            }
        }
    }
}

pub fn paint(
    time: Res<Time>,
    town_walk: If<Res<TownWalk>>,
    (art, game, hero): (Res<Art>, Res<Game>, If<Res<Hero>>),
    mut canvas: ResMut<Canvas>,
) {
    let site = town_walk.site();
    let now = time.elapsed_secs();
    let her = town_walk.her;
    let mut stand = |sheet: Id<Sheet>, pose: &str, at: Vec2, faces_left: bool, seat: Option<usize>| {
        let figure = Figure::new(&art, sheet, 1.0);
        let at = at * TILE;
        canvas.shadow(&art, figure.feet(at), art.data(sheet).frame.x as f32 * 0.6);
        let (look, age) = (art.pose(sheet, pose), now + sheet.index() as f32 * 0.37);
        let (middle, depth) = (figure.middle(at, 1.0), z::standing(figure.feet(at).y));
        let scale = figure.facing(if faces_left { Vec2::NEG_X } else { Vec2::X });
        if let Some(seat) = seat {
            canvas.rim(art.coated(look, age, Tint::White), middle, scale, depth, hue::of_seat(seat));
        }
        canvas.stamp(art.of_seat(seat.unwrap_or(0), look, age), middle, depth).scale(scale);
        canvas.show_through(&site.layout.walls, at / TILE);
    };

    let content = &game.library.content;
    for (index, spot) in site.spots.iter().enumerate() {
        let at = centre_of(spot.cell);
        let pose = if [0, 1].into_iter().any(|seat| town_walk.near(seat) == Some(index)) { "talk" } else { "idle" };
        spot.keeper
            .into_iter()
            .filter(|_| town_walk.is_open(index))
            .for_each(|keeper| stand(keeper, pose, at, her.at.x < at.x, None));
    }
    let folk = site.folk.iter().zip(&town_walk.folk).map(|(&(sheet, ..), &walker)| (sheet, walker, None));
    let sheet_of = |seat| content.classes[hero.seat(seat).character.class_id(content)].sheet;
    for (sheet, walker, seat) in
        folk.chain((0..).zip(town_walk.walkers()).map(|(seat, walker)| (sheet_of(seat), walker, Some(seat))))
    {
        stand(sheet, if walker.is_moving { "walk" } else { "idle" }, walker.at, walker.faces_left, seat);
    }
    town_walk
        .walkers()
        .for_each(|walker| canvas.light(walker.at * TILE, 5.0 * TILE, Color::srgb(1.0, 0.95, 0.85), 0.5));

    canvas.light(centre_of(site.layout.exit) * TILE, 5.0 * TILE, hue::CYAN, 1.0 + 0.15 * wave(now, 0.5));

    for fly in (0..FIREFLIES).filter(|_| !town_walk.at_camp) {
        let home = Vec2::new(scatter(fly), scatter(fly + 40)) * site.obstacles.size().as_vec2() * TILE;
        let beat = now + scatter(fly + 80) * 60.0;
        let at = home + Vec2::new(wave(beat, 0.07), wave(beat, 0.11)) * 22.0;
        let lit = wave(beat, 0.3);
        canvas.glow(&art, at, 7.0, hue::LEAF, z::EFFECT).fade(lit * 0.6);
        canvas.stamp(art.pixel.clone(), at, z::EFFECT).tint(hue::GOLD).fade(lit);
    }
}
