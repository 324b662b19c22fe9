//! Arrows to what is off the screen or under the HUD: monsters, pieces, stars and the open exit, which always has one.

use bevy::prelude::*;

use super::{HudPane, Parts};
use crate::game::Session;
use crate::map::centre_of;
use crate::sim::{Door, Monster, Star};
use crate::ui::theme;
use crate::ui::widgets::{Parent, picture, pin};
use crate::view::{Art, DOOR_COLOURS, Lens, hue, wave};

const MOST: usize = 16;
const MARGIN: f32 = 30.0;
const GOALS_APART: f32 = 80.0;

/// Marks a HUD node that points to something out of view.
#[derive(Component)]
pub struct Arrow;

/// The last free place on the way from the middle of the screen, and that way.
fn towards_edge(place: Vec2, screen: Vec2, is_taken: impl Fn(Vec2) -> bool) -> (Vec2, Vec2) {
    let (middle, offset) = (screen / 2.0, place - screen / 2.0);
    let way = offset.normalize_or(Vec2::X);
    let reach = ((middle - MARGIN) / way.abs()).min_element().min(offset.length());
    let mut places = (0..120).map(|step| middle + way * (reach - step as f32 * 4.0));
    (places.find(|&place| !is_taken(place)).unwrap_or(middle), way)
}

pub fn build(hud: &mut Parent, parts: &Parts) {
    for _ in 0..MOST {
        let part = || {
            let (node, image) = picture(parts.art.icon("arrow"), 3.0);
            (Node { position_type: PositionType::Absolute, ..node }, image)
        };
        hud.spawn((Arrow, Node { left: px(0), top: px(0), ..pin() }, Visibility::Hidden, children![part(), part()]));
    }
}

pub fn refresh(
    (time, session, art, lens): (Res<Time>, If<Res<Session>>, Res<Art>, Res<Lens>),
    panes: Query<&HudPane>,
    mut arrows: Query<(&mut UiTransform, &mut Visibility, &Children), With<Arrow>>,
    mut parts: Query<(&mut UiTransform, &mut ImageNode), Without<Arrow>>,
) {
    let sim = &session.sim;
    // An arrow stops short of the HUD.
    let is_taken =
        |at: Vec2| panes.iter().any(|pane| !pane.area().is_empty() && pane.area().inflate(MARGIN).contains(at));
    let mut goals: Vec<Vec2> = Vec::new();
    let is_open = sim.quest().exit_is_open();
    let exits = sim.exits().zip(DOOR_COLOURS).filter(|_| is_open).map(|(at, colour)| (at, colour, Some("exit")));
    let pieces = sim.known_pieces().map(|at| (at, hue::GOLD, Some("feather")));
    let lair = sim.boss_is_waiting().then(|| (centre_of(sim.setup().layout.boss), theme::DANGER, Some("skull")));
    let monsters = sim.all::<Monster>().filter(|monster| monster.is_alive() && monster.pieces == 0 && !is_open);
    let monsters = monsters.map(|monster| {
        (
            session.place(&monster.body),
            if monster.is_thief(sim.setup()) { hue::CYAN } else { theme::DANGER },
            monster.is_vital(sim.setup()).then_some("skull"),
        )
    });
    let stars = sim
        .all::<Star>()
        .filter(|star| star.is_due)
        .map(|star| (star.at, if star.is_half_drawn { hue::GOLD } else { hue::CYAN }, Some("star")));
    let is_seen = |at: Vec2, is_goal: bool| {
        let place = lens.on_interface(at);
        Rect::from_corners(Vec2::ZERO, lens.interface()).contains(place) && !(is_goal && is_taken(place))
    };
    let mut targets =
        exits.chain(lair).chain(stars).chain(pieces).chain(monsters).filter(|&(at, _, icon)| {
            (icon == Some("exit") || !is_seen(at, icon.is_some())) && session.over_for.is_none()
        });

    for (mut transform, mut visibility, children) in &mut arrows {
        let target = targets.next();
        visibility.set_if_neq(if target.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some((at, colour, icon)) = target else { continue };
        let bob = if icon.is_some() { 14.0 + 6.0 * wave(time.elapsed_secs(), 2.5) } else { 0.0 };
        let (place, way) = if is_seen(at, icon.is_some()) {
            // A door has its signs over it.
            let height = if sim.all::<Door>().any(|door| door.at == at) { 3.5 } else { 1.7 };
            (lens.on_interface(at + Vec2::Y * height), Vec2::Y)
        } else {
            let is_crowded =
                |place: Vec2| icon.is_some() && goals.iter().any(|goal| goal.distance(place) < GOALS_APART);
            towards_edge(lens.on_interface(at), lens.interface(), |place| is_taken(place) || is_crowded(place))
        };
        goals.extend(icon.map(|_| place));
        let place = place - way * bob;
        *transform = UiTransform {
            translation: Val2::px(place.x, place.y),
            scale: Vec2::splat(if icon.is_some() { 1.0 } else { 0.6 }),
            ..default()
        };

        let Ok([(mut turn, mut head), (mut behind, mut badge)]) = parts.get_many_mut([children[0], children[1]]) else {
            continue;
        };
        (turn.rotation, head.color) = (Rot2::radians(way.to_angle()), colour);
        behind.translation = Val2::px(-way.x * 44.0, -way.y * 44.0);
        (badge.rect, badge.color) =
            (Some(art.icon(icon.unwrap_or("arrow")).rect), Color::WHITE.with_alpha(f32::from(icon.is_some())));
    }
}
