//! The minimap.

use bevy::prelude::*;

use super::{HudPane, Parts};
use crate::content::ThingKind;
use crate::game::Session;
use crate::map::{Ground, Tile, centre_of};
use crate::sim::{Bargain, Chest, Fixture, Monster, Sim, Star};
use crate::ui::theme;
use crate::ui::widgets::Parent;
use crate::view::{Art, DOOR_COLOURS, Frame, bargain_kind, hue, picture};

const LARGEST: Vec2 = Vec2::new(184.0, 128.0);
const MOST_MARKS: usize = 40;

/// Holds the marks.
#[derive(Component)]
pub struct Minimap {
    /// Interface pixels to a tile.
    zoom: f32,
    /// As of when its floor was drawn.
    wall_changes: u32,
}

fn floor_plan(sim: &Sim) -> Image {
    let (layout, size) = (&sim.setup().layout, sim.setup().walls().size());
    let from_top = layout.walls.cells().map(|cell| IVec2::new(cell.x, size.y - 1 - cell.y));
    let pixels = from_top.flat_map(|cell| match (layout.walls.get(cell), layout.ground.get(cell)) {
        (Some(Tile::Barrier), _) => [0xf5, 0x9a, 0x3c, 0xff],
        (Some(Tile::Floor), Some(Ground::Firm)) => [0x52, 0x4a, 0x70, 0xe0],
        (Some(Tile::Floor), Some(Ground::Crumbling)) => [0x9a, 0x63, 0x40, 0xe0],
        (Some(Tile::Floor), Some(Ground::Void)) => [0x23, 0x2a, 0x6b, 0x70],
        _ => [0; 4],
    });
    picture(size.as_uvec2(), pixels.collect())
}

pub fn follow_gates(
    session: If<Res<Session>>,
    minimap: Single<(&mut Minimap, &mut ImageNode)>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut minimap, mut image) = minimap.into_inner();
    if minimap.wall_changes != session.sim.wall_changes() {
        (minimap.wall_changes, image.image) = (session.sim.wall_changes(), images.add(floor_plan(&session.sim)));
    }
}

pub fn build(hud: &mut Parent, parts: &Parts, images: &mut Assets<Image>) {
    let walls = parts.sim.setup().walls();
    let size = walls.size();
    let zoom = (LARGEST / walls.size().as_vec2()).min_element();
    let floor = ImageNode::new(images.add(floor_plan(parts.sim)));
    let frame = Node {
        position_type: PositionType::Absolute,
        right: px(20),
        top: px(60),
        padding: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(8)),
        ..default()
    };
    hud.spawn((frame, BackgroundColor(theme::INK.with_alpha(0.75)), HudPane::default())).with_children(|frame| {
        let node = Node { width: px(size.x as f32 * zoom), height: px(size.y as f32 * zoom), ..default() };
        frame.spawn((node, floor, Minimap { zoom, wall_changes: parts.sim.wall_changes() })).with_children(|map| {
            let node = Node {
                position_type: PositionType::Absolute,
                left: px(-8),
                bottom: px(-8),
                width: px(16),
                height: px(16),
                ..default()
            };
            for _ in 0..MOST_MARKS {
                map.spawn((node.clone(), ImageNode::default(), Visibility::Hidden));
            }
        });
    });
}

/// Place, picture, tint and size, the most important last.
fn marks(sim: &Sim, art: &Art) -> Vec<(Vec2, Frame, Color, f32)> {
    let exit = if sim.quest().exit_is_open() { ("exit", 24.0) } else { ("lock", 20.0) };
    let mut marks = Vec::new();
    for (at, colour) in sim.exits().zip(DOOR_COLOURS) {
        marks.extend(sim.quest().exit_is_open().then(|| (at, art.disc.clone(), colour, 30.0)));
        marks.push((at, art.icon(exit.0), Color::WHITE, exit.1));
    }
    for fixture in sim.all::<Fixture>() {
        let thing = fixture.thing(sim.setup());
        let (frame, tint, size) = match thing.kind {
            ThingKind::Teleporter if fixture.is_open => (art.disc.clone(), hue::VIOLET.lighter(0.2), 9.0),
            ThingKind::Key if !fixture.is_open => (art.frame(thing.tuning.look, 0.0), Color::WHITE, 30.0),
            ThingKind::Switch if !fixture.is_open => (art.disc.clone(), hue::GOLD, 8.0),
            _ => continue,
        };
        marks.extend(fixture.pads(sim.setup()).map(|pad| (centre_of(pad), frame.clone(), tint, size)));
    }
    marks.extend(
        sim.all::<Chest>()
            .filter(|chest| chest.opened.is_none())
            .map(|chest| (chest.at, art.icon("chest"), Color::WHITE, 20.0)),
    );
    let on_sale = sim.all::<Bargain>().filter(|bargain| bargain.is_on_sale());
    marks.extend(on_sale.map(|bargain| (bargain.at, art.time(bargain_kind(bargain.goods)), Color::WHITE, 26.0)));
    marks.extend(sim.all::<Monster>().filter(|monster| monster.is_alive()).map(|monster| {
        match monster.is_vital(sim.setup()) {
            true => (monster.body.at, art.icon("skull"), Color::WHITE, 26.0),
            false if monster.is_fleeing() => (monster.body.at, art.time("thief"), Color::WHITE, 26.0),
            false => (monster.body.at, art.pixel.clone(), theme::DANGER, 7.0),
        }
    }));
    marks.extend(
        sim.all::<Star>()
            .filter(|star| !star.is_done())
            .map(|star| (star.at, art.icon("star"), Color::WHITE, if star.is_due { 26.0 } else { 12.0 })),
    );
    marks.extend(sim.known_pieces().map(|at| (at, art.icon("feather"), Color::WHITE, 28.0)));
    let colour = |seat| if sim.players().is_co_op() { hue::of_seat(seat) } else { hue::FROST };
    marks.extend(sim.players().present().map(|player| (player.body.at, art.disc.clone(), colour(player.seat), 12.0)));
    marks
}

pub fn refresh(
    session: If<Res<Session>>,
    art: Res<Art>,
    minimap: Single<(&Minimap, &Children)>,
    mut nodes: Query<(&mut ImageNode, &mut UiTransform, &mut Visibility)>,
) {
    let ((Minimap { zoom, .. }, children), mut marks) = (*minimap, marks(&session.sim, &art));
    for child in children.iter().rev() {
        let Ok((mut image, mut transform, mut visibility)) = nodes.get_mut(child) else { continue };
        let mark = marks.pop();
        visibility.set_if_neq(if mark.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some((at, frame, color, size)) = mark else { continue };
        *transform = UiTransform {
            translation: Val2::px(at.x * zoom, -at.y * zoom),
            scale: Vec2::splat(size / 19.0),
            ..default()
        };
        if image.rect != Some(frame.rect) || image.image != frame.image || image.color != color {
            *image = ImageNode { image: frame.image, rect: Some(frame.rect), color, ..default() };
        }
    }
}
