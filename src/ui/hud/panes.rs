//! The HUD's rectangles: how much of the screen they take, and their fading when the fight passes under them.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use crate::game::Session;
use crate::sim::{Bullet, Monster};
use crate::ui::widgets::{Label, area_of};
use crate::view::Lens;

/// What is left of a pane while something is under it: of most, and of one that must still be read then.
const FADED: [f32; 2] = [0.35, 0.65];
/// It clears at once, and comes back slowly, so that a stream of bullets does not make it flicker.
const FADES_PER_S: f32 = 8.0;
const RETURNS_PER_S: f32 = 1.6;

/// A part of the HUD that covers the stage.
#[derive(Component, Default)]
pub struct HudPane {
    /// In interface pixels; empty while it is hidden.
    area: Rect,
    faded: f32,
    is_vital: bool,
}

impl HudPane {
    /// For the clock, health, the skills and the cards of a choice, which fade less.
    pub(super) fn vital() -> Self {
        Self { is_vital: true, ..default() }
    }

    /// From 1, down to what is left of it while something is under it.
    pub fn opacity(&self) -> f32 {
        f32::lerp(1.0, FADED[usize::from(self.is_vital)], self.faded.min(1.0))
    }

    pub fn area(&self) -> Rect {
        self.area
    }
}

/// The share of the screen that the HUD's panes cover on this frame.
pub fn hud_share(world: &mut World) -> f32 {
    let covered: f32 = world.query::<&HudPane>().iter(world).map(|pane| pane.area.size().element_product()).sum();
    covered / world.resource::<Lens>().interface().element_product()
}

pub fn measure(
    (time, lens, session): (Res<Time>, Res<Lens>, If<Res<Session>>),
    mut panes: Query<(&mut HudPane, &ComputedNode, &UiGlobalTransform, &InheritedVisibility)>,
) {
    let sim = &session.sim;
    let monsters = sim.all::<Monster>().filter(|monster| monster.is_alive()).map(|monster| &monster.body);
    let bullets = sim.all::<Bullet>().filter(|bullet| bullet.live && bullet.is_hostile()).map(|bullet| &bullet.body);
    let to_interface = 1.0 / lens.interface_zoom();
    let tile = lens.on_interface(Vec2::X).x - lens.on_interface(Vec2::ZERO).x;
    let bodies =
        Vec::from_iter(monsters.chain(bullets).chain(sim.players().present().map(|player| &player.body)).map(|body| {
            // A sprite is larger than its body.
            (lens.on_interface(body.at), (body.radius * 1.5 + 0.2) * tile)
        }));
    for (mut pane, node, place, visibility) in &mut panes {
        let size = node.size * place.to_scale_angle_translation().0 * f32::from(visibility.get());
        let area = Rect::from_center_size(area_of(node, place).center() * to_interface, size * to_interface);
        let is_over = !area.is_empty() && bodies.iter().any(|&(at, radius)| area.inflate(radius).contains(at));
        let faded = pane.faded + time.delta_secs() * if is_over { FADES_PER_S } else { -RETURNS_PER_S };
        (pane.area, pane.faded) = (area, faded.clamp(0.0, 1.4));
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub struct Colours {
    background: &'static mut BackgroundColor,
    border: &'static mut BorderColor,
    outline: Option<&'static mut Outline>,
    image: Option<&'static mut ImageNode>,
    text: Option<&'static mut TextColor>,
}

impl ColoursItem<'_, '_> {
    /// Nothing is told of the change, since it lasts only while the frame is drawn.
    fn each(&mut self) -> impl Iterator<Item = &mut Color> {
        let BorderColor { top, right, bottom, left } = self.border.bypass_change_detection();
        [&mut self.background.bypass_change_detection().0, top, right, bottom, left]
            .into_iter()
            .chain(self.outline.as_mut().map(|outline| &mut outline.bypass_change_detection().color))
            .chain(self.image.as_mut().map(|image| &mut image.bypass_change_detection().color))
            .chain(self.text.as_mut().map(|text| &mut text.bypass_change_detection().0))
    }
}

/// Bevy cannot fade a node with its children. So their colours are thinned for drawing, and put back for the next frame.
#[derive(Resource, Default)]
pub struct Thinned(Vec<(Entity, [f32; 8])>);

pub fn thin(
    panes: Query<(Entity, &HudPane)>,
    (children, parents): (Query<&Children>, Query<&ChildOf>),
    labels: Query<&Children, With<Label>>,
    mut nodes: Query<Colours>,
    mut thinned: ResMut<Thinned>,
) {
    for (root, pane) in panes.iter().filter(|(_, pane)| pane.faded > 0.0) {
        for node in [root].into_iter().chain(children.iter_descendants(root)) {
            let Ok(mut colours) = nodes.get_mut(node) else { continue };
            // The copies that outline a label lie on each other.
            let layers = parents.get(node).ok().and_then(|parent| labels.get(parent.0).ok());
            let is_outline = layers.is_some_and(|layers| layers.last() != Some(&node));
            let opacity = if is_outline { pane.opacity() * pane.opacity() } else { pane.opacity() };
            let mut alphas = [0.0; 8];
            for (colour, alpha) in colours.each().zip(&mut alphas) {
                *alpha = colour.alpha();
                colour.set_alpha(*alpha * opacity);
            }
            thinned.0.push((node, alphas));
        }
    }
}

pub fn restore(mut nodes: Query<Colours>, mut thinned: ResMut<Thinned>) {
    for (node, alphas) in thinned.0.drain(..).rev() {
        if let Ok(mut colours) = nodes.get_mut(node) {
            colours.each().zip(alphas).for_each(|(colour, alpha)| colour.set_alpha(alpha));
        }
    }
}
