//! The parts of a menu that move: the focus's glow, a page sliding in, knobs, tooltips, the list and the blur.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Menu, Widget};
use crate::game::Game;
use crate::profile::{Dial, Settings};
use crate::ui::theme;
use crate::ui::widgets::{area_of, glow};
use crate::view::{Glass, Lens, Renderer, ease_out, hue};

const EASE_SECONDS: f32 = 0.22;
const BLUR_PIXELS: f32 = 12.0;

/// Marks a page or a dialog that slides in as it opens.
#[derive(Component)]
pub struct Slides {
    pub is_modal: bool,
}

/// The scene behind this node is blurred.
#[derive(Component)]
pub struct Frosted;

/// A panel or a dialog in the middle of the screen.
#[derive(Component)]
pub struct Pane;

/// The tooltip of an item.
#[derive(Component)]
pub struct Tip(pub usize);

/// The moving part of an on-off switch.
#[derive(Component)]
pub struct Knob {
    pub item: usize,
    pub on: bool,
}

/// The bar of a slider, along which a pointer sets its value.
#[derive(Component)]
pub struct Track(pub Dial);

/// Marks the page's one scrolling list.
#[derive(Component)]
pub struct Scrolls;

/// The handle of the list's scroll bar.
#[derive(Component)]
pub struct Thumb;

/// The room that the open page takes.
#[derive(SystemParam)]
pub struct Room<'w, 's> {
    panes: Query<'w, 's, (&'static ComputedNode, Has<Frosted>), With<Pane>>,
    tips: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<Tip>>,
}

impl Room<'_, '_> {
    /// How many times its size it could be, and still be on screen. `None` for a page that lays itself out, or is not yet laid out.
    pub fn to_grow(&self, screen: Vec2) -> Option<f32> {
        self.panes.iter().find(|(node, is_page)| *is_page && !node.is_empty())?;
        let reach = |area: Rect| (area.center().x - screen.x / 2.0).abs() + area.half_size().x;
        let tips = self.tips.iter().filter(|(node, _)| !node.is_empty());
        let tips = tips.map(|(node, place)| Vec2::X * 2.0 * reach(area_of(node, place)));
        let taken = self.panes.iter().map(|(node, _)| node.size).chain(tips).fold(Vec2::ONE, Vec2::max);
        Some((screen / taken).min_element())
    }
}

pub fn animate(
    (time, game): (Res<Time<Real>>, Res<Game>),
    mut menu: ResMut<Menu>,
    mut widgets: Query<(&Widget, &mut BackgroundColor, &mut BorderColor, &mut BoxShadow)>,
    mut movers: Query<(&mut UiTransform, AnyOf<(&Slides, &Knob)>)>,
    mut tips: Query<(&Tip, &mut Visibility)>,
) {
    let count = menu.items.len();
    let focus = if menu.is_live(menu.focus) || menu.modal.is_none() { menu.focus } else { menu.opener };
    let (partners, is_for_two) = (menu.partners_item(), game.co_op.has_person());
    menu.lit.resize(count, 0.0);
    for (widget, mut background, mut border, mut shadow) in &mut widgets {
        let is_partners = menu.items.get(widget.index).is_some_and(|item| item.is_partners);
        let own_focus = if is_partners { partners } else { Some(focus) };
        // With two, the focus has the colour of whoever moves it.
        let accent = if is_for_two { hue::of_seat(game.co_op.in_menu.max(is_partners.into())) } else { theme::ACCENT };
        let (focused, Some(progress)) = (Some(widget.index) == own_focus, menu.lit.get_mut(widget.index)) else {
            continue;
        };
        *progress = (*progress + time.delta_secs() / EASE_SECONDS * if focused { 1.0 } else { -1.0 }).clamp(0.0, 1.0);
        let lit = if focused { ease_out(progress.max(0.1)) } else { 1.0 - ease_out(1.0 - *progress) };
        background.0 = Color::srgba(0.12, 0.09, 0.2, 0.94)
            .mix(&if is_for_two { theme::INK.mix(&accent, 0.22) } else { Color::srgb(0.3, 0.19, 0.13) }, lit);
        *border = BorderColor::all(theme::RIM.with_alpha(0.4).mix(&accent, lit));
        *shadow = if lit > 0.0 { glow(accent.with_alpha(0.45 * lit), 6.0) } else { BoxShadow::default() };
    }
    let eased = |seconds: f32| ease_out(seconds / EASE_SECONDS);
    for (mut transform, (slides, knob)) in &mut movers {
        if let Some(slides) = slides {
            transform.translation =
                Val2::px(0.0, 40.0 * (1.0 - eased(if slides.is_modal { menu.since_press } else { menu.age })));
        }
        if let Some(knob) = knob {
            let moved = if knob.item == menu.focus { eased(menu.since_press) } else { 1.0 };
            transform.translation = Val2::px(36.0 * if knob.on { moved } else { 1.0 - moved }, 0.0);
        }
    }
    for (tip, mut visibility) in &mut tips {
        visibility.set_if_neq(if tip.0 == menu.focus && menu.modal.is_none() {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
    }
}

pub fn scroll(
    mut menu: ResMut<Menu>,
    list: Single<(Entity, &mut ScrollPosition, &ComputedNode, &UiGlobalTransform, &Children), With<Scrolls>>,
    nodes: Query<(&ComputedNode, &UiGlobalTransform)>,
    mut thumb: Single<&mut Node, With<Thumb>>,
    widgets: Query<(Entity, &Widget, &ComputedNode, &UiGlobalTransform)>,
    parents: Query<&ChildOf>,
) {
    let (entity, mut position, node, place, children) = list.into_inner();
    let frame = area_of(node, place);
    let to_interface = node.inverse_scale_factor;
    // A list that was built on this frame has no size yet.
    if frame.is_empty() {
        return;
    }
    let focused = widgets.iter().find(|(item, widget, ..)| {
        widget.index == menu.focus && parents.iter_ancestors(*item).any(|above| above == entity)
    });
    if let Some((_, _, node, place)) = focused.filter(|_| std::mem::take(&mut menu.reveal)) {
        let item = area_of(node, place).inflate(30.0 / to_interface);
        menu.scroll =
            position.y + ((item.max.y - frame.max.y).max(0.0) + (item.min.y - frame.min.y).min(0.0)) * to_interface;
    }
    // The node's own content size would count tooltips and open drop-downs too.
    let extent = nodes.iter_many(children).map(|(node, place)| area_of(node, place)).reduce(|a, b| a.union(b));
    let shown = frame.height() * to_interface;
    let whole = extent.unwrap_or_default().height() * to_interface + 8.0;
    menu.scrolls = whole > shown + 2.0;
    menu.scroll = menu.scroll.clamp(0.0, if menu.scrolls { whole - shown } else { 0.0 });
    position.y = menu.scroll;
    (thumb.top, thumb.height) =
        if menu.scrolls { (px(menu.scroll * shown / whole), px(shown * shown / whole)) } else { (px(0), px(0)) };
}

pub fn frost(
    mut commands: Commands,
    (lens, renderer, settings): (Res<Lens>, Res<Renderer>, Res<Settings>),
    panes: Query<(&ComputedNode, &UiGlobalTransform), With<Frosted>>,
    camera: Single<(Entity, Option<&mut Glass>), With<IsDefaultUiCamera>>,
) {
    let (camera, glass) = camera.into_inner();
    let scale = lens.interface_zoom();
    let pane = panes.iter().next().map(|(node, place)| {
        let area = area_of(node, place);
        Glass {
            centre: area.center() + lens.frame.min.as_vec2(),
            half_size: area.half_size(),
            corner: 24.0 * scale,
            blur: BLUR_PIXELS * scale,
            taps: if renderer.is_low(&settings) { 10.0 } else { 32.0 },
            ..default()
        }
    });
    // The shader with the blur is the slower, so it is used only while there is a pane.
    match (pane, glass) {
        (Some(pane), Some(mut glass)) => *glass = pane,
        (Some(pane), None) => {
            commands.entity(camera).insert(pane);
        }
        (None, Some(mut glass)) if glass.blur > 0.0 => *glass = Glass::default(),
        (None, Some(_)) => {
            commands.entity(camera).remove::<Glass>();
        }
        (None, None) => {}
    }
}
